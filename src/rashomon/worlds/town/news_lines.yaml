# What a built-in mind says about the film, where it has no words of its own.

verbs:
  tell:
    lines:
      - if: me == host
        en:
          - "{claim}. Bring a cushion."
          - "{claim}. There is nothing to pay."
          - Keep an evening free. {claim}.
          - "{claim}. You may see someone you know."
        zh:
          - "{claim}，记得带个垫子。"
          - "{claim}，不收钱。"
          - 留出一个晚上来，{claim}。
          - "{claim}，说不定里头有你认识的人。"
      - en:
          - "{origin} says that {claim}."
          - The word from {origin} is that {claim}.
          - According to {origin}, {claim}.
        zh:
          - 听{origin}说，{claim}。
          - "{claim}，这话是{origin}说的。"
          - 照{origin}的说法，{claim}。
      - if: me != host and teller_of(claim) == host
        en:
          - "{claim}. I had it from her own mouth."
          - "{claim}. She told me so herself."
        zh:
          - "{claim}，她亲口说的。"
          - "{claim}，是她本人告诉我的。"
      - if: me != host and last_day
        en:
          - "{claim}. That's tonight, you know."
          - In case nobody has said, {claim}. Tonight, that is.
        zh:
          - "{claim}，就是今晚。"
          - 怕没人跟你提，{claim}，可就在今天了。
      - if: me != host
        en:
          - Have you heard? {claim}.
          - Before I forget, {claim}.
          - Here's something for once. {claim}.
          - It seems that {claim}.
        zh:
          - 听说了吗？{claim}。
          - 趁我还记得，{claim}。
          - 总算有件新鲜事，{claim}。
          - 好像说是{claim}。

  ask_about:
    lines:
      en:
        - Has anyone mentioned {topic} and Saturday to you?
        - Is {topic} up to something? I heard a tale, and I don't trust it.
      zh:
        - 有人跟你提过{topic}星期六要干什么吗？
        - "{topic}是不是在张罗什么？我听了一耳朵，不大敢信。"

  answer:
    lines:
      - if: me == host
        en: ["You may as well have it from me. {claim}."]
        zh: ["问我就对了，{claim}。"]
      - en: ["{origin} says that {claim}.", "According to {origin}, {claim}."]
        zh: ["听{origin}说，{claim}。", "{origin}是这么说的，{claim}。"]
      - en: ["It's true enough. {claim}. She has said so herself."]
        zh: ["是有这么回事，{claim}，她自己说的。"]

  dont_know:
    lines:
      en: [I couldn't tell you., You are asking the wrong person., Nothing that I would swear to.]
      zh: [这我可说不上。, 你问错人了。, 我也没个准信儿。]

  challenge:
    lines:
      en: ["Who told you that?", "And where did you get that?", Says who?]
      zh: [你听谁说的？, 这话打哪儿来的？, 谁说的？]

  cite:
    lines:
      - en: ["{origin}, if you must know.", "It comes from {origin}.", "Ask {origin}, if you don't believe me."]
        zh: ["{origin}说的。", "这话是从{origin}那儿来的。", "不信你问{origin}去。"]
      - if: not origin
        en: [I ought to know. It's my projector.]
        zh: [放映机是我的，我还能不知道？]

  propose:
    lines:
      en:
        - About this film. Shall we go together?
        - Come to the film with me. I don't like walking in alone.
        - If I save you a seat at the film, will you sit in it?
        - I'll go to this film if you will.
        - What about the film? We could walk down together.
      zh:
        - 那电影咱们一块儿去看吧？
        - 陪我去看电影吧，一个人去怪没意思的。
        - 看电影我给你占个座，你来不来？
        - 那电影你去我就去。
        - 电影去不去？到时候我叫你。

  agree:
    lines:
      - if: me.promised
        en: ["I have said that I'll go already. Sit with us.", "I am going anyway. Come along."]
        zh: [我已经跟人约好了，坐一块儿吧。, 我本来就要去，一起吧。]
      - en: [Go on then., I'd like that., All right. Not the front row., Why not?, I was hoping you would ask., Done.]
        zh: [行，去就去。, 好啊，说定了。, 好吧，别坐头一排就行。, 去呗。, 就等你这句话呢。, 成。]

  decline:
    lines:
      - if: not believes(the_news)
        en: [I'll believe it when I see the projector., I doubt there will be any film.]
        zh: [等我见着放映机再说吧。, 我看这电影未必放得成。]
      - en: ["Don't count on me.", I'll see how I feel., I won't promise.]
        zh: [你别等我。, 到时候再看吧。, 我可不敢打包票。]
