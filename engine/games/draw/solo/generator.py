"""The generator's ways and people, as challenges and cast for Draw!."""

from typing import Any

from engine.content.generator_tables import Way
from engine.games.draw.adventures import Figure, ReadyChallenge
from engine.games.draw.characters import DrawSetting
from engine.kit.generator import FINALE, Generator

_DIFFICULTIES = (2, 2, 3, 4)
"""By pressure."""


class DrawGenerator(Generator):
    toll = 0
    boon = 1
    clock = 4
    setting: DrawSetting

    def challenge(self, way: Way, foe: str | None, pressure: int, harder: int) -> ReadyChallenge:
        stakes = self.stakes // 3 if pressure == FINALE else 0
        return ReadyChallenge(
            skill=way.skills[0],
            otherwise=way.skills[1:],
            difficulty=max(1, _DIFFICULTIES[pressure] + harder + stakes),
            suit=way.suit,
            everyone=way.sort == "fight",
        )

    def member(self, name: str, pressure: int, is_fought: bool) -> Figure:
        plots = self.setting.tables.plots if self.setting.tables else ()
        portraits = {plot.villain: plot.portrait for plot in plots}
        return Figure(name=name, portrait=portraits.get(name))

    def trimmings(self) -> dict[str, Any]:
        return {"temptations": self.setting.temptations}
