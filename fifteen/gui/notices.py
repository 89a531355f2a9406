"""Messages at the foot of the window. They take room of their own, so they cover nothing."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from fifteen.gui.context import Context, Notice
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import Label, Pane, button, icon_button, pane
from fifteen.i18n import _

_MAX_NOTICES = 3


class Notices(Pane):
    """The notices in view. Bad news stays until it is closed, or until its board goes."""

    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        self.cards: dict[str, ttk.Frame] = {}
        self._subjects: dict[str, object] = {}  # what each is about, unless it is lasting
        self._notices: dict[str, Notice] = {}
        ui.noticed.watch(self, self.add)
        ui.retracted.watch(self, self.close)
        ui.board_changed.watch(self, lambda: self._keep_only(self._subject()))
        ui.settings_changed.watch(self, self._on_settings)

    def add(self, notice: Notice) -> None:
        ui, px = self.ui, self.ui.px
        self.close(notice.text)
        if len(self.cards) >= _MAX_NOTICES:
            self.close(next(iter(self.cards)))
        ground = {"info": "accent_soft", "good": "good_soft", "bad": "bad_soft"}[notice.tone]
        self.cards[notice.text] = card = pane(self, ground, (px(12), px(6)))
        card.pack(fill="x", pady=(px(4), 0))
        self._notices[notice.text] = notice
        if not notice.lasting:
            self._subjects[notice.text] = self._subject()

        def close() -> None:
            self.close(notice.text)

        icon_button(
            card, ui, "x-lg", _("Close"), partial(self._dismiss, notice.text), "plain"
        ).pack(side="right")
        if notice.action:
            text, action = notice.action

            def act() -> None:
                close()
                action()

            button(card, ui, text, act, kind="main").pack(side="right", padx=px(6))
        Label(card, ui, notice.text, ground=ground, wrap=True).pack(
            side="left", fill="x", expand=True
        )
        if notice.tone != "bad":
            Timer(card, close).start(
                5000 + 60 * len(notice.text) + (15_000 if notice.action else 0)
            )
        self.pack(fill="x")

    def close(self, text: str) -> None:
        self._subjects.pop(text, None)
        self._notices.pop(text, None)
        if card := self.cards.pop(text, None):
            card.destroy()
        if not self.cards:
            self.pack_forget()

    def clear(self) -> bool:
        """Close them all as the user would, and say whether there were any."""
        texts = list(self.cards)
        for text in texts:
            self._dismiss(text)
        return bool(texts)

    def _dismiss(self, text: str) -> None:
        notice = self._notices.get(text)
        self.close(text)
        if notice and notice.on_dismiss:
            notice.on_dismiss()

    def _subject(self) -> object:
        return id(self.ui.session.game), self.ui.session.position

    def _keep_only(self, subject: object) -> None:
        for text in [text for text, about in self._subjects.items() if about != subject]:
            self.close(text)

    def _on_settings(self, names: set[str]) -> None:
        if "quiz" in names and self.ui.settings.quiz:  # Any of them might give an answer away.
            self._keep_only(None)
