"""Every word of an approach can be read, its stakes above all."""

from dataclasses import replace

import pytest

from gui.preferences import Choices
from gui.presenter.felt import StoryOption
from gui.presenter.public_table import public_model
from gui.table.hit_targets import Kind
from gui.table.render.items import Lettering, Plaque
from gui.table.scene import TableScene
from tests.engine.solo.players import generated_run, run_on

WORDY = StoryOption(
    "",
    "Get a line on the rain money, and let the wagon go",
    "A fight in ♣ Skill against Colonel Thaddeus Crake, at +1 · your edge: riding",
    "To the finish, at a chip a hit. Even success costs a grudge.",
    odds="about 98% to win the fight",
)


@pytest.mark.parametrize("count", [3, 4, 5])
def test_approaches_are_whole_in_one_size_of_type_and_clear_of_the_hand(themed, count):
    run_on(campaign := generated_run("fistful", 1))
    model = public_model(campaign, campaign.view("p1"))
    options = (replace(WORDY, risk="Failure costs time."), *[WORDY] * (count - 1))
    scene = TableScene(replace(model, focus="p1", felt=replace(model.felt, options=options)))
    scene.fit(940, 640, 1, Choices())  # The felt of a window of 1280 by 720.
    band = scene.layout.telling
    inside = [piece for piece in scene.pieces if band.rect.contains(*piece.box.centre)]
    words = [piece for piece in inside if isinstance(piece, Lettering)]
    assert len(words) == 4 * count == 4 * sum(hit.kind is Kind.OPTION for hit in scene.hit_targets)
    assert all(piece.fitted()[1] == piece.text for piece in words)
    assert len({piece.fitted()[0].pixelSize() for piece in words}) == 2  # Titles, and the rest.
    lowest = max(piece.box.bottom for piece in inside if isinstance(piece, Plaque))
    assert lowest <= scene.layout.name_tag.y
