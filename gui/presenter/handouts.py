"""The Dealer's tray of handouts, and the one that is on show. None of it is game state."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from psygnal import Signal

from engine.campaign import Campaign
from engine.content.handouts import MOST_HANDOUTS, Handout, Tray, TrayItem
from engine.content.pictures import PictureRefused
from engine.core.command import Refused, require
from engine.core.model import LINE_LENGTH, TEXT_LENGTH
from engine.text.prose import savable

Point = tuple[float, float]
"""A place on a picture or a page, in shares of its width and height."""

_MOST_REMOVALS = 20


class Source(NamedTuple):
    """What a file, a drop or a paste held: a picture's bytes, or a text."""

    title: str
    content: bytes | str
    markdown: bool = False


@dataclass(frozen=True)
class Framing:
    """Which part of a handout is in sight."""

    page: int = 0
    zoom: float = 1
    centre: Point = 0.5, 0.5


class _Removal(NamedTuple):
    item: TrayItem
    source: Source
    place: int
    revision: int


class Handouts:
    tray_changed = Signal()
    restored = Signal(list)
    """A removal has been taken back, or with these refusals has not."""
    changed = Signal()
    """Another handout is on show, or none, or the Dealer points elsewhere."""
    reframed = Signal()
    """The framing or the wall is not as it was. A phone has its own, and need not hear."""

    def __init__(self, campaign: Campaign, keep: Callable[[], None]) -> None:
        self._campaign, self._keep = campaign, keep
        self._removals = deque[_Removal](maxlen=_MOST_REMOVALS)
        self.on_show: Handout | None = None
        """This, its framing and the pointer are all that the wall and the phones may read."""
        self.framing = Framing()
        self.pointer: Point | None = None
        self.wall: tuple[int, int] | None = None
        """The projector's size, while it is showing the table."""

    def picture(self, handout: Handout) -> bytes | None:
        return self._campaign.pictures.get(handout.picture) if handout.picture else None

    # The tray.

    @property
    def items(self) -> tuple[TrayItem, ...]:
        """Show their titles, and those not yet shown, only while the Dealer is the holder."""
        return (self._campaign.handouts or Tray()).items

    def add(self, sources: Iterable[Source]) -> list[str]:
        """Keep all that can be kept, and say why not of each of the rest."""
        items, refusals = {item.handout: item for item in self.items}, []
        for source in sources:
            title = savable(source.title)[:LINE_LENGTH]
            try:
                require(len(items) < MOST_HANDOUTS, f"The tray holds {MOST_HANDOUTS} at most.")
                handout = self._handout_of(source)
                require(handout not in items, "It is in the tray already.")
            except (Refused, PictureRefused) as refusal:
                refusals.append(f"“{title}” was not added. {refusal}")
            else:
                items[handout] = TrayItem(title=title, handout=handout)
        self._adopt(items.values())
        return refusals

    def source_of(self, item: TrayItem) -> Source:
        """What would add it again."""
        handout = item.handout
        return Source(item.title, self.picture(handout) or handout.text, handout.markdown)

    def remove(self, item: TrayItem) -> None:
        if item.handout == self.on_show:
            self.take_down()
        items = list(self.items)
        place = [each.handout for each in items].index(item.handout)
        source, revision = self.source_of(item), self._campaign.revision
        self._removals.append(_Removal(items.pop(place), source, place, revision))
        self._adopt(items)

    @property
    def was_just_removed(self) -> bool:
        """Whether nothing has been played since a removal, which is then what Undo means."""
        return bool(self._removals) and self._removals[-1].revision == self._campaign.revision

    def put_back(self) -> None:
        """The last to be removed, where it was."""
        item, source, place, _ = self._removals.pop()
        if not (refusals := self.add([source])):
            *items, added = self.items
            items.insert(place, added.model_copy(update={"was_shown": item.was_shown}))
            self._adopt(items)
        self.restored.emit(refusals)

    def _handout_of(self, source: Source) -> Handout:
        if isinstance(source.content, bytes):
            return Handout(picture=self._campaign.pictures.add(source.content))
        text = savable(source.content)
        if source.markdown:
            from engine.content.markdown_notes.sections import without_secrets  # Slow to import.

            text = without_secrets(text)
        require(text, "There are no words in it.")
        require(
            len(text) <= TEXT_LENGTH,
            f"It has {len(text):,} letters, and a handout can have {TEXT_LENGTH:,} at most.",
        )
        return Handout(text=text, markdown=source.markdown)

    def _adopt(self, items: Iterable[TrayItem]) -> None:
        if (tray := Tray(items=tuple(items))).items != self.items:
            self._campaign.handouts = tray
            self._keep()
            self.tray_changed.emit()

    # Showing.

    def show(self, handout: Handout) -> None:
        self._adopt(
            item.model_copy(update={"was_shown": True}) if item.handout == handout else item
            for item in self.items
        )
        self._put_up(handout)

    def take_down(self) -> None:
        self._put_up(None)

    def toggle(self, handout: Handout) -> None:
        if handout == self.on_show:
            self.take_down()
        else:
            self.show(handout)

    def frame(self, framing: Framing) -> None:
        was, self.framing = self.framing, framing
        if framing.page != was.page:
            self.point_at(None)
        self.reframed.emit()

    def point_at(self, place: Point | None) -> None:
        self.pointer = place
        self.changed.emit()

    def fit_wall(self, size: tuple[int, int] | None) -> None:
        self.wall = size
        self.reframed.emit()

    def _put_up(self, handout: Handout | None) -> None:
        self.on_show, self.framing, self.pointer = handout, Framing(), None
        self.changed.emit()
