# What a land must have for a tribe to live on it.

requires:
  a_conditional_rule:
    that: concerns(hidden_rule, "restores") and conditions_in(hidden_rule) > 0
    else:
      en: "'hidden_rule' must be restores(THING, WEATHER, REGION), in that order, with at most one of the last two null."
      zh: "'hidden_rule' 要按 restores(东西, 天气, 区域) 的顺序写，后两项最多一项为 null。"
  known_regions:
    that: all(s.region in regions for s in places) and all(any(s.region == r for s in places) for r in regions)
    else:
      en: Every square needs a region, and the map must use just those that the parameter 'regions' lists.
      zh: 每一格都要有区域，地图用到的区域要和参数 'regions' 列出的一致。
  edible_things:
    that: all(t.gives > 0 for t in things) and all(s.grows in things for s in places where s.grows)
    else:
      en: Whatever grows on the map must be an item, and each item needs the fact 'gives', above 0.
      zh: 地图上长的东西都要是物品，每样物品都要有大于 0 的 'gives'。
  harm_otherwise:
    that: subject_of(hidden_rule).harms > 0
    else:
      en: The thing in 'hidden_rule' needs the fact 'harms', above 0.
      zh: "'hidden_rule' 里的东西要有大于 0 的 'harms'。"
  somewhere_to_learn_it:
    that: any(s.grows == subject_of(hidden_rule) and condition_of(hidden_rule, "region") in [null, s.region] for s in places)
    else:
      en: The thing in 'hidden_rule' grows nowhere in its region, so nobody could learn the rule. Put some on the map.
      zh: "'hidden_rule' 里的东西在那个区域一株也没有，这条规律没法学到。请在地图上放一些。"
  company:
    that: count(people) >= 2
    else: {en: A tribe takes at least two foragers., zh: 部落至少要有两个野人。}
