"""What must hold for every shipped world."""

import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from functools import cache
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from fake_model import FakeModel
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st
from support import COMMAND, ROOT, Witness, cli_json, on_model, played, prompt_text, records

from rashomon import Minds, Run, Save, load, shipped_worlds
from rashomon.minds.built_in import Random
from rashomon.rules.forms import Translations
from rashomon.rules.lexicon import reports
from rashomon.rules.problems import Problems

pytestmark = pytest.mark.parametrize("world", shipped_worlds())
seeds, languages = st.integers(0, 10**6), st.sampled_from(["en", "zh"])
UNSHRUNK = [Phase.generate]
"""A smaller seed is no simpler a story, and looking for one would play hundreds."""
SMALL = {
    "train": {"most_loops": "2"},
    "town": {"population": "6", "days": "1"},
    "wilderness": {"longest_childhood": "3", "lull": "1", "longest_attack": "2"},
}
SHORT = {"island": str(ROOT / "tests" / "worlds" / "short_night")}
SPAN = {"island": "13m"}
"""The time for which twins are compared, in a world whose whole story would take too long."""


@cache
def loaded(world):
    return load(SHORT.get(world, world), parameters=SMALL.get(world, {}))


@settings(max_examples=8, phases=UNSHRUNK)
@given(seed=seeds, lang=languages, mind=st.sampled_from(["instinct", "random"]), stop=st.integers(0, 60))
def test_it_ends_and_replay_and_resume_give_the_same_digest(world, seed, lang, mind, stop):
    whole = Run.start(loaded(world), seed=seed, lang=lang, minds=Minds(mind)).play()
    assert whole.status == "ended"
    assert whole.ending != "stalemate"
    with TemporaryDirectory() as folder:
        path = Path(folder, "a.db")
        with Run.start(loaded(world), seed=seed, lang=lang, minds=Minds(mind), save=path) as run:
            run.play(max_actions=stop)
        with Run.resume(path) as run:
            assert run.play() == whole
        with Save.open(path) as save:
            assert save.replay() == whole


def events_stored(path):
    with suppress(sqlite3.Error), closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as connection:
        return connection.execute("SELECT count(*) FROM events").fetchone()[0]
    return 0


def test_killed_outright_it_resumes_to_the_same_digest(world):
    with FakeModel() as server, Run.start(loaded(world), seed=7, minds=on_model(server)) as run:
        whole = run.play()
    with FakeModel(delay=0.03) as server:
        model = ["--model", "fake", "--base-url", server.url]
        small = [f"--set={key}={value}" for key, value in SMALL.get(world, {}).items()]
        command = [*COMMAND, "run", SHORT.get(world, world), *small, "--seed", "7", "--save", "a.db", "--json", *model]
        with subprocess.Popen(command) as process:
            while events_stored("a.db") < whole.events // 3 and process.poll() is None:
                time.sleep(0.02)
            process.kill()
        assert cli_json("replay", "a.db")[0]["ending"] is None
        server.delay = 0
        assert cli_json("resume", "a.db", *model)[0]["digest"] == whole.digest


class Twin(Witness):
    """Plays at random, so that a hidden change moves nobody who has not perceived it."""

    contrary_to_all_but = None

    def decide(self, view):
        # The story's clock goes back with each loop, and the log's never does.
        self.views.append((view.now + self.run.state.time - self.run.state.now, view))
        proposal = Random().decide(view)._replace(words=f"I am {view.me}.")
        alike = [offer for offer in view.offers if offer.verb == proposal.verb and not offer.speech]
        return alike[-1].accept() if alike and self.contrary_to_all_but not in (None, view.me) else proposal


class Life:
    """One character's part in a run."""

    def __init__(self, world, seed, who, meddle=None):
        self.world, self.who, self.mind = world, who, Twin()
        self.run = self.mind.run = Run.start(loaded(world), seed=seed, minds=Minds(self.mind))
        if meddle:
            meddle(self.run, self.mind)

    def live(self, actions=None):
        self.run.advance(until=SPAN.get(self.world), max_actions=actions)
        return self

    def prompts(self, before=inf):
        return [(at, prompt_text(view)) for at, view in self.mind.views if view.me == self.who and at < before]

    def perceived(self):
        for moment in self.run.log():
            reached = [audience for audience, members in moment.hearings if members is None or self.who in members]
            for audience in reached[:1]:
                share = moment.as_perceived_by(self.who, 0)
                yield moment.event.time, share and share.record(), [list(fact) for fact in audience.learns]


def parting(one, other):
    """When the two first perceive something different. What comes later is not compared, so it is not played."""
    for actions in (15, 30, 60, 120, None):
        for own, others in zip(one.live(actions).perceived(), other.live(actions).perceived(), strict=False):
            if own != others:
                return min(own[0], others[0])
    # Where the others only reply, they have no choice to make otherwise.
    return inf if one.run.scenario.game == "mystery" else pytest.fail("The twins never parted.")


@settings(max_examples=6, phases=UNSHRUNK)
@given(seed=seeds, seat=st.integers(0, 99), moment=st.integers(0, 8))
def test_events_that_reach_everyone_else_leave_a_characters_prompts_identical(world, seed, seat, moment):
    people = list(loaded(world).rules.scenario.people)
    who = people.pop(seat % len(people))

    def meddle(run, mind):
        run.play(max_actions=moment)
        run.intervene([{"emit": "rumour", "audience": people, "with": {"about": who}}] * 90)

    plain = Life(world, seed, who).live().prompts()
    assume(plain)
    assert Life(world, seed, who, meddle).live().prompts() == plain


def test_other_roles_and_other_choices_change_no_prompt_until_they_are_perceived(world):
    compared = 0
    for seed in range(12):
        people = list(loaded(world).rules.scenario.people)
        who = people.pop(seed % len(people))

        def meddle(run, mind, who=who, one=people[0], other=people[1]):
            mind.contrary_to_all_but = who
            for fact in ("role", "team", "abilities"):
                swap = [
                    {"set": f"{a}.{fact}", "to": f"{b}s", "audience": a} for a, b in ((one, "other"), (other, "one"))
                ]
                run.intervene(
                    [{"let": "ones", "be": f"{one}.{fact}"}, {"let": "others", "be": f"{other}.{fact}"}, *swap]
                )

        plain, twin = Life(world, seed, who), Life(world, seed, who, meddle)
        parted = parting(plain, twin)
        before = plain.prompts(parted)
        assert before == twin.prompts(parted)
        compared += len(before)
    assert compared >= 6


def texts_in(value):
    if isinstance(value, Translations):
        yield value
    elif isinstance(value, dict | list) or hasattr(value, "model_fields_set"):
        for part in value if isinstance(value, list) else dict(value).values():
            yield from texts_in(part)


def test_it_is_worded_in_both_languages(world):
    scenario = loaded(world).rules.scenario
    texts = list(texts_in([scenario, reports(scenario, Problems())]))
    assert [text for text in texts if any(text.en) != any(text.zh)] == []
    assert records(played(loaded(world)), "ended")
