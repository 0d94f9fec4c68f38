"""Phones with no window and no network."""

import json
from itertools import count
from pathlib import Path
from random import Random

import pytest

from engine import DEALER, Campaign, load
from engine.commands import CallOff, Leave, SetScene
from engine.core.audience import Viewer
from engine.core.cards import Suit
from engine.games.fistful import commands as fistful
from engine.games.fistful.characters import Extra
from engine.games.fistful.commands import BringIn, SendOff
from engine.games.fistful.phases import Person, Thing
from engine.solo.starting import start_solo
from engine.storage.autosave import Autosaver
from engine.storage.settings import shipped_settings
from gui.panels.cover import players_have_the_laptop
from gui.presenter.hot_seat import HotSeat
from gui.presenter.phones.hub import Hub
from gui.presenter.phones.messages import Tap
from gui.presenter.phones.seating import Seating
from gui.presenter.session import MOVED_ON, Session
from tests.campaigns import png
from tests.engine.stacking import editing, stack
from tests.fixtures.phases import phase_of, phases_of

PHASES = sorted((Path(__file__).parents[1] / "fixtures" / "format-2").glob("*.json"))
TASK = fistful.CallTask(player="p1", suit=Suit.HEARTS, against=Thing(target=7))
EVERYONE = fistful.CallInitiative(party=("p1", "p2", "p3", "p4"), against=Person())
PARTY_TASK = TASK.model_copy(update={"others": ("p2", "p3", "p4")})


class AtOnce:
    def ask(self, work, then):
        then(work())

    def forget(self):
        pass


class Table:
    """Each seat's phone goes by the name of its seat."""

    def __init__(self, campaign, seats=None):
        self.campaign, self.session = campaign, Session(Autosaver.create(campaign))
        self.hub = Hub(self.session, Seating(), lambda _: AtOnce())
        self._screens, self._ids = {}, count()
        for seat in seats or campaign.view().seats:
            self.hub.arrive(seat)
            assert self.tap(seat, kind="sit", seat=seat) is None

    def screen(self, who):
        for _ in range(2):  # The coach answers after the first.
            self._screens |= json.loads(json.dumps(dict(self.hub.snapshots())))
        return self._screens[who]

    def prepare(self, who, /, **message):
        tap = {"id": str(next(self._ids)), "revision": self.screen(who)["revision"]}
        return Tap.model_validate_json(json.dumps(tap | {"message": message}))

    def send(self, who, tap):
        return self.hub.answer(who, tap).get("refusal")

    def tap(self, who, /, **message):
        return self.send(who, self.prepare(who, **message))

    def take(self, who, *labels):
        return self.tap(who, kind="take", action=labels)

    def ready(self, who):
        """Stage a card, and return the tap that would play it."""
        assert self.tap(who, kind="stage", card=self.screen(who)["hand"][0]["face"]) is None
        return self.prepare(who, kind="take", action=["Play"])


@pytest.fixture
def seat():
    tables = []

    def seat(*commands, campaign=None, seats=None):
        tables.append(table := Table(campaign or Campaign.start("fistful", 4, seed=1), seats))
        for command in commands:
            table.session.submit(command)
        return table

    yield seat
    for table in tables:
        table.session.close()


def offered(actions):
    for action in actions:
        if not action["whyNot"]:
            yield from offered(action["choices"]) if action["choices"] else [action]


def start_a_fight(table):
    for member in table.campaign.setting.cast[:3]:
        table.session.submit(fistful.BringIn(member=member))
    foes = tuple(table.campaign.view().cast)
    table.session.submit(fistful.CallFight(party=EVERYONE.party, foes=foes, suit=Suit.SPADES))
    return foes


# Taps.


@pytest.mark.parametrize("call", [EVERYONE, PARTY_TASK, None], ids=["first", "task", "fight"])
def test_everyone_who_is_awaited_taps_at_once(seat, call):
    table = seat()
    table.session.submit(call) if call else start_a_fight(table)
    taps = {who: table.ready(who) for who in EVERYONE.party}
    assert [table.send(who, tap) for who, tap in taps.items()] == [None] * 4


