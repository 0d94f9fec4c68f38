"""What any game must do, checked along random playouts."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import get_args

import pytest

from engine import DEALER, Campaign, Refused, load, save
from engine.core.audience import Viewer
from engine.core.chips import BANK, POT
from engine.core.command import Command
from engine.core.events import ChipsMoved, Moved, Told, Turned
from engine.core.views import redact
from engine.core.zones import DISCARDS, is_felt, kind_of
from engine.games import GAMES, ruleset
from engine.solo.simulation import simulate
from engine.storage.settings import default_setting, shipped_settings
from tests.contract.playouts import RandomPlayer, rebuilt, state_of, with_secrets_shuffled
from tests.high_card.fixtures import HIGH_CARD

TABLES = [(1, 150), (3, 700), (5, 250), (8, 150)]  # Players, and actions.
SHORT = [(3, 90), (8, 20)]  # For a setting that is not its game's default.
SETTINGS = [
    *((game, setting.name) for game in GAMES for setting in shipped_settings(game)),
    (HIGH_CARD, "The Back Room"),
]


@dataclass
class Step:
    before: Campaign
    command: Command
    events: tuple
    after: Campaign


@cache
def playout(game, name):
    bot, steps = RandomPlayer(seed=1), []
    (setting,) = (each for each in shipped_settings(game) if each.name == name)
    tables = TABLES if setting == default_setting(game) else SHORT
    for seed, (players, actions) in enumerate(tables):
        campaign = Campaign.start(setting.game, players, setting=setting, seed=seed)
        before = rebuilt(campaign, state_of(campaign))
        for _ in range(actions):
            command = bot.choose(campaign)
            events = campaign.submit(command)
            after = rebuilt(campaign, state_of(campaign))
            steps.append(Step(before, command, events, after))
            before = after
    return steps


@pytest.fixture
def game(any_game):
    return any_game


@pytest.fixture(
    params=[pytest.param(s, id=s[1], marks=pytest.mark.xdist_group(s[0])) for s in SETTINGS]
)
def steps(request):
    game, name = request.param
    if game == HIGH_CARD:
        request.getfixturevalue(HIGH_CARD)
    return playout(game, name)


def copy(campaign):
    """Without the journal, which no rule reads."""
    twin = Campaign(campaign.name, campaign.setting, state_of(campaign))
    twin.revision = campaign.revision
    return twin


def everyone(campaign):
    return [*campaign.view().seats, DEALER]


def test_every_command_is_reached(game):
    steps = playout(game, default_setting(game).name)
    assert {type(step.command) for step in steps} == set(ruleset(game).commands)


def test_every_phase_is_reached(game):
    steps = playout(game, default_setting(game).name)
    phases = get_args(ruleset(game).state.model_fields["phase"].annotation)
    assert phases
    assert {type(state_of(step.after).phase) for step in steps} == set(phases)


def test_cards_are_conserved(steps):
    """Each pile gains and loses just what the events say, so none is slipped from one to another.

    The state itself refuses a pack that does not add up, so counting the whole proves nothing.
    """

    def places(campaign):
        zones = state_of(campaign).table.zones
        return Counter((name, card) for name, zone in zones.items() for card in zone.cards)

    for step in steps:
        expected, found = places(step.before), places(step.after)
        for event in step.events:
            if isinstance(event, Moved):
                expected.subtract((event.source, card) for card in event.cards)
                expected.update((event.target, card) for card in event.cards)
        gone, come = expected - found, found - expected
        # Face-up cards are cleared from the felt with no event, since their picture stays.
        cleared = Counter(card for zone, card in gone.elements() if is_felt(zone))
        discarded = Counter(card for zone, card in come.elements() if kind_of(zone) == DISCARDS)
        assert cleared == discarded, step.command
        # Otherwise only whole packs come and go, with players or with the size of the table.
        pack = step.after.view().deck.pack
        for unexplained in (gone, come):
            cards = Counter(card for _, card in unexplained.elements()) - cleared
            assert cards == Counter(pack * (cards.total() // len(pack))), step.command


def test_chips_change_hands_only_as_the_events_say(steps):
    def purses(campaign):
        held = campaign.view().purses
        return Counter({(chip, who): n for chip in held for who, n in held[chip].items()})

    for step in steps:
        expected = purses(step.before)
        for event in step.events:
            if isinstance(event, ChipsMoved):
                expected[event.chip, event.source] -= event.count
                expected[event.chip, event.target] += event.count
        assert {k: n for k, n in expected.items() if n and k[1] != BANK} == purses(step.after)
        view = step.after.view()
        holders = {who for _, who in purses(step.after)}
        assert holders <= {*view.names, *[POT] * view.in_challenge}


def test_play_never_deadlocks(steps):
    for step in steps:
        view = step.after.view()
        for seat in view.awaited:
            kinds = [kind for kind in step.after.rules.commands if kind.answers_wait]
            assert any(step.after.rules.offer(kind, step.after.view(seat)) for kind in kinds)
        if not view.awaited:
            assert step.after.offers(DEALER)


def test_every_offer_is_accepted(steps):
    random, tried = Random(2), 0
    for step in steps[::12]:
        for seat in everyone(step.after):
            for offer in step.after.offers(seat):
                twin = copy(step.after)
                twin.submit(random.choice(offer.commands))
                tried += twin.revision > step.after.revision
    assert tried > len(steps) * 0.74


def test_a_refusal_gives_a_reason_and_changes_nothing(steps):
    random, refused = Random(3), 0
    for step in steps[::3]:
        campaign = copy(step.after)
        stranger = random.choice([*everyone(campaign), "nobody"])
        misfits = [random.choice(steps).command, step.command.model_copy(update={"seat": stranger})]
        for command in misfits:
            before = campaign.snapshot, campaign.revision, len(campaign.journal)
            try:
                campaign.submit(command)
            except Refused as refusal:
                refused += 1
                assert re.fullmatch(r"[^a-z].*[.?]", str(refusal))
                assert (campaign.snapshot, campaign.revision, len(campaign.journal)) == before
    assert refused > len(steps) * 0.22


def test_a_stale_command_is_refused(steps):
    step = steps[0]
    stale = step.command.model_copy(update={"revision": step.before.revision - 1})
    with pytest.raises(Refused, match="moved on"):
        copy(step.before).submit(stale)


def test_saving_and_loading_changes_nothing(steps, tmp_path):
    for step in steps[::9]:
        save(step.before, tmp_path / "campaign.json")
        loaded = load(tmp_path / "campaign.json")
        assert state_of(loaded) == state_of(step.before)
        assert loaded.journal.entries == step.before.journal.entries
        assert loaded.submit(step.command) == step.events
        assert state_of(loaded) == state_of(step.after)


def test_undo_restores_the_state_and_redo_repeats_it(steps):
    for step in steps[::2]:
        campaign = copy(step.before)
        campaign.submit(step.command)
        campaign.undo(say_so=True)
        assert campaign.snapshot == step.before.snapshot
        campaign.redo()
        assert campaign.snapshot == step.after.snapshot


def test_an_action_that_shows_anyone_a_new_card_cannot_be_undone_freely(steps):
    def known(campaign, seat):
        view = campaign.view(seat)
        return Counter(card for zone in view.piles for card in view.faces(zone))

    checked = 0
    for step in steps[::2]:
        seats = set(everyone(step.before)) & set(everyone(step.after))
        if any(known(step.after, seat) - known(step.before, seat) for seat in seats):
            campaign = copy(step.before)
            campaign.submit(step.command)
            with pytest.raises(Refused):
                campaign.undo()
            checked += 1
    assert checked > len(steps) * 0.022


def test_shuffling_what_a_viewer_cannot_see_changes_nothing_that_they_get(steps):
    random, differing = Random(4), 0
    for step in steps[::4]:
        for seat in (None, random.choice(everyone(step.before)), step.command.seat):
            real, twin = step.before, with_secrets_shuffled(step.before, Viewer(seat), random)
            differing += state_of(twin).table.zones != state_of(real).table.zones
            assert twin.view(seat) == real.view(seat)
            if seat:
                assert twin.offers(seat) == real.offers(seat)
        assert twin.refusal(step.command) is None
    assert differing > len(steps) * 0.37


def test_events_name_only_cards_that_the_viewer_sees_before_or_after(steps):
    for step in steps:
        for viewer in map(Viewer, [None, *everyone(step.after)]):
            for event in redact(step.events, viewer):
                if isinstance(event, Moved) and any(event.cards):
                    assert viewer.sees(event.before) or viewer.sees(event.after)
                if isinstance(event, Told):
                    assert viewer.sees(event.entry.audience)


def test_the_public_journal_names_no_card_that_was_not_shown(steps):
    for step in steps:
        deck, public = step.after.view().deck, redact(step.events, Viewer())
        shown = {c for e in public if isinstance(e, Moved | Turned) for c in e.cards if c}
        for view in (step.before.view(), step.after.view()):
            shown.update(c for zone in [*view.piles, *view.picture] for c in view.faces(zone))
        if any(card.is_joker for card in shown):
            continue  # A joker is named as the card that it stands for.
        for event in public:
            if isinstance(event, Told):
                words = " ".join([event.entry.text, *event.entry.details])
                named = {label for label in map(deck.label, deck.faces) if label in words}
                assert named <= set(map(deck.label, shown)), words
                assert {card for hand in event.entry.hands for card in hand.cards} <= shown


def test_play_is_told_in_the_words_of_its_own_deck(steps):
    deck = steps[0].after.view().deck
    entries = (event.entry for step in steps for event in step.events if isinstance(event, Told))
    said = [line for entry in entries for line in (entry.text, *entry.details)]
    for view in (step.after.view() for step in steps):
        said += (wait.what for wait in view.awaited.values())
        said += (line for sitter in view.seats.values() for line in sitter.sheet.summary(deck))
    words = " ".join(said)
    assert bool(re.search("[♠♥♦♣]", words)) == deck.symbols
    assert set(re.findall(r"\b(card|tile)s?\b", words.lower())) == {deck.noun}


@pytest.mark.parametrize("players", [1, 4, 8])
def test_the_games_own_bot_plays_on_and_on(game, players):
    tally = simulate(Campaign.start(game, players, seed=players), 400, Random(players))
    assert sum(counts.total() for counts in tally.outcomes.values()) > 30
