from pathlib import Path

import pytest
from PIL import Image


def drop(window, kind, data):
    """Run the window's binding as tkdnd does: ``data`` is a text, or a tuple of file names."""
    tcl = window.root.tk
    script = str(tcl.call("bind", window.root, f"<<Drop:DND_{kind}>>"))
    assert tcl.call(*(data if word == "%D" else word for word in script.split())) == "copy"
    window.settle()


def test_a_dropped_picture_board_file_or_text_is_taken(window, tmp_path):
    Image.radial_gradient("L").save(picture := tmp_path / "Föto {1} $x.png")
    (board := tmp_path / "a b.csv").write_text("1,2\n,3")
    drop(window, "Files", (str(board), str(picture)))
    assert window.board == "1 2/0 3" and window.shows(f"Passed over: “{picture.name}”")
    drop(window, "Text", "1 2 3\n4 0 5")
    assert window.board == "1 2 3/4 0 5"
    drop(window, "Files", (f"{picture}\0",))
    assert window.wait_for(lambda: window.ui.face.picture)


@pytest.mark.parametrize(
    ("kind", "data", "message"),
    [
        ("Files", (), "No file came with that"),
        ("Files", ("https://example.org/a.png",), "That is a link"),
        ("Files", ("smb://server/share/a.png",), "That is a link"),
        ("Files", ("\0",), "No file came with that"),
        ("Text", "https://example.org/1/2/3/0", "That is a link"),
        ("Text", "", "There is no board here"),
    ],
)
def test_a_drop_of_anything_else_says_why_and_keeps_the_game(window, kind, data, message):
    board = window.board
    drop(window, kind, data)
    window.wait_for(lambda: any(message in notice for notice in window.notices))
    assert window.board == board


def test_what_was_taken_as_what_is_said(window):
    drop(window, "Text", "Week 3\nstart = [[1, 2], [0, 3]]\ntarget = [[0, 2], [1, 3]]")
    assert (window.board, str(window.session.goal)) == ("1 2/0 3", "0 2/1 3")
    window.wait_for(lambda: window.shows("Line 1: “Week 3” is passed over."))
    assert window.shows("“target =” is taken to give the goal")


def test_the_second_of_two_boards_is_offered_as_the_goal(window):
    drop(window, "Text", "3 5 2\n4 0 1\n8 6 7\n\n3 5 2\n8 4 6\n0 7 1")
    window.wait_for(lambda: window.shows("Board 1 of 2"))
    window.click("The second is the goal")
    assert (window.board, str(window.session.goal)) == ("3 5 2/4 0 1/8 6 7", "3 5 2/8 4 6/0 7 1")
    assert not window.shows("Board 1 of 2")


def test_the_text_of_a_saved_game_opens_whole(window):
    drop(window, "Text", (Path(__file__).parents[1] / "samples/game-1.json").read_text())
    assert window.board == "2 1 3/4 6 0/7 5 8" and len(window.session.history.entries) == 8
    assert window.shows("A saved game")


def test_a_fault_in_the_second_row_does_not_keep_the_first_from_opening(window):
    drop(window, "Text", "name,board,goal\nSnake,1 2/0 3,\nthird,1 3 4/8 0 2/7 6 5,sprial")
    assert (window.board, str(window.session.goal)) == ("1 2/0 3", "1 2/3 0")
    window.wait_for(lambda: window.shows("Line 3: There is no goal called “sprial”"))
