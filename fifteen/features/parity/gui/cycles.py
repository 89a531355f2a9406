"""The Cycles view: the cycles as notation, rings, tints and arrows, and as swaps to be played."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial

from fifteen.draw.marks import Marks
from fifteen.features.parity.cycle_notation import arrow_rule, link_sentence
from fifteen.features.parity.cycle_rings import rings, rings_once_home
from fifteen.features.parity.diagram_parts import cycle_marks, route_marks, whole_width
from fifteen.features.parity.gui.base import COUNT, ParityView
from fifteen.features.parity.gui.last_move import LastMove, action_to_explain
from fifteen.features.parity.gui.swaps import Swaps
from fifteen.features.parity.gui.tile_picker import TilePicker
from fifteen.features.parity.move_effects import cycle_effect
from fifteen.features.parity.worked_tests import invariant_argument
from fifteen.gui.figure_view import FigureView
from fifteen.gui.menu_bar import Command, Items, options_button, setting_command
from fifteen.gui.widgets import Label, button, enable, pack_if, pane, show_if, stack
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.conventions import blank_rule, reading_rule
from fifteen.puzzle.history import History
from fifteen.puzzle.permutation import cycles, homing_moves, solvable, whole_cycles
from fifteen.session.workers import Task


@dataclass
class _Options:
    whole: bool = True  # whether the blank counts as a piece, or is first slid home
    chessboard: bool = False


class CyclesView(ParityView):
    """The cycles of the whole board; or those of the tiles alone, once the blank is home."""

    overlay_is_answer = True  # The list of swaps shows how many there are.

    def build(self) -> None:
        super().build()
        ui, gap = self.ui, self.ui.px(6)
        self._chosen = ui.shared(_Options)
        self._sorting = False  # whether its overlay, if it has one, is that of the swaps
        self._sort = button(self.tools, ui, _("Sort by swaps"), self._begin_swaps)
        self._sort.pack(side="left", padx=(0, gap))
        options_button(self.tools, ui, self._more).pack(side="left")
        self._rings = pane(self.body)
        self.pick = TilePicker(self._rings, ui, self._draw)
        self.diagram = FigureView(
            self._rings, ui, title=_("Cycles"), secret=COUNT,
            on_point=self.pick.in_diagram, on_click=self._on_click,
        )  # fmt: skip
        self.diagram.whole = lambda: Task(
            rings, *ui.session.position, whole_width(ui.session.goal),
            whole=self.whole, conventions=ui.settings.conventions,
        )  # fmt: skip
        self.last = LastMove(self._rings, ui)
        self._legend = Label(self._rings, ui, colour="muted", wrap=True)
        stack(self._rings, gap, self.diagram, self._legend, self.pick, self.last, weights={})
        self.swaps: Swaps | None = None

    @property
    def step_answers(self) -> tuple[Hashable, ...]:
        return self.swaps.stepper.answers if self.swaps and self._sorting else ()

    def argument(self) -> str:
        if self._sorting or (self.ui.projector and solvable(*self.ui.session.position)):
            return ""
        if self.whole:
            return invariant_argument(solvable(*self.ui.session.position))
        return super().argument()

    def refresh_body(self) -> None:
        self._sorting = self._sorting and self.has_overlay
        self.whole = self._chosen.whole and not self._sorting
        enable(self._sort, not (self._sorting or self.hidden))
        pack_if(self._rings, not self._sorting, fill="x")
        if self.swaps:
            pack_if(self.swaps, self._sorting, fill="x")
        if self.swaps and self._sorting:
            self.swaps.refresh()
        else:
            show_if(self.pick, not self.ui.projector)
            show_if(self.last, self.whole and not self.ui.projector)
            self._draw()

    def point(self, tile: int | None) -> None:
        self.pick.on_board(tile)

    def _more(self) -> Items:
        options = self._chosen

        def toggle(name: str) -> None:
            setattr(options, name, not getattr(options, name))
            self.changed()

        return [
            Command(_("Tiles alone"), partial(toggle, "whole"), (), lambda: not options.whole),
            Command(_("Chessboard"), partial(toggle, "chessboard"), (), lambda: options.chessboard),
            setting_command(self.ui, "cycles_backwards"),
            setting_command(self.ui, "blank_last"),
        ]

    def _draw(self) -> None:
        if self._sorting:
            return
        (board, goal), whole = self.ui.session.position, self.whole
        conventions, chessboard = self.ui.settings.conventions, self._chosen.chessboard
        backwards, blank = conventions.backwards, conventions.blank_name(board)
        found = (whole_cycles if whole else cycles)(board, goal, backwards)
        moving = [tile for cycle in found for tile in cycle]
        self.pick.offer(moving + sorted(set(range(1, len(board.tiles))).difference(moving)))
        tile, around = self.pick.tile, self.pick.around
        figure = partial(rings, whole=True, bare=self.spare < 0) if whole else rings_once_home
        self.diagram.draw(
            lambda width: figure(board, goal, width, tile, around, conventions=conventions)
        )
        # One board's cycles are never drawn on another.
        own = whole or board.blank == goal.blank
        if own:
            marks = cycle_marks(board, found, tile, backwards)
            text = arrow_rule(backwards)
        else:
            marks = route_marks(board, homing_moves(board, goal))
            text = _("These are the cycles of the small board. Click it to make it the large one.")
        if tile is not None and not self.hidden:
            self.pick.caption.set(link_sentence(found, tile, backwards, blank), "ink")
        else:
            advice = _("Point at a tile to follow its cycle.")
            named = [blank_rule(conventions, board)] * (whole and conventions.blank_last)
            self.pick.caption.set(" ".join([reading_rule(backwards), *named, advice]))
        self._legend.set(text)
        self.mark(Marks(chessboard=chessboard), answer=marks)
        if whole and (action := action_to_explain(self.ui, tile)):
            before, a, b, ahead = action
            self.last.show(cycle_effect(before, goal, a, b, ahead, chessboard), ahead)
        elif whole:
            self.last.show(None)

    def _begin_swaps(self) -> None:
        self.swaps = self.swaps or Swaps(self.body, self)
        self._sorting = True
        self.swaps.begin(*self.ui.session.position)

    def _on_click(self, about: object) -> None:
        """Slide the blank home, on a copy, so that the game stays as it is."""
        session = self.ui.session
        if isinstance(about, Board):
            if not self.has_overlay:
                history = History(*session.position)
                self.push_overlay(history, _("The blank slid home, on a copy of the board"))
            session.play(homing_moves(*session.position))
