# yaml-language-server: $schema=../schemas/units.json

corllt:
  name: Light Laser Tower
  side: Core
  kind: defence
  level: 1
  cost: {metal: 268, energy: 2608}
  build_time: 4724
  hit_points: 710
  sight: 350
  size: 32
  weapons: [core_lightlaser]
  built_by: [corca, corch, corck, corcom, corcs, corcsa, corcv]

cortl:
  name: Torpedo Launcher
  side: Core
  kind: defence
  level: 1
  layer: surface
  figures: {Sonar range: 440, Energy income: 0.2}
  cost: {metal: 831, energy: 3058}
  build_time: 4233
  hit_points: 1520
  sight: 150
  size: 48
  weapons: [coax_torpedo]
  built_by: [corch, corcom, corcs, corcsa]

corfhlt:
  name: Thunderbolt
  side: Core
  kind: defence
  level: 2
  layer: surface
  cost: {metal: 558, energy: 5812}
  build_time: 12651
  hit_points: 1385
  sight: 360
  size: 48
  weapons: [corfhlt_laser]
  built_by: [corch, corcs, corcsa]

corfrt:
  name: Stinger
  side: Core
  kind: defence
  level: 2
  layer: surface
  cost: {metal: 72, energy: 1054}
  build_time: 2357
  hit_points: 290
  sight: 360
  size: 64
  weapons: [corfrt_missile]
  built_by: [corch, corcs, corcsa]

corhlt:
  name: Gaat Gun
  side: Core
  kind: defence
  level: 2
  cost: {metal: 589, energy: 5443}
  build_time: 9622
  hit_points: 1200
  sight: 350
  size: 32
  weapons: [core_laserh1]
  built_by: [corca, corch, corck, corcsa, corcv]

corpun:
  name: Punisher
  side: Core
  kind: defence
  level: 2
  cost: {metal: 1887, energy: 7585}
  build_time: 13268
  hit_points: 2540
  sight: 350
  size: 64
  weapons: [corfixed_gun]
  built_by: [corca, corch, corck, corcsa, corcv]

corrl:
  name: Pulverizer
  side: Core
  kind: defence
  level: 2
  cost: {metal: 76, energy: 805}
  build_time: 1749
  hit_points: 300
  sight: 350
  size: 48
  weapons: [corrl_missile]
  built_by: [corca, corch, corck, corcsa, corcv]

corvipe:
  name: Viper
  side: Core
  kind: defence
  level: 2
  cost: {metal: 642, energy: 6687}
  build_time: 11528
  hit_points: 988
  closed_damage: 0.125
  sight: 310
  size: 32
  weapons: [corvipe_laser]
  built_by: [corca, corch, corck, corcsa, corcv]

coratl:
  name: Advanced Torpedo Launcher
  side: Core
  kind: defence
  level: 3
  layer: underwater
  figures: {Sonar range: 650, Energy income: 0.1}
  cost: {metal: 1758, energy: 5389}
  build_time: 6575
  hit_points: 562
  sight: 150
  size: 48
  weapons: [coratl_torpedo]
  built_by: [coracsub]

corbuzz:
  name: Buzzsaw
  side: Core
  kind: defence
  level: 3
  cost: {metal: 35264, energy: 462648}
  build_time: 634011
  hit_points: 1700
  sight: 210
  size: 64
  weapons: [corbuzz_weapon]
  built_by: [coraca, corack, coracv]

cordoom:
  name: Doomsday Machine
  side: Core
  kind: defence
  level: 3
  cost: {metal: 2140, energy: 14245}
  build_time: 39276
  hit_points: 3140
  closed_damage: 0.5
  sight: 380
  size: 48
  weapons: [core_doomsday, core_lightlaser, core_laserh1]
  built_by: [coraca, corack, coracv]

corflak:
  name: Cobra
  side: Core
  kind: defence
  level: 3
  cost: {metal: 1092, energy: 18995}
  build_time: 40223
  hit_points: 1655
  sight: 340
  size: 32
  weapons: [corflak_gun]
  built_by: [coraca, corack, coracv]

corfmd:
  name: Fortitude Missile Defense
  side: Core
  kind: defence
  level: 3
  cost: {metal: 1508, energy: 92321}
  build_time: 96450
  hit_points: 780
  closed_damage: 0.5
  sight: 150
  size: 64
  weapons: [fmd_rocket]
  built_by: [coraca, corack, coracv]

corint:
  name: Intimidator
  side: Core
  kind: defence
  level: 3
  cost: {metal: 4328, energy: 62520}
  build_time: 93237
  hit_points: 1900
  sight: 210
  size: 48
  weapons: [core_intimidator]
  built_by: [coraca, corack, coracv]

corsilo:
  name: Silencer
  side: Core
  kind: defence
  level: 3
  cost: {metal: 975, energy: 48768}
  build_time: 181243
  hit_points: 2560
  sight: 350
  size: 64
  weapons: [crblmssl]
  built_by: [coraca, corack, coracv]

cortoast:
  name: Toaster
  side: Core
  kind: defence
  level: 3
  cost: {metal: 2146, energy: 12687}
  build_time: 18377
  hit_points: 1877
  closed_damage: 0.15
  sight: 370
  size: 48
  weapons: [cortoast_gun]
  built_by: [coraca, corack, coracv]

cortron:
  name: Neutron
  side: Core
  kind: defence
  level: 3
  cost: {metal: 1708, energy: 52134}
  build_time: 150453
  hit_points: 2100
  sight: 350
  size: 64
  weapons: [cortron_weapon]
  built_by: [coraca, corack, coracv]
