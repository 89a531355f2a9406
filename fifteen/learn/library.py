"""Where lessons are: the course that comes with Fifteen, and any file or folder."""

import os
from dataclasses import replace
from pathlib import Path

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.learn.lesson import Lesson
from fifteen.learn.loader import load_lesson

MAX_FILES = 200


def course_folder() -> Path:
    """Inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    installed = package / "lessons"
    return installed if installed.is_dir() else package.parent / "lessons"


def course() -> list[Lesson]:
    return [replace(load_lesson(path), built_in=True) for path in lesson_files(course_folder())]


def lesson_files(path: Path) -> list[Path]:
    """The file itself, or the lesson files of a folder in the order of their names."""
    try:
        if not path.is_dir():
            path.stat()
            return [path]
        inside = (each for each in path.iterdir() if not each.name.startswith("."))
        files = sorted(each for each in inside if each.suffix.lower() == ".toml")
    except OSError as error:
        message = _("It cannot be read ({reason}). Check the name and the folder.")
        raise InputError(f"{path}: {message.format(reason=error.strerror)}") from None
    if not 1 <= len(files) <= MAX_FILES:
        message = _("{folder} has {count} files ending in .toml. Choose a folder with 1 to {most}.")
        raise InputError(message.format(folder=path, count=len(files), most=MAX_FILES))
    return files


def open_lessons(paths: list[Path], skip_absent: bool = False) -> tuple[list[Lesson], list[str]]:
    """The lessons in these files and folders, and a message for each that cannot be used."""
    lessons: dict[Path, Lesson] = {}
    problems = []
    for path in paths:
        if skip_absent and not os.access(path, os.F_OK):
            continue
        try:
            files = lesson_files(path)
        except InputError as error:
            files = []
            problems.append(str(error))
        for file in files:
            try:
                lessons[file] = load_lesson(file)
            except InputError as error:
                problems.append(str(error))
    return list(lessons.values()), problems
