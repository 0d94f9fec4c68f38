"""A first game: two Tasks and a Struggle at the Tomb of Domb."""

from engine.core.cards import Suit, parse_cards
from engine.core.zones import deck_of
from engine.games.cards_rpg import commands as do
from engine.games.cards_rpg.characters import Rated
from engine.games.cards_rpg.phases import hint_for
from engine.kit.lesson import LEARNER, Lesson, LessonStep, Move

_ORB = "c2"


def _task(description: str, target: int, suit: Suit) -> do.CallTask:
    return do.CallTask(
        party=(LEARNER,), suit=suit, target=target, hint=hint_for(target), description=description
    )


_TASKS = (
    LessonStep(
        "You are Bob the warrior",
        "There is treasure in the tomb, and you have a deck of your own to get it with.\n\n"
        "Clubs are force, Spades finesse, Diamonds smarts and Hearts fortitude. You have drawn "
        "seven Clubs, which says a good deal about Bob.",
    ),
    LessonStep(
        "A Task",
        "Breaking the gate takes force. One Club at or above the target succeeds.\n\n"
        "The target is from 2 to 10, and the GM only hints at it. A rotten gate cannot be high, "
        "so a seven should be ample.",
        Move(
            do.Attempt(seat=LEARNER, cards=parse_cards("7C")),
            "Click 7♣, then press Play.",
            "A low card is a gamble here, and you will want the 8 and the 9 later. Try the 7.",
        ),
        opening=(_task("break the rotten gate", 4, Suit.CLUBS),),
    ),
    LessonStep(
        "It was only a 4",
        "A target is revealed once somebody has tried it.\n\n"
        "You drew a new card at once. Your deck is also your health, so every card that you play "
        "wears you down a little.",
    ),
    LessonStep(
        "Out of suit takes two cards",
        "Sneaking calls for Spades, and you have none. Any suit will do instead, but that makes "
        "it Difficult: one more card, both of one suit, and both must reach the target.\n\n"
        "Chance it with two middling Clubs.",
        Move(
            do.Attempt(seat=LEARNER, cards=parse_cards("6C 5C")),
            "Click 6♣ and 5♣, then press Play.",
            "It takes two cards of one suit. Keep your best in case of a fight, and try 6 and 5.",
        ),
        opening=(_task("sneak past the Watch Orb", 6, Suit.SPADES),),
    ),
    LessonStep(
        "One short",
        "The target was 6. Your six reached it but your five did not. A Task can often be tried "
        "again, but the Orb has seen you.\n\n"
        "Darkness, haste or drink would each have called for one more card again.",
    ),
)

_STRUGGLE = (
    LessonStep(
        "A Struggle",
        "Now something is fighting back. The players act first, and Clubs attack.\n\n"
        "Damage is your card less the defence, which for the Orb is always 5. A Jack is 11, a "
        "Queen 12, a King 13 and an Ace 14.",
        Move(
            do.Attack(seat=LEARNER, target=_ORB, cards=parse_cards("QC")),
            "Click Q♣, then press Attack.",
            "Hit as hard as you can: the Queen does 7 of the Orb’s 8 points.",
        ),
        opening=(
            do.CloseTask(),
            do.BringIn(member=Rated(name="Watch Orb", hit_points=8, attack=7, defence=5)),
            do.CallStruggle(party=(LEARNER,), against=(_ORB,)),
        ),
    ),
    LessonStep(
        "Defend",
        "The Orb has 1 point left, and attacks with 7. Hearts or Spades defend, so Clubs take two "
        "cards again.\n\n"
        "Put forward 4♣ and 8♣ to see the catch: if any card falls short, it is the one that "
        "counts. Then click the four to take it back.",
        Move(
            do.Defend(seat=LEARNER, cards=parse_cards("8C 9C")),
            "Put forward 8♣ and 9♣, then press Defend.",
            "That lets damage through. Only with 8♣ and 9♣ do both cards reach 7.",
        ),
    ),
    LessonStep(
        "Unhurt, and out of good cards",
        "A new round begins, and nothing in your hand beats a defence of 5.\n\n"
        "You may always play nothing. That keeps a card in your deck.",
        Move(
            do.Pass(seat=LEARNER),
            "Press Pass.",
            "That would do no damage, and would cost you a card. Pass this time.",
        ),
    ),
    LessonStep(
        "Soften the blow",
        "Another attack of 7. This time you hold a Heart, so one card is enough. It will not stop "
        "the blow, but you take only the difference. Watch your deck.",
        Move(
            do.Defend(seat=LEARNER, cards=parse_cards("5H")),
            "Click 5♥, then press Defend.",
            "The 5♥ lets only 2 points through. Anything else costs you more.",
            (deck_of(LEARNER),),
        ),
    ),
    LessonStep(
        "Damage comes off your deck",
        "Two points cost you two cards. With the deck empty you could only defend, and with the "
        "hand gone too you would be dead.\n\n"
        "But you have drawn a joker, which is 14 in any suit.",
        Move(
            do.Attack(seat=LEARNER, target=_ORB, cards=parse_cards("JK")),
            "Click the joker, then press Attack.",
            "Only the joker gets past a defence of 5. Finish it.",
        ),
    ),
    LessonStep(
        "The Orb goes dark",
        "A Struggle ends when one side is down.\n\n"
        "Your deck is not reshuffled until the GM grants healing or a rest, so win with the "
        "fewest cards that you can.",
    ),
)

LESSON = Lesson(
    party=("Bob",),
    cards={LEARNER: "3C 4C 5C 6C 7C 8C 9C", deck_of(LEARNER): "2D QC 3D 4D 5H 2C JK 6D 2S"},
    steps=(*_TASKS, *_STRUGGLE),
)
