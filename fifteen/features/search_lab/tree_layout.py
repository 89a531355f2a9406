"""A tidy layout of a tree: subtrees as close as they can be, each parent above its children."""

from dataclasses import dataclass


@dataclass(slots=True)
class _Outline:
    """The left and right edge of a subtree at each level, the deepest first."""

    left: list[float]
    right: list[float]
    shift: float = 0  # to be added to every entry


def columns(parents: dict[int, int]) -> dict[int, float]:
    """The x of each node, with neighbours at least 1 apart and each root at 0.

    ``parents`` lists a parent before its children. A node whose parent is not in it is a root.

    >>> columns({0: -1, 1: 0, 2: 0, 3: 1, 4: 1})
    {0: 0.0, 1: -0.5, 2: 0.5, 3: -1.0, 4: 0.0}
    """
    children: dict[int, list[int]] = {node: [] for node in parents}
    for node, parent in parents.items():
        children.get(parent, []).append(node)
    outlines: dict[int, _Outline] = {}
    offset: dict[int, float] = {}  # from the parent
    for node in reversed(parents):
        family, places = _Outline([], []), []
        for child in children[node]:
            family, place = _side_by_side(family, outlines.pop(child))
            places.append(place)
        middle = (places[0] + places[-1]) / 2 if places else 0
        for child, place in zip(children[node], places, strict=True):
            offset[child] = place - middle
        family.shift -= middle
        family.left.append(-family.shift)
        family.right.append(-family.shift)
        outlines[node] = family
    x: dict[int, float] = {}
    for node, parent in parents.items():
        x[node] = x[parent] + offset[node] if parent in x else 0.0
    return x


def _side_by_side(first: _Outline, second: _Outline) -> tuple[_Outline, float]:
    """The outline of both, with the second as close to the first as it can be; and its place."""
    levels = zip(reversed(first.right), reversed(second.left), strict=False)
    place = max((a + first.shift - b - second.shift + 1 for a, b in levels), default=0)
    second.shift += place
    if len(second.left) > len(first.left):
        edge = [x + first.shift - second.shift for x in first.left]
        second.left[len(second.left) - len(edge) :] = edge
        return second, place
    first.right[-len(second.right) :] = [x + second.shift - first.shift for x in second.right]
    return first, place
