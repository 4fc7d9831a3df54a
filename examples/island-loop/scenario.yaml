# The island's night, three times over. Only Wen Yan remembers.
extends: island
loop:
  who: wen_yan
  lasts: 4h
  most: 3
  rapport: false
  ends:
    killed: {when: not wen_yan.alive, report: {en: Everything goes dark., zh: 眼前一黑。}}
