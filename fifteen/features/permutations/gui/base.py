"""What the three modes share: the conventions, stated at the foot and set behind three dots."""

from fifteen.features.parity.gui.base import ParityView
from fifteen.gui.menu_bar import Items, options_button, setting_command
from fifteen.gui.widgets import Label, pane
from fifteen.puzzle.conventions import all_rules
from fifteen.session.settings import CONVENTION_SWITCHES


class AlgebraView(ParityView):
    """Fill ``content``. Under it stands the sentence on the conventions."""

    def build(self) -> None:
        super().build()
        options_button(self.tools, self.ui, self._more).pack(side="left")
        self.content = pane(self.body)
        self.content.pack(fill="x")
        self._rules = Label(self.body, self.ui, kind="small", colour="muted", wrap=True)
        self._rules.pack(fill="x", pady=(self.ui.px(6), 0))

    def argument(self) -> str:
        return ""

    def refresh(self) -> None:
        self._rules.set(all_rules(self.ui.settings.conventions, self.ui.session.board))
        super().refresh()

    def _more(self) -> Items:
        return [setting_command(self.ui, name) for name in CONVENTION_SWITCHES]
