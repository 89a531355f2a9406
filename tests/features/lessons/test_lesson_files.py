import subprocess
import sys
from pathlib import Path

import pytest

from fifteen.draw.prose import plain_text
from fifteen.errors import InputError
from fifteen.features.lessons.exercises import kinds
from fifteen.features.lessons.loader import check_lesson, load_lesson, open_lessons
from fifteen.features.lessons.page import prepare

SAMPLE = Path(__file__).parents[2] / "samples/lesson-1.toml"
HEAD = 'version = 1\nid = "mine"\ntitle = "Mine"\n'
HEAD_2 = HEAD.replace("1", "2")
STEP = '[[step]]\nid = "one"\nboard = "1 2 3/4 0 6/7 5 8"\ntext = "Look."\n'


def faults_of(tmp_path, text):
    (path := tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    return [str(fault) for fault in check_lesson(path)[1]]


def test_the_sample_of_format_1_opens_whole():
    """The answers were worked out from the boards, apart from the code."""
    lesson, faults = check_lesson(SAMPLE)
    assert faults == []
    pages = {step.id: prepare(step) for step in lesson.steps}
    assert pages.pop("read").text == "There are **2** inversions, which is even. { is a brace."
    assert pages["number"].exercise.mistakes == {2: "Add the blank's rows."}
    assert {name: page.exercise.answer for name, page in pages.items()} == {
        "number": 3,
        "tiles": {6, 7},
        "cycles": ((1, 3, 2), (4, 5), (7, 8)),
        "judge": {0},
        "predict-move": -2,
        "predict-swap": {1},
        "slide": 2,
        "swap": 2,
        "next-node": {1},
        "choose": {0},
    }


def test_the_sample_of_format_2_opens_whole():
    lesson, faults = check_lesson(SAMPLE.with_name("lesson-2.toml"))
    assert faults == [] and (lesson.chapter, lesson.practise) == ({"": "Samples"}, "proofs")
    algebra = load_lesson(SAMPLE.with_name("lesson-2-algebra.toml")).steps
    assert [prepare(step).exercise.answer for step in algebra] == [((1, 0, 2),), 2]
    asked = {s.ask.name for s in lesson.steps + algebra + load_lesson(SAMPLE).steps if s.ask}
    assert asked == set(kinds())
    pages = {step.id: prepare(step) for step in lesson.steps}
    demo = pages.pop("watch").demo
    assert [entry.kind for entry in demo.history.entries[1:]] == ["slide", "slide", "swap", "jump"]
    assert [demo.caption(at).text for at in (1, 2)] == ["Home, from 2 inversions.", "Swap 1 and 2."]
    assert pages["stated"].step.boardless
    assert pages["stated"].pictures["lesson-2.png"].width > 0
    assert {name: page.exercise.answer for name, page in pages.items()} == {
        "stated": 1880,
        "tiles": {2, 3, 5, 7},
        "fresh": {0},
        "proof": {0, 1, 2},
        "flaw": {1},
        "counterexample": 3,
        "turn": 4,
        "threes": 1,
    }


def test_markdown_is_for_version_2_and_the_text_of_version_1_reads_as_typed(tmp_path):
    text, read = "1. 2*3*4 i*s* ~a~ **_b_** <i>[c](d)</i>", []
    for head in (HEAD, HEAD_2):
        (tmp_path / "mine.toml").write_text(head + STEP.replace("Look.", text))
        [step] = load_lesson(tmp_path / "mine.toml").steps
        read.append(plain_text(prepare(step).text, step.markdown))
    assert read == ["1. 2*3*4 i*s* ~a~ _b_ <i>[c](d)</i>", "2*3*4 is a b <i>[c](d)</i>"]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
    ],
)
def test_a_lesson_as_windows_editors_save_it(tmp_path, saved):
    (path := tmp_path / "Übung 1.toml").write_bytes(saved(SAMPLE.read_text(encoding="utf-8")))
    assert load_lesson(path).steps == load_lesson(SAMPLE).steps


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('aks = "judge"', "Use one of: ask"),
        ('ask = "essay"', "cannot be “essay”"),
        ('ask = "number"', "“fact” is missing"),
        ('ask = "number"\nfact = "inversion"', "Perhaps you mean: inversions"),
        ('ask = "number"\nfact = "movable"', "is not a number"),
        ('ask = "number"\nfact = "distance"', "“question” is missing"),
        ('ask = "tiles"\nfact = "jumped-by 1"', "not next to the blank"),
        ('ask = "reach"\nwithin = 1', "takes 2, but within is 1"),
        ('ask = "reach"\ntarget = "2 1 3/4 5 6/7 8 0"', "No moves lead"),
        ('ask = "reach"\ntarget = "1 2/3 0"', "does not fit the board"),
        ('ask = "reach"\ntarget = "1 ? ?/? ? ?/? ? ?"', "at its target already"),
        ('ask = "predict"', "either a move or a swap"),
        ('ask = "next-node"\ntaken = 50', "search is over"),
        ("mark = [9]", "must list tiles of the board"),
        ('title = "{inversions"', "brace has no partner"),
        ('title.french = "Un"', "“french” does not belong"),
        ('goal = "1 2/3 0"', "2x2"),
        ('play = "U"', "“play” is new in version 2"),
    ],
)
def test_a_fault_names_the_file_the_step_and_the_cause(tmp_path, lines, cause):
    [fault] = faults_of(tmp_path, HEAD + STEP + lines)
    assert "mine.toml, step 1 (one): " in fault and cause in fault


