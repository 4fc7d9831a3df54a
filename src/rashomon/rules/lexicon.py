"""Gathers a scenario's wording, and the fields of the events that it logs."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rashomon.core.events import ENGINE_EVENTS, Value
from rashomon.core.wording import DENYING, LANGUAGES, Language, Qualifier, Saying, Wording, gist, phrases
from rashomon.rules.forms import UNSAID, Text, Translations
from rashomon.rules.problems import Problems, Word, where_of
from rashomon.rules.schema import Place, Scenario, Verb

_TEXT: TypeAdapter[Translations] = TypeAdapter(Text)


def effects_in(value: Any) -> Iterator[dict[str, Any]]:
    """Every effect in a list of them, however deeply nested."""
    for effect in value if isinstance(value, list) else [value]:
        if isinstance(effect, dict):
            yield effect
            for block in ("do", "then", "else"):
                yield from effects_in(effect.get(block))


def all_effects(scenario: Scenario) -> Iterator[dict[str, Any]]:
    blocks = [
        *scenario.routines.values(),
        *(verb.do for verb in scenario.verbs.values()),
        *(device.do for device in scenario.devices.values()),
        *(option.do for gate in scenario.gates.values() for option in gate.options),
        *(clue.do for clue in scenario.clues.values()),
        *(reply.do for replies in scenario.replies.values() for reply in replies),
        *([scenario.loop.start, *(result.do for result in scenario.loop.ends.values())] if scenario.loop else ()),
        *(phase.start + phase.end for phase in scenario.phase_rules.values()),
    ]
    return (effect for block in blocks for effect in effects_in(block))


def _emits(scenario: Scenario) -> Iterator[dict[str, Any]]:
    return (effect for effect in all_effects(scenario) if isinstance(effect.get("emit"), str))


def is_reported(verb: Verb) -> bool:
    """Whether using it logs an event under its own name. One with no effects always does."""
    return not verb.speech and (verb.report != UNSAID or not verb.do)


def event_fields(scenario: Scenario) -> dict[str, set[str]]:
    fields = {type_: {"actor", "place", *names} for type_, names in ENGINE_EVENTS.items()}
    for name, verb in scenario.verbs.items():
        fields["failed"] |= verb.targets.keys()
        if verb.speech or is_reported(verb):
            fields.setdefault("said" if verb.speech else name, {"actor", "place"}).update(verb.targets)
    for emit in _emits(scenario):
        given = emit.get("with")
        fields.setdefault(emit["emit"], {"actor", "place"}).update(given if isinstance(given, dict) else ())
    return fields


def reports(scenario: Scenario, problems: Problems) -> dict[str, Translations]:
    found: dict[str, Translations] = {}
    for emit in (emit for emit in _emits(scenario) if "report" in emit):
        try:
            report = _TEXT.validate_python(emit["report"])
        except ValidationError:
            problems.add(emit, "'report' takes text, or text under 'en' and 'zh'. Quote text that begins with '{'.")
            continue
        kind = emit["with"].get("kind") if isinstance(emit.get("with"), dict) else None
        key = f"{emit['emit']}.{kind[1:-1]}" if isinstance(kind, str) and kind[:1] in "'\"" else emit["emit"]
        if found.setdefault(key, report) != report:
            problems.add(emit, f"'{key}' already has another report. Rename this event, or word it once.")
    for name, verb in scenario.verbs.items():
        found[f"said.{name}" if verb.speech else name] = (
            verb.report if verb.report != UNSAID else _plain(name, verb, found)
        )
        for number, check in enumerate(verb.check):
            found[f"failed.{name}.{number}"] = _refusal(check.otherwise)
    for name, goal in scenario.goals.items():
        found |= {f"failed.{name}.{number}": check.otherwise for number, check in enumerate(goal.check)}
    found |= {f"phase_change.{name}": phase.report for name, phase in scenario.phase_rules.items()}
    for name, gate in scenario.gates.items():
        for number, option in enumerate(gate.options, 1):
            found[f"gate.{name}.{number}"] = _phrased("chose", question=gate.asks, answer=option.name)
    found |= {f"clue.{name}": clue.says for name, clue in scenario.clues.items()}
    if loop := scenario.loop:
        found |= {f"loop_ending.{name}": result.report for name, result in loop.ends.items()}
        found |= {f"chapter.{id_}": _phrased("chapter", name=c.name, about=c.about) for id_, c in loop.chapters.items()}
    found |= {f"ended.{name}": ending.report for name, ending in scenario.endings.items()}
    return {key: text for key, text in found.items() if text != UNSAID} | scenario.wording


def _plain(name: str, verb: Verb, emitted: dict[str, Translations]) -> Translations:
    if not is_reported(verb):
        return UNSAID if verb.speech else emitted.get(name, UNSAID)
    targets = ", ".join(f"{{{target}}}" for target in verb.targets)
    key = "plain_report_with_targets" if targets else "plain_report"
    return Translations(
        **{lang: [phrases(lang)[key].format(verb=verb.name.one(lang) or name, targets=targets)] for lang in LANGUAGES}
    )


def _phrased(key: str, **parts: Translations) -> Translations:
    def phrase(lang: Language) -> str:
        return phrases(lang)[key].format(**{blank: part.one(lang) for blank, part in parts.items()})

    return Translations(**{lang: [phrase(lang)] for lang in LANGUAGES})


def _refusal(reason: Translations) -> Translations:
    return Translations(
        **{
            lang: [Word.at(phrases(lang)["refusal"] + line, where_of(line)) for line in reason.all(lang)]
            for lang in LANGUAGES
        }
    )


def wording_of(scenario: Scenario, lang: Language) -> Wording:
    named: list[dict[str, Any]] = [scenario.verbs, scenario.phase_rules, scenario.roles, *scenario.things().values()]
    named[:0] = [
        scenario.predicates,
        scenario.clues,
        *([scenario.loop.ends, scenario.loop.chapters] if scenario.loop else ()),
    ]
    names = {str(key): text.one(lang) for key, text in scenario.names.items()}
    for group in named:
        names |= {str(key): entry.name.one(lang) for key, entry in group.items() if entry.name != UNSAID}
    labels = {fact: fact for group in scenario.things().values() for thing in group.values() for fact in thing.facts}
    labels |= {name: fact.label.one(lang) or name for name, fact in scenario.facts.items()}
    scenery = [*scenario.places.items(), *scenario.items.items()]
    return Wording(
        lang,
        {person: _plain_name(person) for person in scenario.people} | names,
        {key: text.all(lang) for key, text in reports(scenario, Problems()).items()},
        {name: label for name, label in labels.items() if name not in scenario.facts or scenario.facts[name].shown},
        {name: about for name, thing in scenery if (about := thing.about.one(lang))}
        | {str(name): clue.says.one(lang) for name, clue in scenario.clues.items()},
        _sayings(scenario, lang),
        list(_idioms(scenario, names, lang)),
        {str(name): [*cues.en, *cues.zh] for name, cues in scenario.cues.items()},
    )


def ways_to_place(place: Place, name: str, lang: Language) -> list[str]:
    """How to say that something happens there. It is grammar, so no language borrows the other's."""
    return [way.replace("{place}", name) for way in getattr(place.at, lang) or [phrases(lang)["in_place"]]]


