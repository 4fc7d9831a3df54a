# Two armies, nine holdings, and one rider a side. Nobody sees further than the place where they stand.

name: legion
title:
  en: Before the Snow
  zh: 雪落之前
premise:
  en: >-
    The old duke of Saltdale has died without an heir. The Herons of the river towns and the Rams of the hills have
    agreed on one thing: whoever holds more of the dale when the snow comes shall keep it. Nobody sees beyond the
    place where they stand, and no order or report travels faster than a horse.
  zh: 盐谷的老公爵死了，没有留下继承人。河边的白鹭军和山上的青羊军只谈拢了一件事：初雪落下时，谁占的据点多，盐谷就归谁。人人都只看得见自己脚下这一处，军令和军情，全靠信使一匹马来回传递。

include:
  - companies.yaml
  - supplies.yaml
  - dispatches.yaml
  - news.yaml
  - instincts.yaml

parameters:
  days:
    about: {en: Days until the snow, zh: 距初雪的天数}
    default: 7
    min: 1
    max: 30
  harvest:
    about: {en: Multiplies what every holding yields, zh: 各据点产粮的倍数}
    default: 1
    min: 0
    max: 5
  vigilance:
    about: {en: The chance that troops catch an enemy rider, zh: 敌方信使被截住的概率}
    default: 0.5
    min: 0
    max: 1
  walls:
    about: {en: How many men one defender of a seat is worth, zh: 主城守军一人抵几人}
    default: 2
    min: 1
    max: 10

teams:
  herons:
    name: {en: the Herons, zh: 白鹭军}
    goal:
      en: Storm Highfold, or hold more places than the Rams when the snow comes. If Reedgate falls, you lose at once.
      zh: 攻下高垒城，或者在初雪落下时比青羊军占有更多据点。芦门城一旦失守，立即告负。
    facts: {seat: reedgate}
  rams:
    name: {en: the Rams, zh: 青羊军}
    goal:
      en: Storm Reedgate, or hold more places than the Herons when the snow comes. If Highfold falls, you lose at once.
      zh: 攻下芦门城，或者在初雪落下时比白鹭军占有更多据点。高垒城一旦失守，立即告负。
    facts: {seat: highfold}

roles:
  general:
    name: {en: general, zh: 主帅}
    abilities: [send, order]
    brief:
      en: >-
        You guard your seat and never leave it. Whenever your rider is home, you may send each captain one order.
        It takes hours to arrive, and may be captured. Every report is old by the time you hear it, so plan a step
        ahead. A company that stays in one place eats it bare.
      zh: 你坐镇主城，寸步不离。信使每回来一次，你可以给每位将领发一道军令。军令要走几个小时，还可能被截。你听到的军情都已过时，所以要多想一步。队伍久驻一地，会把那里吃空。
  captain:
    name: {en: captain, zh: 将领}
    abilities: [march, seize, recruit]
    brief:
      en: >-
        You lead a company. An order names a place to take and hold; your general counts on it, and the rider will
        look for you there. At dusk you fill your wagons if you camp in a place that your side holds, and every ten
        men eat one sack. If the grain falls short, a fifth of them desert and the rest fight badly.
      zh: 你带一支队伍。军令会指定一处要你拿下并守住的据点；主帅指望你照办，信使也会去那里找你。天黑时若在己方据点扎营，就从粮仓装车；每十人吃一袋粮。粮不够，五分之一的人会逃走，剩下的也无力作战。
  rider:
    name: {en: rider, zh: 信使}
    abilities: [ride]
    brief:
      en: >-
        You are your general's only eyes and voice. Find each captain for whom you carry an order, then ride home
        for more. You hand over orders and news as soon as you meet. A captain who has moved on is probably making
        for the place last ordered. Enemy troops on your road may take your orders and hold you until dawn.
      zh: 你是主帅唯一的耳目和喉舌。带着谁的军令就去找谁，送完回主城再领。一见面，军令和军情自会交接。将领若已开拔，多半是去了上一道军令指定的地方。路上撞见敌军，军令可能被搜走，人也要被扣到天亮。

  maren: {role: general, team: herons}
  tolliver: {role: captain, team: herons}
  iska: {role: captain, team: herons}
  wick: {role: rider, team: herons}
  hadrek: {role: general, team: rams}
  sunna: {role: captain, team: rams}
  corm: {role: captain, team: rams}
  linnet: {role: rider, team: rams}

