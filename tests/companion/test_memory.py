import json
import tempfile
from pathlib import Path

import pytest
from chats import bytes_of, call, move_on, plain, says
from hypothesis import given, settings
from hypothesis import strategies as st

from rashomon import BadInput, Save
from rashomon.companion.chat import Chat
from rashomon.companion.journal import Entry
from rashomon.companion.memory.facts import facts_in
from rashomon.companion.turn.prompt import budget_of
from rashomon.core.wording import tokens_in


def confirm_all(chat):
    return [chat.memory.confirm(memory.id) for memory in chat.memory.listed("candidate")]


def texts(chat, standing=None):
    return [memory.text for memory in chat.memory.listed(standing)]


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        ("Hi! My name is Bo and I live in Leeds.", ["My name is Bo", "I live in Leeds."]),
        ("I keep bees, do you?", ["I keep bees"]),
        ("Where do I live? If I had a dog, I would walk it. I like you.", []),
        ("Remember that the spare key is under the pot.", ["the spare key is under the pot."]),
        ("我叫小禾，我住在苏州。你呢？", ["我叫小禾", "我住在苏州。"]),
        ("记住：周五要看牙医", ["周五要看牙医"]),
        ("我叫什么？今天天气不错。我叫了外卖。", []),
        ("My name is Sam, what's yours? Call me later. I live in fear of spiders.", ["My name is Sam"]),
        ("我叫小明，你呢？", ["我叫小明"]),
    ],
)
def test_lasting_facts_are_drawn_from_the_users_own_words(line, facts):
    assert [fact.text for fact in facts_in(line)] == facts


def test_only_a_confirmed_memory_outlasts_the_recent_talk(model):
    chat = model.chat()
    chat.say("My cat is called Miso. My dog is called Bolt. My hen is called Dot.")
    hen, dog, cat = chat.memory.listed("candidate")
    chat.memory.confirm(cat.id)
    chat.memory.reject(dog.id)
    move_on(chat)
    chat.configure(tools=True)
    model.will(call("search_memory", query="cat dog hen"))
    exchange = chat.say("What are my cat, dog and hen called?")
    assert [memory.text for memory in exchange.recalled] == [cat.text]
    assert [name in model.prompts()[-1] for name in ("Miso", "Bolt", "Dot")] == [True, False, False]
    assert texts(chat, "candidate") == [hen.text]


def test_a_fact_that_is_stated_once_and_recalled_twenty_times_is_one_memory_with_its_source(model):
    chat = model.chat()
    source = chat.say("My cat is called Miso.")
    confirm_all(chat)
    for _ in range(20):
        model.will(says("Your cat is called Miso.", remember="My cat is called Miso."))
        assert chat.say("What is my cat called?").recalled
    assert [(memory.text, memory.sources) for memory in chat.memory.listed()] == [(source.said.text, [source.id])]


def test_a_model_can_point_at_a_statement_but_its_own_words_are_never_kept(model):
    chat = model.chat()
    model.will(says("Oh!", remember="They sold their boat"), says("Oh!", remember="The user is a duke."))
    chat.say("Big week. We finally sold the boat!")
    chat.say("Anyway, I should sleep.")
    assert texts(chat) == ["We finally sold the boat!"]


@pytest.mark.parametrize(
    ("old", "new", "other"),
    [
        ("I live in Leeds.", "I moved to Porto.", "I work in Leeds."),
        ("I like coffee.", "I don't like coffee any more.", "I like tea."),
        ("我的猫叫年糕。", "我的猫现在叫汤圆。", "我的狗叫馒头。"),
    ],
)
def test_a_newer_fact_supersedes_an_older_one_only_on_confirmation(old, new, other):
    chat = Chat.start(plain())
    chat.say(f"{old} {other}")
    chat.memory.pin(confirm_all(chat)[1].id)
    chat.say(new)
    [candidate] = chat.memory.listed("candidate")
    assert (list(candidate.replaces.values()), texts(chat, "confirmed")) == ([old], [old, other])
    assert chat.memory.confirm(candidate.id).is_pinned
    assert (texts(chat, "confirmed"), texts(chat, "superseded")) == ([new, other], [old])
    assert old not in [memory.text for memory in chat.say(old.replace(".", "?")).recalled]


