"""The history of won games, and the personal bests that follow from it.

Version 1 of the file held only the moves and seconds of each record-worthy game, by size. Version 2
lists every won game, oldest first, with the fields of `Result`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from statistics import fmean
from typing import NamedTuple

from fifteen.puzzle.board import MOVES, Size, check_size
from fifteen.puzzle.levels import daily_board
from fifteen.session.documents import Format, Json, Store
from fifteen.session.game import LEVELS, Game

RECENT = 10


class Category(NamedTuple):
    """The games that are compared with each other."""

    size: Size
    level: str


@dataclass(frozen=True, slots=True)
class Result:
    """A won game. One from version 1 has nothing after ``counts``."""

    category: Category
    moves: int
    seconds: float
    counts: bool = True  # whether it may set a record
    when: datetime | None = None  # local time
    board: str = ""  # at the start, or after the last edit
    goal: str = ""
    letters: str = ""  # the moves from that board
    times: tuple[float, ...] = ()  # the clock at each of them, if it is known for all


@dataclass(frozen=True)
class Standing:
    """The results of one category that count, oldest first."""

    results: list[Result]

    @property
    def fewest_moves(self) -> int:
        return min(result.moves for result in self.results)

    @property
    def least_seconds(self) -> float:
        return min(result.seconds for result in self.results)

    @property
    def recent_moves(self) -> float:
        return fmean(result.moves for result in self.results[-RECENT:])

    @property
    def recent_seconds(self) -> float:
        return fmean(result.seconds for result in self.results[-RECENT:])


def standing(results: Iterable[Result], category: Category) -> Standing:
    return Standing([each for each in results if each.counts and each.category == category])


def _encode(results: list[Result]) -> Json:
    def record(result: Result) -> Json:
        fields: Json = {
            "size": "{}x{}".format(*result.category.size),
            "level": result.category.level,
            "moves": result.moves,
            "seconds": result.seconds,
            "counts": result.counts,
        }
        if result.when:
            fields |= {"when": result.when.isoformat(), "board": result.board, "goal": result.goal}
            fields |= {"letters": result.letters, "times": result.times}
        return fields

    return {"games": [record(result) for result in results]}


def _decode(data: Json) -> list[Result]:
    if data["version"] > 1:
        return [_result(game) for game in data["games"]]
    return [
        _result({"size": size, "level": "uniform", "moves": m, "seconds": s, "counts": True})
        for size, results in data["results"].items()
        for m, s in results
    ]


def _result(game: Json) -> Result:
    """The boards are read only for a replay: a long history must load at once."""
    rows, columns = map(int, game["size"].split("x"))
    check_size(rows, columns)
    result = Result(
        Category((rows, columns), game["level"]),
        int(game["moves"]),
        float(game["seconds"]),
        bool(game["counts"]),
        datetime.fromisoformat(game["when"]) if "when" in game else None,
        str(game.get("board", "")),
        str(game.get("goal", "")),
        str(game.get("letters", "")),
        tuple(map(float, game.get("times", ()))),
    )
    if (
        result.category.level not in LEVELS
        or not 0 <= result.moves < 1e9
        or not all(0 <= seconds < 1e9 for seconds in (result.seconds, sum(result.times)))
        or result.letters.strip(MOVES)
        or len(result.times) not in (0, len(result.letters))
    ):
        raise ValueError(game)
    return result


RECORDS = Format("records", 2, _encode, _decode)


def counts(game: Game) -> bool:
    """Whether this game may set a record: a fair deal, solved at first sight and unaided."""
    return game.dealt and not game.helped


def result_of(game: Game, when: datetime) -> Result:
    now, (first, *slid) = game.history.now, game.history.last_run()
    times = [round(entry.seconds, 1) for entry in slid if entry.seconds is not None]
    return Result(
        Category(now.board.size, game.level),
        now.slides,
        round(game.seconds, 1),
        counts(game),
        when.replace(microsecond=0),
        str(first.board),
        str(first.goal),
        "".join(entry.move for entry in slid),
        tuple(times) if len(times) == len(slid) else (),
    )


def enter(store: Store, game: Game) -> list[Result]:
    """Enter a game that has just been won. Return the history, which ends with it."""
    result = result_of(game, datetime.now())
    return store.update(RECORDS, lambda results: [*(results or ()), result])


def daily_result(results: Iterable[Result], day: date) -> Result | None:
    """The first win on that day's puzzle."""
    board = str(daily_board(day))
    return next((r for r in results if r.category.level == "daily" and r.board == board), None)


def streak(results: Iterable[Result], today: date) -> int:
    """For how many days in a row the puzzle of the day was solved. Today's may still be open."""
    solved = {result.board for result in results if result.category.level == "daily"}
    last = today if str(daily_board(today)) in solved else today - timedelta(1)
    days = 0
    while str(daily_board(last - timedelta(days))) in solved:
        days += 1
    return days
