"""How fast a large state graph is drawn and panned, and the built-in pictures are painted.

    python benchmarks/graph.py

It needs a display with a window manager.
"""

import math
import os
import statistics
import sys
import tempfile
import time
from _tkinter import DONT_WAIT
from itertools import pairwise
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from fifteen.app.start import open_window
from fifteen.draw.pictures.gallery import PICTURES, draw_picture
from fifteen.draw.pictures.load import look_alike
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.scramble import scramble

DEPTH = 12  # rings round a 3x3 board with the blank in the middle: over 2,000 positions


def run_until(window, condition):
    while not condition():
        if not window.ui.root.tk.dooneevent(DONT_WAIT):
            time.sleep(0.0005)


def drawing(window, boards):
    """From a new board to its graph on the screen: built, laid out, sent over and painted."""
    panel, seconds = window.host.view, []
    for board in boards:
        began = time.perf_counter()
        window.ui.session.new_game(board, standard_goal(3, 3))
        run_until(
            window,
            lambda board=board: (
                panel.graph.scene
                and panel.graph.scene.spot(board) == panel.graph.scene.spots[0]
                and not panel.graph.busy
            ),
        )
        window.ui.root.update_idletasks()
        seconds.append(time.perf_counter() - began)
    scene = panel.graph.scene
    print(f"{len(scene.spots):,} positions and {len(scene.links):,} moves")
    print(f"  first drawing, with the worker's start and the census {seconds[0]:6.2f} s")
    later = f"{statistics.median(seconds[1:]):6.2f} s, worst {max(seconds[1:]):.2f} s"
    print(f"  each later drawing, median of {len(seconds) - 1:<24}{later}")


def panning(window, label, seconds=3):
    """Drag with a pointer that reports 60 times a second. Each frame moves the graph."""
    view, root = window.host.view.graph, window.ui.root
    frames, paintings, figure = [], 0, view.figure
    view.event_generate("<ButtonPress-1>", x=300, y=200)
    began = time.perf_counter()
    while (now := time.perf_counter() - began) < seconds:
        x, y = 300 + 120 * math.sin(4 * now), 200 + 80 * math.cos(4 * now)
        view.event_generate("<B1-Motion>", x=round(x), y=round(y))
        root.update_idletasks()
        root.winfo_pointerxy()  # waits until the display has drawn it
        frames.append(time.perf_counter())
        due = began + now + 1 / 60
        run_until(window, lambda due=due: time.perf_counter() >= due)
        root.tk.dooneevent(DONT_WAIT)  # A slow frame must not keep the painter from its turn.
        paintings, figure = paintings + (view.figure is not figure), view.figure
    view.event_generate("<ButtonRelease-1>", x=300, y=200)
    gap = 1000 * max(b - a for a, b in pairwise(frames))
    print(f"  {label:18}{len(frames) / seconds:10.0f}{paintings / seconds:12.1f}{gap:11.0f} ms")


def graph():
    goal, rng = standard_goal(3, 3), Random(1)
    boards = [board for board in (scramble(goal, rng) for _ in range(200)) if board.blank == 4]
    window = open_window(goal, goal, "inversions", "en")
    window.ui.set(show_distance=False)
    run_until(window, lambda: window.ready)
    window.ui.root.geometry("1280x720")
    window.ui.show_view("graph")
    window.host.view.options.rings = DEPTH
    drawing(window, boards[:10])
    print(f"Panning{'frames/s':>23}{'repaints/s':>12}{'longest frame':>14}")
    view = window.host.view.graph
    panning(window, "all in view")
    view.look_at((0, 0), 0.8)
    run_until(window, lambda: not view.busy)
    panning(window, "zoomed to boards")
    window.close()


def timed(function, *args):
    seconds = []
    for _ in range(7):
        began = time.perf_counter()
        function(*args)
        seconds.append(time.perf_counter() - began)
    return f"{1000 * statistics.median(seconds):6.0f} ms"


def pictures():
    print("Pictures at 900 px, median of 7")
    for name in PICTURES:
        print(f"  {name:22}{timed(draw_picture, name, 900, 900)}")
    picture = draw_picture("butterfly", 900, 900)
    print(f"  {'look_alike at 12x12':22}{timed(look_alike, picture, 12, 12)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["FIFTEEN_HOME"] = home
        graph()
        pictures()
