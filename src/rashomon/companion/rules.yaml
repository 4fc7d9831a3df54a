# The world of a chat: two people, and the rules by which the companion's mood and trust move.
# Each line of the user's sets the fact `cues`, which is read from its words by the patterns in patterns.toml.

name: chat
title: {en: A chat, zh: 一段对话}
game: companion

people:
  user:
    name: {en: You, zh: 你}
    relationships: {companion: {}}
  companion:
    relationships: {user: {}}

phases:
  - {id: chatting, name: {en: chatting, zh: 聊天}, report: {en: "", zh: ""}, who: "[]", turns: free}

facts:
  mood: {of: people, start: calm, known: self, label: {en: mood, zh: 心情}}
  cues: {start: [], known: nobody}
  mood_lasts: {start: 0, known: nobody}
  lines_heard: {start: 0, known: nobody}

define:
  cued(cue): cue in world.cues
  stirred: >-
    concerned if cued("danger") or cued("distress") else hurt if cued("rude") else
    calm if cued("sorry") else cheerful if cued("joy") else warm if cued("thanks") else
    curious if cued("confiding") else null

devices:
  - id: moods_come_and_go
    when: said
    if: event.actor == user
    do:
      - {set: world.lines_heard, to: world.lines_heard + 1}
      - {set: world.mood_lasts, to: "3 if stirred else max(world.mood_lasts - 1, 0)"}
      - {if: stirred, then: {set: companion.mood, to: stirred}}
      - {if: world.mood_lasts == 0, then: {set: companion.mood, to: calm}}

  # Trust grows ever more slowly, and never from distress: nobody is rewarded for leaning on the companion.
  - id: kindness_warms
    when: said
    if: event.actor == user and (cued("thanks") or cued("sorry")) and not cued("rude")
    do: {feel: trust, who: companion, toward: user, by: "0.03 * (1 - trust_in(user, companion))", because: kindness}
  - id: confiding_warms
    when: said
    if: event.actor == user and (cued("confiding") or cued("joy")) and not (cued("rude") or cued("danger"))
    do: {feel: trust, who: companion, toward: user, by: "0.02 * (1 - trust_in(user, companion))", because: confiding}
  - id: time_together_warms
    when: said
    if: event.actor == user and world.lines_heard % 5 == 0
    do: {feel: trust, who: companion, toward: user, by: "0.02 * (1 - trust_in(user, companion))", because: time_together}
  - id: insults_chill
    when: said
    if: event.actor == user and cued("rude")
    do: {feel: trust, who: companion, toward: user, by: -0.04, because: an_insult}

names:
  calm: {en: calm, zh: 平静}
  warm: {en: warm, zh: 温暖}
  cheerful: {en: cheerful, zh: 愉快}
  curious: {en: curious, zh: 好奇}
  concerned: {en: concerned, zh: 担心}
  hurt: {en: hurt, zh: 有点受伤}
  kindness: {en: a kind word, zh: 一句好话}
  confiding: {en: being confided in, zh: 听到了心里话}
  time_together: {en: time spent together, zh: 相处的时间}
  an_insult: {en: an insult, zh: 一句难听的话}

wording:
  said:
    en: ["{actor}: {text}", "{actor}: (erased)"]
    zh: ["{actor}：{text}", "{actor}：（已抹去）"]
  went_back: {en: (Another reply takes its place.), zh: （换了一条回复。）}
  returned.invalid: {en: "{tool} was not run: {result}", zh: "{tool} 没有执行：{result}"}
  returned.refused: {en: "{tool} was not run: it is not allowed.", zh: "{tool} 没有执行：不被允许。"}
  returned.declined: {en: "{tool} was not run: the user said no.", zh: "{tool} 没有执行：用户拒绝了。"}
  returned.expired: {en: "{tool} was not run: the talk moved on.", zh: "{tool} 没有执行：对话已经继续了。"}
