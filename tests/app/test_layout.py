"""Who gets the room, and that nothing is cut off or covered."""

import pytest

from fifteen.app.tabs import TABS
from fifteen.gui.menu_bar import commands_in
from fifteen.i18n import _
from fifteen.session.settings import SWITCHES

ODD = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"


def box(widget):
    x, y = widget.winfo_rootx(), widget.winfo_rooty()
    return x, y, x + widget.winfo_width(), y + widget.winfo_height()


def overlap(a, b):
    a, b = box(a), box(b)
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def test_the_divider_is_dragged_or_moved_by_keys_and_stays_where_it_was_put(open_window):
    window = open_window(ODD)
    layout = window.app.layout
    before = layout.left.winfo_width()
    window.mouse(layout.divider, "B1-Motion", 8 - 100, 50)
    window.settle()
    assert layout.left.winfo_width() == pytest.approx(before - 100, abs=2)
    layout.divider.focus_force()
    window.pump()
    window.press("Right")
    moved = layout.left.winfo_width()
    assert moved == pytest.approx(before - 76, abs=3) and window.board == ODD
    window.mouse(layout.divider, "B1-Motion", 5000, 50)
    window.settle()
    assert layout.right.winfo_width() == window.ui.px(480)
    window.mouse(layout.divider, "B1-Motion", 8 + moved - layout.left.winfo_width(), 50)
    assert open_window().app.layout.left.winfo_width() == pytest.approx(moved, abs=2)


def test_a_diagram_gets_more_room_and_one_click_gives_it_the_window(window):
    layout = window.app.layout
    beside_numbers = layout.left.winfo_width()
    window.open_tab("graph")
    assert layout.left.winfo_width() < 0.75 * beside_numbers
    window.click("Large diagram")
    graph = window.view.graph
    assert graph.winfo_width() > 0.95 * window.root.winfo_width()
    assert not overlap(graph, window.app.board) and window.app.board.winfo_width() < 150
    window.click_tile(5)
    assert window.canvas_board() == "1 2 3/4 5 6/7 0 8"
    window.open_tab("parity")
    assert layout.left.winfo_width() == beside_numbers


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("projector", [False, True])
def test_no_text_is_cut_off_in_a_window_1024_pixels_wide(open_window, language, projector):
    window = open_window(ODD, lang=language, show_goal=True)
    window.project("1024x700") if projector else window.root.geometry("1024x700")
    window.wait_for(lambda: window.ui.theme.scale == (1.25 if projector else 1))
    for name in (name for tab in TABS.values() for name in tab.pages):
        window.ui.show_view(name)
        window.settle()
        assert window.clipped() == [], name
    window.press("Control-e")
    assert window.clipped() == []


def test_a_notice_about_a_board_goes_with_it_and_one_about_a_file_stays(open_window):
    window = open_window(ODD)
    window.ui.report("The disk is full.", "bad")
    window.click("Hint")
    assert window.shows("this board is unsolvable", window.app.notices)
    window.click("New")
    assert window.notices == ["The disk is full."]


@pytest.mark.parametrize("keys", [[], ["Control-j"], ["Control-b"]])
def test_a_notice_covers_no_control(open_window, keys):
    window = open_window(ODD, tab="learn")
    window.click("Start")
    window.wait_for(lambda: window.view.sheet)
    window.press(*keys)
    for count in range(3):
        window.ui.report(f"{count}: " + "A long complaint. " * 6, "bad")
    window.settle()
    notices = window.app.notices
    others = [w for w in window.visible() if w.winfo_class() == "TButton"]
    others = [w for w in others if not str(w).startswith(str(notices))]
    assert len(window.notices) == 3 and len(others) > 3
    assert not any(overlap(notices, widget) for widget in (*others, window.app.board))


def test_a_lesson_has_no_buttons_of_the_game_and_check_stands_by_the_answer(open_window):
    window = open_window(ODD, tab="learn")
    window.show("Practice", "Heuristics")
    sheet = window.wait_for(lambda: window.view.sheet)
    window.settle()
    assert window.texts(window.app.toolbar) == ["Practice", "Back to my game"]
    assert not window.shows("0:00")
    assert 0 < box(window.find("Check"))[1] - box(sheet.input)[3] < 60


def test_a_setting_has_one_name_wherever_it_is_offered(open_window):
    window = open_window("1 2 3/4 0 6/7 5 8", tab="solve")
    window.click(_(SWITCHES["show_grades"]))
    window.setting(_(SWITCHES["show_grades"]))
    assert not window.ui.settings.show_grades
    titles = [command.title for command in commands_in(window.app.menu_bar.menus)]
    assert _(SWITCHES["quiz"]) in titles and window.find(_(SWITCHES["quiz"]))
