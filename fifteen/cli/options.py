"""A command and its options, on argparse; and the options that several commands share.

argparse complains in English only, so each fault that it would find is raised here first.
"""

import argparse
import os
import re
import textwrap
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from fifteen.cli.output import note_unused
from fifteen.errors import FifteenError, InputError
from fifteen.i18n import LANGUAGES, N_, _, number
from fifteen.puzzle.conventions import WORDS
from fifteen.puzzle.notation import CONVENTIONS


class UsageError(FifteenError):
    """Arguments that do not fit the command. It is no ValueError, so argparse lets it pass."""


@dataclass(frozen=True)
class Option:
    """An option such as ``--goal``, or an argument such as ``BOARD``.

    A ``bool`` option takes no value, and a ``list`` one may be repeated, as a last argument may.
    ``help`` is translated when it is shown. The command's parameter is named after it, or else
    ``parameter``. The options of one ``group`` come to it together, as a dictionary of that name.
    """

    name: str
    help: str
    metavar: str = ""
    kind: type = str
    default: object = None
    choices: Collection[str] = ()
    least: int | None = None
    most: int | None = None
    required: bool = False
    parameter: str = ""
    group: str = ""
    suffix: str = ""  # that of a file which may be given in place of one of the choices

    @property
    def dest(self) -> str:
        return self.parameter or self.name.strip("-.").lower().replace("-", "_")

    @property
    def value_name(self) -> str:
        """What stands for its value on the help page."""
        return self.metavar or "|".join(self.choices) or self.name

    def add_to(self, parser: "argparse._ActionsContainer") -> None:
        sentences = [_(self.help)]
        if self.choices and self.metavar:
            sentences.append(_("One of: {choices}.").format(choices=", ".join(self.choices)))
        if self.default is not None:
            sentences.append(_("Default: {value}.").format(value=self.default))
        text = textwrap.fill(" ".join(sentences), 56, break_on_hyphens=False)  # to keep names whole
        how: dict[str, Any] = {"help": text.replace("%", "%%")}
        if self.kind is not bool:
            how |= {"type": self.read, "metavar": self.value_name, "default": self.default}
        if self.name.startswith("-"):
            action = {bool: "store_true", list: "append"}.get(self.kind, "store")
            parser.add_argument(self.name, dest=self.dest, action=action, **how)
        else:
            parser.add_argument(self.dest, nargs="*" if self.kind is list else "?", **how)

    def read(self, text: str) -> object:
        """The value in this text, or a UsageError."""
        least, most = self.least, self.most
        with suppress(ValueError):
            value: Any = text if self.kind is list else self.kind(text)
            beyond = (least is not None and value < least) or (most is not None and value > most)
            is_file = self.suffix and text.lower().endswith(self.suffix)
            if not beyond and (value in self.choices or not self.choices or is_file):
                return value
        if self.choices:
            message = _("{option} takes one of: {choices}.")
        elif least is not None and most is not None:
            message = _("{option} takes a number from {least} to {most}.")
        elif least is not None:
            message = _("{option} takes a number from {least} up.")
        elif self.kind is int:
            message = _("{option} takes a whole number.")
        else:
            message = _("{option} takes a number, such as 2.5.")
        choices = ", ".join([*self.choices, *[f"FILE{self.suffix}"] * bool(self.suffix)])
        ends = {"least": number(least or 0), "most": number(most or 0)}
        raise UsageError(message.format(option=self.name, choices=choices, **ends))


# Every command has these. They are dealt with before its own are read.
EVERYWHERE = (
    Option("--lang", N_("The language of the output."), choices=LANGUAGES),
    Option("--help", N_("Show this page."), kind=bool),
)


