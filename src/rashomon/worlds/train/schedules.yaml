# Who is where, minute by minute. Left alone, it is the same every time.
#
#                 23:45       23:50       23:53     23:55    23:56    23:58
#   Sprout        coach                   sleeper
#   scarred man   coach       platform              coach
#   doctor        dining car              sleeper
#   conductor     sleeper                 coach
#   tuner         sleeper     dining car                     coach    platform
#   inspector     dining car                                          sleeper

facts:
  arrested: {start: false, shown: false}

devices:
  ten_to_twelve:
    at: "23:50"
    do:
      - {put: scarred_man, in: platform}
      - {put: tuner, in: dining_car, if: not world.arrested}

  tickets_please:
    at: "23:53"
    do:
      - {put: child, in: sleeper}
      - {put: doctor, in: sleeper}
      - {put: conductor, in: coach}

  five_to_twelve:
    at: "23:55"
    do:
      - {put: scarred_man, in: coach}
      - emit: whistle
        audience: player
        report: {en: The engine gives one long whistle. Five minutes to the bridge., zh: 汽笛长长地响了一声。离大桥还有五分钟。}

  a_stroll:
    at: "23:56"
    if: not world.arrested
    do: {put: tuner, in: coach}

  two_to_twelve:
    at: "23:58"
    if: not world.arrested
    do:
      - {put: tuner, in: platform}
      - {put: inspector, in: sleeper}

  # Only someone who knows to watch the bell box is worth a bullet.
  in_the_dark:
    at: "23:59"
    if: player.place == platform and learnt(bell, player) and not world.arrested
    do: {end_loop: shot}

  the_second_way:
    at: "23:59"
    after: 59s
    do: {end_loop: by_hand, if: coffin.state == stopped and not world.arrested}
