"""The themed file choosers, typed into as a user would."""

from functools import partial
from tkinter import ttk

import pytest
from ttkbootstrap.dialogs import Querybox

from fifteen.gui import dialogs


@pytest.fixture(autouse=True)
def themed(monkeypatch):
    """Windows and macOS would show their own, which no test can type into."""
    for name in ("get_directory", "get_save_filename"):
        monkeypatch.setattr(Querybox, name, partial(getattr(Querybox, name), native=False))


def typing(window, text):
    """Type this and Return into the chooser that is about to open."""

    def type_it():
        chooser = window.root.grab_current()
        field = chooser and chooser.focus_lastfor()
        if not (isinstance(field, ttk.Entry) and field.winfo_viewable()):
            window.root.after(10, type_it)
            return
        field.focus_force()
        for key in [*text, "Return"]:
            field.event_generate(f"<Key-{key}>")

    window.root.after(10, type_it)


def test_a_typed_folder_is_the_one_that_is_chosen(open_window, tmp_path):
    window = open_window()
    (tmp_path / "class").mkdir()
    window.ui.shared(dialogs._Recent).folder = str(tmp_path)
    typing(window, "class")
    assert dialogs.ask_folder(window.ui, "Class") == tmp_path / "class"


def test_a_typed_name_replaces_the_one_that_is_suggested(open_window, tmp_path):
    window = open_window()
    window.ui.shared(dialogs._Recent).folder = str(tmp_path)
    typing(window, "mine")
    assert dialogs.ask_save(window.ui, "Save", [("PDF", "*.pdf")], "a.pdf") == tmp_path / "mine.pdf"
