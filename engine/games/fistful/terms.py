"""A challenge's terms applied to cards, and put into words. Previews and results share these."""

from collections.abc import Callable, Iterable, Mapping

from engine.core.audience import DEALER, SeatId
from engine.core.cards import Card
from engine.core.decks import Deck
from engine.games.fistful.characters import Extra, OnStage
from engine.games.fistful.hands import Hand, best_hand
from engine.games.fistful.house_rules import FistfulRules
from engine.games.fistful.phases import (
    Adversary,
    CastId,
    Contest,
    Fight,
    Gang,
    Opposition,
    Showdown,
    Task,
    Thing,
    figurehead,
)
from engine.games.fistful.scoring import DIFFICULTIES, Score, extra_score, score
from engine.text.prose import capitalised, listed


def score_for(contest: Contest, seat: SeatId, card: Card, deck: Deck) -> Score:
    played = score(card, contest.suit, contest.specialities.get(seat), deck)
    if isinstance(contest, Task) and seat in contest.party:
        return played.plus(contest.modifier, "bonus" if contest.modifier > 0 else "penalty")
    return played


def turned_for(contest: Contest, cast: Mapping[CastId, OnStage], card: Card, deck: Deck) -> Score:
    """A card turned for an ordinary person or a member of a gang."""
    who = figurehead(contest.against)
    extra = cast[who].member if who else None
    in_high_suit = isinstance(extra, Extra) and extra.high_suit is contest.suit
    return extra_score(card, in_high_suit, contest.specialities.get(DEALER), deck)


def hand_for(
    contest: Contest,
    seat: SeatId,
    cards: Iterable[Card],
    rules: FistfulRules,
    deck: Deck,
    packs: int,
) -> Hand:
    speciality = seat in contest.specialities
    return best_hand(cards, contest.suit, speciality, trumps=rules.trumps, deck=deck, packs=packs)


def limit_against(
    against: Opposition,
    fight: Fight | None,
    cast: Mapping[CastId, OnStage],
    chips: Callable[[CastId], int],
) -> int:
    """How many chips the cast can match (F26, F30), or 0 if none of them is opposed."""
    foes = [figurehead(against), *(fight.standing(cast) if fight else ())]
    limits = (
        cast[foe].left if cast[foe].is_extra else max(1, chips(foe))
        for foe in foes
        if foe and foe in cast
    )
    return max(limits, default=0)


def difficulty(target: int) -> str:
    """
    >>> difficulty(9), difficulty(8)
    ('Difficult 9', 'Target 8')
    """
    return f"{DIFFICULTIES.get(target, 'Target')} {target}"


def gang(extra: str) -> str:
    """
    >>> gang("Hired gun"), gang("man in grey")
    ('the Hired Gun gang', 'the Man In Grey gang')
    """
    return f"the {' '.join(map(capitalised, extra.split()))} gang"


def opponent(against: Opposition, names: Mapping[str, str]) -> str:
    """Whoever plays or turns the opposing card, to open a sentence."""
    if isinstance(against, Gang):
        return capitalised(gang(names[against.extra]))
    if who := figurehead(against):
        return names[who]
    return "The Dealer" if isinstance(against, Thing) else "A stranger"


def opposition(against: Opposition, names: Mapping[str, str]) -> str:
    """The whole opposition, to follow the word “against”."""
    match against:
        case Thing():
            return difficulty(against.target)
        case Adversary():
            return listed(names[who] for who in (against.leader, *against.henchmen))
        case Gang():
            return gang(names[against.extra])
    return opponent(against, names) if figurehead(against) else "a stranger"


def against(contest: Contest, names: Mapping[str, str]) -> str:
    """The same for a challenge, in which a thing has a target only if it is a task."""
    is_poker = isinstance(contest, Showdown) and isinstance(contest.against, Thing)
    return "the odds" if is_poker else opposition(contest.against, names)
