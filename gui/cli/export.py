"""``jokers-in export``: a recap, or a picture of the table."""

import os
from argparse import Namespace
from pathlib import Path

from engine import Campaign, load
from engine.storage.paths import real
from gui.cli.arguments import Failure
from gui.export import write_file, write_recap


def run(arguments: Namespace) -> None:
    out: Path = arguments.out
    suffix = out.suffix.lower()
    if suffix not in (".md", ".markdown", ".html", ".htm", ".pdf", ".png"):
        raise Failure(f"{out.name} should end in .md, .html, .pdf or .png.")
    if suffix == ".png" and (arguments.gm or arguments.evening):
        raise Failure("A .png shows the public table as it is now: leave out --gm and --evening.")
    if real(out) == real(arguments.file):
        raise Failure(f"{out.name} is the campaign itself. Choose another file to write.")
    campaign = load(arguments.file)
    if suffix not in (".md", ".markdown"):
        _start_qt()
    if suffix == ".png":
        _write_table(campaign, out)
    else:
        write_recap(campaign, out, evening=arguments.evening, gm=arguments.gm)


def _start_qt() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    try:
        from PySide6.QtWidgets import QApplication

        from gui.system.platform_fixes import lend_fonts_offscreen
    except ImportError as error:
        raise Failure(f"Qt, which draws the cards, cannot be loaded: {error}") from error
    if QApplication.instance() is None:
        lend_fonts_offscreen()
        QApplication([])


def _write_table(campaign: Campaign, out: Path) -> None:
    from gui.pictures import encoded
    from gui.projector.picture import snapshot

    write_file(out, encoded(snapshot(campaign)))
