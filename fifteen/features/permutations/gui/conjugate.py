"""Permutations > Conjugate: set-up, turn and undo, played on a solved copy of the board."""

from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from fifteen.draw.marks import Marks
from fifteen.features.parity.gui.base import COUNT, Launcher
from fifteen.features.parity.three_cycles import turn_figure
from fifteen.features.permutations.figures import conjugate_figure
from fifteen.features.permutations.game_product import Conjugate, conjugate
from fifteen.features.permutations.gui.base import AlgebraView
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import HistoryTrack, Player
from fifteen.gui.widgets import Label, pane, show_if, stack
from fifteen.i18n import _
from fifteen.puzzle.board import BLANK
from fifteen.puzzle.history import Entry, History
from fifteen.puzzle.permutation import reading_order


@dataclass
class _Chosen:
    tiles: tuple[int, ...] = ()  # the three that are turned
    picked: tuple[int, ...] = ()  # those clicked towards the next three


class ConjugateView(AlgebraView):
    """Three clicks on the board choose the tiles. On the solved board, each names its cell too."""

    def build(self) -> None:
        super().build()
        ui = self.ui
        self._chosen = ui.shared(_Chosen)
        self._found: Conjugate | None = None
        self._script: list[Entry] = []  # its own positions, to notice a move by the user
        body = pane(self.content)
        self.launcher = Launcher(body, ui, _("Show a conjugate"), self.enter)
        self.formulas = FigureView(body, ui, title=_("The conjugate"), secret=COUNT)
        self.player = Player(body, ui, HistoryTrack(ui, self.name))
        self.diagram = FigureView(body, ui, title=_("One 3-cycle"))
        self.text = Label(body, ui, wrap=True)
        stack(body, ui.px(6), self.formulas, self.player, self.diagram, self.text, weights={})

    def enter(self) -> None:
        goal, chosen = self.ui.session.goal, self._chosen
        order, chosen.picked = reading_order(goal), ()
        if not chosen.tiles or max(chosen.tiles) > len(order):
            chosen.tiles = tuple(order[-3:])
        a, b, c = chosen.tiles
        backwards = self.ui.settings.cycles_backwards  # It is to come out as (a b c).
        self._found = conjugate(goal, (a, b, c) if backwards else (a, c, b), backwards)
        history = History.of_moves(goal, goal, "".join(self._found.moves))
        self._script = list(history.entries)
        self.push_overlay(history, _("A conjugate, on a solved board"), adoptable=False)

    def click(self, tile: int) -> bool:
        chosen = self._chosen
        if self.has_overlay and tile != BLANK:
            others = tuple(each for each in chosen.picked if each != tile)
            chosen.picked = others if tile in chosen.picked else (*others, tile)
            if len(chosen.picked) == 3:
                chosen.tiles = chosen.picked
                self.enter()
            self.changed()
        return self.has_overlay

    def turn_page(self, forward: bool) -> bool:
        if begins := forward and not self.has_overlay:
            self.enter()
        return begins

    def refresh_body(self) -> None:
        session, conventions = self.ui.session, self.ui.settings.conventions
        if not (self.has_overlay and self._found):
            self.launcher.show(
                _(
                    "Set up, turn, undo the set-up: that turns any three tiles and no others. "
                    "In algebra it is a conjugate, which is the same turn in other cells."
                )
            )
            return
        if session.history.entries != self._script:  # A key has slid a tile.
            self.enter()
        self.launcher.give_way()
        found = conjugate(session.goal, self._found.turn.tiles, conventions.backwards)
        ends, picked = list(accumulate(map(len, found.moves))), self._chosen.picked
        part = sum(session.history.cursor >= end for end in ends)
        self.formulas.draw(partial(conjugate_figure, found, conventions, part))
        self.diagram.draw(partial(turn_figure, found.turn, part))
        show_if(self.diagram, self.spare > -100)
        texts = [
            _("The set-up S takes the three tiles into one block with the blank."),
            _("The turn T takes the blank round the block. It moves three cells, and no others."),
            _("S⁻¹ is the set-up backwards. It brings back all that T has left alone."),
            _("The whole is T in other cells: those from which S fetched the tiles."),
        ]
        self.text.set(texts[part] + " " + _("Click any three tiles to turn those."))
        self.mark(Marks(picked or found.turn.tiles, cell_numbers=True))
