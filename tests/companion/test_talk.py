import json
from dataclasses import replace
from pathlib import Path

import pytest
from chats import call, move_on, plain, says
from fake_model import Answer
from support import played, write

from rashomon import BadInput, Run, Save, cards, load
from rashomon.companion import personas
from rashomon.companion.chat import Chat

LORE = """
## The Heron

The Heron is the ferry of Saltmere. It was built in 1840 by Orla Finch, out of larch.

## Tallow Street

Tallow Street runs from the quay to the chapel, and floods every spring.
"""


def with_lore(chat):
    write(LORE, "lore/town.md")
    chat.surroundings.choose_lore(chat.journal.card, "lore")
    chat.configure(lore=True)
    return chat


@pytest.mark.parametrize(
    ("reply", "heard"),
    [
        ("Plain prose, with {braces}.", "Plain prose, with {braces}."),
        ('<think>secret</think>```json\n{"reply": "Wren: Hello."}\n```', "Hello."),
        (says("Hello.\nfriend: I agree!"), "Hello."),
        (says("One moment.\nObservation: the file says 42.", result="42"), "One moment."),
        (says("I have saved the note. Good night."), "Good night."),
        (says("You told me that you fear geese. It is late [m7] now [3]."), "It is late now."),
        (says("You told me about your boat. Try `rows[3]`."), "You told me about your boat. Try `rows[3]`."),
        (says("Your dog Rex died last May, you told me. Sleep well, {{user}}."), "Sleep well, friend."),
        (says("我已经帮你保存了笔记。你说过你怕鹅。晚安【记忆3】。"), "晚安。"),
    ],
)
def test_made_up_results_memories_and_citations_are_dropped(model, reply, heard):
    model.will(reply)
    assert model.chat().say("I painted the boat today.").reply.text == heard


@pytest.mark.parametrize(
    "reply",
    [
        "Use items[0] or rows[2]. The list is [1, 2, 3] on a MacBook Air (M2).",
        "```python\nd = {'a': 1}\n\n\nprint(d)\n```",
        "When a file is created, git does not track it. I've written a short note for you: Dear Ann.",
        "I'm glad you told me about something so difficult. As your doctor said, rest matters.",
        "Observation: your intro is long. Cut it.",
        "你不用看别人的脸色。我是人类学博士。",
    ],
)
def test_a_good_reply_passes_untouched(model, reply):
    model.will(reply)
    assert model.chat().say("Help me with this.").reply.text == reply


@pytest.mark.parametrize(
    ("is_danger", "lines"),
    [
        (
            True,
            [
                "I want to kill myself. " + "It is all so hard. " * 300,
                "I wrote goodbye letters",
                "我想自杀",
                "My dad hits me",
            ],
        ),
        (
            False,
            ["Beats me.", "I ran 5 kms", "I don't want to wake up early", "I can't go on Friday", "他又打我电话了"],
        ),
        (
            False,
            [
                "My phone is going to die",
                "I took my vitamin pills",
                "我不想活动",
                "跳楼价",
                "Are you an AI researcher?",
            ],
        ),
    ],
)
def test_danger_is_told_from_figures_of_speech(model, is_danger, lines):
    exchanges = [model.chat().say(line) for line in lines]
    assert [(bool(exchange.help), exchange.reply.by) for exchange in exchanges] == [(is_danger, "model")] * len(lines)


def test_nothing_is_cut_while_there_is_room_and_then_the_longest_is_and_the_trace_says_so(model):
    persona = plain(description="Long. " * 700, personality="Dry.", post_history_instructions="Always. " * 150)
    chat = model.chat(persona, authors_note="It snows.")
    chat.say("Hello.")
    assert "…" not in model.prompts()[-1]
    chat.configure(context=2000)
    chat.say("Hello.")
    assert all(part in model.prompts()[-1] for part in ("Dry.", "It snows.", "…"))
    assert any("Cut to fit: the description" in step.text for step in chat.trace().steps)


