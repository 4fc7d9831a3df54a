- id: square
  name: {en: the square, zh: 广场}
  look: square
  at: {en: in the square, zh: 广场上}
  adjacent: [cafe]

- id: cafe
  name: {en: the café, zh: 咖啡馆}
  look: cafe
