"""The game on another board: its graph, its position, and all that can be undone."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from fifteen.features.other_boards.floor import Floor
from fifteen.features.other_boards.gallery import named_board
from fifteen.features.other_boards.graph import Graph, Pieces, swapped
from fifteen.features.other_boards.layout import laid_out
from fifteen.features.other_boards.reading import read_graph
from fifteen.features.other_boards.solving import Route
from fifteen.puzzle.board import BLANK

_MIXING = 2000  # random moves


@dataclass(frozen=True)
class Stage:
    """A board and a position on it."""

    graph: Graph
    floor: Floor | None  # if it is a grid
    pieces: Pieces
    anchor: Pieces  # the position that the present run of moves began with
    moves: int = 0  # in that run

    @classmethod
    def loyd(cls, board: Floor | Graph) -> "Stage":
        """The goal with its last two tiles swapped, as Sam Loyd set the puzzle."""
        graph, floor = (board.graph, board) if isinstance(board, Floor) else (board, None)
        last = graph.size - 1
        pieces = swapped(graph.goal, last - 1, last) if last > 1 else graph.goal
        return cls(graph, floor, pieces, pieces)

    def edited(self, pieces: Pieces) -> "Stage":
        return replace(self, pieces=pieces, anchor=pieces, moves=0)

    def slid(self, pieces: Pieces) -> "Stage":
        return replace(self, pieces=pieces, moves=self.moves + 1)


class Play:
    """Stages and a cursor. A solution is laid ahead of the cursor, as if it had been undone."""

    def __init__(self) -> None:
        self.stages, self.cursor = [Stage.loyd(named_board("grid"))], 0
        self.route: Route | None = None  # which the last stages are

    @property
    def now(self) -> Stage:
        return self.stages[self.cursor]

    @property
    def route_start(self) -> int:
        return len(self.stages) - (len(self.route.positions) if self.route else 0)

    def seek(self, index: int) -> None:
        self.cursor = max(0, min(index, len(self.stages) - 1))

    def start(self, board: Floor | Graph, solved: bool = False) -> None:
        stage = Stage.loyd(board)
        self._add(stage.edited(stage.graph.goal) if solved else stage)

    def slide(self, tile: int) -> None:
        """Slide this tile, if it is next to the blank."""
        if tile in self.now.graph.movable(self.now.pieces):
            self._add(self.now.slid(swapped(self.now.pieces, BLANK, tile)))

    def swap(self, a: int, b: int) -> None:
        self._add(self.now.edited(swapped(self.now.pieces, a, b)))

    def mix(self, rng: Random) -> None:
        """Make random moves from the goal, so that the position can be solved."""
        graph = self.now.graph
        pieces, last = graph.goal, BLANK
        for _move in range((_MIXING + rng.randrange(_MIXING)) * bool(graph.edges)):
            tiles = graph.movable(pieces)
            last = rng.choice([tile for tile in tiles if tile != last] or tiles)
            pieces = swapped(pieces, BLANK, last)
        self._add(self.now.edited(pieces))

    def rebuild(self, floor: Floor) -> None:
        """Change the grid, or raise InputError. The tiles stay unless its cells change."""
        now = self.now
        if now.floor and (now.floor.cells, now.floor.columns) == (floor.cells, floor.columns):
            self._add(Stage(floor.graph, floor, now.pieces, now.pieces))
        else:
            self.start(floor)

    def follow(self, route: Route) -> None:
        """Lay a solution of the present position ahead of the cursor."""
        del self.stages[self.cursor + 1 :]
        for pieces in route.positions[1:]:
            self.stages.append(self.stages[-1].slid(pieces))
        self.route = route

    def _add(self, stage: Stage) -> None:
        self.cursor, self.route = self.cursor + 1, None
        self.stages[self.cursor :] = [stage]


def open_graph(path: Path) -> tuple[Graph, list[str]]:
    """The graph in a file, ready to be drawn, and what was passed over in it."""
    graph, notes = read_graph(path)
    return laid_out(graph), notes
