"""A course's rules as TOML: the file that a teacher hands out, and the setting that holds it.

>>> rules = parse_rules('moves = "blank"\\norder = "UDLR"\\n[bfs]\\ngoal-test = "generate"')
>>> rules.order, rules.of("bfs").goal_test
('DURL', 'generate')
>>> parse_rules(rules_text(rules)) == rules
True
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from fifteen.errors import InputError
from fifteen.i18n import _
from fifteen.puzzle.board import MOVES, Board, Size
from fifteen.puzzle.conventions import WORDS
from fifteen.puzzle.notation import CONVENTIONS, parse_goal, write_moves
from fifteen.session import fields
from fifteen.session.fields import Table
from fifteen.solve.rules import CHOICES, DEFAULT_RULES, MAX_DEPTH_LIMIT, SEARCH_RULES, Rules
from fifteen.solve.search import ALGORITHMS

VERSION = 1
MAX_NAME = 60
KEYS = {rule: rule.replace("_", "-") for rule in SEARCH_RULES}  # as a file and an option spell them
_KNOWN = {"version", "name", "goal", "moves", *WORDS, *KEYS.values(), *ALGORITHMS}

Change = tuple[str, Any, str]  # the arguments of `Rules.changed`


def read_rules(path: Path) -> Rules:
    """The rules in a file. Without a name of their own, they take the file's."""
    try:
        rules = parse_rules(text := fields.read_text(path))
        if not fields.parse(text):
            raise InputError(_("It holds no rules. Save them again from File > Course rules."))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return replace(rules, name=rules.name or path.stem[:MAX_NAME])


def holds_rules(path: Path) -> bool:
    """Whether a TOML file is meant as rules, rather than as a lesson."""
    try:
        keys = _spelled(fields.parse(fields.read_text(path))).keys()
    except InputError:
        return False
    return bool(keys & _KNOWN - {"version"}) and not keys & {"id", "step"}


@lru_cache(maxsize=8)
def parse_rules(text: str) -> Rules:
    table = _spelled(fields.parse(text))
    changes = changes_in(table)
    name, goal = " ".join(fields.text(table, "name").split()), fields.text(table, "goal")
    if len(name) > MAX_NAME:
        message = _("The course's name has {count} characters. Shorten it to {most}.")
        raise InputError(message.format(count=len(name), most=MAX_NAME))
    if goal:
        parse_goal(goal, None)
    return with_changes(Rules(name=name, goal=goal, moves=_moves(table)), changes)


def changes_in(table: Table) -> tuple[Change, ...]:
    """The rules that a table states: first those for all, then each search's own."""
    table = _spelled(table)
    fields.check_version(table, VERSION)
    fields.only(table, _KNOWN)
    changes = _stated(table, _moves(table), "")
    words = table | ({"blank": "0"} if repr(table.get("blank")) == "0" else {})  # with no quotes
    changes += [(key, fields.one_of(words, key, WORDS[key]), "") for key in WORDS if key in table]
    for search in (key for key in table if key in ALGORITHMS):
        if not isinstance(table[search], dict):
            raise InputError(_("“{key}” must be a section, headed [{key}].").format(key=search))
        fields.only(section := _spelled(table[search]), KEYS.values())
        changes += _stated(section, _moves(table), search)
    return tuple(changes)


def with_changes(rules: Rules, changes: Iterable[Change]) -> Rules:
    for change in changes:
        rules = rules.changed(*change)
    return rules


def course_goal(rules: Rules, size: Size) -> Board | None:
    """The course's goal at this size, if it has one that fits."""
    with suppress(InputError):
        return parse_goal(rules.goal, size) if rules.goal else None
    return None


def parse_order(text: str, convention: str) -> str:
    """An order of children in the tile's letters.

    >>> parse_order("u, d, l, r", "blank")
    'DURL'
    """
    letters = re.sub(r"[\s,]", "", text.upper())
    if sorted(letters) != sorted(MOVES):
        message = _("“{text}” is not an order of moves. Give each of U, D, L and R once: UDLR.")
        raise InputError(message.format(text=text[:40]))
    return write_moves(letters, convention)


def rules_text(rules: Rules) -> str:
    """The text that `parse_rules` reads back."""
    import tomli_w

    def written(rule: str, value: Any) -> object:
        if rule == "order":
            return write_moves(value, rules.moves)
        return False if value in (None, "") else value

    about = {"name": rules.name, "goal": rules.goal, "moves": rules.moves}
    table: Table = {"version": VERSION} | {key: text for key, text in about.items() if text}
    table |= {key: word for key, word in rules.conventions.words.items() if word != WORDS[key][0]}
    for rule, key in KEYS.items():
        if getattr(rules, rule) not in (None, ""):
            table[key] = written(rule, getattr(rules, rule))
    for search, rule, value in rules.exceptions:
        table.setdefault(search, {})[KEYS[rule]] = written(rule, value)
    return tomli_w.dumps(table)


def _spelled(table: Table) -> Table:
    """The table, with a hyphen for each underscore in a key."""
    spelled = {key.replace("_", "-"): value for key, value in table.items()}
    if len(spelled) < len(table):
        twice = next(key for key in table if "_" in key and key.replace("_", "-") in table)
        message = _("Give either “{one}” or “{other}”.")
        raise InputError(message.format(one=twice.replace("_", "-"), other=twice))
    return spelled


def _moves(table: Table) -> str:
    return fields.one_of(table, "moves", CONVENTIONS)


def _stated(table: Table, convention: str, search: str) -> list[Change]:
    def value(rule: str, key: str) -> object:
        if table[key] is False:
            return getattr(DEFAULT_RULES, rule)
        if rule == "order":
            return parse_order(fields.text(table, key), convention)
        if rule == "depth_limit":
            return fields.whole(table, key, 0, MAX_DEPTH_LIMIT)
        return fields.one_of(table, key, CHOICES[rule])

    return [(rule, value(rule, key), search) for rule, key in KEYS.items() if key in table]
