"""``fifteen tables``."""

import pytest

from fifteen.solve.engine import build, cache_files, kernels, machine_code, symmetry, table_cache


@pytest.fixture(autouse=True)
def own_cache(home, tmp_path, monkeypatch):
    for loop in (kernels.spread, kernels.explore, kernels.descend):
        machine_code.fast(loop)
    monkeypatch.setenv("FIFTEEN_HOME", str(tmp_path))
    monkeypatch.setattr(table_cache, "_loaders", {})
    monkeypatch.setattr(cache_files, "_failures", [])
    monkeypatch.setattr(cache_files, "_warned", False)


def test_build_list_mend_and_clear(cli):
    assert "no tables yet" in cli("tables", "list").out
    built = cli("tables", "build", "--size", "2x5")
    assert built.status == 0 and "MB on disk" in built.err and "Built in" in built.out
    assert "Already built" in cli("tables", "build", "--size", "5x2", "--goal", "blank-first").out
    assert "ready" in cli("tables", "list").out
    [path] = cache_files.table_folder().iterdir()
    path.write_bytes(path.read_bytes()[:-9])
    assert "damaged" in cli("tables", "list").out
    assert "Built in" in cli("tables", "build", "--size", "2x5").out
    (path.parent / "notes.txt").write_text("not ours")
    assert cli("tables", "clear").status == 0
    assert [file.name for file in path.parent.iterdir()] == ["notes.txt"]


def test_the_extra_tables_are_built_listed_and_mended_with_the_usual_ones(cli, monkeypatch):
    kind = symmetry.GoalKind(4, 3, 11)
    monkeypatch.setitem(symmetry.EXTRA, kind, ["... .aa aaa aa."])
    monkeypatch.setattr(build, "DEEP_PRUNING", 9)
    assert cli("tables", "build", "--size", "3x4").out.count("Built in") == 2
    assert cli("tables", "build", "--size", "3x4").out.count("Already built") == 2
    [entry] = table_cache.stored_tables()
    assert entry.size == sum(path.stat().st_size for path in cache_files.table_folder().iterdir())
    cache_files.extra_path(kind).write_bytes(b"")
    assert "damaged" in cli("tables", "list").out
    usual, extra = cli("tables", "build", "--size", "3x4").out.splitlines()
    assert "Already built" in usual and "Built in" in extra
    assert "ready" in cli("tables", "list").out
    cache_files.write(cache_files.extra_path(kind), {"guides": b"of an earlier form"})
    assert "Built in" in cli("tables", "build", "--size", "3x4").out


@pytest.mark.parametrize(("short", "named"), [("free_disk", "on disk"), ("free_memory", "memory")])
def test_large_tables_are_refused_where_they_do_not_fit(cli, monkeypatch, short, named):
    monkeypatch.setattr(table_cache, short, lambda: 50_000_000)
    result = cli("tables", "build", "--large")
    cost, refusal = result.err.splitlines()
    assert result.status == 3 and "MB on disk" in cost
    assert named in refusal and "only 50 MB" in refusal
    assert not cache_files.table_folder().exists()


def test_a_build_that_cannot_be_saved_fails(cli, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    result = cli("tables", "build", "--size", "2x5")
    assert (result.status, result.out) == (3, "") and "could not be saved" in result.err


def test_sizes_that_have_no_tables(cli):
    assert "without tables" in cli("tables", "build", "--size", "3x3").out
    result = cli("tables", "build", "--size", "5x5")
    assert result.status == 2 and "16 cells" in result.err
