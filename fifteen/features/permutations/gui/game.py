"""Permutations > This game: the moves so far, as a product of transpositions that grows."""

from functools import partial

from fifteen.draw.marks import Marks
from fifteen.features.parity.gui.base import COUNT
from fifteen.features.permutations.figures import game_figure
from fifteen.features.permutations.game_product import in_playing_order, last_swaps
from fifteen.features.permutations.gui.base import AlgebraView
from fifteen.gui.figure_view import FigureView
from fifteen.gui.widgets import Label, stack
from fifteen.i18n import _
from fifteen.puzzle.history import Entry
from fifteen.session.workers import Task

_MAX_EXPORTED = 1000  # moves


class GameView(AlgebraView):
    """Each move swaps what is in two cells. Pointing at a factor frames them."""

    def build(self) -> None:
        super().build()
        ui = self.ui
        self.diagram = FigureView(self.content, ui, title=_("The game as a product"), secret=COUNT)
        self.diagram.whole = lambda: Task(
            game_figure, self._entries(), ui.settings.conventions, 720, _MAX_EXPORTED
        )
        self._legend = Label(self.content, ui, wrap=True)
        stack(self.content, ui.px(8), self.diagram, self._legend, weights={})

    def refresh_body(self) -> None:
        conventions, entries = self.ui.settings.conventions, self._entries()
        most = 36 if self.spare >= 0 else 18
        self.diagram.draw(partial(game_figure, entries, conventions, most=most))
        if in_playing_order(conventions):
            text = _("Slide a tile: its two cells join the product on the right.")
        else:
            text = _("Slide a tile: its two cells join the product on the left.")
        named = _("A cell has the small number of the piece whose home it is.")
        earlier = [_("σ is the board before these moves.")]
        first = last_swaps(entries)[-most - 1 :][0]
        self._legend.set(" ".join([text, named, *earlier * (first.board != first.goal)]))
        self.mark(Marks(cell_numbers=True))

    def _entries(self) -> list[Entry]:
        history = self.ui.session.history
        return history.entries[: history.cursor + 1]
