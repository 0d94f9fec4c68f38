"""What the window must do for every game, checked along random playouts."""

from random import Random

import pytest
from PySide6.QtWidgets import QLabel, QWidget

from engine import DEALER, Campaign
from engine.core.audience import Viewer
from engine.core.events import Moved, Turned
from engine.core.views import redact
from engine.core.zones import is_felt
from gui.preferences import preferences
from gui.presenter.felt import Draft
from gui.presenter.game import presenter_of
from gui.presenter.session import Update
from gui.presenter.table_model import TableModel
from gui.table.view import TableView
from tests.contract.playouts import RandomPlayer, glance, rebuilt, state_of, with_secrets_shuffled
from tests.gui.person import Person


@pytest.fixture
def game(any_game):
    return any_game


def playing(window, game, players, actions):
    """Give random commands through the window, yielding each once it has been given."""
    window.begin(campaign := Campaign.start(game, players, seed=players))
    you, bot = Person(window).wait(), RandomPlayer(seed=players)
    for _ in range(actions):
        command = bot.choose(campaign)
        if command.seat in you.view.awaited:
            you.play.laptop.pick_up(command.seat)
        assert you.play.laptop.submit(command)
        yield you, campaign


def test_no_frame_shows_a_card_that_the_viewer_may_not_see(window, game):
    preferences().change(pace=1.0)
    updates, frames = [], 0
    for you, _ in playing(window, game, 3, 45):
        if not updates:
            you.play.laptop.updated.connect(updates.append)
            updates.append(None)
        elif (update := updates[-1]).before:
            views = update.before, update.view
            known = {c for v in views for zone in [*v.piles, *v.picture] for c in v.faces(zone)}
            known |= {c for e in update.events if isinstance(e, Moved | Turned) for c in e.cards}
            assert update.before.seat in (None, you.play.laptop.holder)
            while you.scene.timeline.is_moving:
                assert {getattr(item, "face", None) for item in you.scene.items()} <= {*known, None}
                you.scene.timeline.advance(130)
                frames += 1
        you.scene.timeline.finish()
        shown = {zone: [s.face for s in held] for zone, held in you.scene.sprites.zones.items()}
        for zone in you.scene.layout.fans:
            assert shown.get(zone, []) == list(you.scene.model.cards(zone))
        assert len(you.scene.items()) == sum(map(len, shown.values())) + len(you.scene.pieces)
    assert frames > 30


def test_items_do_not_pile_up_over_a_long_evening(window, qtbot):
    campaign, random = Campaign.start("fistful", 2, seed=1), Random(1)

    def model():
        view = glance(campaign)
        return TableModel(
            view, presenter_of("fistful").felt(view, Draft()), campaign.setting.look, ""
        )

    table, counts = TableView(model()), []
    qtbot.addWidget(table)
    table.resize(320, 200)
    table.show()
    for _ in range(300):
        before = glance(campaign)
        seat = next(iter(before.awaited), DEALER)
        events = campaign.submit(campaign.rules.bot(glance(campaign, seat), random))
        table.present(Update(glance(campaign), before, redact(events, before.viewer)), model())
        counts.append(len(table.felt.items()))
    assert max(counts[150:]) <= 1.25 * max(counts[:150])


@pytest.mark.parametrize("players", [1, 8])
def test_everything_fits_on_the_felt_without_overlap(window, game, players):
    for you, _ in playing(window, game, players, 8 + 2 * players):
        layout = you.scene.layout
        boxes = [
            *(plate.box for plate in layout.plates.values()),
            *layout.figures.values(),
            *(box for _, box in layout.parts),
        ]
        boxes += [
            layout.header,
            layout.verdict,
            layout.prompt,
            layout.deck,
            layout.front,
            layout.bank,
        ]
        for place, box in enumerate(boxes):
            assert layout.whole.inset(layout.rail).rect.contains(box.rect)
            assert not any(box.inset(0.5).rect.intersects(other.rect) for other in boxes[:place])
        if not you.view.awaited:
            lying = {zone for zone in you.view.picture if is_felt(zone)}
            assert lying <= set(layout.fans)
    assert (window.width(), window.height()) == (1280, 720)


def test_shuffling_the_hidden_cards_changes_no_pixel_tooltip_or_name(window, game):
    def look(campaign, seat):
        window.begin(campaign)
        you = Person(window).wait()
        if seat:
            you.play.laptop.pick_up(seat)
        words = [
            (w.toolTip(), w.accessibleName(), w.accessibleDescription(), w.property("text"))
            for w in you.wait().play.findChildren(QWidget)
            if w.isVisible() or isinstance(w, QLabel)
        ]
        return window.grab().toImage(), words

    random, bot, campaign = Random(1), RandomPlayer(seed=2), Campaign.start(game, 3, seed=2)
    for turn in range(2):
        for _ in range(26):
            campaign.submit(bot.choose(campaign))
        seat = [None, next(iter(campaign.view().awaited), DEALER)][turn % 2]
        twin = with_secrets_shuffled(campaign, Viewer(seat), random)
        assert state_of(twin) != state_of(campaign)
        assert look(twin, seat) == look(rebuilt(campaign, state_of(campaign)), seat)
