"""The tabs, and the views in each. To add a view, write its file and add its line here.

A view is imported when it is first shown, so that start-up pays for one view only. The name of a
page is also the owner of its overlay.
"""

from fifteen.gui.pages import Page, Tab
from fifteen.i18n import N_

WELCOME = "welcome"
_LESSONS = "fifteen.features.lessons.gui"
_PARITY = "fifteen.features.parity.gui"
_ALGEBRA = "fifteen.features.permutations.gui"
_COACH = "fifteen.features.coach.gui"
_SEARCH = "fifteen.features.search_lab.gui"
_GRAPH = "fifteen.features.state_graph.gui"

_LEARN_PAGES = {
    "course": Page(
        N_("Course"), f"{_LESSONS}.course:CourseView", N_("Short lessons that mark themselves")
    ),
    "practice": Page(
        N_("Practice"), f"{_LESSONS}.practice:PracticeView", N_("Endless fresh boards")
    ),
    "notebook": Page(
        N_("Notebook"),
        f"{_LESSONS}.notebook:NotebookView",
        N_("The definitions and proofs that you have earned"),
    ),
    "homework": Page("", f"{_LESSONS}.homework:HomeworkView"),
    "hand-ins": Page("", f"{_LESSONS}.hand_ins:HandInsView"),
}
_PARITY_PAGES = {
    "inversions": Page(
        N_("Inversions"),
        f"{_PARITY}.inversions:InversionsView",
        N_("The pairs of tiles that stand the wrong way round"),
    ),
    "cycles": Page(
        N_("Cycles"),
        f"{_PARITY}.cycles:CyclesView",
        N_("The rings of pieces that have taken each other's homes"),
    ),
    "idea": Page(
        N_("Proof"),
        f"{_PARITY}.idea:IdeaView",
        N_("Why odd is impossible, three tests on paper, and why even is enough"),
        N_("The idea"),
    ),
    "inversion-test": Page(
        N_("Proof"), f"{_PARITY}.step_by_step:InversionTestView", mode=N_("By inversions")
    ),
    "cycle-test": Page(N_("Proof"), f"{_PARITY}.step_by_step:CycleTestView", mode=N_("By cycles")),
    "invariant-test": Page(
        N_("Proof"), f"{_PARITY}.step_by_step:InvariantTestView", mode=N_("By the invariant")
    ),
    "three-cycles": Page(
        N_("Proof"), f"{_PARITY}.three_cycles:ThreeCyclesView", mode=N_("Even is enough")
    ),
    "permutations": Page(
        N_("Permutations"),
        f"{_ALGEBRA}.product:ProductView",
        N_("Products, signs and orders, as an algebra book writes them"),
        N_("Product"),
    ),
    "game-product": Page(N_("Permutations"), f"{_ALGEBRA}.game:GameView", mode=N_("This game")),
    "conjugate": Page(
        N_("Permutations"), f"{_ALGEBRA}.conjugate:ConjugateView", mode=N_("Conjugate")
    ),
    "other-boards": Page(
        N_("Other boards"),
        "fifteen.features.other_boards.gui.view:OtherBoardsView",
        N_("Doors, walls and any graph: when is there a parity at all?"),
    ),
    WELCOME: Page("", "fifteen.app.welcome:WelcomeView"),
}
_SOLVE_PAGES = {
    "solution": Page(
        N_("Solution"),
        f"{_COACH}.solution:SolutionView",
        N_("A way to the goal, move by move"),
        N_("By computer"),
    ),
    "by-hand": Page(N_("Solution"), f"{_COACH}.by_hand:ByHandView", mode=N_("By hand")),
    "review": Page(
        N_("Review"),
        f"{_COACH}.stage_review:StageReviewView",
        N_("Where your game lost moves, and a better way"),
        N_("By stages"),
    ),
    "move-review": Page(
        N_("Review"), f"{_COACH}.move_review:MoveReviewView", mode=N_("Move by move")
    ),
    "class": Page(
        N_("Review"), "fifteen.features.grading.gui.class_view:ClassView", mode=N_("A class")
    ),
    "train": Page(N_("Train"), f"{_COACH}.train:TrainView", N_("Endless drills, each with a par")),
    "history": Page(
        N_("History"),
        f"{_COACH}.history:HistoryView",
        N_("Your games and records, and the puzzle of the day"),
    ),
}
_SEARCH_PAGES = {
    "tree": Page(N_("Tree"), f"{_SEARCH}.tree:TreeView", N_("One search, step by step")),
    "heuristics": Page(
        N_("Heuristics"),
        f"{_SEARCH}.heuristics:HeuristicsView",
        N_("Estimates of the moves still to go, which guide a search"),
        N_("This board"),
    ),
    "check": Page(
        N_("Heuristics"), f"{_SEARCH}.check_heuristic:CheckHeuristicView", mode=N_("Check my own")
    ),
    "class-heuristics": Page(
        N_("Heuristics"), f"{_SEARCH}.class_heuristics:ClassHeuristicsView", mode=N_("A class")
    ),
    "compare": Page(
        N_("Compare"),
        f"{_SEARCH}.compare:CompareView",
        N_("How much work each search needs"),
        N_("This board"),
    ),
    "experiment": Page(
        N_("Compare"), f"{_SEARCH}.experiment:ExperimentView", mode=N_("Many boards")
    ),
}
_GRAPH_PAGES = {
    "nearby": Page(
        N_("Nearby"),
        f"{_GRAPH}.nearby:NearbyView",
        N_("The positions round this one, and the ways to the goal"),
        N_("Rings"),
    ),
    "ways": Page(
        N_("Nearby"), f"{_GRAPH}.shortest_ways:ShortestWaysView", mode=N_("Shortest ways")
    ),
    "worlds": Page(
        N_("Two worlds"),
        f"{_GRAPH}.two_worlds:TwoWorldsView",
        N_("The solvable positions beside the unsolvable ones"),
    ),
    "census": Page(
        N_("Census"),
        f"{_GRAPH}.census:CensusView",
        N_("How many positions lie at each distance from the goal"),
    ),
}
TABS = {
    "learn": Tab(N_("Learn"), N_("A course, practice, and your notes"), _LEARN_PAGES),
    "parity": Tab(
        N_("Parity"), N_("Even or odd: why half of all boards cannot be solved"), _PARITY_PAGES
    ),
    "solve": Tab(N_("Solve"), N_("Solutions, a review of your game, and training"), _SOLVE_PAGES),
    "search": Tab(N_("Search"), N_("How a computer finds a solution"), _SEARCH_PAGES),
    "graph": Tab(N_("Graph"), N_("A map of positions, joined by moves"), _GRAPH_PAGES),
}
LEARN_FILES = {".homework": "homework", ".handin": "hand-ins"}  # the view that opens each
VIEW_FILES = LEARN_FILES | dict.fromkeys((".graphml", ".edges", ".edgelist"), "other-boards")
# What --tab takes, and the tab or the page that each name leads to.
TAB_NAMES = {name: name for name in (*TABS, "inversions", "cycles")} | {"lessons": "learn"}


def place_named(name: str) -> str:
    """The tab or the page for a name from the settings or the command line."""
    known = any(name in tab.pages for tab in TABS.values())
    return name if known else TAB_NAMES.get(name, "parity")
