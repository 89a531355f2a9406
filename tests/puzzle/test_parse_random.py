"""A board, a goal and moves in a random form, with random text round them, come back the same.

Or there is a message. They never come back as something else, and no line is lost in silence.
"""

import json
import random
from collections import Counter

import pytest

from fifteen.errors import InputError
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.notation import write_moves
from fifteen.puzzle.parse.boards import read_boards
from fifteen.puzzle.parse.moves import MoveText
from fifteen.puzzle.parse.readings import Reading
from fifteen.puzzle.scramble import random_walk, raw_shuffle

SEEDS, ROUNDS = range(4), 250
SIZES = [(3, 3), (3, 3), (4, 4), (4, 4), (2, 2), (2, 3), (3, 2), (3, 4), (2, 5), (5, 5)]
WORDS = {"U": "up", "D": "down", "L": "left", "R": "right"}
PROSE = str.split(
    "homework week sheet by Ada Größe und the a of search nodes expanded depth time seconds "
    "memory heuristic Manhattan test case output print(x) A* BFS f(n) 3 12 100 0.25 2026-01-31 "
    "= : - ( ) , ! exam left set found cost"
)
STARTS = ["", "", "Start:", "initial_state =", "Board", "puzzle =", "Anfangszustand:"]
GOALS = ["Goal:", "goal_state =", "goalState =", "Target", "Final state:", "end =", "Ziel:"]


def prose(rng, most=2):
    """Lines of chance words and numbers. Each begins with a word, or is a comment."""
    return [
        rng.choice(["", "", "# ", "// "])
        + " ".join([rng.choice(PROSE[:6]), *rng.choices(PROSE, k=rng.randint(1, 6))])
        for _ in range(rng.randint(0, most))
    ]


def written(board, rng):
    """A board in one of the forms that show its shape."""
    blank, between = rng.choice("000_x.*E"), rng.choice([" ", " ", ",", ", ", "\t", ";", " | "])
    rows = [between.join(str(tile or blank) for tile in row) for row in board.grid]
    lists = [list(row) for row in board.grid]
    forms = [
        "/".join(rows),
        "\n" + "\n".join(rows),
        "\n" + "\n".join(f"| {row} |" for row in map(" | ".join, map(map, [str] * 12, lists))),
        str(lists),
        str(board.grid),
        str(lists).replace("], ", "],\n    "),
        str(lists).replace("[", "{").replace("]", "}") + ";",
        "np.array(" + str(lists).replace(",", "").replace("] ", "]\n ") + ")",
    ]
    if board.rows == board.columns > 2:
        forms += [between.join(rows), str(list(board.tiles))]
    return rng.choice(forms)


def problem(board, goal, rng):
    if rng.random() < 0.2:
        keys = rng.choice([("board", "goal"), ("start", "target"), ("initialState", "goalState")])
        values = [rng.choice([str(each), each.grid]) for each in (board, goal)]
        return [json.dumps(dict(zip(keys, values, strict=True)), indent=rng.choice([None, 2]))]
    start = f"{rng.choice(STARTS)} {written(board, rng)}"
    return [start, *prose(rng, 1), f"{rng.choice(GOALS)} {written(goal, rng)}"]


def solution(board, moves, convention, rng):
    letters = write_moves(moves, convention)
    names = [rng.choice([str, str.title, str.upper])(WORDS[letter]) for letter in letters]
    label = rng.choice(["", "Moves: ", "path = ", f"Solved in {len(moves)} moves: "])
    return rng.choice(
        [
            label + rng.choice(["", " ", ",", " -> "]).join(letters),
            label + rng.choice([" ".join(names), str(names)]),
            "\n".join(f"Step {place}: {name}" for place, name in enumerate(names, 1)),
            f"{len(moves)}\n{letters}",
            f"Tiles: {board.moved_tiles(moves)}",
            "\n\n".join(str(each).replace("/", "\n") for each in board.path(moves)),
            "\n".join(map(str, board.path(moves))),
        ]
    )


def assert_named(lines, text, notes):
    """Each of these lines is the line of a note, or lies in the range that one gives."""
    numbers = [text.splitlines().index(line) + 1 for line in lines]
    for number in numbers:
        assert any(
            note.line == number or (note.line < number and "up to line" in note.message)
            for note in notes
        ), text


@pytest.mark.parametrize("seed", SEEDS)
def test_a_board_and_its_goal(seed):
    rng, outcomes = random.Random(seed), Counter()
    for _ in range(ROUNDS):
        standard = standard_goal(*rng.choice(SIZES))
        board, goal = raw_shuffle(standard, rng), raw_shuffle(standard, rng)
        above, below = prose(rng), prose(rng)
        text = "\n".join([*above, *problem(board, goal, rng), *below])
        readings = list(read_boards(text.splitlines()))
        read = all(isinstance(reading, Reading) for reading in readings)
        outcomes[read] += 1
        if read:
            assert [(each.board, each.goal) for each in readings] == [(board, goal)], text
            assert_named(above + below, text, readings[0].notes)
    assert outcomes[True] > 0.95 * ROUNDS, "a message is the exception"


@pytest.mark.parametrize("seed", SEEDS)
def test_moves(seed):
    rng, outcomes = random.Random(seed), Counter()
    for _ in range(ROUNDS):
        board = raw_shuffle(standard_goal(*rng.choice(SIZES)), rng)
        moves, convention = (
            random_walk(board, rng.randint(2, 11), rng),
            rng.choice(["tile", "blank"]),
        )
        above, below = prose(rng), prose(rng)
        text = "\n".join([*above, solution(board, moves, convention, rng), *below])
        try:
            played = MoveText(text).read(board, convention)
        except InputError:
            outcomes[False] += 1
        else:
            outcomes[True] += 1
            assert played.moves == moves, text
            assert_named(above + below, text, played.notes)
    assert outcomes[True] > 0.95 * ROUNDS, "a message is the exception"
