# Each person's own words: one remark at work, one off duty, one on hearing the news, and for some a way of telling it.
# The conditions are defined in small_talk.yaml.

people:
  nell:
    lines:
      say:
        - if: at_work
          en: Nothing is ever really broken. It is only sulking.
          zh: 东西哪有真坏的，不过是闹脾气。
        - if: off_duty
          en: I found a screw in my pocket. Somebody's clock is missing it.
          zh: 兜里多出一颗螺丝，准是谁家的钟少了一颗。
      tell:
        - if: first_telling
          en: Forty years in a biscuit tin, and not a scratch on it! {claim}.
          zh: 在饼干盒里躺了四十年，一道划痕都没有！{claim}。

  wren:
    lines:
      say:
        - if: at_work
          en: This one ticks as if it had a limp.
          zh: 这座钟走起来，像是瘸了一条腿。
        - if: off_duty
          en: Sorry. I was listening to the clock.
          zh: 啊，我刚才在听钟走。
        - if: just_told
          en: So that's what she has been oiling.
          zh: 怪不得师傅这些天老在给什么上油。
      tell:
        - if: first_telling
          en: Um. If anyone is interested, {claim}.
          zh: 那个……要是有人想去的话，{claim}。

  pip:
    lines:
      say:
        - if: at_work
          en: Eleven letters and a parcel that clucks. Easy day.
          zh: 十一封信，外加一个咯咯叫的包裹，今天轻省。
        - if: off_duty
          en: The dog at number nine and I have come to terms.
          zh: 我跟九号那条狗讲和了。
        - if: just_told
          en: So that's what she has been doing in the attic!
          zh: 我说奶奶这些天老往阁楼上跑！
      tell:
        - if: first_telling
          en: Special delivery, no stamp needed! {claim}.
          zh: 加急口信，不用贴邮票！{claim}。

  dora:
    lines:
      say:
        - if: at_work
          en: Somebody has ordered six buns instead of four. I say no more.
          zh: 有一家平时买四个饼，今天订了六个。我可什么都没说啊。
        - if: off_duty
          en: You are all too thin. I don't know what people live on.
          zh: 一个个都这么瘦，也不知道吃的什么。
        - if: just_told
          en: And I am only hearing this now? They will want buns.
          zh: 这么大的事，我怎么才知道？那得多烤两炉饼。
      tell:
        - if: first_telling
          en: Now, you didn't get this from me, but {claim}.
          zh: 可别说是我说的啊，{claim}。

  hugh:
    lines:
      say:
        - if: at_work
          en: Dough's slow. Rain coming.
          zh: 面发得慢。要下雨。
        - if: off_duty
          en: Good to sit.
          zh: 坐着，舒坦。
        - if: just_told
          en: Huh. My dad might be in it.
          zh: 哦。兴许有我爹。

  ivy:
    lines:
      say:
        - if: at_work
          en: Nobody sits alone in here. Move up, there.
          zh: 在我这儿没有一个人坐的道理。来，往里挪挪。
        - if: off_duty
          en: All day I pour for other people, and my own goes cold.
          zh: 给人倒了一天茶，自己那杯总是凉的。
        - if: just_told
          en: Forty years. My Arthur would have been twenty.
          zh: 四十年前啊，我家那口子才二十。
      tell:
        - if: first_telling
          en: It would do you good to get out, and as it happens, {claim}.
          zh: 也该出门散散心了，正好，{claim}。

  tess:
    lines:
      say:
        - if: at_work
          en: Two coughs, one ankle, and a bean up a nose. Who needs the city?
          zh: 两个咳嗽的，一个崴脚的，一个鼻孔里塞了黄豆的。还进什么城啊。
        - if: off_duty
          en: In the city there are buses all night. Imagine having somewhere to go.
          zh: 城里的车通宵都开。你说，人家半夜都上哪儿去呢？
        - if: just_told
          en: Something is happening! Here!
          zh: 咱们这儿居然也有事发生！
      tell:
        - if: first_telling
          en: Nurse's orders, so listen. {claim}.
          zh: 都听好了，这是医嘱：{claim}。

  silas:
    lines:
      say:
        - if: at_work
          en: The counter opens at eight. Not at about eight.
          zh: 八点开门，就是八点，不是八点来钟。
        - if: off_duty
          en: Somebody has been using the post office pen for private purposes.
          zh: 有人拿邮局的笔写私信。
        - if: just_told
          en: I trust that somebody has applied for a permit.
          zh: 这事，报批了没有？

  winnie:
    lines:
      say:
        - if: at_work
          en: Beans, lovely beans! And wait till I tell you who bought two leeks.
          zh: 豆角，顶嫩的豆角！哎，你猜今早谁来买了两根葱？
        - if: off_duty
          en: I never repeat gossip, so listen carefully the first time.
          zh: 闲话我从来不说第二遍，所以头一遍你们可听仔细了。
        - if: just_told
          en: How did that get past me?
          zh: 这事怎么能绕过我去？
      tell:
        - if: first_telling
          en: Stop what you're doing. {claim}!
          zh: 快把手里的活放下，{claim}！

  gus:
    lines:
      say:
        - if: at_work
          en: Two to one that the first man through that door wants credit.
          zh: 赌不赌？头一个进门的准要赊账。
        - if: off_duty
          en: I'll bet anyone a pint that it rains by Sunday.
          zh: 星期天以前准下雨，谁跟我赌一壶？
        - if: just_told
          en: Three to one the reel snaps.
          zh: 我赌片子放到一半准断。
      tell:
        - if: first_telling
          en: It will empty my bar, but {claim}.
          zh: 这可是砸我自己的生意，{claim}。

  mabel:
    lines:
      say:
        - if: at_work
          en: Those crocks will not turn themselves. Sleeves up.
          zh: 缸不会自己翻，袖子都撸起来。
        - if: off_duty
          en: I am not cross. This is my resting voice.
          zh: 我没发火，我平时就这嗓门。
        - if: just_told
          en: So long as nobody is late on Monday.
          zh: 看归看，星期一谁也不许迟到。
      tell:
        - if: first_telling
          en: One notice, and then back to it. {claim}.
          zh: 通知个事，听完该干吗干吗：{claim}。

  otto:
    lines:
      say:
        - if: at_work
          en: This carp towed me to the bridge and back. It has shrunk since.
          zh: 就这条鲤鱼，拖着我到桥头打了个来回。出水以后缩了。
        - if: off_duty
          en: Did I ever tell you about the eel that could count?
          zh: 我跟你们讲过那条会数数的鳝鱼没有？
        - if: just_told
          en: I was nearly a film star myself, you know.
          zh: 想当年，我差一点就当了电影明星。
      tell:
        - if: first_telling
          en: This one is true, on my life. {claim}.
          zh: 这回是真的，骗你我是王八：{claim}。

  una:
    lines:
      say:
        - if: at_work
          en: It needs something. Don't tell me what.
          zh: 还差点什么。别说，让我自己想。
        - if: off_duty
          en: There is wild mint behind the landing. I'm not saying where.
          zh: 渡口后头有野薄荷，在哪儿我可不说。
        - if: just_told
          en: I could bring roasted beans.
          zh: 那我炒点蚕豆带上。

  edith:
    lines:
      say:
        - if: at_work
          en: If it has hurt since March, why is it urgent today?
          zh: 三月就开始疼的，怎么偏偏今天成了急症？
        - if: off_duty
          en: I am off duty. Whatever it is, keep it dry.
          zh: 我下班了。不管是什么毛病，别沾水。
        - if: just_told
          en: That building is damp. People should wear coats.
          zh: 那屋子潮，去的人得多穿一件。

  colm:
    lines:
      say:
        - if: at_work
          en: A child asked me where the river was before it came here. I have thought of nothing else.
          zh: 有个孩子问我，河来咱们这儿以前在哪儿。我到现在还在想。
        - if: off_duty
          en: I took a comma out of chapter two today. I may put it back.
          zh: 今天从第二章里删了个逗号，说不定还得添回去。
        - if: just_told
          en: Moving pictures of the town! I shall have to rewrite chapter one.
          zh: 还有镇上的影像！那我的第一章得重写了。
      tell:
        - if: first_telling
          en: This is a matter of some historical interest. {claim}.
          zh: 这事是可以写进镇志的，{claim}。

  walter:
    lines:
      say:
        - if: at_work
          en: Four feet two. It was four feet two this day in the year of the comet.
          zh: 水位四尺二。闹彗星那年的今天，也是四尺二。
        - if: off_duty
          en: I have outlived three ferries and two doctors.
          zh: 我熬走了三条渡船，两位大夫。
        - if: just_told
          en: I remember the man with the camera. He never paid his fare.
          zh: 那个扛机器的我记得，他没买船票。

  amos:
    lines:
      say:
        - if: at_work
          en: She's knocking. Leave her be, and she'll stop.
          zh: 炉子在响。别理它，一会儿就好。
        - if: off_duty
          en: That hinge wants oil.
          zh: 那合页该上油了。
        - if: just_told
          en: What's she running it off? That wiring is rotten.
          zh: 电从哪儿接？那屋的线早糟了。

  ruth:
    lines:
      say:
        - if: at_work
          en: The spotted ones are the sweetest. Nobody will buy them.
          zh: 带斑的最甜，可就是没人买。
        - if: off_duty
          en: When I shut my eyes, I still see plums.
          zh: 一闭上眼，眼前还是梅子。
        - if: just_told
          en: I had a yellow dress then. I don't suppose it would show.
          zh: 那时候我有条黄裙子，片子里怕是看不出颜色。

  jem:
    lines:
      say:
        - if: at_work
          en: Does this look like a splinter to you? I had better have it seen to.
          zh: 你看我这是不是扎了根刺？得上诊所瞧瞧去。
        - if: off_duty
          en: Over and back in six minutes today. With a goat aboard.
          zh: 今天六分钟一个来回，船上还带着一只羊。
        - if: just_told
          en: Will the clinic people be going? I only ask.
          zh: 诊所的人去不去？我就随便问问。
      tell:
        - if: first_telling
          en: Here, listen. {claim}. Pass it on.
          zh: 哎，听着，{claim}。帮着传一声。

  hazel:
    lines:
      say:
        - if: at_work
          en: The bell is cracked. The timetable is not.
          zh: 钟是裂了，课表可没裂。
        - if: off_duty
          en: What this town needs is a committee. I have drawn up a list.
          zh: 这个镇子缺一个委员会，名单我已经拟好了。
        - if: just_told
          en: Good. The top class can write it up.
          zh: 很好，可以让高年级写篇观后感。
      tell:
        - if: first_telling
          en: Make a note of this. {claim}.
          zh: 都记一下，{claim}。

  felix:
    lines:
      say:
        - if: at_work
          en: Nobody be alarmed, but the stag beetle is not in its jar.
          zh: 大家别慌，那只锹甲不在瓶子里了。
        - if: off_duty
          en: There are nine kinds of moth on that lamp. Sorry, ten.
          zh: 这一带光蛾子就有九种。不对，十种。
        - if: just_told
          en: Film that old ought to have turned to vinegar. How interesting.
          zh: 那么老的胶片，按理早该发酸了。有意思。

  cleo:
    lines:
      say:
        - if: at_work
          en: This says either two spoonfuls or ten spaniels.
          zh: 这方子上写的，不是‘两勺’就是‘两斤’。
        - if: off_duty
          en: Most things get better by themselves. It's bad for business.
          zh: 多数毛病自己就会好，这话不能往外说。
        - if: just_told
          en: That is one report. I should like a second.
          zh: 这才一个人说，最好再有个旁证。

  rafe:
    lines:
      say:
        - if: at_work
          en: I am not idling. I am observing the human condition.
          zh: 我不是偷懒，我是在观察人间。
        - if: off_duty
          en: The novel is going well. I have nearly settled on a title.
          zh: 小说进展顺利，书名快定下来了。
        - if: just_told
          en: An old woman, a lost reel, a ruined boathouse. I'm using that.
          zh: 老太太，旧胶片，破船屋。这段我要了。
      tell:
        - if: first_telling
          en: At last, a plot. {claim}.
          zh: 这镇子总算有情节了：{claim}。

  bea:
    lines:
      say:
        - if: at_work
          en: This one came out like a duck. I shall say that I meant it.
          zh: 这个捏得像鸭子，就说我是故意的吧。
        - if: off_duty
          en: Hold still. The light is on your ear.
          zh: 别动，光正好落在你耳朵上。
        - if: just_told
          en: I should like to draw the faces, watching.
          zh: 我想画大家看电影时的脸。

  ned:
    lines:
      say:
        - if: at_work
          en: We are one jar over. It's more worrying than one short.
          zh: 账上多出一坛。多一坛比少一坛还叫人不踏实。
        - if: off_duty
          en: Would anyone like a pastry? I seem to have one spare.
          zh: 谁吃点心？我又多买了一块。
        - if: just_told
          en: Would one go alone, do you think, or ask somebody?
          zh: 你们说，这种事是自己去好，还是约个人好？
