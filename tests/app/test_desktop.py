"""What differs between desktops. Windows's own calls are tested where there is a Windows."""

import shutil
import sys
import tkinter as tk
from pathlib import Path

import pytest
import ttkbootstrap

from fifteen.app import desktop, start
from fifteen.app.menus import menus
from fifteen.gui import scroll
from fifteen.gui.menu_bar import MenuBar
from tests.pixels import ink_box

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("area", [(0, 0, 1366, 720), (0, 40, 1280, 680), (62, 0, 1218, 720)])
def test_the_window_and_its_frame_keep_clear_of_the_taskbar(open_window, monkeypatch, area):
    left, top, width, height = area
    monkeypatch.setattr(start, "work_area", lambda: desktop.Area(*area))
    root = open_window().root
    x, y = map(int, root.geometry().split("+")[1:])
    assert left <= x <= left + width - root.winfo_width() - 16
    assert top <= y <= top + height - root.winfo_height() - 60
    assert root.winfo_height() > height - 80


def test_only_windows_has_a_work_area_and_it_lies_on_the_screen(window):
    area = desktop.work_area()
    assert (area is not None) == (sys.platform == "win32")
    assert area is None or 0 < area.top + area.height <= window.root.winfo_screenheight()


def test_the_taskbar_id_that_we_replace_is_still_set_in_that_place():
    assert "_set_app_user_model_id" in vars(ttkbootstrap.App).keys() & vars(desktop.Root).keys()


def test_the_dock_and_the_finder_are_answered(window, tmp_path):
    app, call = window.app, window.root.tk.call
    desktop.answer_mac_events(window.root, app.open_files, app.choose_settings, window.close)
    window.root.withdraw()
    call("::tk::mac::ReopenApplication")
    window.wait_for(window.root.winfo_viewable)
    call("::tk::mac::OpenDocument", shutil.copy(SAMPLES / "game-1.json", tmp_path / "a b.fifteen"))
    assert window.board == "2 1 3/4 6 0/7 5 8"
    call("::tk::mac::ShowPreferences")
    assert window.dialog.title() == "Settings"
    call("::tk::mac::Quit")
    assert window.closed


def test_a_mac_gets_about_in_its_application_menu_and_a_window_menu(window, monkeypatch):
    monkeypatch.setattr(MenuBar, "_key_text", lambda _bar, key: key)  # A Mac has other keys.
    bar = MenuBar(window.ui, menus(window.app, "aqua"), print, bool)
    names = [str(bar.entrycget(place, "menu")) for place in range(bar.index("end") + 1)]
    assert (names[0], names[-2]) == (f"{bar}.apple", f"{bar}.window")
    assert bar.nametowidget(names[0]).entrycget(0, "label") == "About Fifteen"


@pytest.mark.parametrize(("system", "notch"), [("win32", 120), ("aqua", 40)])
def test_a_touchpad_scrolls_as_far_as_a_wheel(monkeypatch, system, notch):
    class Widget:
        def __init__(self):
            self.tk, self.bound = self, {}

        def call(self, *_words):
            return system

        def bind(self, sequence, action, _add):
            self.bound[sequence] = action

    monkeypatch.setattr(tk, "TkVersion", 9.0)
    widget, turns, event = Widget(), [], tk.Event()
    scroll.bind_wheel(widget, lambda turned, _x, _y: turns.append(turned))
    event.x = event.y = 0
    for event.delta in (notch, -notch // 2 & 0xFFFF):
        widget.bound["<TouchpadScroll>"](event)
    assert turns == [1, -0.5]


@pytest.mark.parametrize(
    ("sample", "suffix", "shown"),
    [
        ("game-1.json", ".fifteen", "A saved game"),
        ("homework-1.json", ".homework", "Woche 3"),
        ("tables-1.bin", ".fifteen", "clicked.fifteen"),
    ],
)
def test_a_file_that_was_double_clicked_opens_once_the_window_is_ready(
    open_window, monkeypatch, tmp_path, sample, suffix, shown
):
    path, opening = shutil.copy(SAMPLES / sample, tmp_path / f"clicked{suffix}"), start.open_window

    def with_the_file(*choices):
        app = opening(*choices)
        app.open_files([path])
        return app

    monkeypatch.setattr("tests.driver.open_window", with_the_file)
    window = open_window()
    assert window.wait_for(lambda: window.shows(shown))


@pytest.mark.parametrize("side", [16, 256])
def test_the_icon_fills_its_square_but_for_the_corners(side):
    image = start.icon(side)
    assert ink_box(image.getchannel("A"), "black") == (0, 0, side, side)
    assert image.getpixel((0, 0))[3] < 200
