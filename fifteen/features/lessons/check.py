"""Find every fault of a lesson file, and prove that each of its tasks can be done."""

from collections.abc import Iterator
from pathlib import Path

from fifteen.errors import FifteenError
from fifteen.features.lessons.expressions import fill
from fifteen.features.lessons.lesson import Lesson, LessonStep
from fifteen.features.lessons.loader import Fault, read_lesson, step_name
from fifteen.features.lessons.page import prepare


def check_lesson(path: Path) -> tuple[Lesson | None, list[Fault]]:
    """Preparing a step computes its answer, and for a position to reach, the way there."""
    lesson, faults = read_lesson(path)
    unread = {int(fault.step.split()[0]) for fault in faults if fault.step}
    steps = lesson.steps if lesson else ()
    places = (place for place in range(1, len(steps) + len(unread) + 1) if place not in unread)
    for place, step in zip(places, steps, strict=True):
        name = step_name(place, step.id)
        faults += [Fault(path, name, cause) for cause in dict.fromkeys(_causes(step))]
    return lesson, sorted(faults, key=lambda fault: int(fault.step.split()[0] if fault.step else 0))


def _causes(step: LessonStep) -> Iterator[str]:
    try:
        prepare(step)
    except FifteenError as error:
        yield str(error)
    for words in step.texts:
        for text in words.values():
            try:
                fill(text, step.board, step.goal)
            except FifteenError as error:
                yield str(error)
