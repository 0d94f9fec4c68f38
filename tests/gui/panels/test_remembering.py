"""Notes, clocks, the roster, the search and one-click outcomes, by input events."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit

from engine import DEALER
from engine.commands import BeginEvening, EndEvening, KeepNote, Narrate, Overrule
from engine.core.notes import Note, Topic
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Named
from gui.adventure_editor.edits import challenge_amended, held_back
from tests.gui.adventure_editor.adventures import adventure

PLOT = KeepNote(note=Note(topic=Topic.THREAD, title="Hush money", secret=True))


def written(you):
    return " | ".join(w.text() for w in you.play.findChildren(QLabel) if w.isVisible())


def at_scenes(sit_down, prepared, **cards):
    you = sit_down(**cards)
    you.play.laptop.session.preparation.adopt(prepared)
    you.tab("Scenes")
    you.press("show the scenes")
    return you


def test_a_clock_is_made_and_ticked(sit_down):
    you = sit_down()
    you.tab("Journal")
    you.press("Notes and clocks")
    you.choose("A new note", "Clock")
    you.type("Title of the note", "<b>The train")
    you.press("Keep", "Tick <b>The train")
    you.choose("Dealer", "Tick a clock", "The train")
    assert "<b>The train: 2 of 6" in written(you)


def test_a_thing_shows_on_its_carriers_sheet(sit_down):
    you = sit_down()
    you.tab("Journal")
    you.press("Notes and clocks")
    you.choose("A new note", "Thing")
    you.type("Title of the note", "the deed")
    you.press("Keep")
    you.tab("Party")
    assert "Carries the deed" in written(you)


def test_secret_notes_go_down_with_the_dealers_cards_even_while_being_changed(sit_down):
    you = sit_down("fistful", 3, PLOT)
    you.tab("Journal")
    you.press("Notes and clocks")
    assert "Hush" not in written(you)
    you.press("show the secrets", "Hush money")
    form = you.play.tabs["Journal"].notes.form
    assert form.isVisible()
    you.play.laptop.put_down()
    assert "Hush" not in written(you) and not form.isVisible()


def test_a_half_written_secret_outlasts_a_stray_click_and_goes_down_with_the_cards(sit_down):
    you = sit_down("fistful", 3, PLOT)
    you.tab("Journal")
    you.press("Notes and clocks", "show the secrets")
    you.choose("A new note", "Person")
    you.type("Title of the note", "The traitor")
    (form := you.play.tabs["Journal"].notes.form).secret.click()
    you.press("Hush money")
    assert form.title.text() == "The traitor"
    you.play.laptop.put_down()
    assert not form.isVisible()


def test_changing_a_clock_keeps_the_ticks_that_were_made_meanwhile(sit_down):
    you = sit_down("fistful", 3, KeepNote(note=Note(topic=Topic.CLOCK, title="Dawn", size=4)))
    you.tab("Journal")
    you.press("Notes and clocks", "Dawn: 0 of 4", "Tick Dawn", "Keep")
    assert "Dawn: 1 of 4" in written(you)


def test_one_search_covers_notes_and_scenes_and_shows_a_player_nothing_secret(sit_down):
    you = sit_down("fistful", 3, PLOT)
    you.play.laptop.session.preparation.adopt(adventure("fistful"))
    you.tab("Journal")
    you.type("Search the journal", "hush")
    assert "Hush" not in written(you)
    you.press("Dealer’s hand")
    assert all(each in written(you) for each in ("Thread: Hush money", "Scene: Belfry", "bats"))
    you.play.laptop.pick_up("p1")
    assert "Hush" not in written(you) and not you.play.tabs["Journal"].search.text()


def test_one_click_tells_an_outcome_and_pays_once_and_follows_an_overruling(sit_down):
    stakes = {"success": {"text": "Over.", "reward": 2}, "failure": {"text": "Down.", "cost": 1}}
    you = at_scenes(sit_down, challenge_amended(adventure("fistful"), 0, 0, **stakes), p1="2D")
    you.press("Gate", "Climb unseen")
    you.pick_up()
    you.click(you.card("2D"))
    you.press("Play", "show the scenes", "Tell the failure", "Tell the failure")
    assert you.view.chips("p1") == 4
    you.play.laptop.submit(Overrule(player="p1", outcome="success"))
    you.wait().press("Tell the success")
    assert you.view.chips("p1") == 7
    told = (entry.text for entry in you.play.session.journal.latest() if entry.kind == "narration")
    assert list(told) == ["Over.", "Down."]
    you.press("Belfry", "Gate")
    assert you.button("Played: Ada Quill fails")


def test_somebody_in_the_wings_enters_when_called(sit_down):
    you = at_scenes(sit_down, held_back(adventure("fistful"), 1, "Lurker", waits=True))
    you.press("Belfry")
    assert not you.view.cast
    you.press("Enter Lurker")
    assert list(you.view.cast_names.values()) == ["Lurker"]


def test_a_villain_is_edited_sent_off_and_brought_back_as_they_were(sit_down):
    you = sit_down("fistful", 2, do.BringIn(member=Named(name="Rusty", chips=3)))
    you.tab("Cast")
    you.press("Take a chip", "Edit…")
    you.type("Name", "Red Rusty")
    you.press("Done", "Send off", "Bring back")
    [(who, name)] = you.view.cast_names.items()
    assert (name, you.view.chips(who)) == ("Red Rusty", 2)


def test_an_improvised_scene_can_be_set_again(sit_down):
    you = sit_down()
    you.tab("Scenes")
    for title in ("The ford", "The mill"):
        you.type("Title", title)
        you.press("Set the scene")
    you.press("Run", "show the scenes", "The ford, Played")
    assert you.view.story.scene.title == "The ford"


def test_the_dealer_rewords_last_time(sit_down):
    you = sit_down("fistful", 2, Narrate(seat=DEALER, text="They rode in."), EndEvening())
    you.play.laptop.submit(BeginEvening())
    you.wait().press("Reword…")
    box = QApplication.activeModalWidget().findChild(QPlainTextEdit)
    box.selectAll()
    QTest.keyClicks(box, "Nobody slept.")
    you.press("Done")
    assert "Last time…  Nobody slept." in written(you)
