"""Whether everyone and everywhere that a loaded state speaks of is really there."""

import re
from collections.abc import Iterator
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BaseModel

from engine.content.settings import Setting
from engine.content.spelling import Fault, quoted
from engine.core import zones
from engine.core.audience import DEALER, PUBLIC
from engine.core.chance import Chance
from engine.core.chips import BANK, POT
from engine.core.seats import MOST_PLAYERS
from engine.core.state import State
from engine.core.table import Table
from engine.ruleset import AnyRuleset

_GIVEN_ID = re.compile(r"[a-z]+([0-9]{1,9})")


def check(state: State[Any], setting: Setting[Any], rules: AnyRuleset) -> None:
    """Raise a :class:`Fault`, placed within the state, at the first loose end."""
    if not 1 <= len(state.seats) <= MOST_PLAYERS:
        raise Fault(("seats",), f"there should be from 1 to {MOST_PLAYERS} players.")
    people = state.names()
    for who in people:
        given = _GIVEN_ID.fullmatch(who)
        if (who != DEALER or who in state.seats) and not (
            given and int(given[1]) <= state.ids_given
        ):
            raise Fault(("ids_given",), f"the id {quoted(who)} has not been given out.")
    for zone in _zones_due(state, setting):
        if zone not in state.table.zones:
            raise Fault(("table", "zones"), f"{quoted(zone)} is missing.")
    known = {*people, *state.table.zones, BANK, POT}
    for place, name in _mentions(state):
        if name not in known:
            raise Fault(place, f"{quoted(name)} is nobody at the table.")
    if state.in_challenge and not state.challenge_fits():
        raise Fault(("phase",), "it names somebody who cannot be in this challenge.")
    try:
        awaited = rules.view(state, PUBLIC, 0).awaited
    except (LookupError, ValueError, AssertionError) as error:
        raise Fault(("phase",), "it does not fit the rest of the table.") from error
    if not set(awaited) <= {*state.seats, DEALER}:
        raise Fault(("phase",), "it waits for somebody who has no seat.")


def _zones_due(state: State[Any], setting: Setting[Any]) -> list[str]:
    """The zones of a fresh table with the same people at it."""
    fresh = state.model_copy(deep=True, update={"table": Table(chance=Chance(seed=""))})
    fresh.set_up(setting)
    for seat in state.seats:
        fresh.deal_in(seat)
    return list(fresh.table.zones)


def _mentions(state: State[Any]) -> Iterator[tuple[tuple[str, ...], str]]:
    for zone in state.table.zones:
        owner = zones.owner_of(zone)
        if owner and (not zones.is_felt(zone) or _GIVEN_ID.fullmatch(owner)):
            yield ("table", "zones", zone), owner
    for purses in state.table.purses.values():
        yield from ((("table", "purses"), holder) for holder in purses)
    if result := state.result:
        yield from ((("result",), who) for who in (*result.outcomes, result.narrator) if who)
    yield from ((("phase",), who) for who in _ids(getattr(state, "phase", None), None))


def _ids(value: Any, annotation: Any) -> Iterator[str]:
    """Ids are declared as bare ``str``; words have a length limit or some other note."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if isinstance(value, BaseModel):
        for name, field in type(value).model_fields.items():
            if not (field.annotation is str and field.metadata):
                yield from _ids(getattr(value, name), field.annotation)
    elif origin in (Union, UnionType) or (origin is Annotated and arguments[0] is not str):
        for member in arguments:
            yield from _ids(value, member)
    elif isinstance(value, dict) and origin is dict:
        for key, item in value.items():
            yield from _ids(key, arguments[0])
            yield from _ids(item, arguments[1])
    elif isinstance(value, list | tuple) and origin in (list, tuple):
        for item in value:
            yield from _ids(item, arguments[0])
    elif annotation is str and isinstance(value, str):
        yield value
