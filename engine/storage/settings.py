"""Finding, reading and saving settings: those that ship, and the user's own."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from engine.campaign import Campaign
from engine.content.errors import StorageError, cause
from engine.content.reader import damaged, read_json
from engine.content.settings import Setting
from engine.content.spelling import Fault, folded, game_named, quoted
from engine.core.command import Refused, require
from engine.core.model import NAME_LENGTH
from engine.registry import GAMES
from engine.ruleset import SHIPPED_SETTINGS, ruleset
from engine.storage.json_file import write_json
from engine.storage.paths import home, unused_path
from engine.text.naming import unused_name


def folder() -> Path:
    """Where the user's own settings go."""
    return home() / "settings"


def game_of(data: Any, path: Path, *within: str) -> tuple[str, dict[str, Any]]:
    """The game that a setting or adventure names, by key or title, and the data with the key."""
    keys = [key for key in data if folded(key) == "game"] if isinstance(data, dict) else []
    if not keys:
        if within:
            raise damaged(path, within, "it is missing, or names no “game”.")
        raise StorageError(
            f"{path.name} is not a campaign, setting or adventure: it has no key “game”."
        )
    try:
        game = game_named(data[keys[0]])
    except Fault as fault:
        raise damaged(path, [*within, "game"], fault) from fault
    return game, data | {keys[0]: game}


def parse_setting(data: object, path: Path, *within: str) -> Setting[Any]:
    game, data = game_of(data, path, *within)
    return ruleset(game).parse_setting(data, path, *within)


def load_setting(path: Path) -> Setting[Any]:
    data = read_json(path)
    keys = set(map(folded, data))
    if "state" in keys:
        raise StorageError(f"{path.name} is a campaign, not a setting.")
    if "scenes" in keys:
        raise StorageError(f"{path.name} is an adventure, not a setting.")
    return _playable(parse_setting(data, path), path)


def revised(setting: Setting[Any], **changes: object) -> Setting[Any]:
    """With some parts replaced by JSON, and refused for whatever a file would be."""
    data, named = setting.model_dump() | changes, Path("The setting")
    try:
        return _playable(parse_setting(data, named), named)
    except StorageError as error:
        raise Refused(str(error)) from error


def default_setting(game: str) -> Setting[Any]:
    return ruleset(game).own_setting()


def _playable(setting: Setting[Any], path: Path) -> Setting[Any]:
    """Let the game's own rules judge each ready-made character."""
    if setting.deck not in setting.decks:
        title = GAMES[setting.game].title
        raise damaged(path, ["deck"], f"{title} has no rules for the {setting.deck} deck.")
    for key, people in {"characters": setting.characters, "cast": setting.members}.items():
        names = set()
        for number, person in enumerate(people, 1):
            try:
                require(person.name.casefold() not in names, "another has the same name.")
                if key == "characters":
                    Campaign.start(setting.game, [person], setting=setting)
            except Refused as refusal:
                place = [key, f"item {number} ({quoted(person.name)})"]
                raise damaged(path, place, refusal) from refusal
            names.add(person.name.casefold())
    return setting


def shipped_settings(game: str) -> list[Setting[Any]]:
    """The default comes first."""
    return list(_shipped(SHIPPED_SETTINGS, game))


@cache
def _shipped(shelf: Path, game: str) -> tuple[Setting[Any], ...]:
    default = ruleset(game).default_setting
    paths = sorted(json_files(shelf), key=lambda path: path.stem != default)
    return tuple(found for _, found in _read(paths, game) if isinstance(found, Setting))


def own_settings(game: str) -> dict[Path, Setting[Any] | StorageError]:
    """Each of the user's files, with its setting or what is wrong with it."""
    return dict(_read(json_files(folder()), game))


def settings_for(game: str) -> list[Setting[Any]]:
    """A game's settings: those that ship, then those of the user that read."""
    own = own_settings(game).values()
    return [*shipped_settings(game), *(found for found in own if isinstance(found, Setting))]


def save_setting(setting: Setting[Any], path: Path | None = None) -> Path:
    """Write a setting to a file, by default a new one among the user's own."""
    try:
        if path is None:
            folder().mkdir(parents=True, exist_ok=True)
            path = unused_path(folder(), setting.name)
    except OSError as error:
        raise StorageError(f"{setting.name} cannot be saved: {cause(error)}.") from error
    write_json(path, setting.model_dump_json(indent=2).encode())
    return path


def delete_setting(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"{path.name} cannot be deleted: {cause(error)}.") from error


def import_setting(path: Path) -> Setting[Any]:
    """Add a file's setting to the user's own, unless it is on offer. It never replaces another."""
    setting = load_setting(path)
    offered = settings_for(setting.game)
    others = (s.name for s in offered if s.model_copy(update={"name": setting.name}) != setting)
    setting = setting.model_copy(update={"name": unused_name(setting.name, others, NAME_LENGTH)})
    if setting not in offered:
        save_setting(setting)
    return setting


def export_setting(setting: Setting[Any], path: Path) -> None:
    """Write a setting for somebody else, over nothing but another setting."""
    if os.path.lexists(path):
        try:
            load_setting(path)
        except StorageError as error:
            raise StorageError(f"{path.name} is not a setting, so it is left as it is.") from error
    save_setting(setting, path)


def json_files(directory: Path) -> list[Path]:
    return sorted(directory.glob("*.[jJ][sS][oO][nN]"))


def _read(paths: list[Path], game: str) -> Iterator[tuple[Path, Setting[Any] | StorageError]]:
    for path in paths:
        try:
            data = read_json(path)
            # Asking first leaves the other games unimported.
            if game_of(data, path)[0] == game:
                setting = parse_setting(data, path)
                yield path, setting if path.parent == SHIPPED_SETTINGS else _playable(setting, path)
        except StorageError as error:
            yield path, error
