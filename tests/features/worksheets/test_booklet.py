import os
import subprocess
import sys
from functools import cache
from itertools import combinations

import pytest

from fifteen import i18n
from fifteen.draw.document import PAPERS
from fifteen.draw.font import check_printable, printed_width
from fifteen.draw.palette import resolve
from fifteen.draw.paper import MARGIN, PRINT
from fifteen.draw.shapes import Text
from fifteen.errors import CancelledError, InputError
from fifteen.features.export.board_picture import MAX_TITLE
from fifteen.features.parity.worked_tests import working
from fifteen.features.search_lab.heuristic_working import explain_estimate
from fifteen.features.search_lab.narration import result, why
from fifteen.features.worksheets import booklet
from fifteen.features.worksheets.booklet import Files, save_worksheets
from fifteen.features.worksheets.order import MAX_STUDENTS, Order, deal, sheets_of
from fifteen.features.worksheets.topic import Setting
from fifteen.features.worksheets.topics import TOPICS
from fifteen.puzzle.conventions import Conventions
from fifteen.puzzle.permutation import solvable
from fifteen.solve.rules import PRESETS, Rules
from fifteen.solve.trace import record


def order_of(topic, *more, **named):
    return Order((topic,), *more, **named)


def pages(order):
    sheets, numbers = sheets_of(order), range(1, order.students + 1)
    return [
        *(page for n in numbers for page in booklet.student_pages(order, sheets, n)),
        *booklet.overview_pages(order, sheets),
        *(page for n in numbers for page in booklet.key_pages(order, sheets, n)),
    ]


def texts(figure):
    return [shape for shape in figure.shapes if isinstance(shape, Text)]


@cache
def english_pages(order):
    return list(pages(order))


def words(order, tag):
    found = (text for page in english_pages(order) if page.tag == tag for text in texts(page.body))
    return " ".join(text.text for text in found)


def extent(text):
    width = printed_width(text.text, text.size, text.bold)
    left = text.x - width * {"w": 0, "center": 0.5, "e": 1}[text.anchor]
    return left, text.y - text.size / 2, left + width, text.y + text.size / 2


@pytest.mark.parametrize(
    ("language", "paper", "setting"),
    [
        *((language, paper, Setting()) for language in ("en", "de") for paper in PAPERS),
        (
            "de",
            "letter",
            Setting(Rules(goal="spiral", duplicates="path", depth_limit=6), size=(5, 5)),
        ),
        ("en", "a4", Setting(PRESETS["berkeley"], "misplaced", (2, 3))),
    ],
)
@pytest.mark.parametrize("topic", TOPICS)
def test_text_keeps_to_the_margins_and_clear_of_other_text(topic, paper, language, setting):
    i18n.set_language(language)
    order = order_of(topic, 1, 3, paper, "W" * MAX_TITLE, setting)
    for page in booklet.framed(pages(order), order):
        assert (page.width, page.height) == PAPERS[paper]
        check_printable("".join(text.text for text in texts(page)))
        boxes = [(*extent(text), text.text) for text in texts(page)]
        for left, top, right, bottom, text in boxes:
            assert MARGIN - 1 < left < right < page.width - MARGIN + 1, text
            assert MARGIN - 5 < top < bottom < page.height - MARGIN + 5, text
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a, b)


def test_the_palette_is_grey():
    assert all(len(set(bytes.fromhex(resolve(role, PRINT)[1:]))) == 1 for role in PRINT)


@pytest.mark.parametrize("topic", TOPICS)
def test_each_student_has_one_page_that_shows_the_boards_of_the_key(topic):
    found = english_pages(order_of(topic, 2, 1))
    assert [page.tag for page in found[:3]] == ["Sheet 1", "Sheet 2", "Key: all answers"]
    assert [page.key for page in found] == [False, False] + [True] * (len(found) - 2)
    for number, sheet in zip((1, 2), deal(topic, 1), strict=False):
        for board, _goal in sheet:
            tiles = " ".join(str(tile) for tile in board.tiles if tile)
            assert tiles in words(order_of(topic, 2, 1), f"Sheet {number}")
            assert tiles in words(order_of(topic, 2, 1), f"Key to sheet {number}")


