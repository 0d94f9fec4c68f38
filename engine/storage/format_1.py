"""From format 1, which kept only finished sentences. Nothing else reads facts out of English.

Like every migration it imports no model, and so has its own copy of how an id is made.
"""

import re
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

Json = dict[str, Any]

_CALL = re.compile(r"(?P<who>[^:]+): (?P<what>.+?)(?: \((?P<terms>(?:[^()]|\([^()]*\))*)\))?")
_UNDESCRIBED = re.compile(r"a (task|challenge|showdown|struggle)\b", re.I)
# First in the terms it is always somebody. Later, with a number, it is a target.
_OPPONENT = re.compile(r"^against ([^“]*[^“, ])|\bagainst ([^,]*[^\d,])(?=,|$)")
_LONGEST_CALL = 1_000
_ROUTINES = {"seating": r".* sits down\..*", "exit": r"Exit .+\.", "closing": r"Evening \d+ ends\."}
_LAST_CHANCE = "Failure ends the tale."


def to_format_2(campaign: Json) -> Json:
    """What is not as format 1 had it is passed on untouched, for the reader to name the fault."""
    adventure, story = _part(campaign, "adventure"), _part(_part(campaign, "state"), "story")
    scenes = _parts(adventure, "scenes")
    _give_ids(scenes)
    if scene := _part(story, "scene"):
        scene["id"] = _scene_id(scenes, _text(scene, "title"), [_text(scene, "text")])
    if tale := _part(story, "tale"):
        tale["is_last_chance"] = _LAST_CHANCE in _text(tale, "risk")
        for choice in _parts(tale, "choices"):
            if _LAST_CHANCE in (risk := _text(choice, "risk")):
                choice["risk_besides"] = " ".join(risk.replace(_LAST_CHANCE, "").split())
    phase = _part(_part(campaign, "state"), "phase")
    for task in (phase, _part(phase, "last")):
        if task.pop("insured", False):
            task["insured_by"] = [task.get("player")]
    for entry, call, is_first in _with_calls(_parts(campaign, "journal")):
        text = _text(entry, "text")
        match entry.get("kind"):
            case "scene":
                entry["prepared"] = _scene_id(scenes, text, _texts(entry, "details"))
            case "call" if parts := _parts_of_call(text):
                entry["facts"], entry["prepared"] = _attempt(*parts), _id(parts[1])
            case "result":
                entry["facts"] = _outcome(entry, _text(call, "text"), is_first)
            case "play" if routine := _routine(text):
                entry["routine"] = routine
    return campaign


def _give_ids(scenes: list[Json]) -> None:
    """A challenge needs none: the reader gives it the id of its label, as its calls are given."""
    taken: set[str] = set()
    for number, scene in enumerate(scenes):
        key = _id(_text(scene, "title").strip())
        scene["id"] = f"{key} {number}" if key in taken else key
        taken.add(key)


def _id(name: str) -> str:
    return sha256(name.encode(errors="replace")).hexdigest()[:8]


def _scene_id(scenes: list[Json], title: str, texts: list[str]) -> str:
    """By its title, or if that had been changed since, by its text."""

    def likeness(scene: Json) -> tuple[bool, bool]:
        return scene.get("title") == title, bool(scene.get("text")) and scene["text"] in texts

    best = max(scenes, key=likeness, default={})
    return _text(best, "id") if any(likeness(best)) else _id(title)


def _with_calls(journal: list[Json]) -> Iterator[tuple[Json, Json, bool]]:
    """Each entry, the call of its scene that then stood, and whether that had yet to be settled."""
    marks: list[tuple[int, Json, bool]] = [(-1, {}, False)]
    for number, entry in enumerate(journal):
        first = entry.get("withdraws")
        while isinstance(first, int) and len(marks) > 1 and marks[-1][0] >= first:
            marks.pop()
        _, call, is_open = marks[-1]
        yield entry, call, is_open
        match entry.get("kind"):
            case "scene":
                marks.append((number, {}, False))
            case "call":
                marks.append((number, entry, True))
            case "result":
                marks.append((number, call, False))


def _parts_of_call(text: str) -> tuple[str, ...] | None:
    """A call was written “who: what (terms)”."""
    parts = _CALL.fullmatch(text) if len(text) < _LONGEST_CALL else None
    return parts.groups("") if parts else None


def _names(who: str) -> list[str]:
    most, _, last = who.rpartition(" and ")
    return [*most.split(", "), last] if most else [last]


def _attempt(who: str, what: str, terms: str) -> Json:
    if not _UNDESCRIBED.match(what):
        return {"who": _names(who), "what": what}
    opponent = _OPPONENT.search(terms)
    return {
        "who": _names(who),
        "sort": what,
        "tests": terms.partition(",")[0].lstrip("♠♥♦♣ ") if what.count(" ") == 1 else "",
        "against": opponent[1] or opponent[2] if opponent else "",
    }


def _outcome(result: Json, call: str, is_first: bool) -> Json:
    text, who = _text(result, "text"), (_parts_of_call(call) or ("",))[0]
    names, scene = tuple(_part(result, "standing")), f"{call if is_first else ''} {text}"
    befell = [
        reason
        for reason in _texts(result, "details")
        if " against " not in reason
        and (reason.startswith(names) or reason.partition(" is ")[0] in scene)
    ]
    if who and text.startswith(f"{who} ") and not text.startswith(f"{who} and "):
        return {"who": _names(who), "what": text.removeprefix(f"{who} "), "consequences": befell}
    return {"what": text, "against": who if who in text else "", "consequences": befell}


def _routine(text: str) -> str | None:
    return next((name for name, words in _ROUTINES.items() if re.fullmatch(words, text)), None)


def _part(data: Json, key: str) -> Json:
    return value if isinstance(value := data.get(key), dict) else {}


def _text(data: Json, key: str) -> str:
    return value if isinstance(value := data.get(key), str) else ""


def _parts(data: Json, key: str) -> list[Json]:
    items = value if isinstance(value := data.get(key), list) else []
    return [item if isinstance(item, dict) else {} for item in items]


def _texts(data: Json, key: str) -> list[str]:
    items = value if isinstance(value := data.get(key), list) else []
    return [item for item in items if isinstance(item, str)]
