"""The view of all shortest ways from the board to the goal."""

from dataclasses import dataclass
from functools import partial

from fifteen.errors import FifteenError
from fifteen.features.state_graph import captions
from fifteen.features.state_graph.census_chart import Census
from fifteen.features.state_graph.gui.base import SceneView, trail
from fifteen.features.state_graph.scene import MAX_SOLVED_CELLS, Question, Scene
from fifteen.gui.jobs import SLOW_MS
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import button, pane, show_if
from fifteen.i18n import _
from fifteen.puzzle.permutation import solvable


@dataclass
class _Found:
    """What is kept of the searches for shortest ways, which can take minutes."""

    ways: Scene | None = None  # the last that were found
    declined: Question | None = None  # those whose search was cancelled, or failed


class ShortestWaysView(SceneView):
    """The graph of all shortest solutions; or, where there is none, why not and what to try."""

    def build(self) -> None:
        super().build()
        ui = self.ui
        self._found = ui.shared(_Found)
        self._slow = Timer(self, self._drop_old_answer)
        self._offer = pane(self.stage)
        self._search = button(
            self._offer, ui, _("Find them all"), partial(self._decline, False), kind="main"
        )
        self._search.grid(row=0, column=0, padx=ui.px(8))
        small = button(self._offer, ui, _("Try a 3x3 board"), partial(self.try_size, (3, 3)))
        small.grid(row=0, column=1)

    def question(self) -> Question | None:
        session, ways = self.ui.session, self._found.ways
        board, goal = session.position
        # The picture holds still while the player walks along it.
        known = ways.question if ways and ways.spot(board) else None
        if known and known.goal == goal and known.board in trail(session):
            return known
        wanted = Question("ways", board, goal)
        provable = len(board.tiles) <= MAX_SOLVED_CELLS and solvable(board, goal)
        # Only a solvable board is searched, so the progress bar would give the verdict away.
        waits = self.hidden and wanted != self.asked
        return wanted if provable and not waits and wanted != self._found.declined else None

    def ask(self, question: Question | None) -> None:
        if (ways := self._found.ways) and ways.question == question:
            self.runner.cancel()
            self.asked, self.answer = question, ways
            return
        super().ask(question)
        self.runner.show_progress(_("Working out the graph…"), self._decline, SLOW_MS)
        self._slow.restart(SLOW_MS)

    def receive(self, answer: Scene | Census) -> None:
        super().receive(answer)
        self._found.ways = self.scene

    def fail(self, error: FifteenError) -> None:
        super().fail(error)
        self._decline()

    def present(self) -> tuple[str, str]:
        board, goal = self.ui.session.position
        title, guide = super().present()
        if not self.scene and not (self.asked and self._slow.pending):
            title, guide = captions.no_ways(board, goal)
        show_if(self._search, self._found.declined == Question("ways", board, goal))
        if self.asked or self.hidden:
            self._offer.place_forget()
            self.graph.pack(fill="both", expand=True)
        else:
            self.graph.pack_forget()
            self._offer.place(relx=0.5, rely=0.35, anchor="center")
        return title, _("How many shortest ways are there?") if self.hidden else guide

    def _decline(self, declined: bool = True) -> None:
        self._found.declined = self.asked if declined else None
        self.changed()

    def _drop_old_answer(self) -> None:
        if self.showing and self.runner.busy:
            self.answer = None
            self.changed()
