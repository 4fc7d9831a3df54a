# A tribe's day: out on the land, talk at the fire, and a council. The scenario supplies `camp`, `regions`,
# the things that grow, and `hidden_rule`.

game: tribe
starts: "07:00"
max_rounds: 400

parameters:
  regions:
    default: [northwest, northeast, southwest, southeast]
    about: {en: The regions that the map uses., zh: 地图上用到的区域。}
  rainy:
    default: 0.5
    min: 0
    max: 1
    about: {en: The chance of rain on any day., zh: 每天下雨的概率。}
  cut_on:
    default: 0
    min: 0
    about: {en: The turn on which communication is cut. 0 is never., zh: 第几回合切断联络，0 表示不切断。}
  leaves_on:
    default: 0
    min: 0
    about: {en: The turn on which the forager who has taught most leaves. 0 is never., zh: 教得最多的野人第几回合离开，0 表示不离开。}

facts:
  cut: {label: {en: nobody can make themselves understood, zh: 彼此说不上话}}

define:
  sky: rain if foul_weather(world.weather) else clear
  in_touch: nobody if world.cut else living

phases:
  - id: outing
    name: {en: out on the land, zh: 外出}
    report: {en: Daybreak, zh: 天亮了}
    at: "07:00"
    verbs: [seek, explore, rest]
    reflex: true
    start: {run: daybreak}
  - id: fireside
    name: {en: at the fire, zh: 篝火边}
    report: {en: "", zh: ""}
    at: "18:00"
    who: in_touch
    verbs: [share]
    optional: true
    reflex: true
    start: {run: come_home}
  - id: council
    name: {en: the council, zh: 议事}
    about:
      en: You may guess at a rule, claim a task, or mend a rule that has failed.
      zh: 你可以猜一条规律、揭一张榜，或者修补一条失灵的规律。
    report: {en: "", zh: ""}
    at: "19:00"
    who: shuffle(living)
    verbs: [suppose, mend, volunteer]
    turns: in_order
    optional: true
    start:
      - {confer: in_touch}
      - {post_tasks: in_touch}
      - {run: read_the_stone}
    end:
      - {run: earn_forms}
      - {run: watch_the_rumours}

routines:
  daybreak:
    - {let: today, be: rain if chance(rainy) else clear}
    - {run: turn_the_weather, if: today != world.weather, with: {sky: today}}
    - for: square
      in: s in places where s.picked_on and s.grows.regrows and round - s.picked_on >= s.grows.regrows
      do: {set: square.picked_on, to: null}
    - {run: cut_off, if: round == cut_on}
    - {run: send_away, if: round == leaves_on, with: {leaver: first(best(p.authored + p.told / 100 for p in living))}}

  cut_off:
    - {emit: cut_off, if: not world.cut, audience: everyone}
    - {set: world.cut, to: true}

  join_up:
    - {emit: joined_up, if: world.cut, audience: everyone}
    - {set: world.cut, to: null}

  send_away:
    - {kill: leaver, cause: left}

wording:
  cut_off:
    en: Words stop working. From now on each forager is alone with what it finds.
    zh: 话忽然不通了。从此各走各的，各记各的。
  joined_up: {en: The foragers understand each other again., zh: 野人们又听得懂彼此的话了。}
  died.left: {en: "{who} walks over the ridge, and does not come back.", zh: "{who}翻过山梁，再也没有回来。"}
  left: {en: "", zh: ""}
  arrived: {en: "", zh: ""}
  weather_turns.clear: {en: The sun comes out., zh: 天晴了。}
  weather_turns.rain: {en: It begins to rain., zh: 下雨了。}

# Foragers are born with nothing in mind, and one who leaves is not mourned as dead.
reflection: {every: 10d}
devices:
  a_new_day: null
  a_death: null
  a_body_found: null
goals:
  take_shelter: null
  get_to_the_bottom: null
insights:
  loss: null
