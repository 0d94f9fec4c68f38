from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.characters import Rated

RAT = do.BringIn(member=Rated(name="Rat", hit_points=4, attack=6, defence=4))


def test_a_lone_attack_is_dodged(sit_down):
    you = sit_down("cards", 2, p1="9S")
    you.press("Attack", "Bob", "Call it")
    you.pick_up()
    you.click(you.card("9S"))
    you.press("Defend")
    assert "unhurt" in you.view.result.headline and not you.view.in_challenge


def test_in_an_ambush_the_foes_go_first_and_somebody_can_flee(sit_down):
    you = sit_down("cards", 2, RAT)
    you.press("Struggle", "An ambush", "Call it")
    assert list(you.view.awaited) == ["dealer"]
    you.choose("Somebody flees", "Wren")
    assert "p2" not in you.view.phase.taking_part
