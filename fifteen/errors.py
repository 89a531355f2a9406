"""The errors that are meant for people. Each message names the cause and the fix."""


class FifteenError(Exception):
    """Something that the user should be told in plain words, never as a traceback."""


class InputError(FifteenError, ValueError):
    """A board, move, file or option that cannot be used as given."""


class UnsolvableError(FifteenError):
    """No sequence of moves leads from this board to this goal."""


class LimitError(FifteenError):
    """A limit of time, nodes or memory ran out before there was an answer."""


class CancelledError(FifteenError):
    """Long work was asked to stop before it had an answer."""
