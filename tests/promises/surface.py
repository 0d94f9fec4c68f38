"""What a caller can see of a name or a value. Where it is defined, and as what, plays no part."""

import dataclasses
import inspect
from enum import Enum
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

from pydantic import BaseModel

import engine
from tests.fixtures import folder_of

FOLDER = Path(__file__).parent
_BASES = (BaseModel, Exception, str, tuple)


@cache
def frozen(name):
    return engine.load(folder_of(1) / f"{name}.json")


def awaited(name):
    """The view of a player for whom that campaign waits."""
    campaign = frozen(name)
    return campaign.view(next(seat for seat in campaign.view().awaited if seat != engine.DEALER))


def advice(name):
    return frozen(name).rules.advise(awaited(name), Random(0), 0.01)


@cache
def acted():
    """A campaign in which something has been done."""
    campaign = engine.Campaign.start("fistful", seed=1)
    campaign.submit(import_module("engine.commands").Narrate(seat="p1", text="It begins."))
    return campaign


def reach(expression):
    """The value of a heading in the frozen lists."""
    modules = {"commands": import_module("engine.commands"), "engine": engine}
    for game in ("fistful", "draw", "cards_rpg"):
        import_module(f"engine.games.{game}.commands")
        modules[game] = import_module(f"engine.games.{game}")
    return eval(expression, modules | {f.__name__: f for f in (frozen, awaited, advice, acted)})


def sections(text):
    """Each heading of a frozen list, with the lines that are indented under it."""
    found, lines = {}, []
    for line in text.splitlines():
        if line.startswith(" "):
            lines.append(line.strip())
        elif line and not line.startswith("#"):
            lines = found[line] = []
    return found


def offered(thing):
    """Each public member, with how it is called if it is a function. ``__call__`` is its own."""
    if inspect.ismodule(thing):
        return dict.fromkeys(name for name in thing.__all__ if hasattr(thing, name))
    if _is_function(thing):
        return {"__call__": inspect.signature(thing)}
    kind = thing if inspect.isclass(thing) else type(thing)
    bases = [base for base in _BASES if issubclass(kind, base)]
    inherited = {name for base in bases for name in dir(base)}
    found = dict.fromkeys(f"is a {base.__name__}" for base in bases)
    for name in {*dir(thing), *dir(kind), *fields(kind)} - inherited:
        if not name.startswith("_"):
            member = getattr(kind, name, None) or getattr(thing, name, None)
            found[name] = inspect.signature(member) if _is_function(member) else None
    if thing is kind and issubclass(kind, Enum):
        found |= dict.fromkeys(f"{each.name} = {each.value!r}" for each in kind)
    elif thing is kind and not issubclass(kind, Exception):
        found["__call__"] = _constructor(kind)
    return found


def _is_function(thing):
    return callable(thing) and not inspect.isclass(thing)


def fields(kind):
    if issubclass(kind, BaseModel):
        return list(kind.model_fields)
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind)]
    return list(getattr(kind, "_fields", ()))


def _constructor(kind):
    if not issubclass(kind, BaseModel):
        return inspect.signature(kind)
    return inspect.Signature(
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY)
        if field.is_required()
        else inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=field.default)
        for name, field in kind.model_fields.items()
    )


def plain(default):
    """A default as it is written in the list: ``...`` stands for any that is not a literal."""
    if isinstance(default, Enum):
        return default.value
    is_literal = default is None or isinstance(default, str | int | float) or default == ()
    return default if is_literal else ...


def broken(lines, thing):
    """Each way in which a thing falls short of the lines that were frozen for it."""
    members = offered(thing)
    for line in lines:
        name, is_called, parameters = line.partition("(")
        if name not in members:
            yield f"{name} is gone"
        elif is_called and members[name] is None:
            yield f"{name} cannot be called"
        elif is_called:
            old = inspect.signature(eval(f"lambda {parameters.removesuffix(')')}: None"))
            faults = _narrowed(_as_called(old), _as_called(members[name]))
            yield from (f"{name}: {fault}" for fault in faults)


def _as_called(signature):
    """A caller cannot tell a method from a function that is kept in a field."""
    return signature.replace(parameters=[p for n, p in signature.parameters.items() if n != "self"])


def _narrowed(old, new):
    for place, (name, was) in enumerate(old.parameters.items()):
        now = new.parameters.get(name)
        if now is None:
            yield f"{name} is gone"
        elif now.kind not in (was.kind, now.POSITIONAL_OR_KEYWORD):
            yield f"{name} is passed in another way"
        elif was.kind < was.KEYWORD_ONLY and list(new.parameters).index(name) != place:
            yield f"{name} has moved"
        elif was.default is not was.empty and (
            now.default is now.empty or was.default not in (..., plain(now.default))
        ):
            yield f"{name} has lost its default"
    for name, now in new.parameters.items():
        is_optional = now.default is not now.empty or now.kind in (
            now.VAR_POSITIONAL,
            now.VAR_KEYWORD,
        )
        if name not in old.parameters and not is_optional:
            yield f"{name} is new and required"
