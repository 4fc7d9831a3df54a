"""The train, played by typed words."""

from functools import cache

import pytest
from support import cli

from rashomon import Minds, Run, load, mystery
from rashomon.mystery.understanding import Clear, understood

WIN = {
    "en": """
        search my coat and buy an egg | Sprout, what is my number? | go to the sleeper, then open the valise
        go to the dining car and ask the doctor "Are the plums out in the south?" | ask the doctor about the scarred man
        show the inspector my warrant | let the time run out
        ask Sprout about the scarred man | listen to the suitcase | go to the sleeper and ask Geng about the freight
        go to the coach and ask Sprout what the conductor is afraid of | force the suitcase
        wait until 23:53, then promise Geng I won't tell anyone about Sprout | go to the van and open the coffin
        let the time run out
        Your daughter will be waiting for you. Help me. | go to the van | open the coffin, cut the white wire
        go to the sleeper and search the tool roll | let the time run out
        Sprout, is the tuner really blind? | go to the sleeper and write a note | go to the platform
        lie in wait
        defuse the bomb | go to the dining car | Inspector, the piano tuner is the spy. Arrest him!
    """,
    "zh": """
        翻翻口袋 | 小姑娘，来个蛋 | 现在可以告诉我号码了吧？ | 去卧铺车厢，打开提包 | 耿车长，请把行李车的钥匙给我
        去餐车 | 苏大夫，南边的梅花开了吗？ | 苏大夫，你看那个汉子，他的疤是怎么来的？ | 罗探长，这是我的证件 | 等到最后
        豆芽，车长在怕什么？ | 问豆芽疤脸汉子的事 | 听听皮箱 | 去卧铺 | 耿车长，豆芽的事我绝不会告诉任何人，你放心。
        去硬座，撬开皮箱 | 去行李车然后把棺材打开 | 等到十一点五十五再回硬座 | 大哥，车要是炸了，你闺女就等不到你了。
        等到最后
        去行李车 | 打开棺材，剪断白线 | 去卧铺 | 等到十一点五十，翻工具卷 | 等到最后
        豆芽，那个调琴师真是瞎子吗？ | 去卧铺，给调琴师看字条 | 去车尾 | 埋伏
        去行李车剪白线 | 去餐车 | 罗探长，调琴师就是间谍！他的红呢条和炸弹上的对得上，他装瞎，手杖是枪。快抓他！
    """,
}


@cache
def game():
    return load("train")


def lines(lang):
    return [line.strip() for row in WIN[lang].strip().splitlines() for line in row.split("|")]


def played_up_to(line, lang="en"):
    run = Run.start(game(), seed=1, lang=lang, minds=Minds(seats={"player": "person"}))
    mystery.carry_on(run)
    for typed in lines(lang)[: lines(lang).index(line)]:
        mystery.say(run, typed)
    return run


unchanged_at = cache(played_up_to)
START, WITH_GENG = ("search my coat and buy an egg",), ("耿车长，请把行李车的钥匙给我", "zh")
WITH_THE_SAPPER = ("Your daughter will be waiting for you. Help me.",)


def reading(moment, typed):
    meant = understood(unchanged_at(*moment), typed)
    return " ".join([meant.offer.verb, *meant.offer.targets]) if isinstance(meant, Clear) else meant


@pytest.mark.parametrize("lang", WIN)
def test_it_is_won_by_typed_words_in_five_loops_and_always_in_the_second_person(lang):
    run, questions, told = played_up_to(lines(lang)[0], lang), [], []
    for typed in lines(lang):
        upshot = mystery.say(run, typed)
        questions += [typed] * bool(upshot.question)
        told += [beat.text for beat in upshot.news]
    assert (upshot.sheet.ending.won, upshot.sheet.loop) == (True, 5)
    assert questions == []
    assert not [text for text in told if run.wording.name("player") in text.lower()]


@pytest.mark.parametrize("lang", WIN)
def test_the_same_words_win_in_the_terminal(lang):
    typed = "\n".join(["help", *lines(lang)[:-1], "clues", "archive", "look", lines(lang)[-1]])
    shown = cli("play", "train", "--lang", lang, stdin=typed).stdout
    assert game().rules.scenario.endings["morning"].report.one(lang) in shown


@pytest.mark.parametrize(
    "typed",
    [
        "she'll wait for you",
        "Wait, the train is going to blow up",
        "They had to wait ten minutes at the last station, and nobody said why",
        "I have to go to the van or we all die",
        "她就等不到了",
        "等一下，车要炸了",
        "你等三分钟",
        "钥匙到底在哪",
    ],
)
def test_a_stray_cue_is_never_clearly_a_wait_or_a_walk(typed):
    assert not isinstance(reading(START, typed), str)


