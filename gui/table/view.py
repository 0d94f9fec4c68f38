"""A widget that shows a table at its own size, pixel for pixel."""

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGraphicsView

from gui.controller import Update
from gui.preferences import preferences
from gui.table.acting import act_out, act_out_deal
from gui.table.scene import TableScene
from gui.table.tableau import Tableau


class TableView(QGraphicsView):
    def __init__(self, tableau: Tableau) -> None:
        super().__init__()
        self.table = TableScene(tableau, self)
        self.setScene(self.table)
        self.setFrameShape(self.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setInteractive(False)
        self.setOptimizationFlag(self.OptimizationFlag.DontSavePainterState)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        preferences().changed.connect(self.refit)

    def present(self, update: Update, tableau: Tableau) -> None:
        if update.before and update.events and self.isVisible():
            act_out(self.table, update.before, update.events, tableau)
        else:
            self.table.show(
                tableau, glide=tableau.view.revision == self.table.tableau.view.revision
            )

    def deal_on_show(self) -> None:
        """Open a new campaign with the cards going out, once the table has its size."""
        QTimer.singleShot(0, self, lambda: act_out_deal(self.table))

    def repaint_in_one_piece(self, wanted: bool) -> None:
        """Three times as quick for one moving thing, as Qt is slow to clip to a ragged region."""
        modes = self.ViewportUpdateMode
        mode = modes.BoundingRectViewportUpdate if wanted else modes.MinimalViewportUpdate
        if mode != self.viewportUpdateMode():
            self.setViewportUpdateMode(mode)
            self.viewport().update()  # Qt drops what the other mode had yet to repaint.

    def refit(self) -> None:
        size = self.viewport().size()
        self.table.fit(size.width(), size.height(), self.devicePixelRatioF(), preferences().now)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.refit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.refit()
        return super().event(event)
