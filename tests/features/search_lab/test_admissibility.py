import pytest

from fifteen.features.search_lab import compare
from fifteen.features.search_lab.admissibility import estimates, judge
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.solve import census
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.run import Limits

GOAL, SMALL = standard_goal(3, 3), standard_goal(2, 3)


def test_manhattan_with_the_blank_counted_is_caught():
    manhattan = make_heuristic("manhattan", GOAL)
    findings = judge(estimates(lambda t: manhattan(t) + 4 - sum(divmod(t.index(0), 3)), GOAL), GOAL)
    assert (findings.admissible, findings.consistent) == (False, False)
    assert (findings.overestimate.distance, findings.overestimate.estimate) == (1, 2)


def test_linear_conflict_at_two_a_pair_is_caught():
    manhattan = make_heuristic("manhattan", GOAL)
    lines = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8)]

    def by_pairs(tiles):
        total = manhattan(tiles)
        for line in lines:
            own = [tiles[cell] for cell in line if tiles[cell] - 1 in line]
            if len(own) > 1:
                total += 2 * sum(a > b for i, a in enumerate(own) for b in own[i:])
        return total

    values, true = estimates(by_pairs, GOAL), census.distances(GOAL)
    findings = judge(values, GOAL)
    assert values[Board.parse("8 7 0/6 5 4/3 2 1").tiles] == 28
    assert not findings.admissible
    assert findings.overestimate.distance == min(d for t, d in true.items() if values[t] > d)


def test_admissible_need_not_be_consistent():
    values = {tiles: true if true == 9 else 0 for tiles, true in census.distances(SMALL).items()}
    findings = judge(values, SMALL)
    assert (findings.admissible, findings.consistent) == (True, False)
    high, low = findings.jump
    assert (high.estimate, low.estimate, findings.counterexample) == (9, 0, high.board)
    assert low.board in [high.board.move(move) for move in high.board.moves()]


def test_a_constant_is_not_consistent_unless_it_is_zero():
    findings = judge(dict.fromkeys(census.distances(SMALL), 1), SMALL)
    assert (findings.consistent, findings.too_high, findings.counterexample) == (False, 1, SMALL)


def test_the_true_distance_wins_the_race_and_rounding_is_no_fault():
    findings = judge({t: d * (0.1 + 0.2) / 0.3 for t, d in census.distances(SMALL).items()}, SMALL)
    assert findings.admissible and findings.consistent
    findings = judge(census.distances(SMALL), SMALL)
    ours = next(lane for lane in findings.race if not lane.heuristic)
    assert ours.expanded == findings.race[0].expanded == findings.race_boards[0].distance
    assert sum(findings.spread.values()) == 360


def test_the_effective_branching_factor():
    """Russell and Norvig's example: a solution at depth 5 with 52 nodes besides the root."""
    assert compare.effective_branching(53, 5) == pytest.approx(1.92, abs=0.005)
    assert compare.effective_branching(100_001, 100_000) == pytest.approx(1)


def test_a_proof_by_one_search_holds_for_the_others():
    field = compare.entrants(["greedy", "astar", "iddfs"], ["manhattan"], GOAL)
    greedy, astar, iddfs = compare.compare(
        Board.parse("7 2 4/5 0 6/8 3 1"), GOAL, field, Limits(2000)
    )
    assert (greedy.lower_bound, greedy.optimal, astar.optimal) == (20, False, True)
    assert (iddfs.limit, compare.branching_factor(iddfs)) == ("nodes", None)


def test_the_experiment_repeats_with_its_seed_and_ranks_the_heuristics():
    first, again, other = (compare.experiment(GOAL, seed, depths=[2, 8]) for seed in (1, 1, 2))
    assert first == again != other
    assert {(mean.depth, mean.boards) for mean in first} == {(2, 4), (8, 20)}
    nodes = [mean.generated for mean in first if mean.depth == 8]
    assert nodes == sorted(nodes, reverse=True)
