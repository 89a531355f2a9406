"""What holds of every lesson that we ship."""

import re
from itertools import groupby

from fifteen.draw.prose import plain_text
from fifteen.features.lessons.exercises import kinds
from fifteen.features.lessons.loader import course
from fifteen.features.lessons.page import prepare
from fifteen.features.lessons.routes import route_mistake

COURSE = course()
STEPS = [step for lesson in COURSE for step in lesson.steps]
TEXTS = [words for lesson in COURSE for words in (lesson.title, lesson.summary, lesson.recap)]
TEXTS += [words for step in STEPS for words in step.texts if words]


def test_fourteen_lessons_in_four_chapters_each_with_a_recap_and_a_topic():
    chapters = groupby(lesson.chapter["en"] for lesson in COURSE)
    sizes = [(name, len(list(group))) for name, group in chapters]
    assert sizes == [("Solve it", 2), ("Prove it", 7), ("Search it", 3), ("Go further", 2)]
    assert all(lesson.recap and lesson.practise for lesson in COURSE)
    assert {step.ask.name for step in STEPS if step.ask} >= set(kinds())


def test_every_text_is_in_both_languages_and_quotes_the_same_facts():
    for words in TEXTS:
        if set(words) != {"en", "de"}:
            assert not re.search("[a-z]{3}", re.sub("{.*?}", "", words[""])), words
        else:
            english, german = (
                set(re.findall("{.*?}", " ".join(words[key].split()))) for key in ("en", "de")
            )
            assert english == german, words


def test_no_markup_is_left_over_and_every_star_of_a_search_is_kept():
    for text in (text for words in TEXTS for text in words.values()):
        plain = plain_text(text)
        assert not re.search(r"(?<!A)\*|~", plain), text
        assert plain.count("A*") == len(re.findall(r"A\*", text)), text


def test_no_text_praises_since_it_is_shown_however_the_step_went():
    praise = "you have (proved|shown|mastered)|well done|du hast .{0,20}(bewiesen|gemeistert)"
    assert [w for w in TEXTS if re.search(praise, " ".join(w.values()), re.IGNORECASE)] == []


def test_no_answer_is_stated():
    for ask in (step.ask for step in STEPS if step.ask):
        assert getattr(ask, "answer", None) is None
        for each in (*getattr(ask, "option", ()), *getattr(ask, "line", ())):
            assert getattr(each, "always", "") or isinstance(each.true_if, str), each.text


def test_the_longest_option_is_not_the_way_to_pass():
    steps = [step for step in STEPS if step.marked and step.ask.name in ("choose", "flaw")]
    right = 0
    for asked in (prepare(step).exercise for step in steps):
        lengths = [len(option.text) for option in asked.options]
        right += asked.answer == {lengths.index(max(lengths))}
    assert right <= len(steps) / 5


def test_lesson_1_ends_with_a_whole_4x4_board():
    step = COURSE[0].steps[-1]
    asked = prepare(step).exercise
    assert step.board.size == (4, 4) and asked.target == step.goal.tiles and asked.by_hand


def test_no_way_and_no_demo_moves_a_glued_tile():
    for page in (prepare(step) for step in STEPS if step.marks.glued):
        played = [each.history for each in (page.demo, page.then_demo) if each]
        if outcome := page.exercise.outcome:
            outcome.seek(len(outcome.entries))
            assert route_mistake(page.exercise, outcome) == ""
            played.append(outcome)
        moved = {tile for history in played for entry in history.entries for tile in entry.tiles}
        assert moved and page.glued == page.step.marks.glued and moved.isdisjoint(page.glued)
