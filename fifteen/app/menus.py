"""Everything that the menus offer, with its keys. Menus, shortcuts and the key list read this."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from fifteen.app.famous_positions import show_gallery
from fifteen.app.help import show_about, show_keys
from fifteen.app.new_game import NewGameDialog
from fifteen.app.records import show_records
from fifteen.app.tabs import TABS
from fifteen.app.window import Window
from fifteen.gui.menu_bar import Command, Items, Menu
from fifteen.i18n import LANGUAGES, _, language_name, pgettext


def menus(window: Window, system: str) -> list[Menu]:
    """The menu bar for this windowing system: aqua, win32 or x11."""
    ui, files, mac = window.ui, window.files, system == "aqua"
    session, settings = ui.session, ui.settings

    def switch(title: str, name: str, *keys: str) -> Command:
        def on() -> bool:
            return bool(getattr(settings, name))

        return Command(title, lambda: ui.set(**{name: not on()}), keys, on)

    def options_for(name: str, options: Mapping[Any, str]) -> Items:
        def option(value: object, text: str) -> Command:
            action = partial(ui.set, **{name: value})
            return Command(text, action, (), lambda: getattr(settings, name) == value, True)

        return [option(value, text) for value, text in options.items()]

    def choices(title: str, name: str, options: Mapping[Any, str]) -> Menu:
        return Menu(title, options_for(name, options))

    def languages() -> Items:  # Their names are in their catalogues, which take time to load.
        names = {code: language_name(code) for code in LANGUAGES}
        return options_for("language", {"": _("As the system"), **names})

    def exports() -> Items:
        from fifteen.features.export.gui.menu import export_items

        return export_items(ui, window.host.figure_views())

    def worksheets() -> None:
        from fifteen.features.worksheets.gui.dialog import open_dialog

        open_dialog(ui)

    def keys() -> None:
        show_keys(ui, window.menu_bar.key_list())

    def toggle_theme() -> None:
        ui.set(theme="light" if settings.theme == "dark" else "dark")

    redo = ("Mod-y", "Mod-Shift-z") if system == "win32" else ("Mod-Shift-z", "Mod-y")
    speeds = {260: _("Slow"), 120: _("Normal"), 60: _("Fast"), 0: _("No sliding")}
    movers = {"tile": _("The tile"), "blank": _("The blank")}
    file: Items = [
        Command(_("Open…"), files.open, ("Mod-o",)),
        Command(_("Save game…"), files.save, ("Mod-s",)),
        None,
        Command(_("Open a picture…"), window.faces.choose_file),
        Command(_("Open a lesson…"), partial(ui.show_view, "course", start=True)),
        None,
        Menu(_("Export"), exports),
        Command(_("Worksheets…"), worksheets),
        None,
        Command(_("Close"), window.close, ("Mod-w",))
        if mac
        else Command(_("Quit"), window.close, ("Mod-q",)),
    ]
    edit: Items = [
        Command(_("Undo"), session.undo, ("Mod-z",)),
        Command(_("Redo"), session.redo, redo),
        None,
        Command(_("Copy board"), files.copy, ("Mod-c",)),
        Command(_("Paste board or picture"), files.paste, ("Mod-v",)),
        Command(_("Type a board"), window.type_board, ("Mod-l",)),
        None,
        Command(_("Edit mode"), window.toggle_editing, ("Mod-e",), lambda: window.controls.editing),
        Command(_("Make this board the goal"), lambda: session.set_goal(session.board)),
    ]
    game: Items = [
        Command(_("New game"), window.dealer.deal, ("Mod-n", "F2")),
        Command(
            _("New game with options…"), partial(NewGameDialog, window.dealer), ("Mod-Shift-n",)
        ),
        Command(_("Famous positions…"), partial(show_gallery, ui)),
        Command(_("Restart this scramble"), session.restart, ("Mod-r",)),
        Command(_("Back to the previous game"), files.previous_game),
        None,
        Command(_("Hint"), window.hint, ("h",)),
        Command(_("Hint by the human method"), partial(window.hint, "human"), ("Shift-h",)),
        Command(_("Solve"), partial(ui.show_view, "solution", start=True)),
        Command(_("Review my moves"), partial(ui.show_view, "review", start=True)),
        Command(_("Practise"), partial(ui.show_view, "practice")),
        None,
        Command(_("Records…"), partial(show_records, ui)),
    ]
    tabs = [
        Command(_(title), partial(ui.show_view, name), (f"Mod-{place}",))
        for place, (name, (title, _views)) in enumerate(TABS.items(), 1)
    ]
    view: Items = [
        *tabs,
        None,
        switch(_("Quiz: hide the answers"), "quiz", "Mod-k"),
        switch(_("Show the goal"), "show_goal", "Mod-g"),
        None,
        Command(_("Dark theme"), toggle_theme, ("Mod-d",), lambda: settings.theme == "dark"),
        Command(
            _("Projector mode"),
            window.zoom.toggle_projector,
            ("Control-Mod-f",) if mac else ("F11",),
            lambda: window.zoom.projector,
        ),
        Command(_("Larger text"), partial(window.zoom.step, 1), ("Mod-plus", "Mod-equal")),
        Command(_("Smaller text"), partial(window.zoom.step, -1), ("Mod-minus",)),
        Command(_("Normal text"), partial(ui.set, zoom=1.0), ("Mod-0",)),
    ]
    options: Items = [
        choices(
            _("Tiles show"),
            "face",
            {"numbers": _("Numbers"), "letters": _("Letters"), "picture": _("A picture")},
        ),
        switch(_("Numbers over the picture"), "numbers_on_picture"),
        switch(_("Mark the tiles at home"), "show_home"),
        switch(_("Show the distance to the goal"), "show_distance"),
        switch(_("Mark moves as closer or further"), "show_grades"),
        None,
        choices(_("Slide speed"), "slide_ms", speeds),
        choices(_("Arrow keys move"), "keys_move", movers),
        choices(_("U, D, L and R follow"), "notation", movers),
        None,
        Menu(_("Language"), languages),
    ]
    about: Items = [
        Command(_("Keys"), keys, ("Mod-slash", "F1") if mac else ("F1",)),
        Command(_("About Fifteen"), partial(show_about, ui)),
    ]
    return [
        Menu(_("File"), file),
        Menu(pgettext("menu", "Edit"), edit),
        Menu(_("Game"), game),
        Menu(_("View"), view),
        Menu(_("Settings"), options),
        Menu(_("Help"), about),
    ]
