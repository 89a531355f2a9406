"""``fifteen solve``: a solution for each board."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from fifteen.cli import status
from fifteen.cli.boards import each_board
from fifteen.cli.options import BOARD, GOAL, JSON, SIZE, Option, command
from fifteen.cli.output import discard_output, moves_line, note, note_unused, print_json, progress
from fifteen.cli.rules import HEURISTIC, RULES, Given, note_unused_rules, rules_from
from fifteen.errors import LimitError, UnsolvableError
from fifteen.i18n import N_, _, ngettext, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import row_slides, write_moves
from fifteen.solve import solver
from fifteen.solve.engine import cache_files, machine_code, table_cache
from fifteen.solve.engine.threads import MAX_THREADS
from fifteen.solve.heuristics import HEURISTICS, usual_heuristic
from fifteen.solve.run import limits_for, solution_of
from fifteen.solve.solution import Report, Solution
from fifteen.storage import expand_home

_ALGORITHM = N_("auto always has an answer; idastar runs until it has proved one shortest.")
_HEURISTIC = N_("The estimate for greedy, astar, weighted-astar or idastar; or a file.py with one.")
_TIMEOUT = N_("The time for each board. auto takes up to 10 s, or about 1 s above 25 cells.")
_THREADS = N_("How many processor cores to use. By default all, up to 8.")
THREADS = Option("--threads", _THREADS, "N", int, least=1, most=MAX_THREADS)


@command(
    BOARD,
    Option("--algorithm", _ALGORITHM, "NAME", default="auto", choices=solver.NAMES),
    replace(HEURISTIC, help=_HEURISTIC, suffix=".py"),
    Option("--timeout", _TIMEOUT, "SECONDS", float, least=0),
    THREADS,
    GOAL,
    SIZE,
    *RULES,
    JSON,
    examples=[
        'fifteen solve "8 2 1 13/10 4 5 14/7 9 11 6/3 12 15 0"',
        'fifteen solve "8 6 7/2 5 4/3 0 1" --algorithm astar --heuristic manhattan',
        "fifteen solve boards.txt --timeout 1 --json",
    ],
)
def solve(
    board: str,
    algorithm: str,
    heuristic: str | None,
    timeout: float | None,
    threads: int | None,
    goal: str | None,
    size: str | None,
    course: Given,
    as_json: bool,
) -> int:
    heuristic = heuristic and usual_heuristic(heuristic)
    solver.check_choices(algorithm, heuristic, timeout, threads)
    rules = rules_from(course)
    file = expand_home(Path(heuristic)) if heuristic and heuristic not in HEURISTICS else None
    algorithm = "astar" if file and algorithm == "auto" else algorithm
    guided = algorithm == "auto" and heuristic not in (None, "pattern-database")
    note_unused_rules(course, rules, ["idastar" if guided else algorithm])
    textbook = algorithm not in ("auto", "idastar") or heuristic not in (None, "pattern-database")
    note_unused("--threads", textbook and threads, _("this search runs on one core."))
    note_unused(
        "--timeout", algorithm == "human" and timeout, _("the human method does no search.")
    )
    # NumPy would start threads for linear algebra, which spin for a while and slow ours.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    said = {""}

    def search(start: Board, target: Board, report: Report) -> Solution:
        if file:
            from fifteen.features.search_lab.student_heuristic import search_in_worker

            limits = limits_for(timeout)
            outcome = search_in_worker(file, (start, target), algorithm, limits, rules, report)
            return solution_of(outcome, start, target)
        return solver.solve(
            start, target, algorithm=algorithm, heuristic=heuristic, timeout=timeout,
            threads=threads, patient=timeout is None, rules=rules, report=report,
        )  # fmt: skip

    def answer(start: Board, target: Board) -> int:
        try:
            with progress() as report:
                found = search(start, target, report)
        except UnsolvableError:
            if as_json:
                print_json(_unsolved(start, target, algorithm, solvable=False))
            else:
                from fifteen.features.parity.verdict import reason

                print(_("Unsolvable."), reason(start, target))
            return status.FAULT
        except LimitError:
            if as_json:
                print_json(_unsolved(start, target, algorithm, solvable=True))
            raise
        if as_json:
            print_json(_record(found, write_moves(found.moves, rules.moves)))
        else:
            _describe(found, rules.moves)
        if found.note not in said:
            said.add(found.note)
            note(found.note)
        return status.DONE

    with finishing_tables():
        return each_board(board, goal, size, answer, heading=not as_json, usual=rules.goal)


@contextmanager
def finishing_tables(warn: bool = True) -> Iterator[None]:
    """After the block, let tables and code in the making be saved. Ctrl-C does not wait."""
    try:
        yield
        with progress() as report:
            for source in table_cache.under_way():
                while not source.done.wait(0.05):
                    report(source.progress())
        for compiler in machine_code.under_way():
            while compiler.is_alive():
                compiler.join(0.05)
        if warn and (warning := cache_files.warning()):
            note(warning)
    except KeyboardInterrupt:
        # A thread that is compiling cannot be asked to stop.
        if table_cache.under_way() or machine_code.under_way():
            discard_output()
            os._exit(status.INTERRUPTED)
        raise


def _record(found: Solution, moves: str) -> dict[str, object]:
    return {
        "board": found.board,
        "goal": found.goal,
        "solvable": True,
        "length": found.length,
        "moves": moves,
        "tiles": found.tiles,
        "slides": row_slides(found.moves),
        "optimal": found.optimal,
        "lower_bound": found.lower_bound,
        "algorithm": found.algorithm,
        "expanded": found.expanded,
        "generated": found.generated,
        "seconds": round(found.seconds, 6),
    }


def _unsolved(board: Board, goal: Board, algorithm: str, solvable: bool) -> dict[str, object]:
    """The same keys for a board with no solution. What a stopped search counted is not known."""
    record = _record(Solution(board, goal, "", algorithm, 0), "")
    unknown = ["length", "moves", "tiles", "slides", "lower_bound"]
    unknown += ["expanded", "generated", "seconds"] if solvable else []
    return record | dict.fromkeys(unknown) | {"solvable": solvable, "optimal": False}


def _describe(found: Solution, convention: str) -> None:
    if not found.moves:
        print(_("This board is solved already."))
        return
    if found.optimal:
        text = ngettext(
            "Shortest solution: {count} move.", "Shortest solution: {count} moves.", found.length
        )
    else:
        text = _(
            "Solution: {count} moves, not proved shortest. "
            "The shortest has between {lower} and {count} moves."
        )
    print(text.format(count=number(found.length), lower=number(found.lower_bound)))
    print(moves_line(found.moves, convention))
    print(_("Tiles to slide: {tiles}").format(tiles=" ".join(map(str, found.tiles))))
    text = _("Search: {algorithm}, {expanded} nodes expanded, {generated} generated, {seconds} s")
    print(
        text.format(
            algorithm=found.algorithm,
            expanded=number(found.expanded),
            generated=number(found.generated),
            seconds=number(found.seconds, 3),
        )
    )
