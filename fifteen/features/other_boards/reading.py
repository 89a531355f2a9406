"""One's own graph, from an edge list or GraphML; and a position on it, from a list of pieces."""

import io
import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

from fifteen.errors import InputError
from fifteen.features.other_boards.graph import (
    MAX_VERTICES,
    Edge,
    Graph,
    Pieces,
    check_vertex_count,
    edge,
)
from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, BLANK_SIGN
from fifteen.puzzle.parse.files import file_lines
from fifteen.puzzle.parse.notes import Note, Notes, in_line, passed_over, quoted

MAX_LENGTH = 1_000_000  # characters in a file

_VERTEX = r"[0-9]{1,9}(?:\.0+)?"
_JOIN = r"\s*(?:<?--?>|--|[–—→↔])\s*|-| - "  # A dash with a space only before it is a minus sign.
_CHAIN = re.compile(rf"[0-9]{{1,9}}(?:(?:{_JOIN})[0-9]{{1,9}})+")
_BRACKETED = re.compile(r"[\[({]\s*([0-9]{1,9})(?:\s*,\s*|\s+)([0-9]{1,9})\s*[\])}]")
_HALF_EDGE = re.compile(r"\d\W+\d|[,;]\W*\d+$")  # no title, but an edge with a slip in it
_FILLING = "\ufeff\u200b\"' \t,;|[](){}"


def read_graph(path: Path) -> tuple[Graph, list[str]]:
    """The graph in a file, and what was passed over in it."""
    lines, length = [], 0
    for line in file_lines(path):
        lines.append(line)
        if (length := length + len(line) + 1) > MAX_LENGTH:
            message = _("“{file}” is far too long for a graph of up to {most} vertices.")
            raise InputError(message.format(file=path.name, most=MAX_VERTICES))
    text = "\n".join(lines).strip()
    try:
        return _graphml(text) if text.startswith("<") else edge_list(lines)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None


def edge_list(lines: Iterable[str]) -> tuple[Graph, list[str]]:
    """The graph of these lines, each of which has an edge or several.

    >>> graph, notes = edge_list(["from,to", "0,1", "1-2-3  # a path", "(3, 0)"])
    >>> sorted(graph.edges), notes
    ([(0, 1), (0, 3), (1, 2), (2, 3)], ['Line 1: “from,to” is passed over.'])
    """
    edges, notes, count = set[Edge](), list[Note](), None
    # JSON may spread an edge over several lines. The later ones keep their numbers.
    joined = _BRACKETED.sub(
        lambda e: f"({e[1]} {e[2]})" + "\n" * e[0].count("\n"), "\n".join(lines)
    )
    for place, line in enumerate(joined.split("\n"), 1):
        text = " ".join(re.split("#|//|^%", line)[0].split())
        if not (bare := text.strip(_FILLING)):
            continue
        if pairs := _pairs(text):
            if loops := [a for a, b in pairs if a == b]:
                raise InputError(in_line(place, _loop_fault(loops[0])))
            edges.update(edge(*pair) for pair in pairs)
        elif not edges and count is None and re.fullmatch("[0-9]{1,9}", bare):
            check_vertex_count(count := int(bare))  # A number at the top counts the vertices.
        elif not edges and bare[0].isalpha() and not _HALF_EDGE.search(bare):
            notes.append(passed_over(place, bare))
        else:
            message = _("“{text}” is not an edge. Write two numbers of vertices, such as: 0 1")
            raise InputError(in_line(place, message.format(text=quoted(text))))
    named = {vertex for each in edges for vertex in each}
    if count is not None and count < len(named):
        message = _("The number at the top announces {count} vertices, but there are {found}.")
        raise InputError(message.format(count=count, found=len(named)))
    graph, told = _numbered(named.union(range(count or 0)), edges), Notes()
    said = [in_line(note.line, note.message) for note in told.new(notes)]
    return graph, [*said, *filter(None, [told.rest()])]


