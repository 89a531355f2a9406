"""State graphs, and the graph of all shortest solutions, as ``networkx.Graph`` objects.

A node is a Board. An edge is a move, and its ``tile`` is the tile that slides.
"""

import io
import math
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache, partial
from itertools import islice
from typing import TypeAlias

import networkx as nx

from fifteen.errors import CancelledError, InputError, LimitError
from fifteen.features.state_graph.count import MAX_NODES, check_size_of, position_layers, twin
from fifteen.features.state_graph.scene import MAX_SHOWN, MAX_SOLVED_CELLS
from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, Board, neighbours
from fifteen.puzzle.permutation import check_solvable
from fifteen.puzzle.traversal import layers
from fifteen.solve.census import MAX_CELLS, distances
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.solution import Progress, Report, Stop, ignore, never
from fifteen.solve.solver import solve

Graph: TypeAlias = "nx.Graph[Board]"

NEAR_GOAL = 30_000  # On a large board, the layers round the goal are searched up to this many.

Distance = tuple[int, bool]  # a number of moves, and whether it is exact or only a lower bound


def state_graph(board: Board, depth: int | None = None, both: bool = False) -> Graph:
    """The positions within ``depth`` moves of the board, or all that it can reach.

    ``both`` adds as much again round the board's twin, in the half that cannot be reached.
    A node's ``depth`` is its distance from the board, or from the twin.

    >>> graph = state_graph(Board.parse("1 2 3/4 5 0"), both=True)
    >>> [len(part) for part in nx.connected_components(graph)]
    [360, 360]
    """
    check_size_of(board, depth, both, MAX_NODES)
    graph: Graph = nx.Graph()
    for start in (board, twin(board)) if both else (board,):
        graph.add_node(start, depth=0)
        rings = layers(start, partial(_grow, graph))
        for _ring in islice(rings, None if depth is None else depth + 1):
            pass  # Asking for a ring grows the graph by it.
    return graph


def expand(graph: Graph, boards: Collection[Board]) -> None:
    """Add all neighbours of these boards to the graph, where it has or comes to have them."""
    waiting = [board for board in boards if board in graph]
    added = []
    for board in waiting:
        new = list(_grow(graph, board))
        added += new
        waiting += [other for other in new if other in boards]
    for board in added:
        graph.add_edges_from((board, b, {"tile": t}) for t, b in next_to(board) if b in graph)
    if added:  # A board added by hand may also be a short cut to another.
        start = next(iter(graph))
        nx.set_node_attributes(graph, nx.single_source_shortest_path_length(graph, start), "depth")


def graphml(graph: Graph) -> bytes:
    """The graph as GraphML, with each board's notation as its node's id."""
    file = io.BytesIO()
    nx.write_graphml(graph, file, named_key_ids=True)
    return file.getvalue()


def next_to(board: Board) -> Iterator[tuple[int, Board]]:
    return ((tile, board.swap(tile, BLANK)) for tile in board.moves().values())


def _grow(graph: Graph, board: Board) -> Iterator[Board]:
    """Join the board to all its neighbours, and yield those that are new."""
    depth = graph.nodes[board]["depth"] + 1
    known = {other.blank for other in graph.neighbors(board)}
    for cell in neighbours(*board.size)[board.blank].values():
        if cell not in known:
            tile = board.tiles[cell]
            after = board.swap(tile, BLANK)
            if after not in graph:
                graph.add_node(after, depth=depth)
                yield after
            graph.add_edge(board, after, tile=tile)


def shortest_ways(board: Board, goal: Board, report: Report = ignore, stop: Stop = never) -> Graph:
    """The positions and moves of all shortest solutions, for a board of at most 16 cells.

    A node's ``distance`` is its distance from the goal, and ``ways`` is the number of shortest
    solutions from it. Above 9 cells the solver is asked about each move.

    >>> board = Board.parse("0 3/2 1")
    >>> shortest_ways(board, Board.parse("1 2/3 0")).nodes[board]
    {'distance': 6, 'ways': 2}
    """
    _check(board, goal)
    graph: Graph = nx.Graph()
    graph.add_node(board, distance=_distance(board, goal, math.inf, report, stop))

    def step_nearer(position: Board) -> Iterator[Board]:
        nearer = graph.nodes[position]["distance"] - 1
        text = _("Following every shortest way. Moves still to go: {moves}")
        if len(goal.tiles) > MAX_CELLS:
            report(Progress(text.format(moves=nearer + 1)))
        for tile, after in next_to(position):
            if after not in graph and _distance(after, goal, nearer, ignore, stop) == nearer:
                graph.add_node(after, distance=nearer)
                yield after
            if after in graph:
                graph.add_edge(position, after, tile=tile)
        if len(graph) > MAX_SHOWN:
            message = _("These ways pass more than {most} positions. Try a board nearer the goal.")
            raise LimitError(message.format(most=number(MAX_SHOWN)))

    order = [position for layer in layers(board, step_nearer) for position in layer]
    for position in reversed(order):
        onward = sum(graph.nodes[other].get("ways", 0) for other in graph[position])
        graph.nodes[position]["ways"] = onward or 1
    return graph


def _check(board: Board, goal: Board) -> None:
    check_solvable(board, goal)
    if len(board.tiles) > MAX_SOLVED_CELLS:
        message = _(
            "Shortest ways can be proved on boards of up to {most} cells. Use a smaller one."
        )
        raise InputError(message.format(most=MAX_SOLVED_CELLS))


def _distance(board: Board, goal: Board, most: float, report: Report, stop: Stop) -> int:
    """The true distance, or a bound if that alone shows it to be more than ``most``."""
    if stop():
        raise CancelledError
    known, exact = distance_of(board, goal)
    if exact or known > most:
        return known
    return solve(board, goal, algorithm="idastar", report=report, stop=stop).length


def distance_of(board: Board, goal: Board) -> Distance:
    """The distance of a solvable board: exact on a small board or near the goal, else a bound."""
    if len(goal.tiles) <= MAX_CELLS:
        return distances(goal)[board.tiles], True
    near, radius, estimate = _surroundings(goal)
    if (exact := near.get(bytes(board.tiles))) is not None:
        return exact, True
    bound = estimate(board.tiles)  # It is odd just when the distance is.
    return max(bound, radius + 1 + (radius + 1 + bound) % 2), False


@lru_cache(maxsize=2)
def _surroundings(goal: Board) -> tuple[dict[bytes, int], int, Callable[[tuple[int, ...]], int]]:
    near: dict[bytes, int] = {}
    for radius, (layer, _edges) in enumerate(position_layers(goal)):
        near.update(dict.fromkeys(layer, radius))
        if len(near) > NEAR_GOAL:
            break
    return near, radius, make_heuristic("linear-conflict", goal)
