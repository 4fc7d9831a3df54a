"""The search for patient zero: the player's clock against the tribe's own inquiry."""

import time
from dataclasses import asdict, dataclass, field, replace

from rashomon.core.errors import BadInput
from rashomon.runtime.run import Run
from rashomon.runtime.save import Save
from rashomon.tribe.annals import FIRST_ATTACK, Annals, Happening
from rashomon.tribe.records import Hunt, Passing

PENALTY = 30
SECONDS_A_QUESTION = 30
"""What each evening of the tribe's inquiry takes on the player's clock, after as long again to raise the alarm."""


@dataclass(frozen=True)
class _Progress:
    """It is kept in the save's settings, and is no part of the story."""

    began: float
    wrong: list[str] = field(default_factory=list)
    won_at: float | None = None


def hunt_of(save: Save) -> Hunt:
    annals, progress = Annals(save), _progress(save)
    if not annals.get(FIRST_ATTACK, "over"):
        raise BadInput(annals.words.phrase("tribe_no_hunt_yet"))
    rumour, people = annals.get(FIRST_ATTACK, "rumour"), list(save.scenario.people)
    first, *second = (planting.seq for planting in annals.of("planted"))
    last = min([*second, annals.state.seq])
    trail = [h for h in annals.of("evidence", "traced", after=first) if h.seq <= last and h.data["claim"] == rumour]
    asked = [happening for happening in trail if happening.type == "traced"]
    found = next((number for number, question in enumerate(asked, 1) if question.kind == "forged"), None)
    tribe_takes = found and SECONDS_A_QUESTION * (found + 1)
    ready = Hunt(annals.sentence(rumour), people, [], [], [], "ready", 0, PENALTY, [], [], tribe_takes, None)
    if progress is None:
        return ready
    seconds = progress.won_at or time.time() - progress.began + PENALTY * len(progress.wrong)
    is_beaten = progress.won_at is None and tribe_takes is not None and seconds >= tribe_takes
    evidence = [happening for happening in trail if happening.type == "evidence"]
    return replace(
        ready,
        handed=list(dict.fromkeys(p for h in evidence if h.data["teller"] for p in _passings(h, people))),
        claimed=list({p.taker: p for h in reversed(evidence) for p in _passings(h, people)}.values()),
        tested=[trial for seq, trial in annals.trials(rumour, first) if first < seq <= last],
        state="player_won" if progress.won_at else "tribe_won" if is_beaten else "running",
        seconds=min(seconds, tribe_takes or seconds),
        wrong=progress.wrong,
        inquiries=[question.text for question in asked[: max(0, int(seconds // SECONDS_A_QUESTION) - 1)]],
        zero=annals.get(FIRST_ATTACK, "zero") if progress.won_at or is_beaten else None,
    )


def is_decided(save: Save) -> bool:
    return bool(_progress(save) and save.state.world.get(FIRST_ATTACK, "over") and hunt_of(save).zero)


def start_hunt(run: Run) -> Hunt:
    """Starts the clock, unless it has started already."""
    if hunt_of(run).state == "ready":
        run.annotate(hunt=asdict(_Progress(time.time())))
    return hunt_of(run)


def guess(run: Run, name: str) -> Hunt:
    """Once the hunt is decided, a guess changes nothing."""
    who, hunt, progress = run.character(name), hunt_of(run), _progress(run)
    if progress is None:
        raise BadInput("The hunt has not started.")
    if hunt.state == "running" and who not in progress.wrong:
        is_right = who == run.state.world.get(FIRST_ATTACK, "zero")
        after = replace(progress, won_at=hunt.seconds) if is_right else replace(progress, wrong=[*progress.wrong, who])
        run.annotate(hunt=asdict(after))
    return hunt_of(run)


def _progress(save: Save) -> _Progress | None:
    return _Progress(**noted) if (noted := save.settings.get("hunt")) else None


def _passings(evidence: Happening, people: list[str]) -> list[Passing]:
    """A planted memory has no teller, and names the one that it claims."""
    giver = evidence.data["teller"] or evidence.data["origin"]
    return [Passing(giver if giver in people else None, taker, evidence.turn) for taker in evidence.data["holders"]]
