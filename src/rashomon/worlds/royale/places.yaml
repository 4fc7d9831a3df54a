# A ring of eight around two squares. Every place has at least three ways out, so there is always somewhere to run.

- id: market
  name: {en: the fish market, zh: 鱼市}
  look: market
  at: {en: at the fish market, zh: 鱼市上}
  about: {en: "Bare slabs, still wet.", zh: 案板空着，还是湿的。}
  facts: {outdoors: true}
  adjacent: [square, boatyard, pawnshop, bathhouse, lighthouse]

- id: square
  name: {en: the clock square, zh: 钟楼广场}
  look: square
  at: {en: "in {place}", zh: 钟楼广场上}
  about: {en: The bell rings with nobody at the rope., zh: 没人拉绳，钟自己会响。}
  facts: {outdoors: true}
  adjacent: [chapel, schoolhouse, orchard, mill]

- id: lighthouse
  name: {en: the lighthouse, zh: 灯塔}
  look: lighthouse
  at: {en: at the lighthouse, zh: 灯塔下}
  about: {en: The only lamp in town that was never lit., zh: 全镇只有这盏灯从没亮过。}
  adjacent: [boatyard, chapel]

- id: boatyard
  name: {en: the boatyard, zh: 船坞}
  look: dock
  about: {en: "A dozen hulls, and not one that would float.", zh: 十几条船，没有一条下得了水。}
  facts: {outdoors: true}
  adjacent: [pawnshop]

- id: pawnshop
  name: {en: the pawnshop, zh: 当铺}
  look: shop
  about: {en: Shelves of things that nobody came back for., zh: 满架子都是没人来赎的东西。}
  adjacent: [bathhouse]

- id: bathhouse
  name: {en: the bathhouse, zh: 澡堂}
  look: bathroom
  about: {en: Green tiles and a dripping tap., zh: 绿瓷砖，水龙头滴个不停。}
  adjacent: [mill]

- id: mill
  name: {en: the mill, zh: 磨坊}
  look: river
  at: {en: at the mill, zh: "{place}里"}
  about: {en: The wheel turns in still water., zh: 水不流，轮子却在转。}
  adjacent: [orchard]

- id: orchard
  name: {en: the orchard, zh: 果园}
  look: garden
  about: {en: Blossom and fruit on the same branch., zh: 同一根枝上，又开花又结果。}
  facts: {outdoors: true}
  adjacent: [schoolhouse]

- id: schoolhouse
  name: {en: the schoolhouse, zh: 学堂}
  look: classroom
  about: {en: Half a sum on the blackboard., zh: 黑板上的算式只写了一半。}
  adjacent: [chapel]

- id: chapel
  name: {en: the chapel, zh: 小教堂}
  look: chapel
  about: {en: Every pew faces the door., zh: 每一排长椅都朝着门口。}
