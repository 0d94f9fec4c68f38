"""A widget that shows a table at its own size, pixel for pixel."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGraphicsView

from gui.preferences import preferences
from gui.presenter.session import Update
from gui.presenter.table_model import TableModel
from gui.table.animation.cards_and_chips import animate, animate_deal
from gui.table.scene import TableScene


class TableView(QGraphicsView):
    def __init__(self, model: TableModel, scene: type[TableScene] = TableScene) -> None:
        super().__init__()
        self.felt = scene(model, self)
        self.setScene(self.felt)
        self.setFrameShape(self.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setInteractive(False)
        self.setOptimizationFlag(self.OptimizationFlag.DontSavePainterState)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        preferences().changed.connect(self.refit)

    def present(self, update: Update, model: TableModel, pause: float = 0) -> None:
        if update.before and update.events and self.isVisible():
            animate(self.felt, update.before, update.events, model, pause)
        else:
            self.felt.show(model, glide=model.view.revision == self.felt.model.view.revision)

    def deal_on_show(self) -> None:
        """Open a new campaign with the cards going out, once the table has its size."""
        QTimer.singleShot(0, self, lambda: animate_deal(self.felt))

    def repaint_in_one_piece(self, wanted: bool) -> None:
        """Three times as quick for one moving thing, as Qt is slow to clip to a ragged region."""
        modes = self.ViewportUpdateMode
        mode = modes.BoundingRectViewportUpdate if wanted else modes.MinimalViewportUpdate
        if mode != self.viewportUpdateMode():
            self.setViewportUpdateMode(mode)
            self.viewport().update()  # Qt drops what the other mode had yet to repaint.

    def refit(self) -> None:
        size = self.viewport().size()
        self.felt.fit(size.width(), size.height(), self.devicePixelRatioF(), preferences().now)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.refit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.refit()
        return super().event(event)
