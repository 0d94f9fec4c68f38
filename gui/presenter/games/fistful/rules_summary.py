"""What a newcomer needs to know during each kind of challenge (F9 to F18, F21 to F26, F31)."""

from itertools import groupby

from engine.core.decks import Deck
from engine.games.fistful.hands import LADDER
from engine.games.fistful.phases import Gang, Initiative, Person, Showdown, Task, Thing
from engine.games.fistful.scoring import COLOUR_BONUS, SPECIALITY_BONUS, SUIT_BONUS
from engine.games.fistful.view import FistfulView
from engine.text.prose import counted, listed

_FIGHT = {
    "Each round": "Every player does one thing: a task against a foe, a poker hand, or nothing.",
    "The foes": "They take no turns. Each task gives both sides their blow.",
    "Help": "Once a round, and it costs no turn.",
}


def rules_summary(view: FistfulView) -> dict[str, str]:
    if view.fight and not view.in_challenge:
        return _FIGHT
    contest, deck = view.contest, view.deck
    if isinstance(contest, Showdown):
        return _showdown(view, contest)
    suit, partner = deck.suit_label(contest.suit), deck.suit_label(contest.suit.partner)
    lines = {
        "To win": _aim(contest, deck.noun),
        "Value": f"{_values(deck)} A joker is the highest of the suit.",
        "Bonus": f"+{SUIT_BONUS} for {suit}, +{COLOUR_BONUS} for {partner},"
        f" and +{SPECIALITY_BONUS} for a speciality that you claim.",
        "Help": f"Draw from a friend’s hand, and keep one {deck.noun}.",
    }
    if isinstance(contest.against, Person | Gang):
        lines["Theirs"] = (
            f"The suit of their {deck.noun} adds nothing. An extra has +{SUIT_BONUS} in tasks of"
            f" its high suit, and +{SPECIALITY_BONUS} for its speciality."
        )
    if isinstance(contest, Task) and contest.players == contest.party:
        lines["Insure"] = "Put up a chip. If you fail, it is spent and you succeed after all."
    return lines


def _aim(contest: Task | Initiative, noun: str) -> str:
    if isinstance(contest, Initiative):
        return "The highest total goes first."
    match contest.against:
        case Thing(target=target):
            return f"Reach {target} with one {noun}."
        case Person():
            return f"Beat the top {noun}, which is turned after yours."
        case Gang():
            return f"Beat the {noun} that you pick. If any of theirs beats yours, you are hit."
    return "Have the higher total. Both sides choose unseen."


def _values(deck: Deck) -> str:
    """Those that are not as marked."""
    odd = [rank for rank, value in deck.values.items() if rank != str(value)]
    if len(odd) == len(deck.values):
        return f"{deck.values[odd[0]] - int(odd[0])} more than its number."
    alike = groupby(odd, deck.values.__getitem__)
    parts = (f"{listed(deck.rank_names[rank] for rank in ranks)} {value}" for value, ranks in alike)
    return f"{', '.join(parts)}."


def _showdown(view: FistfulView, showdown: Showdown) -> dict[str, str]:
    rules = view.house_rules
    chooser = "you choose" if rules.outbid_choice == "player" else "the Dealer chooses"
    return {
        "To win": "Have the better poker hand. It wins the whole scene.",
        "Hands": f"From the lowest: {', '.join(kind.value for kind in LADDER[1:])}.",
        "Trumps": rules.switches()["trumps"].positions[rules.trumps],
        "Betting": f"The Dealer matches up to {counted(showdown.limit, 'chip')}."
        f" Stake more, and {chooser} whether the Dealer folds.",
    }
