import json

import pytest

from engine import save
from tests.campaigns import played


@pytest.fixture
def campaign():
    return played(actions=12)


@pytest.fixture
def path(campaign, tmp_path):
    """The campaign's file."""
    save(campaign, tmp_path / "Dust.json")
    return tmp_path / "Dust.json"


@pytest.fixture
def edit(path):
    """Change the file's JSON in place."""

    def edit(change):
        document = json.loads(path.read_bytes())
        change(document)
        path.write_text(json.dumps(document, indent=1))

    return edit
