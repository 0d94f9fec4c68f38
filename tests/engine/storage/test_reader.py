import json
import os
from pathlib import Path
from typing import Annotated, Literal

import pytest
from pydantic import Field

from engine import Card, StorageError, Suit, load, parse_cards, save
from engine.content import limits
from engine.content.errors import Damaged
from engine.content.reader import parse, read_json
from engine.core.model import Frozen, Name
from engine.storage.listing import listing_of
from tests.campaigns import essence, played, png


class Trap(Frozen):
    kind: Literal["trap"]
    high_suit: Suit | None = None
    size: Literal[5, 7] = 5


class Monster(Frozen):
    kind: Literal["monster"]
    name: Name
    cards: tuple[Card, ...] = ()
    odds: dict[Suit, Annotated[int, Field(le=9)]] = {}


class Dungeon(Frozen):
    """A model that the reader has never heard of."""

    rooms: list[Annotated[Trap | Monster, Field(discriminator="kind")]]


def room(data):
    return parse(Dungeon, {"rooms": [data]}, Path("cave.json")).rooms[0]


def message(read, *arguments):
    with pytest.raises(StorageError) as raised:
        read(*arguments)
    assert "\n" not in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("escaped", [False, True])
def test_a_file_reads_the_same_however_an_editor_saved_it(tmp_path, encoding, escaped):
    campaign, path = played(actions=5, name="七人 🂡 שלום é"), tmp_path / "a.json"
    save(campaign, path)
    document = json.loads(path.read_bytes())
    text = json.dumps(document, indent="\t", sort_keys=True, ensure_ascii=escaped)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    loaded = load(path)
    assert (loaded.name, loaded.setting) == (campaign.name, campaign.setting)
    assert json.loads(loaded.snapshot) == json.loads(campaign.snapshot)
    assert loaded.journal.entries == campaign.journal.entries


def test_the_order_of_keys_moves_nobody(campaign, path):
    backwards = json.loads(path.read_bytes(), object_pairs_hook=lambda pairs: dict(pairs[::-1]))
    path.write_text(json.dumps(backwards, indent=8))
    assert len(campaign.view().cast) > 1
    assert list(load(path).view().names) == list(campaign.view().names)
    assert listing_of(path).players == ("Ada Quill", "Bo Tanner", "Cy Marlow")


@pytest.mark.parametrize("spades", ["spades", " SPADES ", "Spade", "♠", "♠\ufe0f", "♤"])
def test_a_new_model_takes_what_people_type(spades):
    typed = {" Kind": "TRAP ", "High Suit": spades, "size": " 7"}
    assert room(typed) == Trap(kind="trap", high_suit=Suit.SPADES, size=7)
    monster = room({"kind": "Monster", "name": "Ox", "cards": [" q♣"], "odds": {spades: "3"}})
    assert (monster.cards, monster.odds) == (parse_cards("QC"), {Suit.SPADES: 3})


