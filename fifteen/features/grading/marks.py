"""The mark of each answer, the first wrong move of each failure, and the table of a class."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from fifteen.draw.csv import Record
from fifteen.errors import InputError
from fifteen.features.grading.answers import Answer, Submission, as_solved, read_submission
from fifteen.features.grading.programs import Launch, run_class
from fifteen.i18n import N_, _, ngettext, number
from fifteen.puzzle.board import Board, Position
from fifteen.puzzle.notation import move_count, write_moves
from fifteen.puzzle.parse.board_lists import boards_in
from fifteen.puzzle.permutation import solvable
from fifteen.session.submissions import check_stop, entries, student_names
from fifteen.solve.distances import DistanceStore
from fifteen.solve.rules import Rules
from fifteen.solve.solution import Progress, Report, Solution, Stop, ignore, never

# Each status: its sign in the table, and its title.
STATUSES = {
    "correct": ("✓", N_("correct")),
    "solved": ("=", N_("solved, the shortest unknown")),
    "longer": ("+", N_("longer")),
    "unfinished": ("…", N_("unfinished")),
    "illegal": ("✗", N_("illegal move")),
    "wrong-verdict": ("!", N_("wrong verdict")),
    "missing": ("–", N_("missing")),
    "unreadable": ("?", N_("unreadable")),
    "timeout": ("T", N_("out of time")),
}
_SHARE = 3  # The first wrong moves on a board get so many times the time of its own proof.


@dataclass(frozen=True)
class Mark:
    """How one student did on one board."""

    student: str
    position: Position
    status: str
    moves: str = ""  # as far as they are legal
    shortest: int | None = None  # where it is proved
    wrong: int | None = None  # the first move, from 1, that is illegal or on no shortest way
    better: str = ""  # a move to make in its place
    remark: str = ""

    @property
    def passed(self) -> bool:
        return self.status in ("correct", "solved")

    @property
    def length(self) -> int | None:
        """That of the student's list of moves, if they gave one and it is legal."""
        played = self.status in ("correct", "solved", "longer", "unfinished")
        return len(self.moves) if played and solvable(*self.position) else None


@dataclass(frozen=True)
class Results:
    """A row of marks for each student, and what was said as their answers were read."""

    rows: list[list[Mark]]
    notes: list[str]


def grade(
    positions: Sequence[Position],
    paths: Sequence[Path],
    convention: str,
    launch: Launch | None = None,
    timeout: float | None = None,
    report: Report = ignore,
    stop: Stop = never,
) -> Results:
    """Mark each path as one student's answers; or with a ``launch``, as their program.

    ``timeout`` is for the proof of each board's shortest length.
    """
    students = list(zip(student_names(paths), paths, strict=True))
    if launch:
        launch.check(len(paths))
        programs = students or [(launch.command, Path())]
        submissions = run_class(programs, positions, launch, convention, report, stop)
    else:
        submissions = []
        for student, path in students:
            text = _("Reading the answers of {student}").format(student=student)
            check_stop(stop)
            report(Progress(text, len(submissions) / len(students)))
            submissions.append(read_submission(student, path, positions, convention))
    columns = []
    for place, position in enumerate(positions):
        text = _("Marking board {number} of {count}").format(number=place + 1, count=len(positions))
        check_stop(stop)
        report(Progress(text, place / len(positions)))
        columns.append(_Judge(position, timeout, report, stop).marks(submissions, place))
    notes = [f"{each.student}: {each.note}" for each in submissions if each.note]
    return Results([list(row) for row in zip(*columns, strict=True)], notes)


def grade_folder(
    boards: Path,
    folder: Path,
    rules: Rules,
    launch: Launch | None,
    report: Report = ignore,
    stop: Stop = never,
) -> Results:
    """As `grade`, with each entry of a folder as a student, but for the file of boards itself."""
    positions, notes = boards_in(boards, rules.goal, rules.conventions)
    paths = [path for path in entries(folder) if path.resolve() != boards.resolve()]
    if not paths:
        raise InputError(_("Choose the class's folder first."))
    results = grade(positions, paths, rules.moves, launch, None, report, stop)
    return Results(results.rows, [*(f"{boards.name}: {note}" for note in notes), *results.notes])


def explanation(mark: Mark, convention: str) -> str:
    """What is right or wrong with an answer, in a sentence or two."""
    board, goal = mark.position
    text = {
        "solved": _("It solves the board in {moves}. The shortest length is not proved."),
        "longer": _("It takes {moves}; the shortest solution has {shortest}."),
        "unfinished": _("After {moves} the board is not at its goal."),
        "missing": "" if mark.remark else _("There is no answer."),
        "correct": _("A shortest solution, of {moves}."),
        "wrong-verdict": _("The board was called unsolvable, but it can be solved."),
    }.get(mark.status, "")
    if not solvable(board, goal) and mark.status in ("correct", "wrong-verdict"):
        text = _("Moves were given, but the board is unsolvable.")
        text = _("Unsolvable, as was said.") if mark.passed else text
    said = [text.format(moves=move_count(len(mark.moves)), shortest=mark.shortest), mark.remark]
    if mark.wrong and mark.status != "illegal":
        before, move = board.after(mark.moves[: mark.wrong - 1]), mark.moves[mark.wrong - 1]
        text = _("Move {place} ({move}, tile {tile}) is the first that leads away from the goal.")
        letter = write_moves(move, convention)
        said.append(text.format(place=number(mark.wrong), move=letter, tile=before.moves()[move]))
        if mark.better:
            better, tile = write_moves(mark.better, convention), before.moves()[mark.better]
            said.append(_("Better: {move}, tile {tile}.").format(move=better, tile=tile))
    return " ".join(filter(None, said))


