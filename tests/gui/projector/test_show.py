"""The projector as a show: faces, the place, captions, moments and clocks, and their secrets."""

import pytest
from PySide6.QtGui import QColor, QImage

from engine import DEALER, Campaign, Suit
from engine.commands import EditSheet, Narrate, SetScene
from engine.commands.notes import KeepNote
from engine.content.scenes import PreparedScene
from engine.core.notes import Note
from engine.core.portrait import Portrait
from engine.games.fistful.characters import Extra
from engine.games.fistful.commands import BringIn, CallTask, Play
from engine.games.fistful.phases import Gang, Thing
from engine.games.fistful.state import OUT
from gui import theme
from gui.pictures import encoded
from gui.preferences import preferences
from gui.presenter.moments import moments
from gui.presenter.public_table import public_model
from gui.projector.picture import scene_of, snapshot
from gui.table.geometry import Box
from gui.table.render.clocks import Dial
from gui.table.render.faces import Face
from gui.table.render.markdown import PagedLettering
from gui.table.render.scenery import Scenery, ScenicFelt
from tests.engine.stacking import stack
from tests.gui.projector.test_window import TASK, faces, pixels, put_up, words
from tests.gui.window.test_preferences import contrast
from tests.samples import a_showdown_with_bart

DAWN = Note(topic="clock", title="Dawn", ticks=2, size=6)


def plain(colour, width=64, height=36):
    (image := QImage(width, height, QImage.Format.Format_RGB32)).fill(QColor(colour))
    return encoded(image)


def pieces(scene, kind):
    return [piece for piece in scene.pieces if isinstance(piece, kind)]


def with_picture(campaign, picture):
    portrait = Portrait(picture=campaign.pictures.add(picture))
    sheet = campaign.view().seats["p1"].sheet.model_copy(update={"portrait": portrait})
    campaign.submit(EditSheet(player="p1", sheet=sheet))
    return campaign


def test_the_two_sides_face_each_other_large_across_their_cards(themed):
    scene = scene_of(a_showdown_with_bart(), 1920, 1080)
    boxes = {face.likeness.name: face.box for face in pieces(scene, Face)}
    ada, bart, onlooker = boxes["Ada Quill"], boxes["Black Bart"], boxes["Bo Tanner"]
    assert all(ada.right < box.x and box.right < bart.x for _, box in scene.layout.parts)
    assert ada.height == bart.height >= 3 * onlooker.height


def test_a_picture_of_ones_own_is_the_face_and_a_damaged_one_gives_way(themed):
    def face(picture):
        campaign = with_picture(Campaign.start("fistful", 1, seed=1), picture)
        (only,) = pieces(scene_of(campaign, 640, 360), Face)
        return snapshot(campaign, 640, 360).copy(only.box.inset(8).rect.toRect())

    assert face(plain("magenta", 30, 90)).pixelColor(5, 5) == QColor("magenta")
    damaged = face(plain("magenta")[:40])
    assert damaged.pixelColor(0, 0) != damaged.pixelColor(damaged.rect().center())


def test_the_place_is_dimmed_for_a_challenge_and_back_in_full_once_it_is_told(themed):
    campaign = stack(Campaign.start("fistful", 2, seed=1), p1="7H")
    campaign.submit(SetScene(title="Snow", picture=campaign.pictures.add(plain("white"))))
    lights = []
    for command in (TASK, Play(seat="p1", card="7H"), Narrate(seat="p1", text="I smiled.")):
        campaign.submit(command)
        lights.append(snapshot(campaign, 640, 360).pixelColor(8, 180))
    assert lights[0] == lights[1] != lights[2] == QColor("white")
    text = words(scene_of(campaign, 640, 360))
    assert "Ada Quill | I smiled." in text and "tell how it went" not in text


@pytest.mark.parametrize("colour", ["white", "yellow", "lime", "cyan", "silver"])
def test_ink_can_be_read_on_the_brightest_picture(themed, colour):
    box, picture = Box(0, 0, 160, 90), plain(colour)
    for ground in (Scenery(box, picture, True), ScenicFelt(box, theme.FELT, 2, picture)):
        behind = ground.pixmap(1)[0].toImage().pixelColor(80, 30)
        assert min(contrast(ink, behind) for ink in (theme.ACCENT, theme.BAD, theme.SOFT)) >= 4.5


def test_an_untold_result_makes_way_for_the_place_and_a_struck_tale_goes(sit_down):
    you = sit_down("fistful", 2, TASK, p1="7H")
    table, laptop = put_up(you).table, you.play.laptop
    laptop.submit(Play(seat="p1", card="7H"))
    assert faces(table.felt)
    table.staleness.start(0)
    you.wait()
    assert not faces(table.felt) and "Ada Quill succeeds" in words(table.felt)
    laptop.submit(Narrate(seat="p1", text="I cheated."))
    assert "I cheated." in words(table.felt)
    laptop.session.correct(len(laptop.session.journal) - 1, "")
    assert "I cheated." not in words(table.felt)


