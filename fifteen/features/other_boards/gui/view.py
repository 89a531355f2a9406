"""The Other boards view: the verdict on a graph, its reason as a picture, and a solution."""

import tkinter as tk
from functools import partial
from pathlib import Path

from fifteen.features.other_boards import classes
from fifteen.features.other_boards.figures import classes_card, reason_figure
from fifteen.features.other_boards.graph import Graph
from fifteen.features.other_boards.gui.board import GraphBoard
from fifteen.features.other_boards.play import Play, open_graph
from fifteen.features.other_boards.reasons import reason
from fifteen.features.other_boards.solving import Route, solve
from fifteen.features.other_boards.wilson import Analysis, analyse
from fifteen.features.parity.verdict_bar import VERDICT_WIDTH, verdict_figure
from fifteen.gui.context import VERDICT
from fifteen.gui.figure_view import FigureView
from fifteen.gui.jobs import SLOW_MS, Runner
from fifteen.gui.player import Player, Track
from fifteen.gui.scheduler import Timer
from fifteen.gui.view import View
from fifteen.gui.widgets import Answer, Choice, Label, button, line_up, pane, show_if, stack
from fifteen.i18n import _
from fifteen.puzzle.notation import move_count
from fifteen.session.workers import Task

_GRACE_MS = 150  # for which the last verdict stands, so that the panel does not flicker


class RouteTrack(Track):
    """The solution that lies ahead of the game."""

    def __init__(self, play: Play, view: View) -> None:
        self._play, self._view = play, view

    @property
    def active(self) -> bool:
        return self._play.route is not None and self.position >= 0

    @property
    def position(self) -> int:
        return self._play.cursor - self._play.route_start

    @property
    def length(self) -> int:
        return len(self._play.stages) - 1 - self._play.route_start

    def seek(self, position: int) -> None:
        self._play.seek(self._play.route_start + position)
        self._view.changed()


