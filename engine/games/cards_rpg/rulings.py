"""The GM sets circumstances, harms and heals (C9, C12, C15, C16)."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field

from engine.commands.rulings import announce
from engine.core.audience import SeatId
from engine.core.cards import Suit
from engine.core.command import DealerCommand, require, require_lull, require_player
from engine.core.model import Line
from engine.core.zones import discards_of
from engine.games.cards_rpg.characters import MOST_HIT_POINTS
from engine.games.cards_rpg.phases import Factors, Stance, Struggle, Who
from engine.games.cards_rpg.state import CardsState
from engine.games.cards_rpg.view import CardsView
from engine.text.prose import counted, listed

Points = Annotated[int, Field(ge=1, le=MOST_HIT_POINTS)]


def _require_somebody(view: CardsView, who: Who) -> None:
    require(who in view.health, "Choose a player or a foe.")


def _require_living(view: CardsView, who: Who) -> None:
    _require_somebody(view, who)
    if who in view.seats:
        fate = view.seats[who].fate
        require(fate is None, f"{view.names[who]} is {fate}, and must be brought back first.")


class Complicate(DealerCommand):
    """Name the complicating factors, in place of any named before."""

    factors: Factors
    who: Who | None = None
    """Somebody’s own last until they are lifted. With nobody, they are this challenge’s."""

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        for who in (None, *view.factors, *view.able[:1], *view.able[-1:]):
            yield from (cls(seat=seat, who=who, factors=named) for named in ((), ("drunk",)))

    def check(self, view: CardsView) -> None:
        if self.who is None:
            named = view.challenge.factors
        else:
            _require_somebody(view, self.who)
            require(not view.rated(self.who), "A rated foe plays no cards. Give it a penalty.")
            named = view.factors.get(self.who, ())
        require(len(set(self.factors)) == len(self.factors), "Each factor counts only once.")
        require(named != self.factors, "That is already so.")

    def perform(self, state: CardsState) -> None:
        if self.who is None:
            state.challenge.factors = self.factors
        elif self.factors:
            state.factors[self.who] = self.factors
        else:
            del state.factors[self.who]
        whom = state.name(self.who) if self.who else "the players"
        factors = listed(self.factors) or "none"
        state.tell(f"Complicating factors for {whom}: {factors}.", "ruling", rule="C9")


class Modify(DealerCommand):
    """A bonus or penalty on each card or rating for this challenge, replacing any before."""

    who: Who
    modifier: Annotated[int, Field(ge=-9, le=9)]

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        for who in view.challenge.taking_part if view.in_challenge else ():
            yield from (cls(seat=seat, who=who, modifier=modifier) for modifier in (-1, 1))

    def check(self, view: CardsView) -> None:
        require(self.who in view.challenge.taking_part, "They are not in this challenge.")
        require(view.challenge.modifiers.get(self.who, 0) != self.modifier, "That is already so.")

    def perform(self, state: CardsState) -> None:
        state.challenge.modifiers[self.who] = self.modifier
        announce(state, f"sets {state.name(self.who)} at {self.modifier:+d} for this challenge")


class NameSuits(DealerCommand):
    """Other suits to fight with, such as Diamonds for a spell."""

    stance: Stance
    who: Who | None = None
    """With nobody, it is for all who have no suits of their own."""

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        if isinstance(view.phase, Struggle):
            for who in (None, view.phase.party[0]):
                yield cls(seat=seat, who=who, stance=Stance(attack=(Suit.DIAMONDS,)))

    def check(self, view: CardsView) -> None:
        struggle = view.struggle
        require(self.who in (None, *struggle.taking_part), "They are not in this Struggle.")
        stance = struggle.stance_of(self.who) if self.who else struggle.stance
        require(stance != self.stance, "That is already so.")

    def perform(self, state: CardsState) -> None:
        if self.who:
            state.struggle.stances[self.who] = self.stance
        else:
            state.struggle.stance = self.stance
        attack, defence = (
            listed(map(state.deck.suit_label, suits), "or")
            for suits in (self.stance.attack, self.stance.defence)
        )
        who = state.name(self.who) if self.who else "Everyone"
        state.tell(f"{who} attacks with {attack} and defends with {defence}.", "ruling", rule="C12")


class Harm(DealerCommand):
    """Damage with no defence, as from a trap."""

    who: Who
    points: Points
    cause: Line = ""

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        for who in view.vulnerable:
            yield from (cls(seat=seat, who=who, points=points) for points in (3, 50))

    def check(self, view: CardsView) -> None:
        _require_living(view, self.who)
        is_down = self.who in view.cast and not view.health[self.who]
        require(not is_down, f"{view.names[self.who]} is already down.")

    def perform(self, state: CardsState) -> None:
        was, cause = state.condition(self.who), f" ({self.cause})" if self.cause else ""
        announce(state, f"deals {state.name(self.who)} {self.points} damage{cause}")
        state.wound(self.who, self.points)
        state.announce_news(self.who, was)


class Heal(DealerCommand):
    """Shuffle random discards back into a character’s deck, or add to a foe’s hit points."""

    who: Who
    points: Points

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, who=who, points=5) for who in view.health)

    def check(self, view: CardsView) -> None:
        _require_living(view, self.who)
        can_gain = self.who in view.cast or view.count(discards_of(self.who))
        require(can_gain, f"{view.names[self.who]} has lost no cards.")

    def perform(self, state: CardsState) -> None:
        was, name = state.condition(self.who), state.name(self.who)
        if self.who in state.cast:
            announce(state, f"gives {name} {counted(self.points, 'hit point')}")
        else:
            cards = min(self.points, state.table.count(discards_of(self.who)))
            announce(state, f"heals {name} by {counted(cards, 'card')}")
        state.heal(self.who, self.points)
        state.announce_news(self.who, was)


class Rest(DealerCommand):
    """Every discard is shuffled back."""

    party: tuple[SeatId, ...]

    @classmethod
    def options(cls, view: CardsView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat, party=tuple(view.playing))

    def check(self, view: CardsView) -> None:
        require_lull(view)
        require(self.party, "Choose at least one player.")
        for seat in self.party:
            require_player(view, seat)
            _require_living(view, seat)
        require(any(view.count(discards_of(s)) for s in self.party), "Nobody has lost any cards.")

    def perform(self, state: CardsState) -> None:
        state.clear_result()
        party = dict.fromkeys(self.party)
        announce(state, f"grants {listed(map(state.name, party))} a rest")
        for seat in party:
            was = state.condition(seat)
            state.heal(seat, state.table.count(discards_of(seat)))
            state.announce_news(seat, was)
