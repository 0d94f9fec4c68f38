"""Changes to an adventure. Each gives a checked copy, or raises ``Refused`` to say why not."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from secrets import token_hex
from typing import Any

from engine.content.adventures import MOST_SCENES, Adventure
from engine.content.routes import next_stop
from engine.content.scenes import (
    MOST_APPROACHES,
    UNLABELLED,
    Approach,
    Branch,
    PreparedScene,
    Ready,
)
from engine.core.command import require
from engine.core.model import LINE_LENGTH, NAME_LENGTH, Frozen
from engine.text.naming import unused_name

AnyAdventure = Adventure[Any, Any]
AnyScene = PreparedScene[Any]

_CAST_FIELDS = ("against", "henchmen")
_IN_NOTES = {"text", "notes", "markdown", "picture"}
_JOINED = ("scenes", "prologue", "epilogue")


def titles(adventure: AnyAdventure) -> list[str]:
    return [scene.title for scene in adventure.scenes]


def has_branches(adventure: AnyAdventure) -> bool:
    return any(branch != Branch() for branch in _branches(adventure))


def has_an_ending(adventure: AnyAdventure) -> bool:
    return any(branch.ending for branch in _branches(adventure))


def _branches(adventure: AnyAdventure) -> Iterator[Branch]:
    approaches = (approach for scene in adventure.scenes for approach in scene.approaches)
    return (branch for approach in approaches for branch in approach.branches)


# Scenes.


def with_scene(adventure: AnyAdventure, place: int, scene: AnyScene) -> AnyAdventure:
    require(len(adventure.scenes) < MOST_SCENES, f"An adventure has {MOST_SCENES} scenes at most.")
    scenes = list(adventure.scenes)
    title = unused_name(scene.title, titles(adventure), LINE_LENGTH)
    is_new = scene.id and all(scene.id != each.id for each in scenes)
    own = {"id": scene.id if is_new else token_hex(4), "title": title}
    scenes.insert(place, scene.model_copy(update=own))
    return _rearranged(adventure, scenes)


def moved(adventure: AnyAdventure, number: int, place: int) -> AnyAdventure:
    scenes = list(adventure.scenes)
    scenes.insert(place, scenes.pop(number))
    return _rearranged(adventure, scenes)


def way_into(adventure: AnyAdventure, number: int) -> str:
    """A sentence about a branch that names the scene, if any does."""
    title = adventure.scenes[number].title
    ways = (
        f"In “{scene.title}”, “{approach.label}” leads to “{title}”."
        for scene in adventure.scenes
        for approach in scene.approaches
        if scene.title != title and any(branch.next == title for branch in approach.branches)
    )
    return next(ways, "")


def without_scene(adventure: AnyAdventure, number: int) -> AnyAdventure:
    """A branch that led there goes on to the scene below its own."""
    scenes = list(adventure.scenes)
    gone = scenes.pop(number)
    return adventure.revised(scenes=[_redirected(scene, {gone.title: ""}) for scene in scenes])


def retitled(adventure: AnyAdventure, number: int, title: str) -> AnyAdventure:
    others = titles(adventure)
    was, title = others.pop(number), title.strip()
    title = unused_name(title, others, LINE_LENGTH) if title else was
    scenes = (_redirected(s, {was: title}) if _leads_to(s, was) else s for s in adventure.scenes)
    return reworded(adventure.model_copy(update={"scenes": tuple(scenes)}), number, title=title)


def reworded(adventure: AnyAdventure, number: int, **words: str) -> AnyAdventure:
    """Words leave no loose ends, so a typed letter need not wait for every scene to be checked."""
    scenes = list(adventure.scenes)
    alone = adventure.revised(cast=(), scenes=[{"title": scenes[number].title} | words]).scenes[0]
    scenes[number] = scenes[number].model_copy(update={key: getattr(alone, key) for key in words})
    return adventure.model_copy(update={"scenes": tuple(scenes)})


def amended(adventure: AnyAdventure, number: int, **changes: Any) -> AnyAdventure:
    scenes: list[Any] = list(adventure.scenes)
    scenes[number] = dict(scenes[number]) | changes
    return adventure.revised(scenes=scenes)


def _rearranged(adventure: AnyAdventure, scenes: Sequence[AnyScene]) -> AnyAdventure:
    """A branch that ran on into the scene below names that scene, once it is no longer below."""
    if has_branches(adventure):
        was, now = _below(adventure.scenes), _below(scenes)
        parted = {title: below for title, below in was.items() if now.get(title) != below}
        scenes = [_redirected(scene, {"": parted.get(scene.title, "")}) for scene in scenes]
    return adventure.revised(scenes=scenes)


def _below(scenes: Sequence[AnyScene]) -> dict[str, str]:
    stops = ((scene.title, next_stop(scenes, number)) for number, scene in enumerate(scenes))
    return {title: scenes[below].title for title, below in stops if below is not None}


def _leads_to(scene: AnyScene, title: str) -> bool:
    return any(title in (each.success.next, each.failure.next) for each in scene.approaches)


def _redirected(scene: AnyScene, leads: Mapping[str, str]) -> AnyScene:
    def led(branch: Branch) -> Branch:
        onward = "" if branch.ending else leads.get(branch.next, branch.next)
        return branch.model_copy(update={"next": onward})

    return _each_approach(scene, lambda a: {"success": led(a.success), "failure": led(a.failure)})


def _each_approach(scene: AnyScene, changes: Callable[[Approach[Any]], dict[str, Any]]) -> AnyScene:
    approaches = tuple(each.model_copy(update=changes(each)) for each in scene.approaches)
    return scene.model_copy(update={"approaches": approaches})


# A scene's challenges and cast.


def with_challenge(adventure: AnyAdventure, number: int, label: str, ready: Ready) -> AnyAdventure:
    approaches = adventure.scenes[number].approaches
    require(len(approaches) < MOST_APPROACHES, f"A scene has {MOST_APPROACHES} challenges at most.")
    added = {"id": token_hex(4), "label": label.strip() or UNLABELLED, "challenge": ready}
    return amended(adventure, number, approaches=[*approaches, added])


def challenge_amended(
    adventure: AnyAdventure, number: int, place: int, **changes: Any
) -> AnyAdventure:
    approaches: list[Any] = list(adventure.scenes[number].approaches)
    approaches[place] = dict(approaches[place]) | changes
    return amended(adventure, number, approaches=approaches)


def without_challenge(adventure: AnyAdventure, number: int, place: int) -> AnyAdventure:
    approaches = list(adventure.scenes[number].approaches)
    del approaches[place]
    return amended(adventure, number, approaches=approaches)


def cast_in(adventure: AnyAdventure, number: int, members: Iterable[Any]) -> AnyAdventure:
    """Put members in a scene, and in the adventure's cast if their names are new to it."""
    coming = {member.name: member for member in members}
    new = (member for name, member in coming.items() if name not in adventure.members)
    names = list(dict.fromkeys((*adventure.scenes[number].cast, *coming)))
    return amended(adventure.revised(cast=[*adventure.cast, *new]), number, cast=names)


