"""New adventures from a setting's tables: one plot, and a road that gets steeper."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.content.adventures import Adventure
from engine.content.facts import MOST_TERMS, Callback, Fact, denial, is_denial, subject
from engine.content.generator_tables import VILLAIN, Place, Tables, Way
from engine.content.scenes import Approach, Branch, PreparedScene
from engine.content.settings import Setting
from engine.core.chance import Chance
from engine.core.command import Refused
from engine.core.model import Frozen
from engine.core.notes import Topic
from engine.core.tale import Ending
from engine.kit.generator import HIGHEST_STAKES
from engine.ruleset import ruleset
from engine.solo.itinerary import LATE, Itinerary, Past, Stop, at_large, choose_plot
from engine.text.naming import id_for

MOST_WAYS = 3
"""Of those that need nothing."""
_FINALE_TAKES = 2
_CLOCK = "the villain’s clock"
_WORTH_HAVING = (Topic.FRIEND, Topic.THING, Topic.CLUE)


def generate(setting: Setting[Any], seed: int, past: Past | None = None) -> Adventure[Any, Any]:
    """The same setting, seed and past always give the same adventure."""
    if setting.tables is None:
        raise Refused(f"{setting.name} has no tables from which to make an adventure.")
    chance = Chance(seed=f"adventure/{seed}")
    return _Author(setting, setting.tables, past or Past(), chance).write()


class _Author:
    def __init__(self, setting: Setting[Any], tables: Tables, past: Past, chance: Chance) -> None:
        self.rules, self.stakes = ruleset(setting.game), min(past.tales, HIGHEST_STAKES)
        self.generator = self.rules.kit.generator(setting, self.stakes)
        self.tables, self.past, self.chance = tables, past, chance
        self.plot = choose_plot(tables, past, chance)
        self.topics = {fact.id: fact.topic for fact in tables.facts}
        self.cast: dict[str, Frozen] = {}
        self.fought: set[str | None] = set()
        self.is_masked = bool(self.plot.alias and self.plot.twist)
        """Whether the road has yet to come to where the villain is named."""

    def write(self) -> Adventure[Any, Any]:
        plot = self.plot
        opening = plot.filled(plot.opening, introduces=True, is_masked=self.is_masked)
        clock = self._clock()
        scenes = list(self._scenes(opening))
        named = {subject(t) for s in scenes for terms in s.terms() for t in (*terms[0], *terms[1])}
        keepsakes = [f for f in self.tables.facts if f.id in named or f.id in self.past.fresh]
        villain = Fact(id=at_large(plot), topic=Topic.ENEMY, title=plot.villain, text="At large.")
        last_words = [(villain.id, plot.at_large)]
        last_words += ((f.id, f.epilogue) for f in keepsakes if f.id not in self.past.notes)
        return self.rules.adventure(game=self.rules.name, name=plot.name, scenes=()).revised(
            blurb=opening,
            fallen=self._filled(self.tables.fallen, plot.lost),
            cast=list(self.cast.values()),
            scenes=scenes,
            facts=[clock, villain, *(fact.note for fact in keepsakes)],
            prologue=self._if_held((f.id, f.later) for f in keepsakes if f.id in self.past.fresh),
            epilogue=self._if_held(last_words),
            loss_leaves=[villain.id],
            **self.generator.trimmings(),
        )

    def _clock(self) -> Fact:
        return Fact(
            id=_CLOCK,
            topic=Topic.CLOCK,
            title=self.plot.clock,
            text="Failures and delays advance it. Once it is full, everything is harder.",
            size=self.generator.clock - (2 * self.stakes >= HIGHEST_STAKES),
            when_full=self._filled(self.plot.too_late),
        )

    def _if_held(self, lines: Iterable[tuple[str, str]]) -> list[Callback]:
        return [Callback(needs=(key,), text=self._filled(text)) for key, text in lines if text]

    def _scenes(self, opening: str) -> Iterator[PreparedScene[Any]]:
        road = list(Itinerary(self.tables, self.plot, self.past, self.chance).stops())
        places = (place for stop in road for place in (*stop.places, stop.detour) if place)
        self.fought = {p.foe for p in places if any(map(self.generator.hurts, p.ways))}
        turning_point = next(stop for stop in road if stop.pressure >= LATE)
        for stop, following in zip(road, [*road[1:], None], strict=True):
            preamble = opening if stop is road[0] else ""
            if stop is turning_point:
                preamble = self.plot.filled(self.plot.twist, introduces=self.is_masked)
            for place in stop.places:
                yield self._scene(place, stop, following, preamble)
            self.is_masked &= stop is not turning_point
            if stop.detour:
                yield self._scene(stop.detour, Stop([stop.detour], stop.pressure), following)

    def _scene(
        self, place: Place, stop: Stop, following: Stop | None, preamble: str = ""
    ) -> PreparedScene[Any]:
        foe = place.foe if following else self.plot.villain
        if foe and foe not in self.cast:
            self.cast[foe] = self.generator.member(foe, stop.pressure, foe in self.fought)
        omen, was_masked = self._filled(place.omen), self.is_masked
        self.is_masked &= stop.pressure < LATE
        offered = self.chance.shuffled(way for way in place.ways if not way.needs)[:MOST_WAYS]
        plain = (way for way in offered if way.sort == "feat" and not way.success_leaves)
        bold = next(plain, None) if following else None
        scene = PreparedScene[Any](
            id=id_for(place.title),
            title=self._title(place),
            text="\n\n".join(filter(None, [preamble, self._filled(place.text)])),
            omen=omen,
            cast=(foe,) if foe else (),
            needs=self._terms(place.needs),
            callbacks=tuple(
                Callback(needs=self._terms(each.needs), text=self._filled(each.text))
                for each in place.callbacks
            ),
            alternative=place is not stop.places[0],
            fork=stop.is_fork and place is stop.places[0],
            takes=1 if following else _FINALE_TAKES,
            approaches=tuple(
                self._approach(way, foe, stop, following, way is bold, way is not offered[-1])
                for way in place.ways
                if way.needs or way in offered
            ),
        )
        self.is_masked = was_masked
        return scene

    def _approach(
        self,
        way: Way,
        foe: str | None,
        stop: Stop,
        following: Stop | None,
        is_bold: bool,
        may_stray: bool,
    ) -> Approach[Any]:
        success, failure = self._branches(way, stop, following, is_bold, may_stray)
        harder = 1 if is_bold else self._harder(way)
        return Approach(
            label=self._filled(way.label),
            challenge=self.generator.challenge(way, foe, stop.pressure, harder),
            needs=self._terms(way.needs),
            gaining=self._filled(way.gaining),
            losing=self._filled(way.losing),
            success=success,
            failure=failure,
        )

    def _harder(self, way: Way) -> int:
        """By how many steps: whatever a way wins is paid for, and whatever it costs is repaid."""
        if any(not is_denial(term) for term in way.needs):
            return -2
        leaves = way.success_leaves
        topics = {self.topics.get(term) for term in leaves}
        wins = denial(Topic.CLOCK) in leaves or not topics.isdisjoint(_WORTH_HAVING)
        costs = Topic.CLOCK in leaves or VILLAIN in leaves or Topic.ENEMY in topics
        return wins - costs

    def _branches(
        self, way: Way, stop: Stop, following: Stop | None, is_bold: bool, may_stray: bool
    ) -> tuple[Branch, Branch]:
        """Where there is a detour, one way keeps to the road even in failure, and pays for it."""
        won, lost = self._terms(way.success_leaves), self._terms(way.failure_leaves)
        if following is None:
            return (
                Branch(
                    text=self._filled(way.success, self.plot.won), leaves=won, ending=Ending.WON
                ),
                Branch(
                    text=self._filled(way.failure, self.plot.lost), leaves=lost, ending=Ending.LOST
                ),
            )
        onward = self._title(following.places[0]) if stop.detour else ""
        detour = stop.detour if may_stray else None
        is_free = detour or self.generator.hurts(way)
        return (
            Branch(
                text=self._filled(way.success),
                leaves=won,
                next=onward,
                reward=self.generator.boon if is_bold else 0,
            ),
            Branch(
                text=self._filled(way.failure),
                leaves=tuple(dict.fromkeys((Topic.CLOCK, *lost)))[:MOST_TERMS],
                next=self._title(detour) if detour else onward,
                cost=0 if is_free else self.generator.toll,
            ),
        )

    def _terms(self, terms: Iterable[str]) -> tuple[str, ...]:
        key = at_large(self.plot)
        own = {VILLAIN: key, denial(VILLAIN): denial(key)}
        return tuple(own.get(term, term) for term in terms)

    def _title(self, place: Place) -> str:
        """A fork shows it before the scene is told, so it names no villain who is a secret."""
        is_known = place in self.tables.finales or not self.plot.twist
        return self.plot.filled(place.title, is_masked=not is_known)

    def _filled(self, *paragraphs: str) -> str:
        return "\n\n".join(self.plot.filled(each, is_masked=self.is_masked) for each in paragraphs)
