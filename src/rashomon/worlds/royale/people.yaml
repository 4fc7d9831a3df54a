# Everyone wakes alone. Nerve and loyalty are drawn from the seed, so no seat is born to win.

- id: odile
  name: {en: Odile, zh: 欧黛}
  look: {hair: bun, hair_colour: chestnut, eyes: lashes, outfit: cloak, colour: blue, accent: cream, hat: kerchief}
  place: chapel
  bio:
    en: A midwife who went through the ice on her way to a birth. She means to arrive, however late.
    zh: 接生婆，赶去接生的路上踩塌了冰面。再晚，她也要赶到。

- id: bram
  name: {en: Bram, zh: 布朗}
  look: {hair: bald, age: old, beard: moustache, build: broad, outfit: vest, colour: red, accent: yellow}
  place: boatyard
  bio:
    en: A retired fairground wrestler who threw every bout he was paid to. He would like to win one honestly.
    zh: 退了休的庙会摔跤手，收钱打了一辈子假赛。他想真真正正赢一回。

- id: suvi
  name: {en: Suvi, zh: 苏薇}
  look: {hair: braids, hair_colour: blond, eyes: lashes, outfit: overalls, colour: yellow, accent: cream, hat: straw}
  place: orchard
  bio:
    en: A beekeeper, slow to anger. Nobody else knows how to winter her forty hives.
    zh: 养蜂人，轻易不动气。那四十箱蜂怎么过冬，只有她知道。

- id: corvin
  name: {en: Corvin, zh: 柯文}
  look:
    hair: parted
    hair_colour: black
    eyes: sleepy
    beard: goatee
    outfit: suit
    colour: purple
    accent: yellow
    neck: bow
  place: pawnshop
  bio:
    en: A card sharp with beautiful manners. He has never yet sat at a table he could not leave.
    zh: 彬彬有礼的老千。这辈子还没有哪张牌桌是他下不来的。

- id: nesrin
  name: {en: Nesrin, zh: 奈琳}
  look:
    hair: long
    hair_colour: black
    skin: tan
    eyes: sharp
    glasses: square
    outfit: robe
    colour: black
    accent: white
  place: schoolhouse
  bio:
    en: A magistrate who signed one sentence too quickly. The appeal is on her desk, unopened.
    zh: 法官，有一份判决签得太快。申诉状还在她桌上，没有拆封。

- id: tam
  name: {en: Tam, zh: 阿潭}
  look: {hair: messy, hair_colour: ginger, skin: pale, eyes: round, outfit: shirt, colour: green, accent: cream}
  place: mill
  bio:
    en: A young roofer who looked down once. His wedding is on Saturday.
    zh: 年轻的瓦匠，只往下看了那么一眼。他的婚礼就在星期六。

- id: ilka
  name: {en: Ilka, zh: 伊卡}
  look: {hair: ponytail, eyes: sharp, outfit: coat, colour: teal, accent: wine, hat: beanie}
  place: lighthouse
  bio:
    en: A smuggler who knows fog and trusts nobody. Her daughter is waiting up.
    zh: 走私贩，懂雾，不信人。女儿还在家里等门。

- id: joss
  name: {en: Joss, zh: 乔石}
  look: {hair: curly, beard: stubble, build: broad, outfit: apron, colour: orange, accent: white, hat: chef}
  place: bathhouse
  bio:
    en: A ship's cook who talks when he is frightened. He owes his brother an apology.
    zh: 船上的厨子，一害怕就话多。他还欠哥哥一句对不起。
