"""The window's one game on another board, which outlasts a change of language."""

from fifteen.features.other_boards.gallery import named_board
from fifteen.features.other_boards.play import Play
from fifteen.gui.context import Context

NAME = "other-boards"


def play_on(ui: Context, name: str) -> None:
    """Open the view on the graph of this name, with every tile at home."""
    ui.shared(Play).start(named_board(name), solved=True)
    ui.show_view(NAME)
