"""Portraits, composed from parts. The package above does not import them, so they load late."""

from gui.table.art.portraits.drawing import portrait_pixmap

__all__ = ["portrait_pixmap"]
