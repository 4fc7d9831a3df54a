# None has a place: they are hidden by seed when the night begins.

# Weapons add their `power` to a blow.
- id: harpoon
  name: {en: the harpoon, zh: 鱼叉}
  facts: {power: 3}

- id: boathook
  name: {en: the boathook, zh: 船钩}
  facts: {power: 2}

- id: oar
  name: {en: the oar, zh: 船桨}
  facts: {power: 2}

- id: mallet
  name: {en: the mallet, zh: 木槌}
  facts: {power: 2}

- id: poker
  name: {en: the poker, zh: 火钳}
  facts: {power: 1}

- id: umbrella
  name: {en: the umbrella, zh: 黑雨伞}
  facts: {power: 1}

# Armour takes its `cover` off one.
- id: helmet
  name: {en: the diver's helmet, zh: 潜水铜盔}
  facts: {cover: 2}

- id: oilskin
  name: {en: the oilskin coat, zh: 油布大衣}
  facts: {cover: 1}

- id: vest
  name: {en: the cork vest, zh: 软木背心}
  facts: {cover: 1}

- id: apron
  name: {en: the leather apron, zh: 皮围裙}
  facts: {cover: 1}

# Medicine is used up, and gives back what it `heals`.
- id: cordial
  name: {en: the ginger cordial, zh: 姜糖浆}
  facts: {heals: 5}

- id: salts
  name: {en: the smelling salts, zh: 嗅盐}
  facts: {heals: 4}

- id: liniment
  name: {en: the liniment, zh: 跌打酒}
  facts: {heals: 4}

- id: salve
  name: {en: the honey salve, zh: 蜂蜜药膏}
  facts: {heals: 4}
