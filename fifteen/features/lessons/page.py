"""A step made ready to show. It may take a search."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath, PureWindowsPath
from random import Random
from typing import TYPE_CHECKING

from fifteen.draw.prose import read_prose
from fifteen.draw.shapes import Figure
from fifteen.errors import FifteenError, InputError
from fifteen.features.lessons.course_rules import conventions_in_force, made_under
from fifteen.features.lessons.demos import demo
from fifteen.features.lessons.expressions import filled
from fifteen.features.lessons.figures import GRAPHS, RINGS, STILL_FIGURES, VIEWS, tree_at
from fifteen.features.lessons.lesson import Demo, Exercise, LessonStep, Response
from fifteen.features.lessons.searches import trace_of
from fifteen.i18n import _
from fifteen.puzzle.conventions import USUAL, Conventions
from fifteen.session.rules_file import Change
from fifteen.solve.rules import DEFAULT_RULES, Rules

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_IN_A_ROW = MAX_MISSES = 3
PLAYED = ("slides", "swaps", "three-cycles")  # the forms in which the moves are the answer

_CANDIDATES = 24  # boards that are tried for the fresh ones
_MAX_CANDIDATES = 400  # where few suit, as for a real choice of A*


@dataclass(frozen=True)
class Page:
    """A step with its texts filled in and its exercise, demos and figures worked out."""

    step: LessonStep
    title: str
    text: str
    then: str
    exercise: Exercise | None
    still: Figure | None  # its view, if that does not follow the board
    then_still: Figure | None
    demo: Demo | None = None  # to be watched before the answer
    then_demo: Demo | None = None  # and after it. It begins with the exercise's outcome.
    pictures: "dict[str, Image]" = field(default_factory=dict)
    note_title: str = ""
    fresh: tuple["Page", ...] = ()  # the same question on other boards
    frames: dict[int, Figure] = field(default_factory=dict)  # its tree at each time that is played
    rules_remark: str = ""  # which rules of search hold, where a course has its own
    conventions: Conventions = USUAL  # those that its cycles are written in

    @property
    def glued(self) -> tuple[int, ...]:
        """The tiles that do not move. Glue is a mere mark on one that the answer moves."""
        if self.step.boardless:
            return self.step.board.tiles
        outcome = self.exercise and self.exercise.outcome
        moved = {tile for entry in outcome.entries for tile in entry.tiles} if outcome else set()
        return tuple(tile for tile in self.step.marks.glued if tile not in moved)


def prepare(
    step: LessonStep, width: float = 600, seed: int = 0, rules: Rules = DEFAULT_RULES
) -> Page:
    """Work out every number, the answer and the figures, in the language in use.

    The same seed gives the same fresh boards, in any language. The ``rules`` are a course's.
    """
    return prepare_dealt(lambda: step, step.rules, width, seed, rules)


def prepare_dealt(
    deal: Callable[[], LessonStep], own: tuple[Change, ...], width: float, seed: int, rules: Rules
) -> Page:
    """As `prepare`, for a step that is itself dealt under the rules."""

    def make() -> Page:
        page = _page(replace(step := deal(), seed=seed), width)
        fresh = _fresh(step, width, Random(seed)) if step.marked else ()
        if step.boards > 1 and not fresh:
            raise InputError(_("This question cannot be put on other boards. Remove “boards”."))
        return replace(page, fresh=fresh)

    page, remark = made_under(rules, own, make)
    return replace(page, rules_remark=remark)


def pictures(step: LessonStep, text: str) -> "dict[str, Image]":
    """The pictures that a text shows. Each is a file in the lesson's folder, or below it."""
    found = {}
    for name in filter(None, (each.picture for each in read_prose(text, step.markdown))):
        from fifteen.draw.pictures.load import load_picture

        found[name] = load_picture(picture_path(step.folder, name))
    return found


def picture_path(folder: Path, name: str) -> Path:
    if ":" in name or PureWindowsPath(name).anchor or ".." in PureWindowsPath(name).parts:
        message = _("The picture “{name}” must be a file in the lesson's folder. Copy it there.")
        raise InputError(message.format(name=name[:80]))
    return folder / PurePosixPath(name.replace("\\", "/"))


def _page(step: LessonStep, width: float) -> Page:
    exercise = _exercise(step)
    outcome = exercise.outcome if exercise else None
    if exercise and exercise.form in (*PLAYED, "board") and step.play:
        raise InputError(_("The student plays in this step, so put “play” in a step before it."))
    after = step
    if exercise and outcome and exercise.target and step.then_view in GRAPHS:
        after = replace(step, board=outcome.entries[-1].board)  # Show where it led.
    still, then_still = (
        STILL_FIGURES[name](subject, width) if name in STILL_FIGURES else None
        for name, subject in [(step.view, step), (step.then_view, after)]
    )
    title, text, then = (filled(words, step) for words in (step.title, step.text, step.then))
    before = demo(step.play, step) if step.play else None
    afterwards = demo(step.then_play, step, outcome) if step.then_play else None
    shown = pictures(step, text) | pictures(step, then)
    noted = filled(step.note.title, step) if step.note else ""
    page = Page(
        step, title, text, then, exercise, still, then_still, before, afterwards, shown, noted
    )
    page = replace(
        page, conventions=conventions_in_force(bool({step.view, step.then_view} & RINGS))
    )
    captions = [caption for each in (before, afterwards) if each for caption in each.captions]
    times = {caption.time for caption in captions if caption.time is not None}
    if not (times and {step.view, step.then_view} & {"tree", "whole-tree"}):
        return page
    trace = trace_of(step)
    return replace(page, frames={time: tree_at(trace, time, width) for time in times})


def _exercise(step: LessonStep) -> Exercise | None:
    if step.ask is None:
        return None
    exercise = step.ask.exercise(step)
    fallback = _("Read the step again, and work it out a piece at a time.")
    exercise = replace(
        exercise,
        question=filled(step.question, step) or exercise.question,
        hint=filled(step.hint, step) or exercise.hint or fallback,
        worked=filled(step.worked, step) or exercise.worked,
        conventions=conventions_in_force(shown=False),
    )
    if not exercise.question:
        raise InputError(_("“{key}” is missing. Add it.").format(key="question"))
    return exercise


def _fresh(step: LessonStep, width: float, rng: Random) -> tuple[Page, ...]:
    """Pages on different boards. Each answer that turns up is as likely as any other."""
    view, then_view = (name if name in VIEWS else "" for name in (step.view, step.then_view))
    bare = replace(step, view=view, then_view=then_view, then={}, play=(), then_play=())
    by_answer: dict[Response, list[Page]] = defaultdict(list)
    seen = {step.board}
    for tried in range(_MAX_CANDIDATES):
        if tried >= _CANDIDATES and sum(map(len, by_answer.values())) >= MAX_IN_A_ROW:
            break
        with suppress(FifteenError):  # A claim may make no sense on this board.
            if step.ask and (other := step.ask.vary(bare, rng)) and other.board not in seen:
                seen.add(other.board)
                if other.board != other.goal and (page := _page(other, width)).exercise:
                    by_answer[page.exercise.answer].append(page)
    groups, pages = list(by_answer.values()), list[Page]()
    while len(pages) < MAX_IN_A_ROW * MAX_MISSES and (groups := list(filter(None, groups))):
        pages.append(rng.choice(groups).pop())
    return tuple(pages)
