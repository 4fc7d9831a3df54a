"""How people and places are drawn. No rule and no mind reads a look."""

import re
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, model_validator

from rashomon.core.errors import suggest
from rashomon.core.wording import LANGUAGES
from rashomon.rules.forms import Part

COLOURS = {
    "black": "#393544",
    "grey": "#8f929c",
    "silver": "#cfd0d8",
    "white": "#f3efe6",
    "cream": "#eadbb8",
    "blond": "#e3bd6e",
    "ginger": "#c8672f",
    "chestnut": "#7d4630",
    "brown": "#65473a",
    "khaki": "#b59a68",
    "red": "#c8463a",
    "wine": "#86324a",
    "pink": "#e597a8",
    "orange": "#e08840",
    "yellow": "#e6bb4a",
    "olive": "#7a8248",
    "green": "#4c8a5c",
    "teal": "#3a9490",
    "sky": "#84b6dc",
    "blue": "#4674b8",
    "navy": "#34426c",
    "purple": "#8062ac",
}


def _colour(value: object) -> str:
    text = str(value).lower()
    if re.fullmatch("#[0-9a-f]{6}", text):
        return text
    if text not in COLOURS:
        raise ValueError(f"'{value}' is not a named colour or \"#rrggbb\". {suggest(text, COLOURS)}")
    return COLOURS[text]


type Colour = Annotated[str, BeforeValidator(_colour)]
"""Written as a name or as `#rrggbb`, and held as `#rrggbb`."""

type Hair = Literal[
    "short", "parted", "messy", "spiky", "crop", "curly", "bob", "long", "ponytail", "bun", "braids", "topknot", "bald"
]
type Outfit = Literal[
    "shirt", "sweater", "hoodie", "jacket", "vest", "coat", "white_coat", "suit",
    "dress", "robe", "apron", "overalls", "uniform", "armour", "fur", "cloak",
]  # fmt: skip
type Hat = Literal[
    "cap", "beret", "beanie", "fedora", "straw", "peaked", "helmet", "headband", "kerchief", "chef", "crown", "flower"
]
type Prop = Literal[
    "camera", "notebook", "book", "clipboard", "scroll", "medicine_bag", "briefcase", "basket", "lantern", "keys",
    "cane", "umbrella", "staff", "spear", "sword", "bow", "hammer", "broom", "rod", "flag",
    "megaphone", "rope", "cup", "flask", "watch", "fan", "flowers", "bread", "guitar", "brush", "phone",
]  # fmt: skip
type Indoors = Literal[
    "hall", "corridor", "parlour", "dining_room", "kitchen", "library", "office", "bedroom", "bathroom", "attic",
    "cellar", "storeroom", "workshop", "boiler_room", "darkroom", "boathouse", "music_room", "gallery", "greenhouse",
    "chapel", "theatre", "tower", "lighthouse", "shop", "cafe", "clinic", "classroom", "carriage", "cave",
    "dining_car", "sleeping_car", "luggage_van",
]  # fmt: skip
type Outdoors = Literal[
    "square", "street", "market", "garden", "forest", "field", "camp", "river", "shore", "dock", "cliff", "graveyard",
    "ruins", "rear_platform",
]  # fmt: skip
type Scenery = Literal[Indoors, Outdoors]

OPEN_AIR: frozenset[Scenery] = frozenset(get_args(Outdoors.__value__))


class Look(Part):
    """A person's figure. The studio chooses hair, skin, clothes and colours where they are left out."""

    hair: Hair | None = None
    hair_colour: Colour | None = None
    skin: Literal["pale", "fair", "tan", "brown", "dark"] | None = None
    eyes: Literal["round", "lashes", "sharp", "sleepy"] | None = None
    outfit: Outfit | None = None
    colour: Colour | None = None
    accent: Colour | None = None
    neck: Literal["scarf", "tie", "bow", "beads"] | None = None
    hat: Hat | None = None
    glasses: Literal["round", "square", "dark"] | None = None
    beard: Literal["stubble", "moustache", "goatee", "full"] | None = None
    age: Literal["child", "adult", "old"] | None = None
    build: Literal["slim", "average", "broad"] | None = None
    prop: Prop | None = None

    @model_validator(mode="before")
    @classmethod
    def _not_a_sentence(cls, value: Any) -> Any:
        if not isinstance(value, dict | cls) or (isinstance(value, dict) and value.keys() & set(LANGUAGES)):
            raise ValueError(
                "A look is made of parts, as in 'look: {hair: bob, outfit: coat, colour: red, prop: camera}'. "
                "A description in words belongs in 'bio'."
            )
        return value
