"""The widgets of a form, as the eye meets them."""

from collections.abc import Iterator

from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def in_reading_order(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """Each part is looked into only when reached, so an earlier one may rebuild a later."""
    if isinstance(part, QWidget):
        yield part
        yield from in_reading_order(
            part.widget() if isinstance(part, QScrollArea) else part.layout()
        )
    elif part:
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from in_reading_order(item.widget() or item.layout())
