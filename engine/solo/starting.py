"""Sitting down with the automated Dealer: alone, as a group, or to the same cards again."""

import json
import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from engine.campaign import Campaign
from engine.commands import ChangeHouseRule
from engine.commands.tale import BeginTale
from engine.content.adventures import Adventure
from engine.content.settings import Setting
from engine.core.audience import DEALER, SeatId
from engine.core.command import Refused, require
from engine.core.history import History, HistoryStep
from engine.core.house_rules import Position
from engine.core.levels import Level
from engine.core.seats import Sheet
from engine.core.tale import Tale
from engine.ruleset import ruleset
from engine.solo.generator import generate
from engine.storage.settings import default_setting


def start_solo(
    game: str,
    heroes: int | Sequence[Sheet] = 1,
    companions: int | Sequence[Sheet] = 0,
    level: Level = Level.REGULAR,
    adventure: Adventure[Any, Any] | int | None = None,
    *,
    setting: Setting[Any] | None = None,
    house_rules: Mapping[str, Position] | None = None,
    seed: int | None = None,
    practice: bool = False,
) -> Campaign:
    """A new campaign with the Dealer seated. A number of people means ready-made ones.

    ``adventure`` may be the seed of one to generate; ``seed`` is that of the cards.

    >>> start_solo("fistful", companions=1).view().story.tale.bots
    ('p2',)
    """
    setting = setting or default_setting(game)
    people = _ready_made(heroes, setting, taken=[])
    require(people, "A tale needs a hero.")
    bots = _ready_made(companions, setting, taken=people)
    adventure = _chosen(adventure, setting)
    campaign = Campaign.start(
        game,
        [*people, *bots],
        name=adventure.name,
        setting=setting,
        house_rules={**(house_rules or {}), **ruleset(game).kit.director.house_rules},
        seed=secrets.randbits(256) if seed is None else seed,
    )
    seats = list(campaign.view().seats)[len(people) :]
    seat_dealer(campaign, level, adventure, companions=seats, practice=practice)
    campaign.history = History()
    return campaign


def seat_dealer(
    campaign: Campaign,
    level: Level = Level.REGULAR,
    adventure: Adventure[Any, Any] | int | None = None,
    *,
    companions: Sequence[SeatId] = (),
    practice: bool = False,
) -> None:
    """Give the Dealer's chair away. The adventure takes the place of ``campaign.adventure``."""
    adventure, view = _chosen(adventure, campaign.setting), campaign.view(DEALER)
    require(adventure.game == campaign.rules.name, f"{adventure.name} is for another game.")
    if fault := next(iter(adventure.solo_faults()), None):
        raise Refused(f"{adventure.name} needs a GM. {fault}")
    tale = Tale(
        run=secrets.token_hex(8),
        name=adventure.name,
        level=level,
        bots=tuple(companions),
        company=tuple(seat.sheet.model_dump(mode="json") for seat in view.seats.values()),
        practice=practice,
        fatal_setback=adventure.fatal_setback,
    )
    if reason := adventure.misfit(campaign.setting) or campaign.refusal(BeginTale(tale=tale)):
        raise Refused(reason)
    for switch, position in campaign.rules.kit.director.house_rules.items():
        if view.house_rules.position(switch) != position:
            campaign.submit(ChangeHouseRule(switch=switch, position=position))
    campaign.submit(BeginTale(tale=tale))
    campaign.adventure = adventure


def replay(campaign: Campaign) -> Campaign:
    """The same adventure afresh, as practice. If it began a campaign, so do the same cards."""
    view = campaign.view()
    tale = view.story.tale
    if tale is None or campaign.adventure is None:
        raise Refused("No adventure is being told.")
    sheets = [type(view.newcomer("Anyone")).model_validate(sheet) for sheet in tale.company]
    heroes, seed = len(sheets) - len(tale.bots), json.loads(campaign.snapshot)["table"]["chance"]
    again = start_solo(
        campaign.rules.name,
        sheets[:heroes],
        sheets[heroes:],
        tale.level,
        campaign.adventure,
        setting=campaign.setting,
        house_rules=view.house_rules.model_dump(),
        seed=int(seed["seed"]) if seed["seed"].removeprefix("-").isdecimal() else None,
        practice=True,
    )
    for picture in campaign.pictures.values():
        again.pictures.add(picture)
    return again


def back_to_a_decision(campaign: Campaign) -> int | None:
    """How many actions to undo to take back what a player last did, if they have done anything.

    Undoing fewer is futile: the Dealer would only do the same again.
    """
    tale = campaign.view().story.tale
    automatic = (DEALER, *tale.bots) if tale else ()

    def is_automatic(action: HistoryStep) -> bool:
        if action.seat == DEALER and action.command.answers_wait and not tale:
            return campaign.view_before(action).table_plays_foes
        return action.seat in automatic

    latest_first = enumerate(reversed(campaign.history.done), 1)
    return next((count for count, action in latest_first if not is_automatic(action)), None)


def _chosen(
    adventure: Adventure[Any, Any] | int | None, setting: Setting[Any]
) -> Adventure[Any, Any]:
    if isinstance(adventure, Adventure):
        return adventure
    return generate(setting, secrets.randbits(32) if adventure is None else adventure)


def _ready_made(
    people: int | Sequence[Sheet], setting: Setting[Any], taken: Sequence[Sheet]
) -> list[Sheet]:
    if not isinstance(people, int):
        return list(people)
    names = {sheet.name.casefold() for sheet in taken}
    free = [sheet for sheet in setting.characters if sheet.name.casefold() not in names]
    require(0 <= people <= len(free), f"{setting.name} has too few ready-made characters.")
    return free[:people]
