import io
import json
import re
from html.parser import HTMLParser
from random import Random

import pytest
from PIL import Image, ImageChops, ImageSequence

from fifteen import i18n
from fifteen.draw.pictures.gallery import draw_picture
from fifteen.draw.tiles import Face
from fifteen.errors import CancelledError, InputError
from fifteen.features.export import gif, webpage
from fifteen.features.export.board_picture import Style
from fifteen.features.export.replay import Replay, replay_of
from fifteen.features.export.save import save_replay
from fifteen.puzzle.board import Board, undoing
from fifteen.puzzle.goal import named_goal
from fifteen.puzzle.history import History
from fifteen.puzzle.scramble import random_walk

GOAL = named_goal("standard", 3, 3)
REPLAY = Replay(Board.parse("1 2 3/4 0 6/7 5 8"), GOAL, "UL", shortest=True)


def walked(goal, steps):
    away = random_walk(goal, steps, Random(1))
    return Replay(goal.after(away), goal, undoing(away))


def frames(replay, style=None):
    with Image.open(io.BytesIO(gif.gif_bytes(replay, style or Style()))) as image:
        assert image.info["loop"] == 0
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(image)]


def above_caption(frame):
    return frame.crop((0, 0, frame.width, frame.height - 44))


@pytest.mark.parametrize("goal", [GOAL, named_goal("snake", 2, 4), named_goal("spiral", 4, 2)])
def test_after_each_move_the_gif_equals_a_still_of_that_board(goal):
    replay = walked(goal, 5)
    resting = frames(replay)[:: gif.pace(5)[0] + 1]
    for frame, board in zip(resting, replay.board.path(replay.moves), strict=True):
        (still,) = frames(Replay(board, goal, ""))
        assert above_caption(frame).tobytes() == above_caption(still).tobytes()


def test_a_tile_slides_through_places_between_two_cells():
    first, *sliding = map(above_caption, frames(REPLAY)[: gif.pace(2)[0] + 1])
    tops = [ImageChops.difference(first, frame).getbbox()[1] for frame in sliding]
    assert tops == sorted(set(tops), reverse=True) and len(tops) >= 5


def test_a_picture_is_shown_whole_at_the_end():
    picture = draw_picture("koi", 399, 399)
    last = frames(REPLAY, Style(Face(picture=picture)))[-1].crop((16, 16, 415, 415))
    gap = ImageChops.difference(last.reduce(21), picture.reduce(21))
    assert max(high for _low, high in gap.getextrema()) < 24


def test_a_long_solution_on_the_largest_board_makes_a_small_gif_and_reports():
    reports = []
    data = gif.gif_bytes(walked(named_goal("standard", 12, 12), 700), Style(), reports.append)
    assert len(data) < 3_000_000
    assert reports[0].fraction < 0.1 and reports[-1].fraction > 0.9


def test_a_cancelled_gif_leaves_no_file(tmp_path):
    with pytest.raises(CancelledError):
        save_replay(REPLAY, tmp_path / "r.gif", Style(), stop=lambda: True)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "most"), [("r.gif", gif.MAX_MOVES), ("r.html", webpage.MAX_MOVES)]
)
def test_too_many_moves_are_refused_with_the_limit(tmp_path, name, most):
    with pytest.raises(InputError, match=f"{most:,}"):
        save_replay(Replay(GOAL, GOAL, "RL" * most), tmp_path / name, Style())


class Page(HTMLParser):
    def __init__(self, replay, style):
        super().__init__()
        self.tags, self.texts = [], []
        self.source = webpage.replay_html(replay, style)
        self.feed(self.source)
        self.data = json.loads(next(text for text in self.texts if text.startswith("{")))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, text):
        self.texts.append(text)


def test_the_page_holds_slides_that_reach_the_goal():
    replay = walked(named_goal("snake", 3, 4), 40)
    data, board = Page(replay, Style()).data, replay.board
    assert tuple(data["tiles"]) == board.tiles
    for tile, letter in zip(data["slides"], data["letters"], strict=True):
        assert board.moves()[letter] == tile
        board = board.move(letter)
    assert board.tiles == tuple(data["goal"]) == replay.goal.tiles


def test_the_page_follows_the_notation_the_face_and_the_language():
    i18n.set_language("de")
    page = Page(REPLAY, Style(Face(letters=True), convention="blank"))
    assert (page.data["letters"], page.data["names"][5]) == ("DR", "E")
    assert '<html lang="de">' in page.source and "Eine kürzeste Lösung: 2 Züge" in page.texts


def test_the_page_refers_to_nothing_outside_itself():
    source = Page(REPLAY, Style(Face(picture=Image.new("RGB", (9, 9))))).source
    addresses = re.findall(r"""(?:src=|href=|url\(|@import)["' ]*(.{5})""", source)
    assert addresses == ["data:", "data:"]


def test_a_typed_title_stays_text_in_the_page():
    title = '</title></h1><script>alert("$data")</script><!-- &lt;'
    page = Page(REPLAY, Style(title=title))
    assert page.tags == Page(REPLAY, Style()).tags and page.texts.count(title) == 2


def test_only_a_proved_solution_is_called_shortest():
    assert REPLAY.summary() == "A shortest solution: 2 moves"
    assert Replay(REPLAY.board, GOAL, "UL").summary() == "A solution in 2 moves"


def test_a_history_gives_the_slides_that_end_at_the_goal():
    history = History(REPLAY.board.swap(1, 2), GOAL)
    history.swap(1, 2)
    history.slide("U")
    assert replay_of(history) is None
    history.slide("L")
    assert replay_of(history) == Replay(REPLAY.board, GOAL, "UL")
    history.seek(0)
    assert replay_of(history) is None


def test_the_page_hides_no_number_on_the_board_and_defines_every_colour_that_it_uses():
    page = webpage.replay_html(REPLAY, Style())
    [hidden] = re.findall(r"\n(.*span.*) \{ display: none; \}", page)
    assert hidden == ".picture span:empty, #goal.picture span"
    used = set(re.findall(r"var\(--([a-z_]+)\)", page)) - {"side", "row", "column"}
    assert [name for name in used if f"--{name}" not in re.sub(r"var\(--[\w-]+", "", page)] == []
