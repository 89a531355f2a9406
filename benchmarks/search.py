"""The readable A*, the census, and the check of each built-in heuristic.

    python benchmarks/search.py [--peer PYTHON]

PYTHON is the interpreter of a virtual environment that has `slidingpuzzle` from PyPI. Both
programs run A* with Manhattan distance on the same boards, and only the searches are timed.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent))

from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.scramble import scramble
from fifteen.solve import census
from fifteen.solve.heuristics import HEURISTICS
from fifteen.solve.run import run_search

GOAL = standard_goal(3, 3)
HARDEST = ["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"]
REPEATS = 3  # the best of so many runs counts, for both programs

PEER = """
import json, sys, time
import slidingpuzzle as peer
boards = [peer.from_rows(*rows) for rows in json.load(sys.stdin)]
began = time.perf_counter()
found = [peer.search(board, "a*", heuristic=peer.manhattan_distance) for board in boards]
print(json.dumps([time.perf_counter() - began, [len(each.solution) for each in found]]))
"""


def ours(boards):
    began = time.perf_counter()
    lengths = [run_search(board, GOAL, "astar", "manhattan").length for board in boards]
    return time.perf_counter() - began, lengths


def theirs(python, boards):
    rows = json.dumps([board.grid for board in boards])
    done = subprocess.run(
        [python, "-c", PEER], input=rows, stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(done.stdout)


def best(measure, boards):
    """The least time, once the lengths have been checked against the census."""
    seconds, lengths = min(measure(boards) for _ in range(REPEATS))
    if lengths != [census.distances(GOAL)[board.tiles] for board in boards]:
        sys.exit(f"Not all of these are shortest: {lengths}")
    return seconds


def fresh_census():
    census.distances.cache_clear()
    began = time.perf_counter()
    census.distances(GOAL)
    return time.perf_counter() - began


def whole_check(name):
    command = [sys.executable, "-m", "fifteen", "heuristic", name, "--json"]
    began = time.perf_counter()
    subprocess.run(command, capture_output=True, check=True, cwd=sys.path[0])
    return time.perf_counter() - began


def line(what, result):
    print(f"{what:<46}{result:>10}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peer", metavar="PYTHON", help="a Python that can import slidingpuzzle")
    peer = parser.parse_args().peer
    rng = Random(1)
    line("what", "result")
    for title, boards in [
        ("50 random 3x3 boards", [scramble(GOAL, rng) for _ in range(50)]),
        ("the two hardest 3x3 boards", [Board.parse(text) for text in HARDEST]),
    ]:
        seconds = best(ours, boards)
        line(f"A*, {title}", f"{seconds:.3f} s")
        if peer:
            slower = best(lambda boards: theirs(peer, boards), boards)
            line("  slidingpuzzle", f"{slower:.3f} s")
            line("  times as fast", f"{slower / seconds:.1f}")
    line("census of 3x3", f"{min(fresh_census() for _ in range(REPEATS)):.3f} s")
    for name in HEURISTICS:
        line(f"fifteen heuristic {name}", f"{whole_check(name):.2f} s")


if __name__ == "__main__":
    main()
