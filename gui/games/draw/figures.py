"""The people of an adventure, who have a name and a line but no numbers."""

from engine.core.model import LINE_LENGTH
from engine.games.draw.adventures import Figure
from engine.games.draw.characters import DrawSetting
from gui.controls.widgets import captioned, field
from gui.forms.sheet_form import SheetForm


class FigureEditor(SheetForm):
    def __init__(self, setting: DrawSetting) -> None:
        super().__init__(setting.look)
        self.description = field("Description", LINE_LENGTH, "A line about them (optional)")
        self.form.addWidget(captioned("Description", self.description))

    def clear(self) -> None:
        self.portrait.choose(None)
        self.name.clear()
        self.description.clear()

    def fill(self, sheet: Figure, *, new: bool) -> None:
        self.portrait.choose(sheet.portrait)
        self.name.setText(sheet.name)
        self.description.setText(sheet.description)

    def build(self, name: str) -> Figure:
        return Figure(name=name, description=self.description.text())
