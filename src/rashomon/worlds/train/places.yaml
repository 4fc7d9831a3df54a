# Five cars, from the tail to the engine.

- id: platform
  name: {en: the rear platform, zh: 车尾平台}
  at: {en: on the rear platform, zh: 车尾平台上}
  about: {en: "An iron rail, a red lamp, and the track pouring away into the dark.", zh: 一圈铁栏，一盏红灯，铁轨不停地往黑夜里退。}
  look: rear_platform
  position: [0, 0]
  adjacent: {coach: 30s}

- id: coach
  name: {en: the coach, zh: 硬座车厢}
  about: {en: "Wooden benches, sleeping bundles, and a smell of wet wool and star anise.", zh: 木条长椅上东倒西歪睡满了人，一股湿棉袄和八角的气味。}
  look: carriage
  position: [1, 0]
  adjacent: {dining_car: 30s}

- id: dining_car
  name: {en: the dining car, zh: 餐车}
  about: {en: White cloths and shaded lamps. The spoons shiver in their saucers., zh: 白桌布，绿灯罩，小勺在碟子里轻轻打颤。}
  look: dining_car
  position: [2, 0]
  adjacent: {sleeper: 30s}

- id: sleeper
  name: {en: the sleeper, zh: 卧铺车厢}
  about: {en: "Curtained berths, a fire bucket, and at the far end the door of the baggage van.", zh: 一排垂着帘子的铺位，一只消防沙桶，尽头是行李车的门。}
  look: sleeping_car
  position: [3, 0]
  adjacent:
    - {id: van, takes: 30s, door: van_door}

- id: van
  name: {en: the baggage van, zh: 行李车}
  about: {en: One swinging bulb. The engine pounds on the other side of the wall., zh: 一只灯泡晃来晃去，隔着一层板壁就是轰响的车头。}
  look: luggage_van
  position: [4, 0]
