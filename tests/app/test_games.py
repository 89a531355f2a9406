"""Starting, winning, copying, saving and coming back to games."""

from random import Random

import pytest
from ttkbootstrap.dialogs import Querybox

from fifteen.puzzle.board import undoing
from fifteen.puzzle.goal import named_goal
from fifteen.puzzle.permutation import solvable
from fifteen.session.records import RECORDS
from fifteen.solve.census import distances
from fifteen.solve.human_method import human_moves

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}


def win(window):
    window.press(*(KEYS[move] for move in human_moves(window.session.board, window.session.goal)))
    return window.wait_for(lambda: window.dialog)


def new_game_dialog(window, scramble=None):
    window.press("Control-Shift-N")
    if scramble:
        window.click(scramble)
    return window.dialog


def test_a_new_game_of_any_size_and_goal(window):
    dialog = new_game_dialog(window)
    window.choose(dialog.columns, "5")
    window.click("Spiral")
    window.click("Start")
    assert window.session.goal == named_goal("spiral", 3, 5)
    assert window.canvas_board() == window.board and window.shows("Goal: Spiral")


def test_the_dialog_names_what_is_wrong_and_stays_open(window):
    dialog = new_game_dialog(window, "Random moves")
    window.type_into(dialog.counts["steps"], "many")
    assert window.shows("from 1 to 10,000", dialog)
    window.click("Your own")
    window.type_into(dialog.goal_text, "1 2 3/4 4 6/7 8 0")
    assert window.shows("Tile 4 appears more than once", dialog)
    window.press("Escape")
    assert window.dialog is None and window.board == "1 2 3/4 0 6/7 5 8"


def test_a_scramble_can_be_watched_and_is_no_part_of_the_game(window):
    dialog = new_game_dialog(window, "Random moves")
    window.click("Watch")
    window.type_into(dialog.counts["steps"], "3")
    walk = window.session.history.entries
    assert window.session.overlay and walk[0].board == window.session.goal and len(walk) == 4
    window.wait_for(lambda: not window.session.overlay)
    assert window.session.now.slides == 0
    assert window.session.board.after(undoing("".join(e.move for e in walk))) == walk[0].board


def test_a_game_at_an_exact_distance_and_a_refusal_out_of_reach(window):
    first = window.session.game
    dialog = new_game_dialog(window, "Exact distance")
    window.type_into(dialog.counts["distance"], "17")
    window.wait_for(lambda: window.session.game is not first)
    assert distances(window.session.goal)[window.session.board.tiles] == 17
    window.type_into(new_game_dialog(window).counts["distance"], "32")
    window.wait_for(lambda: any("31" in notice for notice in window.notices))


def test_a_raw_shuffle_says_which_half_it_fell_in(window):
    window.app.dealer.rng, verdicts = Random(2), set()
    window.ui.set(scramble="raw")
    for _ in range(8):
        window.click("New")
        lucky = solvable(window.session.board, window.session.goal)
        verdicts.add(lucky)
        assert window.notices[-1].endswith("is solvable." if lucky else "is not.")
    assert verdicts == {True, False}


def test_the_gallery_restart_and_the_previous_game(window):
    window.press("Left")
    window.menu("Game", "Famous positions…")
    window.click("Loyd's 14-15 swap")
    assert window.canvas_board().endswith("13 15 14 0")
    window.menu("Game", "Back to the previous game")
    assert window.canvas_board() == "1 2 3/4 6 0/7 5 8"
    window.press("Control-r")
    assert window.canvas_board() == "1 2 3/4 0 6/7 5 8" and window.session.now.slides == 0


def test_a_win_fills_the_hole_sets_a_record_and_offers_a_new_game(open_window):
    window = open_window(goal="1 2/3 0")
    dialog, moves = win(window), window.session.now.slides
    assert window.shows(f"{moves} move", dialog) and window.shows("first result", dialog)
    hole = window.app.board.tiles[0].sprite.image
    assert hole.getpixel((hole.width // 2, hole.height // 2)) == (0xF0, 0x9A, 0x00)
    window.click("New game")
    assert window.session.board != window.session.goal
    window.menu("Game", "History and records")
    assert window.view.games.category.get() == "2x2 · Fully mixed"
    assert {"1", str(moves), f"on average {moves}.0"} <= set(window.texts(window.view))


@pytest.mark.parametrize(
    "keys",
    [["h"], ["Control-e", "Up", "space", "Left", "space", "Control-z", "Control-e"], ["Control-r"]],
)
def test_help_or_a_second_attempt_sets_no_record(open_window, keys):
    window = open_window(goal="1 2/3 0")
    window.session.new_game(window.session.goal.after("RDLU"), window.session.goal, dealt=True)
    window.press(*keys)
    if keys == ["h"]:
        window.wait_for(lambda: window.session.game.helped)
    assert window.shows("record", win(window))
    assert [result.counts for result in window.ui.store.load(RECORDS)] == [False]


def test_a_typed_board_starts_a_game_and_a_wrong_one_is_named(window):
    field = window.app.strip.field
    window.type_board("1 2 3/4 5 5/7 8 0")
    assert "Tile 5 appears more than once" in window.notices[-1]
    assert window.board == "1 2 3/4 0 6/7 5 8" and field.get() == "1 2 3/4 5 5/7 8 0"
    window.type_into(field, "[[1, 2], [3, 0], [5, 4]]")
    assert window.canvas_board() == "1 2/3 0/5 4" and "Goal: Standard" in window.notices[-1]
    assert len(window.notices) == 1, "the complaint is gone"


def test_copy_and_paste_carry_the_goal(open_window):
    window = open_window("1 3 4/8 0 2/7 6 5", "spiral")
    window.press("Control-c")
    window.type_board("1 2/0 3")
    window.press("Control-v")
    assert (window.board, str(window.session.goal)) == ("1 3 4/8 0 2/7 6 5", "1 2 3/8 0 4/7 6 5")


def test_another_goal_is_offered_on_evidence(window, tmp_path):
    (path := tmp_path / "42.txt").write_text("# a comment\n3\n1 3 4\n8 0 2\n7 6 5\n")
    window.app.files.load_file(path)
    window.settle()
    assert window.shows("Unsolvable", window.app.strip)
    window.click("Use Spiral")
    assert window.shows("Solvable", window.app.strip)


def test_a_game_is_saved_to_a_file_and_opened_again(window, tmp_path, monkeypatch):
    for name in ("get_save_filename", "get_open_filename"):
        monkeypatch.setattr(Querybox, name, lambda *_, **__: str(tmp_path / "Übung 1.fifteen"))
    window.press("Left", "Up", "Control-z", "Control-s", "Control-n", "Control-o", "Control-y")
    assert window.canvas_board() == "1 2 3/4 6 8/7 5 0" and window.session.now.slides == 2


def test_the_game_its_history_and_the_settings_are_back_at_the_next_start(open_window):
    window = open_window("1 2 3/4 0 6/7 5 8", "snake")
    window.press("Left", "Up", "Control-z", "Control-d")
    window.click("Cycles")
    window = open_window()
    assert window.canvas_board() == "1 2 3/4 6 0/7 5 8" and window.shows("Goal: Snake")
    assert window.ui.theme.dark and window.view.name == "cycles"
    window.click("Redo")
    assert window.board == "1 2 3/4 6 8/7 5 0"
    open_window("1 2/0 3")
    window = open_window()
    window.menu("Game", "Back to the previous game")
    assert window.board == "1 2 3/4 6 8/7 5 0"
