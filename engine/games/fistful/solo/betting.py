"""When to stake, raise, show or give way in a showdown."""

from random import Random

from engine.core.audience import DEALER, SeatId
from engine.core.command import Command
from engine.core.poker import Kind
from engine.core.zones import play
from engine.games.fistful import commands as do
from engine.games.fistful.hands import Hand
from engine.games.fistful.phases import Adversary, Showdown
from engine.games.fistful.solo import odds
from engine.games.fistful.view import FistfulView
from engine.kit.advice import Advice, Option

_SCENE = 3
"""What winning the scene is worth, in chips."""
_WORTH_A_STAKE = 0.3
_WORTH_A_RAISE = 0.6


def hand_of(view: FistfulView, seat: SeatId) -> Hand | None:
    """The five that a seat has laid or would lay, unless a player may not lay them."""
    cards = view.faces(play(seat)) or view.hand
    hand = view.poker_hand(seat, cards) if len(cards) >= 5 else None
    return hand if hand and (seat == DEALER or hand.kind is not Kind.HIGH_CARD) else None


def weigh(view: FistfulView, seat: SeatId, showdown: Showdown, random: Random) -> Advice:
    hand = hand_of(view, seat)
    if hand is None:
        return Advice((), do.StandAside(seat=seat), "You hold no pair, so you cannot play a hand.")
    chance, exact = odds.of_hand(view, seat, hand, random)
    playing: Command = do.Show(seat=seat)
    if not showdown.is_betting:
        playing = _enter(seat, showdown, hand)
    options = (Option(playing, hand.cards, chance, exact),) if not playing.refusal(view) else ()
    best, why = decide(view, seat, showdown, hand, chance)
    how_often = f"{'' if exact else 'about '}{chance:.0%}"
    return Advice(options, best, f"With {hand.kind.with_article} you win {how_often}; {why}.")


def decide(
    view: FistfulView, seat: SeatId, showdown: Showdown, hand: Hand, chance: float
) -> tuple[Command, str]:
    """The move for a hand with that chance, and why. Nobody folds, as showing costs no more."""
    winnings = showdown.limit if isinstance(showdown.against, Adversary) else 0
    at_risk = showdown.stake + 1 + _SCENE
    if seat == DEALER:
        if chance * at_risk >= (1 - chance) * winnings:
            return do.Show(seat=seat), "call"
        return do.DealerFolds(seat=seat), "fold, and keep the pot small"
    if showdown.stage == "outbid":
        if chance * winnings > (1 - chance) * at_risk:
            return do.Show(seat=seat), "make the Dealer play, for the bigger pot"
        return do.DealerFolds(seat=seat), "make the Dealer fold, and the scene is surely yours"

    chips = view.chips(seat)
    can_buy = view.house_rules.outbid_choice == "player" and showdown.stake + chips > showdown.limit
    if showdown.stage == "betting":
        if can_buy:
            return do.Raise(seat=seat), "raise, because an outbid Dealer can be made to fold"
        if chance >= _WORTH_A_RAISE and showdown.stake < winnings and chips > 1:
            return do.Raise(seat=seat), "raise while the odds are with you"
        return do.Show(seat=seat), "show, which costs no more than folding"
    if not chips:
        return do.StandAside(seat=seat), "but you have no chip to stake"
    if can_buy:
        return _enter(seat, showdown, hand), "play, as you have the chips to outbid the Dealer"
    if chance >= _WORTH_A_STAKE:
        return _enter(seat, showdown, hand), "that is worth a chip"
    if view.story.tale and view.story.tale.is_last_chance:
        return _enter(seat, showdown, hand), "play, since standing aside ends the tale"
    return do.StandAside(seat=seat), "stand aside, and keep your chips"


def _enter(seat: SeatId, showdown: Showdown, hand: Hand) -> Command:
    return do.StepUp(seat=seat) if showdown.stage == "open" else do.Lay(seat=seat, cards=hand.cards)
