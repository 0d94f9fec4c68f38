"""A hand bears its owner's name, and the Dealer's is never a habit away."""

import pytest

from engine import DEALER
from engine.games.cards_rpg import commands as cards
from engine.games.fistful import commands as do
from engine.games.fistful.phases import Adversary, Thing
from engine.recap.outline import recap
from gui import theme
from gui.table.render.items import Plaque
from tests.gui.games.fistful.test_evening import BART

TASK = do.CallTask(player="p1", suit="clubs", against=Thing(target=7))
CLIMB = cards.CallTask(party=("p1",), suit="clubs", target=8, hidden=True)
LOOKED = "hand and secrets were looked at"


def looks(you):
    return sum(LOOKED in entry.text for _, entry in you.play.session.journal.read())


def test_the_hand_at_the_front_has_its_owners_name_and_the_colour_of_their_plate(sit_down):
    you = sit_down("fistful", 3, TASK)
    you.click(you.place("p2"))
    you.pick_up()
    layout, colour = you.scene.layout, theme.seat_colour("p2", you.view.seats)

    def within(box):
        return [p for p in you.scene.pieces if box.inset(-1).rect.contains(p.box.rect)]

    assert "Bo Tanner" in "".join(getattr(piece, "text", "") for piece in within(layout.name_tag))
    assert colour in [piece.fill for piece in within(layout.name_tag) if isinstance(piece, Plaque)]
    assert colour in [getattr(piece, "colour", "") for piece in within(layout.plates["p2"].name)]


def test_players_keep_their_own_colours_as_others_come_and_go():
    seats = [f"p{number}" for number in range(1, 9)]
    before = {seat: theme.seat_colour(seat, seats) for seat in seats}
    seats = [*seats[:2], *seats[3:], "p17"]
    after = {seat: theme.seat_colour(seat, seats) for seat in (*seats, DEALER)}
    assert len(set(after.values())) == 9
    assert all(after[seat] == before[seat] for seat in seats[:-1])


def test_after_a_failed_task_no_habit_turns_the_gms_cards_up(sit_down):
    you = sit_down("cards", 2, CLIMB)
    you.pick_up()
    you.press("Pass")
    assert list(you.view.awaited) == [DEALER] and you.scene.model.front is None
    you.keys("Space")
    for point in (you.hand(), you.place(DEALER), you.place(DEALER)):
        you.click(point)
    assert you.play.laptop.holder is None and not you.faces()
    you.press("show the target")
    assert you.view.target is None, "The player may yet try again."


def test_the_dealer_picks_up_by_one_key_when_their_cards_are_wanted(sit_down):
    you = sit_down("fistful", 2, do.BringIn(member=BART))
    you.play.laptop.submit(
        TASK.model_copy(update={"against": Adversary(leader=you.view.on_stage[0])})
    )
    you.wait().keys("Space", "1", "Return", "Space")
    assert list(you.view.awaited) == [DEALER] and not you.faces()
    you.shortcut("L")
    assert you.faces() == set(you.play.session._campaign.view(DEALER).hand)
    assert not looks(you)


@pytest.mark.parametrize("way", ["GM’s hand", "show the target", "Prepare…"])
def test_a_look_in_a_players_turn_takes_a_second_step_and_is_noted(sit_down, way):
    you = sit_down("cards", 2, CLIMB)
    if way == "Prepare…":
        you.tab("Scenes")
    you.press(way)
    you.keys("Return")
    assert you.play.laptop.holder is None and not looks(you)
    you.press("I am the GM")
    assert you.play.laptop.holder == DEALER and looks(you) == 1


def test_the_note_of_a_look_outlasts_undo_and_is_in_no_recap(sit_down):
    you = sit_down("cards", 2, CLIMB)
    you.press("GM’s hand", "I am the GM")
    you.play.laptop.undo(say_so=True)
    assert not you.view.in_challenge and looks(you) == 1
    assert LOOKED not in repr(recap(you.play.session._campaign, gm=True))


def test_a_hand_that_is_left_up_goes_down_by_itself(sit_down, monkeypatch, qtbot):
    monkeypatch.setattr("gui.play.idle_watch._LEFT_UP_MS", 0)
    you = sit_down("fistful", 2, TASK)
    you.play.laptop.pick_up("p1")
    assert you.faces()
    qtbot.waitUntil(lambda: not you.faces())
