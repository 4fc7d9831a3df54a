# The wolves and the seer act first; then the witch, who has seen whom the wolves chose.

facts:
  attacked: {known: nobody, label: {en: attacked tonight, zh: 今晚倒牌的是}}
  antidote_used: {of: people, known: self, label: {en: antidote used, zh: 解药已用}}
  poison_used: {of: people, known: self, label: {en: poison used, zh: 毒药已用}}
  rescued: {of: people, known: self, label: {en: saved from the wolves, zh: 救过的人}}
  poisoned: {of: people, known: self, shown: false}
  doomed_by_poison: {known: nobody, shown: false}

phases:
  night:
    optional: true

  witching:
    name: {en: The witching hour, zh: 女巫睁眼}
    about:
      en: The witch may use one potion.
      zh: 女巫可以使用一瓶药。
    lasts: 5m
    secret: true
    optional: true
    verbs: [heal, poison]
    start:
      - let: healers
        be: p in living where "heal" in p.abilities and not p.antidote_used
      - {set: world.attacked, to: first(world.prey), audience: healers}
      - emit: attack_seen
        if: healers
        audience: healers
        with: {target: world.attacked}
        report:
          en: ["The witch sees that {target} has been attacked.", The witch sees that nobody has been attacked.]
          zh: ["女巫看到，今晚倒牌的是{target}。", 女巫看到，今晚没有人倒牌。]
    end:
      - {set: world.attacked, to: null, audience: everyone}

verbs:
  # At this table a wolf may point at anyone, its own included, to draw out the antidote.
  kill:
    target: {among: living, where: true}
    appeal: -9 if in_pack(target) else 2 + threat(target)

  heal:
    name: {en: heal, zh: 用解药}
    about: {en: spend your antidote on tonight's victim, zh: 对今晚倒牌的人使用解药}
    if: not me.antidote_used
    target: {among: world.attacked, where: target != me or world.nights == 1}
    appeal: 3 if target == me or cleared(target) else 0.3 - max(suspicion(target), 0)
    audience: me
    report: {en: "{actor} gives {target} the antidote.", zh: "{actor}用解药救了{target}。"}
    do:
      - {set: me.antidote_used, to: true}
      - {set: me.rescued, to: target}
      - {set: world.prey, to: null}

  poison:
    name: {en: poison, zh: 用毒药}
    about: {en: spend your poison on someone, zh: 对某人使用毒药}
    if: not me.poison_used
    target: person
    appeal: min(suspicion(target), 5) - (1.5 if count(living) < 7 else 2.5)
    audience: me
    report: {en: "{actor} slips {target} the poison.", zh: "{actor}对{target}下了毒。"}
    do:
      - {set: me.poison_used, to: true}
      - {set: world.doomed_by_poison, to: target}

define:
  # The witch trusts whoever she saved, since wolves seldom attack their own.
  known_good(p): p.team and not p.team.hunts or p == me.rescued

routines:
  # The dead are named in seat order and without their causes, so the morning does not tell knife from poison.
  dawn:
    - set: world.fallen
      to: p in living where p in world.prey or p == world.doomed_by_poison
    - {set: world.fallen.fell_at_night, to: true}
    - {set: world.doomed_by_poison.poisoned, to: true}
    - for: body
      in: world.fallen
      do:
        - if: body.poisoned
          then: {kill: body, cause: poisoned, audience: {who: everyone, hide: [cause]}}
          else: {kill: body, cause: killed, audience: {who: everyone, hide: [cause]}}
    - {emit: quiet_night, if: not world.fallen, audience: everyone}
    - {set: world.prey, to: null}
    - {set: world.doomed_by_poison, to: null}

wording:
  quiet_night: {en: Nobody died in the night., zh: 昨夜是平安夜。}
  died.poisoned: {en: "{who} has died of poison.", zh: "{who}中毒身亡。"}
