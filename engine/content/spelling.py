"""Respelling what people type as a model expects it, guided by the model's own JSON Schema."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any
from unicodedata import normalize

from pydantic import BaseModel

from engine.core.cards import Suit
from engine.registry import GAMES
from engine.text.prose import listed

Schema = Mapping[str, Any]
Place = tuple[str | int, ...]

_TYPES = {dict: "object", list: "array", type(None): "null", str: "string", bool: "boolean"}
_SUITS = {
    spelling: suit.value
    for suit, outline in zip(Suit, "♤♡♢♧", strict=True)
    for spelling in (suit.symbol, outline, suit.value.removesuffix("s"))
}
_SYNONYMS = _SUITS | {"true": "on", "yes": "on", "false": "off", "no": "off"}


class Fault(Exception):
    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(cause)
        self.place = place


def tidied(model: type[BaseModel], data: Any) -> Any:
    """Mend letter case, stray spaces, suits and quoted numbers. An unknown word is a Fault."""
    schema = _schema(model)
    return _Tidier(schema.get("$defs", {})).tidy(data, schema, ())


def spelt(word: object, choices: Iterable[Any], place: Place = (), what: str = "choices") -> Any:
    """The choice that was meant, where there can be no doubt; otherwise a Fault.

    >>> spelt(" Back Colour", ["back_colour"]), spelt("♠", ["spades"]), spelt("7", [5, 7])
    ('back_colour', 'spades', 7)
    """
    known = {folded(choice): choice for choice in choices}
    for spelling in (folded(word), _SYNONYMS.get(folded(word))):
        if spelling in known:
            return known[spelling]
    near = [known[key] for key in get_close_matches(folded(word)[:40], known, 1)]
    advice = f"Did you mean “{near[0]}”?" if near else ""
    advice = advice or f"They are {listed(f'“{choice}”' for choice in known.values())}."
    raise Fault(place, f"{quoted(word)} is not one of the {what} here. {advice}")


def folded(word: object) -> str:
    # U+FE0E and U+FE0F are what phones add to a suit's symbol.
    return re.sub(r"[\s_\-\u200b\ufe0e\ufe0f]", "", normalize("NFKC", str(word))).casefold()


def quoted(value: object) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "an object"
    if value is None or isinstance(value, bool):
        return str(value).lower().replace("none", "null")
    text = "".join(c if c.isprintable() else " " for c in str(value)[:41])
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


@cache
def _schema(model: type[BaseModel]) -> Schema:
    return model.model_json_schema()


class _Tidier:
    def __init__(self, definitions: Mapping[str, Schema]) -> None:
        self._definitions = definitions

    def tidy(self, value: Any, schema: Schema, place: Place) -> Any:
        schema = self._resolved(schema)
        if "discriminator" in schema and isinstance(value, dict):
            return self.tidy(value, self._tagged(value, schema["discriminator"], place), place)
        if branches := schema.get("anyOf"):
            return self._either(value, branches, place)
        if choices := _choices(schema):
            return spelt(value, choices, place)
        if isinstance(value, dict) and schema.get("type") == "object":
            return self._object(value, schema, place)
        if isinstance(value, list) and schema.get("type") == "array":
            schemas = [*schema.get("prefixItems", ()), *[schema.get("items", {})] * len(value)]
            return [self.tidy(item, schemas[n], (*place, n)) for n, item in enumerate(value)]
        return value.strip() if isinstance(value, str) and "type" in schema else value

    def _resolved(self, schema: Schema) -> Schema:
        while "$ref" in schema:
            schema = self._definitions[schema["$ref"].rpartition("/")[2]]
        return schema

    def _tagged(self, value: dict[str, Any], union: Schema, place: Place) -> Schema:
        key, members = union["propertyName"], union["mapping"]
        for written, tag in value.items():
            if folded(written) == folded(key):
                member = members[spelt(tag, members, (*place, written))]
                return {"$ref": member} if isinstance(member, str) else member
        tags = listed((f"“{tag}”" for tag in members), "or")
        raise Fault(place, f"the key “{key}” is missing. It should be {tags}.")

    def _either(self, value: Any, branches: list[Schema], place: Place) -> Any:
        """Tidy for the first branch that will have it, preferring those of the value's type."""
        branches = [self._resolved(branch) for branch in branches]
        own = _TYPES.get(type(value), "integer")
        alike = [branch for branch in branches if branch.get("type") == own]
        faults = []
        for branch in alike or [branch for branch in branches if branch.get("type") != "null"]:
            try:
                return self.tidy(value, branch, place)
            except Fault as fault:
                faults.append(fault)
        raise max(faults, key=lambda fault: len(fault.place))

    def _object(self, value: dict[str, Any], schema: Schema, place: Place) -> dict[str, Any]:
        fields, others = schema.get("properties", {}), schema.get("additionalProperties", True)
        keys = (
            fields if others is False else _choices(self._resolved(schema.get("propertyNames", {})))
        )
        tidy = {}
        for written, item in value.items():
            key = spelt(written, keys, place, "keys") if keys else written.strip()
            if key in tidy:
                raise Fault(place, f"the key {quoted(key)} is given twice.")
            inner = fields.get(key, others if isinstance(others, dict) else {})
            tidy[key] = self.tidy(item, inner, (*place, written))
        return tidy


def _choices(schema: Schema) -> list[Any]:
    return [schema["const"]] if "const" in schema else list(schema.get("enum", ()))


def game_named(word: object) -> str:
    """A game's key, from that or its title."""
    games = {name: key for key, game in GAMES.items() for name in (key, game.title)}
    return games[spelt(word, games, what="games")]
