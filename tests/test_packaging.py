"""The declared dependencies, and the parts of ``packaging/`` that need no build."""

import runpy
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from fifteen.app.tabs import LEARN_FILES
from fifteen.session.saves import SUFFIX

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
LICENCES = runpy.run_path(str(ROOT / "packaging/licences.py"))


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_wheels"),
    [  # From the files of Numba 0.62 and 0.68 on PyPI.
        ("win32", "AMD64", "3.11", True),
        ("win32", "ARM64", "3.11", False),
        ("win32", "ARM64", "3.12", True),
        ("win32", "x86", "3.12", False),
        ("darwin", "arm64", "3.14", True),
        ("darwin", "x86_64", "3.13", True),
        ("darwin", "x86_64", "3.14", False),
        ("linux", "aarch64", "3.11", True),
        ("linux", "armv7l", "3.11", False),
    ],
)
def test_numba_is_asked_for_just_where_it_has_wheels(system, machine, python, has_wheels):
    there = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    marked = [each for each in map(Requirement, PROJECT["dependencies"]) if each.marker]
    asked = [each for each in marked if each.marker.evaluate(there)]
    assert [each.name for each in asked] == ["numba", "llvmlite"] * has_wheels
    assert not any("1.0" in each.specifier for each in asked[:1])


def test_the_downloads_claim_the_file_types_that_the_window_opens():
    claimed = runpy.run_path(str(ROOT / "packaging/description.py"))["FILE_TYPES"]
    assert {f".{extension}" for extension in claimed} == {SUFFIX, *LEARN_FILES}


def test_the_licences_are_those_of_the_files_that_go_in():
    text = LICENCES["notices"](
        [Path(pytest.__file__), ROOT / "README.md"], own=[ROOT / "README.md"]
    )
    assert f"pytest {pytest.__version__}" in text and "Permission is hereby granted" in text
    assert "numpy" not in text


def test_a_file_of_unknown_origin_or_with_no_licence_stops_the_build(tmp_path):
    file = (tmp_path / "a.dll").resolve()
    with pytest.raises(SystemExit, match=r"a\.dll"):
        LICENCES["notices"]([file], known=[])
    with pytest.raises(SystemExit, match="bare 1"):
        LICENCES["notices"]([file], known=[LICENCES["Package"]("bare 1", frozenset([file]), ())])
