# Everyone wakes alone. Nerve and loyalty are drawn from the seed, so no seat is born to win.

- id: odile
  name: {en: Odile, zh: 欧黛}
  place: chapel
  bio:
    en: A midwife who went through the ice on her way to a birth. She means to arrive, however late.
    zh: 接生婆，赶去接生的路上踩塌了冰面。再晚，她也要赶到。

- id: bram
  name: {en: Bram, zh: 布朗}
  place: boatyard
  bio:
    en: A retired fairground wrestler who threw every bout he was paid to. He would like to win one honestly.
    zh: 退了休的庙会摔跤手，收钱打了一辈子假赛。他想真真正正赢一回。

- id: suvi
  name: {en: Suvi, zh: 苏薇}
  place: orchard
  bio:
    en: A beekeeper, slow to anger. Nobody else knows how to winter her forty hives.
    zh: 养蜂人，轻易不动气。那四十箱蜂怎么过冬，只有她知道。

- id: corvin
  name: {en: Corvin, zh: 柯文}
  place: pawnshop
  bio:
    en: A card sharp with beautiful manners. He has never yet sat at a table he could not leave.
    zh: 彬彬有礼的老千。这辈子还没有哪张牌桌是他下不来的。

- id: nesrin
  name: {en: Nesrin, zh: 奈琳}
  place: schoolhouse
  bio:
    en: A magistrate who signed one sentence too quickly. The appeal is on her desk, unopened.
    zh: 法官，有一份判决签得太快。申诉状还在她桌上，没有拆封。

- id: tam
  name: {en: Tam, zh: 阿潭}
  place: mill
  bio:
    en: A young roofer who looked down once. His wedding is on Saturday.
    zh: 年轻的瓦匠，只往下看了那么一眼。他的婚礼就在星期六。

- id: ilka
  name: {en: Ilka, zh: 伊卡}
  place: lighthouse
  bio:
    en: A smuggler who knows fog and trusts nobody. Her daughter is waiting up.
    zh: 走私贩，懂雾，不信人。女儿还在家里等门。

- id: joss
  name: {en: Joss, zh: 乔石}
  place: bathhouse
  bio:
    en: A ship's cook who talks when he is frightened. He owes his brother an apology.
    zh: 船上的厨子，一害怕就话多。他还欠哥哥一句对不起。
