"""Sorting the tiles of a block that has the even permutations or all, as the proof does.

First find one walk of the blank that turns three tiles and no others. Any other three are then
turned by set-up, turn and undo. A loop round an odd ring mends the parity.
"""

from collections import deque
from dataclasses import dataclass
from itertools import combinations
from math import perm

from fifteen.features.other_boards.graph import Graph, Pieces, Walk, after
from fifteen.features.other_boards.wilson import Block
from fifteen.puzzle.traversal import shortest_path


@dataclass(frozen=True)
class _Turn:
    """A walk from home and back, and where it takes the piece on each vertex."""

    walk: Walk
    sends: bytes  # a table for `bytes.translate`

    @classmethod
    def of(cls, walk: Walk) -> "_Turn":
        came_from = after(same := bytes(range(max(walk) + 1)), walk)
        return cls(walk, bytes.maketrans(came_from, same))

    @property
    def moved(self) -> list[int]:
        return [vertex for vertex in sorted(set(self.walk)) if self.sends[vertex] != vertex]


def sorting_walk(graph: Graph, block: Block, homed: Pieces) -> Walk:
    """A walk from home and back that sorts this block's tiles, and moves no others."""
    loops = graph.loops(block.edges)
    turns = [_Turn.of(walk) for loop in loops for walk in (loop, loop[::-1])]
    walk = next(w for w in loops if len(w) % 2 == 0) if block.swaps(homed) % 2 else [0]
    pieces = after(homed, walk)
    base = _three_cycle(loops, turns)
    set_ups = _set_ups(base, turns, len(block.vertices))
    while away := [vertex for vertex in block.vertices if pieces[vertex] != vertex]:
        # Each of these sends one tile home, and two if they are in a cycle of three or more.
        trios = [(a, pieces[a], pieces[pieces[a]]) for a in away if pieces[pieces[a]] != a]
        trios = trios or [(a, pieces[a], c) for a in away for c in away if c not in (a, pieces[a])]
        ways = (_turning(trio, base, set_ups) for trio in trios)
        pieces, walk = after(pieces, way := min(ways, key=len)), walk + way[1:]
    return walk


def _joined(*walks: Walk) -> Walk:
    """One after the other, without any step that is taken straight back."""
    joined = [0]
    for vertex in (vertex for walk in walks for vertex in walk[1:]):
        joined.pop() if joined[-2:-1] == [vertex] else joined.append(vertex)
    return joined


def _commutator(a: Walk, b: Walk) -> Walk:
    return _joined(a, b, a[::-1], b[::-1])


def _three_cycle(loops: list[Walk], turns: list[_Turn]) -> _Turn:
    """The commutator of two rings that share a path moves at most four tiles. If that is no
    3-cycle, it makes one together with some conjugate of itself."""
    if square := next((turn for turn in turns if len(turn.moved) == 3), None):
        return square
    commutators = (_Turn.of(_commutator(*pair)) for pair in combinations(loops, 2))
    small = next(turn for turn in commutators if 0 < len(turn.moved) <= 4)
    if len(small.moved) == 3:
        return small
    walks = {small.sends: small.walk}

    def conjugates(sends: bytes) -> list[bytes]:
        found = [_Turn.of(_joined(t.walk, walks[sends], t.walk[::-1])) for t in turns]
        return [each.sends for each in found if walks.setdefault(each.sends, each.walk)]

    def trio_with(sends: bytes) -> _Turn | None:
        both = _joined(small.walk, walks[sends]), _commutator(small.walk, walks[sends])
        return next((turn for turn in map(_Turn.of, both) if len(turn.moved) == 3), None)

    found = trio_with(shortest_path(small.sends, conjugates, lambda s: bool(trio_with(s)))[-1])
    assert found
    return found


def _set_ups(base: _Turn, turns: list[_Turn], tiles: int) -> dict[bytes, tuple[bytes, Walk] | None]:
    """For every three vertices in order, the last loop on the way to them from those of the base.

    The search ends as soon as it has them all, which on a dense graph is long before it would.
    """
    a = base.moved[0]
    trio = bytes([a, base.sends[a], base.sends[base.sends[a]]])
    found: dict[bytes, tuple[bytes, Walk] | None] = {trio[n:] + trio[:n]: None for n in range(3)}
    queue = deque(found)
    while len(found) < perm(tiles, 3):
        at = queue.popleft()
        for turn in turns:
            if (onward := at.translate(turn.sends)) not in found:
                found[onward] = at, turn.walk
                queue.append(onward)
    return found


def _turning(
    trio: tuple[int, int, int], base: _Turn, set_ups: dict[bytes, tuple[bytes, Walk] | None]
) -> Walk:
    """A walk that takes the piece on each of these vertices to the next."""
    set_up, at = [0], bytes(trio)
    while step := set_ups[at]:
        at, set_up = step[0], _joined(set_up, step[1][::-1])
    return _joined(set_up, base.walk, set_up[::-1])
