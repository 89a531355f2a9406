"""The hint for a position to reach by sliding. It follows the board as the student plays."""

from itertools import pairwise

from fifteen.draw.steps import Step
from fifteen.features.coach.hints import human_hints
from fifteen.features.lessons.exercise import Exercise
from fifteen.i18n import _
from fifteen.puzzle.board import Board, Tiles
from fifteen.puzzle.permutation import solvable


class Guide:
    def __init__(self, exercise: Exercise, goal: Board) -> None:
        self._goal, self._by_hand = goal, exercise.by_hand
        way = exercise.outcome.entries if exercise.outcome else []
        self._onward = {here.board: there.tiles[0] for here, there in pairwise(way)}
        self._plan: dict[Tiles, Step] = {}

    def hint(self, board: Board) -> str:
        """The human method can go on from anywhere; a way that was searched for cannot."""
        goal = self._goal
        if self._by_hand and board.size == goal.size and board != goal and solvable(board, goal):
            if board.tiles not in self._plan:
                self._plan = human_hints(board, goal)
            return self._plan[board.tiles].text
        if board in self._onward:
            return _("Slide tile {tile} next.").format(tile=self._onward[board])
        return _("Press Start again, and this hint will lead the way, one move at a time.")
