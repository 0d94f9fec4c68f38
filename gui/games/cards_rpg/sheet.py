"""Making a character (C5)."""

from engine.core.decks import DECKS
from engine.core.model import LINE_LENGTH
from engine.games.cards_rpg.characters import Calling, CardsSetting, Character
from gui.controls.pickers import Picker
from gui.controls.widgets import captioned, field, label
from gui.forms.sheet_form import SheetForm
from gui.forms.suit_picker import suit_icon

_CLASSES = (
    "A class is a way to play the part. With the class knack house rule, each card played for an"
    " action in its suit counts 1 more."
)


class CharacterEditor(SheetForm):
    def __init__(self, setting: CardsSetting) -> None:
        super().__init__(setting.look)
        self.calling = Picker({calling: calling.title() for calling in Calling})
        for calling, button in self.calling.buttons.items():
            button.setIcon(suit_icon(calling.suit, DECKS[setting.deck]))
        self.description = field("Description", LINE_LENGTH, "A line about them (optional)")
        self.calling.changed.connect(self.changed)
        self.description.textChanged.connect(self.changed)
        self.form.addWidget(captioned("Class", self.calling, label(_CLASSES, "muted")))
        self.form.addWidget(captioned("Description", self.description))
        self.form.addStretch()

    def clear(self) -> None:
        self.fill(Character(name="Anyone"), new=True)
        self.name.clear()

    def fill(self, sheet: Character, *, new: bool) -> None:
        self.portrait.choose(sheet.portrait)
        self.calling.choose(sheet.calling)
        self.description.setText(sheet.description)
        self.name.setText(sheet.name)

    def build(self, name: str) -> Character:
        description = self.description.text().strip()
        return Character(name=name, calling=self.calling.values[0], description=description)
