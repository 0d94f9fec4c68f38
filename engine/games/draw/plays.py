"""Playing cards, the reveal, and what follows it (D5, D10 to D13, D15, D16)."""

from collections.abc import Iterator, Mapping
from itertools import combinations, islice
from typing import ClassVar, Self

from engine.commands.discarding import DiscardDown
from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.command import CardsCommand, Command, require, require_held
from engine.core.events import Told
from engine.core.journal import Entry
from engine.core.model import Text
from engine.core.results import Outcome, Result
from engine.core.zones import ZoneId, hand, play
from engine.games.draw import result_text
from engine.games.draw.phases import BOARD, HAND_SIZE, Dealt, Lull, Spoils, blind
from engine.games.draw.spending import require_choosing
from engine.games.draw.state import DrawState
from engine.games.draw.verdicts import Spread
from engine.games.draw.view import DrawView
from engine.text.prose import counted

_SAMPLES_OF_EACH_SIZE = 10


class Play(CardsCommand):
    """Cards face down, or none. They turn when the last of the party has chosen."""

    answers_wait: ClassVar[bool] = True
    cards: tuple[Card, ...] = ()

    @classmethod
    def options(cls, view: DrawView, seat: SeatId) -> Iterator[Self]:
        if isinstance(view.phase, Dealt) and seat in view.awaited:
            for size in range(view.allowance(seat) + 1):
                for cards in islice(combinations(view.hand, size), _SAMPLES_OF_EACH_SIZE):
                    yield cls(seat=seat, cards=cards)

    def check(self, view: DrawView) -> None:
        require_choosing(view, self.seat)
        require_held(view, self.cards)
        most, skill = view.allowance(self.seat), view.challenge.skill
        limit = f"up to {counted(most, 'card')}" if most else "no cards"
        require(len(self.cards) <= most, f"Your rank in {skill} lets you play {limit}.")

    def perform(self, state: DrawState) -> None:
        assert isinstance(state.phase, Dealt)
        state.phase.played.append(self.seat)
        laid = state.table.open(play(self.seat), (self.seat,))
        state.table.move(self.cards, hand(self.seat), laid)
        if state.choosers:
            state.tell(f"{state.name(self.seat)} has chosen.", rule="D12")
        else:
            _reveal(state)


def _reveal(state: DrawState) -> None:
    table, challenge = state.table, state.challenge
    for seat in state.unplayed:
        table.open(play(seat), (seat,))
    for seat in challenge.party:
        table.turn(play(seat))
        if table.count(blind(seat)):
            table.move_all(blind(seat), play(seat))
    spread = Spread(
        table.cards(BOARD), table.cards(play(DEALER)), challenge.suit, state.house_rules
    )
    verdicts, spoils = {}, {}
    for seat in challenge.party:
        verdict = verdicts[seat] = spread.verdict(state.seats[seat].sheet, table.cards(play(seat)))
        spoils[seat] = Spoils(gold=len(verdict.strong), complication=bool(verdict.weak))
        if verdict.won:
            state.award(seat, spoils[seat])
    gains = tuple(result_text.earnings(state, verdicts, spoils))
    state.owed += challenge.black_spent
    debts = tuple(f"{state.name(s)} now owes a weakness challenge." for s in challenge.black_spent)
    facts = result_text.headline(state, verdicts).model_copy(update={"consequences": gains})

    winners = [seat for seat, verdict in verdicts.items() if verdict.won]
    narrator = max(winners, key=lambda seat: verdicts[seat].hand, default=DEALER)
    hands = {seat: verdict.hand.cards for seat, verdict in verdicts.items()}
    hands[DEALER] = spread.dealers_hand.cards
    result = Result(
        kind=f"difficulty {challenge.called_at}",
        headline=facts.headline,
        reasons=(*result_text.explain(state, verdicts, gains), *debts),
        outcomes={s: Outcome.SUCCESS if s in winners else Outcome.FAILURE for s in verdicts},
        lit=_lit(state, {seat: hands[seat] for seat in winners or [DEALER]}),
        narrator=narrator,
        rule=verdicts[challenge.party[0]].rule if len(verdicts) == 1 else "D12",
    )
    state.settle(result, facts, {seat: cards for seat, cards in hands.items() if cards})
    state.finish(spoils)


def _lit(
    state: DrawState, fives: Mapping[SeatId, tuple[Card, ...]]
) -> dict[ZoneId, tuple[Card, ...]]:
    winning = {card for five in fives.values() for card in five}
    lying = {zone: state.table.cards(zone) for zone in (BOARD, *map(play, fives))}
    lit = {zone: tuple(c for c in cards if c in winning) for zone, cards in lying.items()}
    return {zone: cards for zone, cards in lit.items() if cards}


class Discard(DiscardDown):
    hand_size = HAND_SIZE
    rule = "D11"


class TellComplication(Command):
    """The tale of a complication, from its player or the Dealer. Play never waits for it."""

    is_talk: ClassVar[bool] = True
    player: SeatId
    text: Text

    @classmethod
    def options(cls, view: DrawView, seat: SeatId) -> Iterator[Self]:
        return (cls(seat=seat, player=player, text="It came at a price.") for player in view.untold)

    def check(self, view: DrawView) -> None:
        require(self.player in view.untold, "No complication is waiting for its tale.")
        require(self.seat in (self.player, DEALER), "That is somebody else’s tale to tell.")
        require(self.text, "Type the tale first.")

    def perform(self, state: DrawState) -> None:
        assert isinstance(state.phase, Lull)
        state.phase.spoils[self.player].tale_told = True
        if tale := state.story.tale:
            tale.tempted[self.player] = tale.next_temptation(self.player) + 1
        sheet = state.seats[self.player].sheet
        entry = Entry(
            kind="narration",
            text=self.text,
            details=(f"{sheet.name}’s complication of {state.suits[sheet.weakness]}.",),
            speaker=state.name(self.seat),
            rule="D15",
        )
        state.table.report(Told(entry))
