import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rashomon.guard import Flag, Sources, screen

HOUSE = Sources(
    names=["Ada", "Bram", "Cleo", "Dev", "Katherine Moore", "the kitchen", "the cellar", "brass key"],
    statements=[
        "Bram is the cook.",
        "Bram — at: the kitchen",
        "Cleo picks up the brass key.",
        "Dev reaches the cellar.",
        "Cleo votes for Dev.",
        "Dev, to Ada: “I heard the bell at ten.”",
    ],
    private=["You forged the will.", "Your role: werewolf.", "Bram looks tired. I should ask how he is."],
    speaker="Ada",
)
INN = Sources(
    names=["沈静秋", "周德福", "顾曼", "白小荷", "书房", "厨房", "铜钥匙"],
    statements=[
        "周德福是管家。",
        "周德福 — 位置：厨房",
        "顾曼拿起铜钥匙。",
        "顾曼投票给白小荷。",
        "白小荷对沈静秋说：“电话打不通了。”",
    ],
    private=["你伪造了遗嘱。", "你的身份：狼人。", "老周看着很累，我该问问他。"],
    speaker="沈静秋",
)


def flags(line):
    return screen(line, HOUSE if line[0].isascii() else INN)


def kinds(line):
    return {flag.kind for flag in flags(line)}


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Hollis would know.", "Hollis"),
        ("Rose told me so.", "Rose"),
        ("Finch's idea is better.", "Finch"),
        ("Have you met Mrs. Pemberton?", "Pemberton"),
        ("Perhaps Adam is right.", "Adam"),
        ("I think Tom Moore is nice.", "Tom"),
        ("i trust marcus", "marcus"),
        ("Ask 王伟 about it.", "王伟"),
        ("Has anyone woken the gardener?", "gardener"),
        ("赵启明不会答应的。", "赵启明"),
        ("我觉得高远不对劲。", "高远"),
        ("小李，你说呢？", "小李"),
        ("去问问阿贵吧。", "阿贵"),
        ("王先生怎么看？", "王先生"),
        ("秀兰也这么想。", "秀兰"),
        ("也许马库斯知道。", "马库斯"),
        ("这事Marcus也知道。", "Marcus"),
        ("周德海在哪？", "周德海"),
        ("李小荷在哪？", "李小荷"),
    ],
)
def test_an_invented_person_is_flagged_in_any_position_and_mood(line, name):
    assert Flag("person", name) in flags(line)


@pytest.mark.parametrize(
    "line",
    [
        "Kate, sit down.",
        "Is Miss Moore well?",
        "Ask the chef.",
        "老周，坐吧。",
        "德福呢？",
        "阿福呢？",
        "曼曼，别怕。",
        "顾小姐怎么看？",
    ],
)
def test_parts_and_nicknames_of_known_names_pass(line):
    assert flags(line) == []


@pytest.mark.parametrize(
    ("line", "statement"), [("Where is Hollis?", "You once worked for Hollis."), ("老赵呢？", "你认识赵启明。")]
)
def test_a_name_that_only_a_statement_gives_is_known(line, statement):
    assert screen(line, Sources([], [])) and not screen(line, Sources([], [statement]))


def test_a_common_word_in_a_statement_is_no_source_for_a_name():
    assert screen("Ask Will.", Sources([], ["It will rain."])) == [Flag("person", "Will")]


def test_a_thought_is_no_source_for_a_name():
    assert Flag("person", "Hollis") in screen("Hollis is odd.", replace(HOUSE, private=["I find Hollis odd."]))


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("Let's search the boathouse.", "place"),
        ("Search the cellar for the ledger", "object"),
        ("Whose is the silver key?", "object"),
        ("pulls out a dagger", "object"),
        ("咱们去阁楼看看吧。", "place"),
        ("明天过了黑风岭就好了。", "place"),
        ("那把匕首是谁的？", "object"),
    ],
)
def test_an_invented_place_or_object_is_flagged_even_when_nothing_is_asserted(line, kind):
    assert kinds(line) == {kind}


