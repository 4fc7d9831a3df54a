# What the killer says to each of them. It must do for any killer, any place, and a victim asleep or awake.

wording:
  last_words.gu_changfeng:
    en: "{actor} lifts the stopwatch from {target}'s neck, and starts it. “One day's shooting, you saved. Let us see what this comes to.”"
    zh: "{actor}摘下{target}脖子上的秒表，按了下去。“你省下了一天的钱。来算算这一回值多少。”"
  last_words.jiang_li:
    en: "{actor} closes {target}'s notebook, and marks the place. “You added one scene to her script. I have added one to yours.”"
    zh: "{actor}替{target}合上笔记本，还夹好了页。“你给她的剧本加过一场戏。我也给你加了一场。”"
  last_words.shao_mingxuan:
    en: "{actor} comes up behind {target}, on the deaf side. “Two strands out of three, and you signed for it. This one will hold.”"
    zh: "{actor}从{target}耳背的那一侧靠了过去。“三股烂了两股，你照样签了字。放心，这一回不会出岔子。”"
  last_words.cheng_yishen:
    en: "{actor} takes {target} by the hand, almost tenderly. “There. That is all you had to do. I shan't let go.”"
    zh: "{actor}握住{target}的手，几乎是温柔的。“你看，就这么简单。我是不会松手的。”"
  last_words.tang_man:
    en: "{actor} folds {target}'s fingers round a pen. “Nobody is going to ask for your consent. You know how that is done.”"
    zh: "{actor}把一支笔塞进{target}手里。“不会有人问你同不同意的。这种手续，你最熟。”"
  last_words.bai_yu:
    en: "{actor} straightens the collar of {target}'s white coat. “Just something to calm you, doctor. It won't go on the certificate.”"
    zh: "{actor}替{target}理了理白大褂的领子。“只是让你镇静一下，大夫。死亡证明上不会写的。”"
  last_words.wen_yan:
    en: "{actor} turns {target}'s camera round to face its owner. “Ninety seconds. Nobody is going to call out.”"
    zh: "{actor}把{target}的相机掉了个头，对准它的主人。“九十秒。不会有人喊的。”"
