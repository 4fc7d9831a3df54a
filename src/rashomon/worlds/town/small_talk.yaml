# Remarks and greetings. They carry no claims, so nobody learns the news from them.

facts:
  talked_shop: {of: people, known: self, shown: false}
  unwound: {of: people, known: self, shown: false}

define:
  opening: not conversation
  # The moments at which people use their own lines in voices.yaml, each once.
  at_work: opening and here == me.job and hour < 17:00 and not me.talked_shop
  off_duty: opening and hour >= 17:00 and here not in [me.job, boathouse] and not me.unwound
  just_told: >-
    in_the_air and count(airings) == count(m in conversation where m.claims) and believes(the_news) and me != host
  first_telling: me not in airings.actor
  greeted: was_addressed and last(fresh_lines).act == "address" and not my_lines
  out_for_the_evening: evening and here != me.home
  # Nobody starts up where there has just been talk, and a crowd leaves it to someone else.
  chattiness: >-
    -3 if conversation or night_time or me.doing == "watch" or lately(5m if out_for_the_evening else 30m, "said")
    else getting_on + 0.6 * (my.extraversion - 0.5) - 0.15 - 0.4 * count(lately(8h, "said", me))
    - min(0.9, 0.03 * count(company)) + (0.5 if out_for_the_evening else 0)

