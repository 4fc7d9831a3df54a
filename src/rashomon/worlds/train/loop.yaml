# The fifteen minutes: how they begin, how they can end, and what is not quite the same the next time.

loop:
  who: player
  lasts: 15m
  action_points: 8
  most: $most_loops

  start:
    - {run: free_the_door, if: learnt(spare_key)}
    - if: loop > 1
      then:
        - {set: overcoat.state, to: holed if learnt(hollow_cane) else scorched}
        - emit: not_quite_the_same
          if: loop == 2
          audience: me
          report: {en: The hem of your overcoat is scorched. It was not before., zh: 大衣的下摆焦了一圈。上一回还没有。}
        - run: reflect_on_it

  chapters:
    first:
      name: {en: "Chapter One: A Quarter to Twelve", zh: 第一章：十一点三刻}
      about: {en: "Find out who you are, and what is wrong with this train.", zh: 弄清你是谁，这趟车又有什么不对。}
    second:
      name: {en: "Chapter Two: The Other Passenger", zh: 第二章：同车的人}
      about: {en: "Stop the bomb, and name the spy with proof.", zh: 拆掉炸弹，拿出证据，指认间谍。}
      when: learnt(bomb)

  ends:
    time:
      name: {en: The explosion, zh: 爆炸}
      report:
        en: Midnight. The wheels ring hollow on the bridge. Then the windows turn white, and the whole train leans out over the river.
        zh: 午夜。车轮上了桥，声音一空。接着车窗一片雪白，整列车朝河心歪了下去。
      do: {learn: blast}

    thrown_off:
      name: {en: Thrown off, zh: 被扔下车}
      report:
        en: A hand closes on your collar. A door, wet air, the embankment. You are lying in the reeds when the sky lights up over the bridge.
        zh: 一只大手揪住了你的后领。车门，冷雨，路基。你躺在芦苇丛里，看见大桥那边的天亮了一下。
      do: {learn: [blast, smoke_break]}

    wrong_wire:
      name: {en: The wrong wire, zh: 扯错了线}
      report:
        en: The wire comes away quite easily. You have just time to notice that.
        zh: 线一扯就下来了，倒是不费劲。你只来得及想到这一句。
      do: {learn: blast}

    by_hand:
      name: {en: The bell, zh: 铃响}
      report:
        en: The wheels ring out on the bridge, and nothing happens. You breathe out. Then a bell shrills through every car, and the windows turn white.
        zh: 车上了桥，什么也没发生。你刚松一口气，一阵电铃响遍了每节车厢，车窗一片雪白。
      do: {learn: [blast, bell]}

    shot:
      name: {en: Shot, zh: 中枪}
      report:
        en: The red lamp goes out. Beside the bell box something is unscrewed, turn by turn. A board creaks under your foot, and the tip of a cane spits fire.
        zh: 红灯灭了。电铃盒旁边，有什么东西被一圈一圈拧开。你脚下的木板一响，一根手杖的杖尖喷出了火。
      do: {learn: hollow_cane}

wording:
  loop_began.first:
    en: You wake with your cheek against a cold window. It is 23:45. Your head aches, your overcoat is wet, and you cannot think of your name.
    zh: 你醒了，脸贴着冰凉的车窗。十一点三刻。后脑生疼，大衣是湿的，你想不起自己叫什么。
  loop_began.again:
    en: The cold window. The smell of tea eggs. It is 23:45, and only you remember.
    zh: 冰凉的车窗，茶叶蛋的气味。又是十一点三刻，只有你还记得。
  went_back: {en: The wheels run backward., zh: 车轮倒转。}
  arrived: {en: "{actor} steps through to {place}.", zh: "{actor}来到{place}。"}
  failed.no_way: {en: You will need a key. The conductor wears several., zh: 得有钥匙。车长腰上挂着一串。}
