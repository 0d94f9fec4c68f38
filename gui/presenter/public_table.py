"""The table as the projector has it, from a view that has no seat."""

from dataclasses import replace
from typing import Any

from engine.campaign import Campaign
from engine.core import zones
from engine.core.audience import DEALER
from engine.core.views import View
from gui.presenter import captions, played_marks
from gui.presenter.felt import AGAINST, ANSWER, NEXT, Draft, FeltSpec, Figure, Spot, Word
from gui.presenter.game import presenter_of
from gui.presenter.hand_order import HandOrder
from gui.presenter.likenesses import Likeness, likenesses
from gui.presenter.session import Session
from gui.presenter.table_model import TableModel


def public_model(
    source: Campaign | Session, view: View[Any], *, is_stale: bool = False
) -> TableModel:
    """With no seat at the front and no draft, nothing of the laptop's can get in.

    The cards of a finished challenge make way for the place once it has been told, or is stale.
    In a fight, those of a stale turn make way for whoever is next.
    """
    game, scene = presenter_of(source.rules.name), view.story.scene
    felt, bystanders = _facing(game.felt(view, Draft())), _bystanders(source, view)
    figures = (Figure(who, each.name) for who, each in bystanders.items())
    felt = replace(felt, figures=(*felt.figures, *figures))
    if is_stale:
        felt = _next_turn(felt, view)
    recalled = captions.recollection(source.journal, view)
    caption = recalled or captions.last_tale(source.journal, view)
    is_told = caption and not (felt.telling or _has_turned(view))
    if recalled or felt.options or (not view.is_under_way and (is_stale or is_told)):
        felt = replace(felt, parts=(), ladder=(), pot="")
    if felt.telling:
        caption = captions.Caption(felt.telling, felt.challenge)
    return TableModel(
        view,
        felt,
        source.setting.look,
        view.story.tale.name if view.story.tale else source.name,
        source.pictures.get(scene.picture) if scene and scene.picture else None,
        hands=HandOrder(view.deck, aces_low=game.aces_low).hands_in(view),
        likenesses=likenesses(view, source.pictures) | bystanders,
        caption=caption if caption or felt.parts else captions.standing(view),
        phones=len(source.on_phones) if isinstance(source, Session) else 0,
    )


def _bystanders(source: Campaign | Session, view: View[Any]) -> dict[str, Likeness]:
    """Those who came on with the scene, in a game that has no stage to bring them on to."""
    adventure = source.preparation.adventure if isinstance(source, Session) else source.adventure
    if not adventure or (number := played_marks.current(adventure, view.story.scene)) is None:
        return {}
    scene, members = adventure.scenes[number], adventure.members
    return {
        f"cast/{name}": Likeness.of(members[name], source.pictures)
        for name in scene.cast
        if name not in scene.waiting and not adventure.entrance(members[name])
    }


def _facing(felt: FeltSpec) -> FeltSpec:
    """The laptop folds a group in under the Dealer's cards. Here they are a side of their own."""
    if not felt.fold or not (party := felt.parts[felt.fold :]):
        return felt
    *between, dealers = (part for part in felt.parts[: felt.fold] if part != AGAINST)
    return replace(felt, parts=(*party, *between, AGAINST, dealers), fold=len(party))


def _next_turn(felt: FeltSpec, view: View[Any]) -> FeltSpec:
    """The last turn of a fight shrinks to a line, under those who face each other now."""
    if not (felt.order and view.result):
        return felt
    acting = tuple(seat for seat in view.awaited if seat != DEALER and seat in felt.to_act)
    foes = tuple(each.id for each in felt.figures if each.engaged and not each.down)
    links = [n for n, part in enumerate(felt.parts) if isinstance(part, Word) and part != AGAINST]
    if links:  # “And now”: the game has laid out what comes next already.
        parts = felt.parts[links[-1] + 1 :]
    elif acting and foes:
        parts = Spot(NEXT, who=acting), AGAINST, Spot(ANSWER, who=foes)
    else:
        return felt
    last = f"Last turn: {view.result.headline}"
    return replace(felt, parts=parts, ladder=(), preview=last, preview_details=())


def _has_turned(view: View[Any]) -> bool:
    return any(zones.kind_of(zone) == zones.TURNED for zone in view.piles)
