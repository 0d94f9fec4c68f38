"""All that these tests need and no release promised. When code moves, only this file follows."""

from engine.recap.last_time import last_time
from engine.solo.record import load_record
from engine.storage import listing
from engine.storage.adventures import adventures_for
from engine.storage.autosave import Autosaver
from engine.storage.backups import backups
from engine.storage.settings import own_settings
from gui.__main__ import main
from gui.preferences import Preferences
from gui.presenter import played_marks
from tests.engine.solo.players import RandomHero, play_out

__all__ = [
    "Autosaver",
    "Preferences",
    "adventures_for",
    "backups",
    "load_record",
    "main",
    "own_settings",
]


def library_files():
    return [listing.path for listing in listing.shelf()]


def last_time_lines(campaign):
    return list(last_time(campaign.journal, campaign.view().story))


def marks(campaign):
    """What the Dealer's list of prepared scenes and challenges shows."""
    adventure, journal = campaign.adventure, campaign.journal
    scene = adventure.scenes[played_marks.current(adventure, campaign.view().story.scene)]
    outcomes = played_marks.outcomes(journal, scene)
    return {
        "played": [
            adventure.scenes[n].title for n in sorted(played_marks.played(adventure, journal))
        ],
        "on the table": scene.title,
        "challenges": {each.label: outcomes.get(each.id) for each in scene.approaches},
    }


def play_to_the_end(campaign):
    play_out(campaign, RandomHero(0))
