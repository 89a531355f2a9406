"""Writing a state graph as GraphML without building it. Only a few layers are kept at a time."""

from collections.abc import Iterator
from itertools import chain, pairwise
from pathlib import Path

from fifteen.draw.files import saving
from fifteen.features.state_graph.count import MAX_NODES, check_size_of, position_layers, twin
from fifteen.puzzle.board import BLANK, Board, neighbours, notation

_HEAD = """\
<?xml version='1.0' encoding='utf-8'?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://graphml.graphdrawing.org/xmlns
        http://graphml.graphdrawing.org/xmlns/1.0/graphml.xsd">
  <key id="tile" for="edge" attr.name="tile" attr.type="long" />
  <key id="depth" for="node" attr.name="depth" attr.type="long" />
  <graph edgedefault="undirected">
"""
_TAIL = "  </graph>\n</graphml>\n"


def save_graphml(board: Board, path: Path, depth: int | None = None, both: bool = False) -> None:
    """Write the graph that `state_graph` would build, or raise InputError."""
    check_size_of(board, depth, both, MAX_NODES)
    starts = (board, twin(board)) if both else (board,)
    parts = [lines(start, depth) for lines in (_nodes, _edges) for start in starts]
    with saving(path) as file:
        file.writelines(line.encode() for line in chain([_HEAD], *parts, [_TAIL]))


def _nodes(start: Board, depth: int | None) -> Iterator[str]:
    name = notation(*start.size)
    for distance, (layer, _count) in enumerate(position_layers(start, depth)):
        for tiles in sorted(layer):  # A set's order differs from run to run.
            node = name % tuple(tiles)
            yield f'    <node id="{node}"><data key="depth">{distance}</data></node>\n'


def _edges(start: Board, depth: int | None) -> Iterator[str]:
    name, cells = notation(*start.size), neighbours(*start.size)
    for layer, onward in pairwise(layer for layer, _count in position_layers(start, depth)):
        for tiles in sorted(layer):
            blank, source = tiles.index(BLANK), name % tuple(tiles)
            for cell in cells[blank].values():
                after = bytearray(tiles)
                after[blank], after[cell] = tiles[cell], BLANK
                if bytes(after) in onward:
                    ends = f'source="{source}" target="{name % tuple(after)}"'
                    yield f'    <edge {ends}><data key="tile">{tiles[cell]}</data></edge>\n'
