"""Colours, type and scale. Widgets follow a change by themselves; canvases watch `changed`."""

import tkinter as tk
from tkinter import font as tkfont
from tkinter import ttk

import ttkbootstrap

from fifteen.draw.palette import DARK, LIGHT, Palette, blend, resolve
from fifteen.gui.scheduler import Signal

# The kinds of type: height in pixels at normal zoom, and whether it is bold.
KINDS = {
    "small": (12, False),
    "body": (14, False),
    "strong": (14, True),
    "title": (18, True),
    "big": (28, True),
}
PROGRESS_STYLE = "flat.Horizontal.TProgressbar"
TABLE_STYLE = "plain.Treeview"
_INKS = ("ink", "muted", "accent", "focus", "good", "bad")
_GROUNDS = ("paper", "card", "rule", "accent", "accent_soft", "focus_soft", "good_soft", "bad_soft")
_FLAT_BUTTON = "Button.focus -children {Button.padding -children {Button.label}}"
_FLAT_BAR = "Flat.trough -children {Flat.pbar -side left -sticky ns}"
_FAMILIES = ("Inter", "Noto Sans", "Ubuntu", "Cantarell", "DejaVu Sans")


def register_themes() -> None:
    """Make our palette known to ttkbootstrap. Call this before the root window exists."""
    ttkbootstrap.Theme(
        "fifteen",
        primary=LIGHT["accent"],
        info=LIGHT["accent"],
        success=LIGHT["good"],
        warning=LIGHT["ring"],
        danger=LIGHT["bad"],
        light={"background": LIGHT["paper"], "foreground": LIGHT["ink"]},
        dark={"background": DARK["paper"], "foreground": DARK["ink"]},
    ).register()  # type: ignore[no-untyped-call]


