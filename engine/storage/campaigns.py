"""A campaign as one JSON file."""

import json
import os
from pathlib import Path
from typing import Any, Literal

from engine import games
from engine.campaign import Campaign
from engine.model import Frozen, Line
from engine.storage.reader import StorageError, parse, read_json
from engine.storage.settings import parse_setting
from engine.story.journal import Entry, Journal

FORMAT = 1


class _File(Frozen):
    format: Literal[1]
    name: Line
    setting: dict[str, Any]
    state: dict[str, Any]
    journal: list[Entry]


def load(path: str | os.PathLike[str]) -> Campaign:
    """Open a campaign, or raise :class:`StorageError`. The file is only read."""
    path = Path(path)
    data = read_json(path)
    if "state" not in data:
        raise StorageError(f"{path.name} is not a campaign.")
    file = parse(_File, data, path)
    setting = parse_setting(file.setting, path, "setting")
    state = parse(games.ruleset(setting.game).state, file.state, path, "state")
    return Campaign(file.name, setting, state, Journal(file.journal))


def save(campaign: Campaign, path: str | os.PathLike[str]) -> None:
    """Write the whole campaign. The file is replaced in one step, or not at all."""
    path = Path(path)
    data = {
        "format": FORMAT,
        "name": campaign.name,
        "setting": campaign.setting.model_dump(mode="json"),
        "state": json.loads(campaign.snapshot),
        "journal": [
            entry.model_dump(mode="json", exclude_defaults=True)
            for entry in campaign.journal.entries
        ],
    }
    draft = path.with_name(path.name + ".part")
    try:
        with draft.open("w", encoding="utf-8") as file:
            json.dump(data, file, ensure_ascii=False, indent=1)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise StorageError(f"{path.name} cannot be saved: {error.strerror}.") from error
