# Everyone past the twenty-fifth. They know nobody, and are dealt a lodging, a job and habits by seed.

extras:
  # The town grows by a ward for every fifty of them. It has one boathouse, however large it is.
  wards:
    hold: 50
    places: [
      market, teahouse, inn, landing, bakery, post_office, school, clinic, plum_works,
      willow_yard, salt_yard, coopers_row, kiln_row, orchard_terrace, bridge_end, rope_walk, hill_terrace,
    ]
  given:
    en: [Ada, Ben, Cora, Dan, Elsie, Frank, Greta, Harry, Iris, Joe, Kit, Lena, Max, Nora, Owen, Polly, Ray, Sadie,
         Tom, Vera, Will, Alma, Bert, Celia, Doug, Esme, Fred, Gwen, Hal, Ida, Jack, Lois]
    zh: [春兰, 志强, 秋菊, 建平, 玉梅, 永福, 海燕, 国栋, 彩霞, 长河, 晓东, 丽华, 立新, 素芬, 宝林, 小翠, 德明, 慧珍,
         有才, 淑贞, 家旺, 冬梅, 庆生, 雅琴, 振华, 红英, 福根, 静怡, 水生, 爱莲, 学文, 碧云]
  family:
    en: [Abbot, Birch, Cole, Dunn, Ellis, Frost, Gale, Hart, Ingram, Judd, Kemp, Lowe, Moss, Nash, Orr, Pike, Reed,
         Shaw, Tate, Vale, Webb, Yates, Ash, Brook, Croft, Dale, Fenn, Holt, Lane, Mead, Penn, Rowe]
    zh: [赵, 钱, 孙, 李, 周, 吴, 郑, 王, 陈, 蒋, 杨, 朱, 秦, 吕, 张, 孔, 曹, 严, 魏, 陶, 姜, 谢, 邹, 苏, 潘, 范, 彭, 鲁, 马, 袁, 薛, 雷]
  bios:
    en:
      - Came for one plum harvest, and never got round to leaving.
      - Sends half of every wage home, with a letter that says all is well.
      - Was born here, tried the city, and does not talk about it.
      - Is saving for a boat, and has so far bought the oars.
      - Grows tomatoes on a windowsill, and worries about them at work.
      - Moved here for the quiet, and finds that there is rather a lot of it.
      - Knows every dog in town by name, and few of the owners.
    zh:
      - 来帮着收了一季梅子，就一直没走成。
      - 工钱一半寄回家，信上总说一切都好。
      - 本地生人，进城闯过几年，从不提那一段。
      - 攒钱想买条船，眼下先买了一对桨。
      - 在窗台上种西红柿，上着工还惦记。
      - 图清静搬来的，没想到清静成这样。
      - 镇上的狗都叫得出名字，狗主人倒不认得几个。

facts:
  ward: {of: people, known: self, shown: false}

define:
  lodgings: "[willow_yard, salt_yard, coopers_row, kiln_row, orchard_terrace, bridge_end, rope_walk, hill_terrace]"
  workplaces: "[plum_works, plum_works, plum_works, market, landing, bakery, inn, teahouse, school, clinic, post_office]"

devices:
  settling_in:
    when: began
    do:
      - for: resident
        in: people
        do:
          - if: resident.job
            then:
              - {set: resident.home, to: resident.place}
            else:
              - {set: resident.home, to: "in_ward(pick(lodgings), resident.ward)"}
              # One in five works in the next ward, which is how news gets from one to another.
              - {set: resident.job, to: "in_ward(pick(workplaces), resident.ward / (2 if chance(0.2) else 1))"}
              - {set: resident.table, to: "pick([resident.job, resident.home, in_ward([teahouse, inn], resident.ward)])"}
              - {set: resident.haunt, to: "in_ward(pick([teahouse, inn, landing]), resident.ward)"}
              - {put: resident, in: resident.home}
