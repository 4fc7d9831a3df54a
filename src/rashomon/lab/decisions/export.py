"""Walks a log once, and pairs each decision with the View at the end of the step that asked for it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from rashomon.core.agenda import PERSON, Entry
from rashomon.core.errors import BadInput
from rashomon.core.events import Event, Value
from rashomon.core.notions import spelt_out
from rashomon.core.registry import Registry
from rashomon.core.view import REPLY, View
from rashomon.lab.decisions.exchanges import Exchange, Exchanges, Question
from rashomon.lab.decisions.views import view_record
from rashomon.lab.results import Results
from rashomon.lab.results.played import Played
from rashomon.llm import Reply, Unreadable, read_object
from rashomon.minds.menu import Menu
from rashomon.runtime.seating import MODEL
from rashomon.runtime.undoing import Undone

type Record = dict[str, Value]


def decisions(source: str | Path, registry: Registry | None = None) -> Iterator[Record]:
    """Of one save, or of every save in a batch's results. Each record is ready for JSON."""
    for path, in_batch in _saves(Path(source)):
        with Played.open(path, registry) as save:
            for record in _Walk(save).records():
                yield {"save": path.name, "seed": save.seed, "parameters": {}, **in_batch, **record}


def _saves(source: Path) -> list[tuple[Path, Record]]:
    if not source.is_dir():
        return [(source, {})]
    results = Results.open(source)
    found = ((results.save_of(trial), trial) for trial in results.trials)
    saves = [(save, {"seed": trial.seed, "parameters": trial.parameters}) for save, trial in found if save]
    if lost := next((save for save, _ in saves if not save.is_file()), None):
        raise BadInput(f"{lost} is in the batch's results, but is gone. Restore it, or give one save at a time.")
    return saves


class _Walk:
    def __init__(self, save: Played) -> None:
        self._save, self._exchanges = save, Exchanges(save.file)
        self._undone = Undone.by_corrections(save.file.log.read(of_type="went_back"))
        self._open: dict[str, tuple[Entry, Question, str]] = {}
        """By timer: each question that is not yet answered, with the mind that it was put to."""

    def records(self) -> Iterator[Record]:
        for events, state, viewer in self._save.steps():
            yield from self._settled(events)
            keys = {key for event in events for key, _ in event.timers if key.startswith(PERSON)}
            if any(event.type in ("went_back", "revised") for event in events):
                keys |= {*self._open, *(entry.key for entry in state.agenda)}
            for key in keys:
                entry, who = state.agenda.get(key), key.removeprefix(PERSON)
                if key in self._open and self._open[key][0] != entry:
                    self._exchanges.abandon(self._open.pop(key)[1])
                if entry and entry.timer.kind == "decide" and key not in self._open:
                    question = Question(viewer.view(state, who), state.step, state.tally.counts["went_back"])
                    self._open[key] = entry, question, self._save.mind_of(state.world, who)

    def _settled(self, step: Sequence[Event]) -> Iterator[Record]:
        own: dict[str, dict[str, Event]] = {}
        for event in step:
            if event.actor and event.type in ("decided", "lost_in_thought", "said", "failed"):
                own.setdefault(event.actor, {}).setdefault(event.type, event)
        for who, did in own.items():
            asked = self._open.get(PERSON + who)
            is_scripted = asked and asked[1].view.script and "said" in did
            if is_scripted or "decided" in did or "lost_in_thought" in did:
                self._open.pop(PERSON + who, None)
                yield self._record(who, did, *(asked[1:] if asked else (None, None)))

    def _record(self, who: str, did: dict[str, Event], question: Question | None, mind: str | None) -> Record:
        decided, lapse = did.get("decided"), did.get("lost_in_thought")
        event = decided or lapse or did["said"]
        tries = self._exchanges.of(question, event.step) if question else []
        if mind != MODEL and not lapse and (not decided or decided.data.get("plain")):
            tries = []  # they were made for a person's typed words, or before the seat changed hands
        used = _used(tries, question.view, decided) if question and tries else None
        is_inherited = event.seq <= self._save.inherited
        texts_due = (("decided", "thought"), ("said", "text"), ("lost_in_thought", "reason"))
        return {
            "seq": event.seq,
            "character": who,
            "mind": MODEL if used else None if is_inherited else mind,
            "model": used and used.model,
            "view": question and view_record(question.view),
            **_worded(used),
            "schema": used and used.schema,
            "action": _action(did) if decided or "said" in did else None,
            "rejected": [_worded(other) for other in tries if other is not used],
            "fallback": lapse and {"reason": lapse.texts.get("reason"), "instinct": lapse.data["instinct"]},
            "erased": any(other.is_erased for other in tries)
            or any(type_ in did and text not in did[type_].texts for type_, text in texts_due),
            "undone": event in self._undone,
            "inherited": is_inherited,
        }


def _used(tries: Sequence[Exchange], view: View, decided: Event | None) -> Exchange:
    """The last, unless the act came from an earlier one whose words were refused, and the retry was of no use."""
    for exchange in reversed(tries if decided and len(tries) > 1 else ()):
        with suppress(Unreadable):
            offer = Menu(view).find(str(read_object(Reply(exchange.reply or "", "stop")).get("action")))
            if decided and offer and [offer.verb, *offer.targets] == [decided.data["verb"], *decided.data["targets"]]:
                return exchange
    return tries[-1]


def _worded(exchange: Exchange | None) -> Record:
    messages = exchange and exchange.messages
    return {"prompt": list(map(asdict, messages)) if messages else None, "reply": exchange and exchange.reply}


def _action(did: dict[str, Event]) -> Record:
    decided, said, failed = did.get("decided"), did.get("said"), did.get("failed")
    line, texts = (said.data, said.texts) if said else ({}, {})
    return {
        "verb": decided.data["verb"] if decided else REPLY,
        "targets": spelt_out(decided.data["targets"] if decided else line["to"]),
        "thought": decided and decided.texts.get("thought"),
        "words": texts.get("text"),
        "gesture": texts.get("gesture"),
        "claims": spelt_out(line.get("claims", [])),
        "lies": spelt_out(line.get("lies", [])),
        "screened": line.get("screened"),
        "failed": failed and failed.data.get("why"),
    }
