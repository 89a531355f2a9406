"""State graphs as plain ``networkx.Graph`` objects.

A node is a Board. An edge is a move, and its ``tile`` is the tile that slides.
"""

import io
from collections.abc import Collection, Iterator
from typing import TypeAlias

import networkx as nx

from fifteen.graph.count import check_size_of, twin
from fifteen.puzzle.board import BLANK, Board, neighbours

MAX_NODES = 400_000

Graph: TypeAlias = "nx.Graph[Board]"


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
        layer, reached = [start], 0
        while layer and reached != depth:
            layer = [new for old in layer for new in _grow(graph, old)]
            reached += 1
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
