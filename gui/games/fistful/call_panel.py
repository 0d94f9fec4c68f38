"""The Dealer's panel: calling tasks, who goes first, and showdowns."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtWidgets import QCheckBox

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Suit
from engine.core.command import Command
from engine.games.fistful import commands as do
from engine.games.fistful import terms
from engine.games.fistful.characters import Extra, FistfulSetting, Member, Named
from engine.games.fistful.phases import (
    Adversary,
    Gang,
    Opposition,
    Person,
    Rival,
    Task,
    Thing,
    figurehead,
)
from engine.games.fistful.scoring import DIFFICULTIES
from engine.games.fistful.view import FistfulView
from gui.controls.pickers import Dropdown, Picker, Stepper
from gui.controls.widgets import boxed, captioned, label, row
from gui.forms.suit_picker import SuitPicker
from gui.panels.call_panel import BaseCallPanel
from gui.presenter.actions import Action
from gui.presenter.games.fistful.rules_summary import crib
from gui.presenter.hot_seat import HotSeat
from gui.presenter.prompts import short_names
from gui.presenter.rulings import bonus_or_penalty

_KINDS = {"task": "Task", "first": "Who’s first", "showdown": "Showdown"}
_FOES = {"thing": "Thing", "person": "Person", "gang": "Gang", "named": "Named", "rival": "Player"}
_FOES_OF = {"task": tuple(_FOES), "first": ("person", "named"), "showdown": ("named", "gang")}
_GANG_SIZES = range(2, 7)
_NOBODY_THERE = {
    "gang": "Bring in a gang first.",
    "named": "Bring in a named adversary first.",
    "rival": "That takes two players.",
}


class CallPanel(BaseCallPanel):
    def __init__(self, laptop: HotSeat) -> None:
        super().__init__(laptop)
        view = laptop.view
        self.kind = Picker(_KINDS)
        self.who = Picker[SeatId]()
        self.party = Picker[SeatId](several=True)
        self.party.choose(*view.seats)
        self.suit = SuitPicker(view.deck, view.suits)
        self.foe = Picker[str](columns=5)
        self.difficulty = Picker({target: str(target) for target in DIFFICULTIES}, columns=5)
        self.difficulty.choose(7)
        self.target = Stepper("Target", 1, 30, 7)
        self.members = Picker[str](columns=3)
        self.named = Picker[str](columns=2, several=True)
        self.own = Dropdown[str]("The player’s speciality")
        self.theirs = Dropdown[str]("The opposition’s speciality")
        self.injures = QCheckBox("Can injure")
        self._gloss = label(role="muted")
        self._thing = boxed(row(self.difficulty, self.target))
        self._suit = captioned("Suit", self.suit)
        self._specialities = captioned("Specialities that apply", row(self.own, self.theirs))
        self._extras = row(self._gloss, self.injures)
        self._extras.setStretch(0, 1)
        against = captioned(
            "Against", self.foe, self._thing, self.members, self.named, self.summons, self._extras
        )
        who = captioned("Who", self.who, self.party)
        for part in (self.kind, who, self._suit, against, self._specialities):
            self.form.addWidget(part)
        self._named_offered: set[str] = set()
        self.difficulty.changed.connect(lambda: self.target.choose(self.difficulty.values[0]))
        pickers = self.kind, self.who, self.party, self.suit, self.foe, self.difficulty
        others = self.target, self.members, self.named, self.own, self.theirs
        self.follow(*(part.changed for part in (*pickers, *others)), self.injures.toggled)

    def refresh_form(self, view: FistfulView) -> Action:
        kind = self.kind.values[0]
        for picker in (self.who, self.party):
            picker.offer(short_names(view, view.playing))
            picker.setVisible((picker is self.party) == (kind == "first"))
        self._suit.setVisible(kind != "first")
        self.foe.offer({foe: _FOES[foe] for foe in _FOES_OF[kind]})
        foe = self.foe.values[0]
        self.injures.setVisible(kind == "task" and foe != "gang")
        against = self._opposition(view, foe)
        if against is None or self.who.value is None:
            self._specialities.hide()
            return Action("Call it", why_not=_NOBODY_THERE.get(foe, "Nobody is playing."))
        return Action("Call it", self._call(view, kind, self.who.value, against))

    def called(self) -> None:
        super().called()
        self.kind.choose("task")  # The other kinds seldom come twice running.

    def _opposition(self, view: FistfulView, foe: str) -> Opposition | None:
        standing = {who: one for who, one in view.cast.items() if one.left}
        extras = {who: view.names[who] for who, one in standing.items() if one.is_extra}
        named = {who: view.names[who] for who, one in standing.items() if one.is_adversary}
        rivals = short_names(view, (seat for seat in view.playing if seat != self.who.value))
        choices = {"person": {"": "Anyone"} | extras, "gang": extras, "rival": rivals}.get(foe, {})
        self.members.offer(choices)
        self.members.setVisible(any(choices))
        self.named.offer(named)
        self.named.setVisible(foe == "named" and bool(named))
        if not self.named.values and named.keys() != self._named_offered:
            self.named.choose(*list(named)[:1])
        self._named_offered = set(named)
        is_empty = not (extras if foe == "gang" else named)
        wings = cast(FistfulSetting, self.laptop.setting).cast if is_empty else ()
        self.offer_summons(list(_summonses(wings, foe)))
        self._thing.setVisible(foe == "thing")
        for target, button in self.difficulty.buttons.items():
            button.setChecked(target == self.target.value)
            button.setToolTip(DIFFICULTIES[target])

        chosen, against = self.members.value, self._chosen(foe)
        gloss = {
            "thing": terms.difficulty(self.target.value),
            "person": f"The top {view.deck.noun} is turned.",
            "gang": f"A {view.deck.noun} for each. A hit costs a chip." if chosen else "",
            "named": "The first chosen leads." if len(named) > 1 else "",
        }
        self._gloss.setText(gloss.get(foe, ""))
        return against

    def _chosen(self, foe: str) -> Opposition | None:
        member, named = self.members.value, self.named.values
        match foe:
            case "thing":
                return Thing(target=self.target.value)
            case "person":
                return Person(extra=member or None)
            case "gang" if member:
                return Gang(extra=member)
            case "rival" if member:
                return Rival(player=member)
            case "named" if named:
                return Adversary(leader=named[0], henchmen=named[1:])
        return None

    def _call(self, view: FistfulView, kind: str, player: SeatId, against: Opposition) -> Command:
        description, other = self.description.text(), figurehead(against)
        suit = Suit.CLUBS if kind == "first" else self.suit.suit
        self.own.offer(self.specialities(view, player, suit))
        self.theirs.offer(self.specialities(view, other, suit))
        self.own.setVisible(kind != "first")
        self.theirs.setVisible(self.theirs.count() > 1)
        self._specialities.setVisible(kind != "first" or self.theirs.count() > 1)
        side = against.player if isinstance(against, Rival) else DEALER
        chosen = {player: self.own.value if kind != "first" else "", side: self.theirs.value}
        used = {seat: name for seat, name in chosen.items() if name}
        if kind == "first":
            return do.CallInitiative(
                party=self.party.values, against=against, description=description, specialities=used
            )
        if kind == "showdown":
            return do.CallShowdown(
                player=player,
                suit=suit,
                against=against,
                description=description,
                specialities=used,
            )
        return do.CallTask(
            player=player,
            suit=suit,
            against=against,
            description=description,
            specialities=used,
            injures=self.injures.isChecked(),
        )

    def specialities(self, view: FistfulView, who: str | None, suit: Suit) -> dict[str, str]:
        """Those of the task's suit come first, as the likeliest to apply."""
        apt = view.seats[who].sheet.in_suit(suit) if who in view.seats else ()
        names = dict.fromkeys((*apt, *view.specialities_of(who)))
        name = short_names(view, view.seats).get(who or "") or view.names.get(who or "")
        nothing = f"None for {name}" if name else "None"
        return {"": nothing} | {name: name for name in names}

    def refresh_during(self, view: FistfulView) -> Iterator[Action]:
        contest = view.contest
        self.rules_summary.explain(crib(view))
        menus = [menu for menu in _allowing(view) if not self.laptop.why_not(menu)]
        if len(menus) > 2:
            yield Action("Speciality for", choices=tuple(menus))
        else:
            yield from (replace(menu, label=f"Speciality for {menu.label}") for menu in menus)
        if isinstance(contest, Task):
            yield bonus_or_penalty(contest.modifier, do.Modify)


def _allowing(view: FistfulView) -> Iterator[Action]:
    """For each side, a menu of the specialities that the Dealer might allow."""
    contest = view.contest
    sides = short_names(view, view.seats)
    for side in (*contest.players, DEALER):
        who = side if side != DEALER else figurehead(contest.against)
        is_rival = side == DEALER and isinstance(contest.against, Rival)
        if who and view.specialities_of(who) and not is_rival:
            now, allow = contest.specialities.get(side), partial(do.AllowSpeciality, side=side)
            choices = tuple(
                Action(name or "None", allow(speciality=name), checked=name == now)
                for name in (None, *view.specialities_of(who))
            )
            yield Action(sides.get(who, view.names[who])[:24], choices=choices)


def _summonses(wings: Iterable[Member], foe: str) -> Iterator[Action]:
    for member in wings:
        if foe == "gang" and isinstance(member, Extra):
            gangs = (member.model_copy(update={"count": count}) for count in _GANG_SIZES)
            sizes = (Action(f"{gang.count} of them", do.BringIn(member=gang)) for gang in gangs)
            yield Action(member.name, choices=tuple(sizes))
        elif foe == "named" and isinstance(member, Named) and not member.ally:
            yield Action(member.name, do.BringIn(member=member))