facts:
  # Everyone knows who serves whom. The secret is where they are.
  role: {known: everyone}
  team: {known: everyone}
  seat: {of: teams, known: everyone, label: {en: seat, zh: 主城}}
  last_day: {start: $days, label: {en: the snow comes at dusk on day, zh: 初雪在第几天傍晚落下}}
  wall_worth: {start: $walls, label: {en: attackers that one man on a seat's walls is worth, zh: 主城守军一人抵几人}}
  snowing: {start: false, shown: false}

define:
  enemy_of(side): only(teams - side)
  general_of(side): first(p in members(side) where p.role == "general")
  rider_of(side): first(p in members(side) where p.role == "rider")
  captains_of(side): p in members(side) where p.role == "captain"
  holdings_of(side): p in places where p.holder == side
  home: me.team.seat
  light_for(span): clock + span < 20:00

phases:
  - id: daylight
    name: {en: Daylight, zh: 白天}
    about:
      en: All movement stops at 20:00. To wait is to stay where you are for about five hours, or until something happens.
      zh: 20:00 天黑，一切行动停止。等待就是原地不动约五个小时，有事会提前叫你。
    report: {en: Dawn, zh: 天亮}
    at: "06:00"
    lasts: 14h
    turns: free
    who: shuffle(living) # so that neither army always gets there first
    think: 1m
    pause: 4h50m
    verbs: [send, order, ride, march, seize, recruit]
    start:
      - run: wake_the_riders
      - for: spot
        in: unique(people.place)
        do: {run: look_around}

  - id: dusk
    name: {en: Dusk, zh: 入夜}
    start:
      - run: bring_in_the_harvest
      - run: feed_the_troops
      - {run: count_the_banners, if: day >= days}

routines:
  count_the_banners:
    - emit: banners_counted
      audience: everyone
      with:
        low: holdings_of(herons)
        high: holdings_of(rams)
      report:
        en: "Snow begins to fall, and the heralds ride round. The Herons hold {low}. The Rams hold {high}."
        zh: 雪落下来了，两军的使者一同清点旗号。白鹭军占着{low}；青羊军占着{high}。
    - {set: world.snowing, to: true}

endings:
  - id: seat_stormed
    when: any(side.seat.holder != side for side in teams)
    winner: first(side in teams where side.seat.holder == side)
    report:
      en: "With the enemy's general a prisoner, the war is over. Saltdale belongs to {winner}."
      zh: 敌帅被擒，仗打完了。盐谷从此归{winner}。
  - id: first_snow
    when: world.snowing and count(holdings_of(herons)) != count(holdings_of(rams))
    winner: only(best(count(holdings_of(side)) for side in teams))
    report:
      en: "The passes close, and the bargain is kept. Saltdale belongs to {winner}."
      zh: 大雪封山，双方依约罢兵。盐谷从此归{winner}。
  - id: even_banners
    when: world.snowing
    winner: only(best(sum(members(side).troops) for side in teams))
    report:
      en:
        - "The banners are even, so they count heads. Saltdale goes to {winner}, who have more men left."
        - The banners are even, and so are the armies. It will all be to do again in spring.
      zh:
        - 两边据点一样多，只好清点人马。{winner}剩下的兵多，盐谷归了他们。
        - 据点一样多，人马也一样多。只好开春再打。

metrics:
  decisions: count(log("acted")) + count(log("passed"))
  holdings_taken: count(log("seized"))
  holdings_lost: count(e in log("seized") where e.loser in teams)
  battles: count(log("battle"))
  grain_grown: sum(log("harvested").sacks)
  grain_eaten: sum(log("ate").sacks)
  deserters: sum(log("went_hungry").lost)
  orders_sent: count(e in log("said") where e.act == "send")
  orders_delivered: count(log("delivered"))
  hours_in_transit: mean(log("delivered").hours)
  orders_captured: count(log("order_captured"))
  riders_caught: count(log("rider_caught"))
  reports: count(log("reported"))
  stale_reports: count(log("report_was_stale"))
  marches: count(log("marched"))
  marches_under_orders: count(e in log("marched") where e.obeying)
