# Grain grows in holdings, travels in wagons, and is eaten at dusk: one sack for every ten men.

facts:
  crop: {of: places, known: everyone, label: {en: usual sacks a day, zh: 常年日产粮（袋）}}
  barn: {of: places, start: 20, known: here, label: {en: sacks in the barn, zh: 仓中存粮（袋）}}
  wagons: {of: people, known: self, label: {en: sacks in the wagons, zh: 随军粮（袋）}}
  hungry: {of: people, known: here, label: {en: going hungry, zh: 正在挨饿}}

define:
  ration(p): floor(p.troops / 10)
  room_in_wagons(p): max(0, 3 * ration(p) - p.wagons)
  short_of_grain(p): p.wagons < ration(p)

verbs:
  recruit:
    name: {en: recruit, zh: 招兵}
    about:
      en: spend three hours and 20 sacks from your wagons to raise 60 men here
      zh: 花三小时和车上的 20 袋粮，就地招募 60 人
    if: here.holder == me.team and me.wagons >= 20 and light_for(3h)
    takes: 3h
    focus: 0.9
    appeal: wish_to_recruit
    do:
      - {add: -20, to: me.wagons}
      - {add: 60, to: me.troops}
      - {let: phrasing, be: 'pick(["drum", "supper", "pikes", "cousins"])'}
      - emit: recruited
        audience: here
        with: {men: me.troops, kind: phrasing}

routines:
  bring_in_the_harvest:
    - for: spot
      in: p in places where p.holder in teams
      do:
        - {let: sacks, be: floor(spot.crop * harvest)}
        - {add: sacks, to: spot.barn}
        - {emit: harvested, audience: nobody, with: {sacks: sacks}}

  fill_wagons:
    - {let: sacks, be: "min(chief.place.barn, room_in_wagons(chief))"}
    - {add: -sacks, to: chief.place.barn}
    - {add: sacks, to: chief.wagons}

  feed_the_troops:
    - for: chief
      in: p in people where p.troops
      do:
        - {run: fill_wagons, if: chief.place.holder == chief.team}
        - {let: short, be: short_of_grain(chief)}
        - {let: meal, be: "min(chief.wagons, ration(chief))"}
        - {add: -meal, to: chief.wagons}
        - {emit: ate, audience: nobody, with: {sacks: meal}}
        - if: short
          then:
            - {let: lost, be: floor(chief.troops / 5)}
            - {add: -lost, to: chief.troops}
            - let: phrasing
              be: pick(["again"] if chief.hungry else ["pots", "fires"])
            - emit: went_hungry
              actor: chief
              audience: chief.place
              with: {lost: lost, kind: phrasing}
        - {set: chief.hungry, to: short or null}

wording:
  recruited.drum:
    en: "{actor} beats the drum through {place}, and the company grows to {men}."
    zh: "{actor}在{place}擂鼓招兵，队伍扩充到{men}人。"
  recruited.supper:
    en: "Sixty from {place} sign on for a daily supper. {actor} now has {men} men."
    zh: "{place}有六十人冲着管饭投了军，{actor}手下有了{men}人。"
  recruited.pikes:
    en: "{actor} hands out pikes to the farmhands of {place}. That makes {men}."
    zh: "{actor}给{place}的庄稼汉发了长矛，凑足{men}人。"
  recruited.cousins:
    en: "It turns out that everyone at {place} has a spare cousin. {actor}'s roll stands at {men}."
    zh: "{place}的后生呼朋引伴来吃粮，{actor}的花名册添到了{men}人。"
  went_hungry.pots:
    en: "The pots are half empty in {actor}'s camp at {place}, and {lost} men slip away."
    zh: "{actor}在{place}的营里揭不开锅，{lost}人趁黑溜了。"
  went_hungry.fires:
    en: "{actor}'s grain gives out at {place}. {lost} men go to look for firewood, and do not come back."
    zh: "{actor}在{place}断了粮。{lost}人说是去拾柴，再没回来。"
  went_hungry.again:
    en: "Another hungry night for {actor}'s men. {lost} more desert."
    zh: "{actor}的人又饿了一夜，再逃走{lost}人。"
