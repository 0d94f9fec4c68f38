"""Pictures and texts that the Dealer keeps ready to show to the players."""

from pydantic import Field

from engine.core.model import Frozen, Line, Text

MOST_HANDOUTS = 200


class Handout(Frozen):
    """All that the players get: a picture, or else a text."""

    picture: Line | None = None
    """The key of a picture kept in the campaign."""
    text: Text = ""
    markdown: bool = False


class TrayItem(Frozen):
    title: Line
    """For the Dealer alone, even after the showing: a file's name can give the plot away."""
    handout: Handout
    was_shown: bool = False


class Tray(Frozen):
    items: tuple[TrayItem, ...] = Field((), max_length=MOST_HANDOUTS)
