"""The Graph tab. It asks a worker for the graph of the board in view, and shows the answer."""

import tkinter as tk
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from fifteen.errors import FifteenError
from fifteen.features.state_graph import captions
from fifteen.features.state_graph.census_chart import Census
from fifteen.features.state_graph.count import Pair
from fifteen.features.state_graph.figures import answer_question
from fifteen.features.state_graph.gui.canvas import SceneView
from fifteen.features.state_graph.gui.census import CensusView
from fifteen.features.state_graph.gui.controls import Controls, Offer
from fifteen.features.state_graph.gui.prover import Prover
from fifteen.features.state_graph.gui.saving import Saver
from fifteen.features.state_graph.painter import Visit
from fifteen.features.state_graph.scene import (
    MAX_SHOWN,
    MAX_SOLVED_CELLS,
    Question,
    Scene,
    move_between,
    with_distances,
    worlds_question,
)
from fifteen.gui.context import Context
from fifteen.gui.jobs import Runner
from fifteen.gui.layout import pane
from fifteen.gui.scheduler import Timer
from fifteen.gui.view import Panel
from fifteen.gui.widgets import Answer, Choice, Label, enable
from fifteen.i18n import N_, _
from fifteen.puzzle.board import BLANK, Board, Size
from fifteen.puzzle.goal import goal_name, named_goal
from fifteen.puzzle.history import Entry, History
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import scramble
from fifteen.session.game import Overlay, Session
from fifteen.session.workers import Task
from fifteen.solve.at_distance import board_at_distance
from fifteen.solve.census import MAX_CELLS

VIEWS = {
    "nearby": N_("Nearby"),
    "ways": N_("All shortest ways"),
    "worlds": N_("Two worlds"),
    "census": N_("Census"),
}
SECRET = "graph"  # the quiz's key

OWNER = "graph"
_TRAIL = 60  # positions of the past that are drawn


@dataclass
class GraphOptions:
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
            return worlds_question(board, goal, self.depths["twins"], last_swap(session))
        if self.view == "census":
            small = len(board.tiles) <= MAX_CELLS
            return Question("census", board, goal if small else goal_at(goal, (3, 3)))
        # The picture holds still while the player walks along it.
        known = self.ways.question if self.ways and self.ways.spot(board) else None
        if known and known.goal == goal and known.board in trail(session):
            return known
        wanted = Question("ways", board, goal)
        provable = len(board.tiles) <= MAX_SOLVED_CELLS and solvable(board, goal)
        return wanted if provable and wanted != self.declined else None


