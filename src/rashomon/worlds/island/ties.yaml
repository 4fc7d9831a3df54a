# What each thinks of the other six. Few ties are even: a debt, an old affair, a grudge, a love never spoken.

people:
  gu_changfeng:
    relationships:
      jiang_li: {trust: 0.5, impression: {en: "Ten years, three advances, and not one page.", zh: 十年，三笔定金，一页稿也没交。}}
      shao_mingxuan: {trust: 0.55, fear: 0.05, impression: {en: "Cheap, thorough, and he forgets nothing.", zh: 便宜，肯干，就是记性太好。}}
      cheng_yishen: {trust: 0.45, impression: {en: "He cost me eleven days, and never learned a line.", zh: 误了我十一天工，词还没背下来。}}
      tang_man: {trust: 0.5, fear: 0.15, impression: {en: She could ruin me with one telephone call., zh: 她一个电话，我就得关门。}}
      bai_yu: {trust: 0.65, impression: {en: I paid for his brass plate. He will do as he's told., zh: 他的招牌是我挂的，不会不听话。}}
      wen_yan: {trust: 0.5, suspicion: 0.05, impression: {en: That lens is always pointing at the wrong thing., zh: 她那镜头，总对着不该对的地方。}}

  jiang_li:
    relationships:
      gu_changfeng: {trust: 0.45, impression: {en: He reads a script by weighing it., zh: 他看剧本，是上秤称的。}}
      shao_mingxuan: {trust: 0.6, impression: {en: The only one here who needs no cutting., zh: 这些人里，只有他的话不用删。}}
      cheng_yishen: {trust: 0.42, impression: {en: He left me with a line that I had written for him., zh: 他甩我那句话，还是我写的台词。}}
      tang_man: {trust: 0.5, fear: 0.1, impression: {en: "She kept Shen Qing's papers. Did she read them?", zh: 沈青的遗物是她收的。她翻过没有？}}
      bai_yu: {trust: 0.5, suspicion: 0.1, impression: {en: Nobody apologises that much for nothing., zh: 没做亏心事，哪来那么多对不起。}}
      wen_yan: {trust: 0.65, fear: 0.05, impression: {en: She answers every letter. I wish she were less kind., zh: 她每封信都回。我宁可她别这么好。}}

  shao_mingxuan:
    relationships:
      gu_changfeng: {trust: 0.42, suspicion: 0.05, impression: {en: "Cut my budget, then docked my wages.", zh: 先砍我的料钱，再扣我的工钱。}}
      jiang_li: {trust: 0.5, impression: {en: 'Writes "the sea comes in". Never asks how.', zh: 写一句“海水涌入”，从不问怎么涌。}}
      cheng_yishen: {trust: 0.5, impression: {en: Carried him to bed six times. No thanks yet., zh: 背他回屋六趟，没落着一声谢。}}
      tang_man: {trust: 0.55, impression: {en: "Hard, but she pays on the day.", zh: 人是硬，结账从不拖。}}
      bai_yu: {trust: 0.6, impression: {en: Stitched my hand and asked no questions., zh: 给我缝过手，一句没多问。}}
      wen_yan: {trust: 0.7, impression: {en: Carries her own kit. Someone should look out for her., zh: 机器都自己扛。总得有人照应她。}}

  cheng_yishen:
    relationships:
      gu_changfeng: {trust: 0.5, fear: 0.05, impression: {en: I still hear that stopwatch in my sleep., zh: 我做梦都听得见他那块秒表。}}
      jiang_li: {trust: 0.62, impression: {en: I'm sure that she has forgiven me by now., zh: 这么多年，她早该消气了吧。}}
      shao_mingxuan: {trust: 0.55, impression: {en: Good old what's-his-name. Strong as a horse., zh: 管道具的那位，人不错，力气大。}}
      tang_man: {trust: 0.8, fear: 0.05, impression: {en: Without her I couldn't find my own shoes., zh: 离了曼姐，我连鞋都找不着。}}
      bai_yu: {trust: 0.65, impression: {en: A saint with a prescription pad., zh: 活菩萨，还会开安眠药。}}
      wen_yan: {trust: 0.5, fear: 0.15, impression: {en: "She had me in close-up. What did she see?", zh: 那晚她拍的是我的特写。她看见什么了？}}

  tang_man:
    relationships:
      gu_changfeng: {trust: 0.45, suspicion: 0.1, impression: {en: "Three years overdue, and still giving orders.", zh: 欠款逾期三年，还有脸发号施令。}}
      jiang_li: {trust: 0.5, suspicion: 0.1, impression: {en: "One masterpiece, then nothing. It doesn't add up.", zh: 一部杰作，再无下文。这账对不上。}}
      shao_mingxuan: {trust: 0.6, impression: {en: Does what he signs for. I could use ten of him., zh: 签了字就照办，这种人我想要十个。}}
      cheng_yishen: {trust: 0.75, impression: {en: My worst investment. I will never sell., zh: 我最赔钱的一笔，可我不会脱手。}}
      bai_yu: {trust: 0.55, impression: {en: "Discreet, and too timid to charge for it.", zh: 嘴严，还不敢为这个开价。}}
      wen_yan: {trust: 0.5, fear: 0.1, impression: {en: She knew Shen Qing's handwriting as well as I did., zh: 沈青的字，她跟我一样熟。}}

  bai_yu:
    relationships:
      gu_changfeng: {trust: 0.5, fear: 0.15, impression: {en: He has never once mentioned what I owe him., zh: 我欠他的，他一次也没提过。}}
      jiang_li: {trust: 0.5, fear: 0.1, impression: {en: She listens as if she were taking my history., zh: 她听我说话，像在给我写病历。}}
      shao_mingxuan: {trust: 0.6, impression: {en: "That cough is worse, and he won't be told.", zh: 咳得更厉害了，劝也不听。}}
      cheng_yishen: {trust: 0.5, impression: {en: His liver has five years. I haven't the heart., zh: 他的肝顶多再撑五年，我开不了口。}}
      tang_man: {trust: 0.55, impression: {en: "She rings at three in the morning, never for herself.", zh: 她半夜来电话，从不是为她自己。}}
      wen_yan: {trust: 0.7, impression: {en: "Ten birthday cards, all still in my drawer.", zh: 十张生日卡，都还在我抽屉里。}}

  wen_yan:
    relationships:
      gu_changfeng: {trust: 0.45, fear: 0.05, impression: {en: At the funeral he looked at his watch., zh: 葬礼上，他看了一眼表。}}
      jiang_li: {trust: 0.65, impression: {en: Her script sounded so like Qing. I love her for it., zh: 她的本子真像阿青在说话，我感激她。}}
      shao_mingxuan: {trust: 0.7, impression: {en: He put his coat round me that night., zh: 那天夜里，是他给我披的衣裳。}}
      cheng_yishen: {trust: 0.55, impression: {en: He only looks like himself when he thinks nobody's filming., zh: 以为没人拍的时候，他才像他自己。}}
      tang_man: {trust: 0.45, suspicion: 0.1, impression: {en: She had a new girl signed within the week., zh: 阿青头七没过，她就签了新人。}}
      bai_yu: {trust: 0.55, impression: {en: So kind. I wonder why he never looks at me., zh: 人真好，只是不知为什么总不看我。}}
