"""The dialogs of the Help menu: Keys, and About."""

from collections.abc import Sequence

from fifteen.gui.context import Context
from fifteen.gui.dialogs import Dialog, tell
from fifteen.gui.widgets import Label
from fifteen.i18n import _
from fifteen.version import VERSION


def show_keys(ui: Context, keys: Sequence[tuple[str, str]]) -> None:
    dialog, px, half = Dialog(ui, _("Keys")), ui.px, (len(keys) + 1) // 2
    for index, (key, title) in enumerate(keys):
        side, line = divmod(index, half)
        name = Label(dialog.body, ui, key, "strong")
        name.grid(row=line, column=2 * side, sticky="e", padx=(px(24) * side, px(10)), pady=px(2))
        Label(dialog.body, ui, title).grid(row=line, column=2 * side + 1, sticky="w")
    dialog.present()


def show_about(ui: Context) -> None:
    text = _(
        "Fifteen {version}\nPlay the sliding puzzle and see why it works.\n\n"
        "Your games, settings and progress are kept in {folder}."
    )
    tell(ui, _("About Fifteen"), text.format(version=VERSION, folder=ui.store.folder))
