"""What the compiled loops may call. In compiled code each is a few processor instructions.

Here they are plain Python, so the loops also run as they are written, only slowly.
"""

from typing import Any

NODE = 16  # numbers in a node of the search


def count_ones(word: int) -> int:
    return word.bit_count()


def lowest_one(word: int) -> int:
    """The place of the lowest bit that is set."""
    return (word & -word).bit_length() - 1


def prefetch(array: Any, place: int) -> None:
    """Start fetching an item from memory, to be read soon."""


def copy_node(target: Any, at: int, source: Any, start: int) -> None:
    target[at : at + NODE] = source[start : start + NODE]
