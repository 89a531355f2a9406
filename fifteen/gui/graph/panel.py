"""The Graph tab. It asks a worker for the graph of the board in view, and shows the answer."""

import tkinter as tk
from random import Random

from fifteen.errors import FifteenError
from fifteen.graph import words
from fifteen.graph.census_chart import Census
from fifteen.graph.figures import answer_question
from fifteen.graph.position import Visit
from fifteen.graph.scene import (
    MAX_SHOWN,
    Question,
    Scene,
    with_distances,
)
from fifteen.gui.context import Context
from fifteen.gui.graph import visiting
from fifteen.gui.graph.census_view import CensusView
from fifteen.gui.graph.controls import Controls
from fifteen.gui.graph.offer import Offer
from fifteen.gui.graph.prover import Prover
from fifteen.gui.graph.saving import Saver
from fifteen.gui.graph.scene_view import SceneView
from fifteen.gui.graph.wishes import Wishes, goal_at
from fifteen.gui.jobs import Runner
from fifteen.gui.lifetime import Timer
from fifteen.gui.panel import Panel
from fifteen.gui.widgets import Answer, Choice, Label, enable, row
from fifteen.i18n import N_, _
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.scramble import scramble
from fifteen.session.workers import Task
from fifteen.solve.at_distance import board_at_distance

VIEWS = {
    "nearby": N_("Nearby"),
    "ways": N_("All shortest ways"),
    "worlds": N_("Two worlds"),
    "census": N_("Census"),
}
SECRET = "graph"  # the quiz's key


class GraphPanel(Panel):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        self.wishes: Wishes = ui.memory.setdefault("graph", Wishes())
        self.answer: Scene | Census | None = None
        self._asked: Question | None = None
        self._subject: tuple[str, Board] | None = None
        self._game = ui.session.game
        self._runner = Runner(self, ui, warm=True)
        self._slow = Timer(self, self._show_progress)
        self._prover = Prover(self, ui, self._present)
        head, gap = row(self), ui.look.px(6)
        titles = {name: _(title) for name, title in VIEWS.items()}
        self._views = Choice(head, titles, self.wishes.view, self.open_view)
        self._views.pack(side="left")
        self.saver = Saver(head, ui, self._in_view)
        self.saver.button.pack(side="right")
        self.headline = Answer(self, ui, SECRET, "title", wrap=True)
        self._guide = Label(self, ui, colour="muted", wrap=True)
        self.graph = SceneView(self, ui, self._visit, self._expand)
        self.chart = CensusView(self, ui, self._deal)
        self.chart.secret = SECRET
        self._offer = Offer(self, ui, self._search, lambda: self._try((3, 3)))
        self._controls = Controls(self, ui, self.wishes, self.refresh, self._try)
        self.columnconfigure(0, weight=1)
        self.rowconfigure(3, weight=1)
        for place, part in [(0, head), (1, self.headline), (2, self._guide), (4, self._controls)]:
            part.grid(row=place, sticky="new", pady=(gap if place in (1, 4) else 0, 0))

    @property
    def busy(self) -> bool:
        return self._runner.busy

    def open_view(self, name: str) -> None:
        if name in VIEWS:
            self.wishes.view = name
            self._views.set(name)
            self.refresh()

    def refresh(self) -> None:
        if self._game is not self.ui.session.game:
            self._game, self.wishes.expanded = self.ui.session.game, frozenset()
        question = self.wishes.question(self.ui.session)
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
        if self.wishes.ways and self.wishes.ways.question == question:
            self.answer = self.wishes.ways
        elif question:
            self._offer.progress.set(_("Working out the graph…"))
            self._slow.restart(700)
            self._runner.start(
                Task(answer_question, question),
                on_report=lambda state: self._offer.progress.set(state.text, state.fraction),
                on_done=self._receive,
                on_error=self._fail,
            )

    def _show_progress(self) -> None:
        if self._runner.busy and self._asked and self._asked.kind == "ways":
            self.answer = None
            self._present()

    def _receive(self, answer: Scene | Census) -> None:
        self.answer = answer
        if isinstance(answer, Scene) and answer.question.kind == "ways":
            self.wishes.ways = answer
        elif isinstance(answer, Scene):
            self._prover.work_on(answer)
        self._present()

    def _fail(self, error: FifteenError) -> None:
        self.wishes.declined = self._asked
        self.answer = self._asked = self._subject = None
        self._present()  # The next change asks again.
        self._guide.set(str(error), "bad")

    def _present(self) -> None:
        session, answer, view = self.ui.session, self.answer, self.wishes.view
        board, hidden, reached = session.board, self.ui.quiz.hides(SECRET), None
        scene = with_distances(answer, self._prover.proved) if isinstance(answer, Scene) else None
        offering = view == "ways" and not scene and not (self._asked and self._slow.pending)
        if scene:
            title, guide = words.headline(scene, board), words.guide(scene, hidden)
            reached = scene.depth if scene.question == self._asked else None
            if not (hidden or scene.worlds):
                session.note_help()
        elif isinstance(answer, Census):
            title, guide = words.census_words(answer, board, hidden)
        elif offering:
            title, guide = words.no_ways(board, session.goal)
            declined = self.wishes.declined == Question("ways", board, session.goal)
            self._offer.put(declined, searching=self._asked is not None)
        else:
            title, guide = "", _("Working out the graph…")
        if hidden and view == "ways":
            guide, offering = _("How many shortest ways are there?"), False
        self.headline.set(title)
        self._guide.set(guide)
        self.graph.secret = None if view == "nearby" else SECRET
        self.graph.put(scene, Visit(board, visiting.trail(session), None, hidden, view == "nearby"))
        self.chart.put(answer if isinstance(answer, Census) else None, self.wishes.log)
        self._controls.offer(self._subject[0] if self._subject else "", reached)
        enable(self.saver.button, answer is not None)
        self._set_stage(self._offer if offering else self._in_view())

    def _set_stage(self, stage: tk.Widget) -> None:
        # Room for a headline and two lines, so that the graph does not jump with the words.
        for place, height in [(1, 32), (2, 42)]:
            self.rowconfigure(place, minsize=self.ui.look.px(height))
        if not stage.winfo_manager():
            for other in self.grid_slaves(row=3):
                other.grid_forget()
            stage.grid(row=3, sticky="nsew")

    def _in_view(self) -> SceneView | CensusView:
        return self.chart if self.wishes.view == "census" else self.graph

    def _visit(self, board: Board) -> None:
        if self.graph.scene:
            visiting.go_to(self.ui.session, self.graph.scene, board)

    def _expand(self, board: Board) -> None:
        scene = self.graph.scene
        if scene and (spot := scene.spot(board)) and spot.more and len(scene.spots) < MAX_SHOWN:
            self.wishes.expanded |= {board}
            self.refresh()

    def _search(self, on: bool) -> None:
        self.wishes.declined = None if on else self._asked
        self.refresh()

    def _try(self, size: Size) -> None:
        goal = goal_at(self.ui.session.goal, size)
        visiting.lend(self.ui.session, scramble(goal, Random()), goal)

    def _deal(self, distance: int) -> None:
        if isinstance(self.answer, Census):
            session, goal = self.ui.session, self.answer.goal
            self._asked = None  # Any question in hand gives way, and is asked again afterwards.
            self._runner.start(
                Task(board_at_distance, goal, distance, Random()),
                on_done=lambda board: visiting.lend(session, board, goal),
            )
