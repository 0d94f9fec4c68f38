"""Playing a poker hand for the whole scene: stakes, folding and showing (F21 to F28, F30)."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from pydantic import PositiveInt

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.chips import BANK, POT, Chip
from engine.core.command import CardsCommand, Command, DealerCommand, Refused, require, require_held
from engine.core.journal import Facts
from engine.core.poker import Kind
from engine.core.results import Outcome, Result
from engine.core.zones import hand, play
from engine.games.fistful import terms
from engine.games.fistful.hands import Hand
from engine.games.fistful.phases import Adversary, Showdown, figurehead
from engine.games.fistful.state import FistfulState
from engine.games.fistful.view import FistfulView
from engine.text.prose import capitalised, counted

_NOT_NOW = {
    "laying": "The hand has yet to be laid.",
    "betting": "The betting is still going on.",
    "outbid": "The Dealer is outbid, and must now fold or play.",
    "open": "That hand is over.",
}


def _at_stage(view: FistfulView, *stages: str) -> Showdown:
    if not isinstance(view.phase, Showdown):
        raise Refused("No showdown is under way.")
    require(view.phase.stage in stages, _NOT_NOW[view.phase.stage])
    return view.phase


def _showdown(state: FistfulState) -> Showdown:
    assert isinstance(state.phase, Showdown)
    return state.phase


class _Answer(Command):
    """A move by the seat that a showdown is waiting for."""

    answers_wait: ClassVar[bool] = True
    stages: ClassVar[tuple[str, ...]]

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: FistfulView) -> None:
        keeping = _at_stage(view, *self.stages).keeping
        require(not keeping, f"A drawn {view.deck.noun} must be kept first.")
        require(self.seat in view.awaited, "That is not your decision.")


class Lay(_Answer, CardsCommand):
    """Five cards face down, and the first stake."""

    stages = ("laying",)
    stake: PositiveInt = 1

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        if isinstance(view.phase, Showdown) and seat in view.phase.yet_to_play and view.hand[4:]:
            five = view.poker_hand(seat, view.hand).cards
            yield from (cls(seat=seat, cards=five, stake=stake) for stake in (1, 2))

    def check(self, view: FistfulView) -> None:
        super().check(view)
        require(len(self.cards) == 5, f"A poker hand is five {view.deck.noun}s.")
        require_held(view, self.cards)
        kind = view.poker_hand(self.seat, self.cards).kind
        require(kind is not Kind.HIGH_CARD, "You need at least a pair.")
        chips, limit = view.chips(self.seat), _at_stage(view, "laying").limit
        require(self.stake <= chips, f"You have {counted(chips, 'chip')}.")
        require(self.stake <= limit + 1, f"{limit + 1} chips already outbid the Dealer.")

    def perform(self, state: FistfulState) -> None:
        showdown = _showdown(state)
        _lay(state, self.seat, self.cards)
        if not state.table.count(play(DEALER)):
            _lay(state, DEALER, _rate(state, DEALER, state.table.cards(hand(DEALER))).cards)
        showdown.stage = "betting"
        _stake(
            state,
            self.stake,
            f"lays five {state.deck.noun}s and stakes {counted(self.stake, 'chip')}",
        )


def _lay(state: FistfulState, seat: SeatId, cards: Sequence[Card]) -> None:
    five = _rate(state, seat, cards).cards
    state.track_record.pop(seat, None)
    state.table.move(five, hand(seat), state.table.open(play(seat), (seat,)))


def _stake(state: FistfulState, chips: int, how: str) -> None:
    showdown = _showdown(state)
    matched = showdown.matched
    showdown.stake += chips
    state.table.pay(chips, showdown.player, POT)
    match_in = Chip.REAL if isinstance(showdown.against, Adversary) else Chip.VIRTUAL
    state.table.pay(showdown.matched - matched, BANK, POT, match_in)
    if showdown.stake > showdown.limit:
        showdown.stage = "outbid"
        state.tell(f"{state.name(showdown.player)} {how}. The Dealer is outbid.", rule="F26")
    else:
        state.tell(f"{state.name(showdown.player)} {how}. The Dealer matches.", rule="F25")


class Raise(_Answer):
    stages = ("betting",)

    def check(self, view: FistfulView) -> None:
        super().check(view)
        require(view.chips(self.seat), "You have no more chips.")

    def perform(self, state: FistfulState) -> None:
        _stake(state, 1, f"raises to {_showdown(state).stake + 1}")


class Show(_Answer):
    """The player shows; or, with the Dealer outbid, whoever chooses has the Dealer play."""

    stages = ("betting", "outbid")

    def perform(self, state: FistfulState) -> None:
        showdown, table = _showdown(state), state.table
        player, name = showdown.player, state.name(showdown.player)
        opponent = terms.opponent(showdown.against, state.names())
        own = _rate(state, player, table.turn(play(player)))
        theirs = _rate(state, DEALER, table.turn(play(DEALER)))
        working = f"{capitalised(str(own))}, against {theirs}.", *_tie_break(state, own, theirs)
        if own > theirs:
            pot = table.chips(POT)
            table.pay_all(POT, player)
            took = "takes back the stake" if pot == showdown.stake else f"takes the pot of {pot}"
            spoils = f"{name} {took}. {_win_scene(state)}"
            facts = Facts(who=(name,), what="wins the scene", consequences=(spoils,))
            outcome, winner = Outcome.SUCCESS, player
        elif own < theirs:
            loss = f"{name} loses {counted(showdown.stake, 'chip')}."
            facts = Facts(who=(opponent,), what="wins the hand", consequences=(loss,))
            outcome, winner = Outcome.FAILURE, DEALER
        else:
            state.return_stakes(showdown)
            working += ("The stakes go back, and the scene goes on.",)
            facts, outcome, winner = Facts(what="A dead heat"), Outcome.STAND_OFF, None
        result = Result(
            kind="showdown",
            headline=facts.headline,
            reasons=(*working, *facts.consequences),
            outcomes={player: outcome},
            lit={play(winner): table.cards(play(winner))} if winner else {},
            narrator=winner,
            rule="F23" if own.fit or theirs.fit else "F24" if own.step == theirs.step else "F22",
        )
        _close_hand(state, result, facts, {player: own.cards, DEALER: theirs.cards})


def _tie_break(state: FistfulState, own: Hand, theirs: Hand) -> Iterator[str]:
    if own.step != theirs.step or own == theirs:
        return
    if own.fit != theirs.fit:
        yield "Level on the ladder, so the better fit wins."
        return
    place = next(n for n in range(5) if own.card_by_card[n] != theirs.card_by_card[n])
    (mine, _), (yours, _) = own.card_by_card[place], theirs.card_by_card[place]
    first, second = (state.deck.label(hand.faces[place]) for hand in (own, theirs))
    rank = ", and the higher rank wins" if mine == yours else ""
    noun = state.deck.noun
    yield f"{noun.title()} by {noun}, {first} counts {mine} against {second} at {yours}{rank}."


class Fold(_Answer):
    stages = ("betting",)

    def perform(self, state: FistfulState) -> None:
        lost = counted(_showdown(state).stake, "chip")
        facts = Facts(who=(state.name(self.seat),), what="folds")
        result = Result(
            kind="showdown",
            headline=facts.headline,
            reasons=(f"The stake of {lost} is lost, and the {state.deck.noun}s go unseen.",),
            outcomes={self.seat: Outcome.FAILURE},
            narrator=DEALER,
            rule="F25",
        )
        _close_hand(state, result, facts)


class DealerFolds(_Answer):
    """Chosen by the player or the Dealer, as the house rule has it."""

    stages = ("outbid",)

    def perform(self, state: FistfulState) -> None:
        showdown = _showdown(state)
        name = state.name(showdown.player)
        state.return_stakes(showdown)
        facts = Facts(
            who=(name,), what="wins the scene", consequences=(_win_scene(state, by_fold=True),)
        )
        result = Result(
            kind="showdown",
            headline=facts.headline,
            reasons=(f"The Dealer folds, and {name} takes back the stake.", *facts.consequences),
            outcomes={showdown.player: Outcome.SUCCESS},
            narrator=showdown.player,
            rule="F26",
        )
        _close_hand(state, result, facts)


def _rate(state: FistfulState, seat: SeatId, cards: Sequence[Card]) -> Hand:
    return terms.hand_for(state.contest, seat, cards, state.house_rules, state.deck, state.decks)


def _win_scene(state: FistfulState, *, by_fold: bool = False) -> str:
    """Every foe is beaten (F27). Each of the named earns a chip, but a fold one in all (F20)."""
    showdown = _showdown(state)
    henchmen = showdown.against.henchmen if isinstance(showdown.against, Adversary) else ()
    fighting = state.fight.standing(state.cast) if state.fight else ()
    foes = filter(None, dict.fromkeys((figurehead(showdown.against), *henchmen, *fighting)))
    defeats: list[str] = []
    has_beaten_extras = False
    for foe in foes:
        if (on_stage := state.cast[foe]).is_extra:
            on_stage.down += on_stage.left
            has_beaten_extras = True
        else:
            defeats.append(state.defeat(foe, None if by_fold and defeats else showdown.player))
    nothing = "Beating extras earns nothing." if has_beaten_extras else "Virtual chips go back."
    return " ".join(defeats) or nothing


def _close_hand(
    state: FistfulState,
    result: Result,
    facts: Facts,
    shown: dict[str, tuple[Card, ...]] | None = None,
) -> None:
    showdown = _showdown(state)
    state.bank_pot()
    showdown.stake = 0
    if shown and (opponent := figurehead(showdown.against)):
        shown[opponent] = shown.pop(DEALER)
    state.settle(result, facts, shown)
    state.table.clear(play(showdown.player))
    _step_down(showdown, showdown.player)
    state.took_turn(showdown.player, result.outcomes[showdown.player])
    if result.outcomes[showdown.player] is Outcome.SUCCESS:
        state.finish()


def _step_down(showdown: Showdown, seat: SeatId) -> None:
    showdown.played.append(seat)
    showdown.stage = "open"


class StepUp(_Answer):
    """Another player tries a hand against the same Dealer's hand."""

    stages = ("open",)

    def perform(self, state: FistfulState) -> None:
        showdown = _showdown(state)
        state.call(f"{state.name(self.seat)} steps up to the showdown.", [self.seat], "F28")
        showdown.player, showdown.stage = self.seat, "laying"


class StandAside(_Answer):
    """Give up the chance to lay a hand, at no cost."""

    stages = ("laying", "open")

    def check(self, view: FistfulView) -> None:
        super().check(view)
        is_theirs = _at_stage(view, *self.stages).declared_by == self.seat
        can_lay = view.chips(self.seat) and view.holds_a_pair()
        require(not (is_theirs and can_lay), "You declared this hand, so it must be played.")

    def perform(self, state: FistfulState) -> None:
        state.tell(f"{state.name(self.seat)} stands aside.", rule="F28")
        _step_down(_showdown(state), self.seat)


class EndShowdown(DealerCommand):
    """Nobody else wants to try."""

    @classmethod
    def options(cls, view: FistfulView, seat: SeatId) -> Iterator[Self]:
        yield cls(seat=seat)

    def check(self, view: FistfulView) -> None:
        _at_stage(view, "open")

    def perform(self, state: FistfulState) -> None:
        state.tell("Nobody else steps up.", rule="F28")
        state.finish()
