import pytest

from engine import DEALER, parse_cards
from engine.core.results import Outcome
from tests.engine.games.draw.table import (
    THREE,
    UNSKILLED,
    chips,
    deal,
    headline,
    play,
    played_out,
    seated,
)


@pytest.mark.parametrize(
    ("board", "dealer", "cards", "margin"),
    [
        ("9C 9D 4S", "KS 2D", "9H", "wins by 2 degrees"),
        ("9C 9D 4S", "QS 2D", "KH", "wins narrowly"),
        ("9C 9D 4S", "2S 2D", "AH AS", "fails"),
        ("9C 9D 4S", "4H 4D", "JK 9S", "wins by 1 degree"),
        ("9C 9D 4S", "2D", "", "fails"),
        ("10S JD QC", "2H 2S", "KH AS", "fails"),
        ("2S 3D 4C", "4H", "AH 5S", "wins by 3 degrees"),
        ("9C 9D 4S", "KS", "KH", "wins narrowly"),
    ],
)
def test_d10_worked_examples_come_out_as_previewed(board, dealer, cards, margin):
    campaign = deal(seated(), board, dealer, p1=cards)
    preview = campaign.view("p1").preview("p1", parse_cards(cards))
    result = play(campaign, cards)
    assert result.headline.split(",")[0] == f"Ada {margin}" == f"Ada {preview.margin}"
    assert result.outcomes == {"p1": Outcome.FAILURE if margin == "fails" else Outcome.SUCCESS}
    assert chips(campaign) == (preview.gold, preview.complication)


def test_d9_the_worked_example_is_won_king_against_nine_and_earns_gold():
    campaign = played_out("9C 9D 4S", "KS", "KH")
    result = campaign.view().result
    assert result.reasons[0].endswith("the highest strong card decides: K against 9.")
    assert (result.rule, chips(campaign)) == ("D9", (1, 0))


@pytest.mark.parametrize(
    ("board", "dealer", "cards", "won", "why"),
    [
        ("9D 7D 4S", "2S", "2H", True, "strong card decides: 2 against none"),
        ("9D 7D 4S", "2C", "2D", False, "strong card decides: none against 2"),
        ("9D 7D 4D", "KD", "KS", False, "not weak decides: 9 against K"),
        ("9D 7D 4D", "2D", "2S", True, "highest weak card decides: 2 against none"),
        ("9D 7D 4D", "2S", "2C", False, "a full tie is a failure"),
        ("9D 7D 4D", "9S", "JK", False, "a full tie is a failure"),
    ],
)
def test_d9_level_ranks_go_to_strong_then_not_weak_then_weak_cards(board, dealer, cards, won, why):
    result = played_out(board, dealer, cards).view().result
    assert (result.outcomes["p1"] is Outcome.SUCCESS) == won
    assert why in result.reasons[0]


def test_d6_with_the_board_for_players_only_the_dealer_has_just_their_own_cards():
    assert headline("9C 9D 4S", "KS KD", "") == "Ada fails"
    assert headline("9C 9D 4S", "KS QD", "", board="player") == "Ada wins by 1 degree"


def test_d6_the_table_says_when_an_unskilled_player_cannot_win():
    campaign = seated()
    warning = campaign.view().warning("p1", UNSKILLED)
    assert "can win only at difficulty 0" in warning
    assert campaign.view().warning("p1", THREE) is None
    deal(campaign, "9C 9D 4S", "2D", skill=UNSKILLED)
    assert campaign.view().warning("p1") == warning
    assert warning in [entry.text for entry in campaign.journal.entries]
    assert seated(board="player").view().warning("p1", UNSKILLED) is None


def test_d6_a_long_shot_is_one_card_that_nobody_sees_until_it_is_played():
    campaign = deal(seated(long_shot="on"), "9C 9D 4S", "KS", then="9H", skill=UNSKILLED)
    view = campaign.view("p1")
    assert (view.cards("blind/p1"), view.warning("p1")) == ((None,), None)
    assert play(campaign).headline == "Ada wins by 2 degrees"
    assert chips(campaign) == (1, 0)


def test_d6_a_skilled_player_gets_no_long_shot():
    assert not deal(seated(long_shot="on"), "9C 9D 4S", "KS").view().has_blind_card("p1")


def test_d7_a_joker_on_the_board_serves_each_side_separately():
    reason = played_out("JK 5D 6C", "6H", "7D 8C").view().result.reasons[0]
    assert reason == "Ada has a straight (9-8-7-6-5) against three of a kind (6-6-6-5)."


def test_d8_the_switch_decides_between_hands_of_one_kind():
    cards = ("2S 5D 7C", "7D 3C", "2C KD")
    assert headline(*cards) == "Ada fails"
    assert headline(*cards, high_card="literal") == "Ada wins narrowly"


def test_d8_the_result_names_the_cards_that_decided_it_and_recalls_that_aces_are_low():
    result = played_out("9C 9D 4S", "2S 2D", "AH AS").view().result
    assert result.reasons[0].endswith("It comes down to A against 2, and Aces are low.")


def test_d10_the_winning_five_are_lit_and_the_winner_narrates():
    won = played_out("9C 9D 2S", "KS", "9H KD QD").view().result
    assert won.lit == {"board": parse_cards("9C 9D"), "play/p1": parse_cards("9H KD QD")}
    lost = played_out("9C 9D 2S", "9S", "KD").view().result
    assert lost.lit == {"board": parse_cards("9C 9D 2S"), "play/dealer": parse_cards("9S")}
    assert (won.narrator, won.rule, lost.narrator, lost.rule) == ("p1", "D10", DEALER, "D7")


@pytest.mark.parametrize(
    ("board", "dealer", "cards", "due"),
    [
        pytest.param("9C 9D 4D", "3D", "9H KH", (2, 0), id="kickers count"),
        pytest.param("9C 9D KD", "3D", "9H QH 2H", (2, 0), id="a sixth strong card does not"),
        pytest.param("9C 9D KD", "3D", "9H QD 2S", (1, 0), id="nor a sixth weak card"),
        pytest.param("9C 9D 4D", "3D", "JK", (0, 0), id="jokers earn nothing"),
        pytest.param("9C 9D 4D", "9S", "KH QS", (0, 0), id="nor does a loss"),
        pytest.param("9C 9D 4D", "3D", "JK KD 4S", (0, 1), id="a weak card that is needed"),
        pytest.param("9C 9D 4D", "3D", "9H JK 4S", (1, 0), id="the fewest weak cards"),
        pytest.param("9C 9D 4D", "3D", "JK JK2 4H", (1, 0), id="the most strong cards"),
    ],
)
def test_d13_a_win_earns_gold_for_strong_cards_among_the_best_five(board, dealer, cards, due):
    assert chips(played_out(board, dealer, cards)) == due


def test_d13_of_equal_fives_one_that_wins_by_d9_comes_before_fewer_weak_cards():
    cards = ("KD QD 8D", "KS QS", "KC QC 8S")
    assert headline(*cards) == "Ada wins narrowly, with a complication"


def test_d13_the_switch_counts_strong_and_weak_cards_on_the_board():
    cards = ("9H 9S 4H", "2D", "9D")
    assert chips(played_out(*cards)) == (0, 0)
    assert chips(played_out(*cards, chips_from="all")) == (2, 1)


def test_d13_a_preview_reads_as_one_line():
    view = deal(seated(), "9C 9D 4D", "KS", p1="9H 9S").view("p1")
    assert str(view.preview("p1", parse_cards("9H 9S"))) == (
        "Four of a kind (9-9-9-9-4): wins by 6 degrees, 1 gold, a complication"
    )
