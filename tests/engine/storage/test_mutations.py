"""A changed file is either refused with a message, or is a whole campaign or setting."""

import copy
import json
from random import Random

import pytest

from engine import DEALER, Campaign, Refused, StorageError, games, load, save
from engine.recap.markdown import markdown
from engine.recap.outline import recap
from engine.storage import references
from engine.storage.migrations import FORMAT
from engine.storage.settings import default_setting, load_setting
from tests.campaigns import essence
from tests.contract.playouts import RandomPlayer, state_of
from tests.fixtures import folder_of

ODDITIES = [
    None,
    True,
    -1,
    0,
    3,
    10**30,
    1.5,
    "",
    "p1",
    "p99",
    "dealer",
    "AS",
    "../x",
    [],
    {},
    [[]],
]


def slots(value):
    """Every container and key, with few enough from long lists that cards do not crowd it."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value))[-2:]:
            yield value, key
            yield from slots(value[key])


def mutated(content, random):
    if random.random() < 0.15:
        start = random.randrange(len(content))
        rest = content[start + random.choice([0, 1, 40, len(content)]) :]
        return content[:start] + random.randbytes(random.randrange(3)) + rest
    document = json.loads(content)
    part = document.get("state") if random.random() < 0.6 else None
    places = list(slots(part or document))
    (holder, key), (other, other_key) = random.choices(places, k=2)
    match random.randrange(4):
        case 0:
            del holder[key]
        case 1:
            holder[key] = copy.deepcopy(other[other_key])
        case 2 if isinstance(holder, dict):
            holder[random.choice([key.upper(), key[1:], "p99", "p1"])] = holder.pop(key)
        case _:
            holder[key] = random.choice(ODDITIES)
    return json.dumps(document).encode()


def outcomes(read, originals, path, tries):
    """What could be read of that many mutations."""
    random, refused = Random(6), 0
    for _ in range(tries):
        path.write_bytes(mutated(random.choice(originals), random))
        try:
            result = read(path)
        except StorageError as error:
            assert str(error).startswith(path.name)
            assert "\n" not in str(error)
            refused += 1
        else:
            yield result
    assert tries * 0.3 < refused < tries


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_a_mutated_campaign_is_refused_or_whole(game, tmp_path, tries=60):
    originals = [path.read_bytes() for path in sorted(folder_of(FORMAT).glob(f"{game}-*.json"))]
    for campaign in outcomes(load, originals, tmp_path / "mutant.json", tries):
        for seat in (*campaign.view().awaited, DEALER):
            campaign.view(seat)
        assert markdown(recap(campaign, gm=True))
        save(campaign, tmp_path / "again.json")
        assert essence(load(tmp_path / "again.json")) == essence(campaign)


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_a_mutated_setting_is_refused_or_playable(game, tmp_path, tries=30):
    original = default_setting(game).model_dump_json().encode()
    for setting in outcomes(load_setting, [original], tmp_path / "mutant.json", tries):
        try:
            campaign = Campaign.start(game, 1, setting=setting, seed=1)
        except Refused:
            assert not setting.characters
        else:
            assert campaign.view().seats


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_no_state_that_play_can_reach_is_taken_for_damage(game):
    campaign, player = Campaign.start(game, 4, seed=2), RandomPlayer(2)
    for _ in range(150):
        campaign.submit(player.choose(campaign))
        references.check(state_of(campaign), campaign.setting, campaign.rules)
