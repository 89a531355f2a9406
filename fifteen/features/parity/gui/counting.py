"""The tiles in a line with their counts, and what a move does to them."""

from fifteen.draw.marks import Marks
from fifteen.features.parity import inversion_arcs
from fifteen.features.parity.diagram_parts import inversion_marks
from fifteen.features.parity.gui.base import LAST_MOVE
from fifteen.features.parity.gui.last_move import LastMove, action_to_explain
from fifteen.features.parity.gui.tile_picker import ReadingOrderView
from fifteen.features.parity.move_effects import inversion_effect, swap_effect
from fifteen.features.parity.verdict import width_rule
from fifteen.gui.figure_view import FigureView
from fifteen.gui.widgets import Answer, pack_if
from fifteen.i18n import N_, _

_MAX_JUMPED = 7  # A longer jump is only told, not drawn.


class CountingView(ReadingOrderView):
    """The tiles in a line with their counts, and what the last move did to them."""

    diagram_title = N_("Inversions")

    def build(self) -> None:
        super().build()
        ui = self.ui
        self.pick.pack(fill="x", pady=ui.px(6))
        self.last = LastMove(self.body, ui)
        self.last.pack(fill="x")
        self.jump = FigureView(self.body, ui, title=_("Last move"))
        self.rule = Answer(self.body, ui, LAST_MOVE, colour="muted", wrap=True)

    def draw(self) -> None:
        super().draw()
        board, goal = self.ui.session.position
        tile, around = self.pick.tile, self.pick.around
        taller = min(90, self.spare * 0.45)
        self.diagram.draw(
            lambda width: inversion_arcs.tile_line(board, goal, width, tile, around, taller=taller)
        )
        marks = Marks()
        if tile is None or self.hidden:
            self.pick.caption.set(inversion_arcs.count_caption(goal))
        else:
            self.pick.caption.set(inversion_arcs.share_sentence(board, goal, tile), "ink")
            marks = inversion_marks(board, goal, tile)
        self.mark(self._tell_of_move(), answer=marks)
        self.rule.set(width_rule(board.columns))
        room = self.spare >= 100 or not self.last.answer.cget("text")
        pack_if(self.rule, room, side="bottom", fill="x", pady=(self.ui.px(8), 0))

    def _tell_of_move(self) -> Marks:
        """Fill in the lower part, and return the marks of a preview."""
        goal, action = self.ui.session.goal, action_to_explain(self.ui, self.pick.tile)
        if action is None:
            self.last.show(None)
            self.jump.pack_forget()
            return Marks()
        before, a, b, ahead = action
        slide = ahead or self.ui.session.now.kind == "slide"
        step = (
            inversion_effect(before, goal, a, ahead) if slide else swap_effect(before, goal, a, b)
        )
        self.last.show(step, ahead)
        hidden = self.ui.quiz.hides(LAST_MOVE)
        if 0 < len(step.answer_marks.related) <= _MAX_JUMPED and not hidden:
            self.jump.draw(lambda width: inversion_arcs.jump_figure(before, goal, a, width))
            self.jump.pack(fill="x", pady=(self.ui.px(4), 0))
        else:
            self.jump.pack_forget()
        if not ahead:
            return Marks()
        return step.marks | Marks(badges=() if hidden else step.answer_marks.badges)
