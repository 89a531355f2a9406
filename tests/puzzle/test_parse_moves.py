"""Moves as people and their programs write them."""

import json
import random

import pytest

from fifteen.errors import InputError
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.notation import write_moves
from fifteen.puzzle.parse.move_lists import MAX_MOVES
from fifteen.puzzle.parse.moves import MoveText
from fifteen.puzzle.scramble import random_walk

BOARD = Board.parse("1 2 3/4 0 6/7 5 8")


def parse_moves(text, board, convention="tile"):
    return MoveText(text).read(board, convention).moves


@pytest.mark.parametrize(
    "text",
    [
        "ULDDRR",
        "ulddrr",
        "U L D2 R2",
        "uld2r2",
        "U,L,D,D,R,R",
        "U1 L1 D 2 R x2",
        "U L D^2 R*2",
        "up left down down right right",
        "Up, Left, Down 2, Right 2.",
        "UpLeftDownDownRightRight",
        "hoch links runter runter rechts rechts",
        "['U', 'L', 'D', 'D', 'R', 'R']",
        "U -> L -> D -> D -> R -> R",
        "U → L → D → D → R → R",
        "↑←↓↓→→",
        "Moves: ULDDRR  # found by A*",
        "1. up\r\n2. left\r\n3. down\r\n4. down\r\n5. right\r\n6. right\r\n",
        "5 8 6 3 2 1",
        "[5, 8, 6, 3, 2, 1]",
        "5.0;8.0;6.0;3.0;2.0;1.0",
        '{"board": "1 2 3/4 0 6/7 5 8", "moves": "ULDDRR"}',
    ],
)
def test_moves_as_people_have_them(text):
    assert parse_moves(text, BOARD) == "ULDDRR"


