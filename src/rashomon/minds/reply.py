"""Reads a model's reply into a proposal. Any field that was not asked for is ignored."""

from collections.abc import Iterable

from rashomon.core import notions
from rashomon.core.view import Offer, Proposal, Reflection, View
from rashomon.guard import Flag
from rashomon.llm import Reply, Unreadable, read_object
from rashomon.minds.asking import tidy
from rashomon.minds.guarding import Guard
from rashomon.minds.interpreter import by_matching
from rashomon.minds.prompt import LONGEST, PLAN_STEPS, Prompt
from rashomon.minds.speech import words_and_gesture
from rashomon.recall.terms import fold, terms


def read_proposal(reply: Reply, prompt: Prompt, guard: Guard) -> tuple[Proposal, list[Flag]]:
    """With what the guard holds against its words. Its other text is dropped where it invents."""
    answer, menu, view = read_object(reply), prompt.menu, prompt.view
    action = answer.get("action")
    if not isinstance(action, str):
        raise Unreadable('It has no "action" text.')
    if (offer := menu.find(action) or menu.find(f"{action} {answer.get('target')}")) is None:
        raise Unreadable(f'"{tidy(action, 80)}" is not possible now.')
    longest = LONGEST[view.wording.lang]
    words = tidy(answer.get("words"), 2 * longest["words"]) if offer.speech else ""
    if len(words) in (longest["words"], 2 * longest["words"]) and words[-1].isalnum():
        words += "…"  # cut at the limit, by the server or just above
    words, gesture = words_and_gesture(words, (view.me, view.wording.name(view.me)))
    if offer.speech and not words:
        raise Unreadable('That action needs "words" to say.')
    thought, then = tidy(answer.get("thought"), 2 * longest["thought"]), _later_acts(answer.get("plan"), prompt)
    proposal = offer.accept(words, guard.kept_inside(thought, ["person"]), guard.kept_inside(gesture))._replace(
        then=then,
        aim=guard.kept_inside(tidy(answer.get("aim"), 2 * longest["aim"])) if then else "",
        insight=_insight(answer.get("insight"), prompt, guard),
    )
    meant = by_matching(view, words).claims if words and (offer.claims or view.inner.stances) else ()
    says_the_opposite = any(notions.denied(claim) in meant for claim in offer.claims)
    if guard.is_on and (says_the_opposite or (words and _is_an_echo(words, offer, prompt))):
        return proposal._replace(words="", screened="replaced"), []
    flags = guard.spoken(words, offer.claims, thought) if words else []
    return proposal if flags or offer.claims else _passing_on(proposal, meant, view), flags


def _is_an_echo(words: str, offer: Offer, prompt: Prompt) -> bool:
    """Whether words only repeat the menu or the prompt's question, as a small model's often do."""
    brief, said = prompt.view.brief, set(terms(words))
    verb, about = set(terms(offer.verb.replace("_", " "))), set(terms(brief.verbs.get(offer.verb, "")))
    labels = {term for label in prompt.menu.by_verb()[offer.verb] for term in terms(label.replace("_", " "))}
    of_the_menu = said <= labels | about and (said & verb or len(said & about) * 2 > len(about) > 1)
    question = fold(words).strip(" ?.。")
    return bool(of_the_menu) or (question in fold(brief.cue) and 2 * len(question) > len(brief.cue))


def _passing_on(proposal: Proposal, meant: Iterable[str], view: View) -> Proposal:
    """Words that state one of the speaker's beliefs assert it, under whatever verb. They can assert nothing else."""
    for claim in filter(view.inner.believes, meant):
        origin = view.inner.stances[notions.affirmed(claim)].origin
        return proposal._replace(claims=(claim,), origin=None if origin else view.me)
    return proposal


def _later_acts(listed: object, prompt: Prompt) -> tuple[tuple[str, ...], ...]:
    labels = listed[:PLAN_STEPS] if isinstance(listed, list) and prompt.later_acts else []
    found = (prompt.menu.find(label) for label in labels if isinstance(label, str))
    allowed = [prompt.menu.offers[label] for label in prompt.later_acts]
    return tuple(dict.fromkeys((offer.verb, *offer.targets) for offer in found if offer and offer in allowed))


def _insight(given: object, prompt: Prompt, guard: Guard) -> Reflection | None:
    view = prompt.view
    if not (isinstance(given, dict) and prompt.citable and isinstance(cites := given.get("cites"), list)):
        return None
    about = next((who for who in prompt.cited_people if given.get("about") in (who, view.wording.name(who))), None)
    if about is None or given.get("kind") not in view.brief.lessons:
        return None
    words = guard.kept_inside(tidy(given.get("words"), 2 * LONGEST[view.wording.lang]["thought"]))
    return Reflection(notions.about(given["kind"], about), tuple(n for n in cites if type(n) is int), words)
