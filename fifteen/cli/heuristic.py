"""``fifteen heuristic``: check a heuristic on every position."""

from pathlib import Path

from fifteen.cli import status
from fifteen.cli.boards import goal_alone
from fifteen.cli.options import GOAL, JSON, SIZE, Option, command
from fifteen.cli.output import note, note_unused, print_json, print_table, progress
from fifteen.errors import InputError
from fifteen.features.search_lab import admissibility
from fifteen.features.search_lab.student_heuristic import SECONDS, check_in_worker
from fifteen.i18n import N_, _, number
from fifteen.solve.census import check_census
from fifteen.solve.heuristics import HEURISTICS, usual_heuristic


@command(
    Option(
        "NAME_OR_FILE.py",
        N_("A built-in heuristic, or a file with heuristic(tiles, goal, rows, columns)."),
        required=True,
        parameter="name",
    ),
    Option("--timeout", N_("The time limit for a file's code."), "SECONDS", float, SECONDS),
    GOAL,
    SIZE,
    JSON,
    examples=["fifteen heuristic linear-conflict", "fifteen heuristic mine.py --size 2x3"],
)
def heuristic(name: str, timeout: float, goal: str | None, size: str | None, as_json: bool) -> int:
    if not timeout > 0:
        raise InputError(_("--timeout must be more than 0 seconds."))
    target = goal_alone(goal, size, (3, 3))
    check_census(target)
    with progress() as report:
        if usual_heuristic(name) in HEURISTICS:
            note_unused("--timeout", timeout != SECONDS, _("it limits only the code in a file."))
            findings = admissibility.check_built_in(usual_heuristic(name), target, report)
        elif name.lower().endswith(".py"):
            findings = check_in_worker(Path(name), target, timeout, report)
        else:
            message = _(
                "“{name}” is no heuristic. Give a file that ends in .py, or one of: {names}."
            )
            raise InputError(message.format(name=name, names=", ".join(HEURISTICS)))
    if findings.printed:
        note(_("Your code printed, to begin with:") + "\n" + findings.printed.rstrip())
    if as_json:
        print_json({"heuristic": name, "goal": target} | _record(findings))
    else:
        _print(findings)
    return status.DONE if findings.admissible else status.FAULT


def _record(findings: admissibility.Findings) -> dict[str, object]:
    return {
        "states": findings.states,
        "admissible": findings.admissible,
        "consistent": findings.consistent,
        "counterexample": findings.counterexample,
        "overestimated": findings.too_high,
        "mean_estimate": round(findings.mean_estimate, 4),
        "mean_distance": round(findings.mean_distance, 4),
    }


def _print(findings: admissibility.Findings) -> None:
    print(_("Goal: {goal}").format(goal=findings.goal))
    print(admissibility.headline(findings) + ".", *admissibility.sentences(findings), sep="\n")
    print("\n" + admissibility.race_heading(findings) + ":")
    boards = len(findings.race_boards)
    rows = [
        [admissibility.lane_title(lane), number(lane.expanded), f"{lane.shortest}/{boards}"]
        for lane in findings.race
    ]
    print_table([_("Heuristic"), _("Expanded"), _("Shortest solutions")], rows)
