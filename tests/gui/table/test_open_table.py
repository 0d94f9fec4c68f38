"""Every player's hand lies face up, and is played where it lies."""

import pytest
from PySide6.QtGui import QAccessible

from engine import DEALER, Campaign
from engine.core.zones import hand
from engine.games import GAMES
from engine.games.cards_rpg import commands as cards
from engine.games.fistful import commands as do
from gui.presenter.hand_order import HandOrder
from gui.presenter.prompts import prompt
from gui.table.art import ASPECT
from tests.gui.projector.test_window import faces, put_up

RACE = do.CallInitiative(party=("p1", "p2", "p3"))


@pytest.fixture
def sit_down(sit_down, window):
    window.menus.open_hands.trigger()
    return sit_down


def hand_of(you, seat):
    return you.play.session._campaign.view(seat).hand


def test_a_click_or_a_drag_and_one_confirm_play_for_anybody_in_any_order(sit_down):
    you = sit_down("fistful", 3, RACE, p1="2H", p2="3H", p3="4H")
    assert prompt(you.scene.model) == "Ada, Bo and Cy, in any order: play a card."
    you.click(you.card("4H"))
    you.keys("Return")
    assert list(you.view.awaited) == ["p1", "p2"]
    you.drag(you.card("3H"), you.place("play/p2"))
    you.press("Play")
    assert list(you.view.awaited) == ["p1"]
    assert {"2H", "3H", "4H"} & {str(card) for card in you.faces()} == {"2H"}


def test_keys_and_screen_readers_reach_every_hand(sit_down):
    you = sit_down("fistful", 3, RACE, p3="KS")
    you.keys("Down", "Space", "Return")
    assert list(you.view.awaited) == ["p1", "p3"]
    proxies = you.play.table.proxies.buttons.values()
    (king,) = (each for each in proxies if each.accessibleName() == "Cy Marlow: King of Spades")
    assert QAccessible.queryAccessibleInterface(king).role() == QAccessible.Role.Button
    king.click()
    you.keys("Return")
    assert list(you.view.awaited) == ["p1"]


def test_a_foe_that_was_clicked_first_is_still_the_target(sit_down):
    you = sit_down("cards", 2)
    laptop = you.play.laptop
    for _ in range(2):
        laptop.submit(cards.BringIn(member=laptop.setting.cast[0]))
    foes = you.view.on_stage
    assert laptop.submit(cards.CallStruggle(party=("p1", "p2"), against=tuple(foes)))
    you.click(you.place(foes[1]))
    you.click(you.card(hand_of(you, "p2")[0], "p2"))
    assert (laptop.holder, you.play.seat_session.draft.pick) == ("p2", foes[1])


@pytest.mark.parametrize("game", GAMES)
def test_eight_hands_are_sorted_and_show_every_index_on_a_small_laptop(sit_down, window, game):
    window.resize(1366, 700)
    you = sit_down(game, 8)
    layout, order = you.scene.layout, HandOrder(you.view.deck, aces_low=game == "draw")
    for seat in you.view.seats:
        sprites = you.scene.sprites.zones[hand(seat)]
        assert tuple(sprite.face for sprite in sprites) == order.arranged(seat, hand_of(you, seat))
        first, second = sprites[0].pose, sprites[1].pose
        assert first.height >= 60 and second.x - first.x >= 0.5 * ASPECT * first.height
        assert all(layout.plates[seat].box.rect.contains(s.pose.box.rect) for s in sprites)
    boxes = [plate.box for plate in layout.plates.values()]
    boxes += layout.header, layout.middle, layout.prompt, layout.deck, layout.name_tag
    for place, box in enumerate(boxes):
        assert layout.whole.inset(layout.rail).rect.contains(box.rect)
        assert not any(box.inset(0.5).rect.intersects(other.rect) for other in boxes[:place])


def test_the_wall_has_the_players_hands_only_by_choice_and_never_the_dealers(sit_down):
    you = sit_down("fistful", 3, RACE)
    projected, latest = put_up(you).table.felt, you.play.narration.latest
    players = {card for seat in you.view.seats for card in hand_of(you, seat)}
    assert not faces(projected)
    you.choose("View", "on the wall")
    assert faces(projected) == players
    assert "hands are now on the wall" in latest.toPlainText()

    you.play.laptop.pick_up(DEALER)
    assert you.play.laptop.submit(do.Decline(seat="p1"))
    assert faces(projected) == players
    assert not projected.model.view.faces(hand(DEALER))
    assert not you.play.session.public_view.faces(hand("p1"))

    you.choose("View", "Open hands")
    assert not faces(projected)
    assert "no longer on the wall" in latest.toPlainText()
    you.choose("View", "Open hands")
    assert not faces(projected)


def test_another_campaign_opens_with_no_hands_on_the_wall(sit_down, window):
    you = sit_down("fistful", 2)
    projector = put_up(you)
    you.choose("View", "on the wall")
    window.begin(Campaign.start("fistful", 2, seed=2))
    assert not faces(projector.table.felt)
