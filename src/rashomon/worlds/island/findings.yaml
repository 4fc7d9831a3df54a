# What the things have to tell of the night ten years ago. It went like this:
#
#   two days before  Shen Qing says that she will claim her script. Jiang Li writes Scene 47, in the cave.
#   noon             Tang Man signs the waiver, and the double leaves on the ferry.
#   16:00            Gu Changfeng brings the scene forward, onto the spring tide.
#   18:00            Shao Mingxuan passes rope No. 3.
#   21:00            Cheng Yishen opens the brandy.
#   22:30            Bai Yu brings her a glass of wine.
#   23:41            A hand opens, and the rope parts. Wen Yan keeps rolling, and Lu Heng does not say cut.
#   23:43            Somebody shouts.

routines:
  # `reader` takes in what `thing` has to tell.
  take_in:
    - {add: "[thing]", to: reader.looked_at}
    - let: lesson
      be: >-
        could_not_swim(shen_qing) if thing in [diary, call_sheet]
        else wrote_low_tide(shen_qing) if thing in [gravestone, manuscript]
        else went_in_drowsy(shen_qing) if thing == costume
        else met_the_tide(shen_qing) if thing in [tide_tables, ring_bolt]
        else lost_her_rope(shen_qing) if thing in [safety_rope, well]
        else waited_for_help(shen_qing) if thing in [sound_tape, lifebuoy, lighthouse_log]
        else never_said_cut(lu_heng) if thing in [prayer_book, timetable]
        else null
    - {believe: lesson, who: reader, source: read, from: thing}
    - let: suspect
      be: thing.points_to or thing.luggage_of
    - if: suspect and suspect != reader
      believe: drawn_to(suspect, blue_room if thing == jiang_luggage else suspect.haunt)
      who: reader
      source: read
      from: thing
    - if: thing.damning and not thing.rinsed and thing.task_of != reader
      then:
        - {believe: guilt_of(thing.task_of), who: reader, source: read, from: thing}
        - {feel: trust, who: reader, toward: thing.task_of, by: -0.1, claim: guilt_of(thing.task_of)}

