# A loop for one player: go about, look into things, and ask people. They keep to their schedules, and only reply.

game: mystery

# One clue that suggests something is enough for a hunch.
policy: {weights: {inferred: 3}}

facts:
  state: {of: items, known: here, label: {en: state, zh: 状态}}

define:
  company: people_at(here) - me
  # How much a built-in mind wants an act: most of all if it has never tried it.
  novelty(times): 2.5 / (1 + times)
  # Whether a close look is worth an action point just now. If not, it is a glance, which is free.
  may_teach(thing): true

phases:
  - id: investigating
    name: {en: investigating, zh: 调查}
    report: {en: "", zh: ""}
    who: player
    turns: free
    think: 1ms
    pause: 1m
    verbs: [ask, examine, glance, go, chat, sit_it_out]
    other_verbs: true

verbs:
  ask:
    name: {en: ask, zh: 问}
    about: {en: "Ask someone about something, or put a clue to them.", zh: 向人打听一件事，或者把线索摆给对方看。}
    speech: true
    audience: here
    targets:
      whom: {among: company}
      topic: {among: topics_for(whom)}
    to: whom
    lingers: 1m
    lines:
      - en: ["What can you tell me about {topic}?", "I wanted to ask about {topic}.", "A word about {topic}."]
        zh: ["{topic}，你知道些什么？", "想跟你打听一下{topic}。", "说说{topic}吧。"]
    appeal: novelty(times_done("ask", whom, topic))
    do: {answer: whom, about: topic}

  chat:
    name: {en: chat with, zh: 搭话}
    about: {en: "Say whatever you like. It costs a little time, and no action point.", zh: 随便说点什么。花一点时间，不耗行动点。}
    speech: true
    audience: here
    targets:
      whom: {among: company}
    to: whom
    costs: 0
    lingers: 15s
    lines: [{en: Good evening., zh: 晚上好。}]
    appeal: -1
    do: {answer: whom}

  examine:
    name: {en: examine, zh: 查看}
    about: {en: Take a close look at something., zh: 仔细看看一样东西。}
    target: {among: items_at(here) + items_at(me), where: may_teach(target)}
    lingers: 1m
    report: {en: "You take a close look at {target}.", zh: "你仔细查看{target}。"}
    audience: me
    appeal: novelty(times_done("examine", target))

  glance:
    name: {en: look over, zh: 看一眼}
    about: {en: It has nothing new to show just now., zh: 眼下看不出新东西。}
    target: {among: items_at(here) + items_at(me), where: not may_teach(target)}
    costs: 0
    lingers: 15s
    report: {en: "You look over {target}.", zh: "你看了一眼{target}。"}
    audience: me
    appeal: -2

  go:
    name: {en: go to, zh: 去}
    about: {en: "Walking costs time, and no action point.", zh: 走动花时间，不耗行动点。}
    target: place
    costs: 0
    appeal: 0.5
    do: {walk: target}

  sit_it_out:
    name: {en: let the time run out, zh: 等到最后}
    costs: 0
    lingers: 1d
    focus: 1
    report: {en: You let the minutes go by., zh: 你任由时间一分一秒过去。}
    audience: me
    appeal: 3 if me.action_points == 0 else -3

# Only the player tries anything, or believes anything.
wording:
  blocked: {en: "You try {door}. It is locked.", zh: "你推了推{door}，锁着。"}
  interrupted: {en: You stop short., zh: 你猛地停了下来。}
  failed.not_offered: {en: You are too late., zh: 已经来不及了。}
  failed.no_way: {en: You find no way through., zh: 你找不到过去的路。}
  failed.gone: {en: "You turn to speak to {target}, and find them gone.", zh: "你正要对{target}开口，却发现人已经不在了。"}
  judged.rejected: {en: "The clues suggested that {claim}. It is not so.", zh: "线索一度显得{claim}。其实不是。"}
  judged.disputed: {en: "It no longer seems so sure that {claim}.", zh: "说{claim}，现在没那么有把握了。"}

cues:
  ask:
    en: [asks, tell, show, question, about, confront, mention, say, talk, what, who, why, where]
    zh: [打听, 告诉, 问问, 询问, 说, 出示, 给他看, 给她看, 质问, 什么, 谁, 为什么, 哪]
  chat: {en: [chat, greet, hello, hi, good evening], zh: [聊, 打招呼, 你好, 晚上好]}
  examine: &looking
    en: [examine, look, search, inspect, check, read, study, listen, feel]
    zh: [查看, 看, 检查, 搜, 翻, 调查, 观察, 听, 读, 摸]
  glance: *looking
  go: {en: [go, walk, run, head, move, enter, back], zh: [走, 前往, 回, 到, 进]}
  sit_it_out: {en: [give up, skip, until the end, run out], zh: [放弃, 跳过, 等到最后, 坐等]}
  wait: {en: [stay, pause], zh: [等, 待着]}

goals:
  get_to_the_bottom: null
  keep_an_eye_on: null
