"""What a game that lets its settings be amended shows when a campaign is set up."""

from typing import Any

from PySide6.QtWidgets import QWidget

from engine.story.settings import Setting


class SettingEditor(QWidget):
    def setting(self) -> Setting[Any]:
        """The setting as amended, or :class:`Refused` saying what is wrong with it."""
        raise NotImplementedError
