import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from fake_model import FakeModel
from pydantic_core import to_json
from support import FIVE_SEATS, HALL, Script, on_model, played, prompt_text, records, start, story, write

from rashomon import BadInput, Fold, Minds, Run, Save, load, load_plugins


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def saved(path="a.db", game=FIVE_SEATS, **limits):
    with Run.start(game, seed=3, save=path) as run:
        return run.play(**limits)


def test_a_save_is_one_file_that_needs_no_other():
    shutil.copytree(FIVE_SEATS, "game")
    whole = saved("whole.db", "game")
    saved("saves/a.db", "game", max_actions=7)
    shutil.rmtree("game")
    with Run.resume("saves/a.db") as run:
        assert "李四" in run.files()["game/personas.yaml"]
        assert run.play().digest == whole.digest
    assert [path.name for path in Path("saves").iterdir()] == ["a.db"]


def test_a_save_is_never_overwritten():
    saved()
    before = Path("a.db").read_bytes()
    with pytest.raises(BadInput, match="never overwritten"):
        saved()
    with Save.open("a.db") as save, pytest.raises(BadInput, match="never overwritten"):
        save.fork(1, "a.db")
    assert Path("a.db").read_bytes() == before


def test_one_writer_at_a_time_but_anyone_may_read():
    with Run.start(FIVE_SEATS, save="a.db") as run:
        outcome = run.play(max_actions=3)
        with pytest.raises(BadInput, match="Another run is writing"):
            Run.resume("a.db")
        with Save.open("a.db") as reader:
            assert reader.replay().digest == outcome.digest


def test_a_fork_at_any_step_plays_on_to_the_same_story():
    whole, registry = saved(), load_plugins()
    with Save.open("a.db") as save:
        for seq in range(1, whole.events, 7):
            last = save.fork(seq, f"{seq}.db")
            with Run.resume(f"{seq}.db", registry=registry) as fork:
                assert seq <= last == fork.state.seq
                assert fork.play().digest == whole.digest


def test_what_one_fork_learns_leaves_the_other_and_the_original_alone():
    saved(max_actions=5)
    before = Path("a.db").read_bytes()
    with Save.open("a.db") as save:
        save.fork(40, "b.db")
        save.fork(40, "c.db")
    with Run.resume("b.db") as told, Run.resume("c.db") as other:
        told.intervene([{"reveal": "zhang_wei.role", "audience": "li_si"}])
        assert told.view("li_si").facts["zhang_wei"]["role"] == "werewolf"
        assert "role" not in other.view("li_si").facts["zhang_wei"]
    assert Path("a.db").read_bytes() == before


def test_a_fork_under_an_edited_scenario_keeps_its_past_and_follows_the_new_rules():
    shutil.copytree(FIVE_SEATS, "world/base")
    saved(max_actions=5)
    edited = load(
        write("""
        extends: base
        items: [{id: gong, place: square}]
        wording: {said: "{actor} remarks."}
        devices: [{when: vote_complete, do: {emit: gong_struck, audience: gong.place}}]
    """)
    )
    with Save.open("a.db") as save:
        past = story(save)
        save.fork(save.state.seq, "b.db", edited)
    with Run.resume("b.db") as run:
        run.play()
        assert story(run).startswith(past)
        assert "remarks." in story(run)
        assert records(run, "gong_struck")[0]["audience"]
        assert run.replay().status == "ended"


def test_a_fork_refuses_a_scenario_that_lacks_someone_and_leaves_no_file():
    saved()
    with Save.open("a.db") as save, pytest.raises(BadInput, match="lacks li_si"):
        save.fork(30, "b.db", load(HALL))
    assert [path.name for path in Path().glob("b.db*")] == []


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE events SET body = replace(body, 'li_na', 'li_si') WHERE type = 'voted'",
        "UPDATE texts SET text = 'forged' WHERE rowid = 1",
        "DELETE FROM events WHERE seq = 30",
    ],
)
def test_replay_notices_an_edited_save(edit):
    saved()
    sql("a.db", edit)
    with Save.open("a.db") as save, pytest.raises(BadInput, match="damaged or was edited"):
        save.replay()


