import pytest

from engine import load, parse_cards
from engine.games import GAMES
from engine.resources import SAMPLES
from tests.samples import MAKERS


@pytest.mark.parametrize("game", GAMES)
def test_each_game_ships_a_sample_a_few_scenes_in_as_its_script_plays_it(game):
    shipped, played = load(SAMPLES / f"{game}.json"), MAKERS[game]()
    assert sum(entry.kind == "scene" for entry in shipped.journal.entries) >= 3
    assert shipped.view().story == played.view().story


def test_bob_stands_at_the_gate_with_the_hand_of_the_worked_examples():
    bob = load(SAMPLES / "cards.json").view("p1")
    assert bob.story.scene.title == "At the gate of the Tomb of Domb"
    assert set(bob.hand) == set(parse_cards("3C 4C 5C 6C 7C 8C 9C"))
