"""People, assembled from a head, a hat, a robe and a prop. The waist is at the origin."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from engine.core.cards import Suit
from gui.table.art import hats, heads, props, robes
from gui.table.art.heads import Looks
from gui.table.art.robes import Livery
from gui.table.art.sketch import Sketch
from gui.table.art.style import BLUE, GREEN, INK, RED, SABLE, WHITE

LIVERIES = {
    Suit.SPADES: Livery(BLUE, SABLE, "#dfe5e6"),
    Suit.HEARTS: Livery(RED, BLUE, "#f7e0d2"),
    Suit.DIAMONDS: Livery("#cc4f1e", "#6e1a2c", "#f7e7bd"),
    Suit.CLUBS: Livery(GREEN, "#22304d", "#e2e8cf"),
}


@dataclass(frozen=True)
class Sitter:
    looks: Looks
    prop: props.Prop | None = None
    faces_right: bool = False


def draw_courtier(s: Sketch, rank: str, sitter: Sitter, livery: Livery) -> None:
    {"J": _jack, "N": _knight, "Q": _queen, "K": _king}[rank](s, sitter, livery)
    _hold(s, sitter, livery.main)


def draw_jester(s: Sketch, sitter: Sitter, left: str, right: str, *, masked: bool = False) -> None:
    robes.draw_motley(s, left, right)
    with _head(s, sitter):
        hats.draw_fools_collar(s, left, right)
        heads.draw_curls(s, sitter.looks)
        heads.draw_face(s, sitter.looks)
        heads.draw_grin(s)
        if masked:
            heads.draw_mask(s)
        hats.draw_fools_cap(s, left, right)


def draw_magician(s: Sketch, sitter: Sitter) -> None:
    robes.draw_starry_cloak(s, BLUE)
    with _head(s, sitter):
        heads.draw_tresses(s, sitter.looks)
        heads.draw_face(s, sitter.looks, stern=True)
        heads.draw_beard(s, sitter.looks, forked=False)
        hats.draw_wizards_hat(s, BLUE)
    with s.at(-13, 4):
        _hold(s, sitter, RED)


def _king(s: Sketch, sitter: Sitter, livery: Livery) -> None:
    robes.draw_mantle(s, livery)
    with _head(s, sitter):
        heads.draw_curls(s, sitter.looks)
        heads.draw_face(s, sitter.looks, stern=True)
        heads.draw_beard(s, sitter.looks, forked=sitter.faces_right)
        hats.draw_crown(s, livery.main, arched=not sitter.faces_right)


def _queen(s: Sketch, sitter: Sitter, livery: Livery) -> None:
    robes.draw_ruff(s)
    with _head(s, sitter):
        heads.draw_tresses(s, sitter.looks)
        heads.draw_neck(s, sitter.looks)
        heads.draw_face(s, sitter.looks)
        heads.draw_lips(s, painted=True)
        heads.draw_parting(s, sitter.looks)
        s.shape("O12.2 5 1 O12.2 8.2 1.7", WHITE, INK, 0.45)
        hats.draw_tiara(s, livery.main)
    robes.draw_gown(s, livery)


def _jack(s: Sketch, sitter: Sitter, livery: Livery) -> None:
    with _head(s, sitter):
        heads.draw_neck(s, sitter.looks)
    robes.draw_doublet(s, livery)
    with _head(s, sitter):
        heads.draw_curls(s, sitter.looks)
        heads.draw_face(s, sitter.looks)
        heads.draw_lips(s)
        if sitter.faces_right:
            heads.draw_moustache(s, sitter.looks)
        heads.draw_forelock(s, sitter.looks)
        hats.draw_cap(s, livery.main, livery.second)


def _knight(s: Sketch, sitter: Sitter, livery: Livery) -> None:
    robes.draw_armour(s, livery)
    with _head(s, sitter):
        heads.draw_face(s, sitter.looks, stern=True)
        heads.draw_lips(s)
        hats.draw_helm(s, livery.main)


def _hold(s: Sketch, sitter: Sitter, sleeve: str) -> None:
    if sitter.prop is None:
        return
    with s.at(41, -22):
        sitter.prop(s)
        props.hand(s, sitter.looks.skin, sleeve)


@contextmanager
def _head(s: Sketch, sitter: Sitter) -> Iterator[None]:
    with s.at(0, -54.5):
        s.painter.scale(-1.04 if sitter.faces_right else 1.04, 1.04)
        yield
