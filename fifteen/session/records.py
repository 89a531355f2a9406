"""Personal bests and recent results, by size."""

from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from fifteen.puzzle.board import Size
from fifteen.session.documents import Format, Json, Store
from fifteen.session.game import Game

RECENT = 10


class Result(NamedTuple):
    moves: int
    seconds: float


@dataclass
class Standing:
    """All the results at one size, oldest first."""

    results: list[Result] = field(default_factory=list)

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


Records = dict[Size, Standing]


def _encode(records: Records) -> Json:
    return {"results": {"{}x{}".format(*size): each.results for size, each in records.items()}}


def _decode(data: Json) -> Records:
    records: Records = {}
    for name, results in data["results"].items():
        rows, columns = map(int, name.split("x"))
        records[rows, columns] = Standing([Result(int(m), float(s)) for m, s in results])
        if not results or not all(0 <= seconds < 1e9 for _moves, seconds in results):
            raise ValueError(name)
    return records


RECORDS = Format("records", 1, _encode, _decode)


def result_of(game: Game) -> Result:
    return Result(game.history.now.slides, round(game.seconds, 1))


def counts(game: Game) -> bool:
    """Whether this game may set a record: a fair scramble, solved at first sight and unaided."""
    return game.dealt and not game.helped


def enter(store: Store, game: Game) -> Standing:
    """Enter a game that has just been won, if it counts. Return the standing at its size."""
    size = game.history.now.board.size

    def add(records: Records | None) -> Records:
        records = records or {}
        records.setdefault(size, Standing()).results.append(result_of(game))
        return records

    records = store.update(RECORDS, add) if counts(game) else store.load(RECORDS) or {}
    return records.get(size, Standing())
