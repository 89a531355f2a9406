"""What the user has chosen in the tab, and the question that follows from it."""

from dataclasses import dataclass, field

from fifteen.graph.scene import MAX_SOLVED_CELLS, Question, Scene, worlds_question
from fifteen.gui.graph import visiting
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.goal import goal_name, named_goal
from fifteen.puzzle.permutation import solvable
from fifteen.session.game import Session
from fifteen.solve.census import MAX_CELLS


@dataclass
class Wishes:
    """They outlive a change of language."""

    view: str = "nearby"
    depths: dict[str, int] = field(default_factory=lambda: {"nearby": 3, "twins": 2})
    expanded: frozenset[Board] = frozenset()
    log: bool = False
    declined: Question | None = None  # shortest ways whose search was cancelled
    ways: Scene | None = None  # the last that were found

    def question(self, session: Session) -> Question | None:
        board, goal = session.board, session.goal
        if self.view == "nearby":
            return Question("nearby", board, goal, self.depths["nearby"], self.expanded)
        if self.view == "worlds":
            return worlds_question(board, goal, self.depths["twins"], visiting.last_swap(session))
        if self.view == "census":
            small = len(board.tiles) <= MAX_CELLS
            return Question("census", board, goal if small else goal_at(goal, (3, 3)))
        # The picture holds still while the player walks along it.
        known = self.ways.question if self.ways and self.ways.spot(board) else None
        if known and known.goal == goal and known.board in visiting.trail(session):
            return known
        wanted = Question("ways", board, goal)
        provable = len(board.tiles) <= MAX_SOLVED_CELLS and solvable(board, goal)
        return wanted if provable and wanted != self.declined else None


def goal_at(goal: Board, size: Size) -> Board:
    """The goal itself, or the one of its name at another size."""
    return goal if goal.size == size else named_goal(goal_name(goal) or "standard", *size)
