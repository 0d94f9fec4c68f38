"""Draw!, played by input events alone."""

from engine import Campaign, Suit
from engine.core.chips import POT, Chip
from engine.core.zones import DECK
from tests.engine.stacking import stack
from tests.gui.person import Person


def test_an_evening_from_a_new_campaign_through_every_phase(window, monkeypatch):
    start = Campaign.start
    cards = {"p1": "9H 9S 3C 5D 6D", "deck": "9C 9D 4S KS 2D 7C 8C  2C 5C 10D JD QD 3D"}
    monkeypatch.setattr(Campaign, "start", lambda *a, **k: stack(start(*a, **k, seed=1), **cards))
    ada = Person(window)
    ada.press("New campaign", "Draw!")
    ada.type("Skill 1", "R&B")
    ada.type("Spades", "<i>Pride</i>")
    ada.press("Next", "Blank sheet")
    ada.type("Name", "Ada")
    ada.keys("Return")  # It ends the name, and deals nobody in.
    assert not window.showing.fault.text()
    ada.press(*["R&B: one more"] * 4, "Deal")
    assert window.showing.fault.text() == "Ada has 1 point left to spend."
    ada.press("Science: one more", "Deal")
    assert ada.view.suits[Suit.SPADES] == "<i>Pride</i>"

    # With nothing to spend, she is dealt to at once.
    ada.press("Ada", "R&B 4", "Call it")
    assert "The Dealer has a pair (9-9-K-4-2)" in ada.words()
    ada.pick_up()
    ada.drag(ada.card("9H"), ada.place("play/p1"))
    ada.click(ada.card("9S"))
    ada.press("Play")
    assert "Ada wins by 6 degrees, with a complication" in ada.words()

    assert "Ada, tell your complication of <i>Pride</i>." in ada.words()
    ada.type("Narration", "She stays for the applause.")
    ada.keys("Return")
    assert ada.view.untold == []

    ada.press("Difficulty 4", "Call it")
    assert "spend a chip or take the deal" in ada.words()
    ada.drag(ada.chips("p1", Chip.BLACK), ada.place(POT))
    assert "Severe 4, eased to 2" in ada.words()
    ada.press("Deal")
    ada.pick_up()
    ada.drag(ada.chips("p1", Chip.GOLD), ada.place(DECK))
    assert len(ada.view.hand) == 6
    ada.press("Play nothing")
    assert "Ada fails" in ada.words()

    ada.pick_up()
    ada.click(ada.card("3D"))
    ada.press("Discard")
    assert ada.view.count("hand/p1") == 5

    assert "A weakness challenge for Ada comes next." in ada.words()
    ada.press("Call it")
    assert "Ada: a weakness for <i>Pride</i> comes calling" in ada.words()
    ada.pick_up()
    ada.keys("1", "Return")
    assert (ada.view.owed, ada.view.in_challenge) == ([], False)

    ada.press("Several", "Call it")
    while ada.view.in_challenge:
        last = list(ada.view.awaited)
        if ada.view.phase.kind == "dealt" and ada.view.allowance(ada.play.laptop.focus):
            ada.keys("Space", "1")
        ada.keys("Return")
    assert set(ada.view.result.outcomes) == {"p1", "p2", "p3"}

    ada.shortcut("Z")
    ada.press("The Dealer agrees")
    assert list(ada.view.awaited) == last
