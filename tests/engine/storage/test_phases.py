"""A file whose challenge could not be played is refused when it is read."""

import json
from functools import reduce
from operator import getitem

import pytest

from engine import load
from engine.content.errors import Damaged
from tests.fixtures import folder_of


@pytest.mark.parametrize(
    ("name", "place", "who"),
    [
        ("fistful-showdown-laying", ("against", "leader"), "AS"),
        ("fistful-showdown-laying", ("against", "leader"), "p1"),
        ("fistful-showdown-betting", ("player",), "p1"),
        ("fistful-initiative", ("party", 0), "dealer"),
        ("fistful-lull", ("last", "player"), "Ada"),
        ("draw-called", ("challenge", "party", 0), "deck"),
        ("cards-struggle", ("against", 0), "p1"),
        ("cards-struggle", ("players_to_act", 0), "p3"),
    ],
)
def test_a_challenge_with_somebody_out_of_place_is_refused(name, place, who, tmp_path):
    document = json.loads((folder_of(1) / f"{name}.json").read_bytes())
    reduce(getitem, place[:-1], document["state"]["phase"])[place[-1]] = who
    (path := tmp_path / "edited.json").write_text(json.dumps(document))
    with pytest.raises(Damaged, match="state > phase"):
        load(path)
