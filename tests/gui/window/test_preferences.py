import wave
from array import array
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QLabel

from engine.games import GAMES
from engine.storage.settings import settings_for
from gui import theme
from gui.preferences import Preferences, preferences
from gui.table.geometry import Box
from gui.table.render.items import Felt
from gui.table.sound import speaker
from gui.table.sound.synthesis import SOUNDS, write_sound


@pytest.fixture
def you(sit_down):
    yield sit_down()
    preferences().change(text_size=1.0, high_contrast=False)


@pytest.mark.parametrize(
    ("control", "choice", "value"),
    [
        ("Four colours", "four_colour", True),
        ("Large indices", "large_indices", True),
        ("Text size: Larger", "text_size", 1.3),
        ("High contrast", "high_contrast", True),
    ],
)
def test_a_preference_shows_at_once_and_is_remembered(you, control, choice, value):
    you.keys("Space")
    before = you.felt.grab().toImage()
    you.choose("Edit", "Preferences")
    you.press(control, "Done")
    you.pick_up()
    assert you.faces()
    assert you.felt.grab().toImage() != before
    assert getattr(Preferences().now, choice) == value


def test_animation_can_be_turned_on_and_off(you):
    for pace, moves in (("Slow", True), ("None", False)):
        you.choose("Edit", "Preferences")
        you.press(f"Animation: {pace}", "Done")
        you.choose("Dealer", "Gather")
        assert you.scene.timeline.is_playing == moves


def test_nonsense_in_the_preferences_file_is_ignored(window):
    preferences().store.setValue("text_size", 900)
    preferences().store.setValue("pace", -3)
    assert (Preferences().now.text_size, Preferences().now.pace) == (1, 1)


def test_the_sheet_of_keys_has_those_of_the_table_and_of_the_menus(you):
    you.choose("Help", "Keys")
    sheet = QApplication.activeModalWidget()
    words = [each.text() for each in sheet.findChildren(QLabel)]
    you.press("Done")
    assert words[words.index("Ctrl+Z") + 1] == "Undo"
    assert "Space" in words


@pytest.mark.parametrize("name", SOUNDS)
def test_each_sound_is_short_and_quiet(name, tmp_path):
    write_sound(name, tmp_path / "sound.wav")
    with wave.open(str(tmp_path / "sound.wav")) as file:
        seconds = file.getnframes() / file.getframerate()
        samples = array("h", file.readframes(file.getnframes()))
    assert 0.05 < seconds < 0.6
    assert 2000 < max(map(abs, samples)) < 32_767 / 4


def test_cards_and_chips_are_heard_only_while_sound_is_on(you, monkeypatch):
    heard = []

    class Effect:
        def __init__(self, _):
            self.setSource = lambda url: setattr(self, "name", url.fileName())
            self.play = lambda: heard.append(self.name)

    devices = SimpleNamespace(audioOutputs=lambda: ["speakers"])
    qt = SimpleNamespace(QSoundEffect=Effect, QMediaDevices=devices)
    monkeypatch.setattr(speaker, "multimedia", lambda: qt)
    for sound in (False, True):
        preferences().change(sound=sound, pace=1.0)
        you.drag(you.chips("p1"), you.place("p2"))
        you.scene.timeline.finish()
    assert heard == ["chip.wav"]


def contrast(one, other):
    def light(colour):
        channels = QColor(colour).getRgbF()[:3]
        r, g, b = (c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(light(one), light(other)) / min(light(one), light(other))


def test_text_has_a_contrast_of_four_and_a_half_on_the_panels(themed):
    for ground in (theme.ROOM, theme.PANEL, theme.RAISED, theme.HOVER):
        assert min(contrast(ink, ground) for ink in (theme.TEXT, theme.MUTED, theme.BAD)) >= 4.5
    assert contrast(theme.ON_ACCENT, theme.ACCENT) >= 4.5


@pytest.mark.parametrize("game", GAMES)
def test_and_in_the_brightest_part_of_every_felt(themed, game):
    for setting in settings_for(game):
        felt, _ = Felt(Box(0, 0, 300, 200), setting.look.felt, 4).pixmap(1)
        ground = (
            felt.copy(140, 82, 20, 20)
            .scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation)
            .toImage()
            .pixelColor(0, 0)
        )
        inks = theme.TEXT, theme.ACCENT, theme.GOOD, theme.BAD, theme.SOFT
        assert min(contrast(ink, ground) for ink in inks) >= 4.5, setting.name
