"""What the projector shows. Where it goes is in test_placement."""

from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage

from engine import DEALER, Campaign, Suit, save
from engine.commands import BeginEvening, EndEvening, Narrate, SetScene
from engine.core.zones import is_felt
from engine.games import GAMES
from engine.games.cards_rpg import commands as cards
from engine.games.draw.commands import CallChallenge
from engine.games.fistful.characters import Extra
from engine.games.fistful.commands import BringIn, CallShowdown, CallTask, Lay, Play, Show
from engine.games.fistful.phases import Gang, Thing
from engine.storage.settings import shipped_settings
from gui.cli import run
from gui.pictures import encoded
from gui.preferences import preferences
from gui.projector.picture import scene_of, snapshot
from gui.projector.placement import Showing
from gui.table.render.faces import Face
from gui.table.render.items import Lettering
from gui.table.sprites import Sprite
from tests.contract.playouts import RandomPlayer, state_of, with_secrets_shuffled
from tests.engine.stacking import stack

TASK = CallTask(player="p1", suit=Suit.HEARTS, against=Thing(target=7))


def moments(game, players, steps):
    """The campaign, each time that random play changes the phase, the wait or the result."""
    campaign, player, last = Campaign.start(game, players, seed=3), RandomPlayer(3), None
    for _ in range(steps):
        campaign.submit(player.choose(campaign))
        view = campaign.view()
        if (now := (type(view.phase), view.awaited, view.result)) != last:
            last = now
            yield campaign


def put_up(person):
    person.window.projector.show(Showing.IN_A_WINDOW)
    person.wait()
    return person.window.projector.window


def pixels(projected):
    return projected.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


def faces(scene):
    """Of every card in the scene, whether in a zone or in flight."""
    return {item.face for item in scene.items() if isinstance(item, Sprite) and item.face}


def words(scene):
    return " | ".join(piece.fitted()[1] for piece in scene.pieces if isinstance(piece, Lettering))


def on_the_ladder(scene):
    ladder = scene.layout.ladder.inset(-1).rect
    drawn = (piece for piece in scene.pieces if isinstance(piece, Face))
    return {face.likeness.name for face in drawn if ladder.contains(face.box.rect)}


@pytest.mark.parametrize("game", GAMES)
def test_shuffling_every_hidden_card_changes_no_pixel(themed, game):
    random, results = Random(1), 0
    for campaign in moments(game, 3, 60):
        twin = with_secrets_shuffled(campaign, campaign.view().viewer, random)
        assert state_of(twin).table.zones != state_of(campaign).table.zones
        assert snapshot(twin, 640, 360) == snapshot(campaign, 640, 360)
        results += bool(campaign.view().result)
    assert results


@pytest.mark.parametrize("game", GAMES)
def test_faces_text_and_played_cards_read_from_across_a_room(themed, game):
    most = 0
    for campaign in moments(game, 8, 35):
        scene = scene_of(campaign, 1920, 1080)
        lettering = [piece for piece in scene.pieces if isinstance(piece, Lettering)]
        assert min(piece.fitted()[0].pixelSize() for piece in lettering) >= 28
        safe = QRectF(96, 54, 1728, 972).adjusted(-1, -1, 1, 1)
        boxes = [piece.box for piece in scene.pieces if isinstance(piece, Lettering | Face)]
        boxes += [sprite.pose.box for _, _, sprite in scene.sprites]
        assert [box for box in boxes if not safe.contains(box.rect)] == []
        faced = {piece.likeness.name for piece in scene.pieces if isinstance(piece, Face)}
        assert faced >= {sitter.sheet.name for sitter in campaign.view().seats.values()}
        played = [sprite.pose.height for zone, _, sprite in scene.sprites if is_felt(zone)]
        if 0 < len(played) <= 10:
            assert min(played) >= 220
            most = max(most, len(played))
    assert most


