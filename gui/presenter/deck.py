"""The Dealer handles the deck: what is offered, and how the turned cards lie."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine.commands import Cut, GiveCard, Shuffle, TurnCards
from engine.commands.deck import MOST_TURNED
from engine.core import zones
from engine.core.audience import DEALER
from engine.core.views import View
from engine.text.prose import counted
from gui.presenter.actions import Action
from gui.presenter.felt import AND_NOW, Draft, FeltSpec, Part, Spot


def deck_actions(view: View[Any]) -> Iterator[Action]:
    noun, names, counts = view.deck.noun, view.names, range(1, MOST_TURNED + 1)
    for label, secret in (("Turn for all to see", False), ("Turn in secret", True)):
        turns = (Action(counted(n, noun), TurnCards(count=n, secret=secret)) for n in counts)
        yield Action(label, choices=tuple(turns))
    cuts = (
        Action("The players", Cut(party=tuple(view.playing))),
        Action(f"The players and the {view.dealer_title}", Cut(party=(*view.playing, DEALER))),
        *(
            Action(f"{names[seat]} against the {view.dealer_title}", Cut(party=(seat, DEALER)))
            for seat in view.playing
        ),
    )
    yield Action(f"Cut for high {noun}", choices=cuts)
    gifts = tuple(Action(names[seat], GiveCard(player=seat)) for seat in view.playing)
    yield Action(
        f"Give a fresh {noun} to", choices=gifts, why_not="" if gifts else "Nobody is playing."
    )
    yield Action("Shuffle the discards back in", Shuffle())


def with_turned_cards(view: View[Any], felt: FeltSpec, draft: Draft) -> FeltSpec:
    """They lie beside the place for the next play, until something is put there."""
    turned = [zone for zone in view.piles if zones.kind_of(zone) == zones.TURNED]
    if not turned or draft.cards:
        return felt
    parts: list[Part] = [_spot(view, zone) for zone in turned]
    for part in felt.parts:
        if isinstance(part, Spot) and felt.staging and part.zone == felt.staging.target:
            parts += [AND_NOW, part]
    return replace(felt, parts=tuple(parts), fold=None)


def _spot(view: View[Any], zone: zones.ZoneId) -> Spot:
    if seat := zones.owner_of(zone):
        return Spot(zone, view.short_name(seat), who=(seat,))
    return Spot(zone, "Turned" if view.result else f"For the {view.dealer_title} alone")
