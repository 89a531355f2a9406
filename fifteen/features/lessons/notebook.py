"""The Notebook: the definitions and statements that a student has earned, and their PDF."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from fifteen.draw.board import board_figure
from fifteen.draw.document import PAPERS
from fifteen.draw.marks import NO_MARKS
from fifteen.draw.palette import LIGHT
from fifteen.draw.paper import paged
from fifteen.draw.prose import Paragraph, Run, gap_before, read_prose, set_paragraph
from fifteen.draw.shapes import Figure, Line, Shape, Text, enlarged, moved, stack
from fifteen.errors import FifteenError, InputError
from fifteen.features.lessons.course_rules import following
from fifteen.features.lessons.exercises.proof import Proof
from fifteen.features.lessons.expressions import filled
from fifteen.features.lessons.figures import STILL_FIGURES, VIEWS
from fifteen.features.lessons.lesson import NOTE_KINDS, Lesson, LessonStep, say
from fifteen.features.lessons.progress import Progress, Standing
from fifteen.i18n import _
from fifteen.puzzle.conventions import USUAL, Conventions
from fifteen.puzzle.history import Entry as Position
from fifteen.solve.rules import Rules

FIGURE_WIDTH = 520
BOARD_SIDE = 124  # the longer side of an entry's board

_MARGIN, _BODY, _ON_PAPER = 48, 10, 0.68  # Pictures are printed at this share of their size.


@dataclass(frozen=True)
class Entry:
    """One note, worked out in the language in use. Its text is Markdown."""

    label: str  # its kind, and how it was earned
    title: str
    text: str
    board: Figure | None = None
    figure: Figure | None = None
    chapter: str = ""
    proof: bool = False


def earned(progress: Progress, lessons: Sequence[Lesson]) -> list[tuple[Lesson, LessonStep]]:
    """The finished steps that have a note, in the order of the course."""
    return [
        (lesson, step)
        for lesson in lessons
        for step in lesson.steps
        if step.note and progress.is_done(lesson, step)
    ]


def is_proof(step: LessonStep) -> bool:
    return isinstance(step.ask, Proof)


def proof_state(standing: Standing) -> str:
    """Only a proof that was built with no help at all is the student's own."""
    return {
        "unaided": "✓ " + _("proved by you"),
        "helped": _("proof built with help"),
        "shown": _("proof shown to you"),
    }.get(standing, _("proof not built yet"))


def chapter_of(lesson: Lesson) -> str:
    return say(lesson.chapter) if lesson.built_in else _("Opened from files")


def entries(
    progress: Progress, lessons: Sequence[Lesson], conventions: Conventions = USUAL
) -> list[Entry]:
    """An entry for each note that has been earned. One that has a fault tells of it."""
    found = []
    for lesson, step in earned(progress, lessons):
        try:
            with following(step.rules, Rules(conventions=conventions)):
                entry = note_entry(step, progress.standing(lesson, step))
        except FifteenError as error:
            entry = Entry(_("This note cannot be shown"), step.id, str(error))
        label = f"{entry.label} · {say(lesson.title)}"
        found.append(replace(entry, label=label, chapter=chapter_of(lesson), proof=is_proof(step)))
    return found


def note_entry(step: LessonStep, standing: Standing = "") -> Entry:
    """The step's note beside its board. That of a proof has the proof's lines too."""
    note = step.note
    assert note
    label, text = _(NOTE_KINDS[note.kind]), filled(note.text, step)
    if isinstance(step.ask, Proof):
        label = f"{label}, {proof_state(standing)}"
        lines = (" ".join(line.split()) for line in step.ask.written(step))
        text += "\n\n" + "\n".join(f"{place}. {line}" for place, line in enumerate(lines, 1))
    if step.boardless:
        graph = STILL_FIGURES[note.view](step, FIGURE_WIDTH) if note.view else None
        return Entry(label, filled(note.title, step), text, figure=graph)
    view, figure = VIEWS.get(note.view), None
    marks = step.marks | (view.marks(step.board, step.goal) if view else NO_MARKS)
    if view and view.draw:
        figure = view.draw([Position(step.board, step.goal)], marks, FIGURE_WIDTH)
    elif note.view in STILL_FIGURES:
        figure = STILL_FIGURES[note.view](step, FIGURE_WIDTH)
    side = min(44, BOARD_SIDE / (max(step.board.size) + 0.16))
    board = board_figure(step.board, side, marks=marks)
    return Entry(label, filled(note.title, step), text, board, figure)