@pytest.mark.parametrize(
    ("topic", "method"),
    [("inversions", "inversions"), ("cycles", "cycles"), ("solvability", "inversions")],
)
def test_the_key_has_the_answer_of_every_step_up_to_the_verdict(topic, method):
    order, sheet = order_of(topic, 1, 2), next(deal(topic, 2))
    key, overview = words(order, "Key to sheet 1"), words(order, "Key: all answers")
    for board, goal in sheet:
        steps = working(board, goal, method)
        verdict = next(place for place, step in enumerate(steps) if "solvable" in step.answer)
        assert [step.answer for step in steps[: verdict + 1] if step.answer not in key] == []
    verdicts = [word for word in overview.replace(";", "").split() if word.endswith("solvable")]
    assert verdicts == ["solvable" if solvable(*task) else "unsolvable" for task in sheet]


def test_the_key_has_the_working_of_each_heuristic():
    key = words(order_of("heuristics", 1, 2), "Key to sheet 1")
    for board, goal in next(deal("heuristics", 2)):
        for name in ("misplaced", "manhattan", "linear-conflict"):
            assert explain_estimate(name, board, goal).answer in key


def test_the_key_has_each_node_and_each_step_of_the_search_tab():
    ((board, goal),) = next(deal("astar", 2))
    trace, key = (
        record(board, goal, "astar", "manhattan"),
        words(order_of("astar", 1, 2), "Key to sheet 1"),
    )
    assert all(f"{why(trace, time)} {result(trace, time)}" in key for time in trace.steps[1:])
    for node in map(trace.node, range(trace.outcome.generated)):
        tiles = " ".join(str(tile) for tile in node.board.tiles if tile)
        assert f"{tiles} g = {node.g} h = {node.h} f = {node.f}" in key
    assert trace.outcome.moves in words(order_of("astar", 1, 2), "Key: all answers")


def test_sheet_and_key_follow_the_settings():
    for topic, change in [
        ("cycles", {"rules": Rules(conventions=Conventions(backwards=True))}),
        ("astar", {"rules": Rules(moves="blank")}),
    ]:
        for tag in ("Sheet 1", "Key: all answers", "Key to sheet 1"):
            assert words(order_of(topic, 1, 2), tag) != words(
                order_of(topic, 1, 2, setting=Setting(**change)), tag
            )


@pytest.mark.parametrize("topic", TOPICS)
def test_the_same_seed_gives_the_same_bytes_in_another_process(tmp_path, topic):
    here, there = tmp_path / "here.pdf", tmp_path / "there.pdf"
    save_worksheets(order_of(topic, 2, 8, title="Ж"), Files(here))
    other = here.read_bytes()
    save_worksheets(order_of(topic, 2, 7), Files(here))
    options = ["--topic", topic, "--students", "2", "--seed", "7", "--out", there]
    environment = os.environ | {"PYTHONHASHSEED": "12", "TZ": "Asia/Tokyo"}
    subprocess.run(
        [sys.executable, "-m", "fifteen", "worksheet", *options], check=True, env=environment
    )
    assert here.read_bytes() == there.read_bytes() != other
    assert here.read_bytes().count(b"/Type /Page\n") == len(pages(order_of(topic, 2, 7)))


def test_progress_rises_and_a_stop_leaves_no_file(tmp_path):
    reports = []
    with pytest.raises(CancelledError):
        save_worksheets(
            order_of("cycles", 3, 1),
            Files(tmp_path / "w.pdf", each=True),
            reports.append,
            lambda: len(reports) == 6,
        )
    fractions = [report.fraction for report in reports]
    assert fractions == sorted(fractions) and 0.5 < fractions[-1] < 1
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"students": 0}, "1 to 200"),
        ({"students": MAX_STUDENTS + 1}, "1 to 200"),
        ({"topic": "graphs"}, "inversions, cycles"),
        ({"paper": "a3"}, "a4, letter"),
        ({"seed": -1}, "seed"),
        ({"title": "x" * (MAX_TITLE + 1)}, "Shorten it to 80"),
    ],
)
def test_a_bad_order_is_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        order_of(**{"topic": "cycles", "students": 1, "seed": 1} | change)
