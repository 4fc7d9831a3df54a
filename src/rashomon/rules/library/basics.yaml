# The facts that the engine keeps, and the wording of the events that it logs.

facts:
  kind: {known: everyone, shown: false}
  phase: {known: everyone, shown: false}
  round: {known: everyone, shown: false}
  ending: {known: everyone, shown: false}
  winner: {known: everyone, label: {en: winner, zh: 胜者}}
  adjacent: {of: places, known: everyone, label: {en: leads to, zh: 通往}}
  alive: {of: people, known: here, shown: false}
  place: {of: [people, items], known: here, label: {en: at, zh: 位于}}
  role: {of: people, known: self, label: {en: role, zh: 身份}}
  team: {of: people, known: self, label: {en: side, zh: 阵营}}
  action_points: {of: people, known: self, label: {en: action points, zh: 行动点}}
  abilities: {of: people, known: self, shown: false}

define:
  at_hand: items_at(here) + items_at(me) + doors_at(here)

devices:
  on_phase_change: {when: phase_change, do: {run: publish_event}}

routines:
  publish_event:
    - publish: event

wording:
  dealt:
    en: ["{who}: {role}, on the side of {team}.", "{who}: {role}."]
    zh: ["{who}的身份是{role}，属于{team}。", "{who}的身份是{role}。"]
  phase_change: {en: "{phase}", zh: "{phase}"}
  said:
    en: ["{actor}, to {to}: “{text}”", "{actor}: “{text}”", "{actor} says something to {to}.", "{actor} says something."]
    zh: ["{actor}对{to}说：“{text}”", "{actor}：“{text}”", "{actor}对{to}说了些什么。", "{actor}说了些什么。"]
  left:
    en: ["{actor} leaves for {to}.", "{actor} leaves."]
    zh: ["{actor}往{to}去了。", "{actor}离开了。"]
  arrived: {en: "{actor} reaches {place}.", zh: "{actor}来到{place}。"}
  arrived.passing: {en: "{actor} passes through {place}.", zh: "{actor}经过{place}。"}
  arrived.carried: {en: "", zh: ""}
  blocked: {en: "{actor} tries {door}. It is locked.", zh: "{actor}推了推{door}，锁着。"}
  died: {en: "{who} is dead.", zh: "{who}死了。"}
  interrupted: {en: "{actor} stops short.", zh: "{actor}猛地停了下来。"}
  failed: {en: "{actor} tries to {verb}, and cannot.", zh: "{actor}想要{verb}，没能做成。"}
  failed.not_offered: {en: "{actor} is too late to {verb}.", zh: "{actor}想要{verb}，可是已经来不及了。"}
  failed.no_way: {en: "{actor} finds no way through.", zh: "{actor}找不到过去的路。"}
  intended: {en: "{actor} uses {tool}: {arguments}", zh: "{actor}调用 {tool}：{arguments}"}
  returned.ok:
    en: ["{tool} answers: {result}", "{tool} is done."]
    zh: ["{tool} 返回：{result}", "{tool} 已完成。"]
  returned.error: {en: "{tool} failed: {result}", zh: "{tool} 出错了：{result}"}
  returned.unknown:
    en: "{tool} was cut off. It may or may not have run, and will not be run again."
    zh: "{tool} 被打断了。它可能已经执行，也可能没有，不会再执行一次。"
  went_back: {en: Time turns back., zh: 时间倒流了。}
  loop_ending: {en: The time is up., zh: 时间到了。}
  loop_ending.reset: {en: This loop is given up., zh: 这一轮就此作罢。}
  ended.looped_out: {en: "It has happened too many times, and it does not happen again.", zh: 重来了太多次，这一回，再没有下一次了。}
  ended:
    en: ["It is over. Victory goes to {winner}.", "It is over, and nobody has won."]
    zh: ["结束了，{winner}获胜。", "结束了，没有赢家。"]
  ended.stalemate:
    en: Round after round has passed, and nothing is settled. It is a draw.
    zh: 一轮又一轮过去，仍然不分胜负。就此作和。
