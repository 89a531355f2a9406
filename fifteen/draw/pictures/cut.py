"""Fitting a picture to a board, and seeing whether its tiles can be told apart."""

from PIL import Image, ImageChops, ImageOps

PATCHES = 6  # a tile is compared as this many patches each way
NOTICEABLE = 24  # of 255, in one channel of a patch's mean colour


def fit(image: Image.Image, width: int, height: int) -> Image.Image:
    """The largest middle part of the image that has this shape, at this size."""
    return ImageOps.fit(image, (width, height), Image.Resampling.BICUBIC)


def look_alike(image: Image.Image, rows: int, columns: int) -> bool:
    """Whether two tiles, cut from the fitted image, differ noticeably in no patch.

    >>> look_alike(Image.new("RGB", (90, 90), "skyblue"), 3, 3)
    True
    """
    small = ImageOps.fit(image, (columns * PATCHES, rows * PATCHES), Image.Resampling.BOX)
    small = small.convert("RGB")
    tiles = b"".join(
        small.crop((x, y, x + PATCHES, y + PATCHES)).tobytes()
        for y in range(0, small.height, PATCHES)
        for x in range(0, small.width, PATCHES)
    )
    # With one tile to a line, a shift of the lines compares many pairs at once.
    count = rows * columns
    lines = Image.frombytes("L", (len(tiles) // count, count), tiles)
    noticed = [int(gap >= NOTICEABLE) for gap in range(256)]
    for shift in range(1, count // 2 + 1):
        gaps = ImageChops.difference(lines, ImageChops.offset(lines, 0, shift))
        _columns, lines_that_differ = gaps.point(noticed).getprojection()
        if not all(lines_that_differ):
            return True
    return False
