"""The topics of worksheets, one a file."""

from fifteen.features.worksheets.topics import astar, cycles, heuristics, inversions, solvability

TOPICS = {
    "inversions": inversions.TOPIC,
    "cycles": cycles.TOPIC,
    "solvability": solvability.TOPIC,
    "heuristics": heuristics.TOPIC,
    "astar": astar.TOPIC,
}
