"""A first game: three tasks and a showdown."""

from engine.core.cards import Suit, parse_cards
from engine.core.chips import POT
from engine.core.portrait import Portrait
from engine.games.fistful import commands as do
from engine.games.fistful.characters import Named
from engine.games.fistful.phases import Person, Thing
from engine.kit.lesson import LEARNER, Lesson, LessonStep, Move

_SEVEN, _QUEEN, _THREE = parse_cards("7H QH 3C")
_CHIPS = (f"{LEARNER}/real", POT)
_CRAKE = Named(
    name="Colonel Crake",
    portrait=Portrait(age="old", beard="goatee", hat="gambler", clothes="uniform", mood="stern"),
    chips=3,
    specialities={
        Suit.SPADES: ("brawling", "toughness", "grit"),
        Suit.CLUBS: ("shooting", "riding"),
        Suit.DIAMONDS: ("law",),
    },
)

_TASKS = (
    LessonStep(
        "You are Ada Quill",
        "Colonel Crake has the deed to your ranch, and he is in the back room of this saloon.\n\n"
        "You have seven cards and five chips. Whenever you try something risky, the Dealer names "
        "a suit and you play one card.",
    ),
    LessonStep(
        "One card against a number",
        "Talking your way in is a Hearts task, and needs 9. A card is worth its number, plus 2 in "
        "the task’s suit, or plus 1 in the other suit of that colour.\n\n"
        "Click each of your sevens in turn to see what it makes.",
        Move(
            do.Play(seat=LEARNER, card=_SEVEN),
            "Click 7♥, then press Play.",
            "That falls short of 9. The black seven makes 7 and 7♦ makes 8, but 7♥ gets 2 more.",
        ),
        opening=(
            do.CallTask(
                player=LEARNER,
                suit=Suit.HEARTS,
                against=Thing(target=9),
                description="talk your way in",
            ),
        ),
    ),
    LessonStep(
        "Meeting the number is enough",
        "You have drawn a card to replace the one you played.\n\n"
        "Win or lose, it is you who tells how it went. Try a line in the box below, if you like. "
        "A tall tale is a boast, and stays on the table.",
    ),
    LessonStep(
        "Ask a friend",
        "The bartender is a person, so there is no number to meet: the top card of the deck is "
        "turned against yours, and the higher total wins.\n\n"
        "Your cards are middling. A friend can let you draw two of theirs, unseen.",
        Move(
            do.Help(seat="p2", player=LEARNER),
            "Press Ask for help, then Bo Tanner, then Just a hand.",
            "Help comes before you play, and none of Bo’s specialities fits. Just a hand will do.",
        ),
        opening=(
            do.CallTask(
                player=LEARNER,
                suit=Suit.HEARTS,
                against=Person(),
                description="charm the key out of the bartender",
            ),
        ),
    ),
    LessonStep(
        "Keep one",
        "One card stays with you and the other goes back to Bo. Jacks, Queens and Kings are worth "
        "10, and an Ace 11.",
        Move(
            do.Keep(seat=LEARNER, card=_QUEEN),
            "Click Q♥, then press Keep.",
            "The Queen is worth more, and she is in the task’s suit.",
        ),
    ),
    LessonStep(
        "Claim a speciality",
        "Ada’s specialities lie beside her hand. Claim the one that applies, openly and before "
        "you play. It adds 2, for this play only.",
        Move(
            do.Claim(seat=LEARNER, speciality="charm"),
            "Click charm, beside your hand.",
            "You are charming the bartender, so charm is the one that applies.",
            ("charm",),
        ),
    ),
    LessonStep(
        "Add it up",
        "The Queen makes 10, plus 2 for Hearts, plus 2 for charm.",
        Move(
            do.Play(seat=LEARNER, card=_QUEEN),
            "Click Q♥, then press Play.",
            "That could lose to the turned card. The Queen makes 14, and cannot.",
        ),
    ),
    LessonStep(
        "The key is yours",
        "The card is turned only after you have played, so a high total is your only safety.\n\n"
        "A named adversary is harder: the Dealer then chooses from a hand like yours.",
    ),
    LessonStep(
        "Insurance",
        "The door is barred as well as locked. It needs 12 in Spades, your best makes 9, and "
        "failing will hurt, which costs a chip.\n\n"
        "Put up a chip first, and a failure costs that chip but succeeds anyway.",
        Move(
            do.Insure(seat=LEARNER),
            "Press Insure, or drag a chip to Insurance.",
            "No card of yours reaches 12. Insure first: you lose a chip either way.",
            _CHIPS,
        ),
        opening=(
            do.CallTask(
                player=LEARNER,
                suit=Suit.SPADES,
                against=Thing(target=12),
                injures=True,
                description="break down the door",
            ),
        ),
    ),
    LessonStep(
        "Be rid of a poor card",
        "Now any card gets you through, so spend the one that you will miss least. Those Hearts "
        "are close to a flush.",
        Move(
            do.Play(seat=LEARNER, card=_THREE),
            "Click 3♣, then press Play.",
            "That card may be of use yet. The 3♣ is in no pair and no flush.",
        ),
    ),
    LessonStep(
        "Through, at a price",
        "The chip is gone. Had your card been enough, you would have had it back.\n\n"
        "Mind your chips: with none left, the next injury puts you out. But look at what you drew.",
    ),
)

