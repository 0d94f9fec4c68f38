from engine import parse_cards
from engine.commands import Overrule
from engine.games.draw.commands import Play
from gui.preferences import preferences
from gui.table.render.items import Glow
from tests.engine.games.draw.table import THREE, UNSKILLED, deal, play, seated


def lit(you):
    boxes = {piece.box for piece in you.scene.pieces if isinstance(piece, Glow)}
    return {sprite.face for _, _, sprite in you.scene.sprites if sprite.goal.box in boxes}


def cards(text):
    return set(parse_cards(text))


def test_the_dealers_best_are_lit_until_cards_are_staged_and_then_the_players(join):
    ada = join(deal(seated(), "9C 9D 4S", "KS 2D 7C", skill=THREE, p1="9H QD 3C"))
    assert lit(ada) == cards("KS 7C")
    ada.pick_up()
    for card in ("9H", "QD", "3C"):
        ada.click(ada.card(card))
    assert lit(ada) == cards("9C 9D 9H QD 4S")
    assert "Three of a kind (9-9-9-Q-4): wins by 2 degrees, 1 gold" in ada.words()
    assert "It earns 1 gold for 9♥." in ada.words()


def test_the_preview_warns_of_a_complication_and_of_a_loss(join):
    ada = join(deal(seated(), "9C 9D 4S", "2S 2D", p1="AH AS 9S"))
    ada.pick_up()
    ada.click(ada.card("AH"))
    ada.click(ada.card("AS"))
    assert "Two pair (9-9-A-A-4): fails" in ada.words()
    assert "Aces are low" in ada.words()
    ada.keys("Backspace", "Backspace")
    ada.click(ada.card("9S"))
    assert "A complication of Authority for 9♠." in ada.words()


def test_no_more_cards_are_staged_than_the_rank_allows(join):
    ada = join(deal(seated(), "9C 9D 4S", "2D"))
    ada.pick_up()
    ada.keys("1", "1", "1")
    assert len(ada.play.seat_session.draft.cards) == 2
    assert "Take one back first" in ada.play.bar.note.text()


def test_enter_does_not_play_nothing_for_a_player_who_could_play_something(join):
    ada = join(deal(seated(), "9C 9D 4S", "2D"))
    ada.keys("Return", "Space", "Return")
    assert ada.view.in_challenge


def test_the_strength_and_weakness_are_in_sight_and_aces_sort_low(join):
    ada = join(deal(seated(), "9C 9D 4S", "2D", p1="KH AS 2C 7D 5C"))
    ada.pick_up()
    assert "Strength ♥ Love earns gold. Weakness ♠ Authority" in ada.words()
    marks = {str(card): mark for card, mark in ada.scene.model.marks.items()}
    assert marks == {"KH": "strong", "AS": "weak"}
    ada.press("Sort by rank")
    assert [card.rank for card in ada.play.seat_session.hand] in (list("A257K"), list("K752A"))


def test_a_long_shot_lies_face_down_until_it_is_taken(join):
    ada = join(deal(seated(long_shot="on"), "9C 9D 4S", "2D", then="9H", skill=UNSKILLED))
    assert [sprite.face for sprite in ada.scene.sprites.zones["blind/p1"]] == [None]
    ada.press("Take the long shot")
    assert "Ada wins by 2 degrees" in ada.words()
    assert cards("9H") <= ada.faces()


def test_a_group_chooses_in_secret_and_all_turn_together(join):
    hands = {"p1": "9H", "p2": "3C", "p3": "9S"}
    you = join(deal(seated(3), "9C 9D 4S", "KS KD", **hands))
    dealt = cards("9C 9D 4S KS KD")
    for card in hands.values():
        assert you.faces() == dealt
        assert "wins by" not in you.words()
        you.pick_up()
        assert you.faces() == dealt | set(you.view.hand)
        you.click(you.card(card))
        you.press("Play")
    assert you.faces() == dealt | cards("9H 3C 9S")
    assert "Ada and Cy win; Bo fails" in you.words()
    assert "Ada: three of a kind, wins by 1 degree, 1 gold. Bo: pair, beaten. Cy:" in you.words()
    you.play.laptop.submit(Overrule(player="p1", outcome="failure"))
    assert "Ada: three of a kind" not in you.words()


def test_each_complication_is_asked_for_in_turn(join):
    campaign = deal(seated(2), "9C 9D 4C", "2D", p1="9S", p2="4S")
    play(campaign, "9S")
    you = join(campaign)
    you.pick_up()
    you.click(you.card("4S"))
    you.press("Play")
    box = you.play.narration
    for name in ("Ada", "Bo"):
        assert box.speaker.currentText() == name
        assert box.tale.placeholderText() == "Tell the complication of Authority"
        you.type("Narration", "The police arrive.")
        you.keys("Return")
        assert campaign.journal.entries[-1].details == (f"{name}’s complication of Authority.",)
    assert "optional" in box.tale.placeholderText()


def test_no_plate_says_who_won_while_the_cards_are_turning(join):
    campaign = deal(seated(2), "9C 9D 4S", "2D", p1="9H")
    play(campaign, "9H")
    you = join(campaign)
    preferences().change(pace=1.0)
    you.play.laptop.submit(Play(seat="p2"))
    assert you.scene.timeline.is_playing
    assert "won" not in you.words()
    you.scene.timeline.finish()
    assert "Ada · won" in you.words()


def test_the_unskilled_of_a_group_are_named_and_take_no_room(join):
    you = join(deal(seated(3), "9C 9D 4S", "2D", skill=UNSKILLED))
    you.choose("Bonus or penalty", "Bo", "+1")
    assert "Cards that each may play: Bo 1. No rank: Ada and Cy." in you.words()
    assert [part.caption for part in you.play.seat_session.felt.parts] == [
        "The board",
        "Dealer",
        "Bo",
    ]
