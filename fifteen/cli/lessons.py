"""``fifteen lessons list`` and ``fifteen lessons check``."""

from pathlib import Path

from fifteen.cli import status
from fifteen.cli.options import Option, command
from fifteen.cli.output import note, print_table
from fifteen.i18n import N_, _, ngettext


@command(examples=["fifteen lessons list"])
def list_() -> None:
    from fifteen.features.lessons.lesson import say
    from fifteen.features.lessons.loader import course
    from fifteen.features.lessons.progress import load_progress, steps_done
    from fifteen.session.documents import Store

    store = Store()
    progress = load_progress(store)
    rows = [
        [
            str(place),
            lesson.id,
            say(lesson.title),
            str(lesson.minutes),
            f"{len(steps_done(progress, lesson))}/{len(lesson.steps)}",
        ]
        for place, lesson in enumerate(course(), 1)
    ]
    print_table(["#", "id", _("Lesson"), _("Minutes"), _("Steps done")], rows, left=3)
    for warning in store.warnings:
        note(warning)


@command(
    Option("PATH", N_("A lesson file or a folder. Without it, the built-in course."), kind=Path),
    examples=["fifteen lessons check my-lesson.toml"],
)
def check(path: Path | None) -> int:
    from fifteen.features.lessons.loader import check_lesson, course_folder, lesson_files

    result = status.DONE
    owners: dict[str, Path] = {}
    for file in lesson_files(path or course_folder()):
        lesson, faults = check_lesson(file)
        if lesson and owners.setdefault(lesson.id, file) != file:
            text = _("{file}: Its id is that of {other}, so they would share progress. Change it.")
            print(text.format(file=file, other=owners[lesson.id].name))
            result = status.FAULT
        elif lesson and not faults:
            text = ngettext(
                "{file}: no faults in {count} step; every task can be done.",
                "{file}: no faults in {count} steps; every task can be done.",
                len(lesson.steps),
            )
            print(text.format(file=file, count=len(lesson.steps)))
        for fault in faults:
            print(fault)
            result = status.FAULT
    return result
