"""A state graph as a picture or as GraphML."""

from pathlib import Path

from fifteen.export.figure import FIGURE_EXTENSIONS, save_figure
from fifteen.export.files import check_writable, extension, save
from fifteen.graph.census_chart import Census, census_chart
from fifteen.graph.figures import scene_figure
from fifteen.graph.position import Visit
from fifteen.graph.scene import Scene

GRAPH_EXTENSIONS = (*FIGURE_EXTENSIONS, ".graphml")


def save_scene(scene: Scene, visit: Visit, path: Path) -> None:
    """Write all of a scene, in the format that the name asks for, or raise InputError."""
    if extension(path, GRAPH_EXTENSIONS) == ".graphml":
        from fifteen.graph.states import graphml
        from fifteen.graph.views import graph_of

        save(path, graphml(graph_of(scene)))
    else:
        left, top, right, bottom = scene.bounds
        scale = min(1.5, 2400 / max(right - left, bottom - top))
        save_figure(scene_figure(scene, visit, max(720, (right - left) * scale)), path)


def save_census(census: Census, log: bool, path: Path) -> None:
    """Write the chart, or as GraphML the whole graph that it counts."""
    if extension(path, GRAPH_EXTENSIONS) == ".graphml":
        from fifteen.graph.states import graphml, state_graph

        check_writable(path)
        save(path, graphml(state_graph(census.goal)))
    else:
        save_figure(census_chart(census, 800, 440, log=log), path)
