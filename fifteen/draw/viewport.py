"""The part of a large drawing that is in view, for figures that pan and zoom."""

from dataclasses import dataclass, replace

from fifteen.draw.shapes import Point

Bounds = tuple[float, float, float, float]  # left, top, right, bottom, in the drawing's units


@dataclass(frozen=True, slots=True)
class Viewport:
    """A frame of this width and height, whose middle shows the drawing's point x, y."""

    width: float
    height: float
    zoom: float = 1
    x: float = 0
    y: float = 0

    def at(self, point: Point) -> Point:
        """Where a point of the drawing lies in the frame."""
        return (
            (point[0] - self.x) * self.zoom + self.width / 2,
            (point[1] - self.y) * self.zoom + self.height / 2,
        )

    def shows(self, place: Point, margin: float = 0) -> bool:
        """Whether a place, as `at` gives it, is inside the frame or within a margin of it."""
        x, y = place
        return -margin <= x <= self.width + margin and -margin <= y <= self.height + margin

    def fitted(self, bounds: Bounds, most: float = 1) -> "Viewport":
        """The view of all these bounds, magnified by ``most`` at the most."""
        left, top, right, bottom = bounds
        zoom = min(
            most, self.width / max(right - left, 1e-9), self.height / max(bottom - top, 1e-9)
        )
        return replace(self, zoom=zoom, x=(left + right) / 2, y=(top + bottom) / 2)

    def panned(self, right: float, down: float) -> "Viewport":
        return replace(self, x=self.x - right / self.zoom, y=self.y - down / self.zoom)

    def zoomed(self, factor: float, fixed: Point) -> "Viewport":
        """Magnified about a place in the frame, which stays where it is."""
        right, down = fixed[0] - self.width / 2, fixed[1] - self.height / 2
        return replace(self.panned(-right, -down), zoom=self.zoom * factor).panned(right, down)
