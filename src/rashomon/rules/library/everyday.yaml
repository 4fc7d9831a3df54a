# Talking, walking, carrying things and opening doors.

facts:
  portable: {of: items, known: here, shown: false}
  key: {of: items, known: everyone, shown: false}
  locked: {of: items, known: nobody, label: {en: locked, zh: 上了锁}}

define:
  company: people_at(here) - me
  just_said: last(m in memories where m.type == "said")
  last_speaker: just_said.actor if just_said.time > now - 2m else null
  was_addressed: last_speaker and me in just_said.to
  talked_lately: count(m in memories where m.actor == me and m.type == "said" and m.time > now - 15m)

phases:
  daily_life:
    name: {en: Daily life, zh: 日常}
    about:
      en: Go about your day as you see fit.
      zh: 按你自己的心意过日子。
    turns: free
    think: 15s
    verbs: [say, address, whisper, shout, move, take, drop, give, unlock, lock]
    other_verbs: true

verbs:
  say:
    name: {en: say, zh: 说话}
    about: {en: say something to everyone present, zh: 对在场的人说话}
    ability: false
    speech: true
    salience: 0.2
    if: company
    appeal: 0.5 - 0.3 * talked_lately
    with: {other: pick(company), fallen: first(world.fallen)}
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
      - if: not deducing
        en:
          - It is not often that we are all in one place.
          - I have been turning something over all morning, and I am no further on.
          - Does anyone else feel that the day is about to change?
          - You look as if you have something to say, {other}.
          - I would give a good deal for a hot drink and an hour of quiet.
          - Strange, how loud a room can be when nobody is talking.
          - I never know what to do with my hands at times like this.
          - We could all do worse than listen to {other} for a while.
        zh:
          - 难得大家都凑在一块儿。
          - 有件事我琢磨了一上午，还是没想明白。
          - 你们有没有觉得，今天要出点什么事？
          - "{other}，看你的样子，是有话要说吧。"
          - 这会儿要是有杯热茶，再清静一个钟头，就好了。
          - 没人说话的时候，屋里反倒显得吵。
          - 每到这种时候，我都不知道手该往哪儿放。
          - 我看咱们不妨先听{other}说说。

  address:
    name: {en: address, zh: 搭话}
    about: {en: say something to one person while the others listen, zh: 当着大家的面对某人说话}
    ability: false
    speech: true
    salience: 0.2
    if: not deducing
    target: {among: company}
    to: target
    appeal: (1.2 if was_addressed and target == last_speaker and chance(0.6) else -0.2) - 0.2 * talked_lately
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
    name: {en: whisper, zh: 耳语}
    about: {en: say something that only one person hears, zh: 只对一个人悄悄说}
    ability: false
    speech: true
    salience: 0.2
    target: {among: company}
    to: target
    audience: [target, {who: here, hide: [text]}]
    appeal: -0.6
    report:
      en: ["{actor} whispers to {target}: “{text}”", "{actor} whispers something to {target}."]
      zh: ["{actor}悄悄对{target}说：“{text}”", "{actor}和{target}耳语了几句。"]
    lines:
      en: [Find me later., Keep your eyes open.]
      zh: [回头来找我。, 多留个心眼。]

  shout:
    name: {en: shout, zh: 大喊}
    about: {en: shout so that the places next door hear too, zh: 大喊，让隔壁也听见}
    ability: false
    speech: true
    salience: 0.7
    audience: [here, here.adjacent]
    appeal: -2
    report:
      en: "{actor} shouts from {place}: “{text}”"
      zh: "{actor}在{place}大喊：“{text}”"
    lines:
      en: ["Is anyone there?", Over here!]
      zh: [有人吗？, 到这边来！]

  move:
    name: {en: move, zh: 走动}
    about: {en: walk to a place, zh: 走到某个地方}
    ability: false
    target: place
    appeal: -0.4 if company else 0
    do:
      - walk: target

  take:
    name: {en: take, zh: 拿东西}
    about: {en: pick something up, zh: 拿起一样东西}
    ability: false
    target: {among: items_at(here), where: target.portable}
    check:
      - that: target.place == here
        else: {en: "{target} is gone.", zh: "{target}已经不在了。"}
    report: {en: "{actor} picks up {target}.", zh: "{actor}拿起了{target}。"}
    do:
      - {put: target, in: me}

  drop:
    name: {en: drop, zh: 放下东西}
    about: {en: put something down, zh: 放下一样东西}
    ability: false
    target: {among: items_at(me)}
    appeal: -0.9
    report: {en: "{actor} puts down {target}.", zh: "{actor}放下了{target}。"}
    do:
      - {put: target, in: here}

  give:
    name: {en: give, zh: 转交东西}
    about: {en: hand something to someone, zh: 把一样东西交给某人}
    ability: false
    targets:
      thing: {among: items_at(me)}
      target: {among: company}
    appeal: -0.8
    report: {en: "{actor} hands {thing} to {target}.", zh: "{actor}把{thing}交给了{target}。"}
    do:
      - {put: thing, in: target}

  unlock:
    name: {en: unlock, zh: 开锁}
    about: {en: unlock a door with its key, zh: 用钥匙开门}
    ability: false
    target: {among: doors_at(here), where: target.key.place == me and target.locked != false}
    report: {en: "{actor} unlocks {target}.", zh: "{actor}打开了{target}的锁。"}
    do:
      - {set: target.locked, to: false, audience: here}

  lock:
    name: {en: lock, zh: 锁门}
    about: {en: lock a door with its key, zh: 用钥匙锁门}
    ability: false
    target: {among: doors_at(here), where: target.key.place == me and not target.locked}
    appeal: -0.8
    report: {en: "{actor} locks {target}.", zh: "{actor}锁上了{target}。"}
    do:
      - {set: target.locked, to: true, audience: here}
