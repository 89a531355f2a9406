"""How fast the coach is: python benchmarks/coaching.py (the later rows need a display)."""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent))

from fifteen.features.coach.move_review import review
from fifteen.features.coach.stage_review import review_stages
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.scramble import scramble
from fifteen.solve.at_distance import board_at_distance
from fifteen.solve.human_method import human_moves
from fifteen.solve.recipe import recipe_moves
from fifteen.solve.solver import solve


def timed(action, *args):
    began = time.perf_counter()
    action(*args)
    return 1000 * (time.perf_counter() - began)


def show(name, times):
    times = sorted(times)
    figures = statistics.median(times), times[int(0.95 * (len(times) - 1))], times[-1]
    print(f"{name:52}{len(times):6}" + "".join(f"{figure:10.1f}" for figure in figures), flush=True)


def without_window(rng):
    small, large = standard_goal(4, 4), standard_goal(12, 12)
    solve(scramble(small, rng), patient=True)  # the tables
    boards = [scramble(large, rng) for _ in range(5)]
    show("human method, 12x12", [timed(human_moves, board, large) for board in boards])
    boards = [scramble(small, rng) for _ in range(1000)]
    show("human method, 4x4", [timed(human_moves, board, small) for board in boards])
    games = [(board, small, human_moves(board, small)) for board in boards]
    show("review by stages of such a game", [timed(review_stages, *game) for game in games[:200]])
    show("review move by move of such a game", [timed(review, *game) for game in games[:10]])
    for method in (human_moves, recipe_moves):
        reviews = [review_stages(board, small, method(board, small)) for board in boards]
        made = [len(game.moves) for game in reviews]
        fewest = [len(game.moves) - game.lost for game in reviews]
        within = sum(a <= 1.1 * b for a, b in zip(made, fewest, strict=True))
        print(
            f"  {method.__name__}: {statistics.mean(made):.1f} moves, "
            f"{sum(made) / sum(fewest) - 1:.1%} over the fewest; within a tenth in {within} "
            f"and all proved in {sum(game.proved for game in reviews)} of {len(reviews)} games"
        )
    for distance in (40, 60, 68):
        times = [timed(board_at_distance, small, distance, rng) for _ in range(5)]
        show(f"4x4 board at distance {distance}", times)


def in_window(rng):
    from fifteen.gui.solver import solver_of
    from tests.driver import Driver

    for side in (4, 12):
        goal = standard_goal(side, side)
        window = Driver(str(scramble(goal, rng)), tab="solve", show_distance=True, slide_ms=0)
        session, solver = window.session, solver_of(window.ui)
        window.wait_for(lambda solver=solver: solver.last)

        def exact(session=session, solver=solver):
            return solver.bounds(session.board, session.goal).exact is not None

        def steps(name, session=session, window=window, side=side):
            window.view.replay.player.playback.pause()
            window.settle()
            times = []
            for index in range(min(300, len(session.history.entries))):
                session.seek(index)
                times.append(timed(window.view.refresh))
                window.pump()
            show(f"{side}x{side}: the tab's work for a step of {name}", times)

        if side == 4:
            times = []
            for _ in range(200):
                session.play(rng.choice(list(session.board.moves())))
                times.append(timed(window.wait_for, exact))
            show("4x4: from a random move to the exact distance", times)
        window.ui.show_view("solution", start=True)
        window.wait_for(lambda session=session: session.overlay_is("solution"))
        steps("a solution")
        window.ui.show_view("by-hand", start=True)
        window.wait_for(lambda session=session: session.overlay_is("by-hand"))
        steps("the method")
        window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["FIFTEEN_HOME"] = home
        print(f"{'milliseconds':52}{'runs':>6}{'median':>10}{'95%':>10}{'worst':>10}")
        without_window(Random(1))
        in_window(Random(2))
