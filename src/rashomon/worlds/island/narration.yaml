# How the night is told. Wordings are taken in turn, so only a later one may say "again".
# Each must be true of any killer, in any place, light or weather, and must tell a guest nothing that the guest did not perceive.

narration:
  events:
    # The evening.
    began:
      weight: 3
      prose:
        en: "The door of Tidewatch closes on seven people: Gu Changfeng, the producer; Jiang Li, the writer; Cheng Yishen, the leading man, and Tang Man, his agent; Shao Mingxuan, the rigger; Wen Yan, who ran the camera; and Bai Yu, the doctor. They were last together on the night that Shen Qing drowned."
        zh: 听潮堡的大门在七个人身后关上了：制片顾长风，编剧江离，男主角程亦深和他的经纪人唐曼，道具师邵铭轩，摄影温言，随组大夫白聿。上一回聚得这么齐，还是沈青淹死的那一夜。
    dealt.murderer: &always {weight: 3}
    said.hand_out: *always
    said.haggle: {weight: 1}
    chore_done: {weight: 2}
    chore_done.skiff: *always
    chore_done.fuse_box: *always
    meal.supper: {prose: {en: "Supper is hot soup, ladled out for {diners}.", zh: "{diners}围着长桌坐下，各喝各的汤。"}}
    toast: {major: true}
    said.answer_the_dead: *always
    lightning: {weight: 3, prose: {en: The bell tower takes a stroke of lightning., zh: 一道闪电劈在钟楼上。}}
    play_piano: {weight: 3, prose: {en: "{actor} sits down at the keys, and plays from memory.", zh: "{actor}在琴凳上坐下，凭着记性弹了起来。"}}
    talk_closed.agreed: {weight: 1.5, prose: {en: "It is settled that {party} will {goal}.", zh: "事情说定了：{party}{goal}。"}}

    # Comings and goings, fetching and small talk. A scene's lead says where people are, and a finding names its object.
    arrived: &never {weight: 0}
    turned_in: *never
    take: *never
    examine: *never
    go_through: *never
    trace_seen: *never
    luggage_rifled: *never
    wood_splinters: *never
    blocked: *never
    failed: *never
    script_presses.ahead: *never
    said.agree: *never
    said.decline: *never
    said.take_leave: *never
    said.keep_together: *never
    said.ask_about: *never
    said.dont_know: *never
    said.insist: &slight {weight: 0.9}
    said.tell: *slight
    said.yield_the_floor: *never

    # The night ten years ago. The first to find a thing reads it out; those who come after only learn the same.
    found:
      weight: 3
      again:
        en: ["{actor} has found {kind} too, and learns the same.", "{actor} pores over {kind}, and now knows as much.", "{actor} is not the first tonight to stop at {kind}."]
        zh: ["{actor}也找到了{kind}，看到的是同一件事。", "{kind}里的事，现在{actor}也知道了。", "今晚在{kind}跟前停下来的，{actor}不是头一个。"]
    found_nothing: {weight: 3, prose: {en: "{actor} searches {kind}, and searches again. Somebody has been here first.", zh: "{actor}把{kind}翻了一遍，又翻一遍。有人抢先了。"}}
    found_nothing.armchair: *never
    found_nothing.bookcase: *never
    unlock: {weight: 2}
    force: *always
    dig: *always
    run_film: *always
    throw_away: *always
    rinse: *always
    shelve: *always
    burn_proof:
      weight: 3
      prose:
        en: ["{actor} feeds {target} to the fire, and stirs the ash.", "{actor} puts {target} in the flames. After ten years, it takes very little time.", "{actor} burns {target}, and stays to see the last of it go."]
        zh: ["{actor}把{target}送进火里，又把灰拨散了。", "{actor}把{target}丢进火里。悬了十年的心事，烧起来不过一会儿。", "{actor}点着了{target}，守到最后一角也成了灰。"]

    # The killer at work.
    script_presses.near:
      prose:
        en: ["{who} feels for the folded page. It is nearly time.", "{who} goes over the next act in silence, line by line.", "{who} is counting who is left, and how long."]
        zh: ["{who}摸了摸口袋里折好的那页纸。快到时候了。", "{who}把下一幕的词在心里默了一遍。", "{who}在心里数着：还剩几个人，还剩多少时间。"]
    script_presses.overdue:
      prose:
        en: ["{who} is behind the script, and knows it.", "The hour set down for the next act has come. {who} cannot be choosy now.", "The script will not wait, and neither can {who}."]
        zh: ["{who}心里清楚：已经误场了。", "下一幕已经该开场了。{who}顾不得再挑时机。", "戏不等人，{who}也等不起了。"]
    said.tip_off:
      weight: 3
      prose:
        en: ["{actor} leans close to {target}, and hardly moves a lip. “{text}”", "{actor} has a word for {target}'s ear alone. “{text}”", "{actor} touches {target}'s sleeve, and murmurs: “{text}”"]
        zh: ["{actor}凑到{target}耳边，嘴唇几乎不动：“{text}”", "{actor}有句话，只说给{target}一个人听：“{text}”", "{actor}碰了碰{target}的袖子，悄声说：“{text}”"]
    said.go_and_see:
      weight: 3
      prose:
        en: ["{actor} has gone rather pale. “{text}”", "{actor} is a moment too long in answering. “{text}”", "{actor} swallows. “{text}”"]
        zh: ["{actor}的脸色变了变：“{text}”", "{actor}半晌才出声：“{text}”", "{actor}喉头动了动：“{text}”"]
    said.stay_put:
      weight: 3
      prose:
        en: ["{actor} does not budge. “{text}”", "{actor} draws back a little. “{text}”", "{actor} thinks it over. “{text}”"]
        zh: ["{actor}没动地方：“{text}”", "{actor}往后让了让：“{text}”", "{actor}想了想，摇头：“{text}”"]
    rummage: {weight: 3, prose: {en: "{actor} has come after all, and goes through every corner. There is no sign that anyone has been searching.", zh: "{actor}到底还是来了，把每个角落都摸了一遍。看不出有谁来翻过。"}}
    started.lurk: {weight: 3, prose: {en: ["{actor} finds a place out of sight, and waits.", "{actor} settles down to listen for footsteps."], zh: ["{actor}找了个不显眼的角落，等着。", "{actor}藏好身形，听着脚步声。"]}}
    started.kill:
      weight: 0.9  # so light that it never closes a passage ahead of the murder
      prose:
        en: ["{actor} stands quite still for a moment, listening.", "{actor} takes one soft step, and then another.", "{actor} draws a long breath, as one does before a take."]
        zh: ["{actor}站定了，侧耳听了听四下的动静。", "{actor}放轻脚步，一步，又一步。", "{actor}深深吸了一口气，像从前等着开机那样。"]
    failed.kill.0:
      weight: 3
      prose:
        en: ["{target} moves off, with a second to spare.", "{target} chooses that moment to leave, and lives by it.", "It is too late: {target} is already walking away."]
        zh: ["{target}偏在这时走开了，这一步落了空。", "只差一步。{target}抬脚走了，捡回一条命。", "晚了，{target}已经转身走远。"]
    failed.kill.1:
      weight: 3
      prose:
        en: ["There is somebody else there. {actor} is a guest again, as quickly as that.", "One pair of eyes too many. {actor} lets the moment go by.", "They are not alone after all, and {actor}'s face is put back in order."]
        zh: ["多了一个人。一眨眼，{actor}又是那个寻常的客人了。", "偏偏多出一双眼睛。{actor}只好把这一刻放了过去。", "旁边有人。{actor}把脸上的神色收了回去。"]
    fought_off: {major: true}
    last_words: *always
    died.murder:
      prose:
        en:
          - "There is no second take. {by} stays until {who} is quite dead, and a little longer; then leaves a page of the script, feels for the old cue wire, and pulls. Below the island the sea goes on as before."
          - "It is soon over, and it makes very little noise. {who} has had ten years more than Shen Qing, and will have no more. {by} waits for the shaking to pass, and pulls the cue."
          - "If {who} has an answer, it comes too late. {by} does what the script says, and does not look away; there was enough of that ten years ago. Afterwards only one of them is breathing."
          - "{by} has rehearsed this so often that it feels like remembering. Then {who} is dead, and looks younger, much as in the days of the shoot. The cue wire gives with a click."
          - "Nobody says cut. {by} plays the scene to its end, and {who} dies in it. For a while there is only the sound that the castle was named for."
          - "{by} had thought that it would grow easier, and it has. {who} lies dead. One more name can come off the call sheet."
          - "There is a scuffle in the dark, very close, and then something worse: quiet. {who} is dead."
        zh:
          - "这一条不用重拍。{by}等到{who}断了气，又多等了一会儿，才留下一页剧本，摸到当年的信号线，往下一拉。岛下的潮水照旧涨落。"
          - "前后没有多久，也没有多大声响。{who}比沈青多活了十年，到此为止。{by}等手不抖了，才去拉那根信号线。"
          - "{who}就算有话要答，也来不及了。{by}照着剧本做完，从头到尾没有移开眼睛；十年前，移开眼睛的人已经够多。末了，两个人的呼吸只剩下一个。"
          - "这场戏{by}在心里排过太多遍，真做起来，倒像在回忆。{who}死了，脸显得年轻了些，依稀还是拍戏那年的样子。信号线咔哒一响。"
          - "没有人喊停。{by}把这一场演到了底，{who}死在了戏里。有好一阵，只听得见潮声。"
          - "{by}原想，这种事大概会越做越容易。果然。{who}没了气息，通告单上又可以划掉一个名字。"
          - "黑暗里一阵挣动，近在咫尺，随后静得怕人。{who}死了。"
    draw_knife: *always
    cut_power: *always
    power_fails: *always
    wash_hands: *always
    blood_seen: *always
    tidy_up:
      weight: 3
      prose:
        en: ["{actor} goes round the body on hands and knees, feeling for anything dropped.", "{actor} stays to tidy the set, an inch at a time.", "{actor} looks {target} over once more, for whatever might tell tales."]
        zh: ["{actor}伏下身，绕着尸体一寸寸摸过去，生怕落下什么。", "{actor}没急着走，先把现场收拾了一遍。", "{actor}回头又查了查{target}身上，看有没有会说话的东西。"]
    plant_a_mark:
      weight: 3
      prose:
        en: ["{actor} leaves {mark} on the body, for somebody else to explain.", "{actor} dresses the set with {mark}. It will point the wrong way.", "{actor} adds a false touch before going: {mark}."]
        zh: ["{actor}在尸体上留下{mark}，好让别人去解释。", "{actor}不慌不忙地布了景，留下{mark}，好把人往岔路上引。", "临走，{actor}又添了一笔假的：{mark}。"]

    # The alarm.
    can_burns:
      weight: 3
      prose:
        en: ["Something catches with a thud, and roars. The bitter smell of burning film goes through the house, and under every door.", "The roar comes again. This time nobody needs to be told what the smell is.", "Another can goes up. The smoke knows its way through the house by now."]
        zh: [轰的一声，有什么烧着了。老胶片呛人的焦味漫过全堡，钻进每一道门缝。, 又是轰的一声。这一回，谁也不用问那是什么气味。, 又一只胶片盒烧了起来。焦烟熟门熟路，漫遍了整座城堡。]
    can_found:
      weight: 3
      prose:
        en: ["A cry goes up: “It's {can}, burnt to ash! And there's a lamp lit on the cue board. It says {scene}!” The voice is {actor}'s.", "“That was {can}! The board says {scene}. Who's there?” {actor} shouts through the smoke.", "It is {can}, and the cue board says {scene}. {actor} calls it out, and is afraid to count heads."]
        zh: ["有人失声叫道：“{can}烧成灰了！信号板上亮着一盏灯，是{scene}！”是{actor}的声音。", "“是{can}！灯亮在{scene}，谁在那儿？”{actor}呛着烟喊。", "烧掉的是{can}，信号板上亮的是{scene}。{actor}喊出这个地方，嗓子都变了。"]
    body_found:
      major: true
      prose:
        en: ["{actor} speaks to {who}, and speaks again, before understanding. Pinned beside the body is {page}. The scream carries to every room.", "It is {actor} who finds {who}, lying as no sleeper lies, with {page} close by. The cry is heard all over the island.", "{actor} sees {page} first, and does not want to look further. Beside it {who} lies dead. Once more a scream goes through Tidewatch."]
        zh: ["{actor}叫了{who}一声，又叫一声，这才明白过来。尸体旁边，钉着{page}。那一声惨叫，全堡都听见了。", "是{actor}找到了{who}。睡着的人不是那样躺的，何况旁边还钉着{page}。喊声传遍了全岛。", "{actor}先看见{page}，就不敢再往下看了。是{who}，已经没了气。听潮堡里又响起一声惨叫。"]
    examine_body:
      weight: 3
      prose:
        en: ["{actor} kneels by {target}, since somebody must.", "{actor} closes {target}'s eyes, and unpins the page.", "{actor} bends to {target}. They all know the procedure by now."]
        zh: ["总得有人去看。{actor}在{target}身边跪了下来。", "{actor}替{target}合上眼，取下那页纸。", "{actor}朝{target}俯下身去。该看哪里，如今谁都知道了。"]
    page_read: *always
    body_examined.stabbed:
      weight: 3
      prose:
        en: ["It was done with a kitchen knife, and that is not all: {actor} finds {marks}.", "The knife again. On the body {actor} finds {marks}.", "A kitchen knife, as before. {actor} looks closer, and finds {marks}.", "It was done with a kitchen knife. {actor} finds nothing else."]
        zh: ["致命的是一把厨刀。不止如此，{actor}还找到了{marks}。", "又是厨刀。{actor}在尸体上找到了{marks}。", "还是厨刀。{actor}凑近些，看见了{marks}。", "致命的是一把厨刀。此外，{actor}什么也没找到。"]
    body_examined.strangled:
      weight: 3
      prose:
        en: ["There is a length of film round the neck, and that is not all: {actor} finds {marks}.", "A length of film again. On the body {actor} finds {marks}.", "Strangled with film, as before. {actor} looks closer, and finds {marks}.", "There is a length of film round the neck. {actor} finds nothing else."]
        zh: ["脖子上勒着一截胶片。不止如此，{actor}还找到了{marks}。", "又是一截胶片。{actor}在尸体上找到了{marks}。", "还是用胶片勒的。{actor}凑近些，看见了{marks}。", "脖子上勒着一截胶片。此外，{actor}什么也没找到。"]

    # The inquest.
    said.call_assembly: {weight: 3, prose: {en: ["{actor} finds a voice first. “{text}”", "{actor} has seen enough. “{text}”", "{actor} calls them together. “{text}”"], zh: ["还是{actor}先发了话：“{text}”", "{actor}看不下去了：“{text}”", "{actor}哑着嗓子招呼众人：“{text}”"]}}
    assembly_opens:
      weight: 3
      prose:
        en: ["There is no coroner this time. {present} make a ring, with more room between them than a ring needs.", "They gather again: {present}. Nobody stands with a back to anybody.", "The ring forms once more, such as it is: {present}."]
        zh: ["岛上没有警察，只好自己审。{present}站成一圈，彼此都隔得远了些。", "人又聚齐了：{present}。谁也不肯把后背留给别人。", "{present}再一次围拢来，已经围不成一个圈了。"]
    said.account: *always
    said.false_account: *always
    said.testify: *always
    said.challenge: *always
    said.cite: *always
    said.deny: *always
    said.contradict: *always
    said.confront: *always
    said.denounce: *always
    said.abstain: *always
    caught_lying: {weight: 3, prose: {en: ["{actor} knows now that {liar} has lied.", "{liar}'s lie is not lost on {actor}."], zh: ["{actor}心里有数了：{liar}说了谎。", "{liar}的谎，没瞒过{actor}。"]}}
    said.point_at: {weight: 3, prose: {en: ["{actor} rounds on {target}. “{text}”", "{actor} is looking at {target}. “{text}”", "{actor} points at {target}. “{text}”"], zh: ["{actor}冲着{target}去了：“{text}”", "{actor}盯住{target}：“{text}”", "{actor}抬手指向{target}：“{text}”"]}}
    said.vote: {weight: 3, prose: {en: ["{actor} votes against {target}. “{text}”", "{actor}'s hand goes up against {target}. “{text}”", "{actor} casts a vote against {target}. “{text}”"], zh: ["{actor}投了{target}：“{text}”", "{actor}举手指认{target}：“{text}”", "{actor}这一票给了{target}：“{text}”"]}}
    vote_opens: {weight: 3, prose: {en: ["It comes to a vote, and {needed} hands will condemn.", "The talk runs out. It will take {needed} hands.", "There is nothing left but to vote; {needed} will do it."], zh: ["该表决了。凑够{needed}票，就定一个人的罪。", "话说尽了，只剩举手。要{needed}票。", "又到了表决的时候。{needed}票，一条命。"]}}
    vote_complete:
      weight: 3
      prose:
        en: ["The hands are counted, and counted again. It is {chosen}.", "There are hands enough. A space opens round {chosen}.", "The count is quickly done, and it is {chosen}.", "The hands are counted, and there are too few for anyone. They will have to go on sharing the house.", "No name has enough hands. They break up, each watching the others go.", "The count settles nothing, and the ring comes apart."]
        zh: ["票数了一遍，又数一遍。是{chosen}。", "票够了。{chosen}身边一下子空了出来。", "票很快就点完了，是{chosen}。", 票点完了，谁也没过半。他们还得在一个屋檐下待下去。, 哪个名字都凑不够票。众人散开，各自盯着别人的背影。, 数来数去没有结果，只好散了。]
    died.executed:
      prose:
        en: ["They walk {who} down to the sea cave, where they all stood ten years ago, and chain the grating. The tide takes its time. Once again, nobody goes in.", "They know the way to the cave by now. The chain goes round the grating, with {who} behind it, and they wait until there is only the water to hear.", "{who} is taken down to the cave. Nobody has to be told what to do, and the tide does the rest."]
        zh: ["众人把{who}押进海蚀洞，锁上铁栅。十年前，他们也是站在这里。潮水不慌不忙地涨上来，这一回，还是没有人下水。", "去海蚀洞的路已经走熟了。铁链绕上栅门，{who}在里头。他们在外头等着，直到只剩水声。", "{who}被带下了海蚀洞。用不着谁吩咐，剩下的事，交给了潮水。"]
    tragedy:
      major: true
      prose:
        en: ["Afterwards they go through {who}'s coat, and then through the lining. No script; no letter. They have drowned the wrong person, and the killer is still one of them.", "There is nothing in {who}'s pockets either. Wrong again, and fewer faces left to choose from.", "{who}'s coat is as empty as the others. The killer has hardly needed to lift a hand."]
        zh: ["事后他们翻遍{who}的外套，连衬里都撕开了。没有剧本，也没有信。淹错了人。凶手还在他们中间。", "{who}的口袋里同样什么也没有。又错了，可猜的人却更少了。", "{who}的外套还是空的。凶手几乎用不着自己动手。"]

    # The small hours, and the morning.
    watch_posted: {weight: 1.5, prose: {en: ["The first watch in the hall falls to {sentry}.", "The watch passes to {sentry}."], zh: ["轮到{sentry}在门厅守夜。", "守夜的换成了{sentry}。"]}}
    prowler_seen: {prose: {en: ["{watcher} sees {actor} go by at this hour, and says nothing.", "{actor} is up and about. {watcher}, on watch, takes note."], zh: ["{watcher}看见{actor}这个钟点还在走动，没有作声。", "{actor}从跟前过去了。守夜的{watcher}记在了心里。"]}}
    light_lamp: *always
    dawn_bell: {weight: 3, prose: {en: The clockwork in the tower lets go. The bell rings in the dawn for whoever is left to hear it., zh: 钟楼里的机括一松，晨钟响了，也不管还剩几个人听。天亮了。}}
    head_count: {weight: 3, prose: {en: "They count heads in the grey light: {present}. Seven came, and the count is {heads}.", zh: "众人就着灰白的天光点名：{present}。应声的，一共{heads}个。"}}
    ferry_arrives: {major: true, prose: {en: "A horn sounds across the water, the first voice from outside all night. The ferry will wait twenty minutes, and no longer.", zh: 海面上传来一声汽笛，这是一整夜头一个岛外的声音。渡船只等二十分钟，过时不候。}}
    handed_over: *always

  # A setting follows a lead such as "a little later", so it is something that goes on, and not something that merely is.
  places:
    hall: {setting: {en: ["Every word comes back off the flagstones.", "The cold is coming up through the flagstones."], zh: [说一句话，石板地就回一句。, 寒气正从石板地里往上渗。]}}
    dining_room: {setting: {en: ["The film cans are waiting in a row on the sideboard.", "The table still waits for seven."], zh: [胶片盒在餐柜上一字排开，静静等着。, 长桌还等着它的七位客人。]}}
    drawing_room: {setting: {en: A draught is lifting the dust sheets., zh: 蒙沙发的白布被风掀得一起一落。}}
    library: {setting: {en: There is a smell of books going soft., zh: 浮着一股旧书受潮的气味。}}
    study: {setting: {en: Seven photographs are watching from above the dead man's desk., zh: 七张照片从陆衡的书桌上方望下来。}}
    gallery: {setting: {en: A hundred Shen Qings are looking out of the stills., zh: 两面墙的剧照，张张都有沈青在往外看。}}
    wine_cellar: {setting: {en: The wine for the wrap party is still waiting., zh: 当年备下的杀青酒还没等到人喝。}}
    projection_room: {setting: {en: Eight seats go on facing a yellowed screen., zh: 八个座位还朝着发黄的银幕。}}
    boiler_room: {setting: {en: The pipes are knocking loudly enough to cover a voice., zh: 管道咚咚作响，盖得住人声。}}
    chapel: {setting: {en: The damp is creeping up the trestles on which she lay., zh: 当年停过她的木架正一点点返潮。}}
    attic: {setting: {en: The old costumes are stirring on their rafters., zh: 吊在梁下的戏服正轻轻地晃。}}
    blue_room: {setting: {en: Everything is waiting as Shen Qing left it., zh: 一切还是沈青走时的样子。}}
    garden: {setting: {en: The air is all salt and rosemary., zh: 海风的咸味混着迷迭香。}}
    dock: {setting: {en: The sea is sucking at the piles., zh: 海水一下一下舔着木桩。}}
    bai_room: {setting: {en: There is still a smell of iodine., zh: 十年前的碘酒味还没散尽。}}
