# Every door is a few minutes from every public place, so a walk is one step.

- id: market
  name: {en: the market, zh: 集市}
  look: market
  at: {en: at the market, zh: 集市上}
  about:
    en: Six stalls and a pump.
    zh: 六个摊子，一口压水井。
  facts: {outdoors: true}
  adjacent: &in_town
    market: 8m
    teahouse: 8m
    inn: 8m
    landing: 8m
    bakery: 8m
    repair_shop: 8m
    post_office: 8m
    school: 8m
    clinic: 8m
    plum_works: 8m
    boathouse: 8m

- id: teahouse
  name: {en: the teahouse, zh: 茶馆}
  look: cafe
  about:
    en: Noodles at noon, and chess until closing.
    zh: 晌午卖面，晚上下棋。
  adjacent: *in_town

- id: inn
  name: {en: the Otter, zh: 水獭酒馆}
  look: dining_room
  about:
    en: The only inn. Each flood has left its mark on the wall.
    zh: 镇上唯一的酒馆，墙上留着历年大水的印子。
  adjacent: *in_town

- id: landing
  name: {en: the ferry landing, zh: 渡口}
  look: river
  at: {en: on the ferry landing, zh: 渡口边}
  about:
    en: Stone steps, a willow and a bench.
    zh: 几级石阶，一棵柳树，一条长凳。
  facts: {outdoors: true}
  adjacent: *in_town

- id: bakery
  name: {en: the bakery, zh: 饼铺}
  look: kitchen
  about:
    en: Warm in every season.
    zh: 一年四季都暖烘烘的。
  adjacent: *in_town

- id: repair_shop
  name: {en: the repair shop, zh: 修理铺}
  look: workshop
  about:
    en: Thirty clocks, and no two agree.
    zh: 三十座钟，没有两座走得一样。
  adjacent: *in_town

- id: post_office
  name: {en: the post office, zh: 邮局}
  look: shop
  about:
    en: One counter, and a pen on a string.
    zh: 一个柜台，一支拴着绳的笔。
  adjacent: *in_town

- id: school
  name: {en: the school, zh: 学校}
  look: classroom
  about:
    en: Three classrooms and a cracked bell.
    zh: 三间教室，一口裂了缝的钟。
  adjacent: *in_town

- id: clinic
  name: {en: the clinic, zh: 诊所}
  look: clinic
  about:
    en: It smells of soap and liquorice.
    zh: 一股肥皂和甘草的味儿。
  adjacent: *in_town

- id: plum_works
  name: {en: the plum works, zh: 梅子厂}
  look: storeroom
  about:
    en: Rows of crocks, each as tall as a child.
    zh: 一排排腌缸，个个齐胸高。
  adjacent: *in_town

- id: boathouse
  name: {en: the old boathouse, zh: 老船屋}
  look: boathouse
  about:
    en: Nobody has kept a boat here for years.
    zh: 好些年没停过船了。
  adjacent: *in_town

# Households

- id: quills
  name: {en: the Quills' house, zh: 乔家}
  look: parlour
  adjacent: *in_town

- id: oakes
  name: {en: the Oakes' house, zh: 麦家}
  look: parlour
  adjacent: *in_town

- id: larks
  name: {en: the Larks' house, zh: 柳家}
  look: parlour
  adjacent: *in_town

- id: marshes
  name: {en: the Marshes' house, zh: 沈家}
  look: parlour
  adjacent: *in_town

- id: finches
  name: {en: the Finches' house, zh: 冯家}
  look: parlour
  adjacent: *in_town

- id: stones
  name: {en: the Stones' house, zh: 石家}
  look: parlour
  adjacent: *in_town

- id: cranes
  name: {en: the Cranes' house, zh: 贺家}
  look: parlour
  adjacent: *in_town

- id: weir_cottage
  name: {en: Weir Cottage, zh: 堰头小屋}
  look: parlour
  adjacent: *in_town

- id: teachers_house
  name: {en: the teachers' house, zh: 教工宿舍}
  look: parlour
  adjacent: *in_town

- id: dye_loft
  name: {en: the dye loft, zh: 染坊阁楼}
  look: attic
  adjacent: *in_town

# Lodgings, which stand empty unless the population is over 25

- id: willow_yard
  name: {en: Willow Yard, zh: 柳树大院}
  look: bedroom
  adjacent: *in_town

- id: salt_yard
  name: {en: Salt Yard, zh: 盐仓大院}
  look: bedroom
  adjacent: *in_town

- id: coopers_row
  name: {en: Coopers' Row, zh: 箍桶巷}
  look: bedroom
  adjacent: *in_town

- id: kiln_row
  name: {en: Kiln Row, zh: 窑口巷}
  look: bedroom
  adjacent: *in_town

- id: orchard_terrace
  name: {en: Orchard Terrace, zh: 梅园新村}
  look: bedroom
  at: {en: on Orchard Terrace, zh: "{place}里"}
  adjacent: *in_town

- id: bridge_end
  name: {en: Bridge End, zh: 桥头公寓}
  look: bedroom
  adjacent: *in_town

- id: rope_walk
  name: {en: the Rope Walk, zh: 麻绳巷}
  look: bedroom
  adjacent: *in_town

- id: hill_terrace
  name: {en: Hill Terrace, zh: 半坡新村}
  look: bedroom
  at: {en: on Hill Terrace, zh: "{place}里"}
  adjacent: *in_town
