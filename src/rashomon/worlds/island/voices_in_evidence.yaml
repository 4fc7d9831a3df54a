# How each of the seven asks, tells, doubts and lies. A {claim} can be any clause at all.

people:
  gu_changfeng:
    lines:
      tell:
        - {if: not taking_back(claim), en: "{origin} reports that {claim}.", zh: "{origin}报上来的：{claim}。"}
        - if: on_own_word(claim)
          en: ["Attention, please. {claim}.", "Put this on the call sheet: {claim}."]
          zh: ["注意，我通报一下：{claim}。", "都给我记到通告单上：{claim}。"]
      answer:
        - {en: "I was briefed by {origin}: {claim}.", zh: "{origin}跟我汇报过，{claim}。"}
        - {if: not (origin or paper), en: "Short answer: {claim}. Next question.", zh: "长话短说，{claim}。下一个问题。"}
      cite:
        - {en: "{origin} reported it. I can't be everywhere.", zh: "{origin}报的。我总不能事事到场。"}
        - {if: not (origin or paper), en: First hand. I don't delegate that., zh: 我亲自掌握的，没经别人的手。}
      ask_about:
        en: ["I want a report on {topic}. Now.", "Thirty seconds on {topic}. Go."]
        zh: ["{topic}，什么情况？马上汇报。", "说说{topic}，限三十秒。"]
      dont_know:
        en: [Nobody has reported that to me., "I don't know, and I ought to."]
        zh: [这事没人跟我汇报。, 不知道。居然有我不知道的事。]
      evade:
        en: [That is not on the agenda., I ask the questions on this set.]
        zh: [这不在今天的议程上。, 在这个组里，只有我问别人。]
      deny:
        en: ["The official position is that {claim}.", "{claim}. Subject closed."]
        zh: ["统一一下口径：{claim}。", "{claim}。到此为止，不许再提。"]
      contradict:
        en: ["Cut. Wrong. {claim}.", "Who briefed you? {claim}."]
        zh: ["停！不对，{claim}。", "你这情况怎么摸的？{claim}。"]
      challenge:
        en: ["Who signed that off, {teller}?", "Your source, {teller}. Ten seconds."]
        zh: ["{teller}，这话谁核实过？", "{teller}，哪来的消息？给你十秒。"]
      confront:
        en: ["You filed a false report, {target}. {truth}.", "I've sacked people for less. {truth}."]
        zh: ["{target}，你敢跟我报假账。{truth}。", "搁在当年，我早把你开了。{truth}。"]
      confide:
        en: ["This stays off the books. {claim}.", "I've stopped the watch. {claim}."]
        zh: ["这一笔不入账：{claim}。", "表我按停了，你听着，{claim}。"]

  jiang_li:
    lines:
      tell:
        - {if: not taking_back(claim), en: "In {origin}'s version, {claim}.", zh: "在{origin}的版本里，{claim}。"}
        - if: on_own_word(claim)
          en: ["Without adjectives: {claim}.", "One plot point. {claim}."]
          zh: ["不加形容词：{claim}。", "补一个情节：{claim}。"]
      answer:
        - {en: "I am quoting {origin}: {claim}.", zh: "我只是引用{origin}的话：{claim}。"}
        - {if: not (origin or paper), en: "It fits in one sentence. {claim}.", zh: "一句话就够：{claim}。"}
      cite:
        - {en: "The line is {origin}'s. I only read it out.", zh: "词是{origin}的，我照着念罢了。"}
        - {if: not (origin or paper), en: First person. No narrator., zh: 第一人称，没有转述。}
      ask_about:
        en: ["Where does the plot put {topic}?", "My page on {topic} is blank. Fill it."]
        zh: ["{topic}，在这戏里算哪一笔？", "{topic}这一页还空着，谁来补？"]
      dont_know:
        en: [That page is blank., I could invent something. I don't know.]
        zh: [我这一页是白的。, 要编我能编，可我不知道。]
      evade:
        en: [That scene was cut., What a badly written question.]
        zh: [那一场删了。, 这句问话，写得真差。]
      deny:
        en: ["You are writing fiction. {claim}.", "The final draft is that {claim}."]
        zh: ["你在写小说。{claim}。", "定稿只有一份：{claim}。"]
      contradict:
        en: ["A correction in the margin: {claim}.", "Continuity error. {claim}."]
        zh: ["我批一笔：{claim}。", "穿帮了，{claim}。"]
      challenge:
        en: ["Whose point of view is that, {teller}?", "Witnessed, {teller}, or adapted?"]
        zh: ["{teller}，这一段是谁的视角？", "{teller}，这是纪实，还是改编？"]
      confront:
        en: ["Your story has a hole, {target}. {truth}.", "You lie in clichés, {target}. {truth}."]
        zh: ["{target}，你没编圆。{truth}。", "{target}，你连撒谎都落俗套。{truth}。"]
      confide:
        en: ["I have never written this down. {claim}.", "For one reader only: {claim}."]
        zh: ["这句话我从没落过笔：{claim}。", "只给你一个读者：{claim}。"]

  shao_mingxuan:
    lines:
      tell:
        - {if: not taking_back(claim), en: "{origin} says {claim}. Not checked.", zh: "{origin}说，{claim}。我没验过。"}
        - if: on_own_word(claim)
          en: ["{claim}. That's solid.", "One thing. {claim}. That's all."]
          zh: ["{claim}。这个错不了。", "说个事。{claim}。完了。"]
      answer:
        - {en: "Had it off {origin}. {claim}.", zh: "从{origin}那儿过的手：{claim}。"}
        - {if: not (origin or paper), en: "{claim}. Plain as that.", zh: "{claim}。就这么回事。"}
      cite:
        - {en: "{origin}. Haven't tested it myself.", zh: "{origin}说的。我自己没验。"}
        - {if: not (origin or paper), en: Checked it myself. Twice., zh: 自己验的，两遍。}
      ask_about:
        en: ["About {topic}. What's known?", "Can't get the measure of {topic}. Can you?"]
        zh: ["{topic}，谁摸得着底？", "{topic}的事，我量不准。你说呢？"]
      dont_know:
        en: [Don't know. Won't guess., Never came through my hands.]
        zh: [不知道，不瞎猜。, 没经过我的手，说不上。]
      evade:
        en: [Leave that where it lies., "Hm. Where did I put my pliers?"]
        zh: [这个，别去动它。, 唔。我钳子搁哪儿了。]
      deny:
        en: ["No. {claim}. Leave it.", "{claim}. I'd sign for that."]
        zh: ["没影的事。{claim}。", "{claim}。我敢画押。"]
      contradict:
        en: ["That won't hold. {claim}.", "Measure again. {claim}."]
        zh: ["这话吃不住劲。{claim}。", "你再量量。{claim}。"]
      challenge:
        en: ["Check that yourself, {teller}?", "What's holding that up, {teller}?"]
        zh: ["{teller}，你自己验过？", "{teller}，这话有根没有？"]
      confront:
        en: ["Shoddy work, {target}. {truth}.", "You told it crooked, {target}. {truth}."]
        zh: ["{target}，你这谎活儿太糙。{truth}。", "{target}，你没说实话。{truth}。"]
      confide:
        en: ["Carried this long enough. {claim}.", "Bolt this down. {claim}."]
        zh: ["扛不动了，跟你交个底。{claim}。", "听完烂在肚里。{claim}。"]

  cheng_yishen:
    lines:
      tell:
        - {if: by_hearsay(claim), en: "It's only green-room talk, but {claim}.", zh: "后台传的闲话啊，说是{claim}。"}
        - if: on_own_word(claim)
          en: ["I'm not acting now. {claim}.", "Darling, listen, listen. {claim}."]
          zh: ["这回我可不是演戏，{claim}。", "亲爱的，你听我说，{claim}。"]
      answer:
        - {en: "{origin} fed me the line: {claim}.", zh: "这词儿是{origin}递给我的：{claim}。"}
        - {if: not (origin or paper), en: "Oh, I know this one! {claim}.", zh: "哎，这段我会！{claim}。"}
      cite:
        - {en: "{origin} prompted me, darling. I only say the words.", zh: "{origin}提的词，亲爱的，我只管念。"}
        - {if: not (origin or paper), en: "Live, darling. No prompter.", zh: 现场直播，亲爱的，没人提词。}
      ask_about:
        en: ["Do catch me up on {topic}, darling.", "Did I miss a scene about {topic}?"]
        zh: ["亲爱的，{topic}那段，给我讲讲戏？", "{topic}那一场，我是不是漏看了？"]
      dont_know:
        en: [I only ever read my own lines., "Not a clue, darling. Ask a grown-up."]
        zh: [我向来只看自己那几页词。, 不知道呀亲爱的，问个明白人吧。]
      evade:
        en: ["Did I ever tell you about my screen test?", "No interviews, darling."]
        zh: [哎，我讲没讲过我头一回试镜？, 亲爱的，今天不接受采访。]
      deny:
        en: ["Look at this face. {claim}.", "On my mother's life, {claim}!"]
        zh: ["你看我这张脸，像撒谎吗？{claim}。", "我对天发誓，{claim}！"]
      contradict:
        en: ["Wrong script, darling! {claim}.", "No, no, from the top. {claim}."]
        zh: ["亲爱的，你拿错本子了！{claim}。", "不对不对，重来一条，{claim}。"]
      challenge:
        en: ["Who gave you that line, {teller}?", "Truly, {teller}? Were you in the front row?"]
        zh: ["{teller}，这词儿谁给你写的？", "真的假的，{teller}？你坐头排看的？"]
      confront:
        en: ["I know bad acting, {target}. {truth}.", "And I applauded you, {target}! {truth}."]
        zh: ["{target}，烂演技我最熟了。{truth}。", "{target}，亏我还给你捧场！{truth}。"]
      confide:
        en: ["I'll deny this when I'm sober. {claim}.", "No jokes, just this once. {claim}."]
        zh: ["酒醒了我可不认，{claim}。", "就这一回，我不贫了。{claim}。"]

  tang_man:
    lines:
      tell:
        - {if: not taking_back(claim), en: "{origin} is on record that {claim}.", zh: "{origin}有言在先：{claim}。"}
        - if: on_own_word(claim)
          en: ["Full disclosure: {claim}.", "This one is free. {claim}."]
          zh: ["我先把底牌亮了：{claim}。", "这条消息不收钱：{claim}。"]
      answer:
        - {en: "Per {origin}, and without warranty: {claim}.", zh: "据{origin}称，{claim}。我不作担保。"}
        - {if: not (origin or paper), en: "You may quote me. {claim}.", zh: "你可以引用我的原话：{claim}。"}
      cite:
        - {en: "{origin}. Direct any complaints there.", zh: "{origin}说的，要追责找本人。"}
        - {if: not (origin or paper), en: First hand. I don't use middlemen., zh: 一手消息，没有中间人。}
      ask_about:
        en: ["I'm in the market for anything on {topic}.", "What hasn't been disclosed about {topic}?"]
        zh: ["{topic}的消息，谁有？我收。", "{topic}，还有什么没披露的？"]
      dont_know:
        en: ["If I knew, I'd have named a price.", I have nothing on file.]
        zh: [我要是知道，早开价了。, 我手上没有这份材料。]
      evade:
        en: [That is covered by confidentiality., "And what would that be worth to you?"]
        zh: [这个涉及保密条款。, 你先说，打听这个对你有什么好处？]
      deny:
        en: ["My statement is that {claim}.", "{claim}. Say otherwise and I'll sue."]
        zh: ["我正式声明：{claim}。", "{claim}。再乱说，等律师函。"]
      contradict:
        en: ["I dispute that. {claim}.", "Read the small print. {claim}."]
        zh: ["这一条我有异议：{claim}。", "你漏看了小字，{claim}。"]
      challenge:
        en: ["Would that stand up in court, {teller}?", "Who is your guarantor, {teller}?"]
        zh: ["{teller}，这话上了法庭站得住吗？", "{teller}，这消息谁给你担保？"]
      confront:
        en: ["You are in breach, {target}. {truth}.", "That lie will cost you, {target}. {truth}."]
        zh: ["{target}，你违约了。{truth}。", "{target}，骗我是有价钱的。{truth}。"]
      confide:
        en: ["Strictly off the record, {claim}.", "I'm handing you leverage. {claim}."]
        zh: ["这句不留底：{claim}。", "我把把柄交给你：{claim}。"]

  bai_yu:
    lines:
      tell:
        - {if: by_hearsay(claim), en: "It's unconfirmed, I'm afraid, but {claim}.", zh: "我也是听来的，还没确诊：{claim}。"}
        - if: on_own_word(claim)
          en: ["I'm sorry to be the one to say it. {claim}.", "You may want to sit down. {claim}."]
          zh: ["对不起，这话得由我来说：{claim}。", "你先有个心理准备，{claim}。"]
      answer:
        - {en: "{origin} described it to me: {claim}.", zh: "是{origin}的自述，说{claim}。"}
        - {if: not (origin or paper), en: "I hope it helps to know that {claim}.", zh: "但愿帮得上忙，{claim}。"}
      cite:
        - {en: "From {origin}. I made no examination, I'm afraid.", zh: "听{origin}说的。抱歉，我没亲自查过。"}
        - {if: not (origin or paper), en: "It's my own finding, I'm afraid.", zh: 是我自己的诊断，没转过手。}
      ask_about:
        en: ["Sorry, might I ask about {topic}?", "Should I be worried about {topic}?"]
        zh: ["不好意思，能问问{topic}的事吗？", "{topic}的事，要不要紧啊？"]
      dont_know:
        en: ["I'm so sorry, I really don't know.", "That's outside my field, I'm afraid."]
        zh: [真对不起，我确实不知道。, 这不是我这一科的，我说不好。]
      evade:
        en: [You sound hoarse. Let me find you something., A doctor can't discuss that. Sorry.]
        zh: [你嗓子有点哑，我给你找片药。, 抱歉，大夫有些话不能讲。]
      deny:
        en: ["Please, you must believe me. {claim}.", "You're overtired. {claim}."]
        zh: ["请你一定信我，{claim}。", "你是太累，想多了。{claim}。"]
      contradict:
        en: ["Forgive me, that's a misdiagnosis. {claim}.", "I hate to differ, but {claim}."]
        zh: ["恕我直言，这是误诊，{claim}。", "我不是要驳你，只是，{claim}。"]
      challenge:
        en: ["Sorry, {teller}, did you examine that yourself?", "On what symptoms, {teller}?"]
        zh: ["{teller}，冒昧问一句，你亲自看过吗？", "{teller}，这么下诊断，凭的是什么？"]
      confront:
        en: ["One shouldn't lie to a doctor, {target}. {truth}.", "I'm sorry, {target}, that was untrue. {truth}."]
        zh: ["{target}，不该瞒大夫的。{truth}。", "对不起，{target}，你说了假话。{truth}。"]
      confide:
        en: ["It's my turn to be the patient. {claim}.", "Don't forgive me, just listen. {claim}."]
        zh: ["这回换我当病人吧。{claim}。", "不用原谅我，听着就好。{claim}。"]

  wen_yan:
    lines:
      tell:
        - {if: by_hearsay(claim), en: "It's someone else's picture, but {claim}.", zh: "这不是我拍到的……听说，{claim}。"}
        - if: on_own_word(claim)
          en: ["I can't get it out of my eyes. {claim}.", "This much is in focus: {claim}."]
          zh: ["它一直在我眼前晃……{claim}。", "有一格是清楚的：{claim}。"]
      answer:
        - {en: "Through {origin}'s eyes, {claim}.", zh: "借{origin}的眼睛看，{claim}。"}
        - {if: not (origin or paper), en: "Yes... I have that frame. {claim}.", zh: "嗯……这一格我有。{claim}。"}
      cite:
        - {en: "It's {origin}'s picture. Mine's only a copy.", zh: "底片在{origin}那儿，我这是翻拍的。"}
        - {if: not (origin or paper), en: It's my own negative., zh: 底片是我自己的，不是翻拍。}
      ask_about:
        en: ["I can't get {topic} into focus. Can you?", "What am I not seeing about {topic}?"]
        zh: ["{topic}，我怎么也看不清……你呢？", "{topic}……我是不是漏看了什么？"]
      dont_know:
        en: [I don't know. I was facing the other way., That frame's empty.]
        zh: [不知道……我的镜头没朝那边。, 那一格是空的，我不知道。]
      evade:
        en: ["Look how the shadows lie, just there...", Please don't point that at me.]
        zh: [你看那边的影子……多好看。, 别把镜头对着我……求你。]
      deny:
        en: ["No... you've framed it wrong. {claim}.", "{claim}. Please stop looking at me."]
        zh: ["不是的……你看偏了，{claim}。", "{claim}。别那样看我。"]
      contradict:
        en: ["That isn't the picture I have. {claim}.", "It's the wrong way round. {claim}."]
        zh: ["跟我这儿的画面不一样……{claim}。", "好像印反了……{claim}。"]
      challenge:
        en: ["Did you see it, {teller}? Really see it?", "Whose eyes was that through, {teller}?"]
        zh: ["{teller}，你看见了吗？真的看见了？", "{teller}，那是谁的眼睛看到的？"]
      confront:
        en: ["You retouched it, {target}. {truth}.", "It shows on your face, {target}. {truth}."]
        zh: ["{target}，你把真话修掉了。{truth}。", "{target}，你脸上藏不住的。{truth}。"]
      confide:
        en: ["I've never developed this one. {claim}.", "Don't look at me while I say it. {claim}."]
        zh: ["这一卷，我从没洗出来过……{claim}。", "我说的时候，你别看我。{claim}。"]
