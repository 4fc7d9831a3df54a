"""Works out whom an intervention reaches and what it carries."""

from collections.abc import Callable

from rashomon.core.errors import BadInput
from rashomon.core.notions import about, claim_in
from rashomon.rules.compiler import compile_intervention
from rashomon.rules.play.stage import Stage
from rashomon.rules.rulebook import Effect
from rashomon.runtime.interventions import words
from rashomon.runtime.interventions.previewing import in_words
from rashomon.runtime.interventions.records import (
    Carrying,
    Happening,
    Intervention,
    NewDevice,
    Prepared,
    Preview,
    RemoveDevice,
    Weather,
    Whisper,
    WorldGoal,
)
from rashomon.runtime.interventions.revising import fit_to_be_given, with_devices, without_device
from rashomon.runtime.interventions.staging import Act, stage_act
from rashomon.runtime.save import Save

LONGEST_WORDS = 500


def prepare(save: Save, intervention: Intervention) -> Prepared:
    """Raises `BadInput` for whatever cannot be done. It changes nothing."""
    if isinstance(intervention, list | tuple):
        return Prepared(Preview(), _by_effects(compile_intervention(save.rules, list(intervention))))
    if save.over:
        raise BadInput("This story has ended. Fork it at an earlier event, and intervene in the fork.")
    match intervention:
        case NewDevice():
            return with_devices(save, intervention)
        case RemoveDevice():
            return without_device(save, intervention)
        case Happening():
            act = _happening(save, intervention)
        case Weather():
            act = _weather(save, intervention)
        case WorldGoal():
            act = _thought(save, intervention, None)
        case Whisper():
            act = _thought(save, intervention, save.character(intervention.who))
        case _:
            raise BadInput("Give a Happening, Weather, WorldGoal, Whisper, NewDevice, RemoveDevice or list of effects.")
    goals = [claim_in(goal).predicate for goal in act.goals]
    if "intervened.whisper" not in save.rules.mentions or not set(goals) <= save.scenario.goals.keys():
        raise BadInput("This save's scenario lacks the library's rules for interventions. Fork it with --scenario.")
    turn = compile_intervention(save.rules, [{"run": "turn_the_weather"}], "sky") if act.sky else None
    preview = Preview(tuple(in_words(save, act)), tuple(act.reached), tuple(act.claims), tuple(act.goals))
    return Prepared(preview, lambda stage: stage_act(stage, act, turn), fit_to_be_given(save, goals))


def _by_effects(effect: Effect) -> Callable[[Stage], None]:
    def cause(stage: Stage) -> None:
        stage.emit("intervened", ())
        effect(stage, stage.scope())

    return cause


def _happening(save: Save, given: Happening) -> Act:
    world, text = save.state.world, _checked(given.words)
    understood = words.Understood() if given.words_only else words.understand(save, text)
    # An event tells of something, and gives no orders: its words are read for claims and places only.
    claims, goal = _carried(save, given, understood._replace(goal=None))
    if given.place is not None:
        place = words.id_named(save, given.place, "place", list(save.scenario.places))
        near = _nearest(save, place)
        errands = {about(words.GO_AND_SEE, place): near}
        return Act("happening", list(world.living_at(place)), claims, goal, text, place, near, errands=errands)
    living, drawn_to = _living(save), () if goal else understood.places[:1]
    if not (claims or goal or drawn_to or given.words_only):
        raise words.nothing_understood(save)
    errands = {about(words.GO_AND_SEE, to): [p for p in living if world.get(p, "place") != to] for to in drawn_to}
    return Act("happening", living, claims, goal, text, errands=errands)


def _nearest(save: Save, place: str) -> list[str]:
    """Those next door, or if there are none, those the fewest paths away."""
    paths = save.rules.atlas.paths
    ring, passed = [place], {place}
    while ring := [*dict.fromkeys(spot for inner in ring for spot in paths[inner] if spot not in passed)]:
        if people := [who for spot in ring for who in save.state.world.living_at(spot)]:
            return people
        passed.update(ring)
    return []


def _weather(save: Save, given: Weather) -> Act:
    skies = [key.partition(".")[2] for key in save.rules.mentions if key.startswith("weather_turns.")]
    sky, world, living = words.id_named(save, given.kind, "weather", skies), save.state.world, _living(save)
    outdoors = [who for who in living if world.get(world.get(who, "place"), "outdoors")]
    errands = {about(words.TAKE_COVER, None): outdoors} if words.is_foul(save, sky) else {}
    return Act(
        "weather", living, *_carried(save, given, words.Understood()), outdoors=outdoors, errands=errands, sky=sky
    )


def _thought(save: Save, given: WorldGoal | Whisper, head: str | None) -> Act:
    if head and not save.state.world.get(head, "alive"):
        raise BadInput(f"{save.wording.name(head)} is dead, and thinks nothing more. Choose one of the living.")
    text = _checked(given.words)
    claims, goal = _carried(save, given, words.Understood() if given.words_only else words.understand(save, text, head))
    if not (claims or goal or given.words_only):
        raise words.nothing_understood(save)
    return Act("whisper" if head else "goal", [head] if head else _living(save), claims, goal, text)


def _carried(save: Save, given: Carrying, understood: words.Understood) -> tuple[tuple[str, ...], str | None]:
    claims = words.claims_written(save, given.claims) or understood.claims
    return claims, understood.goal if given.goal is None else words.goal_written(save, given.goal)


def _checked(typed: str) -> str:
    """On one line, and with nothing that a save cannot hold."""
    text = " ".join(typed.encode(errors="replace").decode().replace("\0", " ").split())
    if not text:
        raise BadInput("The words are empty. Write what is seen, heard or thought.")
    if len(text) > LONGEST_WORDS:
        raise BadInput(f"These words run to {len(text):,} characters, and the limit is {LONGEST_WORDS}. Shorten them.")
    return text


def _living(save: Save) -> list[str]:
    return [who for who in save.state.world.of_kind("person") if save.state.world.get(who, "alive")]
