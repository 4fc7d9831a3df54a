"""A grid, a time loop, an interrupted walk and a chat with tools, all on the one loop."""

from pathlib import Path

from support import Witness, played, prompt_text, records, spawned, start, story, write

from rashomon import Minds, Proposal, Run, Save, load, load_plugins

GRID = """
    people: [{id: forager, facts: {energy: 0}}]
    places:
      - {id: nw, adjacent: [ne, sw], facts: {x: 0, y: 0}}
      - {id: ne, adjacent: [se], facts: {x: 1, y: 0}}
      - {id: sw, adjacent: [se], facts: {x: 0, y: 1}}
      - {id: se, facts: {x: 1, y: 1}}
    facts: {raining: false}
    phases: [{id: foraging, turns: free, verbs: [move, taste]}]
    define:
      tasted(cell): any(m.type == "tasted" and m.place == cell and m.wet == world.raining for m in memories)
    verbs:
      move: {appeal: 0 if tasted(target) else 2}
      taste:
        appeal: -1 if tasted(here) else 4
        do:
          - {let: healed, be: world.raining and here.x + here.y == 0}
          - {add: 1 if healed else -1, to: me.energy}
          - emit: tasted
            audience: me
            with: {healed: healed, wet: world.raining}
            report: "In {place}, healed: {healed}."
    devices: [{every: 1h, do: {set: world.raining, to: not world.raining}}]
"""


def test_a_forager_on_a_grid_finds_a_hidden_rule_only_by_trying():
    witness = Witness()
    run = start(GRID, witness)
    run.play(until="2h")
    trials = {(r["place"], r["data"]["wet"]): r["data"]["healed"] for r in records(run, "tasted", who="forager")}
    assert len(trials) == 8
    assert [situation for situation, healed in trials.items() if healed] == [("nw", True)]
    assert "healed" not in prompt_text(witness.views[0])


LOOP = """
    people: [ann, bo]
    facts: {code: {known: nobody}, defused: false, loops: {start: 1, known: nobody}}
    phases: [{id: ride, turns: free, pause: 1m, verbs: [defuse]}]
    verbs:
      defuse:
        target: {among: m.code for m in memories where m.type == "code_seen"}
        appeal: 5
        do: [{set: world.defused, to: target == world.code}]
    devices:
      - {when: began, do: {set: world.code, to: "pick(['red', 'blue', 'green'])"}}
      - at: "08:10"
        do:
          - {emit: code_seen, audience: everyone, with: {code: world.code}, report: "Too late: it was {code}."}
          - {let: next, be: world.loops + 1}
          - {kill: bo, cause: blast}
          - {go_back: start, remember: ann}
          - {set: world.loops, to: next}
    endings: [{id: saved, when: world.defused and now > 1m}]
    metrics: {loops: world.loops}
"""


def test_in_a_time_loop_one_character_remembers_and_acts_on_it():
    with start(LOOP, save="a.db") as run:
        run.play(until="10m10s")
        assert "Too late" in prompt_text(run.view("ann"))
        assert "Too late" not in prompt_text(run.view("bo"))
        assert run.view("ann").facts["bo"]["alive"]
        assert run.view("ann").clock < run.rules.opens_at + 60_000
    with Run.resume("a.db") as run:
        outcome = run.play()
        assert (outcome.ending, outcome.metrics) == ("saved", {"loops": 2})
        assert {record["actor"] for record in records(run, "acted")} == {"ann"}
        assert run.replay() == outcome == played(load("world")).outcome()


WALK = """
    people: [ann, {id: bo, place: cellar}]
    places:
      - {id: gate, adjacent: {lane: 5m}}
      - {id: lane, adjacent: {house: 5m, cellar: 1m}}
      - house
      - cellar
    parameters: {loudness: 0.9}
    define: {screamed: 'last(m.place for m in memories where m.type == "scream")'}
    verbs:
      move: {appeal: 9 if target == (screamed or house) and me == ann else -9}
    devices:
      - at: "08:07"
        do:
          emit: scream
          actor: bo
          audience: [cellar, cellar.adjacent]
          salience: loudness
          report: A scream from {place}!
"""


def test_a_scream_interrupts_a_walk_and_a_murmur_does_not():
    loud, soft = (played(load(write(WALK), parameters={"loudness": level}), until="20m") for level in (0.9, 0.1))
    assert [(r["actor"], r["time"]) for r in records(loud, "interrupted")] == [("ann", 7 * 60)]
    assert [r["place"] for r in records(loud, "arrived")] == ["lane", "cellar"]
    assert not records(soft, "interrupted")
    assert [r["place"] for r in records(soft, "arrived")][:2] == ["lane", "house"]


def test_a_scream_heard_while_deciding_is_not_slept_through():
    run = played(
        load(write(WALK.replace('at: "08:07"', "when: began\n        after: 5s").replace("cellar.adjacent", "gate"))),
        until="9m",
    )
    assert [(r["actor"], r["time"]) for r in records(run, "interrupted")] == [("ann", 15)]
    assert records(run, "arrived")[-1]["place"] == "cellar"


CHAT = """
    people: [user, helper]
    roles:
      user: {role: owner, abilities: [approve]}
      helper: {role: companion, abilities: [offer_note]}
    facts: {asking: false, notes: 0}
    phases: [{id: chat, turns: in_order, verbs: [say, offer_note, approve]}]
    verbs:
      offer_note:
        if: not world.asking and not world.notes
        appeal: 9
        report: "{actor} asks to write a note."
        do: [{set: world.asking, to: true}]
      approve:
        if: world.asking
        do:
          - {set: world.asking, to: false}
          - {add: 1, to: world.notes}
          - {call: write_note, with: {text: "'buy milk'"}}
"""
NOTES = """
    import os

    def write_note(text):
        with open("notes.txt", "a") as notes:
            notes.write(text + "\\n")
        if os.path.exists("crash"):
            os._exit(9)
        return "written"

    def register(registry):
        registry.tools["write_note"] = write_note
"""


def chat_awaiting_approval():
    registry = load_plugins([write(NOTES, "notes.py")])
    with Run.start(load(write(CHAT), registry=registry), save="a.db", minds=Minds(seats={"user": "person"})) as run:
        assert run.play().status == "waiting"
        run.answer(Proposal("say", words="Remind me about milk."))
        run.play()
        assert "approve" in [offer.verb for offer in run.waiting.offers]
    return registry


def test_a_tool_waits_for_approval_across_a_restart_and_runs_once():
    registry = chat_awaiting_approval()
    with Run.resume("a.db", registry=registry) as run:
        run.play()
        run.answer(Proposal("say", words="hi"))
        run.play()
        assert not Path("notes.txt").exists()
        run.answer(Proposal("approve"))
        run.play()
        assert "write_note answers: written" in story(run, "user")
        run.replay()
        run.fork(records(run, "intended")[0]["seq"], "b.db")
    with Run.resume("b.db", registry=registry) as fork:
        fork.play()
    assert Path("notes.txt").read_text() == "buy milk\n"


def test_a_tool_cut_off_by_a_crash_is_not_run_again():
    chat_awaiting_approval()
    write("", "crash")
    assert spawned("resume", "a.db", "--plugin", "notes.py", stdin="approve\n").returncode == 9
    assert spawned("resume", "a.db", "--plugin", "notes.py", stdin="hello\n").returncode == 0
    assert Path("notes.txt").read_text() == "buy milk\n"
    with Save.open("a.db") as save:
        assert [record["data"]["status"] for record in records(save, "returned")] == ["unknown"]