def proof(*more):
    lines = ['id = "a"', 'needs = ["a"]', *more]
    return 'ask = "proof"\n' + "".join(f'[[step.line]]\ntext = "So."\n{x}\n' for x in lines)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('play = "UU"', "U"),
        ('play = "dance"', "“dance” cannot be played"),
        ('play = "swap 1 9"', "cannot be played"),
        ('play = "U"\nglued = [5]', "Tile 5 is glued"),
        ('play = "U"\nask = "reach"', "put “play” in a step before it"),
        ('ask = "reach"\nboards = 2', "Remove “boards”"),
        ('ask = "number"\nfact = "inversions"\nanswer = 2', "either “fact” or “answer”"),
        ('ask = "three-cycle"', "one 3-cycle of tiles"),
        ('note = "Remember."', "headed [step.note]"),
        ('title = "![x](absent.png)"', "absent.png"),
        ('title = "![x](../x.png)"', "in the lesson's folder"),
        ('title = "![x](https://example.org/x.png)"', "in the lesson's folder"),
        (proof('needs = ["b"]'), "the id of no line above it"),
        (proof('id = "a"'), "Two lines have the id"),
        (proof('true_if = "solvable"'), "no board refutes it"),
        (proof('always = "solvable"\nidle = true'), "meant to be true, but it fails on"),
        (proof('always = "inversions"'), "is not true or false"),
        ('ask = "flaw"\nline = [{text = "A"}, {text = "B"}]', "One of them must be false"),
        (
            'ask = "counterexample"\nquestion = "?"\n'
            'requirement = [{true_if = "inversions > 28", text = "x"}]',
            "No board with these properties",
        ),
        (
            'ask = "counterexample"\nquestion = "?"\n'
            'requirement = [{true_if = "distance > 3", text = "x"}]',
            "at most 6 cells",
        ),
    ],
    ids=range(20),
)
def test_a_fault_in_what_version_2_adds(tmp_path, lines, cause):
    [fault] = faults_of(tmp_path, HEAD_2 + STEP + lines)
    assert "mine.toml, step 1 (one): " in fault and cause in fault


@pytest.mark.parametrize("lines", ['title = "{inversions}"', 'ask = "judge"', 'view = "line"'])
def test_a_step_with_no_board_cannot_ask_about_one(tmp_path, lines):
    [fault] = faults_of(tmp_path, f'{HEAD_2}[[step]]\nid = "one"\ntext = "Read."\n{lines}')
    assert "no board for" in fault or "needs a board" in fault


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "version = 2"),
        (HEAD.replace("1", "3") + STEP, "newer version"),
        (HEAD + 'summary = "no end\n' + STEP, "Line 4 is not valid TOML"),
        (HEAD, "“step” is missing"),
        (HEAD + STEP + STEP, "step 2 (one): An earlier step has this id"),
        (HEAD + STEP.replace("5 8", "5 5"), "step 1 (one): "),
        (HEAD + STEP.replace("/", " ").replace("5 8", "5 8 12"), "numbers after the board"),
        (HEAD + STEP + "#" * 1_000_000, "1 MB"),
    ],
    ids=range(8),
)
def test_faults_of_the_whole_file(tmp_path, text, cause):
    [fault] = faults_of(tmp_path, text)
    assert "mine.toml" in fault and cause in fault


def test_every_faulty_step_is_reported_under_its_own_number(tmp_path):
    extras = ['view = "x"', "", 'ask = "reach"\nwithin = 1']
    steps = (STEP.replace("one", name) + f"{x}\n" for name, x in zip("abc", extras, strict=True))
    faults = faults_of(tmp_path, HEAD + "".join(steps))
    assert [fault.split(", step ")[1][:5] for fault in faults] == ["1 (a)", "3 (c)"]


@pytest.mark.parametrize(
    "phrase", ["__import__('pathlib').Path('{}').touch()", "board.__class__", "0.__class__"]
)
def test_a_lesson_cannot_run_code(tmp_path, phrase):
    phrase = phrase.format((trace := tmp_path / "ran").as_posix())
    [fault] = faults_of(tmp_path, f'{HEAD}{STEP}title = "{{{phrase}}}"')
    assert "There is no fact called" in fault and not trace.exists()


def test_a_folder_opens_its_sound_lessons_and_names_the_others(tmp_path):
    (tmp_path / "a.toml").write_text(HEAD + STEP)
    (tmp_path / "b.toml").write_text(HEAD)
    lessons, [problem] = open_lessons([tmp_path])
    assert [lesson.key for lesson in lessons] == ["own/mine"] and "b.toml" in problem
    with pytest.raises(InputError, match="cannot be read"):
        load_lesson(tmp_path / "absent.toml")


NEW_KIND = """
from dataclasses import dataclass
from fifteen.features.lessons.lesson import Exercise
from fifteen.features.lessons.lesson import Kind

@dataclass(frozen=True)
class Corner(Kind):
    name, reminder = "corner", "Look closely."

    def exercise(self, step):
        return Exercise("number", "Which tile is top left?", step.board.tiles[0], "Look.", "There.")
"""


def test_a_new_kind_of_exercise_is_one_file(tmp_path):
    (tmp_path / "corner.py").write_text(NEW_KIND)
    (tmp_path / "mine.toml").write_text(HEAD + STEP + 'ask = "corner"')
    script = f"""if True:
        from pathlib import Path
        from fifteen.features.lessons import exercises, loader, page, practice
        exercises.__path__.append({str(tmp_path)!r})
        [step] = loader.load_lesson(Path({str(tmp_path / "mine.toml")!r})).steps
        assert page.prepare(step).exercise.answer == 1
        dealt = practice.drill_page("corner", (3, 3), 1, 600)
        assert dealt.exercise.answer == dealt.step.board.tiles[0]
    """
    subprocess.run([sys.executable, "-c", script], check=True)
