- id: bai_lu
  name: {en: Bai Lu, zh: 白露}
  mbti: ENFJ
  bio: {en: "The innkeeper, who has settled a hundred quarrels.", zh: 客栈掌柜，劝过的架不下一百场。}

- id: tie_sheng
  name: {en: Tie Sheng, zh: 铁生}
  mbti: ISTP
  bio: {en: A farrier of few words., zh: 钉马掌的，话很少。}

- id: su_he
  name: {en: Su He, zh: 苏禾}
  mbti: INTJ
  bio: {en: A surveyor who trusts nothing that she has not measured., zh: 测绘员，没亲手量过的一概不信。}

- id: lao_kang
  name: {en: Old Kang, zh: 老康}
  mbti: ESTJ
  bio: {en: "A caravan master, used to being obeyed.", zh: 马帮头领，习惯了别人听他的。}

- id: a_yue
  name: {en: Ayue, zh: 阿月}
  mbti: ESFP
  bio: {en: A singer on her way to a wedding., zh: 赶去婚宴唱曲的歌女。}

- id: meng_qiu
  name: {en: Meng Qiu, zh: 孟秋}
  mbti: INFP
  bio: {en: A student who has failed the examinations twice., zh: 两次落榜的书生。}

- id: jin_bao
  name: {en: Jin Bao, zh: 金宝}
  mbti: ENTP
  bio: {en: A pedlar who would argue the price of snow., zh: 货郎，连雪都能跟人讲出价来。}

- id: yun_gu
  name: {en: Aunt Yun, zh: 云姑}
  mbti: ISFJ
  bio: {en: A midwife who has seen every kind of fear., zh: 接生婆，什么样的害怕都见过。}

- id: shi_tou
  name: {en: Pebble, zh: 石头}
  mbti: ENFP
  bio: {en: "The post rider, who cannot keep a thought to himself.", zh: 驿站的信差，心里存不住话。}
