"""A Fistful of Aces, played by input events alone."""

import pytest

from engine import DEALER, Suit
from engine.core.chance import Chance
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Named
from engine.games.fistful.phases import Adversary, Showdown, Thing
from engine.storage import listing
from engine.storage.settings import shipped_settings
from engine.text.prose import short_name
from gui.window.main_window import Window
from tests.gui.person import Person

BART = Named(
    name="Black Bart",
    chips=1,
    specialities={Suit.SPADES: ("a", "b", "c"), Suit.CLUBS: ("d", "e"), Suit.HEARTS: ("f",)},
)
PAIRS = {"p1": "9H 9D 2C 4S 7C JD KS", "p2": "AH AD AS AC 3D 5S 8H"}
TRIPLE = {"dealer": "QS QC QD 2H 5C 8D 10S"}


def showdown(sit_down, **house_rules):
    call = do.CallShowdown(player="p1", suit=Suit.SPADES, against=Adversary(leader="c4"))
    bring = do.BringIn(member=BART)
    return sit_down("fistful", 3, bring, call, house_rules=house_rules, **PAIRS, **TRIPLE)


def test_a_scene_from_a_new_campaign_to_closing_in_mid_bet_and_reopening(
    window, qtbot, monkeypatch
):
    monkeypatch.setattr(Chance, "seeded", lambda _: Chance(seed="3"))
    ada = Person(window)
    ada.press("New campaign")
    ada.type("Campaign name", "Dust & Debts")
    ada.type("First scene", "Noon at the depot")
    ada.press("Next", "Blank sheet", "Deal")
    assert window.showing.fault.text() == "Give the character a name."
    ada.type("Name", "<b>Ada</b>")
    for place, count in (("Best suit", 3), ("Second", 2), ("Third", 1)):
        for number in range(1, count + 1):
            ada.type(f"{place}: speciality {number}", f"{place} {number}")
    ada.press("Deal")
    assert window.windowTitle() == "Dust & Debts – Jokers In"
    assert ada.view.story.scene.title == "Noon at the depot"

    ada.press("Social", "5", "Call it")
    ada.pick_up()
    best = max(ada.view.hand, key=lambda card: ada.view.score("p1", card).total)
    ada.drag(ada.card(best), ada.place("play/p1"))
    assert "Enough for 5" in ada.words()
    ada.press("Play")
    assert "<b>Ada</b> succeeds" in ada.words()

    ada.tab("Cast")
    ada.select("Who to bring in", "Bandit")
    ada.press("one more", "one more", "Bring in")
    ada.tab("Call")
    ada.press("Gang", "Call it")
    ada.pick_up()
    ada.choose("Ask for help", "Bo Tanner", "With brawling")
    drawn = ada.view.faces("offer/p1")
    assert len(drawn) == 3
    ada.drag(ada.card(drawn[0]), ada.hand())
    ada.press("Keep")
    ada.drag(ada.card(drawn[0]), ada.place("gang/1"))
    ada.press("Play")
    assert (ada.view.result.rule, ada.view.phase.last.pick) == ("F31", 1)

    ada.press("Showdown", "Gang", "Call it")
    ada.pick_up()
    ada.press("Best five")
    ada.drag(ada.chips("p1"), ada.place("pot"))
    ada.drag(ada.chips("p1"), ada.place("pot"))
    before = ada.view.phase, ada.view.purses
    assert ada.view.phase.stake == 2
    window.close()

    qtbot.addWidget(next_week := Window())
    next_week.show()
    next_week.open(listing.shelf()[0].path)
    ada = Person(next_week).wait()
    assert (ada.view.phase, ada.view.purses) == before
    assert not ada.faces()
    ada.press("Show")
    assert ada.view.result.kind == "showdown"
    assert len(ada.faces()) == 10


def test_a_named_adversary_with_a_henchman_is_played_from_the_dealers_hand(sit_down):
    kid = BART.model_copy(update={"name": "The Kid"})
    you = sit_down(
        "fistful", 1, do.BringIn(member=BART), do.BringIn(member=kid), p1="AS", dealer="2H"
    )
    you.press("Named", "The Kid", "Can injure", "Call it")
    assert you.view.phase.against == Adversary(leader="c2", henchmen=("c3",))
    you.keys("Space")
    you.click(you.card("AS"))
    you.keys("Return")
    you.pick_up()
    you.keys("1", "Return")
    you.click(you.card("2H"))
    you.keys("Return")
    assert "Black Bart is hurt" in you.words()


def test_who_goes_first_passes_the_laptop_round_and_lets_one_go_last(sit_down):
    you = sit_down(p1="AC", p3="2H", deck="9D")
    you.press("Who’s first", "Call it")
    you.pick_up()
    you.click(you.card("AC"))
    you.press("Play", "Go last")
    assert not you.faces()
    you.pick_up()
    you.click(you.card("2H"))
    you.press("Play")
    assert "Ada Quill goes first" in you.words()
    assert "Bo Tanner (declined)" in you.words()


def test_a_dragged_chip_insures_a_task(sit_down):
    call = do.CallTask(player="p1", suit=Suit.CLUBS, against=Thing(target=12), injures=True)
    you = sit_down("fistful", 2, call, p1="2H")
    you.pick_up()
    you.click(you.card("2H"))
    you.drag(you.chips("p1"), you.place("pot"))
    assert "10 short of 12" in you.words()
    you.press("Play")
    assert "succeeds, at a price" in you.words()
    assert you.view.chips("p1") == 4


