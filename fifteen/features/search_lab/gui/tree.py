"""One search, step by step: the tree, with the reason for each step and the frontier beside it."""

import tkinter as tk
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from fifteen.draw.marks import Marks
from fifteen.draw.shapes import Figure
from fifteen.features.parity.verdict import reason
from fifteen.features.search_lab import narration, tree
from fifteen.features.search_lab.depth_chart import Moment, depth_figure, rounds_figure
from fifteen.features.search_lab.frontier import COVER, frontier_figure
from fifteen.features.search_lab.gui.base import (
    NODE,
    SearchView,
    choices,
    heuristic_list,
    limits_button,
    subject,
)
from fifteen.features.search_lab.gui.recording import Question, Recording
from fifteen.features.search_lab.heuristic_working import estimate_marks
from fifteen.features.search_lab.tree import NodeRef, Stretched, legend, name
from fifteen.gui.context import Context
from fifteen.gui.figure_view import FigureView
from fifteen.gui.pan_view import PanView
from fifteen.gui.player import Player
from fifteen.gui.widgets import (
    Answer,
    Dropdown,
    Label,
    Switch,
    enable,
    icon_button,
    line_up,
    pane,
)
from fifteen.i18n import N_, _
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import solvable
from fifteen.session.game import Overlay
from fifteen.solve.heuristics import misplaced_tiles
from fifteen.solve.run import limit_message
from fifteen.solve.search import ALGORITHMS

if TYPE_CHECKING:
    from fifteen.solve.trace import Trace


VALUES, NEXT = (NODE, "values"), (NODE, "next")  # what the quiz switch hides
_SIDE, _TELLING = 204, 58  # the width of the column beside the tree; the height of the sentences
_FOLLOW = 5  # steps a second, up to which the board follows a run
_LONGEST_WAY = 300  # moves, up to which the board's history holds the way to a node

DETAILS = {
    "auto": N_("Automatic"),
    "boards": N_("Boards"),
    "whole": N_("Whole tree"),
    "depths": N_("By depth"),
}
_FEW = 24  # So many nodes are shown as boards, even if they do not all fit.
_MAX_ZOOM = 1.35


