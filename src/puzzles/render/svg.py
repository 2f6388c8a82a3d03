"""SVG shapes, and the Picture that holds them.

Lengths are CSS pixels at the picture's natural size; y runs down. A shape's `paint` is one or more
of the classes in `theme`. A picture no wider than PHONE is never shrunk, so its text stays legible.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from markupsafe import Markup, escape

from puzzles.render.theme import Theme, picture_css

PHONE = 280  # what a 320 px screen leaves between its margins

Point = tuple[float, float]
Segment = tuple[float, float, float, float]  # x1, y1, x2, y2
Box = tuple[float, float, float, float]  # x, y, width, height


@dataclass(frozen=True)
class Picture:
    """Shapes between (0, 0) and (width, height), a margin for their strokes, and a description."""

    width: float
    height: float
    body: str
    description: str
    margin: float = 3

    def __html__(self) -> Markup:
        """The picture as an element of a page."""
        label = f'class="gp" role="img" aria-label="{escape(self.description)}"'
        return Markup(f"<svg {label} {self._frame()}>{self.body}</svg>")

    def standalone(self, theme: Theme = "light") -> str:
        """The picture as an SVG file."""
        edge = self.margin
        paper = boxes([(-edge, -edge, self.width + 2 * edge, self.height + 2 * edge)], "paper")
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {self._frame()} '
            f'font-family="DejaVu Sans, Verdana, sans-serif">'
            f"<title>{escape(self.description)}</title>"
            f"<style>{picture_css(theme)}</style>{paper}{self.body}</svg>\n"
        )

    def adding(self, shapes: str, words: str = "") -> "Picture":
        """The picture with more shapes on top, and a sentence about them in its description."""
        description = f"{self.description} {words}" if words else self.description
        return replace(self, body=self.body + shapes, description=description)

    def at(self, x: float, y: float) -> str:
        """The picture as a shape in a larger one."""
        return f'<g transform="translate({_n(x)} {_n(y)})">{self.body}</g>'

    def _frame(self) -> str:
        edge = _n(-self.margin)
        width, height = _n(self.width + 2 * self.margin), _n(self.height + 2 * self.margin)
        return (
            f'width="{width}" height="{height}" viewBox="{edge} {edge} {width} {height}" '
            'fill="none" stroke-linecap="round" stroke-linejoin="round"'
        )


@lru_cache(maxsize=4096)  # a few lengths make up most pictures
def _n(length: float) -> str:
    return f"{round(length, 2) + 0.0:.2f}".rstrip("0").rstrip(".")


def element(name: str, paint: str, content: str = "", **attributes: float | str | None) -> str:
    """Any SVG element. `stroke_width=2` gives `stroke-width="2"`, and None gives nothing."""
    written = "".join(
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else _n(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    end = f">{escape(content)}</{name}>" if content else "/>"
    return f'<{name} class="{paint}"{written}{end}'


def lines(segments: Iterable[Segment], paint: str, width: float, dash: str | None = None) -> str:
    """Straight lines, as one path."""
    path = "".join(f"M{_n(x1)} {_n(y1)}L{_n(x2)} {_n(y2)}" for x1, y1, x2, y2 in segments)
    return _path(path, paint, width, dash)


def boxes(
    areas: Iterable[Box], paint: str, width: float | None = None, dash: str | None = None
) -> str:
    """Rectangles, filled or outlined as the paint says, as one path."""
    path = "".join(f"M{_n(x)} {_n(y)}h{_n(w)}v{_n(h)}h{_n(-w)}z" for x, y, w, h in areas)
    return _path(path, paint, width, dash)


@lru_cache(maxsize=4096)
def _path(path: str, paint: str, width: float | None, dash: str | None) -> str:
    return path and element("path", paint, d=path, stroke_width=width, stroke_dasharray=dash)


def circle(x: float, y: float, radius: float, paint: str, width: float | None = None) -> str:
    """A disc or a ring."""
    return element("circle", paint, cx=x, cy=y, r=radius, stroke_width=width)


def text(
    x: float,
    y: float,
    words: object,
    paint: str = "ink",
    size: float = 14,
    anchor: str = "middle",
    bold: bool = False,
) -> str:
    """One line of text, centred on y. The anchor is "start", "middle" or "end"."""
    place = {"x": x, "y": y + 0.35 * size, "font_size": size}
    weight = "bold" if bold else None
    return element("text", paint, str(words), **place, text_anchor=anchor, font_weight=weight)


def wall_width(cell: float) -> float:
    """How thick a wall is drawn, on cells of this size."""
    return min(3.5, max(0.6, cell**0.6 / 3.6))


@lru_cache(maxsize=256)
def grid(rows: int, cols: int, cell: float) -> str:
    """The faint dotted inner lines of a grid: where a line could be drawn."""
    across = [(0.0, row * cell, cols * cell, row * cell) for row in range(1, rows)]
    down = [(col * cell, 0.0, col * cell, rows * cell) for col in range(1, cols)]
    gap = cell / max(3, round(cell / 5))
    return lines(across + down, "grid-line", min(1.5, cell / 16), f"0.1 {_n(gap - 0.1)}")
