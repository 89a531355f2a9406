"""All the shortest solutions of a board, as one graph."""

import math

import networkx as nx

from fifteen.errors import CancelledError, InputError, LimitError, UnsolvableError
from fifteen.graph.distance import distance_of
from fifteen.graph.scene import MAX_SHOWN, MAX_SOLVED_CELLS
from fifteen.graph.states import Graph, next_to
from fifteen.i18n import _, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import solvable
from fifteen.solve.census import MAX_CELLS
from fifteen.solve.solution import Progress, Report, Stop, ignore, never
from fifteen.solve.solver import solve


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
    order = [board]
    for position in order:
        nearer = graph.nodes[position]["distance"] - 1
        text = _("Following every shortest way. Moves still to go: {moves}")
        if len(goal.tiles) > MAX_CELLS:
            report(Progress(text.format(moves=nearer + 1)))
        for tile, after in next_to(position):
            if after not in graph and _distance(after, goal, nearer, ignore, stop) == nearer:
                graph.add_node(after, distance=nearer)
                order.append(after)
            if after in graph:
                graph.add_edge(position, after, tile=tile)
        if len(graph) > MAX_SHOWN:
            message = _("These ways pass more than {most} positions. Try a board nearer the goal.")
            raise LimitError(message.format(most=number(MAX_SHOWN)))
    for position in reversed(order):
        onward = sum(graph.nodes[other].get("ways", 0) for other in graph[position])
        graph.nodes[position]["ways"] = onward or 1
    return graph


def _check(board: Board, goal: Board) -> None:
    if not solvable(board, goal):
        raise UnsolvableError(_("No way leads from this board to the goal."))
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
