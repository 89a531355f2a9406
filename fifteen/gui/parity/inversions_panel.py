"""The Inversions tab."""

import tkinter as tk
from functools import partial

from fifteen.gui.context import Context
from fifteen.gui.parity.chart_view import ChartView
from fifteen.gui.parity.count_view import CountView
from fifteen.gui.parity.crossing_view import CrossingView
from fifteen.gui.parity.tab import ParityTab, Views
from fifteen.gui.parity.worked_view import WorkedView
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
