"""Finding what a person would see cut off."""

from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea, QTabBar, QWidget

from gui.controls.widgets import Caption


def clipped(top):
    """A line for each thing in sight that has less room than it needs."""
    for _ in range(5):  # Nested layouts settle one at a time.
        QApplication.processEvents()
    return [
        f"{type(widget).__name__} {widget.property('text') or widget.accessibleName()!r} {fault}"
        for widget in top.findChildren(QWidget)
        if widget.isVisible() and widget.window() is top and (fault := _fault(widget))
    ]


def _fault(widget):
    parent = widget.parentWidget()
    if widget.property("role") == "proxy" or isinstance(widget, Caption):
        return None
    if isinstance(parent.parentWidget(), QScrollArea):
        return widget.width() > parent.width() and "is wider than its scroll area"
    if isinstance(widget, QLabel | QAbstractButton | QTabBar):
        if not parent.rect().contains(widget.geometry()) and not isinstance(parent, QTabBar):
            return "sticks out"
        if isinstance(widget, QLabel) and widget.wordWrap():
            advance = widget.fontMetrics().horizontalAdvance
            if any(advance(word) > widget.width() for word in widget.text().split()):
                return "has a word cut off"
            needed = widget.heightForWidth(widget.width())
            return widget.text() and needed > widget.height() and "has too few lines"
        if widget.property("text") or isinstance(widget, QTabBar):
            return widget.sizeHint().expandedTo(widget.size()) != widget.size() and "is squeezed"
    return None
