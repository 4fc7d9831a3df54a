# `daring`, from 0 to 1, is how soon a built-in captain acts without orders.

# The Herons
- id: maren
  name: {en: Maren, zh: 玛伦}
  look: {hair: bun, age: old, eyes: sharp, glasses: round, outfit: cloak, colour: blue, accent: white, prop: scroll}
  bio:
    en: Kept the river tolls for thirty years, and runs a war as she ran her ledgers.
    zh: 管了三十年河道税关，如今打仗也像记账，一笔都不肯含糊。
  place: reedgate
  facts: {troops: 200, wagons: 40}

- id: tolliver
  name: {en: Tolliver, zh: 托利弗}
  look: {hair: curly, beard: full, build: broad, outfit: armour, colour: teal, accent: white, prop: spear}
  bio:
    en: A ferryman who knows every one of his men by name, and hates to spend them.
    zh: 摆渡人出身，手下的兵个个叫得出名字，少一个都心疼。
  place: eelmarket
  facts: {troops: 300, wagons: 50, daring: 0.3}

- id: iska
  name: {en: Iska, zh: 伊丝卡}
  look:
    hair: ponytail
    hair_colour: black
    eyes: sharp
    outfit: armour
    colour: navy
    accent: sky
    hat: headband
    prop: sword
  bio:
    en: A salt smuggler, pardoned on condition that she win.
    zh: 贩私盐的女头目，赦免她的条件只有一个：打赢。
  place: osier_mill
  facts: {troops: 300, wagons: 50, daring: 0.7}

- id: wick
  name: {en: Wick, zh: 威克}
  look:
    hair: messy
    hair_colour: blond
    eyes: round
    age: child
    outfit: jacket
    colour: sky
    accent: navy
    hat: cap
    prop: lantern
  bio:
    en: A lamplighter's boy on a borrowed mare. He has promised to bring her back.
    zh: 点灯人的儿子，骑一匹借来的母马。他答应过人家，一定原样奉还。
  place: reedgate

# The Rams
- id: hadrek
  name: {en: Hadrek, zh: 哈德雷克}
  look:
    hair: bald
    age: old
    eyes: sharp
    beard: full
    build: broad
    outfit: cloak
    colour: wine
    accent: yellow
    prop: cane
  bio:
    en: The old duke's marshal, too lame to ride and too proud to say so.
    zh: 老公爵的元帅，腿瘸得上不了马，嘴上却从不承认。
  place: highfold
  facts: {troops: 200, wagons: 40}

- id: sunna
  name: {en: Sunna, zh: 苏娜}
  look: {hair: braids, hair_colour: blond, eyes: lashes, outfit: armour, colour: red, accent: yellow, prop: sword}
  bio:
    en: Hadrek's daughter. She obeys him to the letter, and argues afterwards.
    zh: 哈德雷克的女儿。父亲的军令她一字不差地照办，办完再回去吵。
  place: slate_hollow
  facts: {troops: 300, wagons: 50, daring: 0.3}

- id: corm
  name: {en: Corm, zh: 科尔姆}
  look:
    hair: crop
    beard: moustache
    build: broad
    outfit: armour
    colour: orange
    accent: red
    hat: helmet
    prop: hammer
  bio:
    en: A quarry foreman who has never met a wall that he could leave standing.
    zh: 采石场的工头，见了墙就手痒。
  place: barleycombe
  facts: {troops: 300, wagons: 50, daring: 0.7}

- id: linnet
  name: {en: Linnet, zh: 琳妮}
  look: {hair: bob, hair_colour: ginger, eyes: lashes, outfit: fur, colour: khaki, accent: cream, prop: staff}
  bio:
    en: A goatherd who forgets nothing that she sees, and softens none of it.
    zh: 放羊的姑娘，看过的事一件不忘，说出来也一句不拐弯。
  place: highfold
