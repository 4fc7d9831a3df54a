# Tidewatch and its island. Positions lay the floors out one above another, as on a cut-away plan.

# The ground floor.

hall:
  name: {en: the hall, zh: 门厅}
  look: hall
  about:
    en: Wet coats drip on the flagstones, under a clock that nobody has wound.
    zh: 湿大衣往石板地上滴水，墙上的钟早没人上弦了。
  position: [34, 48]
  adjacent: {dining_room: 45s, drawing_room: 45s, library: 1m, gallery: 1m, landing: 1m, wine_cellar: 90s, courtyard: 1m}

dining_room:
  name: {en: the dining room, zh: 餐厅}
  look: dining_room
  about:
    en: A long table laid for seven, and seven film cans on the sideboard.
    zh: 长桌上七副碗筷，餐柜上七只胶片盒。
  position: [22, 48]
  facts: {food: true}
  adjacent: {kitchen: 45s}

kitchen:
  name: {en: the kitchen, zh: 厨房}
  look: kitchen
  about:
    en: Copper pans, a black range, and back stairs that go both up and down.
    zh: 铜锅，黑灶，灶后一道窄梯，能上也能下。
  position: [10, 48]
  adjacent: {pantry: 45s, landing: 90s, boiler_room: 1m}

pantry:
  name: {en: the pantry, zh: 储藏室}
  look: storeroom
  about:
    en: Shelves of tins, laid in by a man who expected a longer winter.
    zh: 罐头码到屋顶，囤它的人没等到冬天。
  position: [10, 58]
  facts: {quiet: true}
  adjacent: {wine_cellar: 1m}

drawing_room:
  name: {en: the drawing room, zh: 客厅}
  look: parlour
  about:
    en: Dust sheets cover every armchair but the one that faces the sea.
    zh: 沙发都蒙着白布，只有朝海的那一把没蒙。
  position: [46, 48]
  adjacent: {music_room: 45s, conservatory: 1m}

library:
  name: {en: the library, zh: 藏书室}
  look: library
  about:
    en: The damp has swollen the books until they hold each other shut.
    zh: 书受了潮，一本挤着一本，抽都抽不动。
  position: [22, 38]
  facts: {quiet: true}
  adjacent: {study: 45s}

study:
  name: {en: the study, zh: 书房}
  look: office
  about:
    en: Lu Heng's room for ten years; seven photographs are pinned above the desk.
    zh: 陆衡在这里坐了十年，书桌上方钉着七张照片。
  position: [34, 36]
  facts: {quiet: true}
  adjacent: {gallery: 45s}

music_room:
  name: {en: the music room, zh: 琴房}
  look: music_room
  about:
    en: An upright piano, whose sound the old heating pipes carry to every room.
    zh: 一架立式钢琴，琴声能顺着暖气管传遍全堡。
  position: [46, 58]
  adjacent: {conservatory: 45s}

gallery:
  name: {en: the gallery, zh: 画廊}
  look: gallery
  about:
    en: Stills from Low Tide line both walls, and she is in every one.
    zh: 两面墙挂满《退潮》的剧照，张张都有她。
  position: [46, 38]
  facts: {quiet: true}
  adjacent: {chapel: 1m}

conservatory:
  name: {en: the conservatory, zh: 花房}
  look: greenhouse
  about:
    en: Rain drums on the glass above rows of dead camellias.
    zh: 雨敲着玻璃顶，底下是一排排枯死的山茶。
  position: [58, 54]
  adjacent: {garden: 1m}

chapel:
  name: {en: the chapel, zh: 小教堂}
  look: chapel
  about:
    en: Six pews, and the trestles on which she lay until the boat came.
    zh: 六排长椅。船来之前，她就停在这里。
  position: [58, 38]
  facts: {dark: true, quiet: true}
  adjacent: {graveyard: 1m, bell_tower: 90s}

# Below stairs.

wine_cellar:
  name: {en: the wine cellar, zh: 酒窖}
  look: cellar
  about:
    en: One bare bulb, and the wine that was bought for the wrap party.
    zh: 一只光灯泡，照着当年为杀青宴备下的酒。
  position: [22, 72]
  facts: {quiet: true}
  adjacent: {boiler_room: 1m, projection_room: 1m, prop_store: 45s}

