"""The Dealer's word, and people coming and going, in every game and by input events."""

from datetime import date
from random import Random

import pytest
from PySide6.QtWidgets import QLabel

from engine.core import zones
from engine.games.cards_rpg.commands import Harm


@pytest.fixture(params=["fistful", "draw", "cards"])
def you(request, sit_down):
    return sit_down(request.param)


def rule(you, *path):
    you.choose(you.view.dealer_title, *path)


def call(you):
    you.tab("Call")
    if you.play.laptop.rules.name == "cards":
        you.press("9")
    you.press("Call it")


def play_out(you):
    table, random = you.play.laptop, Random(1)
    while awaited := table.view.awaited:
        table.pick_up(next(iter(awaited)))
        assert table.submit(table.rules.bot(table.view, random))
    you.wait()


def told(you):
    return [entry.text for _, entry in you.play.laptop.session.journal.read()]


def hands(you):
    table, held = you.play.laptop, {}
    for seat in table.view.seats:
        table.pick_up(seat)
        held[seat] = table.view.cards(zones.hand(seat))
    table.put_down()
    return held


def test_the_dealers_rulings_are_made_from_the_menu_and_journaled(you):
    call(you)
    you.choose("Bonus or penalty", *(["Bob"] * (you.view.dealer_title == "GM")), "+2")
    assert "2" in told(you)[-1]
    rule(you, "Call off")
    assert not you.view.in_challenge and "calls off" in " ".join(told(you))
    call(you)
    play_out(you)
    outcome = "failure" if you.view.result.outcomes["p1"] == "success" else "success"
    rule(you, "Overrule", f"A {outcome}")
    assert you.view.result.outcomes["p1"] == outcome and "Overruled" in you.words()
    play_out(you)
    held = hands(you)
    rule(you, "deal again")
    assert hands(you) != held
    name, switch = next(iter(you.view.house_rules.switches().items()))
    other = next(p for p in switch.positions if p != you.view.house_rules.position(name))
    rule(you, "House rules", switch.title, switch.positions[other])
    assert you.view.house_rules.position(name) == other
    assert "changes a house rule" in " ".join(told(you))


def test_people_come_and_go_and_nobody_else_is_redealt(you):
    held, spare = hands(you), you.play.laptop.setting.characters[3:]
    you.tab("Party")
    you.press("Sit out")
    assert "p1" not in you.view.playing
    you.press("Return", "Edit sheet")
    you.type("Name", "Zed")
    you.press("Done")
    assert you.view.names["p1"] == "Zed" and "p1" in you.view.playing
    before = set(you.view.names.values())
    for button, sheet in zip(("New character", "Seat a latecomer"), spare, strict=False):
        you.press(button)
        if button == "New character":  # Ada is free again, and so is the first on offer.
            you.select("Start from", sheet.name)
        you.press("Done")
        assert you.play.tabs["Party"].name.text() in you.view.names.values()
        assert you.play.tabs["Party"].name.text() not in before
    assert len(you.view.seats) == 4 and "Zed" not in you.view.names.values()
    you.press("Leave the table")
    now = hands(you)
    assert len(now) == 3 and (now["p2"], now["p3"]) == (held["p2"], held["p3"])


def test_an_evening_is_dated_whichever_way_it_is_begun(you):
    rule(you, "End the evening")
    assert "Evening 1 is over" in you.words()
    you.press("Begin the next evening")
    rule(you, "End the evening")
    rule(you, "Begin the next evening")
    _, second, third = (evening.title for evening in you.play.laptop.session.journal.evenings())
    assert second.replace("Evening 2", "Evening 3") == third
    assert str(date.today().year) in second


def test_whoever_has_waited_longest_is_quietly_named(you):
    for _ in range(3):
        call(you)
        rule(you, "Call off")
    if you.view.dealer_title == "GM":
        you.press("9")
    notes = [note.text() for note in you.play.findChildren(QLabel) if note.isVisible()]
    assert f"{you.view.names['p2']} has waited longest: 3 challenges." in notes


def test_chips_are_adjusted_and_the_fallen_brought_back(sit_down):
    you = sit_down("fistful", p1="2♦")
    you.tab("Party")
    you.press("Give a chip", *["Take a chip"] * 6)
    assert you.view.chips("p1") == 0
    you.tab("Call")
    you.press("Can injure", "Call it")
    you.pick_up()
    you.click(you.card("2♦"))
    you.press("Play")
    you.tab("Party")
    you.choose("Their fate", "In jail")
    assert you.view.seats["p1"].fate == "in jail"
    you.press("Bring back")
    assert "p1" in you.view.playing


def test_a_character_killed_by_a_trap_is_brought_back(sit_down):
    you = sit_down("cards", 3, Harm(who="p1", points=99))
    assert you.view.seats["p1"].fate
    you.tab("Party")
    you.press("Bring back")
    assert "p1" in you.view.able
