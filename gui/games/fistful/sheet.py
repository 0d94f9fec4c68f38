"""Making a character (F6), and buying a speciality (F8)."""

from itertools import zip_longest

from PySide6.QtWidgets import QGridLayout, QLineEdit

from engine.core.audience import SeatId
from engine.core.cards import SUITS, Suit
from engine.core.command import Refused
from engine.core.decks import DECKS
from engine.core.model import NAME_LENGTH
from engine.games.fistful import commands as do
from engine.games.fistful.characters import STARTING_SPECIALITIES, Character, FistfulSetting
from engine.games.fistful.scoring import SPECIALITY_BONUS
from engine.games.fistful.view import FistfulView
from engine.text.prose import counted
from gui.controls.pickers import Dropdown
from gui.controls.widgets import captioned, column, empty, field, follow, label, row
from gui.forms.sheet_form import SheetForm
from gui.forms.suit_picker import SuitPicker, suit_icon
from gui.panels.action_buttons import ActionButton
from gui.panels.panel import SeatPanel
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat

_PLACES = ("Best suit", "Second", "Third", "Worst")
_ACROSS = 3


class CharacterEditor(SheetForm):
    may_leave_blanks = False

    def __init__(self, setting: FistfulSetting) -> None:
        super().__init__(setting.look)
        self._setting, self._new = setting, True
        self.suits = [self._suit_list(place) for place in _PLACES]
        self.specialities: list[list[QLineEdit]] = []
        self._order = list(SUITS)
        self._grid = QGridLayout()
        rule = (
            "Rank the four suits, and name 3, 2, 1 and 0 specialities: anything they are good at."
            f" One that fits a task adds {SPECIALITY_BONUS} to it."
        )
        self.form.addWidget(label(rule, "muted"))
        self.form.addLayout(self._grid)
        self._fields = [QGridLayout() for _ in _PLACES]
        for place, (title, suit) in enumerate(zip(_PLACES, self.suits, strict=True)):
            self._grid.addWidget(label(title, "caption", wrap=False), place, 0)
            self._grid.addWidget(suit, place, 1)
            self._grid.addLayout(self._fields[place], place, 2)
        self._grid.setColumnStretch(2, 1)
        self.clear()

    def clear(self) -> None:
        self.portrait.choose(None)
        self._show("", list(SUITS), [[""] * count for count in STARTING_SPECIALITIES])
        self._new = True

    def fill(self, sheet: Character, *, new: bool) -> None:
        self.portrait.choose(sheet.portrait)
        names = [list(sheet.in_suit(suit)) for suit in sheet.ranked_suits]
        for held, due in zip(names, STARTING_SPECIALITIES, strict=True):
            held += [""] * (due - len(held) if new else 1)
        self._show(sheet.name, sheet.ranked_suits, names)
        self._new = new

    def build(self, name: str) -> Character:
        typed = [[each.text().strip() for each in fields] for fields in self.specialities]
        missing = sum(names.count("") for names in typed)
        if missing and self._new and not self.may_leave_blanks:
            word = "speciality" if missing == 1 else "specialities"
            raise Refused(f"{name} needs {missing} more {word}.")
        held = {s: tuple(filter(None, names)) for s, names in zip(self._order, typed, strict=True)}
        return Character(name=name, specialities={suit: held[suit] for suit in held if held[suit]})

    def _suit_list(self, place: str) -> Dropdown[Suit]:
        suits = Dropdown(place, {suit: self._setting.suits[suit] for suit in SUITS})
        suits.setMinimumContentsLength(9)
        for index, suit in enumerate(SUITS):
            suits.setItemIcon(index, suit_icon(suit, DECKS[self._setting.deck]))
        suits.changed.connect(self._swap)
        return suits

    def _swap(self) -> None:
        """Choosing a suit for one place sends that place's old suit to the other."""
        for place, suits in enumerate(self.suits):
            if suits.value and suits.value != self._order[place]:
                other = self._order.index(suits.value)
                self._order[place], self._order[other] = self._order[other], self._order[place]
                break
        self._show_order()
        self.changed.emit()

    def _show(self, name: str, order: list[Suit], names: list[list[str]]) -> None:
        self._order, self.specialities = order, []
        for place, texts in enumerate(names):
            empty(grid := self._fields[place])
            fields = [
                field(f"{_PLACES[place]}: speciality {n + 1}", NAME_LENGTH)
                for n in range(len(texts))
            ]
            for number, (each, text) in enumerate(zip(fields, texts, strict=True)):
                each.setText(text)
                each.setCursorPosition(0)
                each.textChanged.connect(self.changed)
                grid.addWidget(each, *divmod(number, _ACROSS))
            for before, after in zip([self.suits[place], *fields], fields, strict=False):
                follow(before, after)
            for across in range(_ACROSS):
                grid.setColumnStretch(across, 1)
                if across >= len(fields):  # An empty column has no gap, and the rows would drift.
                    grid.addWidget(label(), 0, across)
            self.specialities.append(fields)
        self._show_order()
        self.name.setText(name)

    def _show_order(self) -> None:
        for suit, suits, fields in zip(self._order, self.suits, self.specialities, strict=True):
            suits.choose(suit)
            known = (name for c in self._setting.characters for name in c.in_suit(suit))
            for each, example in zip_longest(fields, list(dict.fromkeys(known))[: len(fields)]):
                each.setPlaceholderText(f"such as {example}" if example else "a speciality")


class Learning(SeatPanel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__()
        self._laptop, self._seat = laptop, ""
        self.suit = SuitPicker(laptop.view.deck, laptop.view.suits)
        self.speciality = field("New speciality", NAME_LENGTH)
        self.buy = ActionButton(laptop)
        self.suit.changed.connect(self._offer)
        self.speciality.textChanged.connect(self._offer)
        self.speciality.returnPressed.connect(self.buy.click)
        self.setLayout(column(captioned("Learn", self.suit, row(self.speciality, self.buy))))

    def refresh(self, view: FistfulView, seat: SeatId) -> None:
        self._seat = seat
        self._offer()

    def _offer(self) -> None:
        suit, sheet = self.suit.suit, self._laptop.view.seats[self._seat].sheet
        command = do.BuySpeciality(seat=self._seat, suit=suit, speciality=self.speciality.text())
        price = counted(sheet.price(suit), "chip")
        self.buy.offer(Action(f"Buy for {price}", command, then=self.speciality.clear))
