"""What the felt and the panels say about a challenge and those in it."""

from collections.abc import Iterator

from engine.core.audience import SeatId
from engine.core.cards import Card, Suit
from engine.core.chips import Chip
from engine.core.zones import play
from engine.games.draw.phases import DIFFICULTIES, Challenge, Lull
from engine.games.draw.view import DrawView
from engine.text.prose import listed
from gui.presenter.prompts import short_names

_MOST_NAMED = 3
_SHORTFALLS = {"D7": "beaten", "D8": "beaten on rank", "D9": "level, but no better on suits"}


def suit(view: DrawView, which: Suit) -> str:
    return view.deck.meaning(which, view.suits)


def heading(view: DrawView, challenge: Challenge) -> str:
    party = challenge.party
    who = listed(short_names(view, party).values())
    if len(party) > _MOST_NAMED:
        who = "Everyone" if set(party) == set(view.seats) else f"{len(party)} players"
    return f"{who}: {challenge.description or 'a challenge'}"


def terms(view: DrawView, challenge: Challenge) -> Iterator[str]:
    seat, *others = challenge.party
    if others:
        yield challenge.skill
    else:
        rank, modifier = view.seats[seat].sheet.rank(challenge.skill), challenge.modifiers.get(seat)
        skill = f"{challenge.skill} {rank}"
        if seat in challenge.doubled:
            skill = f"{skill}, doubled"
        yield f"{skill}, {modifier:+d} by the Dealer’s word" if modifier else skill
    called = f"{DIFFICULTIES[challenge.called_at]} {challenge.called_at}"
    is_eased = challenge.difficulty != challenge.called_at
    yield f"{called}, eased to {challenge.difficulty}" if is_eased else called
    yield f"Dealer strong in {suit(view, challenge.suit)}"
    if challenge.weakness_of:
        yield "the price of a black chip"


def traits(view: DrawView, seat: SeatId) -> str:
    sheet = view.seats[seat].sheet
    return (
        f"Strength {suit(view, sheet.strength)} earns gold."
        f" Weakness {suit(view, sheet.weakness)} brings a complication."
    )


def marks(view: DrawView) -> dict[Card, str]:
    """Tags for the holder's strong and weak cards."""
    if view.seat not in view.seats:
        return {}
    sheet = view.seats[view.seat].sheet
    tags = {sheet.strength: "strong", sheet.weakness: "weak"}
    return {card: tags[card.suit] for card in view.hand if card.suit in tags}


def ways_to_ease(view: DrawView) -> Iterator[str]:
    challenge = view.challenge

    def is_held(chip: Chip) -> bool:
        return any(view.chips(seat, chip) for seat in challenge.party)

    if is_held(Chip.GOLD) and challenge.difficulty > 1:
        yield f"A gold chip lowers the difficulty to {challenge.difficulty - 1}."
    if is_held(Chip.BLACK) and not challenge.halved_by:
        yield f"A black chip halves it to {challenge.if_halved}, and a weakness challenge follows."


def gist(view: DrawView) -> Iterator[str]:
    """A group's result in a few words for each player. The journal has the working."""
    lull, result = view.phase, view.result
    if not (isinstance(lull, Lull) and lull.last and lull.last.party[1:] and result):
        return
    spread = view.spread_of(lull.last)
    alike: dict[str, list[str]] = {}
    for seat, name in short_names(view, (s for s in lull.spoils if s in view.seats)).items():
        verdict = spread.verdict(view.seats[seat].sheet, view.faces(play(seat)))
        spoils = lull.spoils[seat]
        if (verdict.won, len(verdict.strong)) != (spoils.won, spoils.gold):
            return  # A ruling has come since, and the cards no longer tell the result.
        if verdict.won:
            words = [verdict.hand.kind.value, verdict.margin, *verdict.spoils]
        else:
            words = [verdict.hand.kind.value, _SHORTFALLS[verdict.rule]]
        alike.setdefault(", ".join(words), []).append(name)
    yield f"The {view.dealer_title} has {spread.dealers_hand}."
    yield from (f"{listed(names)}: {how}." for how, names in alike.items())


def what_follows(view: DrawView) -> str:
    """Between challenges, a complication's tale or a weakness challenge, if either is owed."""
    if view.awaited or view.story.evening_over:
        return ""
    lines = []
    if untold := view.untold:
        weakness = view.suits[view.seats[untold[0]].sheet.weakness]
        lines.append(f"{view.names[untold[0]]}, tell your complication of {weakness}.")
    if view.owed:
        lines.append(f"A weakness challenge for {view.names[view.owed[0]]} comes next.")
    return " ".join(lines)


def debt(view: DrawView) -> str:
    return f"{view.names[view.owed[0]]} owes a weakness challenge." if view.owed else ""
