"""The game in play, and the overlays that are shown in its place for a while."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from fifteen.i18n import N_
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import Entry, History

AWAY_SECONDS = 300  # After this long without a move, the clock stops.
# How a game was dealt. Only games of one size and level are compared.
LEVELS = {
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "uniform": N_("Fully mixed"),
    "hard": N_("Hard"),
    "daily": N_("Puzzle of the day"),
    "": N_("Other boards"),
}


@dataclass
class Game:
    """A history, with what a record needs to know about it."""

    history: History
    dealt: bool = False  # dealt at a level, and on its first attempt: only such set records
    helped: bool = False  # a hint, the solver or edit mode was used
    finished: bool = False  # the goal has been reached once
    seconds: float = 0.0
    level: str = ""  # one of LEVELS

    def __post_init__(self) -> None:
        self.level = self.level or ("uniform" if self.dealt else "")


@dataclass(frozen=True)
class Overlay:
    """A second history laid over the game: a replay, a worked test, a graph node, a lesson."""

    history: History
    owner: str  # who laid it down; each owner has one at most
    title: str  # for the banner over the board
    take_over: bool = False  # whether a move by the player adopts it, or stays inside it
    adoptable: bool = True  # whether the banner offers to play on from here
    secret: bool = False  # a question is open: the strip and the hint must not answer it
    glued: tuple[int, ...] = ()  # tiles that can be neither slid nor swapped
    measured: bool = True  # whether the distance is shown, and moves are graded by it


@dataclass
class Session:
    """All changes to the board go through here, and each tells the listeners once."""

    game: Game
    overlays: list[Overlay] = field(default_factory=list)
    previous: Game | None = None  # the game that the last new one replaced
    listeners: list[Callable[[], None]] = field(default_factory=list)
    on_win: Callable[[], None] = lambda: None
    clock: Callable[[], float] = time.monotonic
    presenting: bool = False  # in a lecture, moves are not timed, and the goal ends nothing
    _ticked: float | None = None  # when the game's time was last brought up to date
    _acted: float = 0.0  # when the clock was last set going

    @property
    def overlay(self) -> Overlay | None:
        """The overlay in view, if any."""
        return self.overlays[-1] if self.overlays else None

    @property
    def secret(self) -> bool:
        """Whether a question is open on the board in view, which nothing may answer."""
        return self.overlay is not None and self.overlay.secret

    @property
    def history(self) -> History:
        """The history in view."""
        return self.overlays[-1].history if self.overlays else self.game.history

    @property
    def now(self) -> Entry:
        return self.history.now

    @property
    def board(self) -> Board:
        return self.now.board

    @property
    def goal(self) -> Board:
        return self.now.goal

    @property
    def position(self) -> tuple[Board, Board]:
        """The board in view and its goal."""
        return self.now.board, self.now.goal

    @property
    def glued(self) -> tuple[int, ...]:
        return self.overlay.glued if self.overlay else ()

    @property
    def moves(self) -> dict[str, int]:
        """Each move that can be made now, and the tile that it slides."""
        return {move: tile for move, tile in self.board.moves().items() if tile not in self.glued}

    def push(self, tile: int) -> str:
        """The moves made by pushing this tile; none if it is not in line, or glue is in the way."""
        moves = self.board.push(tile)
        return "" if self._sticks(moves) else moves

    # Playing

    def start(self, game: Game) -> None:
        """Put another game on the board."""
        self.pause()
        if len(self.game.history.entries) > 1 or self.previous is None:
            self.previous = self.game
        self.game = game
        self.overlays.clear()
        self.changed()

    def new_game(self, board: Board, goal: Board, dealt: bool = False, level: str = "") -> None:
        self.start(Game(History(board, goal), dealt, level=level))

    def restart(self) -> None:
        """The same scramble again. It has been seen, so it sets no record."""
        first = self.game.history.entries[0]
        self.new_game(first.board, first.goal, level=self.game.level)

    def play(self, moves: str) -> None:
        """Make these moves as one gesture. Nothing happens unless all are legal."""
        self.board.after(moves)
        if not moves or self._sticks(moves):
            return
        history = self._history_to_act_on()
        self.tick()
        seconds = None if self.overlays else self.game.seconds
        for count, move in enumerate(moves):
            history.slide(move, joined=count > 0, seconds=seconds)
        won = not self.overlays and self._count_move()
        self.changed()
        if won:
            self.on_win()

    def swap(self, first: int, *others: int) -> None:
        """Swap this piece with each of the others in turn, as one gesture."""
        if {first, *others} & set(self.glued):
            return
        history = self._history_to_act_on()
        for count, other in enumerate(others):
            history.swap(first, other, joined=count > 0)
        self.note_help()
        self.changed()

    def set_goal(self, goal: Board) -> None:
        self._history_to_act_on().set_goal(goal)
        self.note_help()
        self.changed()

    def undo(self) -> None:
        self.history.undo()
        self.changed()

    def redo(self) -> None:
        self.history.redo()
        self.changed()

    def seek(self, index: int) -> None:
        self.history.seek(index)
        self.changed()

    def note_help(self) -> None:
        """Remember that the game had help, unless the board in view has nothing to do with it."""
        played = self.game.history
        origin = (self.overlays[0].history if self.overlays else played).entries[0].board
        if any(entry.board == origin for entry in played.entries):
            self.game.helped = True

    # Overlays

    def push_overlay(self, overlay: Overlay) -> None:
        """Show this overlay, in place of its owner's last one and any that lay above that."""
        self._drop(overlay.owner)
        self.overlays.append(overlay)
        self.pause()
        self.changed()

    def overlay_is(self, owner: str) -> bool:
        """Whether the overlay in view is this owner's."""
        return self.overlay is not None and self.overlay.owner == owner

    def pop_overlay(self, owner: str | None = None) -> None:
        """Take away the overlay in view, or this owner's. What lay beneath is untouched."""
        if self.overlays and self._drop(owner or self.overlays[-1].owner):
            self.resume()
            self.changed()

    def leave_overlays(self) -> None:
        """Go back to the game itself."""
        while self.overlays:
            self.pop_overlay()

    def adopt(self) -> None:
        """Play on from the position in view: what lay beneath takes over the way to it."""
        if self.overlays:
            self._adopt()
            self.resume()
            self.changed()

    # The clock runs from the first move, and stops while there is an overlay.

    @property
    def running(self) -> bool:
        return self._ticked is not None

    def tick(self) -> None:
        """Bring the game's time up to date."""
        if self._ticked is not None:
            now, deadline = self.clock(), self._acted + AWAY_SECONDS
            self.game.seconds += min(now, deadline) - self._ticked
            self._ticked = now if now < deadline else None

    def pause(self) -> None:
        """Stop the clock until the next move."""
        self.tick()
        self._ticked = None

    def changed(self) -> None:
        """Tell the listeners that the board in view has changed."""
        for listener in list(self.listeners):
            listener()

    def resume(self) -> None:
        """Set the clock going again, if the game has begun."""
        if self.game.seconds and not (self.overlays or self.game.finished or self.presenting):
            self._ticked = self._acted = self.clock()

    def _sticks(self, moves: str) -> bool:
        return bool(self.glued and set(self.glued) & set(self.board.moved_tiles(moves)))

    def _count_move(self) -> bool:
        """Keep time for a move in the game itself, and say whether it has won the game."""
        self.pause()
        if self.presenting:
            self.game.dealt = False  # Moves off the clock could lead to a false record.
        if self.game.finished or self.presenting:
            return False
        self.game.finished = self.board == self.goal
        if not self.game.finished:
            self._ticked = self._acted = self.clock()
        return self.game.finished

    def _history_to_act_on(self) -> History:
        while self.overlays and self.overlays[-1].take_over:
            self._adopt()
        return self.history

    def _adopt(self) -> None:
        top = self.overlays.pop().history
        first = top.entries[0]
        if not self.overlays and (first.board, first.goal) != (self.board, self.goal):
            # It does not go on from the game, so it becomes a game of its own.
            self.previous, self.game = self.game, Game(History(first.board, first.goal))
        self.history.follow(top)
        if not self.overlays:
            self.game.helped = True

    def _drop(self, owner: str) -> bool:
        owners = [overlay.owner for overlay in self.overlays]
        if owner in owners:
            del self.overlays[owners.index(owner) :]
        return owner in owners
