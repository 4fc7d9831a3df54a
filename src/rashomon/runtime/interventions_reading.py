"""Works out whom an intervention reaches and what it carries, says so, and stages it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from rashomon.core.errors import BadInput
from rashomon.core.events import EVERYONE, Audience, Value
from rashomon.core.notions import about, claim_in
from rashomon.rules.compiler import compile_intervention
from rashomon.rules.inner import believing, planning
from rashomon.rules.language.scope import Scope
from rashomon.rules.play.offers import is_offered, open_phase
from rashomon.rules.play.stage import Stage, picture_scope
from rashomon.rules.rulebook import Effect
from rashomon.runtime import interventions_words as words
from rashomon.runtime.interventions import (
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
from rashomon.runtime.interventions_revising import MOVE, fit_to_be_given, with_devices, without_device
from rashomon.runtime.save import Save

LONGEST_WORDS = 500
MOST_NAMED = 8
SALIENCE = 0.6
"""Enough for a lasting memory, and for only a slight fright."""
ROUSING = 1
"""It breaks off any act that can be broken off, sleep included."""


@dataclass(frozen=True)
class _Act:
    """An intervention that characters perceive, with everything about it settled."""

    kind: Literal["happening", "weather", "goal", "whisper"]
    reached: Sequence[str]
    claims: Sequence[str]
    goal: str | None
    """For those it reaches."""
    text: str = ""
    place: str | None = None
    next_door: Sequence[str] = ()
    outdoors: Sequence[str] = ()
    errands: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Goals that follow from where people are, with who gets each."""
    sky: str | None = None

    @property
    def source(self) -> Literal["witnessed", "given"]:
        return "witnessed" if self.kind in ("happening", "weather") else "given"

    @property
    def goals(self) -> dict[str, Sequence[str]]:
        goals = dict(self.errands)
        if self.goal:
            takers = [who for who in self.reached if self.goal != about(words.FIND, who)]
            goals[self.goal] = [*takers, *goals.get(self.goal, ())]
        return {goal: people for goal, people in goals.items() if people}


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
    preview = Preview(tuple(_lines(save, act)), tuple(act.reached), tuple(act.claims), tuple(act.goals))
    return Prepared(preview, lambda stage: _stage(stage, act, turn), fit_to_be_given(save, goals))


def _by_effects(effect: Effect) -> Callable[[Stage], None]:
    def cause(stage: Stage) -> None:
        stage.emit("intervened", ())
        effect(stage, stage.scope())

    return cause


def _happening(save: Save, given: Happening) -> _Act:
    world, text = save.state.world, _checked(given.words)
    understood = words.Understood() if given.words_only else words.understand(save, text)
    # An event tells of something, and gives no orders: its words are read for claims and places only.
    claims, goal = _carried(save, given, understood._replace(goal=None))
    if given.place is not None:
        place = words.id_named(save, given.place, "place", list(save.scenario.places))
        near = [who for spot in save.rules.atlas.paths[place] if spot != place for who in world.living_at(spot)]
        errands = {about(words.GO_AND_SEE, place): near}
        return _Act("happening", list(world.living_at(place)), claims, goal, text, place, near, errands=errands)
    living, drawn_to = _living(save), () if goal else understood.places[:1]
    if not (claims or goal or drawn_to or given.words_only):
        raise words.nothing_understood(save)
    errands = {about(words.GO_AND_SEE, to): [p for p in living if world.get(p, "place") != to] for to in drawn_to}
    return _Act("happening", living, claims, goal, text, errands=errands)


def _weather(save: Save, given: Weather) -> _Act:
    skies = [key.partition(".")[2] for key in save.rules.mentions if key.startswith("weather_turns.")]
    sky, world, living = words.id_named(save, given.kind, "weather", skies), save.state.world, _living(save)
    outdoors = [who for who in living if world.get(world.get(who, "place"), "outdoors")]
    errands = {about(words.TAKE_COVER, None): outdoors} if words.is_foul(save, sky) else {}
    return _Act(
        "weather", living, *_carried(save, given, words.Understood()), outdoors=outdoors, errands=errands, sky=sky
    )


