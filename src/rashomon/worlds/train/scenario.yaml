# Fifteen minutes on a night train, again and again. The files that this one includes give the plot away.

name: train
title: {en: Midnight on Blackwater Bridge, zh: 子夜过桥}
premise:
  en: >-
    November 1936. The night express is running north through the rain, and will cross Blackwater Bridge at midnight.
    At a quarter to twelve a traveller wakes in the coach with an aching head, no name, and the feeling of having
    left something urgent undone.
  zh: 民国二十五年冬，夜行快车冒雨北上，午夜正点过黑水桥。十一点三刻，一位旅人在硬座车厢醒来，后脑生疼，想不起自己是谁，只觉得有件要紧事还没办完。
starts: "23:45"

uses: mystery
include:
  - loop.yaml
  - schedules.yaml
  - clues.yaml
  - replies.yaml
  - objects.yaml
  - deeds.yaml
  - endings.yaml
  - leads.yaml
  - cues.yaml
  - narration.yaml

parameters:
  most_loops:
    about: {en: After so many loops the story ends unsolved, zh: 循环这么多次仍未破案，故事就此结束}
    default: 100
    min: 1

metrics:
  loops: count(log("loop_began"))
  clues: count(log("clue"))
  questions: count(e in log("acted") where e.verb == "ask")
