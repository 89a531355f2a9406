"""Why even is enough: the board as 3-cycles, each played as real moves."""

from tkinter import ttk

from fifteen.draw.marks import Marks, Step
from fifteen.features.parity.diagram_parts import Chip, chips
from fifteen.features.parity.gui.base import Launcher, ParityView
from fifteen.features.parity.three_cycles import (
    Turn,
    proof_part,
    three_cycles,
    turn_figure,
    written,
)
from fifteen.gui.figure_view import FigureView
from fifteen.gui.player import Player, ViewTrack
from fifteen.gui.view import View
from fifteen.gui.widgets import Label, pane
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import Entry, History
from fifteen.puzzle.notation import write_moves
from fifteen.puzzle.permutation import solvable


class ProofTrack(ViewTrack):
    """The parts of the proof. The board shows the start of one, and playing makes its moves."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._session = view.ui.session
        self._board, self._goal = self._session.position
        self._script: list[Entry] = []  # the part's own positions, to notice a move by the user
        self.turns: list[Turn] = []
        self.part, self.moves = Step("", self._board), ""

    @property
    def length(self) -> int:
        return 3 * len(self.turns) + 1

    def begin(self, board: Board, goal: Board) -> None:
        self._board, self._goal, self.turns = board, goal, three_cycles(board, goal)
        self.seek(0)

    def seek(self, position: int) -> None:
        self._index = position
        self.part, self.moves = proof_part(self._board, self._goal, self.turns, position)
        history = History.of_moves(self.part.board, self._goal, self.moves)
        self._script = list(history.entries)
        title = _("3-cycles, on a copy of the board")
        self._view.push_overlay(history, title, adoptable=False)

    def play(self, beats: int) -> bool:
        session = self._session
        if session.history.entries != self._script:
            self.seek(self._index)
        for _beat in range(beats):
            if not session.history.can_redo:
                self.step(1)
                return False
            session.redo()
        return True


class ThreeCyclesView(ParityView):
    """The board as a chain of 3-cycles, each played as real moves."""

    whole = False
    overlay_is_answer = overlay_is_help = True  # Only a solvable board has 3-cycles.

    def build(self) -> None:
        super().build()
        ui = self.ui
        gap, self.track = ui.px(6), ProofTrack(self)
        self._described: object = None
        body = ttk.Frame(self.body)
        self.launcher = Launcher(body, ui, _("Show the 3-cycles"), self.enter)
        self.turns = FigureView(body, ui, title=_("3-cycles"), on_click=self._go_to_turn)
        self.turns.whole = lambda: chips(self._chips(), -1, 640, len(self.track.turns) + 1)
        self.turns.pack(fill="x")
        self.player = Player(body, ui, self.track)
        self.player.pack(fill="x", pady=(gap, 2 * gap))
        self.diagram = FigureView(body, ui, title=_("One 3-cycle"))
        self.diagram.pack(fill="x")
        self.text = Label(body, ui, wrap=True)
        self.text.pack(fill="x", pady=(2 * gap, gap))
        foot = pane(body)
        foot.pack(fill="x")
        self._count = Label(foot, ui, colour="muted")
        self._count.pack(side="right", anchor="n")
        self.moves = Label(foot, ui, kind="strong", colour="accent", wrap=True)
        self.moves.pack(fill="x")

    def argument(self) -> str:
        return "" if self.track.active else super().argument()

    def enter(self) -> None:
        board, goal = self.ui.session.position
        if board != goal and solvable(board, goal) and not self.verdict_hidden:
            self.track.begin(board, goal)

    def refresh_body(self) -> None:
        if self.track.active:
            self.launcher.give_way()
            history, marks = self.ui.session.history, self.track.part.marks
            self.mark(Marks(tiles=marks.tiles) if history.cursor else marks)
            self._describe()
            return
        board, goal = self.ui.session.position
        if self.verdict_hidden:
            self.launcher.show(_("Can 3-cycles sort this board?"), can_start=False)
        elif not solvable(board, goal):
            text = _(
                "A 3-cycle is two swaps, so no chain of them can sort an odd board. "
                "Fix it with one swap, and then see how the rest is done."
            )
            self.launcher.show(text, can_start=False)
        elif board == goal:
            self.launcher.show(_("This board is solved. Mix it, and come back."), can_start=False)
        else:
            self.launcher.show(
                _(
                    "That odd is impossible does not prove that even is possible. To prove it, "
                    "write the board as 3-cycles, and play each of them as real moves."
                )
            )

    def turn_page(self, forward: bool) -> bool:
        if begins := forward and not self.has_overlay:
            self.enter()
        return begins and self.has_overlay

    def _chips(self) -> list[Chip]:
        backwards = self.ui.settings.cycles_backwards
        return [(written(turn, backwards), "accent") for turn in self.track.turns]

    def _describe(self) -> None:
        track, settings = self.track, self.ui.settings
        self.moves.set(" ".join(write_moves(track.moves, settings.notation)))
        if self._described == (track.part, track.turns, settings.cycles_backwards):
            return
        self._described = (track.part, track.turns, settings.cycles_backwards)
        turns, (number, part) = track.turns, divmod(track.position - 1, 3)
        items = self._chips()
        self.turns.draw(lambda width: chips(items, number, width, max_rows=2))
        within = 0 <= number < len(turns)
        if turns:
            turn = turns[max(0, min(number, len(turns) - 1))]
            self.diagram.draw(lambda width: turn_figure(turn, part if within else -1, width))
        else:
            self.diagram.draw(None)
        count = _("3-cycle {number} of {count}").format(number=number + 1, count=len(turns))
        self._count.set(count if within else "")
        self.text.set(track.part.text)

    def _go_to_turn(self, number: object) -> None:
        if isinstance(number, int):
            self.player.playback.seek(3 * number + 1)
