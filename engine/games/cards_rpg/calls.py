"""The GM opens and closes Tasks and Struggles (C6, C7, C12, C16 to C18)."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Self

from engine.commands.calls import Call
from engine.core.audience import DEALER, SeatId
from engine.core.cards import Suit
from engine.core.command import (
    DealerCommand,
    require,
    require_party,
    require_pause,
    require_playing,
    require_ready,
)
from engine.core.journal import Facts
from engine.core.model import Line
from engine.games.cards_rpg.characters import CardPlaying, OnStage
from engine.games.cards_rpg.phases import (
    TARGETS,
    Factors,
    Stance,
    Struggle,
    Target,
    Task,
    Value,
    Who,
    hint_for,
)
from engine.games.cards_rpg.plays import require_able
from engine.games.cards_rpg.state import CardsState
from engine.games.cards_rpg.view import CardsView
from engine.text.prose import listed


def _able_players(view: CardsView) -> tuple[SeatId, ...]:
    return tuple(who for who in view.able if who in view.seats)


def _require_fighter(view: CardsView, who: Who) -> None:
    require(who in view.health, "Choose a player, or bring in the foe first.")
    if who in view.seats:
        require_playing(view, who)
    else:
        require_able(view, who)


def _take_stance(struggle: Struggle, cast: Mapping[Who, OnStage], who: Who) -> None:
    foe = cast[who].member if who in cast else None
    if isinstance(foe, CardPlaying) and foe.attacks_with is not Suit.CLUBS:
        struggle.stances[who] = Stance(attack=(foe.attacks_with,), defence=struggle.stance.defence)


class _Call(Call):
    party: tuple[SeatId, ...]
    factors: Factors = ()

    def _announce(self, state: CardsState, facts: Facts, terms: list[str], rule: str) -> None:
        if self.factors:
            terms = [*terms, f"complicated by {listed(self.factors)}"]
        self.announce(state, self.party, rule, ", ".join(terms), facts)


class CallTask(_Call):
    suit: Suit
    target: Target
    hidden: bool = True
    hint: Line = ""
    """All that the players are told of a hidden target."""
    everyone: bool = False
    """Whether each succeeds or fails alone. Otherwise one success is enough (C7)."""

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        party, turn = _able_players(view), view.challenges_called
        target = TARGETS[turn % len(TARGETS)]
        for suit in Suit:
            yield cls(seat=seat, party=party, suit=suit, target=target, hint=hint_for(target))
        yield cls(seat=seat, party=party, suit=suit, target=target, everyone=True)
        yield cls(
            seat=seat,
            party=party[:1],
            suit=suit,
            target=target,
            hidden=False,
            factors=("darkness",),
        )

    def check(self, view: CardsView) -> None:
        require_pause(view)
        require_party(view, self.party)
        for seat in self.party:
            require_able(view, seat)
            has_action = not view.in_challenge or seat in view.struggle.attackers
            require(has_action, f"{view.names[seat]} has no action to spend just now.")

    def opened(self) -> Task:
        return Task(
            party=list(self.party),
            description=self.description,
            factors=self.factors,
            suit=self.suit,
            hint=self.hint,
            everyone=self.everyone,
            target=None if self.hidden else self.target,
        )

    def perform(self, state: CardsState) -> None:
        suit = state.deck.meaning(self.suit, state.meanings)
        terms = [suit, "a hidden target" if self.hidden else f"target {self.target}"]
        if self.hint:
            terms.append(f"“{self.hint}”")
        if self.party[1:]:
            terms.append("for everyone" if self.everyone else "for anyone")
        task = self.opened()
        if isinstance(state.phase, Struggle):
            task.within, state.phase.exchange = state.phase, None
        self._announce(state, Facts(sort="a Task", tests=state.meanings[self.suit]), terms, "C6")
        if self.hidden:
            state.tell(f"The hidden target is {self.target}.", "note", rule="C7", to=(DEALER,))
        state.phase, state.target = task, self.target


class CallAttack(_Call):
    """A lone attack, such as a trap's: it has a value and no rounds, and each defends (C18)."""

    value: Value

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        for party in (view.playing, view.playing[:1]):
            yield cls(seat=seat, party=tuple(party), value=7)

    def check(self, view: CardsView) -> None:
        require_ready(view)
        require_party(view, self.party)

    def opened(self) -> Task:
        return Task(
            party=list(self.party),
            description=self.description,
            factors=self.factors,
            suit=Suit.SPADES,
            target=self.value,
            everyone=True,
            is_attack=True,
        )

    def perform(self, state: CardsState) -> None:
        self._announce(state, Facts(sort="an attack"), [f"an attack of {self.value}"], "C18")
        state.phase, state.target = self.opened(), self.value


