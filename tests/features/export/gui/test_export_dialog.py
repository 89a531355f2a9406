import json
import re
from random import Random
from xml.etree import ElementTree

import pytest
from PIL import Image

from fifteen.draw.shapes import Text
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.scramble import scramble


def refusal(window, subject):
    """What stands in place of the preview of something that cannot be saved."""
    window.menu("File", "Export…")
    window.wait_for(window.dialog.winfo_viewable)
    window.click(subject)
    assert window.find("Save…").instate(["disabled"])
    [text] = texts_on(window.dialog.preview)
    window.click("Cancel")
    return text


def texts_on(canvas):
    return [canvas.itemcget(i, "text") for i in canvas.find_all() if canvas.type(i) == "text"]


def svg_texts(path):
    return [text.text or "" for text in ElementTree.parse(path).findall("{*}text")]


def replayed(path):
    return json.loads(re.search(r'json">(.*?)<', path.read_text("utf-8"))[1])["letters"]


def test_the_board_is_saved_with_the_face_that_it_shows(open_window, folder):
    window = open_window("1 2 3/4 0 6/7 5 8", tab="solve", face="letters")
    assert "board.svg" in window.export("Board", "SVG")
    assert "".join(svg_texts(folder / "board.svg")) == "ABCDFGEH"
    window.ui.set(face="picture")
    window.wait_for(lambda: window.ui.face.picture)
    window.export("Board", "PNG")
    with Image.open(folder / "board.png") as image:
        assert image.getcolors(2000) is None


@pytest.mark.parametrize("tab", ["inversions", "cycles"])
def test_a_diagram_is_saved_as_it_is_shown(open_window, folder, tab):
    window = open_window("8 6 7/2 5 4/3 0 1", tab=tab)
    view = window.wait_for(window.app.host.figure_views)[-1]
    window.settle()
    shown = {shape.text for shape in view.figure.shapes if isinstance(shape, Text)}
    window.export(view.title, "SVG")
    (path,) = folder.iterdir()
    assert shown and set(svg_texts(path)) >= shown


def test_a_diagram_that_the_quiz_covers_is_not_saved(open_window):
    window = open_window("8 6 7/2 5 4/3 0 1", tab="cycles", quiz=True)
    for subject in ("Cycles", "Solution", "Working"):
        assert "quiz" in refusal(window, subject)


def test_a_solution_is_found_for_the_export_and_counts_as_help(window, folder):
    window.export("Solution", "GIF")
    with Image.open(folder / "solution.gif") as image:
        assert image.n_frames == 15
    assert window.session.game.helped


def test_a_finished_game_is_exported_as_it_was_played(window, folder):
    window.session.play("LRUL")
    window.wait_for(lambda: window.dialog).destroy()
    window.export("Solution", "HTML")
    assert replayed(folder / "solution.html") == "LRUL"


@pytest.mark.parametrize(("board", "cause"), [("2 1/3 0", "no solution"), ("1 2/3 0", "is solved")])
def test_a_board_with_nothing_to_replay_says_why(open_window, board, cause):
    assert cause in refusal(open_window(board), "Solution")


def test_the_working_is_in_the_language_of_the_window(open_window, folder):
    window = open_window("2 1/3 0", lang="de")
    window.export("Rechenweg", "LaTeX")
    assert "Ist dieses Brett lösbar?" in (folder / "rechenweg.tex").read_text("utf-8")


def test_a_folder_that_has_gone_is_reported(window, folder):
    folder.rmdir()
    assert "There is no folder" in window.export("Working", "Markdown")
    assert window.dialog is None


@pytest.mark.parametrize(("tab", "title"), [("inversions", "Inversions"), ("cycles", "Cycles")])
def test_a_diagram_that_shows_an_excerpt_is_saved_whole(open_window, folder, tab, title):
    window = open_window(str(scramble(standard_goal(9, 9), Random(1))), tab=tab)
    tiles = {str(tile) for tile in range(1, 81) if window.session.board.tiles[tile - 1] != tile}
    assert not tiles <= set(window.texts(window.view.diagram.master))
    window.export(title, "SVG")
    assert tiles <= set(svg_texts(folder / f"{tab}.svg"))


def test_a_tree_is_saved_whole_and_as_pdf_however_it_is_zoomed(open_window, folder):
    window = open_window("7 2 4/5 0 6/8 3 1", tab="search")
    window.view.player.playback.step(30)
    window.wait_for(lambda: window.shows("30 / "))
    window.more("Round the present node")
    assert "#1" not in window.texts(window.view.canvas.master)
    recording = window.view.recording
    window.export("Search tree", "SVG")
    names = {text for text in svg_texts(folder / "search-tree.svg") if text.startswith("#")}
    assert len(names) == recording.trace.generated(recording.time)
    window.export("Search tree", "PDF")
    assert (folder / "search-tree.pdf").read_bytes().startswith(b"%PDF")


def test_the_preview_follows_what_is_chosen(window):
    window.menu("File", "Export…")
    preview = window.dialog.preview
    window.wait_for(lambda: [preview.type(item) for item in preview.find_all()] == ["image"])
    window.click("Working")
    window.wait_for(lambda: "# Can this board be solved?" in texts_on(preview)[0])
    window.click("LaTeX")
    window.wait_for(lambda: "documentclass" in texts_on(preview)[0])
