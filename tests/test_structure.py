"""The shape of the source: what imports what, and where the manual says that things are."""

import ast
import re
from pathlib import Path

import networkx as nx
import pytest

import fifteen

SOURCE = Path(fifteen.__file__).parent


def import_graph(package):
    """An edge for each import of one module by another, in a function or for typing too."""
    paths = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path
        for path in package.rglob("*.py")
    }
    graph = nx.DiGraph()
    for module, path in paths.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                graph.add_edges_from((module, each.name) for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{module} has a relative import"
                for name in (f"{node.module}.{each.name}" for each in node.names):
                    graph.add_edge(module, name if name in paths else node.module)
    return graph.subgraph(paths)


def test_no_file_imports_another_in_a_circle():
    graph = import_graph(SOURCE)
    assert graph.has_edge("fifteen.cli.program", "fifteen.app.start")  # inside a function
    assert next(nx.simple_cycles(graph), None) is None


def test_a_circle_through_a_function_would_be_seen(tmp_path):
    (tmp_path / "pack").mkdir()
    (tmp_path / "pack" / "a.py").write_text("from pack.b import f")
    (tmp_path / "pack" / "b.py").write_text("def f():\n    from pack import a")
    [circle] = nx.simple_cycles(import_graph(tmp_path / "pack"))
    assert sorted(circle) == ["pack.a", "pack.b"]


@pytest.mark.parametrize(
    ("page", "folder"), [("architecture", ""), ("mathematics", ""), ("solver", "solve/engine")]
)
def test_the_files_that_the_manual_names_are_there(page, folder):
    text = (SOURCE.parent / f"docs/{page}.md").read_text(encoding="utf-8")
    names = re.findall(r"`([\w/]+(?:\.py|/))`", text)
    assert names
    assert [
        n for n in names if not ((SOURCE / folder / n).exists() or (SOURCE.parent / n).exists())
    ] == []