@pytest.mark.parametrize("change", ["another challenge", "an undo", "a restart"])
def test_a_tap_from_before_is_refused(seat, change):
    table = seat(TASK)
    tap = table.prepare("p1", kind="take", action=["Insure"])
    if change == "another challenge":
        table.session.submit(CallOff())
        table.session.submit(TASK)
    elif change == "an undo":
        table.session.undo(1, say_so=True)
        table.session.redo(everything=False)
    else:
        table.hub.seating.run += 1
    assert table.send("p1", tap) == MOVED_ON


def test_a_tap_that_comes_twice_is_done_once(seat):
    table = seat()
    tale = table.prepare("p1", kind="say", way="boast", text="Once.")
    gifts = [table.prepare("p1", kind="chip", chip="real", place="p2") for _ in range(2)]
    replies = [table.send("p1", tap) for tap in (tale, tale, gifts[0], *gifts)]
    assert replies == [None, None, None, None, MOVED_ON]
    view = table.campaign.view()
    assert (len(view.story.boasts), view.chips("p2") - view.chips("p3")) == (1, 1)


def test_only_what_a_seat_is_offered_can_be_done(seat):
    table = seat(TASK)
    others = table.screen("p2")["hand"][0]["face"]
    table.hub.arrive("stranger")
    before = table.campaign.snapshot
    for who, message in [
        ("p1", {"kind": "stage", "card": others}),
        ("p1", {"kind": "arrange", "card": others, "place": 0}),
        ("p1", {"kind": "pick", "key": "hand/p2"}),
        ("p1", {"kind": "take", "action": []}),
        ("p1", {"kind": "take", "action": ["Call off the challenge"]}),
        ("p1", {"kind": "chip", "chip": "real", "place": "bank"}),
        ("p1", {"kind": "chip", "chip": "gold", "place": "p2"}),
        ("p1", {"kind": "buy", "offer": "Anything", "text": "luck"}),
        ("p1", {"kind": "sit", "seat": "p2"}),
        ("p2", {"kind": "take", "action": ["Insure"]}),
        ("p2", {"kind": "stage", "card": others}),
        ("stranger", {"kind": "sit", "seat": DEALER}),
        ("stranger", {"kind": "read"}),
    ]:
        assert table.tap(who, **message), message
    assert table.campaign.snapshot == before


def test_new_cards_are_marked_and_the_hand_keeps_its_order(seat):
    table = seat(TASK)
    last = table.screen("p1")["hand"][-1]["face"]
    table.send("p1", table.ready("p1"))
    table.tap("p1", kind="arrange", card=last, place=0)
    hand = table.screen("p1")["hand"]
    assert hand[0]["face"] == last
    assert [card["new"] for card in hand].count(True) == 1


def test_a_player_picks_a_foe_claims_a_speciality_and_declares_a_poker_hand(seat):
    table = seat(campaign=stack(Campaign.start("fistful", 4, seed=1), p1="2S 5S 7S 9S JS"))
    foe = start_a_fight(table)[-1]
    assert table.tap("p1", kind="pick", key=foe) is None
    assert [each["key"] for each in table.screen("p1")["people"] if each["picked"]] == [foe]
    assert table.take("p1", *table.screen("p1")["claims"][0]["id"]) is None
    assert table.screen("p1")["claims"][0]["checked"]
    assert "flush" in table.screen("p1")["holding"]
    for label in ("Play a poker hand", "Stake a chip"):
        assert table.take("p1", label) is None
    assert phase_of(table.campaign) == "showdown-betting"


def test_a_speciality_is_bought_by_name(seat):
    table = seat()
    for offer in table.screen("p1")["purchases"]:
        if not table.tap("p1", kind="buy", offer=offer, text=" card  tricks "):
            break
    assert "card tricks" in table.campaign.view().specialities_of("p1")


def test_the_coachs_odds_are_shown_if_they_are_on(seat):
    table = seat(TASK)
    assert not any("%" in card["mark"] for card in table.screen("p1")["hand"])
    table.hub.show_odds(True)
    assert all("%" in card["mark"] for card in table.screen("p1")["hand"])


# Help.


def ask_for_help(table):
    asking = next(a for a in table.screen("p1")["actions"] if a["label"] == "Ask for help")
    assert table.take("p1", *next(offered([asking]))["id"]) is None
    return table.screen("p1")["requests"][0]["question"]


