"""Moves to be shown one after another, in a GIF or a web page."""

from dataclasses import dataclass

from fifteen.errors import InputError
from fifteen.i18n import _, ngettext, number
from fifteen.puzzle.board import Board
from fifteen.puzzle.history import History


@dataclass(frozen=True, slots=True)
class Replay:
    board: Board
    goal: Board
    moves: str
    shortest: bool = False  # proved

    def summary(self) -> str:
        count = len(self.moves)
        if not count:
            return _("Already solved")
        if self.shortest:
            text = ngettext(
                "A shortest solution: {count} move", "A shortest solution: {count} moves", count
            )
        else:
            text = ngettext("A solution in {count} move", "A solution in {count} moves", count)
        return text.format(count=number(count))


def replay_of(history: History) -> Replay | None:
    """The moves with which this history ends, if they pass its cursor and reach the goal."""
    entries = history.entries
    start = max(place for place, entry in enumerate(entries) if entry.kind != "slide")
    moves = "".join(entry.move for entry in entries[start + 1 :])
    if moves and start <= history.cursor and entries[-1].board == entries[-1].goal:
        return Replay(entries[start].board, entries[start].goal, moves)
    return None


def check_length(replay: Replay, most: int) -> None:
    if len(replay.moves) > most:
        message = _(
            "This solution has {count} moves, and the limit for this kind of file is {most}. "
            "Export a shorter solution."
        )
        raise InputError(message.format(count=number(len(replay.moves)), most=number(most)))
