"""Exercises follow the conventions for cycles, and say which hold."""

from dataclasses import replace
from itertools import product

import pytest

from fifteen.features.lessons.attempt import Attempt
from fifteen.features.lessons.homework import HOMEWORK, new_homework, question_page
from fifteen.features.lessons.loader import course
from fifteen.features.lessons.page import prepare
from fifteen.features.lessons.practice import drill_page
from fifteen.features.parity.cycle_notation import write_cycles
from fifteen.puzzle.conventions import Conventions
from fifteen.puzzle.permutation import cycles
from fifteen.solve.rules import Rules
from tests.student import answer_directly

STEPS = {(lesson.id, step.id): step for lesson in course() for step in lesson.steps}
OTHER = Rules(conventions=Conventions(True, True, True))


def told(page, typed):
    attempt = Attempt(page)
    attempt.typed = typed
    attempt.submit()
    return attempt.result or attempt.cards()[0][1]


def test_a_drill_on_cycles_is_marked_the_way_that_it_states():
    page = drill_page("cycles", (3, 3), 1, 600, OTHER)
    forwards, backwards = (cycles(*page.step.position, way) for way in (False, True))
    assert "a belongs where b stands" in page.exercise.question
    assert told(page, write_cycles(backwards)) == "right"
    assert "the other way round" in told(page, write_cycles(forwards))


def test_a_product_follows_the_order_of_composition():
    step = STEPS["algebra-of-moves", "multiply"]
    usual, other = prepare(step), prepare(step, rules=OTHER)
    assert told(usual, "(2 3 1)") == told(other, "(1 3 2)") == "right"
    assert "other factor" in told(usual, "(1 3 2)") and "left factor" in other.exercise.question
    assert "You send 2 to 1" in told(usual, "(1 2)")


def test_a_lesson_that_teaches_one_way_keeps_to_it_and_says_so():
    page = prepare(STEPS["cycles", "musical-chairs"], rules=OTHER)
    assert "(1 3 7 4)" in page.then and "a stands where b belongs" in page.rules_remark
    assert "written 9" in prepare(STEPS["chessboard", "blank-as-a-piece"], rules=OTHER).text


@pytest.mark.parametrize("choices", list(product([False, True], repeat=3)))
def test_the_algebra_can_be_done_under_any_conventions(choices):
    for (lesson, _id), step in STEPS.items():
        if lesson == "algebra-of-moves" and step.ask:
            page = prepare(step, rules=Rules(conventions=Conventions(*choices)))
            answer_directly(attempt := Attempt(page))
            assert attempt.result == "right" and "its own" not in page.rules_remark


def test_a_fresh_board_for_the_order_has_its_blank_at_home_as_the_rings_show_it():
    fresh = prepare(STEPS["algebra-of-moves", "order"]).fresh
    assert fresh and all(page.step.board.blank == page.step.goal.blank for page in fresh)


def test_homework_carries_the_teachers_conventions():
    made = new_homework(None, ("products",), 1, (3, 3), OTHER, "", seed=1)
    opened = HOMEWORK.loads(HOMEWORK.dumps(made), "x")
    assert opened.id == made.id != replace(made, rules=Rules()).id
    assert "left factor" in question_page(opened, "product", 0, "Student").exercise.question
