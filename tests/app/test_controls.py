from random import Random

import pytest

from fifteen.puzzle.board import Board

CORNER = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"


def test_a_click_slides_a_tile_and_the_counter_follows(window):
    window.click_tile(5)
    assert window.board == window.canvas_board() == "1 2 3/4 5 6/7 0 8"
    assert window.shows("1 move", window.app.strip)
    window.click("Undo")
    assert window.canvas_board() == "1 2 3/4 0 6/7 5 8"
    window.click("Redo")
    window.click("Edit")
    assert window.app.strip.field.get() == "1 2 3/4 5 6/7 0 8"


def test_a_click_further_along_slides_the_whole_run(open_window):
    window = open_window(CORNER)
    window.click_tile(4)
    assert window.canvas_board() == "1 2 3 0/5 6 7 4/9 10 11 8/13 15 14 12"
    assert window.shows("3 moves", window.app.strip)


def test_a_tile_is_between_its_cells_in_mid_slide(open_window):
    window = open_window(CORNER, slide_ms=2000)
    view = window.app.board
    start = view.tiles[14].place[0]
    window.press("Right", settle=False)
    assert window.board.endswith("13 15 0 14")
    window.wait_for(lambda: view.tiles[14].place[0] > start)
    assert view.tiles[14].place[0] < start + view.cells.side


def test_a_tile_that_cannot_move_makes_the_blank_pulse(window):
    view = window.app.board
    window.point_at_tile(2)
    assert view.cget("cursor") == "hand2"
    window.point_at_tile(1)
    assert view.cget("cursor") == ""
    for event in ("ButtonPress-1", "ButtonRelease-1"):
        window.mouse(view, event, *window.tile_centre(1))
    assert view.find_withtag("pulse") and window.board == "1 2 3/4 0 6/7 5 8"
    window.wait_for(lambda: not view.find_withtag("pulse"))


def test_the_arrows_in_the_blank_can_be_clicked(window):
    x, y = window.tile_centre(0)
    window.click(window.app.board, x + window.app.board.cells.side * 0.35, y)
    assert window.board == "1 2 3/4 6 0/7 5 8"


@pytest.mark.parametrize(
    ("share", "after"), [(0.6, "1 2 3/0 4 6/7 5 8"), (0.15, "1 2 3/4 0 6/7 5 8")]
)
def test_a_dragged_tile_follows_the_pointer_and_snaps(window, share, after):
    view, (x, y) = window.app.board, window.tile_centre(4)
    start, way = view.tiles[4].place, round(view.cells.side * share)
    window.mouse(view, "ButtonPress-1", x, y)
    window.mouse(view, "B1-Motion", x + way, y + 9)
    assert view.tiles[4].place == (start[0] + way, start[1])
    window.mouse(view, "ButtonRelease-1", x + way, y + 9)
    window.settle()
    assert window.board == window.canvas_board() == after


def test_arrows_and_wasd_move_the_tile_or_the_blank(window):
    window.press("Up", "s", "a", "Right", "D")
    assert window.board == "1 2 3/0 4 6/7 5 8"
    window.press("Right")
    assert window.board == "1 2 3/0 4 6/7 5 8", "nothing wraps round"
    window.setting("keys_move", "The blank")
    window.press("Up")
    assert window.board == "0 2 3/1 4 6/7 5 8"


def test_typing_in_the_field_moves_no_tile(window):
    window.press("Control-l", "w", "a", "Left", "Up", "h", "Control-z")
    assert window.board == "1 2 3/4 0 6/7 5 8" and not window.session.game.helped
    assert window.app.strip.field.get() == "wha"


def test_half_typed_text_stays_until_the_board_changes_or_edit_begins(window):
    strip = window.app.strip
    window.press("Control-l", "3", "space", "1")
    width = strip.winfo_width()
    window.root.geometry("1000x600")
    window.wait_for(lambda: strip.winfo_width() != width)
    assert strip.field.get() == "3 1"
    window.setting("Show the goal")
    window.click("Quiz")
    assert window.ui.settings.quiz and strip.field.get() == "3 1"
    window.click_tile(1)
    window.click_tile(2)
    assert strip.field.get() == window.board == "2 1 3/4 0 6/7 5 8"
    window.type_into(strip.field, "3 1", enter=False)
    window.press("Escape", "Control-l")
    assert strip.field.get() == window.board


def test_fast_keys_are_never_dropped(open_window):
    window, board, rng = open_window(CORNER, slide_ms=260), Board.parse(CORNER), Random(5)
    for key in rng.choices(["Up", "Down", "Left", "Right"], k=80):
        window.press(key, settle=False)
        board = board.move(key[0]) if key[0] in board.moves() else board
    window.settle()
    assert window.canvas_board() == str(board)


def test_edit_mode_swaps_two_tiles_and_flips_the_verdict(open_window):
    window = open_window(CORNER)
    assert window.shows("Unsolvable", window.app.strip)
    window.click("Edit")
    window.click_tile(1)
    window.click_tile(11)
    assert window.canvas_board() == "11 2 3 4/5 6 7 8/9 10 1 12/13 15 14 0"
    assert window.shows("Solvable", window.app.strip)
    window.click("Make this the goal")
    assert window.session.goal == window.session.board
    window.click("Done")
    assert window.shows("Goal: Your own")
    window.press("Control-z", "Control-z")
    assert window.canvas_board() == CORNER and not window.shows("Goal:")


def test_edit_mode_works_by_dragging_and_from_the_keyboard(window):
    view = window.app.board
    window.press("Control-e", "Left", "space", "Up", "space")
    assert window.board == "4 2 3/1 0 6/7 5 8"
    window.mouse(view, "ButtonPress-1", *window.tile_centre(8))
    for event in ("B1-Motion", "ButtonRelease-1"):
        window.mouse(view, event, *window.tile_centre(2))
    window.settle()
    assert window.canvas_board() == "4 8 3/1 0 6/7 5 2"


def test_the_keyboard_points_at_tiles_as_the_mouse_does(window):
    pointed = []
    window.ui.pointed.watch(window.root, pointed.append)
    window.press("Shift-Down", "space")
    assert pointed[0] == 5 and window.board == "1 2 3/4 5 6/7 0 8"


def test_the_board_scales_with_the_window(window):
    side = window.app.board.cells.side
    window.root.geometry("900x500")
    window.wait_for(lambda: window.app.board.cells.side < side * 0.8)
    window.settle()
    window.click_tile(5)
    assert window.canvas_board() == "1 2 3/4 5 6/7 0 8"
