# How each of the seven makes conversation. No line tells of tonight, or knows who is alive or guilty.
# The conditions are defined in small_talk.yaml.

include: [voices_in_evidence.yaml]

people:
  gu_changfeng:
    lines:
      say:
        - if: world.blackout
          en: [Nobody move. That is how things get broken., "A castle, and he wouldn't pay an electrician."]
          zh: [都别乱动，碰坏了东西算谁的？, 住得起城堡，请不起电工。]
        - if: alarmed
          en: ["From now on, nobody goes anywhere without telling me.", "I want names, places and times. To the minute.",
               The ferry is at seven. I mean to bring this in on schedule., "Panic on your own time, {other}.",
               "I have never lost control of a set, and I shan't start."]
          zh: [从现在起，谁去哪儿，先跟我报备。, 我要人名、地点、时间，精确到分。, 七点的船。撑到七点，就算收工。,
               "{other}，要慌，等上了岸再慌。", 我的场子，还轮不到别人喊停。]
        - if: bedtime and not alarmed
          en: [Call time is six. I shan't knock twice., We are into overtime.]
          zh: [明早六点的通告，我不敲第二遍门。, 这个点，都该算加班了。]
        - if: not alarmed
          en: ["One screening, the will says. It doesn't say who pays.", "Ten years, and this crew still can't be on time.",
               Seven cans. I paid for every foot of film in them., "Lu Heng ran over on everything, even dying.",
               The inquest said accident. That item is closed., I budgeted one night for this. Weather was not included.]
          zh: [遗嘱上说放映一场，可没说钱谁出。, 十年了，这个组还是没学会守时。, 那七盒胶片，哪一尺不是我掏的钱？,
               陆衡干什么都超期，连后事也是。, 当年的结论是意外。这一项，不再讨论。, 我只排了一晚的档期，没把风暴算进去。]
      address:
        - if: replying_to(target)
          en: ["Not now, {target}. I'll fit you in later.", "Leave the worrying to me, {target}.",
               "That took you four seconds, {target}. Next."]
          zh: ["{target}，这个先搁着，回头给你排时间。", "{target}，操心是我的事，你别管。",
               "{target}，这句话用了你四秒。下一项。"]
        - if: alarmed and not replying_to(target)
          en: ["{target}, you stay where I can count you.", "Can I rely on you, {target}? Yes or no."]
          zh: ["{target}，待在我点得着名的地方。", "{target}，你靠不靠得住？给句痛快话。"]
        - if: not alarmed and not replying_to(target)
          en: ["Ten years, {target}. Report. You have a minute.", "What did Lu Heng promise you, {target}?"]
          zh: ["{target}，汇报一下这十年，给你一分钟。", "{target}，陆衡许了你什么好处？"]
      take_leave:
        en: [Time. That's a wrap., We are running over. Dismissed.]
        zh: [时间到，收工。, 超时了，散会。]
      agree:
        en: [Approved., Right. The clock is running., I'll see to it myself.]
        zh: [批了。, 行，现在开始计时。, 这事我亲自办。]
      decline:
        en: [Not on my schedule., I give the orders here.]
        zh: [我的日程上没这一项。, 这儿还轮不到你派活。]

  jiang_li:
    lines:
      say:
        - if: world.blackout
          en: [A power cut. I would have struck that out., Good. Now nobody need arrange their face.]
          zh: [停电。这么俗的桥段，我早删了。, 黑了也好，省得各自摆表情。]
        - if: alarmed
          en: [This has a structure. That is what frightens me., "Never mind who looks guilty. Who needs the next scene?",
               "An island, a storm, a murder. Someone reads trash.", Every story has a hole. Tell it twice and it shows.,
               "I would like to know, {other}, which of us is the minor part."]
          zh: [这事是有章法的。我怕的就是这个。, 别看谁像凶手，要看谁等着下一场。, 孤岛，风暴，命案。有人烂书看多了。,
               编的故事总有漏洞，讲上两遍就露了。, "{other}，我很想知道，你我谁是配角。"]
        - if: bedtime and not alarmed
          en: [Nothing true gets said at this hour., I don't sleep. I revise.]
          zh: [这个钟点说的话，天亮都得删。, 我不睡觉，我只是闭着眼改稿。]
        - if: not alarmed
          en: [A dead man invites seven guests. I've read this one., "Ten years, and not one of us has developed.",
               Seven cans for seven acts. He never trusted an audience., There is a name that we are all writing around.,
               The will is the only tight thing Lu Heng ever wrote., "No, it isn't a new script. It's a notebook."]
          zh: [死人请客，来了七个。这故事我读过。, 十年过去，人物一个都没成长。, 七幕戏就摆七个盒子，他总怕观众看不懂。,
               有个名字，人人都在绕着写。, 陆衡一辈子，就这份遗嘱写得不啰嗦。, 别看了，不是新剧本，就是个本子。]
      address:
        - if: replying_to(target)
          en: ["Is there a second draft of that, {target}?", "I heard the line, {target}. I'm on the subtext.",
               "I may use that, {target}. Not as you meant it."]
          zh: ["{target}，这句话还有第二稿吗？", "{target}，台词我听见了，正琢磨潜台词。",
               "{target}，这句我记下了，兴许用得上。"]
        - if: alarmed and not replying_to(target)
          en: ["How do you think this ends, {target}?", "I can't place you in this plot, {target}."]
          zh: ["{target}，依你看，这戏怎么收场？", "{target}，我还没看出你在这戏里演谁。"]
        - if: not alarmed and not replying_to(target)
          en: ["What is your motive for coming, {target}?", "You've rehearsed that face, {target}."]
          zh: ["{target}，你肯回来，动机是什么？", "{target}，你这副表情，来之前练过吧。"]
      take_leave:
        en: [This scene has run long., "Full stop, I think."]
        zh: [这场戏太长了。, 就在这儿画句号吧。]
      agree:
        en: [It's plausible. Very well., If the plot requires it., I've no better draft.]
        zh: [说得通，就这样。, 既然情节需要。, 我也没有更好的一稿。]
      decline:
        en: [Write me out of that scene., It's out of character.]
        zh: [这场戏，把我删了。, 这不合我的性格。]

  shao_mingxuan:
    lines:
      say:
        - if: world.blackout
          en: [Hand on the wall. Small steps., That wiring was old ten years ago.]
          zh: [手扶墙，步子小点。, 这线路，十年前就该换。]
        - if: alarmed
          en: [Back to a wall. Face the door., Things don't just happen. Somebody rigs them.,
               Every job leaves marks. This will too., "Go in twos. Check it, then check it again.",
               "Keep your hands out, {other}. I'll do the same."]
          zh: [背靠墙，脸冲门。, 没有平白出的事，都是人做的活。, 干活总要留印子，这回也一样。, 两人一组。查一遍，再查一遍。,
               "{other}，手放外头。我也放。"]
        - if: bedtime and not alarmed
          en: [Late. Tools down., Try your latch before you lie down.]
          zh: [晚了，该收家伙了。, 躺下之前，试试门闩。]
        - if: not alarmed
          en: [Ten years. Not a hinge oiled., Roof will hold. Can't speak for the windows.,
               Film wants keeping cool. Not in a dining room., The will said come. I came.,
               She used to hand my tools back. Handle first., Salt gets into everything here. Give it time.]
          zh: [十年，合页都没人上过油。, 这风，屋顶扛得住，窗户难说。, 胶片得搁阴凉地方，哪有摆饭厅的。,
               遗嘱叫来，我就来了。, 那姑娘还我钳子，总是把儿朝着我。, 这岛上盐气重，什么都经不住。]
      address:
        - if: replying_to(target)
          en: ["Mm. Heard you, {target}.", "Not much of a talker, {target}.", "Let me chew on that, {target}."]
          zh: ["嗯。听见了，{target}。", "{target}，我嘴笨，你知道的。", "{target}，这话我得掂量掂量。"]
        - if: alarmed and not replying_to(target)
          en: ["Holding, {target}?", "Anything moves, {target}, you shout."]
          zh: ["{target}，还撑得住？", "{target}，有动静就喊，别逞能。"]
        - if: not alarmed and not replying_to(target)
          en: ["{target}. Still in the trade?", "Anything of yours need fixing, {target}?"]
          zh: ["{target}，还干这行？", "{target}，有要修的东西没有？"]
      take_leave:
        en: [Said my piece., Talk mends nothing.]
        zh: [就这些，说完了。, 光说不顶用。]
      agree:
        en: [Can do., Got my tools on me., "Right. Properly, then."]
        zh: [成，能办。, 行，家伙都带着。, 好。那就照规矩来。]
      decline:
        en: [Not my job., No. Don't like the look of it.]
        zh: [这不是我的活。, 不成，我看着不牢靠。]

  cheng_yishen:
    lines:
      say:
        - if: world.blackout
          en: ["At last, a light that flatters me.", "Keep talking, darling. I hate an empty house."]
          zh: [总算有一种光，不显我老。, 亲爱的，出个声，我最怕冷场。]
        - if: alarmed
          en: [I've died nine times on screen. I was hoping to stop there., Somebody call cut. Please. Anybody.,
               "They don't kill the lead, do they? It's bad business.",
               "This isn't acting, {other}. I was never this good.", There isn't enough in this flask to reach morning.]
          zh: [我在戏里死过九回，可没想来第十回。, 谁来喊声停吧。求求了，谁都行。, 男主角不会死的，对吧？票房不答应啊。,
               "{other}，我这不是演的，我演不了这么好。", 就这么一小壶，哪够撑到天亮。]
        - if: bedtime and not alarmed
          en: ["One more, and then my beauty sleep.", "Must we go to bed? It's so quiet there."]
          zh: [再来一口，就去睡美容觉。, 非睡不可吗？一躺下就太静了。]
        - if: not alarmed
          en: [Ten years! And only one of us has kept his jawline., "To Lu Heng, who never once liked a take.",
               "Seven cans, and I'm told I'm marvellous in five.", The ferryman asked if I used to be somebody.,
               "She used to laugh at my... Well. Who wants a drink?", I cancelled a mattress advertisement for this.]
          zh: [十年啦！也就我这下巴还没走样。, 敬陆衡！他到死也没夸过我一条。, 七盒胶片，听说有五盒我都特别帅。,
               船老大问我，以前是不是演过什么。, 她从前老笑我……嗐，谁陪我喝一口？, 为了这一趟，我推了一个床垫广告。]
      address:
        - if: replying_to(target)
          en: ["{target}, darling, I never could improvise.", "I'll drink to that, {target}, whatever it was.",
               "Careful, {target}. I might turn sincere."]
          zh: ["{target}，亲爱的，没本子我可接不上词。", "{target}，冲你这句话，我先喝一口。",
               "{target}，别招我，我一认真就不好看了。"]
        - if: alarmed and not replying_to(target)
          en: ["You do like me, {target}? You always liked me?", "Don't leave me on my own, {target}, darling."]
          zh: ["{target}，我没得罪过你吧？没有吧？", "{target}，亲爱的，千万别撇下我。"]
        - if: not alarmed and not replying_to(target)
          en: ["{target}! Be honest. No, don't. How do I look?", "Did you miss me, {target}? Take your time."]
          zh: ["{target}！说实话，算了别说，我老了没有？", "{target}，想我没有？不急，想好了再夸。"]
      take_leave:
        en: [Always leave them wanting more., "And there, darling, I dry."]
        zh: [见好就收，容我谢个幕。, 亲爱的，我没词儿了。]
      agree:
        en: ["For you, darling, anything.", I'll take the part!, "One sip, and I'm yours."]
        zh: [亲爱的，你开口，我哪敢不依。, 这个角色我接了！, 等我喝一口，就来。]
      decline:
        en: ["Talk to my agent, darling.", "Isn't there a double for that?"]
        zh: [亲爱的，这得问我经纪人。, 这种戏，不是有替身吗？]

  tang_man:
    lines:
      say:
        - if: world.blackout
          en: [Nobody agree to anything until the lights are on., I prefer to see who I am dealing with.]
          zh: [灯亮之前，什么都别答应。, 看不见对方的脸，我不谈事。]
        - if: alarmed
          en: [Somebody profits by this. Somebody always does., Say nothing that you wouldn't repeat to the police.,
               "My terms: you watch my back, {other}, and I watch yours.",
               Grieve on the mainland. Here we limit the damage., Trust is suspended until further notice.]
          zh: [这事有人得利。从来都有人得利。, 不敢跟警察再说一遍的话，现在就别说。,
               "{other}，谈个条件：你替我看背后，我替你看。", 要哭上岸再哭，眼下先止损。, 即刻起，一切交情暂停生效。]
        - if: bedtime and not alarmed
          en: [I bill double after hours., "Whatever it is, it can wait for office hours."]
          zh: [过了钟点，我是要收双倍的。, 有什么事，上班时间再谈。]
        - if: not alarmed
          en: [I've read the will twice. It is too clean., "Seven cans, and nobody has asked who owns the rights.",
               "Ten years, no reunion. I call that professional.", A storm is an act of God. There's no one to sue.,
               I don't discuss former clients., Lu Heng never gave anything away. There'll be a clause.]
          zh: [遗嘱我看了两遍，干净得不像话。, 七盒胶片，居然没人问版权归谁。, 十年没聚过一回，很好，很专业。,
               风暴算不可抗力，想告都没处告。, 从前带过的艺人，我一概不评论。, 陆衡从不白请客，后头准有附加条款。]
      address:
        - if: replying_to(target)
          en: ["No comment, {target}. Nothing personal.", "Is that your opening offer, {target}?",
               "I'll take that under advisement, {target}."]
          zh: ["{target}，无可奉告，不是冲你。", "{target}，这算是你的开价？", "{target}，你的意思我收到了，再议。"]
        - if: alarmed and not replying_to(target)
          en: ["You need an ally, {target}. I am available.", "Get your statement straight, {target}."]
          zh: ["{target}，你需要盟友，我正好有空。", "{target}，趁早把你的说法理顺。"]
        - if: not alarmed and not replying_to(target)
          en: ["Who handles your affairs these days, {target}?", "What do you expect to get out of this, {target}?"]
          zh: ["{target}，你的事如今谁在打理？", "{target}，这一趟，你打算拿走什么？"]
      take_leave:
        en: [I think that concludes our business., Send me the rest in writing.]
        zh: [今天就谈到这里。, 剩下的，书面发我。]
      agree:
        en: [Deal., Agreed. You owe me one., Those terms will do.]
        zh: [成交。, 可以，算你欠我一回。, 这个条件，我接受。]
      decline:
        en: [Make me a better offer., That isn't in my contract.]
        zh: [换个条件再来谈。, 合同里没这一条。]

  bai_yu:
    lines:
      say:
        - if: world.blackout
          en: [Mind your shins. I'm short of bandages., Give your pupils a minute. They do adjust.]
          zh: [当心磕着，我带的纱布不多。, 别急，瞳孔过一会儿就适应了。]
        - if: alarmed
          en: ["Breathe in for four, {other}. I'll do it with you.", I packed for seasickness. Only for seasickness.,
               I'm sorry. A doctor should be more use than this., Whoever it is must be very ill. That's no comfort.,
               "Please, nobody be brave. I can't treat that."]
          zh: ["{other}，吸气，数四下。我陪你一起。", 我带的是晕船药啊，我只想到了晕船。, 对不起，当大夫的，本该更有用些。,
               下手的人一定病得很重。唉，说这个没用。, 求求你，别逞英雄，那个我治不了。]
        - if: bedtime and not alarmed
          en: ["Do try to lie down, even if you can't sleep.", Late hours are so hard on the heart.]
          zh: [睡不着也躺一躺，养养神。, 熬夜最伤心脏了。]
        - if: not alarmed
          en: [Ten years. I can see it in everyone's posture., Lu Heng never answered my letters about his chest.,
               This damp gets into the joints. I have a liniment., Those cans make me think of specimen jars. Sorry.,
               "She would have been thirty-three. I'm sorry, I shouldn't.",
               "I nearly didn't come, but someone might catch a chill."]
          zh: [十年了，大家的颈椎都不如从前了。, 我写信劝陆导查查肺，他一封也没回。, 岛上潮，伤关节。我带了药油，要就说。,
               那七个盒子，总让我想起标本罐。抱歉。, 她要是还在，该三十三了。对不起，不该提。,
               本来不想来的，又怕有人着凉没人管。]
      address:
        - if: replying_to(target)
          en: ["Oh, don't trouble about me, {target}.", "Sorry, {target}. I was counting your breaths.",
               "I never know what to say, {target}. Peppermint?"]
          zh: ["{target}，别为我费心，真的。", "对不起，{target}，我光顾着数你的呼吸了。",
               "{target}，我也不知说什么好。含颗糖吧？"]
        - if: alarmed and not replying_to(target)
          en: ["May I take your pulse, {target}? It steadies me.", "If you feel faint, {target}, do tell me."]
          zh: ["{target}，让我搭个脉吧，我也好定定神。", "{target}，要是头晕心慌，千万告诉我。"]
        - if: not alarmed and not replying_to(target)
          en: ["Forgive me, {target}, but are you sleeping?", "You're thinner than you were, {target}."]
          zh: ["{target}，恕我多嘴，你这些年睡得好吗？", "{target}，你比从前瘦了，得好好吃饭。"]
      take_leave:
        en: [I've tired you. I'm sorry., We should rest our voices.]
        zh: [说了这么久，累着你了。, 都歇歇嗓子吧，话多伤气。]
      agree:
        en: [Of course. Just let me shut my box., "If it would help, gladly.", "It's no trouble, really."]
        zh: [好的好的，我扣上药箱就来。, 帮得上忙就好。, 不麻烦，一点也不麻烦。]
      decline:
        en: [I'm so sorry. I'd rather not., I couldn't advise it.]
        zh: [实在对不起，我还是不了。, 作为大夫，我不建议这样。]

  wen_yan:
    lines:
      say:
        - if: world.blackout
          en: ["It's never quite black. Wait, and there are edges.", "No light, no picture. It's almost restful."]
          zh: [没有全黑的。等一等，轮廓就出来了。, 没有光，就不用看了……倒也好。]
        - if: alarmed
          en: [Everything's so sharp. I wish it would blur., "It's a face that I've lit. Whoever it is, I've lit it.",
               I keep looking at the edge of the frame., "Stay in the shot, {other}. Please.",
               I want to see it get light. Only that.]
          zh: [什么都清楚得吓人，虚一点就好了。, 那张脸，我给它打过光……不管是谁。, 我老忍不住去看画框外头。,
               "{other}，别出画，好不好。", 我就想看见天亮，别的都不要了。]
        - if: bedtime and not alarmed
          en: [This is the hour when things go grainy., I'll only dream of water...]
          zh: [到了这个钟点，看什么都有颗粒。, 睡着了，也是梦见水……]
        - if: not alarmed
          en: [The light here hasn't aged at all. Only we have., I keep leaving room in the frame for one more.,
               "All those days, shut up in seven cans...", "Storm light is green, just before. Nobody believes me.",
               Qing hated having her left side... Never mind., "Ten years alone here. What did Lu Heng look at?"]
          zh: [这儿的光一点没老，老的是我们。, 取景的时候，我总多留出一个人的位置。, 那么多个日子，就关在七个盒子里……,
               风暴来之前，天是绿的。说了也没人信。, 阿青不爱让人拍左脸……没什么。, 一个人住十年，陆导每天都看些什么呢。]
      address:
        - if: replying_to(target)
          en: ["Sorry, {target}, I was watching you say it.", "I'd do better with a picture, {target}.",
               "Maybe, {target}. It isn't in focus yet."]
          zh: ["啊，{target}，我光看着你说，忘了听。", "{target}，我说不好……要能拍给你看就好了。",
               "{target}，让我想想……还没对上焦。"]
        - if: alarmed and not replying_to(target)
          en: ["Let me look at you, {target}. Just in case.", "Are you frightened too, {target}?"]
          zh: ["{target}，让我好好看你一眼……万一呢。", "{target}，你也怕吗？"]
        - if: not alarmed and not replying_to(target)
          en: ["Hold still, {target}. You look as you did then.", "Do you ever dream of this place, {target}?"]
          zh: ["{target}，别动……你刚才真像那时候。", "{target}，你梦见过这座岛吗？"]
      take_leave:
        en: [Let it fade there..., "I've run out of film, I think."]
        zh: [就在这儿淡出吧……, 我好像……没胶卷了。]
      agree:
        en: [All right. I'll bring the camera., Yes. I can picture it., If you think so...]
        zh: [好……我带上相机。, 嗯，我想得出那个画面。, 你觉得好，那就好……]
      decline:
        en: [Leave me out of the frame., I can't. Not just now...]
        zh: [这一镜，别带上我。, 我不行……现在不行。]
