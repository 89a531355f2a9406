"""Dealing a game in the way that the settings say."""

from collections.abc import Callable
from random import Random

from fifteen.app.board_input import SCRAMBLE
from fifteen.errors import FifteenError
from fifteen.features.coach.gui import deals
from fifteen.gui.context import Context
from fifteen.gui.jobs import Runner
from fifteen.gui.player import HistoryTrack, Playback
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History
from fifteen.puzzle.levels import LEVEL_NAMES
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import random_walk, raw_shuffle, scramble
from fifteen.session.game import Overlay
from fifteen.session.workers import Task

_SHOW_SECONDS = 6  # the longest that a scramble is shown being made


class _Scrambling(HistoryTrack):
    """A scramble being made. Its overlay goes when it is done."""

    def rest(self) -> None:
        self._session.pop_overlay(SCRAMBLE)


class Dealer:
    """Starts games in the way that the settings say."""

    def __init__(self, ui: Context, choose_game: Callable[[], object]) -> None:
        self._choose_game = choose_game
        self.ui, self.rng, self._runner = ui, Random(), Runner(ui.root, ui)
        self._showing = Playback(ui.root, ui, _Scrambling(ui, SCRAMBLE))

    def deal(self, goal: Board | None = None) -> None:
        ui, settings, session = self.ui, self.ui.settings, self.ui.session
        goal = goal or session.game.history.now.goal
        self._runner.cancel()
        match settings.scramble:
            case "steps":
                moves = random_walk(goal, settings.scramble_steps, self.rng)
                session.new_game(goal.after(moves), goal)
                if settings.animate_scramble:
                    history = History.of_moves(goal, goal, moves)
                    session.push_overlay(
                        Overlay(history, SCRAMBLE, _("Scrambling"), adoptable=False)
                    )
                    self._showing.speed = max(5, len(moves) / _SHOW_SECONDS)
                    self._showing.play(wait=0.4)
            case level if level in LEVEL_NAMES:
                deals.deal_level(ui, goal, level, self.rng)
            case "distance":
                self._deal_at_distance(goal)
            case "raw":
                session.new_game(raw_shuffle(goal, self.rng), goal)
                said = [_("The tiles were put back anyhow, which is unsolvable half of the time.")]
                if not settings.quiz:
                    lucky = solvable(session.board, goal)
                    said.append(_("This board is solvable.") if lucky else _("This board is not."))
                ui.say(" ".join(said))
            case _:
                session.new_game(scramble(goal, self.rng), goal, dealt=True)

    def deal_daily(self) -> None:
        self._runner.cancel()
        deals.deal_daily(self.ui)

    def _deal_at_distance(self, goal: Board) -> None:
        from fifteen.solve.at_distance import board_at_distance

        ui, distance = self.ui, self.ui.settings.scramble_distance
        game = ui.session.game

        def done(board: Board) -> None:
            self._runner.kill()
            if ui.session.game is game:  # Otherwise the user has gone on to another meanwhile.
                ui.session.new_game(board, goal)

        def failed(error: FifteenError) -> None:
            self._runner.kill()
            ui.say(str(error), "bad", (_("New game…"), self._choose_game))

        task = Task(board_at_distance, goal, distance, Random(self.rng.random()))
        self._runner.start(task, done, on_error=failed)
        text = _("Looking for a board at distance {distance} from the goal.")
        self._runner.show_progress(text.format(distance=distance))
