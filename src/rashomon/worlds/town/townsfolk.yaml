# Ten households. Each person starts at home (`place`), lunches at `table`, and spends an evening out at `haunt`.
# A smaller population takes them from the top, so the one with the news comes first.

people:
  nell:
    name: {en: Nell, zh: 乔师傅}
    look:
      hair: bun
      age: old
      eyes: lashes
      glasses: round
      outfit: overalls
      colour: teal
      accent: cream
      prop: watch
    mbti: ENFP
    place: quills
    facts: {job: repair_shop, table: teahouse, haunt: landing}
    knows: the_news
    bio:
      en: >-
        Mends clocks and radios at sixty-eight, and ran the projector until the cinema shut. She has found a reel of
        the town as it was forty years ago, and wants everyone to see it.
      zh: 本名乔月娥，六十八岁，修钟表和收音机，电影院关门前是放映员。她翻出一卷四十年前拍镇子的胶片，想让全镇人都看看。

  wren:
    name: {en: Wren, zh: 麦穗}
    look:
      hair: braids
      hair_colour: ginger
      skin: fair
      eyes: lashes
      outfit: overalls
      colour: green
      accent: cream
      prop: hammer
    mbti: INFP
    place: oakes
    facts: {job: repair_shop, table: oakes, haunt: landing}
    bio:
      en: The bakers' daughter, apprenticed to Nell. She finds clocks easier than customers.
      zh: 饼铺家的女儿，跟着乔师傅学手艺。她觉得钟表比顾客好打交道。

  pip:
    name: {en: Pip, zh: 乔小川}
    look: {hair: messy, eyes: round, outfit: uniform, colour: green, accent: yellow, hat: peaked, prop: scroll}
    mbti: ESFP
    place: quills
    facts: {job: post_office, table: teahouse, haunt: inn}
    bio:
      en: Nell's grandson, and the postman. His round takes twice as long as it should.
      zh: 乔师傅的孙子，邮递员。一趟信总要送出两趟的工夫。

  dora:
    name: {en: Dora, zh: 田桂香}
    look:
      hair: curly
      hair_colour: ginger
      skin: fair
      eyes: lashes
      outfit: apron
      colour: pink
      accent: white
      prop: basket
    mbti: ESFJ
    place: oakes
    facts: {job: bakery, table: oakes, haunt: teahouse}
    bio:
      en: Keeps the bakery counter, and can tell from an order who has guests.
      zh: 在饼铺站柜台，看谁多买了几个饼，就知道谁家来了客。

  hugh:
    name: {en: Hugh, zh: 麦大成}
    look:
      hair: crop
      skin: fair
      beard: moustache
      build: broad
      outfit: apron
      colour: khaki
      accent: white
      hat: chef
      prop: bread
    mbti: ISFJ
    place: oakes
    facts: {job: bakery, table: oakes, haunt: landing}
    bio:
      en: The baker. He married Dora so as never to have to finish a sentence.
      zh: 饼铺师傅。自从娶了田桂香，他就再没用得着把一句话说完。

  ivy:
    name: {en: Ivy, zh: 柳三娘}
    look: {hair: bun, hair_colour: grey, skin: tan, eyes: lashes, outfit: robe, colour: purple, neck: beads, prop: cup}
    mbti: ENFJ
    place: larks
    facts: {job: teahouse, table: teahouse, haunt: landing}
    bio:
      en: A widow who runs the teahouse, and seats people beside whomever she thinks they need.
      zh: 守寡多年，开着茶馆。她觉得谁该跟谁聊聊，就把谁安排在一桌。

  tess:
    name: {en: Tess, zh: 柳芽}
    look:
      hair: ponytail
      hair_colour: black
      skin: tan
      eyes: lashes
      outfit: uniform
      colour: sky
      accent: white
      prop: clipboard
    mbti: ENFP
    place: larks
    facts: {job: clinic, table: teahouse, haunt: inn}
    bio:
      en: Ivy's daughter, and the nurse. She has a ticket to the city that she keeps exchanging.
      zh: 柳三娘的女儿，诊所的护士。一张进城的车票，改签了一回又一回。

  silas:
    name: {en: Silas, zh: 贺守义}
    look:
      hair: bald
      age: old
      eyes: sharp
      glasses: square
      outfit: vest
      colour: navy
      accent: red
      neck: tie
      prop: keys
    mbti: ISTJ
    place: cranes
    facts: {job: post_office, table: cranes, haunt: teahouse}
    bio:
      en: The postmaster. He voted to shut the cinema, and still has the figures to show why.
      zh: 邮局局长。当年关电影院他投了赞成票，那本账至今还留着。

  winnie:
    name: {en: Winnie, zh: 金凤}
    look:
      hair: curly
      eyes: lashes
      build: broad
      outfit: apron
      colour: orange
      accent: olive
      hat: straw
      prop: basket
    mbti: ESFP
    place: cranes
    facts: {job: market, table: cranes, haunt: teahouse}
    bio:
      en: Sells vegetables, and throws in the news for nothing. Married to Silas, to general surprise.
      zh: 卖菜的，买菜白送闲话。她嫁给贺守义，全镇到今天也没想通。

  gus:
    name: {en: Gus, zh: 冯满仓}
    look: {hair: parted, skin: tan, beard: full, build: broad, outfit: vest, colour: wine, accent: yellow, prop: flask}
    mbti: ESTP
    place: finches
    facts: {job: inn, table: inn, haunt: inn}
    bio:
      en: Landlord of the Otter. He will bet on anything, and forgets to collect.
      zh: 水獭酒馆的老板。什么都敢赌，赢了又总忘记收钱。

  mabel:
    name: {en: Mabel, zh: 冯巧云}
    look:
      hair: bun
      skin: tan
      eyes: sharp
      outfit: overalls
      colour: blue
      accent: red
      hat: kerchief
      prop: clipboard
    mbti: ESTJ
    place: finches
    facts: {job: plum_works, table: plum_works, haunt: inn}
    bio:
      en: Forewoman of the plum works, and Gus's elder sister. She checks his books unasked.
      zh: 梅子厂的工头，冯满仓的姐姐。弟弟的账，不请她也要查。

  otto:
    name: {en: Otto, zh: 余老六}
    look: {hair: crop, skin: brown, beard: full, outfit: apron, colour: yellow, accent: navy, hat: beanie, prop: rod}
    mbti: ENTP
    place: weir_cottage
    facts: {job: market, table: inn, haunt: inn}
    bio:
      en: The fishmonger. Every fish that he describes is bigger than any that he has sold.
      zh: 鱼贩子。他嘴里的鱼，条条比摊上的大。

  una:
    name: {en: Una, zh: 余小满}
    look:
      hair: braids
      hair_colour: black
      skin: brown
      eyes: lashes
      outfit: apron
      colour: red
      accent: white
      hat: chef
    mbti: ISFP
    place: weir_cottage
    facts: {job: inn, table: inn, haunt: landing}
    bio:
      en: Cooks at the Otter. As Otto's daughter, she grew up dividing everything by three.
      zh: 酒馆的厨子，余老六的女儿。从小听她爹说话，都先打个三折。

  edith:
    name: {en: Edith, zh: 沈若兰}
    look: {hair: bob, hair_colour: grey, skin: fair, eyes: lashes, outfit: white_coat, colour: teal, prop: medicine_bag}
    mbti: INTJ
    place: marshes
    facts: {job: clinic, table: clinic, haunt: landing}
    bio:
      en: The doctor. She came home for one year to look after her father, nineteen years ago.
      zh: 镇上的大夫。说是回来照顾父亲一年，一待就是十九年。

  colm:
    name: {en: Colm, zh: 许文舟}
    look: {hair: messy, beard: goatee, glasses: round, outfit: jacket, colour: brown, accent: cream, prop: book}
    mbti: INFJ
    place: marshes
    facts: {job: school, table: school, haunt: teahouse}
    bio:
      en: Teaches reading and writing, and is married to Edith. His history of the town has reached chapter two.
      zh: 语文老师，沈若兰的丈夫。他那部镇志，写到了第二章。

  walter:
    name: {en: Walter, zh: 沈伯年}
    look:
      hair: bald
      age: old
      skin: fair
      beard: full
      outfit: coat
      colour: navy
      accent: sky
      hat: peaked
      prop: cane
    mbti: ISTJ
    place: marshes
    facts: {job: landing, table: teahouse, haunt: teahouse}
    bio:
      en: Edith's father. At seventy-nine he sells the ferry tickets, and writes down the height of the river daily.
      zh: 沈若兰的父亲，七十九了，在渡口卖票，每天记一笔水位。

  amos:
    name: {en: Amos, zh: 石铁山}
    look:
      hair: crop
      hair_colour: grey
      skin: dark
      beard: stubble
      outfit: overalls
      colour: grey
      accent: orange
      prop: hammer
    mbti: ISTP
    place: stones
    facts: {job: plum_works, table: plum_works, haunt: inn}
    bio:
      en: Tends the boiler at the works, and says that it is the one thing there that listens.
      zh: 梅子厂的锅炉工。他说全厂就这台锅炉听得懂人话。

  ruth:
    name: {en: Ruth, zh: 何秀英}
    look:
      hair: bun
      hair_colour: grey
      skin: dark
      eyes: lashes
      outfit: apron
      colour: wine
      accent: cream
      hat: kerchief
    mbti: ISFJ
    place: stones
    facts: {job: plum_works, table: plum_works, haunt: teahouse}
    bio:
      en: Has sorted plums for thirty years. She keeps a plate warm for Amos, and another for their son.
      zh: 拣了三十年梅子。灶上总温着两碗饭，一碗给石铁山，一碗给儿子。

  jem:
    name: {en: Jem, zh: 石磊}
    look:
      hair: curly
      hair_colour: black
      skin: dark
      eyes: round
      outfit: sweater
      colour: blue
      accent: white
      prop: rope
    mbti: ESTP
    place: stones
    facts: {job: landing, table: inn, haunt: inn}
    bio:
      en: Works the ferry. Amos and Ruth's son, he reports to the clinic with very small injuries.
      zh: 摆渡的，石铁山和何秀英的儿子。擦破点皮也要往诊所跑。

  hazel:
    name: {en: Hazel, zh: 韩雪}
    look: {hair: bob, eyes: sharp, glasses: square, outfit: suit, colour: red, neck: beads, prop: megaphone}
    mbti: ENTJ
    place: teachers_house
    facts: {job: school, table: school, haunt: teahouse}
    bio:
      en: The head teacher. She has a five-year plan for the school, and one for the town if it asks.
      zh: 校长。她给学校订了五年计划，给镇子也订了一份，只等人来问。

  felix:
    name: {en: Felix, zh: 方知远}
    look: {hair: spiky, glasses: round, outfit: vest, colour: olive, accent: yellow, neck: bow, prop: notebook}
    mbti: INTP
    place: teachers_house
    facts: {job: school, table: teahouse, haunt: landing}
    bio:
      en: The science teacher, here since spring. He knows the local beetles better than the local people.
      zh: 自然课老师，开春才来。镇上的甲虫他都认得，人还没认全。

  cleo:
    name: {en: Cleo, zh: 唐宁}
    look: {hair: long, hair_colour: black, eyes: sleepy, outfit: white_coat, colour: purple, prop: flask}
    mbti: INTP
    place: dye_loft
    facts: {job: clinic, table: clinic, haunt: teahouse}
    bio:
      en: The dispenser. She weighs everything twice, including what she is told.
      zh: 药剂师。什么都要称两遍，别人的话也不例外。

  rafe:
    name: {en: Rafe, zh: 陆一鸣}
    look: {hair: parted, eyes: sleepy, outfit: vest, colour: black, accent: red, neck: bow, prop: notebook}
    mbti: ENTP
    place: dye_loft
    facts: {job: teahouse, table: teahouse, haunt: inn}
    bio:
      en: Waits at table in the teahouse, strictly as research for a novel.
      zh: 茶馆的跑堂。据他说，这纯粹是为了写小说体验生活。

  bea:
    name: {en: Bea, zh: 白露}
    look: {hair: ponytail, eyes: lashes, outfit: dress, colour: yellow, accent: red, hat: beret, prop: brush}
    mbti: ISFP
    place: dye_loft
    facts: {job: bakery, table: dye_loft, haunt: landing}
    bio:
      en: Makes the pastries, and draws the customers on the paper bags.
      zh: 饼铺的点心师傅，爱在纸袋上给顾客画像。

  ned:
    name: {en: Ned, zh: 丁实}
    look: {hair: short, glasses: square, outfit: suit, colour: khaki, accent: green, neck: tie, prop: flowers}
    mbti: INFJ
    place: dye_loft
    facts: {job: plum_works, table: teahouse, haunt: landing}
    bio:
      en: Bookkeeper at the works. He buys a pastry from Bea every day, and does not like sweet things.
      zh: 梅子厂的会计。天天去买白露做的点心，其实他不爱吃甜的。
