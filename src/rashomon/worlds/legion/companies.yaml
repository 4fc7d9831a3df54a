# Marching, fighting and taking holdings.

names:
  neither: {en: neither side, zh: 无主}

facts:
  holder: {of: places, start: neither, known: here, label: {en: held by, zh: 归属}}
  troops: {of: people, known: here, label: {en: men, zh: 兵力}}

define:
  enemies_at(spot, side): p in people_at(spot) where p.troops and p.team != side
  strength(p): p.troops * (0.7 if p.hungry else 1)
  cover(spot): walls if spot in teams.seat else 1.15
  fortune: 0.7 + roll(60) / 100

verbs:
  march:
    name: {en: march, zh: 行军}
    about:
      en: march there in four hours, and attack any enemy there, unless the odds are hopeless; defenders have an edge
      zh: 行军四小时到相邻据点，遇敌即战，众寡太悬殊则折返；守方占些便宜
    if: light_for(4h)
    target: {among: here.adjacent}
    takes: 4h
    appeal: wish_to_march(target)
    do:
      - {let: origin, be: here}
      - {let: defenders, be: "enemies_at(target, me.team)"}
      - {put: me, in: target}
      - {let: obeying, be: "distance(target, me.orders) < distance(origin, me.orders)"}
      - let: phrasing
        be: >-
          pick(["there", "footsore", "in_sight"] if target == me.orders else ["onward", "halfway"] if obeying
            else ["hungry"] if short_of_grain(me) else ["unbidden", "restless"])
      - emit: marched
        audience: # the enemy sees a column, and not why it came
          - p in people_at(here) where p.team == me.team
          - {who: here, hide: [kind, obeying, goal]}
        with: {origin: origin, men: me.troops, goal: me.orders, obeying: obeying, kind: phrasing}
      - {run: look_around, with: {spot: target}}
      - {run: face_the_enemy, if: defenders}
      - {run: meet, with: {spot: target}}

  seize:
    name: {en: seize, zh: 攻占}
    about:
      en: spend two hours and a twentieth of your men to take this place and its grain; say what you call out at the gate
      zh: 花两小时、折损二十分之一的人马，拿下此地和它的存粮；说出你在寨门前喊的话
    if: here.holder != me.team and light_for(2h)
    takes: 2h
    focus: 0.9 # an order can wait until the gate is down; a defeat cannot
    appeal: 8
    speech: true
    report:
      en: "{actor}, at the gate of {place}: “{text}”"
      zh: "{actor}在{place}寨门前喊话：“{text}”"
    lines:
      - if: me.hungry
        en:
          - My men have not eaten since yesterday. I would not keep them waiting.
          - We can smell your bread from here. Open up.
        zh:
          - 我的人从昨天起就没吃过东西，劝你们别让他们久等。
          - 隔着墙都闻见饼香了，开门！
      - if: me == tolliver
        en:
          - I would rather not break anything. Could somebody fetch the key?
          - I have ferried half of you across the river. Do not make me knock twice.
          - Lay down your pikes, and you can all be home before the snow.
          - My people would like to sleep indoors tonight.
        zh:
          - 能不砸东西最好。哪位受累，去把钥匙取来？
          - 你们有一半人坐过我的船，别让我敲第二遍门。
          - 放下长矛，下雪之前你们都能回家。
          - 我这些弟兄，今晚都想睡在屋里。
      - if: me == iska
        en:
          - I know three ways in. The gate is the polite one.
          - Look up the road. Do you see anyone coming to help you?
          - I used to come here by night. It is smaller by day.
          - Here is my price. You open up, and I forget that you were slow about it.
        zh:
          - 进去的路我知道三条，走正门算是客气的。
          - 往大路上看看，有人来救你们吗？
          - 从前我都是夜里来，白天一看，这墙也不高嘛。
          - 做笔买卖：你们开门，我就当你们没磨蹭过。
      - if: me == sunna
        en:
          - In my father's name, open. You may complain to him afterwards; I shall.
          - Nobody will write a song about dying for a barn. Come out.
          - You have two hours. I suggest that you spend them packing.
          - We pay for what we eat. The next army may not.
        zh:
          - 以我父亲的名义，开门！有怨言回头找他说，反正我也要去。
          - 为一座粮仓送命，可没人给你们立碑。出来吧！
          - 给你们两个钟头，我劝你们拿来收拾行李。
          - 我们吃粮给钱，下一拨来的可就未必了。
      - if: me == corm
        en:
          - Who built this wall? I could take it down with a spoon.
          - I shall count to a hundred, and I am not good at counting.
          - Open the gate, and you will still have a gate tomorrow.
          - Stand back from the stonework. I will not say it again.
        zh:
          - 这墙谁砌的？我拿把勺子都能拆了。
          - 我数到一百。丑话说在前头，我爱跳着数。
          - 现在把门打开，明天你们还能有扇门。
          - 里头的人听着，都离墙根远点，我不说第二遍。
      - en: ["{here} needs a new banner, and I have brought one."]
        zh: ["{here}该换面旗了，我正好带了一面。"]
    with: {here: here}
    do:
      - {run: take_the_place, if: here.holder != me.team} # a comrade may have been quicker

