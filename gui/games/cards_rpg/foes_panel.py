"""Foes, ready-made or new, rated or card-playing (C16)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from engine.core.command import Command
from engine.core.decks import DECKS
from engine.core.model import LINE_LENGTH
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.characters import MOST_HIT_POINTS, CardPlaying, CardsSetting, Foe, Rated
from engine.games.cards_rpg.phases import Struggle
from engine.games.cards_rpg.view import CardsView
from gui.controls.pickers import Picker, Stepper
from gui.controls.widgets import STRETCH, boxed, captioned, field, label, row
from gui.forms.sheet_form import SheetForm
from gui.forms.suit_picker import SuitPicker
from gui.games.cards_rpg.health_form import HealthForm
from gui.panels.cast_panel import BaseCastPanel
from gui.panels.sheet_dialog import SheetDialog
from gui.presenter.actions import Action
from gui.presenter.hot_seat import HotSeat

_KINDS = {"rated": "Fixed values", "card-playing": "Plays the GM’s cards"}


class FoeEditor(SheetForm):
    def __init__(self, setting: CardsSetting) -> None:
        super().__init__(setting.look)
        self.kind = Picker(_KINDS)
        self.hit_points = Stepper("Hit points", 1, MOST_HIT_POINTS)
        self.attack, self.defence = Stepper("Attack", 0, 20), Stepper("Defence", 0, 20)
        self.suit = SuitPicker(DECKS[setting.deck], setting.suits)
        self.description = field("Description", LINE_LENGTH, "A line about them (optional)")
        ratings = captioned("Attack", self.attack), captioned("Defence", self.defence)
        self._ratings = boxed(row(*ratings, STRETCH, spacing=24))
        self._suit = captioned("Attacks with", self.suit)
        self.form.addWidget(captioned("How it fights", self.kind))
        self.form.addWidget(self._ratings)
        self.form.addWidget(self._suit)
        self.form.addWidget(captioned("Hit points", self.hit_points))
        self.form.addWidget(captioned("Description", self.description))
        self.kind.changed.connect(self._follow_kind)
        self.clear()

    def clear(self) -> None:
        self.suit.choose(CardPlaying(name="Anyone", hit_points=1).attacks_with)
        self.fill(Rated(name="Anyone", hit_points=8, attack=7, defence=5), new=True)
        self.name.clear()

    def fill(self, sheet: Foe, *, new: bool) -> None:
        self.portrait.choose(sheet.portrait)
        self.name.setText(sheet.name)
        self.description.setText(sheet.description)
        self.hit_points.choose(sheet.hit_points)
        self.kind.choose(sheet.kind)
        if isinstance(sheet, Rated):
            self.attack.choose(sheet.attack)
            self.defence.choose(sheet.defence)
        else:
            self.suit.choose(sheet.attacks_with)
        self._follow_kind()

    def build(self, name: str) -> Foe:
        points, words = self.hit_points.value, self.description.text().strip()
        if self.kind.value == "rated":
            attack, defence = self.attack.value, self.defence.value
            return Rated(
                name=name, hit_points=points, description=words, attack=attack, defence=defence
            )
        return CardPlaying(
            name=name, hit_points=points, description=words, attacks_with=self.suit.suit
        )

    def _follow_kind(self) -> None:
        self._ratings.setVisible(self.kind.value == "rated")
        self._suit.setVisible(self.kind.value != "rated")


class FoesPanel(BaseCastPanel):
    def __init__(self, laptop: HotSeat) -> None:
        self.hit_points = Stepper("Hit points", 1, MOST_HIT_POINTS)
        caption, care = label("Hit points", wrap=False), HealthForm(laptop)
        super().__init__(laptop, caption, self.hit_points, member_panel=care)
        self.hit_points.changed.connect(self.renew)

    def ready_made(self) -> Sequence[Foe]:
        return cast(CardsSetting, self.laptop.setting).cast

    def on_stage(self, view: CardsView) -> Mapping[str, Foe]:
        return {who: on_stage.member for who, on_stage in view.cast.items()}

    def describe(self, member: Foe) -> str:
        return f"{member.name} ({member.kind})"

    def adjust_for(self, member: Foe) -> None:
        self.hit_points.choose(member.hit_points)

    def bring_in(self, member: Foe) -> Command:
        return do.BringIn(member=member.model_copy(update={"hit_points": self.hit_points.value}))

    def makers(self) -> Iterator[Action]:
        yield Action("New foe…", then=self._make)

    def editor_for(self, member: Foe) -> SheetForm:
        return FoeEditor(cast(CardsSetting, self.laptop.setting))

    def fates_of(self, view: CardsView, who: str) -> Iterator[Action]:
        if isinstance(view.phase, Struggle) and who not in view.phase.taking_part:
            yield Action("Join the Struggle", do.JoinIn(who=who))
        yield Action("Send off", do.SendOff(member=who))

    def _make(self) -> None:
        laptop = self.laptop
        editor = FoeEditor(cast(CardsSetting, laptop.setting))
        SheetDialog(self, laptop, "A new foe", editor, lambda foe: do.BringIn(member=foe)).open()
