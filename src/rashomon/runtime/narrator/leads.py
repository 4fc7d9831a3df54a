"""Opens a scene with where and when it is."""

from collections.abc import Sequence
from dataclasses import dataclass

from rashomon.core.clock import DAY
from rashomon.core.wording import Wording
from rashomon.rules.lexicon import ways_to_place
from rashomon.rules.schema import Place, Scenario
from rashomon.rules.telling import Backdrop
from rashomon.runtime.narrator.arranging import MINUTE, ONE_SCENE
from rashomon.runtime.narrator.note import Note, listed
from rashomon.runtime.narrator.passage import clipped
from rashomon.runtime.narrator.voice import Voice

HOUR = 60 * MINUTE
LONG_AGO = 4 * HOUR
"""After this, the reader is told the part of the day again, and how a place looks."""
A_WHILE = 6 * MINUTE
"""A shorter gap goes without saying."""
_DAY_PARTS = (5, 12, 18, 21)
_MINUTES = {"sharp": 1, "about": 4, "after": 12, "quarter": 22, "half": 40, "towards": 60}
"""How a time is put, up to each minute of the hour."""
_BARE = Backdrop()


@dataclass(frozen=True)
class Leads:
    scenario: Scenario
    words: Wording
    voice: Voice
    names_places: bool

    def opened(self, scene: Sequence[Note], sentences: list[str], *, opens_passage: bool) -> list[str]:
        """The scene's sentences, with a lead before the first."""
        words, voice, place = self.words, self.voice, scene[0].place
        is_major = any(note.major for note in scene)
        has_moved = self.names_places and place is not None and place != voice.place
        when = self._when(scene[0].start, has_moved=has_moved, is_wanted=opens_passage or has_moved)
        where = ""
        if place and (has_moved or (self.names_places and opens_passage and is_major)):
            sentences = [*self._setting(place, scene[0].start), *sentences]
            where = "" if self._opens_with_place(sentences[0], place) else self._where(place)
            voice.place = place
        voice.told_to = max(note.end for note in scene)
        if not (when or where):
            return sentences
        # A connective always leads; a time of day and a place take it in turn, where the language allows.
        is_hour = where and when and voice.hour_given == scene[0].start and listed(words.lang, "openers")
        parts = [where, when] if is_hour and voice.next_of("lead", ("place", "time")) == "place" else [when, where]
        lead = words.phrase("tale_lead_comma").join(filter(None, parts))
        return [*self._joined(lead, sentences[0], scene), *sentences[1:]]

    def _opens_with_place(self, sentence: str, place: str) -> bool:
        return self.words.name(place).casefold() in sentence.partition("“")[0].casefold()

    def _joined(self, lead: str, sentence: str, scene: Sequence[Note]) -> list[str]:
        """A lead stands alone before a word that may or may not be a name, and so may or may not keep its capital."""
        words = self.words
        names = tuple(words.name(who) for note in scene for who in note.people)
        if sentence.partition(" ")[0] in listed(words.lang, "openers") and not sentence.startswith(names):
            sentence = sentence[0].lower() + sentence[1:]
        elif sentence[0] == "“" or (sentence[0].isupper() and not sentence.startswith(names)):
            return [words.sentence(lead), sentence]
        return [words.sentence(words.phrase("tale_lead", lead=lead, sentence=sentence))]

    def _where(self, place: str) -> str:
        ways = ways_to_place(self.scenario.places.get(place, Place()), self.words.name(place), self.words.lang)
        return self.voice.next_of(f"at {place}", ways)

    def _setting(self, place: str, clock: int) -> list[str]:
        words, voice = self.words, self.voice
        setting = self.scenario.narration.places.get(place, _BARE).setting
        lines = [line for line in setting.all(words.lang) if line.strip()]
        if not lines or abs(clock - voice.settings.get(place, -LONG_AGO)) < LONG_AGO:
            return []
        voice.settings[place] = clock
        line = voice.next_of(f"setting {place}", lines).replace("{place}", words.name(place))
        return [words.sentence(clipped(line, 0.2, words))]

    def _when(self, clock: int, *, has_moved: bool, is_wanted: bool) -> str:
        voice = self.voice
        if voice.hour_given is None or voice.told_to is None or abs(clock - voice.hour_given) >= ONE_SCENE:
            return self._hour(clock)
        gap = clock - voice.told_to
        if gap < 0 and has_moved:
            return voice.connective(self.words, "meanwhile")
        return voice.connective(self.words, "soon") if is_wanted and gap >= A_WHILE else ""

    def _hour(self, clock: int) -> str:
        words, voice = self.words, self.voice
        last, voice.hour_given = voice.hour_given, clock
        key = next(key for key, until in _MINUTES.items() if clock % HOUR < until * MINUTE)
        hour = (clock // HOUR + (key == "towards")) % 24
        name = (
            words.phrase("tale_twelve")
            if key in ("quarter", "half") and not hour % 12
            else listed(words.lang, "hours")[hour]
        )
        if hour % 12 and (last is None or abs(clock - last) >= LONG_AGO):
            name = listed(words.lang, "day_parts")[sum(hour >= start for start in _DAY_PARTS)].format(time=name)
        time = voice.phrase(words, key, hour=name)
        days = 0 if last is None or clock - last < LONG_AGO else clock // DAY - last // DAY
        day = (
            words.phrase("tale_days_later", count=days)
            if days > 1
            else voice.connective(words, "next_day")
            if days
            else ""
        )
        return words.phrase("tale_lead_comma").join(filter(None, (day, time)))