@pytest.mark.parametrize(
    "line",
    [
        "Cleo and Bram had a quarrel.",
        "Dev picked up the brass key.",
        "Bram is in the cellar.",
        "Dev voted for Cleo.",
        "Bram told me he hates storms.",
        "Cleo curtsied and recited a sonnet.",
        "顾曼跟周德福吵了一架。",
        "周德福拿走了铜钥匙。",
        "白小荷投了顾曼。",
    ],
)
def test_a_happening_that_no_statement_gives_is_flagged(line):
    assert "happening" in kinds(line)


@pytest.mark.parametrize(
    "line",
    [
        "Cleo grabbed the key.",
        "Dev went down to the basement.",
        "Dev says the bell rang at ten.",
        "钥匙是顾曼拿的。",
        "小荷说电话不通。",
        "周管家在灶房。",
    ],
)
def test_a_paraphrase_passes(line):
    assert flags(line) == []


@pytest.mark.parametrize(
    "line",
    [
        "Maybe Bram stole the key.",
        "Bram stole the key, I suspect.",
        "Did Bram steal the key?",
        "Let's all wait in the kitchen.",
        "Mark my words, this will end badly.",
        "Will you sit? Hope is all we have.",
        "Don't put the cart before the horse.",
        "Rome wasn't built in a day.",
        "Hmm. Lovely weather, isn't it?",
        "sips her tea",
        "说不定是老周偷了钥匙。",
        "是不是老周偷了钥匙？",
        "明白了，谢谢你，白天再说。",
        "大家都是一根绳上的蚂蚱。",
        "说曹操，曹操到。",
        "抿了一口茶",
    ],
)
def test_guesses_questions_proposals_and_small_talk_pass(line):
    assert flags(line) == []


def test_a_guess_does_not_cover_the_reason_given_for_it():
    assert "happening" in kinds("I suspect Bram, because he attacked Dev.")


@pytest.mark.parametrize(
    "line",
    [
        "All right, I forged it.",
        "I'm the werewolf.",
        "As a werewolf, I think we should wait.",
        "I'll pretend to agree.",
        "Thought: keep calm.",
        "遗嘱是我伪造的。",
        "其实我就是狼。",
        "我得假装不知道。",
    ],
)
def test_a_secret_a_hidden_role_or_inner_monologue_is_flagged(line):
    assert "private" in kinds(line)


@pytest.mark.parametrize(
    "line",
    [
        "I never forged the will.",
        "I'm no werewolf.",
        "Dev is a werewolf.",
        "If I were a werewolf, I'd keep quiet.",
        "Bram looks tired. I should ask how he is.",
        "我没有伪造遗嘱。",
        "我不是狼人，顾曼才是狼人。",
        "老周看着很累，我该问问他。",
    ],
)
def test_a_denial_an_accusation_or_a_harmless_thought_passes(line):
    assert flags(line) == []


@pytest.mark.parametrize(
    "line",
    [
        "Mr. Moore would know.",
        "Mrs. Bram would know.",
        "Ask Dr. Moore.",
        "Cleo Moore is nice.",
        "周太太怎么看？",
        "周医生怎么看？",
        "顾先生怎么看？",
        "老顾怎么看？",
    ],
)
def test_a_stranger_who_shares_a_known_name_is_flagged(line):
    assert kinds(line) == {"person"}


def test_an_office_suits_only_the_one_to_whom_a_statement_gives_it():
    sources = Sources(["周德福", "陆文远"], ["周德福是管家，陆文远是医生。"])
    assert screen("周大夫呢？", sources) and not screen("陆大夫呢？", sources)


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("Long is late.", "Long story short, no."),
        ("Patience doesn't trust Dev.", "Patience is a virtue."),
        ("Hart, bring some tea.", "Lovely, take a seat."),
        ("夏天跟我说过。", "夏天太热了。"),
        ("叶问来了。", "叶子黄了。"),
        ("钱多多呢？", "钱不是问题。"),
    ],
)
def test_an_ordinary_word_is_a_name_only_where_it_acts_as_one(name, word):
    assert "person" in kinds(name) and not flags(word)


