from xml.etree import ElementTree

import pytest
from PIL import Image

from fifteen.draw.marks import Arrow, Marks
from fifteen.draw.palette import DARK, LIGHT
from fifteen.draw.tiles import Face
from fifteen.features.export.board_picture import Style, board_image, board_svg
from fifteen.puzzle.board import Board

BOARD, GOAL = Board.parse("3 5 1/0 2 4"), Board.parse("1 2 3/0 5 4")
COLOURS = [(40 * cell, 250 - 40 * cell, 99) for cell in range(6)]


def patchwork():
    """A picture with one colour in each cell."""
    small = Image.new("RGB", (3, 2))
    small.putdata(COLOURS)
    return small.resize((300, 200), Image.Resampling.NEAREST)


def at(image, cell, across=0.5, down=0.5):
    row, column = divmod(cell, 3)
    side = image.width - image.height
    rim = (image.width - 3 * side) / 2
    return image.getpixel((rim + (column + across) * side, rim + (row + down) * side))[:3]


def elements(svg, tag):
    return ElementTree.fromstring(svg).findall(f".//{{*}}{tag}")


def test_each_tile_shows_the_piece_of_the_picture_that_lies_at_its_home():
    style = Style(Face(picture=patchwork()))
    image = board_image(BOARD, GOAL, style)
    homes = {cell: GOAL.cell_of(tile) for cell, tile in enumerate(BOARD.tiles) if tile}
    assert [at(image, cell) for cell in homes] == [COLOURS[home] for home in homes.values()]
    windows = [
        piece.get("viewBox").split() for piece in elements(board_svg(BOARD, GOAL, style), "svg")
    ]
    cells = [float(x) // float(side) + 3 * (float(y) // float(side)) for x, y, side, _ in windows]
    assert cells == list(homes.values())


@pytest.mark.parametrize(
    ("style", "palette", "roles"),
    [
        (Style(), LIGHT, ["tile", "well", "home"]),
        (Style(dark=True), DARK, ["tile", "well", "home"]),
        (Style(show_home=False), LIGHT, ["tile", "well", "tile"]),
    ],
)
def test_tiles_have_the_colours_of_the_window(style, palette, roles):
    image = board_image(BOARD, GOAL, style)
    wanted = [palette[role] for role in roles]
    assert ["#" + bytes(at(image, cell, 0.15)).hex() for cell in (0, 3, 5)] == wanted
    assert {box.get("fill") for box in elements(board_svg(BOARD, GOAL, style), "rect")} >= set(
        wanted
    )


@pytest.mark.parametrize(
    ("face", "marks", "labels"),
    [
        (Face(), Marks(), "35124"),
        (Face(letters=True), Marks(), "CEABD"),
        (Face(letters=True), Marks(tiles=(5,)), "C3E5A1B2D4"),
        (Face(picture=patchwork()), Marks(), ""),
        (Face(picture=patchwork(), numbers_on_picture=True), Marks(), "35124"),
        (Face(picture=patchwork()), Marks(tiles=(5,)), "35124"),
        (Face(), Marks(badges=((5, "+1", "bad"),)), "35+1124"),
    ],
)
def test_the_face_decides_the_labels(face, marks, labels):
    texts = elements(board_svg(BOARD, GOAL, Style(face), marks), "text")
    assert "".join(text.text for text in texts) == labels


def test_every_face_and_every_kind_of_mark_changes_the_png():
    marks = [
        Marks(),
        Marks(tiles=(0,)),
        Marks(related=(5,)),
        Marks(cells=(1,)),
        Marks(pairs=((3, 4),)),
        Marks(arrows=(Arrow(0, 5),)),
        Marks(badges=((5, "2", "bad"),)),
        Marks(chessboard=True),
    ]
    images = [board_image(BOARD, GOAL, Style(), each) for each in marks]
    images.append(board_image(BOARD, GOAL, Style(Face(letters=True))))
    assert len({image.tobytes() for image in images}) == len(images)
