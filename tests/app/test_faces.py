import pytest
from PIL import Image

from fifteen.puzzle.goal import standard_goal

COLOURS = {1: (200, 30, 30), 2: (30, 160, 30), 3: (30, 30, 200), 0: (230, 220, 40)}


def on_tiles(window):
    return sorted(window.texts(window.app.board.master))


def middle(window, tile):
    image = window.app.board.tiles[tile].sprite.image
    return image.getpixel((image.width // 2, image.height // 2))


@pytest.fixture
def quarters(tmp_path):
    """Four plain quarters in the middle of a panorama, whose black ends must be cropped away."""
    image = Image.new("RGB", (900, 300))
    for cell, colour in enumerate(COLOURS.values()):
        x, y = 300 + cell % 2 * 150, cell // 2 * 150
        image.paste(colour, (x, y, x + 150, y + 150))
    image.save(path := tmp_path / "vier Ecken é.png")
    return path


def test_faces_change_in_mid_game_with_the_position_kept(window):
    window.press("Left")
    window.setting("Letters")
    assert on_tiles(window) == list("ABCDEFGH")
    window.setting("Lighthouse")
    window.wait_for(lambda: window.ui.face.picture)
    assert on_tiles(window) == [] and window.canvas_board() == "1 2 3/4 6 0/7 5 8"
    window.setting("Numbers over the picture")
    assert on_tiles(window) == list("12345678")


def test_letters_give_way_to_numbers_past_26_tiles(open_window):
    window = open_window(str(standard_goal(3, 9)), face="letters")
    assert "Z" in on_tiles(window)
    window.type_board(str(standard_goal(4, 7)))
    assert "27" in on_tiles(window) and any("Letters" in notice for notice in window.notices)
    window.type_board(str(standard_goal(3, 3)))
    assert not any("Letters" in notice for notice in window.notices)


def test_an_own_picture_is_cropped_copied_and_completed_by_a_win(open_window, quarters):
    window = open_window("1 2/0 3")
    window.root.clipboard_clear()
    window.root.clipboard_append(quarters.as_uri())
    window.press("Control-v")
    window.wait_for(lambda: window.ui.face.picture)
    quarters.unlink()
    window = open_window()
    window.wait_for(lambda: window.ui.face.picture)
    window.press("Left")
    assert {tile: middle(window, tile) for tile in COLOURS} == COLOURS


@pytest.mark.parametrize(
    ("kinds", "text", "board"),
    [
        ("TARGETS image/png", "0x89 0x50 0x4e 0x47", None),  # xclip
        ("image/png UTF8_STRING", "https://example.org/a.png", None),  # a browser
        ("image/png UTF8_STRING", "1\t2\n\t3\n", "1 2/0 3"),  # a spreadsheet
    ],
)
def test_paste_tells_a_picture_from_a_board(window, monkeypatch, kinds, text, board):
    before, brought = window.board, []
    monkeypatch.setattr(window.root, "clipboard_get", lambda type="": kinds if type else text)
    monkeypatch.setattr(window.app.faces, "bring", brought.append)
    window.press("Control-v")
    assert (window.board, brought) == ((board, []) if board else (before, [None]))


def test_tiles_that_look_alike_get_numbers_and_a_line_says_why(window, tmp_path):
    Image.new("RGB", (400, 300), "skyblue").save(path := tmp_path / "sky.jpg")
    window.app.files.load_file(path)
    window.wait_for(lambda: any("look alike" in notice for notice in window.notices))
    assert on_tiles(window) == list("12345678")
    window.setting("Letters")
    assert not any("look alike" in notice for notice in window.notices)


def test_a_file_that_is_no_picture_leaves_the_game_as_it_was(window, quarters):
    quarters.write_bytes(quarters.read_bytes()[:200])
    window.app.files.load_file(quarters)
    window.wait_for(lambda: any(quarters.name in notice for notice in window.notices))
    assert on_tiles(window) == list("12345678") and window.ui.settings.face == "numbers"


def test_tiles_at_home_look_different_until_that_is_turned_off(window):
    assert middle(window, 1) == middle(window, 2) != middle(window, 5)
    window.setting("Mark the tiles at home")
    assert middle(window, 1) == middle(window, 5)


def test_the_goal_can_be_shown_beside_the_board(open_window):
    window = open_window("1 3 4/8 0 2/7 6 5", "spiral")
    assert window.texts(window.app.stage.preview) == ["Goal: Spiral"]
    window.menu("View", "Show the goal")
    window.wait_for(lambda: window.texts(window.app.stage.preview)[1:] == [*"12384765"])