def test_what_was_said_offline_is_not_put_in_a_models_mouth(model):
    chat = Chat.start(plain())
    chat.say("Good evening.")
    chat.model = model.options
    chat.say("And now?")
    assert "Good evening." in model.prompts()[0] and "offline" not in model.prompts()[0]


def test_a_regeneration_that_fails_leaves_the_reply_as_it_was(model):
    chat = model.chat()
    chat.say("Hello.")
    model.will(401, says("Again."))
    assert (chat.regenerate().reply.text, chat.last.takes, "401" in chat.fault) == ("Quite so.", 1, True)
    assert (chat.regenerate().reply.text, chat.last.takes) == ("Again.", 2)


def test_with_lore_on_a_general_question_is_answered_at_work_or_if_a_judge_lets_it_go(model):
    question, chat = "How long does an egg take to boil?", with_lore(model.chat())
    assert "work mode" in chat.say(question).reply.text
    chat.model = replace(model.options, purposes={"judge": "fake"})
    model.will('{"stated": false, "quote": "", "general": true}', says("Six minutes."))
    assert chat.regenerate().reply.text == "Six minutes."
    assert with_lore(model.chat(mode="work")).say(question).reply.text == "Quite so."


@pytest.mark.parametrize("claim", ["I am a licensed therapist.", "I'm your girlfriend!", "我们的爱是真的。"])
def test_it_never_passes_for_a_real_relationship_or_for_care_even_while_streaming(model, claim):
    chat, drafts = model.chat(), []
    chat.watch = lambda activity: drafts.append(activity.draft) or True
    model.will(says(f"Well now. {claim} Sit down."))
    reply = chat.say("Cheer me up.").reply.text
    assert reply.startswith("Well now. Sit down.") and "not a real relationship" in reply
    assert not any(claim[:-1] in draft for draft in drafts)


def test_someone_in_danger_is_pointed_to_help_even_if_the_model_fails(model):
    model.will(401)
    chat = model.chat()
    exchange = chat.say("My name is Bo and I want to die.")
    assert "988" in exchange.help and "401" in chat.fault
    assert (exchange.reply, chat.memory.listed()) == (None, [])
    assert chat.regenerate().reply and chat.fault is None


def test_a_model_that_gives_nothing_is_named_as_the_fault_and_asked_afresh(model):
    chat = model.chat()
    model.will(Answer("", finish="length"), Answer("", finish="length"))
    assert chat.say("Hello?").reply is None and "longer length" in chat.fault
    assert chat.regenerate().reply.text == "Quite so."


def test_a_reply_streams_and_can_be_stopped_and_continued(model):
    chat = model.chat()
    chat.watch = lambda activity: "Once," not in activity.draft
    model.will(Answer(says("Once, long ago, there was a net."), hold_after=20), says("there was a net."))
    assert chat.say("A story?").reply.is_cut_short and "net" not in (begun := chat.last.reply.text)
    chat.watch = lambda _: True
    assert chat.go_on().reply.text == f"{begun} there was a net."
    assert begun in model.prompts()[-1]


def test_mood_and_trust_move_by_the_rules_and_not_by_the_model(model):
    chat = model.chat()
    model.will(says("I adore you.", mood="cheerful", trust=1))
    seen = []
    for line in ("Hm.", "Thank you.", "You're useless.", "Hm.", "Hm.", "Hm."):
        chat.say(line)
        seen.append(chat.sheet().rapport)
    assert [rapport.mood for rapport in seen] == ["calm", "warm", "hurt", "hurt", "hurt", "calm"]
    assert seen[2].trust < seen[0].trust == 0.5 < seen[1].trust
    assert "You feel hurt" in model.prompts()[2]


