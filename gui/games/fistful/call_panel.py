"""The Dealer's panel: calling tasks, fights, who goes first, and showdowns."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtWidgets import QCheckBox

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Suit
from engine.core.command import Command
from engine.games.fistful import commands as do
from engine.games.fistful import terms
from engine.games.fistful.characters import FistfulSetting
from engine.games.fistful.phases import (
    Adversary,
    Fight,
    Gang,
    Initiative,
    Opposition,
    Person,
    Rival,
    Showdown,
    Task,
    Thing,
    figurehead,
)
from engine.games.fistful.scoring import DIFFICULTIES
from engine.games.fistful.view import FistfulView
from gui.controls.pickers import Dropdown, Picker, Stepper
from gui.controls.widgets import STRETCH, boxed, captioned, label, row
from gui.forms.suit_picker import SuitPicker
from gui.games.fistful.walk_on import WalkOn
from gui.panels.call_panel import BaseCallPanel
from gui.presenter.actions import Action
from gui.presenter.games.fistful.rules_summary import rules_summary
from gui.presenter.games.fistful.rulings import allowing, summonses
from gui.presenter.hot_seat import HotSeat
from gui.presenter.prompts import short_names
from gui.presenter.rulings import bonus_or_penalty

_KINDS = {"task": "Task", "fight": "Fight", "first": "Who’s first", "showdown": "Showdown"}
_KIND_OF = {Task: "task", Initiative: "first", Showdown: "showdown"}
_FOES = {"thing": "Thing", "person": "Person", "gang": "Gang", "named": "Named", "rival": "Player"}
_FOES_OF = {
    "task": tuple(_FOES),
    "all": ("thing", "person"),
    "fight": (),
    "first": ("person", "named"),
    "showdown": ("named", "gang", "person"),
}
ALL = "all"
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
        self.who = Picker[SeatId](columns=5)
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
        self.foes = Picker[str](columns=2, several=True)
        self.harmless = QCheckBox("Nobody gets hurt")
        self.too_early = QCheckBox("Too early for poker")
        self.stakes = Stepper("Virtual chips", 1, 99, 1)
        self.walk_on = WalkOn(laptop)
        self._stakes = boxed(row(label("Virtual chips", wrap=False), self.stakes, STRETCH))
        self._gloss = label(role="muted")
        self._thing = boxed(row(self.difficulty, self.target))
        self._suit = captioned("Suit", self.suit)
        self._specialities = captioned("Specialities that apply", row(self.own, self.theirs))
        self._extras = row(self._gloss, self.injures)
        self._extras.setStretch(0, 1)
        against = captioned(
            "Against",
            self.foe,
            self._thing,
            self.members,
            self.named,
            self.foes,
            self._stakes,
            self.summons,
            self.walk_on,
            self._extras,
            row(self.harmless, self.too_early, STRETCH),
        )
        who = captioned("Who", self.who, self.party)
        for part in (self.kind, who, self._suit, against, self._specialities):
            self.form.addWidget(part)
        self._named_offered: set[str] = set()
        self._foes_offered: set[str] = set()
        self._declared_by: SeatId | None = None
        self.difficulty.changed.connect(lambda: self.target.choose(self.difficulty.values[0]))
        pickers = self.kind, self.who, self.party, self.suit, self.foe, self.difficulty
        others = (
            self.target,
            self.members,
            self.named,
            self.own,
            self.theirs,
            self.foes,
            self.stakes,
        )
        self.follow(*(part.changed for part in (*pickers, *others)))
        self.follow(*(box.toggled for box in (self.injures, self.harmless, self.too_early)))

    def refresh_form(self, view: FistfulView) -> Action:
        self._answer_poker(view)
        kind, names = self.kind.values[0], short_names(view, view.playing)
        self.who.offer(names | ({ALL: "All"} if kind == "task" and len(names) > 1 else {}))
        self.party.offer(names)
        is_for_all = self.who.value == ALL
        self.who.setVisible(kind in ("task", "showdown"))
        self.party.setVisible(is_for_all or kind in ("fight", "first"))
        self._suit.setVisible(kind != "first")
        self.foe.offer({foe: _FOES[foe] for foe in _FOES_OF[ALL if is_for_all else kind]})
        foe = self.foe.value or kind
        self.injures.setVisible(kind == "task" and foe != "gang")
        self.too_early.setVisible(kind == "fight" or (kind == "task" and foe in ("gang", "named")))
        self._stakes.setVisible(kind == "showdown" and foe == "person" and not self.members.value)
        for part in (self.foes, self.harmless):
            part.setVisible(kind == "fight")
        self.walk_on.setVisible(foe in ("named", "fight"))
        against = self._opposition(view, kind, foe)
        if kind == "fight":
            return self._fight(view)
        party = [seat for seat in view.playing if seat in self.party.values]
        player = next(iter(party), None) if is_for_all else self.who.value
        if against is None or player is None:
            self._specialities.hide()
            return Action("Call it", why_not=_NOBODY_THERE.get(foe, "Choose at least one player."))
        others = tuple(party[1:]) if is_for_all else ()
        return Action("Call it", self._call(view, kind, player, others, against))

    def asks_for_a_call(self, view: FistfulView) -> bool:
        return view.poker is not None

    def _answer_poker(self, view: FistfulView) -> None:
        """Filled in once, so that the Dealer may still change it."""
        if view.poker and view.poker != self._declared_by:
            self.kind.choose("showdown")
            self.who.choose(view.poker)
            self.foe.choose("person" if view.in_challenge or not view.cast else "")
            if view.in_challenge:
                self.suit.choose(view.contest.suit)
        self._declared_by = view.poker

    def forget(self) -> None:
        super().forget()
        self.kind.choose("task")  # The other kinds seldom come twice running.
        for speciality in (self.own, self.theirs):
            speciality.choose("")
        for box in (self.injures, self.harmless, self.too_early):
            box.setChecked(False)

    def _fight(self, view: FistfulView) -> Action:
        foes = {
            who: view.names[who] for who, one in view.cast.items() if one.left and not one.is_ally
        }
        self.foes.offer(foes)
        self.foes.choose(*self.foes.values, *(who for who in foes if who not in self._foes_offered))
        self._foes_offered = set(foes)
        first, suit = self.foes.value, self.suit.suit
        self.own.hide()
        self.theirs.offer(self.specialities(view, first, suit))
        self.theirs.setVisible(self.theirs.count() > 1)
        self._specialities.setVisible(self.theirs.count() > 1)
        fight = do.CallFight(
            party=tuple(seat for seat in view.playing if seat in self.party.values),
            foes=self.foes.values,
            suit=suit,
            injures=not self.harmless.isChecked(),
            too_early=self.too_early.isChecked(),
            description=self.description.text(),
            specialities={first: self.theirs.value} if first and self.theirs.value else {},
        )
        return Action("Change the fight" if view.fight else "Call it", fight)

    def fill_in_fight(self, fight: Fight) -> None:
        self.kind.choose("fight")
        self.party.choose(*fight.party)
        self.foes.choose(*fight.foes)
        self.suit.choose(fight.suit)
        self.harmless.setChecked(not fight.injures)
        self.too_early.setChecked(fight.too_early)
        self.description.setText(fight.description)
        self.renew()

    def _opposition(self, view: FistfulView, kind: str, foe: str) -> Opposition | None:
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
        is_empty = foe == "fight" or not (extras if foe == "gang" else named)
        wings = cast(FistfulSetting, self.laptop.setting).cast if is_empty else ()
        self.offer_summons(list(summonses(wings, foe)))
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
        if kind == "showdown":
            gloss["person"] = gloss["gang"] = "The Dealer answers with the best five in hand."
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

    def _call(
        self,
        view: FistfulView,
        kind: str,
        player: SeatId,
        others: tuple[SeatId, ...],
        against: Opposition,
    ) -> Command:
        description, other = self.description.text(), figurehead(against)
        suit = Suit.CLUBS if kind == "first" else self.suit.suit
        self.own.offer(self.specialities(view, player, suit))
        self.theirs.offer(self.specialities(view, other, suit))
        is_alone = kind != "first" and not others
        self.own.setVisible(is_alone)
        self.theirs.setVisible(self.theirs.count() > 1)
        self._specialities.setVisible(is_alone or self.theirs.count() > 1)
        side = against.player if isinstance(against, Rival) else DEALER
        chosen = {player: self.own.value if is_alone else "", side: self.theirs.value}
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
                stakes=self.stakes.value,
            )
        return do.CallTask(
            player=player,
            others=others,
            too_early=self.too_early.isChecked(),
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
        self.rules_summary.explain(rules_summary(view))
        if view.fight and not view.in_challenge:
            yield self.aside(
                "Change who is in it, or how…", partial(self.fill_in_fight, view.fight)
            )
            yield self.aside("Some other task, for a turn…", lambda: self.kind.choose("task"))
            return
        contest = view.contest
        menus = [menu for menu in allowing(view) if not self.laptop.why_not(menu)]
        if len(menus) > 2:
            yield Action("Speciality for", choices=tuple(menus))
        else:
            yield from (replace(menu, label=f"Speciality for {menu.label}") for menu in menus)
        if isinstance(contest, Task):
            yield bonus_or_penalty(contest.modifier, do.Modify)

    def can_amend(self, view: FistfulView) -> bool:
        is_declared = isinstance(view.phase, Showdown) and view.phase.declared_by
        return view.fight is None and (super().can_amend(view) or not is_declared)

    def fill_in(self, view: FistfulView) -> None:
        contest = view.contest
        party = [contest.player] if isinstance(contest, Showdown) else contest.party
        self.kind.choose(_KIND_OF[type(contest)])
        self.who.choose(ALL if isinstance(contest, Task) and contest.others else party[0])
        if party[1:] or isinstance(contest, Initiative):
            self.party.choose(*party)
        self.suit.choose(contest.suit)
        self.injures.setChecked(isinstance(contest, Task) and contest.injures)
        self.too_early.setChecked(isinstance(contest, Task) and contest.too_early)
        if isinstance(contest, Showdown):
            self.stakes.choose(contest.limit)
        self.description.setText(contest.description)
        self.choose_opposition(against := contest.against)
        self.refresh_form(view)  # Only now are the specialities on offer.
        side = against.player if isinstance(against, Rival) else DEALER
        self.own.choose(contest.specialities.get(party[0], ""))
        self.theirs.choose(contest.specialities.get(side, ""))

    def choose_opposition(self, against: Opposition) -> None:
        match against:
            case Thing(target=target):
                self.foe.choose("thing")
                self.target.choose(target)
            case Person(extra=extra) | Gang(extra=extra):
                self.foe.choose("gang" if isinstance(against, Gang) else "person")
                self.members.choose(extra or "")
            case Adversary(leader=leader, henchmen=henchmen):
                self.foe.choose("named")
                self.named.choose(leader, *henchmen)
            case Rival(player=player):
                self.foe.choose("rival")
                self.members.choose(player)

    def stop(self, view: FistfulView) -> Action:
        if view.in_challenge:
            return super().stop(view)
        return Action("End the fight", do.EndFight(), hint="Somebody flees, yields or sees sense.")
