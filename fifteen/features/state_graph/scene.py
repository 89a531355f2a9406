"""A graph that has been laid out: plain data, which a window can paint without networkx."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from fifteen.draw.shapes import Point
from fifteen.draw.viewport import Bounds
from fifteen.features.state_graph.count import Pair
from fifteen.puzzle.board import Board
from fifteen.puzzle.traversal import shortest_path

NODE = 58  # the side of a position's square, where there is room
MAX_WORLD_CELLS = 6  # the largest boards whose whole graph is drawn
MAX_SOLVED_CELLS = 16  # the largest on which the solver is asked for true distances
MAX_SHOWN = 5_000  # positions in one scene

Place = tuple[float, float, float]  # x, y and the side of the square
Kind = Literal["nearby", "ways", "worlds", "twins", "census"]


@dataclass(frozen=True)
class Question:
    """Which graph is wanted. Equal questions have equal answers."""

    kind: Kind
    board: Board
    goal: Board
    depth: int = 3
    expanded: frozenset[Board] = frozenset()  # by hand, beyond the depth
    pair: Pair | None = None  # the tiles that are swapped in the twin, if not the highest


def worlds_question(board: Board, goal: Board, depth: int, pair: Pair | None = None) -> Question:
    """Both worlds whole where they are small enough, and else the part round the board."""
    if len(board.tiles) <= MAX_WORLD_CELLS:
        return Question("worlds", goal, goal)
    return Question("twins", board, goal, depth, pair=pair)


class Spot(NamedTuple):
    """One position in a scene."""

    board: Board
    x: float
    y: float
    size: float
    distance: int | None  # to the goal; None where it cannot be reached
    exact: bool = True  # or else the distance is only a lower bound
    more: bool = False  # it has neighbours that are not shown, and can be expanded
    ways: int = 0  # the number of shortest solutions, where they are counted


class Link(NamedTuple):
    """One move, between the spots of these numbers."""

    start: int
    end: int
    via: tuple[Point, ...] = ()


@dataclass(frozen=True)
class Scene:
    question: Question
    spots: list[Spot]
    links: list[Link]
    bounds: Bounds
    depth: int = 0  # the one that is shown, which is less than was asked if that was too many
    by_hand: int = 0  # how many of the spots lie beyond it
    rings: list[tuple[float, float, float]] = field(default_factory=list)  # x, and two radii
    worlds: tuple[float, ...] = ()  # the x of the solvable world, and of the other

    @cached_property
    def numbers(self) -> dict[Board, int]:
        return {spot.board: i for i, spot in enumerate(self.spots)}

    def spot(self, board: Board | None) -> Spot | None:
        return self.spots[self.numbers[board]] if board in self.numbers else None

    @cached_property
    def _adjacent(self) -> list[list[int]]:
        adjacent: list[list[int]] = [[] for _spot in self.spots]
        for start, end, _via in self.links:
            adjacent[start].append(end)
            adjacent[end].append(start)
        return adjacent

    def route(self, start: Board, end: Board) -> list[Board]:
        """A way between two positions along the moves that are drawn, if there is one."""
        if start not in self.numbers or end not in self.numbers:
            return []
        first, last = self.numbers[start], self.numbers[end]
        path = shortest_path(last, self._adjacent.__getitem__, lambda spot: spot == first)
        return [self.spots[spot].board for spot in reversed(path)]


def move_between(board: Board, after: Board) -> str:
    """The move that leads from a board to its neighbour."""
    step = after.blank - board.blank
    return "L" if step == 1 else "R" if step == -1 else "U" if step > 0 else "D"


def with_distances(scene: Scene, proved: Mapping[Board, int]) -> Scene:
    """The scene with these true distances in place of its bounds."""
    if not proved:
        return scene
    spots = [
        spot._replace(distance=proved[spot.board], exact=True) if spot.board in proved else spot
        for spot in scene.spots
    ]
    return replace(scene, spots=spots)


def part_way(old: Scene, new: Scene, share: float) -> Scene:
    """The new scene while it glides out of the old. A new position grows from its neighbour."""

    def mixed(a: float, b: float) -> float:
        return a + (b - a) * share

    starts = [old.spot(spot.board) for spot in new.spots]
    for start, end, _via in new.links:
        if starts[end] is None and (parent := starts[start]):
            starts[end] = parent._replace(size=0)
    spots = [
        spot._replace(
            x=mixed(was.x, spot.x), y=mixed(was.y, spot.y), size=mixed(was.size, spot.size)
        )
        if was
        else spot
        for was, spot in zip(starts, new.spots, strict=True)
    ]
    left, top, right, bottom = map(mixed, old.bounds, new.bounds)
    return replace(new, spots=spots, bounds=(left, top, right, bottom))
