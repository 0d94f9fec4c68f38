"""Calling a prepared challenge, and calling the cast on from the wings."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from engine.content.scenes import UNLABELLED, Approach, PreparedScene, on_stage
from engine.core.audience import SeatId
from engine.core.command import Refused
from gui.presenter.actions import Action
from gui.presenter.device import Device
from gui.presenter.rulings import why_busy


def entrances(device: Device, scene: PreparedScene[Any]) -> Iterator[tuple[Action, str]]:
    """For each of a scene's cast who is not on the stage, a way on and a word on why."""
    adventure, view = device.session.preparation.adventure, device.view
    for name in scene.present:
        fresh = adventure.entrance(adventure.members[name])
        if fresh is None or name in on_stage(view):
            continue
        if entrance := adventure.recall(name, view):
            yield Action(f"Enter {name}", entrance), "In the wings"
        else:
            yield Action(f"Enter a fresh {name}", fresh), "Beaten earlier, and so left off"


def ready_call(
    device: Device, approach: Approach[Any], party: Sequence[SeatId], then: Callable[[], object]
) -> Action:
    view = device.view
    now = device.session.preparation.adventure.situation(view)
    approach = approach.model_copy(update={"label": now.filled(approach.label, approach.needs)})
    if approach.challenge.players == 2 and len(party) == 1 and len(view.playing) > 1:
        choices = (
            _calling(device, approach, [*party, rival], f"Against {view.names[rival]}", then)
            for rival in view.playing
            if rival not in party
        )
        return Action(approach.label, choices=tuple(choices))
    return _calling(device, approach, party, approach.label, then)


def _calling(
    device: Device,
    approach: Approach[Any],
    party: Sequence[SeatId],
    words: str,
    then: Callable[[], object],
) -> Action:
    """Whoever it names comes on first, if they are not there."""
    adventure, view = device.session.preparation.adventure, device.view
    if not party:
        return Action(words, why_not="Choose at least one player.")
    absent = [name for name in approach.challenge.cast if name not in on_stage(view)]
    if namesake := next((name for name in absent if name in view.names.values()), None):
        return Action(words, why_not=f"A player has the name {namesake}. Rename one of them.")
    if beaten := next((name for name in absent if not adventure.recall(name, view)), None):
        return Action(words, why_not=f"{beaten} has been beaten. Have a fresh one enter first.")
    if absent:
        first, *rest = filter(None, (adventure.recall(name, view) for name in absent))

        def call() -> None:
            device.take(_calling(device, approach, party, words, then))

        return Action(words, first, following=tuple(rest), why_not=why_busy(view), then=call)
    description = "" if approach.label == UNLABELLED else approach.label
    try:
        return Action(words, approach.call(view, party, description), then=then)
    except Refused as refusal:
        return Action(words, why_not=str(refusal))
