# A bio goes into a model's prompt, and an about is there for anyone to see. Secrets belong in replies and clues.

- id: player
  name: {en: the traveller, zh: 旅人}
  place: coach
  about: {en: "Someone in a damp overcoat, with no hat.", zh: 穿一件湿大衣，没戴帽子。}
  bio: {en: A passenger on the night express., zh: 夜行快车上的一位乘客。}
  look: {hair: messy, hair_colour: black, eyes: round, outfit: coat, colour: khaki, accent: navy, neck: scarf, prop: watch}

- id: child
  name: {en: Sprout, zh: 豆芽}
  place: coach
  about: {en: A girl of nine with a basket of tea eggs. Her eyes miss nothing., zh: 八九岁的小姑娘，挎一篮茶叶蛋，眼睛一刻也不闲着。}
  bio: {en: "Sells tea eggs up and down the train. Quick, cheeky, and all business.", zh: 在车上来回卖茶叶蛋。嘴快，机灵，张口就是生意。}
  look: {age: child, hair: braids, hair_colour: black, eyes: round, outfit: apron, colour: red, accent: cream, prop: basket}

- id: scarred_man
  name: {en: the scarred man, zh: 疤脸汉子}
  place: coach
  about: {en: "A big man, burnt from ear to chin. He keeps rolling a cigarette and looking at the time.", zh: 大个子，一道烧疤从耳根拖到下巴。手里搓着烟卷，不住地看钟点。}
  bio: {en: A third-class passenger. He uses few words and dislikes questions., zh: 三等车的乘客。话少，不爱被人问。}
  look: {build: broad, hair: crop, hair_colour: black, skin: tan, eyes: sharp, beard: stubble, outfit: jacket, colour: olive, accent: brown}

- id: doctor
  name: {en: Doctor Su, zh: 苏大夫}
  place: dining_car
  about: {en: A woman with a medical bag. She looks up whenever a door opens., zh: 带着药箱的女大夫。门一响，她就抬一次头。}
  bio: {en: "A physician on her way north. Calm, dry and exact.", zh: 北上行医的大夫。冷静，话说得又淡又准。}
  look: {hair: bob, hair_colour: black, eyes: lashes, glasses: round, outfit: coat, colour: teal, accent: white, prop: medicine_bag}

- id: inspector
  name: {en: Inspector Luo, zh: 罗探长}
  place: dining_car
  about: {en: "A tired policeman, with handcuffs on his belt and a supper he has not touched.", zh: 一脸倦容的警探，腰里别着手铐，面前的夜宵一口没动。}
  bio: {en: "An inspector of the railway police. Weary, formal and slow to be persuaded.", zh: 铁路警察的探长。疲惫，讲规矩，轻易不信人。}
  look: {hair: parted, eyes: sleepy, beard: moustache, hat: fedora, outfit: suit, colour: brown, accent: grey, neck: tie, prop: notebook}

- id: conductor
  name: {en: Conductor Geng, zh: 耿车长}
  place: sleeper
  about: {en: "An old man in a well-brushed uniform, with the keys on a chain.", zh: 老车长，制服刷得干干净净，钥匙用链子拴在腰上。}
  bio: {en: "Thirty-one years on this line. Courteous, fussy, and fond of the regulations.", zh: 在这条线上跑了三十一年。客气，啰嗦，开口闭口是章程。}
  look: {age: old, hair: short, hair_colour: silver, hat: peaked, outfit: uniform, colour: navy, accent: yellow, prop: keys}

- id: tuner
  name: {en: the piano tuner, zh: 调琴师}
  place: sleeper
  about: {en: "A slight, smiling man with dark glasses and a blind man's cane.", zh: 清瘦和气，戴一副墨镜，拄一根盲杖。}
  bio: {en: "Tunes pianos for schools and churches. Gentle, unhurried and very polite.", zh: 给学堂和教堂调钢琴。温和，慢条斯理，礼数周全。}
  look: {build: slim, hair: parted, hair_colour: grey, skin: pale, glasses: dark, outfit: robe, colour: grey, accent: cream, prop: cane}