class CloseTask(DealerCommand):
    """A target that nobody tried stays hidden."""

    answers_wait: ClassVar[bool] = True

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: CardsView) -> None:
        require(not view.task.everyone, "Everyone tries this one. Wait, or call it off.")

    def perform(self, state: CardsState) -> None:
        state.tell("The Task is closed, unbeaten.", rule="C7")
        state.finish()


class CallStruggle(_Call):
    against: tuple[Who, ...]
    """Foes, other players, or both."""
    stance: Stance = Stance()
    ambush: bool = False
    """Whether the foes act first in the first round (C17)."""

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        party, foes = _able_players(view), tuple(who for who in view.able if who in view.cast)
        yield cls(seat=seat, party=tuple(view.playing), against=foes)
        yield cls(
            seat=seat, party=party[:1], against=foes[-1:], ambush=True, factors=("bad footing",)
        )
        yield cls(seat=seat, party=party[:1], against=party[1:2])

    def check(self, view: CardsView) -> None:
        require_ready(view)
        require_party(view, self.party)
        require(self.against, "Choose at least one opponent.")
        fighters = (*self.party, *self.against)
        require(
            len(set(fighters)) == len(fighters), "Nobody can take part twice, or on both sides."
        )
        for who in self.against:
            _require_fighter(view, who)
        for side in (self.party, self.against):
            require(set(side) & set(view.able), "Each side needs somebody who is not disabled.")

    def opened(self, cast: Mapping[Who, OnStage]) -> Struggle:
        struggle = Struggle(
            party=list(self.party),
            against=list(self.against),
            description=self.description,
            factors=self.factors,
            stance=self.stance,
            is_ambush=self.ambush,
        )
        for who in self.against:
            _take_stance(struggle, cast, who)
        return struggle

    def perform(self, state: CardsState) -> None:
        foes = listed(map(state.name, self.against))
        sort, rule = ("an ambush", "C17") if self.ambush else ("a Struggle", "C12")
        self._announce(state, Facts(sort=sort, against=foes), [f"against {foes}"], rule)
        for rival in set(self.against) & set(state.seats):
            state.seats[rival].last_called = state.challenges_called
        state.phase = self.opened(state.cast)
        state.line_up(state.phase)


class JoinIn(DealerCommand):
    """A player joins the party, or a foe its opponents, and may still act this round."""

    who: Who

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, who=who) for who in view.able if view.in_challenge)

    def check(self, view: CardsView) -> None:
        challenge = view.challenge
        _require_fighter(view, self.who)
        require_able(view, self.who)
        if isinstance(challenge, Task):
            require(self.who in view.seats, "Only players attempt Tasks.")
            require(not challenge.within, "This Task is part of a Struggle. Join that afterwards.")
        present = challenge.taking_part
        require(self.who not in present, f"{view.names[self.who]} is already taking part.")

    def perform(self, state: CardsState) -> None:
        challenge = state.challenge
        state.tell(f"{state.name(self.who)} joins in.")
        if self.who in state.seats:
            challenge.party.append(self.who)
            state.seats[self.who].last_called = state.challenges_called
            if isinstance(challenge, Struggle):
                challenge.players_to_act.append(self.who)
        else:
            state.struggle.against.append(self.who)
            state.struggle.foes_to_act.append(self.who)
            _take_stance(state.struggle, state.cast, self.who)


class Flee(DealerCommand):
    """Anyone may, if the GM agrees (C17)."""

    who: Who

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        fighters = view.phase.taking_part if isinstance(view.phase, Struggle) else ()
        return (cls(seat=seat, who=who) for who in fighters)

    def check(self, view: CardsView) -> None:
        require(self.who in view.struggle.taking_part, "They are not in this Struggle.")
        require(not view.blow, "The last attack must be answered first.")
        require_able(view, self.who)

    def perform(self, state: CardsState) -> None:
        state.clear_result()
        state.tell(f"{state.name(self.who)} flees.", "ruling", rule="C17")
        state.struggle.leave(self.who)


class EndStruggle(DealerCommand):
    """Somebody flees, yields or sees sense."""

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: CardsView) -> None:
        require(isinstance(view.phase, Struggle), "No Struggle is under way.")

    def perform(self, state: CardsState) -> None:
        state.tell("The GM ends the Struggle.", rule="C16")
        state.clear_result()
        state.finish()
