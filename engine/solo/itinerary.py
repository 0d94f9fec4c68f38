"""Which plot a new tale has, and which places lie on its road: those that are least known."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from engine.content.facts import is_denial
from engine.content.generator_tables import Place, Plot, Shape, Tables
from engine.core.chance import Chance
from engine.core.notes import Note, Topic
from engine.kit.generator import FINALE
from engine.text.naming import id_for

LATE = FINALE - 1
_MOST_RETURNS = 2
"""How many places that need something may stand ready at one stop."""
_KEEPSAKES = Topic.FRIEND, Topic.THING

_PLAIN, _FORK, _RETURN, _DETOUR = "plain", "fork", "return", "detour"
"""At a stop the road may fork, the past may catch up, or failure may lead astray."""

_ROADS = {  # The early, the middle and the late stops.
    Shape.CHASE: ([_PLAIN, _FORK], [_DETOUR, _FORK], [_DETOUR, _RETURN]),
    Shape.SIEGE: ([_PLAIN, _FORK], [_DETOUR, _RETURN, _FORK], [_DETOUR]),
    Shape.MYSTERY: ([_DETOUR, _FORK], [_FORK, _RETURN], [_DETOUR, _RETURN]),
    Shape.HEIST: ([_PLAIN, _FORK], [_DETOUR, _RETURN], [_FORK, _DETOUR]),
}


@dataclass(frozen=True)
class Past:
    """What a saga brings to its next tale."""

    tales: int = 0
    seen: Mapping[str, int] = field(default_factory=dict)
    notes: Mapping[str, Note] = field(default_factory=dict)
    fresh: Sequence[str] = ()
    """The ids of the notes that the last tale left."""


@dataclass(frozen=True)
class Stop:
    places: Sequence[Place]
    """Of which one is played."""
    pressure: int
    is_fork: bool = False
    detour: Place | None = None


def at_large(plot: Plot) -> str:
    """The id of the fact that its villain has got away."""
    return f"villain {id_for(plot.villain)}"


def choose_plot(tables: Tables, past: Past, chance: Chance) -> Plot:
    """A villain who has got away comes back. Otherwise the shapes take turns."""

    def known(plot: Plot) -> int:
        return past.seen.get(id_for(plot.name), 0)

    def staleness(plot: Plot) -> tuple[int, bool, int]:
        shape = sum(known(other) for other in tables.plots if other.shape is plot.shape)
        return known(plot), not plot.sequel, shape

    plots = [plot for plot in tables.plots if not plot.sequel or at_large(plot) in past.notes]
    return min(chance.shuffled(plots or tables.plots), key=staleness)


class Itinerary:
    def __init__(self, tables: Tables, plot: Plot, past: Past, chance: Chance) -> None:
        self._past, self._topics = past, {fact.id: fact.topic for fact in tables.facts}
        self._at_hand = {Topic.CLOCK, *past.notes, *(note.topic for note in past.notes.values())}

        def least_known(places: Iterable[Place]) -> list[Place]:
            # A place of this shape's own is no use to the next tale, so it goes first.
            suited = chance.shuffled(place for place in places if place.suits(plot))
            return sorted(suited, key=lambda p: (self._known(p), len(p.shapes or Shape)))

        stretches = tables.early, tables.middle, tables.late, tables.finales
        self._unused = [least_known(places) for places in stretches]
        self._detours = least_known(place for place in tables.detours if not place.needs)
        self._road = [(n, stop) for n, stops in enumerate(_ROADS[plot.shape]) for stop in stops]

    def stops(self) -> Iterator[Stop]:
        for pressure, sort in self._road:
            if places := self._take(
                pressure, 2 if sort == _FORK else 1, may_return=sort == _RETURN
            ):
                detour = self._detours.pop(0) if sort == _DETOUR and self._detours else None
                yield Stop(places, pressure, sort == _FORK, detour)
        yield Stop(self._take(FINALE, 1, may_return=True), FINALE)

    def _known(self, place: Place) -> int:
        return self._past.seen.get(id_for(place.title), 0)

    def _take(self, pressure: int, count: int, *, may_return: bool) -> list[Place]:
        unused = sorted(self._unused[pressure], key=self._gives_again)
        places = [place for place in unused if not place.needs][:count]
        if places and may_return:
            stretches = [unused] if pressure == FINALE else self._unused[: pressure + 1]
            returns = (
                p for stretch in stretches for p in stretch if self._may_return(p, places[0])
            )
            # One that is written for a particular friend or enemy before one for any.
            places += sorted(returns, key=self._is_general)[:_MOST_RETURNS]
        self._unused = [[p for p in stretch if p not in places] for stretch in self._unused]
        for way in (way for place in places for way in place.ways):
            left = [
                key for key in (*way.success_leaves, *way.failure_leaves) if key in self._topics
            ]
            self._at_hand.update(left, (self._topics[key] for key in left))
        return places

    def _gives_again(self, place: Place) -> bool:
        """Whether it would hand over a thing, or introduce a friend, that may be at hand."""
        gifts = {key for way in place.ways for key in way.success_leaves} - {*place.needs}
        return any(self._topics.get(key) in _KEEPSAKES for key in gifts & self._at_hand)

    def _may_return(self, place: Place, instead_of: Place) -> bool:
        is_possible = all(is_denial(term) or term in self._at_hand for term in place.needs)
        return bool(place.needs) and is_possible and self._known(place) <= self._known(instead_of)

    def _is_general(self, place: Place) -> bool:
        return self._topics.keys().isdisjoint(place.needs)
