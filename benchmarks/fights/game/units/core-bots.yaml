corak:
  name: A.K.
  side: Core
  kind: bot
  level: 1
  cost: {metal: 36, energy: 881}
  build_time: 1279
  hit_points: 260
  speed: 2.8
  sight: 500
  size: 32
  weapons: [corak_gator_laser]
  built_by: [corfast, corlab]
  categories: [nothover, notsub, surface]

corck:
  name: Construction Kbot
  side: Core
  kind: bot
  level: 1
  cost: {metal: 121, energy: 1730}
  build_time: 3551
  hit_points: 590
  speed: 1.15
  sight: 299
  size: 32
  built_by: [corfast, corlab]
  categories: [nothover, notsub, surface]

corcrash:
  name: Crasher
  side: Core
  kind: bot
  level: 1
  cost: {metal: 124, energy: 1174}
  build_time: 1900
  hit_points: 580
  speed: 1.7830
  sight: 379.6
  size: 32
  weapons: [corcrash_corekbot_missile]
  built_by: [corfast, corlab, csubpen]
  categories: [nothover, notsub, surface]

cornecro:
  name: Necro
  side: Core
  kind: bot
  level: 1
  cost: {metal: 109, energy: 1493}
  build_time: 2400
  hit_points: 200
  speed: 2.6
  sight: 430
  size: 32
  built_by: [corlab]
  categories: [nothover, notsub, surface]

corstorm:
  name: Storm
  side: Core
  kind: bot
  level: 1
  cost: {metal: 112, energy: 1129}
  build_time: 1949
  hit_points: 670
  speed: 1.65
  sight: 344.5
  size: 32
  weapons: [corstorm_core_kbot_rocket]
  built_by: [corlab]
  categories: [nothover, notsub, surface]

corthud:
  name: Thud
  side: Core
  kind: bot
  level: 1
  cost: {metal: 141, energy: 1132}
  build_time: 1971
  hit_points: 900
  speed: 1.5
  sight: 380
  size: 32
  weapons: [corthud_arm_ham]
  built_by: [corlab]
  categories: [nothover, notsub, surface]

commando:
  name: Commando
  side: Core
  kind: bot
  level: 2
  cost: {metal: 1201, energy: 15309}
  build_time: 17131
  hit_points: 1400
  speed: 2.5
  sight: 600
  size: 32
  weapons: [commando_commando_blaster, commando_commando_minelayer]
  built_by: [coralab, corfast]
  categories: [nothover, notsub, surface]

coraak:
  name: Manticore
  side: Core
  kind: bot
  level: 2
  cost: {metal: 649, energy: 6202}
  build_time: 7581
  hit_points: 1280
  speed: 1.15
  sight: 390
  size: 32
  weapons: [coraak_coraakbot_missile3, coraak_coraakbot_missile1, coraak_coraakbot_missile2, coraak_coraakbot_missile1,
    coraak_coraakbot_missile2, coraak_coraakbot_missile3, coraak_coraakbot_missile4, coraak_coraakbot_missile4,
    coraak_aakflak]
  built_by: [coralab, csubpen]
  categories: [nothover, notsub, surface]

corack:
  name: Advanced Construction Kbot
  side: Core
  kind: bot
  level: 2
  cost: {metal: 408, energy: 6948}
  build_time: 9709
  hit_points: 900
  speed: 1.1
  sight: 318.5
  size: 32
  built_by: [coralab]
  categories: [nothover, notsub, surface]

coramph:
  name: Gimp
  side: Core
  kind: bot
  level: 2
  cost: {metal: 325, energy: 9531}
  build_time: 9650
  hit_points: 2310
  speed: 1.85
  sight: 400
  size: 32
  weapons: [coramph_coramph_weapon1, coramph_coramph_weapon2]
  built_by: [coralab, corfast, cormls]
  categories: [nothover, notsub, surface]

corcan:
  name: Can
  side: Core
  kind: bot
  level: 2
  cost: {metal: 557, energy: 9303}
  build_time: 11734
  hit_points: 5330
  speed: 1.25
  sight: 350
  size: 32
  weapons: [corcan_core_canlaser]
  built_by: [coralab]
  categories: [nothover, notsub, surface]

cordecom:
  name: Commander
  side: Core
  kind: bot
  level: 2
  cost: {metal: 752, energy: 12891}
  build_time: 26941
  hit_points: 3000
  speed: 1.25
  sight: 377
  size: 32
  weapons: [cordecom_armcomlaser, cordecom_decoy_disintegrator]
  built_by: [coralab, csubpen]
  armor: commanders
  categories: [nothover, notsub, surface]

corfast:
  name: Freaker
  side: Core
  kind: bot
  level: 2
  cost: {metal: 205, energy: 3822}
  build_time: 6488
  hit_points: 750
  speed: 3
  sight: 520
  size: 32
  built_by: [coralab]
  categories: [nothover, notsub, surface]