def _thought(save: Save, given: WorldGoal | Whisper, head: str | None) -> _Act:
    if head and not save.state.world.get(head, "alive"):
        raise BadInput(f"{save.wording.name(head)} is dead, and thinks nothing more. Choose one of the living.")
    text = _checked(given.words)
    claims, goal = _carried(save, given, words.Understood() if given.words_only else words.understand(save, text, head))
    if not (claims or goal or given.words_only):
        raise words.nothing_understood(save)
    return _Act("whisper" if head else "goal", [head] if head else _living(save), claims, goal, text)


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


def _stage(stage: Stage, act: _Act, turn_the_weather: Effect | None) -> None:
    who = act.reached[0] if act.kind == "whisper" else None
    carried = {"kind": act.kind, "who": who, "claims": list(act.claims), "goal": act.goal}
    data: dict[str, Value] = {name: value for name, value in carried.items() if value}
    whole = tuple(act.reached) if who or act.place else (EVERYONE,)
    audiences = [Audience(whole, (*data, "text", *["place"] * bool(act.place)))]
    audiences.append(Audience(tuple(act.next_door), ("kind", "place")))
    texts, salience = ({}, 0.0) if act.sky else ({"text": act.text}, SALIENCE)
    stage.emit("intervened", audiences, place=act.place, data=data, texts=texts, salience=salience)
    stage.cause = stage.state.seq
    if turn_the_weather:
        turn_the_weather(stage, stage.scope(sky=act.sky))
    for claim in act.claims:
        believing.give_evidence(stage, act.reached, claim, act.source, stage.cause, together=act.source == "witnessed")
    for goal, people in act.goals.items():
        for taker in people:
            planning.take_on(stage, taker, goal, "given")
    # Weather alone leaves those indoors to what they are doing.
    roused = act.outdoors if act.sky and not (act.claims or act.goal) else [*act.reached, *act.next_door]
    stage.startled += [(person, "intervened", ROUSING) for person in roused]


def _lines(save: Save, act: _Act) -> Iterator[str]:
    wording, knows = save.wording, save.rules.inner.introspection.knows

    def line(key: str, people: Sequence[str] = (), **blanks: str | None) -> str:
        few = len(people) <= MOST_NAMED
        named = wording.name(list(people)) if few else wording.phrase("intervention_many", count=len(people))
        return wording.phrase(f"intervention_{key}", people=named, **{k: wording.name(v) for k, v in blanks.items()})

    if act.kind == "happening":
        yield line("at", place=act.place) if act.place else line("everywhere")
    elif act.sky:
        yield line("weather", sky=act.sky)
    yield line("reaches", act.reached) if act.reached else line("unwitnessed")
    if act.next_door:
        yield line("overheard", act.next_door)
    for claim in act.claims:
        yield line(act.source, claim=claim)
        lasting = save.scenario.predicates[claim_in(claim).predicate].lasting
        if wiser := [who for who in act.reached if lasting and knows(_picture(save, who), claim) is False]:
            yield line("known_otherwise", wiser)
    for goal, people in act.goals.items():
        yield line("goal", people, goal=goal)
        if obstacle := _obstacle(save, goal, people):
            yield line(*obstacle)
    if act.sky and not act.outdoors:
        yield line("nobody_outdoors")
    elif act.reached and not (act.sky or act.claims or act.goals):
        yield line("words_only")


def _obstacle(save: Save, goal: str, people: Sequence[str]) -> tuple[str, Sequence[str]] | None:
    """What will keep built-in minds from following it, where that is plain already."""
    name, place = claim_in(goal).predicate, claim_in(goal).subject
    steps, phase = save.scenario.goals[name].steps, open_phase(save.rules, save.state)
    if not steps:
        return "no_steps", ()
    if not phase or not (name in words.OWN_GOALS or steps[0].at == "about"):
        return None
    if not phase.walk:
        return None if MOVE in phase.verbs else ("no_walking", ())
    away = (who for who in people if place in save.scenario.places and save.state.world.get(who, "place") != place)
    stuck = [who for who in away if not is_offered(phase, _picture(save, who), phase.walk, [place])]
    return ("no_way", stuck) if stuck else None


def _picture(save: Save, who: str) -> Scope:
    """As one whom the intervention has reached, as far as that bears on where they may walk."""
    return replace(picture_scope(save.rules, save.state, save.seed, who), memo={("called_away",): True})
