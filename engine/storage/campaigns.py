"""A campaign as one JSON file, with whatever a recovery file adds to it."""

import os
from base64 import b64decode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, NonNegativeInt

from engine.campaign import Campaign
from engine.content import limits
from engine.content.errors import Damaged, Overfull, StorageError, cause
from engine.content.pictures import PictureRefused, Pictures, key_of
from engine.content.reader import damaged, parse, read_json
from engine.content.spelling import Fault, folded, quoted
from engine.core.journal import Entry, Journal
from engine.core.model import LINE_LENGTH, Frozen, Line
from engine.core.state import State
from engine.ruleset import ruleset
from engine.storage import disk, listing, references
from engine.storage.backups import back_up
from engine.storage.document import PARTS, SavePoint, Stamp, Writer
from engine.storage.locks import claim
from engine.storage.migrations import FORMAT, Document, format_of, migrate
from engine.storage.paths import real, recovery_of, unused_path
from engine.storage.recovery import Recovery, set_aside
from engine.storage.settings import parse_setting
from engine.storage.undo import read_history


class FileCover(Frozen):
    """The name, and the order of seating. The rest repeats the campaign for the library."""

    model_config = ConfigDict(extra="ignore")

    name: Line
    players: tuple[str, ...] = ()


class Envelope(Frozen):
    """The top of the file, but for its ``PARTS``."""

    format: NonNegativeInt
    cover: FileCover
    mark: Line = ""
    state: dict[str, Any]
    journal: list[Any]
    history: Any = None
    pictures: dict[str, str] = {}


@dataclass(frozen=True)
class Opened:
    campaign: Campaign
    stamp: Stamp
    """That of the full file."""
    is_current: bool
    """Whether the full file needed neither recovery nor migration."""
    unusable: bool = False
    """Whether there is a recovery file that is damaged, or that follows some other file."""


def load(path: str | os.PathLike[str]) -> Campaign:
    """Open a campaign at its last action, or raise :class:`StorageError`. Nothing is written."""
    return read(Path(path)).campaign


def save(campaign: Campaign, path: str | os.PathLike[str]) -> None:
    """Write the whole campaign. The file is replaced in one step, or not at all."""
    path = real(path)
    with claim(path):
        overwrite(path, SavePoint.of(campaign), Writer())


def shelve(campaign: Campaign, note: str = "") -> Path:
    """Save a campaign as a new one in the library, with a note after its name."""
    campaign.name = campaign.name[: LINE_LENGTH - len(note)] + note
    try:
        listing.folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"The library’s folder cannot be made: {cause(error)}.") from error
    path = unused_path(listing.folder(), campaign.name)
    save(campaign, path)
    return path


def overwrite(path: Path, point: SavePoint, writer: Writer) -> disk.Fingerprint:
    """Put a campaign in the place of whatever is there, which goes to the backups."""
    back_up(path)
    try:
        fingerprint = disk.write(path, writer.whole(point))
    except OSError as error:
        raise StorageError(f"{path.name} cannot be saved: {cause(error)}.") from error
    except Overfull as error:
        raise StorageError(f"{path.name} cannot be saved: {error}.") from error
    set_aside(path)
    return fingerprint


def read(path: Path, document: Document | None = None, recovery: Path | None = None) -> Opened:
    """With the recovery file that is beside it, unless given another."""
    document = read_json(path) if document is None else document
    if not is_campaign(document):
        kind = "a setting or an adventure, not" if "game" in document else "not"
        raise StorageError(f"{path.name} is {kind} a campaign.")
    document = {folded(key) if folded(key) in PARTS else key: v for key, v in document.items()}
    is_current = format_of(document, path) == FORMAT
    stamp, recovery = Stamp.of(document), recovery or recovery_of(path)
    if not os.path.lexists(recovery):
        return Opened(build(document, path), stamp, is_current)
    with suppress(Damaged):
        if (newer := Recovery.read(recovery)).fits(document):
            return Opened(build(newer.folded_into(document), path), stamp, is_current=False)
    return Opened(build(document, path), stamp, is_current, unusable=True)


def is_campaign(document: Document) -> bool:
    return any(key in document for key in ("state", "journal", "cover")) or (
        "format" in document and "game" not in document
    )


def build(document: Document, path: Path) -> Campaign:
    document = migrate(document, path)
    file = parse(Envelope, {k: v for k, v in document.items() if k not in PARTS}, path)
    setting = parse_setting(document.get("setting"), path, "setting")
    rules = ruleset(setting.game)
    state = parse(rules.state, file.state, path, "state")
    try:
        references.check(state, setting, rules)
    except Fault as fault:
        raise damaged(path, ["state", *map(str, fault.place)], fault) from fault
    _restore_order(state, file.cover.players)
    campaign = Campaign(file.cover.name, setting, state)
    for name, model in PARTS.items():
        if name != "setting" and document.get(name) is not None:
            setattr(campaign, name, parse(model(rules), document[name], path, name))
    campaign.pictures = Pictures({k: _picture(k, text, path) for k, text in file.pictures.items()})
    # All are checked before any is indexed, which keeps a refusal quick.
    campaign.journal = Journal(list(_entries(file.journal, path)))
    campaign.history = read_history(file.history, campaign)
    return campaign


def _picture(key: str, text: str, path: Path) -> bytes:
    try:
        if key_of(picture := b64decode(text)) == key:
            return picture
    except PictureRefused as refusal:
        raise damaged(path, ["pictures", quoted(key)], refusal) from refusal
    except ValueError:
        pass
    raise damaged(path, ["pictures", quoted(key)], "the picture does not match its key.")


def _restore_order(state: State[Any], players: Sequence[str]) -> None:
    """An editor may sort the keys of a file, which must not move anybody."""
    cast = state.names().keys() - state.seats.keys()
    for field, value in state:
        if isinstance(value, dict) and value.keys() <= cast:
            setattr(state, field, {who: value[who] for who in sorted(value, key=_by_number)})
    places = {name: place for place, name in enumerate(players)}
    order = sorted(state.seats, key=lambda seat: places.get(state.name(seat), len(places)))
    state.seats = {seat: state.seats[seat] for seat in order}


def _by_number(who: str) -> tuple[int, str]:
    return len(who), who


def _entries(journal: list[Any], path: Path) -> Iterator[Entry]:
    """One at a time, so that the first fault ends the reading."""
    if len(journal) > limits.ENTRIES:
        raise damaged(path, ["journal"], f"it has more than {limits.ENTRIES:,} entries.")
    for number, data in enumerate(journal):
        entry = parse(Entry, data, path, "journal", number)
        if max(entry.withdraws or 0, entry.corrects or 0) > number:
            raise damaged(path, ["journal", f"item {number + 1}"], "it refers to a later entry.")
        yield entry