verbs:
  say:
    appeal: >-
      getting_on + 0.6 * my.extraversion + (0.3 if just_told else -0.6) if just_aired and not my_lines and me != host
      else chattiness + (0.25 if at_work or off_duty else 0)
    lines:
      - if: just_told
        en:
          - A film! I can't think when I last saw one.
          - In the boathouse? I hope somebody has told the pigeons.
          - I wonder whether our old house is in it.
          - Well, that makes a change.
          - I thought that projector went for scrap.
        zh:
          - 放电影！上回看是哪年，我都想不起来了。
          - 在船屋？那得先跟里头的鸽子打声招呼。
          - 不知道有没有拍到我家老房子。
          - 哟，这倒新鲜。
          - 我还当那台放映机早卖了废铁。
      - if: in_the_air and not believes(the_news)
        en: [That sounds like a tale to me., Hm. I'll wait until I hear it from someone else., "If you say so."]
        zh: [我听着像瞎传的。, 嗯，等别人也这么说了，我再信。, 你说是就是吧。]
      - if: in_the_air and not just_told and believes(the_news)
        en: [So I heard., You are not the first to tell me., "Yes, it's going round.", That one has reached me already.]
        zh: [我也听说了。, 已经有人跟我说过啦。, 是啊，都传开了。, 这事我知道。]
      - if: here == boathouse and clock < 19:05
        en:
          - Is that a sail? We are going to watch it on a sail.
          - Mind the third bench. It has only three legs.
          - I haven't been in here since I was small.
          - It still smells of tar.
          - Is anyone sitting here?
          - I have put on a clean collar to sit in the dark.
          - There's a pigeon right over the projector.
          - I should have brought a coat.
        zh:
          - 那是船帆吧？拿船帆当银幕啊。
          - 当心第三条长凳，缺条腿。
          - 我打小时候起就没进来过。
          - 还是那股桐油味儿。
          - 这儿有人坐吗？
          - 黑灯瞎火的，我还特地换了件干净衣裳。
          - 放映机正上头蹲着只鸽子。
          - 早知道多穿一件了。
      - if: me.seated and clock >= 20:30
        en:
          - The willow was only a stick. I can't get over it.
          - Everyone walked so fast in those days.
          - I keep thinking about that girl on the steps.
        zh:
          - 那棵柳树当年才那么细，真想不到。
          - 那时候的人，走路可真快。
          - 我老想着石阶上那个姑娘。
      - if: here == me.home and breakfast_time
        en:
          - Who has had the last of the plum jam?
          - Mist on the river. It will be hot by noon.
          - That cockerel gets earlier every day.
          - I dreamt that the weir ran backwards.
          - Has anyone seen my other shoe?
          - Five more minutes, and then I really am going.
        zh:
          - 最后那点梅子酱是谁吃了？
          - 河上起雾了，晌午准热。
          - 那只公鸡，一天比一天叫得早。
          - 我梦见堰上的水倒着流。
          - 谁看见我另一只鞋了？
          - 再坐五分钟，我真得走了。
      - if: lunch_time and here == me.table
        en:
          - Plums in the soup again. They get into everything.
          - I have been thinking about this meal since nine.
          - Half the day gone, and the easy half at that.
          - Pass the vinegar.
          - If I sit here much longer, I shall take root.
        zh:
          - 汤里又搁梅子了，真是哪儿都少不了它。
          - 这顿饭我从九点就惦记上了。
          - 半天过去了，难熬的还在后头。
          - 把醋递给我。
          - 再坐下去，我就要生根了。
      - if: here == me.home and (supper_time or evening)
        en:
          - That gutter is dripping again.
          - I am not getting out of this chair for anybody.
          - Something smells good. Is it ours, or next door's?
          - It's your turn to wash up.
          - The evenings are drawing out.
          - Somebody should bring the washing in.
        zh:
          - 屋檐又漏水了。
          - 我这一坐下，谁叫也不起来了。
          - 真香。是咱家的，还是隔壁的？
          - 今天该你洗碗。
          - 天黑得越来越晚了。
          - 外头的衣裳该收了。
      - if: here == inn and evening
        en:
          - The same again, and a smaller one after.
          - That flood mark gets higher every time it's painted.
          - Whose dog is this?
        zh: [照老样子来一壶，完了再添半壶。, 墙上那道水印，刷一回高一回。, 这是谁家的狗？]
      - if: here == teahouse and evening
        en:
          - That game of chess has not moved since Tuesday.
          - The third steeping is the best.
          - Shut the door, the moths are coming in.
        zh: [那盘棋从上礼拜起就没动过。, 茶要喝到第三泡才出味。, 把门带上，蛾子都进来了。]
      - if: here == landing
        en: [The heron is back., You can hear the weir from here when the wind is right., The river is down a step.]
        zh: [那只白鹭又回来了。, 顺风的时候，在这儿能听见堰上的水声。, 水退下去一级台阶了。]
      - if: here == me.job and hour < 12:00
        en:
          - Well. It won't do itself.
          - Who left this here?
          - Let's get the worst of it done before lunch.
          - I can smell the brine from here today.
        zh: [得，活儿不会自己干完。, 这是谁搁这儿的？, 趁上午把难弄的先弄了。, 今天满镇都是腌梅子的味儿。]
      - if: here == me.job and between(13:00, 16:30)
        en: [I should not have had the second bowl., Four more hours., This is the slow end of the day.]
        zh: [真不该添那第二碗。, 还有四个钟头。, 一到下午，钟都走得慢。]
      - if: here == me.job and between(16:30, 18:15)
        en: [That will do for today., The rest can wait., Last one out shuts the windows.]
        zh: [今天就到这儿吧。, 剩下的回头再说。, 最后走的关窗户啊。]
      - if: here == me.home and between(07:45, 09:00)
        en:
          - Is that the time?
          - I'm off. Don't let the cat in.
          - Keys, hat, lunch. No, that's not my hat.
          - Leave the dishes.
        zh: [都这个点儿了？, 我走了，别把猫放进来。, 钥匙，帽子，饭盒。不对，这不是我的帽子。, 碗先搁着吧。]
      - if: here != me.job and between(13:00, 14:00)
        en: [Back to it., I could sleep for a week after that., Whoever invented afternoons never had to work one.]
        zh: [该回去干活了。, 吃饱了就犯困。, 要是能眯一觉再去就好了。]
      - if: here == me.job and lunch_time
        en: [Is that my stomach or yours?, Down tools. It's gone twelve., That's the morning seen off.]
        zh: [是你的肚子叫，还是我的？, 歇了歇了，过十二点了。, 一上午总算打发了。]
      - en:
          - It should be a good year for plums.
          - We could do with some rain.
          - The swallows are flying low.
          - They still haven't mended that pump.
          - Somebody is burning prunings.
        zh:
          - 今年梅子的收成错不了。
          - 该下场雨了。
          - 燕子飞得真低。
          - 集上那口压水井还没人修。
          - 不知谁家在烧树枝。

  # Every greeting asks how someone is, so that any of the replies fits it.
  address:
    target:
      among: up_to(6, unique([last_speaker, p in acquaintances where p in attentive, attentive]))
    appeal: >-
      getting_on + 1.5 if greeted and target == last_speaker else chattiness + trust_in(target) - 0.95
    lines:
      - if: greeted and my.fatigue > 0.6
        en: [Worn to a thread., "Ask me when I've sat down for an hour.", My feet have stopped speaking to me.]
        zh: [累散架了。, 等我缓过劲儿来再问吧。, 两条腿都不是自己的了。]
      - if: greeted and breakfast_time and here == me.home
        en: [Ask me after my tea., "Awake. Don't expect more.", All the better for the smell of breakfast.]
        zh: [等我喝完这口茶再说。, 醒是醒了，别的还谈不上。, 闻见早饭味儿，就好多了。]
      - if: greeted and lunch_time and here == me.table
        en: [The better for a hot meal., "Halfway there."]
        zh: [有口热饭吃，就挺好。, 熬过一半啦。]
      - if: greeted and trust_in(target) >= 0.7
        en: ["The better for seeing you.", "You fuss. I'm fine.", Same as when you last asked.]
        zh: [看见你就好多了。, 就你爱操心，我好着呢。, 跟你上回问的时候一样。]
      - if: greeted
        en: [Mustn't grumble., "Much as usual.", Getting by.]
        zh: [还过得去。, 老样子。, 凑合吧。]
      - if: hour < 09:00
        en: ["Morning. How are you feeling?", "There you are. How is it with you today?"]
        zh: [早啊，今天精神怎么样？, 早，今儿还好吧？]
      - if: hour >= 17:00
        en: ["Long day? How are you?", "How are you after all that?"]
        zh: [忙了一天，还行吧？, 这一天下来怎么样？]
      - en: ["How goes it?", "How are you getting on?", "How is life treating you?"]
        zh: [怎么样啊？, 还顺当吧？, 这阵子还好？]

devices:
  a_remark_is_spent:
    when: said.say
    if: here != boathouse
    do:
      - {set: me.talked_shop, to: true, if: here == me.job and hour < 17:00}
      - {set: me.unwound, to: true, if: here != me.job and hour >= 17:00}
