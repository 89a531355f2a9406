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
    assert window.board == "1 2/0 3"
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
    window.wait_for(lambda: any(message in notice for notice in window.notices), 10)
    assert window.board == board
