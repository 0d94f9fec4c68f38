import pytest

from engine import DEALER, Campaign, Suit, games
from engine.commands import AdjustChips, BeginEvening, EndEvening, Narrate, SetScene
from engine.core.audience import PUBLIC
from engine.core.journal import Entry, Journal
from engine.games.fistful.commands import CallTask, Play
from engine.games.fistful.phases import Thing
from engine.recap.deeds import Deed
from engine.recap.last_time import last_time, reminder
from engine.recap.markdown import markdown
from engine.recap.outline import BIG_MOMENTS, recap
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
    assert "Ada Quill sits down" not in text and "Evening 1 ends" not in text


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


def fall(campaign, description=""):
    against = Thing(target=30)
    campaign.submit(
        CallTask(
            player="p1", suit=Suit.CLUBS, against=against, description=description, injures=True
        )
    )
    campaign.submit(Play(seat="p1", card=next(c for c in campaign.view("p1").hand if c.suit)))


def test_a_scene_is_headed_once_and_not_at_all_if_it_came_to_nothing():
    campaign = Campaign.start("fistful", 2, seed=1)
    for title in ("The saloon", "The bank", "The bank"):
        campaign.submit(SetScene(title=title, text="It is shut." * (title == "The bank")))
    text = markdown(recap(campaign))
    assert (text.count("The saloon"), text.count("The bank"), text.count("Old West")) == (0, 1, 1)


def test_only_the_dealers_copy_has_the_notes_and_only_of_scenes_that_were_played():
    campaign = Campaign.start("fistful", 2, seed=1)
    scenes = [{"title": "Bank", "notes": "It is empty."}, {"title": "Jail", "notes": "A tunnel."}]
    campaign.adventure = campaign.rules.adventure(name="The job", scenes=scenes)
    campaign.submit(SetScene(title="Bank"))
    public, private = markdown(recap(campaign)), markdown(recap(campaign, gm=True))
    assert "It is empty." in private and "tunnel" not in private and "empty" not in public


def test_the_chart_runs_from_before_the_first_challenge_to_the_end_of_the_evening():
    campaign = Campaign.start("fistful", 2, seed=1)
    fall(campaign)
    fall(campaign)
    campaign.submit(AdjustChips(player="p1", chip="real", change=1))
    campaign.submit(EndEvening())
    assert recap(campaign).evenings[0].fortunes["Ada Quill"] == [5, 4, 3, 4]


def test_last_time_says_what_was_tried_and_holds_until_more_has_happened():
    campaign = Campaign.start("fistful", 2, seed=1)

    def recalled():
        return last_time(campaign.journal, campaign.view().story)

    campaign.submit(SetScene(title="The saloon"))
    assert recalled() == ()
    campaign.submit(SetScene(title="The bank"))
    fall(campaign, "climb the wall")
    campaign.submit(Narrate(seat="p1", text="It was wet."))
    campaign.note("The mule did it.", secret=True)
    lines = "The bank. Climb the wall: Ada Quill fails.", "Ada Quill: “It was wet.”"
    assert recalled() == lines
    campaign.submit(EndEvening(), BeginEvening())
    assert recalled() == lines
    campaign.submit(EndEvening())
    assert recalled() == ()
    campaign.undo()
    fall(campaign, "try again")
    assert recalled() == ("Try again: Ada Quill fails.",)


def test_last_time_says_who_fell_and_where_play_stopped():
    campaign = Campaign.start("fistful", 2, seed=1)
    campaign.submit(Narrate(seat="p1", text="It was wet."), SetScene(title="The mine"))
    view = campaign.view()
    view.seats = {"p1": view.seats["p1"].model_copy(update={"fate": "in jail"})}
    lines = reminder(campaign.journal, view)
    assert lines[-2:] == ("Ada Quill is in jail.", "Where we left off: The mine.")