def test_other_files_and_newer_formats_are_refused_untouched():
    write("people: [a]", "text.db")
    sql("foreign.db", "CREATE TABLE t (x)")
    saved("newer.db")
    sql("newer.db", "PRAGMA user_version = 99")
    for name, complaint in [("text.db", "Cannot use"), ("foreign.db", "not a Rashomon save"), ("newer.db", "Upgrade")]:
        before = Path(name).read_bytes()
        with pytest.raises(BadInput, match=complaint):
            Run.resume(name)
        assert Path(name).read_bytes() == before


def test_snapshots_are_only_a_cache():
    outcome = saved(game=HALL, max_actions=1200)
    assert sql("a.db", "SELECT count(*) FROM snapshots") > [(0,)]
    shutil.copy("a.db", "b.db")
    sql("b.db", "UPDATE snapshots SET state = x'00'")
    digests = set()
    for path in ("a.db", "b.db"):
        with Run.resume(path) as run:
            assert run.replay().digest == outcome.digest
            digests.add(run.play(max_actions=1230).digest)
    assert digests == {played(HALL, seed=3, max_actions=1230).outcome().digest}


def test_memories_are_sealed_in_pages_that_snapshots_share_and_that_an_erasure_drops(monkeypatch):
    monkeypatch.setattr("rashomon.runtime.stepping.SNAPSHOT_EVERY", 500)
    with Run.start(HALL, seed=3, save="a.db") as run:
        run.play(max_actions=400)
        lived = {who: run.state.memories.stream(who).percepts for who in run.scenario.people}
        said = next(moment.event for moment in run.log() if moment.event.type == "said")
    sizes = [size for (size,) in sql("a.db", "SELECT length(state) FROM snapshots ORDER BY step")]
    assert sql("a.db", "SELECT count(*) FROM pages") > [(3,)] and sizes[-1] < 1.5 * sizes[0]
    with Run.resume("a.db") as run:
        assert {who: run.state.memories.count(who) for who in lived} == {who: len(own) for who, own in lived.items()}
        assert to_json({who: run.state.memories.stream(who).percepts for who in lived}) == to_json(lived)
        run.fork(run.state.seq // 2, "b.db")
        run.erase([said.seq])
    assert sql("a.db", "SELECT count(*) FROM pages") == [(0,)]
    with Save.open("b.db") as fork:
        fork.replay()


def test_a_snapshot_that_is_taken_after_a_rollback_matches_the_log(monkeypatch):
    monkeypatch.setattr("rashomon.runtime.stepping.SNAPSHOT_EVERY", 300)
    with Run.start("werewolf9", seed=2, save="a.db") as run:
        at = run.play(max_actions=1).events
        for _ in range(2):
            run.play(max_actions=run.actions + 25)
            run.go_back(at)
        digest = run.play(max_actions=run.actions + 25).digest
    with Save.open("a.db") as save:
        assert save.replay().digest == digest


def test_a_step_that_fails_while_it_is_written_is_not_stored_in_part():
    with Run.start(FIVE_SEATS, seed=3, save="a.db") as run:
        before = run.play(max_actions=2)
        sql(
            "a.db",
            "CREATE TRIGGER full BEFORE INSERT ON events WHEN new.type = 'acted' "
            "BEGIN SELECT raise(FAIL, 'disk full'); END",
        )
        with pytest.raises(BadInput, match="disk full"):
            run.play()
        assert run.replay().digest == before.digest
        sql("a.db", "DROP TRIGGER full")
        assert run.play().digest == saved("b.db").digest


def test_a_large_audience_is_stored_as_a_reference():
    with start("seats: 300\nphases: [day_discuss]", save="a.db") as run:
        run.play(max_actions=1)
        assert len(records(run, "said")[0]["audience"]) == 300
    assert sql("a.db", "SELECT length(body) FROM events WHERE type = 'said'")[0][0] < 300


class Regrets(Fold):
    survives = frozenset({"regenerate"})
    said = 0

    def apply(self, event, hearings, story_time):
        self.said += event.type == "said"

    def dump(self):
        return self.said

    def load(self, dumped):
        self.said = dumped


@pytest.mark.parametrize(("kind", "counted"), [("rollback", 1), ("regenerate", 2)])
def test_going_back_is_an_event_and_each_fold_says_whether_it_survives(kind, counted):
    registry = load_plugins()
    registry.folds["regrets"] = Regrets
    run = start("people: [ann, bo]", Script(ann=["say: first", "say: second"]), registry=registry)
    run.play(max_actions=2)
    run.go_back(records(run, "said")[0]["seq"], kind)
    remembered = prompt_text(run.view("bo"))
    assert "first" in remembered
    assert "second" not in remembered
    assert run.state.folds["regrets"].said == counted
    run.play(until="1h")
    times = [record["time"] for record in records(run)]
    assert times == sorted(times)
    assert run.replay().actions == 2


def test_a_regenerated_reply_is_asked_for_again():
    with FakeModel() as server, Run.start(HALL, seed=1, minds=on_model(server)) as run:
        run.play(max_actions=1)
        run.go_back(records(run, "asked")[0]["seq"], "regenerate")
        run.play(max_actions=2)
    assert len(server.requests) == 2
    assert server.requests[0] == server.requests[1]


def test_erased_words_leave_the_file_with_every_prompt_and_reply_that_quotes_them():
    secret = 'my pin is "7731-蓝鲸"'

    def respond(number, body, default):
        return '{"action": "say", "words": "my pin is \\"7731-\\u84dd\\u9cb8\\""}' if number == 2 else None

    with FakeModel(respond=respond) as server, Run.start(HALL, seed=1, save="a.db", minds=on_model(server)) as run:
        run.play(max_actions=5)
        lines = records(run, "said")
        assert lines[1]["data"]["text"] == secret
        run.erase([lines[1]["seq"]])
        assert not [path for path in Path().glob("a.db*") if b"7731" in path.read_bytes()]
        assert [r["data"]["text"] for r in records(run, "said")] == [
            r["data"]["text"].replace(secret, "") for r in lines
        ]
        asked = len(server.requests)
        run.play(max_actions=8)
        assert "7731" not in str(server.requests[asked:])
        assert run.replay().actions == 8


def test_resume_keeps_the_seats_but_never_takes_a_server_from_the_save():
    with Run.start(FIVE_SEATS, seed=3, save="a.db", minds=Minds("random", {"seer": "instinct"})) as run:
        run.play(max_actions=4)
    with Run.resume("a.db") as run:
        assert run.played_by("instinct") == ["wang_wu"]
    with FakeModel() as server:
        with Run.resume("a.db", minds=on_model(server)) as run:
            run.play(max_actions=5)
        assert server.url.encode() not in Path("a.db").read_bytes()
        with pytest.raises(BadInput, match="--model"):
            Run.resume("a.db")


def forked(at, edit):
    with Save.open("a.db") as save:
        save.fork(at or save.state.seq, "b.db", load(write(f"extends: werewolf\n{edit}")))
    return Run.resume("b.db")


def test_a_fork_plays_reordered_phases_in_their_new_order():
    saved(game="werewolf")
    with forked(1, "seats: 9\nphases: [night, night_resolve, day_vote]") as run:
        run.play()
        phases = [record["data"]["phase"] for record in records(run, "phase_change")]
    assert phases[:4] == ["night", "night_resolve", "day_vote", "night"]


def test_a_fork_can_add_a_wolf_change_abilities_and_let_life_go_on():
    saved(game="werewolf")
    with forked(
        1, "roles: {new: {role: werewolf, faction: werewolves}, li_si: {role: villager, abilities: [inspect]}}"
    ) as run:
        assert run.view("chen_lei").facts["new"]["team"] == "werewolves"
        assert run.view("li_si").facts["li_si"]["abilities"] == ["inspect"]
    Path("b.db").unlink()
    with forked(None, "life_goes_on: true") as run:
        assert run.actions < run.play().actions


def test_someone_whom_a_fork_adds_remembers_nothing_from_before():
    saved(game="werewolf", max_actions=15)
    with forked(None, "seats: 6") as run:
        assert "votes for" in prompt_text(run.view("li_si"))
        assert "votes for" not in prompt_text(run.view("p6")) + story(run, "p6")
        assert run.view("p6").perceived == len(records(run, who="p6"))


def test_an_edited_ending_that_already_holds_ends_the_fork_at_once():
    saved(game="werewolf", max_actions=1)
    with forked(None, "win_condition: werewolves_count <= 2") as run:
        assert (run.over, run.actions) == (True, 1)


def test_a_fork_can_give_a_fixed_seat_another_role():
    saved(game="werewolf", max_actions=1)
    with forked(None, "roles: {li_si: {role: werewolf, faction: werewolves, abilities: [kill]}}\nseats: 9") as run:
        assert [record["data"]["role"] for record in records(run, "dealt", who="li_si")] == ["villager", "werewolf"]
        assert run.view("chen_lei").facts["li_si"]["team"] == "werewolves"