def test_the_two_conventions_and_tile_numbers_agree():
    assert parse_moves("DR", BOARD, "blank") == parse_moves("5 8", BOARD, "blank") == "UL"
    goal = standard_goal(4, 5)
    moves = random_walk(goal, 300, random.Random(0))
    assert parse_moves(write_moves(moves, "blank"), goal, "blank") == moves
    assert parse_moves(str(goal.moved_tiles(moves)), goal) == moves


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("ULL", r"Move 3 \(L\) is not legal on 1 2 3/4 5 6/7 8 0. Legal there: D, R.$"),
        ("5 8 1", r"Move 3 \(tile 1\).*: 6, 8"),
        ("5 99", r"Move 2 \(tile 99\)"),
        ("ULXD", "“X” at move 3"),
        ("ULX2", "“X” at move 3"),
        ("up sideways", "“sideways” at move 2"),
        ("2R", "“2” at move 1 is not a count"),
        ("L 2R", "“2” at move 2 is not a count"),
        ("U, 8", "“8” at move 2 is not a count"),
        ("U0", "not a count"),
        ("U'", "“'” at move 2"),
        ("R-2", "“-” at move 2"),
        ("(UD)2", "not a count"),
        ("5.8", "“.” at move"),
        ("R999999999", "100,000 moves"),
        ("R" + "9" * 5000, "100,000 moves"),
        ("UD" * MAX_MOVES, "100,000 moves"),
        ("5 " * (MAX_MOVES + 1), "100,000 moves"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_move_is_named_with_its_place(text, said):
    with pytest.raises(InputError, match=said):
        parse_moves(text, BOARD)


def test_moves_that_fit_the_other_convention_are_recognised():
    with pytest.raises(InputError, match=r"Move 1 \(U\).*--moves blank"):
        parse_moves("UL", standard_goal(3, 3))
    with pytest.raises(InputError, match=r"Move 1 \(D\).*Legal there: U, L.*--moves tile"):
        parse_moves("DR", standard_goal(3, 3), "blank")


@pytest.mark.parametrize("label", ["A* with misplaced tiles:\n", "The 8-tile puzzle's solution: "])
def test_a_passing_mention_of_tiles_settles_no_convention(label):
    assert parse_moves(label + "DRUU", BOARD, "blank") == "ULDD"


def test_a_start_that_is_shown_twice_is_no_solution_of_no_moves():
    assert parse_moves(f"Input: {BOARD}\nStart: {BOARD}\nMoves: U", BOARD) == "U"
    assert parse_moves(f"{BOARD}\n{BOARD}\nU", BOARD) == "U"


def test_one_number_under_a_label_is_named_as_a_tile():
    assert "taken as a tile" in MoveText("Moves: 2").read(BOARD).notes[0].message


def test_no_moves_and_the_most_moves():
    assert parse_moves(" ", BOARD) == ""
    assert len(parse_moves("UD" * (MAX_MOVES // 2), BOARD)) == MAX_MOVES


WORDS = ["up", "left", "down", "down"]
PATH = list(BOARD.path("ULDD"))
GRIDS = [str(board).replace("/", "\n") for board in PATH]
FLAT = [" ".join(map(str, board.tiles)) for board in PATH]


def each(pattern, items, start=1):
    return "\n".join(pattern.format(n, item) for n, item in enumerate(items, start))


@pytest.mark.parametrize(
    "text",
    [
        "4\nULDD",
        "ULDD\n4",
        "4 ULDD",
        "ULDD 4",
        "ULDD,4",
        "ULDD (4 moves)",
        "ULDD 4 120 0.03",
        "#1 U L D D",
        "# ULDD",
        "Case #1: ULDD",
        "4\nU\nL\nD\nD\n118 nodes",
        "Solution found in 4 moves: ULDD",
        "The solution is up, left, down, down.",
        "BFS found a path of 4 moves: ['up', 'left', 'down', 'down']",
        "path_to_goal: ['Up', 'Left', 'Down', 'Down']\ncost_of_path: 4\nnodes_expanded: 10\n"
        "search_depth: 4\nrunning_time: 0.00188088",
        "Moves: U L D D\nNumber of expanded Nodes: 1007\nTime Taken: 0.04 s\nNodes left: 5",
        "d = 4\nMoves: 4\nSolution:\nU L\nD D",
        "Heuristic 1\nMoves: ULDD\nNodes: 9\n\nHeuristic 2\nMoves: ULDD\nNodes: 7",
        "1x up, 1x left, 2x down",
        "Move up, then left, then down twice.",
        "MoveUp MoveLeft MoveDown MoveDown",
        "Name: Lulu\nULDD",
        "Legal moves: U, D, L, R\nSolution: ULDD",
        "step,tile\n1,5\n2,8\n3,6\n4,3",
        "Up\nLeft\nDown\nDown\nDone.",
        "Solution (0 is the blank): ULDD",
        "Case 1: U1L1D2",
        "step,move,h\n1,U,3\n2,L,2\n3,D,1\n4,D,0",
        each("Swap 0 with {1}", [5, 8, 6, 3]),
        "Row 1: UL\nRow 2: DD",
        "move up, move left, move down, then move down",
        "[<Move.UP: 1>, <Move.LEFT: 3>, <Move.DOWN: 2>, <Move.DOWN: 2>]",
        "MOVE_UP MOVE_LEFT MOVE_DOWN MOVE_DOWN",
        "moveUp\nmoveLeft\nmoveDown\nmoveDown",
        "Start -> UP -> LEFT -> DOWN -> DOWN -> Goal",
        "1. U 2. L 3. D 4. D",
        "First go up.\nThen left.\nNext, move down.\nFinally down.",
        "Moves:\n- up\n- left\n- down\n- down",
        "step,move\n1,U\n2,L\n3,D\n4,D",
        each("Step {}: {}", WORDS),
        each("Step #{}: move {} (h = 3)", WORDS, 0),
        each("{} {}", WORDS),
        each("Action: {1}\ncost {0}", WORDS),
        "4\n5 8 6 3",
        "Game: 5 8 6 3",
        "Moves: 4\nTiles moved: 5, 8, 6, 3\nNodes: 77",
        each("Step {}: {}", [5, 8, 6, 3]),
        each("Move tile {1}", [5, 8, 6, 3]),
        '{"path": ["up", "left", "down", "down"], "cost": 4}',
        "{'solution': 'ULDD', 'nodes': 9}",
        json.dumps([{"move": word} for word in WORDS], indent=1),
    ],
)
def test_moves_among_counts_phrases_and_statistics(text):
    assert parse_moves(text, BOARD) == "ULDD"


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(FLAT),
        "\n".join(FLAT[1:]),
        "\n".join(FLAT[::-1]),
        "\n\n".join(GRIDS),
        "\n".join(GRIDS),
        "\n-----\n".join(GRIDS),
        "\n  |\n  V\n".join(GRIDS),
        " -> ".join(map(str, PATH)),
        str([list(board.tiles) for board in PATH]),
        json.dumps({"path": [board.grid for board in PATH]}),
        "Minimum number of moves = 4\n" + each("3\n{1}\n", GRIDS),
        each("Step {}:\n{}\n", GRIDS, 0) + "\nGoal reached!",
        each("{} {}", FLAT),
        f"Start:\n{GRIDS[0]}\nGoal:\n{GRIDS[-1]}\nSolution:\n" + "\n\n".join(GRIDS),
        "\n".join(f"After moving {w}:\n{g}" for w, g in zip(WORDS, GRIDS[1:], strict=True)),
        "\n".join(" ".join(str(t) for c in zip(*b.grid, strict=True) for t in c) for b in PATH),
        "Moves of the tiles: ULDD",
        "Moves of the blank: DRUU",
        "Züge der Lücke: DRUU",
        each("Move the empty tile {1}", ["down", "right", "up", "up"]),
        "Move tile 5 up\nMove tile 8 left\nMove tile 6 down\nMove tile 3 down",
        "5U 8L 6D 3D",
        "[(5, 'up'), (8, 'left'), (6, 'down'), (3, 'down')]",
        each("Move tile 0 {1}", ["down", "right", "up", "up"]),
        "\n".join("   ".join(rows) for rows in zip(*map(str.splitlines, GRIDS), strict=True)),
        "5 up, 8 left, 6 down, 3 down",
        "Moves: DRUU\nTiles: 5 8 6 3",
        '{"moves": "DRUU", "tiles": [5, 8, 6, 3]}',
    ],
)
@pytest.mark.parametrize("convention", ["tile", "blank"])
def test_a_text_that_leaves_no_doubt_needs_no_convention(text, convention):
    assert parse_moves(text, BOARD, convention) == "ULDD"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Step 1: up\nStep 2: lfet\nStep 3: down", "“lfet” at move 2"),
        ("Step 1: up\nStep 2: across\nStep 3: down", "“across” at move 2"),
        ("up\nleft\ndwon", "“dwon” at move 3"),
        ("4\nULXD\nNodes: 12", "“X” at move 3"),
        ("Moves: up, left, across", "“across” at move 3"),
        ("O O L U U", "“O” at move 1"),
        ("Case 1: LR\nCase 2: UD", "several lists"),
        ("1U 2L", "not a count"),
        (
            f'{{"board": "{BOARD}", "moves": "U"}}\n{{"board": "{BOARD}", "moves": "L"}}',
            "several lists",
        ),
        (
            each("Start: {1[0]}\nMoves: {1[1]}", [(BOARD, "UL"), (PATH[1], "L"), (BOARD, "LU")]),
            "several",
        ),
        ("BFS: ULDD\nDFS: LURD", "several lists.*lines 1, 2"),
        ("No solution found", "No moves were found"),
        ("Number of moves: 5\nNodes left: 2", "No moves were found"),
        ("# nothing yet", "No moves were found"),
        (f"Board: {BOARD}\nGoal: {PATH[1]}", "No moves were found"),
        ('{"moves": null}', "not solved"),
        ("\n".join(FLAT[:2] + FLAT[3:]), "Line 3.*not one move away"),
        ("\n".join([*FLAT[:2], "1 2 3 4 5 6 7 7 0", *FLAT[3:]]), "Line 3.*Tile 7 appears"),
        ("Moves: LURD\n" + "\n".join(FLAT), "not those between the boards"),
    ],
)
def test_a_doubtful_text_gets_a_message(text, said):
    with pytest.raises(InputError, match=said):
        parse_moves(text, BOARD)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("4\nULDD\nNodes: 9", ["“4”", "Nodes: 9"]),
        ("ULDD  # by A*", ["by A*"]),
        ("Found by BFS: ULDD", ["Found by BFS"]),
        ("Start: 1 2 3/4 0 6/8 5 7\nMoves: ULDD", ["another board"]),
        ('{"moves": "ULDD", "nodes": 9}', ["nodes"]),
        ("Moves: ULDD", []),
    ],
)
def test_what_is_not_a_move_is_named(text, said):
    notes = " ".join(note.message for note in MoveText(text).read(BOARD).notes)
    assert [each for each in said if each not in notes] == []
    assert bool(notes) == bool(said)