def test_a_long_tale_turns_its_pages_and_loses_no_word(themed, qtbot):
    campaign, tale = Campaign.start("fistful", 2, seed=1), " ".join(map(str, range(400)))
    campaign.submit(Narrate(seat=DEALER, text=f"<b>{tale}"))
    scene, seen = scene_of(campaign, 640, 360), []
    (first,) = pieces(scene, PagedLettering)
    assert first.fitted()[1] == f"<b>{tale}" and first.pages > 1
    for _ in range(first.pages + 1):
        seen.append(pieces(scene, PagedLettering)[0].pixmap(1)[0].toImage())
        assert scene.page_turner.isActive()
        with qtbot.waitSignal(scene.page_turner.timeout):
            scene.page_turner.start(0)
    assert seen[0] == seen[-1] != seen[1]


def test_a_knock_out_a_fall_and_a_boast_are_moments_once_each():
    campaign = stack(Campaign.start("fistful", 2, seed=1), p1="AS 2C 3C", deck="2D")

    def after(*commands):
        was, events = public_model(campaign, campaign.view()), campaign.submit(*commands)
        now = public_model(campaign, campaign.view())
        return [" ".join(each.headline.split()) for each in moments(was, events, now)]

    assert after(BringIn(member=Extra(name="Slim"))) == []
    slim = Gang(extra=next(iter(campaign.view().cast)))
    brawl = CallTask(player="p1", suit=Suit.SPADES, against=slim, injures=True)
    assert after(brawl, Play(seat="p1", card="AS")) == ["Down goes Slim"]
    assert after(Narrate(seat="p2", text="Easy.", boast=True)) == ["Bo Tanner boasts"]
    leap, told = CallTask(player="p1", suit=Suit.HEARTS, against=Thing(target=30), injures=True), []
    while not campaign.view().seats["p1"].fate:
        told += after(leap, Play(seat="p1", card=campaign.view("p1").hand[0]))
    assert told == [f"Ada Quill is {OUT}"]


def test_a_moment_outlasts_the_next_action_on_the_wall_and_yields_to_it_on_the_laptop(sit_down):
    you = sit_down("fistful", 2)
    scenes = you.scene, (wall := put_up(you).table.felt)
    preferences().change(pace=1.0)

    def bands():
        return [len(each.items()) - len(each.pieces) - len(list(each.sprites)) for each in scenes]

    you.play.laptop.submit(Narrate(seat="p1", text="I outran the train.", boast=True))
    assert bands() == [1, 1]
    you.play.laptop.submit(TASK)
    for scene in scenes:
        scene.timeline.finish()
    assert bands() == [0, 1]
    wall.moments.finish()
    assert bands() == [0, 0]


def test_only_public_clocks_are_drawn_even_with_the_dealers_cards_up(sit_down):
    ambush = Note(topic="clock", title="The ambush", ticks=3, size=4, secret=True)
    you = sit_down("fistful", 2, KeepNote(note=DAWN), KeepNote(note=ambush))
    wall = put_up(you).table.felt
    you.play.laptop.pick_up(DEALER)
    assert len(you.wait().view.notes) == 2
    for scene in (you.scene, wall):
        assert [(dial.ticks, dial.size) for dial in pieces(scene, Dial)] == [(2, 6)]
        assert "Dawn | 2/6" in words(scene) and "ambush" not in words(scene)


def test_clocks_that_do_not_fit_are_counted(themed):
    campaign = Campaign.start("draw", 2, seed=1)
    campaign.submit(*(KeepNote(note=DAWN) for _ in range(30)))
    scene = scene_of(campaign, 960, 540)
    assert f"{30 - len(pieces(scene, Dial))} more" in words(scene)


def test_secret_notes_clocks_and_prepared_faces_change_no_pixel(sit_down):
    you = sit_down("fistful", 2, KeepNote(note=DAWN), Narrate(seat="p1", text="We wait."))
    projected, laptop = put_up(you), you.play.laptop
    before, preparation = pixels(projected), laptop.session.preparation
    key = preparation.pictures.add(plain("magenta"))
    villain = Extra(name="Mr Nobody", portrait=Portrait(picture=key))
    scene = PreparedScene(title="The railway", picture=key, cast=(villain.name,))
    preparation.adopt(preparation.adventure.revised(cast=[villain], scenes=[scene]))
    laptop.session.note("He is her father.", DEALER, secret=True)
    for note in (
        Note(topic="clock", title="The ambush", size=4, secret=True),
        Note(topic="person", title="Ada Quill", text="A spy.", secret=True),
    ):
        assert laptop.submit(KeepNote(note=note))
    assert pixels(projected) == before
    assert not any(each.picture for each in projected.table.felt.model.likenesses.values())
    assert laptop.submit(BringIn(member=villain))
    assert any(face.likeness.picture for face in pieces(projected.table.felt, Face))


def test_those_in_the_wings_change_no_pixel(themed):
    def projected(*wings):
        campaign = Campaign.start("fistful", 2, seed=1)
        scene = PreparedScene(title="The pass", wings=wings)
        blank = campaign.rules.adventure(game="fistful", name="Ours")
        adventure = blank.revised(cast=[Extra(name="Slim")], scenes=[scene])
        campaign.submit(*adventure.staging(adventure.scenes[0], campaign.view(DEALER)))
        return snapshot(campaign, 480, 270)

    assert projected("Slim") == projected()
