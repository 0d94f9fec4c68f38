"""Boxes, poses, and piles that lay out their own cards. All in real pixels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from gui.table.art import ASPECT


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def rect(self) -> QRectF:
        return QRectF(*self)

    def holds(self, point: QPointF) -> bool:
        return self.rect.contains(point)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The part cut off, and the rest."""
        rest = self._replace(y=self.y + height + gap, height=self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_top(self.height - height - gap, gap)[::-1]

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = self._replace(x=self.x + width + gap, width=self.width - width - gap)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_left(self.width - width - gap, gap)[::-1]

    def columns(self, count: int, gap: float, widest: float = math.inf) -> list["Box"]:
        """Equal shares, centred if they need not fill it."""
        width = min(widest, (self.width - gap * (count - 1)) / max(1, count))
        left = self.centre[0] - (count * width + (count - 1) * gap) / 2
        return [self._replace(x=left + n * (width + gap), width=width) for n in range(count)]

    def flow(self, widths: Sequence[float], height: float, gap: float) -> list["Box"]:
        """Boxes set like centred words. If the lines would run out, the widest are narrowed."""
        most, widest = max(1, int((self.height + gap + 0.5) / (height + gap))), self.width
        while len(lines := wrap([min(w, widest) for w in widths], self.width, gap)) > most:
            if widest < gap:
                break
            widest *= 0.95
        boxes, y = [], self.centre[1] - (len(lines) * (height + gap) - gap) / 2
        for line in lines:
            x = self.centre[0] - (sum(line) + gap * (len(line) - 1)) / 2
            for width in line:
                boxes.append(Box(x, y, width, height))
                x += width + gap
            y += height + gap
        return boxes


def wrap(widths: Sequence[float], room: float, gap: float) -> list[list[float]]:
    """
    >>> wrap([4, 5, 2], room=10, gap=1)
    [[4, 5], [2]]
    """
    lines: list[list[float]] = []
    for width in widths:
        if not lines or sum(lines[-1]) + gap * len(lines[-1]) + width > room:
            lines.append([])
        lines[-1].append(width)
    return lines


class Pose(NamedTuple):
    """Where a card's centre lies, how tall it is, and how far it is turned clockwise."""

    x: float
    y: float
    height: float
    angle: float = 0

    @property
    def box(self) -> Box:
        return Box.around(self.x, self.y, self.height * ASPECT, self.height)

    def holds(self, point: QPointF) -> bool:
        across, down = point.x() - self.x, point.y() - self.y
        sin, cos = math.sin(math.radians(self.angle)), math.cos(math.radians(self.angle))
        return (
            abs(across * cos + down * sin) <= self.height * ASPECT / 2
            and abs(down * cos - across * sin) <= self.height / 2
        )

    def raised(self, share: float) -> "Pose":
        return self._replace(y=self.y - self.height * share)

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


@dataclass(frozen=True)
class Fan:
    """Cards side by side, overlapping as much as they must, and in an arc if it has a sweep."""

    box: Box
    height: float
    widest_step: float = 1.06
    """In card widths."""
    sweep: float = 0
    """Degrees between neighbours."""

    def poses(self, count: int) -> list[Pose]:
        width = self.height * ASPECT
        step = min(width * self.widest_step, (self.box.width - width) / max(1, count - 1))
        sweep = min(self.sweep, self.sweep * 6 / max(1, count - 1))
        poses = []
        for place in range(count):
            offset = place - (count - 1) / 2
            angle = offset * sweep
            sag = offset * step * math.tan(math.radians(angle / 2))
            x, y = self.box.centre[0] + offset * step, self.box.y + self.height / 2 + sag
            poses.append(Pose(x, y, round(self.height), round(angle * 2) / 2))
        return poses
