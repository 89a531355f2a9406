"""The way a person solves the board, and the two tricks on examples."""

from bisect import bisect_right
from collections.abc import Hashable, Sequence
from functools import partial
from tkinter import ttk

from fifteen.features.coach import by_hand
from fifteen.features.coach.charts import chapter_chart
from fifteen.features.coach.gui.base import LEAD_IN, ReplayView, Timeline, work_out_by_hand
from fifteen.features.coach.gui.move_list import MoveList
from fifteen.features.parity.verdict import reason
from fifteen.gui.context import VERDICT
from fifteen.gui.figure_view import FigureView
from fifteen.gui.jobs import Runner
from fifteen.gui.player import HistoryTrack, Player
from fifteen.gui.scroll import Scroll
from fifteen.gui.widgets import Answer, Dropdown, Label, Pane, button, pane, show_if, stack
from fifteen.i18n import _, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.history import History
from fifteen.puzzle.notation import moves_and_slides
from fifteen.puzzle.permutation import solvable
from fifteen.session.workers import Task
from fifteen.solve.heuristics import make_heuristic
from fifteen.solve.human_method import human_phases
from fifteen.solve.recipe import Phase, Stage, Trick


class _Shown:
    """The phases of the replay in view."""

    phases: Sequence[Phase] = ()


