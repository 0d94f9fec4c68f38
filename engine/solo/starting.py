"""Sitting down with the automated Dealer: alone, as a group, or to the same cards again."""

import json
import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from engine.campaign import Campaign
from engine.commands import BeginEvening, BringBack, ChangeHouseRule, EndEvening
from engine.commands.tale import BeginTale
from engine.content.adventures import Adventure
from engine.content.routes import reached
from engine.content.settings import Setting
from engine.content.situation import Situation
from engine.core.audience import DEALER, SeatId
from engine.core.command import Refused, require
from engine.core.history import History, HistoryStep
from engine.core.house_rules import Position
from engine.core.levels import Level
from engine.core.notes import Note, Topic
from engine.core.seats import Sheet
from engine.core.tale import Tale
from engine.ruleset import ruleset
from engine.solo.generator import generate
from engine.solo.itinerary import Past
from engine.storage.settings import default_setting
from engine.text.naming import id_for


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
    if not isinstance(adventure, Adventure):
        adventure = generate(setting, _seed(adventure))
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
    _begin(campaign, _chosen(adventure, campaign), level, companions, practice)


def ride_on(
    campaign: Campaign,
    adventure: Adventure[Any, Any] | int | None = None,
    *,
    practice: bool = False,
) -> None:
    """After an ending, the same company meets its next tale, on a new evening."""
    tale = campaign.view().story.tale
    if tale is None or not tale.ending:
        raise Refused("The tale is not over.")
    adventure, ended = _chosen(adventure, campaign), campaign.adventure
    _require_told(campaign, adventure)
    if not campaign.view().story.evening_over:
        campaign.submit(EndEvening())
    campaign.submit(BeginEvening(date=adventure.name))
    for seat in campaign.view().seats:
        if campaign.refusal(BringBack(player=seat)) is None:
            campaign.submit(BringBack(player=seat))
        game = campaign.rules.kit.director(campaign.view(DEALER), ended or adventure, tale)
        for ruling in game.rest(seat):
            campaign.submit(ruling)
    _begin(campaign, adventure, tale.level, tale.bots, practice)
    campaign.history = History()  # The last tale's adventure is gone, so it could not be resumed.


def _require_told(campaign: Campaign, adventure: Adventure[Any, Any]) -> None:
    require(adventure.game == campaign.rules.name, f"{adventure.name} is for another game.")
    if fault := next(iter(adventure.solo_faults()), None):
        raise Refused(f"{adventure.name} needs a GM. {fault}")
    if misfit := adventure.misfit(campaign.setting):
        raise Refused(misfit)


def _begin(
    campaign: Campaign,
    adventure: Adventure[Any, Any],
    level: Level,
    companions: Sequence[SeatId],
    practice: bool,
) -> None:
    _require_told(campaign, adventure)
    view, past = campaign.view(DEALER), _past(campaign)
    notes = {key: note for key, note in past.notes.items() if not _is_on_stage(note, adventure)}
    clocks = {fact.id: fact.note for fact in adventure.facts if fact.size}
    opening, last = Situation(notes | clocks, adventure.facts), view.story.tale
    company = (view.seats[seat] for seat in sorted(view.seats, key=companions.__contains__))
    tale = Tale(
        run=secrets.token_hex(8),
        name=adventure.name,
        level=level,
        bots=tuple(companions),
        company=tuple(seat.sheet.model_dump(mode="json") for seat in company),
        practice=practice,
        number=past.tales + 1,
        seen=dict(past.seen),
        tempted=last.tempted if last else {},
        place=reached(adventure.scenes, 0, opening)[0],
        fatal_setback=adventure.fatal_setback,
    )
    tale.see(id_for(adventure.name))
    if reason := campaign.refusal(BeginTale(tale=tale)):
        raise Refused(reason)
    for switch, position in campaign.rules.kit.director.house_rules.items():
        if view.house_rules.position(switch) != position:
            campaign.submit(ChangeHouseRule(switch=switch, position=position))
    campaign.submit(BeginTale(tale=tale), *opening.rulings(adventure.situation(view)))
    campaign.adventure = adventure


def _is_on_stage(note: Note, adventure: Adventure[Any, Any]) -> bool:
    """An enemy who is in the tale is not also waiting in the wings."""
    return note.topic is Topic.ENEMY and note.title in adventure.members


def _past(campaign: Campaign) -> Past:
    """A tale's clock and its clues end with it."""
    view = campaign.view(DEALER)
    tale, ended = view.story.tale, campaign.adventure
    if tale is None or ended is None:
        return Past(notes=view.notes)
    spent = {fact.id for fact in ended.facts if fact.topic in (Topic.CLOCK, Topic.CLUE)}
    notes = {key: note for key, note in view.notes.items() if key not in spent}
    spoken_of = {term for callback in ended.epilogue for term in callback.needs}
    return Past(tale.number, tale.seen, notes, [key for key in notes if key in spoken_of])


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


def _chosen(adventure: Adventure[Any, Any] | int | None, campaign: Campaign) -> Adventure[Any, Any]:
    if isinstance(adventure, Adventure):
        return adventure
    return generate(campaign.setting, _seed(adventure), _past(campaign))


def _seed(given: int | None) -> int:
    return secrets.randbits(32) if given is None else given


def _ready_made(
    people: int | Sequence[Sheet], setting: Setting[Any], taken: Sequence[Sheet]
) -> list[Sheet]:
    if not isinstance(people, int):
        return list(people)
    names = {sheet.name.casefold() for sheet in taken}
    free = [sheet for sheet in setting.characters if sheet.name.casefold() not in names]
    require(0 <= people <= len(free), f"{setting.name} has too few ready-made characters.")
    return free[:people]
