"""What a phone is sent, whole, at each change. It is built from that seat’s view and no more.

``assets/phones/snapshot.d.ts`` gives the same shapes to the page. A picture is named by an
address under ``art/``, which ``gui.phones.art`` paints.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from itertools import islice, takewhile
from typing import Any

from engine.core import zones
from engine.core.audience import DEALER
from engine.core.cards import Card
from engine.core.chips import POT, Chip
from engine.core.journal import Entry
from engine.core.results import Outcome
from engine.core.views import View
from engine.text.markdown import as_plain
from engine.text.prose import counted
from engine.text.wrapping import unwrapped
from gui.presenter.actions import Action, ActionId
from gui.presenter.felt import AND_NOW, Medallion, Part, Spot, Word
from gui.presenter.hand_order import HandOrder
from gui.presenter.handouts import Handouts
from gui.presenter.likenesses import Likeness, likenesses
from gui.presenter.phones.phone import Phone
from gui.presenter.prompts import prompt
from gui.presenter.table_model import TableModel

Json = dict[str, Any]

HANDOUT = "handout/"
"""How the address of a handout’s picture begins."""
FACE = "face/"
JOURNAL_PAGE = 80
_LATEST, _LATEST_LETTERS = 2, 240


def snapshot(phone: Phone) -> Json:
    model = phone.seat_session.model()
    view, felt, seat = model.view, model.felt, phone.focus
    buttons, claims = _buttons_and_claims(phone.seat_session.actions(), felt.claims)
    actions = _actions(phone, buttons)
    may_go_on = any(action["primary"] and not action["whyNot"] for action in actions)
    return {
        "screen": "table",
        "revision": view.revision,
        "seat": seat,
        "title": model.title,
        "isTurn": seat in view.awaited or bool(felt.options) or may_go_on,
        "prompt": prompt(model),
        "notice": phone.notice,
        "requests": list(_requests(phone)),
        "challenge": felt.challenge,
        "terms": felt.terms,
        "scene": _scene(model),
        "handout": _handout(phone.session.handouts),
        "parts": [_part(model, part) for part in _one_exchange(felt.parts)],
        "fold": felt.fold,
        "pot": {"caption": felt.pot, "chips": _chips(view, POT)} if felt.pot else None,
        "verdict": _verdict(model),
        "telling": felt.telling,
        "options": _options(model),
        "people": _people(model),
        "hand": _hand(phone, model),
        "holding": felt.holding,
        "claims": _actions(phone, claims),
        "actions": actions,
        "piles": list(_piles(phone)),
        "ladder": felt.ladder,
        "boasts": [f"{boast.speaker}: “{boast.text}”" for boast in view.story.boasts],
        "invitation": _invitation(phone, model),
        "purchases": [offer.words for offer in phone.purchases],
        "latest": _latest(phone),
    }


def pictures(phone: Phone) -> dict[str, bytes]:
    """The campaign’s pictures that this seat may fetch now, by address."""
    scene, picture = phone.view.story.scene, phone.session.picture(phone.view)
    found = {f"picture/{scene.picture}": picture} if scene and picture else {}
    handout = phone.session.handouts.on_show
    if handout and (picture := phone.session.handouts.picture(handout)):
        found[f"{HANDOUT}{handout.picture}"] = picture
    return found


def faces(phone: Phone) -> dict[str, Likeness]:
    """Of those whom this seat can see now, by address."""
    people = likenesses(phone.view, phone.session.pictures).values()
    return {_face_address(likeness): likeness for likeness in people}


@lru_cache(maxsize=64)
def _face_address(likeness: Likeness) -> str:
    """It changes with the face, as a browser keeps what it has fetched."""
    looks = ascii((likeness.name, likeness.portrait))
    return f"{FACE}{sha256(looks.encode()).hexdigest()[:16]}"


def journal_page(phone: Phone, page: int) -> Json:
    """Entries carry no numbers, whose gaps would count the secrets."""
    journal = phone.session.journal
    numbers = journal.numbers(phone.view.viewer)
    stop = max(0, len(numbers) - page * JOURNAL_PAGE)
    start = max(0, stop - JOURNAL_PAGE)
    lines = [_line(journal[n]) | {"details": journal[n].plain_details} for n in numbers[start:stop]]
    return {"lines": lines, "hasEarlier": start > 0}


# Cards.


def _cards(view: View[Any], cards: Iterable[Card | None], lit: Sequence[Card] = ()) -> list[Json]:
    to_light, shown = Counter(lit), list[Json]()
    for card in cards:
        if card is None:
            shown.append({"face": "back", "name": f"A face-down {view.deck.noun}"})
        else:
            name, is_lit = view.deck.spoken(card), to_light[card] > 0
            shown.append({"face": str(card), "name": name, "lit": is_lit})
            to_light[card] -= 1
    return shown


def _hand(phone: Phone, model: TableModel) -> list[Json]:
    cards, fresh = model.cards(zones.hand(phone.focus)), Counter(model.new.get(phone.focus, ()))
    shown = _cards(model.view, cards)
    for card, each in zip(filter(None, cards), shown, strict=True):
        each |= {"tap": "stage", "mark": model.marks.get(card, "").strip(), "new": fresh[card] > 0}
        fresh[card] -= 1
    return shown


def _one_exchange(parts: Sequence[Part]) -> Iterator[Part]:
    """There is no room for two. The last stays with its result until a card is put forward."""
    return takewhile(lambda part: part != AND_NOW, parts)


def _part(model: TableModel, part: Part) -> Json:
    match part:
        case Word():
            return {"kind": "word", "text": part.text}
        case Medallion():
            return {"kind": "medallion", "text": part.text, "caption": part.caption}
        case Spot():
            return _spot(model, part)


def _spot(model: TableModel, spot: Spot) -> Json:
    view, felt, zone = model.view, model.felt, spot.zone
    lit = felt.lit if felt.preview or not view.result else view.result.lit
    cards = _cards(view, model.cards(zone), lit.get(zone, ()))
    is_target = bool(felt.staging and felt.staging.target == zone)
    if felt.staging and felt.staging.source == zone:
        cards = [card | {"tap": "stage"} for card in cards]
    elif is_target:
        lying = len(view.cards(zone))
        cards[lying:] = [card | {"tap": "unstage"} for card in cards[lying:]]
    return {
        "kind": "spot",
        "key": zone,
        "caption": spot.caption,
        "name": f"{spot.caption or 'Spot'}: {counted(len(cards), view.deck.noun)}",
        "slots": max(spot.slots, len(cards)),
        "cards": cards,
        "isTarget": is_target,
        "pickable": spot.pickable,
        "picked": spot.pickable and zone == (model.draft.pick or felt.aim),
    }


def _piles(phone: Phone) -> Iterator[Json]:
    view = phone.view
    for kind in (zones.DECK, zones.DISCARDS):
        zone = kind if kind in view.piles else f"{kind}/{phone.focus}"
        if zone in view.piles:
            shown = HandOrder(view.deck).arranged("", view.piles[zone].shown)
            name = f"{kind.capitalize()} {view.count(zone)}"
            yield {"key": zone, "name": name, "shown": view.deck.labels(shown)}


# People.


def _chips(view: View[Any], holder: str, always: Iterable[Chip] = ()) -> list[Json]:
    counts = {chip: view.chips(holder, chip) for chip in Chip}
    return [
        {"chip": chip.value, "count": count, "name": counted(count, chip.noun)}
        for chip, count in counts.items()
        if count or chip in always
    ]


def _people(model: TableModel) -> list[Json]:
    view, felt = model.view, model.felt
    people: list[Json] = [
        {
            "key": seat,
            "name": view.names[seat],
            "short": view.short_name(seat),
            "note": sitter.fate or ("sitting out" if sitter.away else felt.notes.get(seat, "")),
            "details": sitter.sheet.summary(view.deck),
            "chips": _chips(view, seat, view.chip_limits),
            "state": "awaited" if seat in view.awaited else "" if sitter.is_playing else "down",
            "pickable": seat in felt.pickable_seats,
        }
        for seat, sitter in view.seats.items()
    ]
    people += (
        {
            "key": figure.id,
            "name": figure.name,
            "short": figure.name,
            "note": figure.note,
            "details": tuple(filter(None, figure.details)),
            "chips": _chips(view, figure.id),
            "state": "down" if figure.down else "engaged" if figure.engaged else "",
            "pickable": figure.pickable,
        }
        for figure in felt.figures
        if not figure.down or figure.id in felt.order
    )
    turns = {key: turn for turn, key in enumerate(felt.order, 1)} if felt.is_ordered else {}
    for person in people:
        key, health = person["key"], felt.health.get(person["key"])
        person["picked"] = person["pickable"] and key == (model.draft.pick or felt.aim)
        person["face"] = _face_address(model.likeness(key))
        person["health"] = health and {"left": health.left, "full": health.full}
        person["toAct"], person["turn"] = key in felt.to_act, turns.get(key)
    return sorted(people, key=lambda person: person["turn"] or len(turns) + 1)


# Words.


def _scene(model: TableModel) -> Json:
    story = model.view.story
    if story.evening_over or not story.scene:
        title = f"Evening {story.evening} is over" if story.evening_over else model.title
        return {"title": title, "text": "", "picture": None, "omen": None}
    return {
        "title": story.scene.title,
        "text": (as_plain if story.scene.markdown else unwrapped)(story.scene.text),
        "picture": f"picture/{story.scene.picture}" if model.picture else None,
        "omen": story.scene.omen,
    }


def _handout(handouts: Handouts) -> Json | None:
    if not (handout := handouts.on_show):
        return None
    return {
        "key": str(hash(handout)),
        "picture": handout.picture and f"{HANDOUT}{handout.picture}",
        "text": handout.words,
        "pointer": handouts.pointer,
    }


def _verdict(model: TableModel) -> Json | None:
    felt, result = model.felt, model.view.result
    if felt.preview:
        return {"tone": "preview", "headline": felt.preview, "lines": felt.preview_details}
    if result is None:
        return None
    own = result.outcomes.get(model.focus or DEALER)
    outcomes = {own} if own else set(result.outcomes.values())
    is_bad = outcomes == {Outcome.FAILURE}
    tone = "good" if Outcome.SUCCESS in outcomes else "bad" if is_bad else "even"
    return {"tone": tone, "headline": result.headline, "lines": felt.gist or result.reasons}


def _options(model: TableModel) -> list[Json]:
    return [
        {
            "key": option.key,
            "label": option.label,
            "terms": option.terms,
            "risk": option.risk,
            "odds": option.odds,
            "picked": option.key == model.draft.pick,
        }
        for option in model.felt.options
    ]


def _invitation(phone: Phone, model: TableModel) -> str:
    """The tale that this player is being asked for, if any."""
    if owed := phone.owed_tale:
        return owed.words
    result = None if model.felt.is_told else phone.view.result
    return "Tell how it went" if result and result.narrator == phone.focus else ""


def _latest(phone: Phone) -> list[Json]:
    entries = reversed(list(islice(phone.session.journal.latest(), _LATEST)))
    return [_line(entry) | {"text": _clipped(entry.text)} for entry in entries]


def _clipped(text: str) -> str:
    return text if len(text) <= _LATEST_LETTERS else f"{text[:_LATEST_LETTERS]}…"


def _line(entry: Entry) -> Json:
    return {"kind": entry.kind, "speaker": entry.speaker, "text": entry.text}


def _requests(phone: Phone) -> Iterator[Json]:
    for request in phone.requests:
        if phone.focus in (request.asker, request.helper):
            yield {"question": request.question, "isOwn": request.asker == phone.focus}


# Actions.


def _buttons_and_claims(
    actions: list[Action], claims: Sequence[Action]
) -> tuple[list[Action], list[Action]]:
    """A hint lights a claim where it lies, since one more button would move the others."""
    shown = []
    for claim in claims:
        deed = claim.command, claim.following
        advice = next((a for a in actions if (a.command, a.following) == deed), None)
        actions = [action for action in actions if action is not advice]
        shown.append(replace(claim, pointed=True, gold=True) if advice else claim)
    return actions, shown


def _actions(phone: Phone, actions: Iterable[Action], above: ActionId = ()) -> list[Json]:
    """All but those that would bring another hand to the front."""
    shown = []
    for action in actions:
        path = (*above, action.label)
        choices = _actions(phone, action.choices, path)
        if action.turn_to or (action.choices and not choices):
            continue
        if choices and not action.why_not:  # As ``why_not`` would say, without asking again.
            why_not = choices[0]["whyNot"] if all(each["whyNot"] for each in choices) else ""
        else:
            why_not = phone.why_not(action) or ""
        shown.append(
            {
                "id": path,
                "label": action.label,
                "primary": action.primary,
                "gold": action.is_gold,
                "forfeits": action.forfeits,
                "spare": action.spare,
                "pointed": action.pointed,
                "checked": action.checked,
                "hint": action.hint,
                "whyNot": why_not,
                "commits": action.command is not None,
                "choices": choices,
            }
        )
    return shown
