# What each passenger says. The first reply that fits is used, so a refusal comes last, and hints at what would help.
# Trust is set, never added, so that asking twice earns nothing.

names:
  myself: {en: who I am, zh: 我的来历}
  # How a suggestion reads, where it is no question.
  ask_child_myself: {en: ask Sprout who I am, zh: 问豆芽认不认得我}
  ask_doctor_myself: {en: ask Doctor Su who I am, zh: 问苏大夫认不认得我}
  ask_conductor_myself: {en: ask Conductor Geng who I am, zh: 问耿车长认不认得我}
  ask_doctor_password: {en: give Doctor Su the password, zh: 跟苏大夫对暗号}
  ask_conductor_stowaway: {en: promise Conductor Geng to keep Sprout's secret, zh: 向耿车长保证替豆芽保密}
  ask_inspector_identity: {en: show Inspector Luo my warrant, zh: 向罗探长出示证件}
  ask_inspector_suspicion: {en: put the case against the scarred man to Inspector Luo, zh: 向罗探长告发疤脸汉子}
  ask_inspector_proof: {en: put the proof to Inspector Luo, zh: 把铁证交给罗探长}

routines:
  win_over:
    - {feel: trust, who: speaker, toward: me, to: 0.8}

replies:
  child:
    - about: [myself, ticket]
      needs: {trust: 0.7}
      says:
        en: You gave me a whole dollar to remember a number, in case anything happened to you. Four, one, seven. Did something happen to you?
        zh: 你给过我一块大洋，叫我记个数，说怕自己出事。四、一、七。你是不是已经出事啦？
      do: {learn: combination}
    - about: unease
      needs: {trust: 0.7}
      says:
        en: Grandpa Geng lets me sleep behind the mailbags. I've no ticket, nor anywhere else. If the company hears, he loses his pension. Tell him you won't tell!
        zh: 耿爷爷让我睡在邮袋后头。我没票，也没别处去。叫路局知道了，他的养老金就没了。你去跟他说，你不告诉别人！
      do: {learn: stowaway}
    - about: red_felt
      needs: {trust: 0.7}
      says:
        en: The blind uncle has some in his tool roll. He leaves it on his berth when he goes for tea. He's funny. I dropped an egg, and he stepped right over it.
        zh: 瞎子叔叔的工具卷里就有，他去喝茶的时候搁在铺上。他可怪了，我掉了个蛋，他一抬脚就跨过去了。
      do: {learn: spilt_egg}
    - about: tuner
      if: learnt(cut_felt) or learnt(hollow_cane)
      needs: {trust: 0.7}
      says:
        en: The blind uncle? He's funny. I dropped an egg, and he stepped right over it.
        zh: 瞎子叔叔？他可怪了，我掉了个蛋，他一抬脚就跨过去了。
      do: {learn: spilt_egg}
    - about: [myself, ticket, unease, red_felt, tuner]
      says: {en: I might know. I only talk to customers. Two coppers an egg., zh: 兴许知道。可我只跟主顾说话。茶叶蛋，两个铜板一个。}
    - about: scarred_man
      says:
        en: That one's free, because he scares me. Three times he's asked when we get to the bridge. He only leaves that case to smoke, at ten to.
        zh: 这个不要钱，我怕他。他问了三遍几点上桥。那箱子他寸步不离，只有五十分去车尾抽烟才撒手。
      do: {learn: [counting_minutes, smoke_break]}
    - if: loop > 2
      says: {en: "Tea eggs! That's odd. Haven't I said that to you already tonight?", zh: 茶叶蛋——咦，这话我今晚是不是跟你说过了？}
    - says: {en: "Tea eggs, hot tea eggs! Customers get the news for nothing.", zh: 茶叶蛋，热乎的茶叶蛋！买了蛋，消息白送。}

  scarred_man:
    - about: [bomb, wedding_clock]
      if: learnt(bomb) and learnt(wedding_clock)
      says:
        en: So you know about my girl. And it goes off over her roof? Listen, then. Red and black are there for fools. Cut the white, behind the winding key.
        zh: 我闺女的事你知道了。那东西要在她家房顶上炸？听好，红的黑的都是哄傻子的。剪白的，在发条钥匙后头。
      do: [{run: win_over}, {learn: which_wire}]
    - about: wedding_clock
      says:
        en: Six years I've not seen her. You've not told the policeman? Then I owe you. I know powder and nothing else. If you ever find any, come to me.
        zh: 六年没见她了。你没告诉那个警察？那我欠你一回。我别的不会，就懂炸药。真碰上了，来找我。
      do: {run: win_over}
    - about: bomb
      says:
        en: Why ask me? Who's been talking? You know nothing about me, and until you do I know nothing about wires.
        zh: 问我干什么？谁跟你嚼舌头了？你不知道我是什么人，我也就不知道什么线不线。
    - about: powder_burns
      says:
        en: So it was powder. Plenty of men have met powder. I go out back for a smoke at ten to, and I go alone.
        zh: 是火药崩的，怎么着？挨过火药的人多了。我五十分上车尾抽烟，别跟着。
      do: {learn: smoke_break}
    - about: ticking
      says: {en: "Touch that case while I'm by, and you get off before the next station.", zh: 敢当着我的面碰这箱子，不等到站我就送你下车。}
    - needs: {trust: 0.7}
      says: {en: "She'll have a lamp in the window. You can see it from the bridge.", zh: 她会在窗口点盏灯。在桥上望得见。}
    - says: {en: Find another seat., zh: 上别处坐去。}

  doctor:
    - about: password
      says:
        en: Not until the snow. At last, Nightjar! The explosives came aboard at Stonegate, as freight. You went to look in the baggage van an hour ago. The conductor has the key.
        zh: 要等下了雪。夜鹰，你总算来了！炸药在石门站当货物上了车，你一个钟头前就说去行李车查看。钥匙在车长那儿。
      do: [{run: win_over}, {learn: [contact, codename, freight]}]
    - about: myself
      says:
        en: Hold still. Someone hit you from behind, with something thin and heavy. Have you nothing else to say to me? No? Then go through your pockets, and your luggage.
        zh: 别动。有人从背后打了你，家伙又细又沉。你没有别的话要对我说？没有？那就翻翻自己的口袋和行李吧。
      do: {learn: blow}
    - about: blast
      needs: {trust: 0.7}
      says:
        en: He has done two bridges already, and nobody can describe him. Nobody looks at him twice. And he always keeps a second way.
        zh: 他已经炸过两座桥，却没人说得出他的长相，因为没人会多看他一眼。还有，他从来都留着第二手。
      do: {learn: two_ways}
    - about: blast
      says:
        en: That is not a thing I discuss with strangers. A friend would know how to greet me.
        zh: 这种事，我不跟生人谈。要是朋友，自然知道见面该说哪句话。
    - about: scarred_man
      says:
        en: No kitchen fire did that. It was blasting powder. And look at his fingers. It takes years of explosives to turn them so yellow.
        zh: 那疤不是灶火烫的，是火药崩的。再看他的手指，摆弄多少年炸药才黄成那样。
      do: {learn: powder_burns}
    - needs: {trust: 0.7}
      says: {en: "Don't stand so near me. Watch the time.", zh: 别站得离我太近。看着点钟。}
    - says: {en: You are very pale. Were you looking for someone?, zh: 你脸色很不好。是在找什么人吗？}

  inspector:
    - about: proof
      if: not world.arrested
      needs: {trust: 0.7}
      says:
        en: The felt, the eyes, and a gun in the cane. That is all three. Steward, ask the gentleman to step over here.
        zh: 呢条，眼睛，手杖里的枪。三样齐了。茶房，请那位先生过来一趟。
      do: {run: arrest}
    - about: proof
      if: not world.arrested
      says:
        en: A fine story, from nobody in particular. Show me a warrant first.
        zh: 故事不错，可你算哪一位？先拿证件来。
    - about: identity
      says:
        en: That warrant number is good. But I hanged the wrong man once, Agent Lin. Tell me what ties yours to the crime, what he has lied about, and what I shall find on him.
        zh: 证件号码对得上。不过林特派员，我错绞过一个人。你得告诉我：那人跟案子有什么牵连，撒了什么谎，身上能搜出什么。
      do: [{run: win_over}, {learn: old_mistake}]
    - about: suspicion
      if: learnt(wedding_clock)
      says:
        en: You do not sound as if you believed it. Still, here is a charge sheet. Sign it and I take him, and there is no undoing that.
        zh: 听口气，你自己都不信。控状倒是在这儿，你签了字我就抓人，那可再也改不了。
      do: {put: charge_sheet, in: here}
    - about: suspicion
      says:
        en: It looks black, but so did my last mistake. Here is a charge sheet. Sign it and I take him, and there is no undoing that. I would look in the suitcase first.
        zh: 看着是像，我办错的那一回也像。控状在这儿，你签了字我就抓人，那可再也改不了。换了我，先看看箱子里是什么。
      do: {put: charge_sheet, in: here}
    - about: scarred_man
      says:
        en: I saw his papers at Stonegate. The man they belong to was buried last spring.
        zh: 在石门站我查过他的路条。路条上那个人，开春就下葬了。
      do: {learn: false_name}
    - about: [blast, bomb]
      needs: {trust: 0.7}
      says:
        en: Raise an alarm, and he sets it off or slips away. See to the bomb quietly, and bring me the man with proof.
        zh: 一声张，他不是引爆就是溜走。炸弹你悄悄去办；人，拿证据来，我抓。
    - about: [blast, bomb]
      says:
        en: Every night somebody has a bomb. Show me who you are, and I may listen.
        zh: 哪天夜里都有人说车上有炸弹。先证明你是谁，我再听。
    - if: world.arrested
      says: {en: I have the man. The clock is your affair., zh: 人在我手里。那只钟归你。}
    - says: {en: I am off duty until somebody proves otherwise., zh: 我下班了，除非有人拿得出证据。}

  conductor:
    - about: [stowaway, freight, van]
      if: learnt(freight) and learnt(stowaway)
      says:
        en: You won't report the child? And she was to sleep next to that! I may not part with my key. But there is a spare, under the sand in the fire bucket.
        zh: 孩子的事您不往上报？她今晚差点挨着那种东西睡！我这把钥匙照章不能离身。不过消防桶的沙子底下，还埋着一把。
      do: [{run: win_over}, {learn: spare_key}]
    - about: stowaway
      says:
        en: You won't report it? Bless you. Find out what it is you want in that van, and I will see that you get in.
        zh: 您不往上报？积德了。您打听清楚行李车里到底有什么，我一定让您进去。
      do: {run: win_over}
    - about: [freight, van]
      needs: {trust: 0.7}
      says:
        en: For you I would, but I must have a reason. Someone aboard must know what was loaded.
        zh: 您开口，我没二话，可总得有个缘由。装了什么货，车上总有人知道。
    - about: [freight, van]
      says:
        en: Nobody goes in the van. There is nobody in it. Nothing, I mean. Has that egg girl been saying something?
        zh: 行李车谁也不许进。里头没有人——我是说，没有东西。是不是卖蛋的丫头跟您说什么了？
      do: {learn: unease}
    - about: myself
      says:
        en: Berth 7, and your valise is still on it. I found you on the floor by the van door, and sat you in the coach for the air. Drink, I supposed.
        zh: 您是七号铺的，提包还在铺上。我见您倒在行李车门口，就扶到硬座去透透气。还当您喝多了。
    - about: scarred_man
      says:
        en: His ticket is in order. But three times he has asked when we are on the bridge, to the minute.
        zh: 他的票倒没毛病。就是问了三遍几点几分上桥，差一分都不行。
      do: {learn: counting_minutes}
    - about: bell
      says:
        en: The bell wire runs from the rear platform to the van, inside the roof, where nobody can get at it. The box takes a square key. I had thought that mine was the only one.
        zh: 铃线从车尾一直通到行李车，走在顶棚夹层里，谁也够不着。铃盒得用方头钥匙开，我一直当全车只有我这一把。
    - says: {en: Blackwater Bridge at midnight. We have never once been late., zh: 十二点整过黑水桥。这趟车从没误过点。}

  tuner:
    - about: [blast, red_felt, he_sees]
      if: world.arrested
      says: {en: I hit you too gently., zh: 那一下，我打轻了。}
    - about: blast
      says:
        en: What a dreadful dream. But I live by my ears, and since you mention it, something in the coach has been ticking since Stonegate.
        zh: 好吓人的梦。不过我是靠耳朵吃饭的，您这一说，硬座车厢里倒真有样东西，从石门站起就滴答个不停。
    - about: scarred_man
      if: not world.arrested
      says:
        en: I could not tell you his face. But he went by me with his suitcase, and the suitcase was ticking.
        zh: 他什么模样，我可说不上来。不过他提着皮箱从我身边过，那箱子滴答滴答地响。
      do: {learn: ticking}
    - about: red_felt
      says:
        en: Red, you say? I am afraid that colours are wasted on me.
        zh: 红的？您跟我说颜色，可是白说了。
    - about: he_sees
      says:
        en: And who will believe it? Do enjoy the bridge.
        zh: 说出去，谁信呢？待会儿过桥，好好看看风景。
    - if: world.arrested
      says: {en: How did you know? We have hardly met., zh: 你是怎么知道的？我们几乎没见过面。}
    - says:
        en: These wheels are a shade under A flat. I take my tea at ten to twelve, if you care to join me.
        zh: 这车轮的声音，比降A略低一点。我十一点五十去餐车喝茶，您不嫌弃就一道。

verbs:
  ask:
    targets:
      topic: {where: topic not in settled(whom)}
    lines:
      - if: topic == password
        en: Are the plums out in the south?
        zh: 南边的梅花开了吗？
      - if: topic == myself
        en: This will sound odd. Do you know who I am?
        zh: 这话问得怪：你知道我是谁吗？
      - if: topic == identity
        en: Lin Zhao, Railway Ministry. Warrant number 2209.
        zh: 铁道部林照，证件二二〇九号。
      - if: topic == stowaway
        en: I know where Sprout sleeps. Nobody will hear it from me.
        zh: 我知道豆芽睡在哪儿。我不会说出去。
      - if: topic == powder_burns
        en: Those are powder burns.
        zh: 你这疤，是火药崩的。
      - if: topic == proof
        en: It is the piano tuner, and I can prove it.
        zh: 是调琴师。我有证据。
      - if: topic == blast
        en: This train is going to blow up at midnight.
        zh: 这趟车十二点会爆炸。
      - if: topic == bomb
        en: There is a bomb in the van, with a clock and three wires.
        zh: 行李车里有炸弹，一只钟，三根线。
      - en: ["What can you tell me about {topic}?", "A word about {topic}."]
        zh: ["{topic}，你知道些什么？", "想跟你打听一下{topic}。"]

# A question drops off the list once it has nothing more to give.
define:
  drop(topics, done): topics if done else []
  told_of_the_scarred_man(p): >-
    smoke_break if p == child and learnt(counting_minutes)
    else powder_burns if p == doctor
    else false_name if p == inspector
    else ticking if p == tuner
    else counting_minutes
  settled(p): >-
    drop([myself, ticket], learnt(identity) or (p == child and learnt(combination)))
    + drop([myself], (p == doctor and learnt(blow)) or (p == child and learnt(ticket)))
    + drop([password], learnt(freight))
    + drop([unease], learnt(stowaway))
    + drop([stowaway, freight, van], learnt(spare_key))
    + drop([van], learnt(freight))
    + drop([blast], learnt(two_ways) if p == doctor else learnt(bomb))
    + drop([scarred_man], learnt(told_of_the_scarred_man(p)) or learnt(wedding_clock))
    + drop([ticking, powder_burns], learnt(wedding_clock))
    + drop([powder_burns], times_done("ask", p, powder_burns))
    + drop([tuner], learnt(spilt_egg) or not (learnt(cut_felt) or learnt(hollow_cane)))
    + drop([bomb, wedding_clock], learnt(which_wire))
    + drop([red_felt], learnt(spilt_egg if p == child else he_sees))
    + drop([identity], learnt(old_mistake))
    + drop([suspicion], learnt(proof))
    + drop([proof], world.arrested)
