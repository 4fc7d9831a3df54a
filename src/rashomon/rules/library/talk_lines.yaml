# What a built-in mind says, where its author has given it no lines of its own.

verbs:
  say:
    lines:
      - if: deducing and not me.alive
        en:
          - You have made a mistake, and you will know it soon enough.
          - Remember who was so eager to see me go.
        zh:
          - 你们看错人了，很快就会明白的。
          - 记住是谁这么急着送我走。
      - if: deducing and accusers(me)
        en:
          - I am an ordinary villager. Send me out, and you will have wasted a day.
          - Suspect me if you like, but give a reason that I can answer.
        zh:
          - 我就是个普通村民。把我投出去，你们就白白丢掉一天。
          - 怀疑我可以，总得给个我答得上来的理由吧。
      - if: deducing
        en:
          - I keep thinking about {fallen}. Who had a reason to want that voice gone?
          - "{fallen} was with us yesterday. Whoever did it is standing here now."
        zh:
          - 我一直在想{fallen}的事。是谁这么怕这个人开口？
          - 昨天{fallen}还好好的。下手的人，现在就站在我们中间。
      - if: deducing
        en:
          - I have nothing firm yet. I want to hear the rest of you before I point at anyone.
          - Watch who is in a hurry to vote. Honest people take their time.
          - "{other}, you have given very little away. What do you make of all this?"
          - If we scatter our votes, we hand them the game.
          - I will go by what people do at the vote, and not by how loudly they talk.
          - Someone here is enjoying this far too much.
        zh:
          - 我还没有把握，想先听听大家怎么说。
          - 留意谁急着投票。心里没鬼的人，不会这么赶。
          - "{other}，你一直不露口风，你到底怎么看？"
          - 咱们的票要是散了，就等于把这局送给他们。
          - 嗓门大不算数，我只看投票的时候谁投了谁。
          - 我总觉得，这里有人在偷着乐。
      - if: my.fear > 0.2
        en: [Stay where I can see you., I do not like this at all., "What do we do now?", My hands will not keep still.]
        zh: [别走远，待在我看得见的地方。, 不对劲，太不对劲了。, 现在怎么办？, 我的手抖得停不下来。]
      - if: not deducing and my.fear <= 0.2
        en:
          - It is good to have someone to talk to.
          - I have been turning something over for hours, and I am no further on.
          - Does anyone else feel that the day is about to change?
          - You look as if you have something to say, {other}.
          - I would give a good deal for a hot drink and an hour of quiet.
          - Strange, how loud a room can be when nobody is talking.
          - I never know what to do with my hands at times like this.
          - We could all do worse than listen to {other} for a while.
        zh:
          - 有个人说说话，挺好的。
          - 有件事我琢磨了好半天，还是没想明白。
          - 你们有没有觉得，今天要出点什么事？
          - "{other}，看你的样子，是有话要说吧。"
          - 这会儿要是有杯热茶，再清静一个钟头，就好了。
          - 没人说话的时候，屋里反倒显得吵。
          - 每到这种时候，我都不知道手该往哪儿放。
          - 我看咱们不妨先听{other}说说。

  address:
    lines:
      - if: was_addressed and target == last_speaker
        en:
          - Kind of you to ask, {target}. I have been better, and I have been worse.
          - I was about to put the same to you, {target}.
          - Give me a moment with that, {target}. I would rather answer properly.
          - You notice a good deal, {target}.
        zh:
          - 多谢你惦记，{target}。不算好，也不算坏。
          - 我正想这么问你呢，{target}。
          - 容我想想，{target}，我不想随口应付你。
          - "{target}，你倒是看得仔细。"
      - en:
          - How are you bearing up, {target}?
          - What is on your mind, {target}?
          - You have been quiet, {target}. Is anything the matter?
          - "{target}, have you heard anything worth repeating?"
          - What would you do in my place, {target}?
        zh:
          - "{target}，你还好吧？"
          - "{target}，在想什么呢？"
          - "{target}，你半天没出声了，有心事？"
          - "{target}，最近听到什么新鲜事没有？"
          - "{target}，换了是你，你会怎么办？"

  whisper:
    lines:
      en: [Find me later., Keep your eyes open.]
      zh: [回头来找我。, 多留个心眼。]

  announce:
    lines:
      en: ["Whatever it is, say it where we can all hear.", "A moment, everyone."]
      zh: [有什么话，当着大家的面说。, 各位，听我说一句。]

  shout:
    lines:
      en: ["Is anyone there?", Over here!]
      zh: [有人吗？, 到这边来！]

  tell:
    lines:
      - &from_paper
        en: ["I have been looking at {paper}. {claim}.", "Go and look at {paper} yourself: {claim}.", "To judge by {paper}, {claim}."]
        zh: ["我看过{paper}了。{claim}。", "不信自己去看{paper}：{claim}。", "从{paper}来看，{claim}。"]
      - if: i_said(opposite(claim))
        en: ["I must take back what I said. {claim}.", "I had it wrong before: {claim}."]
        zh: ["我得收回先前的话，{claim}。", "之前是我弄错了，{claim}。"]
      - en:
          - "{origin} told me that {claim}. I only have it at second hand."
          - According to {origin}, {claim}.
          - I have it from {origin} that {claim}.
        zh:
          - "{origin}告诉我，{claim}。我没亲眼见。"
          - 照{origin}的说法，{claim}。
          - 我是从{origin}那儿听来的，{claim}。
      - if: origin_of(claim) == me
        en:
          - You should know that {claim}.
          - Here is something I can vouch for. {claim}.
          - Let me be the first to tell you that {claim}.
        zh:
          - 有件事你们该知道，{claim}。
          - 这话我敢担保，{claim}。
          - 先跟你们说一声，{claim}。
      - if: origin_of(claim) != me
        en:
          - Have you heard? {claim}.
          - They are saying that {claim}.
          - Word has it that {claim}.
        zh:
          - 听说了吗？{claim}。
          - 外头都在传，{claim}。
          - 我听人讲，{claim}。

  confide:
    lines:
      en: ["This goes no further. {claim}.", "I have told nobody else, but {claim}."]
      zh: ["这话到你为止，{claim}。", "我跟谁都没说过，{claim}。"]

  ask_about:
    lines:
      en:
        - What do you know about {topic}?
        - Can anyone tell me anything about {topic}?
        - I keep coming back to {topic}. Does that mean anything to you?
      zh:
        - "{topic}的事，你们知道些什么？"
        - 谁能跟我说说{topic}？
        - 我总惦记着{topic}，你们有没有头绪？

  answer:
    lines:
      - *from_paper
      - en: ["{origin} told me that {claim}. I didn't see it.", "Only what I had from {origin}: {claim}."]
        zh: ["{origin}告诉我，{claim}。我没亲眼见。", "我只听{origin}说过，{claim}。"]
      - if: origin_of(claim) in [me, null]
        en: ["I can tell you that {claim}.", "Since you ask, {claim}."]
        zh: ["这个我知道，{claim}。", "既然你问了，{claim}。"]

  dont_know:
    lines:
      en: [I don't know., "I know nothing about {topic}.", "I wish I could tell you, but I don't know."]
      zh: [我不知道。, "{topic}的事，我一点也不清楚。", 我倒想告诉你，可我真不知道。]

  evade:
    lines:
      en:
        - Is this really the time for that?
        - It has turned cold in here, don't you think?
        - You would do better to ask someone else.
        - I have a headache coming on. Another time.
      zh:
        - 现在是说这个的时候吗？
        - 屋里是不是有点冷？
        - 这你还是问别人吧。
        - 我有点头疼，改天再说。

  deny:
    lines:
      en: ["Believe what you like, but {claim}.", "I will say this once. {claim}."]
      zh: ["信不信由你，{claim}。", "我只说一遍，{claim}。"]

  contradict:
    lines:
      en: ["That is not so. {claim}.", "You have it wrong: {claim}."]
      zh: ["不是这样的，{claim}。", "你弄错了，{claim}。"]

  challenge:
    lines:
      en: ["How do you know, {teller}?", "Did you see that yourself, {teller}, or were you told?", Who says so?]
      zh: ["{teller}，你怎么知道的？", "{teller}，是你亲眼看见的，还是听来的？", 这是谁说的？]

  cite:
    lines:
      - {en: "Nobody told me. I found it in {paper}.", zh: "没人告诉我，是我在{paper}里看到的。"}
      - en: ["{origin} told me. I didn't see it.", "It came from {origin}, and that is all I have to go on."]
        zh: ["是{origin}告诉我的，我没亲眼见。", "这话出自{origin}，别的我也说不上。"]
      - if: not (origin or paper)
        en: [I know it at first hand., Nobody had to tell me.]
        zh: [这是我亲身经历的。, 这用不着别人告诉我。]

  confront:
    lines:
      en: ["You lied to me, {target}. {truth}.", "Look at me, {target}. We both know that {truth}."]
      zh: ["{target}，你骗了我。{truth}。", "{target}，看着我。你我都清楚，{truth}。"]

  propose:
    lines:
      en: ["Shall we go to {target}?", "Come with me to {target}.", "We would be better off in {target}."]
      zh: ["咱们去{target}吧？", "跟我一起去{target}。", "不如到{target}去。"]

  agree:
    lines:
      en: [Count me in., All right. Lead the way., I was about to say the same.]
      zh: [算我一个。, 好，走吧。, 我正想这么说。]

  decline:
    lines:
      en: [Not me., "Go if you like, but leave me out of it.", I have other things to see to.]
      zh: [我就不了。, 要去你们去，别算上我。, 我还有别的事。]

  take_leave:
    lines:
      en: [Let us leave it there for now., I must be getting on., We can come back to this.]
      zh: [先说到这儿吧。, 我得忙去了。, 这事回头再聊。]

  storm_off:
    lines:
      en: [I have nothing more to say to you., I will not stand here and listen to this.]
      zh: [我跟你没什么好说的了。, 这种话我一句也不想再听。]