def _pairs(text: str) -> list[Edge]:
    """The edges in a line; none unless all of it is edges."""
    cells = [cell for cell in re.split(r"""[\s,;|"']+""", text.removesuffix("{}")) if cell]
    if len(cells) == 2 and all(re.fullmatch(_VERTEX, cell) for cell in cells):
        return [(int(float(cells[0])), int(float(cells[1])))]
    if not _BRACKETED.sub("", text).strip(_FILLING):
        return [(int(a), int(b)) for a, b in _BRACKETED.findall(text)]
    if _CHAIN.sub("", text).strip(_FILLING):
        return []
    chains = (map(int, re.findall("[0-9]+", chain)) for chain in _CHAIN.findall(text))
    return [pair for chain in chains for pair in pairwise(chain)]


def _loop_fault(vertex: object) -> str:
    message = _("An edge joins vertex {vertex} to itself, and no tile can use it. Remove it.")
    return message.format(vertex=vertex)


def _numbered(vertices: set[int], edges: set[Edge]) -> Graph:
    if not vertices:
        raise InputError(_("There is no edge here. Write one on each line, such as: 0 1"))
    check_vertex_count(len(vertices))
    if absent := sorted(set(range(len(vertices))) - vertices):
        message = _(
            "No edge has the vertex {vertex}, so the graph is not connected. Number the vertices "
            "from 0, with no gaps."
        )
        raise InputError(message.format(vertex=absent[0]))
    return Graph(len(vertices), frozenset(edges))


def _graphml(text: str) -> tuple[Graph, list[str]]:
    """Nodes keep the numbers 0 to n - 1 if they have them, and are else numbered in their order."""
    import networkx as nx

    try:
        read = nx.read_graphml(io.BytesIO(re.sub(r"^<\?xml.*?\?>", "", text).encode()))
    except (nx.NetworkXError, SyntaxError, ValueError, LookupError, TypeError) as error:
        message = _("This is not valid GraphML ({reason}). Save it again, or as an edge list.")
        raise InputError(message.format(reason=quoted(str(error)))) from None
    check_vertex_count(len(read))
    names, notes = sorted(read, key=lambda name: (len(name), name)), []
    if names != list(map(str, range(len(read)))):
        names = list(read)
        listed = ", ".join(f"{place} = {quoted(name)[:12]}" for place, name in enumerate(names))
        notes.append(_("The vertices are numbered in their order: {names}.").format(names=listed))
    if read.is_directed():
        notes.append(_("The edges' directions are passed over: a tile can slide both ways."))
    if len(re.findall(r"<graph[\s>]", text)) > 1:
        notes.append(_("There is more than one graph here. The first is used."))
    for name in nx.nodes_with_selfloops(read):
        raise InputError(_loop_fault(quoted(name)))
    edges = {edge(names.index(a), names.index(b)) for a, b in read.edges()}
    return _numbered(set(range(len(names))), edges), notes


def read_pieces(text: str, size: int) -> Pieces:
    """The piece on each vertex, from vertex 0.

    >>> list(read_pieces("[2, _, 1]", 3))
    [2, 0, 1]
    """
    words = [word for word in re.split(r"[\s,;/|\[\]()]+", text) if word]
    wanted = _("Give the piece on each vertex from 0 to {last}: each of those numbers once.")
    pieces = [
        BLANK if w in ("_", BLANK_SIGN) else int(w) if re.fullmatch("[0-9]{1,4}", w) else size
        for w in words
    ]
    if strays := [word for word, piece in zip(words, pieces, strict=True) if piece >= size]:
        fault = _("There is no piece “{word}”.").format(word=strays[0][:20])
    elif twice := [piece for piece, count in Counter(pieces).items() if count > 1]:
        fault = _("{piece} appears more than once.").format(piece=twice[0])
    elif absent := sorted(set(range(size)) - set(pieces)):
        fault = _("{piece} is missing.").format(piece=absent[0])
    else:
        return bytes(pieces)
    raise InputError(f"{fault} {wanted.format(last=number(size - 1))}")
