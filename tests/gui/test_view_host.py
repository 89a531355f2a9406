"""What the host does for every view, and the one player in each view that has one."""

import subprocess
import sys
import time
from tkinter import ttk

import pytest

from fifteen.app.tabs import TABS
from fifteen.draw.marks import NO_MARKS, Marks
from fifteen.draw.palette import DARK, LIGHT
from fifteen.draw.shapes import Text
from fifteen.gui.jobs import Runner
from fifteen.gui.pages import Page
from fifteen.gui.view import View
from fifteen.gui.widgets import Label
from fifteen.puzzle.history import History
from fifteen.session.workers import Task
from fifteen.solve.solution import Progress

BOARD = "4 1 3/7 2 6/0 5 8"
VIEWS = {name: page for tab in TABS.values() for name, page in tab.pages.items()}


class CornerView(View):
    """A whole view, which leaves all tidying to the host."""

    secret, overlay_is_answer, overlay_is_help = "corner", True, True

    def build(self):
        self.label = Label(self, self.ui)
        self.label.pack()

    def enter(self):
        self.push_overlay(History(self.ui.session.board, self.ui.session.goal), "A copy")
        self.notice.say("Look at the corner.")

    def refresh(self):
        corner = self.ui.session.board.tiles[0]
        self.label.set(f"Top left: {corner}")
        self.mark(Marks(cells=(0,)), answer=Marks(tiles=(corner,)))


@pytest.fixture
def corner(open_window, monkeypatch):
    """A window that shows a view added by one line."""
    monkeypatch.setitem(TABS["parity"].pages, "corner", Page("Corner", f"{__name__}:CornerView"))
    window = open_window(BOARD, tab="cycles")
    window.click("Corner")
    return window


def test_a_new_view_follows_the_board_and_is_tidied_up_after(corner):
    assert corner.notices == ["Look at the corner."]
    corner.press("Down", "Down")
    corner.view.notice.say("Look again.")
    assert corner.shows("Top left: 0") and corner.ui.marks.cells == (0,)
    assert corner.notices == ["Look again."] and corner.session.game.helped
    corner.open_tab("solve")
    assert (corner.board, corner.ui.marks, corner.notices) == (BOARD, NO_MARKS, [])


def test_the_quiz_hides_a_views_answer_and_ends_its_overlay(corner):
    assert corner.ui.marks.tiles == (4,) and corner.session.overlay
    corner.click("Quiz")
    assert corner.ui.marks == Marks(cells=(0,)) and not corner.session.overlay


def test_every_view_comes_back_after_a_change_of_language(open_window):
    window = open_window(BOARD)
    for place, name in enumerate(VIEWS):
        window.ui.show_view(name)
        before = window.view
        window.ui.set(language=["de", "en"][place % 2])
        window.wait_for(lambda before=before: window.view not in (before, None))
        window.settle()
        assert window.view.name == name and window.texts(window.view)


def test_the_solve_tab_is_closed_while_a_lesson_asks(open_window):
    window = open_window(BOARD, tab="learn")
    window.click("Start")
    window.wait_for(lambda: window.session.secret)
    window.open_tab("solve")
    assert window.shows("A lesson is asking") and window.session.overlay.owner == "course"


@pytest.mark.parametrize(
    "name", ["idea", "inversion-test", "three-cycles", "solution", "by-hand", "move-review", "tree"]
)
def test_a_clicker_drives_every_player(open_window, name):
    window = open_window(BOARD, replay_speed=100.0)
    window.session.play("DULR")
    window.ui.show_view(name, start=name in ("solution", "by-hand", "move-review"))
    [player] = window.wait_for(lambda: [w for w in window.visible() if hasattr(w, "playback")])
    window.wait_for(lambda: player.track.active and player.track.length)
    window.click("Jump to the end")
    window.click("Back to the start")
    window.app.board.focus_force()
    for key, position in [("Next", 1), ("Next", 2), ("Prior", 1)]:
        window.press(key)
        window.wait_for(lambda: not player.playback.playing)
        assert player.track.position == position


def test_no_view_loads_a_heavy_library_into_the_window():
    paths = [page.path for page in VIEWS.values()]
    paths += ["fifteen.features.export.gui.dialog", "fifteen.features.worksheets.gui.dialog"]
    script = f"""if True:
        import pkgutil, sys
        for path in {paths}:
            pkgutil.resolve_name(path)
        sys.exit(" ".join({{"networkx", "numba", "numpy", "reportlab"}} & set(sys.modules)) or 0)
    """
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_player_shows_its_place_and_whether_it_is_playing(open_window):
    window = open_window(BOARD, replay_speed=0.5)
    window.show("Cycles", "Sort by swaps")
    [player] = window.wait_for(lambda: [w for w in window.visible() if hasattr(w, "playback")])
    slider, toggle = player.slider, window.find("Play or pause")
    window.settle()
    assert slider.coords()[0] < slider.winfo_width() / 5
    paused = toggle.cget("style")
    window.click(toggle)
    assert toggle.cget("style") != paused  # which holds its icon
    window.click("Jump to the end")
    assert slider.coords()[0] > slider.winfo_width() * 4 / 5 and toggle.cget("style") == paused


def sleep(seconds):
    time.sleep(seconds)


def test_the_progress_bar_shows_how_far_a_job_has_got_and_cancels_it(open_window):
    window = open_window(BOARD)
    runner = Runner(window.root, window.ui)
    runner.start(Task(sleep, 60), lambda _done: None)
    runner.show_progress("Waiting")
    runner.set_progress(Progress("A quarter done", 0.25))
    window.wait_for(lambda: window.shows("A quarter done"))
    [bar] = [widget for widget in window.visible() if isinstance(widget, ttk.Progressbar)]
    assert bar["value"] / bar["maximum"] == 0.25
    for theme, palette in [("dark", DARK), ("light", LIGHT)]:
        window.ui.set(theme=theme)
        window.settle()
        assert ttk.Style(bar).lookup(bar["style"], "background") == palette["accent"]
    window.click("Cancel")
    window.wait_for(lambda: not bar.winfo_viewable())
    assert not runner.busy


def test_each_text_of_a_diagram_stands_where_its_figure_puts_it(open_window):
    window = open_window(BOARD, tab="inversions")
    view, scale = window.view.diagram, window.ui.theme.scale
    texts = [shape for shape in view.figure.shapes if isinstance(shape, Text)]
    items = [item for item in view.find_withtag("figure") if view.type(item) == "text"]
    assert len(texts) > 8
    for text, item in zip(texts, items, strict=True):
        assert view.itemcget(item, "text") == text.text
        assert view.coords(item) == pytest.approx([text.x * scale, text.y * scale], abs=1)


@pytest.mark.parametrize(
    ("name", "cycles"),
    [
        ("inversions", ["1", "cycle", "6 swaps: even", "2 steps of the blank: even"]),
        ("cycles", ["1", "cycle", "6 swaps: even", "2 steps of the blank: even"]),
        ("cycle-test", ["1", "cycle", "once the blank is home", "4 swaps: even"]),
    ],
)
def test_every_view_of_parity_is_headed_by_the_inversions_and_the_cycles(open_window, name, cycles):
    """The cycles are (1 2 5 8 □ 7 4); with the blank slid home, (1 2 5 7 4)."""
    window = open_window(BOARD)
    window.ui.show_view(name)
    window.settle()
    inversions = ["8", "inversions", "odd width: no rows", "= 8: even"]
    assert window.texts(window.view.head) == [*inversions, *cycles, "Solvable"]
