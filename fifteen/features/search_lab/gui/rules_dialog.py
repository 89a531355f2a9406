"""File > Course rules: a preset or one's own, and the file to hand out. Changes hold at once."""

from dataclasses import astuple, replace
from functools import partial
from itertools import permutations
from pathlib import Path
from random import Random

from fifteen.draw.files import save
from fifteen.errors import InputError
from fifteen.features.search_lab.gui.base import NODE, choices
from fifteen.features.search_lab.narration import rule
from fifteen.gui import dialogs
from fifteen.gui.context import Context
from fifteen.gui.forms import Form, entry, set_entry, whole_number
from fifteen.gui.widgets import Choice, Dropdown, enable, printable
from fifteen.i18n import N_, _, number
from fifteen.puzzle.board import MOVES
from fifteen.puzzle.conventions import USUAL
from fifteen.puzzle.goal import GOALS, usual_name
from fifteen.puzzle.notation import write_moves
from fifteen.puzzle.permutation import solvable
from fifteen.puzzle.scramble import scramble
from fifteen.session.rules_file import MAX_NAME, course_goal, read_rules, rules_text
from fifteen.session.settings import CONVENTION_SWITCHES
from fifteen.solve.rules import MAX_DEPTH_LIMIT, PRESETS, Rules
from fifteen.solve.search import ALGORITHMS

_WIDTH = 470
_LISTS = {
    "ties": (
        N_("Ties"),
        {
            "low-h": N_("The least h"),
            "oldest": N_("The oldest node"),
            "newest": N_("The newest node"),
        },
    ),
    "goal_test": (
        N_("Goal test"),
        {"expand": N_("When a node is taken out"), "generate": N_("When a node is made")},
    ),
    "duplicates": (
        N_("Drop a child"),
        {
            "": N_("As is usual for the search"),
            "reached": N_("If it was queued before"),
            "expanded": N_("If it was expanded before"),
            "path": N_("If it is on its own path"),
            "parent": N_("Only if it steps straight back"),
            "none": N_("Never"),
        },
    ),
}


def rules_line(rules: Rules) -> str:
    """A few words on whose rules hold, unless they are the usual ones."""
    if replace(rules, moves="", goal="", conventions=USUAL) == Rules():
        return ""
    return _("Rules: {name}.").format(name=rules.name or _("your own"))


def adopt(ui: Context, rules: Rules) -> None:
    """Let these rules hold. The game takes a new goal, or is dealt anew if it cannot reach it."""
    before, session = ui.settings.rules, ui.session
    rules = replace(rules, conventions=USUAL)  # Those are settings of their own.
    usual = replace(rules, moves="") == Rules()
    ui.set(course="" if usual else rules_text(rules), notation=rules.moves or before.moves)
    now = session.game.history.now
    goal = course_goal(rules, now.board.size)
    if goal and rules.goal != before.goal and goal != now.goal:
        while session.overlay:
            session.pop_overlay()
        board = now.board if solvable(now.board, goal) else scramble(goal, Random())
        session.new_game(board, goal)


def open_rules(ui: Context, path: Path) -> None:
    """Adopt the rules in a file, or raise InputError."""
    adopt(ui, rules := read_rules(path))
    ui.set(**dict(zip(CONVENTION_SWITCHES, astuple(rules.conventions), strict=True)))
    text = _("The searches now keep to the rules of {name}. See them under File > Course rules.")
    ui.report(text.format(name=rules.name), "good")


