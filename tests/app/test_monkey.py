from pathlib import Path
from random import Random

from PIL import Image
from ttkbootstrap.dialogs import Querybox

from fifteen.features.lessons.loader import course
from fifteen.puzzle.goal import standard_goal
from fifteen.puzzle.scramble import scramble
from fifteen.solve.recipe import recipe_moves
from tests.monkey import Monkey


def test_monkey(open_window, tmp_path, monkeypatch, pytestconfig):
    seed = pytestconfig.getoption("monkey_seed")
    files = Random(seed)
    Image.radial_gradient("L").save(tmp_path / "picture.png")
    (tmp_path / "board.csv").write_text("1,2,3\n4,,6\n7,5,8")
    (tmp_path / "boards.txt").write_text("1 2/0 3\n2 1/3 0\n1 2 3/4 0 5\n1 1/2 0\n")
    (tmp_path / "junk.fifteen").write_bytes(files.randbytes(300))

    def some_file(*_args, **_options):
        return str(files.choice([*sorted(tmp_path.iterdir()), tmp_path / "absent.toml", ""]))

    def a_place(*_args, initialfile, **_options):
        return str(files.choice([tmp_path, tmp_path / "board.csv"]) / Path(initialfile).name)

    monkeypatch.setattr(Querybox, "get_open_filename", some_file)
    monkeypatch.setattr(Querybox, "get_directory", some_file)
    monkeypatch.setattr(Querybox, "get_save_filename", a_place)
    window = open_window("8 6 7/2 5 4/3 0 1", show_distance=True, slide_ms=120)
    window.app.dealer.rng = Random(seed)
    Monkey(window, seed).run(pytestconfig.getoption("monkey"))


def test_monkey_in_the_lessons(open_window, monkeypatch, pytestconfig):
    """Left to itself, the monkey would seldom get past a lesson's first step."""
    for name in ("get_open_filename", "get_directory", "get_save_filename"):
        monkeypatch.setattr(Querybox, name, lambda *_args, **_options: "")
    window = open_window("8 6 7/2 5 4/3 0 1", slide_ms=120)
    monkey = Monkey(window, pytestconfig.getoption("monkey_seed"))
    steps = [(lesson, place) for lesson in course() for place in range(len(lesson.steps))]
    for lesson, place in monkey.rng.choices(steps, k=pytestconfig.getoption("monkey") // 120):
        while window.dialog:
            window.press("Escape", settle=False)
        window.ui.show_view("course")
        window.view.begin(lesson, place)
        window.wait_for(lambda: window.view.sheet)
        monkey.run(15)


def test_monkey_with_the_coach(open_window, monkeypatch, pytestconfig):
    """Nor would it win a game, which a review and the history need."""
    for name in ("get_open_filename", "get_directory", "get_save_filename"):
        monkeypatch.setattr(Querybox, name, lambda *_args, **_options: "")
    window = open_window("8 6 7/2 5 4/3 0 1", slide_ms=120)
    monkey = Monkey(window, pytestconfig.getoption("monkey_seed"))
    for turn in range(pytestconfig.getoption("monkey") // 200):
        goal = standard_goal(*monkey.rng.choice([(2, 3), (3, 3), (4, 4)]))
        window.session.new_game(board := scramble(goal, monkey.rng), goal, dealt=True)
        window.session.play(recipe_moves(board, goal))
        window.app._congratulating.cancel()
        while window.dialog:
            window.press("Escape", settle=False)
        window.ui.show_view(name := ("review", "train", "history")[turn % 3], start=True)
        if name == "review":
            window.wait_for(lambda: window.view.review)
        monkey.run(20)


def test_monkey_beyond_the_grid(open_window, monkeypatch, pytestconfig):
    """Permutations and Other boards have many controls, and are a small part of the window."""
    for name in ("get_open_filename", "get_directory", "get_save_filename"):
        monkeypatch.setattr(Querybox, name, lambda *_args, **_options: "")
    window = open_window("8 6 7/2 5 4/3 0 1", slide_ms=120)
    monkey = Monkey(window, pytestconfig.getoption("monkey_seed"))
    pages = ["permutations", "game-product", "conjugate", *["other-boards"] * 3]
    for name in monkey.rng.choices(pages, k=pytestconfig.getoption("monkey") // 120):
        while window.dialog:
            window.press("Escape", settle=False)
        window.ui.show_view(name)
        monkey.run(30)
