# The seven who made Low Tide. Each did one thing on the night that Shen Qing drowned, and has come to bury it.

gu_changfeng:
  name: {en: Gu Changfeng, zh: 顾长风}
  look:
    hair: parted
    hair_colour: grey
    skin: fair
    eyes: sharp
    beard: moustache
    build: broad
    outfit: suit
    colour: "#5a4038"
    accent: yellow
    neck: tie
    prop: watch
  mbti: ESTJ
  facts: {room: gu_room}
  bio:
    en: >-
      The producer. He times everything by a stopwatch, and gives orders as if he still paid the wages. He smokes,
      sucks peppermints and wears a ring. He set Bai Yu up in practice, and owes Tang Man money.
    zh: 制片人。秒表不离手，张口就是命令，仿佛工钱还归他发。抽烟，含薄荷糖，戴戒指。白聿的诊所是他出的钱，他自己却欠着唐曼的债。
  secret:
    en: To save a day's money he had the cave scene shot on a spring tide. When Shen Qing drowned, he bought silence.
    zh: 为省一天的开销，他硬把海洞那场戏排在大潮夜。沈青淹死后，他花钱封了口。
  goal:
    en: Force the camphor chest in the attic, take the ledger and destroy it.
    zh: 撬开阁楼的樟木箱，取出账本毁掉。

jiang_li:
  name: {en: Jiang Li, zh: 江离}
  look:
    hair: long
    hair_colour: black
    skin: pale
    eyes: sharp
    outfit: coat
    colour: "#666876"
    accent: purple
    prop: notebook
  mbti: INTJ
  facts: {room: jiang_room}
  bio:
    en: >-
      The screenwriter, who has finished nothing since. She hugs a notebook, and corrects people as if they were
      drafts. A left-handed smoker in grey wool. She once loved Cheng Yishen, and still writes to Wen Yan.
    zh: 编剧，此后再没写完过一个本子。总抱着笔记本，听人说话像在改稿。左撇子，抽烟，穿灰呢衣。爱过程亦深，如今只和温言通信。
  secret:
    en: >-
      Low Tide was Shen Qing's script, and she put her own name on it. When Shen Qing threatened to tell, she added
      the cave scene.
    zh: 《退潮》是沈青写的，她却署了自己的名。沈青说要讲出去，她便添了海洞那场戏。
  goal:
    en: Find the key to the Blue Room, take the manuscript and hide it in the library.
    zh: 找到钥匙，打开青之房，把手稿藏进藏书室。

shao_mingxuan:
  name: {en: Shao Mingxuan, zh: 邵铭轩}
  look:
    hair: crop
    hair_colour: black
    skin: tan
    eyes: sleepy
    glasses: square
    beard: stubble
    outfit: overalls
    colour: olive
    accent: khaki
    hat: cap
    prop: rope
  mbti: ISTJ
  facts: {room: shao_room}
  bio:
    en: >-
      The rigger and props master. He never takes off his tool belt, says little and checks everything twice. He
      smokes, and wears spectacles and nailed boots. He resents Gu Changfeng, and is protective of Wen Yan.
    zh: 道具师，兼管绳索。工具腰带从不解下，话少，什么都要查两遍。抽烟，戴眼镜，穿钉靴。对顾长风有怨气，处处护着温言。
  secret:
    en: He signed off Shen Qing's safety rope, knowing that it was frayed. Then he buried the shooting log that says so.
    zh: 他明知沈青的安全绳起了毛，还是签字放行。事后，他把记着这一笔的拍摄日志埋了。
  goal:
    en: Dig the shooting log out of the garden bed and throw it in the sea.
    zh: 挖开花园的土畦，把拍摄日志扔进海里。

