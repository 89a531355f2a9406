"""The commands. Each is a Typer function, and only the one that is called is imported.

``fifteen solve`` is ``solve`` in ``cli/solve.py``; ``fifteen tables list`` is ``list_`` in
``cli/tables.py``. A command returns its exit status, or None when all went well.
"""

from importlib import import_module

import typer
from typer.core import TyperCommand

from fifteen.cli import help, status
from fifteen.errors import InputError
from fifteen.i18n import N_, _
from fifteen.version import VERSION

COMMANDS = {
    "play": N_("Open the window."),
    "explain": N_("Say whether a board is solvable, and show the working."),
    "solve": N_("Find a solution."),
    "apply": N_("Print the board after some moves."),
    "review": N_("Grade each move of a game."),
    "scramble": N_("Print random boards, one a line."),
    "compare": N_("Run search algorithms side by side."),
    "heuristic": N_("Check a heuristic on every position."),
    "graph": N_("Count or draw the state graph."),
    "export": N_("Save a picture, a replay or the working."),
    "worksheet": N_("Make a PDF of exercises, with a key."),
    "lessons list": N_("List the lessons."),
    "lessons check": N_("Check lesson files."),
    "tables build": N_("Build the solver's tables ahead of need."),
    "tables list": N_("List the solver's cached tables."),
    "tables clear": N_("Delete the solver's cached tables."),
}
HELP_FLAGS = {"--help", "-h"}


def dispatch(arguments: list[str], language: str | None) -> int:
    """Run the command that these arguments name."""
    first = arguments[0]
    if first == "--version":
        print("fifteen", VERSION)
        return status.DONE
    if first in HELP_FLAGS:
        print(help.overview(COMMANDS))
        return status.DONE
    for name in COMMANDS:
        words = name.split()
        if arguments[: len(words)] == words:
            return _run(name, arguments[len(words) :], language)
    family = {name: text for name, text in COMMANDS.items() if name.split()[0] == first}
    if family and HELP_FLAGS.intersection(arguments):
        print(help.overview(family))
        return status.DONE
    raise InputError(help.unknown_command(first, family, COMMANDS))


def load(name: str) -> TyperCommand:
    """The command of this name, with its module's ``EXAMPLES`` for it as the epilogue."""
    words = name.split()
    module = import_module(f"fifteen.cli.{words[0]}")
    function = getattr(module, "list_" if words[-1] == "list" else words[-1])
    examples = [line for line in getattr(module, "EXAMPLES", []) if f"fifteen {name}" in line]
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(
        name,
        help=_(COMMANDS[name]),
        epilog="\n".join(examples),
        add_help_option=False,
        # A board may begin with its blank written as "-", which is no option.
        context_settings={"ignore_unknown_options": True, "allow_extra_args": True},
    )(function)
    command = typer.main.get_command(app)
    assert isinstance(command, TyperCommand)
    return command


def _run(name: str, arguments: list[str], language: str | None) -> int:
    command = load(name)
    if HELP_FLAGS.intersection(arguments):
        print(help.page(name, command))
        return status.DONE
    help.check_options(name, command, arguments)
    try:
        context = command.make_context(f"fifteen {name}", arguments, obj=language)
    except typer.TyperException as error:
        raise InputError(help.usage_error(name, error)) from None
    if context.args:
        raise InputError(help.extra_arguments(name, context.args))
    try:
        with context:
            return command.invoke(context) or status.DONE
    except typer.Exit as end:
        return end.exit_code
