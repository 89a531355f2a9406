"""The window's one solver: a warm worker that proves distances, and the store that keeps them."""

from cachetools import LRUCache

from fifteen.errors import FifteenError
from fifteen.gui.context import Context
from fifteen.gui.jobs import Runner
from fifteen.gui.scheduler import Signal, Timer
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.puzzle.permutation import solvable
from fifteen.session.workers import Task
from fifteen.solve.distances import Bounds, DistanceStore
from fifteen.solve.solution import Progress, Solution

Position = tuple[Board, Board]  # a board and its goal

SOLUTION = "solution"  # the view that replays a solution, and so the owner of that overlay
PROVABLE_CELLS = 16
PATIENCE = 10.0  # seconds for a board that nobody asked about, where a proof is likely
GLANCE = 1.0  # and where it is not
REST_MS = 400  # how long a board must stand before a search that may well be in vain
WISH_MS = 250  # and before a view's wishes are worked on, so that fast play is not held up
MAX_ENTRIES = 20_000
MAX_RESTARTS = 2


def solver_of(ui: Context) -> "Solver":
    """The window's solver."""
    return ui.shared(Solver, ui)


class Solver:
    """Proves distances in the background, and keeps them in a `DistanceStore` for each goal.

    In order: what the user has asked for, the board in view, its neighbours if moves are graded,
    and the boards that a view would like to know.
    """

    def __init__(self, ui: Context) -> None:
        self.ui = ui
        self.changed: Signal[[]] = Signal()
        self.answered: Signal[[Solution]] = Signal()  # a search that was asked for has ended
        self.runner = Runner(ui.root, ui, warm=True)
        self.job: Position | None = None  # what the worker is searching
        self.asked: Position | None = None  # what the user wants solved, which goes first
        self.hinting = False  # a hint is waiting for the board in view
        self.progress: Progress | None = None
        self.last: Solution | None = None  # how the last search ended
        self._awake = False
        self._wished: list[Board] = []
        self._stores: LRUCache[Board, DistanceStore] = LRUCache(4)
        self._tried: set[Position] = set()  # searched for as long as they deserve
        self._notes: set[str] = set()  # what the solver has had to say, each said once
        self._failures = 0
        self._timer = Timer(ui.root, self._choose_work)
        ui.board_changed.watch(ui.root, self._on_board)
        ui.settings_changed.watch(ui.root, lambda _names: self._timer.start())

    @property
    def building(self) -> bool:
        """Whether the solver is making its tables."""
        return self.progress is not None and self.progress.fraction is not None

    @property
    def working(self) -> bool:
        """Whether a search is under way, or about to be considered."""
        return self.job is not None or self._timer.pending

    @property
    def subject(self) -> Position:
        """The position in view; during the replay of a solution, the one that it solves."""
        session = self.ui.session
        entry = session.history.entries[0] if session.overlay_is(SOLUTION) else session.now
        return entry.board, entry.goal

    def store(self, goal: Board) -> DistanceStore:
        if goal not in self._stores:
            self._stores[goal] = DistanceStore(goal)
        return self._stores[goal]

    def bounds(self, board: Board, goal: Board) -> Bounds | None:
        """What is known now, with no search. None is for an unsolvable board."""
        return self.store(goal).bounds(board) if solvable(board, goal) else None

    def wake(self) -> None:
        """The window is up, so a worker may be started."""
        self._awake = True
        self._timer.start()

    def ask(self, board: Board, goal: Board, timeout: float | None = None) -> None:
        """Search this solvable board with every core, until done or the player moves on."""
        self.asked = (board, goal)
        self._search(self.asked, timeout)
        self.runner.show_progress(_("Starting the solver…"), self.cancel)

    def wish(self, boards: list[Board]) -> None:
        """Prove these solvable boards too, in turn, until one is too hard or the board changes."""
        if boards != self._wished:
            self._wished = boards
            self._timer.start(WISH_MS)

    def cancel(self) -> None:
        """Stop searching, and leave the board alone until it is asked about again."""
        self._tried.update(job for job in (self.job, self.subject) if job)
        self.runner.cancel()
        self.asked = self.job = self.progress = None
        self.changed()

    def _on_board(self) -> None:
        session = self.ui.session
        history, goal = session.history, session.goal
        if not session.overlays and len(self.store(goal).entries) > MAX_ENTRIES:
            del self._stores[goal]
            self._tried.clear()
        first = history.cursor
        while history.entries[first].joined:  # Carry the bounds through a push of several tiles.
            first -= 1
        for entry in history.entries[first : history.cursor + 1]:
            self.bounds(entry.board, goal)
        self.hinting, self._wished = False, []
        if self.asked != self.subject:
            self.asked = None
            self.runner.hide_progress()
        self._timer.restart(REST_MS if len(goal.tiles) > PROVABLE_CELLS else 1)

    def _choose_work(self) -> None:
        wanted, goal = self._most_wanted() or self._next_wish(), self.ui.session.goal
        if self.asked or (wanted and self.building and self.job and self.job[1] == goal):
            return
        if wanted is None:
            self.runner.cancel()
            self.job = self.progress = None
            self.changed()
        elif (wanted, goal) != self.job:
            provable = len(goal.tiles) <= PROVABLE_CELLS and not (self.last and self.last.note)
            self._search((wanted, goal), timeout=PATIENCE if provable else GLANCE, threads=1)

    def _most_wanted(self) -> Board | None:
        """The board in view until its distance is proved, and then the moves to be graded."""
        settings, board, goal = self.ui.settings, self.ui.session.board, self.ui.session.goal
        # A worker that keeps failing is tried again only when the player asks for something.
        sound = self._failures <= MAX_RESTARTS
        shown = (settings.show_distance or settings.show_grades) and not settings.folded
        needed = self.hinting or (sound and shown)
        bounds = self.bounds(board, goal) if self._awake and needed else None
        if bounds is None:
            return None
        boards = [board] if bounds.exact is None else []
        if bounds.exact and settings.show_grades:
            grades = self.store(goal).grades(board)
            boards = [board.move(move) for move in grades if grades[move] == "unknown"]
        untried = (board for board in boards if (board, goal) not in self._tried)
        # A hint needs some solution, even of a board whose search was cancelled.
        return board if self.hinting and bounds.upper is None else next(untried, None)

    def _next_wish(self) -> Board | None:
        store = self.store(self.ui.session.goal)
        for board in self._wished if self._awake and self._failures <= MAX_RESTARTS else ():
            if store.exact(board) is None and store.bounds(board).exact is None:
                return None if (board, store.goal) in self._tried else board
        return None

    def _search(
        self, position: Position, timeout: float | None, threads: int | None = None
    ) -> None:
        from fifteen.solve.solver import solve

        before = self.runner.worker.pid
        self.job, self.progress = position, None
        self.runner.start(
            Task(solve, *position, timeout=timeout, threads=threads, patient=True),
            on_done=self._on_done,
            on_report=self._on_report,
            on_error=self._on_error,
        )
        if before and self.runner.worker.pid != before:
            self.ui.report(_("The solver had stopped in the background, and was started again."))
        self.changed()

    def _on_report(self, progress: Progress) -> None:
        if self.job is None:
            return
        board, goal = self.job
        if self.building and progress.fraction is None:
            self._timer.start()  # The player may have moved on while the tables were made.
        self.progress = progress
        if self.asked:
            self.runner.set_progress(progress)
        self.store(goal).learn_lower(board, progress.lower_bound)
        known = self.store(goal).bounds(board).upper
        if progress.best and (known is None or progress.best.length < known):
            self.store(goal).learn(progress.best)
        self.changed()

    def _on_done(self, solution: Solution) -> None:
        position = (solution.board, solution.goal)
        self.store(solution.goal).learn(solution)
        if not solution.optimal:
            self._tried.add(position)
        if solution.note and solution.note not in self._notes:
            self._notes.add(solution.note)
            self.ui.report(solution.note)
        asked, self.last, self._failures = self.asked, solution, 0
        self._finish()
        if asked == position:
            self.answered(solution)

    def _on_error(self, error: FifteenError) -> None:
        self._failures += 1
        if self._failures > MAX_RESTARTS:
            self.hinting = False
        self.ui.report(str(error), "bad")
        self._finish()

    def _finish(self) -> None:
        self.asked = self.job = self.progress = None
        self._timer.start()
        self.changed()
