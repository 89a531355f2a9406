import json
import re
import shutil
from pathlib import Path

import pytest

from fifteen.features.lessons.claims import WILDCARDS
from fifteen.features.lessons.demos import WAYS
from fifteen.features.lessons.exercises import kinds
from fifteen.features.lessons.facts import FACTS
from fifteen.features.lessons.figures import STILL_FIGURES, VIEWS
from fifteen.features.lessons.progress import remember_path
from fifteen.features.lessons.topics import TOPICS
from fifteen.session.documents import Store

SAMPLES = Path(__file__).parents[1] / "samples"
GUIDE = (Path(__file__).parents[2] / "docs/writing-lessons.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", GUIDE, re.DOTALL)[1]


def test_list(cli):
    result = cli("lessons", "list")
    assert result.status == 0 and len(re.findall(r" 0/\d+", result.out)) == 14
    assert "Das unmögliche Puzzle" in cli("lessons", "list", "--lang", "de").out


def test_list_as_json_has_the_standings_and_ones_own_lessons(cli, home):
    shutil.copy(SAMPLES / "progress-2.json", home / "progress.json")
    remember_path(Store(), own := str(SAMPLES / "lesson-1.toml"))
    first, *others, last = map(json.loads, cli("lessons", "list", "--json").out.splitlines())
    counts = [first[key] for key in ("done", "unaided", "helped", "shown", "unrecorded")]
    assert (first["chapter"], first["file"], counts) == ("Solve it", None, [2, 1, 0, 1, 0])
    assert (len(others), last["id"], last["file"], last["steps"]) == (13, "every-key", own, 11)
    assert "Every key of format 1" in cli("lessons", "list").out


def test_the_course_has_no_faults(cli):
    result = cli("lessons", "check")
    assert result.status == 0 and result.out.count("every task can be done") == 14


def test_the_example_in_the_guide_has_no_faults(cli, tmp_path):
    (tmp_path / "mine.toml").write_text(EXAMPLE, encoding="utf-8")
    result = cli("lessons", "check", tmp_path / "mine.toml")
    assert result.status == 0 and "no faults" in result.out


@pytest.mark.parametrize(
    "names", [FACTS, kinds(), VIEWS, STILL_FIGURES, WAYS, TOPICS, WILDCARDS], ids=range(7)
)
def test_the_guide_lists_all_that_a_lesson_can_name(names):
    assert [name for name in names if not re.search(f"`{name}[` ]| {name}`", GUIDE)] == []


def test_faults_give_status_1_and_a_missing_file_2(cli, tmp_path):
    for name in ("a", "b"):
        (tmp_path / f"{name}.toml").write_text(EXAMPLE, encoding="utf-8")
    result = cli("lessons", "check", tmp_path)
    assert result.status == 1 and "Its id is that of a.toml" in result.out
    (tmp_path / "b.toml").write_text(EXAMPLE.replace("within = 4", "within = 3"), encoding="utf-8")
    result = cli("lessons", "check", tmp_path / "b.toml")
    assert result.status == 1 and "b.toml, step 4 (turn): The best way" in result.out
    assert cli("lessons", "check", tmp_path / "absent.toml").status == 2