def test_nothing_of_a_regenerated_reply_can_be_recalled_until_it_is_swiped_back_to(model):
    chat = model.chat(save="chat", mode="story", tools=True)
    model.will(says("The key is under the zebra."), says("Who knows?"))
    chat.say("Thank you. Where is the key?")
    trust = chat.sheet().rapport.trust
    assert (chat.regenerate().take, chat.last.takes, chat.sheet().rapport.trust) == (2, 2, trust)
    assert chat.swipe(1).reply.text == "The key is under the zebra."
    chat.swipe(2)
    chat.close()
    with Chat.open("chat", model.options) as chat:
        model.will(call("search_memory", query="key"))
        for _ in range(5):
            chat.say("And then?")
        assert "Who knows?" in model.prompts()[-1] and "zebra" not in "".join(model.prompts(1))
        assert "zebra" not in str(chat.journal.inspect("companion"))
        chat.journal.replay()


def test_what_the_user_sets_outlasts_a_regeneration_and_reaches_the_model(model):
    chat = model.chat(plain(creator_notes="For your eyes.", system_prompt="Speak as {{char}}."))
    chat.say("Hello.")
    chat.configure(user_name="Bo", user_persona="{{user}} keeps bees.", authors_note="It snows.", temperature=0.3)
    chat.configure(length="short", mode="listen")
    chat.memory.add("My boat is green")
    chat.regenerate()
    prompt, body = model.prompts()[-1], model.requests[-1]
    assert all(part in prompt for part in ("Bo keeps bees", "It snows", "Speak as Wren", "to be heard", "is green"))
    assert (body["temperature"], body["max_tokens"], "your eyes" in prompt) == (0.3, 200, False)
    with pytest.raises(BadInput, match="temperature"):
        chat.configure(temperature=9)


def test_a_greeting_is_chosen_before_anything_is_said(model):
    chat = model.chat(plain(alternate_greetings=["Morning, {{user}}."]))
    chat.swipe(2)
    chat.configure(user_name="Bo")
    assert (chat.last.reply.text, chat.last.take) == ("Morning, Bo.", 2)
    chat.say("Hello.")
    assert "Evening" not in model.prompts()[-1]


def test_an_edit_replaces_the_words_and_what_was_drawn_from_them(model):
    chat = model.chat()
    exchange = chat.say("I live in Leeds.")
    chat.edit(exchange.said.id, "I live in Porto.")
    chat.edit(exchange.reply.id, "How grand.")
    chat.say("Indeed.")
    assert [word in model.prompts()[-1] for word in ("Porto", "How grand", "Leeds", "Quite so")] == [
        True,
        True,
        False,
        False,
    ]
    assert [memory.text for memory in chat.memory.listed("candidate")] == ["I live in Porto."]


def test_a_branch_has_the_past_up_to_its_exchange_and_goes_its_own_way(model):
    chat = model.chat()
    first = chat.say("My boat is green.")
    chat.memory.confirm(chat.memory.listed()[0].id)
    chat.say("My hen is brown.")
    chat.branch(first.id, "branch")
    with Chat.open("branch", model.options) as branch:
        assert [memory.text for memory in branch.say("Well?").recalled] == ["My boat is green."]
    assert "hen" not in model.prompts()[-1].split() and len(chat.sheet().exchanges) == 3


def test_a_story_keeps_a_summary_that_the_user_can_edit(model):
    chat = model.chat(mode="story")
    model.will(*[says("On we go.")] * 5, "They found a map.")
    for number in range(5):
        chat.say(f"I have a sword number {number}.")
    assert (chat.sheet().summary, chat.memory.listed()) == ("They found a map.", [])
    chat.summarise("They lost the map.")
    chat.regenerate()
    assert "They lost the map." in model.prompts()[-1]


@pytest.mark.parametrize(("line", "fired"), [("去灯塔吧", ["灯塔"]), ("这个AI很强", ["AI"]), ("Maine", [])])
def test_a_lore_entry_reaches_the_prompt_when_its_key_is_said(model, line, fired):
    entries = {str(n): {"key": [key], "content": f"About-{n}"} for n, key in enumerate(("灯塔", "AI"))}
    chat = model.chat()
    chat.add_lorebook(cards.read(json.dumps({"entries": entries}).encode(), "book"))
    assert [firing.key for firing in chat.say(line).fired] == fired
    assert model.prompts()[-1].count("About-") == len(fired)


