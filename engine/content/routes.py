"""The ways through an adventure's scenes, and what is amiss with them.

A *stop* is a scene with the alternatives under it. One scene of a stop is played, or none.
"""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any

from engine.content.facts import ROLES, Fact, is_denial
from engine.content.scenes import Branch, PreparedScene
from engine.content.situation import Situation
from engine.core.notes import Topic
from engine.core.tale import Ending

Scenes = Sequence[PreparedScene[Any]]

MOST_ROADS = 3


def next_stop(scenes: Scenes, number: int) -> int | None:
    return next((n for n in range(number + 1, len(scenes)) if not scenes[n].alternative), None)


def after(scenes: Scenes, number: int, branch: Branch) -> int | None:
    if branch.next:
        return next(n for n, scene in enumerate(scenes) if scene.title == branch.next)
    return None if branch.ending else next_stop(scenes, number)


def _stops(scenes: Scenes, number: int | None) -> Iterator[range]:
    """From there on. An alternative that is led to by name stands alone."""
    while number is not None:
        following = next_stop(scenes, number)
        is_alone = number > 0 and scenes[number].alternative
        yield range(number, number + 1 if is_alone else following or len(scenes))
        number = following


def reached(scenes: Scenes, number: int | None, situation: Situation) -> list[int]:
    """The scene that is played on coming to this one, or at a fork those that may be."""
    for stop in _stops(scenes, number):
        fitting = [n for n in stop if situation.holds(scenes[n].needs)]
        fitting.sort(key=lambda n: -len(scenes[n].needs))
        if fitting:
            return sorted(fitting[: MOST_ROADS if scenes[stop[0]].fork else 1])
    return []


def possible(scenes: Scenes, number: int | None) -> Iterator[int | None]:
    """All that :func:`reached` could give, with None for running out of scenes."""
    for stop in _stops(scenes, number):
        plain = [n for n in stop if not scenes[n].needs]
        yield from (n for n in stop if scenes[n].needs)
        if plain:
            yield from plain if scenes[stop[0]].fork else plain[:1]
            return
    yield None


def solo_faults(scenes: Scenes) -> Iterator[str]:
    can_win = False
    leads_to = dict[int, set[int]]()
    waiting = {number for number in possible(scenes, 0) if number is not None}
    if None in possible(scenes, 0):
        yield "Every scene needs something, so there is none to begin with."
    while waiting:
        scene = scenes[number := min(waiting)]
        branches = [branch for approach in scene.approaches for branch in approach.branches]
        if not branches:
            yield f"“{scene.title}” has no approach to choose."
        if any(approach.challenge.players == 2 for approach in scene.approaches):
            yield f"“{scene.title}” sets one player against another."
        heads = [after(scenes, number, branch) for branch in branches if not branch.ending]
        onward = {n for head in heads for n in possible(scenes, head)}
        if None in onward:
            yield f"“{scene.title}” is last, so each branch needs an ending or a next."
        if not branches:
            onward = set(possible(scenes, next_stop(scenes, number)))
        can_win |= any(branch.ending is Ending.WON for branch in branches)
        leads_to[number] = {following for following in onward if following is not None}
        waiting = (waiting | leads_to[number]) - set(leads_to)
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError as cycle:
        title = scenes[cycle.args[1][0]].title
        yield f"“{title}” can lead back to itself, and so could be played for ever."
    if not can_win:
        yield "No branch that can be reached ends in a win."


def oversights(scenes: Scenes, facts: Sequence[Fact]) -> Iterator[str]:
    """What is written in it, and can never come up when it is the first tale told."""
    left = {term for scene in scenes for _, leaves in scene.terms() for term in leaves}
    for fact in facts:
        if fact.id not in left and not (fact.size and Topic.CLOCK in left):
            yield f"Nothing {'ticks the clock' if fact.size else 'sets the fact'} “{fact.id}”."
    at_hand = _at_hand(scenes, facts)
    for number, scene in enumerate(scenes):
        if number not in at_hand:
            yield f"Nothing reaches the scene “{scene.title}”."
            continue
        for approach in scene.approaches:
            if lack := next(_lacking(approach.needs, at_hand[number]), None):
                yield f"“{approach.label}” needs “{lack}”, which nothing before it sets."


def _at_hand(scenes: Scenes, facts: Sequence[Fact]) -> dict[int, set[str]]:
    """For each scene that can be reached, every term that some way to it has left."""
    topics = {f.id: f.topic for f in facts if f.topic in (*ROLES, Topic.CLOCK)}
    clocks = [key for key, topic in topics.items() if topic is Topic.CLOCK]
    found = dict[int, set[str]]()
    arrivals: list[tuple[int | None, set[str]]] = [(0, set())] if scenes else []
    while arrivals:
        head, terms = arrivals.pop()
        for number in possible(scenes, head):
            if number is None or any(_lacking(scenes[number].needs, terms)):
                continue
            if number in found and terms <= found[number]:
                continue
            held = found[number] = found.get(number, set()) | terms
            ways = [a for a in scenes[number].approaches if not any(_lacking(a.needs, held))]
            for branch in (branch for approach in ways for branch in approach.branches):
                kinds = (topics[term] for term in branch.leaves if term in topics)
                ticked = clocks[:1] if Topic.CLOCK in branch.leaves else ()
                left = {*held, *branch.leaves, *kinds, *ticked}
                arrivals.append((after(scenes, number, branch), left))
            if not ways:
                arrivals.append((next_stop(scenes, number), held))
    return found


def _lacking(needs: Sequence[str], at_hand: set[str]) -> Iterator[str]:
    return (term for term in needs if not is_denial(term) and term not in at_hand)