boiler_room:
  name: {en: the boiler room, zh: 锅炉房}
  look: boiler_room
  about:
    en: Pipes knock in the heat, loud enough to cover a voice.
    zh: 管道在热气里咚咚作响，盖得住人声。
  position: [10, 72]
  facts: {quiet: true}

projection_room:
  name: {en: the projection room, zh: 放映室}
  look: theatre
  about:
    en: Eight seats face a yellowed screen; only one is worn.
    zh: 八个座位对着发黄的银幕，只有一个坐旧了。
  position: [22, 84]
  facts: {quiet: true}
  adjacent:
    - {id: prop_store, takes: 45s}
    - {id: darkroom, takes: 45s, door: darkroom_door}

darkroom:
  name: {en: the darkroom, zh: 暗房}
  look: darkroom
  about:
    en: A red lamp, a smell of vinegar, and prints still pegged on the line.
    zh: 一盏红灯，一股醋味，绳上还夹着照片。
  position: [10, 84]
  facts: {quiet: true}

prop_store:
  name: {en: the prop store, zh: 道具间}
  look: workshop
  about:
    en: Plaster rocks and coiled rope, under a hatch that opens on the courtyard.
    zh: 石膏礁石，成盘的绳子，头顶的翻板门通着庭院。
  position: [34, 76]
  facts: {quiet: true}
  adjacent: {courtyard: 90s}

# Upstairs.

landing:
  at: {en: on the landing, zh: 二楼走廊里}
  name: {en: the landing, zh: 二楼走廊}
  look: corridor
  about:
    en: Seven doors with the crew's names still taped on, and one painted blue.
    zh: 七扇门上还贴着当年的名条，第八扇漆成青色。
  position: [28, 16]
  adjacent:
    - {id: gu_room, takes: 45s}
    - {id: jiang_room, takes: 45s}
    - {id: shao_room, takes: 45s}
    - {id: cheng_room, takes: 45s}
    - {id: tang_room, takes: 45s}
    - {id: bai_room, takes: 45s}
    - {id: wen_room, takes: 45s}
    - {id: blue_room, takes: 45s, door: blue_door}
    - {id: washroom, takes: 45s}
    - {id: attic, takes: 90s}

