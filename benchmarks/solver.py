"""The solver: the Korf 100, a first start, the live distance, and boards that are hard or large.

    python benchmarks/solver.py [PART ...] [--peer COMMAND] [--large]

The parts are cold, korf, live, anytime, shapes, cancel and hard; by default all of them.
With --large, the large tables are built first, and korf and hard are the default.

COMMAND solves a file of boards, whose path takes the place of {}. The file is "4 4", the number
of boards, and then 16 numbers for each. It must print "Solution: N moves" for each board, as
MichaelKim/15puzzle does: --peer "bin/puzzle -d databases/663-reg -b {}". It runs in the current
folder, once on one board to make its tables, and then in turn with ours.
"""

import argparse
import json
import math
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from fifteen.errors import CancelledError  # noqa: E402
from fifteen.puzzle.board import Board  # noqa: E402
from fifteen.puzzle.goal import named_goal, standard_goal  # noqa: E402
from fifteen.puzzle.scramble import scramble  # noqa: E402
from fifteen.solve.engine import cache_files, memo  # noqa: E402
from fifteen.solve.human_method import human_moves  # noqa: E402
from fifteen.solve.solver import solve  # noqa: E402
from tests.solve.known import HARD, KORF  # noqa: E402

GOAL = standard_goal(4, 4)
RUNS = 3


def line(what, result):
    print(f"{what:<58}{result:>20}", flush=True)


