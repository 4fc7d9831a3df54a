items:
  blue_door: {name: {en: the blue door, zh: 青色的门}, facts: {locked: true, key: blue_key}}
  blue_key: {name: {en: the blue key, zh: 青之房的钥匙}, facts: {portable: true}}
  darkroom_door: {name: {en: the darkroom door, zh: 暗房的门}, facts: {locked: true, key: darkroom_key}}
  darkroom_key: {name: {en: the darkroom key, zh: 暗房的钥匙}, facts: {portable: true}}
