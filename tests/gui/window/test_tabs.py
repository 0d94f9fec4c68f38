import pytest
from PySide6.QtWidgets import QApplication

from engine.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_tab_goes_through_each_whole_panel_before_the_narration(sit_down, game):
    you = sit_down(game)
    tabs, bar = you.play.tabs, you.play.tabs.tabBar()
    for title in [bar.tabText(n) for n in range(bar.count()) if bar.isTabVisible(n)]:
        you.tab(title)
        bar.setFocus()
        inside = []
        while you.keys("Tab") or QApplication.focusWidget() is not bar:
            inside.append(tabs[title].isAncestorOf(QApplication.focusWidget()))
            assert len(inside) < 100, f"Tab is trapped in {title}"
        assert inside[0] and inside == sorted(inside, reverse=True), title
