# The weather, which stays unset until a rule or the creator logs `weather_turns`.

facts:
  weather: {label: {en: weather, zh: 天气}}
  outdoors: {of: places, known: everyone, shown: false}

names:
  clear: {en: clear, zh: 晴}
  rain: {en: rain, zh: 雨}
  storm: {en: storm, zh: 暴风雨}
  fog: {en: fog, zh: 大雾}

define:
  shelter: nearest(p in places where not p.outdoors)

goals:
  take_shelter:
    says: {en: get out of the weather, zh: 找个地方避一避}
    if: here.outdoors and world.weather in ["rain", "storm"] and everyday
    done: not here.outdoors
    again: 1m
    appeal: 1.2 if world.weather == "storm" else 0.8
    steps: {at: shelter}

routines:
  turn_the_weather:
    - {emit: weather_turns, audience: everyone, actor: null, salience: 0.55 if sky == "storm" else 0.3, with: {kind: sky}}

devices:
  the_weather_turns:
    when: weather_turns
    do: {set: world.weather, to: event.kind}

wording:
  weather_turns: {en: "The weather turns: {kind}.", zh: "变天了：{kind}。"}
  weather_turns.clear: {en: "The wind drops, and the sky clears.", zh: 风停了，天也放晴了。}
  weather_turns.rain: {en: A steady rain sets in., zh: 雨不紧不慢地下了起来。}
  weather_turns.storm: {en: "Thunder breaks overhead, and the storm comes down in earnest.", zh: 一声炸雷，暴风雨兜头压了下来。}
  weather_turns.fog: {en: Fog rolls in and swallows everything past arm's length., zh: 大雾漫了上来，几步之外就什么也看不见了。}
