from random import Random

import pytest

from fifteen.features.coach.drills import TRAINING
from fifteen.i18n import _
from fifteen.puzzle.board import Board, undoing
from fifteen.puzzle.goal import standard_goal
from fifteen.solve.recipe import recipe_moves

BOARD, GOAL = Board.parse("11 2 5 4/6 14 12 15/1 8 9 0/7 3 13 10"), standard_goal(4, 4)
KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}


def play(window, moves):
    window.app.board.focus_force()
    window.press(*(KEYS[move] for move in moves))


def reviewed(open_window, **options):
    window = open_window(str(BOARD), tab="solve", **options)
    window.session.play(recipe_moves(BOARD, GOAL))
    window.wait_for(lambda: window.dialog)
    window.click(_("Review"))
    window.wait_for(lambda: window.view.review)
    window.settle()
    return window


def test_the_costliest_stage_is_watched_and_then_tried(open_window):
    window = reviewed(open_window, replay_speed=1000.0)
    assert window.shows("Goal reached: 43 moves lost")
    cards = [window.texts(card) for card in window.view.overview.cards]
    assert [texts[0] for texts in cards] == ["Tiles 3 and 4", "Tiles 7 and 8", "Tiles 9 and 13"]
    assert "31 moves; the fewest is 15." in cards[0]

    window.click("Watch")
    start = window.session.board
    assert (start.tiles[:2], window.ui.marks.tiles) == ((1, 2), (3, 4))
    window.wait_for(lambda: window.session.board.tiles[:4] == (1, 2, 3, 4))
    better = window.view.detail.pane.made
    assert len(better) == 15
    window.click("Your way")
    assert window.view.detail.pane.player.track.length == 31

    window.click("Try it")
    assert window.canvas_board() == str(start)
    play(window, better[:2])
    assert window.shows("Par is 15. So far: 2 moves.")
    window.ui.set(language="de")
    window.wait_for(lambda: window.shows("Par ist 15. Bisher: 2 Züge."))
    play(window, better[2:])
    assert window.shows("genau Par") and not window.clipped()
    window.click("Nächste Etappe")
    assert window.shows("Steine 5 und 6") and window.find("Besserer Weg").instate(["disabled"])
    window.press("Escape")
    assert window.shows("43 Züge verloren") and window.board == str(GOAL)


def test_a_bar_opens_its_stage_and_a_move_takes_the_replay_over(open_window):
    window = reviewed(open_window, replay_speed=0.5)
    bars = window.view.overview.bars
    box = next(shape for shape in bars.figure.shapes if shape.about == 1)
    window.click(bars, window.ui.px(box.x + 5), window.ui.px(box.y + 5))
    assert window.shows("Tile 2") and window.shows("7 moves; the fewest is 7.")
    window.view.detail.pane.player.playback.seek(0)
    ahead = window.session.history.entries[1].move
    play(window, next(move for move in window.session.board.moves() if move != ahead))
    assert window.shows("Par is 7. So far: 1 move.")


def test_a_clicker_goes_through_the_stages(open_window):
    window = reviewed(open_window, replay_speed=1000.0)
    window.press(*["Next"] * 11)
    assert window.shows("Tile 1") and window.session.board.tiles[0] == 1
    window.press("Next")
    assert window.shows("Tile 2") and window.session.history.cursor == 0
    window.press("Prior")
    assert window.shows("Tile 1")


def test_the_review_against_a_shortest_solution_is_one_click_away(open_window):
    window = open_window("4 1 3/7 2 6/0 5 8", tab="review")
    play(window, "DLRDLUUL")
    window.wait_for(lambda: window.dialog)
    window.click("Review")
    window.wait_for(lambda: window.shows("Goal reached: 2 moves lost"))
    window.click("Move by move")
    window.wait_for(lambda: window.shows("Goal reached: 2 of 8 moves wasted"))


def test_the_quiz_covers_the_review_and_a_new_game_ends_it(open_window):
    window = reviewed(open_window, quiz=True)
    assert not any(window.shows(text, window.panel) for text in ("lost", "Tiles 3", "fewest"))
    window.click(window.view.overview.title)
    assert window.shows("Tiles 3 and 4") and window.shows("43 moves lost")
    window.click("New")
    assert window.find("Start the review").instate(["disabled"])


def trainer(open_window, *only, **options):
    window = open_window("1 2 3/4 0 6/7 5 8", tab="train", **options)
    window.view.where.rng = Random(1)
    for name, card in window.view.kinds.buttons.items():
        if only and name not in only:
            window.click(card)
    window.click(_("Start"))
    return window


def tries(window):
    return [t.moves for row in window.ui.store.load(TRAINING).tries.values() for t in row]


def test_a_drill_is_counted_against_its_par_and_the_game_is_left_alone(open_window):
    window = trainer(open_window, "row-end")
    drill = window.view.where.drill
    assert window.canvas_board() == str(drill.subgoal.board)
    assert window.shows(f"Par is {drill.par}.") and window.ui.marks.tiles == drill.subgoal.tiles
    play(window, drill.way)
    assert window.shows("that is par") and tries(window) == [drill.par]
    window.click("Try again")
    play(window, drill.way)
    assert tries(window) == [drill.par], "only the first try counts"

    window.press("space")  # Next has the focus.
    second = window.view.where.drill
    assert second != drill and second.name == "row-end"
    play(window, second.way[0] + undoing(second.way[0]) + second.way)
    assert window.shows("2 over par") and window.shows("+2")
    window.click("Back to my game")
    assert (window.board, window.session.game.helped) == ("1 2 3/4 0 6/7 5 8", False)
    assert open_window(tab="train").shows("+2"), "the tries are stored"


@pytest.mark.parametrize("way_out", ["Show me", "hint", "Next", "Try again"])
def test_a_drill_that_is_helped_or_given_up_is_kept_to_come_back(open_window, way_out):
    window = trainer(open_window)
    drill = window.view.where.drill
    play(window, drill.way[0])
    window.press("h") if way_out == "hint" else window.click(way_out)
    assert tries(window) == [None]
    assert window.ui.store.load(TRAINING).missed == [(drill.name, drill.subgoal.board)]


def test_grades_for_the_whole_board_stay_out_of_a_drill(open_window):
    window = open_window("1 2 3/4 0 6/7 5 8", tab="train", show_grades=True)
    window.wait_for(lambda: window.ui.marks.badges)
    window.click("Start")
    assert not window.ui.marks.badges


def test_one_drill_stays_chosen_and_skipping_costs_nothing(open_window):
    window = trainer(open_window, "none of them", lang="de")
    assert window.view.where.names == {"last-block"}
    window.press("Next")
    assert window.ui.store.load(TRAINING) is None and not window.clipped()
