"""Turns the events of a step into notes: all of them, or one character's share."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rashomon.core.events import Change, Event, fields_of, variant_of
from rashomon.core.wording import Wording
from rashomon.rules.telling import FOUND_DEAD, Narration, Telling
from rashomon.runtime.narrator.note import IMPORTANT, Note, listed
from rashomon.runtime.narrator.weighing import MAJOR, MAJOR_WEIGHT, Scales
from rashomon.runtime.narrator.wordings import for_several, quote_in, sentence, templates_for
from rashomon.runtime.story import Moment

GUIDED_WEIGHT = 1.5
"""The least for an event that the guide gives prose and no weight."""
_UNGUIDED = Telling()


class Witness:
    """Passes on one character's percepts, each placed only where that character knows it to have happened."""

    def __init__(self, who: str) -> None:
        self._who, self._count = who, 0
        self._places: dict[str, str | None] = {}
        self.deaths: list[str] = []
        """Those whom it has just learnt to be dead with no percept of that, as when a rule reveals it."""

    def share(self, moment: Moment) -> Moment | None:
        if moment.event.type == "went_back":
            self._places.clear()
        if audience := moment.audience_of(self._who):
            self._places.update((entity, value) for entity, fact, value in audience.learns if fact == "place")
            self.deaths += _bodies(audience.learns) if audience.fields is None else ()
        if (share := moment.as_perceived_by(self._who, self._count + 1)) is None:
            return None
        self._count += 1
        event, here = share.event, self._places.get(self._who)
        doer = event.actor or (event.data.get("who") if event.type == "died" else None)
        if event.place is None and doer and self._places.get(doer) == here:
            return replace(share, event=event._replace(place=here))
        return share


