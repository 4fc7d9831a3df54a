"""Builds a ward for each so many extras. Ward N has a path to ward N / 2, so none is far from the first."""

from itertools import batched

from rashomon.core.errors import suggest
from rashomon.core.wording import LANGUAGES, phrases
from rashomon.rules.atlas import Atlas, in_ward
from rashomon.rules.forms import Translations
from rashomon.rules.problems import Problems
from rashomon.rules.schema import Path, Person, Place, Wards


def housed(
    extras: dict[str, Person], places: dict[str, Place], wards: Wards, problems: Problems
) -> tuple[dict[str, Person], dict[str, Place]]:
    """The extras, each with the fact `ward`, and all the places. The first ward is the places as they were written."""
    for name in (name for name in wards.places if name not in places):
        problems.add(name, f"There is no place '{name}'. {suggest(name, places)}")
        return extras, places
    people, built, paths, gate = {}, dict(places), Atlas(places).paths, wards.places[0]
    for ward, residents in enumerate(batched(extras.items(), wards.hold, strict=False), 1):
        for who, person in residents:
            people[who] = person.model_copy(update={"place": in_ward(gate, ward), "facts": {"ward": ward}})
        for name in wards.places if ward > 1 else ():
            if (copy := in_ward(name, ward)) in places:
                problems.add(name, f"The place '{copy}' has the id of this one's copy in ward {ward}. Rename it.")
            near = {
                in_ward(n, ward): Path.model_construct(takes=path.takes)
                for n, path in paths[name].items()
                if n in wards.places
            }
            near |= {in_ward(gate, ward // 2): Path.model_construct(takes=wards.apart)} if name == gate else {}
            changes = {"name": _numbered(name, places[name], ward), "adjacent": near, "position": None}
            built[copy] = places[name].model_copy(update=changes)
    return people, built


def _numbered(id_: str, place: Place, ward: int) -> Translations:
    names = {lang: place.name.one(lang) or id_.replace("_", " ") for lang in LANGUAGES}
    return Translations(**{lang: [phrases(lang)["in_ward"].format(place=names[lang], ward=ward)] for lang in LANGUAGES})
