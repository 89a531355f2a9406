"""The counts are those of the OEIS: A090034 (2x3), A090035 (2x4) and A089473 (3x3)."""

import pytest

from fifteen.errors import InputError
from fifteen.puzzle.goal import named_goal, standard_goal
from fifteen.solve import census

PUBLISHED = {
    (2, 2): "1 2 2 2 2 2 1",
    (2, 3): "1 2 3 5 6 7 10 12 12 16 23 25 28 39 44 40 29 21 18 12 6 1",
    (2, 4): "1 2 3 6 10 14 19 28 42 61 85 119 161 215 293 396 506 632 788 985 1194 1414 1664 1884 "
    "1999 1958 1770 1463 1076 667 361 190 88 39 19 7 1",
    (3, 3): "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 "
    "17110 23952 20224 24047 15578 14560 6274 3910 760 221 2",
}


@pytest.mark.parametrize("size", PUBLISHED)
def test_the_counts_by_distance_are_the_published_ones(size):
    counts = [int(count) for count in PUBLISHED[size].split()]
    assert census.depth_counts(standard_goal(*size)) == counts
    assert census.depth_counts(standard_goal(*size[::-1])) == counts


def test_the_size_of_the_3x3_graph():
    goal = standard_goal(3, 3)
    distances = list(census.distances(goal).values())
    assert (len(distances), census.edge_count(goal), distances[-1]) == (181_440, 241_920, 31)
    assert distances == sorted(distances)


def test_the_spiral_goal_is_never_more_than_30_moves_away():
    assert max(census.distances(named_goal("spiral", 3, 3)).values()) == 30


def test_a_larger_board_is_refused():
    with pytest.raises(InputError, match="at most 9 cells"):
        census.distances(standard_goal(2, 5))
