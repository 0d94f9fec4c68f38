"""A fight is called once, and then goes from player to player by itself (F36)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from engine.commands.calls import Call
from engine.commands.rulings import announce
from engine.core.audience import SeatId
from engine.core.cards import Card, Suit
from engine.core.command import (
    Command,
    DealerCommand,
    Refused,
    require,
    require_held,
    require_party,
    require_pause,
)
from engine.core.journal import Facts
from engine.core.model import Name
from engine.games.fistful.calls import begin
from engine.games.fistful.phases import CastId, Fight, Initiative, Lull, Modifier, Task, figurehead
from engine.games.fistful.plays import Play
from engine.games.fistful.state import FistfulState
from engine.games.fistful.view import FistfulView
from engine.text.prose import listed


def _fight(view: FistfulView) -> Fight:
    if view.fight is None:
        raise Refused("No fight is on.")
    return view.fight


class CallFight(Call):
    """Called again between turns, it changes who is in the fight, or on what terms."""

    party: tuple[SeatId, ...]
    foes: tuple[CastId, ...]
    suit: Suit
    injures: bool = True
    too_early: bool = False
    """For a poker hand to go ahead without the Dealer's word (F21)."""
    modifier: Modifier = 0
    specialities: dict[str, Name] = {}
    """The one that applies, for a player or a foe."""

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        foes = tuple(who for who, one in view.cast.items() if one.left and not one.is_ally)
        call = cls(seat=seat, party=tuple(view.playing), foes=foes, suit=Suit.SPADES)
        yield from (call, call.model_copy(update={"foes": foes[-1:], "injures": False}))

    def check(self, view: FistfulView) -> None:
        require_pause(view)
        require_party(view, self.party)
        require(self.foes, "Choose at least one foe.")
        require(len(set(self.foes)) == len(self.foes), "A foe can take part only once.")
        for foe in self.foes:
            require(foe in view.cast and not view.cast[foe].is_ally, "Bring in the foes first.")
            require(view.cast[foe].left, f"{view.names[foe]} is already beaten.")
        for who, name in self.specialities.items():
            require(
                who in (*self.party, *self.foes), "Only those taking part can use a speciality."
            )
            is_theirs = name in view.specialities_of(who)
            require(is_theirs, f"{view.names[who]} has no speciality called {name}.")

    def opened(self) -> Fight:
        return Fight(
            party=list(self.party),
            players_to_act=list(self.party),
            foes=list(self.foes),
            suit=self.suit,
            injures=self.injures,
            too_early=self.too_early,
            modifier=self.modifier,
            description=self.description,
            specialities=self.specialities,
        )

    def perform(self, state: FistfulState) -> None:
        fight, was = self.opened(), state.fight
        last = state.phase.last if isinstance(state.phase, Lull) else None
        if was:
            _carry_on(fight, was)
        elif isinstance(last, Initiative):
            _keep_order(fight, last.order)
        foes, suit = (
            listed(map(state.billing, self.foes)),
            state.deck.meaning(self.suit, state.suits),
        )
        if was and was.too_early and was == fight.model_copy(update={"too_early": True}):
            state.tell("It is no longer too early for a poker hand.", rule="F21")
        elif was:
            party = listed(map(state.name, fight.party))
            state.tell(f"The fight is now {party} against {foes}, in {suit}.", "ruling", rule="F36")
        else:
            facts = Facts(sort="a fight", against=foes)
            self.announce(state, self.party, "F36", f"{suit}, against {foes}", facts)
        state.fight = fight


def _keep_order(fight: Fight, order: list[SeatId]) -> None:
    """Whoever had no place in it goes last."""
    fight.party.sort(key=[*order, *fight.party].index)
    fight.line_up(fight.party)
    fight.is_ordered = True


def _carry_on(fight: Fight, was: Fight) -> None:
    """Whoever joins may still act this round."""
    if was.is_ordered:
        _keep_order(fight, was.party)
    fight.round, fight.helped, fight.failures = was.round, was.helped, was.failures
    fight.description = fight.description or was.description
    fight.keep_only(lambda seat: seat in was.players_to_act or seat not in was.party)


class TakeTurn(Command):
    """A task against a foe. Until anything is laid or spent, it can be aimed afresh."""

    answers_wait: ClassVar[bool] = True
    foe: CastId
    suit: Suit | None = None
    """In the place of the fight's."""
    card: Card | None = None
    """Without one, the task waits for help, insurance or a claim, and then for ``Play``."""

    @property
    def played(self) -> tuple[Card, ...]:
        return (self.card,) if self.card else ()

    @property
    def aim(self) -> CastId:
        return self.foe

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        for foe in view.fight.standing(view.cast) if view.fight else ():
            yield cls(seat=seat, foe=foe, suit=Suit.CLUBS)
            yield from (cls(seat=seat, foe=foe, card=card) for card in view.hand[:2])

    def check(self, view: FistfulView) -> None:
        fight, task = _fight(view), view.phase
        if isinstance(task, Task) and task.is_turn and task.player == self.seat:
            is_fresh = not (task.played or task.helped or task.insured_by or view.poker)
            require(is_fresh, "It is too late to change the foe or the suit.")
            is_same = (self.foe, self.suit or fight.suit) == (figurehead(task.against), task.suit)
            require(self.card or not is_same, "That is already so.")
        else:
            require(view.has_turn(self.seat), "It is not your turn.")
        require(self.foe in fight.standing(view.cast), "Choose a foe who is still in the fight.")
        require_held(view, self.played)

    def perform(self, state: FistfulState) -> None:
        assert state.fight
        task = state.fight.turn(self.seat, self.foe, state.cast, self.suit)
        if state.in_challenge:
            if state.contest.suit is task.suit and self.seat in state.contest.specialities:
                task.specialities[self.seat] = state.contest.specialities[self.seat]
            state.call_off()
        state.clear_result()
        suit = state.deck.meaning(task.suit, state.suits)
        state.tell(
            f"{state.name(self.seat)} takes on {state.billing(self.foe)} ({suit}).", rule="F36"
        )
        begin(state, task)
        if self.card:
            Play(seat=self.seat, card=self.card).perform(state)


class SkipTurn(Command):
    answers_wait: ClassVar[bool] = True

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: FistfulView) -> None:
        _fight(view)
        require(view.has_turn(self.seat), "It is not your turn.")

    def perform(self, state: FistfulState) -> None:
        state.tell(f"{state.name(self.seat)} does nothing this round.", rule="F36")
        state.took_turn(self.seat)


class EndFight(DealerCommand):
    """Somebody flees, yields or sees sense."""

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: FistfulView) -> None:
        _fight(view)
        require(not view.in_challenge, "Finish the turn or call it off first.")

    def perform(self, state: FistfulState) -> None:
        announce(state, "ends the fight")
        state.fight = state.poker = None
