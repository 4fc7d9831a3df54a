# What a built-in mind says. A model or a person chooses their own words.

verbs:
  say:
    name: {en: say, zh: 说话}
    about: {en: say something to everyone here, zh: 对在场的人说话}
    speech: true
    salience: 0.2
    if: company
    cooldown: 5m # talk takes no time, and every turn may be a paid call
    appeal: -2 if brawling else 6 if count(living) == 2 else -2 if wounded else 0
    with:
      other: pick(rivals)
      ally: ally if ally_here else null
      spot: here
    do: []
    lines:
      - if: count(living) == 2
        en:
          - So it is you and me, {other}. I wish it were someone I liked less.
          - One seat, {other}. I have thought about giving it up, and I find I cannot.
          - If it is you, {other}, go and tell them that I tried.
          - Listen, {other}. That is the sound of oars.
        zh:
          - 就剩你我了，{other}。真希望对面是个我讨厌的人。
          - 只有一个座位，{other}。我想过让给你，可我做不到。
          - "{other}，要是回去的是你，替我捎句话，说我尽力了。"
          - 你听，{other}，是桨声。
      - if: not rivals
        en:
          - What is the first thing you will do, {ally}, if you get back?
          - Let us not talk about the seat, {ally}. Not yet.
          - I keep trying to remember how I got here, {ally}. All I get is the cold.
          - Hold your lantern lower, {ally}. They can see us for streets.
          - In another life, {ally}, I would have bought you a drink.
          - Did you hear that, {ally}? No. Only the water.
        zh:
          - "{ally}，要是回得去，你头一件事做什么？"
          - 座位的事先不提，{ally}，还不到时候。
          - 我总想记起自己是怎么来的，{ally}，可只记得冷。
          - 灯放低点，{ally}，隔几条街都看得见。
          - 换个地方认识，{ally}，我一定请你喝一杯。
          - 听见没有，{ally}？……没事，是水声。
      - en:
          - Stay on your side of {spot}, {other}, and I will stay on mine.
          - I have no quarrel with you, {other}. Not while there is still somewhere to go.
          - Keep your hands where the light is, {other}.
          - Who is waiting for you, {other}? No, do not tell me.
          - Stop looking at my lantern, {other}.
          - The fog will do most of the work, {other}. We need only stand here.
        zh:
          - "{other}，{spot}你我各占一半，谁也别过界。"
          - 我跟你没仇，{other}。至少眼下还没有。
          - "{other}，把手放在灯照得到的地方。"
          - 那边有谁在等你，{other}？算了，别告诉我。
          - 别老盯着我的灯看，{other}。
          - 用不着咱们动手，{other}，雾比谁都急。

  propose:
    lines:
      - if: wounded
        en:
          - I will not last alone, {target}, and nor will you. Together?
          - I am hurt, {target}, but I can still keep watch. Take me with you.
        zh:
          - 我一个人撑不下去，{target}，你也一样。搭个伴吧？
          - 我是受了伤，{target}，可还能放哨。带上我吧。
      - en:
          - Two lanterns see further than one, {target}. Walk with me.
          - We can quarrel over the seat when the others are gone, {target}. Allies?
          - You watch my back, {target}, and I will watch yours.
          - I would rather have you beside me than behind me, {target}. What do you say?
          - It is a bad night to be alone, {target}. Shall we join forces?
          - Neither of us can stay awake all night, {target}. Shall we take turns?
          - You look like someone who keeps a promise, {target}. Am I right?
          - The others will be pairing off by now, {target}. We should too.
          - Here is my hand, {target}. It is cold, but it is honest.
          - A pact, {target}, until we are the last two. Will you have it?
        zh:
          - 两盏灯总比一盏照得远，{target}，一起走吧。
          - 座位的事，等别人都出局了再争。{target}，结盟吗？
          - "{target}，你替我看着背后，我也替你看着。"
          - 与其提防你，不如跟你并肩。{target}，怎么样？
          - 这种夜里落单可不妙，{target}，联手吧？
          - 谁也没法整夜睁着眼，{target}，咱俩轮流守吧？
          - "{target}，我看你像个说话算数的人。搭个伙？"
          - 别人这会儿多半都结伴了，{target}，咱们也别单着。
          - 握个手吧，{target}。手是凉的，心是诚的。
          - "{target}，咱们立个约，到只剩你我为止，如何？"

  accept:
    lines:
      en:
        - Agreed. Until we are the last two.
        - Done. But you walk in front.
        - I was hoping you would ask.
        - All right. Do not make me regret it.
        - You have my word, for what it is worth here.
      zh:
        - 一言为定，到只剩你我为止。
        - 行，不过你走前头。
        - 我正等你这句话。
        - 好吧，别让我后悔。
        - 我答应你——要是这地方还讲信用的话。

  refuse:
    lines:
      - if: target.traitor
        en: ["I know what became of your last ally. No."]
        zh: [你上一个盟友是什么下场，我知道。免谈。]
      - if: ally
        en:
          - I have already given my word to someone.
          - You are too late. I have an ally.
          - One promise is all I can carry tonight.
        zh:
          - 我已经答应别人了。
          - 你来晚了，我有伴了。
          - 今晚我只许得起一个诺。
      - if: target in me.grudges
        en: ["After what you did? No."]
        zh: [动完手才想起来交朋友？晚了。]
      - en:
          - There is one seat. I can count.
          - No. It would only make the end harder.
          - I will take my chances alone.
          - You smile too easily. No.
          - Ask me in some other town.
          - I do not want to learn anything about you.
          - And sleep with one eye open? No, thank you.
        zh:
          - 座位只有一个，这笔账我会算。
          - 不了，免得到最后下不去手。
          - 我还是自己碰运气吧。
          - 你笑得太殷勤，我信不过。
          - 换个地方，也许我就点头了。
          - 别，我不想跟你熟起来。
          - 然后整夜提防着你？谢了。

  betray:
    lines:
      en:
        - I am sorry. You always knew there was one seat.
        - Look, is that the ferry?
        - Better now, while I can still make myself do it.
        - You would have done the same in five minutes.
        - Hold my lantern a moment, would you?
      zh:
        - 对不住。你早知道只有一个座位。
        - 你看，那是不是渡船？
        - 趁我现在还狠得下心。
        - 再过五分钟，动手的就是你了。
        - 替我拿一下灯，好吗？

  denounce:
    lines:
      en:
        - Do not turn your back on {target}. The last one who did was an ally.
        - "{target} swore a pact and broke it with a blow. Remember that."
      zh:
        - 别把后背留给{target}。上一个这么做的，还是盟友呢。
        - "{target}前脚结盟，后脚就下黑手。可别忘了。"
