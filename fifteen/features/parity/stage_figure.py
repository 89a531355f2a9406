"""The picture for a stage of a worked test."""

from fifteen.draw.shapes import Figure
from fifteen.features.parity.cycle_rings import rings
from fifteen.features.parity.inversion_arcs import tile_line
from fifteen.features.parity.worked_tests import Stage
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import Conventions


def stage_figure(
    stage: Stage, goal: Board, method: str, conventions: Conventions, width: float
) -> Figure:
    board, done = stage.step.board, stage.done
    focus = done[-1] if done else None
    if method == "inversions":
        counted = None if done is None else len(done)
        return tile_line(board, stage.against or goal, width, focus, focus, counted)
    if method == "cycles" and board.blank != goal.blank:  # Its cycles are yet to be made.
        return Figure(width, 0, [])
    around = done[max(0, len(done) - 1) // 8 * 8] if done else None
    return rings(
        board,
        goal,
        width,
        focus,
        around,
        whole=True,
        conventions=conventions,
        known=done,
        bare=True,
    )
