"""A position that was badly played, kept for another day with none of its secrets."""

from collections import Counter, defaultdict
from datetime import date
from random import Random
from typing import Any, Self

from pydantic import ValidationError

from engine.campaign import Campaign
from engine.content.errors import Damaged
from engine.content.settings import Setting
from engine.core import zones
from engine.core.audience import Viewer
from engine.core.chance import Chance
from engine.core.decks import DeckName
from engine.core.model import Frozen
from engine.core.state import State
from engine.core.table import Zone
from engine.kit.drill import PLAYER
from engine.ruleset import ruleset
from engine.solo.practice.deals import NAME


class Puzzle(Frozen):
    missed: date
    """When it was last got wrong. It is due on any later day."""
    deck: DeckName
    position: str
    """A snapshot, in which all that was hidden from the player has been dealt again."""

    @classmethod
    def of(cls, game: str, snapshot: bytes, today: date) -> Self:
        state = _redealt(game, snapshot, Chance.seeded(0))
        return cls(missed=today, deck=state.deck_name, position=state.model_dump_json())

    def deal(self, setting: Setting[Any], random: Random) -> Campaign:
        """The player sees what they saw then, and cannot remember their way to the answer."""
        try:
            state = _redealt(setting.game, self.position, Chance.seeded(random.getrandbits(128)))
        except ValidationError as error:
            raise Damaged(
                "A position that was kept for today is damaged, and is passed over."
            ) from error
        campaign = Campaign(NAME, setting, state)
        campaign.announce("A position from an earlier day comes back.")
        return campaign


def _redealt(game: str, snapshot: bytes | str, chance: Chance) -> State[Any]:
    state: State[Any] = ruleset(game).state.model_validate_json(snapshot)
    table, packs = state.table, defaultdict[str, list[Zone]](list)
    table.chance = chance
    for name, zone in table.zones.items():
        if not Viewer(PLAYER).sees(zone.seen_by):
            packs["" if zones.DECK in table.zones else zones.owner_of(name)].append(zone)
    for hidden in packs.values():
        unseen = Counter(card for zone in hidden for card in zone.cards)
        unseen -= Counter(card for zone in hidden for card in zone.shown)
        pool = chance.shuffled(sorted(unseen.elements(), key=str))
        for zone in hidden:
            zone.cards = [*zone.shown, *(pool.pop() for _ in zone.cards[len(zone.shown) :])]
    state.remake_secrets()
    return state
