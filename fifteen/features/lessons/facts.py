"""Everything that a lesson can ask about a board, or quote in its text. A file can do no more."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from fifteen.errors import InputError
from fifteen.features.lessons import searches
from fifteen.features.lessons.course_rules import conventions_in_force
from fifteen.features.other_boards.gallery import named_graph
from fifteen.features.other_boards.wilson import Analysis, analyse
from fifteen.features.parity.cycle_notation import write_cycles, write_sum
from fifteen.features.parity.move_effects import jump
from fifteen.features.parity.three_cycles import three_cycles
from fifteen.features.parity.verdict import tally
from fifteen.features.parity.worked_tests import at_home, swap_sum
from fifteen.features.permutations import game_product
from fifteen.i18n import _
from fifteen.puzzle import permutation as parity
from fifteen.puzzle.algebra import Permutation
from fifteen.puzzle.board import BLANK, Board
from fifteen.puzzle.conventions import Conventions, product_rule, reading_rule
from fifteen.puzzle.goal import steps_home
from fifteen.puzzle.parse.move_lists import parse_moves
from fifteen.solve import census, heuristics, pattern_database
from fifteen.solve.recipe import recipe_moves

Value = bool | int | str | list[int]  # a truth, a number, a text or some tiles


@dataclass(frozen=True)
class Fact:
    compute: Callable[..., Value]  # of the board, the goal and the arguments
    takes: tuple[str, ...] = ()  # each argument: "tile", "number", "search" or the like
    written: bool = False  # whether it depends on the conventions for cycles
    needs_board: bool = True


def _written(text: Callable[..., str], *takes: str, needs_board: bool = True) -> Fact:
    """A text of the conventions, the board, the goal and the arguments."""
    return Fact(lambda *given: text(conventions_in_force(), *given), takes, True, needs_board)


def _whole(conventions: Conventions, board: Board, goal: Board) -> Permutation:
    return Permutation.of_board(board, goal, conventions.backwards)


def _of_moves(conventions: Conventions, board: Board, goal: Board, moves: str) -> str:
    """What these moves do to the cells, as cycles."""
    after = board.after(parse_moves(moves, board))
    done = game_product.effect(board, after, goal, conventions.backwards)
    return write_cycles(done.cycles, conventions.blank_name(board))


def _move_product(conventions: Conventions, board: Board, goal: Board, moves: str) -> str:
    """The same, as one transposition for each move."""
    boards = list(board.path(parse_moves(moves, board)))
    swaps = game_product.as_written(game_product.effects(boards, goal), conventions)
    return write_cycles((swap.cycles[0] for swap in swaps), conventions.blank_name(board))


def _of_graph(value: Callable[[Analysis], Value]) -> Fact:
    return Fact(lambda _b, _g, name: value(analyse(named_graph(name))), ("graph",), False, False)


def _estimate(name: str) -> Fact:
    return Fact(lambda board, goal: heuristics.make_heuristic(name, goal)(board.tiles))


def _jumped(board: Board, goal: Board, tile: int) -> list[int]:
    if tile not in board.moves().values():
        message = _("Tile {tile} is not next to the blank, so it cannot slide.")
        raise InputError(message.format(tile=tile))
    return list(jump(board, goal, tile).over)


def _slid(board: Board, _goal: Board, move: str) -> int:
    return board.moved_tiles(parse_moves(move, board))[-1]


def _cycle_of(board: Board, goal: Board, tile: int) -> list[int]:
    return list(next((cycle for cycle in parity.cycles(board, goal) if tile in cycle), (tile,)))


def _between(board: Board, _goal: Board, a: int, b: int) -> list[int]:
    order = parity.reading_order(board)
    first, last = sorted((order.index(a), order.index(b)))
    return order[first + 1 : last]


def _clockwise(board: Board, _goal: Board) -> list[int]:
    """The tiles round the edge, from the smallest."""
    top, *middle, bottom = board.grid
    edge = [*top, *(row[-1] for row in middle), *bottom[::-1], *(row[0] for row in middle[::-1])]
    tiles = [tile for tile in edge if tile != BLANK]
    start = tiles.index(min(tiles))
    return tiles[start:] + tiles[:start]


def _just_enough(least: int, count: int) -> bool:
    """Spare steps can be wasted in pairs, and in no other way."""
    return count >= least and (count - least) % 2 == 0


def _swaps(board: Board, goal: Board) -> int:
    return parity.swap_count(parity.cycles(board, goal))


def _group(goal: Board, place: int) -> tuple[int, ...]:
    heuristics.check_heuristic_name("pattern-database", goal)
    groups = pattern_database.groups(goal)
    if not 1 <= place <= len(groups):
        raise InputError(_("The patterns are numbered from 1 to {last}.").format(last=len(groups)))
    return groups[place - 1]


def _pattern(board: Board, goal: Board, place: int) -> int:
    group = _group(goal, place)
    return pattern_database.lookups(goal)[group](board.tiles)


def _bound(board: Board, goal: Board, heuristic: str, round_: int) -> int:
    found = searches.bounds(board, goal, heuristic)
    if not 1 <= round_ <= len(found):
        raise InputError(_("The rounds are numbered from 1 to {last}.").format(last=len(found)))
    return found[round_ - 1]


_TILE, _NUMBER, _SEARCH = ("tile",), ("number",), ("search", "heuristic")

FACTS = {
    # The board
    "board": Fact(lambda b, g: str(b)),
    "rows": Fact(lambda b, g: b.rows),
    "columns": Fact(lambda b, g: b.columns),
    "cells": Fact(lambda b, g: len(b.tiles)),
    "tiles": Fact(lambda b, g: parity.reading_order(b)),
    "movable": Fact(lambda b, g: sorted(b.moves().values())),
    "at-home": Fact(at_home),
    "away": Fact(lambda b, g: sorted(heuristics.misplaced_tiles(b.tiles, g))),
    "slid": Fact(_slid, ("move",)),
    "clockwise": Fact(_clockwise),
    "solvable": Fact(parity.solvable),
    "solvable-with-glued": Fact(searches.solvable_with_glue, _TILE),
    # Inversions
    "inversions": Fact(parity.inversions),
    "inversion-sum": Fact(lambda b, g: write_sum(list(parity.shares(b, g).values()))),
    "share": Fact(lambda b, g, tile: parity.shares(b, g)[tile], _TILE),
    "inverted-after": Fact(lambda b, g, tile: parity.inverted_after(b, g)[tile], _TILE),
    "inverted-with": Fact(parity.inverted_with, _TILE),
    "between": Fact(_between, ("tile", "tile")),
    "jumped-by": Fact(_jumped, _TILE),
    "blank-rows": Fact(lambda b, g: tally(b, g).rows),
    "blank-columns": Fact(lambda b, g: parity.blank_distance(b, g) - tally(b, g).rows),
    "invariant": Fact(lambda b, g: tally(b, g).total),
    # Cycles
    "cycles": _written(lambda c, b, g: write_cycles(parity.cycles(b, g, c.backwards))),
    "cycle-of": Fact(_cycle_of, _TILE),
    "same-cycle": Fact(
        lambda b, g, x, y: any({x, y} <= set(cycle) for cycle in parity.whole_cycles(b, g)),
        ("tile", "tile"),
    ),
    "swaps": Fact(_swaps),
    "swap-sum": Fact(lambda b, g: swap_sum(parity.cycles(b, g))),
    "sorts-in": Fact(lambda b, g, count: _just_enough(_swaps(b, g), count), _NUMBER),
    "whole-cycles": _written(lambda c, b, g: write_cycles(_whole(c, b, g).cycles, c.blank_name(b))),
    "whole-swaps": Fact(lambda b, g: parity.swap_count(parity.whole_cycles(b, g))),
    "blank-distance": Fact(parity.blank_distance),
    "blank-home-in": Fact(lambda b, g, n: _just_enough(parity.blank_distance(b, g), n), _NUMBER),
    "three-cycles": Fact(lambda b, g: len(three_cycles(b, g))),
    "always-gathered": Fact(lambda b, g: searches.always_gathered(b.size)),
    # Algebra
    "sign": Fact(lambda b, g: Permutation.of_board(b, g).sign),
    "order": Fact(lambda b, g: Permutation.of_board(b, g).order),
    "inverse": _written(
        lambda c, b, g: write_cycles(_whole(c, b, g).inverse.cycles, c.blank_name(b))
    ),
    "move-cycles": _written(_of_moves, "move"),
    "move-product": _written(_move_product, "move"),
    "blank": _written(lambda c, b, g: c.blank_name(b)),
    "reading-rule": _written(lambda c, b, g: reading_rule(c.backwards), needs_board=False),
    "product-rule": _written(lambda c, b, g: product_rule(c.left_to_right), needs_board=False),
    # Other boards
    "vertices": _of_graph(lambda found: found.graph.size),
    "classes": _of_graph(lambda found: found.classes),
    "group-order": _of_graph(lambda found: found.group_order),
    "blocks": _of_graph(lambda found: len(found.blocks)),
    "bipartite": _of_graph(lambda found: found.bipartite),
    "odd-ring": _of_graph(lambda found: found.odd_ring_length),
    # The state graph
    "arrangements": Fact(lambda b, g: math.factorial(len(b.tiles))),
    "reachable": Fact(lambda b, g: math.factorial(len(b.tiles)) // 2),
    "tile-orders": Fact(lambda b, g: math.factorial(len(b.tiles) - 1)),
    "even-orders": Fact(lambda b, g: math.factorial(len(b.tiles) - 1) // 2),
    "edges": Fact(lambda b, g: census.edge_count(g)),
    "farthest": Fact(lambda b, g: len(census.depth_counts(g)) - 1),
    "ring": Fact(lambda b, g, depth: searches.ring_sizes(b, depth)[-1], _NUMBER),
    "within": Fact(lambda b, g, depth: sum(searches.ring_sizes(b, depth)), _NUMBER),
    "distance": Fact(searches.distance),
    "by-hand": Fact(lambda b, g: len(recipe_moves(b, g))),
    # Search
    **{name: _estimate(name) for name in heuristics.HEURISTICS if name != "zero"},
    "steps-home": Fact(lambda b, g, tile: steps_home(g)[b.cell_of(tile)][tile], _TILE),
    "in-conflict": Fact(
        lambda b, g: sorted({t for pair in heuristics.conflicts(b, g)[0] for t in pair})
    ),
    "pattern": Fact(_pattern, _NUMBER),
    "pattern-tiles": Fact(lambda b, g, place: list(_group(g, place)), _NUMBER),
    "pattern-entries": Fact(lambda b, g, tiles: math.perm(len(b.tiles), tiles + 1), _NUMBER),
    "expanded": Fact(lambda b, g, *how: searches.searched(b, g, *how).expanded, _SEARCH),
    "taken": Fact(lambda b, g, *how: searches.searched(b, g, *how).taken, _SEARCH),
    "generated": Fact(lambda b, g, *how: searches.searched(b, g, *how).generated, _SEARCH),
    "frontier": Fact(lambda b, g, *how: searches.searched(b, g, *how).peak_frontier, _SEARCH),
    "length": Fact(lambda b, g, *how: len(searches.searched(b, g, *how).moves or ""), _SEARCH),
    "bound": Fact(_bound, ("heuristic", "number")),
    "rounds": Fact(lambda b, g, name: len(searches.bounds(b, g, name)), ("heuristic",)),
    "highest-f": Fact(searches.highest_f, ("heuristic",)),
    "shortest-waits": Fact(searches.shortest_waits, ("heuristic",)),
}
# The facts that may take a while, on all but the smallest boards.
SLOW_FACTS = {name for name, fact in FACTS.items() if "heuristic" in fact.takes}
SLOW_FACTS |= {"solvable-with-glued", "always-gathered", "edges", "farthest", "ring", "within"}
SLOW_FACTS |= {name for name, fact in FACTS.items() if "graph" in fact.takes}
SLOW_FACTS |= {"distance", "by-hand", "pattern", "pattern-database", "walking-distance"}
