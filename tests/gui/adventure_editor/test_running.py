"""The Scenes tab, by input events."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel, QLineEdit, QWidget

from engine import DEALER
from engine.commands import AdjustChips, SetScene
from engine.content.scenes import on_stage
from engine.games.draw.spending import Halve
from engine.games.fistful.commands import Play
from gui.adventure_editor.edits import amended
from gui.presenter.public_table import public_model
from tests.gui.adventure_editor.test_pictures import painted
from tests.gui.panels.test_evening import play_out
from tests.gui.person import LEFT

SECRETS = "Hush", "Belfry", "Crypt", "Climb unseen", "target 9"


def written(you):
    return [words.text() for words in you.play.findChildren(QLabel) if words.isVisible()]


def leaks(widget):
    words = " ".join(
        f"{w.toolTip()} {w.accessibleName()} {w.accessibleDescription()} {w.property('text')}"
        for w in widget.findChildren(QWidget)
    )
    return [secret for secret in SECRETS if secret in words]


def test_one_click_runs_any_scene_and_one_undo_takes_it_back(prepared, game):
    you = prepared(game)
    before = you.play.laptop.session.public_view.story
    you.press("show the scenes", "Belfry")
    assert you.view.story.scene.title == "Belfry"
    assert list(on_stage(you.view)) == ([] if game == "draw" else ["Lurker"])
    you.press("Gate")
    assert not on_stage(you.view)
    assert you.button("Belfry, Played") and you.button("Gate, On the table")
    you.shortcut("Z")
    you.shortcut("Z")
    assert (you.view.story, on_stage(you.view)) == (before, {})
    you.press("show the scenes")
    assert you.button("Belfry").accessibleName() == "Belfry"


def test_one_click_calls_a_challenge_and_covers_every_secret(prepared, game):
    you = prepared(game)
    assert not leaks(you.play)
    you.press("show the scenes", "Gate")
    assert {"Hush", "Belfry", "Climb unseen"} <= set(leaks(you.play))
    you.press(you.view.names["p2"].split()[0], "Climb unseen")
    assert you.view.in_challenge and you.view.seats["p2"].last_called == 1
    assert you.view.seats["p1"].last_called == 0
    assert not leaks(you.play.tabs["Scenes"])
    assert set(leaks(you.play)) <= {"Climb unseen"}
    assert you.button("Bonus or penalty")
    you.press("Call it off")
    assert you.play.tabs.title == "Scenes"


def test_a_players_hand_covers_the_tab_and_the_editor_at_once(prepared, edit):
    you = prepared()
    you.press("show the scenes", "Gate")
    author = edit(you)
    author.press("Add a challenge")
    author.type("Description", "Half a thought")
    you.play.laptop.pick_up("p1")
    assert not author.window.isVisible()
    assert not leaks(you.play.tabs["Scenes"].prepared)
    edit(you).press("Make it ready")
    assert author.adventure.scenes[0].approaches[-1].label == "Half a thought"


def test_the_projector_is_the_same_whatever_is_prepared(prepared, edit):
    you = prepared("cards")
    table = you.play.laptop
    you.press("show the scenes", "Gate")
    projected = public_model(table.session, table.session.public_view)
    edit(you).write("Secret notes", "More")
    assert table.holder == DEALER
    assert public_model(table.session, table.session.public_view) == projected
    assert "Hush" not in repr([projected, vars(projected.view), list(table.session.journal.read())])


def test_the_whole_party_joins_a_struggle(prepared):
    you = prepared("cards")
    you.press("show the scenes", "Crypt", "Fight it out")
    assert you.view.challenge.party == ["p1", "p2", "p3"]


def test_several_players_face_one_struggle(prepared):
    you = prepared("cards")
    you.press("show the scenes", "Crypt", "Several", "Wren", "Fight it out")
    assert you.view.challenge.party == ["p1", "p3"]


def test_a_foe_who_was_sent_off_comes_back_for_the_challenge(prepared):
    you = prepared()
    you.press("show the scenes", "Belfry")
    you.tab("Cast")
    you.press("Send off")
    you.tab("Scenes")
    you.press("Fight it out")
    assert you.view.in_challenge and "Lurker" in on_stage(you.view)


def test_the_dealer_is_told_what_follows_a_result(prepared):
    you = prepared(p1="2♦")
    you.press("show the scenes", "Gate", "Climb unseen")
    you.pick_up()
    you.click(you.card("2♦"))
    you.press("Play", "show the scenes")
    assert you.button("Played: Ada Quill fails")
    you.press("Tell the failure, Down you go. (on to “Crypt”)", "On to “Crypt”")
    assert you.view.story.scene.title == "Crypt"


def test_a_double_click_sets_one_scene_once(prepared):
    you = prepared()
    you.press("show the scenes")
    assert "Hush: bats" in you.button("Belfry").toolTip()
    you.press("Belfry")
    before = you.view.revision
    QTest.mouseDClick(you.button("Belfry"), LEFT)
    QTest.mouseRelease(you.button("Belfry"), LEFT)
    assert you.view.revision == before


def test_an_improvised_scene_shows_its_picture(sit_down, answer, tmp_path):
    you = sit_down()
    you.tab("Scenes")
    answer(painted(tmp_path / "dawn.bmp"))
    you.press("Add a picture")
    you.type("Title", "<b>R&B</b>")
    you.press("Set the scene")
    assert "<b>R&B</b>" in you.words()
    picture = you.play.laptop.session.picture(you.play.laptop.session.public_view)
    assert picture and picture in [getattr(piece, "data", None) for piece in you.scene.pieces]


def test_a_call_is_kept_for_later_with_its_scene_and_its_foe(sit_down):
    you = sit_down("cards")
    you.tab("Foes")
    you.press("Bring in")
    you.tab("Call")
    you.press("Trap", "Keep for later")
    assert any("not a challenge" in words for words in written(you))
    you.press("Struggle")
    you.type("Description", "Ambush")
    you.press("Keep for later")
    (scene,) = you.play.laptop.session.preparation.adventure.scenes
    assert not you.view.in_challenge
    assert (scene.title, scene.present) == (you.view.story.scene.title, [*on_stage(you.view)])
    you.tab("Scenes")
    you.press("show the scenes", "Ambush")
    assert you.view.challenge.description == "Ambush"


def test_the_prepared_cast_can_be_brought_in_from_its_tab(prepared):
    you = prepared()
    you.tab("Cast")
    you.select("Who to bring in", "Lurker")
    you.press("Bring in")
    assert "Lurker" in on_stage(you.view)


def test_the_whole_text_can_be_read_aloud_from_the_tab(prepared):
    you = prepared()
    text = you.play.tabs["Scenes"].prepared.text
    preparation, long = you.play.laptop.session.preparation, "It is shut. " * 30 + "Very."
    you.press("show the scenes", "Gate")
    assert not you.play.tabs["Scenes"].prepared.reading.isVisible()
    preparation.adopt(amended(preparation.adventure, 0, text=long))
    assert not text.isVisible()
    you.press("Text")
    assert text.isVisible() and text.text() == long


def test_the_tab_says_what_is_owed_and_why_no_scene_can_be_run(prepared):
    you = prepared("draw")
    table = you.play.laptop
    table.submit(AdjustChips(player="p2", chip="black", change=1))
    you.press("show the scenes", "Gate", you.view.names["p2"].split()[0], "Climb unseen")
    you.tab("Scenes")
    you.press("show the scenes", "I am the Dealer")
    assert table.refusal(SetScene(title="Any")) in written(you)
    assert table.submit(Halve(seat="p2"))
    play_out(you)
    table.pick_up(DEALER)
    assert f"{you.view.names['p2']} owes a weakness challenge." in written(you.wait())


def test_the_prepared_cast_and_a_half_typed_scene_are_kept_from_a_player(prepared):
    you = prepared()
    table = you.play.laptop
    you.press("Improvise")
    you.type("Title", "The traitor")
    title = you.find(QLineEdit, "Title")
    table.pick_up("p1")
    assert not title.isVisible()
    you.press("show the new scene")
    assert title.isVisible() and title.text() == "The traitor"
    you.tab("Cast")
    you.select("Who to bring in", "Lurker")
    table.pick_up("p1")
    wings = you.find(QComboBox, "Who to bring in")
    assert wings.findText("Lurker", Qt.MatchFlag.MatchContains) == -1


def test_a_branch_that_names_no_scene_leads_on_to_the_one_below(prepared):
    you = prepared(p1="A♣")
    you.press("show the scenes", "Gate", "Climb unseen")
    assert you.play.laptop.submit(Play(seat="p1", card="A♣"))
    you.wait().press("show the scenes", "Tell the success")
    you.press("On to “Belfry”")
    assert you.view.story.scene.title == "Belfry"
