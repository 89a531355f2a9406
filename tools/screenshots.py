"""Make the README's pictures from the real window: ``python tools/screenshots.py``.

It needs a display of 1280x720 with a window manager, and nothing else on it.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageGrab

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from fifteen.app.start import open_window  # noqa: E402
from fifteen.puzzle.board import Board  # noqa: E402
from fifteen.puzzle.goal import standard_goal  # noqa: E402
from fifteen.solve.solver import solve  # noqa: E402

IMAGES = ROOT / "docs/images"
SLIDE_MS, FRAMES, WIDTH = 1200, 4, 960  # Tiles slide slowly for the camera.


def wait(window, seconds):
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        window.ui.root.update()
        time.sleep(0.002)


def photograph(window):
    layout = window.layout
    x, y = layout.winfo_rootx(), layout.winfo_rooty()
    return ImageGrab.grab((x, y, x + layout.winfo_width(), y + layout.winfo_height()))


def animation(window):
    """The first board is solved, beside its inversions and then beside its cycles."""
    ui, frames, times = window.ui, [], []

    def shoot(seconds, shown_ms):
        wait(window, seconds)
        image = photograph(window)
        frames.append(image.resize((WIDTH, WIDTH * image.height // image.width), Image.LANCZOS))
        times.append(shown_ms)

    moves = solve(*ui.session.position).moves
    ui.set(slide_ms=SLIDE_MS)
    for view, part in [("inversions", moves[:3]), ("cycles", moves[3:-1])]:
        ui.show_view(view)
        shoot(1.5, 1400)
        for move in part:
            ui.session.play(move)
            for _frame in range(FRAMES):
                shoot(SLIDE_MS / 1000 / 12, 50)
            shoot(SLIDE_MS / 1000, 1300)
    both = Image.new("RGB", (2 * WIDTH, frames[0].height))
    both.paste(frames[FRAMES + 1])
    both.paste(frames[-2 * (FRAMES + 1)], (WIDTH, 0))
    palette = both.quantize(method=Image.Quantize.MAXCOVERAGE)  # One for all keeps colours still.
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    frames[0].save(
        IMAGES / "window.gif", save_all=True, append_images=frames[1:], duration=times, loop=0
    )


def lecture(window):
    ui = window.ui
    ui.set(slide_ms=0)
    ui.session.new_game(Board.parse("7 2 4/5 0 6/8 3 1"), standard_goal(3, 3))
    window.zoom.toggle_projector()
    ui.show_view("tree")
    wait(window, 3)
    window.host.view.player.playback.step(9)
    wait(window, 2)
    photograph(window).save(IMAGES / "projector.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["FIFTEEN_HOME"] = home
        window = open_window(lang="en")
        wait(window, 8)
        photograph(window).save(IMAGES / "first-screen.png", optimize=True)
        animation(window)
        lecture(window)
        window.close()