class OtherBoardsView(View):
    """A worker analyses each new graph. After that, a verdict takes no work worth the name."""

    secret = VERDICT

    def build(self) -> None:
        ui, gap = self.ui, self.ui.px(8)
        self.play = ui.shared(Play)
        self.board: GraphBoard | None = None
        self.found: Analysis | None = None
        self._asked: Graph | None = None  # the graph that is being analysed
        self._island: tuple[Graph, classes.Island | None] | None = None
        self._solving: object = None  # the stage that is being solved
        self._drawn: object = None
        self._analyst, self._mapper = Runner(self, ui, warm=True), Runner(self, ui)
        self.runner, self._clearing = Runner(self, ui), Timer(self, self._clear)
        head, row = pane(self), pane(self)
        self.verdict = FigureView(head, ui, secret=VERDICT)
        self.verdict.pack(side="right", padx=(gap, 0))
        self.classes = FigureView(head, ui, secret=VERDICT)
        self.classes.pack(fill="x")
        self.reason = Answer(self, ui, VERDICT, wrap=True)
        self._door = button(row, ui, _("Open a diagonal door"), self._open_door, kind="main")
        self._solve = button(row, ui, _("Solve"), self.start, icon="play-fill", kind="main")
        self._outcome = Label(row, ui, kind="strong")
        pictures = {"reason": _("Reason"), "classes": _("Classes")}
        self.picture = Choice(row, pictures, "reason", lambda _name: self.changed(), radio=True)
        line_up(self._door, self._solve, self._outcome, None, self.picture, gap=0)
        self.player = Player(self, ui, RouteTrack(self.play, self))
        self.diagram = FigureView(self, ui, title=_("The reason"), fill=True, secret=VERDICT)
        parts = head, self.reason, row, self.player, self.diagram
        stack(self, gap, *parts, weights={self.diagram: 1})

    def own_board(self, parent: tk.Misc) -> GraphBoard:
        self.board = self.board or GraphBoard(parent, self)
        self.board.refresh()
        return self.board

    def refresh(self) -> None:
        now = self.play.now
        if self.board:
            self.board.refresh()
        if self._solving is not None and self._solving is not now:
            self._stop_solving()
        if self._asked != now.graph:
            self._asked = now.graph
            self._mapper.cancel()
            self._clearing.restart(_GRACE_MS)
            self._analyst.start(Task(analyse, now.graph), self._on_analysis)
            self._analyst.show_progress(_("Looking at the graph…"), self._forget, SLOW_MS)
        found = self.found if self.found and self.found.graph == now.graph else None
        verdict = found.judge(now.pieces) if found else None
        open_, routed = verdict is not None and not self.hidden, self.player.track.active
        solvable, solved = bool(verdict and verdict.solvable), now.pieces == now.graph.goal
        two = bool(found and found.classes == 2 and now.floor and now.floor.next_door())
        show_if(self._door, open_ and two and not solvable)
        show_if(self._solve, open_ and solvable and not (routed or solved or self._solving))
        show_if(self.player, routed)
        self.player.refresh()
        self._outcome.set(self._route_text() if routed else _("Solved") * solved)
        if found is None or verdict is None:
            return
        show_if(self.picture, small := classes.is_small(found))
        self.reason.set(reason(found, verdict))
        self.verdict.configure(width=self.ui.px(VERDICT_WIDTH))
        if small and self.picture.value == "classes":
            self._draw_classes(found)
        elif self._drawn != (drawn := (found, verdict)):
            self._drawn, self.diagram.title = drawn, _("The reason")
            self.diagram.show(lambda w, h: reason_figure(found, w, verdict, min(h, 380)))
        self.verdict.draw(partial(verdict_figure, solvable))
        self.classes.draw(partial(classes_card, found))

    def start(self) -> None:
        now, found = self.play.now, self.found
        if found and found.graph == now.graph and not self.hidden:
            self._solving = now
            self.runner.start(Task(solve, found, now.pieces), self._on_route)
            self.runner.show_progress(_("Looking for a solution…"), self._stop_solving)
            self.changed()

    def leave(self) -> None:
        self.player.playback.pause()
        self._stop_solving()

    def turn_page(self, forward: bool) -> bool:
        offered = [each for each in (self._door, self._solve) if forward and each.winfo_manager()]
        for each in offered:
            each.invoke()
        return True

    def open_path(self, path: Path) -> None:
        def show(read: tuple[Graph, list[str]]) -> None:
            self.play.start(read[0])
            self.notice.say(" ".join(read[1])) if read[1] else self.notice.retract()
            self.changed()

        self._solving = None
        self.runner.start(
            Task(open_graph, path), show, on_error=lambda error: self.notice.say(str(error), "bad")
        )
        self.runner.show_progress(_("Reading {name}").format(name=path.name), after_ms=SLOW_MS)

    def _on_analysis(self, found: Analysis) -> None:
        self.found, self._island = found, None
        self._clearing.cancel()
        self.changed()

    def _clear(self) -> None:
        """Take away the verdict on the last graph."""
        self.reason.set("")
        self._drawn = None
        for view in (self.verdict, self.classes, self.diagram):
            view.draw(None)

    def _forget(self) -> None:
        """Work that was cancelled is begun again with the next change."""
        self._asked = self._island = None

    def _draw_classes(self, found: Analysis) -> None:
        def show(island: classes.Island) -> None:
            self._island = found.graph, island
            self.changed()

        now, self._drawn, self.diagram.title = self.play.now, None, _("Classes")
        if self._island is None:
            self._island = found.graph, None
            self.diagram.draw(None)
            self._mapper.start(Task(classes.island_of, found), show)
            self._mapper.show_progress(_("Looking at the graph…"), self._forget, SLOW_MS)
        elif island := self._island[1]:
            self.diagram.show(
                partial(classes.islands_figure, found, island, now.pieces, now.anchor)
            )

    def _open_door(self) -> None:
        if self.board and (floor := self.play.now.floor) and (door := floor.next_door()):
            self.board.act(partial(self.play.rebuild, floor.toggled(door)))

    def _stop_solving(self) -> None:
        if self._solving is not None:
            self._solving = None
            self.runner.cancel()
            self.changed()

    def _on_route(self, route: Route) -> None:
        if self._solving is self.play.now:
            self.play.follow(route)
            self.player.playback.play(wait=0.5)
        self._solving = None
        self.changed()

    def _route_text(self) -> str:
        route = self.play.route
        text = (
            _("Shortest solution: {moves}") if route and route.optimal else _("A solution: {moves}")
        )
        return text.format(moves=move_count(self.player.track.length))