gu_room:
  name: {en: Gu Changfeng's room, zh: 顾长风的房间}
  look: bedroom
  about:
    en: The best bed in the castle, and the only window that shuts.
    zh: 全堡最好的一张床，唯一关得严的一扇窗。
  position: [6, 6]

jiang_room:
  name: {en: Jiang Li's room, zh: 江离的房间}
  look: bedroom
  about:
    en: It shares a wall with the Blue Room; the bed has been dragged away from it.
    zh: 与青之房只隔一堵墙，床被拖到了另一头。
  position: [39, 6]

shao_room:
  name: {en: Shao Mingxuan's room, zh: 邵铭轩的房间}
  look: bedroom
  about:
    en: A cot made tight, under a window that looks down on the garden.
    zh: 行军床铺得见棱见角，窗下正是花园。
  position: [6, 16]

cheng_room:
  name: {en: Cheng Yishen's room, zh: 程亦深的房间}
  look: bedroom
  about:
    en: A coat has been hung over the mirror.
    zh: 镜子上搭着一件外套，遮得严严实实。
  position: [17, 6]

tang_room:
  name: {en: Tang Man's room, zh: 唐曼的房间}
  look: bedroom
  about:
    en: The dressing table has been cleared to serve as a desk.
    zh: 梳妆台腾空了，当办公桌用。
  position: [28, 6]

bai_room:
  name: {en: Bai Yu's room, zh: 白聿的房间}
  look: bedroom
  about:
    en: Once the crew's sickroom, and it still smells of iodine.
    zh: 当年剧组的医务室，至今一股碘酒味。
  position: [17, 26]

wen_room:
  name: {en: Wen Yan's room, zh: 温言的房间}
  look: bedroom
  about:
    en: The window frames the mouth of the sea cave, so the curtain is pinned shut.
    zh: 窗子正对着海蚀洞，窗帘用别针别死了。
  position: [39, 26]

blue_room:
  name: {en: the Blue Room, zh: 青之房}
  look: bedroom
  about:
    en: Shen Qing's room, as she left it. Someone dusted it for ten years.
    zh: 沈青的房间，还是她走时的样子，有人掸了十年的灰。
  position: [50, 6]
  facts: {quiet: true}

washroom:
  name: {en: the washroom, zh: 盥洗室}
  look: bathroom
  about:
    en: Cracked tiles, and a tap that runs brown before it runs clear.
    zh: 瓷砖裂了缝，龙头要先淌一阵锈水。
  position: [6, 26]

attic:
  name: {en: the attic, zh: 阁楼}
  look: attic
  about:
    en: Costumes hang from the rafters and stir in the draught.
    zh: 戏服一件件吊在梁下，风一过就动。
  position: [50, 18]
  facts: {quiet: true}
  adjacent: {bell_tower: 1m}

bell_tower:
  at: {en: in the bell tower, zh: 钟楼上}
  name: {en: the bell tower, zh: 钟楼}
  look: tower
  about:
    en: Wind on all four sides, and a stair that winds down to the chapel.
    zh: 四面灌风，一道旋梯直下小教堂。
  position: [61, 14]
  facts: {dark: true, quiet: true}

# Outside.

courtyard:
  name: {en: the courtyard, zh: 庭院}
  look: square
  about:
    en: Camera rails rust between the cobbles, and run toward the sea.
    zh: 移动轨锈在石缝里，一直朝海边铺去。
  position: [58, 72]
  facts: {outdoors: true}
  adjacent: {garden: 90s, graveyard: 2m, dock: 3m}

garden:
  name: {en: the garden, zh: 花园}
  look: garden
  about:
    en: Salt has killed everything but one bed of rosemary.
    zh: 海风把什么都腌死了，只剩一畦迷迭香。
  position: [72, 58]
  facts: {outdoors: true, quiet: true}
  adjacent: {cliff_path: 2m}

graveyard:
  name: {en: the graveyard, zh: 墓园}
  look: graveyard
  about:
    en: Lighthouse keepers, mostly; then Shen Qing, and a mound not yet grassed.
    zh: 埋的多是守塔人，再就是沈青，和一座没长草的新坟。
  position: [72, 38]
  facts: {outdoors: true, quiet: true}
  adjacent: {cliff_path: 2m}

cliff_path:
  at: {en: on the cliff path, zh: 崖边小路上}
  name: {en: the cliff path, zh: 崖边小路}
  look: cliff
  about:
    en: A yard wide, with a handrail for some of the way.
    zh: 三尺来宽，栏杆时有时无。
  position: [86, 48]
  facts: {outdoors: true, quiet: true}
  adjacent: {lighthouse: 3m, sea_cave: 3m}

lighthouse:
  at: {en: at the lighthouse, zh: 灯塔上}
  name: {en: the lighthouse, zh: 灯塔}
  look: lighthouse
  about:
    en: Ninety iron steps, and a view of everything that happened.
    zh: 九十级铁梯。那一夜的事，从这里全看得见。
  position: [94, 22]
  facts: {quiet: true}

dock:
  at: {en: on the dock, zh: 码头上}
  name: {en: the dock, zh: 码头}
  look: dock
  about:
    en: The swell breaks over the planks where the ferry will tie up.
    zh: 浪一阵阵漫过栈桥，渡船天亮才来。
  position: [62, 92]
  facts: {outdoors: true}
  adjacent: {boathouse: 1m}

boathouse:
  name: {en: the boathouse, zh: 船屋}
  look: boathouse
  about:
    en: Tar, wet nets, and black water slapping under the floor.
    zh: 桐油，湿网，地板底下黑水拍着桩。
  position: [76, 92]
  facts: {dark: true, quiet: true}
  adjacent: {sea_cave: 3m}

sea_cave:
  name: {en: the sea cave, zh: 海蚀洞}
  look: cave
  about:
    en: The weed line on the wall is well above a person's head.
    zh: 洞壁上的水痕，比人头还高出一截。
  position: [92, 76]
  facts: {outdoors: true, dark: true, quiet: true}
