"""Which five to lay, and when to raise, show or give way. Importing this loads NumPy."""

from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.command import Command
from engine.core.levels import Level
from engine.core.poker import Kind
from engine.core.zones import play
from engine.games.fistful import commands as do
from engine.games.fistful.hands import Hand
from engine.games.fistful.phases import Adversary, Showdown
from engine.games.fistful.solo import fight_odds, prices, sampling
from engine.games.fistful.solo import rules_of_thumb as thumb
from engine.games.fistful.solo.prices import Bargain, gamble
from engine.games.fistful.view import FistfulView
from engine.kit.advice import Advice, Option, percent


class Wager:
    """What each way of betting is worth to the player in a showdown."""

    def __init__(self, view: FistfulView, seat: SeatId, random: Random, effort: float = 1) -> None:
        assert isinstance(view.phase, Showdown)
        self.view, self.seat, self.showdown = view, seat, view.phase
        self.chips = view.chips(seat) + self.showdown.stake
        self.dealers = sampling.DealersHands(view, random, effort)
        is_fighting = view.fight and view.fight.injures and seat in view.fight.party
        self.bout = fight_odds.bout(view, seat, random, effort) if is_fighting else None
        self._afterwards: dict[int, Bargain] = {}

    def laying(self, cards: tuple[Card, ...], stake: int = 1) -> Option:
        hand = self.view.poker_hand(self.seat, cards)
        lay = do.Lay(seat=self.seat, cards=hand.cards, stake=stake)
        option = self._option(lay, hand, self._from(hand, stake))
        return replace(option, price=option.price + self._missed(cards))

    def _missed(self, five: tuple[Card, ...]) -> float:
        """How much better these are to hold than any five of the hand."""
        view = self.view
        typical = prices.of_cards(view, view.hand) * len(five) / len(view.hand)
        return prices.of_cards(view, five) - typical

    def best_five(self) -> Option | None:
        """Of the fives that make the best kind of hand, the one whose kickers are least missed."""
        if (best := thumb.hand_of(self.view, self.seat)) is None:
            return None
        hands = (self.view.poker_hand(self.seat, five) for five in combinations(self.view.hand, 5))
        alike = (h for h in hands if h.step == best.step and h.kind is not Kind.HIGH_CARD)

        def merit(hand: Hand) -> float:
            return self.dealers.against(hand)[0] - self._missed(hand.cards)

        return self.laying(max(alike, key=merit).cards)

    def moves(self, hand: Hand) -> list[Option]:
        """Once the hand is laid. Showing comes first."""
        seat, stake = self.seat, self.showdown.stake
        moves: dict[Command, Bargain] = {do.Show(seat=seat): self._showing(hand, stake)}
        if self.showdown.stage == "outbid":
            moves[do.DealerFolds(seat=seat)] = Bargain(1)
        else:
            moves[do.Fold(seat=seat)] = self._losing(stake)
            if stake < self.chips:
                moves[do.Raise(seat=seat)] = self._from(hand, stake + 1)
        return [self._option(move, hand, bargain) for move, bargain in moves.items()]

    def standing_aside(self) -> Option:
        return self._option(do.StandAside(seat=self.seat), None, self._going_on(0))

    def bluff(self, hand: Hand) -> float:
        """The chance that the Dealer would fold, if outbidding is the best way on."""
        stake = self.showdown.limit + 1
        if stake > self.chips or self._from(hand, self.showdown.stake + 1) != self._outbid(hand):
            return 0
        if self.view.house_rules.outbid_choice == "player":
            return 1
        return 1 - sum(self.dealers.against(hand, self._calling(stake)))

    def _option(self, move: Command, hand: Hand | None, bargain: Bargain) -> Option:
        """Laying and showing have the chance of the cards, and the rest that of the scene."""
        cards: tuple[Card, ...] = ()
        chance, exact = bargain.chance, not (self.bout or isinstance(move, do.Raise))
        if hand and isinstance(move, do.Lay | do.Show):
            cards, chance, exact = hand.cards, self.dealers.against(hand)[0], self.dealers.is_known
        deed, fight = _DEEDS.get(type(move), ""), bargain.chance if self.bout else None
        price = (chance if fight is None else fight) - bargain.worth
        return Option(move, cards, chance, exact, deed, fight=fight, price=price)

    # What it is worth to get so far, and then go on in the best way.

    def _from(self, hand: Hand, stake: int) -> Bargain:
        limit = self.showdown.limit
        ways = [self._showing(hand, each) for each in range(stake, min(self.chips, limit) + 1)]
        if self.chips > limit:
            ways.append(self._outbid(hand))
        return max(ways or [self._showing(hand, stake)], key=lambda way: way.worth)

    def _outbid(self, hand: Hand) -> Bargain:
        stake = self.showdown.limit + 1
        if self.view.house_rules.outbid_choice == "player":
            return max(Bargain(1), self._showing(hand, stake), key=lambda way: way.worth)
        return self._showing(hand, stake, self._calling(stake))

    def _showing(self, hand: Hand, stake: int, calling: ArrayLike = 1) -> Bargain:
        won, tied, lost = self.dealers.against(hand, calling)
        return gamble(
            (won, Bargain(1, -_winnings(self.view, self.showdown, self.chips, stake))),
            (tied, self._going_on(0)),
            (lost, self._losing(stake)),
            (1 - won - tied - lost, Bargain(1)),
        )

    def _losing(self, stake: int) -> Bargain:
        is_over = not self.bout or self.bout.ends_with_a_failure
        chance, price = Bargain(0) if is_over else self._going_on(stake)
        return Bargain(chance, price + prices.of_chips(self.view, self.chips, stake))

    def _going_on(self, lost: int) -> Bargain:
        if lost not in self._afterwards:
            self._afterwards[lost] = (
                self.bout.afresh(self.chips - lost) if self.bout else Bargain(0)
            )
        return self._afterwards[lost]

    def _calling(self, stake: int) -> ArrayLike:
        """For each hand that the Dealer may have, the chance that it is played when outbid."""
        level = self.view.story.dealers_level
        if self.dealers.is_known:
            return 1
        if level in (Level.CARDSHARP, None):
            return self.dealers.hopes >= _worth_calling(self.view, self.showdown, self.chips, stake)
        needed = thumb.worth_calling(self.showdown, stake)
        careless = thumb.CARELESSNESS if level is Level.GREENHORN else 0
        by_rule = np.asarray(thumb.GUESS_PER_STEP * self.dealers.steps >= needed)
        return careless * (1 - needed) + (1 - careless) * by_rule