def command(words, folder=None):
    """What it prints, its seconds, and its peak memory in MB (0 where the system will not say)."""
    began, peak = time.perf_counter(), 0
    with subprocess.Popen(words, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        out = process.stdout.read()
        if sys.platform == "linux":
            _pid, process.returncode, usage = os.wait4(process.pid, 0)
            peak = usage.ru_maxrss * 1024 / 1e6
    if process.returncode:
        sys.exit(f"This failed: {words}")
    return out, time.perf_counter() - began, peak


def fifteen(*words):
    return command([sys.executable, "-m", "fifteen", *map(str, words)], ROOT)


def check(lengths, boards):
    if lengths != [length for _board, length in boards]:
        sys.exit(f"These are not the published lengths: {lengths}")


def proved(path):
    """The whole command on a file of boards: its records and its seconds."""
    out, seconds, _peak = fifteen("solve", path, "--json")
    records = [json.loads(text) for text in out.splitlines()]
    if not all(record["optimal"] for record in records):
        sys.exit("Not every solution was proved shortest.")
    return records, seconds


def cold(_options):
    for name in ("standard", "spiral"):
        board, runs = scramble(named_goal(name, 4, 4), Random(1)), []
        for _ in range(RUNS):
            fifteen("tables", "clear")
            runs.append(fifteen("solve", board, "--goal", name, "--algorithm", "idastar")[1:])
        seconds, peak = map(statistics.median, zip(*runs, strict=True))
        disk = sum(path.stat().st_size for path in cache_files.table_folder().glob("*.bin")) / 1e6
        line(f"first shortest solution on an empty cache, {name}", f"{seconds:.1f} s")
        line("  on disk; memory at the peak", f"{disk:.0f} MB; {peak:.0f} MB")


def korf(options):
    fifteen("tables", "build", *["--large"] * options.large)
    folder, rng = Path(os.environ["FIFTEEN_HOME"]), Random(2)
    (ours := folder / "korf.txt").write_text("".join(f"{board}\n" for board, _length in KORF))
    rows = [" ".join(map(str, board.tiles)) for board, _length in KORF]
    (theirs := folder / "peer.txt").write_text(f"4 4\n1\n{rows[1]}")
    peer = [word.replace("{}", str(theirs)) for word in shlex.split(options.peer or "")]
    whole, slower = [], []
    if peer:
        command(peer)
    theirs.write_text("\n".join(["4 4", str(len(rows)), *rows]))
    for _ in range(RUNS):
        records, seconds = proved(ours)
        check([record["length"] for record in records], KORF)
        whole.append(seconds)
        if peer:
            out, seconds, _peak = command(peer)
            check([int(length) for length in re.findall(r"Solution: (\d+) moves", out)], KORF)
            slower.append(seconds)
    nodes = sum(record["generated"] for record in records) / 1e6
    line("Korf 100, the whole command", f"{statistics.median(whole):.2f} s")
    solve(scramble(GOAL, rng), patient=True)
    search = []
    for _ in range(RUNS):
        memo.forget()
        search.append(sum(solve(board).seconds for board, _length in KORF))
    line("  search alone; nodes", f"{statistics.median(search):.2f} s; {nodes:.1f} M")
    if peer:
        ratio = statistics.median(slower) / statistics.median(whole)
        line("  the peer's whole command", f"{statistics.median(slower):.1f} s")
        line("  times as fast", f"{ratio:.0f}")
    ours.write_text("".join(f"{scramble(GOAL, rng)}\n" for _ in range(1000)))
    line("1,000 random boards, the whole command", f"{proved(ours)[1]:.1f} s")


def live(_options):
    """One thread, as the window's worker uses. The first board of each game counts too."""
    rng = Random(3)
    solve(scramble(GOAL, rng), patient=True)
    for title, moves_from in [
        ("random moves", None),
        ("solved by hand", lambda board: human_moves(board, GOAL)),
    ]:
        times = []
        for _game in range(20):
            board = scramble(GOAL, rng)
            for move in moves_from(board) if moves_from else [""] * 100:
                board = board.move(move or rng.choice(list(board.moves())))
                began = time.perf_counter()
                if not solve(board, threads=1).optimal:
                    sys.exit(f"Not proved: {board}")
                times.append(1000 * (time.perf_counter() - began))
        figures = f"{statistics.median(times):.1f}; {statistics.quantiles(times, n=20)[-1]:.0f} ms"
        line(f"distance after a move, {title}: median; 95%", figures)


def anytime(_options):
    rng = Random(4)
    solve(scramble(GOAL, rng), patient=True)
    for name in ("farthest-a", "farthest-b"):
        memo.forget()
        found = solve(HARD[name][0], timeout=1)
        line(f"auto, 1 s, {name}", f"{found.lower_bound} to {found.length} moves")
    for side in (8, 12):
        boards = [scramble(standard_goal(side, side), rng) for _ in range(5)]
        worst = max(fifteen("solve", board)[1] for board in boards)
        line(f"{side}x{side}, the whole command, worst of 5", f"{worst:.2f} s")


def shapes(_options):
    rng = Random(5)
    for size in [(2, 5), (3, 4), (2, 6), (2, 7), (3, 5), (2, 8)]:
        goal = standard_goal(*size)
        first = fifteen("solve", scramble(goal, rng), "--algorithm", "idastar")[1]
        solve(scramble(goal, rng), patient=True)
        worst = max(solve(scramble(goal, rng), algorithm="idastar").seconds for _ in range(20))
        title = "{}x{}: first command, with tables; worst proof of 20".format(*size)
        line(title, f"{first:.1f} s; {worst:.3f} s")


def cancel(_options):
    rng = Random(6)
    solve(scramble(GOAL, rng), patient=True)
    large = (scramble(standard_goal(side, side), rng) for side in (5, 12))
    mirrored = Board.parse("0 12 8 4/15 11 7 3/14 10 6 2/13 9 5 1")  # Its proof takes seconds.
    for board in (mirrored, *large):
        delays = []
        for _ in range(10):
            memo.forget()
            due = time.perf_counter() + rng.uniform(0.1, 1)
            with suppress(CancelledError):
                solve(board, timeout=math.inf, stop=lambda due=due: time.perf_counter() > due)
            delays.append(time.perf_counter() - due)
        line("Cancel on {}x{}, worst of 10".format(*board.size), f"{max(delays):.3f} s")


def hard(options):
    solve(scramble(GOAL, Random(7)), patient=True)
    for name, (board, length) in HARD.items():
        memo.forget()
        found = solve(board, algorithm="idastar")
        check([found.length], [(board, length)])
        line(f"proof of {name} ({length})", f"{found.seconds:.2f} s")


PARTS = {part.__name__: part for part in (cold, korf, live, anytime, shapes, cancel, hard)}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--large", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"No such part: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["FIFTEEN_HOME"] = home
        line("what", "result")
        if options.large:
            _out, seconds, peak = fifteen("tables", "build", "--large")
            line("large tables: building; memory at the peak", f"{seconds:.0f} s; {peak:.0f} MB")
        for name in options.parts or (["korf", "hard"] if options.large else PARTS):
            PARTS[name](options)


if __name__ == "__main__":
    main()
