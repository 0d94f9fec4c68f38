"""You see what you drew, what is new, what you hold and what you can claim."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from engine import parse_cards
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Thing
from gui.preferences import preferences
from gui.presenter.actions import Action
from gui.presenter.game import GamePresenter
from gui.table.hit_targets import Kind
from gui.table.render.items import Lettering
from tests.gui.projector.test_window import faces, put_up

TASK = do.CallTask(player="p1", suit="clubs", against=Thing(target=7))


@pytest.fixture
def add_to_felt(monkeypatch):
    """Fields of the felt, as any game might fill them."""

    def add_to_felt(**fields):
        own = GamePresenter.felt
        monkeypatch.setattr(GamePresenter, "felt", lambda *a: replace(own(*a), **fields))

    return add_to_felt


def new(you):
    return [str(hit.card) for hit in you.scene.hit_targets if "New" in hit.details]


def test_the_drawn_card_shows_alone_before_the_result_and_not_on_the_wall(sit_down, monkeypatch):
    monkeypatch.setattr("gui.table.glimpse.GLIMPSE_MS", 60_000)
    you = sit_down("fistful", 2, TASK, p1="KC", deck="QD")
    projected, glimpse = put_up(you).table.felt, you.play.table.glimpse
    preferences().change(pace=1.0)
    you.pick_up()
    you.click(you.card("KC"))
    you.play.bar.offers.primary.click()
    assert glimpse.drawn.cards == parse_cards("QD")
    assert {str(card) for card in faces(you.scene)} <= {"KC"}
    assert you.view.result.headline not in you.words()
    projected.timeline.finish()
    assert {str(card) for card in faces(projected)} == {"KC"}
    you.keys("Space")
    assert glimpse.drawn is None and you.view.result.headline in you.words()
    assert len(you.scene.items()) == len(list(you.scene.sprites)) + len(you.scene.pieces)


def test_a_card_is_marked_new_until_it_has_been_seen(sit_down):
    you = sit_down("fistful", 2, TASK, deck="QD")
    you.pick_up()
    assert not new(you)
    you.keys("1", "Return", "Space")
    assert new(you) == ["QD"] and "new" in you.words()
    you.keys("Escape", "Space")
    assert you.faces() and not new(you)


@pytest.mark.parametrize("is_open", [False, True])
def test_ten_claims_lie_clear_of_the_hand_for_a_click_or_a_key(sit_down, add_to_felt, is_open):
    preferences().change(open_hands=is_open)
    taken, names = [], [f"riding horse {number}" for number in range(10)]
    claims = [Action(n, then=lambda n=n: taken.append(n), checked=n == names[1]) for n in names]
    add_to_felt(claims=tuple(claims), holding="two pair")
    you = sit_down("fistful", 8, TASK)
    you.pick_up()
    assert "Ada Quill · two pair" in you.words()
    you.click(you.claim(names[4]))
    you.keys("0", modifier=Qt.KeyboardModifier.ControlModifier)
    assert taken == [names[4], names[9]]
    hits = [hit for hit in you.scene.hit_targets if hit.kind in (Kind.CLAIM, Kind.CARD)]
    assert [hit.name for hit in hits if "Claimed." in hit.details] == [names[1]]
    for claim in (hit for hit in hits if hit.kind is Kind.CLAIM):
        assert not any(claim.box.rect.intersects(hit.box.rect) for hit in hits if hit != claim)
    written = [piece.fitted()[1] for piece in you.scene.pieces if isinstance(piece, Lettering)]
    assert set(names) <= set(written)


def test_a_fights_order_is_on_the_laptop_and_the_wall(sit_down, add_to_felt):
    add_to_felt(order=("p2", "p3", "p1"), to_act=("p3", "p1"), is_ordered=True)
    you = sit_down("fistful", 3, TASK)
    for scene in (you.scene, put_up(you).table.felt):
        words = " | ".join(piece.text for piece in scene.pieces if isinstance(piece, Lettering))
        assert "✓ Bo | 2. Cy | 3. Ada" in words
