"""What must hold for every shipped world."""

import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from fake_model import FakeModel
from hypothesis import given, settings
from hypothesis import strategies as st
from support import COMMAND, Witness, cli_json, on_model, played, prompt_text, records

from rashomon import Minds, Run, Save, load, shipped_worlds
from rashomon.minds.built_in import Random
from rashomon.rules.lexicon import reports
from rashomon.rules.problems import Problems
from rashomon.rules.schema import Translations

pytestmark = pytest.mark.parametrize("world", shipped_worlds())
loaded = cache(load)
seeds, languages = st.integers(0, 10**6), st.sampled_from(["en", "zh"])


@settings(max_examples=8)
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
        with subprocess.Popen([*COMMAND, "run", world, "--seed", "7", "--save", "a.db", "--json", *model]) as process:
            while events_stored("a.db") < whole.events // 3 and process.poll() is None:
                time.sleep(0.002)
            process.kill()
        assert cli_json("replay", "a.db")[0]["ending"] is None
        server.delay = 0
        assert cli_json("resume", "a.db", *model)[0]["digest"] == whole.digest


class Eavesdropper(Witness):
    """Plays at random, so that a hidden change moves nobody who has not perceived it."""

    def decide(self, view):
        self.views.append(view)
        return Random().decide(view)


def prompts_and_percepts(world, seed, who, meddle):
    mind = Eavesdropper()
    run = Run.start(loaded(world), seed=seed, minds=Minds(mind))
    meddle(run)
    run.play()
    lived = [(m.event.time, m.event.type, share.record() if (share := m.as_perceived_by(who, 0)) else None, audience.learns)
             for m in run.log()
             for audience in [a for a, members in m.hearings if members is None or who in members][:1]]  # fmt: skip
    return [(view.clock - run.rules.opens_at, prompt_text(view)) for view in mind.views if view.me == who], lived


@settings(max_examples=6)
@given(seed=seeds, seat=st.integers(0, 99), moment=st.integers(0, 8))
def test_what_a_character_never_perceived_leaves_its_prompts_identical(world, seed, seat, moment):
    """One twin holds a stream of events, and a change of hidden facts, that reach everyone but this character."""
    people = list(loaded(world).rules.scenario.people)
    who = people.pop(seat % len(people))
    others = [f'"{person}"' for person in people]
    hidden = [
        {"emit": "rumour", "audience": others, "with": {"about": f'"{who}"'}},
        {"reveal": [f'"{who}".role', f'"{who}".team'], "audience": "nobody"},
        {"set": "people.ballot", "to": None, "audience": "nobody", "if": "not any(people.ballot)"},
    ]

    def meddle(run):
        run.play(max_actions=moment)
        run.intervene(hidden * 30)

    plain, _ = prompts_and_percepts(world, seed, who, lambda run: None)
    twin, _ = prompts_and_percepts(world, seed, who, meddle)
    assert plain
    assert twin == plain


@settings(max_examples=10)
@given(seed=seeds, seat=st.integers(0, 99), cut=st.integers(1, 12))
def test_when_the_others_choose_differently_prompts_differ_only_once_that_is_perceived(world, seed, seat, cut):
    people = list(loaded(world).rules.scenario.people)
    who = people[seat % len(people)]

    def meddle(run):
        run.play(max_actions=cut)
        run.minds.default.decide = contrary(run.minds.default, who)

    (plain, lived), (twin, lived_too) = (
        prompts_and_percepts(world, seed, who, how) for how in (lambda run: None, meddle)
    )
    parted = next((min(a[0], b[0]) for a, b in zip(lived, lived_too, strict=False) if a != b), float("inf"))
    assert [prompt for time, prompt in plain if time < parted] == [prompt for time, prompt in twin if time < parted]


def contrary(mind, spared):
    """Everyone else changes what they do unseen, and says the same."""
    usual = mind.decide

    def decide(view):
        proposal = usual(view)
        if view.me == spared or any(offer.speech for offer in view.offers if offer.verb == proposal.verb):
            return proposal
        return [offer for offer in view.offers if offer.verb == proposal.verb][-1].accept()

    return decide


def texts_in(value):
    if isinstance(value, Translations):
        yield value
    elif isinstance(value, dict | list) or hasattr(value, "model_fields_set"):
        for part in value if isinstance(value, list) else dict(value).values():
            yield from texts_in(part)


def test_it_is_worded_in_both_languages(world):
    scenario = loaded(world).rules.scenario
    texts = list(texts_in([scenario, reports(scenario, Problems())]))
    assert [text for text in texts if bool(text.en) != bool(text.zh)] == []
    assert records(played(loaded(world)), "ended")
