# What they think of each other. Anyone not listed is a neighbour, trusted at 0.5.
# One telling convinces only if the teller, and whoever they name as their source, is trusted above about 0.43.

people:
  nell:
    relationships:
      pip:
        trust: 0.85
        impression: {en: "A good boy, if he would only stop talking and walk.", zh: 好孩子，就是嘴比腿勤快。}
      wren:
        trust: 0.8
        impression: {en: Better hands than mine ever were., zh: 这双手，比我年轻时还巧。}
      ivy:
        trust: 0.8
        impression: {en: "Thirty years of tea, and never a bill.", zh: 喝了她三十年茶，没见过账单。}
      silas:
        trust: 0.3
        impression: {en: He shut my cinema with a column of figures., zh: 一本账，就把我的电影院算没了。}
      walter:
        trust: 0.7
        impression: {en: He remembers everyone I remember., zh: 我记得的人，他都还记得。}

  wren:
    relationships:
      nell:
        trust: 0.85
        impression: {en: She never hurries me., zh: 师傅从来不催我。}
      dora:
        trust: 0.7
        impression: {en: "Mum asks, and then answers for me.", zh: 我妈问完了，自己就替我答了。}
      hugh:
        trust: 0.85
        impression: {en: Dad and I can be quiet together for hours., zh: 我跟我爸能一声不响坐半天。}

  pip:
    relationships:
      nell:
        trust: 0.85
        impression: {en: Gran brought me up. She can mend anything., zh: 我是奶奶带大的，没有她修不好的东西。}
      silas:
        trust: 0.4
        impression: {en: He times my round with a stopwatch., zh: 我送信，他掐着表。}
      jem:
        trust: 0.75
        impression: {en: My best friend since the day he pushed me in the river., zh: 打他把我推下河那天起，就是我最好的兄弟。}

  dora:
    relationships:
      wren:
        trust: 0.8
        impression: {en: My girl tells me nothing., zh: 这闺女，什么都不跟我说。}
      hugh:
        trust: 0.85
        impression: {en: "Not a word in him, and not a bad one either.", zh: 没一句话，也没一点坏心。}
      winnie:
        trust: 0.65
        impression: {en: "She hears things first, which is galling.", zh: 什么事都是她先知道，真气人。}

  hugh:
    relationships:
      wren:
        trust: 0.85
        impression: {en: She was right to leave the ovens., zh: 她不守着炉子，是对的。}
      dora:
        trust: 0.85
        impression: {en: The house is too quiet when she is out., zh: 她一出门，家里就静得慌。}
      bea:
        trust: 0.7
        impression: {en: Wastes paper bags. Never wastes butter., zh: 费纸袋，不费油。}

  ivy:
    relationships:
      nell:
        trust: 0.8
        impression: {en: She sat up with me the winter I was widowed., zh: 我男人走的那年冬天，是她陪我熬过来的。}
      tess:
        trust: 0.85
        impression: {en: "I want her to go, and I hide her suitcase.", zh: 我盼她走，又藏她的箱子。}
      rafe:
        trust: 0.55
        impression: {en: "Breaks a cup a week, but people stay to hear him.", zh: 一星期打一个杯子，可客人爱听他说。}

  tess:
    relationships:
      ivy:
        trust: 0.8
        impression: {en: "Who would carry the kettles if I left?", zh: 我走了，谁替我妈拎水壶？}
      edith:
        trust: 0.8
        impression: {en: "Frightening, and always right.", zh: 吓人，可回回都对。}
      jem:
        trust: 0.6
        impression: {en: Nobody gets that many splinters by accident., zh: 哪有人天天扎刺的。}

  silas:
    relationships:
      nell:
        trust: 0.3
        impression: {en: "Full of schemes, and never a budget.", zh: 主意一个接一个，从来不算账。}
      pip:
        trust: 0.35
        impression: {en: "Reads the postcards, I am certain.", zh: 明信片他肯定都看过。}
      winnie:
        trust: 0.65
        impression: {en: "Inaccurate, but I would not be without her.", zh: 说话没准头，可我离不了她。}
      walter:
        trust: 0.75
        impression: {en: The only other man here who keeps records., zh: 镇上除了我，就他还肯记账。}

  winnie:
    relationships:
      dora:
        trust: 0.7
        impression: {en: "Tell Dora, and you need tell nobody else.", zh: 跟桂香说了，就不用再跟别人说。}
      silas:
        trust: 0.8
        impression: {en: Softer than he lets on., zh: 他那心，比脸软多了。}
      otto:
        trust: 0.35
        impression: {en: His ice drips on my lettuces., zh: 他的冰水老淌到我菜上。}

  gus:
    relationships:
      mabel:
        trust: 0.7
        impression: {en: She has been right since I was four., zh: 从我四岁起，她就没错过。}
      otto:
        trust: 0.4
        impression: {en: Good for trade. I believe none of it., zh: 有他生意好，他的话我一句不信。}
      una:
        trust: 0.75
        impression: {en: "People come for her soup, and I let them think it is me.", zh: 客人是冲她的汤来的，我只当是冲我。}

  mabel:
    relationships:
      gus:
        trust: 0.6
        impression: {en: He would give the inn away a glass at a time., zh: 一杯一杯，早晚把酒馆送光。}
      amos:
        trust: 0.65
        impression: {en: "Ignores my orders, and the boiler never stops.", zh: 从不听我的，锅炉倒也从不停。}
      ned:
        trust: 0.75
        impression: {en: Never a penny out., zh: 一分钱没差过。}
      hazel:
        trust: 0.35
        impression: {en: She tells my best sorters to go to college., zh: 我的好工人，都让她劝去念书了。}

  otto:
    relationships:
      winnie:
        trust: 0.45
        impression: {en: Spoils my stories by telling them first., zh: 我的段子，总让她抢先讲砸了。}
      gus:
        trust: 0.75
        impression: {en: The best listener on the river., zh: 这条河上，就数他肯听我说。}
      una:
        trust: 0.85
        impression: {en: She has her mother's way of looking at me., zh: 她看我那眼神，跟她娘一模一样。}

  una:
    relationships:
      gus:
        trust: 0.65
        impression: {en: "Loud, but he stays out of my kitchen.", zh: 嗓门大，好在不进我的厨房。}
      otto:
        trust: 0.4
        impression: {en: "I love him, and I check.", zh: 爹是好爹，话得另外打听。}
      bea:
        trust: 0.75
        impression: {en: She tastes a thing properly., zh: 她是真会尝味道的人。}

  edith:
    relationships:
      tess:
        trust: 0.7
        impression: {en: She should go and train properly. I dread it., zh: 她该出去正经进修，我又怕她真去。}
      colm:
        trust: 0.85
        impression: {en: "He will never finish it, and I hope he never does.", zh: 那书他写不完，写不完也好。}
      walter:
        trust: 0.75
        impression: {en: My worst patient., zh: 我最不听话的病人。}
      cleo:
        trust: 0.8
        impression: {en: She has caught me out twice. I was grateful once., zh: 她挑出过我两回错，有一回我是感激的。}

  colm:
    relationships:
      edith:
        trust: 0.85
        impression: {en: She gave up more than she says., zh: 她放下的，比她说的多。}
      hazel:
        trust: 0.6
        impression: {en: She means well at great speed., zh: 心是好的，就是太急。}
      felix:
        trust: 0.65
        impression: {en: Lonelier than he has noticed., zh: 他挺孤单，自己还没发觉。}

  walter:
    relationships:
      nell:
        trust: 0.7
        impression: {en: She still owes the ferry two fares., zh: 她还欠着渡口两张船票。}
      silas:
        trust: 0.7
        impression: {en: "A slow chess player, and an honest one.", zh: 棋下得慢，从不悔棋。}
      edith:
        trust: 0.8
        impression: {en: She counts my pills when she thinks I am asleep., zh: 她当我睡着了，偷偷数我的药片。}
      jem:
        trust: 0.4
        impression: {en: Rows well. Exaggerates., zh: 船撑得不错，说话没谱。}

  amos:
    relationships:
      mabel:
        trust: 0.4
        impression: {en: She thinks that steam can be told to hurry., zh: 她以为蒸汽也能催。}
      ruth:
        trust: 0.85
        impression: {en: "Thirty years, and no repairs needed.", zh: 三十年了，没出过毛病。}

  ruth:
    relationships:
      amos:
        trust: 0.85
        impression: {en: He says it by fixing things., zh: 他的心意，都在修好的东西里。}
      jem:
        trust: 0.75
        impression: {en: Out in all weathers without a coat., zh: 刮风下雨也不知道添衣裳。}

  jem:
    relationships:
      pip:
        trust: 0.75
        impression: {en: "Cannot keep a secret, and never lets me down.", zh: 嘴上没把门的，事上不含糊。}
      tess:
        trust: 0.85
        impression: {en: "One day I shall go in with nothing wrong, and say so.", zh: 总有一天，我没病没灾也要进去把话说了。}
      ruth:
        trust: 0.8
        impression: {en: Mum still waits up., zh: 我不回家，我妈就不睡。}
      walter:
        trust: 0.65
        impression: {en: He knew it would flood before the clouds did., zh: 要发大水，他比云彩还先知道。}

  hazel:
    relationships:
      mabel:
        trust: 0.35
        impression: {en: "She sees a child, and counts two hands.", zh: 她看见孩子，只看见两只手。}
      colm:
        trust: 0.65
        impression: {en: "Always behind with the syllabus, and the children adore him.", zh: 进度永远落后，孩子们偏偏喜欢他。}
      felix:
        trust: 0.6
        impression: {en: Keeps larvae in our butter dish., zh: 他拿宿舍的饭盒养虫子。}

  felix:
    relationships:
      colm:
        trust: 0.7
        impression: {en: The only one who asked me to supper., zh: 只有他请我去家里吃过饭。}
      hazel:
        trust: 0.6
        impression: {en: There is a rota for the kettle., zh: 连烧水她都排了值日表。}

  cleo:
    relationships:
      edith:
        trust: 0.75
        impression: {en: A fine doctor with criminal handwriting., zh: 好大夫，字写得害人。}
      rafe:
        trust: 0.35
        impression: {en: Improves everything that he repeats., zh: 什么话过了他的嘴，都得添点料。}

  rafe:
    relationships:
      ivy:
        trust: 0.75
        impression: {en: She is the best character in my book., zh: 我书里写得最好的人物就是她。}
      cleo:
        trust: 0.65
        impression: {en: "My harshest reader, and my only one.", zh: 我最刻薄的读者，也是唯一的。}
      ned:
        trust: 0.7
        impression: {en: "In love, and thinks that it is a secret.", zh: 害着相思病，还当没人知道。}

  bea:
    relationships:
      hugh:
        trust: 0.7
        impression: {en: "He pretends not to see my drawings, and keeps them.", zh: 他装没看见我的画，其实都收着。}
      ned:
        trust: 0.7
        impression: {en: He has a good face to draw. It keeps going red., zh: 他的脸好画，就是老红。}
      una:
        trust: 0.75
        impression: {en: "We swap recipes, and need not chat.", zh: 我们换方子，用不着多说话。}

  ned:
    relationships:
      mabel:
        trust: 0.6
        impression: {en: "She shouts, and then pays for people's medicine.", zh: 骂完了人，又悄悄替人垫药钱。}
      bea:
        trust: 0.85
        impression: {en: I have kept every bag., zh: 那些纸袋，我一个都没扔。}
      rafe:
        trust: 0.55
        impression: {en: "Owes me three months' rent, charmingly.", zh: 欠我三个月房钱，还叫人恼不起来。}
