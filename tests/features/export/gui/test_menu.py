import json
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from fifteen.draw.shapes import Text


def export(window, label):
    """Choose the entry, and return the notice that it ends with."""
    window.app.notices.clear()
    window.menu("File", "Export", label)
    return window.wait_for(lambda: window.notices)[-1]


def svg_texts(path):
    return [text.text or "" for text in ElementTree.parse(path).findall("{*}text")]


def replayed(path):
    return json.loads(re.search(r'json">(.*?)<', path.read_text("utf-8"))[1])["letters"]


def test_the_board_is_saved_with_the_face_that_it_shows(open_window, folder):
    window = open_window("1 2 3/4 0 6/7 5 8", tab="solve", face="letters")
    assert "board.svg" in export(window, "Board as SVG…")
    assert "".join(svg_texts(folder / "board.svg")) == "ABCDFGEH"
    window.ui.set(face="picture")
    window.wait_for(lambda: window.ui.face.picture)
    export(window, "Board as PNG…")
    with Image.open(folder / "board.png") as image:
        assert image.getcolors(2000) is None


@pytest.mark.parametrize("tab", ["inversions", "cycles", "graph"])
def test_a_diagram_is_saved_as_it_is_shown(open_window, folder, tab):
    window = open_window("8 6 7/2 5 4/3 0 1", tab=tab)
    view = window.wait_for(window.app.host.figure_views)[-1]
    window.settle()
    shown = {shape.text for shape in view.figure.shapes if isinstance(shape, Text)}
    export(window, f"“{view.title}” as SVG…")
    (path,) = folder.iterdir()
    assert shown and set(svg_texts(path)) == shown


def test_a_diagram_that_the_quiz_covers_is_not_saved(open_window, folder):
    window = open_window("8 6 7/2 5 4/3 0 1", tab="cycles", quiz=True)
    view = next(view for view in window.app.host.figure_views() if view.secret is not None)
    assert "quiz" in export(window, f"“{view.title}” as PNG…")
    assert not list(folder.iterdir())


def test_a_solution_is_found_for_the_export_and_counts_as_help(window, folder):
    export(window, "Solution as an animated GIF…")
    with Image.open(folder / "solution.gif") as image:
        assert image.n_frames == 15
    assert window.session.game.helped


def test_a_finished_game_is_exported_as_it_was_played(window, folder):
    window.session.play("LRUL")
    window.wait_for(lambda: window.dialog).destroy()
    export(window, "Solution as a web page…")
    assert replayed(folder / "solution.html") == "LRUL"


@pytest.mark.parametrize(("board", "cause"), [("2 1/3 0", "no solution"), ("1 2/3 0", "is solved")])
def test_a_board_with_nothing_to_replay_says_why(open_window, folder, board, cause):
    assert cause in export(open_window(board), "Solution as an animated GIF…")
    assert not list(folder.iterdir())


def test_the_working_is_in_the_language_of_the_window(open_window, folder):
    window = open_window("2 1/3 0", lang="de")
    window.menu("Datei", "Exportieren", "Rechenweg als LaTeX…")
    window.wait_for(lambda: window.notices)
    assert "Ist dieses Brett lösbar?" in (folder / "rechenweg.tex").read_text("utf-8")


def test_a_folder_that_has_gone_is_reported(window, folder):
    folder.rmdir()
    assert "There is no folder" in export(window, "Working as Markdown…")
    assert window.dialog is None