def test_an_edited_memory_is_found_by_its_new_words_only():
    chat = Chat.start(plain())
    memory = chat.memory.add("My boat is green")
    assert chat.say("green?").recalled[0].relevance
    chat.memory.edit(memory.id, "My boat is yellow")
    assert [chat.say(word).recalled[0].relevance for word in ("green?", "yellow?")] == [0, 1]


def test_the_pinned_are_in_every_prompt_and_so_are_limited():
    chat = Chat.start(plain())
    chat.memory.pin(chat.memory.add("I am allergic to walnuts").id)
    for number in range(30):
        chat.memory.add(f"Locker {number} holds a coat")
    assert [memory.tier for memory in chat.say("Which locker?").recalled] == ["pinned", *["confirmed"] * 5]
    with pytest.raises(BadInput, match="Unpin"):
        for number in range(4):
            chat.memory.pin(chat.memory.add(f"{number} " + "long " * 55).id)


@pytest.mark.parametrize(("lang", "many"), [("en", 10_000), ("zh", 4400)])
def test_the_prompt_keeps_its_budget_with_thousands_of_memories_and_everything_else_too_long(model, lang, many):
    long = "很长的话 and long words. " * 4000
    book = {"entries": [{"content": long[:900], "constant": True}] * 30}
    persona = plain(description=long, mes_example=long, post_history_instructions=long, character_book=book)
    chat = model.chat(persona, lang=lang, tools=True, user_persona=long[:4000], authors_note=long[:2000], mode="story")
    journal, first = chat.journal, chat.journal.next_seq
    proposed = {"kind": "proposed", "importance": 0.5, "turn": 1, "sources": []}
    journal.write(*(Entry("remembered", proposed, {"text": f"Locker {n} holds coat {n + 7}"}) for n in range(many)))
    journal.write(*(Entry("remembered", {"kind": "confirmed", "memory": first + n}) for n in range(many)))
    chat.summarise(long[:9000])
    model.will(says(long[:3000]), *(call("search_memory", query=f"{long[:800]} locker {n}") for n in range(4)))
    chat.say(long[:1200])
    chat.say("What is in locker 4321?")
    assert max(map(tokens_in, model.prompts())) <= budget_of(journal)
    assert all("holds coat 4328" in prompt and "What is in locker 4321?" in prompt for prompt in model.prompts(1))


FACTS = [
    ("My cat is called {}.", "Zq{}x"),
    ('Remember that the safe says "{}" \\ twice.', "Vk{}j"),
    ("我的猫叫{}。", "麤龘{}"),
]
DEEDS = [
    "chat",
    "ask",
    "repeat",
    "mention",
    "regenerate",
    "edit",
    "pin",
    "note",
    "search",
    "story",
    "flag",
    "persona",
    "restart",
]


