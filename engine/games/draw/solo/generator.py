"""The generator's ways and people, as challenges and cast for Draw!."""

from typing import Any

from engine.content.generator_tables import Way
from engine.games.draw.adventures import Figure, ReadyChallenge
from engine.games.draw.characters import DrawSetting
from engine.kit.generator import Generator

_DIFFICULTIES = (2, 3, 3, 5)
"""By pressure."""
_FATAL_SETBACK = 5


class DrawGenerator(Generator):
    toll = 0
    boon = 1
    setting: DrawSetting

    def challenge(self, way: Way, foe: str | None, pressure: int, is_bold: bool) -> ReadyChallenge:
        return ReadyChallenge(
            skill=way.skills[0],
            otherwise=way.skills[1:],
            difficulty=_DIFFICULTIES[pressure] + is_bold,
            suit=way.suit,
            everyone=way.sort == "fight",
        )

    def member(self, name: str, pressure: int) -> Figure:
        plots = self.setting.tables.plots if self.setting.tables else ()
        portraits = {plot.villain: plot.portrait for plot in plots}
        return Figure(name=name, portrait=portraits.get(name))

    def trimmings(self) -> dict[str, Any]:
        return {"temptations": self.setting.temptations, "fatal_setback": _FATAL_SETBACK}
