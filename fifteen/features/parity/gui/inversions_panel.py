"""The Inversions tab."""

import tkinter as tk
from functools import partial

from fifteen.features.parity.gui.counting import CountView
from fifteen.features.parity.gui.crossings import CrossingView
from fifteen.features.parity.gui.game_chart import ChartView
from fifteen.features.parity.gui.tab import ParityTab, Views
from fifteen.features.parity.gui.worked_tests import WorkedView
from fifteen.gui.context import Context
from fifteen.i18n import _


class InversionsPanel(ParityTab):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        views: Views = {
            "count": (_("Counting"), CountView),
            "crossings": (_("Crossings"), CrossingView),
            "chart": (_("The game so far"), ChartView),
            "tests": (_("Step by step"), partial(WorkedView, method="inversions")),
        }
        super().__init__(parent, ui, views)
