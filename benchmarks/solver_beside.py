"""The solver beside that of another checkout, such as the last release, by their commands alone.

    python benchmarks/solver_beside.py OTHER [PART ...] [--boards FILE ...] [--sample N]
        [--python PYTHON]

The parts are first, korf, hard, large and listed; by default all of them. The two take turns, so
that a busy moment of the machine falls on both, and each has a cache of its own. PYTHON runs the
other checkout, and needs its libraries.

`listed` gives 10 s to each board of each FILE, whose lines are a name, a board and a length to
compare with, between tabs. Lines that begin with # are passed over. The other checkout gets only
every Nth board.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import groupby
from pathlib import Path
from random import Random
from statistics import mean, median

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from fifteen.puzzle.board import Board  # noqa: E402
from fifteen.puzzle.goal import named_goal, standard_goal  # noqa: E402
from fifteen.puzzle.scramble import random_walk, scramble  # noqa: E402
from tests.solve.known import HARD, KORF  # noqa: E402

GOAL = standard_goal(4, 4)


class Checkout:
    def __init__(self, python, folder, home):
        self.python, self.folder, self.home = python, folder, Path(home)

    def run(self, *words):
        """What the command prints, and its seconds."""
        command = [self.python, "-m", "fifteen", *map(str, words)]
        environment = os.environ | {"FIFTEEN_HOME": str(self.home), "PYTHONPATH": str(self.folder)}
        began = time.perf_counter()
        done = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True)
        if done.returncode:
            sys.exit(f"This failed: {command}\n{done.stderr.decode()}")
        return done.stdout.decode(), time.perf_counter() - began

    def solve(self, board, goal, *options):
        """The record of a solution, which is checked, and the seconds of the whole command."""
        out, seconds = self.run("solve", board, "--goal", goal, "--json", *options)
        record = json.loads(out)
        if board.after(record["moves"]) != goal:
            sys.exit(f"This is no solution: {record}")
        return record, seconds

    def prove(self, board, goal=GOAL):
        record, seconds = self.solve(board, goal, "--algorithm", "idastar")
        return record["length"], seconds


def in_turn(sides, cases, measure):
    """For each side, what `measure(side, case)` gives. Each side goes first half of the time."""
    results = {side: [] for side in sides}
    for turn, case in enumerate(cases):
        for side in sides[:: -1 if turn % 2 else 1]:
            results[side].append(measure(side, case))
    return list(results.values())


def line(what, ours, theirs, unit):
    print(f"{what:<56}{ours:8.2f}{theirs:8.2f} {unit:<6}{ours / theirs:6.3f}", flush=True)


def first(sides, _options):
    def cold(side, board):
        side.run("tables", "clear")
        return side.prove(board)[1]

    times = in_turn(sides, [scramble(GOAL, Random(seed)) for seed in range(7)], cold)
    line("first proof on an empty cache, median of 7", *map(median, times), "s")


def korf(sides, _options):
    def whole(side, _turn):
        out, seconds = side.run("solve", side.home / "korf.txt", "--json")
        lengths = [json.loads(text)["lower_bound"] for text in out.splitlines()]
        if lengths != [length for _board, length in KORF]:
            sys.exit(f"These are not the published lengths: {lengths}")
        return seconds

    for side in sides:
        side.run("tables", "build")
        (side.home / "korf.txt").write_text("".join(f"{board}\n" for board, _length in KORF))
    line("Korf 100, median of 11", *map(median, in_turn(sides, range(11), whole)), "s")


def mirrored(goal, other_diagonal=False):
    """The goal's mirror image in its main diagonal, or in the other."""
    tiles = tuple(tile for column in range(4) for tile in goal.tiles[column::4])
    return Board(4, 4, tiles[::-1] if other_diagonal else tiles)


