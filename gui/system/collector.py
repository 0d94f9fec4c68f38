"""The one policy for Python's cycle collector: it runs only on the window's thread.

Left alone it runs on whichever thread allocates, and may destroy a Qt object there.
"""

import gc

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer

_EVERY_MS = 2000
_YOUNG_OBJECTS = 20_000
_YOUNG_RUNS = 10
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


class Collector(QTimer):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, interval=_EVERY_MS)
        gc.disable()
        self.timeout.connect(collect_if_due)
        self.start()


def postpone_collecting() -> None:
    """For each frame of an animation, since a collection would drop several."""
    application = QCoreApplication.instance()
    if application and (collector := application.findChild(Collector, options=_DIRECT)):
        collector.start()


def collect_if_due() -> None:
    young, _, runs = gc.get_count()
    if young > _YOUNG_OBJECTS:
        gc.collect(2 if runs >= _YOUNG_RUNS else 1)
