import pytest

from fifteen.puzzle.famous_positions import GALLERY
from fifteen.puzzle.permutation import solvable
from fifteen.solve.solver import solve

BY_TITLE = {famous.title: famous for famous in GALLERY}


def test_only_the_two_impossible_positions_are_unsolvable():
    impossible = [each.title for each in GALLERY if not solvable(each.board, each.goal)]
    assert impossible == ["Loyd's 14-15 swap", "The reversed board"]
    assert "105" in BY_TITLE["The reversed board"].why


@pytest.mark.parametrize("famous", [f for f in GALLERY if f.moves], ids=lambda f: f.title)
def test_a_stated_length_is_what_the_solver_finds(famous):
    """The two hardest take too long to prove here, so they must lie within the bounds."""
    hard = famous.moves > 60
    solution = solve(
        famous.board, famous.goal, **({"timeout": 0.5} if hard else {"algorithm": "idastar"})
    )
    assert solution.lower_bound <= famous.moves <= solution.length
    assert hard or solution.optimal


def test_the_magic_square_is_magic():
    grid = BY_TITLE["The magic square"].goal.grid
    diagonals = [[grid[i][i] for i in range(4)], [grid[i][3 - i] for i in range(4)]]
    assert {sum(line) for line in [*grid, *zip(*grid, strict=True), *diagonals]} == {30}