@pytest.mark.parametrize(
    ("data", "place", "cause"),
    [
        ({"kind": "trap", "hihg_suit": "♠"}, "item 1:", "Did you mean “high_suit”?"),
        ({"kind": "trap", "high_suit": "sapdes"}, "high_suit", "Did you mean “spades”?"),
        ({"kind": "trap", "size": 6}, "size", "They are “5” and “7”"),
        ({"kind": "dragon"}, "kind", "“dragon” is not one of"),
        ({"name": "Ox"}, "(“Ox”)", "“kind” is missing"),
        ({"kind": "monster"}, "rooms > item 1", "“name” is missing"),
        ({"kind": "monster", "name": 3}, "name", "should be text"),
        ({"kind": "monster", "name": "Ox", "cards": ["1X"]}, "cards > item 1", "is not a card"),
        ({"kind": "monster", "name": "Ox", "odds": {"♠": "x"}}, "odds", "a whole number, not “x”"),
        ({"kind": "monster", "name": "Ox", "odds": {"♠": 10}}, "odds", "or equal to 9"),
        ({"kind": "monster", "name": "Ox", "odds": {"♠": 1, "spade": 2}}, "odds", "twice"),
    ],
)
def test_anything_else_gets_the_place_and_the_cause(data, place, cause):
    said = message(room, data)
    assert said.startswith("cave.json has a fault at rooms")
    assert place in said
    assert cause in said


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n"a": 1,\n}', "there is a comma too many"),
        (b'{"a": [1, ]}', "there is a comma too many"),
        (b'{\n"a": 1\n"b": 2}', "line 3, column 1: a comma or a closing bracket is missing"),
        (b'{\n"a": {"b": 1,\n"\\u0062": 2}}', "the key “b” is given twice"),
        (b'{"a\\nb": 1, "a\\nb": 2}', "the key “a\\nb” is given twice"),
        (b'{"a": "C:\\Games"}', "a backslash in text should be doubled"),
        (b'{"a": "b\n"}', "line 1, column 9: a quote is not closed"),
        (b'{"a" 1}', "a colon should follow the key"),
        (b"{a: 1}", "a key in double quotes should come here"),
        (b'{"a": b}', "text needs double quotes"),
        (b"{} {}", "there is more after the last closing bracket"),
        (b"```json\n{}\n```", "take out the ``` lines"),
        (b'{\n // why\n"a": 1}', "line 2, column 2: JSON has no comments"),
        ('{\n"a": “b”}'.encode(), "straight double quotes"),
        ('{"a": "café"}'.encode("cp1252"), "save the file as UTF-8"),
        (b'{"a": "\\ud800"}', "\\ud800 is only half of a character"),
        (b'{"\\ud800": 1}', "\\ud800 is only half of a character"),
        (b'{"a": %b}' % (b"1" * 5000), "a number has too many digits"),
        (b'{"a": NaN}', "NaN is not a number"),
        (b'{"a": "b', "cut short"),
        ('{"a": 1}'.encode("utf-16")[:-1], "cut short"),
        (b"", "is empty"),
        (b'{"a": [', "cut short"),
        (b" \n", "is empty"),
        (b"[]", "not a Jokers In file"),
        (b"%PDF-1.4", "is a PDF"),
        (png(), "is a picture"),
        (b'{"game": "fistful"}', "a setting or an adventure, not a campaign"),
        (b'{"a":' * 40 + b"1" + b"}" * 40, "nested more than 32 deep"),
        (b"[" * 100_000, "nested more than 32 deep"),
        (b'{"a": "%b"}' % (b"x" * 300_000), "text is longer than the limit"),
        (b'{"state": [%b1]}' % (b"1," * 410_000), "at state: it holds more values"),
        (b'{"journal": [[%b1]]}' % (b"1," * 410_000), "at journal: it holds more values"),
        (b"[" + b"{}," * 4_000_000, "more values than the limit"),
        (b"{%b}" % b",".join(b'"%d":0' % n for n in range(10_001)), "more than 10,000 keys"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_good_json_gets_one_message(tmp_path, content, cause):
    (tmp_path / "a.json").write_bytes(content)
    assert cause in message(load, tmp_path / "a.json")


def test_the_journal_and_a_picture_may_be_larger_than_other_parts(tmp_path):
    document = {"journal": [[1] * 1000] * 410, "pictures": {"a": "x" * 2 * limits.TEXT_BYTES}}
    (path := tmp_path / "a.json").write_text(json.dumps(document))
    assert read_json(path) == document
    path.write_text(json.dumps({"pictures": {"a": "x" * (limits.PICTURE_BYTES + 1)}}))
    assert "a picture is longer than the limit" in message(read_json, path)


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    (huge := tmp_path / "huge.json").touch()
    os.truncate(huge, limits.FILE_BYTES + 1)
    assert "limit of 128 MB" in message(read_json, huge)


def test_what_is_not_a_file_is_refused_without_waiting_on_it(tmp_path):
    assert "is a folder" in message(load, tmp_path)
    assert "no such file" in message(load, tmp_path / "missing.json")
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe.json")
        assert "not an ordinary file" in message(load, tmp_path / "pipe.json")


def zones(document):
    return document["state"]["table"]["zones"]


def rename(mapping, old, new):
    mapping[new] = mapping.pop(old)


TASK = {"kind": "task", "suit": "clubs", "player": "p1", "against": {"kind": "thing", "target": 5}}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda d: zones(d)["deck"]["cards"].append("AS"), "one too many: AS"),
        (lambda d: zones(d)["deck"]["cards"].pop(), "missing: "),
        (lambda d: rename(zones(d), "hand/p1", "hand/p9"), "“hand/p1” is missing"),
        (lambda d: rename(zones(d), "deck", "stock"), "“deck” is missing"),
        (lambda d: zones(d).update({"hand/p9": {}}), "“p9” is nobody"),
        (lambda d: d["state"]["seats"].pop("p2"), "“p2” is nobody"),
        (lambda d: d["state"].update(seats={}), "from 1 to 8 players"),
        (lambda d: d["state"].update(ids_given=1), "has not been given out"),
        (lambda d: d["state"]["table"]["purses"]["real"].update(ghost=1), "“ghost” is nobody"),
        (lambda d: d["state"].update(phase=TASK | {"player": "p9"}), "phase: “p9” is nobody"),
        (lambda d: d["state"].update(phase=TASK | {"player": "Zed"}), "“Zed” is nobody"),
        (
            lambda d: d["state"].update(phase=TASK | {"against": {"kind": "gang", "extra": "c99"}}),
            "“c99” is nobody",
        ),
        (lambda d: d["journal"][3].update(withdraws=9), "item 4: it refers to a later entry"),
        (lambda d: d["journal"][3].pop("text"), "journal > item 4: the key “text” is missing"),
        (lambda d: d["pictures"].update({"../../secret": "AAAA"}), "must be a PNG"),
        (lambda d: rename(d, "journal", "jornal"), "Did you mean “journal”?"),
    ],
)
def test_a_campaign_that_does_not_hang_together_is_refused(path, edit, change, cause):
    edit(change)
    with pytest.raises(Damaged) as raised:
        load(path)
    assert cause in str(raised.value)


def test_what_a_player_typed_is_never_taken_for_an_id(path, edit):
    phase = TASK | {"description": "p9", "specialities": {"p1": "c7"}}
    edit(lambda document: document["state"].update(phase=phase))
    assert load(path).view().phase.description == "p9"


def test_a_picture_must_match_its_key(campaign, path, edit):
    key = campaign.pictures.add(png())
    save(campaign, path)
    assert essence(load(path)) == essence(campaign)
    edit(lambda document: rename(document["pictures"], key, "/etc/hostname"))
    assert "does not match its key" in message(load, path)
