from dataclasses import replace
from typing import get_args

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmapCache, QRawFont

from engine.content.settings import BackPattern
from engine.core.cards import Card, Suit
from engine.core.decks import DECKS
from gui import fonts
from gui.table.art import ASPECT, CardStyle, card_pixmap, paint_card
from gui.table.art.omens import paint_omen
from tests.gui.art.pictures import greys, painted, pixels, unlikeness

ACE = Card("A", Suit.SPADES)


@pytest.mark.parametrize("height", [56, 170])
@pytest.mark.parametrize("deck", DECKS)
def test_every_face_differs_from_every_other_and_from_the_back(deck, height):
    cards = {*DECKS[deck].pack, None}
    looks = {pixels(painted(paint_card, card, CardStyle(deck), height=height)) for card in cards}
    assert len(looks) == len(cards)


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("deck", DECKS)
def test_the_corner_that_shows_in_a_fan_names_the_card_without_colour(deck, large):
    def corner(card):
        face = painted(paint_card, card, CardStyle(deck, large_indices=large), height=100)
        return tuple(grey < 150 for grey in greys(face.copy(2, 3, 14, 27)))

    faces = DECKS[deck].faces
    assert len(set(map(corner, faces))) == len(faces)


@pytest.mark.parametrize("deck", DECKS)
def test_a_back_keeps_no_trace_of_any_card(deck):
    style = CardStyle(deck)
    QPixmapCache.clear()
    before = card_pixmap(None, 80, style).toImage()
    QPixmapCache.clear()
    for card in set(DECKS[deck].pack):
        card_pixmap(card, 80, style)
    assert card_pixmap(None, 80, style).toImage() == before


def test_every_back_that_a_setting_may_name_has_a_look_of_its_own():
    styles = [CardStyle(back_pattern=pattern) for pattern in get_args(BackPattern)]
    assert len({pixels(painted(paint_card, None, style)) for style in styles}) == len(styles)


def test_an_unknown_back_is_refused_by_name():
    with pytest.raises(ValueError, match="“tartan” is not a card back"):
        painted(paint_card, None, CardStyle(back_pattern="tartan"))


@pytest.mark.parametrize("deck", ["tarot", "mahjongg"])
def test_every_omen_differs_from_every_other(deck):
    omens = DECKS[deck].omens
    assert len({pixels(painted(paint_omen, omen, CardStyle(deck))) for omen in omens}) == len(omens)


def test_an_unknown_omen_is_refused_by_name():
    with pytest.raises(ValueError, match="“The Banker” is not an omen"):
        painted(paint_omen, "The Banker", CardStyle("tarot"))


@pytest.mark.parametrize("height", [56, 111, 260])
@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_a_pixmap_matches_the_device_pixel_for_pixel(ratio, height):
    pixmap = card_pixmap(ACE, height, CardStyle(), ratio)
    size, image = pixmap.deviceIndependentSize(), pixmap.toImage()
    assert pixmap.devicePixelRatio() == ratio
    assert size.width().is_integer() and size.height().is_integer()
    solid = [image.pixelColor(image.width() // 2, y).alpha() > 200 for y in range(image.height())]
    assert sum(solid) == pytest.approx(height * ratio, abs=1.5)


@pytest.mark.parametrize("angle", [0, 12, -45, 90])
def test_a_turned_card_is_not_cut_off(angle):
    image = card_pixmap(ACE, 110, CardStyle(), angle=angle).toImage()
    rim = [(x, y) for x in range(image.width()) for y in (0, image.height() - 1)]
    rim += [(x, y) for y in range(image.height()) for x in (0, image.width() - 1)]
    assert max(image.pixelColor(x, y).alpha() for x, y in rim) < 8


def test_a_pixmap_is_drawn_once_for_each_style():
    style, club = CardStyle(), Card("7", Suit.CLUBS)
    first = card_pixmap(club, 110, style)
    assert card_pixmap(club, 110, style).cacheKey() == first.cacheKey()
    for change in ({"four_colour": True}, {"large_indices": True}, {"deck": "tarot"}):
        assert card_pixmap(club, 110, replace(style, **change)).toImage() != first.toImage()


@pytest.mark.parametrize("family", [fonts.BODY, fonts.DISPLAY])
def test_lettering_needs_only_the_bundled_typefaces(family):
    face = QRawFont.fromFont(fonts.font(20, family=family, bold=True))
    assert face.familyName() == family
    for deck in DECKS.values():
        words = "".join([*map(deck.spoken, deck.pack), *deck.omens])
        assert all(face.supportsCharacter(ord(letter)) for letter in words)


@pytest.mark.parametrize(("height", "angle"), [(64, 8), (250, 5), (400, 0)])
def test_a_scaled_back_is_as_sharp_as_one_drawn_at_its_size(height, angle):
    def scaled(painter, rect):
        back = card_pixmap(None, height, CardStyle(), angle=angle)
        painter.drawPixmap(rect.center() - QRectF(back.rect()).center(), back)

    def drawn(painter, rect):
        painter.translate(rect.center())
        painter.rotate(angle)
        width = height * ASPECT
        paint_card(painter, QRectF(-width / 2, -height / 2, width, height), None, CardStyle())

    both = (painted(way, height=2 * height, aspect=1, ground="black") for way in (scaled, drawn))
    assert unlikeness(*both) < 0.002
