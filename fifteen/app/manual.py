"""Help > Manual: the pages of ``docs``, set in a window of their own."""

import tkinter as tk
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tkinter import ttk

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from fifteen.gui.context import Context
from fifteen.gui.dialogs import Dialog
from fifteen.gui.widgets import Choice, Label, themed
from fifteen.i18n import N_, _, language
from fifteen.storage import shipped_folder

PAGES = {
    "using.md": N_("Using Fifteen"),
    "teaching.md": N_("Teaching"),
    "mathematics.md": N_("The mathematics"),
    "algebra.md": N_("Algebra and other boards"),
    "coaching.md": N_("Coaching"),
    "search.md": N_("Search"),
    "graphs.md": N_("State graphs"),
    "exports.md": N_("Export"),
    "marking.md": N_("Mark a class"),
    "writing-lessons.md": N_("Writing lessons"),
    "command-line.md": N_("The command line"),
}
Run = tuple[str, tuple[str, ...]]  # a text and its tags


def page_path(name: str) -> Path:
    """The page in the language in use, if there is one, and else in English."""
    translated = shipped_folder("docs") / language() / name
    return translated if translated.is_file() else shipped_folder("docs") / name


class Manual(Dialog):
    """A list of pages beside the open one. The main window can be used meanwhile."""

    modal = False

    def __init__(self, ui: Context) -> None:
        super().__init__(ui, _("Manual"))
        self.resizable(True, True)
        px, titles = ui.px, {name: _(title) for name, title in PAGES.items()}
        self._page = pages = Choice(self.body, titles, "", self.open, upright=True)
        pages.pack(side="left", fill="y", padx=(0, px(16)))
        self._note = Label(pages, ui, kind="small", colour="muted", wrap=True)
        self._note.pack(fill="x", pady=px(8))
        self.text = tk.Text(self.body, wrap="word", width=60, height=18, cursor="arrow")
        bar = themed(ttk.Scrollbar(self.body, command=self.text.yview), "round")
        bar.pack(side="right", fill="y")
        self.text.configure(yscrollcommand=bar.set, borderwidth=0, highlightthickness=0)
        self.text.pack(fill="both", expand=True)
        for key, pages_on in [("<Next>", 1), ("<Prior>", -1)]:
            self.bind(key, partial(self._scroll, pages_on))
        ui.theme.changed.watch(self, self._restyle)
        self._restyle()
        self.open(next(iter(PAGES)))
        self.present()

    def open(self, address: str) -> None:
        """Show a page. The address may end in # and a heading."""
        name, _hash, heading = address.partition("#")
        self._page.choose(name := name or self._page.value)
        path, text = page_path(name), self.text
        foreign = language() not in ("en", path.parent.name)
        self._note.set(_("This page is in English only.") if foreign else "")
        text.configure(state="normal")
        text.delete("1.0", "end")
        tokens = MarkdownIt().enable("table").parse(path.read_text("utf-8"))
        for words, tags in _runs(SyntaxTreeNode(tokens), ()):
            text.insert("end", words, tags)
            for tag in tags:
                if tag.startswith("to:"):
                    text.tag_bind(tag, "<ButtonRelease-1>", partial(self._follow, tag[3:]))
        text.configure(state="disabled")
        if place := text.tag_ranges(f"#{heading}"):
            text.yview(place[0])

    def _follow(self, address: str, _event: object) -> None:
        self.open(address)

    def _scroll(self, pages: int, _event: object) -> None:
        if self.focus_get() is not self.text:
            self.text.yview_scroll(pages, "pages")

    def _restyle(self) -> None:
        theme, text, px = self.ui.theme, self.text, self.ui.px
        fixed = (self.tk.call("font", "actual", "TkFixedFont", "-family"), -px(13))
        text.configure(font=theme.font(), spacing2=px(4), spacing3=px(8), padx=px(4))
        text.configure(background=theme.colour("paper"), foreground=theme.colour("ink"))
        text.tag_configure("strong", font=theme.font("strong"))
        text.tag_configure("em", font=theme.pixel_font(px(14), italic=True))
        text.tag_configure("code", font=fixed)
        text.tag_configure("block", background=theme.colour("card"), spacing3=0, lmargin1=px(8))
        text.tag_configure("h1", font=theme.font("big"))
        text.tag_configure("h2", font=theme.font("title"), spacing1=px(10))
        text.tag_configure("h3", font=theme.font("strong"), spacing1=px(6))
        text.tag_configure("item", lmargin1=px(8), lmargin2=px(24))
        text.tag_configure("label", foreground=theme.colour("muted"))
        text.tag_configure("link", foreground=theme.colour("accent"), underline=True)


def _runs(node: SyntaxTreeNode, tags: tuple[str, ...]) -> Iterator[Run]:
    """The text of this part of a page, with the tags that style it."""

    def inside(parent: SyntaxTreeNode, *more: str) -> Iterator[Run]:
        for child in parent.children:
            yield from _runs(child, (*tags, *more))

    match node.type:
        case "text":
            yield node.content, tags
        case "softbreak":
            yield " ", tags
        case "code_inline":
            yield node.content, (*tags, "code")
        case "fence" | "code_block":
            yield from [(node.content, (*tags, "code", "block")), ("\n", ())]
        case "strong" | "em":
            yield from inside(node, node.type)
        case "link":
            address = str(node.attrs["href"]).removeprefix("../")
            known = address.partition("#")[0] in ("", *PAGES)
            yield from inside(node, *["link", f"to:{address}"] * known)
        case "heading":
            words = "".join(words for words, _tags in inside(node)).lower().replace(",", "")
            yield from inside(node, node.tag, "#" + words.replace(" ", "-"))
            yield "\n", tags
        case "paragraph":
            yield from inside(node)
            yield "\n", tags
        case "list_item":
            yield f"{node.info}. " if node.info else "•  ", (*tags, "item")
            yield from inside(node, "item")
        case "table":  # Each row is an item, since a text widget cannot wrap inside columns.
            head, *rows = (row.children for part in node.children for row in part.children)
            for first, *rest in rows:
                yield from inside(first, "item", "strong")
                for title, cell in zip(head[1:], rest, strict=True):
                    if words_in_cell := list(inside(cell, "item")):
                        yield " · ", (*tags, "item", "label")
                        if len(rest) > 1:
                            yield from [*inside(title, "item", "label"), (": ", ("item", "label"))]
                        yield from words_in_cell
                yield "\n", tags
        case _:
            yield from inside(node)
