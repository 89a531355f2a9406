"""Why a graph has the classes that it has, and why a position on it can be solved or not."""

from fifteen.features.other_boards.wilson import Analysis, Block, Verdict
from fifteen.features.parity.cycle_notation import write_tiles
from fifteen.features.parity.verdict import parity
from fifteen.i18n import _, ngettext


def graph_reason(found: Analysis) -> str:
    """What decides on this graph, whatever the position."""
    if not found.blocks:
        return _("There is no tile, so there is nothing to solve.")
    if not found.cut_vertices:
        return _block_reason(found.blocks[0])
    text = ngettext(
        "A cut vertex divides the graph into {blocks} blocks. No tile can get past it: with the "
        "blank at home, each is back in the block where it was.",
        "Cut vertices divide the graph into {blocks} blocks. No tile can get past one: with the "
        "blank at home, each is back in the block where it was.",
        len(found.cut_vertices),
    )
    return text.format(blocks=len(found.blocks))


def reason(found: Analysis, verdict: Verdict) -> str:
    """The same, and what follows for this position."""
    block = verdict.block
    if not found.cut_vertices:
        own = [_judged(each, verdict) for each in found.blocks]
        return " ".join([graph_reason(found), *filter(None, own)])
    if block is None:
        rest = _("Here each tile is in the right block, and each block can be sorted.")
    elif verdict.stray is not None:
        rest = _("Here tile {tile} is in the wrong block.").format(tile=verdict.stray)
    else:
        first = _("The graph has {blocks} blocks, and that of the tiles {tiles} cannot be sorted.")
        tiles = write_tiles(sorted(block.vertices), most=4)
        first = first.format(blocks=len(found.blocks), tiles=tiles)
        return " ".join([first, _block_reason(block), _judged(block, verdict)])
    return f"{graph_reason(found)} {rest}"


def _block_reason(block: Block) -> str:
    match block.kind:
        case "bridge":
            return _("There is only one tile, so nothing can be out of order.")
        case "ring":
            return _("On a ring no tile can pass another. Sliding only turns them all round.")
        case "theta":
            text = _(
                "This is θ₀, the one exception. It has rings of odd length, and yet sliding "
                "reaches only {order} orders of its tiles."
            )
            return text.format(order=block.order)
        case "even":
            return _(
                "Two colours can alternate: every edge joins a light vertex to a dark one. So the "
                "blank comes home only after an even number of moves, each of them a swap."
            )
    text = _(
        "Two colours cannot alternate round a ring of {length} vertices. The blank can go round "
        "it and come home after an odd number of swaps. So there is no parity: every order of "
        "the tiles can be reached."
    )
    return text.format(length=len(block.odd_ring))


def _judged(block: Block, verdict: Verdict) -> str:
    sortable = block.can_sort(verdict.homed)
    match block.kind:
        case "ring" if sortable:
            return _("Here they follow each other as in the goal.")
        case "ring":
            return _("Here they follow each other in another order than in the goal.")
        case "theta":
            return _("This is one of them.") if sortable else _("This is not one of them.")
        case "even":
            text = ngettext(
                "With the blank at home, this position takes {count} swap, which is {parity}.",
                "With the blank at home, this position takes {count} swaps, which is {parity}.",
                swaps := block.swaps(verdict.homed),
            )
            return text.format(count=swaps, parity=parity(swaps))
    return ""