def records(results: Results, convention: str) -> list[Record]:
    """For JSON and CSV: one for each student and board."""
    return [
        {
            "student": mark.student,
            "board": mark.position[0],
            "goal": mark.position[1],
            "number": place,
            "status": mark.status,
            "length": mark.length,
            "shortest": mark.shortest,
            "first_wrong_move": mark.wrong,
            "remark": None if mark.passed else explanation(mark, convention),
        }
        for row in results.rows
        for place, mark in enumerate(row, 1)
    ]


def remarks(rows: Sequence[Record]) -> list[str]:
    """What `records` says of each failure, but once for boards that fail alike."""
    boards: dict[tuple[object, object], list[str]] = {}
    for row in rows:
        if row["remark"]:
            boards.setdefault((row["student"], row["remark"]), []).append(str(row["number"]))
    return [
        ngettext(
            "{student}, board {numbers}: {remark}",
            "{student}, boards {numbers}: {remark}",
            len(numbers),
        ).format(student=student, numbers=", ".join(numbers), remark=remark)
        for (student, remark), numbers in boards.items()
    ]


def table(results: Results) -> tuple[list[str], list[list[str]]]:
    """A row for each student, with a sign for each board. A longer answer shows its extra moves."""

    def sign(mark: Mark) -> str:
        extra = len(mark.moves) - (mark.shortest or 0)
        return STATUSES[mark.status][0] + str(extra) * (mark.status == "longer")

    count = len(results.rows[0])
    return [_("Student"), _("Passed"), *map(str, range(1, count + 1))], [
        [row[0].student, f"{sum(mark.passed for mark in row)}/{count}", *map(sign, row)]
        for row in results.rows
    ]


def summary(results: Results) -> str:
    """How many answers have each status. It is the table's legend too."""
    counts = Counter(mark.status for row in results.rows for mark in row)
    return "   ".join(
        f"{sign} {_(title)}: {number(counts[status])}".replace(" ", "\N{NO-BREAK SPACE}")
        for status, (sign, title) in STATUSES.items()
        if counts[status]
    )


class _Judge:
    """Marks the answers to one board. What it proves for one student serves for the next."""

    def __init__(self, position: Position, timeout: float | None, report: Report, stop: Stop):
        from fifteen.solve.solver import default_timeout

        self._board, self._goal = self._position = position
        self._hooks, self._store = (report, stop), DistanceStore(self._goal)
        self._timeout = default_timeout(self._board) if timeout is None else timeout
        self._seconds_left = (1 + _SHARE) * self._timeout

    def marks(self, submissions: Sequence[Submission], place: int) -> list[Mark]:
        answers = [as_solved(each.answers[place], self._position) for each in submissions]
        board, goal, shortest = self._board, self._goal, None
        if solvable(board, goal):
            self._distance(board)
            for moves in {each.moves for each in answers if each.kind == "moves"}:
                bounds = self._store.bounds(board)
                if len(moves) <= (bounds.upper or 0) and board.after(moves) == goal:
                    self._store.learn(Solution(board, goal, moves, "", bounds.lower))
            shortest = self._store.bounds(board).exact
        return [
            self._mark(each.student, answer, shortest)
            for each, answer in zip(submissions, answers, strict=True)
        ]

    def _mark(self, student: str, answer: Answer, shortest: int | None) -> Mark:
        board, goal, moves = self._board, self._goal, answer.moves
        wrong, better, remark = None, "", answer.remark
        if answer.kind in ("missing", "unreadable", "timeout"):
            status = str(answer.kind)
        elif solvable(board, goal) == (answer.kind == "unsolvable"):
            status, remark = "wrong-verdict", ""
        elif answer.kind == "unsolvable":
            status = "correct"
        elif answer.kind == "illegal":
            status, wrong = "illegal", len(moves) + 1
        elif (solved := board.after(moves) == goal) and shortest in (None, len(moves)):
            status = "solved" if shortest is None else "correct"
        else:
            status = "longer" if solved else "unfinished"
            wrong, better = (None, "") if shortest is None else self._first_wasted(moves, shortest)
        return Mark(student, self._position, status, moves, shortest, wrong, better, remark)

    def _first_wasted(self, moves: str, shortest: int) -> tuple[int | None, str]:
        before = self._board
        for made, board in enumerate(islice(self._board.path(moves), 1, None), 1):
            distance = self._distance(board)
            if distance != shortest - made:
                return (None, "") if distance is None else (made, self._store.bounds(before).move)
            before = board
        return None, ""

    def _distance(self, board: Board) -> int | None:
        from fifteen.solve.solver import measure

        store = self._store
        known = store.exact(board) is not None or store.bounds(board).exact is not None
        if not known and self._seconds_left >= 0:
            limit = min(self._timeout, self._seconds_left)
            found, seconds = measure(board, self._goal, limit, *self._hooks)
            self._seconds_left -= seconds
            store.learn(found)
        return store.exact(board)
