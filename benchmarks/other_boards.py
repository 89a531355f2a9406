"""The verdict and the solver on other boards: the time, and the length of the solutions.

    python benchmarks/other_boards.py

Each position is 2,000 or more random moves from the goal. A random graph is a random tree with up
to n more edges. Times are those of the calls, with networkx loaded.
"""

import sys
import time
from pathlib import Path
from random import Random
from statistics import median

import networkx as nx

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from fifteen.features.other_boards.floor import Floor
from fifteen.features.other_boards.graph import Graph, edge
from fifteen.features.other_boards.play import Play, Stage
from fifteen.features.other_boards.solving import solve
from fifteen.features.other_boards.wilson import analyse


def mixed(graph, rng):
    graph, play = nx.convert_node_labels_to_integers(graph), Play()
    play.start(Graph(len(graph), frozenset(edge(*each) for each in graph.edges)))
    play.mix(rng)
    return play.now


def random_graph(size, rng):
    graph = nx.random_labeled_tree(size, seed=rng.randrange(10**6))
    graph.add_edges_from(rng.sample(sorted(nx.non_edges(graph)), rng.randint(1, size)))
    return graph


def theta(size, rng):
    """Three long ways between two vertices, the hardest kind for a search."""
    graph, (first, second) = nx.Graph(), sorted(rng.sample(range(1, size - 2), 2))
    for way in (range(first), range(first, second), range(second, size - 2)):
        nx.add_path(graph, ["a", *way, "b"])
    return graph


def report(name, stages):
    judging, solving, lengths = [], [], []
    for stage in stages:
        began = time.perf_counter()
        found = analyse(stage.graph)
        found.judge(stage.pieces)
        judging.append(time.perf_counter() - began)
        lengths.append(len(solve(found, stage.pieces).tiles))
        solving.append(time.perf_counter() - began)
    print(
        f"| {len(stages)} {name} | {1000 * max(judging):.0f} ms "
        f"| {median(solving):.2f} s; {max(solving):.2f} s "
        f"| {median(lengths):,.0f}; {max(lengths):,} |"
    )


def main():
    rng, floor = Random(1), Floor(4, 4)
    print("| boards | verdict, slowest | solution: median; slowest | moves: median; most |")
    doors = [link for link, slant in floor.links.items() if slant]
    report("of Loyd's, each with another door", [Stage.loyd(floor.toggled(e)) for e in doors])
    for size, count in [(9, 40), (16, 40), (36, 10)]:
        graphs = [random_graph(size, rng) for _ in range(count)]
        report(f"random graphs of {size} vertices", [mixed(each, rng) for each in graphs])
    for size in (16, 36):
        graphs = [theta(size, rng) for _ in range(10)]
        report(f"theta graphs of {size} vertices", [mixed(each, rng) for each in graphs])


if __name__ == "__main__":
    main()
