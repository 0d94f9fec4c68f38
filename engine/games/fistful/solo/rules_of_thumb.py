"""How a Regular plays, and a Greenhorn who is paying attention. Nothing here counts the odds."""

from random import Random

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.command import Command
from engine.core.poker import Kind
from engine.core.zones import play
from engine.games.fistful import commands as do
from engine.games.fistful.hands import Hand
from engine.games.fistful.phases import HAND_SIZE, Adversary, Lull, Showdown, Task, Thing, offer_to
from engine.games.fistful.solo.prices import promise
from engine.games.fistful.view import FistfulView

CARELESSNESS = 0.72
"""How often a Greenhorn goes by whim instead."""
GUESS_PER_STEP = 0.2
"""A poker hand's chance, for each step up the ladder."""
_SAFE_TOTAL = 12
_CHIPS_KEPT = 2
_SCENE = 3
"""What winning the scene is worth, in chips."""
_WORTH_A_STAKE = 0.3
_WORTH_A_RAISE = 0.6


def whim(view: FistfulView, seat: SeatId, random: Random) -> Command:
    if isinstance(view.phase, Lull):
        return choose(view, seat)
    if seat in view.phase.keeping:
        return do.Keep(seat=seat, card=random.choice(view.faces(offer_to(seat))))
    if isinstance(view.phase, Showdown):
        return _bet(view, seat, view.phase, guess=random.random())
    return do.Play(seat=seat, card=random.choice(view.hand))


def choose(view: FistfulView, seat: SeatId) -> Command:
    if isinstance(view.phase, Lull):
        return do.Discard(seat=seat, cards=poorest(view))
    if seat in view.phase.keeping:
        return do.Keep(seat=seat, card=best_drawn(view, seat))
    if isinstance(view.phase, Showdown):
        return _bet(view, seat, view.phase)
    scores = sorted((view.score(seat, card) for card in view.hand), key=lambda s: s.strength)
    chosen, needed = scores[-1], _SAFE_TOTAL
    if isinstance(view.phase.against, Thing):
        needed = view.phase.against.target
        # The cheapest card that does it, or else the cheapest of all.
        chosen = next((score for score in scores if score.total >= needed), scores[0])
    if chosen.total < needed and _would_insure(view, seat):
        return do.Insure(seat=seat)
    return do.Play(seat=seat, card=chosen.card)


def poorest(view: FistfulView) -> tuple[Card, ...]:
    """The cards to discard."""
    return tuple(sorted(view.hand, key=lambda card: promise(card, view.deck))[:-HAND_SIZE])


def best_drawn(view: FistfulView, seat: SeatId) -> Card:
    """The card to keep: whichever does most in this challenge."""
    drawn = sorted(view.faces(offer_to(seat)), key=lambda card: -promise(card, view.deck))
    if isinstance(view.phase, Showdown):
        return max(drawn, key=lambda card: view.poker_hand(seat, (*view.hand, card)))
    return max(drawn, key=lambda card: view.score(seat, card).strength)


def _would_insure(view: FistfulView, seat: SeatId) -> bool:
    if not isinstance(view.phase, Task) or do.Insure(seat=seat).refusal(view):
        return False
    return view.phase.injures or view.chips(seat) > _CHIPS_KEPT


def hand_of(view: FistfulView, seat: SeatId) -> Hand | None:
    """The five that a seat has laid or would lay, unless a player may not lay them."""
    cards = view.faces(play(seat)) if view.count(play(seat)) else view.hand
    hand = view.poker_hand(seat, cards) if len(cards) >= 5 else None
    return hand if hand and (seat == DEALER or hand.kind is not Kind.HIGH_CARD) else None


def worth_calling(showdown: Showdown, stake: int) -> float:
    """The least chance with which an outbid Dealer plays."""
    return _winnings(showdown) / (_winnings(showdown) + stake + 1 + _SCENE)


def _winnings(showdown: Showdown) -> int:
    return showdown.limit if isinstance(showdown.against, Adversary) else 0


def _bet(
    view: FistfulView, seat: SeatId, showdown: Showdown, guess: float | None = None
) -> Command:
    """No player folds, as showing costs no more."""
    hand, chips = hand_of(view, seat), view.chips(seat)
    if hand is None:
        return do.StandAside(seat=seat)
    chance = min(1, GUESS_PER_STEP * hand.step) if guess is None else guess
    if showdown.stage == "outbid":
        needed = worth_calling(showdown, showdown.stake)
        is_played = chance >= needed if seat == DEALER else chance > 1 - needed
        return do.Show(seat=seat) if is_played else do.DealerFolds(seat=seat)

    can_buy = view.house_rules.outbid_choice == "player" and showdown.stake + chips > showdown.limit
    if showdown.stage == "betting":
        is_ahead = chance >= _WORTH_A_RAISE and showdown.stake < _winnings(showdown) and chips > 1
        return do.Raise(seat=seat) if can_buy or is_ahead else do.Show(seat=seat)
    is_bound = showdown.declared_by == seat or (view.story.tale and view.story.tale.is_last_chance)
    if not (chips and (can_buy or is_bound or chance >= _WORTH_A_STAKE)):
        return do.StandAside(seat=seat)
    return do.StepUp(seat=seat) if showdown.stage == "open" else do.Lay(seat=seat, cards=hand.cards)
