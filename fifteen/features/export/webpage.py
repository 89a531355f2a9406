"""A replay as one HTML file, which needs no network. Its look and script are in replay.html."""

import json
from html import escape
from importlib.resources import files
from string import Template

from fifteen.draw.board import numeral_size
from fifteen.draw.font import printable
from fifteen.draw.svg import FONTS
from fifteen.features.export.board_picture import Style, picture_address
from fifteen.features.export.replay import Replay, check_length
from fifteen.i18n import _, language, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.notation import write_moves

MAX_MOVES = 20_000
_ROLES = "paper card rule muted ink tray well tile tile_ink home home_edge tick accent accent_soft"


def replay_html(replay: Replay, style: Style) -> str:
    check_length(replay, MAX_MOVES)
    board, goal, face = replay.board, replay.goal, style.face
    if style.convention == "blank":
        letters = _("U, D, L and R name the way that the blank goes.")
    else:
        letters = _("U, D, L and R name the way that the tile goes.")
    texts = {
        "title": printable(style.title) or _("Sliding puzzle"),
        "summary": replay.summary(),
        "first": _("To the start"),
        "back": _("One move back"),
        "play": _("Play the moves"),
        "next": _("One move on"),
        "last": _("To the end"),
        "place": _("Position in the replay"),
        "speed": _("Speed"),
        "goal": _("Goal"),
        "letters": letters,
        "keys": _("Keys: ← and → step, Home and End jump, and the space bar plays or pauses."),
        "no_script": _("This replay needs JavaScript. The moves are:"),
        "language": language(),
        "moves": write_moves(replay.moves, style.convention),
    }
    data = {
        "columns": board.columns,
        "tiles": board.tiles,
        "goal": goal.tiles,
        "slides": board.moved_tiles(replay.moves),
        "letters": texts["moves"],
        "names": [face.label(tile, board) if tile else "" for tile in range(len(board.tiles))],
        "status": _("Move {number} of {count}").format(number="#", count=number(len(replay.moves))),
        "play": texts["play"],
        "pause": _("Pause"),
    }
    variables = {role: style.palette[role] for role in _ROLES.split()} | {
        "rows": board.rows,
        "columns": board.columns,
        "numeral": numeral_size(1, len(board.tiles) - 1),
        "fonts": FONTS,
        "scheme": "dark" if style.dark else "light",
    }
    page = Template(files("fifteen.features.export").joinpath("replay.html").read_text("utf-8"))
    return page.substitute(
        {name: escape(text) for name, text in texts.items()},
        variables=" ".join(f"--{name}: {value};" for name, value in variables.items()),
        picture=f"url({picture_address(face.picture, goal)})" if face.picture else "none",
        kind=("picture" if face.picture else "plain") + " homes" * style.show_home,
        tiles=_tiles(board, goal, style),
        goal_tiles=_tiles(goal, goal, style),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _tiles(board: Board, goal: Board, style: Style) -> str:
    """An element for each tile, with its cell and its home."""
    elements = []
    for tile in range(1, len(board.tiles)):
        place = "--row:{};--column:{};--home-row:{};--home-column:{}".format(
            *board.place_of(tile), *goal.place_of(tile)
        )
        label = escape(style.face.label(tile, board))
        elements.append(f'<div class="tile" style="{place}"><span>{label}</span></div>')
    return "\n".join(elements)