@pytest.mark.parametrize("game", GAMES)
def test_no_frame_shows_a_card_that_is_not_public(sit_down, game):
    """Even with open hands, and the Dealer's cards up on the laptop."""
    person = sit_down(game, 2)
    projected, table = put_up(person), person.play.laptop
    preferences().change(open_hands=True, pace=1.0)
    scene, random, frames, shown = projected.table.felt, Random(2), 0, set()
    person.play.table.felt.timeline.pace = 0

    def public():
        view = table.session.public_view
        return {card for zone in (*view.piles, *view.picture) for card in view.faces(zone)}

    for _ in range(8):
        table.pick_up(next(iter(table.view.awaited), DEALER))
        before = public()
        assert table.submit(table.rules.bot(table.view, random))
        discarded = {
            card for pile in table.session.public_view.piles.values() for card in pile.shown
        }
        while scene.timeline.is_moving:
            assert faces(scene) <= before | public() | discarded
            frames, shown = frames + 1, shown | faces(scene)
            scene.timeline.advance(70)
    assert frames > 20 and shown


@pytest.mark.parametrize("game", GAMES)
def test_the_opening_deal_shows_backs_only(window, qtbot, game):
    preferences().change(pace=1.0, open_hands=True)
    window.projector.show(Showing.IN_A_WINDOW)
    window.quick_start(game, 3)
    scene = window.projector.window.table.felt
    qtbot.waitUntil(lambda: scene.timeline.is_playing)
    while scene.timeline.is_moving:
        assert not faces(scene)
        scene.timeline.advance(50)


def test_a_hidden_target_changes_no_pixel(themed):
    def projected(target, hidden):
        campaign = Campaign.start("cards", 2, seed=1)
        call = cards.CallTask(party=("p1",), suit=Suit.CLUBS, target=target, hidden=hidden)
        campaign.submit(call)
        return snapshot(campaign, 640, 360)

    assert projected(3, hidden=True) == projected(9, hidden=True)
    assert projected(3, hidden=False) != projected(9, hidden=False)


def test_picking_up_dragging_and_staging_change_no_pixel(sit_down):
    person = sit_down("fistful", 2, TASK, p1="7H")
    projected = put_up(person)
    before, spot = pixels(projected), person.place("play/p1")
    person.pick_up()
    person.carry(person.card("7H"), spot)
    assert person.scene.sprites.carried and pixels(projected) == before
    person.let_go(spot)
    assert person.play.seat_session.draft.cards and pixels(projected) == before
    person.keys("Return")
    assert {str(card) for card in faces(projected.table.felt)} == {"7H"}


def test_a_poker_hand_is_large_and_has_the_ladder_and_the_latest_boast(themed):
    campaign = stack(Campaign.start("fistful", 8, seed=1), p1="2H 2S 5C 7D 9D")
    campaign.submit(Narrate(seat="p1", text="I outran the train.", boast=True))
    campaign.submit(BringIn(member=Extra(name="Bandit", count=3)))
    gang = Gang(extra=next(iter(campaign.view().cast)))
    campaign.submit(CallShowdown(player="p1", suit=Suit.HEARTS, against=gang))
    campaign.submit(Lay(seat="p1", cards=campaign.view("p1").hand[:5]))
    scene = scene_of(campaign, 1920, 1080)
    heights = [sprite.pose.height for zone, _, sprite in scene.sprites if is_felt(zone)]
    assert len(heights) == 10 and min(heights) >= 220
    assert "Two pair | Three of a kind | Straight" in words(scene)
    assert "I outran the train." in words(scene)
    assert not on_the_ladder(scene)  # Until the hands are shown.
    campaign.submit(Show(seat="p1"))
    assert on_the_ladder(scene_of(campaign, 1920, 1080)) <= {"Ada Quill", "Bandit"}
    assert on_the_ladder(scene_of(campaign, 1920, 1080))


def test_a_long_boast_is_shown_whole_or_only_mentioned(themed):
    boast = "I once talked a rattlesnake out of its rattle, and sold it back to him in the spring."
    campaign = Campaign.start("draw", 2, seed=1)
    skill = campaign.view().skills[0]
    campaign.submit(CallChallenge(party=("p1",), skill=skill, difficulty=2, suit=Suit.CLUBS))
    assert on_the_ladder(scene_of(campaign, 1280, 720)) == {"Dealer"}
    campaign.submit(Narrate(seat="p1", text=boast, boast=True))
    assert boast in words(scene_of(campaign, 1280, 720))
    campaign.submit(Narrate(seat=DEALER, text="They do not believe it."))
    text = words(scene_of(campaign, 1280, 720))
    assert "Alex Moreau’s boast stands" in text and "…" not in text


