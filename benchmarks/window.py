"""How fast the window is: start-up, frames, fast keys, and memory over a long session.

    python benchmarks/window.py [start] [frames] [keys] [endurance]

It needs a display with a window manager, and xdotool for the keys. The solver's tables are
built first, and the live distance is on, as it is for a user.
"""

import gc
import os
import statistics
import subprocess
import sys
import tempfile
import time
import tkinter as tk
from _tkinter import DONT_WAIT, IDLE_EVENTS
from pathlib import Path
from random import Random

import psutil

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from fifteen.app.start import open_window  # noqa: E402
from fifteen.app.tabs import place_named  # noqa: E402
from fifteen.draw.pictures.gallery import PICTURES  # noqa: E402
from fifteen.puzzle.goal import standard_goal  # noqa: E402
from fifteen.puzzle.scramble import scramble  # noqa: E402

KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}

BARE = (
    "import tkinter; root = tkinter.Tk(); root.wait_visibility(); root.update(); print(flush=True)"
)
# The real command, which says when its board has been drawn and when its view has.
APP = """if True:
    import tkinter
    def watch(root, n=0):
        from fifteen.gui.board_canvas import BoardCanvas
        from fifteen.gui.view_host import ViewHost
        def find(widget, kind):
            inside = (find(child, kind) for child in widget.children.values())
            return widget if isinstance(widget, kind) else next(filter(None, inside), None)
        def painted():
            return find(root, ViewHost).figure_views()
        view = find(root, BoardCanvas)
        for reached in (lambda: view.tiles and view.winfo_viewable(), painted):
            while not reached():
                root.tk.dooneevent()
            root.update_idletasks()
            print(flush=True)
    tkinter.Misc.mainloop = watch
    from fifteen.cli import main
    main([])
"""


def start(runs=15):
    times = {"a bare Tk window": [], "a playable board": [], "the first view too": []}
    for _ in range(runs):
        for script, names in [(BARE, list(times)[:1]), (APP, list(times)[1:])]:
            began = time.perf_counter()
            with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as app:
                for name in names:
                    assert app.stdout.readline(), "the window did not open"
                    times[name].append(time.perf_counter() - began)
    bare = statistics.median(times["a bare Tk window"])
    print(f"Start-up, median of {runs}")
    for name, seconds in times.items():
        median = statistics.median(seconds)
        print(f"  {name:22}{median * 1000:6.0f} ms {median / bare:5.1f} x")


def opened(side, **settings):
    goal = standard_goal(side, side)
    window = open_window(scramble(goal, Random(side)), goal, "inversions", "en")
    window.ui.set(**settings)
    run_for(window, 3)
    window.board.focus_force()
    return window


def run_for(window, seconds, frames=None):
    """Run the event loop. A frame is one event, with all the layout and drawing that it causes."""
    root, until = window.ui.root, time.perf_counter() + seconds
    while (began := time.perf_counter()) < until:
        if not root.tk.dooneevent(DONT_WAIT):
            time.sleep(0.001)
            continue
        while root.tk.dooneevent(DONT_WAIT | IDLE_EVENTS):
            pass
        if frames is not None:
            frames.append(time.perf_counter() - began)


def press_a_legal_key(window, rng):
    move = rng.choice(list(window.ui.session.board.moves()))
    window.board.event_generate(f"<{KEYS[move]}>", when="tail")


def frames(moves=80):
    print(f"Work in a frame, with a picture, over {moves} moves at 5 a second")
    print("  Events under 0.1 ms, such as a look at a worker, are left out.")
    print(f"  {'size':7}{'tab':12}{'frames':>7}{'median':>9}{'99%':>9}{'worst':>9}")
    for side in (4, 12):
        window, rng = opened(side, face="picture"), Random(1)
        for tab in ("inversions", "cycles", "solve", "search", "graph", "lessons"):
            window.ui.show_view(place_named(tab))
            run_for(window, 2)
            work = []
            for _ in range(moves):
                press_a_legal_key(window, rng)
                run_for(window, 0.2, work)
            work = sorted(1000 * seconds for seconds in work if seconds > 0.0001)
            figures = (statistics.median(work), work[len(work) * 99 // 100], work[-1])
            line = "".join(f"{figure:6.1f} ms" for figure in figures)
            print(f"  {f'{side}x{side}':7}{tab:12}{len(work):7}{line}", flush=True)
        window.close()


def keys(count=1000):
    window, rng = opened(4, face="picture"), Random(2)
    first = board = window.ui.session.board
    moves = ""
    for _ in range(count):
        moves += rng.choice(list(board.moves()))
        board = board.move(moves[-1])
    began = time.perf_counter()
    with subprocess.Popen(["xdotool", "key", "--delay", "33", *map(KEYS.get, moves)]) as typist:
        while typist.poll() is None:
            run_for(window, 0.05)
    rate = count / (time.perf_counter() - began)
    run_for(window, 0.1)
    command = [sys.executable, "-m", "fifteen", "apply", str(first), moves]
    expected = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    same = str(window.ui.session.board) == expected
    print(f"{count} keys at {rate:.1f} a second: {window.ui.session.now.slides} moves made,")
    print(f"  and the board {'equals' if same else 'DIFFERS FROM'} that of `fifteen apply`")
    window.close()


def endurance(moves=10_000, switches=100):
    window, rng, pictures = opened(4, face="picture"), Random(3), list(PICTURES)
    root = window.ui.root

    def canvas_items(widget):
        own = len(widget.find_all()) if isinstance(widget, tk.Canvas) else 0
        return own + sum(map(canvas_items, widget.children.values()))

    print("   moves  pictures    memory  board items  all items  images")
    for switch in range(1, switches + 1):
        before = window.ui.face
        window.ui.set(picture=pictures[switch % len(pictures)])
        for _ in range(moves // switches):
            press_a_legal_key(window, rng)
            run_for(window, 0.008)
        while window.ui.face is before:
            run_for(window, 0.01)
        if switch % (switches // 5) == 0:
            run_for(window, 0.5)
            gc.collect()
            print(
                f"{window.ui.session.now.slides:8}{switch:10}"
                f"{psutil.Process().memory_info().rss / 1e6:7.0f} MB{canvas_items(window.board):13}"
                f"{canvas_items(root):11}{len(root.image_names()):8}",
                flush=True,
            )
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.setdefault("FIFTEEN_HOME", home)
        os.chdir(ROOT)
        subprocess.run(
            [sys.executable, "-m", "fifteen", "tables", "build"], check=True, capture_output=True
        )
        for part in (start, frames, keys, endurance):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part()
