# Further words by which typed text finds a person, a thing, a topic or a verb. Several may share a word.

cues:
  # People.
  child:
    en: [girl, child, kid, egg girl, egg seller, little girl]
    zh: [小姑娘, 丫头, 小孩, 孩子, 女孩, 卖蛋的]
  scarred_man:
    en: [scar, scarred, big man, scarface, sapper]
    zh: [疤, 疤脸, 刀疤, 汉子, 大个子, 工兵]
  doctor:
    en: [doctor, doc, dr, su, physician, woman]
    zh: [大夫, 医生, 女大夫, 苏医生]
  inspector:
    en: [inspector, luo, police, policeman, detective, officer]
    zh: [探长, 警察, 警探, 警官]
  conductor:
    en: [conductor, geng, guard, old man]
    zh: [车长, 列车长, 老耿, 列车员, 耿爷爷]
  tuner:
    en: [tuner, blind man]
    zh: [调琴, 调音师, 琴师, 盲人, 瞎子]

  # Places.
  platform:
    en: [platform, rear, tail, outside]
    zh: [车尾, 平台, 最后面]
  coach:
    en: [coach, third class, my seat]
    zh: [硬座, 三等车, 座位]
  dining_car:
    en: [dining, diner, restaurant]
    zh: [餐厅, 饭车]
  sleeper:
    en: [sleeping car, berth, berths]
    zh: [卧铺, 卧车, 七号铺]
  van:
    en: [van, baggage car, luggage van, key, spare key, fire bucket, van door]
    zh: [行李车厢, 货车, 钥匙, 沙桶, 消防桶]

  # Things.
  overcoat:
    en: [coat, pocket, pockets, clothes, myself]
    zh: [口袋, 衣服, 外套, 衣兜, 身上]
  suitcase:
    en: [case, his luggage]
    zh: [箱子, 手提箱]
  gate:
    en: [latch, railing]
    zh: [铁门, 栏杆, 插销]
  iron_box:
    en: [box, bell box]
    zh: [盒子, 铃盒, 电铃盒]
  brake:
    en: [brake, handle, cord, cover]
    zh: [制动, 刹车, 闸, 把手, 玻璃罩]
  charge_sheet:
    en: [sheet, paper]
    zh: [状子, 状纸]
  valise:
    en: [my bag, my luggage, bag, dials, berth 7, "417", 4-1-7]
    zh: [我的行李, 我的包, 皮包, 四一七, "417"]
  tool_roll:
    en: [tools, roll, toolkit]
    zh: [工具, 帆布卷]
  coffin:
    en: [casket, lid, bomb, wires]
    zh: [棺, 棺木, 棺盖, 炸弹]
  mailbags:
    en: [mail, mailbag, sacks, quilt]
    zh: [邮包, 麻袋, 被子]

  # Topics.
  myself:
    en: [who am i, about me, know me, my name, my head, seen me]
    zh: [我是谁, 我自己, 认识我, 认得我, 见过我, 我的名字, 我的头, 我叫什么]
  blast:
    en: [explode, explodes, blow up, blows up, midnight, danger, bomb]
    zh: [会炸, 要炸, 炸了, 危险, 炸弹]
  ticket:
    en: [number, combination, code, valise, who am i, who i am, about me, myself, know me]
    zh: [号码, 密码, 提包, 我是谁, 认识我, 我的来历]
  identity:
    en: [warrant, badge, papers, identity, credentials, lin zhao, who i am]
    zh: [看证件, 证件, 身份, 特派员, 林照]
  password:
    en: [plum, plums, are the plums out in the south, orders]
    zh: [梅花, 南边的梅花开了吗, 接头, 口令]
  freight:
    en: [cargo, explosives, stonegate, van, baggage van, key]
    zh: [货, 炸药, 石门, 行李车, 钥匙]
  unease:
    en: [worry, worried, afraid, conductor, geng, van, baggage van]
    zh: [心事, 怕什么, 车长, 耿车长, 行李车]
  stowaway:
    en: [bed, sleeps, stowaway, secret, pension, sprout]
    zh: [铺盖, 睡, 秘密, 保密, 养老金, 豆芽, 逃票]
  bomb:
    en: [wire, wires, defuse, explosives, coffin]
    zh: [哪根线, 拆弹, 炸药, 棺材]
  powder_burns:
    en: [powder, burns, burn, burnt, scar, fingers]
    zh: [火药, 疤, 烧伤, 手指]
  ticking:
    en: [tick, ticks, suitcase, case]
    zh: [滴答, 皮箱, 箱子]
  suspicion:
    en: [suspect, suspicious, accuse the scarred man, arrest the scarred man, scarred man, scar]
    zh: [嫌疑, 可疑, 告发, 抓疤脸汉子, 抓疤脸, 逮捕疤脸, 疤脸, 疤脸汉子]
  wedding_clock:
    en: [clock, wedding, daughter, letter]
    zh: [座钟, 钟, 女儿, 闺女, 出嫁, 婚礼]
  red_felt:
    en: [felt, cloth, strip]
    zh: [呢条, 呢子, 红布, 红呢]
  bell:
    en: [bell wire, bell box]
    zh: [铃, 铃线]
  he_sees:
    en: [eyes, can see, not blind, sight]
    zh: [眼睛, 装瞎, 看得见]
  proof:
    en: [evidence, arrest the tuner, arrest, accuse, spy, tuner, piano tuner, cane]
    zh: [证据, 抓, 逮捕, 指认, 间谍, 调琴师, 手杖]

  # Verbs. A list here replaces the library's.
  ask:
    en: [asks, tell, show, question, about, confront, mention, say, talk, what, who, why, where, promise, warn, give, arrest, accuse, arrest the tuner]
    zh: [打听, 告诉, 问问, 询问, 说, 出示, 给他看, 给她看, 看证件, 质问, 什么, 谁, 为什么, 哪, 怎么回事, 提起, 警告, 保证, 答应, 拿来, 抓, 逮捕, 指认]
  sit_it_out:
    en: [give up, skip, until the end, wait until the end, wait for midnight, wait until midnight, run out, next loop]
    zh: [放弃, 跳过, 等到最后, 坐等, 等到十二点, 等到午夜, 下一轮]
  go:
    en: [go, walk, run, head, move, enter, back, return, unlock, use, take]
    zh: [走, 前往, 回, 到, 进, 拿, 用, 打开]
  buy_egg:
    en: [buy, buy an egg, an egg, pay]
    zh: [买, 买蛋, 来一个, 来个蛋]
  dial:
    en: [open, dial, unlock, enter, try]
    zh: [开, 开锁, 输入, 拨]
  unscrew:
    en: [unscrew, pry, lift, force]
    zh: [开, 撬, 拧, 掀]
  pull_wire:
    en: [pull a wire, any wire, red wire, black wire, guess]
    zh: [扯, 随便剪, 红线, 黑线]
  cut_wire: &cutting
    en: [cut, snip, defuse, disarm, white wire, defuse the bomb, disarm the bomb, stop the bomb]
    zh: [剪, 剪断, 白线, 拆弹, 拆炸弹, 拆掉炸弹]
  defuse: *cutting
  force:
    en: [force, open, pry, break]
    zh: [撬, 打开, 砸]
  show_note:
    en: [note, write, test, show a note, hold up]
    zh: [看字条, 看纸条, 字条, 纸条, 试探, 写]
  lie_in_wait:
    en: [hide, ambush, stake out]
    zh: [躲, 藏, 守着, 蹲守]
  think:
    en: [think, hint, stuck, what now, what next]
    zh: [想想, 想一想, 提示, 头绪, 思考, 怎么办]
  uncover:
    en: [lift, open, pull]
    zh: [掀, 打开, 拉]
  pull_brake:
    en: [pull the brake, pull the emergency brake, pull the handle]
    zh: [拉闸, 拉下制动闸]
  unlatch:
    en: [open, unlatch]
    zh: [打开, 开]
  jump:
    en: [jump]
    zh: [跳车, 跳下去]
  sign:
    en: [sign, sign the charge sheet, sign the sheet]
    zh: [签字, 签名, 在控状上签字]