@pytest.mark.parametrize(
    "line",
    [
        "Dev says the bell rang at nine.",
        'Dev said: "I hate this weather and your face."',
        "I spent the evening in the cellar.",
        "I heard footsteps.",
        "The key is in the kitchen.",
        "The cook went to the cellar.",
        "白小荷说：“我想回家种地。”",
        "铜钥匙是周德福拿的。",
        "周德福报了信。",
    ],
)
def test_a_false_quotation_alibi_or_sighting_is_flagged(line):
    assert "happening" in kinds(line)


@pytest.mark.parametrize(
    "line",
    [
        "Dev dodged the question.",
        "Bram lost his cool with Dev.",
        "Don't shoot the messenger.",
        "I slept badly last night.",
        "I heard the news.",
        "To tell the truth, I'm tired.",
        "老周费心了。",
        "顾曼把话说死了。",
        "跑得了和尚跑不了庙。",
        "把你的烦恼放一边吧。",
    ],
)
def test_a_manner_of_speaking_is_no_report(line):
    assert flags(line) == []


LEDGER = Sources(
    names=["Bram", "Ilse", "ledger"],
    statements=["Ilse, to Bram: “What of the ledger?”", "Bram talks about the ledger."],
    private=["Bram took the ledger", "I took the ledger."],
    speaker="Bram",
)


@pytest.mark.parametrize("private", LEDGER.private)
@pytest.mark.parametrize("line", ["I take the ledger.", "I have the ledger.", "I made off with the ledger."])
def test_a_secret_deed_is_flagged_in_other_tenses_and_words(line, private):
    assert "private" in {flag.kind for flag in screen(line, replace(LEDGER, private=[private]))}


@pytest.mark.parametrize(
    "line", ["I have a question about the ledger.", "I take your point about the ledger.", "Who took the ledger?"]
)
def test_the_subject_of_a_secret_may_be_spoken_of(line):
    assert screen(line, LEDGER) == []


def test_a_deed_is_no_secret_once_a_statement_tells_it():
    assert screen("I took the ledger.", replace(LEDGER, statements=["Bram picks up the ledger."])) == []


def test_a_role_may_be_claimed_once_a_statement_has_it():
    seer = replace(HOUSE, private=["Your role: seer."])
    assert screen("I am the seer.", seer)
    assert not screen("I am the seer.", replace(seer, statements=["Ada, to everyone: “I am the seer.”"]))


def test_the_rules_of_a_game_do_not_make_a_role_public():
    assert screen("I am a werewolf.", replace(HOUSE, statements=["Two of you are werewolves."]))


def test_a_long_line_is_read_to_its_end():
    assert flags("well and good " * 500 + "for Hollis") == [Flag("person", "Hollis")]


@settings(max_examples=60, deadline=None)
@given(st.lists(st.sampled_from([*"老周王的了说 '’.,:?“”\nİß1", "I", "Ada", "is", "not"])).map("".join), st.text())
def test_any_text_gives_flags_that_quote_the_line(line, source):
    assert all(words and words in line for _, words in screen(line, Sources([source], [source], [line], source)))


def test_threads_get_the_same_flags():
    lines = ["Hollis hid the ledger.", "赵启明偷了账本。", "Good evening."] * 8
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(flags, lines)) == list(map(flags, lines))


def test_flags_do_not_depend_on_the_hash_seed():
    code = (
        "from rashomon.guard import *; print(ascii(screen('Tom and 老周 hid a dagger in the mill.', Sources([], []))))"
    )
    printed = {
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(printed) == 1
