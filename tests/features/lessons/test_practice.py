from itertools import combinations
from random import Random

import pytest

from fifteen import i18n
from fifteen.features.lessons.exercises import kinds
from fifteen.features.lessons.marking import mistake, route_mistake
from fifteen.features.lessons.page import SIZES, deal, practice_page, prepare
from fifteen.solve import census


@pytest.mark.parametrize("kind", kinds())
@pytest.mark.parametrize("size", SIZES)
def test_each_kind_deals_fresh_boards_that_can_be_done(kind, size):
    pages = [practice_page(kind, size, seed, 600) for seed in range(12)]
    assert len({page.step.board for page in pages}) > 6
    for page in pages:
        asked = page.exercise
        assert asked.question and asked.hint and asked.worked
        if kind == "reach":
            asked.outcome.seek(asked.within)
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
        step = deal("number", (2, 3), rng)
        if step.ask.fact == "inversions":
            pairs = combinations(filter(None, step.board.tiles), 2)
            assert prepare(step).exercise.answer == sum(a > b for a, b in pairs)
    assert verdicts == {True, False}


@pytest.mark.parametrize("kind", kinds())
def test_a_change_of_language_keeps_the_exercise(kind):
    english = practice_page(kind, (3, 3), 7, 600)
    i18n.set_language("de")
    german = practice_page(kind, (3, 3), 7, 600)
    assert german.step.board == english.step.board
    assert german.exercise.answer == english.exercise.answer
    assert german.exercise.question != english.exercise.question
