"""Finding and reading settings."""

from pathlib import Path
from typing import Any

from engine import games
from engine.resources import ASSETS
from engine.storage.errors import StorageError
from engine.storage.reader import parse, read_json
from engine.story.settings import Setting


def parse_setting(data: object, path: Path, within: str = "") -> Setting[Any]:
    game = data.get("game") if isinstance(data, dict) else None
    if not isinstance(game, str) or game not in games.GAMES:
        raise StorageError(f"{path.name} names none of the games: {', '.join(games.GAMES)}.")
    rules = games.ruleset(game)
    setting = parse(rules.setting, data, path, within)
    parse(rules.house_rules, setting.house_rules, path, f"{within}.house_rules".lstrip("."))
    return setting


def load_setting(path: Path) -> Setting[Any]:
    return parse_setting(read_json(path), path)


def default_setting(game: str) -> Setting[Any]:
    return load_setting(ASSETS / "settings" / f"{games.ruleset(game).default_setting}.json")


def settings_for(game: str) -> list[Setting[Any]]:
    """A game's settings, the default first."""
    files = {path: read_json(path) for path in sorted((ASSETS / "settings").glob("*.json"))}
    default = games.ruleset(game).default_setting
    paths = sorted(
        (p for p in files if files[p].get("game") == game), key=lambda p: p.stem != default
    )
    return [parse_setting(files[path], path) for path in paths]
