import gc
import json
import os
import subprocess
import sys
import threading

import psutil

from fifteen.gui.widgets import button
from tests.processes import PATIENCE, alive, wait_until


def test_killed_in_mid_game_it_comes_back_and_leaves_no_worker(open_window, home):
    """The app plays on and on; what it had done a second before the kill must be saved."""
    script = """if True:
        import time
        from tests.driver import Driver
        window = Driver("1 2 3/4 0 6/7 8 5", show_distance=True, face="picture")
        window.wait_for(lambda: window.ui.face.picture)
        while True:
            for key in ("Left", "Right"):
                window.press(key)
                print(time.monotonic(), window.session.now.slides, flush=True)
    """
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as app:
        log = [app.stdout.readline().split()]
        while float(log[-1][0]) < float(log[0][0]) + 2:
            log.append(app.stdout.readline().split())
        workers = [child.pid for child in psutil.Process(app.pid).children(recursive=True)]
        app.kill()
    assert workers
    wait_until(lambda: not any(map(alive, workers)))
    due = max(int(slides) for moment, slides in log if float(moment) <= float(log[-1][0]) - 1)
    window = open_window()
    assert window.session.now.slides >= due and window.ui.settings.face == "picture"
    assert not list(home.glob("*.damaged-*"))


def test_a_damaged_save_is_kept_and_the_user_is_told(open_window, home):
    (home / "game.json").write_text('{"format": "fifteen-game", "vers')
    window = open_window()
    window.wait_for(lambda: any("was damaged" in notice for notice in window.notices))
    window.close()
    [aside] = home.glob("game.damaged-*")
    assert aside.read_text().endswith('"vers')


def test_a_save_from_a_newer_version_is_left_alone(open_window, home):
    (home / "game.json").write_text(newer := json.dumps({"format": "fifteen-game", "version": 2}))
    window = open_window()
    window.press("Left", "Right")
    assert any("newer version" in notice for notice in window.notices)
    window.close()
    assert (home / "game.json").read_text() == newer


def test_a_home_that_cannot_be_written_costs_one_warning(open_window, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FIFTEEN_HOME", str(tmp_path / "file" / "home"))
    window = open_window("1 2 3/4 0 6/7 5 8")
    window.wait_for(lambda: any("cannot save" in notice for notice in window.notices))
    window.press("Escape", "Left", "Control-d")
    window.ui.show_view("solution", start=True)
    window.wait_for(lambda: window.session.overlay)
    assert len(window.session.history.entries) == 4 and window.notices == []


def test_a_worker_that_dies_is_reported_and_restarted(window):
    runner = window.app.faces.runner
    window.ui.set(face="picture")
    os.kill(runner.worker.pid, 9)
    window.wait_for(lambda: any("worker stopped" in notice for notice in window.notices))
    window.setting("Lighthouse")
    window.wait_for(lambda: window.ui.face.picture)


def test_an_unexpected_error_shows_a_dialog_and_goes_to_the_log(window, home):
    window.root.report_callback_exception = window.app.report_error
    faulty = button(window.view, window.ui, "Fault", lambda: 1 / 0)
    faulty.pack(before=window.view.head)
    window.settle()
    window.click(faulty)
    window.wait_for(lambda: window.shows("fifteen.log", window.dialog))
    assert "ZeroDivisionError" in (home / "fifteen.log").read_text()
    window.click("Close")
    window.press("Left")
    assert window.canvas_board() == "1 2 3/4 6 0/7 5 8"


def test_closing_does_not_hang_when_garbage_is_due_during_the_last_save(open_window):
    """Tk frees a picture only on the window's thread, so no other may wait to be joined."""
    script = """if True:
        import gc, tkinter
        from tests.driver import Driver
        window = Driver("1 2 3/4 0 6/7 8 5")
        from fifteen.session.documents import Format
        dumps = Format.dumps
        def wasteful_dumps(form, value):
            waste = [[] for _ in range(100_000)]
            return dumps(form, value)
        def close():
            window.press("Left")
            Format.dumps = wasteful_dumps
            gc.collect()
            cycle = [tkinter.PhotoImage(master=window.root)]
            cycle.append(cycle)
            del cycle
            window.app.close()
        window.root.after(1000, close)
        window.root.mainloop()
    """
    subprocess.run([sys.executable, "-c", script], check=True, timeout=PATIENCE)
    assert open_window().session.now.slides == 1


def test_saving_needs_no_thread_and_leaves_the_garbage_collector_on(open_window, home):
    threads, window = threading.active_count(), open_window("1 2 3/4 0 6/7 8 5")
    window.press("Left")

    def saved():
        assert gc.isenabled() and threading.active_count() == threads
        return (home / "game.json").exists() and "slide L" in (home / "game.json").read_text()

    window.wait_for(saved)


def test_a_save_is_made_again_if_its_worker_dies(open_window, home):
    window = open_window("1 2 3/4 0 6/7 8 5")
    window.ui.set(paper="letter")
    worker = window.app._autosave._worker
    window.wait_for(lambda: worker.pid)
    os.kill(worker.pid, 9)
    window.wait_for((home / "settings.json").exists)