class Noter:
    def __init__(self, guide: Narration, *, sees_all: bool) -> None:
        self._guide, self._sees_all, self._scales = guide, sees_all, Scales()
        self._told: set[str] = set()
        self._dead: set[str] = set()
        self._found: set[str] = set()

    def notes(self, step: Sequence[Moment], revealed: Sequence[str] = ()) -> list[Note]:
        """Whatever tells of a death that is newly `revealed` is major."""
        walkers = {moment.event.actor for moment in step if moment.event.type == "arrived"}
        notes: list[Note] = []
        unworded: list[tuple[Note, str]] = []
        for moment in step:
            for event, is_news in self._events(moment):
                if note := self._note(event, moment, event.actor in walkers):
                    note = note if is_news else replace(note, major=False, weight=min(note.weight, IMPORTANT - 1))
                    notes.append(note)
                    if self._stands_in(event, moment.wording):
                        unworded.append((note, event.data["who"]))
        for stand_in, victim in unworded:
            _give_way(notes, stand_in, victim)
        news = {*revealed} - self._dead - self._found
        self._found |= news
        return [replace(note, major=True) if note.people & news and not note.is_speech else note for note in notes]

    def _events(self, moment: Moment) -> Iterator[tuple[Event, bool]]:
        """The event, and any body that it brings to light; each with whether it is news."""
        event = moment.event
        if event.type == "published":
            if self._sees_all or (event.data["event"] == "died" and event.data.get("who") in self._dead):
                return
            event = event._replace(type=event.data["event"])
        if event.type == "died" and "who" in event.data:
            self._dead.add(event.data["who"])
        elif event.type == "went_back":
            self._dead.clear()
            self._found.clear()
        yield event, True
        own = moment.audience_of(event.actor) if event.type == "arrived" and event.actor else None
        for body in _bodies(own.learns if own else ()):
            yield event._replace(type=FOUND_DEAD, data={"who": body}), body not in self._found
            self._found.add(body)

    def _telling(self, event: Event, words: Wording) -> tuple[float | None, bool | None, list[str]]:
        """What the guide says of its variant, or else of its type."""
        narrow, wide = (
            self._guide.events.get(key or "", _UNGUIDED) for key in (variant_of(event.type, event.data), event.type)
        )
        weight = wide.weight if narrow.weight is None and not narrow.major else narrow.weight
        major = wide.major if narrow.major is None else narrow.major
        again = (narrow.again, wide.again) if _kind_of(event) in self._told else ()
        prose = (text.all(words.lang) for text in (*again, narrow.prose, wide.prose))
        return weight, major, next(filter(None, prose), [])

    def _stands_in(self, event: Event, words: Wording) -> bool:
        """Whether it is a death or a discovery that only the narrator has words for."""
        if event.type not in ("died", FOUND_DEAD) or "who" not in event.data:
            return False
        prose = self._telling(event, words)[2]
        return not prose if event.type == FOUND_DEAD else not templates_for(event, prose, words)

    def _note(self, event: Event, moment: Moment, has_walked: bool) -> Note | None:
        words = moment.wording
        weight, major, prose = self._telling(event, words)
        if weight == 0 or not (prose or event.type in MAJOR or words.templates(event.type, event.data)):
            return None
        templates = templates_for(event, prose, words)
        if not templates and event.type == "died" and "who" in event.data:
            templates = [*listed(words.lang, "died")]
        if not templates:
            return None
        data = fields_of(event)
        parts = (part for value in data.values() for part in (value if isinstance(value, list) else [value]))
        people = frozenset(part for part in parts if isinstance(part, str) and part in moment.people)
        is_a_walk = event.type == "arrived" or (has_walked and event.type not in MAJOR and "{place}" in templates[0])
        major = event.type in MAJOR if major is None else major
        is_guided = weight is not None
        if weight is None:
            weight = MAJOR_WEIGHT if major else self._scales.weigh(event, words, people, is_a_walk=is_a_walk)
            weight = max(weight, GUIDED_WEIGHT) if prose and event.type not in ("arrived", "said") else weight
        if not weight:
            return None
        weight = max(weight, IMPORTANT) if event.data.get("lies") and is_guided else weight

        field = "actor" if event.actor else "who"
        subjects = (data[field],) if isinstance(data.get(field), str) else ()
        wordings = tuple(sentence(template, data, event.texts, words) for template in templates)
        several = (for_several(template, field, words) for template in templates if subjects and not event.texts)
        quote = quote_in(event, templates[0], words) if event.type == "said" and not prose else None
        if quote:
            wordings = (
                words.phrase(
                    f"tale_note_said{'_to' * bool(quote.to)}",
                    actor=words.name(event.actor),
                    to=words.name(quote.to),
                    text=quote.words,
                ),
            )
        self._told.add(_kind_of(event))
        return Note(
            events=(event.seq,),
            start=moment.clock,
            end=moment.clock,
            place=event.place,
            kind=_kind_of(event),
            weight=weight,
            major=major,
            subjects=subjects,
            people=people,
            wordings=wordings,
            shared=tuple(sentence(template, data, {}, words) for template in several if template),
            quote=quote,
            is_speech=event.type == "said",
            is_a_walk=is_a_walk,
            is_verbatim=all(text in wordings[0] for name, text in event.texts.items() if f"{{{name}}}" in templates[0]),
        )


def _kind_of(event: Event) -> str:
    return variant_of(event.type, event.data) or event.type


def _bodies(learnt: Sequence[Change]) -> list[str]:
    return [entity for entity, fact, value in learnt if fact == "alive" and value is False]


def _give_way(notes: list[Note], stand_in: Note, victim: str) -> None:
    """If another event of the step tells of the victim, it takes the stand-in's place and its weight."""
    for index, note in enumerate(notes):
        is_own = note.kind.partition(".")[0] not in ("died", FOUND_DEAD) and not note.is_speech
        if is_own and victim in note.people and (stand_in.kind != FOUND_DEAD or note.subjects == stand_in.subjects):
            events = (*note.events, *stand_in.events)
            notes[index] = replace(
                note, events=events, major=note.major or stand_in.major, weight=max(note.weight, stand_in.weight)
            )
            notes.remove(stand_in)
            return
