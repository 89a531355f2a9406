"""``fifteen review``: a grade for each stage, and for each move."""

import math
import time

from fifteen.cli import status
from fifteen.cli.boards import each_board, moves_reader, suggest_goal
from fifteen.cli.options import BOARD, CONVENTION, GOAL, JSON, MOVES, SIZE, Option, command
from fifteen.cli.output import moves_line, note, print_json, print_table, progress
from fifteen.errors import InputError
from fifteen.features.coach import move_review as grading
from fifteen.features.coach.hints import GRADES, span
from fifteen.features.coach.move_review import (
    PARTS,
    better_move,
    loss_text,
    review_summary,
    review_title,
)
from fifteen.features.coach.stage_review import (
    StageReview,
    lost_text,
    review_stages,
    stage_verdict,
    stages_summary,
    stages_title,
)
from fifteen.features.parity.verdict import reason
from fifteen.i18n import N_, _, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import row_slides, write_moves
from fifteen.puzzle.permutation import solvable

_TIMEOUT = N_("Seconds of search for the whole game: 30 unless given, or 5 beyond 16 cells.")


@command(
    BOARD,
    MOVES,
    Option("--timeout", _TIMEOUT, "SECONDS", float),
    GOAL,
    SIZE,
    CONVENTION,
    JSON,
    examples=[
        'fifteen review "1 2 3/4 0 6/7 5 8" RLUL',
        "fifteen review board.txt my-solution.txt --moves blank --json",
    ],
)
def review(
    board: str,
    moves: str,
    timeout: float | None,
    goal: str | None,
    size: str | None,
    convention: str,
    as_json: bool,
) -> int:
    if timeout is not None and (math.isnan(timeout) or timeout < 0):
        raise InputError(_("--timeout must be a number of seconds, 0 or more."))

    def answer(start: Board, target: Board) -> int:
        given = read(start)
        played = given.moves
        record: dict[str, object] = {
            "board": start,
            "goal": target,
            "moves": write_moves(played, convention),
            "tiles": start.moved_tiles(played),
            "slides": row_slides(played),
        }
        if goal is None and given.goal and given.goal != target:
            _advise(start, given.goal)
        if not solvable(start, target):
            if as_json:
                unknown = {"distances": [None] * (len(played) + 1), "wasted": None, "stages": []}
                print_json({**record, "solvable": False, "solved": False, **unknown})
            else:
                print(reason(start, target))
            return status.FAULT
        seconds = grading.default_timeout(start) if timeout is None else timeout
        with progress() as report:
            began = time.monotonic()
            staged = review_stages(start, target, played, seconds / 2, report=report)
            seconds -= min(seconds / 2, time.monotonic() - began)
            game = grading.review(start, target, played, seconds, report=report)
        if as_json:
            found = {"distances": game.distances, "wasted": game.wasted}
            stages = _stage_records(staged, convention)
            print_json(
                {**record, "solvable": True, "solved": game.solved, **found, "stages": stages}
            )
        else:
            _print_stages(staged, convention)
            _print_moves(game, convention)
        if game.note:
            note(game.note)
        elif None in game.distances or not staged.proved:
            note(_("Some distances are not proved. A longer --timeout may prove more."))
        return status.DONE

    with moves_reader(board, moves, convention, printed=True) as read:
        return each_board(board, goal, size, answer, heading=not as_json)


def _advise(board: Board, goal: Board) -> None:
    if board.size == goal.size and solvable(board, goal):
        message = _("These moves were made for the goal {goal}.").format(goal=goal)
        note(suggest_goal(goal, message))


def _stage_records(game: StageReview, convention: str) -> list[dict[str, object]]:
    """Tiles that were home from the start are listed with the first stage, whose end needs them."""
    return [
        {
            "tiles": sorted(
                stage.played.subgoal.tiles + stage.played.subgoal.earlier * (not place)
            ),
            "moves": len(stage.played.moves),
            "fewest": stage.best.fewest,
            "lower_bound": stage.best.lower,
            "best": write_moves(stage.best.moves, convention),
        }
        for place, stage in enumerate(game.stages)
    ]


def _print_stages(game: StageReview, convention: str) -> None:
    print(f"{stages_title(game)}.")
    if not game.moves:
        return
    print(stages_summary(game))
    for stage in game.costliest:
        print(f"{stage.played.title}: {stage_verdict(stage)}")
    if game.stages:
        print()
        print_table(
            [_("Stage"), _("Better"), _("Moves"), _("Fewest"), _("Lost")],
            [
                [
                    stage.played.title,
                    write_moves(stage.best.moves, convention) if stage.lost else "",
                    number(len(stage.played.moves)),
                    span(stage.bounds),
                    lost_text(stage),
                ]
                for stage in game.stages
            ],
            left=2,
        )
    print()
    print(_("Move by move, against a shortest solution of the whole board:"))


def _print_moves(game: grading.Review, convention: str) -> None:
    def written(board: Board, move: str) -> str:
        return f"{write_moves(move, convention)} ({board.moves()[move]})" if move else ""

    if game.solved and game.moves:
        print(f"{review_title(game)}.")
    print(review_summary(game))
    if not game.moves:
        return
    print(moves_line(game.moves, convention))
    rows = [["0", "", "", "", span(game.bounds[0])]]
    for index, (board, grade) in enumerate(
        zip(game.board.path(game.moves), game.grades, strict=False)
    ):
        played, better = written(board, game.moves[index]), written(board, better_move(game, index))
        rows.append(
            [str(index + 1), played, _(GRADES[grade]), better, span(game.bounds[index + 1])]
        )
    print()
    print_table(["#", _("Move (tile)"), _("Grade"), _("Better"), _("Distance")], rows, left=4)
    print()
    print_table(
        [_("Phase"), _("Moves"), _("Cost")],
        [
            [_(PARTS[p.name]), number(p.end - p.start), loss_text(game, p.start, p.end)]
            for p in game.parts
        ],
    )
