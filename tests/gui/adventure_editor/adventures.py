"""A small branching adventure for each game, whose secrets are easy to search for."""

from engine import games
from engine.core.cards import Suit

FOES = {
    "fistful": {"kind": "extra", "name": "Lurker", "count": 2},
    "draw": {"name": "Lurker", "description": "waits"},
    "cards": {"kind": "rated", "name": "Lurker", "hit_points": 4, "attack": 5, "defence": 4},
}
_TASKS = {
    "fistful": {"kind": "task", "suit": Suit.CLUBS, "target": 9},
    "draw": {"skill": "Fighting", "suit": Suit.CLUBS, "difficulty": 3},
    "cards": {"kind": "task", "suit": Suit.CLUBS, "target": 9},
}
_FIGHTS = _TASKS | {
    "fistful": {"kind": "gang", "suit": Suit.SPADES, "against": "Lurker"},
    "cards": {"kind": "struggle", "against": ["Lurker"]},
}


def adventure(game):
    climb = {
        "label": "Climb unseen",
        "challenge": _TASKS[game],
        "success": {"text": "Over the top."},
        "failure": {"text": "Down you go.", "next": "Crypt"},
    }
    fight = {
        "label": "Fight it out",
        "challenge": _FIGHTS[game],
        "success": {"ending": "won", "reward": 2},
        "failure": {"ending": "lost"},
    }
    scenes = [
        {"title": "Gate", "text": "It is shut.", "notes": "Hush: a key", "approaches": [climb]},
        {"title": "Belfry", "notes": "Hush: bats", "cast": ["Lurker"], "approaches": [fight]},
        {"title": "Crypt", "approaches": [fight]},
    ]
    whole = {"game": game, "name": "The Keep", "cast": [FOES[game]], "scenes": scenes}
    return games.ruleset(game).adventure.model_validate(whole)
