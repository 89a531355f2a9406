"""Whole graphs as figures for lessons, and as files: pictures or GraphML."""

from pathlib import Path

from fifteen.draw.files import FIGURE_EXTENSIONS, extension, save, save_figure
from fifteen.draw.shapes import Figure
from fifteen.draw.viewport import Viewport
from fifteen.features.state_graph.census_chart import Census, census_chart, census_of
from fifteen.features.state_graph.count import count_graph
from fifteen.features.state_graph.graphml import save_graphml
from fifteen.features.state_graph.painter import KEY_HEIGHT, Visit, framed, paint
from fifteen.features.state_graph.scene import Kind, Question, Scene, worlds_question
from fifteen.i18n import _
from fifteen.puzzle.board import Board
from fifteen.solve.solution import Report, Stop, ignore, never

GRAPH_EXTENSIONS = (*FIGURE_EXTENSIONS, ".graphml")


def answer_question(
    question: Question, report: Report = ignore, stop: Stop = never
) -> Scene | Census:
    """The scene or the census that a question asks for. Only a call of this loads networkx."""
    if question.kind == "census":
        return census_of(question.board, question.goal)
    from fifteen.features.state_graph.scene_builder import scene_of

    return scene_of(question, report, stop)


def scene_figure(scene: Scene, visit: Visit, width: float, height: float = 0) -> Figure:
    """All of a scene at this width, and no higher than ``height`` if that is given."""
    left, top, right, bottom = scene.bounds
    natural = (bottom - top) * min(3, width / (right - left)) + KEY_HEIGHT + 40
    height = min(natural, height or natural)
    return paint(scene, Viewport(width, height).fitted(framed(scene, width, height), 3), visit)


def whole_figure(scene: Scene, visit: Visit) -> Figure:
    """All of a scene, at a size that suits a file."""
    left, top, right, bottom = scene.bounds
    scale = min(1.5, 2400 / max(right - left, bottom - top))
    return scene_figure(scene, visit, max(720, (right - left) * scale))


def lesson_figure(kind: Kind, board: Board, goal: Board, width: float) -> Figure:
    """A whole graph of this kind, small enough for a step of a lesson."""
    question = Question(kind, board, goal, 2)
    answer = answer_question(worlds_question(board, goal, 2) if kind == "worlds" else question)
    if isinstance(answer, Census):
        return census_chart(answer, width, max(240, width * 0.42))
    return scene_figure(answer, Visit(board), width, 300 if kind == "nearby" else 340)


def reach_figure(board: Board, width: float) -> Figure:
    """The positions at each distance from a board that need not be the goal."""
    count = count_graph(board)
    census = Census(board, count.depth_counts, count.edges, None)
    return census_chart(census, width, width * 0.55, x_label=_("moves away"))


def save_scene(scene: Scene, visit: Visit, path: Path) -> None:
    """Write all of a scene, in the format that the name asks for, or raise InputError."""
    if extension(path, GRAPH_EXTENSIONS) == ".graphml":
        from fifteen.features.state_graph.graphs import graphml
        from fifteen.features.state_graph.scene_builder import graph_of

        save(path, graphml(graph_of(scene)))
    else:
        save_figure(whole_figure(scene, visit), path)


def save_census(census: Census, log: bool, path: Path) -> None:
    """Write the chart, or as GraphML the whole graph that it counts."""
    if extension(path, GRAPH_EXTENSIONS) == ".graphml":
        save_graphml(census.goal, path)
    else:
        save_figure(census_chart(census, 800, 440, log=log), path)
