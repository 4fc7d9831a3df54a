# All that can be known. A clue states a fact, and leaves the next step to the hint.

predicates:
  is_spy:
    says: {en: "{subject} is the spy", zh: "{subject}是间谍"}
    denies: {en: "{subject} is not the spy", zh: "{subject}不是间谍"}
    importance: 0.9

clues:
  # Who you are.

  blast:
    name: {en: the explosion, zh: 爆炸}
    under: &bomb {en: The explosion, zh: 爆炸}
    meta: true
    says:
      en: At midnight, on Blackwater Bridge, the train blows up. Then it is 23:45 again.
      zh: 午夜十二点，列车在黑水桥上爆炸。然后又是十一点三刻。

  ticket:
    name: {en: the ticket, zh: 车票}
    under: &me {en: Who you are, zh: 你是谁}
    says:
      en: "Your ticket is for berth 7 in the sleeper. On the back, in pencil: “Valise. Egg girl has the number.”"
      zh: 你的车票是卧铺七号。背面有一行铅笔字：“提包号码，问卖蛋的丫头。”

  blow:
    name: {en: the lump on my head, zh: 头上的伤}
    under: *me
    says:
      en: You were struck from behind, within the hour, with something thin and much heavier than it should be.
      zh: 不到一个钟头前，有人从背后打了你。那东西很细，却沉得出奇。

  combination:
    name: {en: the combination, zh: 提包号码}
    under: *me
    meta: true
    says:
      en: Your valise, in the sleeper, opens at 4-1-7.
      zh: 你的提包在卧铺车厢，号码是四一七。

  identity:
    name: {en: my warrant, zh: 我的证件}
    under: *me
    meta: true
    profile: identity
    says:
      en: You are Lin Zhao, a special agent of the Railway Ministry, on the trail of a spy aboard this train. Your warrant binds any policeman.
      zh: 你是林照，铁道部特派员，追一名间谍追上了这趟车。凭你的证件，可以调动沿线警察。

  password:
    name: {en: the password, zh: 暗号}
    under: *me
    meta: true
    says:
      en: "Your orders: find the one who carries medicine, and say, “Are the plums out in the south?”"
      zh: 你的指令：找带药的人，问一句“南边的梅花开了吗”。

  contact:
    name: {en: my contact, zh: 接头人}
    under: *me
    meta: true
    profile: contact
    says: {en: Doctor Su is your contact., zh: 苏大夫是你的接头人。}

  codename:
    name: {en: my codename, zh: 代号}
    under: *me
    meta: true
    profile: codename
    says: {en: Your codename is Nightjar., zh: 你的代号是“夜鹰”。}

  # Where the bomb is.

  freight:
    name: {en: the freight, zh: 石门站的货}
    under: *bomb
    says:
      en: Explosives were put aboard at Stonegate, as freight. They are in the baggage van, and the conductor has the key.
      zh: 炸药在石门站当作货物上了车，就在行李车里。钥匙在车长手上。

  two_ways:
    name: {en: the spy's habit, zh: 间谍的习惯}
    under: &spy {en: The spy, zh: 间谍}
    says:
      en: Nobody has ever described the spy, because nobody looks at him twice. He always keeps a second way to finish a job.
      zh: 没人说得出那个间谍的长相，因为没人会多看他一眼。他办事，从来都留着第二手。

  unease:
    name: {en: the conductor's worry, zh: 车长的心事}
    under: &van {en: The locked van, zh: 上锁的行李车}
    says:
      en: The conductor is afraid to have the van opened. It has something to do with Sprout.
      zh: 车长很怕有人进行李车。这事跟豆芽有关。

  stowaway:
    name: {en: Sprout's bed, zh: 豆芽的铺盖}
    under: *van
    says:
      en: Sprout has no ticket and no home. The conductor lets her sleep in the van, and would lose his pension for it. He is afraid that you will tell.
      zh: 豆芽没有票，也没有家。车长让她睡在行李车里，这事传出去，他的养老金就没了。他就怕你说出去。

  spare_key:
    name: {en: the spare key, zh: 备用钥匙}
    under: *van
    meta: true
    says:
      en: A spare key lies under the sand of the fire bucket. It is there in every loop, so the baggage van is no longer locked to you.
      zh: 备用钥匙埋在消防沙桶里。每一轮它都在那儿，行李车的门再也拦不住你。
    do: {run: free_the_door}

  footprints:
    name: {en: the footprints, zh: 脚印}
    under: *bomb
    says:
      en: Your hat is behind the mailbags, so this is where you were struck. The other footprints in the dust are small and neat.
      zh: 你的帽子掉在邮袋后面，原来你是在这儿挨的打。灰尘里另有一行脚印，又小又齐整。

  new_screws:
    name: {en: the coffin's screws, zh: 棺材上的螺丝}
    under: *bomb
    says:
      en: The coffin came aboard at Stonegate with no mourner. Its lid is screwed down, not nailed.
      zh: 棺材是石门站上的，没有人扶灵。棺盖没钉钉子，上的是螺丝。

  bomb:
    name: {en: the bomb, zh: 炸弹}
    under: *bomb
    meta: true
    says:
      en: The bomb is in the coffin, with a clock set for midnight and three wires. You do not know explosives well enough to say which to cut.
      zh: 炸弹在棺材里，钟定在十二点，连着三根线。你不懂炸药，看不出该剪哪根。

  # The man who must have done it.

  ticking:
    name: {en: the ticking, zh: 滴答声}
    under: &scar {en: The scarred man, zh: 疤脸汉子}
    says:
      en: The scarred man's suitcase ticks.
      zh: 疤脸汉子的皮箱在滴答作响。
    suggests: is_spy(scarred_man)

  powder_burns:
    name: {en: the powder burns, zh: 火药伤}
    under: *scar
    says:
      en: Blasting powder made the scarred man's scar, and years of explosives have stained his fingers yellow.
      zh: 疤脸汉子的疤是火药崩的，十个指头也叫炸药染黄了。
    suggests: is_spy(scarred_man)

  false_name:
    name: {en: the false name, zh: 假名字}
    under: *scar
    says: {en: The scarred man is travelling on a dead man's papers., zh: 疤脸汉子用的是一个死人的路条。}
    suggests: is_spy(scarred_man)

  counting_minutes:
    name: {en: his questions, zh: 他打听的事}
    under: *scar
    says:
      en: The scarred man has asked three times exactly when the train will be on the bridge.
      zh: 疤脸汉子问过三遍，车到底几点几分上桥。
    suggests: is_spy(scarred_man)

  smoke_break:
    name: {en: his cigarette, zh: 抽烟的工夫}
    under: *scar
    meta: true
    says:
      en: From 23:50 to 23:55 the scarred man smokes on the rear platform, and leaves his suitcase in the coach.
      zh: 十一点五十到五十五，疤脸汉子在车尾抽烟，皮箱留在硬座车厢。

  suspicion:
    name: {en: the case against the scarred man, zh: 疤脸的嫌疑}
    under: *scar
    when: learnt(ticking) and count([learnt(powder_burns), learnt(false_name), learnt(counting_minutes)]) >= 2
    says:
      en: Taken together, the ticking and the talk make the scarred man look like the spy.
      zh: 滴答声加上旁人的话，疤脸汉子看着很像间谍。
    suggests: is_spy(scarred_man)

  wedding_clock:
    name: {en: the wedding clock, zh: 陪嫁的座钟}
    under: *scar
    proves: opposite(is_spy(scarred_man))
    says:
      en: The suitcase holds a wedding clock, and a letter. The scarred man is a sapper who deserted, and his daughter marries tomorrow in the village under the bridge.
      zh: 皮箱里是一座陪嫁的座钟，还有一封信。疤脸汉子是个开了小差的工兵，女儿明天出嫁，就在桥下的村子。

  which_wire:
    name: {en: the right wire, zh: 该剪的线}
    under: *bomb
    meta: true
    says:
      en: The wire that stops the bomb's clock is the white one, behind the winding key.
      zh: 能让炸弹的钟停下的，是发条钥匙后面那根白线。

  # The man who did.

  red_felt:
    name: {en: the red felt, zh: 红呢条}
    under: *bomb
    says:
      en: The bomb made no sound, because the works of its clock are packed with a strip of red felt, cut on the slant.
      zh: 难怪炸弹没有声音：钟壳里衬着一条红呢子，断口是斜的。

  bell:
    name: {en: the bell, zh: 电铃}
    under: *bomb
    meta: true
    says:
      en: Stopping the clock is not enough. Someone fires the bomb by hand, through the bell wire, from the box on the rear platform.
      zh: 光停了钟还不够。有人在车尾平台按电铃，顺着铃线亲手引爆。

  hollow_cane:
    name: {en: the cane, zh: 手杖}
    under: &tuner {en: The piano tuner, zh: 调琴师}
    meta: true
    says:
      en: The tuner's cane is a gun, and its handle is the key to the bell box. Alone, you are no match for him.
      zh: 调琴师的手杖是一支枪，杖头就是电铃盒的钥匙。你一个人制不住他。

  spilt_egg:
    name: {en: the spilt egg, zh: 滚落的鸡蛋}
    under: *tuner
    says:
      en: The blind tuner stepped over an egg that Sprout had dropped.
      zh: 豆芽掉了一个蛋，瞎眼的调琴师抬脚跨了过去。

  cut_felt:
    name: {en: the tuner's felt, zh: 剪过的呢条}
    under: *tuner
    says:
      en: The red felt in the tuner's tool roll has been cut on the slant. It is the other end of the strip on the bomb.
      zh: 调琴师工具卷里的红呢条被斜着剪去一截，断口和炸弹上的正好对上。

  he_sees:
    name: {en: the tuner's eyes, zh: 调琴师的眼睛}
    under: *tuner
    says: {en: The tuner can see as well as you can., zh: 调琴师的眼睛，跟你的一样好。}

  old_mistake:
    name: {en: the inspector's terms, zh: 探长的规矩}
    under: *spy
    says:
      en: "The inspector once hanged the wrong man. He will act for you, given three things: what ties the man to the crime, what he has lied about, and what will be found on him."
      zh: 探长办过一桩冤案。他肯替你抓人，但要三样：那人跟案子有什么牵连，撒了什么谎，身上能搜出什么。

  proof:
    name: {en: the proof, zh: 铁证}
    under: *spy
    when: learnt(cut_felt) and learnt(he_sees) and learnt(hollow_cane)
    proves: is_spy(tuner)
    says:
      en: "The felt, the eyes, the cane: the tuner is the spy. The train is safe only with him in handcuffs and the bomb's clock stopped."
      zh: 呢条、眼睛、手杖：调琴师就是间谍。他被铐住，炸弹的钟也停下，这趟车才算平安。
