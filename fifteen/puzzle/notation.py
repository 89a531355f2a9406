"""Sizes, goals and moves as text.

A move's letter names the way that the *tile* goes. Under the convention "blank", which many
AI textbooks use, it names the way that the blank goes, so every letter is its opposite.
"""

import re
from functools import lru_cache
from itertools import groupby
from string import ascii_uppercase

from fifteen.errors import InputError
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import BLANK, BLANK_SIGN, OPPOSITE, Board, Size, check_size
from fifteen.puzzle.goal import check_goal, goal_name, named_goal, standard_goal, usual_name

CONVENTIONS = ("tile", "blank")  # whose way the letters U, D, L and R name

_OTHER_WAY = str.maketrans(OPPOSITE)


def parse_size(text: str) -> Size:
    """Rows and columns. One number is a square.

    >>> parse_size("3x5"), parse_size("4")
    ((3, 5), (4, 4))
    """
    match = re.fullmatch(r"(\d{1,30})(?:\s*(?:[x×*,]|by)\s*(\d{1,30}))?", text.strip().lower())
    if not match:
        message = _("“{text}” is not a size. Write rows x columns, such as 3x4.")
        raise InputError(message.format(text=text[:40]))
    size = int(match[1]), int(match[2] or match[1])
    check_size(*size)
    return size


@lru_cache(maxsize=16)
def parse_goal(text: str, size: Size | None) -> Board:
    """The goal of this name, or written out as a board. Only the latter needs no size.

    >>> print(parse_goal("snake", (2, 3)))
    1 2 3/0 5 4
    """
    from fifteen.puzzle.parse.boards import read_board  # The window starts without the parser.

    if names_goal(text):
        return named_goal(usual_name(text), *(size or (4, 4)))
    try:
        goal = read_board(text, None if "/" in text else size).board
    except InputError as error:
        raise InputError(_("The goal is wrong: {fault}").format(fault=error)) from None
    check_goal(standard_goal(*(size or goal.size)), goal)
    return goal


def names_goal(text: str) -> bool:
    """Whether the text is a goal's name, right or wrong, rather than a board."""
    return re.fullmatch(r"[a-z]+([ -][a-z]{2,})*|blank_first", text.strip().lower()) is not None


def write_board(board: Board, goal: Board) -> str:
    """One line that the reader turns back into this board and this goal."""
    return f"{board} goal: {goal_name(goal) or goal}"


def letter(tile: int) -> str:
    """A for tile 1, up to Z for tile 26; _ for the blank, and the number beyond Z."""
    if tile == BLANK:
        return "_"
    return ascii_uppercase[tile - 1] if tile <= len(ascii_uppercase) else str(tile)


def write_moves(moves: str, convention: str = "tile") -> str:
    """The letters of these moves, by the way that the "tile" or the "blank" goes.

    >>> write_moves("UL", "blank")
    'DR'
    """
    return moves.translate(_OTHER_WAY) if convention == "blank" else moves


def piece(tile: int, blank: str = BLANK_SIGN) -> str:
    return blank if tile == BLANK else str(tile)


def move_count(count: int) -> str:
    return ngettext("{n} move", "{n} moves", count).format(n=number(count))


def row_slides(moves: str) -> int:
    """The count of speed-solvers, in which tiles that go the same way in a row slide as one.

    >>> row_slides("LLLURR")
    3
    """
    return sum(1 for _run in groupby(moves))


def slide_count(count: int) -> str:
    return ngettext("{n} slide", "{n} slides", count).format(n=number(count))


def moves_and_slides(moves: str) -> str:
    """
    >>> moves_and_slides("LLU")
    '3 moves (2 slides)'
    """
    return f"{move_count(len(moves))} ({slide_count(row_slides(moves))})"


def clock_text(seconds: float, tenths: bool = False) -> str:
    """
    >>> clock_text(65.27), clock_text(3725), clock_text(5.27, tenths=True)
    ('1:05', '1:02:05', '0:05.3')
    """
    whole, tenth = divmod(round(seconds * 10), 10) if tenths else (int(seconds), 0)
    minutes, rest = divmod(whole, 60)
    head = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else str(minutes)
    return f"{head}:{rest:02}" + (number(tenth / 10, 1)[1:] if tenths else "")
