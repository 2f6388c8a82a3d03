"""The picture that a chat or a search engine shows beside a link. It has no words to translate."""

from collections.abc import Sequence

from puzzles.render.export import export
from puzzles.render.svg import Picture

WIDTH, HEIGHT = 1200, 630  # pixels


def png(lines: Sequence[Sequence[Picture]]) -> bytes:
    """Lines of pictures, spread evenly over a sheet of half that size and then enlarged."""
    width, height = WIDTH / 2, HEIGHT / 2

    def start(place: int, among: int, size: float, room: float) -> float:
        return (room - among * size) * (place + 1) / (among + 1) + place * size

    body = "".join(
        each.at(start(j, len(line), each.width, width), start(i, len(lines), each.height, height))
        for i, line in enumerate(lines)
        for j, each in enumerate(line)
    )
    return export(Picture(width, height, body, "A preview of the puzzle", margin=0), "png")
