"""The adventures that have been won and lost, kept in the user's own folder."""

from collections import Counter
from pathlib import Path

from engine.campaign import Campaign
from engine.content.reader import parse, read_json
from engine.core.levels import Level
from engine.core.model import Frozen, Name
from engine.core.tale import Ending
from engine.storage.json_file import write_json
from engine.storage.paths import home


class Run(Frozen):
    game: Name
    adventure: Name
    level: Level
    ending: Ending


class Record(Frozen):
    runs: dict[str, Run] = {}

    def tally(self, game: str, level: Level) -> tuple[int, int]:
        """Won, and lost."""
        endings = Counter(
            r.ending for r in self.runs.values() if (r.game, r.level) == (game, level)
        )
        return endings[Ending.WON], endings[Ending.LOST]


def _path() -> Path:
    return home() / "record.json"


def load_record() -> Record:
    return parse(Record, read_json(_path()), _path()) if _path().exists() else Record()


def record_ending(campaign: Campaign) -> bool:
    """Count a tale that has ended, unless it was practice or is counted. Says whether it did.

    A record that cannot be read raises :class:`StorageError`, and is left as it is.
    """
    tale = campaign.view().story.tale
    if not tale or not tale.ending or tale.practice or tale.run in (runs := load_record().runs):
        return False
    run = Run(game=campaign.rules.name, adventure=tale.name, level=tale.level, ending=tale.ending)
    record = Record(runs=runs | {tale.run: run})
    write_json(_path(), record.model_dump_json(indent=2).encode(), make_folder=True)
    return True
