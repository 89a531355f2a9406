"""``fifteen wilson``: the puzzle on a graph."""

import os
import re
from pathlib import Path

from fifteen.cli import status
from fifteen.cli.options import JSON, Option, command
from fifteen.cli.output import note, print_json
from fifteen.features.other_boards.floor import Floor
from fifteen.features.other_boards.gallery import is_name, named_board
from fifteen.features.other_boards.graph import Graph
from fifteen.features.other_boards.reading import read_graph, read_pieces
from fifteen.features.other_boards.reasons import graph_reason, reason
from fifteen.features.other_boards.solving import Route, solve
from fifteen.features.other_boards.wilson import Analysis, Verdict, analyse
from fifteen.i18n import N_, _, number
from fifteen.puzzle.notation import move_count
from fifteen.storage import expand_home

_GRAPH = N_(
    "An edge list or GraphML, with the vertices 0 to n - 1. Or a name: grid-4x4, door-4x4, "
    "cylinder-3x4, torus-3x3, ring-8 or path-5, in any size; triangles, two-squares or theta0."
)
_TILES = N_("The piece on each vertex. Tile i is at home on vertex i, and the blank on 0.")


@command(
    Option("GRAPH", _GRAPH, required=True),
    Option("--tiles", _TILES, "LIST"),
    JSON,
    examples=[
        "fifteen wilson theta0",
        'fifteen wilson door-2x3 --tiles "0 1 2 3 5 4"',
        "fifteen wilson edges.txt --json",
    ],
)
def wilson(graph: str, tiles: str | None, as_json: bool) -> int:
    found = analyse(_graph(graph))
    pieces = None if tiles is None else read_pieces(tiles, found.graph.size)
    verdict = None if pieces is None else found.judge(pieces)
    route = solve(found, pieces) if pieces and verdict and verdict.solvable else None
    (_print_json if as_json else _print_text)(found, verdict, route)
    return status.DONE


def _graph(source: str) -> Graph:
    """On the command line a grid is numbered in reading order, so its blank comes first."""
    is_file = os.path.isfile(source)  # noqa: PTH113 (never raises)
    if is_name(source) or (not is_file and re.fullmatch(r"[\w-]+", source)):
        board = named_board(source, blank_first=True)
        return board.graph if isinstance(board, Floor) else board
    graph, notes = read_graph(expand_home(Path(source)))
    for each in notes:
        note(each)
    return graph


def _print_json(found: Analysis, verdict: Verdict | None, route: Route | None) -> None:
    record: dict[str, object] = {
        "vertices": found.graph.size,
        "edges": sorted(found.graph.edges),
        "classes": found.classes,
        "group_order": found.group_order,
        "bipartite": found.bipartite,
        "cut_vertices": sorted(found.cut_vertices),
    }
    if verdict:
        record["solvable"] = verdict.solvable
        record["tiles"] = route.tiles if route else None
        record["optimal"] = bool(route and route.optimal)
    print_json(record)


def _print_text(found: Analysis, verdict: Verdict | None, route: Route | None) -> None:
    edges = " ".join(f"{a}-{b}" for a, b in sorted(found.graph.edges))
    print(_("Vertices: {count}").format(count=found.graph.size))
    print(_("Edges: {edges}").format(edges=edges))
    print(_("Classes: {count}").format(count=number(found.classes)))
    text = _("With the blank at home, sliding reaches {some} of the {all} orders of the tiles.")
    print(text.format(some=number(found.group_order), all=number(found.tile_orders)))
    if found.cut_vertices:
        cut = ", ".join(map(str, sorted(found.cut_vertices)))
        print(_("Cut vertices: {vertices}").format(vertices=cut))
    elif found.blocks and found.blocks[0].kind == "all":
        ring = "-".join(map(str, found.blocks[0].odd_ring))
        print(_("A ring of odd length: {vertices}").format(vertices=ring))
    if verdict is None:
        print(graph_reason(found))
        return
    print(_("Verdict: solvable") if verdict.solvable else _("Verdict: unsolvable"))
    print(reason(found, verdict))
    if route:
        text = _("Shortest solution: {moves}") if route.optimal else _("A solution: {moves}")
        print(text.format(moves=move_count(len(route.tiles))))
    if route and route.tiles:
        print(_("Tiles to slide: {tiles}").format(tiles=" ".join(map(str, route.tiles))))
