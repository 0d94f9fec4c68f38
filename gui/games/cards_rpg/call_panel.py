"""The GM's panel: Tasks, Struggles, lone attacks, traps and rests."""

from collections.abc import Iterator
from typing import cast

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox

from engine.core.audience import DEALER, SeatId, Viewer
from engine.core.command import Refused
from engine.core.model import LINE_LENGTH
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.characters import CardsSetting
from engine.games.cards_rpg.phases import HINTS, Stance, Struggle, Task, Who
from engine.games.cards_rpg.view import CardsView
from gui.controls.pickers import Picker, Stepper
from gui.controls.widgets import boxed, captioned, field, label, row
from gui.forms.suit_picker import SuitPicker
from gui.games.cards_rpg.factors_form import FactorsEditor, factors_in
from gui.games.cards_rpg.target_picker import TargetPicker
from gui.panels.call_panel import BaseCallPanel
from gui.panels.cover import Cover
from gui.presenter.actions import Action
from gui.presenter.games.cards_rpg.rules_summary import rules_summary
from gui.presenter.games.cards_rpg.rulings import rulings, summonses
from gui.presenter.hot_seat import HotSeat
from gui.presenter.prompts import short_names
from gui.system.keys import DIGITS, table_key

_KINDS = {
    "task": "Task",
    "struggle": "Struggle",
    "attack": "Attack",
    "trap": "Trap",
    "rest": "Rest",
}
_ANYONE, EVERYONE = "anyone", "everyone"
_FACTORS = "such as darkness, bad footing"


