# Three kinds of belief, how they are guessed, shared and mended, and the forms that evidence earns.

policy:
  adopt: {confidence: 0.75, evidence: 3, sources: 2}
  trust: {own_eyes: true}

commons:
  about: [found_in, renewal, restores]
  kept_on: tribe_stone
  memory: 6d
  patience: 10d

items:
  tribe_stone: {name: {en: the tribe's stone, zh: 部落石}}

names:
  comes_back: {en: will grow back, zh: 摘了还会长}
  stays_gone: {en: will not grow back, zh: 摘了就不再长}
  northwest: {en: the north-west, zh: 西北}
  northeast: {en: the north-east, zh: 东北}
  southwest: {en: the south-west, zh: 西南}
  southeast: {en: the south-east, zh: 东南}
  clear: {en: sunshine, zh: 晴天}
  rain: {en: rain, zh: 雨天}
  explorer: {en: an explorer, zh: 探索者}
  recorder: {en: a recorder, zh: 记录者}
  verifier: {en: a verifier, zh: 求证者}
  guide: {en: a guide, zh: 引路者}

# None is `lasting`, so that an honest mistake is never taken for a lie.
predicates:
  found_in:
    subject: item
    object: $regions
    lasting: false
    importance: 0.3
    truth: any(s.grows == subject_of(claim) and s.region == object_of(claim) for s in places)
    says: {en: "{subject} can be found in {object}", zh: "{object}有{subject}"}
    denies: {en: "{subject} cannot be found in {object}", zh: "{object}没有{subject}"}
  renewal:
    subject: item
    object: [comes_back, stays_gone]
    single: true
    lasting: false
    importance: 0.4
    truth: (subject_of(claim).regrows > 0) == (object_of(claim) == comes_back)
    says: {en: "{subject} {object}", zh: "{subject}{object}"}
  restores:
    subject: item
    lasting: false
    importance: 0.7
    truth: does_good(claim)
    conditions:
      sky:
        among: [clear, rain]
        says: {en: "in {sky}", zh: "{sky}"}
        else: {en: in any weather, zh: 不论晴雨}
      region:
        among: $regions
        says: {en: "in {region}", zh: "{region}的"}
        else: {en: anywhere, zh: 哪儿的}
    says: {en: "{subject} will heal {sky}, {region}", zh: "{sky}，{region}{subject}都能回血"}
    denies: {en: "{subject} will not heal {sky}, {region}", zh: "{sky}，{region}{subject}不能回血"}
    cues: {en: [heal, heals], zh: [回血]}

facts:
  puzzle: {of: people, known: self, label: {en: has just found that, zh: 刚发现}}
  lessons: {of: people, known: self, shown: false}
  findings: {label: {en: trials on the stone show that, zh: 部落石上的记录显示}}
  form: {of: people, start: explorer, shown: false}
  told: {of: people, start: 0, known: self, shown: false}
  contributed: {of: people, start: 0, known: self, shown: false}
  retests: {of: people, start: 0, known: self, shown: false}
  authored: {of: people, start: 0, known: self, shown: false}

define:
  is_settled(c): c in common_knowledge and believes(c)
  is_news(c): believes(c) and c not in common_knowledge and not is_spent(subject_of(c))
  is_spent(thing): renewal(thing, stays_gone) in common_knowledge
  found_in_mind: unique(found_in(s.grows, s.region) for s in me.finds)
  worth_telling: c in unique(me.lessons + found_in_mind) where is_news(c)
  talk_lately: line in lately(6d, "said") where now - line.time > 1h
  has_been_through(c, p): any(line.news == c and p in [line.actor, line.listener] for line in talk_lately)
  fits(c): not times_seen(opposite(c)) and (world.cut or not tally(opposite(c)))
  cases_of(c): n in narrower(c) + c where not narrower(n)
  form_earned(p): >-
    guide if p.contributed >= 5 and p.retests >= 4 and p.authored >= 1
    else verifier if p.contributed >= 5 and p.retests >= 4
    else recorder if p.contributed >= 5
    else explorer

verbs:
  share:
    name: {en: tell, zh: 告诉}
    about: {en: Pass on something that the tribe does not know yet., zh: 把部落还不知道的事告诉一个人。}
    speech: true
    targets:
      listener: person
      news: {among: worth_telling, where: "not has_been_through(news, listener)"}
    to: listener
    audience: [me, listener]
    appeal: importance(news) - 0.45
    with: {others: voices_for(news) - me - listener}
    lines:
      - en: ["Listen: {news}. {others} saw it.", "I have it from {others} that {news}.", "Ask {others}: {news}!"]
        zh: ["听我说，{news}。{others}亲眼见过。", "{others}试过了：{news}。", "不信去问{others}，{news}！"]
        if: others
      - en: ["I have found that {news}.", "Did you know? {news}.", "Remember this: {news}.", "Guess what: {news}!"]
        zh: ["我发现，{news}。", "你知道吗？{news}。", "记住了，{news}。", "告诉你个事：{news}！"]
        if: not others
    do:
      - {believe: news, who: listener, source: told, from: me, citing: voices_for(news)}
      - {add: news, to: listener.lessons}
      - {add: 1, to: me.told}
      - {propose: news, afresh: true, if: "concerns(news, 'restores')"}

  suppose:
    name: {en: guess, zh: 猜想}
    about:
      en: Put forward the rule that you think lies behind what you have just found. The tribe will test it.
      zh: 说出你觉得刚才的发现背后是哪条规律，部落会去验证。
    if: me.puzzle and not any(covers(c, me.puzzle) for c in common_knowledge + proposals + disputes + struck_out)
    targets:
      guess: {among: broader(me.puzzle) + me.puzzle}
    # The simplest rule that nothing contradicts, which is often too simple.
    appeal: (2 - conditions_in(guess) / 3) if fits(guess) else -1
    report: {en: "{actor} guesses that {guess}.", zh: "{actor}猜想：{guess}。"}
    do:
      - {believe: guess, source: inferred, from: me.puzzle}
      - {add: guess, to: me.lessons}
      - {set: me.puzzle, to: null}
      - {propose: guess, among: in_touch}

  mend:
    name: {en: mend, zh: 修补}
    about:
      en: Replace a rule that has failed with a narrower one that fits every trial.
      zh: 把失灵的规律换成一条更窄的，要和每一次试验都对得上。
    if: not world.cut
    targets:
      repair: {among: "unique(narrower(c) for c in disputes where is_retested(c))"}
    appeal: (4 - conditions_in(repair)) if tally(repair) and not tally(opposite(repair)) else -1
    report: {en: "{actor} suggests a narrower rule: {repair}.", zh: "{actor}提议把规律收窄：{repair}。"}
    do:
      - for: failed
        in: c in disputes where is_retested(c) and covers(c, repair) and c != repair
        do: {propose: repair, instead_of: failed}

routines:
  read_the_stone:
    - set: world.findings
      to: >-
        n if tally(n) else opposite(n)
        for n in unique(cases_of(c) for c in disputes) where tally(n) or tally(opposite(n))

  earn_forms:
    - for: forager
      in: p in living where form_earned(p) != p.form
      do:
        - {set: forager.form, to: form_earned(forager)}
        - emit: grew
          actor: forager
          audience: camp
          with: {into: forager.form}
          report: {en: "{actor} has become {into}.", zh: "{actor}成了{into}。"}

devices:
  credit_where_due:
    when: common.adopted
    do:
      - {for: source, in: event.sources, do: {add: 1, to: source.contributed}}
      - {add: 1, to: event.author.authored, if: "concerns(event.claim, 'restores')"}

wording:
  common.proposed: {en: "", zh: ""}
  common.lapsed: {en: "", zh: ""}
  common.adopted:
    en: "It is cut into the stone that {claim}. ({count} sightings, by {sources})"
    zh: "部落石上刻下一条常识：{claim}。（{count} 条证据，来自{sources}）"
  common.disputed:
    en: "{by} sounds the gong. Is it really so that {claim}?"
    zh: "{by}敲响了锣：“{claim}”，真是这样吗？"
  common.retired:
    en: ["The tribe no longer says that {claim}. It says that {instead}.", "The tribe no longer says that {claim}."]
    zh: ["部落不再说“{claim}”，改说“{instead}”。", "部落不再说“{claim}”。"]
  common.struck: {en: "With no questions asked, the tribe strikes out that {claim}.", zh: "部落二话不说，划掉了“{claim}”。"}
  traced.handed:
    en: "Asked where it came from, {actor} names {giver}, and {giver} agrees."
    zh: "问起这话的来处，{actor}说是{giver}给的，{giver}认了。"
  traced.forged:
    en: "Asked where it came from, {actor} names {giver}. {giver} never said any such thing."
    zh: "问起这话的来处，{actor}说是{giver}给的。可{giver}从没说过。"
  traced.own:
    en: "Asked where it came from, {actor} admits that it was only a guess."
    zh: "问起这话的来处，{actor}承认那只是自己猜的。"
  traced.absent:
    en: "The trail leads to {actor}, who is not there to be asked."
    zh: "线索指向{actor}，可人已经不在了。"
  traced.lost:
    en: "Asked where it came from, {actor} names {giver}, and there the trail goes cold."
    zh: "问起这话的来处，{actor}说是{giver}给的，线索到这儿就断了。"
