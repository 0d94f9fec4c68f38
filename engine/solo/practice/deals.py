"""Dealing a drill, and playing the Dealer's part in it."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from engine.campaign import Campaign
from engine.commands import SetScene
from engine.commands.tale import BeginTale
from engine.content.settings import Setting
from engine.core.audience import DEALER
from engine.core.command import Command
from engine.core.history import History
from engine.core.journal import Journal
from engine.core.levels import Level
from engine.core.results import Outcome
from engine.core.seats import Sheet
from engine.core.tale import Step, Tale
from engine.core.views import View
from engine.kit.drill import PLAYER, Drill
from engine.ruleset import ruleset

NAME = "Practice"


@dataclass(frozen=True)
class Practice:
    """What the player chose to practise."""

    kind: type[Drill]
    setting: Setting[Any]
    hero: Sheet
    level: Level

    def __post_init__(self) -> None:
        """Raises ``Refused`` if the character cannot sit down in the setting."""
        Campaign.start(self.setting.game, [self.hero], setting=self.setting)

    @cached_property
    def drill(self) -> Drill:
        return self.kind(self.setting)

    def deal(self, random: Random) -> Campaign:
        """A new table, at the player's first decision."""
        while True:
            campaign = self._laid(random)
            if self.drill.is_playable(campaign.view(PLAYER)):
                return campaign

    def outcome(self, view: View[Any]) -> Outcome | None:
        """How the deal went, once it is over."""
        is_on = view.is_under_way or not view.challenges_called
        return None if is_on else self.drill.outcome(view)

    def dealers_move(self, view: View[Any], random: Random) -> Command | None:
        """From the Dealer's view. With None, the deal is over or it is up to the player."""
        if PLAYER in view.awaited or self.outcome(view):
            return None
        assert view.story.tale
        level = view.story.tale.level  # A puzzle keeps that of its day.
        if view.awaited:
            move = ruleset(self.setting.game).tactics(view, level, random)
        else:
            move = self.drill.move_on(view, level, random)
        return move.model_copy(update={"revision": view.revision})

    def _laid(self, random: Random) -> Campaign:
        game, drill = self.setting.game, self.drill
        campaign = Campaign.start(
            game,
            [self.hero],
            name=NAME,
            setting=self.setting,
            house_rules=ruleset(game).kit.director.house_rules,
            seed=random.getrandbits(128),
        )
        # A tale is what gives the automated Dealer the chair.
        tale = Tale(
            run=drill.name,
            name=drill.title,
            level=self.level,
            practice=True,
            step=Step.ATTEMPTING,
            party=(PLAYER,),
            is_last_chance=drill.is_to_the_finish,
        )
        campaign.submit(SetScene(title=drill.title), BeginTale(tale=tale))
        while move := self.dealers_move(campaign.view(DEALER), random):
            campaign.journal = Journal()  # Only the call is worth telling.
            campaign.submit(move)
        campaign.history = History()
        return campaign
