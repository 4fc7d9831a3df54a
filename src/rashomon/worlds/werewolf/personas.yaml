- id: li_si
  name: {en: Li Si, zh: 李四}
  look: {hair: parted, hair_colour: black, skin: fair, glasses: square, outfit: vest, colour: blue, prop: clipboard}
  mbti: ISTJ
  bio:
    en: The town's bookkeeper, who does the sums before he speaks.
    zh: 镇上的会计，说话前总要先算一遍。

- id: zhang_wei
  name: {en: Zhang Wei, zh: 张伟}
  look:
    hair: crop
    hair_colour: black
    skin: tan
    beard: stubble
    build: broad
    outfit: jacket
    colour: orange
    hat: cap
    accent: navy
    prop: keys
  mbti: ESTP
  bio:
    en: A lorry driver with a loud voice and many friends.
    zh: 跑货运的司机，嗓门大，朋友多。
  secret:
    en: He owes Li Si three months of freight money that never reached the books.
    zh: 他欠着李四三个月的运费没有入账。

- id: wang_wu
  name: {en: Wang Wu, zh: 王五}
  look: {hair: bald, age: old, skin: fair, glasses: round, beard: goatee, outfit: sweater, colour: green, prop: book}
  mbti: INFJ
  bio:
    en: A retired teacher who remembers everything that anyone has said.
    zh: 退休的语文老师，记得每个人说过的话。

- id: li_na
  name: {en: Li Na, zh: 李娜}
  look:
    hair: ponytail
    hair_colour: chestnut
    skin: fair
    eyes: lashes
    outfit: apron
    colour: red
    accent: cream
    prop: cup
  mbti: ESFP
  bio:
    en: She runs the café, and all the town's news crosses her counter.
    zh: 咖啡馆老板，镇上的消息都从她的柜台过。

- id: chen_lei
  name: {en: Chen Lei, zh: 陈雷}
  look:
    hair: messy
    hair_colour: black
    skin: pale
    eyes: sleepy
    outfit: overalls
    colour: purple
    accent: cream
    prop: watch
  mbti: INTP
  bio:
    en: He mends clocks, and seldom goes out.
    zh: 修钟表的，不爱出门。
