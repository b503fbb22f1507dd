# yaml-language-server: $schema=../schemas/units.json

corcv:
  name: Construction Vehicle
  side: Core
  kind: vehicle
  level: 1
  figures: {Build power: 100, Metal income: 0.25, Energy income: 9.2}
  cost: {metal: 175, energy: 2145}
  build_time: 5146
  hit_points: 825
  speed: 1.3
  sight: 200
  size: 48
  built_by: [corvp]

corfav:
  name: Weasel
  side: Core
  kind: vehicle
  level: 1
  figures: {Energy income: 0.3}
  cost: {metal: 38, energy: 575}
  build_time: 1515
  hit_points: 84
  speed: 2.8
  sight: 310
  size: 32
  weapons: [core_laser]
  built_by: [corvp]

corgator:
  name: Instigator
  side: Core
  kind: vehicle
  level: 1
  figures: {Energy income: 0.5}
  cost: {metal: 110, energy: 887}
  build_time: 1737
  hit_points: 653
  speed: 1.9
  sight: 210
  size: 32
  weapons: [gator_laser]
  built_by: [corvp]

corlevlr:
  name: Leveler
  side: Core
  kind: vehicle
  level: 1
  figures: {Energy income: 0.3}
  cost: {metal: 292, energy: 1887}
  build_time: 4209
  hit_points: 375
  speed: 0.8
  sight: 220
  size: 32
  weapons: [corlevlr_weapon]
  built_by: [corvp]

cormist:
  name: Slasher
  side: Core
  kind: vehicle
  level: 1
  figures: {Energy income: 0.5}
  cost: {metal: 116, energy: 947}
  build_time: 1820
  hit_points: 655
  speed: 1.45
  sight: 230
  size: 48
  weapons: [cortruck_missile]
  built_by: [corvp]

cormlv:
  name: Spoiler
  side: Core
  kind: vehicle
  level: 1
  figures: {Build power: 100, Energy income: 1}
  cost: {metal: 187, energy: 1117}
  build_time: 1740
  hit_points: 1400
  speed: 0.8
  sight: 145
  size: 48
  built_by: [corvp]

corraid:
  name: Raider
  side: Core
  kind: vehicle
  level: 1
  figures: {Energy income: 0.6}
  cost: {metal: 169, energy: 1241}
  build_time: 2376
  hit_points: 1058
  speed: 1.6
  sight: 250
  size: 32
  weapons: [core_lightcannon]
  built_by: [corvp]

cortruck:
  name: Truck
  side: Core
  kind: vehicle
  level: 1
  figures: {Energy income: 0.3}
  cost: {metal: 218, energy: 875}
  build_time: 2515
  hit_points: 3284
  speed: 2.1
  sight: 310
  size: 48

coracv:
  name: Adv. Construction Vehicle
  side: Core
  kind: vehicle
  level: 2
  figures: {Build power: 200, Metal income: 0.5, Energy income: 21}
  cost: {metal: 455, energy: 4504}
  build_time: 10806
  hit_points: 1220
  speed: 1.5
  sight: 227
  size: 48
  built_by: [coravp]

coreter:
  name: Deleter
  side: Core
  kind: vehicle
  level: 2
  figures: {Energy income: 14}
  cost: {metal: 100, energy: 1757}
  build_time: 6404
  hit_points: 520
  speed: 1.05
  sight: 230
  size: 48
  built_by: [coravp]

corgol:
  name: Goliath
  side: Core
  kind: vehicle
  level: 2
  figures: {Energy income: 0.5}
  cost: {metal: 697, energy: 3906}
  build_time: 7058
  hit_points: 2845
  speed: 0.8
  sight: 210
  size: 48
  weapons: [cor_gol]
  built_by: [coravp]

cormart:
  name: Mobile Artillery
  side: Core
  kind: vehicle
  level: 2
  figures: {Energy income: 0.5}
  cost: {metal: 251, energy: 1535}
  build_time: 4523
  hit_points: 600
  speed: 0.9
  sight: 230
  size: 48
  weapons: [core_artillery]
  built_by: [coravp]

correap:
  name: Reaper
  side: Core
  kind: vehicle
  level: 2
  figures: {Energy income: 0.8}
  cost: {metal: 473, energy: 3048}
  build_time: 8730
  hit_points: 2014
  speed: 1.2
  sight: 240
  size: 48
  weapons: [core_reap]
  built_by: [coravp]

corscorp:
  name: Scorpion
  side: Core
  kind: vehicle
  level: 2
  figures: {Energy income: 0.7}
  cost: {metal: 0, energy: 15660}
  build_time: 29611
  hit_points: 1000
  speed: 1.52
  sight: 210
  size: 48
  weapons: [corscorp_weapon]

corseal:
  name: Crock
  side: Core
  kind: vehicle
  level: 2
  figures: {Energy income: 0.5}
  cost: {metal: 295, energy: 2310}
  build_time: 6119
  hit_points: 1144
  speed: 1.2
  sight: 230
  size: 48
  weapons: [core_mediumcannon]
  built_by: [coravp]

corsent:
  name: Copperhead
  side: Core
  kind: vehicle
  level: 2
  figures: {Energy income: 0.3}
  cost: {metal: 886, energy: 12487}
  build_time: 23975
  hit_points: 685
  speed: 1.01
  sight: 260
  size: 32
  weapons: [corsent_gun]
  built_by: [coravp]

corvrad:
  name: Informer
  side: Core
  kind: vehicle
  level: 2
  figures: {Radar range: 1120, Energy income: 11}
  cost: {metal: 86, energy: 1209}
  build_time: 4223
  hit_points: 510
  speed: 1.4
  sight: 210
  size: 48
  built_by: [coravp]

corvroc:
  name: Diplomat
  side: Core
  kind: vehicle
  level: 2
  figures: {Energy income: 0.5}
  cost: {metal: 427, energy: 2470}
  build_time: 9002
  hit_points: 602
  speed: 1.1
  sight: 230
  size: 48
  weapons: [cortruck_rocket]
  built_by: [coravp]
