"""Sets down a View as plain data. It reads nothing else, so it can hold only what the character knew."""

from dataclasses import asdict

from rashomon.core.events import Value
from rashomon.core.notions import spelt_out
from rashomon.core.view import View
from rashomon.minds import describing
from rashomon.minds.prompt import WORKING_TOKENS


def view_record(view: View) -> dict[str, Value]:
    """Like a prompt, it keeps to the latest memories and the weightiest beliefs, so that it does not grow."""
    words = view.wording
    return {
        "clock": view.clock,
        "when": words.when(view.clock),
        "brief": asdict(view.brief),
        "facts": spelt_out(view.facts),
        "perceived": view.perceived,
        "memories": [
            {"number": memory.number, "clock": memory.clock, "source": memory.source, "text": memory.text}
            for memory in view.memory.working(WORKING_TOKENS)
        ],
        "beliefs": [
            {"claim": spelt_out(held.claim), "confidence": held.confidence, "text": describing.belief(view, held)}
            for held in describing.beliefs_at_hand(view)
        ],
        "relationships": {other: view.inner.bond(other)._asdict() for other in describing.acquaintances(view)},
        "insights": [describing.insight(view, insight) for insight in view.inner.insights],
        "plan": [describing.plan_item(view, item) for item in view.inner.plan],
        "clues": list(view.past.clues),
        "offers": [
            {"verb": offer.verb, "targets": spelt_out(offer.targets), "label": view.label(offer)}
            for offer in view.offers
        ],
    }
