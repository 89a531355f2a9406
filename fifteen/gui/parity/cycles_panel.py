"""The Cycles tab."""

import tkinter as tk
from functools import partial

from fifteen.gui.context import Context
from fifteen.gui.parity.ring_view import RingView
from fifteen.gui.parity.swap_view import SwapView
from fifteen.gui.parity.tab import ParityTab, Views
from fifteen.gui.parity.three_cycle_view import ThreeCycleView
from fifteen.gui.parity.worked_view import WorkedView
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
