"""One palette, in a light and a dark form. Figures name a colour by its role.

The hues follow Okabe and Ito's set, which people with colour blindness can tell apart. Those of
`series` keep clear of amber, green and red, which have meanings of their own.
"""

Palette = dict[str, str]

_ROLES = {
    # role: (light, dark)
    "paper": ("#fbfaf7", "#1b1e24"),  # the background of the window and of every figure
    "card": ("#f0eee8", "#272b33"),  # a raised area on the paper
    "rule": ("#d5d2c9", "#414754"),  # hairlines, grids, things that recede
    "faint": ("#9b9a96", "#727a89"),  # lines and dots that matter less
    "muted": ("#5d626b", "#a7aebb"),  # text that matters less
    "ink": ("#1d2330", "#edeff3"),
    "tray": ("#2e3746", "#3a4150"),  # the frame of a board
    "well": ("#222935", "#12151a"),  # the hole that the blank leaves
    "tile": ("#f6ead0", "#e2d6bb"),
    "tile_ink": ("#262b36", "#20242c"),
    "home": ("#b9e2cc", "#97cfb2"),  # a tile at home
    "home_edge": ("#2fae7d", "#2fae7d"),  # along the foot of a picture tile at home
    "tick": ("#00694e", "#00694e"),  # on a tile at home
    "ring": ("#f09a00", "#f09a00"),  # round the tile that is being talked about
    "on_tile": ("#0b66b2", "#0b66b2"),  # the other marks on a tile
    # Strong colours: lines, and text on paper. Text on one of them is "paper".
    "accent": ("#0b66b2", "#62b2f0"),
    "focus": ("#a86400", "#f5b83d"),  # the thing pointed at
    "good": ("#00795a", "#45c99c"),
    "bad": ("#c2410c", "#ff8a5c"),
    # Their tints: fills that take "ink" text.
    "accent_soft": ("#d6e8f8", "#1f3d57"),
    "focus_soft": ("#fde7b0", "#574217"),
    "good_soft": ("#d3eee1", "#1a4537"),
    "bad_soft": ("#fbdfd2", "#572d1e"),
    "series0": ("#0b66b2", "#62b2f0"),
    "series1": ("#a8447f", "#e58fc0"),
    "series2": ("#5a5f6b", "#c3c8d2"),
    "series3": ("#6a45c2", "#b4a0ff"),
    "series4": ("#00727f", "#4fd0de"),
    "series5": ("#7a5640", "#d0a98f"),
}
_SERIES = sum(role.startswith("series") for role in _ROLES)

LIGHT: Palette = {role: light for role, (light, _dark) in _ROLES.items()}
DARK: Palette = {role: dark for role, (_light, dark) in _ROLES.items()}


def series(index: int) -> str:
    """The role for the n-th of several things: cycles, algorithms, lines of a chart."""
    return f"series{index % _SERIES}"


def tint(index: int) -> str:
    """The pale form of `series`, for a tile. Like a tile, it is light in both themes."""
    return blend("#ffffff", LIGHT[series(index)], 0.3)


def blend(first: str, second: str, share: float) -> str:
    """The colour that lies this share of the way to the second. Only the first may be a blend."""
    return f"{first}|{second}|{share:.2f}"


def resolve(colour: str, palette: Palette) -> str:
    """``#rrggbb`` for a role, a blend of two, or a colour that is already in that form.

    >>> resolve(blend("#000000", "#ffffff", 0.5), LIGHT)
    '#808080'
    """
    if "|" not in colour:
        return colour if colour.startswith("#") else palette[colour]
    first, second, share = colour.rsplit("|", 2)
    ends = (bytes.fromhex(resolve(end, palette)[1:]) for end in (first, second))
    return "#" + bytes(round(a + (b - a) * float(share)) for a, b in zip(*ends, strict=True)).hex()