cheng_yishen:
  name: {en: Cheng Yishen, zh: 程亦深}
  look:
    hair: messy
    hair_colour: chestnut
    skin: fair
    eyes: round
    outfit: jacket
    colour: orange
    accent: red
    neck: scarf
    prop: flask
  mbti: ESFP
  facts: {room: cheng_room}
  bio:
    en: >-
      The leading man, a little past his best. He carries a hip flask, calls everyone darling and jokes when he is
      frightened. Left-handed, with a ring and nailed boots. He jilted Jiang Li, and leans on his agent, Tang Man.
    zh: 男主角，已有些过气。随身一只酒壶，逢人就叫亲爱的，越害怕越贫嘴。左撇子，戴戒指，穿钉靴。辜负过江离，凡事都靠经纪人唐曼。
  secret:
    en: He was drunk for the cave scene. He had Shen Qing by the hand when the water came, and he let go.
    zh: 拍海洞那场戏时他喝醉了。浪打进来，他本来抓着沈青的手，却松开了。
  goal:
    en: Get the photograph of that moment out of the album in the gallery, and be rid of it.
    zh: 从画廊的相册里抽出拍下那一刻的照片，把它毁掉。

tang_man:
  name: {en: Tang Man, zh: 唐曼}
  look:
    hair: bun
    hair_colour: "#4d3038"
    skin: fair
    eyes: lashes
    glasses: square
    outfit: suit
    colour: grey
    accent: red
    neck: bow
    prop: briefcase
  mbti: ENTJ
  facts: {room: tang_room}
  bio:
    en: >-
      Cheng Yishen's agent, and once Shen Qing's. She keeps her briefcase by her, and treats all talk as a
      negotiation. Grey wool, spectacles, a ring. She has spent ten years covering for Cheng, and holds Gu Changfeng's
      debts.
    zh: 程亦深的经纪人，当年也带沈青。公文包不离身，跟谁说话都像谈合同。穿灰呢衣，戴眼镜和戒指。替程亦深收拾了十年残局，手里攥着顾长风的欠条。
  secret:
    en: She forged Shen Qing's signature on the waiver that did away with a stunt double.
    zh: 那份同意不用替身的免责书上，沈青的签名是她伪造的。
  goal:
    en: Get the waiver out of the study desk and destroy it.
    zh: 从书房的书桌里取出免责书，把它毁掉。

bai_yu:
  name: {en: Bai Yu, zh: 白聿}
  look:
    hair: short
    hair_colour: "#3a3848"
    skin: pale
    eyes: sleepy
    glasses: round
    outfit: white_coat
    colour: sky
    accent: blue
    prop: medicine_bag
  mbti: ISFJ
  facts: {room: bai_room}
  bio:
    en: >-
      The set doctor, still with his white coat and medicine box. Gentle and apologetic, he fusses over everyone's
      health. Left-handed, with spectacles and peppermints. He owes his clinic to Gu Changfeng, and has never told Wen
      Yan that he loves her.
    zh: 随组医生，仍旧一身白大褂、一只药箱。轻声细语，总在道歉，总操心别人的身子。左撇子，戴眼镜，含薄荷糖。欠顾长风的情，对温言的心思从没说出口。
  secret:
    en: He put a sedative in Shen Qing's wine to calm her for the cave scene, and left it off the death certificate.
    zh: 沈青下水前，他往她酒里放了镇静剂，想让她定定神。死亡证明上，他只字未提。
  goal:
    en: Find the glass that Lu Heng kept in the wine cellar, examine it and wash it.
    zh: 到酒窖找出陆衡留下的那只酒杯，验过，再洗干净。

wen_yan:
  name: {en: Wen Yan, zh: 温言}
  look:
    hair: bob
    hair_colour: brown
    skin: pale
    eyes: lashes
    outfit: coat
    colour: "#a4a5ad"
    accent: teal
    hat: beret
    prop: camera
  mbti: INFP
  facts: {room: wen_room}
  bio:
    en: >-
      The cinematographer, and Shen Qing's closest friend. She hides behind a camera, notices the light first and lets
      her sentences trail away. Grey wool, nailed boots, peppermints. She trusts Shao Mingxuan, and has not forgiven
      Tang Man.
    zh: 摄影师，沈青生前最好的朋友。总躲在相机后面，先看光，再看人，话常常只说半句。穿灰呢衣和钉靴，含薄荷糖。信得过邵铭轩，至今不肯原谅唐曼。
  secret:
    en: She saw Shen Qing go under, and kept the camera rolling for ninety seconds instead of calling for help.
    zh: 她在取景器里看着沈青沉下去，没有呼救，又拍了九十秒。
  goal:
    en: Find the print of that take in the projection room and burn it.
    zh: 到放映室找出那条镜头的拷贝，烧掉。
