"""Messages that float at the foot of the tabs. Bad news stays until it is closed."""

import tkinter as tk
from tkinter import ttk

from fifteen.gui.context import Context, Notice
from fifteen.gui.scheduler import Timer
from fifteen.gui.widgets import Label, Pane, button, icon_button, pane
from fifteen.i18n import _

_MAX_NOTICES = 3


class Notices(Pane):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        super().__init__(parent, ui)
        self.cards: dict[str, ttk.Frame] = {}
        ui.noticed.watch(self, self.add)
        ui.retracted.watch(self, self.close)

    def add(self, notice: Notice) -> None:
        ui, px = self.ui, self.ui.px
        self.close(notice.text)
        if len(self.cards) >= _MAX_NOTICES:
            self.close(next(iter(self.cards)))
        ground = {"info": "accent_soft", "good": "good_soft", "bad": "bad_soft"}[notice.tone]
        self.cards[notice.text] = card = pane(self, ground, (px(12), px(8)))
        card.pack(fill="x", pady=(px(4), 0))

        def close() -> None:
            self.close(notice.text)

        icon_button(card, ui, "x-lg", _("Close"), close, "plain").pack(side="right")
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
        self.place(relx=0, rely=1, relwidth=1, anchor="sw")
        self.lift()

    def close(self, text: str) -> None:
        if card := self.cards.pop(text, None):
            card.destroy()
        if not self.cards:
            self.place_forget()

    def clear(self) -> bool:
        """Close them all, and say whether there were any."""
        texts = list(self.cards)
        for text in texts:
            self.close(text)
        return bool(texts)