@pytest.mark.parametrize("in_a_fight", [False, True])
def test_help_is_given_only_when_the_helper_agrees(seat, in_a_fight):
    table = seat()
    start_a_fight(table) if in_a_fight else table.session.submit(TASK)
    before = table.campaign.snapshot
    question = ask_for_help(table)
    assert not table.screen("p3")["requests"]
    for who in ("p1", "p3"):
        assert table.tap(who, kind="answer", request=question, agrees=True)
    assert table.campaign.snapshot == before
    assert table.tap("p2", kind="answer", request=question, agrees=True) is None
    assert table.campaign.view().contest.helped == ["p2"]


def test_a_request_ends_when_it_is_declined_or_overtaken(seat):
    table = seat(TASK)
    table.tap("p2", kind="answer", request=ask_for_help(table), agrees=False)
    assert "not helping" in table.screen("p1")["notice"]
    ask_for_help(table)
    table.send("p1", table.ready("p1"))
    assert not table.screen("p2")["requests"]


def test_a_companion_helps_without_being_asked_twice(seat):
    campaign = start_solo("fistful", 1, 1, adventure=1, seed=1)
    table, random = seat(campaign=campaign, seats=["p1"]), Random(1)
    while not any(a["label"] == "Ask for help" for a in table.screen("p1")["actions"]):
        step(table, random)
    table.take(
        "p1",
        *next(a for a in offered(table.screen("p1")["actions"]) if a["id"][0] == "Ask for help")[
            "id"
        ],
    )
    assert campaign.view().contest.helped == ["p2"]


# Seats.


def test_a_held_seat_changes_hands_only_by_the_laptop(seat):
    table = seat()
    table.hub.arrive("new")
    for granted in (False, True):
        table.tap("new", kind="sit", seat="p1")
        assert (table.screen("new")["screen"], table.screen("p1")["screen"]) == ("lobby", "table")
        table.hub.settle_claim("p1", granted=granted)
    assert (table.screen("new")["screen"], table.screen("p1")["screen"]) == ("table", "lobby")


def test_a_phone_loses_a_seat_that_has_gone(seat):
    table = seat()
    laptop = HotSeat(table.session)
    laptop.pick_up("p2")
    assert laptop.submit(Leave(player="p2"))
    assert "p2" not in table.session.on_phones
    assert [each["seat"] for each in table.screen("p2")["seats"]] == ["p1", "p3", "p4"]


def test_with_every_player_on_a_phone_the_laptop_is_the_dealers(seat):
    table = seat(seats=["p1", "p2", "p3"])
    laptop = HotSeat(table.session)
    table.session.submit(EVERYONE)
    assert (laptop.focus, laptop.holder) == ("p4", None)
    table.hub.arrive("p4")
    table.tap("p4", kind="sit", seat="p4")
    assert (laptop.focus, laptop.holder) == (DEALER, None), "They are still looking at the code."
    for who in EVERYONE.party:
        table.send(who, table.ready(who))
        assert laptop.holder == DEALER
        assert not players_have_the_laptop(laptop)
    table.hub.release("p2")
    assert laptop.holder is None


# Secrets.


def shuffle_unseen(campaign, who):
    with editing(campaign) as state:
        unseen = [z for z in state.table.zones.items() if not Viewer(who).sees(z[1].seen_by)]
        for owner in (
            {name.partition("/")[2] for name, _ in unseen}
            if campaign.rules.name == "cards"
            else [None]
        ):
            # In CARDS each seat has a pack of its own. What was seen to be discarded stays so.
            zones = [zone for name, zone in unseen if owner in (None, name.partition("/")[2])]
            places = [
                (z, n) for z in zones for n, card in enumerate(z.cards) if card not in z.shown
            ]
            cards = Random(1).sample([zone.cards[n] for zone, n in places], len(places))
            for (zone, n), card in zip(places, cards, strict=True):
                zone.cards[n] = card


@pytest.mark.parametrize("file", PHASES, ids=lambda file: file.stem)
def test_shuffling_what_a_seat_may_not_see_changes_no_byte(seat, file):
    def all_that_is_sent(campaign):
        table = seat(campaign=campaign, seats=[who])
        return json.dumps(
            [table.screen(who), table.hub.answer(who, table.prepare(who, kind="read"))]
        )

    plain, shuffled = load(file), load(file)
    who = next(s for s in (*plain.view().awaited, *plain.view().seats) if s != DEALER)
    shuffle_unseen(shuffled, who)
    shuffled.note("The butler did it.", secret=True)
    shuffled.revision = plain.revision
    assert shuffled.snapshot != plain.snapshot
    assert all_that_is_sent(shuffled) == all_that_is_sent(plain)


