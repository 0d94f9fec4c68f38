"""Campaigns for the tests of files and recaps."""

import zlib
from random import Random
from struct import pack

from engine import Campaign
from engine.solo.simulation import simulate
from engine.storage.settings import default_setting


def played(game="fistful", actions=30, seed=1, **options):
    """Without the generator's tables, which would be most of each file to read and write."""
    setting = default_setting(game).model_copy(update={"tables": None})
    campaign = Campaign.start(game, seed=seed, **{"setting": setting} | options)
    simulate(campaign, actions, Random(seed))
    return campaign


def act(campaign, actions=1):
    """The same next actions for any two campaigns that are alike."""
    for _ in range(actions):
        simulate(campaign, 1, Random(zlib.crc32(campaign.snapshot)))


def lull(campaign):
    while campaign.view().in_challenge or campaign.view().awaited:
        act(campaign)


def prepare(campaign, *titles, picture=None):
    """Put an adventure of these scenes in the place of the campaign's."""
    key = picture and campaign.pictures.add(picture)
    scenes = [{"title": title, "picture": key} for title in titles]
    rules = campaign.rules
    campaign.adventure = rules.adventure(game=rules.name, name="Plans", scenes=scenes)


def essence(campaign):
    """Everything that a file must keep."""
    entries, pictures = list(campaign.journal.entries), dict(campaign.pictures)
    return campaign.name, campaign.setting, campaign.snapshot, entries, pictures


def png(shade=0, padding=0):
    def chunk(kind, data):
        return pack(">I", len(data)) + kind + data + pack(">I", zlib.crc32(kind + data))

    pixels = zlib.compress((b"\0" + bytes([shade, 90, 60]) * 40) * 20)
    header = chunk(b"IHDR", pack(">IIBBBBB", 40, 20, 8, 2, 0, 0, 0))
    chunks = header + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks + bytes(padding)
