"""The three worked tests, read as a learner would read them."""

import re
from itertools import permutations
from random import Random

import networkx as nx
import pytest
from sympy.combinatorics import Permutation

from fifteen.errors import InputError
from fifteen.features.parity.cycle_notation import write_cycles
from fifteen.features.parity.verdict import reason, tally, width_rule
from fifteen.features.parity.worked_tests import METHODS, classroom_steps, stages, working
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import Conventions
from fifteen.puzzle.goal import named_goal, standard_goal
from fifteen.puzzle.permutation import homed, whole_cycles
from fifteen.puzzle.scramble import raw_shuffle

ODD = Board.parse("9 8 4 7/3 12 13 10/11 5 15 1/6 14 2 0")
EVEN = Board.parse("8 2 1 13/10 4 5 14/7 9 11 6/3 12 15 0")
GOAL = standard_goal(4, 4)


def verdicts(board, goal, **choices):
    """Every verdict that any step of any test states, and the one-line reason's."""
    texts = [reason(board, goal)]
    for method in METHODS:
        texts += [stage.step.answer for stage in stages(board, goal, method, **choices)]
        assert working(board, goal, method)[-1].answer.endswith("solvable.")
    return {word for text in texts for word in re.findall(r"\w*solvable", text)}


def part(name, board, goal, method, **choices):
    return [stage for stage in stages(board, goal, method, **choices) if stage.part == name]


@pytest.mark.parametrize("rows", range(2, 13))
def test_the_three_tests_agree_with_sympy_on_every_shape(rows):
    rng = Random(rows)
    for columns in range(2, 13):
        goal = raw_shuffle(standard_goal(rows, columns), rng)
        board = raw_shuffle(goal, rng)
        odd = Permutation([goal.tiles.index(tile) for tile in board.tiles]).parity()
        colours = sum(divmod(board.blank, columns)) + sum(divmod(goal.blank, columns))
        choices = {
            "sideways_first": rng.random() < 0.5,
            "conventions": Conventions(rng.random() < 0.5),
        }
        expected = "solvable" if odd == colours % 2 else "unsolvable"
        assert verdicts(board, goal, **choices) == {expected}


@pytest.mark.parametrize("size", [(2, 2), (2, 3), (3, 2)])
def test_the_three_tests_agree_with_exhaustive_search(size):
    goal = raw_shuffle(standard_goal(*size), Random(4))
    boards = [Board(*size, tiles) for tiles in permutations(goal.tiles)]
    graph = nx.Graph((board, board.move(move)) for board in boards for move in board.moves())
    reached = nx.node_connected_component(graph, goal)
    for board in boards:
        assert verdicts(board, goal) == {"solvable" if board in reached else "unsolvable"}


def test_counting_tile_by_tile():
    counting = part("Count", ODD, GOAL, "inversions")
    counts = [int(stage.step.answer_marks.badges[-1][1]) for stage in counting]
    assert counts == [8, 7, 3, 5, 2, 6, 6, 4, 4, 2, 4, 0, 1, 1, 0]
    assert counting[2].step.marks.tiles == (4,)
    assert counting[2].step.answer == "3 (3, 1, 2)"
    assert counting[2].paper == ("8 + 7 + 3",)
    assert part("Add up", ODD, GOAL, "inversions")[0].step.answer.endswith("+ 1 + 1 + 0 = 53")
    assert "5 odd counts" in part("Shortcut", ODD, GOAL, "inversions")[0].step.answer


def test_tracing_tile_by_tile():
    _resting, *tracing = part("Trace", EVEN, GOAL, "cycles")
    assert [stage.paper[0] for stage in tracing[:2]] == ["(1 3", "(1 3 13"]
    assert tracing[0].step.answer == "1 stands where 3 belongs."
    assert tracing[-1].paper == ("(1 3 13 4 6 12 14 8)(5 7 9 10)",)
    assert part("Add up", EVEN, GOAL, "cycles")[0].step.answer == "(8 − 1) + (4 − 1) = 10"


@pytest.mark.parametrize("backwards", [False, True])
def test_each_link_of_a_cycle_is_true_of_the_board(backwards):
    goal = named_goal("spiral", 3, 5)
    board = raw_shuffle(goal, Random(1))
    _resting, *tracing = part("Trace", board, goal, "cycles", conventions=Conventions(backwards))
    home = tracing[0].step.board
    for stage in tracing:
        a, verb, b = re.match(r"(\d+) (\w+) where (\d+)", stage.step.answer).groups()
        stands, belongs = (a, b) if verb == "stands" else (b, a)
        assert home.cell_of(int(stands)) == goal.cell_of(int(belongs))
    assert tracing[-1].paper == (write_cycles(whole_cycles(home, goal, backwards)),)


def test_the_other_route_is_shown_only_where_there_is_one():
    board = ODD.after("DDR")
    (other,) = part("Other route", board, GOAL, "inversions")
    assert other.step.board == board.after("LUU") != homed(board, GOAL)
    assert not part("Other route", ODD.after("DD"), GOAL, "inversions")


def test_the_invariant_makes_no_moves():
    board = ODD.after("DDR")
    assert {step.board for step in working(board, GOAL, "invariant")} == {board}


def test_the_classroom_way_finds_the_reversed_goal_odd():
    goal = named_goal("reversed", 4, 4)
    of_goal, of_board = classroom_steps(ODD, goal)
    assert of_goal.answer == "The goal's own count is 105, so the goal is odd."
    assert "53" in of_board.answer and of_board.answer.endswith(" solvable.")
    assert [s.step for s in part("Goal's parity", ODD, goal, "inversions")] == [of_goal, of_board]
    assert not part("Goal's parity", ODD, GOAL, "inversions")


@pytest.mark.parametrize("method", METHODS)
def test_what_a_step_asks_does_not_depend_on_its_answer(method):
    """The last steps ask the same, and mark the same, on a solvable and an unsolvable board."""
    odd, even = (working(board, GOAL, method)[-2:] for board in (ODD, EVEN))
    assert [(s.text, s.marks) for s in odd] == [(s.text, s.marks) for s in even]
    assert odd[-1].answer != even[-1].answer


def test_the_rows_count_only_on_an_even_width():
    assert tally(Board.parse("1 2/3 0/5 4"), standard_goal(3, 2)).total == 2
    assert tally(Board.parse("1 2 0/4 5 3"), standard_goal(2, 3)).total == 2
    assert "over 3 others" in width_rule(4) and "their sum" in width_rule(4)
    assert "over 4 others" in width_rule(5) and "inversions alone" in width_rule(5)


def test_an_unknown_method_names_the_known_ones():
    with pytest.raises(InputError, match="inversions, cycles, invariant"):
        working(ODD, GOAL, "guess")
