# The next loose end, given what is known. It words the traveller's thoughts, and draws a built-in mind along.

define:
  lead: lead_to_the_spy if learnt(bomb) and learnt(spare_key) else lead_to_the_bomb
  lead_to_the_bomb: >-
    "van" if learnt(spare_key)
    else "key" if learnt(freight) and learnt(stowaway)
    else "worry" if learnt(freight) and learnt(unease)
    else "conductor" if learnt(freight)
    else "greeting" if learnt(password)
    else "valise" if learnt(combination)
    else "number" if learnt(ticket)
    else "pockets"
  lead_to_the_wire: >-
    "sapper" if learnt(wedding_clock)
    else "suitcase" if learnt(suspicion)
    else "ask_around" if learnt(ticking)
    else "expert"
  lead_to_the_spy: >-
    lead_to_the_wire if not learnt(which_wire)
    else "cut" if not (learnt(bell) and learnt(red_felt)) and coffin.state != stopped
    else ("watched" if learnt(cut_felt) or learnt(hollow_cane) else "felt") if not learnt(spilt_egg)
    else "eyes" if not learnt(he_sees)
    else "roll" if not learnt(cut_felt)
    else "police" if not learnt(old_mistake)
    else "midnight" if not learnt(bell)
    else "ambush" if not learnt(hollow_cane)
    else "arrest" if coffin.state == stopped
    else "finish"

  # Where a lead is best followed, by the timetable in schedules.yaml.
  heading: place_for(lead)
  place_for(l): >-
    van if l in ["van", "cut", "finish"]
    else (coach if clock < 23:53 else sleeper) if l in ["number", "worry", "felt", "watched"]
    else (sleeper if clock < 23:53 else coach) if l in ["conductor", "key"]
    else (dining_car if clock < 23:53 else sleeper) if l in ["greeting", "ask_around"]
    else (sleeper if clock < 23:50 else dining_car) if l == "eyes"
    else sleeper if l in ["valise", "roll"]
    else dining_car if l in ["police", "arrest"]
    else platform if l == "ambush"
    else coach
  pressing_topics: >-
    [password, unease, stowaway, freight, wedding_clock, identity, proof]
    + ([ticket] if times_done("buy_egg", child) else [])
    + ([scarred_man] if learnt(ticking) else [])
  pressing_things: >-
    ([tool_roll] if lead == "roll" and tuner not in company else [])
    + ([coffin] if lead == "van" else [])

verbs:
  think:
    name: {en: think it over, zh: 理一理头绪}
    about: {en: A hint. It costs no action point., zh: 给一点提示，不耗行动点。}
    costs: 0
    lingers: 5s
    appeal: -3
    do: {run: reflect_on_it}
  ask:
    appeal: novelty(times_done("ask", whom, topic)) + (2 if topic in pressing_topics else -0.5)
  examine:
    appeal: novelty(times_done("examine", target)) + (3 if target in pressing_things else -0.7)
  go:
    appeal: 1.3 if target == heading else -0.5

routines:
  reflect_on_it:
    - emit: mused
      audience: me
      with: {kind: lead}

wording:
  mused.pockets: {en: "Begin with who you are. What is in your overcoat?", zh: 先弄清自己是谁。大衣口袋里有什么？}
  mused.number: {en: "The egg girl has your number, and she is kind to customers.", zh: 号码在卖蛋的丫头那儿，她对主顾最好说话。}
  mused.valise: {en: Your valise is waiting in the sleeper., zh: 你的提包还在卧铺车厢等着。}
  mused.greeting: {en: "Someone who carries medicine is waiting to hear about plums.", zh: 有个带药的人，正等着你去问梅花。}
  mused.conductor: {en: Ask the conductor about that freight., zh: 石门站那批货，得去问车长。}
  mused.worry: {en: "What is the conductor afraid of? Sprout would tell a customer.", zh: 车长到底怕什么？豆芽会告诉主顾的。}
  mused.key: {en: Let the conductor know that Sprout's bed is safe with you., zh: 去告诉车长，豆芽的铺盖你不会说出去。}
  mused.van: {en: "You know where the key is. What in the van is big enough?", zh: 钥匙在哪儿你知道了。行李车里，什么东西装得下炸药？}
  mused.expert: {en: "Who here has been near an explosion? That scar, and that suitcase, deserve a look.", zh: 车上谁像是挨过炸的？那道疤，那只皮箱，都该仔细看看。}
  mused.ask_around: {en: "Ask about the scarred man. A doctor, a policeman and a child each see different things.", zh: 打听打听疤脸汉子。大夫、警察、孩子，各有各的眼力。}
  mused.suitcase: {en: Be sure before you accuse him. The suitcase could be forced while he is away for a smoke., zh: 指认之前，先看个明白。趁他去抽烟，可以撬开皮箱。}
  mused.sapper: {en: A sapper would know the wires. Speak to him of the wedding clock., zh: 工兵认得那几根线。跟他提提那座陪嫁的钟。}
  mused.cut: {en: "Cut the white wire, and see what midnight brings.", zh: 去剪断白线，看看十二点会怎样。}
  mused.midnight: {en: "The clock is stopped. Let the time run out, and see.", zh: 钟已经停了。等到最后，看看会怎样。}
  mused.felt: {en: "Whose is the red felt? Sprout has had her nose in all the luggage.", zh: 红呢条是谁的？车上的行李，没有豆芽没瞧过的。}
  mused.watched: {en: "Could a blind man have done all this? Sprout may have noticed something about the tuner.", zh: 一个瞎子，做得成这些事吗？调琴师有什么古怪，豆芽也许瞧见过。}
  mused.eyes: {en: A written note would put the tuner's eyes to the test., zh: 写张字条给调琴师看，就能试出他的眼睛是真是假。}
  mused.roll: {en: "The tuner's tool roll lies unwatched in the sleeper from 23:50.", zh: 十一点五十以后，调琴师的工具卷就留在卧铺车厢，没人看着。}
  mused.police: {en: You will need the inspector. Tell him of your warrant., zh: 你用得着探长。向他亮明你的证件。}
  mused.ambush: {en: "Be on the rear platform before the bridge, and lie in wait.", zh: 赶在上桥之前，到车尾平台去埋伏。}
  mused.finish: {en: "You have it all. The white wire, and the proof to the inspector, both before midnight.", zh: 都齐了。剪白线，把铁证交给探长，两件事都要赶在十二点前。}
  mused.arrest: {en: The clock is stopped. Now put the proof to the inspector., zh: 钟停了。现在，把铁证交给探长。}
