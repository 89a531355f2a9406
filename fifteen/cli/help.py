"""Help pages and usage errors. Typer's own come in English only."""

import re
import shutil
import textwrap
from difflib import get_close_matches
from typing import Any

import typer
from typer.core import TyperCommand

from fifteen.errors import InputError
from fifteen.i18n import LANGUAGES, _, number

Rows = list[tuple[str, str]]

# On every page, these follow the command's own options.
_SHARED = {"--goal": 1, "--size": 2, "--moves": 3, "--json": 4}


def overview(commands: dict[str, str]) -> str:
    """The page that lists these commands."""
    return "\n\n".join(
        [
            _("Usage: {usage}").format(usage="fifteen [COMMAND] [OPTIONS]"),
            _("Play the sliding puzzle and see why it works. With no command, the window opens."),
            _section(_("Commands:"), [(name, _(text)) for name, text in commands.items()]),
            _section(_("Options:"), [*_common_options(), ("--version", _("Show the version."))]),
            _("For a command's options and examples: fifteen COMMAND --help"),
        ]
    )


def page(name: str, command: TyperCommand) -> str:
    """The page of one command."""
    shown: list[Any] = [param for param in command.params if not getattr(param, "hidden", False)]
    arguments = [param for param in shown if param.param_type_name == "argument"]
    options = [param for param in shown if param.param_type_name == "option"]
    places = [_label(param) if param.required else f"[{_label(param)}]" for param in arguments]
    places += [_option_row(param)[0] for param in options if param.required]
    options.sort(key=lambda param: _SHARED.get(param.opts[0], 0))
    parts = [
        _("Usage: {usage}").format(usage=" ".join(["fifteen", name, *places, "[OPTIONS]"])),
        command.help,
        _section(_("Arguments:"), [(_label(param), _meaning(param)) for param in arguments]),
        _section(_("Options:"), [*map(_option_row, options), *_common_options()]),
        command.epilog and _("Examples:") + "\n" + textwrap.indent(command.epilog, "  "),
    ]
    return "\n\n".join(part for part in parts if part)


def unknown_command(word: str, family: dict[str, str], commands: dict[str, str]) -> str:
    """What to say when the arguments name no command."""
    if family:
        choices = ", ".join(name.split()[1] for name in family)
        return _("{option} takes one of: {choices}.").format(
            option=f"fifteen {word}", choices=choices
        )
    if not word.isalpha():  # a board, a file or an option
        return _("Name a command first, such as play, explain or solve. For a list: fifteen --help")
    if near := get_close_matches(word, [name.split()[0] for name in commands], 1):
        message = _("There is no command “{word}”. Did you mean “{near}”?")
        return message.format(word=word[:60], near=near[0])
    message = _("There is no command “{word}”. For a list of the commands: fifteen --help")
    return message.format(word=word[:60])


def check_options(name: str, command: TyperCommand, arguments: list[str]) -> None:
    """Refuse a word that looks like an option but is none of this command's."""
    known = [flag for param in command.params for flag in [*param.opts, *param.secondary_opts]]
    for flag in (word.partition("=")[0] for word in arguments):
        if re.fullmatch(r"--?[a-z][a-z-]*", flag) and flag not in known:
            if near := get_close_matches(flag, [word for word in known if word[0] == "-"], 1, 0.7):
                message = _("There is no option {option}. Did you mean {near}?")
                raise InputError(message.format(option=flag, near=near[0]))
            message = _("There is no option {option}.").format(option=flag)
            raise InputError(_with_pointer(message, name))


def extra_arguments(name: str, words: list[str]) -> str:
    """What to say of words left over, which are mostly a board that lacks its quotes."""
    message = _(
        "“{words}” is left over. Put quotes round a board or moves with spaces in them: "
        '"1 2 3/4 0 6/7 5 8".'
    )
    return _with_pointer(message.format(words=" ".join(words)[:60]), name)


def usage_error(name: str, error: typer.TyperException) -> str:
    """Typer's complaint, in the language in use."""
    param: Any = getattr(error, "param", None)
    if param is None:
        option = getattr(error, "option_name", "")
        message = _("{option} lacks its value, or has one that it does not take.")
        return _with_pointer(message.format(option=option) if option else str(error), name)
    option = param.opts[0] if param.param_type_name == "option" else _label(param)
    least, most = (getattr(param.type, end, None) for end in ("min", "max"))
    if type(error).__name__ == "MissingParameter":
        message = _("{option} is missing.")
    elif _choices(param):
        message = _("{option} takes one of: {choices}.")
    elif least is not None and most is not None:
        message = _("{option} takes a number from {least} to {most}.")
    elif least is not None:
        message = _("{option} takes a number from {least} up.")
    elif "int" in param.type.name:
        message = _("{option} takes a whole number.")
    elif "float" in param.type.name:
        message = _("{option} takes a number, such as 2.5.")
    else:
        return _with_pointer(f"{option}: {error}", name)
    facts = {"choices": ", ".join(_choices(param)), "least": _bound(least), "most": _bound(most)}
    return _with_pointer(message.format(option=option, **facts), name)


def _bound(bound: float | None) -> str:
    return number(bound) if isinstance(bound, int) else str(bound)


def _with_pointer(message: str, name: str) -> str:
    return message + "\n" + _("For help: fifteen {command} --help").format(command=name)


def _common_options() -> Rows:
    return [
        ("--lang " + "|".join(LANGUAGES), _("The language of the output.")),
        ("--help", _("Show this page.")),
    ]


def _label(param: Any) -> str:
    return str(param.metavar or param.name.upper()).strip("[]")


def _choices(param: Any) -> list[str]:
    choices = getattr(param.type, "choices", ())
    return [str(getattr(choice, "value", choice)) for choice in choices]


def _option_row(param: Any) -> tuple[str, str]:
    value = "" if param.is_flag else param.metavar or "|".join(_choices(param)) or _label(param)
    return f"{param.opts[0]} {value}".strip(), _meaning(param)


def _meaning(param: Any) -> str:
    sentences = [_(param.help)] if param.help else []
    if param.metavar and _choices(param):
        sentences.append(_("One of: {choices}.").format(choices=", ".join(_choices(param))))
    default = getattr(param.default, "value", param.default)
    if param.show_default and isinstance(default, str | int | float) and default is not False:
        shown = f"{default:g}" if isinstance(default, float) else str(default)
        sentences.append(_("Default: {value}.").format(value=shown) if shown else "")
    return " ".join(sentences)


def _section(title: str, rows: Rows) -> str:
    """Names on the left and wrapped text on the right; a long name has a line of its own."""
    if not rows:
        return ""
    width = min(max(shutil.get_terminal_size().columns - 1, 60), 100)
    indent = min(max(len(name) for name, _text in rows), 20) + 4
    lines = [title]
    for name, text in rows:
        wrapped = textwrap.wrap(text, width - indent, break_on_hyphens=False) or [""]
        if len(name) + 4 > indent:
            wrapped.insert(0, "")
        lines.append((f"  {name}".ljust(indent) + wrapped[0]).rstrip())
        lines += [" " * indent + line for line in wrapped[1:]]
    return "\n".join(lines)
