# One true ending, and three that lose. Each of those takes two steps, and says that it is final.

endings:
  - id: morning
    winner: player
    report:
      en: >-
        Nothing is left to do but wait for midnight.
        The wheels ring hollow on the bridge, span after span, and then they are on earth again. Far below,
        one window has a lamp in it, and a big man is waving his cap. Doctor Su closes her bag. Sprout puts an egg in
        your hand, and will not take the coppers. You look at the time. It is one minute past twelve.
      zh: 剩下的只有等。午夜，车轮上了桥，一孔，又一孔，然后重新踏上了实地。桥下有一扇窗点着灯，一个大个子朝它拼命挥帽子。苏大夫合上药箱。豆芽往你手里塞了个蛋，说什么也不收钱。你看了看钟点：十二点零一分。

  - id: wrong_man
    report:
      en: >-
        The train is stopped and emptied for the arrest. At midnight it blows up in a siding, which settles the scarred
        man's guilt. You are commended. They shoot him on Friday, and on Saturday another train goes into the Blackwater.
        You wait to wake at the cold window, and never do.
      zh: 为了抓人，列车停进岔道，乘客全下了车。十二点，空车炸了，疤脸汉子的罪名就此坐实。你得了嘉奖。星期五他被枪决，星期六，另一趟车栽进了黑水河。你等着在那扇冰凉的车窗边醒来，再也没有等到。

  - id: halted
    report:
      en: >-
        The train screams to a halt, and everyone is got out into the fields before the van goes up. The conductor counts
        heads twice. He is one short. In the spring it is another bridge, and you are not on that train.
      zh: 列车尖叫着停住。行李车炸上天之前，所有人都撤到了田里。车长点了两遍人数，少了一个。开春，炸的是另一座桥，而你不在那趟车上。

  - id: jumped
    report:
      en: >-
        You roll down the bank and lie there, alive. The red lamp dwindles toward the bridge. You live to be very old,
        and can never bear the smell of tea eggs.
      zh: 你滚下路基，还活着。那盏红灯朝大桥越去越远。你后来活了很大年纪，一辈子闻不得茶叶蛋的气味。

routines:
  see_if_it_is_over:
    - {end: morning, if: learnt(proof) and world.arrested and coffin.state == stopped}

devices:
  # To walk away is to think better of it.
  second_thoughts:
    when: arrived
    if: me == player
    do:
      - {set: gate.state, to: shut}
      - {set: brake.state, to: covered}
      - {put: charge_sheet, in: null}

wording:
  ended.looped_out:
    en: The cold window, once more. This time you do not lift your head, and the train goes on without you.
    zh: 又是那扇冰凉的车窗。这一回你没有抬头，列车自顾自地开了下去。

verbs:
  sign:
    name: {en: sign the charge sheet (ends the story), zh: 在控状上签字（故事就此结束）}
    about: {en: "This is final: the scarred man is arrested, and there is no next loop.", zh: 无法挽回：疤脸汉子被捕，不再有下一轮。}
    if: charge_sheet in items_at(here)
    costs: 0
    appeal: -9
    do: {end: wrong_man}

  uncover:
    name: {en: uncover, zh: 掀开罩子}
    about: {en: This does not stop the train yet., zh: 这一步还不会停车。}
    target: brake
    if: here == dining_car and learnt(bomb) and brake.state == covered
    costs: 0
    lingers: 15s
    audience: me
    report:
      en: You lift the glass. One pull would save the passengers and let the spy walk away, for good.
      zh: 你掀起玻璃罩。只要一拉，乘客得救，间谍脱身，再也不能重来。
    appeal: -2
    do: {set: brake.state, to: uncovered}

  pull_brake:
    name: {en: pull the brake (ends the story), zh: 拉闸停车（故事就此结束）}
    about: {en: "This is final: the train stops, the spy goes free, and there is no next loop.", zh: 无法挽回：列车停下，间谍脱身，不再有下一轮。}
    if: here == dining_car and brake.state == uncovered and not world.arrested
    costs: 0
    appeal: -9
    do: {end: halted}

  unlatch:
    name: {en: unlatch, zh: 拉开}
    about: {en: It opens on the night., zh: 门外就是黑夜。}
    target: gate
    if: here == platform and learnt(blast) and gate.state == shut
    costs: 0
    lingers: 15s
    audience: me
    report:
      en: The gate swings out over the track. One step would take you off this train, and you would never wake on it again.
      zh: 栅门荡了出去。再迈一步就离开了这趟车，从此不会再在车上醒来。
    appeal: -2
    do: {set: gate.state, to: opened}

  jump:
    name: {en: jump from the train (ends the story), zh: 跳车（故事就此结束）}
    about: {en: "This is final: you save yourself alone, and there is no next loop.", zh: 无法挽回：只救你自己，不再有下一轮。}
    if: here == platform and gate.state == opened and not world.arrested
    costs: 0
    appeal: -9
    do: {end: jumped}
