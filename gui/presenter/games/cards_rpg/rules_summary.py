"""What a newcomer needs to know during each kind of challenge (C4, C6, C9, C10, C13, C15)."""

from engine.games.cards_rpg.phases import Task
from engine.games.cards_rpg.view import CardsView


def rules_summary(view: CardsView) -> dict[str, str]:
    if isinstance(view.challenge, Task) and not view.challenge.is_attack:
        aim = {"To win": "Every card played must reach the target, which is from 2 to 10."}
    else:
        aim = {"Damage": "The attack, less the defence."}
    return aim | {
        "Value": "J 11, Q 12, K 13, Ace and joker 14.",
        "How many": "One, and one more for each factor or for the wrong suit. All of one suit.",
        "Health": "Your deck. Each card played costs one, and so does each point of damage.",
    }
