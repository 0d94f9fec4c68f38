"""``jokers-in check``: what a file holds. Reading it raises whatever is wrong."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from engine import Campaign
from engine.content.adventures import Adventure
from engine.content.markdown_notes import is_notes
from engine.content.pictures import Pictures
from engine.content.reader import read_json
from engine.content.routes import oversights
from engine.content.settings import Setting
from engine.core.decks import DECKS
from engine.registry import GAMES
from engine.storage import campaigns
from engine.storage.adventures import is_adventure, load_adventure, load_notes
from engine.storage.settings import load_setting, settings_for
from engine.text.markdown import as_plain
from engine.text.prose import counted, listed, printable


def run(arguments: Namespace) -> None:
    for line in _summary(arguments.file):
        print(printable(line))


def _summary(path: Path) -> Iterator[str]:
    if is_notes(path):
        return _notes(path)
    document = read_json(path)
    if campaigns.is_campaign(document):
        return _campaign(campaigns.read(path, document))
    if is_adventure(document):
        return _adventure(load_adventure(path))
    return _setting(load_setting(path))


def _notes(path: Path) -> Iterator[str]:
    notes = load_notes(path, Pictures(), _read_picture)
    yield f"{notes.name}: notes for {GAMES[notes.game].title if notes.game else 'any game'}"
    yield counted(len(notes.scenes), "scene")
    for scene in notes.scenes:
        aloud, secret = (len(as_plain(text).split()) for text in (scene.text, scene.notes))
        parts = [f"{counted(aloud, 'word')} to read aloud", f"{counted(secret, 'word')} of notes"]
        yield f"  {scene.title}: {listed([*parts, 'a picture'] if scene.picture else parts)}"
    yield from notes.remarks


def _read_picture(path: Path) -> bytes:
    """Nothing else that is checked needs Qt."""
    from gui.controls.picture_chooser import read_picture

    return read_picture(path)


def _campaign(opened: campaigns.Opened) -> Iterator[str]:
    campaign: Campaign = opened.campaign
    view, game = campaign.view(), GAMES[campaign.rules.name]
    yield f"{campaign.name}: a campaign of {game.title} ({campaign.setting.name})"
    yield f"Players: {listed(seat.sheet.name for seat in view.seats.values())}"
    scene = f", {view.story.scene.title}" if view.story.scene else ""
    yield f"Evening {view.story.evening}{scene}"
    rules = view.house_rules
    yield "House rules: " + ", ".join(f"{name}={rules.position(name)}" for name in rules.switches())
    yield f"Journal entries: {len(campaign.journal):,}; pictures: {len(campaign.pictures)}"
    for seat, wait in view.awaited.items():
        yield f"Waiting for {view.names[seat]} to {wait.what}"
    if opened.unusable:
        yield "The recovery file beside it cannot be used, and is left out."


def _adventure(adventure: Adventure[Any, Any]) -> Iterator[str]:
    yield f"{adventure.name}: an adventure for {GAMES[adventure.game].title}"
    yield f"Cast: {listed(adventure.members) or 'nobody'}"
    yield counted(len(adventure.scenes), "scene")
    for scene in adventure.scenes:
        yield f"  {scene.title}: {'; '.join(a.label for a in scene.approaches) or 'no approaches'}"
    setting = adventure.home(settings_for(adventure.game))
    yield from adventure.doubts(setting)
    yield from oversights(adventure.scenes, adventure.facts)
    if misfit := adventure.misfit(setting):
        yield f"None of your settings can play it. {misfit}"
        return
    faults = adventure.solo_faults()
    yield "A GM can run it, but it cannot be played solo:" if faults else "It can be played solo."
    yield from (f"  {fault}" for fault in faults)


def _setting(setting: Setting[Any]) -> Iterator[str]:
    yield f"{setting.name}: a setting for {GAMES[setting.game].title}, with the {setting.deck} deck"
    deck = DECKS[setting.deck]
    yield "Suits: " + ", ".join(
        f"{deck.suit_names[suit]} for {name}" for suit, name in sorted(setting.meanings.items())
    )
    yield counted(len(setting.characters), "ready-made character")
    for sheet in setting.characters:
        yield f"  {sheet.name}: {'; '.join(sheet.summary(deck))}"
    if setting.has_cast:
        yield f"Cast: {listed(member.name for member in setting.members) or 'nobody'}"
    if tables := setting.tables:
        sizes = counted(len(tables.plots), "plot"), counted(len(tables.places), "place")
        yield f"The generator has {listed(sizes)}."
        yield from tables.oversights()
    else:
        yield "It has no tables, so the generator cannot make adventures from it."
