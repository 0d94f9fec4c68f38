"""The action bar in each phase, what it means to move a chip, and the tales that are owed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.core.audience import SeatId
from engine.core.chips import POT, Chip
from engine.core.command import Command
from engine.core.zones import DECK, play
from engine.games.draw import commands as do
from engine.games.draw.phases import Called, Dealt, Lull
from engine.games.draw.view import DrawView
from engine.text.prose import counted, listed
from gui.presenter.actions import Action
from gui.presenter.discarding import discard_button
from gui.presenter.felt import Draft
from gui.presenter.invitation import Invitation

_LONGEST_NAME = 10
"""Letters, of one that goes on a button."""


def actions(view: DrawView, draft: Draft, seat: SeatId) -> Iterator[Action]:
    match view.phase:
        case Lull():
            yield from discard_button(do.Discard, view, draft, seat)
        case Called(challenge=challenge) if seat in challenge.party:
            yield from _before_deal(view, seat)
        case Dealt() if seat in view.awaited:
            yield from long_shot(view, is_next=seat in view.without_a_shot)
            yield from _spending(view, seat)
            yield from _playing(view, draft, seat)


def chip_move(view: DrawView, chip: Chip, source: SeatId, target: str) -> Command | None:
    """A chip that comes at the wrong moment still makes its command, to be told why not."""
    if chip is Chip.GOLD:
        return {POT: do.Lower(seat=source), DECK: do.DrawCard(seat=source)}.get(target)
    if target == POT and isinstance(view.phase, Called):
        return do.Halve(seat=source)
    return do.Double(seat=source) if target in (POT, play(source)) else None


def tales(view: DrawView) -> Iterator[Invitation]:
    for player in view.untold:
        weakness = view.suits[view.seats[player].sheet.weakness]
        yield Invitation(player, f"Tell the complication of {weakness}", partial(_tell, player))


def _tell(player: SeatId, speaker: SeatId, text: str) -> Command:
    return do.TellComplication(seat=speaker, player=player, text=text)


def _before_deal(view: DrawView, seat: SeatId) -> Iterator[Action]:
    if view.chips(seat, Chip.GOLD):
        hint = "One card fewer for the Dealer. Or drag a gold chip to the pot."
        yield Action("Gold: lower it", do.Lower(seat=seat), hint=hint)
    if view.chips(seat, Chip.BLACK):
        hint = f"Down to {view.challenge.if_halved}, and a weakness challenge follows."
        yield Action("Black: halve it", do.Halve(seat=seat), hint=f"{hint} Or drag it to the pot.")
    if seat in view.awaited:
        label = "Deal" if len(view.awaited) == 1 else "Ready"
        hint = "Or first drag a chip to the pot, to make it easier."
        yield Action(label, do.Ready(seat=seat), primary=True, hint=hint)


def long_shot(view: DrawView, *, is_next: bool = False) -> Iterator[Action]:
    """Offered there and then, so that nobody is failed unasked for having no rank (D6)."""
    if isinstance(view.phase, Dealt) and view.without_a_shot and not view.story.tale:
        names = [view.short_name(seat) for seat in view.without_a_shot]
        label = f"Long shots for {len(names)}" if names[1:] else "A long shot"
        if not names[1:] and len(names[0]) <= _LONGEST_NAME:
            label += f" for {names[0]}"
        hint = f"One blind card for {listed(names)}, just this once, if the Dealer agrees."
        yield Action(label, do.AllowLongShot(), primary=is_next, hint=hint)


def _spending(view: DrawView, seat: SeatId) -> Iterator[Action]:
    if view.chips(seat, Chip.GOLD) and view.allowance(seat):
        yield Action("Gold: draw", do.DrawCard(seat=seat), hint="Or drag a gold chip to the deck.")
    if view.chips(seat, Chip.BLACK):
        hint = "Twice your rank, and a weakness challenge follows. Or drag it to the pot."
        yield Action("Black: double", do.Double(seat=seat), hint=hint)


def _playing(view: DrawView, draft: Draft, seat: SeatId) -> Iterator[Action]:
    most, nothing = view.allowance(seat), do.Play(seat=seat)
    if not most:
        label = "Take the long shot" if view.has_blind_card(seat) else "Stand on the board"
        yield Action(label, nothing, primary=view.has_blind_card(seat) or bool(view.story.tale))
    elif view.seat == seat and draft.cards:
        room = most - len(draft.cards)
        hint = f"You may add {counted(room, 'card')}." if room else "Take a card back to change it."
        action = Action("Play", do.Play(seat=seat, cards=draft.cards), primary=True, hint=hint)
        has_hope = view.has_blind_card(seat) or view.preview(seat, draft.cards).won
        yield action if has_hope else replace(action, gold=False)
    elif view.seat == seat:
        # Not the next step, or one Enter too many would throw the challenge away.
        hint = "Keep your cards, and stand on the board."
        yield Action("Play nothing", nothing, hint=hint, forfeits=True)
        yield Action("Play", primary=True, why_not="Drag cards to the table, or click them.")
