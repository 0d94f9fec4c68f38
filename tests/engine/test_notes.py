from random import Random

import pytest

from engine import DEALER, Refused, load, save
from engine.commands import BeginEvening, EndEvening, Narrate, SetScene
from engine.content import pictures
from engine.content.pictures import PictureRefused, Pictures
from engine.core.audience import PUBLIC, Viewer
from engine.core.journal import Entry, Journal
from gui.panels.journal.rows import Reading
from tests.campaigns import act, played, png


@pytest.fixture
def campaign():
    return played(actions=0)


def texts(campaign, viewer=PUBLIC, query=""):
    return [campaign.journal[n].text for n in campaign.journal.numbers(viewer, query=query)]


def narrate(campaign, text):
    campaign.submit(Narrate(seat="p1", text=text))
    return len(campaign.journal) - 1


def test_a_secret_note_is_the_dealers_alone_even_to_a_search(campaign):
    campaign.correct(campaign.note("The mule did it.", secret=True), "The butler did it.")
    for viewer in (PUBLIC, Viewer("p1", open_hands=True)):
        assert texts(campaign, viewer, "did it") == []
    assert texts(campaign, Viewer(DEALER), "did it") == ["The butler did it."]


def test_a_rewind_leaves_notes_and_corrections_standing(campaign):
    first = narrate(campaign, "I shot the sherif.")
    narrate(campaign, "And the deputy.")
    campaign.note("Buy crisps.")
    campaign.correct(first, "I shot the sheriff.")
    campaign.undo()
    assert texts(campaign)[-3:-1] == ["I shot the sheriff.", "Buy crisps."]


def test_a_note_that_a_rule_made_is_withdrawn_with_its_action():
    journal = Journal([Entry(kind="note", text="7"), Entry(kind="rewind", text="x", withdraws=0)])
    assert journal.numbers() == [1]


def test_a_correction_is_added_and_the_old_entry_is_not_rewritten(campaign, tmp_path):
    number = narrate(campaign, "Teh end.")
    campaign.correct(number, "The end.")
    save(campaign, tmp_path / "a.json")
    journal = load(tmp_path / "a.json").journal
    assert (journal.entries[number].text, journal[number].text) == ("Teh end.", "The end.")
    assert journal.is_corrected(number)
    assert journal.numbers()[-1] == number


def test_an_empty_correction_strikes_the_entry_out(campaign):
    campaign.correct(campaign.note("Oops."), " ")
    assert "Oops." not in texts(campaign)


def test_redo_brings_a_tale_back_as_corrected(campaign):
    campaign.correct(narrate(campaign, "Teh end."), "The end.")
    campaign.undo()
    campaign.redo()
    assert texts(campaign, query="end")[-1] == "The end."


def test_only_typed_words_can_be_corrected_and_a_note_needs_some(campaign):
    for attempt in (
        lambda: campaign.correct(1, "Ada wins."),
        lambda: campaign.correct(-1, "Nothing"),
        lambda: campaign.correct(99, "Nothing"),
        lambda: campaign.note(" "),
        lambda: campaign.note("x" * 20_001),
    ):
        with pytest.raises(Refused):
            attempt()
    assert len(campaign.journal) == 4


def test_a_search_takes_words_in_any_order_and_case_and_looks_at_the_speaker(campaign):
    narrate(campaign, "O’Hara crossed the Straße.")
    assert texts(campaign, query="STRASSE o'hara quill") == ["O’Hara crossed the Straße."]
    assert texts(campaign, query="strasse mule") == []


def test_entries_are_grouped_by_evening_and_by_the_scenes_that_stand(campaign):
    campaign.submit(SetScene(seat=DEALER, title="Bank"))
    told = narrate(campaign, "Hands up.")
    campaign.submit(SetScene(seat=DEALER, title="Mistake"))
    campaign.undo()
    for command in (EndEvening(seat=DEALER), BeginEvening(seat=DEALER)):
        campaign.submit(command)
    campaign.submit(SetScene(seat=DEALER, title="Jail"))
    evenings = campaign.journal.evenings()
    contents = [(each.title, [scene.title for scene in each.scenes]) for each in evenings]
    assert contents == [("Evening 1", ["Bank"]), ("Evening 2", ["Jail"])]
    assert told in evenings[0].scenes[0].entries
    assert campaign.journal.place(told) == ("Evening 1", "Bank")


@pytest.mark.parametrize("query", ["", "mule"])
def test_a_reading_that_catches_up_agrees_with_a_fresh_one(campaign, query):
    random, journal = Random(3), campaign.journal
    reading = Reading(journal, query=query)
    shown = [reading[row] for row in range(len(reading))]
    for _ in range(80):
        for _ in range(random.randrange(3)):
            word = random.choice(["mule", "a mule", "horse"])
            typed = [n for n in range(len(journal)) if journal.can_correct(n)]
            match random.randrange(4):
                case 0 if campaign.history.done:
                    campaign.undo(random.randint(1, len(campaign.history.done)), say_so=True)
                case 1 if typed:
                    campaign.correct(random.choice(typed), random.choice([word, word, ""]))
                case 2:
                    campaign.note(word, secret=random.random() < 0.3)
                case _:
                    narrate(campaign, word)
                    act(campaign)
        change = reading.change()
        reading.remove(change)
        reading.insert(change)
        del shown[change.gone.start : change.gone.stop]
        shown += (reading[row] for row in change.new)
        for row in change.reworded:
            shown[row] = reading[row]
        assert shown == [journal[n] for n in journal.numbers(query=query)]


def test_a_picture_is_kept_once_and_within_the_limits(monkeypatch):
    album = Pictures()
    assert album.add(png(1)) == album.add(png(1)) != album.add(png(2))
    with pytest.raises(PictureRefused, match="PNG, JPEG"):
        album.add(b'<svg><image href="file:///diary.png"/></svg>')
    with pytest.raises(PictureRefused, match="8 MB"):
        album.add(png(padding=pictures.LARGEST_PICTURE))
    monkeypatch.setattr(pictures, "ALL_PICTURES", 1000)
    with pytest.raises(PictureRefused, match="A campaign holds"):
        album.add(png(padding=900))
    assert len(album) == 2