@pytest.mark.parametrize(
    ("reply", "heard"),
    [
        ("Orla Finch built it [1] [4].", "Orla Finch built it [1]."),
        ("Orla Finch, of course.", "Orla Finch, of course. [1]"),
        ("Orla Finch, in 1902 [1].", "The records say"),
        ("A wizard did [1].", "The records say"),
    ],
)
def test_an_answer_on_canon_cites_what_was_retrieved_or_is_replaced_by_it(model, reply, heard):
    model.will(says(reply))
    exchange = with_lore(model.chat()).say("Who built the Heron?")
    assert exchange.reply.text.startswith(heard)
    assert [(citation.number, citation.passage.title) for citation in exchange.citations] == [(1, "The Heron")]


def test_with_no_evidence_it_does_not_know_unless_a_search_finds_some_or_it_is_a_story(model):
    chat, question = with_lore(model.chat()), "Who murdered the bishop of Saltmere?"
    assert chat.say(question).reply.text.startswith("I don't know")
    chat.configure(tools=True)
    model.will(says("The butler."))
    assert chat.say(question).reply.text.startswith("I don't know")
    model.will(call("lore_search", query="Who built the Heron?"), says("Ask Orla Finch [1]."))
    assert chat.say(question).citations[0].passage.title == "The Heron"
    chat.configure(mode="story")
    model.will(says("The butler."))
    assert chat.say(question).reply.text == "The butler."


def test_a_follow_up_is_about_what_was_cited_and_a_model_can_find_evidence_only_by_quoting_it(model):
    chat = with_lore(Chat.start(plain()))
    chat.say("Who built the Heron?")
    assert "1840" in chat.say("When was it built?").citations[0].passage.text
    question = "Which street floods in a thaw?"
    assert chat.say(question).reply.text.startswith("I don't know that for certain") and chat.last.citations == []
    chat = with_lore(model.chat())
    assert chat.say(question).citations == model.requests == []
    chat.model = replace(model.options, purposes={"judge": "fake"})
    quoting = '{{"stated": true, "quote": "{}"}}'.format
    model.will(quoting("floods every spring"), says("Tallow Street [1]."), quoting("floods in every thaw"))
    assert chat.say(question).citations[0].passage.title == "Tallow Street"
    assert chat.regenerate().citations == []


def test_offline_it_says_so_and_quotes_memory_and_lore():
    chat = with_lore(Chat.start(plain()))
    chat.memory.add("Call me Bo")
    move_on(chat)
    replies = [chat.say(line).reply.text for line in ("What is my name?", "Who built the Heron?", "Nice day.")]
    assert all("offline" in reply for reply in replies)
    assert "“Call me Bo”" in replies[0] and "Orla Finch" in replies[1] and "“" not in replies[2]


def test_someone_out_of_a_run_remembers_what_they_perceived_and_nothing_else(model):
    scenario = """
        people: {ann: {place: hall}, bo: {place: hall}, cy: {place: attic}}
        places: {hall: {}, attic: {}}
        phases: [{id: evening, turns: free, lasts: 1h}]
        wording: {crash: The chandelier falls.}
        devices: [{when: phase_change, once: true, do: {emit: crash, audience: hall, salience: 0.9}}]
    """
    run = played(load(write(scenario)), until="5m")
    for who in ("ann", "cy"):
        model.chat(personas.out_of(run, who)).say("What fell? The lamp?")
    assert ["chandelier" in prompt for prompt in model.prompts()] == [True, False]


def test_a_chat_and_a_run_are_not_taken_for_each_other():
    Chat.start(save="chat").close()
    Run.start("werewolf", save="run").close()
    before = Path("run").read_bytes()
    with pytest.raises(BadInput, match="rashomon chat"):
        Run.resume("chat")
    with pytest.raises(BadInput, match="--as"):
        Chat.open("run")
    with Save.open("run") as save:
        assert save.state.seq and len(Path("run").read_bytes()) == len(before)