def test_a_picture_is_served_only_while_a_seat_is_shown_it(seat):
    table = seat()
    shown, kept = (table.campaign.pictures.add(png(shade)) for shade in (1, 2))
    table.session.submit(SetScene(title="The mill", picture=shown))
    address = table.screen("p1")["scene"]["picture"]
    assert table.hub.picture("p1", address) == png(1)
    assert table.hub.picture("p1", address.replace(shown, kept)) is None
    assert table.hub.picture("stranger", address) is None


def test_a_face_is_served_only_while_a_seat_can_see_its_owner(seat):
    table = seat()
    table.session.submit(BringIn(member=Extra(name="Slim")))
    slim = next(each for each in table.screen("p1")["people"] if each["name"] == "Slim")
    assert table.hub.face("p1", slim["face"]).name == "Slim"
    assert table.hub.face("stranger", slim["face"]) is None
    table.session.submit(SendOff(member=slim["key"]))
    assert table.hub.face("p1", slim["face"]) is None


# Whole games.


def step(table, random):
    """One move by the Dealer, or one tap on anything that some phone shows."""
    campaign, view = table.campaign, table.campaign.view()
    if view.story.tale and (move := table.session.run.automatic_move()()):
        return table.session.submit(move)
    turns = [who for who in table.hub.phones if table.screen(who)["isTurn"]]
    if not view.story.tale and not any(who in view.awaited for who in turns):
        return table.session.submit(campaign.rules.bot(campaign.view(DEALER), random))
    screen = table.screen(who := random.choice(turns))
    spots = [part for part in screen["parts"] if part["kind"] == "spot"]
    drawn = [card for spot in spots for card in spot["cards"] if card.get("tap") == "stage"]
    actions = [a for a in offered(screen["actions"] + screen["claims"]) if not a["spare"]]
    targets = [each for each in (*spots, *screen["people"]) if each["pickable"]]
    takes = [{"kind": "take", "action": action["id"]} for action in actions]
    confirms = [take for take, action in zip(takes, actions, strict=True) if action["primary"]]
    stages = [{"kind": "stage", "card": card["face"]} for card in drawn or screen["hand"]]
    picks = [{"kind": "pick", "key": each["key"]} for each in (*targets, *screen["options"])]
    message = random.choice(random.choice([*filter(None, [confirms] * 3 + [stages, takes, picks])]))
    refusal = table.tap(who, **message)
    assert not refusal or message["kind"] == "stage", (message, refusal)
    for request in table.hub.requests:
        table.tap(request.helper, kind="answer", request=request.question, agrees=True)
    return None


@pytest.mark.parametrize("file", PHASES, ids=lambda file: file.stem)
def test_phones_play_every_phase_to_its_end(seat, file):
    table, random = seat(campaign=load(file)), Random(1)
    phase = phase_of(table.campaign)
    assert phase in phases_of(table.campaign.rules)
    for _ in range(400):
        step(table, random)
        if phase_of(table.campaign) != phase or table.campaign.view().result:
            return
    pytest.fail(f"The phones are stuck in {phase}.")


@pytest.mark.parametrize("deck", ["tarot", "mahjongg"])
def test_phones_play_with_the_other_decks(seat, deck):
    setting = next(each for each in shipped_settings("fistful") if each.deck == deck)
    table, random = seat(campaign=Campaign.start("fistful", 4, setting=setting, seed=1)), Random(1)
    for _ in range(60):
        step(table, random)
    assert table.campaign.view().challenges_called > 2


@pytest.mark.parametrize("game", ["fistful", "draw", "cards"])
def test_any_phone_of_a_group_can_answer_the_automated_dealer(seat, game):
    table, random = seat(campaign=start_solo(game, 3, adventure=1, seed=1)), Random(1)
    while not table.screen("p3")["options"]:
        step(table, random)
    assert table.tap("p3", kind="pick", key=table.screen("p3")["options"][0]["key"]) is None
    while not table.campaign.view().result:
        step(table, random)