def save_notebook(found: Sequence[Entry], paper: str, path: Path) -> None:
    """Write the entries as one PDF."""
    from fifteen.draw.files import extension, save
    from fifteen.draw.font import unprintable
    from fifteen.draw.pdf import figures_pdf

    extension(path, [".pdf"])
    for entry in found:
        if absent := unprintable(entry.label + entry.title + entry.text):
            message = _(
                "The typeface has no “{characters}”, which the note “{title}” uses. "
                "Change it in the lesson file."
            )
            raise InputError(message.format(characters=absent, title=entry.title))
    save(path, figures_pdf(pages(found, paper), LIGHT | {"paper": "#ffffff"}, _("Notebook")))


def pages(found: Sequence[Entry], paper: str) -> list[Figure]:
    """An entry stays on one page, unless it is longer than a page."""
    width, height = PAPERS[paper]
    inner, room = width - 2 * _MARGIN, height - 2 * _MARGIN - 10
    pieces = [_line("Fifteen · " + _("Notebook"), 20, inner, bold=True)]
    for chapter, group in groupby(found, lambda entry: entry.chapter):
        heading = [_line(chapter, 15, inner, "accent", bold=True, gap=12)]
        for entry in group:
            parts, heading = [*heading, *_parts(entry, inner)], []
            whole = stack(parts)
            pieces += [whole] if whole.height <= room else parts
    sheets = list(paged((enlarged(each, min(1, room / each.height)) for each in pieces), room))
    return [
        Figure(
            width,
            height,
            [
                *moved(sheet.shapes, _MARGIN, _MARGIN),
                Text(width / 2, height - _MARGIN + 12, f"{place} / {len(sheets)}", 8, "muted"),
            ],
        )
        for place, sheet in enumerate(sheets, 1)
    ]


def _parts(entry: Entry, width: float) -> Iterator[Figure]:
    """The pieces between which a page may end."""
    board = enlarged(entry.board, _ON_PAPER) if entry.board else Figure(0, 0)
    left = BOARD_SIDE * _ON_PAPER + 14 if entry.board else 0
    top: list[Shape] = [Line(((0, 8), (width, 8)), "rule", 0.6), *moved(board.shapes, 0, 18)]
    pieces = [
        _line(entry.label, 8, width - left, "muted", gap=15),
        _line(entry.title, 12, width - left, bold=True),
    ]
    for paragraph in read_prose(entry.text):
        pieces += [
            Figure(0, gap_before(paragraph, _BODY)),
            set_paragraph(paragraph, width - left, _BODY, _measure),
        ]
    if entry.figure:
        pieces += [
            Figure(0, 6),
            enlarged(entry.figure, min(_ON_PAPER, (width - left) / entry.figure.width)),
        ]
    pieces.append(Figure(0, max(1, board.height + 20 - sum(each.height for each in pieces))))
    for place, piece in enumerate(pieces):
        yield Figure(
            width, piece.height, [*(top if place == 0 else []), *moved(piece.shapes, left, 0)]
        )


def _line(
    text: str, size: float, width: float, colour: str = "ink", bold: bool = False, gap: float = 0
) -> Figure:
    paragraph = Paragraph((Run(text, bold),))
    return stack([Figure(0, gap), set_paragraph(paragraph, width, size, _measure, colour)])


def _measure(text: str, size: float, bold: bool, _italic: bool) -> float:
    from fifteen.draw.font import printed_width

    return printed_width(text, size, bold)
