from typing import get_args

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from engine.content.backdrops import backdrop_for, backdrops_of
from engine.content.settings import Backdrop, Look, Wardrobe
from gui.table.art.backdrops import paint_backdrop


@pytest.mark.parametrize("name", get_args(Backdrop))
def test_a_backdrop_is_drawn_without_complaint(name, qtlog):
    (image := QImage(80, 60, QImage.Format.Format_RGB32)).fill(0)
    with QPainter(image) as painter:
        paint_backdrop(painter, QRectF(image.rect()), name)
    assert len({image.pixel(x, y) for x in range(0, 80, 4) for y in range(0, 60, 4)}) > 50
    assert not qtlog.records


def test_every_wardrobe_has_a_few_and_none_is_left_over():
    sets = [backdrops_of(Look(wardrobe=wardrobe)) for wardrobe in get_args(Wardrobe)]
    assert min(map(len, sets)) >= 4
    assert set().union(*sets) == set(get_args(Backdrop))


@pytest.mark.parametrize(
    ("wardrobe", "title", "text", "backdrop"),
    [
        ("frontier", "The Noon Train", "It leaves the depot.", "railway"),
        ("frontier", "The Old Mine", "Whiskey, poker and a piano.", "cavern"),
        ("jazz-age", "Benny", "BOATS knock at the pier.", "docks"),
        ("wuxia", "The Bamboo Sea", "", "bamboo"),
    ],
)
def test_the_title_counts_first_and_then_the_text(wardrobe, title, text, backdrop):
    assert backdrop_for(Look(wardrobe=wardrobe), title, text) == backdrop


def test_a_scene_without_keywords_gets_the_most_neutral_or_else_the_first():
    assert backdrop_for(Look(wardrobe="institute"), "The Dogs") == "skyline"
    assert backdrop_for(Look(backdrops=("ward", "crypt")), "The Dogs") == "ward"
