"""Finding, reading and saving adventures, with their pictures inside them."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic_core import from_json, to_json

from engine.content.adventures import Adventure
from engine.content.errors import StorageError
from engine.content.pictures import PictureRefused, Pictures
from engine.content.reader import damaged, parse, read_json
from engine.content.spelling import folded, quoted
from engine.core.model import Frozen
from engine.resources import ASSETS
from engine.ruleset import ruleset
from engine.storage.json_file import write_json
from engine.storage.paths import home
from engine.storage.settings import game_of, json_files

if TYPE_CHECKING:
    from engine.content.markdown_notes.scenes import Notes

_SHIPPED = ASSETS / "adventures"


class _Album(Frozen):
    pictures: dict[str, str] = {}
    """In base 64, by any name that the scenes use."""


def folder() -> Path:
    """Where the user's own adventures go."""
    return home() / "adventures"


def is_adventure(document: Mapping[str, Any]) -> bool:
    return "scenes" in map(folded, document)


def load_adventure(path: Path, pictures: Pictures | None = None) -> Adventure[Any, Any]:
    """Read an adventure, and add its pictures to those given, or raise :class:`StorageError`."""
    return _parsed(*game_of(read_json(path), path), path, pictures)


def load_notes(path: Path, pictures: Pictures, read_picture: Callable[[Path], bytes]) -> "Notes":
    """Read Markdown, and add its pictures to those given, or raise :class:`StorageError`."""
    # Late, since its parser is slow to import.
    from engine.content.markdown_notes.scenes import read_notes

    return read_notes(path, lambda picture: pictures.add(read_picture(picture)))


def adventure_of(notes: "Notes", game: str) -> Adventure[Any, Any]:
    """Notes hold no rules, so they suit any game."""
    return ruleset(game).adventure(game=game, name=notes.name).revised(scenes=notes.scenes)


def _parsed(
    game: str, data: dict[str, Any], path: Path, pictures: Pictures | None = None
) -> Adventure[Any, Any]:
    if not is_adventure(data):
        raise StorageError(f"{path.name} is not an adventure: it has no key “scenes”.")
    album = {key: data.pop(key) for key in list(data) if folded(key) == "pictures"}
    encoded = parse(_Album, album, path).pictures
    adventure = parse(ruleset(game).adventure, data, path)
    for place, _, name in _illustrated(adventure):
        if name not in encoded:
            raise damaged(path, place, f"{quoted(name)} is not among the “pictures”.")
    keys: dict[str | None, str] = {}
    for name, text in encoded.items():
        try:
            keys[name] = (Pictures() if pictures is None else pictures).add(b64decode(text))
        except ValueError as error:
            why = error if isinstance(error, PictureRefused) else "it is not in base 64."
            raise damaged(path, ["pictures", quoted(name)], why) from error
    scenes = (s.model_copy(update={"picture": keys.get(s.picture)}) for s in adventure.scenes)
    cast = (_repictured(member, keys) for member in adventure.cast)
    return adventure.model_copy(update={"scenes": tuple(scenes), "cast": tuple(cast)})


def _illustrated(adventure: Adventure[Any, Any]) -> Iterator[tuple[list[str], str, str]]:
    """For each picture in use: its place in the file, what it is of, and its name."""
    for number, scene in enumerate(adventure.scenes, 1):
        if scene.picture:
            item = f"item {number} ({quoted(scene.title)})"
            yield ["scenes", item, "picture"], scene.title, scene.picture
    for number, member in enumerate(adventure.cast, 1):
        if member.portrait and member.portrait.picture:
            item = f"item {number} ({quoted(member.name)})"
            yield ["cast", item, "portrait", "picture"], member.name, member.portrait.picture


def _repictured(member: Any, keys: Mapping[str | None, str]) -> Any:
    if not (member.portrait and member.portrait.picture):
        return member
    portrait = member.portrait.model_copy(update={"picture": keys[member.portrait.picture]})
    return member.model_copy(update={"portrait": portrait})


def save_adventure(
    adventure: Adventure[Any, Any], path: Path, pictures: Mapping[str, bytes] | None = None
) -> None:
    """Write an adventure as one file, with those of the pictures that it shows."""
    data = _as_typed(adventure.model_dump(), adventure.model_dump(exclude_defaults=True))
    data.setdefault("scenes", [])
    for _, subject, key in _illustrated(adventure):
        if not pictures or key not in pictures:
            raise StorageError(f"The picture of “{subject}” is missing.")
        data.setdefault("pictures", {})[key] = b64encode(pictures[key])
    text = to_json(data, indent=2)
    try:
        _parsed(adventure.game, from_json(text), path)
    except StorageError as error:
        raise StorageError(f"It is not saved, because it would not open again. {error}") from error
    write_json(path, text)


def _as_typed(whole: Any, brief: Any) -> Any:
    """Without the defaults, as a person would write it, but with what says which sort it is."""
    if isinstance(brief, dict):
        tags = {key: whole[key] for key in ("game", "kind") if key in whole}
        return tags | {key: _as_typed(whole[key], value) for key, value in brief.items()}
    if isinstance(brief, list | tuple):
        return [_as_typed(*pair) for pair in zip(whole, brief, strict=True)]
    return brief


def adventures_for(game: str) -> dict[Path, Adventure[Any, Any]]:
    """A game's adventures: those that ship, then those of the user that read."""
    return {path: found for path, found in read_adventures(game) if isinstance(found, Adventure)}


def read_adventures(game: str) -> Iterator[tuple[Path, Adventure[Any, Any] | StorageError]]:
    """Each file, with its adventure or what is wrong with it."""
    for directory in (_SHIPPED, folder()):
        for path in json_files(directory):
            try:
                named, data = game_of(read_json(path), path)
                if named == game:
                    yield path, _parsed(game, data, path)
            except StorageError as error:
                yield path, error
