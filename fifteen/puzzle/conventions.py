"""The choices that algebra books make differently, and the sentences that state them."""

from dataclasses import astuple, dataclass, replace

from fifteen.i18n import _
from fifteen.puzzle.board import BLANK, BLANK_SIGN, Board

# Each choice as an option or a file names it, and its two values. The first is the default.
WORDS = {
    "cycles": ("forwards", "backwards"),
    "blank": ("0", "last"),
    "compose": ("right-to-left", "left-to-right"),
}


@dataclass(frozen=True, slots=True)
class Conventions:
    """How cycles are read and written. The fields are in the order of WORDS."""

    backwards: bool = False  # (a b …) says that a belongs where b stands, not the reverse
    blank_last: bool = False  # the blank is written as the number of cells
    left_to_right: bool = False  # of a product, the left factor acts first

    @property
    def words(self) -> dict[str, str]:
        """The value of each of WORDS."""
        return {name: WORDS[name][on] for name, on in zip(WORDS, astuple(self), strict=True)}

    def with_word(self, name: str, word: str) -> "Conventions":
        """The same, but for one of WORDS.

        >>> Conventions().with_word("blank", "last").blank_last
        True
        """
        field = self.__match_args__[list(WORDS).index(name)]
        return replace(self, **{field: bool(WORDS[name].index(word))})

    def blank_name(self, board: Board) -> str:
        """What stands for this board's blank in a cycle."""
        return str(len(board.tiles)) if self.blank_last else BLANK_SIGN

    def blank_number(self, board: Board) -> int:
        """The same where only a number will do, as in JSON."""
        return len(board.tiles) if self.blank_last else BLANK


USUAL = Conventions()


def reading_rule(backwards: bool) -> str:
    """Which way a cycle is read."""
    if backwards:
        return _("(a b …) is read: a belongs where b stands.")
    return _("(a b …) is read: a stands where b belongs.")


def product_rule(left_to_right: bool) -> str:
    """In which order the factors of a product act."""
    if left_to_right:
        return _("In a product, the left factor acts first.")
    return _("In a product, the right factor acts first.")


def blank_rule(conventions: Conventions, board: Board) -> str:
    """What the blank is called."""
    return _("The blank is written {name}.").format(name=conventions.blank_name(board))


def all_rules(conventions: Conventions, board: Board) -> str:
    """The three sentences together."""
    sentences = reading_rule(conventions.backwards), product_rule(conventions.left_to_right)
    return " ".join([*sentences, blank_rule(conventions, board)])
