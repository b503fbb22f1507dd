# yaml-language-server: $schema=../schemas/units.json

corak:
  name: A.K.
  side: Core
  kind: kbot
  level: 1
  figures: {Energy income: 0.3}
  cost: {metal: 56, energy: 696}
  build_time: 1523
  hit_points: 265
  speed: 1.72
  sight: 275
  size: 32
  weapons: [core_laser]
  built_by: [corlab]

corck:
  name: Construction Kbot
  side: Core
  kind: kbot
  level: 1
  figures: {Build power: 80, Metal income: 0.25, Energy income: 8.5}
  cost: {metal: 130, energy: 2540}
  build_time: 5818
  hit_points: 710
  speed: 0.9
  sight: 230
  size: 32
  built_by: [corlab]

corcrash:
  name: Crasher
  side: Core
  kind: kbot
  level: 1
  figures: {Energy income: 0.6}
  cost: {metal: 129, energy: 1224}
  build_time: 2636
  hit_points: 480
  speed: 1.25
  sight: 292
  size: 32
  weapons: [corkbot_missile]
  built_by: [corlab]

corstorm:
  name: Storm
  side: Core
  kind: kbot
  level: 1
  figures: {Energy income: 0.6}
  cost: {metal: 118, energy: 985}
  build_time: 1969
  hit_points: 620
  speed: 1.25
  sight: 265
  size: 32
  weapons: [corkbot_rocket]
  built_by: [corlab]

corthud:
  name: Thud
  side: Core
  kind: kbot
  level: 1
  figures: {Energy income: 0.6}
  cost: {metal: 147, energy: 1161}
  build_time: 2171
  hit_points: 800
  speed: 1.13
  sight: 245
  size: 32
  weapons: [core_thud]
  built_by: [corlab]

corack:
  name: Adv. Construction Kbot
  side: Core
  kind: kbot
  level: 2
  figures: {Build power: 160, Metal income: 0.5, Energy income: 19}
  cost: {metal: 325, energy: 6096}
  build_time: 13963
  hit_points: 1070
  speed: 0.6
  sight: 245
  size: 32
  built_by: [coralab]

coramph:
  name: Gimp
  side: Core
  kind: kbot
  level: 2
  figures: {Energy income: 0.4}
  cost: {metal: 324, energy: 2935}
  build_time: 6820
  hit_points: 1150
  speed: 0.8
  sight: 290
  size: 32
  weapons: [coramph_weapon1, coramph_weapon2]
  built_by: [coralab]

corcan:
  name: The Can
  side: Core
  kind: kbot
  level: 2
  figures: {Energy income: 0.8}
  cost: {metal: 420, energy: 3500}
  build_time: 7500
  hit_points: 2800
  speed: 0.5
  sight: 200
  size: 32
  weapons: [core_canlaser]
  built_by: [coralab]

corfast:
  name: Freaker
  side: Core
  kind: kbot
  level: 2
  figures: {Energy income: 0.3}
  cost: {metal: 175, energy: 2658}
  build_time: 8541
  hit_points: 630
  speed: 2.25
  sight: 280
  size: 32
  weapons: [corfast_weapon]
  built_by: [coralab]

corhrk:
  name: Dominator
  side: Core
  kind: kbot
  level: 2
  figures: {Energy income: 0.6}
  cost: {metal: 388, energy: 2107}
  build_time: 5191
  hit_points: 620
  speed: 1.25
  sight: 285
  size: 32
  weapons: [corhrk_rocket]
  built_by: [coralab]

cormort:
  name: Morty
  side: Core
  kind: kbot
  level: 2
  figures: {Energy income: 1}
  cost: {metal: 321, energy: 2865}
  build_time: 7527
  hit_points: 920
  speed: 1.13
  sight: 225
  size: 32
  weapons: [core_mort]
  built_by: [coralab]

corpyro:
  name: Pyro
  side: Core
  kind: kbot
  level: 2
  figures: {Energy income: 1.1}
  cost: {metal: 260, energy: 2200}
  build_time: 3750
  hit_points: 700
  speed: 1.525878906
  sight: 245
  size: 32
  weapons: [flamethrower]
  built_by: [coralab]

corroach:
  name: Roach
  side: Core
  kind: kbot
  level: 2
  self_destructs: true
  figures: {Energy income: 0.1}
  cost: {metal: 65, energy: 5471}
  build_time: 7899
  hit_points: 195
  speed: 0.4
  sight: 100
  size: 16
  built_by: [coralab]

corspec:
  name: Spectre
  side: Core
  kind: kbot
  level: 2
  figures: {Energy income: 10}
  cost: {metal: 70, energy: 1453}
  build_time: 5439
  hit_points: 310
  speed: 1
  sight: 200
  size: 16
  built_by: [coralab]

corspy:
  name: Parasite
  side: Core
  kind: kbot
  level: 2
  figures: {Cloak cost: 350, Energy income: 0.4}
  cost: {metal: 156, energy: 13452}
  build_time: 28247
  hit_points: 340
  speed: 1.9
  sight: 250
  size: 32
  built_by: [coralab]

corsumo:
  name: Sumo
  side: Core
  kind: kbot
  level: 2
  figures: {Energy income: 2.8}
  cost: {metal: 844, energy: 5987}
  build_time: 10975
  hit_points: 4950
  speed: 0.34
  sight: 245
  size: 32
  weapons: [corsumo_weapon]
  built_by: [coralab]

corvoyr:
  name: Voyeur
  side: Core
  kind: kbot
  level: 2
  figures: {Radar range: 1200, Energy income: 16}
  cost: {metal: 93, energy: 1283}
  build_time: 3945
  hit_points: 350
  speed: 1
  sight: 240
  size: 32
  built_by: [coralab]

corkrog:
  name: Krogoth
  side: Core
  kind: kbot
  level: 3
  figures: {Energy income: 1.1}
  cost: {metal: 29489, energy: 116664}
  build_time: 382193
  hit_points: 29918
  speed: 1
  sight: 255
  size: 48
  weapons: [corkrog_fire, corkrog_head, corkrog_rocket]
  built_by: [corgant]
