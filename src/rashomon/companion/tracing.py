"""Words one exchange's events as the trace that its user can open."""

from collections.abc import Iterator

from rashomon.companion import showing
from rashomon.companion.journal import Journal
from rashomon.companion.records import ModelCall, Trace, TraceStep
from rashomon.companion.transcript import USER, Turn
from rashomon.core.events import Event, fields_of
from rashomon.llm import Meter


def trace(journal: Journal, turn: Turn) -> Trace:
    take = turn.take
    calls = [
        ModelCall(asked.messages, asked.reply, Meter.of([asked.call]).total)
        for asked in journal.replies.under(showing.key_of(take))
    ]
    events = [*turn.events * bool(turn.said), *take.events]
    return Trace([step for event in events for step in _steps(journal, turn, event)], take.findings, calls)


def _steps(journal: Journal, turn: Turn, event: Event) -> Iterator[TraceStep]:
    seq, data, say = event.seq, event.data, journal.phrase
    text, use = event.texts.get("text", journal.wording.phrase("erased")), turn.take.tools.get(data.get("call", seq))
    match event.type:
        case "said" if event.actor == USER:
            yield TraceStep(seq, "heard", text)
        case "felt":
            felt = journal.wording.report("felt", fields_of(event), {})
            yield TraceStep(seq, "felt", f"{felt} ({data['by']:+.3f})")
        case "consulted":
            take = turn.take
            counts = {"memories": len(data["recalled"]), "passages": len(take.evidence), "entries": len(take.fired)}
            canon = say("trace_canon") if data.get("canon") else ""
            yield TraceStep(seq, "consulted", journal.wording.sentences(say("trace_consulted", **counts), canon))
        case "proposed" if use:
            yield TraceStep(seq, "decision", f"{use.tool} {use.arguments}")
            yield from [TraceStep(seq, "gate", say(f"gate_{use.gate}"))] if use.gate else ()
        case "intended" if data["by"] == "user":
            yield TraceStep(seq, "approval", say("trace_approved"))
        case "returned" if use:
            yield TraceStep(seq, "result", f"{say(f'status_{use.status}')}\n{use.result}".strip())
        case "said":
            if unfitted := data.get("unfitted"):
                parts = journal.wording.join(say(f"part_{part}") for part in unfitted)
                yield TraceStep(seq, "consulted", say("trace_cut", parts=parts))
            yield from (TraceStep(seq, "screened", say(f"dropped_{reason}")) for reason in data.get("dropped", ()))
            yield TraceStep(seq, "reply", f"{say(f'by_{data["by"]}')}\n{text}")
