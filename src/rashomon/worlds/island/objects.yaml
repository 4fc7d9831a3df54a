# The things of the island. What each has to tell is in findings.yaml, and what can be done with it in handling.yaml.

include: [findings.yaml]

facts:
  # How a thing is handled.
  curio: {of: items, known: everyone, shown: false}
  searchable: {of: items, known: everyone, shown: false}
  damning: {of: items, known: everyone, shown: false}
  luggage_of: {of: items, known: everyone, shown: false}
  # What is inside it, whose private task it is part of, and whose secret it hints at.
  conceals: {of: items, known: nobody, shown: false}
  task_of: {of: items, known: nobody, shown: false}
  points_to: {of: items, known: nobody, shown: false}
  # What has become of it.
  handled: {of: items, known: here, label: {en: lately handled, zh: 刚有人碰过}}
  trace: {of: items, known: here, label: {en: disturbed, zh: 被人动过}}
  rinsed: {of: items, known: here, label: {en: washed clean, zh: 洗干净了}}

items:
  # The ground floor.
  armchair:
    name: {en: Lu Heng's armchair, zh: 陆衡的扶手椅}
    place: drawing_room
    facts: {searchable: true, conceals: darkroom_key}
  fireplace:
    name: {en: the fireplace, zh: 壁炉}
    place: drawing_room
  tide_tables:
    name: {en: the tide tables, zh: 潮汐表}
    place: library
    facts: {curio: true, points_to: gu_changfeng}
  bookcase:
    name: {en: the bookcase, zh: 书架}
    place: library
    facts: {searchable: true}
  desk:
    name: {en: Lu Heng's desk, zh: 陆衡的书桌}
    place: study
    facts: {searchable: true, conceals: waiver, task_of: tang_man}
  sound_tape:
    name: {en: the sound tape, zh: 同期录音带}
    place: study
    facts: {curio: true, points_to: wen_yan}
  piano:
    name: {en: the piano, zh: 钢琴}
    about: {en: One tune stands open on the rack., zh: 谱架上只摊着一支曲子。}
    place: music_room
    facts: {searchable: true, conceals: blue_key, task_of: jiang_li}
  album:
    name: {en: the album, zh: 相册}
    place: gallery
    facts: {searchable: true, conceals: photograph, task_of: cheng_yishen}
  prayer_book:
    name: {en: the prayer book, zh: 祈祷书}
    place: chapel
    facts: {curio: true}
  spade:
    name: {en: the spade, zh: 铁锹}
    place: conservatory
    facts: {portable: true, task_of: shao_mingxuan}
  stone_sink:
    name: {en: the stone sink, zh: 石水槽}
    place: pantry
  torch:
    name: {en: the torch, zh: 手电筒}
    place: pantry
    facts: {portable: true, lamp: true}

  # Below stairs.
  wine_rack:
    name: {en: the wine rack, zh: 酒架}
    place: wine_cellar
    facts: {searchable: true, conceals: wine_glass, task_of: bai_yu}
  cellar_book:
    name: {en: the cellar book, zh: 领酒簿}
    place: wine_cellar
    facts: {curio: true, points_to: cheng_yishen}
  furnace:
    name: {en: the furnace, zh: 炉膛}
    place: boiler_room
  film_cabinet:
    name: {en: the film cabinet, zh: 片柜}
    place: projection_room
    facts: {searchable: true, conceals: film_print, task_of: wen_yan}
  projector:
    name: {en: the projector, zh: 放映机}
    place: projection_room
  darkroom_door:
    name: {en: the darkroom door, zh: 暗房的门}
    facts: {locked: true, key: darkroom_key}
  timetable:
    name: {en: Lu Heng's timetable, zh: 陆衡排的时间表}
    place: darkroom
    facts: {curio: true}
  safety_rope:
    name: {en: the safety rope, zh: 安全绳}
    place: prop_store
    facts: {curio: true, points_to: shao_mingxuan}
  work_lamp:
    name: {en: the work lamp, zh: 手提工作灯}
    place: prop_store
    facts: {portable: true, lamp: true}
  crowbar:
    name: {en: the crowbar, zh: 撬棍}
    place: prop_store
    facts: {portable: true, task_of: gu_changfeng}

  # Upstairs.
  call_sheet:
    name: {en: the last call sheet, zh: 最后一张通告单}
    place: landing
    facts: {curio: true, points_to: tang_man}
  blue_door:
    name: {en: the blue door, zh: 青之房的门}
    facts: {locked: true, key: blue_key, task_of: jiang_li}
  dressing_table:
    name: {en: Shen Qing's dressing table, zh: 沈青的梳妆台}
    place: blue_room
    facts: {searchable: true, conceals: manuscript, task_of: jiang_li}
  diary:
    name: {en: Shen Qing's diary, zh: 沈青的日记}
    place: blue_room
    facts: {curio: true, points_to: jiang_li}
  camphor_chest:
    name: {en: the camphor chest, zh: 樟木箱}
    about: {en: It would take a crowbar., zh: 没有撬棍是打不开的。}
    place: attic
    facts: {conceals: ledger, task_of: gu_changfeng}
  costume:
    name: {en: Shen Qing's costume, zh: 沈青的戏服}
    place: attic
    facts: {curio: true, points_to: bai_yu}

  # Luggage.
  gu_luggage:
    name: {en: Gu Changfeng's suitcase, zh: 顾长风的皮箱}
    place: gu_room
    facts: {searchable: true, luggage_of: gu_changfeng}
  jiang_luggage:
    name: {en: Jiang Li's holdall, zh: 江离的旅行袋}
    place: jiang_room
    facts: {searchable: true, luggage_of: jiang_li}
  shao_luggage:
    name: {en: Shao Mingxuan's kitbag, zh: 邵铭轩的帆布包}
    place: shao_room
    facts: {searchable: true, luggage_of: shao_mingxuan}
  cheng_luggage:
    name: {en: Cheng Yishen's trunk, zh: 程亦深的衣箱}
    place: cheng_room
    facts: {searchable: true, luggage_of: cheng_yishen}
  tang_luggage:
    name: {en: Tang Man's overnight case, zh: 唐曼的拉杆箱}
    place: tang_room
    facts: {searchable: true, luggage_of: tang_man}
  bai_luggage:
    name: {en: Bai Yu's valise, zh: 白聿的手提箱}
    place: bai_room
    facts: {searchable: true, luggage_of: bai_yu}
  wen_luggage:
    name: {en: Wen Yan's rucksack, zh: 温言的背包}
    place: wen_room
    facts: {searchable: true, luggage_of: wen_yan}

  # Outside.
  well:
    name: {en: the well, zh: 老井}
    place: courtyard
    facts: {curio: true}
  rosemary:
    name: {en: the rosemary, zh: 迷迭香}
    place: garden
    facts: {curio: true, points_to: shao_mingxuan}
  garden_bed:
    name: {en: the garden bed, zh: 土畦}
    about: {en: It would take a spade., zh: 要挖得有把铁锹。}
    place: garden
    facts: {conceals: shooting_log, task_of: shao_mingxuan}
  gravestone:
    name: {en: Shen Qing's gravestone, zh: 沈青的墓碑}
    place: graveyard
    facts: {curio: true}
  lifebuoy:
    name: {en: the lifebuoy, zh: 救生圈}
    place: cliff_path
    facts: {curio: true}
  surf:
    name: {en: the sea below the cliff, zh: 崖下的海}
    place: cliff_path
  lighthouse_log:
    name: {en: the lighthouse log, zh: 灯塔值班簿}
    place: lighthouse
    facts: {curio: true}
  ring_bolt:
    name: {en: the ring bolt, zh: 岩壁上的铁环}
    place: sea_cave
    facts: {curio: true}

  # Hidden until someone finds them.
  blue_key:
    name: {en: the blue key, zh: 青之房的钥匙}
    facts: {portable: true}
  darkroom_key:
    name: {en: the darkroom key, zh: 暗房的钥匙}
    facts: {portable: true}
  ledger:
    name: {en: the ledger, zh: 账本}
    facts: {portable: true, curio: true, damning: true, task_of: gu_changfeng}
  manuscript:
    name: {en: the manuscript, zh: 手稿}
    facts: {portable: true, curio: true, damning: true, task_of: jiang_li}
  shooting_log:
    name: {en: the shooting log, zh: 拍摄日志}
    facts: {portable: true, curio: true, damning: true, task_of: shao_mingxuan}
  photograph:
    name: {en: the photograph, zh: 那张照片}
    facts: {portable: true, curio: true, damning: true, task_of: cheng_yishen}
  waiver:
    name: {en: the waiver, zh: 免责书}
    facts: {portable: true, curio: true, damning: true, task_of: tang_man}
  wine_glass:
    name: {en: the wine glass, zh: 酒杯}
    facts: {portable: true, curio: true, damning: true, task_of: bai_yu}
  film_print:
    name: {en: the print, zh: 拷贝}
    facts: {portable: true, damning: true, task_of: wen_yan}

  # What each is never seen without.
  stopwatch: {name: {en: the stopwatch, zh: 秒表}, place: gu_changfeng}
  notebook: {name: {en: the notebook, zh: 笔记本}, place: jiang_li}
  tool_belt: {name: {en: the tool belt, zh: 工具腰带}, place: shao_mingxuan}
  hip_flask: {name: {en: the hip flask, zh: 扁酒壶}, place: cheng_yishen}
  briefcase: {name: {en: the briefcase, zh: 公文包}, place: tang_man}
  medicine_box: {name: {en: the medicine box, zh: 药箱}, place: bai_yu}
  camera: {name: {en: the camera, zh: 相机}, place: wen_yan}
