"""Everything that the menus offer, with its keys. Menus, shortcuts and the key list read this."""

from collections.abc import Callable
from functools import partial

from fifteen.app.famous_positions import show_gallery
from fifteen.app.help import show_about, show_keys
from fifteen.app.tabs import TABS, WELCOME
from fifteen.app.window import Window
from fifteen.gui.menu_bar import Command, Items, Menu, setting_command
from fifteen.i18n import LANGUAGES, _, language_name


def menus(window: Window, system: str) -> list[Menu]:
    """The menu bar for this windowing system: aqua, win32 or x11."""
    ui, files, mac = window.ui, window.files, system == "aqua"
    session, settings = ui.session, ui.settings

    def languages() -> Items:  # Their names are in their catalogues, which take time to load.
        def option(code: str, name: str) -> Command:
            action = partial(ui.set, language=code)
            return Command(name, action, (), lambda: settings.language == code, one_of_several=True)

        names = {"": _("As the system")} | {code: language_name(code) for code in LANGUAGES}
        return [option(code, name) for code, name in names.items()]

    # These dialogs are imported on first use, so that start-up does not pay for them.

    def course_rules() -> None:
        from fifteen.features.search_lab.gui.rules_dialog import RulesDialog

        RulesDialog(ui)

    def homework() -> None:
        from fifteen.features.lessons.gui.homework_dialog import HomeworkDialog

        HomeworkDialog(ui)

    def worksheets() -> None:
        from fifteen.features.worksheets.gui.dialog import open_dialog

        open_dialog(ui)

    def manual() -> None:
        from fifteen.app.manual import Manual

        Manual(ui)

    def keys() -> None:
        show_keys(ui, window.menu_bar.key_list())

    def toggle_theme() -> None:
        ui.set(theme="light" if settings.theme == "dark" else "dark")

    def shortcut(title: str, action: Callable[[], object], *keys: str) -> Command:
        """A command that has its button in the window, and so needs no entry."""
        return Command(title, action, keys, listed=False)

    def marking() -> Items:
        views = {
            "hand-ins": _("Homework"),
            "class": _("Solutions or programs"),
            "class-heuristics": _("Heuristics"),
        }
        return [Command(title, partial(ui.show_view, name)) for name, title in views.items()]

    redo = ("Mod-y", "Mod-Shift-z") if system == "win32" else ("Mod-Shift-z", "Mod-y")
    file: Items = [
        Command(_("Open…"), files.open, ("Mod-o",)),
        Command(_("Save game…"), files.save, ("Mod-s",)),
        Command(_("Export…"), window.export, ("Mod-Shift-e",)),
        None,
        Command(_("Course rules…"), course_rules),
        Command(_("Worksheets…"), worksheets),
        Command(_("Set homework…"), homework),
        Menu(_("Mark a class"), marking),
        None,
        Command(_("Settings…"), window.choose_settings),
        Menu(_("Language"), languages),
        None,
        Command(_("Close"), window.close, ("Mod-w",))
        if mac
        else Command(_("Quit"), window.close, ("Mod-q",)),
    ]
    game: Items = [
        shortcut(_("New"), window.deal, "Mod-n", "F2"),
        Command(_("New game…"), window.choose_game, ("Mod-Shift-n",)),
        Command(_("Puzzle of the day"), window.dealer.deal_daily),
        Command(_("Famous positions…"), partial(show_gallery, ui)),
        Command(_("Restart this scramble"), session.restart, ("Mod-r",)),
        Command(_("Back to the previous game"), files.previous_game),
        None,
        Command(_("Edit"), window.toggle_editing, ("Mod-e",), lambda: window.controls.editing),
        Command(_("Type a board"), window.type_board, ("Mod-l",)),
        Command(_("Copy board"), window.copy, ("Mod-c",)),
        Command(_("Paste board or picture"), files.paste, ("Mod-v",)),
        None,
        Command(_("History and records"), partial(ui.show_view, "history")),
        shortcut(_("Undo"), window.undo, "Mod-z"),
        shortcut(_("Redo"), window.redo, *redo),
        shortcut(_("Hint"), window.hint, "h"),
        shortcut(_("Hint: by hand"), partial(window.hint, "human"), "Shift-h"),
        shortcut(_("Pause"), lambda: window.strip.toggle_pause(), "p"),
    ]
    view: Items = [
        Command(
            _("Just play"),
            lambda: ui.set(folded=not settings.folded),
            ("Mod-j",),
            lambda: settings.folded,
        ),
        Command(
            _("Large diagram"),
            lambda: window.host.toggle_wide(),
            ("Mod-b",),
            lambda: window.host.wide,
        ),
        Command(
            _("Projector mode"),
            window.zoom.toggle_projector,
            ("Control-Mod-f",) if mac else ("F11",),
            lambda: ui.projector,
        ),
        setting_command(ui, "quiz", "Mod-k"),
        setting_command(ui, "show_goal", "Mod-g"),
        None,
        Command(_("Larger text"), partial(window.zoom.step, 1), ("Mod-plus", "Mod-equal")),
        Command(_("Smaller text"), partial(window.zoom.step, -1), ("Mod-minus",)),
        Command(_("Normal text"), partial(ui.set, zoom=1.0), ("Mod-0",)),
        shortcut(_("Light or dark"), toggle_theme, "Mod-d"),
        *(
            shortcut(_(tab.title), partial(ui.show_view, name), f"Mod-{place}")
            for place, (name, tab) in enumerate(TABS.items(), 1)
        ),
    ]
    about = Command(_("About Fifteen"), partial(show_about, ui))
    help_: Items = [
        Command(_("Welcome"), partial(ui.show_view, WELCOME)),
        Command(_("Manual"), manual),
        Command(_("Keys"), keys, ("Mod-slash", "F1") if mac else ("F1",)),
    ]
    usual = [Menu(_("File"), file), Menu(_("Game"), game), Menu(_("View"), view)]
    if not mac:
        return [*usual, Menu(_("Help"), [*help_, about])]
    return [
        Menu("Fifteen", [about], "apple"),
        *usual,
        Menu(_("Window"), [], "window"),  # macOS fills it, with Minimize on Command-M first.
        Menu(_("Help"), help_),
    ]
