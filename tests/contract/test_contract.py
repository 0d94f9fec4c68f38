"""What any game must do, checked along random playouts."""

import re
from collections import Counter
from copy import copy as shallow_copy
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
from engine.core.history import History
from engine.core.journal import Entry, Journal
from engine.core.views import redact
from engine.core.zones import DISCARDS, is_felt, kind_of
from engine.games import GAMES, ruleset
from engine.solo.simulation import simulate
from engine.storage.settings import default_setting, shipped_settings
from tests.contract.playouts import (
    RandomPlayer,
    can_give,
    glance,
    state_of,
    with_secrets_shuffled,
)
from tests.high_card.fixtures import HIGH_CARD

pytestmark = pytest.mark.slow

TABLES = [(1, 100), (3, 700), (5, 150), (8, 60)]  # Players, and actions.
SHORT = [(3, 50), (8, 15)]  # For a setting that is not its game's default.
SETTINGS = [
    *((game, default_setting(game).name) for game in GAMES),
    ("fistful", "Arcana"),  # These two have the other decks.
    ("fistful", "Wuxia"),
    (HIGH_CARD, "The Back Room"),
]


@dataclass
class Step:
    before: Campaign
    command: Command
    events: tuple
    after: Campaign


def copy(campaign):
    """With no journal or history, which no rule reads. No state is ever changed in place."""
    twin = shallow_copy(campaign)
    twin.journal, twin.history = Journal(), History()
    return twin


def playout(setting):
    bot, steps = RandomPlayer(seed=1), []
    tables = TABLES if setting == default_setting(setting.game) else SHORT
    for seed, (players, actions) in enumerate(tables):
        campaign = Campaign.start(setting.game, players, setting=setting, seed=seed)
        before = copy(campaign)
        for _ in range(actions):
            command = bot.choose(campaign)
            events = campaign.submit(command)
            steps.append(Step(before, command, events, before := copy(campaign)))
    return steps


@pytest.fixture(scope="module")
def steps_in():
    """Each playout is made once, and let go of afterwards so as not to slow the collector."""

    @cache
    def steps_in(game, name):
        return playout(next(each for each in shipped_settings(game) if each.name == name))

    yield steps_in
    steps_in.cache_clear()


@pytest.fixture
def game(any_game):
    return any_game


@pytest.fixture(
    params=[pytest.param(s, id=s[1], marks=pytest.mark.xdist_group(s[0])) for s in SETTINGS]
)
def steps(request, steps_in):
    game, name = request.param
    if game == HIGH_CARD:
        request.getfixturevalue(HIGH_CARD)
    return steps_in(game, name)


def everyone(campaign):
    return [*glance(campaign).seats, DEALER]


def test_every_command_is_reached(game, steps_in):
    steps = steps_in(game, default_setting(game).name)
    assert {type(step.command) for step in steps} == set(ruleset(game).commands)


def test_every_phase_is_reached(game, steps_in):
    steps = steps_in(game, default_setting(game).name)
    phases = get_args(ruleset(game).state.model_fields["phase"].annotation)
    assert phases
    assert {type(step.after._state.phase) for step in steps} == set(phases)


