"""Breadth-first traversal of any graph that is given by a function for a node's neighbours.

Three traversals are written out elsewhere, for speed or for memory: the census, the count of a
state graph, and the pattern databases.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

N = TypeVar("N", bound=Hashable)


def layers(start: N, neighbours: Callable[[N], Iterable[N]]) -> Iterator[dict[N, N]]:
    """Yield the nodes at distance 0, 1, 2 ..., each with the node that it was first reached from.

    A layer is made only when it is asked for, and lists its nodes in the order of discovery.

    >>> list(layers(0, lambda n: [(n + 1) % 4, (n - 1) % 4]))
    [{0: 0}, {1: 0, 3: 0}, {2: 1}]
    """
    seen, layer = {start}, {start: start}
    while layer:
        yield layer
        last, layer = layer, {}
        for node in last:
            for other in neighbours(node):
                if other not in seen:
                    seen.add(other)
                    layer[other] = node


def shortest_path(
    start: N, neighbours: Callable[[N], Iterable[N]], is_goal: Callable[[N], bool]
) -> list[N]:
    """The nodes from the start to the nearest goal, both included; none if there is no path.

    >>> shortest_path(1, lambda n: [n + 1, 2 * n], lambda n: n == 10)
    [1, 2, 4, 5, 10]
    """
    passed = []
    for layer in layers(start, neighbours):
        passed.append(layer)
        for goal in filter(is_goal, layer):
            path = [goal]
            for parents in passed[:0:-1]:
                path.append(parents[path[-1]])
            return path[::-1]
    return []
