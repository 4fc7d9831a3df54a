# What the traveller can do besides asking and looking. Most are offered only once a clue has suggested them.

# How a suggestion reads, where its verb and target would not read well together.
names:
  buy_egg_child: {en: buy a tea egg from Sprout, zh: 跟豆芽买个茶叶蛋}
  show_note_tuner: {en: hold up a note to the piano tuner, zh: 写张字条给调琴师看}
  uncover_brake: {en: uncover the emergency brake, zh: 掀开紧急制动闸的罩子}

verbs:
  buy_egg:
    name: {en: buy a tea egg, zh: 买个茶叶蛋}
    about: {en: Two coppers., zh: 两个铜板。}
    target: child
    if: child in company and not times_done("buy_egg", child)
    lingers: 30s
    audience: me
    report:
      en: Sprout picks you out the brownest egg. “Now you're a customer. Ask me anything.”
      zh: 豆芽挑了个最入味的给你：“这下你是主顾了，想问什么就问吧。”
    appeal: 3
    do: {feel: trust, who: child, toward: me, to: 0.8}

  dial:
    name: {en: unlock, zh: 打开}
    about: {en: You know the number., zh: 你知道号码。}
    target: valise
    if: here == sleeper and learnt(combination) and not learnt(password)
    lingers: 30s
    audience: me
    report:
      en: Four, one, seven. Under a clean shirt lie a warrant with your face on it, and one page of orders.
      zh: 四，一，七。一件干净衬衫底下，压着一张贴了你照片的证件，和一页指令。
    appeal: 6
    do:
      - {set: valise.state, to: opened}
      - learn: [identity, password]

  unscrew:
    name: {en: open, zh: 打开}
    about: {en: A coin will turn the screws., zh: 用铜板就能拧开螺丝。}
    target: coffin
    if: here == van and coffin.state == shut
    lingers: 1m
    audience: me
    salience: 0.4
    report: {en: The lid slides back. Nobody is inside., zh: 棺盖滑开了。里面没有人。}
    appeal: 6 if heading == van and (learnt(new_screws) or learnt(bomb)) else -1
    do:
      - {set: coffin.state, to: opened}
      - learn: bomb

  pull_wire:
    name: {en: pull a wire at random, zh: 胡乱扯一根线}
    about: {en: It will very likely end this loop., zh: 这一轮多半就此结束。}
    if: here == van and coffin.state == opened and not learnt(which_wire)
    audience: me
    report: {en: "Red, you decide. It is usually red.", zh: 你挑了红的。一般不都是红的么。}
    appeal: -0.5
    do: {end_loop: wrong_wire}

  cut_wire:
    name: {en: cut the white wire, zh: 剪断白线}
    about: {en: The one behind the winding key., zh: 发条钥匙后面的那一根。}
    if: here == van and coffin.state == opened and learnt(which_wire)
    lingers: 1m
    audience: me
    salience: 0.4
    report: {en: The white wire parts. The second hand trembles and stands still., zh: 白线断了。秒针抖了一抖，停住了。}
    appeal: 9
    do: {run: stop_the_clock}

  # The short cut, for someone who has done it once: the walk, the lid and the wire, for one point.
  defuse:
    name: {en: go and cut the white wire again, zh: 去行李车，照旧剪断白线}
    about: {en: "The van, the coffin and the wire, all in one.", zh: 进行李车、开棺、剪线，一气做完。}
    if: >-
      learnt(red_felt) and learnt(spare_key) and coffin.state != stopped
      and not (here == van and coffin.state == opened)
    takes: 2m
    lingers: 1m
    focus: 1
    appeal: 9 if heading == van else -1
    do:
      - {put: me, in: van, if: here != van}
      - emit: defused
        audience: me
        salience: 0.4
        report:
          en: The screws, the lid, the white wire. Your hands know the way, and the second hand stands still.
          zh: 螺丝，棺盖，白线。你的手都记得。秒针停住了。
      - run: stop_the_clock

  force:
    name: {en: force open, zh: 撬开}
    about: {en: Not while its owner is by., zh: 最好别当着主人的面。}
    target: suitcase
    if: here == coach and learnt(suspicion) and not learnt(wedding_clock)
    lingers: 1m
    audience: me
    report: {en: You work your thumbs under the catch of the suitcase., zh: 你把手指抠进皮箱的锁扣。}
    appeal: -0.5 if scarred_man in company else 6
    do:
      - if: scarred_man.place == coach
        then: {end_loop: thrown_off}
        else:
          - {set: suitcase.state, to: opened}
          - learn: wedding_clock

  show_note:
    name: {en: hold up a note to, zh: 写字条试探}
    about: {en: Without a word., zh: 一声不出。}
    target: tuner
    if: tuner in company and learnt(spilt_egg) and not learnt(he_sees)
    lingers: 1m
    audience: me
    salience: 0.4
    report:
      en: You pencil THERE IS A SPIDER ON YOUR COLLAR, and hold it up without a sound. His hand is halfway there before he stops it.
      zh: 你写下“你领子上有只蜘蛛”，一声不响地举到他面前。他的手抬到一半，僵住了。
    appeal: 6
    do: {learn: he_sees}

  lie_in_wait:
    name: {en: lie in wait, zh: 埋伏}
    about: {en: It takes the rest of this loop., zh: 这一轮剩下的时间都守在这里。}
    if: here == platform and learnt(bell) and not learnt(hollow_cane) and clock < 23:59
    costs: 0
    lingers: 1d
    focus: 1
    audience: me
    report: {en: "You press yourself into the corner behind the door, and wait.", zh: 你贴进门后的角落，等着。}
    appeal: 6

routines:
  stop_the_clock:
    - {set: coffin.state, to: stopped}
    - learn: red_felt
    - run: see_if_it_is_over

  arrest:
    - {put: tuner, in: inspector.place}
    - emit: handcuffed
      audience: me
      salience: 0.4
      report:
        en: The inspector kicks the cane away first, and then the handcuffs click. The dark glasses fall. The eyes behind them go straight to you.
        zh: 探长先一脚踢开手杖，手铐随即咔哒一响。墨镜掉在地上，后面那双眼睛直直地盯住了你。
    - {set: world.arrested, to: true}
    - run: see_if_it_is_over
