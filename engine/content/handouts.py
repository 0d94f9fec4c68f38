"""Pictures and texts that the Dealer keeps ready to show to the players."""

from pydantic import Field

from engine.core.model import Frozen, Line, Text
from engine.text.markdown import as_plain
from engine.text.wrapping import unwrapped

MOST_HANDOUTS = 200


class Handout(Frozen):
    """All that the players get: a picture, or else a text."""

    picture: Line | None = None
    """The key of a picture kept in the campaign."""
    text: Text = ""
    markdown: bool = False

    @property
    def words(self) -> str:
        """Its text where no emphasis can be shown."""
        return as_plain(self.text) if self.markdown else unwrapped(self.text)


class TrayItem(Frozen):
    title: Line
    """For the Dealer alone, even after the showing: a file's name can give the plot away."""
    handout: Handout
    was_shown: bool = False


class Tray(Frozen):
    items: tuple[TrayItem, ...] = Field((), max_length=MOST_HANDOUTS)