def test_an_evening_closes_and_the_next_opens_with_the_story_so_far(themed):
    campaign = Campaign.start("fistful", 2, seed=1)
    campaign.submit(SetScene(title="The gulch"), Narrate(seat="p1", text="We dug."))
    campaign.note("The mule did it.", secret=True)
    story = "The gulch.\nAda Quill: “We dug.”"
    for command, shown in (
        (EndEvening(), f"Evening 1 is over | {story}"),
        (BeginEvening(), f"Last time… | {story}"),
        (Narrate(seat=DEALER, text="Dawn."), "The gulch | Dealer | Dawn."),
    ):
        campaign.submit(command)
        assert shown in words(scene_of(campaign, 1280, 720))


def test_ten_cards_side_by_side_are_still_large(themed):
    campaign = Campaign.start("fistful", 8, seed=1)
    campaign.submit(BringIn(member=Extra(name="Bandit", count=9)))
    gang = Gang(extra=next(iter(campaign.view().cast)))
    campaign.submit(CallTask(player="p1", suit=Suit.HEARTS, against=gang))
    campaign.submit(Play(seat="p1", card=campaign.view("p1").hand[0]))
    scene = scene_of(campaign, 1920, 1080)
    heights = [sprite.pose.height for zone, _, sprite in scene.sprites if is_felt(zone)]
    assert len(heights) == 10 and min(heights) >= 220


def test_between_challenges_it_shows_the_scene_and_the_boasts(themed):
    campaign, picture = Campaign.start("fistful", 2, seed=1), QImage(40, 30, QImage.Format_RGB32)
    picture.fill(QColor("magenta"))
    key = campaign.pictures.add(encoded(picture))
    campaign.submit(SetScene(title="The <b>Gulch</b>", text="Dust rises.", picture=key))
    campaign.submit(Narrate(seat="p1", text="I outran the train.", boast=True))
    text = words(scene_of(campaign, 1920, 1080))
    assert "The <b>Gulch</b>" in text and "Ada Quill boasts | “I outran the train.”" in text
    assert snapshot(campaign).pixelColor(1500, 400) == QColor("magenta")


def test_a_key_blanks_the_projector_and_play_goes_on_behind_it(sit_down):
    person = sit_down("fistful", 2, TASK, p1="7H")
    projected = put_up(person)
    person.shortcut("B")
    person.play.laptop.submit(Play(seat="p1", card="7H"))
    black = pixels(projected)
    black.fill(QColor("black"))
    assert pixels(projected) == black
    person.shortcut("B")
    assert pixels(projected) != black and "succeeds" in words(projected.table.felt)


def test_it_follows_the_laptop_from_one_campaign_to_the_next(sit_down):
    person = sit_down("fistful", 2, TASK)
    projected = put_up(person)
    person.choose("File", "Close to the library")
    assert projected.isVisible() and projected.table is None
    sit_down("fistful", 5)
    assert len(projected.table.felt.model.view.seats) == 5
    person.window.close()
    assert not projected.isVisible()


def test_the_exported_picture_is_the_one_on_the_projector(sit_down, tmp_path, window):
    campaign = Campaign.start("fistful", 3, seed=1)
    campaign.submit(TASK)
    save(campaign, file := tmp_path / "gulch.json")
    assert run(["export", str(file), str(out := tmp_path / "projected.png")]) == 0
    person = sit_down()
    window.open(file)
    projected = put_up(person)
    projected.resize(1920, 1080)
    person.wait()
    assert QImage(str(out)).convertToFormat(QImage.Format.Format_RGB32) == pixels(projected)


@pytest.mark.parametrize("setting", ["Wuxia", "Arcana"])
def test_play_goes_on_behind_a_blank_projector_with_any_deck(window, sit_down, setting):
    window.projector.show(Showing.IN_A_WINDOW)
    window.projector.toggle_blank()
    chosen = next(each for each in shipped_settings("fistful") if each.name == setting)
    person, player = sit_down(setting=chosen), RandomPlayer(1)
    for _ in range(12):
        person.play.laptop.submit(player.choose(person.play.laptop.session._campaign))
    window.projector.toggle_blank()
    assert (
        person.wait().window.projector.window.table.felt.sprites.style.deck == person.view.deck.name
    )
