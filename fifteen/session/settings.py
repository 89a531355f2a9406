"""What the user has chosen."""

from dataclasses import asdict, dataclass, fields, replace

from fifteen.i18n import LANGUAGES, N_
from fifteen.puzzle.conventions import Conventions
from fifteen.puzzle.notation import CONVENTIONS
from fifteen.session.documents import Format, Json
from fifteen.solve.rules import DEFAULT_RULES, Rules

ZOOM_RANGE = (0.8, 2.0)
# The one name of each setting that is on or off, wherever it is offered.
SWITCHES = {
    "quiz": N_("Quiz"),
    "show_goal": N_("Show the goal"),
    "show_home": N_("Mark the tiles at home"),
    "show_distance": N_("Show the distance"),
    "show_grades": N_("Grade each move"),
    "numbers_on_picture": N_("Numbers over the picture"),
    "cycles_backwards": N_("Read the other way"),
    "blank_last": N_("Number the blank"),
    "left_to_right": N_("Left factor acts first"),
    "animate_scramble": N_("Watch"),
}
CONVENTION_SWITCHES = ("cycles_backwards", "blank_last", "left_to_right")  # as in `Conventions`


@dataclass
class Settings:
    language: str = ""  # empty: the system's
    theme: str = "light"
    zoom: float = 1.0
    tab: str = "inversions"  # the name of a view or of a tab
    folded: bool = False  # whether the panel is put away, for just playing
    board_share: float = 0.47  # of the window's width
    diagram_board_share: float = 0.3  # the same, beside a view whose diagram wants room
    # Playing
    slide_ms: int = 120
    keys_move: str = "tile"  # what the arrow keys move
    notation: str = "tile"  # whose way the letters U, D, L and R name
    face: str = "numbers"
    picture: str = ""  # a built-in picture's name or a file in the app's folder; empty: the first
    numbers_on_picture: bool = False
    show_home: bool = True
    show_goal: bool = False
    # Dealing
    scramble: str = "uniform"
    scramble_steps: int = 20
    scramble_distance: int = 12
    animate_scramble: bool = False
    daily_seen: str = ""  # the last date whose puzzle was dealt: it sets a record only once
    # Learning
    quiz: bool = False
    cycles_backwards: bool = False
    blank_last: bool = False  # in cycles, the blank is the number of cells
    left_to_right: bool = False  # the order in which the factors of a product act
    show_distance: bool = True
    show_grades: bool = False  # mark each movable tile as closer or further
    replay_speed: float = 3.0  # steps a second, in every player
    paper: str = "a4"
    course: str = ""  # a course's rules, as the text of their file

    @property
    def conventions(self) -> Conventions:
        return Conventions(*(getattr(self, name) for name in CONVENTION_SWITCHES))

    @property
    def rules(self) -> Rules:
        """The course's rules, with the user's `notation` and conventions, whatever they say."""
        rules = DEFAULT_RULES
        if self.course:
            from fifteen.session.rules_file import parse_rules

            rules = parse_rules(self.course)
        return replace(rules, moves=self.notation, conventions=self.conventions)


_CHOICES = {
    "language": ("", *LANGUAGES),
    "theme": ("light", "dark"),
    "keys_move": ("tile", "blank"),
    "notation": CONVENTIONS,
    "face": ("numbers", "letters", "picture"),
    "scramble": ("easy", "medium", "uniform", "hard", "steps", "distance", "raw"),
    "paper": ("a4", "letter"),
}
_RANGES = {
    "zoom": ZOOM_RANGE,
    "board_share": (0, 1),
    "diagram_board_share": (0, 1),
    "slide_ms": (0, 2000),
    "scramble_steps": (1, 10_000),
    "scramble_distance": (1, 1000),
    "replay_speed": (0.1, 100_000),
}


def _decode(data: Json) -> Settings:
    """A setting that is absent has its default. One that is wrong marks the file as damaged."""
    settings = Settings()
    for name in (field.name for field in fields(Settings) if field.name in data):
        value, kind = data[name], type(getattr(settings, name))
        if not isinstance(value, (int, float) if kind is float else kind):
            raise TypeError(name)
        if name in _CHOICES and value not in _CHOICES[name]:
            raise ValueError(name)
        if name in _RANGES and not _RANGES[name][0] <= kind(value) <= _RANGES[name][1]:
            raise ValueError(name)
        setattr(settings, name, kind(value))
    settings.rules  # noqa: B018 (it raises if they cannot be read)
    return settings


SETTINGS = Format[Settings]("settings", 1, asdict, _decode)
