"""What an explanation is made of: steps, and the marks with which each points at the board."""

from dataclasses import dataclass

from fifteen.puzzle.board import Board


@dataclass(frozen=True, slots=True)
class Arrow:
    """An arrow from one cell to another, in a colour of the palette."""

    start: int
    end: int
    colour: str = "accent"


@dataclass(frozen=True, slots=True)
class Marks:
    """Marks on a board. They name tiles, 0 for the blank, except where they say cells."""

    tiles: tuple[int, ...] = ()  # what is being talked about: a solid ring
    related: tuple[int, ...] = ()  # what it is compared with: a dashed ring
    cells: tuple[int, ...] = ()  # places, whatever stands there: corner brackets
    pairs: tuple[tuple[int, int], ...] = ()  # two tiles, joined by a line
    arrows: tuple[Arrow, ...] = ()
    badges: tuple[tuple[int, str, str], ...] = ()  # a tile, a few characters, and their colour
    chessboard: bool = False  # shade the cells, the top left one light

    def __or__(self, other: "Marks") -> "Marks":
        """Both sets of marks at once."""
        return Marks(
            self.tiles + other.tiles,
            self.related + other.related,
            self.cells + other.cells,
            self.pairs + other.pairs,
            self.arrows + other.arrows,
            self.badges + other.badges,
            self.chessboard or other.chessboard,
        )


NO_MARKS = Marks()


@dataclass(frozen=True, slots=True)
class Step:
    """One thing to do or to see, in the language in use."""

    text: str  # what is done or asked; it gives no answer away
    board: Board
    marks: Marks = NO_MARKS
    answer: str = ""  # what comes of it; the quiz switch hides this, and `answer_marks`
    answer_marks: Marks = NO_MARKS