class ByHandView(ReplayView):
    """The human method on the board in view, and its two tricks on examples."""

    secret = "human"

    def build(self) -> None:
        super().build()
        ui = self.ui
        self.runner = Runner(self, ui)
        self._scroll, self.replay = Scroll(self, ui), HumanReplay(self)
        self.intro = self._scroll.body
        stack(self, 0, self._scroll, weights={self._scroll: 1})
        self.replay.grid(row=0, column=0, sticky="nsew")
        gap = ui.px(6)
        Label(self.intro, ui, _("By hand"), "big").pack(fill="x")
        text = _(
            "Finish one row after another until two are left, then go on by columns. "
            "It takes more moves than a shortest solution, but anyone can learn it."
        )
        Label(self.intro, ui, text, colour="muted", wrap=True).pack(fill="x", pady=gap)
        self.show = button(self.intro, ui, _("Show me on this board"), self.start, kind="main")
        self.show.pack(anchor="w", pady=(0, gap))
        self.examples = {trick: self._trick_card(trick) for trick in by_hand.TRICKS}

    def start(self) -> None:
        session = self.ui.session
        entry = session.history.entries[0] if self.has_overlay else session.now
        if entry.board == entry.goal:
            self.notice.say(_("The board is solved. Start a new game to play on."), "good")
        elif not solvable(entry.board, entry.goal):
            self.notice.say(reason(entry.board, entry.goal), "bad")
        else:
            task, asked_on = Task(human_phases, entry.board, entry.goal), session.position

            def done(phases: list[Phase]) -> None:
                if session.position == asked_on:
                    self._begin(_("By hand"), entry.board, entry.goal, phases)

            work_out_by_hand(self.runner, entry.board, task, done)

    def leave(self) -> None:
        self.runner.cancel()

    @property
    def step_answers(self) -> tuple[Hashable, ...]:
        return (self.secret,) if self.has_overlay else ()

    def turn_page(self, forward: bool) -> bool:
        if not forward or self.has_overlay:
            return False
        if self.ui.quiz.hides(VERDICT):  # Only a solvable board has a replay.
            self.ui.quiz.reveal(VERDICT)
            return True
        self.start()
        self.replay.player.playback.pause()
        return self.has_overlay

    def refresh(self) -> None:
        active = self.has_overlay
        show_if(self._scroll, not active)
        show_if(self.replay, active)
        if active:
            self.replay.refresh()

    def _trick_card(self, trick: Trick) -> ttk.Button:
        ui, gap = self.ui, self.ui.px(12)
        card = pane(self.intro)
        card.pack(fill="x", pady=(gap, 0))
        name = _(by_hand.TRICKS[trick])
        picture = FigureView(card, ui, title=name)
        picture.pack(side="bottom", fill="x", pady=(gap // 3, 0))
        picture.draw(lambda width: by_hand.trick_figure(trick, width))
        watch = button(card, ui, _("Watch"), partial(self._example, trick))
        watch.pack(side="right", padx=(gap, 0))
        Label(card, ui, name, "title").pack(fill="x")
        Label(card, ui, _(by_hand.TRICK_RULES[trick]), wrap=True).pack(fill="x")
        return watch

    def _example(self, trick: Trick) -> None:
        board, goal = Board.parse(by_hand.TRICK_BOARDS[trick]), standard_goal(4, 4)
        self._begin(_(by_hand.TRICKS[trick]), board, goal, human_phases(board, goal)[:1])

    def _begin(self, title: str, board: Board, goal: Board, phases: list[Phase]) -> None:
        self.ui.shared(_Shown).phases = phases
        self.begin_replay(title, board, goal, "".join(phase.moves for phase in phases))
        self.play_unless_presenting(self.replay.player, 2 * LEAD_IN)


class HumanReplay(Pane):
    """The replay of the method: its chapters, and the reason for the moves to come."""

    def __init__(self, view: ReplayView) -> None:
        super().__init__(view, ui := view.ui)
        self._view = view
        self._history: History | None = None
        self._phases: Sequence[Phase] = ()
        self._stages: list[tuple[int, Stage]] = []  # each with the place of its phase
        head = pane(self)
        self.title = Label(head, ui, kind="big")
        self.title.pack(side="left")
        self.chapter = Dropdown(
            head, {"0": " "}, "0", lambda start: self.player.playback.seek(int(start))
        )
        self.chapter.pack(side="right")
        self.sentence = Label(self, ui, colour="muted", wrap=True)
        card = pane(self, "card", ui.px(8))
        self.trick = Label(card, ui, kind="strong", ground="card")
        self.trick.pack(fill="x")
        self.reason = Answer(card, ui, view.secret, ground="card", wrap=True)
        self.reason.pack(fill="x")
        self.chapters = Timeline(self, ui, _("Chapters"), self._to_chapter, None)
        self.player = Player(self, ui, HistoryTrack(ui, view.name))
        self.costs = Answer(self, ui, view.secret, "small", "muted")
        self.moves = MoveList(
            self, ui, lambda index: self.player.playback.seek(index + 1), self.player.playback.seek
        )
        self.player.bind_keys(self.moves.canvas)
        parts = (head, self.sentence, card, self.chapters, self.player, self.costs, self.moves)
        stack(self, ui.px(6), *parts, weights={self.moves: 1})
        ui.theme.changed.watch(self, self._reserve_room)
        self._reserve_room()

    def refresh(self) -> None:
        history = self.ui.session.history
        if history is not self._history:
            self._load(history)
        g, hidden = history.cursor, self._view.hidden
        place, stage = self._stages[bisect_right(self._stages, g, key=lambda s: s[1].start) - 1]
        phase, goal = self._phases[place], history.now.goal
        self.title.set(by_hand.phase_title(phase))
        self.sentence.set(by_hand.phase_sentence(phase))
        self.chapter.choose(str(phase.start))
        if not history.can_redo:
            self.trick.set(_("Done"), "good")
            text = _("That took {moves}. The method looks only one tile or pair ahead.")
            made = "".join(phase.moves for phase in self._phases)
            self.reason.set(text.format(moves=moves_and_slides(made)))
        else:
            name = (
                _("Trick: {name}").format(name=_(by_hand.TRICKS[stage.trick]))
                if stage.trick
                else ""
            )
            self.trick.set(name or _("The plan"), "accent" if name else "muted")
            self.reason.set(by_hand.stage_sentence(stage))
        marks = by_hand.phase_marks(phase, goal) if hidden else by_hand.stage_marks(stage, phase)
        if history.can_redo:
            self._view.mark(marks)
        h = make_heuristic("manhattan", goal)(history.now.board.tiles)
        text = _("Moves made g = {g}, Manhattan distance h = {h}, sum f = {f}")
        self.costs.set(text.format(g=number(g), h=number(h), f=number(g + h)))
        self.chapters.point_at(g)
        for detail in (self.sentence, self.costs):
            show_if(detail, not self.ui.projector)
        self.moves.show(g - 1, g if hidden else None)

    def _load(self, history: History) -> None:
        phases = self._phases = self.ui.shared(_Shown).phases
        self._history = history
        self._stages = [(place, stage) for place, p in enumerate(phases) for stage in p.stages]
        self.chapter.offer({str(phase.start): by_hand.phase_title(phase) for phase in phases}, "0")
        self.chapter.configure(width=14)
        self.chapters.plot(partial(chapter_chart, phases))
        self.moves.load(history, by_hand.headings(phases))

    def _to_chapter(self, moves: float) -> None:
        self.player.playback.seek(
            max(phase.start for phase in self._phases if phase.start <= moves)
        )

    def _reserve_room(self) -> None:
        """Leave room for the longest sentence, so that the controls stay under the pointer."""
        line = self.ui.theme.font().metrics("linespace")
        self.rowconfigure(2, minsize=3 * line + self.ui.px(28))
        self.rowconfigure(3, minsize=self.ui.px(44))
