corcv:
  name: Construction Vehicle
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 143, energy: 2111}
  build_time: 4160
  hit_points: 1290
  speed: 1.8150
  sight: 260
  size: 48
  built_by: [corvp]
  categories: [nothover, notsub, surface]

corfav:
  name: Weasel
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 26, energy: 273}
  build_time: 1104
  hit_points: 95
  speed: 4.89
  sight: 535
  size: 32
  weapons: [corfav_core_laser]
  built_by: [corvp]
  categories: [nothover, notsub, surface]

corgarp:
  name: Garpike
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 220, energy: 2604}
  build_time: 3101
  hit_points: 1279
  speed: 2.1
  sight: 234
  size: 48
  weapons: [corgarp_arm_pincer_gauss]
  built_by: [corvp, csubpen]
  categories: [nothover, notsub, surface]

corgator:
  name: Instigator
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 126, energy: 1111}
  build_time: 1761
  hit_points: 727
  speed: 3
  sight: 273
  size: 32
  weapons: [corgator_gator_laserx]
  built_by: [corvp]
  categories: [nothover, notsub, surface]

corlevlr:
  name: Leveler
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 224, energy: 2546}
  build_time: 3009
  hit_points: 1338
  speed: 1.4265
  sight: 286
  size: 32
  weapons: [corlevlr_corlevlr_weapon]
  built_by: [corvp]
  categories: [nothover, notsub, surface]

cormist:
  name: Slasher
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 156, energy: 2322}
  build_time: 3435
  hit_points: 777
  speed: 1.5
  sight: 620
  size: 48
  weapons: [cormist_cortruck_missile]
  built_by: [corvp]
  categories: [nothover, notsub, surface]

cormlv:
  name: Spoiler
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 61, energy: 1298}
  build_time: 3640
  hit_points: 155
  speed: 2.4580
  sight: 188
  size: 32
  weapons: [cormlv_minesweep]
  built_by: [corvp]
  categories: [nothover, notsub, surface]

cormuskrat:
  name: Muskrat
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 172, energy: 3430}
  build_time: 6864
  hit_points: 995
  speed: 1.44
  sight: 260
  size: 48
  built_by: [corvp, csubpen]
  categories: [nothover, notsub, surface]

corraid:
  name: Raider
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 225, energy: 2367}
  build_time: 3312
  hit_points: 1769
  speed: 2.7830
  sight: 325
  size: 32
  weapons: [corraid_arm_lightcannon]
  built_by: [corvp]
  categories: [nothover, notsub, surface]

corwolv:
  name: Wolverine
  side: Core
  kind: vehicle
  level: 1
  fires_ahead_only: true
  cost: {metal: 153, energy: 2367}
  build_time: 3254
  hit_points: 577
  speed: 2.0570
  sight: 299
  size: 32
  weapons: [corwolv_corwolv_gun]
  built_by: [corvp]
  categories: [nothover, notsub, surface]

coracv:
  name: Advanced Construction Vehicle
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 578, energy: 7054}
  build_time: 12882
  hit_points: 1930
  speed: 1.76
  sight: 295.1
  size: 48
  built_by: [coravp]
  categories: [nothover, notsub, surface]

coreter:
  name: Deleter
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 107, energy: 1874}
  build_time: 6404
  hit_points: 520
  speed: 1.4520
  sight: 299
  size: 48
  built_by: [coravp]
  categories: [nothover, notsub, surface]

corgol:
  name: Goliath
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 1671, energy: 21218}
  build_time: 26125
  hit_points: 7000
  speed: 1.45
  sight: 395
  size: 64
  weapons: [corgol_cor_gol]
  built_by: [coravp]
  categories: [nothover, notsub, surface]

cormabm:
  name: Hedgehog
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 1227, energy: 32427}
  build_time: 42000
  hit_points: 780
  closed_damage: 0.5
  speed: 1.8
  sight: 450
  size: 48
  weapons: [cormabm_cormabm_weapon]
  built_by: [coravp]
  categories: [nothover, notsub, surface]

cormart:
  name: Pillager
  side: Core
  kind: vehicle
  level: 2
  fires_ahead_only: true
  cost: {metal: 281, energy: 3205}
  build_time: 4270
  hit_points: 680
  speed: 1.95
  sight: 299
  size: 48
  weapons: [cormart_core_artillery]
  built_by: [coravp]
  categories: [nothover, notsub, surface]

corparrow:
  name: Poison Arrow
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 1054, energy: 28644}
  build_time: 22181
  hit_points: 5700
  speed: 1.95
  sight: 385
  size: 48
  weapons: [corparrow_core_parrow]
  built_by: [coravp, corgantuw, csubpen]
  categories: [nothover, notsub, surface]

correap:
  name: Reaper
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 628, energy: 10289}
  build_time: 11501
  hit_points: 4900
  speed: 2.6160
  sight: 462
  size: 48
  weapons: [correap_core_reap]
  built_by: [coravp]
  categories: [nothover, notsub, surface]

corseal:
  name: Croc
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 480, energy: 9067}
  build_time: 12051
  hit_points: 2340
  speed: 2.6450
  sight: 399
  size: 48
  weapons: [corseal_core_croc]
  built_by: [coravp, corgantuw, csubpen]
  categories: [nothover, notsub, surface]

corsent:
  name: Copperhead
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 473, energy: 10119}
  build_time: 11986
  hit_points: 2425
  speed: 2.4750
  sight: 338
  size: 48
  weapons: [corsent_mobileflak]
  built_by: [coravp]
  categories: [nothover, notsub, surface]

corvrad:
  name: Informer
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 92, energy: 1290}
  build_time: 4223
  hit_points: 510
  speed: 1.25
  sight: 900
  size: 48
  built_by: [coravp]
  categories: [nothover, notsub, surface]

corvroc:
  name: Diplomat
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 882, energy: 6688}
  build_time: 15002
  hit_points: 1250
  speed: 1.2
  sight: 221
  size: 48
  weapons: [corvroc_cortruck_rocket]
  built_by: [coravp]
  categories: [nothover, notsub, surface]

intruder:
  name: Intruder
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 1348, energy: 16011}
  build_time: 14177
  hit_points: 12500
  speed: 1.8920
  sight: 292
  size: 48
  built_by: [coravp, csubpen]
  categories: [notsub, surface]

tawf114:
  name: Banisher
  side: Core
  kind: vehicle
  level: 2
  fires_ahead_only: true
  cost: {metal: 1002, energy: 22081}
  build_time: 23129
  hit_points: 2250
  speed: 1.9050
  sight: 546
  size: 64
  weapons: [tawf114_tawf_banisher]
  built_by: [coravp]
  categories: [nothover, notsub, surface]

trem:
  name: Tremor
  side: Core
  kind: vehicle
  level: 2
  fires_ahead_only: true
  cost: {metal: 2081, energy: 48373}
  build_time: 31103
  hit_points: 2700
  speed: 1.4520
  sight: 351
  size: 64
  weapons: [trem_trem1]
  built_by: [coravp]
  categories: [nothover, notsub, surface]
