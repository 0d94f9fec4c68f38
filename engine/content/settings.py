"""What a game is played in: a deck, a look, and people to start with."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Generic, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from engine.content.generator_tables import Tables
from engine.core.cards import Suit
from engine.core.decks import DeckName
from engine.core.house_rules import Position
from engine.core.model import Frozen, Line, Name, Text
from engine.core.seats import SheetT

Colour = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^#[0-9a-fA-F]{6}$")]
BackPattern = Literal["lattice", "sunburst", "scales", "stars", "knot", "rings"]
TitleFace = Literal[
    "serif", "slab", "deco", "fashion", "roman", "brush", "headline",
    "future", "flared", "storybook",
]  # fmt: skip
Wardrobe = Literal[
    "frontier", "jazz-age", "riviera", "city", "institute", "fable", "court", "dungeon",
    "elemental", "wuxia",
]  # fmt: skip
Backdrop = Literal[
    "main-street", "saloon", "desert", "railway", "nightclub", "street", "docks", "office",
    "skyline", "ballroom", "coast", "peaks", "ward", "highway", "crossroads", "castle", "hall",
    "forest", "library", "crypt", "cavern", "volcano", "stones", "bamboo", "gorge", "teahouse",
]  # fmt: skip

_WARDROBES: dict[TitleFace, Wardrobe] = {
    "serif": "dungeon", "slab": "frontier", "deco": "jazz-age", "fashion": "riviera",
    "roman": "fable", "brush": "wuxia", "headline": "city", "future": "institute",
    "flared": "court", "storybook": "elemental",
}  # fmt: skip


class Look(Frozen):
    felt: Colour = "#1d5a3c"
    back_colour: Colour = "#7a1f2b"
    back_pattern: BackPattern = "lattice"
    title_face: TitleFace = "serif"
    wardrobe: Wardrobe | None = None
    """What its people wear, where their portraits do not say."""
    backdrops: tuple[Backdrop, ...] = ()
    """For scenes that have no picture. With none listed, it has those of its wardrobe."""

    @property
    def worn(self) -> Wardrobe:
        """The wardrobe. Failing one, the title face is the best clue to the time and place."""
        return self.wardrobe or _WARDROBES[self.title_face]


class Setting(Frozen, Generic[SheetT]):
    """Each game adds its own parts, such as a cast or a list of skills."""

    decks: ClassVar[tuple[DeckName, ...]] = ("standard",)
    """Those for which its game has rules."""

    game: str
    name: Name
    blurb: Text = ""
    deck: DeckName = "standard"
    look: Look = Look()
    suits: Annotated[dict[Suit, Name], Field(min_length=4)]
    """What each suit stands for."""
    house_rules: dict[str, Position] = {}
    """The switches that it suggests. A table may choose otherwise."""
    opening: Line = ""
    """The title of a first scene, for a quick start."""
    characters: tuple[SheetT, ...] = ()
    tables: Tables | None = None
    """What the generator makes adventures from."""

    @property
    def meanings(self) -> Mapping[Suit, str]:
        """What the suits mean in play, under the house rules that it suggests."""
        return self.suits

    @property
    def has_cast(self) -> bool:
        return "cast" in type(self).model_fields

    @property
    def members(self) -> tuple[Any, ...]:
        """The cast, in a game whose settings have one."""
        return getattr(self, "cast", ())

    def blank(self, name: str) -> Self:
        """With only what its game cannot do without, such as what the suits stand for."""
        fields = type(self).model_fields
        needed = {key: value for key, value in self if fields[key].is_required()}
        return type(self)(**needed | {"name": name})

    @model_validator(mode="after")
    def _the_tables_draw_on_the_cast(self) -> Self:
        if self.tables and self.has_cast:
            self.tables.require_cast(member.name for member in self.members)
        return self
