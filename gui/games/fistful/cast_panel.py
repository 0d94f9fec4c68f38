"""Extras, gangs, named adversaries and allies: ready-made or new."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import cast

from PySide6.QtWidgets import QCheckBox

from engine.core.cards import SUITS, Suit
from engine.core.command import Command
from engine.core.model import NAME_LENGTH
from engine.games.fistful import commands as do
from engine.games.fistful.characters import (
    LARGEST_GANG,
    Character,
    Extra,
    FistfulSetting,
    Member,
    Named,
)
from engine.games.fistful.view import FistfulView
from gui.controls.pickers import Dropdown, Stepper
from gui.controls.widgets import STRETCH, captioned, field, label, row
from gui.forms.sheet_form import SheetForm
from gui.games.fistful.sheet import CharacterEditor
from gui.panels.cast_panel import BaseCastPanel
from gui.panels.sheet_dialog import SheetDialog
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat


class ExtraEditor(SheetForm):
    def __init__(self, setting: FistfulSetting) -> None:
        super().__init__(setting.look)
        suits: dict[Suit | None, str] = {suit: setting.suits[suit] for suit in SUITS}
        self.high_suit = Dropdown("High suit", {None: "None"} | suits)
        self.speciality = field("Speciality", NAME_LENGTH, "Optional")
        self.count = Stepper("How many", 1, LARGEST_GANG, 1)
        self.form.addWidget(captioned("High suit", self.high_suit))
        self.form.addWidget(captioned("Speciality", self.speciality))
        self.form.addWidget(captioned("How many", self.count))

    def clear(self) -> None:
        self.fill(Extra(name="Anyone"), new=True)
        self.name.clear()

    def fill(self, sheet: Extra, *, new: bool) -> None:
        self.portrait.choose(sheet.portrait)
        self.name.setText(sheet.name)
        self.high_suit.choose(sheet.high_suit)
        self.speciality.setText(sheet.speciality or "")
        self.count.choose(sheet.count)

    def build(self, name: str) -> Extra:
        speciality = self.speciality.text().strip() or None
        return Extra(
            name=name, high_suit=self.high_suit.value, speciality=speciality, count=self.count.value
        )


class NamedEditor(CharacterEditor):
    may_leave_blanks = True  # F32

    def __init__(self, setting: FistfulSetting) -> None:
        self.chips, self.ally = Stepper("Chips", 1, 99, 3), QCheckBox("An ally")
        super().__init__(setting)
        self.form.addLayout(
            row(label("Chips", wrap=False), self.chips, self.ally, STRETCH, spacing=12)
        )

    def fill(self, sheet: Character, *, new: bool) -> None:
        super().fill(sheet, new=new)
        if isinstance(sheet, Named):
            self.chips.choose(sheet.chips)
            self.ally.setChecked(sheet.ally)

    def build(self, name: str) -> Named:
        specialities, ally = super().build(name).specialities, self.ally.isChecked()
        return Named(name=name, specialities=specialities, chips=self.chips.value, ally=ally)


class CastPanel(BaseCastPanel):
    def __init__(self, laptop: HotSeat) -> None:
        self.unit, self.ally = label(wrap=False), QCheckBox("Ally")
        self.number = Stepper("How many, or their chips", 1, LARGEST_GANG, 1)
        super().__init__(laptop, self.unit, self.number, self.ally)
        self._setting = cast(FistfulSetting, laptop.setting)
        self.number.changed.connect(self.renew)
        self.ally.clicked.connect(self.renew)

    def ready_made(self) -> Sequence[Member]:
        return self._setting.cast

    def on_stage(self, view: FistfulView) -> Mapping[str, Member]:
        return {who: on_stage.member for who, on_stage in view.cast.items()}

    def describe(self, member: Member) -> str:
        return f"{member.name} ({member.kind})"

    def adjust_for(self, member: Member) -> None:
        is_extra = isinstance(member, Extra)
        self.unit.setText("How many" if is_extra else "Chips")
        self.number.most = LARGEST_GANG if is_extra else 99
        self.number.choose(member.count if isinstance(member, Extra) else member.chips)
        self.ally.setVisible(not is_extra)
        self.ally.setChecked(isinstance(member, Named) and member.ally)

    def bring_in(self, member: Member) -> Command:
        number, ally = self.number.value, self.ally.isChecked()
        changes = (
            {"count": number} if isinstance(member, Extra) else {"chips": number, "ally": ally}
        )
        return do.BringIn(member=member.model_copy(update=changes))

    def makers(self) -> Iterator[Action]:
        yield Action("New extras…", then=partial(self._make, "New extras", ExtraEditor))
        yield Action(
            "New named…", then=partial(self._make, "A named adversary or ally", NamedEditor)
        )

    def editor_for(self, member: Member) -> SheetForm:
        return (ExtraEditor if isinstance(member, Extra) else NamedEditor)(self._setting)

    def fates_of(self, view: FistfulView, who: str) -> Iterator[Action]:
        if not (one := view.cast[who]).is_ally:
            more, fewer = (
                ("One gets up", "One goes down") if one.is_extra else ("Give a chip", "Take a chip")
            )
            yield Action(more, do.AdjustCast(who=who, change=1))
            yield Action(fewer, do.AdjustCast(who=who, change=-1))
        yield Action("Send off", do.SendOff(member=who))
        if view.cast[who].is_adversary:
            victors = (*((view.names[seat], seat) for seat in view.playing), ("Nobody", None))
            choices = (Action(n, do.DeclareDefeated(adversary=who, by=seat)) for n, seat in victors)
            yield Action("Defeated by", choices=tuple(choices))

    def _make(self, title: str, editor: type[ExtraEditor | NamedEditor]) -> None:
        form = editor(self._setting)
        SheetDialog(self, self.laptop, title, form, lambda m: do.BringIn(member=m)).open()
