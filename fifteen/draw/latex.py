"""A LaTeX document. It needs only packages that every installation has."""

import re
from collections.abc import Iterable

from fifteen.draw.document import (
    Block,
    Boards,
    DrawnBlock,
    Heading,
    Matrix,
    Paragraph,
    Steps,
    Table,
)
from fifteen.draw.marks import Step
from fifteen.draw.palette import LIGHT, Palette
from fifteen.draw.shapes import Figure
from fifteen.draw.tikz import escape, tikz
from fifteen.i18n import pgettext
from fifteen.puzzle.board import BLANK, Board

_PREAMBLE = r"""\documentclass[11pt]{article}
\usepackage{iftex}
\ifPDFTeX
  \usepackage[T1]{fontenc}
  \usepackage[utf8]{inputenc}
  \IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
%(codes)s\fi
\IfFileExists{%(language)s.ldf}{\usepackage[%(language)s]{babel}}{}
\usepackage[a4paper,margin=2.4cm]{geometry}
\usepackage{amssymb,array%(packages)s}
\newcolumntype{C}{>{\centering\arraybackslash}p{1.9em}|}
\newenvironment{board}[1]
  {\setlength{\tabcolsep}{0pt}\renewcommand{\arraystretch}{1.5}\begin{tabular}[t]{|*{#1}{C}}\hline}
  {\end{tabular}}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.6em}
\setlength{\emergencystretch}{3em}
"""
_ROOM = 458, 690  # on a page, in points
# A long table would leave its heading behind at the foot of a page.
_ROOM_FOR_ROWS = "\\ifdim\\dimexpr\\pagegoal-\\pagetotal<10\\baselineskip\\newpage\\fi\n"
# What pdfLaTeX cannot set without further fonts.
_FOREIGN = re.compile("[^ -~\u00a1-\u017e–—‘’‚“”„…€]|[ĦħĸĿŀŉŦŧ]")

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_LOWERED = str.maketrans(_RAISED, "0123456789-")
_SIGNS = str.maketrans({"−": "-", "□": r"\square", "→": r"\to", "…": r"\dots"})
_PIECE = r"(?:\d+(?:[,.]\d{3})*|□|…)"
_CYCLE = rf"\((?:{_PIECE}(?: {_PIECE})*|a b …|)\)"
_CYCLES = rf"(?:(?:{_CYCLE}|\((?:{_CYCLE})+\))[{_RAISED}]*)+"
_TERM = rf"(?:{_CYCLES}|\(\d+ − 1\)|{_PIECE})"
# A chain of terms; cycles, perhaps not closed yet; or a number with its sign.
_FORMULA = re.compile(
    rf"({_TERM}(?: [+−=→] {_TERM})+|(?!\(\d+\)(?!\()){_CYCLES}|\({_PIECE}(?: {_PIECE})+$"
    r"|(?<![\w)])[+−]\d+)"
)


def latex(blocks: Iterable[Block | DrawnBlock], palette: Palette = LIGHT) -> str:
    blocks = list(blocks)
    heads = {place - 1 for place, block in enumerate(blocks) if isinstance(block, Table)}
    body = "\n\n".join(
        _ROOM_FOR_ROWS * (place in heads) + _block(block, palette)
        for place, block in enumerate(blocks)
    )
    drawn = any(isinstance(block, Figure | Table) for block in blocks)
    foreign = sorted(map(ord, set(_FOREIGN.findall(body)) - {"\n"}))
    codes = "".join(f"  \\DeclareUnicodeCharacter{{{c:04X}}}{{[U+{c:04X}]}}\n" for c in foreign)
    preamble = _PREAMBLE % {
        "codes": codes,
        "packages": ",longtable,tikz" * drawn,
        "language": pgettext("this language in LaTeX's babel", "british"),
    }
    return f"{preamble}\n\\begin{{document}}\n\n{body}\n\n\\end{{document}}\n"


def _block(block: Block | DrawnBlock, palette: Palette) -> str:
    match block:
        case Heading(text, 1):
            return rf"\begin{{center}}\LARGE\bfseries {escape(text)}\end{{center}}"
        case Heading(text):
            return rf"\section*{{{escape(text)}}}"
        case Paragraph(text):
            return _with_formulas(text)
        case Matrix(rows):
            cells = " \\\\\n".join(" & ".join(map(_formula, row)) for row in rows)
            opening = rf"\[\left(\begin{{array}}{{*{{{len(rows[0])}}}{{c}}}}"
            return f"{opening}\n{cells}\n\\end{{array}}\\right)\\]"
        case Boards(boards):
            tables = "\\hspace{3em}\n".join(_board(*board) for board in boards)
            return f"\\begin{{center}}\n{tables}\n\\end{{center}}"
        case Steps(first, steps):
            opening = rf"\begin{{enumerate}}\setcounter{{enumi}}{{{first - 1}}}\itemsep=0pt"
            return "\n".join([opening, *map(_step, steps), r"\end{enumerate}"])
        case Figure():
            return tikz(block, palette, _ROOM).rstrip()
        case Table():
            return _table(block)


def _with_formulas(text: str) -> str:
    r"""Text in which cycles, sums and chains of arrows are set as mathematics.

    >>> print(_with_formulas("So (1 □)⁻¹ takes (2 − 1) = 1 swap (5%)."))
    So $(1\;\square)^{-1}$ takes $(2 - 1) = 1$ swap (5\%).
    """
    parts = _FORMULA.split(text)
    return "".join(f"${_formula(p)}$" if n % 2 else escape(p) for n, p in enumerate(parts))


def _formula(text: str) -> str:
    """A line may be broken between two cycles, and inside a long one."""
    text = re.sub(f"[{_RAISED}]+", lambda found: f"^{{{found[0].translate(_LOWERED)}}}", text)
    space = r"\\;\\allowbreak " if len(text) > 60 else r"\\;"
    text = re.sub(r"(?<=[\d□ab]) (?=[\d□ab…])", space, text)
    text = re.sub(r"(?<=[)}])\(", r"\\allowbreak(", text)
    text = re.sub(r"(?<=\d)[,.](?=\d)", r"{\g<0>}", text)
    return text.translate(_SIGNS)


def _table(table: Table) -> str:
    def line(cells: Iterable[str]) -> str:
        return " & ".join(map(escape, cells)) + r" \tabularnewline"

    columns = "".join(
        rf">{{\raggedright}}p{{\dimexpr{share:.3f}\linewidth-2\tabcolsep}}"
        for share in table.shares
    )
    return "\n".join(
        [
            rf"{{\footnotesize\renewcommand{{\arraystretch}}{{1.3}}\begin{{longtable}}{{{columns}}}",
            rf"{line(table.header)} \hline \endhead",
            *(rf"{line(row)} \hline" for row in table.rows),
            r"\end{longtable}}",
        ]
    )


def _step(step: Step) -> str:
    answer = rf" \textbf{{\boldmath {_with_formulas(step.answer)}}}" if step.answer else ""
    return rf"\item {_with_formulas(step.text)}{answer}"


def _board(caption: str, board: Board) -> str:
    rows = (" & ".join("" if tile == BLANK else str(tile) for tile in row) for row in board.grid)
    table = "".join(f"  {row} \\\\ \\hline\n" for row in rows)
    table = f"\\begin{{board}}{{{board.columns}}}\n{table}\\end{{board}}"
    if not caption:
        return table
    return f"\\begin{{tabular}}[t]{{@{{}}c@{{}}}} {escape(caption)} \\\\\n{table}\n\\end{{tabular}}"
