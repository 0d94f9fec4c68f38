"""New adventures from a setting's tables: one plot, and a road that gets steeper."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from engine.content.adventures import Adventure, Approach, Branch, PreparedScene
from engine.content.generator_tables import Place, Plot, Tables, Way
from engine.content.settings import Setting
from engine.core.chance import Chance
from engine.core.command import Refused
from engine.core.model import Frozen
from engine.core.tale import Ending
from engine.kit.generator import FINALE
from engine.ruleset import ruleset

MOST_WAYS = 3


@dataclass(frozen=True)
class _Stop:
    place: Place
    pressure: int
    detour: Place | None = None


def generate(setting: Setting[Any], seed: int) -> Adventure[Any, Any]:
    """The same setting and seed always give the same adventure."""
    if setting.tables is None:
        raise Refused(f"{setting.name} has no tables from which to make an adventure.")
    return _Author(setting, setting.tables, Chance(seed=f"adventure/{seed}")).write()


class _Author:
    def __init__(self, setting: Setting[Any], tables: Tables, chance: Chance) -> None:
        self.rules = ruleset(setting.game)
        self.generator = self.rules.kit.generator(setting)
        self.tables, self.chance = tables, chance
        self.plot: Plot = chance.shuffled(p for p in tables.plots if not p.sequel)[0]
        self.opening = self.plot.filled(self.plot.opening, introduces=True)
        self.cast: dict[str, Frozen] = {}

    def write(self) -> Adventure[Any, Any]:
        road, scenes = self._road(), list[PreparedScene[Any]]()
        for stop, following in zip(road, [*(stop.place for stop in road[1:]), None], strict=True):
            scenes.append(self._scene(stop, following, is_first=not scenes))
            if stop.detour:
                scenes.append(self._scene(_Stop(stop.detour, stop.pressure), following))
        return self.rules.adventure(game=self.rules.name, name=self.plot.name, scenes=()).revised(
            blurb=self.opening,
            fallen=self._filled(self.tables.fallen, self.plot.lost),
            cast=list(self.cast.values()),
            scenes=scenes,
            **self.generator.trimmings(),
        )

    def _road(self) -> list[_Stop]:
        """Eight or nine places. In each of the three stretches, one has a detour."""
        tables, shuffled = self.tables, self._shuffled
        stretches = (
            (tables.early, 2),
            (tables.middle, self.chance.shuffled((3, 4))[0]),
            (tables.late, 2),
        )
        detours, road = shuffled(tables.detours), []
        for pressure, (places, count) in enumerate(stretches):
            chosen = shuffled(places)[:count]
            detour = {shuffled(chosen)[0].title: detours.pop()} if detours else {}
            road += [_Stop(place, pressure, detour.get(place.title)) for place in chosen]
        return [*road, _Stop(shuffled(tables.finales)[0], FINALE)]

    def _shuffled(self, places: Iterable[Place]) -> list[Place]:
        return self.chance.shuffled(p for p in places if p.suits(self.plot) and not p.needs)

    def _scene(
        self, stop: _Stop, following: Place | None, is_first: bool = False
    ) -> PreparedScene[Any]:
        place = stop.place
        foe = place.foe if following else self.plot.villain
        if foe and foe not in self.cast:
            self.cast[foe] = self.generator.member(foe, stop.pressure)
        offered = self.chance.shuffled(way for way in place.ways if not way.needs)[:MOST_WAYS]
        ways = [way for way in place.ways if way in offered]
        bold = next((way for way in offered if way.sort == "feat" and following), None)
        return PreparedScene(
            title=self._filled(place.title),
            text=self._filled(*[self.opening] * is_first, place.text),
            cast=(foe,) if foe else (),
            hint=self._filled(following.omen) if following else "",
            approaches=tuple(
                Approach(
                    label=self._filled(way.label),
                    challenge=self.generator.challenge(way, foe, stop.pressure, way is bold),
                    **self._branches(stop, way, following, way is bold),
                )
                for way in ways
            ),
        )

    def _branches(
        self, stop: _Stop, way: Way, following: Place | None, is_bold: bool
    ) -> dict[str, Branch]:
        if following is None:
            won = Branch(text=self._filled(way.success, self.plot.won), ending=Ending.WON)
            lost = Branch(text=self._filled(way.failure, self.plot.lost), ending=Ending.LOST)
            return {"success": won, "failure": lost}
        success = Branch(
            text=self._filled(way.success),
            next=self._filled(following.title) if stop.detour else "",
            reward=self.generator.boon * is_bold,
        )
        if stop.detour:
            failure = Branch(text=self._filled(way.failure), next=self._filled(stop.detour.title))
        else:
            toll = 0 if self.generator.hurts(way) else self.generator.toll
            failure = Branch(text=self._filled(way.failure), cost=toll)
        return {"success": success, "failure": failure}

    def _filled(self, *paragraphs: str) -> str:
        return "\n\n".join(map(self.plot.filled, paragraphs))