wording:
  # Left lying about.
  found.tide_tables:
    en: "{actor} opens the tide tables at the night she drowned: spring tide, ringed in red. Gu Changfeng has pencilled beside it, “Shoot tonight, save a day.”"
    zh: "{actor}把潮汐表翻到出事那一夜：大潮，画着红圈。旁边是顾长风的铅笔字：“今晚拍，省一天。”"
  found.call_sheet:
    en: "{actor} stops at the film's last call sheet: “Sc. 47, cave. Miss Shen CANNOT SWIM.” The double's name is struck out: “Sent home at noon, per Tang Man.”"
    zh: "{actor}在当年最后一张通告单前站住了：“第四十七场，海蚀洞。沈小姐不会水。”替身的名字划掉了，旁注：“唐曼通知，午班船送走。”"
  found.safety_rope:
    en: "{actor} runs Shen Qing's safety rope out to its broken end. Two strands of the three had rotted long before, and the tag says, “See Shao's log.”"
    zh: "{actor}把沈青用过的安全绳捋到断口：三股里有两股早就糟了。吊牌上写着：“详见邵的日志。”"
  found.cellar_book:
    en: "{actor} looks up that night in the cellar book: “21:00, brandy, one bottle, Cheng. 22:15, the same.” The second signature slides off the line."
    zh: "{actor}在领酒簿上查到了那一夜：“二十一点，白兰地一瓶，程。二十二点一刻，同上。”后一个签名滑出了格子。"
  found.costume:
    en: "{actor} finds the dresser's note in Shen Qing's costume: “Too sleepy to do her own buttons, and she had only the one glass, that Dr Bai brought up.”"
    zh: "{actor}在沈青的戏服里摸到服装师别的纸条：“她困得扣子都扣不上。统共只喝了一杯，还是白大夫端来的。”"
  found.sound_tape:
    en: "{actor} plays the sound tape of the last take. A splash; then ninety seconds of water, and the purr of Wen Yan's camera, before anyone shouts."
    zh: "{actor}放起了最后一条的同期录音。一声水响，接着整整九十秒，只有浪声和温言那台摄影机的沙沙声，然后才有人喊。"
  found.prayer_book:
    en: "{actor} leafs through a prayer book. Lu Heng has written one line in every margin: “It was the best take I ever had, and I did not say cut.”"
    zh: "{actor}翻开祈祷书。每一页的页边，都是陆衡写的同一句话：“那是我这辈子最好的一条，我没有喊停。”"
  found.gravestone:
    en: "{actor} stands at the stone: “Shen Qing, aged twenty-three. Actress.” Below, newer and badly chiselled: “And the author of Low Tide.”"
    zh: "{actor}在墓碑前蹲下：“演员沈青，年二十三。”底下另有一行，凿痕很新，手艺很差：“《退潮》作者。”"
  found.lifebuoy:
    en: "{actor} tries the lifebuoy. Its lashing is still under the first coat of paint. It hangs a minute's run from the cave, and nobody ran."
    zh: "{actor}拽了拽救生圈。绑绳上还封着头一道漆，从没解开过。从洞口跑到这里只要一分钟，那一夜没有人跑。"
  found.well:
    en: "{actor} winds up the bucket of the well. In it is a brass tag, stamped “Rope No. 3”, that somebody did not throw far enough."
    zh: "{actor}把井里的吊桶摇了上来。桶底有一块铜牌，打着“三号绳”的钢印。当年扔它的人，没扔准。"
  found.rosemary:
    en: "{actor} parts the rosemary. It thrives everywhere but on one patch, the size of a biscuit tin, where Lu Heng has stuck a plant label: “Shao's.”"
    zh: "{actor}拨开迷迭香。别处都长得很旺，只有饼干盒大的一块是秃的。陆衡在那儿插了一块花牌，上面写着一个“邵”字。"
  found.lighthouse_log:
    en: "{actor} reads the keeper's entry: “16:00, warned the producer of the tide. 23:41, a woman in the water, lamps all on her. 23:43, first shout. 00:20, brought her out.”"
    zh: "{actor}读到守塔人的记录：“十六点，已告制片今夜大潮。二十三点四十一分，一女子落水，灯全照着她。四十三分，始闻呼救。零点二十分，捞起。”"
  found.ring_bolt:
    en: "{actor} finds the painted cross where she was told to stand. On most nights the sea would have reached her waist; the spring tide's mark is an arm's length overhead."
    zh: "{actor}在铁环下找到油漆画的十字，那是她的站位。平常的夜里，水只到腰；大潮留下的那道印子，伸直胳膊才够得着。"

  # Behind locked doors.
  found.diary:
    en: "{actor} opens Shen Qing's diary at the last page: “Told Jiang Li I want my name on it. She came back with a new scene, in the cave. She knows I can't swim.”"
    zh: "{actor}把沈青的日记翻到最后一页：“跟江离说了，剧本得署我的名。她坐了一夜，添出一场洞里的戏。她知道我不会水。”"
  found.timetable:
    en: "{actor} finds Shen Qing's last day pegged out on cards: “The scene. The signature. The tide. The rope. The brandy. The glass. The camera.” On an eighth Lu Heng has written, “And I did not say cut.”"
    zh: "{actor}看见绳上夹着一排卡片，是沈青的最后一天：“加戏。签字。潮。绳。白兰地。那杯酒。摄影机。”第八张上，陆衡写着：“而我没有喊停。”"

  # The seven proofs.
  found.ledger:
    en: "The ledger is in Gu Changfeng's figures: “Cave brought forward, one day saved: 38,000.” Overleaf: “To the keeper, the boatman and the coroner's clerk: 200,000.”"
    zh: "账本上是顾长风的字：“洞戏提前，省一天，三万八。”下一页：“付守塔人、船工、验尸所文书，二十万。”"
  found.manuscript:
    en: "{actor} turns the pages. It is all of Low Tide, in Shen Qing's round hand, dated a year before Jiang Li sold it. There is no cave in it."
    zh: "{actor}一页页翻下去。整部《退潮》，全是沈青圆圆的字，落款比江离卖剧本早一年。里面没有海蚀洞。"
  found.shooting_log:
    en: "The log is damp, but its last entry can be read: “18:00. Rope No. 3 frayed, no spare. Good for one more night. Shao Mingxuan.”"
    zh: "日志受了潮，最后一条还认得出：“十八点，三号绳起毛，无备用。再顶一晚没问题。邵铭轩。”"
  found.photograph:
    en: "The photograph is marked 23:41. Shen Qing's fingers are clenched; Cheng Yishen's are open. His other hand has kept hold of the flask."
    zh: "照片上标着二十三点四十一分。沈青的手指是攥着的，程亦深的是张开的。他另一只手里，酒壶倒还握得好好的。"
  found.waiver:
    en: "The waiver says, “I need no double. Shen Qing, noon.” Lu Heng has clipped to it a sheet of Tang Man's notepaper, on which that signature is tried eleven times."
    zh: "免责书上写着：“本人自愿不用替身。沈青，正午。”后面别着一张唐曼的便笺，同一个签名，练了十一遍。"
  found.wine_glass:
    en: "The glass has lipstick on its rim, and a white crust at the bottom. The label reads, “22:30, from Bai Yu's hand. Barbital. Not on the certificate.”"
    zh: "酒杯沿上一抹口红，杯底一圈白霜。标签上写着：“二十二点半，白聿所递。巴比妥。死亡证明未载。”"
  found.film_print:
    en: "On the screen Shen Qing goes under, comes up, and looks into the lens. For ninety seconds Wen Yan's frame follows her, and never once loses focus."
    zh: 银幕上，沈青沉下去，又浮上来，望着镜头。整整九十秒，温言的镜头一直跟着她，焦点一次也没有虚。
  found_clean:
    en: "{actor} holds the glass to the light. It is spotless, and still wet."
    zh: "{actor}把酒杯举到亮处。干干净净，还挂着水珠。"

  # Hiding places.
  found.armchair:
    en: "Down the side of the cushion, among ten years of pencil stubs, {actor} finds the darkroom key."
    zh: "{actor}把手探进坐垫缝，在一把铅笔头里摸到了暗房的钥匙。"
  found.piano:
    en: "{actor} reaches into the piano. A key on a blue ribbon is wedged behind one hammer."
    zh: "{actor}把手探进钢琴。一只琴槌后面，卡着一把系青丝带的钥匙。"
  found.desk:
    en: "{actor} tries Lu Heng's desk. The bottom drawer is not even locked, and holds one paper."
    zh: "{actor}拉开陆衡书桌最底下的抽屉。锁都没上，里面只有一张纸。"
  found.album:
    en: "{actor} turns to the last page of the album, and eases out a photograph that is mounted face down."
    zh: "{actor}把相册翻到末页，揭下一张反扣着的照片。"
  found.wine_rack:
    en: "Behind the champagne that was never opened, {actor} finds a wine glass wrapped in a handkerchief."
    zh: "在那排始终没开的香槟后面，{actor}摸到一只用手帕包着的酒杯。"
  found.film_cabinet:
    en: "Every reel is furred with dust but one. {actor} takes it down: the print of Scene 47, take one."
    zh: "满柜的片子都落了灰，只有一本是干净的。{actor}把它取下来：第四十七场第一条的拷贝。"
  found.dressing_table:
    en: "Under the scarves in the second drawer, {actor} finds a manuscript tied with a hair ribbon."
    zh: "第二格抽屉的丝巾底下，{actor}找到一沓用发带扎着的手稿。"
  found.camphor_chest:
    en: "Under the mothballs and the unused posters, {actor} finds the ledger."
    zh: "樟脑丸和没贴出去的海报底下，压着那册账本。{actor}把它拿了出来。"
  found.garden_bed:
    en: "Two feet down, {actor} strikes a biscuit tin, and lights a match. The shooting log is inside."
    zh: "挖到两尺深，锹尖碰上一只饼干盒。{actor}划了根火柴，拍摄日志就在里面。"
  found.bookcase:
    en: "One volume stands a finger proud of the rest. Behind it {actor} finds a manuscript."
    zh: "有一本书比别的凸出一指。{actor}在它后面摸到一沓手稿。"
  found_nothing:
    en: "{actor} finds only a clean patch in the dust. Someone has been here first."
    zh: "{actor}只找到灰尘里一块干净的印子。有人先来过了。"
  found_nothing.armchair:
    en: "{actor} finds pencil stubs, and a loop of string with no key on it."
    zh: "{actor}只摸出几个铅笔头，和一截拴钥匙的空绳圈。"
  found_nothing.piano:
    en: "{actor} finds a thread of blue ribbon on one hammer. Whatever hung there is gone."
    zh: "{actor}只在一个琴槌上找到一缕青色的丝线。挂在那里的东西已经没了。"
  found_nothing.album:
    en: "{actor} reaches the last page. It holds a caption, “23:41”, and no photograph."
    zh: "{actor}翻到最后一页。只剩一行小字，“二十三点四十一分”，照片没了。"
  found_nothing.bookcase:
    en: "{actor} finds only silverfish, and room behind the books to hide something."
    zh: "{actor}只翻出几条蠹鱼。书后面倒是空得很，藏得下东西。"

  # Luggage. Lu Heng sent each of them a card with the invitation.
  found.gu_luggage:
    en: "{actor} snaps open Gu Changfeng's suitcase. Ten years of money orders to a lighthouse keeper, and a card from Lu Heng: “Your sums are keeping well in the attic.”"
    zh: "{actor}打开了顾长风的皮箱。里面是十年来汇给守塔人的单据，还有陆衡的一张卡片：“你的账在阁楼，存得好好的。”"
  found.jiang_luggage:
    en: "{actor} unzips Jiang Li's holdall. Nine scripts, none past page ten, and Lu Heng's card: “Your best work is in the Blue Room.”"
    zh: "{actor}拉开江离的旅行袋。九个剧本，没有一个写过第十页。陆衡的卡片上说：“你最好的作品在青之房。”"
  found.shao_luggage:
    en: "{actor} searches Shao Mingxuan's kitbag. Under thirty metres of new rope lies a card from Lu Heng: “I planted rosemary over the place where you dug.”"
    zh: "{actor}解开邵铭轩的帆布包。三十米新绳底下，压着陆衡的卡片：“你挖过的地方，我种了迷迭香。”"
  found.cheng_luggage:
    en: "{actor} lifts the lid of Cheng Yishen's trunk. Papers from three clinics are wrapped round a bottle, with Lu Heng's card: “There is a fine study of your hand in the gallery.”"
    zh: "{actor}掀开程亦深的衣箱。三家诊所的出院单裹着一瓶酒，陆衡的卡片插在上面：“画廊里有一张你的手，拍得很好。”"
  found.tang_luggage:
    en: "{actor} looks into Tang Man's case. An insurer's receipt for Shen Qing, less fifteen per cent, and Lu Heng's card: “I have her autograph in my study. Or is it yours?”"
    zh: "{actor}翻起了唐曼的拉杆箱。沈青的保险赔款单，扣了一成五的佣金。陆衡的卡片上问：“我书房里有她的签名。还是该说，你的？”"
  found.bai_luggage:
    en: "{actor} opens Bai Yu's valise. That year's drug register is two tablets short, and Lu Heng has sent a card: “I never wash up. Her glass is in the cellar.”"
    zh: "{actor}打开白聿的手提箱。当年的药品登记簿，短了两片药。陆衡的卡片夹在里面：“我从不洗杯子。她那只在酒窖。”"
  found.wen_luggage:
    en: "{actor} unbuckles Wen Yan's rucksack. Ten years of photographs with nobody in them, and Lu Heng's card: “Your ninety seconds are showing nightly in the projection room.”"
    zh: "{actor}摸进温言的背包。十年的照片，没有一张有人。陆衡的卡片上写着：“你的九十秒，放映室夜夜上映。”"

  # Traces, as the next to come by sees them.
  trace_seen:
    en: "{actor} sees that someone has been through {kind}, and put things back in the wrong order."
    zh: "{actor}看出{kind}被人翻过，东西放回去的次序不对。"
  luggage_rifled:
    en: "{actor} stops in the doorway. The luggage has been repacked, and Lu Heng's card is on top."
    zh: "{actor}在门口站住了。行李被人重新收拾过，陆衡那张卡片跑到了最上面。"
  trace_seen.armchair:
    en: "{actor} notices that the cushion of Lu Heng's armchair is in back to front."
    zh: "{actor}注意到，陆衡那把扶手椅的坐垫放反了。"
  trace_seen.piano:
    en: "{actor} notices that the piano lid is up, and there are finger marks in the dust."
    zh: "{actor}注意到琴盖掀着，灰尘上留着指印。"
  trace_seen.album:
    en: "{actor} notices that the album has been leafed through. It lies open at four empty corners."
    zh: "{actor}注意到相册被人翻过，摊开的那一页只剩四个相角。"
  trace_seen.wine_rack:
    en: "{actor} notices that the cobwebs on the wine rack are torn."
    zh: "{actor}注意到酒架上的蛛网破了。"
  trace_seen.bookcase:
    en: "{actor} notices that one row of books has been taken out and put back."
    zh: "{actor}注意到有一排书被人抽出来又塞了回去。"
  trace_seen.camphor_chest:
    en: "{actor} smells camphor. The lock of the chest hangs by one screw."
    zh: "{actor}闻到一股樟脑味。樟木箱的锁被撬了，只剩一颗螺丝挂着。"
  trace_seen.garden_bed:
    en: "{actor} treads in loose earth. Someone has dug up the rosemary."
    zh: "{actor}一脚踩进松土里。那畦迷迭香被人刨开了。"
  trace_seen.fireplace:
    en: "{actor} smells burning. There are fresh black flakes in the fireplace."
    zh: "{actor}闻到一股焦味。壁炉里多了一层新灰。"
  trace_seen.furnace:
    en: "{actor} finds the furnace door ajar, and a reek that is not coal."
    zh: "{actor}发现炉门虚掩着，那股焦味不是煤烧出来的。"
  trace_seen.projector:
    en: "{actor} notices that the projector has its cover off, and smells of hot dust."
    zh: "{actor}注意到放映机的罩子揭开了，还有股灰尘烤焦的味道。"
  trace_seen.stone_sink:
    en: "{actor} notices that the stone sink is wet, and a scrap of label is caught in the drain."
    zh: "{actor}注意到石水槽是湿的，下水口挂着一角泡烂的标签。"
  trace_seen.well:
    en: "{actor} notices that the lid of the well has been dragged aside."
    zh: "{actor}注意到井盖被人挪开了一半。"
  trace_seen.surf:
    en: "{actor} finds footprints that go to the very edge of the cliff, and come back."
    zh: "{actor}发现一行脚印一直走到崖边，又折了回来。"
  trace_seen.blue_door:
    en: "{actor} feels a draught. The blue door has been opened, after ten years."
    zh: "{actor}觉出一丝穿堂风。锁了十年的青之房，被人打开过了。"
  trace_seen.darkroom_door:
    en: "{actor} smells vinegar. Someone has opened the darkroom."
    zh: "{actor}闻到一股醋味。暗房被人打开过了。"
