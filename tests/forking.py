"""Workers for window tests, forked from a server that has imported their modules once.

A spawned worker takes a quarter of a second, and a window starts several. Spawning itself is
tested in ``session/test_workers.py``, by the commands, and on Windows, which cannot fork.
"""

import multiprocessing
import os
from multiprocessing import forkserver

_PRELOADED = [
    "tests.forking",
    "numpy",
    "networkx",
    "reportlab.pdfgen.canvas",
    "fifteen.session.autosave",
    "fifteen.solve.solver",
    "fifteen.gui.solver",
    "fifteen.features.lessons.gui.course",
    "fifteen.features.export.save",
    "fifteen.features.search_lab.gui.tree",
    "fifteen.features.state_graph.scene_builder",
]


class Context:
    """Stands in for multiprocessing's context. A worker gets the environment of its test."""

    def __init__(self):
        self._context = multiprocessing.get_context("forkserver")
        self.Pipe = self._context.Pipe
        forkserver.set_forkserver_preload(_PRELOADED)

    def Process(self, target, args, **options):
        return self._context.Process(target=_run, args=(dict(os.environ), target, args), **options)


def _run(environment, target, args):
    os.environ.clear()
    os.environ.update(environment)
    target(*args)