def hard(sides, _options):
    def compare(name, board, goal):
        (ours, seconds), (theirs, slower) = (side.prove(board, goal) for side in sides)
        if ours != theirs:
            sys.exit(f"The lengths differ: {ours} and {theirs} for {board}")
        line(f"{name} ({ours})", seconds, slower, "s")

    for side in sides:
        side.run("tables", "clear")
        side.prove(KORF[0][0])
    compare("transposed, as a cache's first hard board", HARD["transposed"][0], GOAL)
    rng, spiral, edge = Random(1), named_goal("spiral", 4, 4), GOAL.move("R")
    cases = [(name, HARD[name][0], GOAL) for name in ("transposed", "weak-estimate", "farthest-b")]
    cases += [
        (f"{name}, moved {moves}", board.after(moves), GOAL)
        for name, board, _goal in cases[:2]
        for moves in (random_walk(board, 1, rng), random_walk(board, 3, rng))
    ]
    for name, goal in ("standard", GOAL), ("spiral", spiral), ("edge", edge):
        cases += [(f"{name} goal in its main diagonal", mirrored(goal), goal)] * (goal != GOAL)
        cases += [(f"{name} goal in its other diagonal", mirrored(goal, True), goal)]
    for name, board, goal in cases:
        for side in sides:
            side.run("tables", "build", "--goal", goal)
        compare(name, board, goal)


def lengths(sides, boards, timeout):
    def length(side, board):
        return side.solve(board, standard_goal(*board.size), "--timeout", timeout)[0]["length"]

    return in_turn(sides, boards, length)


def large(sides, _options):
    for side, count in (7, 20), (10, 10):
        boards = [scramble(standard_goal(side, side), Random(seed)) for seed in range(count)]
        if side == 7:
            for checkout in sides:
                checkout.run("tables", "clear")
            line(
                "a 7x7 board, 1 s, empty cache", *map(mean, lengths(sides, boards[:1], 1)), "moves"
            )
        title = f"random {side}x{side}, 1 s, mean of {count}"
        line(title, *map(mean, lengths(sides, boards, 1)), "moves")


def listed(sides, options):
    lengths(sides, [scramble(standard_goal(5, 5), Random(0))], 1)  # so that all is compiled
    for path in options.boards:
        rows = [text.split("\t") for text in path.read_text().splitlines() if text[:1] not in "#"]
        cases = [(Board.parse(board), int(length)) for _name, board, length in rows]
        for size, group in groupby(cases, key=lambda case: case[0].size):
            ours, both, given = [], [], []
            for place, (board, length) in enumerate(group):
                found = lengths(sides[: 2 if place % options.sample == 0 else 1], [board], 10)
                ours.append(found[0][0])
                both += [[side[0] for side in found]] * (len(found) == 2)
                given.append(length)
            title = "{}, {}x{}".format(path.name, *size)
            line(f"{title}, mean of {len(both)}", *map(mean, zip(*both, strict=True)), "moves")
            line(f"  all {len(ours)}, beside the file's lengths", mean(ours), mean(given), "moves")
            matched = sum(found <= length for found, length in zip(ours, given, strict=True))
            print(f"  no longer than the file's: {matched}", flush=True)


PARTS = {part.__name__: part for part in (first, korf, hard, large, listed)}


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("other", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--boards", nargs="+", type=Path, default=[], metavar="FILE")
    parser.add_argument("--sample", type=int, default=1, metavar="N")
    parser.add_argument("--python", default=sys.executable)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"No such part: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs:
        sides = [
            Checkout(sys.executable, ROOT, ours),
            Checkout(options.python, options.other.resolve(), theirs),
        ]
        for side in sides:
            compiling = [side.python, "-m", "compileall", "-q", "fifteen"]
            subprocess.run(compiling, cwd=side.folder, check=True)
        print(f"{'':<56}{'this':>8}{'other':>8}{'ratio':>13}")
        for name in options.parts or PARTS:
            PARTS[name](sides, options)


if __name__ == "__main__":
    main()
