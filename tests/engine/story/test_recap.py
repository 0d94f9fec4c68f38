import pytest

from engine import DEALER, games
from engine.audience import PUBLIC
from engine.commands import BeginEvening, EndEvening, Narrate, SetScene
from engine.story.deeds import Deed
from engine.story.journal import Entry, Journal
from engine.story.recap import BIG_MOMENTS, last_time, recap
from engine.story.recap_markdown import markdown
from tests.campaigns import act, lull, played
from tests.contract.playouts import RandomPlayer


def evening(campaign, scene, tale):
    campaign.submit(SetScene(seat=DEALER, title=scene))
    act(campaign, 25)
    lull(campaign)
    campaign.submit(Narrate(seat="p1", text=tale))
    campaign.submit(EndEvening(seat=DEALER))


@pytest.fixture(scope="module")
def two_evenings():
    campaign = played(actions=0)
    evening(campaign, "The bank", "We took the lot.")
    campaign.submit(BeginEvening(seat=DEALER))
    lull(campaign)
    evening(campaign, "The jail", "We gave it back.")
    return campaign


def test_one_evening_is_told_without_the_others(two_evenings):
    first, second, both = (markdown(recap(two_evenings, evening=n)) for n in (1, 2, None))
    for words in ("### The bank", "We took the lot."):
        assert (words in first, words in second, words in both) == (True, False, True)
    for words in ("### The jail", "We gave it back."):
        assert (words in first, words in second, words in both) == (False, True, True)


def test_the_tale_has_fortunes_sheets_and_credit_but_no_book_keeping(two_evenings):
    text = markdown(recap(two_evenings))
    for words in ("How the chips rose and fell", "sleight of hand", two_evenings.rules.credit):
        assert words in text
    moves = [entry.text for entry in two_evenings.journal.entries if " lays " in entry.text]
    assert moves
    assert not any(move in text for move in moves)


def test_only_the_big_hands_of_a_scene_are_drawn():
    campaign = played("draw", 40)
    deeds = [p for p in recap(campaign).evenings[0].passages if isinstance(p, Deed)]
    assert sum(bool(deed.hands) for deed in deeds) == BIG_MOMENTS < len(deeds)


def test_what_was_taken_back_is_not_told():
    campaign = played(actions=0)
    campaign.submit(Narrate(seat="p1", text="A false start."))
    campaign.undo()
    assert "false start" not in markdown(recap(campaign, gm=True))


@pytest.mark.parametrize("game", games.GAMES)
def test_the_players_version_is_the_same_whatever_the_secrets_are(game):
    campaign, player = played(game, 0), RandomPlayer(1)
    for _ in range(60):
        campaign.submit(player.choose(campaign))
    campaign.note("The mule did it.", secret=True)
    public, private = markdown(recap(campaign)), markdown(recap(campaign, gm=True))
    assert "The mule did it." in private
    campaign.journal = Journal(
        entry if PUBLIC.sees(entry.audience) else Entry(kind="boast", text="?", audience=())
        for entry in campaign.journal.entries
    )
    assert markdown(recap(campaign)) == public


def test_last_time_recalls_the_last_evening_that_ended():
    campaign = played(actions=0)
    assert last_time(campaign) is None
    campaign.note("The mule did it.", secret=True)
    evening(campaign, "The bank", "We took the lot.")
    ended = last_time(campaign)
    campaign.submit(BeginEvening(seat=DEALER))
    assert last_time(campaign) == ended
    scene, tale = ended.lines
    result = [entry.text for entry in campaign.journal.entries if entry.kind == "result"][-1]
    assert (ended.title, scene) == ("Evening 1", f"The bank. {result}.")
    assert tale == "Ada Quill: “We took the lot.”"
