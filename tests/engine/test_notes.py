import pytest

from engine import Campaign, Refused
from engine.commands import DropNote, EditSheet, KeepNote
from engine.core.notes import MOST_NOTES, Note, Topic

TRAIN = Note(id="train", topic=Topic.CLOCK, title="The train", size=4)


@pytest.fixture
def campaign():
    return Campaign.start("draw", players=2, seed=1)


def test_a_clock_ticks_within_its_size_and_can_be_taken_back(campaign):
    campaign.submit(KeepNote(note=TRAIN.ticked(3)))
    campaign.submit(KeepNote(note=campaign.view().notes["train"].ticked(3)))
    assert campaign.view().notes["train"].is_full
    campaign.undo()
    assert campaign.view().notes["train"].headline == "The train: 3 of 4"


def test_a_secret_note_reaches_the_dealer_alone(campaign):
    campaign.submit(KeepNote(note=Note(topic=Topic.THREAD, title="The judge did it", secret=True)))
    [key] = campaign.view("dealer").notes
    assert not campaign.view("p1", open_hands=True).notes
    campaign.submit(DropNote(id=key))
    assert not campaign.journal.numbers(query="judge")
    assert len(campaign.journal.numbers(campaign.view("dealer").viewer, query="judge")) == 2


def test_only_the_dealer_keeps_notes_and_only_so_many(campaign):
    with pytest.raises(Refused, match="Only the"):
        campaign.submit(KeepNote(seat="p1", note=TRAIN))
    thread = KeepNote(note=Note(topic=Topic.THREAD, title="A debt"))
    campaign.submit(*[thread] * MOST_NOTES)
    with pytest.raises(Refused, match="Strike one out"):
        campaign.submit(thread)


def test_the_journal_says_what_happened(campaign):
    lefty = Note(id="lefty", topic=Topic.FRIEND, title="Lefty")
    for note in (TRAIN, TRAIN.ticked(), lefty, lefty.model_copy(update={"topic": Topic.ENEMY})):
        campaign.submit(KeepNote(note=note))
    campaign.submit(DropNote(id="lefty"))
    assert [entry.text for entry in campaign.journal.entries[-5:]] == [
        "A clock starts. The train: 0 of 4.",
        "The clock moves on. The train: 1 of 4.",
        "A new friend: Lefty.",
        "A new enemy: Lefty.",
        "No longer an enemy: Lefty.",
    ]


@pytest.mark.parametrize("topic", [each for each in Topic if each is not Topic.CLOCK])
def test_every_topic_has_words_for_its_coming_and_going(campaign, topic):
    campaign.submit(KeepNote(note=Note(id="it", topic=topic, title="{It}")), DropNote(id="it"))
    assert all("{It}" in entry.text for entry in campaign.journal.entries[-2:])


def test_what_a_character_carries_follows_a_change_of_name(campaign):
    sheet = campaign.view().seats["p1"].sheet
    campaign.submit(KeepNote(note=Note(topic=Topic.THING, title="the deed", holder=sheet.name)))
    campaign.submit(EditSheet(player="p1", sheet=sheet.model_copy(update={"name": "Ada Fox"})))
    assert [note.holder for note in campaign.view().notes.values()] == ["Ada Fox"]
