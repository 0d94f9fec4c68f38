"""The main window, which shows one screen at a time.

Whatever needs pydantic or a game is imported when first used, so that the library opens at once.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QProcess, QSize
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from gui import theme
from gui.controls.banner import Banner
from gui.controls.form_drafts import FormDraft, forget_forms, put_away_forms
from gui.controls.widgets import boxed, column
from gui.library.screen import LibraryScreen
from gui.phones.switch import Address, Phones
from gui.preferences import preferences
from gui.projector.placement import Projector, Showing
from gui.window.files import Files
from gui.window.menus import Menus

if TYPE_CHECKING:
    from engine.campaign import Campaign
    from engine.solo.practice.deals import Practice
    from engine.storage.autosave import Autosaver
    from gui.play.screen import PlayScreen
    from gui.presenter.hot_seat import HotSeat

TITLE = "Jokers In"
SMALLEST = QSize(910, 480)
"""What a 1366×768 screen leaves for a window at 150%."""
_TITLE_BAR = 30
_GEOMETRY = "window/geometry"


class Window(QMainWindow):
    def __init__(self, path: Path | None = None, phones: Address | None = None) -> None:
        """At that campaign, or else at the library. The first table serves phones there."""
        super().__init__()
        self.play: PlayScreen | None = None
        self.showing = QWidget()
        self.notice = Banner("warning")
        self.news = Banner()
        self.files = Files(self)
        self.projector = Projector(self)
        self.phones = Phones(self, self.news, phones)
        self.phones.posted.connect(self.projector.post)
        banners = self.files.unsaved, self.notice, self.news, self.projector.notice
        self._stack = column(*banners, self.phones.banner, self.showing, spacing=0)
        self.setCentralWidget(boxed(self._stack, "screen"))
        self.menus = Menus(self)
        self.setMinimumSize(SMALLEST)
        self.resize(1280, 720)
        if isinstance(geometry := preferences().store.value(_GEOMETRY), QByteArray):
            self.restoreGeometry(geometry)
        preferences().changed.connect(self._restyle)
        if path:
            self.open(path)
        if not self.play:
            self._show_library()

    @property
    def laptop(self) -> "HotSeat":
        assert self.play, "Only what is enabled at the table asks for this."
        return self.play.laptop

    # Screens.

    def show_library(self) -> None:
        if not self.files.may_leave(self.show_library):
            return
        self.leave_table()
        self.notice.hide()
        self._show_library()

    def _show_library(self) -> None:
        """Leaving up any notice of why a campaign did not open."""
        is_told = not self.notice.isHidden()
        self._show(library := LibraryScreen())
        self.notice.setVisible(is_told)
        library.quick_start.connect(self.quick_start)
        library.new_campaign.connect(self.show_new_campaign)
        library.play_solo.connect(self.show_solo)
        library.practice.connect(self.show_drills)
        library.lesson.connect(self.show_lesson)
        library.shelf.chosen.connect(self.open)
        library.shelf.browse.connect(self.files.choose)

    def show_new_campaign(self, game: str = "") -> None:
        from gui.new_campaign.screen import NewCampaignScreen

        if not self.files.may_leave(partial(self.show_new_campaign, game)):
            return
        self.leave_table()
        self._show(screen := NewCampaignScreen(game))
        screen.cancelled.connect(self.show_library)
        screen.ready.connect(self.begin)

    def show_solo(self, game: str) -> None:
        from gui.solo.screen import SoloScreen

        if not self.files.may_leave(partial(self.show_solo, game)):
            return
        self.leave_table()
        self._show(screen := SoloScreen(game))
        screen.ready.connect(FormDraft(screen, f"solo {game}").discard)
        screen.cancelled.connect(self.show_library)
        screen.ready.connect(self.begin)

    def quick_start(self, game: str, players: int) -> None:
        from engine.campaign import Campaign

        self.begin(Campaign.start(game, players))

    def begin(self, campaign: "Campaign") -> None:
        """Put a new campaign in the library, in its setting's opening scene if it has none."""
        from engine.commands import SetScene
        from engine.core.history import History
        from engine.storage.autosave import Autosaver
        from engine.storage.paths import phones_of

        opening = SetScene(title=campaign.setting.opening)
        story = campaign.view().story
        if not (story.scene or story.tale or campaign.refusal(opening)):
            campaign.submit(opening)
            campaign.history = History()
        autosaver = Autosaver.create(campaign)
        forget_forms(autosaver.path)
        with suppress(OSError):  # A campaign that once had this path must not lend its seats.
            phones_of(autosaver.path).unlink()
        self.sit_down(autosaver, deal=True)

    def open(self, path: Path) -> None:
        self.files.open(path)

    def tell(self, text: str) -> None:
        self.notice.say(text, {"Close": None})

    def sit_down(self, autosaver: "Autosaver", *, deal: bool = False) -> None:
        from gui.play.screen import PlayScreen
        from gui.presenter.hot_seat import HotSeat
        from gui.presenter.session import Session

        self.leave_table()
        laptop = HotSeat(Session(autosaver), open_hands=preferences().now.open_hands)
        self._show_table(PlayScreen(laptop), deal=deal)
        self.phones.follow(laptop)
        if autosaver.notice:
            self.tell(autosaver.notice)

    def show_lesson(self, game: str) -> None:
        from gui.lessons.screen import LessonScreen

        if not self.files.may_leave(partial(self.show_lesson, game)):
            return
        self.leave_table()
        self._show_table(screen := LessonScreen(game), deal=True)
        screen.lesson.left.connect(self.show_library)

    def show_drills(self, game: str) -> None:
        from gui.practice.page import PracticePage

        self.leave_table()
        self._show(page := PracticePage(game))
        page.cancelled.connect(self.show_library)
        page.ready.connect(self.practise)

    def practise(self, practice: "Practice") -> None:
        from gui.practice.screen import PracticeScreen

        self._show_table(screen := PracticeScreen(practice), deal=True)
        screen.left.connect(partial(self.show_drills, practice.setting.game))

    def _show_table(self, play: "PlayScreen", *, deal: bool) -> None:
        self.play = play
        self._show(play)
        self.projector.follow(self.laptop.session, deal=deal)
        self.play.export_wanted.connect(self.export)
        self.play.replay_wanted.connect(self._replay)
        self.play.solo_wanted.connect(partial(self.show_solo, self.laptop.rules.name))
        self.laptop.session.published.connect(self.files.warn)
        self.laptop.session.noted.connect(self.files.warn)
        self.laptop.session.preparation.kept.connect(self.files.warn)
        self.files.warn()
        if deal:
            self.play.table.deal_on_show()
        else:
            self.play.greeting.greet()

    def _replay(self) -> None:
        again = partial(self.begin, self.laptop.session.run.replay())
        if self.files.may_leave(again):
            again()

    def leave_table(self) -> None:
        """Close the campaign, if one is open, and put away the screen's half-filled forms."""
        self.phones.follow(None)
        if self.play:
            self.laptop.session.close()
        put_away_forms(self.showing)  # After closing, which may have moved the campaign.
        self.play = None
        self.projector.follow(None)
        self.files.warn()

    def _show(self, screen: QWidget) -> None:
        # Not a focus proxy, to which Tab would skip from the top of the screen.
        first = screen.focusWidget()
        self.notice.hide()
        self._stack.replaceWidget(self.showing, screen)
        self._stack.setStretchFactor(screen, 1)
        self.showing.hide()
        self.showing.deleteLater()
        self.showing = screen
        screen.show()
        (first or screen).setFocus()
        self.menus.follow(self.laptop.view.dealer_title if self.play else None)
        # Qt reads “[*]” in a title as a placeholder unless it is doubled.
        name = self.laptop.session.name.replace("[*]", "[*][*]") if self.play else ""
        self.setWindowTitle(f"{name} – {TITLE}" if name else TITLE)

    def export(self) -> None:
        from gui.window.export_dialog import ExportDialog

        ExportDialog(self, self.laptop, self.news).open()

    # The window itself.

    def _restyle(self) -> None:
        theme.apply(preferences().now)

    def switch_focus(self) -> None:
        if self.play:
            self.play.switch_focus()

    def show_rules(self) -> None:
        if self.play:
            self.play.show_rule()

    def toggle_full_screen(self) -> None:
        (self.showNormal if self.isFullScreen() else self.showFullScreen)()

    def show_on_screen(self) -> None:
        """On a small screen the title bar would push the action bar off the bottom."""
        if self.height() + _TITLE_BAR > self.screen().availableGeometry().height():
            self.showMaximized()
        else:
            self.show()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.files.may_leave(self.close):
            self.shut_down()
        else:
            event.ignore()

    def shut_down(self) -> None:
        """Close the campaign properly and ask nothing, for when the system will not wait."""
        preferences().store.setValue(_GEOMETRY, self.saveGeometry())
        for export in self.findChildren(QProcess):
            export.waitForFinished(-1)
        self.leave_table()
        self.projector.show(Showing.NOWHERE)
        preferences().store.sync()
