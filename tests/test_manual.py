import re

import pytest

from engine.registry import GAMES
from engine.resources import ASSETS

ROOT = ASSETS.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_file_that_the_manual_names_is_there(page):
    named = re.findall(
        r"`((?:engine|gui|tests|assets|packaging)/[\w./-]*)`", page.read_text("utf-8")
    )
    paths = {path.replace("GAME", game.package) for path in named for game in GAMES.values()}
    assert [path for path in paths if "NAME" not in path and not (ROOT / path).exists()] == []
