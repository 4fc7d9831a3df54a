"""Folds the engine's judgements about each character into its inner life."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from rashomon.core.events import Event, Value
from rashomon.core.fold import Fold, Hearing
from rashomon.core.inner import AIM, Inner, Insight, Item, Stance

_FOLDED = {"judged", "felt", "caught_lying", "reflected", "insight", "planned", "achieved", "decided"}
_LAYOUT = TypeAdapter(dict[str, Inner])
_BLANK = Inner()


class Selves(Fold):
    def __init__(self) -> None:
        self.of: defaultdict[str, Inner] = defaultdict(Inner)

    def apply(self, event: Event, hearings: Sequence[Hearing], story_time: int) -> None:
        if event.type == "forgot":
            for who, claim in event.data["stances"]:
                self.of[who].stances.pop(claim, None)
        elif event.type in _FOLDED:
            for who in (hearings[0].members or ()) if hearings else [str(event.actor)]:
                _take_in(self.of[who], event, story_time)

    def go_back(self, earlier: Value, event: Event) -> None:
        kept = {who: self.of[who] for who in event.data["remember"]}
        feelings = {who: inner.bonds for who, inner in self.of.items()} if event.data.get("rapport") else {}
        self.load(earlier)
        for who, bonds in feelings.items():
            self.of[who].bonds |= {other: bonds[other] for other in kept if other in bonds}
        for who, later in kept.items():
            then = self.of[who]
            reflected = (then.reflected[0], later.reflected[1])
            self.of[who] = replace(later, body=then.body, plan=then.plan, finished=then.finished, reflected=reflected)

    def dump(self) -> Value:
        return _LAYOUT.dump_python({who: inner for who, inner in self.of.items() if inner != _BLANK}, mode="json")

    def load(self, dumped: Value) -> None:
        self.of = defaultdict(Inner, _LAYOUT.validate_python(dumped))


def _take_in(inner: Inner, event: Event, now: int) -> None:
    data = event.data
    match event.type:
        case "judged":
            inner.stances.pop(data["claim"], None)
            inner.stances[data["claim"]] = Stance(*(data[name] for name in Stance._fields))
        case "felt" if toward := data.get("toward"):
            inner.bonds[toward] = inner.bond(toward)._replace(**{data["feeling"]: data["value"]})
        case "felt":
            inner.body[data["feeling"]] = (data["value"], now)
        case "caught_lying":
            inner.caught[data["liar"]] = (*inner.caught.get(data["liar"], ()), data["claim"])
        case "reflected":
            inner.hunches = tuple(Insight(*hunch) for hunch in data["hunches"])
            inner.reflected = (now, data["memories"])
        case "insight":
            inner.musing = True
            _reword(inner, data["insight"], event)
        case "planned":
            inner.plan = tuple(Item(**item) for item in data["plan"])
            if data.get("own"):
                _reword(inner, AIM, event)
        case "achieved":
            inner.finished[data["goal"]] = now
        case "decided":
            inner.pursuing, inner.musing = data.get("goal"), False


def _reword(inner: Inner, key: str, event: Event) -> None:
    inner.own_words.pop(key, None)
    if "text" in event.texts:
        inner.own_words[key] = event.texts["text"]
