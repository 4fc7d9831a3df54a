"""The lie of a tribe's land."""

from rashomon.runtime.save import Save
from rashomon.runtime.scene.records import named
from rashomon.tribe.annals import require_a_tribe
from rashomon.tribe.records import Land, Resource, Square


def land_of(save: Save) -> Land:
    require_a_tribe(save)
    scenario, words, get = save.scenario, save.wording, save.state.world.get
    squares = [
        Square(id_, words.name(id_), round(spot[0]), round(spot[1]), get(id_, "region"), get(id_, "grows"))
        for id_, place in scenario.places.items()
        if (spot := place.position)
    ]
    conditions = scenario.predicates["restores"].conditions
    return Land(
        squares=squares,
        camp="camp",
        regions=[named(region, words) for region in conditions["region"].among],
        things=[
            Resource(thing, words.name(thing), shape if shape in ("crystal", "moss") else "berries")
            for thing in scenario.items
            if get(thing, "gives") is not None
            for shape in [get(thing, "shape")]
        ],
        skies=[named(sky, words) for sky in conditions["sky"].among],
    )