@pytest.mark.parametrize(
    ("moment", "typed", "meant"),
    [
        (START, "wait here for a moment", "wait"),
        (WITH_GENG, "我想去餐车看看", "go dining_car"),
        (START, "give me a hint", "think"),
        (START, "What do you know about the scarred man?", "ask child scarred_man"),
        (START, "Sprout, are you cold?", "chat child"),
        (WITH_GENG, "车长，我是特派员，这是证件。我要进行李车看看。", "ask conductor van"),
        (WITH_GENG, "我要进行李车，请把钥匙给我", "ask conductor van"),
        (WITH_GENG, "I need to go to the van, Mr Geng", "ask conductor van"),
        (WITH_GENG, "ask Geng about the scarred man", "ask conductor scarred_man"),
        (WITH_THE_SAPPER, "那座钟是给你闺女的嫁妆吧？她就等不到你了。帮帮我。", "ask scarred_man wedding_clock"),
    ],
)
def test_speech_goes_to_whoever_is_addressed_and_a_command_is_obeyed(moment, typed, meant):
    assert reading(moment, typed) == meant


def test_a_topics_own_name_outweighs_another_topics_cue():
    run = played_up_to("go to the sleeper and ask Geng about the freight")
    mystery.say(run, "go to the dining car")
    assert {("inspector", "suspicion"), ("inspector", "scarred_man")} <= {o.targets for o in run.waiting.offers}
    assert understood(run, "ask the inspector about the scarred man").offer.targets == ("inspector", "scarred_man")


def test_someone_with_nothing_on_a_topic_says_so_and_only_their_acts_are_offered():
    question, options = reading(START, "ask Sprout about the weather")
    assert "Sprout has nothing new" in question
    assert {offer.targets[0] for offer in options} == {"child"}


@pytest.mark.parametrize(
    ("moment", "typed", "why"),
    [
        (START, "ask Geng about the key", "Conductor Geng is not here."),
        (START, "give up", "Did you mean “let the time run out”?"),
        (START, "wait until 23:40", "does not fall within"),
        (WITH_THE_SAPPER, "buy an egg", "You have done that already"),
        (WITH_THE_SAPPER, "open the coffin", "The coffin is not here."),
        (("等到最后", "zh"), "罗探长，谁是间谍？", "行动点用完了"),
    ],
)
def test_what_cannot_be_done_is_met_with_the_reason(moment, typed, why):
    assert why in reading(moment, typed).question


def test_a_promise_typed_as_an_instruction_is_made_in_the_characters_own_words():
    typed = "wait until 23:53, then promise Geng I won't tell anyone about Sprout"
    upshot = mystery.say(played_up_to(typed), typed)
    assert upshot.echoes == ["wait until 23:53", "promise Conductor Geng to keep Sprout's secret"]
    assert [beat.text for beat in upshot.news if beat.kind == "mine"] == [
        "I know where Sprout sleeps. Nobody will hear it from me."
    ]


def test_of_two_acts_the_one_that_cannot_be_done_is_owned_up_to():
    upshot = mystery.say(played_up_to(*START), "search my coat and jump")
    assert (upshot.echoes, upshot.unclear) == (["examine the overcoat"], "jump")
    assert upshot.question.startswith("Only the first part was done.")


def test_a_look_that_can_teach_nothing_is_free_and_a_searched_pocket_is_empty():
    run = played_up_to(*START)
    assert "pocket" in mystery.sheet_of(run).holding[0].about
    sheets = [mystery.say(run, "search my coat").sheet for _ in range(2)]
    assert [sheet.points for sheet in sheets] == [7, 7]
    assert "pocket" not in sheets[0].holding[0].about


def test_a_wire_once_cut_is_cut_again_from_anywhere_for_one_point():
    run = played_up_to("defuse the bomb")
    sheet = mystery.say(run, "defuse the bomb").sheet
    assert (sheet.place.id, sheet.points, run.state.world.get("coffin", "state")) == ("van", 7, "stopped")


def test_the_hint_moves_on_once_the_felt_is_traced_and_the_false_trail_is_set_apart():
    upshot = mystery.say(played_up_to("Sprout, is the tuner really blind?"), "hint")
    assert "noticed something about the tuner" in upshot.news[-1].text
    misleading = {clue.id for clue in upshot.sheet.clues if clue.has_misled}
    assert misleading == {"ticking", "powder_burns", "counting_minutes", "suspicion"}
    assert all(clue.under for clue in upshot.sheet.clues)
