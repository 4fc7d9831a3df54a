# What each of the seven did ten years ago, and what else can be learnt of that night.

facts:
  haunt: {of: people, known: self, shown: false}

names:
  shen_qing: {en: Shen Qing, zh: 沈青}
  lu_heng: {en: Lu Heng, zh: 陆衡}

people:
  gu_changfeng:
    hides: "[chose_the_tide(me), drawn_to(me, attic)]"
    facts: {haunt: attic}
  jiang_li:
    hides: "[stole_the_script(me), drawn_to(me, library), drawn_to(me, blue_room)]"
    facts: {haunt: library}
  shao_mingxuan:
    hides: "[passed_the_rope(me), drawn_to(me, garden)]"
    facts: {haunt: garden}
  cheng_yishen:
    hides: "[let_her_go(me), drawn_to(me, gallery)]"
    facts: {haunt: gallery}
  tang_man:
    hides: "[forged_the_waiver(me), drawn_to(me, study)]"
    facts: {haunt: study}
  bai_yu:
    hides: "[drugged_her_wine(me), drawn_to(me, wine_cellar)]"
    facts: {haunt: wine_cellar}
  wen_yan:
    hides: "[kept_filming(me), drawn_to(me, projection_room)]"
    facts: {haunt: projection_room}

define:
  guilt_of(p): >-
    chose_the_tide(p) if p == gu_changfeng
    else stole_the_script(p) if p == jiang_li
    else passed_the_rope(p) if p == shao_mingxuan
    else let_her_go(p) if p == cheng_yishen
    else forged_the_waiver(p) if p == tang_man
    else drugged_her_wine(p) if p == bai_yu
    else kept_filming(p)

