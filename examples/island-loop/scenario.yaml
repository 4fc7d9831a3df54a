# The island's night, up to three times over, until the killer is executed. Only Wen Yan remembers.
extends: island
loop:
  who: wen_yan
  lasts: 8h
  most: 3
  rapport: false
  ends:
    killed: {when: not wen_yan.alive, report: {en: Everything goes dark., zh: 眼前一黑。}}
