"""The journal retold as a tale: its scenes, words and turning points, less the book-keeping."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import dropwhile, groupby
from typing import Any

from engine.campaign import Campaign
from engine.content.markdown_notes import RECAP_CREDIT
from engine.content.settings import Look
from engine.core.audience import DEALER, PUBLIC, Audience, Viewer
from engine.core.decks import Deck
from engine.core.journal import Chapter, Entry, Journal
from engine.core.portrait import Portrait
from engine.core.views import View
from engine.core.zones import deck_of
from engine.recap.deeds import Deed
from engine.recap.rounds import explained_once, merged
from engine.registry import GAMES
from engine.text.prose import counted, listed, sentence

BIG_MOMENTS = 2
"""How many of a scene's results are told in full."""


@dataclass
class Heading:
    title: str
    paragraphs: tuple[str, ...]
    picture: str | None
    prepared: str
    markdown: bool = False


@dataclass
class Telling:
    speaker: str
    """Nobody, for the automated Dealer, whose words run on with those of its scenes."""
    text: str
    boast: bool


@dataclass
class Aside:
    """A note, or a secret."""

    label: str
    text: str
    markdown: bool = False


@dataclass
class Direction:
    """Comings, goings and rulings, run together like stage directions."""

    sentences: list[str]


Passage = Heading | Telling | Aside | Direction | Deed


@dataclass
class Evening:
    title: str
    passages: list[Passage] = field(default_factory=list)
    fortunes: dict[str, list[int | None]] = field(default_factory=dict)
    """Each character's standing after every result; None while they were not at the table."""


@dataclass(frozen=True)
class Person:
    name: str
    portrait: Portrait | None
    standing: str = ""
    lines: tuple[str, ...] = ()


@dataclass(frozen=True)
class Recap:
    title: str
    byline: str
    cast: str
    warning: str
    """Empty in the players' version."""
    evenings: list[Evening]
    fortune: str
    """The caption of each evening's chart."""
    characters: list[Person]
    met: list[Person]
    """The cast whom they have met."""
    credit: str
    pictures: Mapping[str, bytes]
    deck: Deck
    look: Look


class _AllSeeing(Viewer):
    def sees(self, audience: Audience) -> bool:
        return True


def recap(campaign: Campaign, *, evening: int | None = None, gm: bool = False) -> Recap:
    """One evening or all of them. Raises ``IndexError`` for an evening that has not been."""
    journal, view, game = campaign.journal, campaign.view(), GAMES[campaign.rules.name]
    if evening is None:
        chapters = journal.evenings() or [Chapter("", range(len(journal)))]
    else:
        chapters = [journal.evening(evening)]
    viewer = _AllSeeing() if gm else PUBLIC
    chip = next(iter(view.chip_limits), None)
    characters = []
    for seat, sitter in view.seats.items():
        held = [counted(n, kind.noun) for kind in view.chip_limits if (n := view.chips(seat, kind))]
        health = "" if chip else f"health {view.count(deck_of(seat))}"
        standing = ", ".join(filter(None, [*held, health, sitter.fate]))
        sheet = sitter.sheet
        characters.append(Person(sheet.name, sheet.portrait, standing, sheet.summary(view.deck)))
    scenes = campaign.adventure.scenes if gm and campaign.adventure else ()
    known = f"Known only to the {view.names[DEALER]}"
    notes = {s.id: Aside(known, s.notes, s.markdown) for s in scenes if s.notes}
    explained = set[str]()
    evenings = [
        _evening(chapter.title, _entries(journal, chapter.entries, viewer), view, notes, explained)
        for chapter in chapters
    ]
    cast = dict.fromkeys(name for each in evenings for name in each.fortunes)
    address = campaign.rules.credit
    author = f"The rules of {game.title} were published by their author at {address}."
    return Recap(
        title=campaign.name,
        byline=" · ".join(n for n in (game.title, campaign.setting.name) if n != campaign.name),
        cast=f"A tale of {listed(cast or (each.name for each in characters))}",
        warning=f"The {view.names[DEALER]}’s copy, with its secrets" if gm else "",
        evenings=evenings,
        fortune=f"How {f'the {chip.noun}s' if chip else 'health'} rose and fell",
        characters=characters,
        met=[Person(member.name, member.portrait) for member in _met(campaign)],
        credit=f"{author} {RECAP_CREDIT}" if address else RECAP_CREDIT,
        pictures=campaign.pictures,
        deck=view.deck,
        look=campaign.setting.look,
    )


def _met(campaign: Campaign) -> Iterable[Any]:
    """Only the Dealer has the roster, but everybody has seen those who are on it."""
    view = campaign.view(DEALER)
    members = (*(each.member for each in view.roster.values()), *view.members.values())
    return {member.name: member for member in members}.values()


def _entries(journal: Journal, numbers: range, viewer: Viewer) -> list[Entry]:
    return [journal[n] for n in numbers if journal.stands(n) and viewer.sees(journal[n].audience)]


