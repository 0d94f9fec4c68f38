"""Reading a recovery file, and folding it into the full file that it follows."""

from contextlib import suppress
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import Any, Self

from pydantic import ConfigDict, Field, NonNegativeInt

from engine.content.errors import Damaged
from engine.content.reader import parse, read_json
from engine.core.model import Frozen
from engine.storage import disk
from engine.storage.document import Stamp
from engine.storage.migrations import Document, format_of
from engine.storage.paths import recovery_of


class Recovery(Frozen):
    """Its other keys take the place of the full file's."""

    model_config = ConfigDict(extra="allow")

    follows: list[str]
    start: NonNegativeInt = Field(alias="from")
    replaces: dict[str, list[str]] = {}
    """For each part that it holds, the digests of those that it is known to be newer than."""
    state: Any
    journal: list[Any]
    pictures: dict[str, Any]

    @classmethod
    def read(cls, path: Path) -> Self:
        if path.is_symlink():
            raise Damaged(f"{path.name} is a link.")
        format_of(document := read_json(path), path)
        return parse(cls, document, path)

    def fits(self, document: Document) -> bool:
        """Whether folding it into that full file would lose nothing of either."""
        theirs, ours = Stamp.of(document), Stamp.of(self.model_extra or {})
        return theirs.mark in self.follows and all(
            digest in (ours.parts[name], *self.replaces[name])
            for name, digest in theirs.parts.items()
            if name in self.replaces
        )

    def is_kin(self, document: Document) -> bool:
        """Whether that full file is of the same campaign, wherever play has taken it."""
        return _seed(self.state) == _seed(document.get("state"))

    def folded_into(self, document: Document) -> Document:
        match document:
            case {"journal": list(journal), "pictures": dict(pictures)} if self.start <= len(
                journal
            ):
                return {
                    **document,
                    **(self.model_extra or {}),
                    "state": self.state,
                    "journal": journal[: self.start] + self.journal,
                    "pictures": pictures | self.pictures,
                }
        raise Damaged("The recovery file goes on from an entry that the campaign does not have.")


def set_aside(campaign: Path) -> None:
    """Take a campaign's recovery file out of use, but keep it to be rescued."""
    recovery = recovery_of(campaign)
    names = (f"{recovery}.unused{number if number > 1 else ''}" for number in count(1))
    unused = next(name for name in names if not lexists(name))
    with suppress(OSError):
        disk.patiently(lambda: recovery.replace(unused))


def _seed(state: Any) -> object:
    match state:
        case {"table": {"chance": {"seed": seed}}}:
            return seed
    return None
