"""A plain, sensible player and Dealer, for simulations."""

from random import Random

from engine.audience import DEALER, SeatId
from engine.cards import Card, Suit
from engine.command import Command
from engine.commands import BringBack
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Extra, Named
from engine.games.fistful.hands import LADDER
from engine.games.fistful.phases import (
    HAND_SIZE,
    Adversary,
    Gang,
    Lull,
    Opposition,
    Person,
    Showdown,
    Task,
    Thing,
    offer_to,
)
from engine.games.fistful.scoring import DIFFICULTIES, Score
from engine.games.fistful.view import FistfulView
from engine.poker import Kind
from engine.zones import play

_GOOD_HAND = LADDER.index(Kind.THREE_OF_A_KIND)


def act(view: FistfulView, random: Random) -> Command:
    seat, phase = view.seat or DEALER, view.phase
    if seat not in view.awaited:
        return _move_on(view, random)

    def worth(card: Card) -> tuple[int, int]:
        return Score(card, view.deck).strength

    if isinstance(phase, Lull):
        return do.Discard(seat=seat, cards=tuple(sorted(view.hand, key=worth)[:-HAND_SIZE]))
    if seat in phase.keeping:
        return do.Keep(seat=seat, card=max(view.faces(offer_to(seat)), key=worth))
    if isinstance(phase, Showdown):
        return _play_showdown(view, seat, phase)
    scores = sorted((view.score(seat, card) for card in view.hand), key=lambda s: s.strength)
    if isinstance(phase, Task) and isinstance(phase.against, Thing):
        target = phase.against.target
        # The cheapest card that does it, or else the cheapest of all.
        return do.Play(
            seat=seat, card=next((s for s in scores if s.total >= target), scores[0]).card
        )
    return do.Play(seat=seat, card=scores[-1].card)


def _play_showdown(view: FistfulView, seat: SeatId, showdown: Showdown) -> Command:
    cards = view.faces(play(seat)) or view.hand
    hand = view.poker_hand(seat, cards) if len(cards) >= 5 else None
    is_good = hand is not None and hand.step >= _GOOD_HAND
    match showdown.stage:
        case "open" if is_good:
            return do.StepUp(seat=seat)
        case "laying" if hand and hand.kind is not Kind.HIGH_CARD and view.chips(seat):
            return do.Lay(seat=seat, cards=hand.cards)
        case "betting":
            return do.Raise(seat=seat) if is_good and view.chips(seat) > 1 else do.Show(seat=seat)
        case "outbid":
            return do.Show(seat=seat) if is_good else do.DealerFolds(seat=seat)
    return do.StandAside(seat=seat)


def _move_on(view: FistfulView, random: Random) -> Command:
    if fallen := [seat for seat, sitter in view.seats.items() if sitter.fate]:
        return BringBack(player=fallen[0])
    if beaten := [who for who, on_stage in view.cast.items() if not on_stage.left]:
        return do.SendOff(member=beaten[0])
    gang = next((who for who, on_stage in view.cast.items() if on_stage.is_extra), None)
    boss = next((who for who, on_stage in view.cast.items() if on_stage.is_adversary), None)
    if gang is None:
        size, suit = random.randint(2, 5), random.choice(list(Suit))
        return do.BringIn(member=Extra(name="Outlaw", high_suit=suit, count=size))
    if boss is None:
        specialities, chips = view.newcomer("Boss").specialities, random.randint(1, 8)
        return do.BringIn(member=Named(name="Boss", specialities=specialities, chips=chips))

    player, suit = random.choice(view.playing), random.choice(list(Suit))
    apt = view.seats[player].sheet.in_suit(suit)
    specialities_used = {player: random.choice(apt)} if apt and random.random() < 0.5 else {}
    foes: list[Opposition] = [Gang(extra=gang), Adversary(leader=boss)]
    roll = random.random()
    if roll < 0.05:
        return do.CallInitiative(party=tuple(view.playing), against=Adversary(leader=boss))
    if roll < 0.15 and view.chips(player):
        return do.CallShowdown(
            player=player, suit=suit, against=random.choice(foes), specialities=specialities_used
        )
    things = [Thing(target=target) for target in random.sample(list(DIFFICULTIES), 2)]
    return do.CallTask(
        player=player,
        suit=suit,
        against=random.choice([*foes, *things, Person(extra=gang)]),
        specialities=specialities_used,
        injures=not suit.is_red,
    )
