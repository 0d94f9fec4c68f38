"""CARDS, played by input events alone."""

from PySide6.QtTest import QTest

from engine import DEALER
from engine.core.chance import Chance
from engine.games.cards_rpg.characters import Calling
from tests.gui.person import LEFT, Person


def play_best(you, who, onto="next"):
    """Drag the strongest cards that make a legal play."""
    action = you.view.action(who)
    for card in max(action.plays(you.view.hand), key=lambda c: min(action.reckon(c).worths)):
        you.drag(you.card(card), you.place(onto))


def test_a_delve_from_a_new_campaign_through_every_phase(window, monkeypatch):
    monkeypatch.setattr(Chance, "seeded", lambda _: Chance(seed="3"))
    you = Person(window)
    you.press("New campaign", "CARDS", "Elements", "Next", "Blank sheet")
    you.type("Name", "<b>Ada</b>")
    you.press("Mage", "Deal")
    assert you.view.seats["p1"].sheet.calling is Calling.MAGE

    # A Task: one passes, then thinks better of it.
    you.press("Fire", "2", "Easy")
    you.type("Complicating factors", "smoke")
    you.press("Call it")
    assert "♦ Fire · a hidden target · “Looks easy” · complicated by smoke" in you.words()
    you.pick_up()
    you.press("Pass")
    assert "<b>Ada</b> does not try" in you.words()
    assert you.view.phase.target is None
    you.press("tries again")
    you.pick_up()
    assert "It takes 2 cards: smoke." in you.words()
    play_best(you, "p1")
    you.press("Play")
    assert "<b>Ada</b> succeeds" in you.words()

    # A Struggle against a rated foe and one made on the spot.
    you.press("Struggle")
    you.choose("Bring in", "Stone sentinel")
    you.tab("Foes")
    you.press("New foe")
    you.type("Name", "R&B")
    you.press("Plays the GM’s cards", "Done")
    sentinel, rival = you.view.cast
    you.tab("Call")
    you.press("Call it")
    assert "Damage" in you.play.tabs["Call"].rules_summary.lines
    you.pick_up()
    play_best(you, "p1", onto=sentinel)
    you.press("Attack")
    assert you.view.phase.exchange.defender == sentinel
    assert you.scene.model.felt.to_act == ("p2", "p3", sentinel, rival)
    you.pick_up()
    play_best(you, "p2", onto=rival)
    you.press("Attack")
    assert (you.play.laptop.focus, you.play.laptop.holder) == (DEALER, None)
    assert you.faces() == set(you.view.faces("play/p2")) != set()
    you.pick_up()
    play_best(you, rival)
    you.press("Defend")
    you.pick_up()
    you.press("Pass")
    you.choose("Other foes", "Stone sentinel", "Attacks Ysolde")
    you.pick_up()
    you.press("Take the blow")
    assert "Stone sentinel hits Ysolde for 11" in you.words()
    you.pick_up()
    play_best(you, rival, onto="p2")
    you.press("Attack")
    you.pick_up()
    play_best(you, "p2")
    you.press("Defend")
    assert "Round 2" in you.words()
    you.press("End the Struggle")

    # Two players fall out, and the third finds a trap.
    you.press("Wren", "Ysolde", "Stone sentinel", "R&B")
    QTest.mouseClick(you.play.tabs["Call"].against.buttons["p2"], LEFT)
    you.press("Call it")
    assert "<b>Ada</b> against Wren" in you.words()
    you.press("End the Struggle", "Trap", "Ysolde", *["Damage: one more"] * 33, "Spring it")
    assert "Ysolde · disabled" in you.words()
    you.tab("Party")
    you.press("Ysolde", "Heal")
    assert you.view.health["p3"] == 3
    you.press("Harm", "Harm", "Harm", "Harm")
    assert "Ysolde · dead" in you.words()
    you.press("Bring back")
    you.tab("Call")
    you.press("Rest", "Grant a rest")
    assert [you.view.health[seat] for seat in you.view.seats] == [47, 47, 47]
    assert you.button("Task").isChecked()