def test_cards_are_conserved(steps):
    """Each pile gains and loses just what the events say, so none is slipped from one to another.

    The state itself refuses a pack that does not add up, so counting the whole proves nothing.
    """

    def places(campaign):
        zones = campaign._state.table.zones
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
        pack = glance(step.after).deck.pack
        for unexplained in (gone, come):
            cards = Counter(card for _, card in unexplained.elements()) - cleared
            assert cards == Counter(pack * (cards.total() // len(pack))), step.command


def test_chips_change_hands_only_as_the_events_say(steps):
    def purses(campaign):
        held = glance(campaign).purses
        return Counter({(chip, who): n for chip in held for who, n in held[chip].items()})

    for step in steps:
        expected = purses(step.before)
        for event in step.events:
            if isinstance(event, ChipsMoved):
                expected[event.chip, event.source] -= event.count
                expected[event.chip, event.target] += event.count
        assert {k: n for k, n in expected.items() if n and k[1] != BANK} == purses(step.after)
        view = glance(step.after)
        holders = {who for _, who in purses(step.after)}
        assert holders <= {*view.names, *[POT] * view.in_challenge}


def test_play_never_deadlocks(steps):
    for step in steps:
        view = glance(step.after)
        for seat in view.awaited:
            kinds = [kind for kind in step.after.rules.commands if kind.answers_wait]
            assert any(can_give(kind, glance(step.after, seat)) for kind in kinds)
        if not view.awaited:
            dealer = glance(step.after, DEALER)
            assert any(can_give(kind, dealer) for kind in step.after.rules.commands)


def test_every_offer_is_accepted(steps):
    random, tried = Random(2), 0
    for step in steps[::40]:
        for seat in everyone(step.after):
            for offer in step.after.offers(seat):
                twin = copy(step.after)
                twin.submit(random.choice(offer.commands))
                tried += twin.revision > step.after.revision
    assert tried > len(steps) * 0.2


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
    for number in range(0, len(steps), 60):
        step, saved = steps[number], copy(steps[number].before)
        # Each entry is saved once: with the state that is sampled last before it.
        events = (event for later in steps[number : number + 60] for event in later.events)
        told = (event.entry for event in events if isinstance(event, Told))
        saved.journal.extend([Entry(kind="evening", text="Evening 1"), *told])
        save(saved, tmp_path / "campaign.json")
        loaded = load(tmp_path / "campaign.json")
        assert state_of(loaded) == state_of(saved)
        assert loaded.journal.entries == saved.journal.entries
        assert loaded.submit(step.command) == step.events
        assert state_of(loaded) == state_of(step.after)


def test_undo_restores_the_state_and_redo_repeats_it(steps):
    for step in steps[::5]:
        campaign = copy(step.before)
        campaign.submit(step.command)
        campaign.undo(say_so=True)
        assert campaign.snapshot == step.before.snapshot
        campaign.redo()
        assert campaign.snapshot == step.after.snapshot


def test_an_action_that_shows_anyone_a_new_card_cannot_be_undone_freely(steps):
    def known(campaign, seat):
        view = glance(campaign, seat)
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
    for step in steps[::14]:
        for seat in (None, random.choice(everyone(step.before)), step.command.seat):
            real, twin = step.before, with_secrets_shuffled(step.before, Viewer(seat), random)
            differing += twin._state.table.zones != real._state.table.zones
            assert twin.view(seat) == real.view(seat)
            if seat:
                assert twin.offers(seat) == real.offers(seat)
        assert twin.refusal(step.command) is None
    assert differing > len(steps) * 0.1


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
        deck, public = glance(step.after).deck, redact(step.events, Viewer())
        shown = {c for e in public if isinstance(e, Moved | Turned) for c in e.cards if c}
        for view in (glance(step.before), glance(step.after)):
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
    deck = glance(steps[0].after).deck
    entries = (event.entry for step in steps for event in step.events if isinstance(event, Told))
    said = [line for entry in entries for line in (entry.text, *entry.details)]
    for view in (glance(step.after) for step in steps):
        said += (wait.what for wait in view.awaited.values())
        said += (line for sitter in view.seats.values() for line in sitter.sheet.summary(deck))
    words = " ".join(said)
    assert bool(re.search("[♠♥♦♣]", words)) == deck.symbols
    assert set(re.findall(r"\b(card|tile)s?\b", words.lower())) == {deck.noun}


@pytest.mark.parametrize("players", [1, 8])
def test_the_games_own_bot_plays_on_and_on(game, players):
    tally = simulate(Campaign.start(game, players, seed=players), 150, Random(players))
    assert sum(counts.total() for counts in tally.outcomes.values()) > 10
