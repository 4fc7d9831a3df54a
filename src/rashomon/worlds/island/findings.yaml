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
        else lost_her_rope(shen_qing) if thing == safety_rope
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
    en: "{actor} finds the night ringed in red: spring tide, high water 23:50. Beside it, in Gu Changfeng's pencil: “Shoot tonight, save a day. Costs to the book in the attic.”"
    zh: "{actor}翻到那一夜，日期上画着红圈：大潮，二十三点五十分满潮。旁边是顾长风的铅笔字：“今晚拍，省一天。细账在阁楼。”"
  found.call_sheet:
    en: "{actor} reads: “Sc. 47, cave, 23:30. Miss Shen CANNOT SWIM.” The double's name is struck out: “Sent home at noon, per Tang Man. Paper filed in the study.”"
    zh: "{actor}看到：“第四十七场，海蚀洞，二十三点半。沈小姐不会水。”替身的名字划掉了，旁注：“唐曼通知，午班船送走，文书存书房。”"
  found.safety_rope:
    en: "{actor} runs rope No. 3 out to its broken end: two strands of the three had rotted long before. Its tag says “See Shao's log”, and Lu Heng has added, “Ask the rosemary.”"
    zh: "{actor}把三号绳捋到断口：三股里有两股早就糟了。吊牌上写着“详见邵的日志”，陆衡在底下添了一句：“去问迷迭香。”"
  found.cellar_book:
    en: "{actor} finds the last entry: “21:00, brandy, one bottle, Cheng. 22:15, the same”, in a signature that slides off the line. Lu Heng has added, “See the album.”"
    zh: "{actor}翻到最后两笔：“二十一点，白兰地一瓶，程。二十二点一刻，同上。”后一个签名滑出了格子。陆衡批了三个字：“见相册。”"
  found.costume:
    en: "{actor} finds the dresser's note pinned inside: “23:00. Too sleepy to do her own buttons, and she had only the one glass, that Dr Bai brought up from the cellar.”"
    zh: "{actor}在衣领里摸到服装师别的纸条：“二十三点，她困得扣子都扣不上。统共只喝了一杯，还是白大夫从酒窖端来的。”"
  found.sound_tape:
    en: "{actor} listens: a splash, then ninety seconds of water and the purr of Wen Yan's camera before anyone shouts. The box says, “Picture in the projection room.”"
    zh: "{actor}戴上耳机：一声水响，接着整整九十秒，只有浪声和温言那台摄影机的沙沙声，然后才有人喊。盒上写着：“画面在放映室。”"
  found.prayer_book:
    en: "{actor} finds one line in Lu Heng's hand, in the margin of every page: “It was the best take I ever had, and I did not say cut.”"
    zh: "{actor}一页页翻过去，每页的页边都是陆衡写的同一句话：“那是我这辈子最好的一条，我没有喊停。”"
  found.gravestone:
    en: "{actor} reads: “Shen Qing, aged twenty-three. Actress.” Below, newer and badly chiselled: “And the author of Low Tide.”"
    zh: "{actor}抹掉碑上的水：“演员沈青，年二十三。”底下另有一行，凿痕很新，手艺很差：“《退潮》作者。”"
  found.lifebuoy:
    en: "{actor} finds the lashing still under its first coat of paint. The buoy hangs a minute's run from the cave, and nobody ran."
    zh: "{actor}看见绑绳上还封着头一道漆，从没解开过。从洞口跑到这里只要一分钟，那一夜没有人跑。"
  found.lighthouse_log:
    en: "{actor} reads the keeper's entry: “16:00, warned the producer of the tide. 23:41, a woman in the water, lamps all on her. 23:43, first shout. 00:20, brought her out.”"
    zh: "{actor}读到守塔人的记录：“十六点，已告制片今夜大潮。二十三点四十一分，一女子落水，灯全照着她。四十三分，始闻呼救。零点二十分，捞起。”"
  found.ring_bolt:
    en: "{actor} finds the painted cross where she was told to stand. On most nights the sea would have reached her waist; the spring tide's mark is an arm's length overhead."
    zh: "{actor}在铁环下找到油漆画的十字，那是她的站位。平常的夜里，水只到腰；大潮留下的那道印子，伸直胳膊才够得着。"

  # Behind locked doors.
  found.diary:
    en: "{actor} reads the last page: “Told Jiang Li I want my name on it, or I go to Lu Heng. She went off to the library and came back with a new scene, in the cave. She knows I can't swim.”"
    zh: "{actor}读到最后一页：“跟江离说了，不署我的名，我就去找陆导。她在藏书室坐了一夜，添出一场洞里的戏。她知道我不会水。”"
  found.timetable:
    en: "{actor} follows the cards along the line: “The scene. Noon, the signature. Four, the tide. Six, the rope. Nine, the brandy. Half past ten, the glass. 23:41, the camera.” The eighth says, “And I did not say cut.”"
    zh: "{actor}顺着绳上的卡片看过去：“加戏。正午，签字。四点，潮。六点，绳。九点，白兰地。十点半，那杯酒。十一点四十一，摄影机。”第八张写着：“而我没有喊停。”"

  # The seven proofs.
  found.ledger:
    en: "The ledger is in Gu Changfeng's figures: “Cave brought forward, one day saved: 38,000.” Overleaf: “To the keeper, the boatman and the coroner's clerk: 200,000.”"
    zh: "账本上是顾长风的字：“洞戏提前，省一天，三万八。”下一页：“付守塔人、船工、验尸所文书，二十万。”"
  found.manuscript:
    en: "The manuscript is all of Low Tide, in Shen Qing's round hand, dated a year before Jiang Li sold it. It ends at Scene 46. There is no cave."
    zh: "手稿是整部《退潮》，全是沈青圆圆的字，落款比江离卖剧本早一年。写到第四十六场就完了，没有海蚀洞。"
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
    en: "{actor} finds why one note is dumb: a key on a blue ribbon is wedged behind its hammer."
    zh: "{actor}找到了那个哑音的缘故：琴槌后面卡着一把钥匙，系着青色的丝带。"
  found.desk:
    en: "The bottom drawer is not even locked. {actor} takes out the one paper in it: the waiver."
    zh: "最底下的抽屉连锁都没锁。里面只有一份免责书，{actor}把它抽了出来。"
  found.album:
    en: "On the last page one photograph is mounted face down. {actor} eases it out of its corners."
    zh: "最后一页上，有张照片是反扣着贴的。{actor}把它从相角里褪了出来。"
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
    en: "Among the shirts {actor} finds ten years of money orders to a retired lighthouse keeper, and a card from Lu Heng: “Your sums are keeping well in the attic.”"
    zh: "{actor}在衬衫中间翻出一沓汇款单，十年没断过，收款人是个退休的守塔人。还有陆衡的一张卡片：“你的账在阁楼上，没生虫。”"
  found.jiang_luggage:
    en: "{actor} finds nine scripts by Jiang Li, none past page ten, and a card from Lu Heng: “Your best work is in the Blue Room. The key is where the tune breaks off.”"
    zh: "{actor}翻出江离的九个剧本，没有一个写过第十页。还有陆衡的一张卡片：“你最好的作品在青之房。曲子断在哪里，钥匙就在哪里。”"
  found.shao_luggage:
    en: "{actor} finds thirty metres of new rope, tested and tagged, and a card from Lu Heng: “I planted rosemary in the garden, over the place where you dug.”"
    zh: "{actor}翻出三十米崭新的绳子，一米一米都验过。还有陆衡的一张卡片：“花园里你挖过的那块地，我种上了迷迭香。”"
  found.cheng_luggage:
    en: "{actor} finds discharge papers from three clinics, wrapped round a bottle, and a card from Lu Heng: “There is a fine study of your hand in the gallery.”"
    zh: "{actor}翻出三家戒酒所的出院单，裹着一瓶酒。还有陆衡的一张卡片：“画廊里有一张你的手，拍得很好。”"
  found.tang_luggage:
    en: "{actor} finds an insurer's receipt for Shen Qing, less fifteen per cent, and a card from Lu Heng: “I have her autograph in my study. Or is it yours?”"
    zh: "{actor}翻出沈青的保险赔付单，照例抽了一成半。还有陆衡的一张卡片：“我书房里有她的亲笔签名。还是该说，你的？”"
  found.bai_luggage:
    en: "{actor} finds that year's drug register, two tablets short, and a card from Lu Heng: “I never wash up. Her glass is in the cellar.”"
    zh: "{actor}翻出那一年的药品登记册，有两片药对不上数。还有陆衡的一张卡片：“我这人不爱洗杯子。她那只在酒窖。”"
  found.wen_luggage:
    en: "{actor} finds ten years of photographs with not one person in them, and a card from Lu Heng: “Your ninety seconds are showing nightly in the projection room.”"
    zh: "{actor}翻出温言十年来拍的照片，没有一张里有人。还有陆衡的一张卡片：“你那九十秒，放映室每晚都放。”"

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
