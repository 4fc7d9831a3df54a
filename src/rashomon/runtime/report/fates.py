"""How the story ended, who lived, who died, and its tragedies."""

from rashomon.core.events import WORLD, Event, fields_of, variant_of
from rashomon.rules.language.scope import as_list
from rashomon.runtime.report.chronicle import MOST_NAMES, Chronicle
from rashomon.runtime.report.records import Death, Ending, Section, Tragedy, capped

MOST_DEATHS, MOST_TRAGEDIES = 20, 10


def ending(story: Chronicle) -> Ending:
    world, ended = story.state.world, story.events("ended")
    living = list(filter(story.is_alive, story.people))
    survivors = story.crowd(living, {who: _with_role(story, who) for who in living[:MOST_NAMES]})
    at = story.occasion(ended[-1].seq if ended else story.state.seq)
    text = _worded(story, ended[-1], "report_over") if ended else story.words.phrase("report_unfinished", when=at.text)
    return Ending(world.get(WORLD, "ending"), world.get(WORLD, "winner"), at, survivors, text)


def deaths(story: Chronicle) -> Section[Death]:
    return capped(story.events("died"), MOST_DEATHS).each(lambda event: _death(story, event))


def tragedies(story: Chronicle) -> Section[Tragedy]:
    return capped(story.events("tragedy"), MOST_TRAGEDIES).each(
        lambda event: Tragedy(dict(event.data), story.occasion(event.seq), _worded(story, event, "report_tragedy"))
    )


def _death(story: Chronicle, event: Event) -> Death:
    """The scenario's own sentence, and then whatever that leaves unsaid."""
    words, who, cause, by = story.words, event.data["who"], event.data["cause"], event.data.get("by")
    text = words.report("died", {**fields_of(event), "who": _with_role(story, who)}, {})
    text, notes = text or words.sentence(_with_role(story, who)), []
    if variant_of("died", event.data) not in words.reports and words.name(cause) not in text:
        notes.append(words.phrase("report_cause", cause=words.name(cause)))
    if by == who:
        notes.append(words.phrase("report_own_hand"))
    elif any(words.name(doer) not in text for doer in as_list(by)):
        notes.append(words.phrase("report_by", by=words.name(by)))
    return Death(who, cause, by, story.occasion(event.seq), words.sentences(text, *notes))


def _with_role(story: Chronicle, who: str) -> str:
    """A role that most people have tells nothing."""
    name, role = story.words.name(who), story.state.world.get(who, "role")
    if not role or 2 * sum(story.state.world.get(other, "role") == role for other in story.people) > len(story.people):
        return name
    return story.words.phrase("with_note", sentence=name, note=story.words.name(role))


def _worded(story: Chronicle, event: Event, otherwise: str) -> str:
    return story.words.report(event.type, fields_of(event), event.texts) or story.words.phrase(otherwise)
