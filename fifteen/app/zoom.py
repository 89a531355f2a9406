"""How large the text is: as the user chose, but never so large that the window would clip it."""

import math

from fifteen.gui.context import Context
from fifteen.gui.scheduler import Timer
from fifteen.i18n import _
from fifteen.session.settings import ZOOM_RANGE

LEAST_ROOM = (1000, 590)  # what the window needs, at normal zoom
_LECTURE_ROOM = (810, 550)  # and in projector mode, which shows less
_ROOMY, _ROOMIEST = (1250, 690), 1.4  # Beyond this room, normal text grows, up to that factor.


def fitting_zoom(wanted: float, width: float, height: float, projector: bool = False) -> float:
    """The zoom for a window of this size. At a projector, normal text is as large as fits.

    >>> fitting_zoom(1, 1280, 680), fitting_zoom(1, 1920, 1040), fitting_zoom(2, 1280, 720)
    (1.0, 1.4, 1.2)
    >>> fitting_zoom(1, 1024, 738, projector=True), fitting_zoom(1, 1920, 1040, projector=True)
    (1.25, 1.85)
    """

    def times(room: tuple[int, int]) -> float:
        return math.floor(20 * min(width / room[0], height / room[1])) / 20

    most = times(_LECTURE_ROOM if projector else LEAST_ROOM)
    normal = most if projector else max(1.0, min(times(_ROOMY), _ROOMIEST))
    return max(0.7, min(wanted * normal, most))


class Zoom:
    def __init__(self, ui: Context) -> None:
        self.ui = ui
        self._timer = Timer(ui.root, self.apply)
        # A binding on the window itself would be run for each widget in it too.
        ui.root.bindtags(("Zoom", *ui.root.bindtags()))
        ui.root.bind_class("Zoom", "<Configure>", lambda _event: self._timer.restart(80))
        ui.settings_changed.watch(ui.root, self._on_settings)

    def toggle_projector(self) -> None:
        session = self.ui.session
        session.pause()
        session.presenting = not session.presenting
        self.ui.root.attributes("-fullscreen", session.presenting)
        self.ui.projector_changed()
        self._timer.restart(60)

    def step(self, steps: int) -> None:
        zoom = round(self.ui.settings.zoom + steps / 10, 2)
        zoom = max(ZOOM_RANGE[0], min(zoom, ZOOM_RANGE[1]))
        if steps > 0 and self._fitting(zoom) == self._fitting(self.ui.settings.zoom):
            self.ui.say(_("The text is as large as fits. For more, make the window larger."))
        else:
            self.ui.set(zoom=zoom)

    def apply(self) -> None:
        theme, settings = self.ui.theme, self.ui.settings
        dark, zoom = settings.theme == "dark", self._fitting(settings.zoom)
        if (dark, zoom * theme.density) != (theme.dark, theme.scale):
            theme.apply(dark, zoom)

    def _fitting(self, wanted: float) -> float:
        root, density = self.ui.root, self.ui.theme.density
        width, height = root.winfo_width() / density, root.winfo_height() / density
        return fitting_zoom(wanted, width, height, self.ui.projector)

    def _on_settings(self, names: set[str]) -> None:
        if names & {"theme", "zoom"}:
            self.apply()
