- id: bai_lu
  name: {en: Bai Lu, zh: 白露}
  look:
    hair: bun
    hair_colour: black
    skin: fair
    eyes: lashes
    outfit: apron
    colour: teal
    accent: cream
    prop: keys
  mbti: ENFJ
  bio: {en: "The innkeeper, who has settled a hundred quarrels.", zh: 客栈掌柜，劝过的架不下一百场。}

- id: tie_sheng
  name: {en: Tie Sheng, zh: 铁生}
  look:
    hair: crop
    hair_colour: black
    skin: tan
    beard: stubble
    build: broad
    outfit: apron
    colour: grey
    accent: brown
    prop: hammer
  mbti: ISTP
  bio: {en: A farrier of few words., zh: 钉马掌的，话很少。}

- id: su_he
  name: {en: Su He, zh: 苏禾}
  look:
    hair: bob
    hair_colour: black
    skin: fair
    eyes: sharp
    glasses: round
    outfit: coat
    colour: blue
    prop: scroll
  mbti: INTJ
  bio: {en: A surveyor who trusts nothing that she has not measured., zh: 测绘员，没亲手量过的一概不信。}

- id: lao_kang
  name: {en: Old Kang, zh: 老康}
  look:
    age: old
    skin: tan
    eyes: sharp
    beard: full
    build: broad
    outfit: cloak
    colour: wine
    hat: fedora
    hair: crop
    prop: staff
  mbti: ESTJ
  bio: {en: "A caravan master, used to being obeyed.", zh: 马帮头领，习惯了别人听他的。}

- id: a_yue
  name: {en: Ayue, zh: 阿月}
  look:
    hair: long
    hair_colour: black
    skin: pale
    eyes: lashes
    outfit: robe
    colour: pink
    accent: red
    hat: flower
    prop: guitar
  mbti: ESFP
  bio: {en: A singer on her way to a wedding., zh: 赶去婚宴唱曲的歌女。}

- id: meng_qiu
  name: {en: Meng Qiu, zh: 孟秋}
  look:
    hair: topknot
    hair_colour: black
    skin: pale
    eyes: sleepy
    outfit: robe
    colour: sky
    accent: navy
    prop: book
  mbti: INFP
  bio: {en: A student who has failed the examinations twice., zh: 两次落榜的书生。}

- id: jin_bao
  name: {en: Jin Bao, zh: 金宝}
  look:
    hair: short
    hair_colour: black
    skin: fair
    beard: moustache
    outfit: vest
    colour: yellow
    accent: red
    hat: beanie
    prop: fan
  mbti: ENTP
  bio: {en: A pedlar who would argue the price of snow., zh: 货郎，连雪都能跟人讲出价来。}

- id: yun_gu
  name: {en: Aunt Yun, zh: 云姑}
  look:
    hair: bun
    age: old
    skin: tan
    eyes: lashes
    outfit: robe
    colour: purple
    accent: navy
    hat: kerchief
    prop: basket
  mbti: ISFJ
  bio: {en: A midwife who has seen every kind of fear., zh: 接生婆，什么样的害怕都见过。}

- id: shi_tou
  name: {en: Pebble, zh: 石头}
  look:
    hair: spiky
    hair_colour: brown
    skin: tan
    eyes: round
    outfit: jacket
    colour: green
    accent: red
    hat: headband
    prop: flag
  mbti: ENFP
  bio: {en: "The post rider, who cannot keep a thought to himself.", zh: 驿站的信差，心里存不住话。}
