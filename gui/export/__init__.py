"""A campaign's story as a file to take home."""

import os
from pathlib import Path

from engine.campaign import Campaign
from engine.content.errors import StorageError, cause
from engine.recap.markdown import markdown
from engine.recap.outline import Recap, recap
from engine.storage import disk
from engine.storage.paths import real
from engine.text.prose import counted

__all__ = ["FORMATS", "write_file", "write_recap"]

FORMATS = {".pdf": "PDF", ".html": "Web page", ".md": "Markdown"}
_SPELLINGS = {".htm": ".html", ".markdown": ".md"}
ENDINGS = (*FORMATS, *_SPELLINGS)


def write_recap(
    campaign: Campaign,
    path: str | os.PathLike[str],
    *,
    evening: int | None = None,
    gm: bool = False,
) -> None:
    """Write a recap in the format that the path ends in, or raise ``StorageError``.

    All but Markdown need a ``QGuiApplication``.
    """
    path = Path(path)
    suffix = _SPELLINGS.get(path.suffix.lower(), path.suffix.lower())
    if suffix not in FORMATS:
        raise StorageError(f"{path.name} should end in .md, .html or .pdf.")
    evenings = len(campaign.journal.evenings())
    if evening is not None and not 1 <= evening <= evenings:
        had = counted(evenings, "evening")
        raise StorageError(f"There is no evening {evening}: the campaign has had {had}.")
    write_file(path, _rendered(recap(campaign, evening=evening, gm=gm), suffix))


def write_file(path: Path, content: bytes) -> None:
    try:
        disk.write(real(path), [content])
    except OSError as error:
        raise StorageError(f"{path.name} cannot be written: {cause(error)}.") from error


def _rendered(tale: Recap, suffix: str) -> bytes:
    # Qt is imported only for the formats that draw.
    if suffix == ".pdf":
        from gui.export.pdf import pdf

        return pdf(tale)
    if suffix == ".html":
        from gui.export.web import web_page

        return web_page(tale).encode()
    return markdown(tale).encode()
