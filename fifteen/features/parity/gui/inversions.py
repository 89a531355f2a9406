"""The Inversions view: the tiles in a line, and what the last move or the game did to them."""

from dataclasses import dataclass
from functools import partial

from fifteen.draw.marks import Marks
from fifteen.draw.shapes import Figure
from fifteen.features.parity import inversion_arcs
from fifteen.features.parity.crossings import (
    crossing_caption,
    crossing_rule,
    crossings,
    strings_in_view,
)
from fifteen.features.parity.diagram_parts import inversion_marks, whole_width
from fifteen.features.parity.gui.base import COUNT, LAST_MOVE, ParityView
from fifteen.features.parity.gui.game_chart import GameChart
from fifteen.features.parity.gui.last_move import LastMove, action_to_explain
from fifteen.features.parity.gui.tile_picker import TilePicker
from fifteen.features.parity.move_effects import inversion_effect, swap_effect
from fifteen.features.parity.verdict import width_rule
from fifteen.gui.figure_view import FigureView
from fifteen.gui.tooltip import add_tooltip
from fifteen.gui.widgets import Answer, Switch, show_if, stack
from fifteen.i18n import _
from fifteen.puzzle.permutation import reading_order
from fifteen.session.workers import Task

_MAX_JUMPED = 7  # A longer jump is only told, not drawn.
_ROOM_FOR_BOTH = 180  # the spare height at which the line stays above the game's chart


@dataclass
class _Options:
    crossings: bool = False
    chart: bool = False


class InversionsView(ParityView):
    """The inversions as arcs or as crossings; under them the last move, or the game's chart."""

    def build(self) -> None:
        super().build()
        ui, gap = self.ui, self.ui.px(6)
        self._chosen = options = ui.shared(_Options)
        self._switches = {
            name: Switch(self.tools, title, getattr(options, name), partial(self._set, name))
            for name, title in [("crossings", _("Crossings")), ("chart", _("Chart"))]
        }
        for switch in self._switches.values():
            switch.pack(side="left", padx=(gap, 0))
        add_tooltip(self._switches["crossings"], ui, _("Draw the inversions as strings that cross"))
        add_tooltip(self._switches["chart"], ui, _("Chart the count over the game so far"))
        self.pick = TilePicker(self.body, ui, self._draw_line)
        self.diagram = FigureView(
            self.body, ui, title=_("Inversions"), secret=COUNT, on_point=self.pick.in_diagram
        )
        self.diagram.whole = self._whole
        # The width decides how many strings the caption speaks of.
        self.diagram.bind("<Configure>", lambda _event: self._caption(), "+")
        self.last = LastMove(self.body, ui)
        self.jump = FigureView(self.body, ui, title=_("Last move"))
        self.rule = Answer(self.body, ui, LAST_MOVE, colour="muted", wrap=True)
        self.chart: GameChart | None = None
        stack(self.body, gap, self.diagram, self.pick, self.last, self.jump, self.rule, weights={})

    def refresh_body(self) -> None:
        session, charted = self.ui.session, self._chosen.chart
        if charted and self.chart is None:
            self.chart = GameChart(self.body, self)
            self.chart.grid(row=5, column=0, sticky="ew")
        if self.chart:
            show_if(self.chart, charted)
        show_if(self.diagram, self._line_shown)
        show_if(self.pick, self._line_shown and not self.ui.projector)
        for part in (self.last, self.jump, self.rule) if charted else ():
            show_if(part, False)
        if session.now.tiles and self.pick.tile is None:
            self.pick.around = session.now.tiles[0]
        self._draw_line()
        if self.chart and charted:
            self.chart.refresh(min(max(240, 250 + self.spare - 230 * self._line_shown), 480))

    def point(self, tile: int | None) -> None:
        self.pick.on_board(tile)

    @property
    def _line_shown(self) -> bool:
        return not self._chosen.chart or self.spare >= _ROOM_FOR_BOTH

    def _set(self, name: str, on: bool) -> None:
        setattr(self._chosen, name, on)
        if not self._line_shown and name == "crossings":  # It must be seen to do something.
            self._chosen.chart = False
            self._switches["chart"].variable.set(False)
        if not self._chosen.chart:
            self.ui.session.pop_overlay(self.name)
        self.changed()

    def _draw_line(self) -> None:
        board, goal = self.ui.session.position
        self.pick.offer(reading_order(board))
        if not self._line_shown:
            return
        tile, around = self.pick.tile, self.pick.around
        spare = 0 if self._chosen.chart else self.spare
        if self._chosen.crossings:
            tall = 200 if self._chosen.chart else max(190, min(250 + spare, 480))
            self.diagram.draw(lambda width: crossings(board, goal, width, tile, around, tall))
        else:
            line = partial(inversion_arcs.tile_line, taller=max(-20, min(90, spare * 0.45)))
            self.diagram.draw(lambda width: line(board, goal, width, tile, around))
        self._caption()
        preview = Marks() if self._chosen.chart else self._tell_of_move()
        self.mark(preview, answer=inversion_marks(board, goal, tile) if tile else Marks())

    def _whole(self) -> Task[Figure]:
        board, goal = self.ui.session.position
        if self._chosen.crossings:
            width = whole_width(board)
            return Task(crossings, board, goal, width, height=width * 0.6)
        return Task(inversion_arcs.tile_line, board, goal, whole_width(board), taller=60)

    def _caption(self) -> None:
        (board, goal), caption = self.ui.session.position, self.pick.caption
        tile = self.pick.tile if self.pick.tile in board.tiles and not self.hidden else None
        if self._chosen.crossings and self.hidden:
            caption.set(crossing_rule())
        elif self._chosen.crossings:
            width = self.diagram.winfo_width() / self.ui.theme.scale
            shown = strings_in_view(board, width, self.pick.around)
            caption.set(crossing_caption(board, goal, shown, tile), "ink" if tile else "")
        elif tile:
            caption.set(inversion_arcs.share_sentence(board, goal, tile), "ink")
        else:
            caption.set(inversion_arcs.count_caption(goal))

    def _tell_of_move(self) -> Marks:
        """Fill in the lower part, and return the marks of a preview."""
        ui, goal = self.ui, self.ui.session.goal
        action = action_to_explain(ui, self.pick.tile)
        self.rule.set(width_rule(goal.columns))
        room = self.spare >= 100 or not (action or ui.projector)
        room = room and not ui.quiz.hides(LAST_MOVE)  # Covered, it would cost a clicker a press.
        show_if(self.rule, room)
        show_if(self.last, action or not ui.projector)
        if action is None:
            self.last.show(None)
            show_if(self.jump, False)
            return Marks()
        before, a, b, ahead = action
        slide = ahead or ui.session.now.kind == "slide"
        step = (
            inversion_effect(before, goal, a, ahead) if slide else swap_effect(before, goal, a, b)
        )
        self.last.show(step, ahead)
        hidden = ui.quiz.hides(LAST_MOVE)
        drawn = 0 < len(step.answer_marks.related) <= _MAX_JUMPED and not hidden
        if drawn := drawn and not self._chosen.crossings:
            self.jump.draw(lambda width: inversion_arcs.jump_figure(before, goal, a, width))
        show_if(self.jump, drawn)
        if not ahead:
            return Marks()
        return step.marks | Marks(badges=() if hidden else step.answer_marks.badges)
