"""The words that say who is awaited, and what they can do."""

from collections.abc import Iterable, Sequence
from typing import Any

from engine.core.audience import DEALER, SeatId
from engine.core.views import View
from engine.text.prose import listed, short_name
from gui.presenter.table_model import TableModel


def prompt(model: TableModel) -> str:
    """Who is awaited, and what they can do."""
    view = model.view
    if model.felt.prompt or model.felt.telling:
        return model.felt.prompt
    if (model.is_open or model.phones) and (line := _to_all(view)):
        return line
    if view.awaited:
        first = model.focus if model.focus in view.awaited else next(iter(view.awaited))
        names = [
            f"the {view.dealer_title}" if seat == DEALER else view.short_name(seat)
            for seat in view.awaited
            if seat != first
        ]
        others = listed(names) if len(names) <= 3 else f"{len(names)} others"
        line = f"{view.names[first]}, {view.awaited[first].what}."
        is_at_once = model.phones or (model.is_open and DEALER not in view.awaited)
        return f"{line} {'Also awaited:' if is_at_once else 'Then'} {others}." if others else line
    narrator = view.result.narrator if view.result and not model.felt.is_told else None
    what = "how the scene ends" if model.felt.ends_scene else "how it went"
    tale = f"{view.names[narrator]}, tell {what}. " if narrator else ""
    if model.is_projector:
        return tale
    if view.story.evening_over:
        return "Begin the next evening when everyone is back."
    if narrator == DEALER:
        return f"{view.dealer_title}, tell how it went, and call the next challenge."
    then = "Then the" if tale else "The"
    deed = "calls the next challenge"
    if model.felt.ends_scene:
        deed = "sets the next" if tale else "sets the next scene"
    return f"{tale}{then} {view.dealer_title} {deed}."


def _to_all(view: View[Any]) -> str:
    """With open hands or phones, players who are asked the same thing need not take turns."""
    asked = {wait.what for wait in view.awaited.values()}
    if len(view.awaited) < 2 or len(asked) > 1 or DEALER in view.awaited:
        return ""
    if len(view.awaited) > 4:
        return f"{len(view.awaited)} players, in any order: {asked.pop()}."
    return f"{listed(map(view.short_name, view.awaited))}, in any order: {asked.pop()}."


def short_names(view: View[Any], seats: Iterable[SeatId]) -> dict[SeatId, str]:
    """Whole names for two, and for more their first words if those tell them apart."""
    names = {seat: view.names[seat] for seat in seats}
    firsts = {seat: short_name(name) for seat, name in names.items()}
    return firsts if len(names) > 2 and len(set(firsts.values())) == len(names) else names


def waited_longest(view: View[Any]) -> str:
    waits = {s: view.challenges_called - view.seats[s].last_called for s in view.playing}
    seat = max(waits, key=waits.__getitem__, default=None)
    if seat is None or waits[seat] < max(3, len(waits)):
        return ""
    return f"{view.names[seat]} has waited longest: {waits[seat]} challenges."


def party_name(view: View[Any], party: Sequence[str]) -> str:
    if len(party) <= 2:
        return listed(view.names[who] for who in party)
    if set(party) >= set(view.playing):
        return "The party"
    return f"{view.names[party[0]]} and {len(party) - 1} others"
