# The news, who cares to pass it on, and what believing it leads to. No rule here tells anyone, or brings anyone.

predicates:
  screening:
    name: {en: the film, zh: 放电影的事}
    object: place
    importance: 0.6
    says:
      en: "{subject} is showing a film of the town in {object} on Saturday at seven"
      zh: "{subject}星期六晚上七点在{object}放镇上的老片子"
    denies:
      en: "{subject} is not showing any film in {object}"
      zh: "{subject}不会在{object}放电影"
    i_say:
      en: I am showing a film of the town in {object} on Saturday at seven
      zh: 我星期六晚上七点在{object}放镇上的老片子
    i_deny:
      en: I am not showing any film in {object}
      zh: 我不会在{object}放电影
    distinct: true
    cues:
      en: [film, movie, screening, picture show]
      zh: [电影, 片子, 放映]

facts:
  promised: {of: people, known: self, label: {en: has promised to see the film, zh: 跟人约好了看电影}}
  seated: {of: people, known: self, shown: false}
  # For the metrics alone: how many mouths the news had passed through when this person first heard it.
  mouths: {of: people, known: nobody}

define:
  host: nell
  the_news: screening(host, boathouse)
  has_the_news: confidence(the_news) != 0.5
  still_to_come: not last_day or clock < 19:00
  worth_telling: believes(the_news) and still_to_come and not (showing and here == boathouse)
  doors_open: last_day and clock >= 18:15 and clock < 20:00
  showing: last_day and clock >= 18:15 and clock < 20:30
  at_the_film: showing and me.seated and here == boathouse
  hearers: p in people where p.mouths
  believers: p in people where believes(the_news, p)
  guests: unique(log("attend").actor) - host

  # Company and curiosity draw a person out, and so does liking for whoever asked and for the host.
  keenness: >-
    3 if me == host else (my.extraversion - 0.5) + 0.6 * (my.intuition - 0.5)
    + 2 * (trust_in(teller_of(the_news)) - 0.5) + 2 * (trust_in(host) - 0.5)
  # One knows who was there when it was said, but not what anyone has heard elsewhere.
  not_yet_told: p in in_earshot where p != host and not has_heard(p, the_news)
  airings: m in lately(2d, "said") where the_news in m.claims
  names_source(c): origin_of(c) if host in [me, teller_of(c)] or my.judging > my.feeling else null
  tellable: the_news if worth_telling and not_yet_told else null
  wonders_about: host if the_news in doubts and still_to_come and me != host else null
  answers: the_news if believes(the_news) and concerns(the_news, put_to_me) else null
  in_the_air: the_news in conversation.claims
  just_aired: the_news in last(fresh_lines).claims and last(fresh_lines) == last(conversation)

