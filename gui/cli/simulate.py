"""``jokers-in simulate``: a playtest by bots."""

import secrets
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

from engine import Campaign, Refused
from engine.content.errors import InUse, StorageError
from engine.content.pictures import Pictures
from engine.content.settings import Setting
from engine.core.command import require
from engine.core.house_rules import Position, Switch
from engine.core.levels import Level
from engine.core.tale import Ending
from engine.registry import GAMES
from engine.ruleset import ruleset
from engine.solo.simulation import simulate
from engine.storage.adventures import load_adventure
from engine.storage.autosave import Autosaver
from engine.storage.backups import back_up
from engine.storage.settings import load_setting, settings_for
from engine.text.prose import counted, listed, printable
from gui.cli.arguments import Failure

_PLAYERS = 3


def run(arguments: Namespace) -> None:
    seed = secrets.randbelow(1_000_000) if arguments.seed is None else arguments.seed
    is_saga = arguments.tales or arguments.level or arguments.adventure
    try:
        (_saga if is_saga else _challenges)(arguments, seed)
    except Refused as refusal:
        raise Failure(str(refusal)) from refusal


def _challenges(arguments: Namespace, seed: int) -> None:
    game, players = arguments.game, arguments.players or _PLAYERS
    setting = _setting(game, arguments.setting) if arguments.setting else None
    rules = _house_rules(arguments)
    campaign = Campaign.start(game, players, setting=setting, house_rules=rules, seed=seed)
    house_rules = campaign.view().house_rules
    with _saving(campaign, arguments.save) as keep:
        tally = simulate(campaign, arguments.actions, Random(seed), keep)
    sizes = f"{counted(players, 'player')}, {counted(arguments.actions, 'action')}"
    print(f"{GAMES[game].title} ({campaign.setting.name}): {sizes}, seed {seed}")
    positions = (f"{name}={house_rules.position(name)}" for name in house_rules.switches())
    print("House rules:", ", ".join(positions))
    print(*tally.lines(), sep="\n")


def _saga(arguments: Namespace, seed: int) -> None:
    from engine.solo.playtest import Hero, account, moves
    from engine.solo.starting import ride_on, start_solo

    game, tales, random = arguments.game, arguments.tales or 1, Random(seed)
    level, pictures = Level(arguments.level or Level.REGULAR), Pictures()
    setting = _setting(game, arguments.setting) if arguments.setting else None
    adventure = load_adventure(arguments.adventure, pictures) if arguments.adventure else None
    if adventure:
        require(adventure.game == game, f"{adventure.name} is for another game.")
        setting = setting or adventure.home(settings_for(game))
    campaign = start_solo(
        game,
        arguments.players or 1,
        level=level,
        adventure=adventure or random.getrandbits(32),
        setting=setting,
        house_rules=_house_rules(arguments),
        seed=seed,
        practice=True,
    )
    campaign.pictures = pictures
    sizes = f"{counted(tales, 'tale')} against the {level.title()}"
    print(f"{GAMES[game].title} ({campaign.setting.name}): {sizes}, seed {seed}")
    hero, won = Hero(random), 0
    with _saving(campaign, arguments.save) as keep:
        for number in range(tales):
            if number:
                ride_on(campaign, random.getrandbits(32), practice=True)
            for _ in moves(campaign, hero):
                keep()
            keep()
            tale = campaign.view().story.tale
            won += bool(tale and tale.ending is Ending.WON)
            print(*map(printable, account(campaign)), sep="\n")
    print(f"Won {won} of {tales}.")


def _house_rules(arguments: Namespace) -> dict[str, Position]:
    switches = ruleset(arguments.game).house_rules.switches()
    return dict(_position(switches, rule) for rule in arguments.rule)


@contextmanager
def _saving(campaign: Campaign, path: Path | None) -> Iterator[Callable[[], None]]:
    """Gives what to call after each action."""
    if path is None:
        yield lambda: None
        return

    def keep() -> None:
        autosaver.keep()
        if autosaver.trouble:
            raise Failure(autosaver.trouble)

    is_taken = path.is_file() and path.stat().st_size > 0
    if is_taken:
        _make_way(path)
    with Autosaver.at(campaign, path) as autosaver:
        if is_taken:
            print(f"The campaign that was in {path.name} is backed up as {autosaver.replaced}")
        yield keep
    if autosaver.trouble:
        raise Failure(autosaver.trouble)


def _make_way(path: Path) -> None:
    """Only a campaign may be replaced, and only once it is backed up to its last action."""
    try:
        with Autosaver.open(path) as autosaver:
            pass
    except InUse:
        raise
    except StorageError as error:
        raise Failure(f"{error} It is left as it is: give --save another file.") from error
    if autosaver.trouble or not back_up(path):
        raise Failure(f"{path.name} cannot be backed up, so it is left as it is.")


def _setting(game: str, wanted: str) -> Setting[Any]:
    if wanted.lower().endswith(".json") or Path(wanted).is_file():
        return load_setting(Path(wanted))
    settings = settings_for(game)
    for setting in settings:
        if _plain(setting.name) == _plain(wanted):
            return setting
    names = listed((f"“{setting.name}”" for setting in settings), "or")
    raise Failure(f"There is no setting “{wanted}” for this game. Give a file, or choose {names}.")


def _position(switches: dict[str, Switch], rule: str) -> tuple[str, Position]:
    name, _, position = rule.partition("=")
    name = str(_choose(name, switches, "house rule"))
    return name, _choose(position, switches[name].positions, f"position of {name}")


def _choose(word: str, choices: Iterable[Position], what: str) -> Position:
    for choice in choices:
        if _plain(str(choice)) == _plain(word):
            return choice
    raise Failure(f"“{word}” is not a {what}. Choose {listed(map(str, choices), 'or')}.")


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())) or name
