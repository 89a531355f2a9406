import shlex
import sys

from tests.processes import unfinished


def mark(window, picking, folder, boards):
    (folder / "boards.txt").write_text(boards)
    window.menu("File", "Mark a class", "Solutions or programs")
    window.click("Mark")
    assert window.shows("Choose the file of boards first.")
    for title, path in [("Choose a file…", folder / "boards.txt"), ("Choose a folder…", folder)]:
        picking(path)
        window.click(title)


def test_a_failure_is_shown_on_the_board_at_its_first_wrong_move(window, picking, folder):
    for student in range(40):
        (folder / f"s{student}.txt").write_text("UL\nLULU" if student != 1 else "UL\nLUUDLU")
    mark(window, picking, folder, "1 2 3/4 0 6/7 5 8\n0 1 3/4 2 5/7 8 6")
    window.click("Mark")
    window.wait_for(lambda: window.shows("79 of 80 answers pass") and window.shows("+2"))
    window.click_cell(1, 0)
    assert window.canvas_board() == "1 2 3/4 0 5/7 8 6" and window.shows("s1, board 2: It takes 6")
    assert window.ui.marks.badges == ((8, "+1", "bad"), (5, "−1", "good"))
    window.press("Next")
    assert window.board == "1 2 3/4 8 5/7 0 6" and not window.ui.marks.badges
    assert not window.shows("s39") and not window.clipped()
    window.view.table.view.focus_force()
    window.press(*["Down"] * 40, settle=False)
    window.wait_for(
        lambda: window.shows("s39, board 1: A shortest solution") and "s39" in window.texts()
    )
    window.click("Save table…")
    window.wait_for((folder / "marks.csv").exists)
    assert (folder / "marks.csv").read_text("utf-8").count("correct") == 79
    window.ui.set(language="de")
    window.wait_for(lambda: window.shows("79 von 80 Antworten bestehen"))


def test_programs_are_run_and_can_be_cancelled(window, picking, folder):
    (folder / "ann.py").write_text("print('UL')")
    mark(window, picking, folder, "1 2 3/4 0 6/7 5 8")
    window.click("Programs")
    window.type_into(window.view.command, f"{shlex.quote(sys.executable)} {{}}", enter=False)
    window.click("Mark")
    window.wait_for(lambda: window.shows("1 of 1 answers pass"))
    window.click("Back")
    (folder / "bob.py").write_text("import time; time.sleep(60)")
    with unfinished(window.view.runner.worker):
        window.click("Mark")
        window.wait_for(lambda: window.shows("Running the program of", window.app.progress_bar))
        window.click("Cancel")
    assert window.view.result is None and not window.view.runner.busy