verbs:
  # People tell their friends sooner than their neighbours, and tire of what they keep hearing. The host never tires.
  tell:
    name: {en: pass on the news, zh: 传消息}
    appeal: >-
      getting_on + 0.8 * (my.extraversion - 0.5) + 2 * (max(trust_in(p) for p in up_to(12, not_yet_told)) - 0.5)
      + (0.5 if me == host else -0.15 * count(airings)) - (1 if the_news in lately(20m, "said").claims else 0)

  ask_about:
    appeal: >-
      -2 if conversation or teller_of(the_news) in in_earshot or topic in lately(8h, "said").question
      else getting_on + my.intuition - 0.5
    report: {en: "{actor}: “{text}”", zh: "{actor}：“{text}”"}

  answer:
    with: {origin: "origin_of(claim) if origin_of(claim) not in [me, host] else null"}
    appeal: -2 if claim in fresh_lines.claims else getting_on + 2

  dont_know:
    appeal: getting_on + 1 if must_reply and not answers else -2

  challenge:
    if: just_aired and not last(fresh_lines).origin
    appeal: -2 if count(airings) > 1 else getting_on + (0.3 - my.feeling) + (-0.2 if believes(the_news) else 1)

  propose:
    name: {en: ask along, zh: 约人同去}
    about: {en: ask someone to come to the film with you, zh: 约某人一起去看电影}
    if: worth_telling and not open_proposal and not not_yet_told
    target: {among: "up_to(6, p in in_earshot - host where trust_in(p) >= 0.65)"}
    to: target
    goal: see_the_film()
    appeal: >-
      -2 if me.promised or me == host or any(m.stance for m in lately(8h, "said"))
      else getting_on + 0.5 * keenness + (trust_in(target) - 0.8) + (-0.2 if conversation else -0.7)
    report: {en: "{actor}, to {target}: “{text}”", zh: "{actor}对{target}说：“{text}”"}

  agree:
    if: believes(the_news)
    appeal: 4 + keenness + (trust_in(open_proposal.actor) - 0.6) + (2 if me.promised else 0)
    report: {en: "{actor}: “{text}”", zh: "{actor}：“{text}”"}

  decline:
    appeal: 4
    report: {en: "{actor}: “{text}”", zh: "{actor}：“{text}”"}

  attend:
    name: {en: attend, zh: 入场}
    about: {en: take a seat for the film, zh: 找个位子，等着看电影}
    if: here == boathouse and doors_open and believes(the_news) and not me.seated
    appeal: getting_on + 3 if believes(the_news) else -2
    report: {en: "{actor} finds a place on the benches.", zh: "{actor}在长凳上找了个位子。"}
    do:
      - {set: me.seated, to: true}

  watch:
    name: {en: watch the film, zh: 看电影}
    about: {en: stay until the film is over, zh: 一直看到散场}
    if: here == boathouse and showing and me.seated
    until: 20:30 + lag / 5
    appeal: getting_on
    report: {en: "", zh: ""}

goals:
  see_the_film:
    says: {en: see the film on Saturday evening, zh: 星期六晚上去看电影}
    if: believes(the_news) and (still_to_come or doors_open or at_the_film)
    check:
      that: showing
      else: {en: The doors open after supper on Saturday., zh: 要到星期六晚饭后才开门。}
    appeal: habit if here == boathouse else habit + keenness + (1 if me.promised else 0) - (1 if settled else 0)
    steps:
      - {verb: attend, at: boathouse}
      - {verb: watch, at: boathouse}

  spread_the_word:
    says: {en: let people know about my film, zh: 让大家都知道我要放电影}
    if: me == host and still_to_come
    appeal: 1

devices:
  counting_mouths:
    when: evidence
    if: event.claim == the_news and event.teller
    do:
      - set: (p in event.holders where not p.mouths and p != host).mouths
        to: event.teller.mouths + 1

  a_promise:
    when: talk_closed.agreed
    do:
      - {set: event.party.promised, to: true}

  the_film_begins:
    at: "19:05"
    if: last_day and host.seated and host.place == boathouse
    do:
      - {emit: film, actor: host, audience: boathouse, with: {kind: "'begins'"}}
      - after: 40m
        do: {emit: film, actor: host, audience: boathouse, with: {kind: "'runs'"}}
      - after: 84m
        do: {emit: film, actor: host, audience: boathouse, with: {kind: "'ends'"}}

wording:
  film.begins:
    en: "{actor} puts out the lamp and starts the projector. On an old sail, the market appears, forty years younger."
    zh: "{actor}熄了灯，开动放映机。一面旧船帆上，亮起了四十年前的集市。"
  film.runs:
    en: The ferry crosses in silence. A girl on the steps waves at the camera, and goes on waving.
    zh: 渡船无声地过河。石阶上有个姑娘朝镜头挥手，挥了很久。
  film.ends:
    en: The reel runs out, and the sail is only a sail again.
    zh: 胶片走到了头，船帆又只是一面船帆了。
  talk_closed.broken_off: {en: "", zh: ""}
