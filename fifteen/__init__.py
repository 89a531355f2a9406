"""Fifteen: play the sliding puzzle and see why it works.

The names in ``__all__`` are the library, and they stay. The modules behind them may change.
Each is imported on first use, so that a command loads only what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fifteen.api import *  # noqa: F403

__all__ = [
    "Board",
    "FifteenError",
    "InputError",
    "LimitError",
    "Solution",
    "UnsolvableError",
    "cycles",
    "inversions",
    "named_goal",
    "read_board",
    "scramble",
    "solvable",
    "solve_board",
    "state_graph",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'fifteen' has no attribute {name!r}")
    return getattr(import_module("fifteen.api"), name)