corhrk:
  name: Dominator
  side: Core
  kind: bot
  level: 2
  cost: {metal: 597, energy: 5874}
  build_time: 6591
  hit_points: 550
  speed: 1.8
  sight: 370.5
  size: 32
  weapons: [corhrk_corhrk_rocket]
  built_by: [coralab]
  categories: [nothover, notsub, surface]

cormort:
  name: Morty
  side: Core
  kind: bot
  level: 2
  cost: {metal: 407, energy: 2203}
  build_time: 5139
  hit_points: 850
  speed: 1.72
  sight: 300
  size: 32
  weapons: [cormort_core_mort]
  built_by: [coralab]
  categories: [nothover, notsub, surface]

corpyro:
  name: Pyro
  side: Core
  kind: bot
  level: 2
  cost: {metal: 202, energy: 2969}
  build_time: 5027
  hit_points: 950
  speed: 2.75
  sight: 318
  size: 32
  weapons: [corpyro_flamethrower]
  built_by: [coralab, corfast]
  categories: [nothover, notsub, surface]

corroach:
  name: Roach
  side: Core
  kind: bot
  level: 2
  self_destructs: true
  cost: {metal: 69, energy: 5836}
  build_time: 7899
  hit_points: 560
  speed: 2.7
  sight: 260
  size: 32
  built_by: [coralab]
  armor: crawlingbombs
  categories: [nothover, notsub, surface]

corsktl:
  name: Skuttle
  side: Core
  kind: bot
  level: 2
  self_destructs: true
  cost: {metal: 540, energy: 26371}
  build_time: 16975
  hit_points: 320
  speed: 2.8
  sight: 260
  size: 32
  built_by: [coralab]
  armor: crawlingbombs
  categories: [nothover, notsub, surface]

corspec:
  name: Spectre
  side: Core
  kind: bot
  level: 2
  cost: {metal: 75, energy: 1550}
  build_time: 5439
  hit_points: 310
  speed: 1.3
  sight: 250
  size: 32
  built_by: [coralab]
  categories: [nothover, notsub, surface]

corspy:
  name: Parasite
  side: Core
  kind: bot
  level: 2
  cost: {metal: 166, energy: 12215}
  build_time: 22247
  hit_points: 340
  speed: 2.07
  sight: 550
  size: 32
  built_by: [coralab]
  categories: [nothover, notsub, surface]

corsumo:
  name: Sumo
  side: Core
  kind: bot
  level: 2
  cost: {metal: 2155, energy: 35799}
  build_time: 50975
  hit_points: 14000
  speed: 0.75
  sight: 510
  size: 48
  weapons: [corsumo_corsumo_weapon]
  built_by: [coralab]
  categories: [nothover, notsub, surface]

cortermite:
  name: Termite
  side: Core
  kind: bot
  level: 2
  cost: {metal: 695, energy: 12100}
  build_time: 18834
  hit_points: 2800
  speed: 1.61
  sight: 380
  size: 48
  weapons: [cortermite_core_termite_laser]
  built_by: [coralab]
  categories: [nothover, notsub, surface]

corvoyr:
  name: Voyeur
  side: Core
  kind: bot
  level: 2
  cost: {metal: 99, energy: 1369}
  build_time: 3945
  hit_points: 350
  speed: 1.5
  sight: 925
  size: 32
  built_by: [coralab]
  categories: [nothover, notsub, surface]

armraven:
  name: Catapult
  side: Core
  kind: bot
  level: 3
  cost: {metal: 4854, energy: 80667}
  build_time: 126522
  hit_points: 5500
  speed: 1.6
  sight: 700
  size: 64
  weapons: [armraven_exp_heavyrocket]
  built_by: [corgant]
  categories: [nothover, notsub, surface]

corkarg:
  name: Karganeth
  side: Core
  kind: bot
  level: 3
  cost: {metal: 1664, energy: 37082}
  build_time: 50609
  hit_points: 9000
  speed: 1.5
  sight: 455
  size: 64
  weapons: [corkarg_super_missile, corkarg_karg_shoulder, corkarg_karg_head]
  built_by: [corgant]
  categories: [nothover, notsub, surface]

corkrog:
  name: Krogoth
  side: Core
  kind: bot
  level: 3
  fires_ahead_only: true
  cost: {metal: 28994, energy: 615508}
  build_time: 552145
  hit_points: 100000
  speed: 1.12
  sight: 845
  size: 80
  weapons: [corkrog_corkrog_fire, corkrog_corkrog_laser, corkrog_corkrog_rocket, corkrog_krogkick, corkrog_krogkick]
  built_by: [corgant, corgantuw]
  categories: [nothover, notsub, surface]

shiva:
  name: Shiva
  side: Core
  kind: bot
  level: 3
  cost: {metal: 1538, energy: 23332}
  build_time: 30609
  hit_points: 8500
  speed: 1.8
  sight: 299
  size: 64
  weapons: [shiva_shiva_gun, shiva_shiva_rocket]
  built_by: [corgant, corgantuw]
  categories: [nothover, notsub, surface]
