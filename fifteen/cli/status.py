"""The exit statuses, on which scripts rely."""

from fifteen.errors import CancelledError, FifteenError, LimitError, UnsolvableError

DONE = 0
FAULT = 1  # an unsolvable board, or a check that found a fault
BAD_INPUT = 2
LIMIT = 3
UNEXPECTED = 70
INTERRUPTED = 130


def status_of(error: FifteenError) -> int:
    """The status that this error stands for."""
    kinds = [(UnsolvableError, FAULT), (LimitError, LIMIT), (CancelledError, INTERRUPTED)]
    return next((status for kind, status in kinds if isinstance(error, kind)), BAD_INPUT)


def worse(first: int, second: int) -> int:
    """The status of a run that met both. Bad input outranks a limit, and a limit a fault."""
    return max(first, second, key=[DONE, FAULT, LIMIT, BAD_INPUT].index)
