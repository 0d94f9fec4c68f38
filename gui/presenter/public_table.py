"""The table as the projector has it, from a view that has no seat."""

from dataclasses import replace
from typing import Any

from engine.campaign import Campaign
from engine.core import zones
from engine.core.views import View
from gui.presenter import captions
from gui.presenter.felt import Draft
from gui.presenter.game import presenter_of
from gui.presenter.hand_order import HandOrder
from gui.presenter.likenesses import likenesses
from gui.presenter.session import Session
from gui.presenter.table_model import TableModel


def public_model(
    source: Campaign | Session, view: View[Any], *, is_stale: bool = False
) -> TableModel:
    """With no seat at the front and no draft, nothing of the laptop's can get in.

    The cards of a finished challenge make way for the place once it has been told, or is stale.
    """
    game, scene = presenter_of(source.rules.name), view.story.scene
    felt = game.felt(view, Draft())
    recalled = captions.recollection(source.journal, view)
    caption = recalled or captions.last_tale(source.journal, view)
    is_told = caption and not (felt.telling or _has_turned(view))
    if recalled or felt.options or (_is_over(view) and (is_stale or is_told)):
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
        likenesses=likenesses(view, source.pictures),
        caption=caption if caption or felt.parts else captions.standing(view),
        phones=len(source.on_phones) if isinstance(source, Session) else 0,
    )


def _is_over(view: View[Any]) -> bool:
    return not (view.in_challenge or view.is_between_turns)


def _has_turned(view: View[Any]) -> bool:
    return any(zones.kind_of(zone) == zones.TURNED for zone in view.piles)
