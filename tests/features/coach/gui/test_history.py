import shutil
from datetime import date
from pathlib import Path

import pytest

from fifteen.i18n import _
from fifteen.puzzle.levels import daily_board
from fifteen.session.records import RECORDS
from fifteen.solve.human_method import human_moves

SAMPLES = Path(__file__).parents[3] / "samples"


class Today(date):
    @classmethod
    def today(cls):
        return date(2027, 1, 1)


@pytest.fixture(autouse=True)
def one_day(monkeypatch):
    for module in ("deals", "history"):
        monkeypatch.setattr(f"fifteen.features.coach.gui.{module}.date", Today)


def win(window):
    window.session.play(human_moves(*window.session.position))
    window.wait_for(lambda: window.dialog)


def rows(window):
    table = window.view.games.table
    return [[str(cell) for cell in table.item(row, "values")] for row in table.get_children()]


def test_an_empty_history_offers_the_levels_and_then_lists_their_games(open_window):
    window = open_window("1 2 3/4 0 6/7 5 8", tab="history")
    window.click("Easy")
    for _game in range(2):
        assert (window.session.game.level, window.session.board.size) == ("easy", (3, 3))
        win(window)
        assert window.shows("3x3 · Easy", window.dialog)
        window.click("New game")
    assert window.view.games.category.get() == "3x3 · Easy"
    assert len(rows(window)) == 2 and window.shows("mean of 10")
    window.click("Time")
    assert window.shows("Seconds in each game")


def test_a_past_game_is_replayed_and_reviewed_beside_the_game_in_play(open_window, home):
    shutil.copy(SAMPLES / "records-2.json", home / "records.json")
    window = open_window("1 2/0 3", replay_speed=1000.0)
    window.menu("Game", "History and records")
    assert rows(window)[0] == ["2027-01-02 09:05", "8", "7", "0:14.0", ""]
    assert {"Column 1", "5", "0:08.0", "The rest", "3", "0:06.0"} <= set(window.texts(window.view))
    window.click("Replay")
    assert window.session.history.entries[0].board.tiles == (4, 1, 3, 7, 2, 6, 0, 5, 8)
    window.wait_for(lambda: window.board == "1 2 3/4 5 6/7 8 0")
    window.click("Review", within=window.view)
    window.wait_for(lambda: window.shows("Goal reached: 2 moves lost"))
    assert window.shows("Your game of 2027-01-02 09:05")
    window.click("My game")
    assert window.shows("Make some moves first") and window.board == "1 2/0 3"


@pytest.mark.parametrize("lang", ["en", "de"])
def test_records_of_the_first_release_are_shown_whole(open_window, home, lang):
    shutil.copy(SAMPLES / "records-1.json", home / "records.json")
    window = open_window(tab="history", lang=lang)
    assert [row[:3] for row in rows(window)] == [["–", "98", "–"], ["–", "120", "–"]]
    assert {"98", _("Fewest moves")} <= set(window.texts()) and not window.clipped()
    assert not window.shows(_("Replay"))
    window.choose(window.view.games.category, f"3x3 · {_('Fully mixed')}")
    assert [row[1] for row in rows(window)] == ["24"]


def test_the_puzzle_of_the_day_counts_once_and_can_be_come_back_to(open_window):
    window = open_window("1 2 3/4 0 6/7 5 8", tab="history")
    window.click("Play")
    assert window.canvas_board() == str(daily_board(Today.today()))
    window.click_tile(window.session.board.moves()["U"])
    window.click("New")
    window.menu("Game", "Puzzle of the day")
    assert window.session.now.slides == 1 and window.session.game.dealt
    win(window)
    moves = window.session.now.slides
    window.click("Close")
    assert window.shows(f"Solved: {moves} moves") and window.shows("Streak: 1 day.")

    window = open_window()
    window.press("Control-Shift-N")
    window.click("Puzzle of the day")
    assert "sets no record" in window.notices[-1]
    win(window)
    assert [result.counts for result in window.ui.store.load(RECORDS)] == [True, False]
