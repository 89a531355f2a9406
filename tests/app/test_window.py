import subprocess
import sys

import pytest

from fifteen.app.menus import menus
from fifteen.app.tabs import TABS
from fifteen.gui.menu_bar import commands_in


def test_the_language_comes_from_the_system_and_can_be_switched(open_window, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr:de_AT")
    window = open_window("1 2 3/4 0 6/7 5 8")
    window.press("Left")
    assert window.shows("1 Zug") and window.shows("Fehlstände")
    window.menu("Datei", "Sprache", "English")
    window.wait_for(lambda: window.shows("1 move"))
    window.press("Right")
    assert window.canvas_board() == "1 2 3/4 0 6/7 5 8" and window.shows("Inversions")


@pytest.mark.parametrize("system", ["x11", "win32", "aqua"])
def test_no_two_commands_share_a_key(window, system):
    keys = [key for command in commands_in(menus(window.app, system)) for key in command.keys]
    assert len(keys) == len(set(keys)) > 25


def test_the_page_of_keys(window):
    window.press("F1")
    assert window.shows("Arrows, WASD", window.dialog) and window.shows("+Z", window.dialog)


def test_theme_zoom_and_projector_mode(window):
    theme, light = window.ui.theme, window.app.board.cget("background")
    window.press("Control-d")
    assert window.app.board.cget("background") == theme.colour("paper") != light
    normal = theme.scale
    window.press("Control-minus")
    assert theme.scale < normal
    window.press("Control-0")
    window.menu("View", "Projector mode")
    window.wait_for(lambda: theme.scale > normal)
    window.press("Escape", "Escape")
    assert window.ui.projector
    window.click("Leave projector mode")
    window.wait_for(lambda: theme.scale == normal)


def test_the_quiz_switch_covers_the_verdict_until_it_is_clicked(window):
    verdict = window.app.strip.verdict
    window.click("Quiz")
    assert not window.shows("olvable")
    window.click(verdict)
    assert "Solvable" in verdict.cget("text")
    window.press("Left")
    assert not window.shows("olvable")


def test_a_hidden_panel_does_no_work(window, monkeypatch):
    hidden, calls = window.view, []
    window.ui.show_view("cycles")
    monkeypatch.setattr(hidden, "refresh", lambda: calls.append(window.board))
    window.press("Left", "Up")
    assert calls == []
    window.click("Inversions")
    assert set(calls) == {"1 2 3/4 6 8/7 5 0"}


def test_the_window_never_imports_numba(screen):
    script = f"""if True:
        import sys
        from tests.driver import Driver
        window = Driver("1 2 3/4 0 6/7 5 8", show_distance=True)
        assert not {{"networkx", "numpy", "reportlab"}} & set(sys.modules)
        for name in {list(TABS)}:
            window.open_tab(name)
        window.ui.show_view("solution", start=True)
        window.wait_for(lambda: window.session.overlay)
        window.close()
        assert "numba" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", script], check=True)