class GraphPanel(Panel):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        self.options: GraphOptions = ui.memory.setdefault("graph", GraphOptions())
        self.answer: Scene | Census | None = None
        self._asked: Question | None = None
        self._subject: tuple[str, Board] | None = None
        self._game = ui.session.game
        self._runner = Runner(self, ui, warm=True)
        self._slow = Timer(self, self._show_progress)
        self._prover = Prover(self, ui, self._present)
        head, gap = pane(self), ui.theme.px(6)
        titles = {name: _(title) for name, title in VIEWS.items()}
        self._views = Choice(head, titles, self.options.view, self.open_view)
        self._views.pack(side="left")
        self.saver = Saver(head, ui, self._in_view)
        self.saver.button.pack(side="right")
        self.headline = Answer(self, ui, SECRET, "title", wrap=True)
        self._guide = Label(self, ui, colour="muted", wrap=True)
        self.graph = SceneView(self, ui, self._visit, self._expand)
        self.chart = CensusView(self, ui, self._deal)
        self.chart.secret = SECRET
        self._offer = Offer(self, ui, self._search, lambda: self._try((3, 3)))
        self._controls = Controls(self, ui, self.options, self.refresh, self._try)
        self.columnconfigure(0, weight=1)
        self.rowconfigure(3, weight=1)
        for place, part in [(0, head), (1, self.headline), (2, self._guide), (4, self._controls)]:
            part.grid(row=place, sticky="new", pady=(gap if place in (1, 4) else 0, 0))

    @property
    def busy(self) -> bool:
        return self._runner.busy

    def open_view(self, name: str) -> None:
        if name in VIEWS:
            self.options.view = name
            self._views.set(name)
            self.refresh()

    def refresh(self) -> None:
        if self._game is not self.ui.session.game:
            self._game, self.options.expanded = self.ui.session.game, frozenset()
        question = self.options.question(self.ui.session)
        if question is None or question != self._asked:
            self._ask(question)
        self._present()

    def hide(self) -> None:
        self._runner.cancel()
        self._prover.stop()
        self._asked = None

    def point(self, tile: int | None) -> None:
        board = self.ui.session.board
        moves = board.push(tile) if tile else ""
        self.graph.point_at(board.after(moves) if moves else None)

    def _ask(self, question: Question | None) -> None:
        subject = (question.kind, question.goal) if question else None
        if subject != self._subject:
            self.answer = None  # Otherwise the last answer stays until the next comes.
        self._asked, self._subject = question, subject
        self._prover.stop()
        self._runner.cancel()
        if self.options.ways and self.options.ways.question == question:
            self.answer = self.options.ways
        elif question:
            self._slow.restart(700)
            self._runner.start(
                Task(answer_question, question),
                on_done=self._receive,
                on_error=self._fail,
            )
            self._runner.show_progress(
                _("Working out the graph…"), lambda: self._search(False), 700
            )

    def _show_progress(self) -> None:
        if self._runner.busy and self._asked and self._asked.kind == "ways":
            self.answer = None
            self._present()

    def _receive(self, answer: Scene | Census) -> None:
        self.answer = answer
        if isinstance(answer, Scene) and answer.question.kind == "ways":
            self.options.ways = answer
        elif isinstance(answer, Scene):
            self._prover.work_on(answer)
        self._present()

    def _fail(self, error: FifteenError) -> None:
        self.options.declined = self._asked
        self.answer = self._asked = self._subject = None
        self._present()  # The next change asks again.
        self._guide.set(str(error), "bad")

    def _present(self) -> None:
        session, answer, view = self.ui.session, self.answer, self.options.view
        board, hidden, reached = session.board, self.ui.quiz.hides(SECRET), None
        scene = with_distances(answer, self._prover.proved) if isinstance(answer, Scene) else None
        offering = view == "ways" and not scene and not (self._asked and self._slow.pending)
        if scene:
            title, guide = captions.headline(scene, board), captions.guide(scene, hidden)
            reached = scene.depth if scene.question == self._asked else None
            if not (hidden or scene.worlds):
                session.note_help()
        elif isinstance(answer, Census):
            title, guide = captions.census_words(answer, board, hidden)
        elif offering:
            title, guide = captions.no_ways(board, session.goal)
            declined = self.options.declined == Question("ways", board, session.goal)
            self._offer.put(declined, searching=self._asked is not None)
        else:
            title, guide = "", _("Working out the graph…")
        if hidden and view == "ways":
            guide, offering = _("How many shortest ways are there?"), False
        self.headline.set(title)
        self._guide.set(guide)
        self.graph.secret = None if view == "nearby" else SECRET
        self.graph.put(scene, Visit(board, trail(session), None, hidden, view == "nearby"))
        self.chart.put(answer if isinstance(answer, Census) else None, self.options.log)
        self._controls.offer(self._subject[0] if self._subject else "", reached)
        enable(self.saver.button, answer is not None)
        self._set_stage(self._offer if offering else self._in_view())

    def _set_stage(self, stage: tk.Widget) -> None:
        # Room for a headline and two lines, so that the graph does not jump with the words.
        for place, height in [(1, 32), (2, 42)]:
            self.rowconfigure(place, minsize=self.ui.theme.px(height))
        if not stage.winfo_manager():
            for other in self.grid_slaves(row=3):
                other.grid_forget()
            stage.grid(row=3, sticky="nsew")

    def _in_view(self) -> SceneView | CensusView:
        return self.chart if self.options.view == "census" else self.graph

    def _visit(self, board: Board) -> None:
        if self.graph.scene:
            go_to(self.ui.session, self.graph.scene, board)

    def _expand(self, board: Board) -> None:
        scene = self.graph.scene
        if scene and (spot := scene.spot(board)) and spot.more and len(scene.spots) < MAX_SHOWN:
            self.options.expanded |= {board}
            self.refresh()

    def _search(self, on: bool) -> None:
        self.options.declined = None if on else self._asked
        self.refresh()

    def _try(self, size: Size) -> None:
        goal = goal_at(self.ui.session.goal, size)
        lend(self.ui.session, scramble(goal, Random()), goal)

    def _deal(self, distance: int) -> None:
        if isinstance(self.answer, Census):
            session, goal = self.ui.session, self.answer.goal
            self._asked = None  # Any question in hand gives way, and is asked again afterwards.
            self._runner.start(
                Task(board_at_distance, goal, distance, Random()),
                on_done=lambda board: lend(session, board, goal),
            )


def goal_at(goal: Board, size: Size) -> Board:
    """The goal itself, or the one of its name at another size."""
    return goal if goal.size == size else named_goal(goal_name(goal) or "standard", *size)


def go_to(session: Session, scene: Scene, board: Board) -> None:
    """Walk to a position along the drawn moves, or jump there if none lead to it."""
    if board == session.board or scene.question.goal != session.goal:
        return
    ours = session.overlay_is(OWNER)
    history = session.history if ours else History(session.board, session.goal)
    route = scene.route(session.board, board)
    for count, (before, after) in enumerate(pairwise(route)):
        history.slide(move_between(before, after), joined=count > 0)
    if not route:
        history.jump(board, session.goal)
    if ours:
        session.changed()
    else:
        session.push_overlay(Overlay(history, OWNER, _("A position from the graph")))


def lend(session: Session, board: Board, goal: Board) -> None:
    """Put down a board that has nothing to do with the game."""
    title = _("A {rows}x{columns} board to explore").format(rows=board.rows, columns=board.columns)
    session.push_overlay(Overlay(History(board, goal), OWNER, title))


def trail(session: Session) -> tuple[Board, ...]:
    """The last positions up to the one in view, back to a change of goal or a jump."""
    return tuple(entry.board for entry in _past(session))


def last_swap(session: Session) -> Pair | None:
    """The two tiles that were last swapped by hand."""
    for entry in reversed(_past(session)):
        if entry.kind == "swap" and BLANK not in entry.tiles:
            return entry.tiles[0], entry.tiles[1]
    return None


def _past(session: Session) -> list[Entry]:
    past: list[Entry] = []  # latest first
    for history in [*(overlay.history for overlay in session.overlays[::-1]), session.game.history]:
        if past and past[-1].board != history.now.board:
            break
        for entry in history.entries[max(0, history.cursor - _TRAIL) : history.cursor + 1][::-1]:
            if past and past[-1].kind == "start":
                past.pop()
            past.append(entry)
            if entry.kind in ("goal", "jump") or len(past) > _TRAIL:
                return past[::-1]
    return past[::-1]
