"""What a seat does with its cards: attempt, attack, defend or pass (C6 to C14)."""

from collections.abc import Iterator
from itertools import cycle
from typing import ClassVar, Self

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.command import CardsCommand, Command, Refused, require, require_held
from engine.games.cards_rpg import verdicts
from engine.games.cards_rpg.characters import Condition, Rated
from engine.games.cards_rpg.phases import Blow, Struggle, Task, Who
from engine.games.cards_rpg.state import CardsState
from engine.games.cards_rpg.view import CardsView
from engine.text.prose import listed


def require_able(view: CardsView, who: Who) -> None:
    name, condition = view.names[who], view.conditions[who]
    require(condition is not Condition.DISABLED, f"{name} is disabled, and may only defend.")
    require(condition is Condition.STANDING, f"{name} is {condition}.")


def _require_playable(view: CardsView, who: Who, cards: tuple[Card, ...]) -> None:
    require_held(view, cards)
    played = view.action(who).reckon(cards)
    if played.fault or not cards:
        raise Refused(str(played))


def _require_in_task(view: CardsView, seat: SeatId) -> None:
    task, tale = view.task, view.story.tale
    require(seat in task.party, "This Task is not yours to try.")
    # Or a quick hand could try again, knowing the target, before the automated GM closes it.
    if tale and not tale.ending:
        require(seat not in task.tried, "In an adventure, a Task allows one attempt.")
    require(task.allows_retries or seat not in task.tried, "This allows only one attempt.")
    if not (task.is_attack and seat in view.vulnerable):
        require_able(view, seat)


def _require_to_attack(view: CardsView, seat: SeatId, who: Who) -> None:
    struggle = view.struggle
    require(who != DEALER, "Choose the foe who attacks.")
    require(who in struggle.taking_part, "Only those in the Struggle can act in it.")
    require(view.seat_of(who) == seat, f"You do not play for {view.names[who]}.")
    require_able(view, who)
    require(not struggle.blow, "The last attack must be answered first.")
    require(who in struggle.yet_to_act, f"{view.names[who]} has already acted this round.")
    require(who in struggle.attackers, _turn_order(struggle))


def _turn_order(struggle: Struggle) -> str:
    is_ambush = struggle.is_ambush and struggle.round == 1 and struggle.foes_to_act
    return "In an ambush the foes act first." if is_ambush else "The players act before the foes."


def _defender(view: CardsView) -> Who:
    if view.blow is None or not view.actors:
        raise Refused("You have no attack to answer.")
    return view.blow.defender


def _try(state: CardsState, seat: SeatId, cards: tuple[Card, ...]) -> None:
    task = state.challenge
    assert isinstance(task, Task)
    if seat not in task.tried:
        task.tried.append(seat)
    if task.everyone:
        verdicts.lay_face_down(state, task, seat, cards)
    elif cards:
        verdicts.settle_attempt(state, task, seat, cards)
    else:
        verdicts.settle_pass(state, seat)
    is_over = task.beaten_by or not (task.allows_retries or state.yet_to_try(task))
    if is_over:
        state.finish()


class Attempt(CardsCommand):
    answers_wait: ClassVar[bool] = True

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        if isinstance(view.phase, Task) and view.actors:
            yield from (cls(seat=seat, cards=c) for c in view.action(seat).plays(view.hand))

    def check(self, view: CardsView) -> None:
        _require_in_task(view, self.seat)
        _require_playable(view, self.seat, self.cards)

    def perform(self, state: CardsState) -> None:
        _try(state, self.seat, self.cards)


class Attack(CardsCommand):
    """Against a rated foe this is the whole exchange."""

    answers_wait: ClassVar[bool] = True
    target: Who
    cards: tuple[Card, ...] = ()
    """None for a rated foe."""
    foe: Who | None = None
    """For the GM, who attacks."""

    @property
    def aim(self) -> Who:
        return self.target

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        if isinstance(view.phase, Struggle) and not view.blow:
            for who in view.actors:
                foe, targets = who if seat == DEALER else None, view.targets(who)
                plays = (
                    [()] * len(targets) if view.rated(who) else view.action(who).plays(view.hand)
                )
                for cards, target in zip(plays, cycle(targets)):
                    yield cls(seat=seat, foe=foe, target=target, cards=cards)

    def check(self, view: CardsView) -> None:
        who = self.foe or self.seat
        _require_to_attack(view, self.seat, who)
        require(self.target in view.targets(who), "Choose an opponent who is still in the fight.")
        if view.rated(who):
            require(not self.cards, f"{view.names[who]} has a fixed attack, and plays no cards.")
        else:
            _require_playable(view, who, self.cards)

    def perform(self, state: CardsState) -> None:
        who = self.foe or self.seat
        played = verdicts.lay(state, who, self.cards)
        if not self.cards:
            state.strike_by_rating(who, self.target)
            return
        why = f" ({listed(played.factors)})" if played.factors else ""
        working = f"{played}{why}"
        blow = Blow(attacker=who, defender=self.target, worths=played.worths, working=working)
        # What several cards count as is not known until they are answered (C14).
        state.strike(blow, f"{played.working}{why}. {blow.threat}" if why else working)
        if self.target in state.cast and isinstance(foe := state.cast[self.target].member, Rated):
            defence = state.struggle.rating(self.target, foe.defence)
            verdicts.settle_blow(state, defence, f"a defence of {defence}", notes=[])


class Defend(CardsCommand):
    answers_wait: ClassVar[bool] = True

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        for who in view.actors if view.blow else ():
            yield from (cls(seat=seat, cards=cards) for cards in view.action(who).plays(view.hand))

    def check(self, view: CardsView) -> None:
        _require_playable(view, _defender(view), self.cards)

    def perform(self, state: CardsState) -> None:
        verdicts.settle_defence(state, self.cards)


class Pass(Command):
    """Play nothing: fail a Task, make no attack, or take a blow in full (C8)."""

    answers_wait: ClassVar[bool] = True
    foe: Who | None = None
    """For the GM, the one foe who makes no attack. Otherwise all that are left make none."""

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)
        if seat == DEALER and not view.blow:
            yield from (cls(seat=seat, foe=foe) for foe in view.actors)

    def check(self, view: CardsView) -> None:
        if isinstance(view.challenge, Task):
            _require_in_task(view, self.seat)
        elif view.blow:
            _defender(view)
        elif self.seat == DEALER and not self.foe:
            require(view.actors, _turn_order(view.struggle))
        else:
            _require_to_attack(view, self.seat, self.foe or self.seat)

    def perform(self, state: CardsState) -> None:
        challenge = state.challenge
        if isinstance(challenge, Task):
            _try(state, self.seat, ())
        elif challenge.blow:
            verdicts.settle_defence(state, ())
        else:
            who = self.foe or self.seat
            for idler in list(challenge.foes_to_act) if who == DEALER else [who]:
                challenge.has_acted(idler)
                state.tell(f"{state.name(idler)} makes no attack.", rule="C8")