@settings(max_examples=24)
@given(st.sampled_from(FACTS), st.integers(100, 999), st.booleans(), st.lists(st.sampled_from(DEEDS), max_size=7))
def test_a_deleted_memory_is_in_no_later_prompt_and_nowhere_in_the_save(model, fact, number, confirmed, deeds):
    secret, path = fact[1].format(number), Path(tempfile.mkdtemp(dir=".")).resolve() / "chat"
    line, chat = fact[0].format(secret), model.chat(save=path, tools=True)

    def blurt(prompt):
        return json.dumps({"reply": f"Ah, {secret}!" if secret in prompt else "Quite so."})

    chat.surroundings.choose_folder(path.parent)
    chat.say("My boat is green.")
    model.will(blurt)
    chat.say(line)
    memory, boat = chat.memory.listed("candidate")
    for kept in (boat, memory)[: 1 + confirmed]:
        chat.memory.confirm(kept.id)
    for deed in deeds:
        model.will(*[blurt] * 8)
        match deed:
            case "chat" | "ask" | "repeat":
                chat.say({"chat": "Fine weather.", "ask": "What of my cat, my safe, 我的猫?", "repeat": line}[deed])
            case "mention":
                chat.say(f"{secret}, again.")
            case "regenerate":
                chat.regenerate()
            case "edit":
                chat.memory.edit(memory.id, f"{memory.text} Truly.")
            case "pin":
                chat.memory.pin(memory.id)
            case "note" | "search":
                model.lines.appendleft(
                    call("write_note", path="a.md", text=line)
                    if deed == "note"
                    else call("search_memory", query=secret)
                )
                chat.say("Do it.")
            case "story":
                chat.configure(mode="story")
                for _ in range(5):
                    chat.say("And then?")
            case "flag" if chat.last.reply:
                chat.flag(chat.last.id, "Too familiar", lacks=[secret] * (secret in chat.last.reply.text))
            case "persona":
                chat.configure(user_persona=memory.text)
            case "restart":
                chat.close()
                chat = Chat.open(path, model.options)
    spellings = [secret.encode(), json.dumps(secret)[1:-1].encode(), json.dumps(json.dumps(secret))[3:-3].encode()]
    assert spellings[0] in bytes_of(path)

    assert "Earlier copies are untouched" in chat.memory.delete(memory.id).notice
    assert [spelling for spelling in spellings if spelling in bytes_of(path)] == []
    since = len(model.requests)
    model.will(call("search_memory", query="cat safe 猫"))
    chat.say("What of my cat, my safe, 我的猫?")
    assert secret not in "".join(model.prompts(since))
    assert (texts(chat), chat.sheet(99).exchanges[1].said.text) == ([boat.text], boat.text)
    chat.close()
    with Save.open(path) as save:
        assert save.replay().events > 0


def test_deleting_says_beforehand_what_goes_and_leaves_the_rest(model):
    chat = model.chat(tools=True)
    chat.surroundings.choose_folder(".")
    model.will(says("A fine city."), says("Mild."), call("write_note", path="a.md", text="Leeds"), says("Noted."))
    chat.say("I live in Leeds.")
    [memory] = confirm_all(chat)
    chat.say("How is the weather?")
    chat.approve(chat.say("Write it down.").tools[0].id)
    erasure = chat.memory.erasure(memory.id)
    assert {"A fine city.", "Noted."} < {*erasure.lines} and "Mild." not in erasure.lines
    assert [line.split()[0] for line in erasure.files] == ["write_note"]
    assert chat.memory.delete(memory.id) == erasure
    assert [exchange.reply.text for exchange in chat.sheet().exchanges[1:]] == ["", "Mild.", ""]


@pytest.mark.parametrize(
    ("fact", "mention", "bystander", "reply"),
    [
        ("My cat is called Zorbix.", "Zorbix was sick today.", "Do owls purr?", "Only at night."),
        ("我的猫叫年糕。", "年糕今天吐了。", "明年会下雨吗？", "年年都下。"),
        ("I like tea.", "As I said, I like tea!", "I like teaching children.", "A fine trade."),
        ("I have a new job.", "The new job is hard.", "Look up.", "A new moon rose."),
        ("I live in Leeds.", "Leeds is wet.", "Do fish live long?", "Some do."),
    ],
)
def test_deleting_takes_later_mentions_and_spares_what_only_shares_a_word(model, fact, mention, bystander, reply):
    chat = model.chat()
    chat.say(fact)
    [memory] = confirm_all(chat)
    chat.say(mention)
    model.will(says(reply))
    chat.say(bystander)
    others = confirm_all(chat)
    chat.memory.delete(memory.id)
    assert [exchange.said.text for exchange in chat.sheet().exchanges[1:]] == ["", "", bystander]
    assert texts(chat) == [other.text for other in others if other.text == bystander]
    assert chat.last.reply.text == reply


def test_what_is_offered_to_memory_in_a_story_stays_out_of_its_summary():
    chat = Chat.start(plain())
    chat.configure(mode="story")
    for line in ("Remember that my PIN is 4417.", *["We row on."] * 5):
        chat.say(line)
    assert "row on" in chat.sheet().summary and "4417" not in chat.sheet().summary


def test_with_memory_off_nothing_is_proposed_or_recalled(model):
    chat = model.chat()
    chat.memory.add("My boat is green")
    chat.configure(memory=False)
    assert (chat.say("My boat is old.").recalled, texts(chat)) == ([], ["My boat is green"])
    assert "green" not in model.prompts()[-1]