def cut_from(adventure: AnyAdventure, number: int, name: str) -> AnyAdventure:
    scene = adventure.scenes[number]
    _require_unneeded(name, [scene])
    return amended(adventure, number, **_without(scene, name))


def held_back(adventure: AnyAdventure, number: int, name: str, *, waits: bool) -> AnyAdventure:
    """Have somebody wait in the wings, or come on with the scene."""
    lists = _without(adventure.scenes[number], name)
    lists["wings" if waits else "cast"].append(name)
    return amended(adventure, number, **lists)


def _without(scene: AnyScene, name: str) -> dict[str, list[str]]:
    return {
        key: [each for each in getattr(scene, key) if each != name] for key in ("cast", "wings")
    }


# The cast.


def with_member(adventure: AnyAdventure, member: Any, instead_of: str | None) -> AnyAdventure:
    is_taken = member.name != instead_of and member.name in adventure.members
    require(not is_taken, f"One of the cast is already called {member.name}.")
    if instead_of is None:
        return adventure.revised(cast=[*adventure.cast, member])
    return adventure.revised(
        cast=[member if each.name == instead_of else each for each in adventure.cast],
        scenes=[_recast(scene, instead_of, member.name) for scene in adventure.scenes],
    )


def without_member(adventure: AnyAdventure, name: str) -> AnyAdventure:
    _require_unneeded(name, adventure.scenes)
    scenes = [dict(scene) | _without(scene, name) for scene in adventure.scenes]
    return adventure.revised(cast=[m for m in adventure.cast if m.name != name], scenes=scenes)


