"""The commands by name. Only the one that is called is imported.

``fifteen solve`` is ``solve`` in ``cli/solve.py``; ``fifteen tables list`` is ``list_`` in
``cli/tables.py``.
"""

from difflib import get_close_matches
from importlib import import_module

from fifteen.cli import conventions, status
from fifteen.cli.options import EVERYWHERE, Command, Option, UsageError, help_page
from fifteen.i18n import N_, _
from fifteen.version import VERSION

COMMANDS = {
    "play": N_("Open the window."),
    "explain": N_("Say whether a board is solvable, and show the working."),
    "perm": N_("Work out a product of cycles, and show its board."),
    "wilson": N_("Judge and solve the puzzle on any graph."),
    "solve": N_("Find a solution."),
    "apply": N_("Print the board after some moves."),
    "review": N_("Grade each stage and each move of a game."),
    "scramble": N_("Print random boards, one a line."),
    "compare": N_("Run search algorithms side by side."),
    "trace": N_("Give a search step by step, as an answer key."),
    "estimate": N_("Work out the heuristics of a board."),
    "heuristic": N_("Check a heuristic, or a class's, on every position."),
    "graph": N_("Count or draw the state graph."),
    "export": N_("Save a picture, a replay or the working."),
    "worksheet": N_("Make a PDF of exercises, with a key."),
    "grade": N_("Mark a class's solutions, or run its programs."),
    "lessons list": N_("List the lessons."),
    "lessons check": N_("Check lesson files."),
    "lessons homework": N_("Make a file of homework, from exercises or a lesson."),
    "lessons mark": N_("Mark the files that students hand in."),
    "tables build": N_("Build the solver's tables ahead of need."),
    "tables list": N_("List the solver's cached tables."),
    "tables clear": N_("Delete the solver's cached tables."),
}
HELP_FLAGS = {"--help", "-h"}


def dispatch(arguments: list[str]) -> int:
    """Run the command that these arguments name."""
    first = arguments[0]
    if first == "--version":
        print("fifteen", VERSION)
        return status.DONE
    for name in COMMANDS:
        words = name.split()
        if arguments[: len(words)] == words:
            return _run(name, arguments[len(words) :])
    family = [name for name in COMMANDS if name.split()[0] == first]
    if first in HELP_FLAGS or (family and HELP_FLAGS.intersection(arguments)):
        print(_overview(family or list(COMMANDS)))
        return status.DONE
    raise UsageError(_no_such_command(first, family))


def load(name: str) -> Command:
    """The command of this name."""
    words = name.split()
    module = import_module(f"fifteen.cli.{words[0]}")
    found: Command = getattr(module, "list_" if words[-1] == "list" else words[-1])
    return found


def _run(name: str, arguments: list[str]) -> int:
    command = load(name)
    if HELP_FLAGS.intersection(arguments):
        print(command.help_page(name, _(COMMANDS[name])))
        return status.DONE
    try:
        values = command.parse(arguments)
    except UsageError as error:
        pointer = _("For help: fifteen {command} --help").format(command=name)
        raise UsageError(f"{error}\n{pointer}") from None
    with conventions.given(values.pop("conventions", {})):
        return command.function(**values) or status.DONE


def _overview(names: list[str]) -> str:
    version = Option("--version", N_("Show the version."), kind=bool)
    return help_page(
        "[COMMAND]",
        _("Play the sliding puzzle and see why it works. With no command, the window opens."),
        {
            _("Commands:"): [Option(name, COMMANDS[name]) for name in names],
            _("Options:"): [*EVERYWHERE, version],
        },
        _("For a command's options and examples: fifteen COMMAND --help"),
    )


def _no_such_command(word: str, family: list[str]) -> str:
    if family:
        choices = ", ".join(name.split()[1] for name in family)
        message = _("{option} takes one of: {choices}.")
        return message.format(option=f"fifteen {word}", choices=choices)
    if not word.isalpha():  # a board, a file or an option
        return _("Name a command first, such as play, explain or solve. For a list: fifteen --help")
    message = _("There is no command “{word}”. For a list of the commands: fifteen --help")
    if near := get_close_matches(word, [name.split()[0] for name in COMMANDS], 1):
        message = _("There is no command “{word}”. Did you mean “{near}”?")
    return message.format(word=word[:60], near="".join(near))
