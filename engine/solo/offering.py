"""The approaches and roads on offer, each with what it would win and cost."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from engine.content.scenes import Approach, Branch, PreparedScene
from engine.content.situation import Situation
from engine.core.audience import SeatId
from engine.core.model import LINE_LENGTH
from engine.core.notes import Topic
from engine.core.tale import LAST_CHANCE, Choice, Road
from engine.kit.director import Director
from engine.text.prose import counted, listed

_MOST_NAMED = 2
"""Any more would not fit under an approach."""
_ONLY_PRIDE = "Nothing is at stake but pride."
_A_NEW = {Topic.FRIEND: "a friend", Topic.THING: "a thing", Topic.CLUE: "a clue"}


def choices(game: Director, begun: Approach[Any] | None) -> Iterator[Choice]:
    scene: PreparedScene[Any] = game.adventure.scenes[game.tale.place]
    for number, approach in enumerate(scene.approaches):
        # A fight can change its nature, but cannot be walked away from.
        is_flight = begun and approach.challenge.cast[:1] != begun.challenge.cast[:1]
        if (is_flight and not game.tale.score) or not game.situation.holds(approach.needs):
            continue
        ready = game.pitched(approach.challenge)
        if who := tuple(seat for seat in game.standing if game.can_attempt(ready, seat)):
            is_last = game.is_last_chance(approach)
            failure = LAST_CHANCE if is_last else _failure(game, approach)
            label = game.situation.filled(approach.label, (*scene.needs, *approach.needs))
            riskless = _ONLY_PRIDE if game.tale.takes == 1 else ""
            yield Choice(
                approach=number,
                label=label[:LINE_LENGTH],
                terms=" · ".join([ready.terms(game.view), *_edges(game, ready, who)]),
                risk=_risk(game, approach, failure) or riskless,
                risk_besides=_risk(game, approach, "") if is_last else None,
                who=who,
                together=ready.is_for_everyone,
            )


def road(game: Director, place: int, situation: Situation) -> Road:
    scene = game.adventure.scenes[place]
    terms = f"It calls for {listed(tests(game, [place], situation), 'or')}."
    return Road(place=place, prepared=scene.id, title=scene.title, omen=scene.omen, terms=terms)


def tests(game: Director, places: Iterable[int], situation: Situation) -> list[str]:
    called = dict.fromkeys(
        game.tests(game.pitched(approach.challenge))
        for place in places
        for approach in game.adventure.scenes[place].approaches
        if situation.holds(approach.needs)
    )
    # The longest last, or “a poker hand in ♦, ♣ or ♥” would read as three poker hands.
    return sorted(called, key=len)


def _edges(game: Director, ready: Any, who: Sequence[SeatId]) -> list[str]:
    edges = {seat: edge for seat in who if (edge := game.edge(ready, seat))}
    if len(game.view.seats) == 1:
        return [f"your edge: {edge}" for edge in edges.values()]
    named = [f"{game.view.names[seat]}: {edge}" for seat, edge in edges.items()]
    return named if len(named) <= _MOST_NAMED else []


def _risk(game: Director, approach: Approach[Any], failure: str) -> str:
    wins, costs = _wins(game, approach.success), _costs(game, approach.success)
    if wins and costs:
        success = f"Success wins {wins}, but costs {costs}."
    else:
        success = (
            f"Success wins {wins}." if wins else f"Even success costs {costs}." if costs else ""
        )
    return " ".join(filter(None, [game.danger(approach), success, failure]))


def _failure(game: Director, approach: Approach[Any]) -> str:
    if not game.settles(approach, succeeded=False):
        return ""
    costs = _costs(game, approach.failure, "a setback" if game.tale.fatal_setback else "")
    if approach.failure.next not in ("", approach.success.next):
        return f"Failure costs {costs}, and leads astray." if costs else "Failure leads astray."
    return f"Failure costs {costs}." if costs else ""


def _wins(game: Director, branch: Branch) -> str:
    now, then = game.situation, game.situation.after(branch.leaves)
    wins = [_A_NEW.get(note.topic, "") for note in then.gained(now) if not note.secret]
    wins.append("time" if then.ticks_since(now) < 0 else "")
    wins.append(counted(branch.reward, game.coin) if branch.reward else "")
    return listed(filter(None, dict.fromkeys(wins)))


def _costs(game: Director, branch: Branch, *others: str) -> str:
    now, then = game.situation, game.situation.after(branch.leaves)
    costs = [counted(branch.cost, game.coin) if branch.cost else "", *others]
    costs += (n.title for n in then.lost(now) if n.topic is not Topic.ENEMY and not n.secret)
    costs.append("time" if then.ticks_since(now) > 0 else "")
    if any(note.topic is Topic.ENEMY and not note.secret for note in then.gained(now)):
        costs.append("a grudge")
    return listed(filter(None, costs))