class TreeView(SearchView):
    """The tree of one search, with the reason for each step and the frontier beside it."""

    secret, keeps_overlay_for, overlay_is_help = VALUES, ("heuristics",), True

    def build(self) -> None:
        super().build()
        ui = self.ui
        self.recording = Recording(self, ui, self._on_change, self.leave)
        self._overlay: Overlay | None = None
        self._drawn: object = None
        gap, chosen = ui.px(6), choices(ui)
        head, self._telling, body = pane(self), pane(self), pane(self)
        self._main, self._side = pane(body), pane(body)
        main = self._main
        head.pack(fill="x")
        self._telling.pack(fill="x", pady=(gap, 0))
        body.pack(fill="both", expand=True)
        main.pack(fill="both", expand=True)
        self._side.pack_propagate(False)
        self._widen()

        titles = {key: _(algorithm.title) for key, algorithm in ALGORITHMS.items()}
        self.algorithm = Dropdown(head, titles, chosen.algorithm, self._choose)
        self.heuristic = heuristic_list(head, ui, self.changed)
        self.limits = limits_button(head, ui, self.changed)
        self.by_line = Switch(head, _("Line by line"), False, self._set_by_line)
        line_up(self.algorithm, self.heuristic, self.limits, None, self.by_line, gap=gap // 2)
        self.player = Player(self, ui, self.recording, secret=VALUES)
        self.player.pack(fill="x", pady=(gap, 0), after=head)
        self.player.lower(self._telling)  # for the Tab key

        self._strut = pane(self._telling)  # keeps the tree from hopping as the sentences change
        self._strut.pack(side="right")
        self.why = Label(self._telling, ui, kind="strong", wrap=True)
        self.result = Answer(self._telling, ui, VALUES, wrap=True)
        self.why.pack(fill="x")
        self.result.pack(fill="x")

        foot = pane(main)
        foot.pack(side="bottom", fill="x")
        self.rounds = FigureView(main, ui, title=_("Rounds"), on_click=self._on_click)
        self.canvas = TreeCanvas(main, foot, ui, self._on_point, self._on_click)
        self.canvas.pack(fill="both", expand=True)
        tip = _("Give the tree the whole width, or bring back the frontier")
        widen = icon_button(foot, ui, "layout-sidebar-reverse", tip, self._widen)
        widen.pack(side="right")
        self.canvas.detail.pack(side="right")
        self.legend = FigureView(foot, ui)
        self.legend.pack(side="left", fill="x", expand=True)
        self.player.bind_keys(self.canvas)

        self.rule = Label(self._side, ui, kind="small", colour="muted", wrap=True)
        self.rule.pack(side="bottom", fill="x")
        self.frontier = FigureView(
            self._side, ui, title=_("Frontier"), fill=True,
            on_point=self._on_point, on_click=self._on_click,
        )  # fmt: skip
        self.frontier.pack(fill="both", expand=True)
        self.canvas.bind("<Return>", lambda _event: self._uncover())
        ui.theme.changed.watch(self, self._measure)
        self._measure()

    def refresh(self) -> None:
        ui, chosen, recording = self.ui, choices(self.ui), self.recording
        board, goal = subject(ui)
        informed = ALGORITHMS[chosen.algorithm].informed
        self.algorithm.choose(chosen.algorithm)
        self.heuristic.choose(chosen.heuristic)
        enable(self.heuristic, informed)
        heuristic = chosen.heuristic if informed else "zero"
        question = Question(board, goal, chosen.algorithm, heuristic, chosen.limits)
        wanted = question if solvable(board, goal) else None
        if wanted != recording.question:
            self.player.playback.pause()
            self.canvas.fitting = True
            ui.session.pop_overlay(NODE)
        elif self._overlay and ui.session.overlay is not self._overlay:
            self.player.playback.pause()  # The user has taken the board back.
        if ui.session.overlay is not self._overlay:
            self._overlay = None
        elif self._overlay and self._overlay.secret != ui.settings.quiz:
            self._overlay = replace(self._overlay, secret=ui.settings.quiz)
            ui.session.push_overlay(self._overlay)
        recording.ask(wanted)
        self.rule.set(narration.rule(chosen.algorithm, ui.settings.notation))
        if informed:
            self.mark(answer=estimate_marks(heuristic, ui.session.board, goal))
        self._show()

    def leave(self) -> None:
        self.player.playback.pause()
        self.recording.cancel()

    def _choose(self, algorithm: str) -> None:
        choices(self.ui).algorithm = algorithm
        self.changed()

    def _set_by_line(self, on: bool) -> None:
        self.recording.by_line = on
        self.player.refresh()

    def _measure(self) -> None:
        self._side.configure(width=self.ui.px(_SIDE))
        self._strut.configure(width=1, height=self.ui.px(_TELLING))

    def _widen(self) -> None:
        if self._side.winfo_manager():
            self._side.pack_forget()
        else:
            self._side.pack(side="right", fill="y", padx=(self.ui.px(8), 0), before=self._main)

    def _uncover(self) -> None:
        self.ui.quiz.reveal(VALUES if self.hidden else NEXT)

    def _on_change(self, stepped: bool) -> None:
        recording, trace = self.recording, self.recording.trace
        asked = recording.question
        if not self.showing or not asked or subject(self.ui) != (asked.board, asked.goal):
            return  # `refresh` is on its way.
        if stepped and trace:
            racing = self.player.playback.playing and self.ui.settings.replay_speed > _FOLLOW
            if racing or trace.step_at(recording.time) == 0:
                self._overlay = None
                self.ui.session.pop_overlay(NODE)
                self.ui.quiz.reset()
            elif not recording.waiting:
                self._show_node(
                    trace, (trace.ends(recording.time) or [trace.present(recording.time)])[0]
                )
        self._show()

    def _show_node(self, trace: "Trace", node: int) -> None:
        """Show a node on the board, with the way to it as the history."""
        traced = trace.node(node)
        history = History(traced.board, trace.goal)
        if not traced.backward and traced.g <= _LONGEST_WAY:
            history = History.of_moves(trace.board, trace.goal, trace.moves(node))
            history.seek(traced.g)
        title = _("Node {node} of the search").format(node=name(node))
        self._overlay = Overlay(history, NODE, title, take_over=True, secret=self.ui.settings.quiz)
        self.ui.session.push_overlay(self._overlay)

    def _show(self) -> None:
        ui, recording = self.ui, self.recording
        trace, time = recording.trace, recording.time
        self.player.refresh()
        if trace is None:
            if recording.question is None or recording.error:
                self._refuse()
            return
        hidden, unordered = self.hidden, ui.quiz.hides(NEXT)
        state = (trace, time, hidden, unordered, ui.settings.notation)
        if state == self._drawn:
            return
        self._drawn = state
        fresh = range(trace.generated(trace.step_start(time) - 1), trace.generated(time))
        secret = fresh if hidden else ()
        if recording.at_end and trace.outcome.limit:
            self.why.set(limit_message(trace.outcome, trace.goal), "bad")
            self.result.set("")
        else:
            opening = hidden and trace.algorithm.restarts and trace.event(time)[0] == "start"
            self.why.set(
                _("A round begins. What is its bound?") if opening else narration.why(trace, time),
                "ink",
            )
            result = narration.why(trace, time) if opening else narration.result(trace, time)
            self.result.set(result, "good" if trace.ends(time) else "ink")
        self.canvas.display(trace, time, secret)
        self.frontier.show(
            lambda width, height: frontier_figure(
                trace, time, width, height, unordered=unordered, secret=secret, lit=self.canvas.lit
            )
        )
        self.legend.draw(lambda width: legend(trace.algorithm, width))
        if trace.algorithm.restarts:
            new = hidden and trace.event(time)[0] == "start"
            self.rounds.draw(lambda width: rounds_figure(trace, time, width, new))
            self.rounds.pack(fill="x", before=self.canvas)
        else:
            self.rounds.pack_forget()

    def _refuse(self) -> None:
        """There is no search to show: say why."""
        self._drawn = None
        if self.recording.error:
            self.why.set(self.recording.error, "bad")
            self.result.set("")
        else:
            self.why.set(_("No search is started on this board. Try one of the examples."), "ink")
            self.result.set(reason(*subject(self.ui)), "bad")
        self.canvas.clear()
        self.frontier.show(Figure)
        self.legend.draw(None)
        self.rounds.pack_forget()

    def _on_point(self, about: object) -> None:
        """Light the node here, and on the board the tiles that stand elsewhere in it."""
        node, trace = about.number if isinstance(about, NodeRef) else None, self.recording.trace
        self.canvas.light(node)
        self.frontier.repaint()
        board = self.ui.session.board
        if (
            node is not None
            and trace
            and node < len(trace.parent)
            and trace.board.size == board.size
        ):
            differing = misplaced_tiles(board.tiles, trace.node(node).board)
            self.ui.mark("pointer", Marks(related=tuple(differing)))

    def _on_click(self, about: object) -> None:
        trace = self.recording.trace
        if trace is None:
            return
        if about == COVER:
            self.ui.quiz.reveal(VALUES)
            self.ui.quiz.reveal(NEXT)
        elif isinstance(about, Moment):
            self.player.playback.pause()
            self.recording.go_to(about.time)
        elif isinstance(about, NodeRef) and self.hidden:
            self.ui.quiz.reveal(VALUES)
        elif isinstance(about, NodeRef) and about.number < len(trace.parent):
            self.player.playback.pause()
            self._show_node(trace, about.number)


class TreeCanvas(PanView):
    """The tree itself. Until the user pans or zooms, it picks the view that suits its size.

    ``detail`` is a list to choose the view from. It is made in ``tools``, and not yet placed.
    """

    def __init__(
        self,
        parent: tk.Misc,
        tools: tk.Misc,
        ui: Context,
        on_point: Callable[[object], object],
        on_click: Callable[[object], object],
    ) -> None:
        super().__init__(parent, ui, title=_("Search tree"), on_point=on_point, on_click=on_click)
        self.viewport, self._most = Stretched(1, 1), _MAX_ZOOM
        titles = {name: _(title) for name, title in DETAILS.items()}
        self.detail = Dropdown(tools, titles, "auto", lambda _name: self.release())
        self.shown = ""  # "boards", "whole" or "depths"
        self.lit: int | None = None
        self._moment: tuple[Trace, int] | None = None

    def display(self, trace: "Trace", time: int, secret: Collection[int]) -> None:
        scene = cache(lambda: tree.scene(trace, time))

        def layout(width: float, height: float) -> Figure:
            stepped, self._moment = self._moment != (trace, time), (trace, time)
            self.shown = self._detail_for(len(trace.tree(time)))
            self._place_tools()
            if self.shown == "depths":
                self.viewport = self._laid_out = Stretched(width, height)
                self.fitting = True
                return depth_figure(trace, time, width, height - 4)
            laid = scene()
            self._bounds = laid.bounds
            view = replace(self.viewport, width=width, height=height)
            if self.fitting or not isinstance(view, Stretched):
                frame = laid.close if self.shown == "boards" else laid.whole
                view = frame(width, height, _MAX_ZOOM)
            elif stepped and not view.shows(view.at(place := laid.places[laid.present]), -20):
                view = replace(view, x=place[0], y=place[1])
            self.viewport = self._laid_out = view
            notation = self.ui.settings.notation
            return tree.draw(laid, view, convention=notation, secret=secret, lit=self.lit)

        self.show(layout)

    def clear(self) -> None:
        self._moment, self.shown = None, ""
        self._place_tools()
        self.show(Figure)

    def light(self, node: int | None) -> None:
        if node != self.lit:
            self.lit = node
            self.repaint()

    def release(self) -> None:
        """Give the choice of the view back to the canvas."""
        super().fit()

    def fit(self) -> None:
        if self.shown == "boards" and self.fitting:
            self.detail.choose("whole")
        self.release()

    def zoom(self, factor: float, pixel: tuple[float, float] | None = None) -> None:
        if self.shown != "depths":
            super().zoom(factor, pixel)
        elif factor > 1:
            self.detail.choose("boards")
            self.release()

    def _place_tools(self) -> None:
        """The zoom buttons go at the top, where a tree is narrow."""
        if self.shown in ("boards", "whole"):
            self.tools.place(relx=1, rely=0, anchor="ne")
        else:
            self.tools.place_forget()

    def _detail_for(self, nodes: int) -> str:
        wanted = self.detail.value
        if wanted in ("boards", "depths"):
            return wanted
        if nodes > tree.MAX_NODES:
            return "depths"
        return "boards" if wanted == "auto" and nodes <= _FEW else "whole"