_DEEDS: dict[type[Command], str] = {
    do.Show: "showing",
    do.Raise: "raising",
    do.Fold: "folding",
    do.DealerFolds: "making the Dealer fold",
    do.StandAside: "standing aside",
}


def _winnings(view: FistfulView, showdown: Showdown, chips: int, stake: int) -> float:
    matched = min(stake, showdown.limit) if isinstance(showdown.against, Adversary) else 0
    return prices.of_chips(view, chips + matched, matched)


def _worth_calling(view: FistfulView, showdown: Showdown, chips: int, stake: int) -> float:
    """The least chance with which playing leaves the player worse off than folding does."""
    winnings = _winnings(view, showdown, chips, stake)
    return winnings / (winnings + 1 + prices.of_chips(view, chips, stake))


def once_outbid(view: FistfulView, showdown: Showdown, random: Random) -> Command:
    """The Cardsharp's choice."""
    hand = view.poker_hand(DEALER, view.faces(play(DEALER)))
    chips = view.chips(showdown.player) + showdown.stake
    needed = _worth_calling(view, showdown, chips, showdown.stake)
    is_called = sampling.beats_outbidder(view, hand, random) >= needed
    return do.Show(seat=DEALER) if is_called else do.DealerFolds(seat=DEALER)


def weigh(view: FistfulView, seat: SeatId, random: Random, effort: float) -> Advice:
    wager = Wager(view, seat, random, effort)
    if wager.showdown.is_betting:
        return _betting(wager, view.poker_hand(seat, view.faces(play(seat))))
    aside, lay = wager.standing_aside(), wager.best_five() if wager.chips else None
    if lay is None:
        lack = "You hold no pair" if wager.chips else "You have no chip to stake"
        return Advice((), aside.command, f"{lack}, so you cannot play a hand.", (aside,))
    hand = view.poker_hand(seat, lay.cards)
    if wager.showdown.stage == "open":
        lay = replace(lay, command=do.StepUp(seat=seat), deed="stepping up")
    others = () if aside.command.refusal(view) else (aside,)
    if others and aside.worth > lay.worth:
        reason = _why(hand, lay, "stand aside, and keep your chips")
        return Advice((lay,), aside.command, reason, others)
    why = "that is worth a chip"
    if wager.bluff(hand):
        why = "play, as you have the chips to outbid the Dealer"
    elif set(lay.cards) != set(view.poker_hand(seat, view.hand).cards):
        why = "play it, and keep your better spare cards"
    return Advice((lay,), lay.command, _why(hand, lay, why), others)


def _betting(wager: Wager, hand: Hand) -> Advice:
    show, *others = moves = wager.moves(hand)
    best = max(moves, key=lambda move: round(move.worth, 6))
    if isinstance(best.command, do.DealerFolds):
        why = "make the Dealer fold, and the scene is surely yours"
    elif wager.showdown.stage == "outbid":
        why = "make the Dealer play, for the bigger pot"
    elif best is show:
        why = "show, since no raise would pay and folding saves nothing"
    elif (folds := wager.bluff(hand)) == 1:
        why = "raise, because an outbid Dealer can be made to fold"
    elif folds:
        why = f"raise until the Dealer is outbid, and folds about {percent(folds)} of hands"
    else:
        why = "raise while the odds are with you"
    return Advice((show,), best.command, _why(hand, show, why), tuple(others))


def _why(hand: Hand, option: Option, counsel: str) -> str:
    return f"With {hand.kind.with_article} you win {option.odds}; {counsel}."
