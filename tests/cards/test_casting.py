import subprocess
import sys
from pathlib import Path

import pytest
from card_files import card, encoded, png, text_chunk
from fake_model import FakeModel
from support import on_model, played, story

from rashomon import BadInput, Run, Save, load
from rashomon.rules.reading.card_cast import MAX_BIO_BYTES


def saved(file, **data):
    path = Path(file)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(png(text_chunk(card(**data))) if path.suffix == ".png" else encoded(card(**data)))
    return path


def cast_of(cast, world="werewolf9"):
    return list(load(world, cast=cast).rules.scenario.people.values())


@pytest.mark.parametrize("world", ["island", "town", "werewolf", "train"])
def test_a_card_takes_the_first_seat_and_its_bio_reaches_only_its_own_model(world):
    path = saved("odile.png", description="{{char}} tends a {lamp} for {{user}}.", creator_notes="Buy my cards")
    game = load(world, cast=path)
    assert "Odile" in story(played(game, max_actions=40))
    with FakeModel() as server:
        Run.start(game, seed=1, lang="en", minds=on_model(server)).play(max_actions=25)
    prompts = [str(request["messages"]) for request in server.requests]
    assert any("You are Odile. Odile tends a {lamp} for someone." in prompt for prompt in prompts)
    assert not any("Buy my" in prompt or ("{lamp}" in prompt and "You are Odile" not in prompt) for prompt in prompts)


@pytest.mark.parametrize("name", ["$seats", "{actor}", "@me", "Me", "Werewolves", "灯：塔、", "🕯"])
def test_any_name_stays_text_through_a_save(name):
    game = load("werewolf9", cast=saved("odd.json", name=name, description="$seats"))
    with Run.start(game, seed=1, lang="en", save=Path("odd.rashomon")) as run:
        assert run.play().status == "ended"
    with Save.open("odd.rashomon") as save:
        assert name in story(save)
    assert next(iter(game.rules.scenario.people.values())).bio.one("en") == "$seats"


def test_a_long_description_is_cut_after_a_sentence_and_leaves_room_for_the_personality():
    path = saved("long.json", description="她守着灯塔。" * 2000, personality="Dry.\n<START>\n{{user}}: Hi")
    bio = cast_of(path)[0].bio.one("zh")
    assert bio.endswith("灯塔。 Dry.")
    assert MAX_BIO_BYTES - 30 < len(bio.encode()) <= MAX_BIO_BYTES


def test_a_folder_of_cards_fills_seats_in_order_and_says_what_stays_out():
    saved("troupe/b.png", name="Bram")
    saved("troupe/a.json", name="Anouk Vey", nickname="Anouk")
    Path("troupe/lore.json").write_bytes(encoded({"entries": {}}))
    people = cast_of("troupe")
    assert ([person.name.one("en") for person in people[:2]], len(people)) == (["Anouk", "Bram"], 9)
    assert "lore.json is not a character card" in load("werewolf9", cast="troupe").notes[0]
    with pytest.raises(BadInput, match="nobody to cast"):
        cast_of("troupe/lore.json")
    saved("troupe/c.json", name="bram")
    with pytest.raises(BadInput, match="Two of the cards"):
        cast_of("troupe")


def test_written_replies_stay_with_the_seats_that_cards_take():
    for name in ("Anouk", "Bram", "Cleo"):
        saved(f"troupe/{name}.json", name=name)
    assert "Bram, to Anouk" in story(played(load("train", cast="troupe"), max_actions=20))


def test_a_namesake_keeps_its_seat():
    before = cast_of(None)
    after = cast_of(saved("twin.json", name=before[3].name.one("zh"), description="New."))
    assert (after[0].name, after[3].bio.one("en")) == (before[0].name, "New.")


def test_people_in_json_are_still_a_cast():
    Path("people.json").write_bytes(encoded([{"id": "anouk", "bio": "A pilot."}]))
    assert cast_of("people.json")[0].bio.one("en") == "A pilot."


def test_a_cast_needs_no_pillow_and_a_plain_run_no_cards():
    program = """
import sys, rashomon.cli.commands
rashomon.load("werewolf9")
assert "rashomon.cards" not in sys.modules
rashomon.load("werewolf9", cast="odile.png")
assert "PIL" not in sys.modules
"""
    saved("odile.png")
    subprocess.run([sys.executable, "-c", program], check=True)
