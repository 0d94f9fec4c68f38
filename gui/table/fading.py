"""Something that fades in, stays a while and goes."""

from PySide6.QtWidgets import QGraphicsPixmapItem

from gui.table.timeline import Script, Timeline

_FADE = 220


def linger(timeline: Timeline, item: QGraphicsPixmapItem, milliseconds: float) -> Script:
    """The item is then taken out of its scene."""
    item.setOpacity(0)
    timeline.tween(item, _FADE, item.setOpacity)
    yield _FADE + milliseconds
    timeline.tween(item, _FADE, lambda share: item.setOpacity(1 - share))
    yield _FADE
    timeline.stop(item)
    item.scene().removeItem(item)
