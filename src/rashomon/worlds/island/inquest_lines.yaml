# What is said at the assembly.

verbs:
  account:
    lines: &alibis
      - if: companions
        en:
          - "{alibi}, with {companions}. Ask, if you doubt it."
          - "{alibi}. I had {companions} in front of me the whole time."
          - "{alibi}, and I can speak for {companions} too."
        zh:
          - "{alibi}，{companions}也在，不信可以问。"
          - "{alibi}，{companions}一直在我眼前。"
          - "{alibi}。{companions}我也可以作证。"
      - if: not companions
        en:
          - "{alibi}. Alone, I'm afraid."
          - "{alibi}. Nobody saw me, and I saw nobody."
          - "{alibi}. Had I known that I'd need a witness, I would have brought one."
          - "{alibi}, and I have only my word for it."
        zh:
          - "{alibi}。可惜，就我一个人。"
          - "{alibi}。没人看见我，我也没看见别人。"
          - "{alibi}。早知道要人作证，我就带一个了。"
          - "{alibi}，信不信由你们。"
  false_account:
    lines: *alibis

  call_assembly:
    lines:
      - if: count(world.murdered) > 1
        en: ["{target}, now, whoever is left. This time we finish it.", "Back to {target}. We let somebody walk out of there last time."]
        zh: ["还活着的，都到{target}去。这一回非有个结果不可。", "回{target}。上一回，我们把人放走了。"]
      - en: ["Nobody else is on this island. Everyone to {target}, and bring your story.", "{target}, all of you. Whoever stays away is telling us something."]
        zh: ["这岛上没有别人。都到{target}来，一个一个说清楚。", "所有人，{target}集合。谁不来，谁心里有鬼。"]

  point_at:
    lines: &cases
      - if: shared_the_room(target)
        en: ["{target} was sharing that very room.", "Two went in to sit out the night, {target}, and you are the one who came out."]
        zh: ["那间屋子，{target}可是一起住的。", "{target}，两个人进去过夜，出来的只有你。"]
      - if: mark == ash
        en:
          - "{ground}. How many have you smoked tonight, {target}?"
          - "{ground}. I have never seen {target} without a cigarette."
        zh:
          - "{ground}。{target}，你今晚抽了几支？"
          - "{ground}。{target}可是烟不离手。"
      - if: mark == scratch
        en:
          - "{ground}. Hold up your hand, {target}."
          - "{ground}. That is a heavy ring that {target} wears."
        zh:
          - "{ground}。{target}，把手伸出来看看。"
          - "{ground}。{target}手上那枚戒指，分量不轻吧。"
      - if: mark == wrapper
        en:
          - "{ground}. I can smell them on you from here, {target}."
          - "{ground}. {target} has a pocketful."
        zh:
          - "{ground}。{target}，我隔这么远都闻得到你嘴里的薄荷味。"
          - "{ground}。{target}兜里装着一大把。"
      - if: mark == knot
        en:
          - "{ground}. Which hand do you write with, {target}?"
          - "{ground}. I watched {target} hold a spoon at supper."
        zh:
          - "{ground}。{target}，你是用哪只手写字的？"
          - "{ground}。吃饭的时候，我看见{target}是怎么拿勺子的了。"
      - if: mark == wool
        en:
          - "{ground}. Where did you snag that sleeve, {target}?"
          - "{ground}. And look what {target} is wearing."
        zh:
          - "{ground}。{target}，你的袖子是在哪儿钩破的？"
          - "{ground}。再看看{target}身上穿的是什么。"
      - if: mark == bootprint
        en:
          - "{ground}. Show us your soles, {target}."
          - "{ground}. We have all heard {target} on the stairs."
        zh:
          - "{ground}。{target}，把鞋底亮出来。"
          - "{ground}。{target}上楼是什么动静，大家都听过。"
      - if: mark == screw
        en:
          - "{ground}. Are your glasses quite straight, {target}?"
          - "{ground}. {target} has been pushing those glasses up all night."
        zh:
          - "{ground}。{target}，你的眼镜是不是有点歪？"
          - "{ground}。{target}今晚可一直在扶眼镜。"
      - if: ground and not mark
        en:
          - "{ground}. I would like {target} to explain that."
          - "I keep coming back to one thing: {ground}."
          - "{ground}, and I have heard no reason why."
          - "Think about it. {ground}."
        zh:
          - "{ground}。我想听{target}解释解释。"
          - "有件事我怎么也绕不过去：{ground}。"
          - "{ground}，到现在也没给个说法。"
          - "你们想想看，{ground}。"
      - if: not ground
        en:
          - "It comes down to {old_mark}, and that means {target}."
          - "I have tried to explain away {old_mark}, {target}. I can't."
          - "{old_mark}. Who else is left that it fits?"
          - "But for {old_mark}, I would never have thought it of {target}."
        zh:
          - "说到底还是{old_mark}，那就只能是{target}。"
          - "{target}，我很想替你把{old_mark}解释过去，可我做不到。"
          - "{old_mark}。剩下的人里，还有谁对得上？"
          - "要不是{old_mark}，我怎么也想不到是{target}。"
      - if: old_ground and not (ground or old_mark)
        en: ["We have all heard it, and {target} has given no answer.", "I believe what has been said about {target}.", "{old_ground}. That is enough for me."]
        zh: ["话大家都听见了，{target}答不上来。", "刚才说{target}的那件事，我信。", "{old_ground}。有这一条就够了。"]
      - if: lies_of(target)
        en: ["{target} has lied to my face once tonight, and once is enough.", "I caught {target} in one lie. I am assuming the rest."]
        zh: ["{target}今晚当着我的面撒过谎，一次就够了。", "我抓到{target}一句假话。其余的，不用再抓了。"]
      - if: not ground
        en: ["I am with {ally}. It is {target}.", "I hate to say it, but {ally} is right about {target}.", "{ally} has said what I was thinking."]
        zh: ["我跟{ally}想的一样，是{target}。", "我不想这么说，可{ally}没看错{target}。", "{ally}把我想说的都说了。"]
      - if: not old_ground and unvouched(target)
        en: ["Nobody can speak for {target}. Nobody at all.", "Take away those who had company, and I am left with {target}."]
        zh: ["没有人能替{target}作证，一个也没有。", "把有人作证的都去掉，剩下的就是{target}。"]
      - if: not old_ground
        en: ["I have no proof. I have only known {target} a long time.", "Look at {target}. That is not grief, and it is not fear."]
        zh: ["我没有证据。我只是认识{target}很久了。", "看看{target}那张脸。那不是难过，也不是害怕。"]
      - en: ["{old_ground}. It is {target}.", "{target}. You have heard why: {old_ground}."]
        zh: ["{old_ground}。就是{target}。", "{target}。理由大家都听见了：{old_ground}。"]
  vote:
    lines: *cases
  denounce:
    lines: *cases

