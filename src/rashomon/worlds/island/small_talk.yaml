# What anyone may say, once their own lines in voices.yaml have been heard.

define:
  replying_to(p): was_addressed and p == last_speaker
  taking_back(c): i_said(opposite(c))
  on_own_word(c): origin_of(c) == me and not taking_back(c)
  by_hearsay(c): mouth(origin_of(c)) and not taking_back(c)

verbs:
  say:
    lines:
      - if: world.blackout
        en: ["Is that you, {other}?", The sea sounds closer in the dark., I can't see my own hand.]
        zh: ["{other}，是你吗？", 灯一黑，海就近了。, 连自己的手都看不见。]
      - if: alarmed
        en: ["How long until the ferry?", We should never have come back., "Ten years ago we said nothing, too.",
             "Don't stand behind me, {other}.", Lu Heng knew what he was inviting us to.,
             I used to think that I knew this crew., It comes back to her. It was always going to.,
             There is nowhere to run to. It's all sea., I keep counting us.,
             "If I miss the boat, {other}, write to my people."]
        zh: [离船来还有多久？, 就不该回来。, 十年前，也是这样谁都不吭声。, "{other}，别站在我背后。",
             陆衡请的是什么客，他心里有数。, 我还以为，这个组里的人我都认得。, 绕来绕去，还是绕回她身上。,
             往哪儿跑？四面都是海。, 我老在心里点人数。, "{other}，我要是上不了船，替我捎个信。"]
      - if: bedtime and not alarmed
        en: [It's later than I thought., This house doesn't let one sleep.]
        zh: [都这么晚了。, 这房子，不让人睡安稳。]
      - if: not alarmed
        en: [The place is smaller than I remember., "Why us, and why now?", "Did anyone go to Lu Heng's funeral?",
             "No boat until seven, whatever we do.", "You haven't changed, {other}. I don't mean it kindly.",
             I never saw a foot of Low Tide., "We were eight at table then, and the director.",
             I had forgotten the sound of this sea., "One screening, and we need never meet again."]
        zh: [这地方，比我记得的小。, 为什么是我们，又为什么是现在？, 陆衡下葬，有谁去了？, 横竖七点以前没有船。,
             "{other}，你一点没变。这不算夸你。", 《退潮》剪成什么样，我还没见过。, 那时候吃饭，不算导演，是八个人。,
             我都忘了这儿的潮声是这样的。, 看完这一场，往后就不必再见了。]
  address:
    lines:
      - if: replying_to(target)
        en: ["Perhaps, {target}. Ask me on the ferry.", "I hardly know what to tell you, {target}.",
             "You always did come straight out with it, {target}.", "And you, {target}?"]
        zh: ["{target}，这话留到船上再说吧。", "{target}，叫我怎么说呢。", "{target}，你还是这么直来直去。",
             "你呢，{target}？"]
      - if: alarmed and not replying_to(target)
        en: ["Who do you still trust, {target}?", "Will we see the morning, {target}?", "Be careful, {target}.",
             "What are you thinking, {target}?"]
        zh: ["{target}，你还信得过谁？", "{target}，咱们熬得到天亮吗？", "{target}，你多当心。", "{target}，你在想什么？"]
      - if: not alarmed and not replying_to(target)
        en: ["Did you think of not coming, {target}?", "Did Lu Heng ever write to you, {target}?",
             "How have the years treated you, {target}?", "Strange to be back, isn't it, {target}?"]
        zh: ["{target}，你想过不来吗？", "{target}，陆衡后来找过你没有？", "{target}，这些年过得怎么样？",
             "{target}，回到这儿，怪不自在的吧？"]
  whisper:
    lines:
      en: [Not here. Later., These walls carry sound.]
      zh: [这儿不方便，回头说。, 留神，这房子传声。]
  shout:
    lines:
      en: ["Is anybody there?", Over here! Answer me!]
      zh: [有人吗？, 在这儿！应一声！]
  tell:
    lines:
      - &from_paper
        en: ["I have been looking at {paper}. {claim}.", "Go and look at {paper} yourself: {claim}.", "To judge by {paper}, {claim}."]
        zh: ["我看过{paper}了。{claim}。", "不信自己去看{paper}：{claim}。", "从{paper}来看，{claim}。"]
      - if: taking_back(claim)
        en: ["I take back what I said. {claim}.", "I had it wrong: {claim}."]
        zh: ["先前的话我收回，{claim}。", "是我弄错了，{claim}。"]
      - en: ["{origin} told me that {claim}.", "According to {origin}, {claim}."]
        zh: ["{origin}告诉我，{claim}。", "照{origin}的说法，{claim}。"]
      - if: by_hearsay(claim)
        en: ["I hear that {claim}.", "I can't swear to it, but {claim}."]
        zh: ["我听说，{claim}。", "我不敢打包票，说是{claim}。"]
      - if: on_own_word(claim)
        en: ["You had better know that {claim}.", "Make of it what you will: {claim}.", "I can vouch for this. {claim}.",
             "It may matter that {claim}."]
        zh: ["有件事得说一声，{claim}。", "怎么想随你，反正{claim}。", "这话我敢担保，{claim}。",
             "也不知要不要紧，{claim}。"]
  answer:
    lines:
      - *from_paper
      - en: ["{origin} says that {claim}.", "Only what I had from {origin}: {claim}."]
        zh: ["听{origin}说，{claim}。", "我只从{origin}那儿听到一句，{claim}。"]
      - if: not (origin or paper)
        en: ["Since you ask, {claim}.", "I know this much: {claim}.", "All I can tell you is that {claim}."]
        zh: ["既然问起，{claim}。", "我只知道，{claim}。", "别的说不上，{claim}。"]
  cite:
    lines:
      - {en: "Nobody told me. I found it in {paper}.", zh: "没人告诉我，是我在{paper}里看到的。"}
      - en: ["I had it from {origin}.", "Ask {origin}. It isn't my story."]
        zh: ["是{origin}告诉我的。", "这话出自{origin}，我是转述。"]
      - if: not (origin or paper)
        en: [I know it at first hand., Nobody had to tell me.]
        zh: [这是我自己知道的。, 用不着别人告诉我。]
  ask_about:
    lines:
      en: ["What do you know about {topic}?", "I keep coming back to {topic}. Well?"]
      zh: ["{topic}的事，你知道多少？", "我总放不下{topic}的事，有头绪吗？"]
  dont_know:
    lines:
      en: [I don't know., "I know nothing about {topic}.", I wish I knew.]
      zh: [我不知道。, "{topic}的事，我不清楚。", 我也想知道。]
  evade:
    lines:
      en: [Not in this house., Listen to that sea., Ask someone else.]
      zh: [在这座房子里，别提这个。, 你听，这潮声。, 问别人去吧。]
  deny:
    lines:
      en: ["Believe what you like, but {claim}.", "I'll say it once: {claim}."]
      zh: ["信不信由你，{claim}。", "我只说一遍，{claim}。"]
  contradict:
    lines:
      en: ["That's not how it was. {claim}.", "You're mistaken: {claim}."]
      zh: ["不是那么回事，{claim}。", "你弄错了，{claim}。"]
  challenge:
    lines:
      en: ["How do you know, {teller}?", "Seen, {teller}, or only heard?"]
      zh: ["{teller}，你怎么知道的？", "{teller}，是看见的，还是听来的？"]
  confront:
    lines:
      en: ["You lied, {target}. {truth}.", "Enough pretending, {target}. {truth}."]
      zh: ["{target}，你撒了谎。{truth}。", "{target}，别装了。{truth}。"]
  confide:
    lines:
      en: ["This stays on the island. {claim}.", "I must tell someone. {claim}."]
      zh: ["这话别带出岛去，{claim}。", "再不说我就憋死了，{claim}。"]
  propose:
    lines:
      en: ["Shall we try {target}?", "Come with me to {target}."]
      zh: ["去{target}看看？", "陪我去趟{target}。"]
  agree:
    lines:
      en: [All right., It's better than waiting., "Very well, I'm willing."]
      zh: [好吧。, 总比干等着强。, 行，听你的。]
  decline:
    lines:
      en: [Not me., I would rather not., Ask me anything but that.]
      zh: [别找我。, 我就算了。, 别的都行，这个不行。]
  take_leave:
    lines:
      en: [Let's leave it there., That's enough for one night.]
      zh: [先说到这儿吧。, 今晚说得够多了。]
  storm_off:
    lines:
      en: [I didn't cross the sea for this., Another ten years would suit me.]
      zh: [我渡海过来，不是听这个的。, 最好再十年别见。]
