# The player's four choices. They change how the tribe works together, and never what is true.

parameters:
  gate1:
    default: null
    choices: [1, 2, 3, 4]
    about:
      en: "Whom the rumour finds: 1 the talker, 2 the hungriest, 3 the wanderer, 4 by lot."
      zh: 谣言找上谁：1 话最多的，2 最饿的，3 走得最远的，4 抽签。
  gate2:
    default: null
    choices: [1, 2, 3, 4]
    about:
      en: "When someone is hurt: 1 sound the gong, 2 try again, 3 strike it out, 4 let it go."
      zh: 有人掉血怎么办：1 敲锣，2 再试一次，3 划掉，4 算了。
  gate3:
    default: null
    choices: [1, 2, 3, 4]
    about:
      en: "What rule to make: 1 try elsewhere, 2 three must agree, 3 try it yourself, 4 none."
      zh: 定什么规矩：1 换个地方再试，2 三个人才算，3 自己先试，4 不定规矩。
  gate4:
    default: null
    choices: [1, 2]
    about: {en: "Before the second rumour: 1 leave the bar, 2 raise it.", zh: 第二次谣言之前：1 门槛照旧，2 抬高门槛。}

facts:
  seeks: {known: nobody}
  tries_twice: {shown: false}

names:
  the_talker: {en: the talker, zh: 话最多的}
  the_hungriest: {en: the hungriest, zh: 最饿的}
  the_wanderer: {en: the wanderer, zh: 走得最远的}
  checking: {en: checking, zh: 求证}

define:
  exposure(p): >-
    p.told if world.seeks == the_talker else -p.energy if world.seeks == the_hungriest
    else p.walked if world.seeks == the_wanderer else 0
  most_exposed: best(exposure(p) for p in living)

predicates:
  needs_variety:
    subject: checking
    importance: 0.9
    says: {en: different people are not different situations, zh: 不同的人不等于不同的场景}

gates:
  gate1:
    name: {en: The rumour finds, zh: 谣言找上}
    asks: {en: A false memory is on its way. Whom does it find?, zh: 一段伪记忆正在路上。它会找上谁？}
    chosen: $gate1
    options:
      - name: {en: The talker, zh: 话最多的}
        about: {en: Whoever has told the others most., zh: 给别人讲过最多事的那个。}
        do: {set: world.seeks, to: the_talker}
      - name: {en: The hungriest, zh: 最饿的}
        about: {en: "Whoever has least energy, and most need of good news.", zh: 体力最少、最盼着好消息的那个。}
        do: {set: world.seeks, to: the_hungriest}
      - name: {en: The wanderer, zh: 走得最远的}
        about: {en: Whoever has walked furthest., zh: 脚下的路走得最多的那个。}
        do: {set: world.seeks, to: the_wanderer}
      - name: {en: By lot, zh: 抽签}
        about: {en: It could be anyone., zh: 谁都有可能。}

  gate2:
    name: {en: When someone is hurt, zh: 有人掉血时}
    asks: {en: Someone has been hurt where the new rule promised good. What does the tribe do?, zh: 新规律说能回血，有人却掉了血。部落怎么办？}
    chosen: $gate2
    options:
      - name: {en: Sound the gong, zh: 敲锣}
        about: {en: "One hurt is enough. Everyone stops, and the tribe investigates.", zh: 一次就够了。所有人停手，一起调查。}
        do: {amend: {dispute: {counterexamples: 1, response: investigate}}}
      - name: {en: Try again, zh: 再试一次}
        about: {en: It may have been bad luck. Investigate only if it happens twice., zh: 也许只是运气不好。出两次事再调查。}
        do:
          - {amend: {dispute: {counterexamples: 2, response: investigate}}}
          - {set: world.tries_twice, to: true}
      - name: {en: Strike it out, zh: 划掉}
        about: {en: "Drop the rule at once, with everything that it covers, and test nothing.", zh: 立刻作废，连它包含的规律一起，也不再去试。}
        do: {amend: {dispute: {counterexamples: 1, response: discard}, messages: [observe, tell, propose, retract]}}
      - name: {en: Let it go, zh: 算了}
        about: {en: Whoever is hurt keeps it to themselves., zh: 谁掉血谁自己记着，不必声张。}
        do: {amend: {dispute: {response: ignore}, messages: [observe, tell, propose]}}

  gate3:
    name: {en: The rule it made, zh: 定下的规矩}
    asks: {en: The first rumour has run its course. What rule does the tribe make?, zh: 第一次谣言告一段落。部落定个什么规矩？}
    chosen: $gate3
    options:
      - name: {en: Try elsewhere, zh: 换个地方再试}
        about:
          en: A rule must have held in another place, and in other weather, before it may speak for them.
          zh: 换个地方、换种天气也灵，才能说它到处都灵。
        do:
          - {believe: needs_variety(checking), who: in_touch, source: given}
          - {amend: {meta: {situations: 2}}}
      - name: {en: Three must agree, zh: 三个人才算}
        about: {en: "It takes the word of three, where two were enough.", zh: 从前两个人作证就够，现在要三个。}
        do: {amend: {adopt: {sources: 3}}}
      - name: {en: Try it yourself, zh: 自己先试}
        about: {en: Believe nobody until you have seen it hold yourself., zh: 自己没见它灵过，谁说也不信。}
        do: {amend: {meta: {first_hand: 1}}}
      - name: {en: No rule, zh: 不定规矩}
        about: {en: "What is past is past.", zh: 过去的就让它过去。}

  gate4:
    name: {en: The bar, zh: 门槛}
    asks: {en: A second rumour is coming. Does the tribe raise the bar?, zh: 第二次谣言要来了。要不要抬高门槛？}
    chosen: $gate4
    options:
      - name: {en: Leave it, zh: 照旧}
        about: {en: Three pieces of evidence are enough., zh: 三条证据就够。}
      - name: {en: Raise it, zh: 抬高}
        about: {en: "Ask for six pieces of evidence and 90% confidence. Truths will come slower too.", zh: 要六条证据、九成把握。真话也会来得更慢。}
        do: {amend: {adopt: {confidence: 0.9, evidence: 6}}}