routines:
  take_the_place:
    - let: phrasing
      be: pick(["declares", "keys"] if here.holder == neither else ["takes", "banner", "gate"])
    - emit: seized
      audience: here
      with:
        side: me.team
        loser: here.holder
        sacks: min(here.barn, room_in_wagons(me)) or null
        kind: phrasing
    - {add: -floor(me.troops / 20), to: me.troops}
    - {set: here.holder, to: me.team}
    - {add: here, to: me.taken}
    - {run: fill_wagons, with: {chief: me}}
    - {set: me.hungry, to: null, if: not short_of_grain(me)}
    - {run: meet, with: {spot: here}}

  face_the_enemy:
    - {let: defence, be: sum(strength(p) for p in defenders) * cover(target)}
    - if: defence < 1.7 * strength(me)
      then:
        - run: fight
      else:
        - emit: turned_back
          audience: here
          with: {defenders: defenders, men: sum(defenders.troops), origin: origin}
          report:
            en: "{actor} counts {men} men under {defenders}, thinks better of it, and turns back to {origin}."
            zh: "{actor}望见{defenders}有{men}人严阵以待，掂量了一下，掉头回了{origin}。"
        - run: remember_the_enemy
        - {put: me, in: origin}
        - {run: meet, with: {spot: origin}}

  fight:
    - {let: won, be: strength(me) * fortune > defence}
    - {let: victors, be: "[me] if won else defenders"}
    - {let: beaten, be: "defenders if won else [me]"}
    - {let: toll, be: floor(sum(beaten.troops) * 0.15 / count(victors))}
    - let: phrasing
      be: >-
        pick((["stormed"] if won else ["walls_held"]) if target in teams.seat
          else ["broke", "flanked", "unready"] if won else ["held", "ambushed", "arrows"])
    - emit: battle
      audience: here
      salience: 1 if won else 0
      with:
        defenders: defenders
        men: sum(defenders.troops)
        kind: phrasing
    - for: victor
      in: victors
      do: {set: victor.troops, to: "max(10, victor.troops - toll)"}
    - for: loser
      in: beaten
      do: {add: -floor(loser.troops * 0.3), to: loser.troops}
    - run: remember_the_enemy
    - if: won and target in teams.seat
      then:
        - {set: target.holder, to: me.team}
      else:
        - for: loser
          in: beaten
          do: {run: fall_back}

  # An attacker goes back the way they came, and a defender takes the clear road that is nearest home.
  fall_back:
    - let: roads
      be: p in target.adjacent where not enemies_at(p, loser.team)
    - let: refuge
      be: origin if loser == me else pick(best(-distance(p, loser.team.seat) for p in roads))
    - emit: fell_back
      actor: loser
      audience: here
      with: {refuge: refuge, men: loser.troops}
      report:
        en: "{actor} falls back to {refuge} with {men} men."
        zh: "{actor}收拢残兵{men}人，退往{refuge}。"
    - {put: loser, in: refuge}
    - {run: look_around, with: {spot: refuge}}
    - {run: meet, with: {spot: refuge}}

