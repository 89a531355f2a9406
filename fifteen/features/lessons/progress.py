"""How far the student has got. Steps are known by their ids, so lessons can be edited freely."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from fifteen.features.lessons.lesson import Lesson
from fifteen.session.documents import Format, Json, Store

MAX_OPENED = 20


@dataclass
class Progress:
    done: dict[str, list[str]] = field(default_factory=dict)  # lesson: its finished steps
    places: dict[str, str] = field(default_factory=dict)  # lesson: the step last seen; latest last
    practice: dict[str, tuple[int, int]] = field(default_factory=dict)  # kind: unaided, finished
    opened: list[str] = field(default_factory=list)  # files and folders of the user's own lessons


def load_progress(store: Store) -> Progress:
    return store.load(PROGRESS) or Progress()


def steps_done(progress: Progress, lesson: Lesson) -> set[int]:
    """The places of the finished steps that the lesson still has."""
    done = progress.done.get(lesson.key, [])
    return {place for place, step in enumerate(lesson.steps) if step.id in done}


def resume_at(progress: Progress, lesson: Lesson) -> int:
    """The first unfinished step from where the student was; the start, if all are finished."""
    ids = [step.id for step in lesson.steps]
    last = progress.places.get(lesson.key)
    start, done = ids.index(last) if last in ids else 0, steps_done(progress, lesson)
    return next(
        (place for place in [*range(start, len(ids)), *range(start)] if place not in done), 0
    )


def visit_step(store: Store, lesson: str, step: str, done: bool = False) -> Progress:
    def change(progress: Progress) -> None:
        progress.places.pop(lesson, None)
        progress.places[lesson] = step
        if done and step not in progress.done.setdefault(lesson, []):
            progress.done[lesson].append(step)

    return _update(store, change)


def count_practice(store: Store, kind: str, unaided: bool) -> Progress:
    def change(progress: Progress) -> None:
        right, finished = progress.practice.get(kind, (0, 0))
        progress.practice[kind] = right + unaided, finished + 1

    return _update(store, change)


def remember_path(store: Store, path: str) -> Progress:
    """Put a file or folder on the list of those opened."""

    def change(progress: Progress) -> None:
        others = [each for each in progress.opened if each != path]
        progress.opened = [*others, path][-MAX_OPENED:]

    return _update(store, change)


def _update(store: Store, change: Callable[[Progress], None]) -> Progress:
    """Change what is stored now, which another window may have added to."""

    def changed(stored: Progress | None) -> Progress:
        progress = stored or Progress()
        change(progress)
        return progress

    return store.update(PROGRESS, changed)


def _decode(data: Json) -> Progress:
    return Progress(
        {lesson: _all(steps, str) for lesson, steps in data["done"].items()},
        dict(zip(data["places"], _all(list(data["places"].values()), str), strict=True)),
        {kind: (_all(pair, int)[0], pair[1]) for kind, pair in data["practice"].items()},
        _all(data["opened"], str),
    )


def _all(values: Any, kind: type) -> list[Any]:
    if not isinstance(values, list) or not all(isinstance(value, kind) for value in values):
        raise TypeError(kind)
    return values


PROGRESS = Format[Progress]("progress", 1, vars, _decode)
