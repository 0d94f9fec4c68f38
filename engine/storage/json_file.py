"""The way out for a setting or an adventure, which writes nothing that would not be read."""

from pathlib import Path

from engine.content.errors import StorageError, cause
from engine.content.json_syntax import Unreadable, parse_json
from engine.storage import disk


def write_json(path: Path, data: bytes, *, make_folder: bool = False) -> None:
    """Replace a file in one step, or raise :class:`StorageError` and leave it as it is."""
    try:
        parse_json(data := data + b"\n")
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        disk.write(path, [data])
    except Unreadable as error:
        raise StorageError(
            f"{path.name} is not saved, because it is too large to open again: it {error}."
        ) from error
    except OSError as error:
        raise StorageError(f"{path.name} cannot be saved: {cause(error)}.") from error
