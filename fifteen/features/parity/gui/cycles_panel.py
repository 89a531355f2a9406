"""The Cycles tab."""

import tkinter as tk
from functools import partial

from fifteen.features.parity.gui.cycles import RingView
from fifteen.features.parity.gui.swaps import SwapView
from fifteen.features.parity.gui.tab import ParityTab, Views
from fifteen.features.parity.gui.three_cycles import ThreeCycleView
from fifteen.features.parity.gui.worked_tests import WorkedView
from fifteen.gui.context import Context
from fifteen.i18n import _


class CyclesPanel(ParityTab):
    def __init__(self, parent: tk.Misc, ui: Context) -> None:
        views: Views = {
            "tiles": (_("Tiles alone"), partial(RingView, whole=False)),
            "whole": (_("Whole board"), partial(RingView, whole=True)),
            "swaps": (_("As swaps"), SwapView),
            "tests": (_("Step by step"), partial(WorkedView, method="cycles")),
            "three-cycles": (_("Even is enough"), ThreeCycleView),
        }
        super().__init__(parent, ui, views)
