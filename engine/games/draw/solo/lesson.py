"""A first game: four challenges, and both kinds of chip."""

from engine.core.cards import Suit, parse_cards
from engine.core.chips import POT
from engine.core.zones import DECK
from engine.games.draw import commands as do
from engine.kit.lesson import LEARNER, Lesson, LessonStep, Move

_GOLD, _BLACK = f"{LEARNER}/gold", f"{LEARNER}/black"


def _call(description: str, skill: str, difficulty: int) -> tuple[do.CallChallenge]:
    call = do.CallChallenge(
        party=(LEARNER,),
        skill=skill,
        difficulty=difficulty,
        suit=Suit.CLUBS,
        description=description,
    )
    return (call,)


def _play(cards: str) -> do.Play:
    return do.Play(seat=LEARNER, cards=parse_cards(cards))


_STEPS = (
    LessonStep(
        "You are Cal Whitlock",
        "A stolen ledger changes hands on this pier tonight, and you mean to leave with it.\n\n"
        "Every challenge is a hand of poker against the Dealer. You keep your five cards from one "
        "to the next. Hearts are your Strength and Diamonds your Weakness.",
    ),
    LessonStep(
        "Beat the Dealer’s hand",
        "The three cards of the board belong to both of you. The Dealer adds as many as the "
        "difficulty, and has a pair of nines.\n\n"
        "You may add as many as your rank in the skill. In Shooting that is one.",
        Move(
            _play("9H"),
            "Click 9♥, then press Play.",
            "That leaves you with the same pair as the Dealer. A third nine makes three of a kind.",
        ),
        opening=_call("shoot out the floodlight", "Shooting", 2),
    ),
    LessonStep(
        "Two degrees, and gold",
        "Three of a kind is two steps above a pair, so you win by two degrees: the more, the "
        "better it goes.\n\n"
        "The nine was a Heart. Each card of your Strength that you win with earns a gold chip.",
    ),
    LessonStep(
        "Gold before the deal",
        "While you hold a chip, the Dealer waits before dealing. A gold one lowers the difficulty "
        "by 1, which is one card fewer against you.",
        Move(
            do.Lower(seat=LEARNER),
            "Press Gold: lower it, or drag the chip to the pot.",
            "After the deal it is too late to lower it. Spend the chip first.",
            (_GOLD, POT),
        ),
        opening=_call("bluff your way past the guard", "Manipulation", 2),
    ),
    LessonStep(
        "Aces are low",
        "The Dealer has a pair of fours. With rank 2 you may play two cards, and the board shows "
        "2, 3 and 4.\n\n"
        "In this game an Ace is always a 1, so it starts a straight.",
        Move(
            _play("AH 5S"),
            "Click A♥ and 5♠, then press Play.",
            "A-2-3-4-5 takes an Ace and the five. Choose the Ace of Hearts, which earns gold too.",
        ),
    ),
    LessonStep(
        "Three degrees",
        "A straight is three steps above a pair, and your Heart has won the chip back.\n\n"
        "After each challenge you draw back up to five.",
    ),
    LessonStep(
        "Or keep your gold",
        "Gold has a second use, once you have seen the cards. Hold on to it this time.",
        Move(
            do.Ready(seat=LEARNER),
            "Press Deal.",
            "Keep the chip for now. You will want it in a moment.",
        ),
        opening=_call("win over the courier", "Charisma", 2),
    ),
    LessonStep(
        "Gold after the deal",
        "Your King and Ace look like a straight with 10-J-Q. Try them and see: Aces are low, so "
        "it is none, and the Dealer’s twos would win.\n\n"
        "A gold chip draws you one more card.",
        Move(
            do.DrawCard(seat=LEARNER),
            "Press Gold: draw, or drag the chip to the deck.",
            "Nothing in your hand beats that pair yet. Buy another card first.",
            (_GOLD, DECK),
        ),
    ),
    LessonStep(
        "Winning with your Weakness",
        "A second Queen beats the twos. She is a Diamond, so the win will bring trouble.\n\n"
        "Play the King beside her. He makes no pair, but he is a Heart among your best five.",
        Move(
            _play("QD KH"),
            "Put forward Q♦ and K♥ alone, then press Play.",
            "The Queen wins it and the King earns gold. Click any other card to take it back.",
        ),
    ),
    LessonStep(
        "A complication",
        "You succeed, with a twist tied to your Weakness, which is Wealth. Perhaps the courier "
        "wants paying. Tell it in the box below, if you like.\n\n"
        "For your trouble you get a black chip. You can hold only one.",
    ),
    LessonStep(
        "The black chip",
        "This one is severe: four cards against you. The black chip halves a difficulty before "
        "the deal, or doubles your rank after it.",
        Move(
            do.Halve(seat=LEARNER),
            "Press Black: halve it, or drag the chip to the pot.",
            "Gold takes away only one card. The black chip takes away two.",
            (_BLACK, POT),
        ),
        opening=_call("switch the ledgers under the buyer’s nose", "Manipulation", 4),
    ),
    LessonStep(
        "Down to two",
        "You could lower it again with gold, but two cards is a fair fight.",
        Move(do.Ready(seat=LEARNER), "Press Deal.", "Save that chip. You are holding a joker."),
    ),
    LessonStep(
        "Jokers are wild",
        "The Dealer has a full house. A joker becomes whichever card suits you best, and there "
        "are two sixes on the board.",
        Move(
            _play("JK 6S"),
            "Click the joker and 6♠, then press Play.",
            "To get above a full house you need four sixes: the board’s two, yours and the joker.",
        ),
    ),
    LessonStep(
        "The ledger is yours",
        "Four of a kind wins by one degree.\n\n"
        "A black chip is never free: the Dealer’s very next challenge must prey on your Weakness.",
    ),
)

LESSON = Lesson(
    party=("Cal Whitlock",),
    cards={
        LEARNER: "9H AH 5S KH AS",
        # Each challenge takes its board, the Dealer's cards, and then what the player draws.
        "deck": "9C 9D 4S KS 2D 7C  2S 3D 4C 4H 6S 8C  10S JD QC 2H 2C QD JK  6C 6D 3S 3H 3C",
    },
    steps=_STEPS,
)
