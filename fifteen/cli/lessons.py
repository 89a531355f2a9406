"""``fifteen lessons``: list them, check them, set them as homework, and mark it."""

from dataclasses import replace
from pathlib import Path

from fifteen.cli import status
from fifteen.cli.boards import check_output, check_table
from fifteen.cli.options import (
    CYCLE_OPTIONS,
    JSON,
    SEED,
    SIZE,
    TABLE,
    TITLE,
    Option,
    command,
    names_in,
)
from fifteen.cli.output import note, print_json, print_table, progress
from fifteen.cli.rules import RULES, Given, rules_from
from fifteen.i18n import N_, _, ngettext
from fifteen.puzzle.notation import parse_size
from fifteen.storage import expand_home


@command(JSON, examples=["fifteen lessons list"])
def list_(as_json: bool) -> None:
    from fifteen.features.lessons.lesson import say
    from fifteen.features.lessons.loader import course, open_lessons
    from fifteen.features.lessons.progress import load_progress, standings, steps_done
    from fifteen.session.documents import Store

    store = Store()
    saved = load_progress(store)
    own, problems = open_lessons([Path(name) for name in saved.opened], skip_absent=True)
    rows = []
    for place, lesson in enumerate(course() + own, 1):
        done, counts = len(steps_done(saved, lesson)), standings(saved, lesson)
        marks = {name: counts[name] for name in ("unaided", "helped", "shown")}
        if as_json:
            about = {
                "id": lesson.id,
                "title": say(lesson.title),
                "chapter": say(lesson.chapter) or None,
            }
            file = None if lesson.built_in else str(lesson.path)
            sizes = {"minutes": lesson.minutes or None, "steps": len(lesson.steps), "done": done}
            print_json({**about, "file": file, **sizes, **marks, "unrecorded": counts[""]})
        number = str(place) if lesson.built_in else ""
        cells = [
            str(lesson.minutes or ""),
            f"{done}/{len(lesson.steps)}",
            *map(str, marks.values()),
        ]
        rows.append([number, lesson.id, say(lesson.title), *cells])
    if not as_json:
        header = [_("Lesson"), _("Minutes"), _("Steps done"), _("Unaided"), _("Helped"), _("Shown")]
        print_table(["#", "id", *header], rows, left=3)
    for warning in [*problems, *store.warnings]:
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


_TOPIC = N_(
    "Exercises on one or more of solving, inversions, moves, cycles, products, verdicts, "
    "heuristics and search, with commas between."
)


@command(
    Option("LESSON", N_("A lesson file, or the id or number of a built-in lesson.")),
    Option("--out", N_("The file to hand out."), "FILE.homework", Path, required=True),
    Option("--topic", _TOPIC, "NAMES", list),
    Option("--count", N_("How many exercises of each topic."), "N", int, 3),
    replace(SIZE, help=N_("The size of the exercises: 2x3, 3x3 (the default), 3x4 or 4x4.")),
    TITLE,
    SEED,
    *RULES,
    *CYCLE_OPTIONS,
    examples=[
        "fifteen lessons homework 4 --out inversions.homework",
        "fifteen lessons homework --topic heuristics,search --rules aima --out week3.homework",
    ],
)
def homework(
    lesson: str | None,
    out: Path,
    topic: list[str] | None,
    count: int,
    size: str | None,
    title: str | None,
    seed: int | None,
    course: Given,
) -> None:
    from fifteen.features.lessons.homework import lesson_named, new_homework, save_homework

    topics, path = (
        tuple(dict.fromkeys(names_in(topic or []))),
        lesson_named(lesson) if lesson else None,
    )
    out, rules = check_output(out, path), rules_from(course)
    made = new_homework(path, topics, count, parse_size(size or "3"), rules, title or "", seed)
    save_homework(made, out)
    print(_("Saved {path}. Hand it out, and keep it for marking.").format(path=out))


@command(
    Option("LESSON", N_("The homework file that was handed out."), required=True),
    Option(
        "FILES...",
        N_("The files that were handed in, or folders of them."),
        kind=list,
        required=True,
    ),
    TABLE,
    JSON,
    examples=["fifteen lessons mark week3.homework handed-in/ --out marks.csv"],
)
def mark(lesson: str, files: list[str], out: Path | None, as_json: bool) -> int:
    from fifteen.draw.csv import save_records
    from fifteen.features.lessons import hand_in
    from fifteen.features.lessons.homework import lesson_named, new_homework, read_homework
    from fifteen.solve.rules import DEFAULT_RULES

    path, paths = expand_home(lesson_named(lesson)), [expand_home(Path(name)) for name in files]
    out = out and check_table(out, path, *paths)
    if path.suffix.lower() == ".toml":  # Homework that is a lesson alone can be made anew.
        given = new_homework(path, (), 1, (3, 3), DEFAULT_RULES, "")
    else:
        given = read_homework(path)
    with progress() as report:
        marks = hand_in.mark_class(given, paths, report)
    if as_json:
        for each in marks.students:
            more = {
                "marks": {str(n + 1): mark for n, mark in each.marks.items()},
                "mistakes": {str(n + 1): faults for n, faults in each.faults.items()},
            }
            print_json(hand_in.record(each) | more)
    elif marks.students:
        print(marks.title + "\n")
        print_table(*hand_in.table(marks))
        print("\n" + hand_in.legend())
        if lines := hand_in.misconception_lines(marks):
            print("", *lines, sep="\n")
    for text in (*marks.notes, *marks.problems):
        note(text)
    if out and marks.students:
        save_records(out, hand_in.records(marks))
    return status.BAD_INPUT if marks.problems else status.DONE
