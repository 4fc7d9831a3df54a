# The things on the train, and what a close look at each shows.

names:
  unsearched: {en: "damp, with something in the pocket", zh: 还湿着，口袋里有东西}
  damp: {en: still damp, zh: 还湿着}
  scorched: {en: the hem is scorched now, zh: 下摆不知何时焦了一圈}
  holed: {en: there is a small round hole over the heart, zh: 胸口多了一个小圆洞}
  fastened: {en: locked, zh: 锁着}
  shut: {en: shut, zh: 关着}
  opened: {en: open, zh: 开着}
  covered: {en: its glass cover is down, zh: 玻璃罩扣着}
  uncovered: {en: its glass cover is up, zh: 玻璃罩掀开了}
  stopped: {en: "open, and its clock is stopped", zh: 开着，里面的钟停了}

items:
  overcoat:
    name: {en: the overcoat, zh: 大衣}
    about: {en: "Yours, it seems.", zh: 看样子是你的。}
    place: player
    facts: {state: unsearched}
  suitcase:
    name: {en: the suitcase, zh: 皮箱}
    about: {en: The scarred man's. It is roped at the corners., zh: 疤脸汉子的，四角捆着麻绳。}
    place: coach
    facts: {state: fastened}
  gate:
    name: {en: the gate, zh: 栅门}
    about: {en: A waist-high gate above the steps., zh: 踏板上方一道齐腰的小铁门。}
    place: platform
    facts: {state: shut}
  iron_box:
    name: {en: the iron box, zh: 铁盒}
    about: {en: Bolted to the wall beside the lamp., zh: 钉在红灯旁边的壁板上。}
    place: platform
    facts: {state: fastened}
  brake:
    name: {en: the emergency brake, zh: 紧急制动闸}
    about: {en: A red handle. Penalty for improper use., zh: 一个红把手，写着“擅动者罚”。}
    place: dining_car
    facts: {state: covered}
  charge_sheet:
    name: {en: the charge sheet, zh: 控状}
    about: {en: It lacks only a signature., zh: 只差一个签名。}
  valise:
    name: {en: the valise, zh: 提包}
    about: {en: "On berth 7, with three brass dials.", zh: 搁在七号铺上，带三个铜字轮。}
    place: sleeper
    facts: {state: fastened}
  tool_roll:
    name: {en: the tool roll, zh: 工具卷}
    about: {en: "Worn canvas, on the tuner's berth.", zh: 旧帆布的，在调琴师的铺上。}
    place: sleeper
  van_door:
    name: {en: the van door, zh: 行李车的门}
    facts: {locked: true}
  coffin:
    name: {en: the coffin, zh: 棺材}
    about: {en: "Black lacquer, roped to the floor.", zh: 黑漆的，用绳子固定在地板上。}
    place: van
    facts: {state: shut}
  mailbags:
    name: {en: the mailbags, zh: 邮袋}
    about: {en: "A heap of them, with a small quilt tucked behind.", zh: 堆成一垛，后面掖着一床小被子。}
    place: van

routines:
  free_the_door:
    - {set: van_door.locked, to: false, audience: me}

devices:
  let_yourself_in:
    when: arrived
    if: me == player and event.place == van
    do:
      emit: let_in
      audience: me
      report: {en: The spare key is gritty with sand. It turns., zh: 备用钥匙上还沾着沙子，一拧就开。}

  a_close_look:
    when: [examine, glance]
    do:
      - let: it
        be: event.target
      - {learn: ticket, if: it == overcoat}
      - {set: overcoat.state, to: damp, if: it == overcoat and overcoat.state == unsearched}
      - {learn: ticking, if: it == suitcase and may_teach(it)}
      - {learn: footprints, if: it == mailbags}
      - {learn: new_screws, if: it == coffin and may_teach(it)}
      - emit: noticed
        audience: me
        with: {kind: sight_of(it)}
      - {learn: cut_felt, if: sight_of(it) == "felt_matches"}

define:
  may_teach(it): >-
    not learnt(ticket) if it == overcoat
    else not learnt(ticking) and suitcase.state == fastened if it == suitcase
    else not learnt(footprints) if it == mailbags
    else not (learnt(new_screws) or learnt(bomb)) if it == coffin
    else it == tool_roll and learnt(red_felt) and not learnt(cut_felt) and tuner not in company
  sight_of(it): >-
    ("roll_guarded" if tuner.place == sleeper else "felt_matches" if learnt(red_felt) else "tool_roll") if it == tool_roll
    else "coffin_open" if it == coffin and coffin.state != shut
    else "clock" if it == suitcase and suitcase.state == opened
    else "papers" if it == valise and learnt(identity)
    else it

wording:
  noticed.overcoat: {en: "Besides the ticket, a few coppers and a pencil.", zh: 除了车票，只有几个铜板，一截铅笔。}
  noticed.suitcase: {en: "Tick, tick, tick. It is heavy, and it is locked.", zh: 滴答，滴答。箱子很沉，上着锁。}
  noticed.clock: {en: Two painted ducks swim on the clock's face., zh: 钟面上画着一对鸳鸯。}
  noticed.gate:
    en: Only a latch. The train slows before the bridge, and a person might jump and live.
    zh: 只有一个插销。上桥前车会减速，跳下去也许摔不死。
  noticed.iron_box:
    en: The guard's bell, locked with a square key. The keyhole has been freshly oiled.
    zh: 是车长用的电铃，得用方头钥匙开。锁眼刚上过油。
  noticed.brake:
    en: It would stop the train in open country, where anyone could walk off into the dark. You would have to be very sure of the danger.
    zh: 一拉，车就停在荒郊野地，谁都能趁黑走掉。没亲眼见着祸事，动不得。
  noticed.charge_sheet: {en: It names the scarred man. A signature cannot be taken back., zh: 上面写的是疤脸汉子。字签下去，就收不回来了。}
  noticed.valise:
    en: Your thumb knows these dials, but not the number. You would have left yourself a note, in a pocket perhaps.
    zh: 你的拇指认得这几个字轮，却记不得号码。你该给自己留过话，也许在口袋里。
  noticed.papers: {en: You know by heart all that is in it., zh: 里面的东西，你都记在心里了。}
  noticed.roll_guarded:
    en: The tuner's hand comes down on it. “My living, friend.” He goes for his tea at 23:50.
    zh: 调琴师的手按了上来：“吃饭的家伙，见谅。”他十一点五十才去喝茶。
  noticed.tool_roll:
    en: Forks, a lever, wedges, a strip of red felt. None of it means anything to you yet.
    zh: 音叉，扳手，木楔，一条红呢子。眼下还看不出什么名堂。
  noticed.felt_matches: {en: "Forks, a lever, wedges, and something red.", zh: 音叉，扳手，木楔，还有一角红色。}
  noticed.coffin: {en: It smells of almonds., zh: 凑近了，有一股苦杏仁味。}
  noticed.coffin_open:
    en: Yellow blocks, packed like soap, and far too many to move. The three wires are red, black and white.
    zh: 黄色的药块码得像肥皂，多得搬不走。三根线，一红，一黑，一白。
  noticed.mailbags: {en: Letters that will never arrive., zh: 一袋袋寄不到的信。}
