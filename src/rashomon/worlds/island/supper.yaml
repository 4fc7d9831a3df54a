# Meals, and the dead man's toast.

define:
  mealtime: (clock >= 21:50 and clock < 22:40) or (clock >= 06:05 and clock < 06:40)

goals:
  find_food: null
  come_to_table:
    says: {en: come to table, zh: 去餐厅吃饭}
    if: mealtime
    again: 2h
    appeal: firmly(4)
    steps: {verb: eat, at: dining_room}
  sit_on:
    says: {en: sit on at table, zh: 在桌边再坐一会儿}
    again: 1h
    if: here == dining_room and clock >= 22:00 and clock < 22:25
    done: false
    appeal: firmly(3.5)
    steps: {verb: sit_at_table}

verbs:
  eat:
    if: here.food and my.hunger > 0.25
    takes: 15m
    appeal: 3 * my.hunger - 2
    report: {en: "", zh: ""}

  sit_at_table:
    name: {en: sit at table, zh: 坐在桌边}
    about: {en: stay in your chair, zh: 坐着不动}
    if: here == dining_room and mealtime
    takes: 10m
    focus: 0.2
    appeal: -1
    report: {en: "", zh: ""}
    do: {feel: fatigue, by: 0.01}

  answer_the_dead:
    name: {en: answer the tape, zh: 回应那盘磁带}
    about: {en: say what you think of Lu Heng's toast, zh: 说说你对陆衡那番话的看法}
    speech: true
    salience: 0.2
    if: clock >= 22:15 and clock < 22:20 and lately(5m, "toast")
    cooldown: 1h
    appeal: 1.2 + 3 * whim("toast")
    lines: {en: Turn it off., zh: 关掉。}

people:
  gu_changfeng:
    lines:
      answer_the_dead:
        en: [There was an inquest. I have the finding framed., Ten years and he still can't bring a scene in on time.]
        zh: [当年是有结论的，意外。那张纸我还裱着。, 十年了，他还是改不了拖戏的毛病。]
  jiang_li:
    lines:
      answer_the_dead:
        en: [He had help with that. He never wrote a line so good., "Seven, he says. He has left himself out, as directors do."]
        zh: [这词不是他写的。他写不出这么好的。, 七个。他把自己漏了，当导演的都这样。]
  shao_mingxuan:
    lines:
      answer_the_dead:
        en: [That timer was wound today. Dead men don't wind timers., Somebody threaded that tape. Somebody here.]
        zh: [这定时器是今天才上的弦。死人不会上弦。, 带子是有人装上去的。就在咱们当中。]
  cheng_yishen:
    lines:
      answer_the_dead:
        en: [Well. I've had worse notices. Is there any more of this wine?, "It's a joke. It's one of his jokes, isn't it? Somebody laugh."]
        zh: [嗬，比这难听的影评我也挨过。还有酒吗？, 这是玩笑吧？他就爱开这种玩笑。你们倒是笑啊。]
  tang_man:
    lines:
      answer_the_dead:
        en: [Nobody say a word. You can't sue the dead but you can certainly be quoted., "That is slander, and I want the tape."]
        zh: [谁都别接话。死人是告不了的，活人说的可句句算数。, 这是诽谤。那盘带子给我。]
  bai_yu:
    lines:
      answer_the_dead:
        en: [He was very ill at the end. They say all sorts of things., She had such cold hands. I'm sorry. I don't know why I said that.]
        zh: [他最后病得很重。那种时候，人什么话都说。, 她的手总是很凉。对不起，我不知道为什么说这个。]
  wen_yan:
    lines:
      answer_the_dead:
        en: [He's right. You all know that he's right., Not one of us has said her name since the boat.]
        zh: [他没说错。你们都知道他没说错。, 从上船到现在，还没有一个人提过她的名字。]

devices:
  to_table:
    at: "22:02"
    do: {run: sit_down}
  to_breakfast:
    at: "06:15"
    do: {run: sit_down}

  the_supper_gong:
    at: "21:50"
    do: {emit: gong, audience: everyone, salience: 0.51, report: {en: The gong goes for supper., zh: 开饭的锣响了。}}

  the_directors_toast:
    at: "22:15"
    do:
      - emit: toast
        audience: dining_room
        place: dining_room
        salience: 0.3
        report:
          en: >-
            A timer clicks behind the sideboard, and Lu Heng's voice comes off a tape: “Thank you for coming. It took seven of
            you to drown one girl, and none of you got a credit. I have put that right.”
          zh: 餐柜后面的定时器咔哒一响，磁带里传出陆衡的声音：“谢谢各位赏光。淹死一个姑娘，用了你们七个人，片尾却一个名字也没有。我给补上了。”

routines:
  sit_down:
    - emit: meal
      if: people_at(dining_room)
      audience: dining_room
      place: dining_room
      with: {diners: people_at(dining_room), kind: '"supper" if day == 1 else "breakfast"'}

wording:
  meal.supper: {en: "At the long table, over hot soup and under the seven cans: {diners}.", zh: "{diners}围着长桌坐下，守着七只胶片盒喝热汤。"}
  meal.breakfast: {en: "Breakfast is last night's soup, for {diners}.", zh: "早饭是昨晚的剩汤。桌边坐着{diners}。"}