def test_two_helpers_leave_a_card_to_discard(sit_down):
    you = sit_down("fistful", 3, do.CallTask(player="p1", suit=Suit.CLUBS, against=Thing(target=5)))
    you.pick_up()
    for helper in ("Bo", "Cy"):
        you.choose("Ask for help", helper, "Just a hand")
        you.keys("1", "Return")
    you.keys("1", "Return")
    assert "discard down to 7" in you.words()
    you.pick_up()
    you.drag(you.card(you.view.hand[0]), you.place("discards"))
    you.press("Discard")
    assert (you.view.count("hand/p1"), you.view.awaited) == (7, {})


def test_an_outbid_dealer_is_made_to_fold(sit_down):
    you = showdown(sit_down)
    you.pick_up()
    you.press("Best five", "Stake a chip", "Raise", "Dealer folds")
    assert "Ada Quill wins the scene" in you.words()
    assert not you.faces()


def test_by_house_rule_the_outbid_dealer_looks_and_calls_and_another_steps_up(sit_down):
    you = showdown(sit_down, outbid_choice="dealer")
    you.pick_up()
    you.press("Best five", "Stake a chip", "Raise")
    assert you.play.laptop.focus == DEALER
    you.pick_up()
    assert "Three of a kind" in you.words()
    you.press("Dealer plays")
    assert "Black Bart wins the hand" in you.words()
    you.press("Step up")
    you.pick_up()
    you.press("Best five", "Stake a chip", "Show")
    assert "Bo Tanner wins the scene" in you.words()
    assert "Bo Tanner, tell how the scene ends. Then the Dealer sets the next." in you.words()


def test_a_fold_shows_nothing_and_the_dealer_may_end_the_showdown(sit_down):
    you = showdown(sit_down)
    you.pick_up()
    you.press("Best five", "Stake a chip", "Fold")
    assert isinstance(you.view.phase, Showdown)
    you.press("Nobody else")
    assert not you.view.in_challenge
    assert not you.faces()


def test_five_cards_with_no_pair_are_refused_with_the_reason(sit_down):
    you = showdown(sit_down)
    you.pick_up()
    for card in ("9H", "2C", "4S", "7C", "JD"):
        you.click(you.card(card))
    assert you.play.bar.note.text() == "You need at least a pair."
    you.click(you.card("KS"))
    assert you.play.bar.note.text() == "That is 5 already. Take one back first."


def test_a_gang_is_brought_in_from_the_call_and_its_first_is_taken_on_unless_picked(sit_down):
    you = sit_down("fistful", 1)
    you.press("Gang")
    you.choose("Bring in", "Bandit", "4 of them")
    you.press("Call it")
    you.keys("Space", "1", "Return")
    assert (you.view.phase.last.gang_size, you.view.phase.last.pick) == (4, 0)
    you.press("Call it")
    you.keys("Space", "1")
    you.click(you.place("gang/2"))
    you.keys("Return")
    assert you.view.phase.last.pick == 2


@pytest.mark.parametrize(
    ("name", "values", "bonus"),
    [
        ("Old West", "Jack, Queen and King 10, Ace 11.", "+2 for ♣, +1 for ♠"),
        ("Wuxia", "2 more than its number.", "+2 for Bamboo, +1 for Characters"),
    ],
)
def test_the_call_tab_explains_the_challenge_in_its_own_deck(sit_down, name, values, bonus):
    (setting,) = (each for each in shipped_settings("fistful") if each.name == name)
    you = sit_down("fistful", 3, do.CallInitiative(party=("p1", "p2", "p3")), setting=setting)
    lines = you.play.tabs["Call"].rules_summary.lines
    assert lines["Value"].startswith(values) and lines["Bonus"].startswith(bonus)
    you.choose(
        "Speciality for", short_name(you.view.names["p2"]), you.view.specialities_of("p2")[0]
    )
    assert list(you.view.phase.specialities) == ["p2"]


def test_chips_are_given_by_dragging_or_by_two_clicks_and_spent_on_a_speciality(sit_down):
    you = sit_down()
    you.drag(you.chips("p2"), you.place("p1"))
    you.click(you.chips("p3"))
    you.click(you.place("p1"))
    assert [you.view.chips(seat) for seat in you.view.seats] == [7, 4, 4]
    you.tab("Party")
    you.type("New speciality", "knives")
    you.press("Skill", "Buy for 3 chips")
    assert you.view.chips("p1") == 4
    assert "knives" in you.play.tabs["Party"].sheet.text()


def test_the_dealer_makes_new_extras_and_a_named_ally_who_helps(sit_down):
    you = sit_down("fistful", 1)
    you.tab("Cast")
    you.press("New extras")
    you.type("Name", "Miner")
    you.press("How many: one more", "Done", "New named")
    you.type("Name", "Doc")
    for place, count in (("Best suit", 3), ("Second", 2), ("Third", 1)):
        for number in range(1, count + 1):
            you.type(f"{place}: speciality {number}", f"{place} {number}")
    you.press("An ally", "Done")
    assert "×2 | Miner" in you.words()
    you.tab("Call")
    you.press("Call it")
    you.choose("Ask for help", "Doc")
    assert you.view.count("offer/p1") == 2


def test_the_winner_is_invited_to_narrate_and_a_boast_stays_in_sight(sit_down):
    you = sit_down(p2="AS")
    you.press("Bo", "Call it")
    you.pick_up()
    you.click(you.card("AS"))
    you.press("Play")
    you.type("Narration", "I lifted the <i>whole</i> train")
    you.press("Boast", "Tell")
    assert "Bo Tanner: “I lifted the <i>whole</i> train”" in you.words()
    assert "<i>whole</i>" in you.play.narration.latest.toPlainText()
    you.choose("Dealer", "Lay a boast", "Bo Tanner")
    assert "train" not in you.words()
