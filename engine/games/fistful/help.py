"""Help from players, allies and henchmen, and the discards that it leads to (F3, F16, F17)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from engine.commands.discarding import DiscardDown
from engine.core.audience import DEALER, SeatId
from engine.core.command import CardCommand, Command, DealerCommand, require, require_playing
from engine.core.model import Name
from engine.core.zones import hand
from engine.games.fistful.phases import DRAWN, HAND_SIZE, Adversary, CastId, Task, offer_to
from engine.games.fistful.state import FistfulState
from engine.games.fistful.view import FistfulView

DRAWN_WITH_SPECIALITY = 3


def helpers_of(view: FistfulView, player: SeatId) -> list[SeatId]:
    """Whoever is not acting; and in a task for several, the others too (F35)."""
    is_shared = isinstance(view.phase, Task) and view.phase.others
    busy = view.contest.players if view.in_challenge and not is_shared else ()
    return [seat for seat in view.playing if seat != player and seat not in busy]


def _require_helpable(view: FistfulView, player: SeatId, helper: str) -> None:
    contest = view.contest
    is_deciding = player in contest.players and player in contest.yet_to_play
    require(is_deciding, "Help goes to an acting player, before they play.")
    require(
        player not in contest.keeping, f"{view.names[player]} must first keep a {view.deck.noun}."
    )
    require(helper not in contest.helped, f"{view.names[helper]} has already helped.")


def _draw_from_pile(state: FistfulState, keeper: SeatId, helper: CastId, text: str) -> None:
    state.contest.helped.append(helper)
    state.contest.keeping[keeper] = helper
    state.tell(text, rule="F17")
    state.turn_over(DRAWN, state.table.open(offer_to(keeper), (keeper,)))


def draw_for_next_henchman(state: FistfulState) -> None:
    contest = state.contest
    henchmen = contest.against.henchmen if isinstance(contest.against, Adversary) else ()
    henchman = next((who for who in henchmen if who not in contest.helped), None)
    if henchman and state.spare_cards >= DRAWN:
        text = f"The Dealer draws {DRAWN} {state.deck.noun}s for {state.name(henchman)}."
        _draw_from_pile(state, DEALER, henchman, text)
    elif henchman:
        state.tell(
            f"Too few {state.deck.noun}s are left to draw for {state.name(henchman)}.", rule="F3"
        )


class Help(Command):
    """The helper offers their hand."""

    on_request: ClassVar[bool] = True
    player: SeatId
    speciality: Name | None = None

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        for player in view.contest.players if view.in_challenge else ():
            for speciality in (None, *view.specialities_of(seat)[:1]):
                yield cls(seat=seat, player=player, speciality=speciality)

    def check(self, view: FistfulView) -> None:
        require_playing(view, self.seat)
        name = view.names[self.seat]
        require(self.seat in helpers_of(view, self.player), f"{name} is busy with this challenge.")
        has_helped = view.fight is not None and self.seat in view.fight.helped
        require(not has_helped, f"{name} has already helped this round.")
        _require_helpable(view, self.player, self.seat)
        is_theirs = self.speciality in (None, *view.specialities_of(self.seat))
        require(is_theirs, f"{name} has no speciality called {self.speciality}.")
        require(
            view.count(hand(self.seat)) >= self._drawn, f"{name} holds too few {view.deck.noun}s."
        )

    @property
    def _drawn(self) -> int:
        return DRAWN_WITH_SPECIALITY if self.speciality else DRAWN

    def perform(self, state: FistfulState) -> None:
        state.contest.helped.append(self.seat)
        if state.fight:
            state.fight.helped.append(self.seat)
        state.contest.keeping[self.player] = self.seat
        helper, player = state.name(self.seat), state.name(self.player)
        how = f" with {self.speciality}" if self.speciality else ""
        state.tell(
            f"{helper} helps{how}: {player} draws {self._drawn} {state.deck.noun}s.", rule="F16"
        )
        offer = state.table.open(offer_to(self.player), (self.player, self.seat))
        state.table.move_at_random(self._drawn, hand(self.seat), offer)


class AllyHelps(DealerCommand):
    on_request: ClassVar[bool] = True
    ally: CastId
    player: SeatId

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        for player in view.contest.players if view.in_challenge else ():
            yield from (cls(seat=seat, ally=ally, player=player) for ally in view.cast)

    def check(self, view: FistfulView) -> None:
        require(self.ally in view.cast and view.cast[self.ally].is_ally, "Bring in the ally first.")
        _require_helpable(view, self.player, self.ally)
        require(view.spare_cards >= DRAWN, f"Too few {view.deck.noun}s are left to draw.")

    def perform(self, state: FistfulState) -> None:
        drawn = f"{DRAWN} {state.deck.noun}s"
        text = f"{state.name(self.ally)} helps: {state.name(self.player)} draws {drawn}."
        _draw_from_pile(state, self.player, self.ally, text)


class Keep(CardCommand):
    answers_wait: ClassVar[bool] = True

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, card=card) for card in view.faces(offer_to(seat)))

    def check(self, view: FistfulView) -> None:
        require(
            self.seat in view.contest.keeping,
            f"You have drawn no {view.deck.noun}s to choose from.",
        )
        require(
            self.card in view.faces(offer_to(self.seat)),
            f"Keep one of the drawn {view.deck.noun}s.",
        )

    def perform(self, state: FistfulState) -> None:
        table, offer = state.table, offer_to(self.seat)
        helper = state.contest.keeping.pop(self.seat)
        drawn, kept = state.deck.labels(table.cards(offer)), state.deck.label(self.card)
        text = f"{state.subject(self.seat)} drew {drawn} and kept {kept}."
        state.tell(text, to=table.zones[offer].seen_by)
        table.move([self.card], offer, hand(self.seat))
        if helper in state.seats:
            table.move_all(offer, hand(helper))
            # One card makes the hand whole. Any that they have played wait for the end (F28).
            short = HAND_SIZE - table.count(hand(helper))
            state.turn_over(min(1, short, state.spare_cards), hand(helper))
        table.clear(offer)
        if self.seat == DEALER:
            draw_for_next_henchman(state)


class Discard(DiscardDown):
    hand_size = HAND_SIZE
    rule = "F3"
