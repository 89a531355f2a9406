"""The Other boards view, through real clicks and keys."""

import pytest

from fifteen.features.other_boards.gallery import GALLERY
from fifteen.features.other_boards.reading import edge_list
from fifteen.i18n import _

GAME = "1 2 3/4 0 6/7 5 8"
LOYD = [*range(14), 15, 14]


@pytest.fixture
def window(open_window):
    return opened(open_window(GAME, tab="parity"))


def opened(window):
    window.show(_("Other boards"))
    return judged(window)


def judged(window):
    view = window.view
    window.wait_for(lambda: view.found and view.found.graph == view.play.now.graph)
    window.settle()
    return window


def pieces(window):
    """The position as the canvas has it, read from where its tiles lie."""
    canvas, found = window.view.board.canvas, []
    for vertex in range(canvas.stage.graph.size):
        x, y = canvas.spot(vertex)
        tags = {tag for item in canvas.find_overlapping(x, y, x, y) for tag in canvas.gettags(item)}
        found.append(next((int(tag[4:]) for tag in tags if tag.startswith("tile")), 0))
    return found


def click(window, *targets):
    canvas = window.view.board.canvas
    for target in targets:
        window.click(canvas, *canvas.spot(target))
        judged(window)


def choose(window, title):
    window.click(_("Gallery"))
    window.wait_for(window.dialog.winfo_viewable)
    window.click(title)
    judged(window)


def test_a_door_makes_loyds_board_solvable_and_it_is_solved_on_the_screen(window):
    assert pieces(window) == LOYD and not window.app.board.winfo_viewable()
    assert window.shows("Unsolvable") and window.shows("Two colours, with the blank at home")
    window.click("Open a diagonal door")
    assert judged(window).shows("Solvable") and window.shows("A ring of odd length: 3 vertices")
    window.ui.set(replay_speed=30.0)
    window.click("Solve", within=window.view)
    window.wait_for(lambda: window.view.play.route and window.view.player.track.at_end)
    window.settle()
    assert window.shows("Shortest solution: 11 moves") and pieces(window) == sorted(LOYD)
    window.show("Inversions")
    assert window.canvas_board() == GAME and window.app.board.winfo_viewable()


def test_tiles_slide_along_edges_only_and_the_keys_leave_the_game_alone(window):
    click(window, 11)
    assert pieces(window) == LOYD
    window.click("Open a diagonal door")
    click(judged(window), 11)
    assert (pieces(window)[0], pieces(window)[11]) == (11, 0) and window.shows("1 move")
    window.press("Down", "h")
    assert pieces(window)[11] == 7
    window.press("Control-z", "Control-z", "Shift-Left", "Shift-Up", "space")
    assert pieces(window)[0] == 11 and window.board == GAME and not window.notices


def test_building_by_clicks_and_by_keys(window):
    window.click("Build")
    click(window, (0, 1))
    assert window.view.found.cut_vertices == {5}
    click(window, (0, 4))
    assert "cut the board in two" in window.notices[-1]
    window.click("Wrap rows")
    assert judged(window).shows("Half of all orders") and not window.notices
    click(window, 5)
    assert len(pieces(window)) == 15
    window.choose(window.view.board.sizes, "3x3")
    judged(window).click("Wrap columns")
    assert judged(window).shows("40,320 of 40,320")
    window.view.board.canvas.focus_force()
    window.press("Right", "space")
    assert window.view.play.now.floor.walls == {(0, 1)}


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_board_of_the_gallery_fits_a_small_window(open_window, language):
    window = open_window(GAME, tab="parity", lang=language)
    window.project("1024x700")
    opened(window).click(_("Build"))
    for title in GALLERY.values():
        choose(window, _(title))
        assert window.clipped() == [] and window.view.diagram.figure.height > 120, title
        assert sorted(pieces(window)) == list(range(window.view.found.graph.size))


def test_swaps_and_the_classes_of_a_small_board(window):
    choose(window, "Two squares")
    assert window.shows("tile 6 is in the wrong block") and window.shows("9 of 720")
    window.click("Classes")
    window.wait_for(lambda: window.shows("12 of the 80 classes, with 63 positions each"))
    window.click("Swap")
    click(window, 5, 6)
    assert window.shows("Solved") and window.shows("Solvable")


def test_the_quiz_hides_the_verdict_and_what_would_tell_it(window):
    window.click("Quiz")
    assert not any(map(window.shows, ["Unsolvable", "classes", "Two colours", "door"]))
    window.press("Next")
    assert window.shows("Unsolvable")
    window.press("Next")
    assert not judged(window).shows("Solvable") and window.view.found.classes == 1


def test_own_graphs_and_their_faults(window, tmp_path):
    (path := tmp_path / "kite.edges").write_text("from to\n0 1\n1 2\n2 0\n2 3\n3 0")
    window.show("Cycles")
    window.app.open_files([path])
    window.wait_for(lambda: window.view.play.now.graph.size == 4)
    assert pieces(judged(window)) == [0, 1, 3, 2] and "from to" in window.notices[-1]
    path.write_text("0 1\n2 3")
    window.app.open_files([path])
    window.wait_for(lambda: window.shows("not connected"))
    assert pieces(window) == [0, 1, 3, 2]


def test_it_outlasts_a_change_of_language_and_makes_way_for_a_new_game(window):
    click(window, 15)
    before = pieces(window)
    window.ui.set(language="de")
    window.wait_for(lambda: window.shows("Galerie"))
    assert pieces(judged(window)) == before
    window.press("Control-n")
    assert pieces(window) != before and window.board == GAME
    window.press("Control-r")
    window.wait_for(lambda: window.app.board.tiles)
    assert window.view.name == "inversions" and window.canvas_board() == GAME


def test_copy_and_export_are_of_the_board_in_view(window, tmp_path, monkeypatch):
    choose(window, "θ₀")
    window.press("Control-c")
    assert (
        edge_list(window.root.clipboard_get().splitlines())[0].edges
        == window.view.found.graph.edges
    )
    monkeypatch.setattr("fifteen.gui.dialogs.ask_save", lambda *_given: tmp_path / "b.svg")
    assert "Saved" in window.export("This board", "SVG")
    assert ">6</text>" in (tmp_path / "b.svg").read_text(encoding="utf-8")
    window.menu("File", "Export…")
    assert [each.title for each in window.dialog.subjects] == ["This board", "The reason"]


def test_a_lesson_leads_here_and_keeps_its_answer(open_window):
    from tests.student import Student

    window = open_window(GAME, tab="learn")
    Student(window).open_step(14, "a-ring")
    window.click("Play on this board")
    assert pieces(judged(window)) == [0, 1, 2, 3, 4] and not window.shows("classes")
    window.open_tab("learn")
    assert window.shows("Nothing but a ring") and Student(window).attempt.open
