import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from fifteen.features.lessons.loader import course
from fifteen.features.lessons.progress import load_progress, resume_at, steps_done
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
