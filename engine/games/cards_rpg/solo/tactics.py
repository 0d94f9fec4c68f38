"""Choosing a play from a view alone: the GM at three levels, and a sensible player."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from engine.core.audience import DEALER
from engine.core.cards import Card
from engine.core.command import Command
from engine.core.levels import Level
from engine.games.cards_rpg.commands import Attack, Attempt, CloseTask, Defend, Pass
from engine.games.cards_rpg.phases import Stance, Struggle, Task, Who
from engine.games.cards_rpg.scoring import Terms, damage
from engine.games.cards_rpg.solo import prices
from engine.games.cards_rpg.solo.odds import Guard, likely_targets
from engine.games.cards_rpg.view import CardsView
from engine.kit.advice import thrift

_SAMPLES = 40


@dataclass(frozen=True, slots=True)
class Candidate:
    command: Command
    cards: tuple[Card, ...]
    chance: float
    """Of beating the Task, doing damage, or coming to no harm."""
    exact: bool
    damage: float
    """To be expected: dealt by an attack, or taken by a defence."""
    merit: float


def choose(view: CardsView, level: Level, random: Random) -> Command:
    """What the awaited viewer does. Only the GM plays by level.

    A Greenhorn plays any legal cards at anyone. A Regular plays the highest at the healthiest.
    A Cardsharp counts the discards, presses the weakest, and keeps good cards for later.
    """
    if view.seat == DEALER and isinstance(view.phase, Task):
        return CloseTask()
    if view.seat != DEALER or level is Level.CARDSHARP:
        return max(weigh(view, _SAMPLES, random), key=lambda choice: choice.merit).command
    foe = view.actors[0]
    action = view.action(foe)
    plays = [()] if view.rated(foe) else list(action.plays(view.hand))
    if not plays:
        return Pass(seat=DEALER, foe=foe)
    is_green = level is Level.GREENHORN
    cards = random.choice(plays) if is_green else highest(action, plays)
    if view.blow:
        return Defend(seat=DEALER, cards=cards)
    targets = _worth_attacking(view, foe)
    target = random.choice(targets) if is_green else max(targets, key=view.health.__getitem__)
    return Attack(seat=DEALER, foe=foe, target=target, cards=cards)


def highest(action: Terms, plays: Iterable[tuple[Card, ...]]) -> tuple[Card, ...]:
    """The play of the highest value; among equals the fewest cards, and then the best."""
    reckonings = map(action.reckon, plays)
    return max(reckonings, key=lambda r: (r.value, -len(r.cards), sum(r.worths))).cards


def weigh(view: CardsView, samples: int, random: Random) -> list[Candidate]:
    """Every play that the viewer has, with passing last. The GM’s are for the next foe."""
    who, challenge = view.actors[0], view.challenge
    if isinstance(challenge, Task):
        if challenge.is_attack and challenge.target:
            return list(_defences(view, who, [challenge.target], Attempt))
        return list(_attempts(view, who))
    if challenge.blow:
        return list(_defences(view, who, challenge.blow.worths, Defend))
    return list(_attacks(view, who, challenge, samples, random))


def _attempts(view: CardsView, seat: Who) -> Iterator[Candidate]:
    action, targets = view.action(seat), likely_targets(view)
    for cards in action.plays(view.hand):
        weakest = min(action.reckon(cards).worths)
        chance = sum(weakest >= target for target in targets) / len(targets)
        price = thrift(view) * _price(view, seat, cards)
        # Poor cards are a pleasure to be rid of, but not at the price of health for nothing.
        merit = chance * prices.BEATING_A_TASK - (price if chance else max(price, thrift(view)))
        yield Candidate(Attempt(seat=seat, cards=cards), cards, chance, len(targets) == 1, 0, merit)
    yield Candidate(Pass(seat=seat), (), 0, True, 0, 0)


def _defences(
    view: CardsView, who: Who, attack: Sequence[int], kind: type[Attempt | Defend]
) -> Iterator[Candidate]:
    action, seat = view.action(who), view.seat_of(who)
    for cards in (*action.plays(view.hand), ()):
        taken = damage(attack, action.reckon(cards).value or 0)
        # A character pays for a defence in health, card for card.
        lost = taken + len(cards) * (who in view.seats)
        merit = -_harm(view, who, lost) - _keepsakes(view, who, cards)
        command = kind(seat=seat, cards=cards) if cards else Pass(seat=seat)
        yield Candidate(command, cards, float(not taken), True, taken, merit)


def _attacks(
    view: CardsView, who: Who, struggle: Struggle, samples: int, random: Random
) -> Iterator[Candidate]:
    seat, foe, action = view.seat_of(who), who if who in view.cast else None, view.action(who)
    plays = {cards: action.reckon(cards).worths for cards in action.plays(view.hand)}
    if rated := view.rated(who):
        plays = {(): (struggle.rating(who, rated.attack),)}
    targets = _worth_attacking(view, who)
    for target in targets:
        guard = Guard(view, struggle, target, samples, random)
        # Wounds count for most on whoever is nearest to falling, and so to striking no more.
        focus = 0.5 + 0.5 * min(view.health[each] for each in targets) / view.health[target]
        if who in view.seats:
            focus *= prices.URGENCY
        for cards, worths in plays.items():
            damages = list(guard.damages(worths))
            expected = sum(points * odds for points, odds in damages)
            gain = focus * sum(_harm(view, target, points) * odds for points, odds in damages)
            attack = Attack(seat=seat, foe=foe, target=target, cards=cards)
            merit = gain - _price(view, who, cards)
            yield Candidate(attack, cards, guard.chance(worths), guard.exact, expected, merit)
    # Waiting draws no better cards, so it is the last resort.
    yield Candidate(Pass(seat=seat, foe=foe), (), 0, True, 0, -prices.A_FINISHING_BLOW)


def _worth_attacking(view: CardsView, who: Who) -> list[Who]:
    """The disabled are out of the fight already."""
    return [target for target in view.targets(who) if target in view.able]


def _harm(view: CardsView, who: Who, points: int) -> float:
    left = view.health[who]
    # Only a character has anything more to lose: the hand.
    felt = min(points, left) if who in view.cast else points
    return felt + prices.A_FINISHING_BLOW * (points >= left > 0)


def _price(view: CardsView, who: Who, cards: tuple[Card, ...]) -> float:
    return _keepsakes(view, who, cards) + prices.A_CARD_OF_HEALTH * len(cards) * (who in view.seats)


def _keepsakes(view: CardsView, who: Who, cards: Iterable[Card]) -> float:
    """How much better these are to hold than the cards that would replace them."""
    stance = view.phase.stance_of(who) if isinstance(view.phase, Struggle) else Stance()
    return sum(prices.keepsake(card, view.deck, stance) for card in cards)
