# The dale is the same from either end, so that neither army starts ahead. Every road is 90 minutes on horseback.
#
#                 Eelmarket --- Threearch --- Barleycombe
#                /    |     \       |       /      |     \
#        Reedgate     |         Whitepans          |      Highfold
#                \    |     /       |       \      |     /
#                Osier Mill --- Hush Abbey -- Slate Hollow

- id: reedgate
  name: {en: Reedgate, zh: 芦门城}
  look: dock
  about: {en: A walled port among the reeds., zh: 芦苇荡里的一座水城。}
  adjacent: {eelmarket: 90m, osier_mill: 90m}
  facts: {holder: herons, crop: 30}

- id: eelmarket
  name: {en: Eelmarket, zh: 鳗鱼集}
  look: shore
  about: {en: Smokehouses on stilts., zh: 一排排架在水上的熏鱼棚。}
  adjacent: {osier_mill: 90m, threearch: 90m, whitepans: 90m}
  facts: {holder: herons, crop: 20}

- id: osier_mill
  name: {en: Osier Mill, zh: 柳磨坊}
  look: river
  about: {en: A great wheel that turns for whoever pays., zh: 一架大水车，谁给钱就替谁转。}
  adjacent: {hush_abbey: 90m, whitepans: 90m}
  facts: {holder: herons, crop: 20}

- id: threearch
  name: {en: Threearch, zh: 三孔桥}
  look: street
  about: {en: A village on both ends of a stone bridge., zh: 一座石桥，两头都是人家。}
  adjacent: {barleycombe: 90m, whitepans: 90m}
  facts: {crop: 15}

- id: whitepans
  name: {en: Whitepans, zh: 白盐场}
  look: market
  about: {en: The salt market where all roads meet., zh: 条条道路都通到这片盐市。}
  adjacent: {barleycombe: 90m, slate_hollow: 90m, hush_abbey: 90m}
  facts: {crop: 25}

- id: hush_abbey
  name: {en: Hush Abbey, zh: 哑钟寺}
  look: ruins
  about: {en: The monks sold the bell and kept the barn., zh: 僧人卖掉了钟，留下了粮仓。}
  adjacent: {slate_hollow: 90m}
  facts: {crop: 15}

- id: barleycombe
  name: {en: Barleycombe, zh: 大麦坡}
  look: field
  about: {en: Terraces of late barley., zh: 层层梯田，种的都是晚麦。}
  adjacent: {slate_hollow: 90m, highfold: 90m}
  facts: {holder: rams, crop: 20}

- id: slate_hollow
  name: {en: Slate Hollow, zh: 青石峪}
  look: square
  about: {en: A quarry town with wet grey roofs., zh: 采石人的镇子，屋顶总是湿漉漉的。}
  adjacent: {highfold: 90m}
  facts: {holder: rams, crop: 20}

- id: highfold
  name: {en: Highfold, zh: 高垒城}
  look: camp
  about: {en: A sheepfold that grew into a fortress., zh: 从羊圈一层层垒起来的山城。}
  facts: {holder: rams, crop: 30}
