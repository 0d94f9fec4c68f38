from engine import Suit
from tests.engine.games.draw.table import call, deal, owing, seated


def test_a_challenge_takes_three_clicks_and_the_rest_is_remembered(join):
    dealer = join(seated(2))
    dealer.press("Difficulty 5", "Diamonds", "Call it", "Call it off")
    dealer.press("Bo", "Shooting 2", "Call it")
    called = dealer.view.challenge
    assert (called.party, called.skill) == (["p2"], "Shooting")
    assert (called.difficulty, called.suit) == (5, Suit.DIAMONDS)


def test_the_dealer_is_warned_before_calling_on_the_unskilled(join):
    dealer = join(seated(2))
    dealer.press("Science")
    assert "Ada has no rank in Science" in dealer.play.tabs["Call"].reminder(dealer.view)


def test_a_group_of_nobody_is_refused(join):
    dealer = join(seated(2))
    dealer.press("Several", "Ada", "Bo", "Call it")
    assert dealer.play.bar.note.text() == "Choose at least one player."


def test_owed_challenges_come_filled_in_and_can_be_changed_or_waived(join):
    dealer = join(owing(2))
    dealer.press("Waive", "Difficulty 4", "Call it")
    called = dealer.view.challenge
    assert (called.weakness_of, called.suit, called.difficulty) == ("p2", Suit.SPADES, 4)


def test_waiving_the_last_debt_takes_its_description_away(join):
    dealer = join(owing())
    dealer.press("Waive", "Call it")
    assert dealer.view.challenge.description == ""


def test_the_dealer_gives_one_of_a_group_a_bonus_and_deals_without_asking_each(join):
    dealer = join(call(seated(2, gold=1)))
    dealer.choose("Bonus or penalty", "Bo", "+1")
    dealer.press("Deal now")
    assert "Cards that each may play: Ada 2 and Bo 3." in dealer.words()


def test_the_ladder_counts_degrees_from_the_dealers_hand(join):
    rungs = join(deal(seated(), "9C 9D 4S", "2D")).play.tabs["Call"].ladder.rungs
    assert [(kind.text(), margin.text()) for kind, margin in rungs[:3]] == [
        ("High card", ""),
        ("Pair", "the Dealer’s; higher wins narrowly"),
        ("Two pair", "wins by 1 degree"),
    ]


def test_a_debt_can_be_waived_once_the_debtor_has_discarded(join):
    dealer = join(deal(seated(gold=1, black=1), "9C 9D 4S", "2D"))
    dealer.pick_up()
    dealer.press("Gold: draw", "Black: double", "Play nothing")
    assert "discard" in dealer.button("Waive").refusal
    dealer.keys("Space", "1", "Return")
    assert dealer.button("Waive").refusal is None
