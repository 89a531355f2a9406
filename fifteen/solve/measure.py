"""One search among many that share a time limit and a progress bar."""

import time

from fifteen.puzzle.board import Board
from fifteen.solve.solution import Progress, Report, Solution, Stop
from fifteen.solve.solver import solve


def measure(
    board: Board, goal: Board, timeout: float, report: Report, stop: Stop
) -> tuple[Solution, float]:
    """Solve a board, and count the seconds. Making the tables is reported, and not counted."""
    began = time.monotonic()

    def pass_on_table_building(progress: Progress) -> None:
        nonlocal began
        if progress.fraction is not None:
            report(Progress(progress.text, progress.fraction))
            began = time.monotonic()

    found = solve(
        board, goal, timeout=timeout, patient=True, report=pass_on_table_building, stop=stop
    )
    return found, time.monotonic() - began
