"""The Dealer handles the deck, between challenges or between turns, as anyone would a real one."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import Field

from engine.commands.rulings import announce
from engine.core.audience import DEALER, EVERYONE, SeatId
from engine.core.cards import Card
from engine.core.command import (
    DealerCommand,
    require,
    require_party,
    require_pause,
    require_playing,
)
from engine.core.events import Settled
from engine.core.journal import Facts
from engine.core.results import Result
from engine.core.state import State
from engine.core.views import View
from engine.core.zones import TURNED, ZoneId
from engine.text.prose import capitalised, counted

MOST_TURNED = 5


class _Handling(DealerCommand):
    def _require_cards(self, view: View[Any], count: int) -> None:
        require_pause(view)
        require(not view.story.tale, f"The automated {view.dealer_title} has the deck.")
        spare = sum(map(view.count, view.dealers_piles))
        require(count <= spare, f"Too few {view.deck.noun}s are left.")


def _show(state: State[Any], result: Result) -> None:
    """It lies on the felt as a result does, but settles no challenge."""
    state.result = result
    state.table.report(Settled(result))


class TurnCards(_Handling):
    count: Annotated[int, Field(ge=1, le=MOST_TURNED)] = 1
    secret: bool = False

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        yield from (cls(seat=seat, count=3), cls(seat=seat, secret=True))

    def check(self, view: View[Any]) -> None:
        self._require_cards(view, self.count)

    def perform(self, state: State[Any]) -> None:
        state.clear_result()
        zone = state.table.open(TURNED, (DEALER,) if self.secret else EVERYONE)
        state.turn_over(self.count, zone)
        cards = state.deck.labels(state.table.cards(zone))
        if self.secret:
            announce(state, f"turns {counted(self.count, state.deck.noun)} in secret")
            state.tell(f"Turned in secret: {cards}.", "note", to=(DEALER,))
        else:
            announce(state, f"turns {cards}")
            _show(state, Result(kind=TURNED, headline=f"{state.subject(DEALER)} turns {cards}"))


class Cut(_Handling):
    """For high card. An Ace is high, a joker higher, and equal ranks tie."""

    party: tuple[SeatId, ...]
    """The Dealer may be among them."""

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat, party=(*view.playing[:3], DEALER))

    def check(self, view: View[Any]) -> None:
        self._require_cards(view, len(self.party))
        require(len(set(self.party)) == len(self.party) > 1, "It takes two or more to cut.")
        require_party(view, [seat for seat in self.party if seat != DEALER])

    def perform(self, state: State[Any]) -> None:
        state.clear_result()
        deck, cuts = state.deck, dict[SeatId, Card]()
        for seat in self.party:
            state.turn_over(1, state.table.open(_cut_by(seat), EVERYONE))
            (cuts[seat],) = state.table.cards(_cut_by(seat))
        heights = {s: deck.order.get(card.rank, len(deck.order) + 1) for s, card in cuts.items()}
        best = [seat for seat in cuts if heights[seat] == max(heights.values())]
        names = [f"the {state.dealer_title}" if s == DEALER else state.name(s) for s in best]
        headline = capitalised(Facts.of_party((names, "cuts highest", "tie")).headline)
        each = ", ".join(f"{state.name(seat)} {deck.label(card)}" for seat, card in cuts.items())
        state.tell(f"A cut for high {deck.noun}: {each}. {headline}.", "ruling")
        lit = {_cut_by(seat): (cuts[seat],) for seat in best}
        _show(state, Result(kind=TURNED, headline=headline, lit=lit))


def _cut_by(seat: SeatId) -> ZoneId:
    return f"{TURNED}/{seat}"


class GiveCard(_Handling):
    """A fresh card, in the place of one that the player holds."""

    player: SeatId

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, player=player) for player in view.playing)

    def check(self, view: View[Any]) -> None:
        self._require_cards(view, 1)
        require_playing(view, self.player)

    def perform(self, state: State[Any]) -> None:
        announce(state, f"gives {state.name(self.player)} a fresh {state.deck.noun}")
        state.give_fresh_card(self.player)


class Shuffle(_Handling):
    """The discards go back in. Nobody's hand is touched."""

    @classmethod
    def options(cls, view: View[Any], seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: View[Any]) -> None:
        self._require_cards(view, 0)

    def perform(self, state: State[Any]) -> None:
        state.clear_result()
        announce(state, "shuffles the discards back into the deck")
        state.table.reshuffle(*state.dealers_piles)
