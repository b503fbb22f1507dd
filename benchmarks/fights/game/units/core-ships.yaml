corcs:
  name: Construction Ship
  side: Core
  kind: ship
  level: 1
  layer: surface
  cost: {metal: 277, energy: 2533}
  build_time: 8306
  hit_points: 1150
  speed: 2.07
  sight: 286
  size: 48
  built_by: [corfast, cormls, corsy]
  categories: [nothover, notsub, surface]

coresupp:
  name: Supporter
  side: Core
  kind: ship
  level: 1
  layer: surface
  cost: {metal: 314, energy: 2447}
  build_time: 6660
  hit_points: 1700
  speed: 3.2
  sight: 429
  size: 48
  weapons: [coresupp_corvette_lightlaser_front, coresupp_corvette_lightlaser_rear]
  built_by: [cormls, corsy]
  categories: [nothover, notsub, surface]

corpt:
  name: Searcher
  side: Core
  kind: ship
  level: 1
  layer: surface
  cost: {metal: 101, energy: 978}
  build_time: 1877
  hit_points: 345
  speed: 5.06
  sight: 585
  size: 32
  weapons: [corpt_corpt_laser, corpt_corpt_missile]
  built_by: [cormls, corsy]
  categories: [nothover, notsub, surface]

corroy:
  name: Enforcer
  side: Core
  kind: ship
  level: 1
  layer: surface
  cost: {metal: 1089, energy: 6140}
  build_time: 13368
  hit_points: 3360
  speed: 2.7370
  sight: 490
  size: 48
  weapons: [corroy_core_roy, corroy_depthcharge]
  built_by: [corfast, cormls, corsy]
  categories: [nothover, notsub, surface]

cortship:
  name: Envoy
  side: Core
  kind: ship
  level: 1
  layer: surface
  cost: {metal: 757, energy: 6705}
  build_time: 9564
  hit_points: 11420
  speed: 3.22
  sight: 550
  size: 64
  built_by: [corsy]
  categories: [nothover, notsub, surface]

corarch:
  name: Shredder
  side: Core
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 655, energy: 8449}
  build_time: 9791
  hit_points: 2450
  speed: 2.64
  sight: 465
  size: 48
  weapons: [corarch_ga2, corarch_mobileflak]
  built_by: [corasy]
  categories: [nothover, notsub, surface]

corbats:
  name: Warlord
  side: Core
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 5764, energy: 23404}
  build_time: 60640
  hit_points: 16685
  speed: 2.64
  sight: 455
  size: 96
  weapons: [corbats_cor_bats, corbats_core_batslaser]
  built_by: [corasy]
  categories: [nothover, notsub, surface]

corblackhy:
  name: Black Hydra
  side: Core
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 36891, energy: 269142}
  build_time: 309264
  hit_points: 62000
  speed: 1.96
  sight: 650
  size: 96
  weapons: [corblackhy_hydra_prime, corblackhy_hydra_gun, corblackhy_hydramiss, corblackhy_hydra_gun,
    corblackhy_hydra_gun, corblackhy_hydramiss]
  built_by: [corasy]
  categories: [nothover, notsub, surface]

corcarry:
  name: Hive
  side: Core
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 1707, energy: 22187}
  build_time: 20800
  hit_points: 7950
  speed: 2.64
  sight: 1040
  size: 96
  weapons: [corcarry_fmd_rocket]
  built_by: [corasy]
  categories: [nothover, notsub, surface]

corcrus:
  name: Executioner
  side: Core
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 1914, energy: 14454}
  build_time: 19950
  hit_points: 4649
  speed: 2.64
  sight: 533
  size: 64
  weapons: [corcrus_cor_crus, corcrus_adv_decklaser, corcrus_advdepthcharge]
  built_by: [corasy]
  categories: [nothover, notsub, surface]

cormls:
  name: Pathfinder
  side: Core
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 257, energy: 4162}
  build_time: 5352
  hit_points: 1438
  speed: 2.1
  sight: 260
  size: 48
  built_by: [corasy, corcsa]
  categories: [nothover, notsub, surface]

cormship:
  name: Messenger
  side: Core
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 3083, energy: 16915}
  build_time: 22126
  hit_points: 2250
  speed: 2
  sight: 318.5
  size: 64
  weapons: [cormship_cormship_rocket, cormship_armship_missile]
  built_by: [corasy]
  categories: [nothover, notsub, surface]

corsjam:
  name: Phantom
  side: Core
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 144, energy: 2404}
  build_time: 7025
  hit_points: 570
  speed: 2.88
  sight: 403
  size: 48
  built_by: [corasy]
  categories: [nothover, notsub, surface]