_SHOWDOWN = (
    LessonStep(
        "A poker hand wins the scene",
        "There sits Crake, and the Dealer calls a fight. It would go round by round, a card at a "
        "time, until one side is out.\n\n"
        "But on your turn five cards, a pair or better, can settle the whole scene at once.",
        Move(
            do.DeclarePoker(seat=LEARNER),
            "Press Play a poker hand.",
            "With a flush in your hand, there is no need to wear him down.",
        ),
        opening=(
            do.BringIn(member=_CRAKE),
            do.CallFight(
                party=(LEARNER,),
                foes=("c3",),
                suit=Suit.HEARTS,
                description="shame Crake into giving up the deed",
            ),
        ),
    ),
    LessonStep(
        "Stake a chip",
        "You play against the best five in the Dealer’s hand.\n\n"
        "This showdown is in Hearts. A hand made in that suit is lifted two steps up the ladder, "
        "and one made in its colour one step.",
        Move(
            do.Lay(seat=LEARNER, cards=parse_cards("2H 4H 5H 6H JH")),
            "Press Best five, then Stake a chip.",
            "Your five Hearts are a flush, which is lifted to four of a kind. Lay those.",
        ),
    ),
    LessonStep(
        "Raise",
        "The Dealer matches each chip that you stake, up to the three that Crake has. Stake more "
        "than he has, and he could be made to fold.\n\n"
        "With a hand this good you want a bigger pot.",
        Move(
            do.Raise(seat=LEARNER),
            "Press Raise, or drag a chip to the pot.",
            "Few hands beat yours, so put another chip on it first.",
            _CHIPS,
        ),
    ),
    LessonStep(
        "Show",
        "There are four chips in the pot, and the better hand takes them all.",
        Move(
            do.Show(seat=LEARNER),
            "Press Show.",
            "Folding throws the stake away, and this pot is big enough. Show your hand.",
        ),
    ),
    LessonStep(
        "A flush beats four Kings",
        "Lifted two steps, your flush stands level with four of a kind, and the hand that fits "
        "the suit wins. You take the pot, and a chip more for beating a named adversary.",
    ),
)

LESSON = Lesson(
    party=("Ada Quill", "Bo Tanner"),
    cards={
        LEARNER: "7H 7D 7S 2H 4H 5H 3C",
        "p2": "QH 6C 8S 4D 9C 5S 2D",
        "dealer": "KS KC KD KH 3D 2S 2C",
        "deck": "6H 8D 10S JH",
    },
    steps=(*_TASKS, *_SHOWDOWN),
)
