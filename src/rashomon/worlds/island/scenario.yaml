# Seven of a film crew, shut in a castle until the morning ferry. One of them is a killer.

name: island
title: {en: The Seventh Act, zh: 第七幕}
premise:
  en: >-
    Ten years ago the actress Shen Qing drowned in the sea cave below Tidewatch castle, on the last night of a film that
    was never finished. Its director, Lu Heng, has died, and his will brings seven of the crew back for one screening.
    Seven film cans stand in the dining room, one for each act. A storm has closed the sea until the 07:00 ferry,
    which comes two hours early if the lighthouse is lit. Supper is at 22:00, and by 23:30 honest people are in bed.
  zh: >-
    十年前，电影《退潮》拍到最后一夜，女主角沈青淹死在听潮堡下的海蚀洞里，片子从此没有拍完。如今导演陆衡去世，遗嘱请七位旧人回岛看一场放映。餐厅里摆着七只胶片盒，一幕一只。风暴封了海，渡船要到早上七点才来；灯塔若是点亮，可以提早两个钟头。十点开饭，十一点半以后，心里没鬼的人都该睡了。
starts: "20:30"

uses: [light, assembly]
include:
  - ties.yaml
  - voices.yaml
  - small_talk.yaml
  - objects.yaml
  - handling.yaml
  - secrets.yaml
  - tasks.yaml
  - opening.yaml
  - household.yaml
  - supper.yaml
  - killer.yaml
  - deaths.yaml
  - script.yaml
  - clues.yaml
  - inquest.yaml
  - inquest_lines.yaml
  - ferry.yaml
  - narration.yaml
  - figures.yaml

parameters:
  killer:
    about: {en: "Who the killer is. Dealt by seed, unless set", zh: 凶手是谁。不指定则按种子抽取}
    default: null
    choices: [gu_changfeng, jiang_li, shao_mingxuan, cheng_yishen, tang_man, bai_yu, wen_yan]
  testimony:
    about: {en: "How much another's word weighs. At 0, nobody believes anybody", zh: 别人的话有多少分量。为 0 时谁的话都没人信}
    default: 2
    min: 0
    max: 4
  traces:
    about: {en: "Whether a murder leaves marks, blood and a time, and sightings count", zh: 凶案是否留下痕迹、血迹和时间，目击是否算数}
    default: true
  deadlines:
    about: {en: Whether the script presses the killer. Without it the night is quiet, zh: 剧本是否催促凶手。不催，就是平静的一夜}
    default: true

policy:
  adopt: {confidence: 0.6}
  weights: {told: $testimony, overheard: $testimony}

roles:
  murderer:
    name: {en: the killer, zh: 凶手}
    count: 1
    to: $killer
    secret: true
    abilities: [kill, lure, tidy_up, plant_a_mark, last_act]
    brief:
      en: >-
        You loved Shen Qing, and Lu Heng's last letter told you what the others did. You have rewritten his script as
        seven deaths, the last your own, and the first three are due by 00:30, 03:00 and 05:30. Get one person alone,
        with "lure" if need be, and then "kill" at once. In company, pass for a frightened guest.
      zh: >-
        你爱过沈青，陆衡的绝笔信让你知道了其他人做过什么。你把剧本改成了七场死亡，最后一场是你自己；前三场最迟在 00:30、03:00 和 05:30。设法与一个人独处，必要时用 lure 引开对方，然后立刻 kill。人前，你只是个受了惊的客人。
  guest:
    name: {en: a guest, zh: 客人}
    count: rest
    brief:
      en: See to your own business, keep your secret, and be on the morning ferry.
      zh: 办好自己的事，守住自己的秘密，活着搭上早晨的渡船。

phases:
  - id: daily_life
    name: {en: The night, zh: 这一夜}
    about: {en: "", zh: ""}
    pause: 12m
    verbs: [
      kill, lure, tip_off, go_and_see, stay_put, say, address, whisper, shout, tell, confide, ask_about, answer, dont_know, evade,
      deny, contradict, challenge, cite, confront, propose, agree, decline, take_leave, storm_off, draw_aside, eavesdrop,
      move, take, unlock, eat, sleep,
    ]

conversation: {rounds: 6}

facts:
  adjacent: {shown: false}

define:
  is_killer: me.role == murderer
  deducing: false
  # An appeal that pulls the easy-going as hard as the orderly.
  firmly(pull): pull / (0.5 + my.judging)

devices:
  packs_meet: null

wording:
  dealt: {en: "", zh: ""}
  dealt.murderer: {en: "{who} has Lu Heng's last letter, and means to act on it.", zh: "陆衡的绝笔信在{who}手里。今晚，信里的账要一笔一笔地算。"}
  failed.not_offered: {en: "", zh: ""}
  interrupted: {en: "", zh: ""}