@dataclass(frozen=True)
class Command:
    """A function that takes its options by name, and returns its exit status or None."""

    function: Callable[..., int | None]
    options: Sequence[Option]
    examples: Sequence[str]

    def parse(self, words: Sequence[str]) -> dict[str, Any]:
        """The function's arguments, or a UsageError."""
        parser = argparse.ArgumentParser(add_help=False)
        for option in self.options:
            option.add_to(parser)
        values = vars(parser.parse_args(self._sorted(words)))
        for option in self.options:
            if option.required and values[option.dest] in (None, []):
                raise UsageError(_("{option} is missing.").format(option=option.name))
            if option.group:
                values.setdefault(option.group, {})[option.dest] = values.pop(option.dest)
        return values

    def help_page(self, name: str, summary: str) -> str:
        named = [option for option in self.options if option.name.startswith("-")]
        placed = [option for option in self.options if option not in named]
        words = [each.name if each.required else f"[{each.name}]" for each in placed]
        words += [f"{each.name} {each.value_name}" for each in named if each.required]
        sections = {_("Arguments:"): placed, _("Options:"): [*named, *EVERYWHERE]}
        examples = textwrap.indent("\n".join(self.examples), "  ")
        usage = " ".join([name, *words])
        return help_page(usage, summary, sections, examples and _("Examples:") + f"\n{examples}")

    def _sorted(self, words: Sequence[str]) -> list[str]:
        """The options as ``--name=value``, and then the arguments.

        In this form argparse takes a board that begins with its blank, ``-``, for what it is.
        """
        known = {option.name: option for option in self.options if option.name.startswith("-")}
        options, arguments, rest = list[str](), list[str](), iter(words)
        for word in rest:
            flag, equals, _value = word.partition("=")
            if word == "--":
                arguments += rest
            elif flag in known:
                switch = known[flag].kind is bool
                value = "" if equals or switch else next(rest, None)
                if value is None or (switch and equals):
                    message = _("{option} lacks its value, or has one that it does not take.")
                    raise UsageError(message.format(option=flag))
                given = word if equals or switch else f"{flag}={value}"
                earlier = [
                    each for each in options if each.startswith(f"{flag}=") and each != given
                ]
                if earlier and known[flag].kind is not list:
                    note_unused(
                        earlier[-1].replace("=", " ", 1), True, _("it is given again later.")
                    )
                options.append(given)
            elif re.fullmatch(r"--?[a-z][a-z-]*", flag):
                message = _("There is no option {option}.")
                if near := get_close_matches(flag, known, 1, 0.7):
                    message = _("There is no option {option}. Did you mean {near}?")
                raise UsageError(message.format(option=flag, near="".join(near)))
            else:
                arguments.append(word)
        endless = any(each.kind is list and each.name not in known for each in self.options)
        if not endless and (extra := arguments[len(self.options) - len(known) :]):
            message = _(
                "“{words}” is left over. Put quotes round a board or moves with spaces in them: "
                '"1 2 3/4 0 6/7 5 8".'
            )
            raise UsageError(message.format(words=" ".join(extra)[:60]))
        return [*options, "--", *arguments] if arguments else options


def command(
    *options: Option, examples: Sequence[str] = ()
) -> Callable[[Callable[..., int | None]], Command]:
    """Make the function below a command with these options. With a board come CYCLE_OPTIONS."""
    takes_board = any(each.name in ("BOARD", "BOARDS", "--boards") for each in options)
    more = CYCLE_OPTIONS if takes_board else ()
    return lambda function: Command(function, (*options, *more), examples)


def check_timeout(timeout: float | None) -> None:
    if timeout is not None and not timeout > 0:
        raise InputError(_("--timeout must be more than 0 seconds."))


def names_in(given: list[str]) -> list[str]:
    """The names in a repeated option. Commas or spaces part them, unless it is a file's name."""
    names = []
    for text in given:
        is_file = "." in text and os.path.isfile(text)  # noqa: PTH113 (never raises)
        for part in [text] if is_file else text.split(","):
            names += [part.strip()] if "." in part else part.split()
    return names


def help_page(usage: str, summary: str, sections: Mapping[str, Sequence[Option]], foot: str) -> str:
    """A page of help, with these options under their headings."""
    usage = _("Usage: {usage}").format(usage=f"fifteen {usage} [OPTIONS]")
    parser = argparse.ArgumentParser(
        usage=argparse.SUPPRESS,
        description=f"{usage}\n\n{summary}",
        epilog=foot,
        formatter_class=argparse.RawTextHelpFormatter,
        add_help=False,
    )
    for heading, options in sections.items():
        group = parser.add_argument_group(heading.rstrip(":"))
        for option in options:
            option.add_to(group)
    return parser.format_help().rstrip()


OPTIONAL_BOARD = Option(
    "BOARD", N_('A board such as "1 2 3/4 0 6/7 5 8", a file of boards, or - for standard input.')
)
BOARD = replace(OPTIONAL_BOARD, required=True)
MOVES = Option(
    "MOVES",
    N_("Letters such as ULLD or U L2 D, words, or tile numbers; or a file of them, or -."),
    required=True,
)
GOAL = Option(
    "--goal",
    N_(
        "A board, or standard (the default), blank-first, reversed, snake, spiral or columns. "
        "With second, the second of two boards is the goal."
    ),
    "GOAL",
)
SIZE = Option("--size", N_("The size, from 2x2 to 12x12."), "ROWSxCOLUMNS")
_CYCLE_HELP = {
    "cycles": N_("(a b …) says that a stands where b belongs (the default), or the reverse."),
    "blank": N_("In cycles, write the blank as 0 or □ (the default), or as the number of cells."),
    "compose": N_("Which factor of a product acts first: the right (the default) or the left."),
}
CYCLE_OPTIONS = tuple(
    Option(f"--{name}", text, choices=WORDS[name], group="conventions")
    for name, text in _CYCLE_HELP.items()
)
CONVENTION = Option(
    "--moves",
    N_("Whose way the letters U, D, L and R name."),
    default="tile",
    choices=CONVENTIONS,
    parameter="convention",
)
JSON = Option("--json", N_("Print JSON, one object a line."), kind=bool, parameter="as_json")
SEED = Option("--seed", N_("The same seed gives the same boards."), "N", int)
TITLE = Option("--title", N_("A heading."), "TEXT")
PICTURE = Option("--picture", N_("A picture to put on the tiles."), "FILE", Path)
PAPER = Option("--paper", N_("The paper size."), default="a4", choices=("a4", "letter"))
TABLE = Option("--out", N_("Save the table as CSV too."), "FILE.csv", Path)
