"""Products against SymPy; their faults; and boards that are given as cycles."""

from random import Random

import pytest
from sympy.combinatorics import Permutation as Reference

from fifteen.errors import InputError
from fifteen.puzzle.algebra import Permutation
from fifteen.puzzle.conventions import Conventions
from fifteen.puzzle.goal import GOALS, named_goal
from fifteen.puzzle.parse.boards import read_board, read_boards
from fifteen.puzzle.parse.products import ProductError, read_product, value_of
from fifteen.puzzle.parse.readings import Reading
from fifteen.puzzle.permutation import whole_cycles
from fifteen.puzzle.scramble import raw_shuffle

LOYD = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"


def random_product(rng, left_to_right, depth=0):
    """A text, and its value. In SymPy, the left factor acts first."""
    text, value = "", Reference(19)
    for _ in range(rng.randint(1, 4)):
        if depth < 2 and rng.random() < 0.2:
            inner, factor = random_product(rng, left_to_right, depth + 1)
        else:
            cycle = rng.sample(range(20), rng.randint(2, 6))
            inner, factor = " ".join(map(str, cycle)), Reference([cycle], size=20)
        power = rng.choice([1, 1, 1, -1, 2, -7, 0, 10**12 + 1])
        text += f"({inner})" + f"^{power}" * (power != 1)
        value = value * factor**power if left_to_right else factor**power * value
    return text, value


@pytest.mark.parametrize("left_to_right", [False, True])
def test_products_signs_orders_and_inverses_agree_with_sympy(left_to_right):
    rng = Random(1)
    for _ in range(400):
        text, wanted = random_product(rng, left_to_right)
        found = value_of(read_product(text, 0, left_to_right), left_to_right)
        assert list(map(found, range(20))) == wanted.array_form, text
        assert list(map(found.inverse, range(20))) == (~wanted).array_form
        assert (found.sign, found.order) == (wanted.signature(), wanted.order())


@pytest.mark.parametrize(
    "text",
    ["(1 2)(2 3)", "(1,2) (2,3)", "(12)(23)", "(1 2)∘(2 3)", "(1 2) * (2; 3)", "(1 2) o (2 3)",
     r"$(1\;2)\circ(2\ 3)$", "(3 2 1)⁻¹", "(1 3 2)^{-1}", "(1 3 2)²", "(1 3 2)^(−1)",
     "e(1 2 3)()", "((1 2)(2 3))", "(1\u00a02\t3)(4)", "(1 3 2)**2", "（１，２，３）"],
)  # fmt: skip
def test_forms_of_a_product(text):
    assert value_of(read_product(text, 16)).cycles == ((1, 2, 3),)


@pytest.mark.parametrize(
    ("text", "at", "said"),
    [
        ("(1 2)(3 4", 5, "not closed"),
        ("(1 2(3 4)", 0, "not closed"),
        ("(1 2))", 5, "closes nothing"),
        ("(1 2)(3 x 4)", 8, "“x” cannot stand in a cycle"),
        ("(1 2 1)", 5, "1 is in this cycle already"),
        ("(0 3 16)", 5, "16 is in this cycle already"),
        ("(1 2)(3 17)", 8, "no piece 17"),
        ("(1 -2)", 3, "cannot stand in a cycle"),
        ("(1.5 2)", 2, "cannot stand in a cycle"),
        ("(1,,2)", 2, "cannot stand in a cycle"),
        ("(1 2) 3", 6, "outside the brackets"),
        ("(1 2)^", 5, "power"),
        ("(1 2)^2^2", 7, "power"),
        ("(1 2)*", 5, "cannot stand here"),
        ("[(1 2),(2 3)]", 0, "round brackets"),
        ("(1415)", 1, "Put spaces"),
        ("(" * 50, 10, "too many brackets"),
        ("(1 " + "2" * 4500 + ")", 3, "no piece"),
    ],
    ids=lambda value: repr(value)[:16],
)
def test_a_wrong_product_is_pointed_at(text, at, said):
    with pytest.raises(ProductError, match=f"character {at + 1},.*{said}") as caught:
        read_product(text, 16)
    assert caught.value.span[0] == at and f"▸{text[at]}" in str(caught.value)


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize("name", GOALS)
def test_the_cycles_of_a_board_give_that_board_back(name, backwards):
    goal, rng = named_goal(name, 3, 4), Random(2)
    for board in (raw_shuffle(goal, rng) for _ in range(20)):
        found = whole_cycles(board, goal, backwards)
        assert Permutation(tuple(found)).board(goal, backwards) == board
        text = "".join(map(str, found)) + f" goal: {name}"
        (reading,) = read_boards([text], (3, 4), conventions=Conventions(backwards))
        assert (reading.board, reading.goal) == (board, goal)


@pytest.mark.parametrize(
    "text", ["cycles: (14 15)", "(14 15)", "Zyklen = (14,15)", "# Loyd\n\n(15 14)\n", '"(14 15)";;']
)
def test_cycles_as_a_board(text):
    assert str(read_board(text, (4, 4)).board) == LOYD


def test_the_prefix_is_needed_only_where_the_text_is_a_board_too():
    assert str(read_board("(1 2 3 4)", (2, 2)).board) == "1 2/3 0"
    assert "begin with “cycles:”" in read_board("(1 2)(3 4)").notes[0].message
    assert not read_board("(1,2,3,0)").notes
    assert str(read_board("cycles: (1 2 3 4)", (2, 2)).board) == "0 1/2 3"
    assert str(read_board("(1 2 3 4)", (2, 3)).board) == "4 1 2/3 5 0"
    assert str(read_board("(1,2,3)\n(4,0,6)\n(7,5,8)", (3, 3)).board) == "1 2 3/4 0 6/7 5 8"


@pytest.mark.parametrize(
    ("text", "size", "said"),
    [
        ("(11 12 15)", None, "--size"),
        ("cycles: (14 15)", None, "--size"),
        ("1 2 3/4 5 6/7 8 0\ncycles: (1 2 3 4)", None, "--size"),
        ("(14 15", (4, 4), "character 1"),
        ("cycles: (8 10)", (3, 3), "no piece 10"),
        ("(1,2,3,4,5,6,7,8,8)", None, "Tile 8 appears"),
        ("(1,2,3)\n(4,0,6)\n(7,5,4)", (3, 3), "Tile 4 appears"),
    ],
)
def test_a_fault_is_that_of_what_was_meant(text, size, said):
    with pytest.raises(InputError, match=said):
        read_board(text, size)


def test_a_file_of_cycles_and_boards_keeps_its_order_and_its_faults():
    lines = ["(1 2)", "cycles: (1 7)", "1 2 3/4 0 5", "(1 2 3)", "(1 1)"]
    found = [
        (each.line, str(each.board) if isinstance(each, Reading) else None)
        for each in read_boards(lines, (2, 3))
    ]
    assert found == [
        (1, "2 1 3/4 5 0"),
        (2, None),
        (3, "1 2 3/4 0 5"),
        (4, "3 1 2/4 5 0"),
        (5, None),
    ]
