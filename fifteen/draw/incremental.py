"""Work written as a generator, so that the window can pause it at each yield."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Incremental = Generator[None, None, T]


def complete(steps: Incremental[T]) -> T:
    """The result of all the steps, made without a pause."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