class RulesDialog(dialogs.Dialog):
    def __init__(self, ui: Context) -> None:
        super().__init__(ui, _("Course rules"))
        ui.session.pop_overlay(NODE)
        self._filling = True
        form = Form(self.body, ui, _WIDTH)
        form.pack(fill="x")
        form.columnconfigure(1, minsize=ui.px(_WIDTH - 170))
        self.preset = form.add(_("Course"), Dropdown(form, {"": ""}, "", self._on_preset))
        self.course_name = form.add(_("Name"), entry(form, "", self._on_name))
        self.goal = form.add(_("Goal"), Dropdown(form, {"": ""}, "", self._on_goal))
        movers = {"tile": _("The tile"), "blank": _("The blank")}
        self.moves = Choice(form, movers, ui.settings.notation, self._on_moves)
        form.add(_("U, D, L and R follow"), self.moves, "w")
        form.note()
        searches = {"": _("All searches")} | {key: _(a.title) for key, a in ALGORITHMS.items()}
        self.search = form.add(
            _("Rules for"), Dropdown(form, searches, "", lambda _key: self._fill())
        )
        order = Dropdown(form, {"": ""}, "", partial(self._change, "order"))
        self.lists = {"order": form.add(_("Order of children"), order)}
        for key, (title, options) in _LISTS.items():
            titles = {value: _(text) for value, text in options.items()}
            self.lists[key] = form.add(
                _(title), Dropdown(form, titles, next(iter(titles)), partial(self._change, key))
            )
        self.depth = form.add(_("Depth limit"), entry(form, "", self._on_depth, 7), "w")
        self.remark = form.note()
        form.rowconfigure(form.grid_size()[1] - 1, minsize=ui.px(118))
        self.add_button(_("Close"), self.destroy, main=True)
        self.add_button(_("Save to hand out…"), self._save)
        self.add_button(_("Open…"), self._open)
        self._fill()
        self.present(0.3)

    @property
    def _rules(self) -> Rules:
        return self.ui.settings.rules

    def _fill(self, typing: bool = False) -> None:
        """Show the rules that hold. The fields that are being typed in are left as they are."""
        rules, search, self._filling = self._rules, self.search.value, True
        presets, bare = {"usual": Rules(), **PRESETS}, replace(rules, conventions=USUAL)
        chosen = next(
            (k for k, p in presets.items() if replace(p, moves=p.moves or rules.moves) == bare),
            "own",
        )
        titles = {key: preset.name or _("Fifteen's usual rules") for key, preset in presets.items()}
        self.preset.offer(titles | ({"own": _("My own")} if chosen == "own" else {}), chosen)
        goal = usual_name(rules.goal) if usual_name(rules.goal) in GOALS else rules.goal
        goals = {"": _("That of the game")} | {name: _(title) for name, title in GOALS.items()}
        self.goal.offer({goal: goal} | goals if goal not in goals else goals, goal)
        self.moves.choose(rules.moves)
        own = rules.of(search)
        orders = {write_moves("".join(p), rules.moves): ", ".join(p) for p in permutations(MOVES)}
        self.lists["order"].offer(orders, own.order)
        for key, field in (*self.lists.items(), ("depth_limit", self.depth)):
            enable(field, not search or ALGORITHMS[search].follows(key))
            if isinstance(field, Dropdown):
                field.choose(getattr(own, key))
        if not typing:
            set_entry(self.course_name, printable(rules.name))
            set_entry(self.depth, "" if own.depth_limit is None else own.depth_limit)
        search = search or choices(self.ui).algorithm
        said = f"{_(ALGORITHMS[search].title)}: {rule(search, rules, full=True)}"
        if others := ", ".join(dict.fromkeys(_(ALGORITHMS[e[0]].title) for e in rules.exceptions)):
            said += " " + _("With rules of its own: {searches}.").format(searches=others)
        self.remark.set(said, "muted")
        self._filling = False

    def _set(self, rules: Rules, typing: bool = False) -> None:
        """Rules that are changed from a preset lose its name."""
        if rules != self._rules and any(rules.name == each.name for each in PRESETS.values()):
            rules = rules if rules.name != self._rules.name else replace(rules, name="")
        adopt(self.ui, rules)
        self._fill(typing and rules.name == " ".join(self.course_name.get().split()))

    def _change(self, key: str, value: object, typing: bool = False) -> None:
        self._set(self._rules.changed(key, value, self.search.value), typing)

    def _on_preset(self, key: str) -> None:
        preset = replace(self._rules, conventions=USUAL) in PRESETS.values()
        if key == "usual" and preset:  # Its goal and letters go with it.
            adopt(self.ui, Rules(goal="standard", moves=self._rules.moves and "tile"))
        if key != "own":
            adopt(self.ui, PRESETS.get(key, Rules()))
        self._fill()

    def _on_goal(self, goal: str) -> None:
        self._set(replace(self._rules, goal=goal))

    def _on_moves(self, moves: str) -> None:
        self._set(replace(self._rules, moves=moves))

    def _on_name(self) -> None:
        if self._filling:
            return
        if len(name := " ".join(self.course_name.get().split())) > MAX_NAME:
            text = _("The course's name has {count} characters. Shorten it to {most}.")
            self.remark.set(text.format(count=len(name), most=MAX_NAME), "bad")
        else:
            self._set(replace(self._rules, name=name), typing=True)

    def _on_depth(self) -> None:
        depth = whole_number(self.depth) if self.depth.get().strip() else None
        if self._filling:
            return
        if depth is None or 0 <= depth <= MAX_DEPTH_LIMIT:
            self._change("depth_limit", depth, typing=True)
        else:
            text = _("Give the depth limit as a whole number up to {most}, or leave it empty.")
            self.remark.set(text.format(most=number(MAX_DEPTH_LIMIT)), "bad")

    def _open(self) -> None:
        self.destroy()
        if path := dialogs.ask_open(self.ui, _("Course rules"), [("TOML", "*.toml")]):
            try:
                open_rules(self.ui, path)
            except InputError as error:
                self.ui.report(str(error), "bad")

    def _save(self) -> None:
        ui, rules = self.ui, self._rules
        self.destroy()
        if path := dialogs.ask_save(
            ui, _("Course rules"), [("TOML", "*.toml")], _("rules") + ".toml"
        ):
            try:
                save(path, rules_text(rules).encode())
            except InputError as error:
                ui.report(str(error), "bad")
            else:
                ui.report(
                    _("Saved {path}. Students open it with File > Open.").format(path=path), "good"
                )
