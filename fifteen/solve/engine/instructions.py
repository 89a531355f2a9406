"""What the compiled loops may call. In compiled code each is a few processor instructions.

Here they are plain Python, so the loops also run as they are written, only slowly.
"""

from typing import Annotated, Any

# The arrays of a loop, which it sees as pointers to these NumPy types.
Words = Annotated[Any, "int64"]
Ints = Annotated[Any, "int32"]
Shorts = Annotated[Any, "uint16"]
SignedShorts = Annotated[Any, "int16"]
Bytes = Annotated[Any, "uint8"]

NODE = 12  # numbers in a node of IDA*
BLOCK = 32  # bytes that the beam search copies at a time


def count_ones(word: int) -> int:
    return word.bit_count()


def lowest_one(word: int) -> int:
    """The place of the lowest bit that is set."""
    return (word & -word).bit_length() - 1


def prefetch(array: Any, place: int) -> None:
    """Start fetching an item from memory, to be read soon."""


def copy_node(target: Words, at: int, source: Words, start: int) -> None:
    target[at : at + NODE] = source[start : start + NODE]


def copy_block(target: Bytes, at: int, source: Bytes, start: int) -> None:
    for byte in range(BLOCK):
        target[at + byte] = source[start + byte]
