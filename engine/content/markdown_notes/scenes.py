"""Which sections of some notes are scenes, and what goes in each."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from textwrap import indent
from typing import Any
from urllib.parse import unquote

from engine.content.adventures import MOST_SCENES
from engine.content.errors import StorageError
from engine.content.markdown_notes.pictures import PictureFolder
from engine.content.markdown_notes.sections import Section, outline
from engine.content.markdown_notes.source import read_source
from engine.content.pictures import PictureRefused
from engine.content.scenes import PreparedScene
from engine.content.spelling import Fault, game_named, quoted
from engine.core.model import LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH
from engine.text.naming import unused_name
from engine.text.prose import savable, shortened

_BRIEF = 3
_UNTITLED = "Untitled"
_SECRET_LABEL = re.compile(r"((gm|dm|secret)\S* notes|(gm|dm) only|secrets?):?")
_LABEL = re.compile(rf"((to )?read[ -]?aloud|boxed text|notes):?|{_SECRET_LABEL.pattern}")


@dataclass(frozen=True)
class Notes:
    name: str
    game: str | None
    """The one that the front matter names."""
    scenes: tuple[PreparedScene[Any], ...]
    remarks: tuple[str, ...]
    """A sentence on each thing that is left out, such as a missing picture."""

    @property
    def brief_remarks(self) -> str:
        """As many as a banner can hold."""
        shown, rest = self.remarks[:_BRIEF], len(self.remarks) - _BRIEF
        return "\n".join((*shown, f"“jokers-in check” lists {rest} more.") if rest > 0 else shown)


def read_notes(path: Path, keep: Callable[[Path], str]) -> Notes:
    """Raises :class:`StorageError`. ``keep`` gives a picture's key, or ``PictureRefused``."""
    properties, text = read_source(path)
    whole = _under_its_title(outline(text))
    name = properties.get("title") or whole.title or savable(path.stem) or _UNTITLED
    whole.title = whole.title or name
    sections = _scenes(whole)
    _require_playable(sections, path)
    remarks: list[str] = []
    game = _game(properties.get("game", ""), remarks)
    folder, keep = PictureFolder(path.parent), cache(keep)
    scenes: list[PreparedScene[Any]] = []
    for section in sections:
        titles = (scene.title for scene in scenes)
        title = unused_name(shortened(section.title or _UNTITLED, LINE_LENGTH), titles, LINE_LENGTH)
        scenes.append(
            PreparedScene(
                title=title,
                text=_joined(section.aloud),
                notes=_joined(section.secret),
                markdown=True,
                picture=_picture(section, folder, keep, remarks),
            )
        )
    return Notes(shortened(name, NAME_LENGTH), game, tuple(scenes), tuple(dict.fromkeys(remarks)))


def _under_its_title(whole: Section) -> Section:
    """A heading that all the others are under is the name of the whole."""
    if len(whole.parts) != 1:
        return whole
    (only,) = whole.parts
    if only.level > 1 and not whole.is_bare:
        return whole
    only.aloud[:0], only.secret[:0], only.pictures[:0] = whole.aloud, whole.secret, whole.pictures
    return only


def _scenes(whole: Section) -> list[Section]:
    """Notes that come before the first scene, with nothing to show, are put at the top of it."""
    uses = Counter(title for s in whole.walk() for title in {p.title.lower() for p in s.parts})
    labels = {title for title, count in uses.items() if count > 1 or _LABEL.fullmatch(title)}
    for part in whole.parts:
        _hide_secret_parts(part)
    scenes = [scene for part in whole.parts for scene in _parted(part, labels)]
    if scenes and not (whole.aloud or whole.pictures):
        scenes[0].secret[:0] = whole.secret
        return scenes
    return [whole, *scenes] if whole.title and (whole.level or not whole.is_bare) else scenes


def _parted(section: Section, labels: set[str]) -> Iterator[Section]:
    """A scene, and those under it. Other subheadings, such as labels that recur, join its notes."""
    named = [part for part in section.parts if part.title.lower() not in labels]
    spoken = [part for part in named if any(each.aloud for each in part.walk())]
    is_act = not section.aloud and len(named) == len(section.parts) and (section.is_bare or spoken)
    scenes = named if is_act else spoken
    apart = set(map(id, scenes))
    for part in (each for p in section.parts if id(p) not in apart for each in p.walk()):
        section.aloud += part.aloud
        section.pictures += part.pictures
        if part.secret or not part.aloud:
            section.secret += [f"### {part.title}", *part.secret]
    if not (scenes and section.is_bare):
        yield section
    for part in scenes:
        part.inherited = section.pictures[:1] or section.inherited
        yield from _parted(part, labels)


def _hide_secret_parts(section: Section) -> None:
    """Under a subheading such as “GM notes”, even a quote or a picture is not for the players."""
    for part in section.walk():
        if part is not section and _SECRET_LABEL.fullmatch(part.title.lower()):
            for each in part.walk():
                each.secret += (indent(quote, "> ", lambda _: True) for quote in each.aloud)
                each.secret += (f"Picture: {unquote(address)}" for address in each.pictures)
                each.aloud, each.pictures = [], []


def _require_playable(sections: list[Section], path: Path) -> None:
    if not sections:
        raise StorageError(f"{path.name} is empty.")
    if len(sections) > MOST_SCENES:
        raise StorageError(
            f"{path.name} has {len(sections):,} scenes, and an adventure has {MOST_SCENES} at most."
        )
    for section in sections:
        if max(len(_joined(section.aloud)), len(_joined(section.secret))) > TEXT_LENGTH:
            raise StorageError(
                f"In {path.name}, {quoted(section.title)} has over {TEXT_LENGTH:,} letters of notes"
                " or to read aloud. Divide it with another heading."
            )


def _game(named: str, remarks: list[str]) -> str | None:
    try:
        return game_named(named) if named else None
    except Fault as fault:
        remarks.append(str(fault))
        return None


def _picture(
    section: Section, folder: PictureFolder, keep: Callable[[Path], str], remarks: list[str]
) -> str | None:
    """Only ever its first: a later one may be a map for the GM alone."""
    key = None
    if section.inherited and not section.pictures:
        with suppress(PictureRefused):  # The scene above has said why.
            key = keep(folder.find(section.inherited[0]))
    for number, address in enumerate(dict.fromkeys(section.pictures)):
        try:
            path = folder.find(address)
            if number:
                raise PictureRefused(f"{unquote(address)} is left out: a scene has one picture.")
            key = keep(path)
        except PictureRefused as refusal:
            remarks.append(f"{quoted(section.title)}: {refusal}")
    return key


def _joined(paragraphs: list[str]) -> str:
    return "\n\n".join(paragraphs)
