"""``fifteen worksheet``: exercises for a class, with a key."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from fifteen.cli.options import MovesOption, SeedOption
from fifteen.cli.output import progress
from fifteen.features.worksheets.order import Order, fresh_seed, receipt
from fifteen.i18n import N_

EXAMPLES = [
    "fifteen worksheet --topic cycles --students 28 --out cycles.pdf",
    'fifteen worksheet --topic astar --seed 7 --paper letter --title "AI 101" --out astar.pdf',
]


def worksheet(
    out: Annotated[str, typer.Option(metavar="FILE.pdf", help=N_("Where to save the PDF."))],
    topic: Annotated[
        Literal["inversions", "cycles", "solvability", "heuristics", "astar"],
        typer.Option(metavar="NAME", help=N_("What the exercises are about.")),
    ] = "inversions",
    students: Annotated[int, typer.Option(metavar="N", help=N_("How many different sheets."))] = 30,
    seed: SeedOption = None,
    paper: Annotated[Literal["a4", "letter"], typer.Option(help=N_("The paper size."))] = "a4",
    title: Annotated[str | None, typer.Option(metavar="TEXT", help=N_("A heading."))] = None,
    convention: MovesOption = "tile",
) -> None:
    seed = fresh_seed() if seed is None else seed
    order = Order(topic, students, seed, paper, title or "", convention)
    path = Path(out).expanduser()

    from fifteen.features.worksheets.booklet import save_worksheets

    with progress() as report:
        pages = save_worksheets(order, path, report)
    print(receipt(order, str(path), pages))