people:
  gu_changfeng:
    lines:
      account: &gu_changfeng
        if: not companions
        en: ["For the record: {alibi}. I looked at the watch.", "{alibi}. I don't usually have to sign in."]
        zh: ["记一下：{alibi}。我看过表。", "{alibi}。平常可没人敢查我的岗。"]
      false_account: *gu_changfeng
  jiang_li:
    lines:
      account: &jiang_li
        if: not companions
        en: ["{alibi}. A weak line, I know. I'd have cut it.", "{alibi}. If I were making it up, it would be better."]
        zh: ["{alibi}。这句词很弱，我知道，换了我也要删。", "{alibi}。要是编的，我会编得比这好。"]
      false_account: *jiang_li
  shao_mingxuan:
    lines:
      account: &shao_mingxuan
        if: not companions
        en: ["{alibi}. By myself. That's all.", "{alibi}. Can't prove it."]
        zh: ["{alibi}。一个人。没了。", "{alibi}。证明不了。"]
      false_account: *shao_mingxuan
  cheng_yishen:
    lines:
      account: &cheng_yishen
        if: not companions
        en: ["{alibi}, without an audience, for once.", "{alibi}. Just me and the flask, and the flask won't talk."]
        zh: ["{alibi}。难得一回，没有观众。", "{alibi}。就我和这只酒壶，可惜它不会说话。"]
      false_account: *cheng_yishen
  tang_man:
    lines:
      account: &tang_man
        if: not companions
        en: ["{alibi}, and I will put that in writing.", "{alibi}. You will get no more without a lawyer."]
        zh: ["{alibi}，这话我可以落在纸上。", "{alibi}。再多的，等我的律师来了再说。"]
      false_account: *tang_man
  bai_yu:
    lines:
      account: &bai_yu
        if: not companions
        en: ["{alibi}. I'm so sorry, there was nobody with me.", "{alibi}. If only I had heard something."]
        zh: ["{alibi}。实在抱歉，身边没有别人。", "{alibi}。我要是听见点动静就好了。"]
      false_account: *bai_yu
  wen_yan:
    lines:
      account: &wen_yan
        if: not companions
        en: ["{alibi}. I wish I had taken a picture.", "{alibi}. I'm never in the frame, so nobody would know."]
        zh: ["{alibi}。早知道就拍一张了。", "{alibi}。我向来不在画面里，没人会留意。"]
      false_account: *wen_yan
