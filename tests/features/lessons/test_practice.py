from itertools import combinations
from random import Random

import pytest

from fifteen import i18n
from fifteen.features.lessons.loader import course
from fifteen.features.lessons.marking import mistake
from fifteen.features.lessons.page import prepare
from fifteen.features.lessons.practice import AGAIN, Drill, Repeat, drill_page, next_item
from fifteen.features.lessons.progress import Answer, Progress
from fifteen.features.lessons.routes import route_mistake
from fifteen.features.lessons.topics import DRILLS, SIZES, deal
from fifteen.solve import census


@pytest.mark.parametrize("drill", DRILLS)
@pytest.mark.parametrize("size", SIZES)
def test_each_drill_deals_fresh_boards_that_can_be_done(drill, size):
    pages = [drill_page(drill, size, seed, 600) for seed in range(5)]
    assert len({(page.step.board, page.exercise.question) for page in pages}) > 2
    for page in pages:
        asked = page.exercise
        assert asked.question and asked.hint and asked.worked
        if asked.form == "slides":
            asked.outcome.seek(asked.answer)
            assert route_mistake(asked, asked.outcome) == ""
        else:
            assert mistake(asked, asked.answer) == ""
        for wrong in set(range(len(asked.options))) - (asked.answer if asked.options else set()):
            assert mistake(asked, frozenset({wrong}))


def test_the_answers_agree_with_exhaustive_search_and_a_plain_count():
    rng, verdicts = Random(1), set()
    for _ in range(40):
        step = deal("judge", (2, 3), rng)
        reached = census.distances(step.goal)
        verdicts.add(step.board.tiles in reached)
        assert prepare(step).exercise.answer == {0 if step.board.tiles in reached else 1}
        step = deal("reach", (2, 3), rng)
        assert step.ask.within == reached[step.board.tiles]
        step = deal("number inversions", (2, 3), rng)
        pairs = combinations(filter(None, step.board.tiles), 2)
        assert prepare(step).exercise.answer == sum(a > b for a, b in pairs)
    assert verdicts == {True, False}


@pytest.mark.parametrize("drill", DRILLS)
def test_a_change_of_language_keeps_the_exercise(drill):
    english = drill_page(drill, (3, 3), 7, 600)
    i18n.set_language("de")
    german = drill_page(drill, (3, 3), 7, 600)
    assert german.step.board == english.step.board
    assert german.exercise.answer == english.exercise.answer
    assert german.exercise.question != english.exercise.question


def test_what_was_helped_or_missed_comes_first_but_not_twice_running():
    lessons, rng, missed = course(), Random(1), Drill("tiles inverted-with", (3, 3))
    first, second = lessons[0].steps[:2]
    progress = Progress(
        done={"playing": [first.id, second.id]},
        answers={"playing": {first.id: Answer("unaided"), second.id: Answer("shown")}},
        missed=[(missed.name, missed.size)],
    )

    def series(topic):
        recent = []
        for _ in range(4):
            recent.append(next_item(topic, (3, 3), progress, lessons, recent, rng))
        return recent

    assert series(AGAIN) == [Repeat(lessons[0], second), missed] * 2
    assert [item == missed for item in series("inversions")] == [True, False] * 2
    assert next_item(AGAIN, (3, 3), Progress(), lessons, [], rng) is None
