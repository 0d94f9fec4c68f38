"""Bob at the Tomb of Domb, in the window."""

import pytest

from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.characters import Rated
from gui.preferences import preferences
from gui.table.animation.damage import Change

BOB = "3C 4C 5C 6C 7C 8C 9C"
ORB = do.BringIn(member=Rated(name="Watch Orb", hit_points=8, attack=7, defence=5))


def stage(bob, cards):
    for card in cards.split():
        bob.click(bob.card(card))


@pytest.fixture
def dodging(sit_down):
    bob = sit_down("cards", 1, ORB, p1=BOB)
    bob.press("Struggle", "Call it")
    bob.pick_up()
    bob.press("Pass")
    bob.keys("Escape")
    bob.pick_up()
    return bob


def test_the_rotten_gate_falls_to_a_seven(sit_down):
    bob = sit_down("cards", 1, p1=BOB)
    bob.press("Hidden", "Force", "4", "Call it")
    bob.pick_up()
    stage(bob, "3C")
    assert "3♣ against 4: fails" in bob.words()
    stage(bob, "7C")
    assert "7♣ against 4: succeeds" in bob.words()
    bob.press("Play")
    assert "Bob succeeds" in bob.words()


def test_sneaking_out_of_suit_fails_and_reveals_the_six(sit_down):
    bob = sit_down("cards", 1, p1=BOB)
    bob.press("Finesse", "6", "Call it")
    bob.pick_up()
    stage(bob, "6C")
    assert "Add 1 more ♣ card | It takes 2 cards: out of suit." in bob.words()
    stage(bob, "5C")
    assert "6♣ 5♣ against a hidden target" in bob.words()
    bob.press("Play")
    assert "Bob fails | 6♣ 5♣, counting as 5 against 6" in bob.words()
    assert "target 6" in bob.words()
    bob.keys("Return")
    assert not bob.view.in_challenge


@pytest.mark.parametrize(
    ("cards", "preview", "damage"),
    [
        ("5C 4C", "5♣ 4♣, counting as 5 against 7: 2 damage", 2),
        ("5C 8C", "5♣ 8♣, counting as 5 against 7: 2 damage", 2),
        ("8C 9C", "8♣ 9♣, counting as 9 against 7: unhurt", 0),
    ],
)
def test_dodging_the_orb_does_what_its_preview_says(dodging, cards, preview, damage):
    stage(dodging, cards)
    assert preview in dodging.words()
    assert ("the highest that falls short" in dodging.words()) == (cards == "5C 8C")
    dodging.press("Defend")
    assert f"Deck {47 - 2 - damage}" in dodging.words()
    assert dodging.play.laptop.holder is None, "The GM looks at the result too"


def test_drunk_it_takes_three_cards(dodging):
    dodging.tab("Party")
    dodging.type("Lasting factors", "drunk")
    dodging.keys("Return")
    dodging.pick_up()
    stage(dodging, "8C 9C")
    dodging.press("Defend")
    assert dodging.play.bar.note.text() == "It takes 3 cards: drunk and out of suit."
    assert dodging.view.blow


def test_the_blow_is_taken_only_with_the_hand_in_sight(dodging):
    dodging.keys("Escape")
    with pytest.raises(AssertionError, match="No 'Take the blow'"):
        dodging.button("Take the blow")
    dodging.pick_up()
    dodging.press("Take the blow")
    assert "Deck 40" in dodging.words()


def test_damage_flies_off_the_deck_under_its_number(dodging, monkeypatch):
    laid, scene = [], dodging.scene
    preferences().change(pace=1.0)
    dodging.pick_up()
    lay = scene.lay
    monkeypatch.setattr(scene, "lay", lambda piece: laid.append(piece) or lay(piece))
    dodging.press("Take the blow")
    most_in_the_air = 0
    while scene.timeline.is_moving:
        held = [sprite for _, _, sprite in scene.sprites]
        loose = [item for item in scene.items() if hasattr(item, "face") and item not in held]
        most_in_the_air = max(most_in_the_air, len(loose))
        scene.timeline.advance(100)
    assert most_in_the_air == 7
    assert [piece.points for piece in laid if isinstance(piece, Change)] == [-7]


def test_a_target_is_picked_by_a_click_and_attacked_by_keys(sit_down):
    bob = sit_down("cards", 1, ORB, ORB, p1=BOB)
    first, second = bob.view.cast
    bob.press("Struggle", "Call it")
    bob.keys("Space", "7")
    bob.click(bob.place(second))
    assert "9♣ against 5: 4 damage" in bob.words()
    bob.keys("Return")
    assert (bob.view.health[first], bob.view.health[second]) == (8, 4)


def test_the_gm_aims_a_rated_foe_without_picking_up(sit_down):
    gm = sit_down("cards", 2, ORB)
    gm.press("Struggle", "Call it")
    for _ in range(2):
        gm.pick_up()
        gm.press("Pass")
    gm.click(gm.place("p2"))
    assert gm.faces() == set()
    gm.keys("Return")
    assert "Wren, defend against 7." in gm.words()


def test_with_no_legal_play_passing_is_the_next_step(sit_down):
    bob = sit_down("cards", 1, p1="2C 3C 2D 3D 2H 3H 2S")
    bob.type("Complicating factors", "darkness")
    bob.press("Finesse", "5", "Call it")
    bob.pick_up()
    assert bob.play.bar.note.text() == "You do not hold enough cards of any one suit."
    bob.keys("Return")
    assert "Bob does not try" in bob.words()


def test_the_form_follows_a_change_to_the_elements(sit_down):
    gm = sit_down("cards", 1)
    gm.choose("GM", "House rules", "What the suits mean", "Earth")
    gm.press("Water", "5", "Call it")
    assert "♥ Water" in gm.words()


def test_too_many_factors_are_refused_and_kept(sit_down):
    gm = sit_down("cards", 1)
    gm.type("Complicating factors", "a, b, c, d, e")
    gm.press("5", "Call it")
    assert gm.play.bar.note.text() == "Name at most 4 complicating factors."
    assert gm.play.tabs["Call"].factors.text() == "a, b, c, d, e"


def test_a_narrow_plate_still_says_who_is_disabled(sit_down):
    assert "disabled" in sit_down("cards", 8, do.Harm(who="p5", points=47)).words()
