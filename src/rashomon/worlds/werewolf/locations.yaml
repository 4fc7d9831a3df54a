- id: square
  name: {en: the square, zh: 广场}
  adjacent: [cafe]

- id: cafe
  name: {en: the café, zh: 咖啡馆}
