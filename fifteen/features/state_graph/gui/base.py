"""What the views of the Graph tab share: asking a worker for a graph, and showing its answer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from tkinter import ttk

from fifteen.draw.shapes import Figure
from fifteen.errors import FifteenError
from fifteen.features.state_graph import captions
from fifteen.features.state_graph.census_chart import Census
from fifteen.features.state_graph.figures import answer_question, save_scene, whole_figure
from fifteen.features.state_graph.gui.canvas import GraphCanvas
from fifteen.features.state_graph.painter import Visit
from fifteen.features.state_graph.scene import Question, Scene, move_between
from fifteen.gui.jobs import Runner
from fifteen.gui.view import View
from fifteen.gui.widgets import Answer, Label, button, enable, icon_button, pane, stack
from fifteen.i18n import _
from fifteen.puzzle.board import Board, Size
from fifteen.puzzle.goal import resized_goal
from fifteen.puzzle.history import Entry, History
from fifteen.puzzle.scramble import scramble
from fifteen.session.game import Overlay, Session
from fifteen.session.workers import Task

MAX_RINGS = 31  # enough for all of 2x3; on larger boards the limit of positions comes first

_OWNER = "graph-position"  # of the overlay, which stays for every view
_TRAIL = 60  # positions of the past that are drawn


class _GraphRunner(Runner):
    """The one worker of the tab, which keeps networkx and the census loaded."""


class GraphView(View):
    """A headline and a guide, a stage for the graph, and a row of controls.

    A view says what its `question` is, and is told to `present` the answer.
    """

    secret, wants_room = "graph", True

    def build(self) -> None:
        ui, gap = self.ui, self.ui.px(6)
        self.runner = ui.shared(_GraphRunner, ui.root, ui, warm=True)
        self.answer: Scene | Census | None = None  # The last stays until the next comes.
        self.asked: Question | None = None
        self._error = (ui.session.now, "")  # a position, and why its graph could not be made
        self.beside_board = top = pane(self)
        self.headline = Answer(top, ui, self.secret, "title", wrap=True)
        self._guide = Label(top, ui, colour="muted", wrap=True)
        stack(top, 0, self.headline, self._guide, weights={})
        self.stage, self.controls = pane(self), pane(self)
        stack(self, 0, top, self.stage, self.controls, weights={self.stage: 1})
        self.controls.grid(pady=(gap, 0))
        self.controls.columnconfigure(2, weight=1)  # The first two columns are the view's own.
        Label(self.controls, ui, _("Try"), colour="muted").grid(
            row=0, column=2, sticky="e", padx=gap
        )
        for column, size in enumerate([(2, 2), (2, 3), (3, 3)], 3):
            text, tip = "{}x{}".format(*size), _("Explore a board of this size. Your game waits.")
            sample = button(self.controls, ui, text, partial(self.try_size, size), tip=tip)
            sample.grid(row=0, column=column, padx=(2, 0))

    def question(self) -> Question | None:
        """Which graph is wanted for the board in view."""
        raise NotImplementedError

    def present(self) -> tuple[str, str]:
        """Show the answer, if there is one yet, and return the headline and the guide."""
        raise NotImplementedError

    def refresh(self) -> None:
        question = self.question()
        if question != self.asked:
            self.ask(question)
        title, guide = self.present()
        self.headline.set(title)
        failed = self._error[1] if self._error[0] is self.ui.session.now else ""
        self._guide.set(failed or guide or _("Working out the graph…"), "bad" if failed else "")
        # Room for a headline and two lines, so that the graph does not jump with the words.
        for place, height in [(0, 26), (1, 42)]:
            self.beside_board.rowconfigure(place, minsize=self.ui.px(height))

    def leave(self) -> None:
        self.runner.cancel()
        self.answer = self.asked = None

    def ask(self, question: Question | None) -> None:
        old, self.asked = self.asked, question
        if not (old and question and (old.kind, old.goal) == (question.kind, question.goal)):
            self.answer = None
        self.runner.cancel()
        if question:
            self._error = (self.ui.session.now, "")
            self.runner.start(Task(answer_question, question), self.receive, on_error=self.fail)

    def receive(self, answer: Scene | Census) -> None:
        self.answer = answer
        self.changed()

    def fail(self, error: FifteenError) -> None:
        self.answer, self._error = None, (self.ui.session.now, str(error))
        self.changed()

    def try_size(self, size: Size) -> None:
        goal = resized_goal(self.ui.session.goal, size)
        self.explore(scramble(goal, Random()), goal)

    def explore(self, board: Board, goal: Board) -> None:
        """Lay a board that has nothing to do with the game over it."""
        title = _("A {rows}x{columns} board to explore").format(
            rows=board.rows, columns=board.columns
        )
        self.ui.session.push_overlay(Overlay(History(board, goal), _OWNER, title))


class SceneView(GraphView):
    """A view whose answer is a scene of positions, which can be clicked."""

    def build(self) -> None:
        super().build()
        self.graph = GraphCanvas(self.stage, self.ui, self._visit, self.expand)
        self.graph.secret, self.graph.whole = self.secret, self._whole
        self.graph.data[".graphml"] = self._graphml_task
        self.graph.pack(fill="both", expand=True)

    @property
    def scene(self) -> Scene | None:
        return self.answer if isinstance(self.answer, Scene) else None

    @property
    def helps(self) -> bool:
        return self.scene is not None and not (self.hidden or self.scene.worlds)

    def present(self) -> tuple[str, str]:
        session, scene = self.ui.session, self.scene
        handles = scene is not None and scene.question.kind == "nearby"
        self.graph.put(scene, Visit(session.board, trail(session), None, self.hidden, handles))
        if scene is None:
            return "", ""
        return captions.headline(scene, session.board), captions.guide(scene, self.hidden)

    def point(self, tile: int | None) -> None:
        board = self.ui.session.board
        moves = board.push(tile) if tile else ""
        self.graph.point_at(board.after(moves) if moves else None)

    def expand(self, board: Board) -> None:
        """The user wants to see beyond this position."""

    def _whole(self) -> Figure | Task[Figure]:
        scene, visit = self.graph.scene, replace(self.graph.visit, pointed=None, handles=False)
        return Task(whole_figure, scene, visit) if scene else self.graph.figure

    def _graphml_task(self, path: Path) -> Task[None]:
        assert self.graph.scene
        return Task(save_scene, self.graph.scene, self.graph.visit, path)

    def _visit(self, board: Board) -> None:
        """Walk to a position along the drawn moves, or jump there if none lead to it."""
        session, scene = self.ui.session, self.graph.scene
        if not scene or board == session.board or scene.question.goal != session.goal:
            return
        ours = session.overlay_is(_OWNER)
        history = session.history if ours else History(*session.position)
        route = scene.route(session.board, board)
        for count, (before, after) in enumerate(pairwise(route)):
            history.slide(move_between(before, after), joined=count > 0)
        if not route:
            history.jump(board, session.goal)
        if ours:
            session.changed()
        else:
            session.push_overlay(Overlay(history, _OWNER, _("A position from the graph")))


class RingStepper(ttk.Frame):
    """The buttons for one ring fewer or more. ``choose`` gets the new number of rings."""

    def __init__(self, view: SceneView, choose: Callable[[int], object]) -> None:
        super().__init__(view.controls, style="paper_ground.TFrame")
        self._view, self._rings, ui = view, 0, view.ui
        self.grid(row=0, column=0, padx=(0, ui.px(6)))
        title = Label(self, ui, _("Rings"), colour="muted")
        title.pack(side="left", padx=(0, ui.px(6)))
        self._fewer, self._more = (
            icon_button(self, ui, icon, tip, partial(self._step, choose, step), "plain")
            for step, icon, tip in [
                (-1, "dash-lg", _("One ring fewer")),
                (1, "plus-lg", _("One ring more")),
            ]
        )
        self._count = Label(self, ui, kind="strong")
        self._count.configure(width=3, anchor="center")
        for widget in (self._fewer, self._count, self._more):
            widget.pack(side="left")

    def refresh(self, wanted: int) -> None:
        """Show how many rings there are, which may be fewer than are wanted."""
        scene = self._view.scene
        self._rings = scene.depth if scene and scene.question == self._view.asked else wanted
        self._count.set(str(self._rings))
        enable(self._fewer, self._rings > 1)
        enable(self._more, self._rings == wanted < MAX_RINGS)

    def _step(self, choose: Callable[[int], object], step: int) -> None:
        choose(self._rings + step)
        self._view.changed()


def trail(session: Session) -> tuple[Board, ...]:
    """The last positions up to the one in view, back to a change of goal or a jump."""
    return tuple(entry.board for entry in recent_entries(session))


def recent_entries(session: Session) -> list[Entry]:
    """The entries that lead up to the one in view, through the overlays and the game."""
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