def _idioms(scenario: Scenario, names: Mapping[str, str], lang: Language) -> Iterator[tuple[str, str]]:
    for id_, place in scenario.places.items():
        name = names.get(id_, id_)
        usual, own = phrases(lang)["in_place"].format(place=name), ways_to_place(place, name, lang)[0]
        # One that holds the usual words, as "up in the attic" does, would grow each time a claim is put in a report.
        if own and usual not in own:
            yield f" {usual}", f" {own}"
            yield usual[0].upper() + usual[1:], own[0].upper() + own[1:]


def _sayings(scenario: Scenario, lang: Language) -> dict[str, Saying]:
    sayings = {str(name): Saying(goal.says.one(lang)) for name, goal in scenario.goals.items()}
    sayings |= {str(name): Saying(task.says.one(lang)) for name, task in scenario.tasks.items()}
    sayings |= {
        str(name): Saying(insight.says.one(lang), importance=min(1, max(0.1, 0.2 + insight.weight / 6)))
        for name, insight in scenario.insights.items()
    }
    things = {str(kind): list(map(str, group)) for kind, group in scenario.things().items()}
    for name, predicate in scenario.predicates.items():
        forms = (predicate.says, predicate.denies, predicate.i_say, predicate.i_deny)
        says, denies, i_say, i_deny = (form.one(lang) for form in forms)
        # Each entry is a kind of thing, or else one id or word.
        subjects, objects = (
            [term for entry in slot for term in things.get(entry, [str(entry)])]
            for slot in (predicate.subject, predicate.object)
        )
        own = [
            *map(gist, (*predicate.says.en, *predicate.says.zh)),
            *(DENYING + gist(form) for form in (*predicate.denies.en, *predicate.denies.zh)),
        ]
        cues = (*predicate.cues.en, *predicate.cues.zh, *own)
        sayings[str(name)] = Saying(
            says,
            denies,
            i_say,
            i_deny,
            predicate.importance,
            cues,
            subjects,
            objects,
            predicate.per,
            predicate.distinct,
            {
                str(name): Qualifier(
                    list(map(str, on.among)), on.says.one(lang) or f"{{{name}}}", on.otherwise.one(lang)
                )
                for name, on in predicate.conditions.items()
            },
        )
    return sayings


def _plain_name(id_: str) -> str:
    return " ".join(part[:1].upper() + part[1:] for part in id_.split("_"))


def usual_language(scenario: Scenario) -> Language:
    """The one that the scenario names, or else the one that its people are described in."""
    sample: Value = " ".join(who + p.name.one("en") + p.bio.one("en") for who, p in list(scenario.people.items())[:20])
    return scenario.lang or ("zh" if any("一" <= char <= "鿿" for char in sample) else "en")