def _require_unneeded(name: str, scenes: Iterable[AnyScene]) -> None:
    for scene in scenes:
        for approach in scene.approaches:
            where = f"“{approach.label}”, in “{scene.title}”"
            reason = f"{name} is needed for {where}. Change or remove that challenge first."
            require(name not in approach.challenge.cast, reason)


def _recast(scene: AnyScene, was: str, now: str) -> AnyScene:
    def renamed(names: Any) -> Any:
        if isinstance(names, tuple):
            return tuple(map(renamed, names))
        return now if names == was else names

    def recast(challenge: Frozen) -> Frozen:
        changes = {key: renamed(names) for key, names in challenge if key in _CAST_FIELDS}
        return challenge.model_copy(update=changes)

    scene = _each_approach(scene, lambda approach: {"challenge": recast(approach.challenge)})
    return scene.model_copy(update={"cast": renamed(scene.cast), "wings": renamed(scene.wings)})


# Two adventures.


def joined(ours: AnyAdventure, theirs: AnyAdventure) -> AnyAdventure:
    """Their scenes after ours. A title, or a different member's name, that clashes is numbered."""
    total = len(ours.scenes) + len(theirs.scenes)
    require(total <= MOST_SCENES, f"An adventure has {MOST_SCENES} scenes at most.")
    for name, member in theirs.members.items():
        if ours.members.get(name, member) != member:
            other = unused_name(name, ours.members | theirs.members, NAME_LENGTH)
            theirs = with_member(theirs, member.model_copy(update={"name": other}), name)
    for number, title in enumerate(titles(theirs)):
        if title in titles(ours):
            other = unused_name(title, titles(ours) + titles(theirs), LINE_LENGTH)
            theirs = retitled(theirs, number, other)
    rest = {key: _either(value, getattr(theirs, key)) for key, value in ours}
    cast = list((ours.members | theirs.members).values())
    facts = list({fact.id: fact for fact in (*theirs.facts, *ours.facts)}.values())
    both = {key: (*getattr(ours, key), *getattr(theirs, key)) for key in _JOINED}
    return ours.revised(**rest | both | {"cast": cast, "facts": facts})


def updated(ours: AnyAdventure, notes: AnyAdventure) -> AnyAdventure:
    """Notes have only words and pictures, so a scene of the same title keeps all else.

    A new scene goes after the one that it follows in the notes, or else at the end.
    """
    scenes, place = list(ours.scenes), len(ours.scenes)
    for theirs in notes.scenes:
        known = [scene.title for scene in scenes]
        if theirs.title in known:
            place = known.index(theirs.title)
            words = theirs.model_dump(include=_IN_NOTES, exclude_none=True)
            scenes[place] = scenes[place].model_copy(update=words)
        else:
            scenes.insert(place, theirs.model_copy(update={"id": token_hex(4)}))
        place += 1
    require(len(scenes) <= MOST_SCENES, f"An adventure has {MOST_SCENES} scenes at most.")
    return _rearranged(ours, scenes)


def _either(ours: Any, theirs: Any) -> Any:
    return theirs | ours if isinstance(ours, dict) else ours or theirs
