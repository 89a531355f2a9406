"""The Cycles view and the 3-cycles, through real clicks and keys."""

from itertools import pairwise

from fifteen.draw.marks import NO_MARKS
from fifteen.puzzle.board import Board

ODD = "9 8 4 7/3 12 13 10/11 5 15 1/6 14 2 0"
EVEN = "8 2 1 13/10 4 5 14/7 9 11 6/3 12 15 0"
GOAL = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0"


def text(window):
    return " ".join(window.texts(window.panel))


def links(window):
    tiles = window.session.board.tiles
    return {(tiles[a.start], tiles[a.end]): a.colour for a in window.ui.marks.arrows}


def test_the_cycles_are_written_and_drawn_in_either_direction(open_window):
    window = open_window(EVEN, tab="cycles")
    assert "(1 3 13 4 6 12 14 8) (5 7 9 10)" in text(window)
    assert "At home: 2 11 15" in text(window) and "a stands where b belongs" in text(window)
    arrows, tints = links(window), dict(window.ui.marks.tints)
    assert len(arrows) == 8 and arrows[1, 3] == arrows[8, 1], "one cycle at a time"
    assert len(tints) == 12 and tints[1] == tints[8] != tints[5] == tints[10]
    assert window.shows("from a tile's home") and all(a.trail for a in window.ui.marks.arrows)
    window.more("Read the other way")
    assert window.shows("to its home") and not any(a.trail for a in window.ui.marks.arrows)
    assert "(1 8 14 12 6 4 13 3) (5 10 9 7)" in text(window)
    assert set(links(window)) == {(b, a) for a, b in arrows}
    window.point_at_tile(5)
    assert window.shows("5 belongs where 10 stands.") and len(links(window)) == 4


def test_the_tiles_alone_are_taken_once_the_blank_is_home(open_window):
    window = open_window(ODD, tab="cycles")
    window.press("Right", "Down")
    away = window.board
    window.more("Tiles alone")
    assert not window.ui.marks.tints, "they are the cycles of another board"
    assert "(1 12 6 13 7 4 3 5 10 8 2 15 11 9)" in text(window) and window.shows("Unsolvable")
    window.click(window.view.diagram, 20, 20)
    assert window.canvas_board() == ODD
    window.click("Back to my game")
    window.more("Tiles alone")
    assert window.board == away and "□" in text(window)


def test_on_the_whole_board_a_move_joins_or_splits(open_window):
    window = open_window(ODD, tab="cycles")
    window.more("Chessboard")
    assert window.ui.marks.chessboard
    window.press("Down")
    assert window.shows("join: lengths 14 and 1 become 15") and window.shows("light to dark")
    window.press("Up")
    assert window.shows("splits: length 15 becomes 14 and 1") and window.shows("dark to light")


def test_the_swaps_sort_a_copy_of_the_board(open_window):
    window = open_window(EVEN, tab="cycles")
    window.click("Sort by swaps")
    assert "(1 3) (1 13) (1 4)" in text(window)
    for _ in range(10):
        assert window.board != GOAL
        window.click("One step on")
    assert window.canvas_board() == GOAL
    window.click("Inversions")
    assert window.board == EVEN


def test_the_3_cycles_are_played_as_real_moves(open_window):
    start = "4 1 3/7 2 6/0 5 8"
    window = open_window(start, tab="cycles", replay_speed=1000.0)
    window.show("Proof", "Even is enough")
    seen = [Board.parse(start)]
    window.session.listeners.append(lambda: seen.append(window.session.board))
    window.click("One step on")
    window.wait_for(lambda: window.shows("Set up:"))
    assert len(window.ui.marks.tiles) == 3
    window.click("Play or pause")
    window.wait_for(lambda: window.shows("Solved, by sliding alone."))
    window.settle()
    assert window.canvas_board() == "1 2 3/4 5 6/7 8 0"
    for before, after in pairwise(seen):
        assert after in (before, *map(before.move, before.moves()))
    window.press("Escape")
    assert window.board == start and window.ui.marks == NO_MARKS


def test_a_move_of_ones_own_does_not_derail_the_3_cycles(open_window):
    window = open_window("4 1 3/7 2 6/0 5 8", tab="cycles", replay_speed=1000.0)
    window.show("Proof", "Even is enough")
    window.press("Down")
    window.click("Play or pause")
    window.wait_for(lambda: window.shows("Solved, by sliding alone."))


def test_an_unsolvable_board_is_offered_a_swap_before_its_3_cycles(open_window):
    window = open_window(ODD, tab="cycles")
    window.show("Proof", "Even is enough")
    assert window.shows("no chain of them") and not window.session.overlay
    window.click("Fix it with one swap")
    window.click("Show the 3-cycles")
    assert window.find("Play or pause") and window.session.overlay
