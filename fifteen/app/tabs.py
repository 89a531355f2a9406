"""The tabs, and the views in each. To add a view, write its file and add its line here.

A view is given as "module:Class" and imported when it is first shown, so that start-up pays for
one view only. The name of a view is also the owner of its overlay.
"""

from fifteen.i18n import N_

_PARITY = "fifteen.features.parity.gui"
_COACH = "fifteen.features.coach.gui"
_SEARCH = "fifteen.features.search_lab.gui"
_GRAPH = "fifteen.features.state_graph.gui"
_LESSONS = "fifteen.features.lessons.gui"

_INVERSION_VIEWS = {
    "counting": (N_("Counting"), f"{_PARITY}.counting:CountingView"),
    "crossings": (N_("Crossings"), f"{_PARITY}.crossings:CrossingsView"),
    "game-chart": (N_("The game so far"), f"{_PARITY}.game_chart:GameChartView"),
    "inversion-test": (N_("Step by step"), f"{_PARITY}.step_by_step:InversionTestView"),
}
_CYCLE_VIEWS = {
    "tile-cycles": (N_("Tiles alone"), f"{_PARITY}.cycles:TileCyclesView"),
    "board-cycles": (N_("Whole board"), f"{_PARITY}.cycles:BoardCyclesView"),
    "swaps": (N_("As swaps"), f"{_PARITY}.swaps:SwapsView"),
    "cycle-test": (N_("Step by step"), f"{_PARITY}.step_by_step:CycleTestView"),
    "three-cycles": (N_("Even is enough"), f"{_PARITY}.three_cycles:ThreeCyclesView"),
}
_SOLVE_VIEWS = {
    "solution": (N_("Solution"), f"{_COACH}.solution:SolutionView"),
    "by-hand": (N_("By hand"), f"{_COACH}.by_hand:ByHandView"),
    "review": (N_("Review"), f"{_COACH}.review:ReviewView"),
}
_SEARCH_VIEWS = {
    "tree": (N_("Tree"), f"{_SEARCH}.tree:TreeView"),
    "heuristics": (N_("Heuristics"), f"{_SEARCH}.heuristics:HeuristicsView"),
    "compare": (N_("Compare"), f"{_SEARCH}.compare:CompareView"),
    "experiment": (N_("Experiment"), f"{_SEARCH}.experiment:ExperimentView"),
    "check": (N_("Check my heuristic"), f"{_SEARCH}.check_heuristic:CheckHeuristicView"),
}
_GRAPH_VIEWS = {
    "nearby": (N_("Nearby"), f"{_GRAPH}.nearby:NearbyView"),
    "ways": (N_("All shortest ways"), f"{_GRAPH}.shortest_ways:ShortestWaysView"),
    "worlds": (N_("Two worlds"), f"{_GRAPH}.two_worlds:TwoWorldsView"),
    "census": (N_("Census"), f"{_GRAPH}.census:CensusView"),
}
_LESSON_VIEWS = {
    "course": (N_("Course"), f"{_LESSONS}.course:CourseView"),
    "practice": (N_("Practice"), f"{_LESSONS}.practice:PracticeView"),
}

TABS = {
    "inversions": (N_("Inversions"), _INVERSION_VIEWS),
    "cycles": (N_("Cycles"), _CYCLE_VIEWS),
    "solve": (N_("Solve"), _SOLVE_VIEWS),
    "search": (N_("Search"), _SEARCH_VIEWS),
    "graph": (N_("Graph"), _GRAPH_VIEWS),
    "lessons": (N_("Lessons"), _LESSON_VIEWS),
}
