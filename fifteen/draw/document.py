"""A text document as blocks, which the Markdown, LaTeX and page writers set; sizes of paper."""

from dataclasses import dataclass

from fifteen.draw.marks import Step
from fifteen.draw.shapes import Figure
from fifteen.puzzle.board import Board

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # in points


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    level: int  # 1 is the title


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str


@dataclass(frozen=True, slots=True)
class Boards:
    """Boards side by side, each under its caption."""

    boards: tuple[tuple[str, Board], ...]


@dataclass(frozen=True, slots=True)
class Matrix:
    """Rows of numbers in round brackets, such as the two-line form of a permutation."""

    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Steps:
    first: int  # the number of the first of them
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Table:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    shares: tuple[float, ...]  # of the width, for each column


Block = Heading | Paragraph | Boards | Matrix | Steps  # of a working
DrawnBlock = Heading | Paragraph | Figure | Table  # of a document with diagrams
