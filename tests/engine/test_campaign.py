"""Secrecy, undo and reloading, at the moments where card tables tend to get them wrong."""

import pytest

from engine import DEALER, Campaign, Refused, load, save
from engine.commands import Narrate
from engine.core.audience import Viewer
from engine.core.events import Moved, Shuffled, Turned
from engine.core.views import redact
from engine.core.zones import hand
from engine.games.fistful import commands as do
from engine.games.fistful.commands import Insure
from engine.games.fistful.phases import Person, Thing
from tests.engine.games.fistful.saloon import ADA, BO, CY, Saloon
from tests.engine.solo.players import RandomHero, generated_run, play_out

EASY = Thing(target=5)


@pytest.fixture
def game():
    return Saloon.of()


def faces(events, seat):
    seen = redact(events, Viewer(seat))
    return [card for e in seen if isinstance(e, Moved | Turned) for card in e.cards if card]


def cards_named(game, seat):
    deck, entries = game.view().deck, [entry for _, entry in game.journal.read(Viewer(seat))]
    words = " ".join(line for entry in entries for line in (entry.text, *entry.details))
    drawn = {card for entry in entries for shown in entry.hands for card in shown.cards}
    return drawn | {card for card in deck.pack if deck.label(card) in words}


def test_help_and_then_a_fold_names_no_card_to_anyone_else(game):
    game.stack(p1="3H 3D").showdown(game.boss())
    events = game.submit(do.Help(seat=BO, player=ADA))
    drawn = game.offered()
    events += game.submit(do.Keep(seat=ADA, card=drawn[0]))
    events += game.submit(do.Lay(seat=ADA, cards=(*game.hand()[:4], drawn[0])))
    events += game.submit(do.Fold(seat=ADA))
    events += game.submit(do.EndShowdown())
    assert set(drawn) <= cards_named(game, BO)
    assert not faces(events, None) + faces(events, CY)
    game.undo(5, say_so=True)
    for _ in range(5):
        assert not any(cards_named(game, seat) for seat in (None, CY, DEALER))
        game.redo()


def test_nothing_shows_until_the_last_seat_commits(game):
    game.submit(do.CallInitiative(party=(ADA, BO, CY), against=game.boss()))
    for seat in (BO, DEALER, ADA):
        events = game.play(seat=seat)
        for other in {ADA, BO, CY, DEALER, None} - {seat}:
            assert not faces(events, other)
            assert game.view(other).cards(f"play/{seat}") == (None,)
    assert len(faces(game.play(seat=CY), None)) == 4


def test_open_hands_show_every_players_cards_but_never_the_dealers(game):
    view = game.view(open_hands=True)
    assert [len(view.faces(hand(seat))) for seat in (ADA, BO, CY, DEALER)] == [7, 7, 7, 0]
    assert not game.view(DEALER).faces(hand(ADA))


def test_undo_across_a_reshuffle_restores_the_state_and_the_same_play_deals_the_same(game):
    game.run_down_pile(0)
    game.task(Person())
    before = game.snapshot
    assert any(isinstance(event, Shuffled) for event in game.play())
    after = game.snapshot
    game.undo(say_so=True)
    assert game.snapshot == before
    game.play()
    assert game.snapshot == after


def test_what_revealed_nothing_is_taken_back_freely(game):
    game.task(game.boss())
    before = game.snapshot
    game.submit(do.Insure(seat=ADA))
    game.play()
    game.undo(2)
    assert game.snapshot == before
    assert game.told()[-1] == "2 actions taken back, from: Ada puts up a chip as insurance."


def test_an_undo_in_a_tale_is_not_put_down_to_the_automated_dealer():
    play_out(campaign := generated_run("draw", 1), RandomHero(1))
    campaign.undo(say_so=True)
    assert campaign.journal.entries[-1].text.startswith("Taken back after a reveal")


def test_undoing_a_reveal_needs_the_dealer_and_is_announced_for_good(game):
    game.task(EASY)
    game.play()
    written = list(game.journal.entries)
    with pytest.raises(Refused, match="needs the Dealer"):
        game.undo()
    game.undo(say_so=True)
    announcement = game.told()[-1]
    assert announcement.startswith("Taken back by the Dealer after a reveal")
    game.undo()
    assert announcement in game.told()
    assert game.journal.entries[: len(written)] == written


def test_a_new_action_leaves_nothing_to_redo(game):
    game.task(EASY)
    game.undo()
    game.task(Person())
    with pytest.raises(Refused, match="nothing to redo"):
        game.redo()


def test_the_first_deal_cannot_be_undone(game):
    with pytest.raises(Refused, match="nothing that far back"):
        game.undo(say_so=True)


def test_a_reload_deals_the_same_cards_through_help_and_a_reshuffle(game, tmp_path):
    game.run_down_pile(0)
    game.task(Person())
    save(game, tmp_path / "game.json")
    copies = [game, load(tmp_path / "game.json")]
    for copy in copies:
        copy.submit(do.Help(seat=BO, player=ADA))
        for kind in (do.Keep, do.Play):
            copy.submit(copy.rules.offer(kind, copy.view(ADA)).commands[0])
    assert copies[0].snapshot == copies[1].snapshot


def test_writing_to_a_view_changes_nothing_that_anyone_else_sees():
    campaign = Campaign.start("fistful", 2, seed=1)
    view, before = campaign.view("p1"), campaign.view("p2")
    view.purses["real"]["p1"] = 99
    view.seats["p2"].away = view.story.evening_over = True
    assert campaign.view("p2") == before
    assert (before.chips("p1"), before.playing) == (5, ["p1", "p2"])


def test_another_games_command_is_refused_even_when_it_follows_one_of_ours():
    campaign = Campaign.start("cards", 2, seed=1)
    before = campaign.snapshot
    with pytest.raises(Refused, match="belongs to another game"):
        campaign.submit(Narrate(seat="p1", text="Then"), Insure(seat="p1"))
    assert campaign.snapshot == before


def test_undo_does_not_repeat_words_that_were_struck_out():
    campaign = Campaign.start("fistful", 2)
    campaign.submit(Narrate(seat=DEALER, text="The mayor did it."))
    campaign.correct(len(campaign.journal) - 1, "")
    campaign.undo()
    assert campaign.journal.entries[-1].text == "Taken back: a corrected line."
