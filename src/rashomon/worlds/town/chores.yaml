# A glimpse of each person at work, on the first morning. Lodgers have no wording here, and start work unremarked.

facts:
  glimpsed: {of: people, known: nobody}

devices:
  setting_to_work:
    when: started.work
    if: not me.glimpsed
    do:
      - {set: me.glimpsed, to: true}
      - {emit: chore, audience: here, with: {kind: me}}

wording:
  chore: {en: "", zh: ""}
  chore.nell:
    en: "{actor} screws a glass into her eye, and opens up a clock."
    zh: "{actor}夹上放大镜，撬开一座钟的后盖。"
  chore.wren:
    en: "{actor} lays out forty tiny screws in order of size."
    zh: "{actor}把四十颗小螺丝按大小排好。"
  chore.pip:
    en: "{actor} sorts the letters, the postcards slowest."
    zh: "{actor}开始分信，分到明信片就慢下来。"
  chore.dora:
    en: "{actor} props the door open, the better to see the street."
    zh: "{actor}把店门支开，好看得见街上。"
  chore.hugh:
    en: "{actor} knocks back the dough."
    zh: "{actor}闷头揉起面来。"
  chore.ivy:
    en: "{actor} sets all five kettles going."
    zh: "{actor}把五把水壶全坐上了火。"
  chore.tess:
    en: "{actor} boils the instruments, singing."
    zh: "{actor}一边煮器械，一边哼歌。"
  chore.silas:
    en: "{actor} moves the date stamp on by one day."
    zh: "{actor}把邮戳的日子往后拨了一天。"
  chore.winnie:
    en: "{actor} turns the best side of every tomato to the front."
    zh: "{actor}把西红柿好看的一面都转到外头。"
  chore.gus:
    en: "{actor} rolls a barrel up from the cellar."
    zh: "{actor}从地窖里滚出一坛酒。"
  chore.mabel:
    en: "{actor} walks the rows, rapping on each crock."
    zh: "{actor}沿着腌缸走了一遍，挨个敲了敲。"
  chore.otto:
    en: "{actor} lays out the catch, and rests a thumb on the scales."
    zh: "{actor}摆开鱼摊，顺手把秤砣挪了挪。"
  chore.una:
    en: "{actor} starts the stock."
    zh: "{actor}吊上了一锅高汤。"
  chore.edith:
    en: "{actor} washes her hands, and calls for whoever is first."
    zh: "{actor}洗了手，叫头一个病人。"
  chore.colm:
    en: "{actor} chalks a poem on the board, and stands looking at it."
    zh: "{actor}在黑板上抄了首诗，自己先看出了神。"
  chore.walter:
    en: "{actor} reads the river gauge, and writes it in the book."
    zh: "{actor}看过水尺，记在本子上。"
  chore.amos:
    en: "{actor} lays a palm on the boiler, and listens."
    zh: "{actor}把手掌贴在锅炉上，听了听。"
  chore.ruth:
    en: "{actor} ties on her apron, and pulls the first basket over."
    zh: "{actor}系上围裙，拖过头一筐梅子。"
  chore.jem:
    en: "{actor} bails out the ferry."
    zh: "{actor}把渡船里的积水舀干。"
  chore.hazel:
    en: "{actor} rings the cracked bell, on the second."
    zh: "{actor}分秒不差地敲响了那口破钟。"
  chore.felix:
    en: "{actor} counts the tadpoles, and then the children."
    zh: "{actor}先数蝌蚪，再数学生。"
  chore.cleo:
    en: "{actor} tests the scales, and tests them again."
    zh: "{actor}校了一遍天平，又校一遍。"
  chore.rafe:
    en: "{actor} wipes one table for a long time."
    zh: "{actor}对着一张桌子擦了半天。"
  chore.bea:
    en: "{actor} pinches the edges of a tray of tarts."
    zh: "{actor}给一盘酥饼捏花边。"
  chore.ned:
    en: "{actor} rules a fresh page."
    zh: "{actor}在账本上新打了一页格子。"
