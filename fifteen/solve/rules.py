"""A course's rules: the choices that textbooks make differently, and on which node counts hang."""

from dataclasses import dataclass, replace
from typing import Any

from fifteen.puzzle.board import MOVES
from fifteen.puzzle.conventions import USUAL, WORDS, Conventions

SEARCH_RULES = ("order", "ties", "goal_test", "duplicates", "depth_limit")
# The values of those that are chosen from a list.
CHOICES = {
    "ties": ("low-h", "oldest", "newest"),
    "goal_test": ("expand", "generate"),
    "duplicates": ("reached", "expanded", "path", "parent", "none"),
}
MAX_DEPTH_LIMIT = 1_000_000


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules of the textbook searches, and the course that they belong to."""

    order: str = MOVES  # in which children are made, in the letters of the tile's move
    ties: str = "low-h"
    goal_test: str = "expand"
    duplicates: str = ""  # empty: as is usual for each search
    depth_limit: int | None = None
    exceptions: tuple[tuple[str, str, Any], ...] = ()  # each a search, a rule, and its value there
    name: str = ""
    goal: str = ""  # a name or a board; empty where the course has none of its own
    moves: str = ""  # whose way the course's letters name, if it says
    conventions: Conventions = USUAL  # how its cycles are read and written

    def of(self, algorithm: str) -> "Rules":
        """The rules with the exceptions for this search worked in."""
        own = {rule: value for search, rule, value in self.exceptions if search == algorithm}
        return replace(self, exceptions=(), **own)

    def changed(self, rule: str, value: Any, algorithm: str = "") -> "Rules":
        """The rules with this value for one search, or else for all.

        >>> rules = Rules().changed("goal_test", "generate", "bfs")
        >>> rules.of("bfs").goal_test, rules.of("astar").goal_test
        ('generate', 'expand')
        >>> rules.changed("goal_test", "expand") == Rules()
        True
        """
        if rule in WORDS:
            return replace(self, conventions=self.conventions.with_word(rule, value))
        kept = [e for e in self.exceptions if e[1] != rule or algorithm not in ("", e[0])]
        if not algorithm:
            return replace(self, exceptions=tuple(kept), **{rule: value})
        if value != getattr(self, rule):
            kept.append((algorithm, rule, value))
        return replace(self, exceptions=tuple(sorted(kept, key=lambda each: each[:2])))


DEFAULT_RULES = Rules()

_BLANK_UDLR = Rules("DURL", ties="oldest", goal="blank-first", moves="blank")
# docs/search.md says what each was checked against, and what its course leaves open.
PRESETS = {
    "aima": replace(_BLANK_UDLR, name="AIMA").changed("goal_test", "generate", "bfs"),
    # Its stack gives up the last child first.
    "berkeley": replace(_BLANK_UDLR, name="Berkeley CS 188", duplicates="expanded").changed(
        "order", "LRUD", "dfs"
    ),
    "columbia": replace(_BLANK_UDLR, name="Columbia CSMM.101x"),
    "princeton": Rules(duplicates="parent", name="Princeton COS 226", goal="standard"),
}
