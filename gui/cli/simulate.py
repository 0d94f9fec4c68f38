"""``jokers-in simulate``: a playtest by bots."""

import secrets
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

from engine import Campaign, Refused
from engine.content.errors import InUse, StorageError
from engine.content.settings import Setting
from engine.core.house_rules import Position, Switch
from engine.registry import GAMES
from engine.ruleset import ruleset
from engine.solo.simulation import Tally, simulate
from engine.storage.autosave import Autosaver
from engine.storage.backups import back_up
from engine.storage.settings import load_setting, settings_for
from engine.text.prose import counted, listed
from gui.cli.arguments import Failure


def run(arguments: Namespace) -> None:
    game = arguments.game
    seed = secrets.randbelow(1_000_000) if arguments.seed is None else arguments.seed
    switches = ruleset(game).house_rules.switches()
    try:
        campaign = Campaign.start(
            game,
            arguments.players,
            setting=_setting(game, arguments.setting) if arguments.setting else None,
            house_rules=dict(_position(switches, rule) for rule in arguments.rule),
            seed=seed,
        )
    except Refused as refusal:
        raise Failure(str(refusal)) from refusal
    house_rules = campaign.view().house_rules
    tally = _play(campaign, arguments.actions, Random(seed), arguments.save)
    sizes = f"{counted(arguments.players, 'player')}, {counted(arguments.actions, 'action')}"
    print(f"{GAMES[game].title} ({campaign.setting.name}): {sizes}, seed {seed}")
    print("House rules:", ", ".join(f"{name}={house_rules.position(name)}" for name in switches))
    print(*tally.lines(), sep="\n")


def _play(campaign: Campaign, actions: int, random: Random, path: Path | None) -> Tally:
    if path is None:
        return simulate(campaign, actions, random)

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
        tally = simulate(campaign, actions, random, keep)
    if autosaver.trouble:
        raise Failure(autosaver.trouble)
    return tally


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
