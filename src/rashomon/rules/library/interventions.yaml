# What the creator's interventions say, and the goals that they give. Nobody wants these goals unasked.

define:
  # The appeal of a goal that the creator gave. A world whose own appeals run higher raises it.
  creators_pull: 5
  urged(goal): creators_pull if goal in lately(2h, "intervened").goal else 0
  # For a world that narrows where people may walk, and wants the creator's errands to open the map.
  called_away: any(lately(2h, "intervened"))
  last_known_spot(thing): thing.place.place or thing.place
  next_to_search: nearest(places - here - lately(1h, "arrived", me).place)
  foul_weather(sky): sky not in ["clear", "fog"]

goals:
  see_what_happened:
    says: {en: "go and see what is happening in {about}", zh: "去{about}看个究竟"}
    if: false
    done: here == about
    expires: 1h
    appeal: creators_pull
    steps: {at: about}

  make_for:
    says: {en: "go to {about}", zh: "去{about}"}
    if: false
    done: here == about
    expires: 2h
    appeal: creators_pull
    steps: {at: about}

  track_down:
    says: {en: "find {about}", zh: "找到{about}"}
    if: false
    done: last_known_spot(about) == here
    expires: 2h
    appeal: creators_pull
    steps: {at: last_known_spot(about) or next_to_search}

  run_for_cover:
    says: {en: run for cover, zh: 赶紧躲进屋里}
    if: false
    done: not here.outdoors
    expires: 1h
    appeal: creators_pull
    steps: {at: shelter}

# The later wordings are for those next door, and for words that have been erased.
wording:
  intervened.happening:
    en: ["In {place}: {text}", "{text}", "Something is going on in {place}.", Something happens.]
    zh: ["{place}：{text}", "{text}", "{place}那边有动静。", 出了点事。]
  intervened.goal:
    en: ["One purpose takes hold of everyone: “{text}”", One purpose takes hold of everyone.]
    zh: ["所有人心里都起了同一个念头：“{text}”", 所有人心里都起了同一个念头。]
  intervened.whisper:
    en: ["A thought comes to {who}: “{text}”", "A thought comes to {who}."]
    zh: ["{who}心里冒出一个念头：“{text}”", "{who}心里冒出一个念头。"]
