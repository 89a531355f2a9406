import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from fifteen.features.lessons.loader import course
from fifteen.features.lessons.page import prepare
from fifteen.features.lessons.practice import score
from fifteen.features.lessons.progress import load_progress, resume_at, standings, steps_done
from fifteen.features.lessons.rounds import Rounds
from fifteen.session.documents import Store

SAMPLE = Path(__file__).parents[2] / "samples/progress-1.json"


def test_the_sample_opens_whole_and_follows_steps_by_their_ids(home):
    shutil.copy(SAMPLE, home / "progress.json")
    progress, lesson = load_progress(Store()), course()[0]
    assert (steps_done(progress, lesson), resume_at(progress, lesson)) == ({0, 1}, 2)
    edited = replace(lesson, steps=lesson.steps[:0:-1])
    assert {edited.steps[place].id for place in steps_done(progress, edited)} == {"which-can-move"}
    assert progress.practice == {"judge": (3, 5)}
    assert progress.opened == ["lessons/odd-one-out.toml"]


def test_a_course_finished_in_version_1_keeps_every_step_and_claims_no_standing(home):
    """The sample has the id of every step of commit bd08633."""
    shutil.copy(SAMPLE.with_name("progress-1-finished.json"), home / "progress.json")
    progress, lessons = load_progress(Store()), course()
    kept = {
        each.id: {each.steps[place].id for place in steps_done(progress, each)} for each in lessons
    }
    assert kept.pop("algebra-of-moves") == kept.pop("other-boards") == set()
    assert kept == {lesson: set(steps) for lesson, steps in progress.done.items()}
    assert set(standings(progress, *lessons)) == {""}
    assert (score(progress, "inversions"), score(progress, "cycles")) == ((3, 7), (5, 5))


def test_the_sample_of_version_2_gives_back_each_answer(home):
    shutil.copy(SAMPLE.with_name("progress-2.json"), home / "progress.json")
    progress, lessons = load_progress(Store()), course()
    assert standings(progress, *lessons) == {"unaided": 1, "helped": 1, "shown": 1}
    assert progress.missed == [("number inversions", (3, 4))]
    found = []
    for step in lessons[0].steps[:3]:
        rounds = Rounds(prepare(step))
        rounds.restore(progress.answer(lessons[0], step), progress.is_done(lessons[0], step))
        found.append(rounds.attempt)
    assert found[0].history.now.board == found[0].page.step.goal and found[1].typed == "6 7"
    assert found[2].open and found[2].helped


def test_two_processes_at_once_lose_no_progress():
    script = """if True:
        import sys
        from fifteen.features.lessons import progress
        from fifteen.session import documents
        for step in range(20):
            progress.visit_step(documents.Store(), "lesson", f"{sys.argv[1]}{step}", done=True)
            progress.count_practice(documents.Store(), "judge", unaided=step % 2 == 0)
    """
    processes = [subprocess.Popen([sys.executable, "-c", script, name]) for name in "ab"]
    assert [process.wait() for process in processes] == [0, 0]
    progress = load_progress(Store())
    assert len(set(progress.done["lesson"])) == 40 and progress.practice == {"judge": (20, 40)}