wording:
  marched:
    en: "{actor} comes up the road from {origin} to {place}, with {men} men."
    zh: "{actor}带着{men}人，从{origin}方向逼近{place}。"
  marched.there:
    en: "{actor} brings {men} men to {place}, as ordered."
    zh: "{actor}奉命率{men}人赶到{place}。"
  marched.footsore:
    en: "Four hours out of {origin}, {actor}'s {men} men trudge up to {place}."
    zh: "从{origin}走了四个钟头，{actor}的{men}人到了{place}。"
  marched.in_sight:
    en: "{actor} tops the last rise with {men} men, and there is {place}."
    zh: "{actor}领着{men}人翻过最后一道坡，{place}就在眼前。"
  marched.onward:
    en: "{actor}'s column reaches {place}, on the way to {goal}."
    zh: "{actor}的队伍开往{goal}，途经{place}。"
  marched.halfway:
    en: "{actor}, bound for {goal}, gets as far as {place}."
    zh: "{actor}要去{goal}，先走到了{place}。"
  marched.hungry:
    en: "With the wagons running empty, {actor} moves on from {origin} to {place}."
    zh: "粮车快见底了，{actor}从{origin}拔营，开到{place}找粮。"
  marched.unbidden:
    en: "On nobody's orders, {actor} leads {men} men to {place}."
    zh: "{actor}自作主张，带着{men}人开到{place}。"
  marched.restless:
    en: "{actor} will not sit at {origin} any longer, and marches on {place}."
    zh: "{actor}在{origin}坐不住了，拔营直奔{place}。"
  seized.declares:
    en: ["{place} declares for {side}, and gives up {sacks} sacks of grain.", "{place} declares for {side}."]
    zh: ["{place}归附{side}，交出{sacks}袋粮。", "{place}归附了{side}。"]
  seized.keys:
    en: "After a scuffle and a long argument, {place} hands its keys to {side}."
    zh: "打了一阵，又吵了半天，{place}把钥匙交给了{side}。"
  seized.takes:
    en: ["{actor} takes {place} from {loser}, and {sacks} sacks with it.", "{actor} takes {place} from {loser}."]
    zh: ["{actor}从{loser}手里夺下{place}，缴获{sacks}袋粮。", "{actor}从{loser}手里夺下了{place}。"]
  seized.banner:
    en: "{actor} tears down the banner of {loser} at {place}."
    zh: "{actor}攻进{place}，扯下了{loser}的旗。"
  seized.gate:
    en: "The gate gives way, and {place} passes from {loser} to {side}."
    zh: "寨门被撞开，{loser}丢了{place}。"
  battle.broke:
    en: "{men} men under {defenders} bar the road. {actor} charges, and their line breaks."
    zh: "{defenders}的{men}人拦住去路。{actor}当先冲阵，守军溃散。"
  battle.flanked:
    en: "{actor} finds {men} men under {defenders} at {place}, slips round behind them, and routs them."
    zh: "{actor}发现{defenders}有{men}人守在{place}，便绕到背后，杀了个措手不及。"
  battle.unready:
    en: "{men} men under {defenders} are caught with their boots off, and {actor} sweeps the camp."
    zh: "{defenders}的{men}人还没来得及披甲，{actor}已经踏平了营盘。"
  battle.arrows:
    en: "{men} men under {defenders} hold the high ground. {actor}'s attack withers under their arrows."
    zh: "{defenders}的{men}人占着高处，一阵箭雨把{actor}压了回去。"
  battle.held:
    en: "{men} men under {defenders} are drawn up at {place}. {actor} attacks three times, and cannot shift them."
    zh: "{defenders}的{men}人在{place}列阵以待。{actor}连冲三次，没能撼动。"
  battle.ambushed:
    en: "{men} men under {defenders} rise out of the ditches, and {actor}'s column comes apart."
    zh: "{defenders}的{men}人从沟里杀出，{actor}的队伍顿时大乱。"
  battle.walls_held:
    en: "{actor} sets ladders to the walls of {place}. {men} men under {defenders} throw them down."
    zh: "{actor}架起云梯强攻{place}，被{defenders}的{men}名守军掀了下来。"
  battle.stormed:
    en: "{actor} goes over the walls of {place}. Cornered in the keep, {defenders} must yield."
    zh: "{actor}攻上了{place}的城头。{defenders}退无可退，只得交出佩剑。"

  # Marches and rides have lines of their own, so the engine's are silenced.
  arrived: ""
  left: ""
  interrupted: ""
  failed.not_offered:
    en: "{actor} is overtaken by events, and thinks again."
    zh: "情势突变，{actor}只得另做打算。"