class CallPanel(BaseCallPanel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        view = laptop.view
        self.kind = Picker(_KINDS, columns=5)
        self.who = Picker[SeatId](columns=3)
        self.party = Picker[SeatId](several=True)
        self.resting = Picker[SeatId](several=True)
        self.against = Picker[Who](columns=3, several=True)
        self.suit = SuitPicker(view.deck, view.suits)
        self.target = TargetPicker(laptop)
        self.hints = Picker({hint: hint.split()[-1].title() for hint in HINTS}, several=True)
        self.hint = field("Hint", LINE_LENGTH, "Optional")
        self.factors = field("Complicating factors", LINE_LENGTH, f"Complications, {_FACTORS}")
        self.damage = Stepper("Damage", 1, 99, 3)
        self.value = Stepper("The attack’s value", 1, 30, 7)
        self.ambush = QCheckBox("An ambush: the foes act first")
        self._known: set[Who] = set()
        hint = row(label("Hint", "caption", wrap=False), self.hint, self.hints)
        hint.setStretch(1, 1)
        hint.setStretch(2, 1)
        self._hint = boxed(hint)
        self._shown_for = {
            captioned("Who", self.who): ("task", "attack", "trap"),
            captioned("Who", self.party): ("struggle",),
            captioned("Who", self.resting): ("rest",),
            captioned("Against", self.against, self.summons): ("struggle",),
            self.ambush: ("struggle",),
            captioned("Its value, to dodge or endure", self.value): ("attack",),
            captioned("Suit", self.suit): ("task",),
            self.target: ("task",),
            self._hint: ("task",),
            self.factors: ("task", "struggle", "attack"),
            captioned("Damage, with no defence", self.damage): ("trap",),
            label("Every discard is shuffled back into its deck.", "muted"): ("rest",),
        }
        for part in (self.kind, *self._shown_for):
            self.form.addWidget(part)

        self._secret = label()
        self._cover = Cover(laptop, self._secret, "the target")
        self.present_factors = FactorsEditor(laptop, "Complicating factors", _FACTORS)
        self.during.addWidget(self._cover)
        self.during.addWidget(captioned("Complicating factors", self.present_factors))

        self.hints.changed.connect(self._take_hint)
        for picker in (self.who, self.suit):
            picker.changed.connect(self._take_keys)
        people = self.who, self.party, self.resting, self.against
        self.follow(*(p.changed for p in (self.kind, *people, self.suit, self.target, self.damage)))
        self.follow(
            self.value.changed, self.ambush.toggled, self.hint.textChanged, self.factors.textChanged
        )

    def refresh_form(self, view: CardsView) -> Action:
        kind = self.kind.values[0]
        for part, kinds in self._shown_for.items():
            part.setVisible(kind in kinds)
        self.description.setVisible(kind != "rest")
        self._offer_people(view, kind)
        self.suit.read_as(view.deck, view.suits)
        self.hints.choose(self.hint.text())
        foes = cast(CardsSetting, self.laptop.setting).cast if kind == "struggle" else ()
        self.offer_summons(list(summonses(foes)))
        try:
            return self._call(view, kind)
        except Refused as refusal:
            return Action("Call it", why_not=str(refusal))

    def refresh_during(self, view: CardsView) -> Iterator[Action]:
        challenge = view.challenge
        is_hidden = isinstance(challenge, Task) and challenge.target is None
        self._cover.setVisible(is_hidden)
        self._secret.setText(f"The hidden target is {view.target}." if view.target else "")
        self.present_factors.follow(None, challenge.factors)
        self.rules_summary.explain(rules_summary(view))
        yield from rulings(view)
        if view.is_between_turns:
            yield self.aside("A Task, for somebody’s action…", lambda: self.kind.choose("task"))

    def can_amend(self, view: CardsView) -> bool:
        phase = view.phase
        if not isinstance(phase, Struggle):
            return True
        is_fresh = phase.round == 1 and not phase.exchange
        return not view.blow and (is_fresh or super().can_amend(view))

    def fill_in(self, view: CardsView) -> None:
        challenge = view.challenge
        self.description.setText(challenge.description)
        self.factors.setText(", ".join(challenge.factors))
        if isinstance(challenge, Struggle):
            self.kind.choose("struggle")
            self.refresh_form(view)  # Whoever is new to the form starts out chosen.
            self.party.choose(*challenge.party)
            self.against.choose(*challenge.against)
            self.ambush.setChecked(challenge.is_ambush)
            return
        self.kind.choose("attack" if challenge.is_attack else "task")
        several = EVERYONE if challenge.everyone else _ANYONE
        self.who.choose(several if challenge.party[1:] else challenge.party[0])
        if challenge.is_attack:
            self.value.choose(challenge.target or 1)
            return
        self.suit.choose(challenge.suit)
        self.hint.setText(challenge.hint)
        self.target.hidden.setChecked(challenge.target is None)
        # The picker marks a hidden one only while the GM's cards are up.
        self.target.choose(cast(CardsView, self.laptop.session.view(Viewer(DEALER))).target)

    def stop(self, view: CardsView) -> Action:
        if not isinstance(view.phase, Struggle):
            return super().stop(view)
        return Action("End the Struggle", do.EndStruggle(), hint="One side yields, or sees sense.")

    def is_secret(self) -> bool:
        return self.kind.values[0] == "task" and self.target.hidden.isChecked()

    def forget(self) -> None:
        """A target, its hint and the circumstances belong to one challenge."""
        self.target.forget()
        self.hint.clear()
        self.factors.clear()
        if self.kind.value == "rest":  # There is nothing left for a second one to heal.
            self.kind.choose("task")
        self.ambush.setChecked(False)
        super().forget()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A target can be typed, since the whole table can see where the pointer goes."""
        if (key := table_key(event)) in DIGITS and self.target.isVisible():
            self.target.choose(DIGITS.index(key) + 1)
        else:
            super().keyPressEvent(event)

    def _take_keys(self) -> None:
        if not self.isAncestorOf(self.window().focusWidget() or self.window()):
            self.setFocus()

    def _take_hint(self) -> None:
        self.hint.setText(next(reversed(self.hints.values), ""))

    def _offer_people(self, view: CardsView, kind: str) -> None:
        """Whoever is new to the table starts out chosen, on their own side."""
        players = short_names(view, view.playing)
        foes = {who: view.names[who] for who in view.cast if who in view.able}
        several = {
            "task": {_ANYONE: "Anyone", EVERYONE: "Everyone"},
            "attack": {EVERYONE: "Everyone"},
        }
        self.who.offer(players | (several.get(kind, {}) if len(players) > 1 else {}))
        for picker in (self.party, self.resting):
            picker.offer(players)
            picker.choose(*picker.values, *(who for who in players if who not in self._known))
        rivals = {seat: name for seat, name in players.items() if seat not in self.party.values}
        self.against.offer(foes | rivals)
        self.against.choose(*self.against.values, *(who for who in foes if who not in self._known))
        self._known = {*players, *foes}

    def _call(self, view: CardsView, kind: str) -> Action:
        who, words = self.who.value, self.description.text()
        party = tuple(seat for seat in view.playing if seat in self.party.values)
        if who is None:
            raise Refused("Nobody is playing.")
        if kind == "rest":
            return Action("Grant a rest", do.Rest(party=self.resting.values))
        if kind == "trap":
            return Action("Spring it", do.Harm(who=who, points=self.damage.value, cause=words))
        factors = factors_in(self.factors.text())
        if kind == "struggle":
            if not self.against.buttons:
                raise Refused("Bring in a foe, or leave a player out as a rival.")
            struggle = do.CallStruggle(
                party=party,
                against=self.against.values,
                description=words,
                factors=factors,
                ambush=self.ambush.isChecked(),
                # One that is amended keeps its suits, for which the form has no control.
                stance=view.phase.stance if isinstance(view.phase, Struggle) else Stance(),
            )
            return Action("Call it", struggle)
        party = (who,) if who in view.seats else tuple(view.playing)
        if kind == "attack":
            value = self.value.value
            attack = do.CallAttack(party=party, value=value, description=words, factors=factors)
            return Action("Call it", attack)
        able = view.phase.attackers if isinstance(view.phase, Struggle) else view.able
        if self.target.value is None:
            raise Refused("Choose a target from 2 to 10.")
        task = do.CallTask(
            party=party if who in view.seats else tuple(seat for seat in party if seat in able),
            everyone=who == EVERYONE,
            suit=self.suit.suit,
            target=self.target.value,
            hidden=self.target.hidden.isChecked(),
            hint=self.hint.text(),
            description=words,
            factors=factors,
        )
        return Action("Call it", task)
