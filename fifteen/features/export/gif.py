"""A solution as an animated GIF in which the tiles slide.

All frames share one palette, and each holds only the part that has changed. So the cost of a
move is the same on any board, and no more than one frame is ever in memory.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from PIL import GifImagePlugin, Image, ImageChops, ImageDraw

from fifteen.draw.font import pillow_font
from fifteen.draw.palette import blend, resolve
from fifteen.errors import CancelledError
from fifteen.features.export.board_picture import Style, TileSet, with_title
from fifteen.features.export.replay import Replay, check_length
from fifteen.i18n import _, number
from fifteen.puzzle.board import BLANK, Board, neighbours
from fifteen.solve.solution import Progress, Report, Stop, ignore, never

MAX_MOVES = 10_000
_FOOT = 44  # pixels for the line under the board
_SHADES = 16  # the palette ends with so many, from paper to ink, for that line
_PAPER = 256 - _SHADES
_KEEP = 1  # a frame stays in place under the next
_FIRST_MS, _LAST_MS = 1200, 1800

Patch = tuple[Image.Image, tuple[int, int], int]  # an image, its place, and milliseconds


@dataclass(frozen=True)
class _Parts:
    """Everything that is shown, in one palette."""

    scene: Image.Image  # the empty tray, below the title and above the foot
    top: int  # where the tray begins
    tiles: dict[tuple[int, bool], Image.Image]  # by tile, and whether it is at home
    whole: Image.Image | None  # the picture, which is shown uncut at the end


def gif_bytes(replay: Replay, style: Style, report: Report = ignore, stop: Stop = never) -> bytes:
    check_length(replay, MAX_MOVES)
    data: list[bytes] = []
    for image, place, ms in _patches(replay, style, report):
        if stop():
            raise CancelledError
        if not data:
            data += GifImagePlugin.getheader(image.copy(), info={"loop": 0, "optimize": False})[0]
        data += GifImagePlugin.getdata(image, place, duration=ms, disposal=_KEEP)
    return b"".join([*data, b";"])


def pace(moves: int) -> tuple[int, int, int]:
    """Frames to a slide, milliseconds to a frame, and the rest after it. Long ones hurry."""
    return (6, 30, 200) if moves <= 120 else (3, 30, 60) if moves <= 600 else (2, 20, 20)


def _patches(replay: Replay, style: Style, report: Report) -> Iterator[Patch]:
    goal, count = replay.goal, len(replay.moves)
    pieces = TileSet(goal, style, max(48, 400 // max(goal.size), 240 // goal.columns))
    parts, tiles = _parts(pieces), list(replay.board.tiles)
    side, foot = pieces.side - pieces.gap, (0, parts.scene.height - _FOOT)

    def corner(cell: int) -> tuple[int, int]:
        x, y = pieces.corner(cell)
        return x, y + parts.top

    first = parts.scene.copy()
    for cell, tile in enumerate(tiles):
        if tile != BLANK:
            first.paste(parts.tiles[tile, goal.tiles[cell] == tile], corner(cell))
    first.paste(_caption(replay.summary(), first.width), foot)
    yield first, (0, 0), _FIRST_MS

    frames, frame_ms, rest_ms = pace(count)
    blank = replay.board.blank
    for done, move in enumerate(replay.moves, 1):
        if done % 20 == 1:
            report(Progress(_("Drawing the animation"), done / count))
        cell = neighbours(*goal.size)[blank][move]
        tile, (x, y), (u, v) = tiles[cell], corner(cell), corner(blank)
        left, top = min(x, u), min(y, v)
        track = parts.scene.crop((left, top, max(x, u) + side, max(y, v) + side))
        for frame in range(1, frames + 1):
            time = frame / frames
            share = time * time * (3 - 2 * time)
            at_home = goal.tiles[blank if frame == frames else cell] == tile
            patch = track.copy()
            place = round(x + (u - x) * share) - left, round(y + (v - y) * share) - top
            patch.paste(parts.tiles[tile, at_home], place)
            yield patch, (left, top), frame_ms
        tiles[blank], tiles[cell], blank = tile, BLANK, cell
        text = _("Move {number} of {count}").format(number=number(done), count=number(count))
        yield _caption(text, first.width), foot, _LAST_MS if done == count else rest_ms
    if parts.whole:
        yield parts.whole, (pieces.rim, parts.top + pieces.rim), _LAST_MS


def _parts(pieces: TileSet) -> _Parts:
    """Lay all parts out on one sheet, reduce its colours, and cut them out again."""
    goal, palette, side = pieces.goal, pieces.style.palette, pieces.side - pieces.gap
    tray = pieces.tray()
    scene = with_title(tray, pieces.style)
    sheet = Image.new("RGB", (4 * scene.width, scene.height), palette["paper"])
    sheet.paste(scene)
    boxes = {}
    all_away = Board(*goal.size, goal.tiles[1:] + goal.tiles[:1])
    for at_home, board in [(False, all_away), (True, goal)]:
        for tile in pieces.describe(board):
            x, y = pieces.corner(tile.home)
            x += scene.width * (1 + at_home)
            sheet.paste(pieces.image(tile), (x, y))
            boxes[tile.number, at_home] = (x, y, x + side, y + side)
    if pieces.picture:
        sheet.paste(pieces.picture, (3 * scene.width, 0))
    reduced = sheet.quantize(_PAPER, Image.Quantize.MEDIANCUT)
    colours = bytes(reduced.getpalette() or ())[: 3 * _PAPER].ljust(3 * _PAPER, b"\0")
    shades = (resolve(blend("paper", "ink", n / (_SHADES - 1)), palette) for n in range(_SHADES))
    reduced.putpalette(colours + b"".join(bytes.fromhex(shade[1:]) for shade in shades))

    ground = reduced.crop((0, 0, scene.width, scene.height + _FOOT))
    bare = ImageChops.difference(scene, Image.new("RGB", scene.size, palette["paper"]))
    ground.paste(_PAPER, (0, 0), bare.convert("L").point(lambda gap: 0 if gap else 255))
    tiles = {key: reduced.crop(box) for key, box in boxes.items()}
    box = (3 * scene.width, 0, 4 * scene.width - 2 * pieces.rim, tray.height - 2 * pieces.rim)
    return _Parts(ground, scene.height - tray.height, tiles, pieces.picture and reduced.crop(box))


def _caption(text: str, width: int) -> Image.Image:
    size = min(18, int(18 * (width - 12) / pillow_font(18).getlength(text)))
    ink = Image.new("L", (width, _FOOT))
    ImageDraw.Draw(ink).text((width / 2, _FOOT / 2), text, 255, pillow_font(size), "mm")
    indices = ink.point([_PAPER + level * _SHADES // 256 for level in range(256)])
    return Image.frombytes("P", ink.size, indices.tobytes())
