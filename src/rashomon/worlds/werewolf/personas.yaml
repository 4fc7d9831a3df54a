- id: li_si
  name: {en: Li Si, zh: 李四}
  mbti: ISTJ
  bio:
    en: The town's bookkeeper, who does the sums before he speaks.
    zh: 镇上的会计，说话前总要先算一遍。

- id: zhang_wei
  name: {en: Zhang Wei, zh: 张伟}
  mbti: ESTP
  bio:
    en: A lorry driver with a loud voice and many friends.
    zh: 跑货运的司机，嗓门大，朋友多。
  secret:
    en: He owes Li Si three months of freight money that never reached the books.
    zh: 他欠着李四三个月的运费没有入账。

- id: wang_wu
  name: {en: Wang Wu, zh: 王五}
  mbti: INFJ
  bio:
    en: A retired teacher who remembers everything that anyone has said.
    zh: 退休的语文老师，记得每个人说过的话。

- id: li_na
  name: {en: Li Na, zh: 李娜}
  mbti: ESFP
  bio:
    en: She runs the café, and all the town's news crosses her counter.
    zh: 咖啡馆老板，镇上的消息都从她的柜台过。

- id: chen_lei
  name: {en: Chen Lei, zh: 陈雷}
  mbti: INTP
  bio:
    en: He mends clocks, and seldom goes out.
    zh: 修钟表的，不爱出门。