def _evening(
    title: str, entries: list[Entry], view: View[Any], notes: dict[str, Aside], explained: set[str]
) -> Evening:
    """A scene's secret notes are taken out of ``notes`` as they are told, so each comes once."""
    passages: list[Passage] = []
    heading = None
    is_solo = any(entry.routine == "script" for entry in entries)
    for passage in _passages(_after_sitting_down(entries), view.names, is_solo):
        last = passages[-1] if passages else None
        if isinstance(passage, Direction) and isinstance(last, Direction):
            last.sentences += passage.sentences
        elif not isinstance(passage, Heading):
            passages.append(passage)
        elif passage != heading:  # A scene that is set twice running is one scene.
            if isinstance(last, Heading) and not (last.paragraphs or last.picture):
                passages.pop()  # Only a title, and nothing happened there.
            passages.append(heading := passage)
            if secret := notes.pop(passage.prepared, None):
                passages.append(secret)
    scenes = [list(run) for _, run in groupby(passages, lambda each: isinstance(each, Heading))]
    if is_solo:
        passages = [each for scene in scenes for each in _abridge(scene, view.deck, explained)]
    else:
        passages = [each for scene in scenes for each in _pare_down(scene, view.deck)]
    standings = [entry.standing for entry in entries if entry.standing]
    everyone = dict.fromkeys(name for standing in standings for name in standing)
    fortunes = {name: [standing.get(name) for standing in standings] for name in everyone}
    results = sum(entry.kind == "result" for entry in entries)
    return Evening(title, passages, fortunes if results > 1 else {})


def _after_sitting_down(entries: list[Entry]) -> Iterator[Entry]:
    """Those who were there from the start are named on the title page."""

    def is_seating(entry: Entry) -> bool:
        return entry.kind == "evening" or entry.routine == "seating"

    return dropwhile(is_seating, entries)


def _passages(
    entries: Iterable[Entry], names: Mapping[str, str], is_solo: bool
) -> Iterator[Passage]:
    call: Entry | None = None
    for entry in entries:
        if not PUBLIC.sees(entry.audience) and entry.kind != "rewind":
            seats = (seat for seat in entry.audience if seat in names)
            knew = listed(f"the {names[s]}" if s == DEALER else names[s] for s in seats)
            label = f"Known only to {knew}" if knew else "A secret"
            yield Aside(label, " ".join((entry.text, *entry.details)))
            continue
        match entry.kind:
            case "scene":
                call = None
                yield Heading(
                    entry.text, entry.details, entry.picture, entry.prepared, entry.markdown
                )
            case "narration" if entry.routine == "script":
                yield Telling("", entry.text, boast=False)
            case "narration" | "boast":
                yield Telling(entry.speaker or "", entry.in_context, entry.kind == "boast")
            case "note":
                yield Aside(f"{entry.speaker}’s note" if entry.speaker else "Note", entry.text)
            case "call":
                call = entry
            case "result":
                yield Deed.of(call, entry, is_solo=is_solo)
                call = None
            case "ruling" if not entry.routine:
                yield Direction([sentence(entry.text)])
            case "play" if not (
                call or entry.rule or entry.routine in ("amendment", "exit", "closing", "choice")
            ):
                # The rest are the moves of a challenge, or shuffling and dealing.
                yield Direction([sentence(entry.text)])


def _pare_down(scene: list[Passage], deck: Deck) -> Iterator[Passage]:
    """Only the big moments keep their cards and arithmetic.

    Those have the most cards; failing that, a tale told of them; failing that, came last.
    """

    def weight(index: int, deed: Deed) -> tuple[int, bool, int]:
        told = any(isinstance(after, Telling) for after in scene[index + 1 : index + 2])
        return min((len(hand.cards) for hand in deed.hands), default=0), told, index

    deeds = {index: deed for index, deed in enumerate(scene) if isinstance(deed, Deed)}
    weights = sorted(weight(n, d) for n, d in deeds.items() if d.reasons and _can_be_drawn(d, deck))
    big = {index for *_, index in weights[-BIG_MOMENTS:]}
    for index, passage in enumerate(scene):
        if not isinstance(passage, Deed) or index in big:
            yield passage
            continue
        # A long fight is told by its opening, its turning points and its end.
        goes_on = index + 1 in deeds and not deeds[index + 1].attempt
        if passage.attempt or passage.consequences or not goes_on:
            yield passage.in_brief()


def _abridge(scene: list[Passage], deck: Deck, explained: set[str]) -> Iterator[Passage]:
    """A solo scene's big moments are the blow that ended it, and then what was chosen."""
    deeds = {n: deed for n, deed in enumerate(scene) if isinstance(deed, Deed) and deed.reasons}
    last = max(deeds, default=None)
    chosen = (n for n, deed in deeds.items() if deed.attempt or n == last)
    big = [n for n in chosen if _can_be_drawn(deeds[n], deck)][-BIG_MOMENTS:]

    def is_round(index: int) -> bool:
        return index in deeds and not deeds[index].attempt and index != last

    for are_rounds, run in groupby(range(len(scene)), is_round):
        if are_rounds:
            yield merged([deeds[index] for index in run])
            continue
        for index in run:
            if index in big:
                yield explained_once(deeds[index], explained)
            else:
                yield deeds[index].in_brief() if index in deeds else scene[index]


def _can_be_drawn(deed: Deed, deck: Deck) -> bool:
    # Only in a file that was edited by hand can a card be of another deck.
    return all(card in deck.pack for hand in deed.hands for card in hand.cards)
