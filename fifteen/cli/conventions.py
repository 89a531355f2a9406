"""``--cycles``, ``--blank`` and ``--compose``, which every command has that takes a board.

Like the language, they hold for the whole run, so no command has to pass them on to the reader.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from fifteen.puzzle.conventions import USUAL, Conventions

# The options that were given, and what they are laid over.
_IN_FORCE: ContextVar[tuple[Mapping[str, str | None], Conventions]] = ContextVar("conventions")


@contextmanager
def given(options: Mapping[str, str | None]) -> Iterator[None]:
    """Follow these options while a command runs."""
    token = _IN_FORCE.set((options, USUAL))
    try:
        yield
    finally:
        _IN_FORCE.reset(token)


def follow_course(course: Conventions) -> None:
    """Take a course's conventions wherever no option was given."""
    _IN_FORCE.set((_IN_FORCE.get(({}, USUAL))[0], course))


def conventions() -> Conventions:
    """Those that hold."""
    options, found = _IN_FORCE.get(({}, USUAL))
    for name, word in options.items():
        found = found.with_word(name, word) if word else found
    return found