class Theme:
    def __init__(self, root: ttkbootstrap.App, dark: bool, zoom: float) -> None:
        self.root = root
        self.changed: Signal[[]] = Signal()
        self.density = screen_density(root)
        self._family = _family(root)
        self._kinds = {kind: tkfont.Font(root, family=self._family) for kind in KINDS}
        self._fonts: set[tuple[str, int, str]] = set()
        self._pins = tk.Canvas(root)
        if tk.TkVersion >= 9:
            # ttkbootstrap makes a theme with an empty focus colour, which is an error in Tk 9 as
            # soon as a widget sees it. So make the other theme too, while there are no widgets.
            self.apply(not dark, zoom)
        self.apply(dark, zoom)

    @property
    def palette(self) -> Palette:
        return DARK if self.dark else LIGHT

    def colour(self, role: str) -> str:
        return resolve(role, self.palette)

    def px(self, length: float) -> int:
        """Screen pixels for a length at normal zoom and density."""
        return round(length * self.scale)

    def font(self, kind: str = "body") -> tkfont.Font:
        """One of KINDS. It follows the zoom."""
        return self._kinds[kind]

    def pixel_font(
        self, pixels: float, bold: bool = False, italic: bool = False
    ) -> tuple[str, int, str]:
        """Type of this height on the screen, for a canvas."""
        style = ("bold" if bold else "normal") + " italic" * italic
        font = (self._family, -max(4, round(pixels)), style)
        if font not in self._fonts:  # Tk unloads a font that is not in use, and loading is slow.
            self._fonts.add(font)
            self._pins.create_text(0, 0, font=font)
        return font

    def apply(self, dark: bool, zoom: float) -> None:
        self.dark, self.scale = dark, zoom * self.density
        name = f"fifteen-{'dark' if dark else 'light'}"
        if ttk.Style(self.root).theme_use() != name:
            self.root.style.theme_use(name)  # type: ignore[no-untyped-call]
        for kind, (size, bold) in KINDS.items():
            self._kinds[kind].configure(size=-self.px(size), weight="bold" if bold else "normal")
        for name in ("TkDefaultFont", "TkTextFont", "TkMenuFont", "TkHeadingFont"):
            tkfont.nametofont(name, self.root).configure(family=self._family, size=-self.px(14))
        self._style()
        self.changed()

    def _style(self) -> None:
        style, colour, px = ttk.Style(self.root), self.colour, self.px
        style.configure(".", focuscolor=colour("accent"))
        for ground in _GROUNDS:
            style.configure(f"{ground}_ground.TFrame", background=colour(ground))
            for ink in _INKS:
                name = f"{ink}_on_{ground}.TLabel"
                style.configure(name, background=colour(ground), foreground=colour(ink))
        hover = colour(blend("card", "rule", 0.6))
        for name, ground, chosen, padding in [
            ("tab.Toolbutton", "paper", "paper", (px(7), px(8))),
            ("segment.Toolbutton", "card", "accent_soft", (px(10), px(5))),
            ("snug.Toolbutton", "card", "accent_soft", (px(4), px(5))),
            ("card.Toolbutton", "card", "accent_soft", (px(4), px(5))),
        ]:
            self.root.tk.call("ttk::style", "layout", name, _FLAT_BUTTON)
            style.configure(
                name,
                padding=padding,
                anchor="center",
                background=colour(ground),
                foreground=colour("muted"),
                focuscolor=colour("accent"),
                focusthickness=1,
                font=self.font("strong" if name.startswith("tab") else "body"),
            )
            style.map(
                name,
                background=[("selected", colour(chosen)), ("active", hover), ("", colour(ground))],
                foreground=[
                    ("disabled", colour("faint")),
                    ("selected", colour("ink")),
                    ("", colour("muted")),
                ],
            )
        style.map("card.Toolbutton", foreground=[("", colour("ink"))])
        style.configure("Treeview", rowheight=px(22))
        self._style_table(style)
        self._style_progress_bar(style)

    def _style_table(self, style: ttk.Style) -> None:
        paper, ink, heading = self.colour("paper"), self.colour("ink"), f"{TABLE_STYLE}.Heading"
        style.layout(TABLE_STYLE, [("Treeview.treearea", {"sticky": "nswe"})])
        style.configure(TABLE_STYLE, background=paper, foreground=ink, rowheight=self.px(22))
        style.map(
            TABLE_STYLE,
            background=[("selected", self.colour("accent_soft"))],
            foreground=[("selected", ink)],
        )
        style.configure(
            heading, background=paper, foreground=self.colour("muted"), relief="flat", padding=2
        )
        style.map(heading, background=[("", paper)])

    def _style_progress_bar(self, style: ttk.Style) -> None:
        """Two plain rectangles. ttkbootstrap's bar is tiled from images, and is slow to redraw."""
        for part in ("trough", "pbar"):
            if f"Flat.{part}" not in style.element_names():
                style.element_create(f"Flat.{part}", "from", "default", part)
        self.root.tk.call("ttk::style", "layout", PROGRESS_STYLE, _FLAT_BAR)
        style.configure(
            PROGRESS_STYLE,
            background=self.colour("accent"),
            troughcolor=self.colour("rule"),
            pbarrelief="flat",
            troughrelief="flat",
            borderwidth=0,
            thickness=self.px(6),
            barsize=self.px(80),
        )


def screen_density(root: tk.Misc) -> float:
    """Screen pixels to one pixel of an ordinary screen. On a Mac, Tk scales by itself."""
    if root.tk.call("tk", "windowingsystem") == "aqua":
        return 1
    return max(1, round(root.winfo_fpixels("1i") / 96 * 4) / 4)


def _family(root: tk.Misc) -> str:
    default = tkfont.nametofont("TkDefaultFont", root).actual("family")
    if root.tk.call("tk", "windowingsystem") != "x11" or default in _FAMILIES:
        return default
    installed = set(tkfont.families(root))
    return next((family for family in _FAMILIES if family in installed), default)
