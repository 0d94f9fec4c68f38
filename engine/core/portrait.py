"""What somebody looks like: the parts from which their portrait is drawn."""

from typing import Literal, get_args

from engine.core.model import Frozen, Line

HumanFace = Literal["oval", "heart", "round", "square", "long", "heavy"]
Creature = Literal[
    "skull", "shade", "goblin", "ogre", "imp", "golem", "lizard", "hound", "rat", "badger", "bird",
    "spider", "moth", "orb", "ooze", "whirlwind",
]  # fmt: skip
HumanSkin = Literal["pale", "fair", "olive", "tan", "brown", "dark"]
StrangeSkin = Literal["bone", "wax", "stone", "moss", "ember", "frost", "night"]
Age = Literal["young", "grown", "old"]
Eyes = Literal["open", "narrow", "lashes", "tired", "wide", "glowing"]
Nose = Literal["straight", "small", "broad", "arched", "round"]
Mood = Literal["calm", "smiling", "grinning", "sly", "stern", "worried"]
Lips = Literal["plain", "rose", "red", "plum"]
Hair = Literal[
    "none", "cropped", "parted", "slick", "tousled", "receding", "curls", "afro", "locs", "bob",
    "waves", "long", "braids", "ponytail", "bun", "topknot", "beehive", "wild", "flames",
]  # fmt: skip
HairColour = Literal["black", "brown", "auburn", "ginger", "blond", "grey", "white", "sea"]
Beard = Literal[
    "none", "stubble", "pencil", "moustache", "handlebar", "goatee", "whiskers", "short", "full",
    "flowing", "wispy",
]  # fmt: skip
Hat = Literal[
    "none", "stetson", "gambler", "bowler", "top-hat", "fedora", "flat-cap", "peaked-cap", "visor",
    "cloche", "feather", "sun-hat", "pillbox", "beret", "beanie", "bonnet", "headscarf", "headband",
    "hood", "helmet", "great-helm", "crown", "circlet", "wreath", "pointed", "plumed", "mitre",
    "straw", "official", "hairpins", "horns", "electrodes", "wick", "snuffer",
]  # fmt: skip
Clothes = Literal[
    "none", "shirt", "waistcoat", "duster", "poncho", "blouse", "apron", "suit", "pinstripe",
    "tuxedo", "gown", "furs", "uniform", "trench-coat", "polo-neck", "hoodie", "jacket", "lab-coat",
    "clerical", "tunic", "cloak", "robe", "armour", "doublet", "ermine", "wrap", "brocade",
]  # fmt: skip
Accessory = Literal[
    "none", "spectacles", "dark-glasses", "goggles", "monocle", "eyepatch", "mask", "bandana",
    "veil", "scar", "freckles", "earrings", "pearls", "neckerchief", "star", "amulet", "cigar",
    "pipe", "sword", "quiver", "staff", "fan", "aura",
]  # fmt: skip
Dye = Literal[
    "red", "rust", "ochre", "green", "teal", "blue", "navy", "purple", "rose", "brown", "grey",
    "black", "cream",
]  # fmt: skip
Ground = Literal["wine", "clay", "gold", "sage", "sea", "sky", "dusk", "slate"]


class Portrait(Frozen):
    """A part that is left out is derived from the name, to suit the setting."""

    face: Literal[HumanFace, Creature] | None = None
    skin: Literal[HumanSkin, StrangeSkin] | None = None
    age: Age | None = None
    eyes: Eyes | None = None
    nose: Nose | None = None
    mood: Mood | None = None
    lips: Lips | None = None
    hair: Hair | None = None
    hair_colour: HairColour | None = None
    beard: Beard | None = None
    hat: Hat | None = None
    clothes: Clothes | None = None
    colour: Dye | None = None
    accessory: Accessory | None = None
    ground: Ground | None = None
    picture: Line | None = None
    """The key of the user's own picture, which is shown instead."""


def choices(kind: str) -> tuple[str, ...]:
    """What one of a portrait's parts may be.

    >>> choices("age")
    ('young', 'grown', 'old')
    """
    names, _ = get_args(Portrait.model_fields[kind].annotation)
    return get_args(names)