predicates:
  # The seven guilts.
  chose_the_tide:
    name: {en: who chose the night, zh: 是谁定在那一夜拍}
    importance: 0.45
    deed: true
    says: {en: "{subject} sent Shen Qing into a spring tide to save money", zh: "{subject}为了省钱，让沈青顶着大潮下洞"}
    denies: {en: "{subject} knew nothing of the spring tide", zh: "{subject}不知道那一夜有大潮"}
    i_say: {en: I sent Shen Qing into a spring tide to save money, zh: 是我为了省钱，让沈青顶着大潮下洞}
    i_deny: {en: I knew nothing of the spring tide, zh: 我不知道那一夜有大潮}
    cues:
      en: [save money, save a day, bought silence, hush money, chose the tide]
      zh: [省钱, 省一天, 封口费]
  stole_the_script:
    name: {en: who stole the script, zh: 是谁偷了剧本}
    importance: 0.45
    deed: true
    says: {en: "{subject} stole Shen Qing's script and wrote her into the cave", zh: "{subject}占了沈青的剧本，又给她添了洞里那场戏"}
    denies: {en: "{subject} stole nobody's script", zh: "{subject}没有占过谁的剧本"}
    i_say: {en: I stole Shen Qing's script and wrote her into the cave, zh: 我占了沈青的剧本，又给她添了洞里那场戏}
    i_deny: {en: I stole nobody's script, zh: 我没有占过谁的剧本}
    cues:
      en: [stole the script, stole her script, steal the script, plagiarised, plagiarized]
      zh: [抄袭, 剽窃, 偷了剧本, 冒名]
  passed_the_rope:
    name: {en: who passed the rope, zh: 是谁验的绳子}
    importance: 0.45
    deed: true
    says: {en: "{subject} signed for a safety rope that was frayed", zh: "{subject}明知安全绳磨坏了，还是签了字"}
    denies: {en: "{subject} saw nothing wrong with the rope", zh: "{subject}验绳的时候，绳子是好的"}
    i_say: {en: I signed for a safety rope that was frayed, zh: 我明知安全绳磨坏了，还是签了字}
    i_deny: {en: I saw nothing wrong with the rope, zh: 我验绳的时候，绳子是好的}
    cues:
      en: [frayed, passed the rope, signed off the rope]
      zh: [绳子磨坏, 绳子有问题, 坏绳子]
  let_her_go:
    name: {en: who let go of her, zh: 是谁松了手}
    importance: 0.45
    deed: true
    says: {en: "{subject} was drunk, and let go of Shen Qing's hand", zh: "{subject}那晚喝醉了，松开了沈青的手"}
    denies: {en: "{subject} never let go of Shen Qing's hand", zh: "{subject}没有松开沈青的手"}
    i_say: {en: "I was drunk, and let go of Shen Qing's hand", zh: 我那晚喝醉了，松开了沈青的手}
    i_deny: {en: I never let go of her hand, zh: 我没有松开她的手}
    cues:
      en: [let go, let her go]
      zh: [松手, 松了手, 松开, 撒手]
  forged_the_waiver:
    name: {en: who signed the waiver, zh: 免责书是谁签的}
    importance: 0.45
    deed: true
    says: {en: "{subject} forged Shen Qing's signature and sent her double home", zh: "{subject}冒签了沈青的名字，打发走了替身"}
    denies: {en: "{subject} forged nothing", zh: "{subject}没有冒签过谁的名字"}
    i_say: {en: I forged Shen Qing's signature and sent her double home, zh: 我冒签了沈青的名字，打发走了替身}
    i_deny: {en: I forged nothing, zh: 我没有冒签过谁的名字}
    cues:
      en: [forged, forge, forgery]
      zh: [冒签, 伪造, 代签]
  drugged_her_wine:
    name: {en: what was in her wine, zh: 她的酒里有什么}
    importance: 0.45
    deed: true
    says: {en: "{subject} put a sedative in Shen Qing's wine", zh: "{subject}往沈青的酒里放了镇静药"}
    denies: {en: "{subject} put nothing in Shen Qing's wine", zh: "{subject}没往沈青的酒里放过东西"}
    i_say: {en: I put a sedative in Shen Qing's wine, zh: 我往沈青的酒里放了镇静药}
    i_deny: {en: I put nothing in her wine, zh: 我没往她的酒里放过东西}
    cues:
      en: [sedative, sedated, drugged, barbital]
      zh: [镇静药, 镇静剂, 下药, 下了药, 巴比妥]
  kept_filming:
    name: {en: the ninety seconds, zh: 那九十秒}
    importance: 0.45
    deed: true
    says: {en: "{subject} kept filming while Shen Qing drowned", zh: "{subject}眼看着沈青溺水，还在接着拍"}
    denies: {en: "{subject} stopped the camera at once", zh: "{subject}当时立刻就关了机"}
    i_say: {en: I kept filming while Shen Qing drowned, zh: 我眼看着沈青溺水，还在接着拍}
    i_deny: {en: I stopped the camera at once, zh: 我当时立刻就关了机}
    cues:
      en: [kept filming, keep filming, kept rolling, kept the camera rolling]
      zh: [接着拍, 继续拍, 一直在拍]

  # Tonight.
  drawn_to:
    name: {en: who is hiding what, zh: 谁藏着什么}
    object: place
    importance: 0.35
    says: {en: "{subject} has something to hide in {object}", zh: "{subject}在{object}有见不得人的东西"}
    denies: {en: "{subject} has nothing to hide in {object}", zh: "{subject}在{object}没什么可瞒的"}
    i_say: {en: "I have something to hide in {object}", zh: "我在{object}有见不得人的东西"}
    i_deny: {en: "I have nothing to hide in {object}", zh: "我在{object}没什么可瞒的"}
    cues:
      en: [something to hide, hiding something]
      zh: [见不得人, 有秘密, 有鬼]
  disturbed:
    name: {en: what has been disturbed, zh: 什么被人动过}
    subject: item
    importance: 0.3
    says: {en: "someone has been at {subject}", zh: "有人动过{subject}"}
    denies: {en: "nobody has touched {subject}", zh: "没人动过{subject}"}
    cues:
      en: [disturbed, tampered, been through]
      zh: [动过, 翻过, 撬过, 挖过]

  # The rest of that night.
  could_not_swim:
    name: {en: whether she could swim, zh: 她会不会水}
    subject: shen_qing
    importance: 0.3
    says: {en: "{subject} was sent into the cave though she could not swim", zh: "{subject}不会水，却还是被派下了洞"}
    denies: {en: "{subject} was a good swimmer", zh: "{subject}水性很好"}
  wrote_low_tide:
    name: {en: who wrote Low Tide, zh: 《退潮》是谁写的}
    subject: shen_qing
    importance: 0.35
    says: {en: "{subject} wrote Low Tide herself", zh: "《退潮》是{subject}自己写的"}
    denies: {en: "{subject} only acted in Low Tide", zh: "{subject}只是《退潮》的演员"}
  went_in_drowsy:
    name: {en: the state she was in, zh: 她下水前的样子}
    subject: shen_qing
    importance: 0.3
    says: {en: "{subject} was half asleep when she went into the water", zh: "{subject}下水的时候已经昏昏沉沉"}
    denies: {en: "{subject} was wide awake that night", zh: "{subject}那晚清醒得很"}
  met_the_tide:
    name: {en: the tide that night, zh: 那一夜的潮水}
    subject: shen_qing
    importance: 0.3
    says: {en: "{subject} stood in the cave on the highest tide of the month", zh: "{subject}下洞那一夜，正赶上当月最大的潮"}
    denies: {en: "{subject} drowned on an ordinary tide", zh: "{subject}出事那一夜，潮水跟平常一样"}
  lost_her_rope:
    name: {en: her rope, zh: 她的安全绳}
    subject: shen_qing
    importance: 0.3
    says: {en: "{subject} was tied to a rotten rope", zh: "{subject}系的是一根糟了的绳子"}
    denies: {en: "{subject} had a sound rope", zh: "{subject}系的绳子是结实的"}
  waited_for_help:
    name: {en: how late help came, zh: 救人晚了多久}
    subject: shen_qing
    importance: 0.35
    says: {en: "nobody moved when {subject} went under", zh: "{subject}落水以后，好一阵没有人动"}
    denies: {en: "help went to {subject} at once", zh: "{subject}一落水就有人去救"}
  never_said_cut:
    name: {en: the director's part, zh: 导演的那一份}
    subject: lu_heng
    importance: 0.35
    says: {en: "{subject} saw her drowning and did not say cut", zh: "{subject}看着她溺水，没有喊停"}
    denies: {en: "{subject} stopped the take at once", zh: "{subject}当场就喊了停"}
