"""The solo record, in a line."""

from engine.content.errors import StorageError
from engine.core.levels import Level
from engine.solo.record import load_record


def record_line(game: str, level: Level) -> str:
    try:
        won, lost = load_record().tally(game, level)
    except StorageError as error:
        return str(error)
    return f"Against the {level.title()}: {won} won, {lost} lost." if won or lost else ""
