# yaml-language-server: $schema=../schemas/units.json

corca:
  name: Construction Aircraft
  side: Core
  kind: aircraft
  level: 1
  layer: air
  figures: {Build power: 50, Metal income: 0.2, Energy income: 10}
  cost: {metal: 110, energy: 4580}
  build_time: 9286
  hit_points: 290
  speed: 6.7
  sight: 270
  size: 48
  built_by: [corap]

corfink:
  name: Fink
  side: Core
  kind: aircraft
  level: 1
  layer: air
  figures: {Radar range: 650, Energy income: 0.2}
  cost: {metal: 36, energy: 1369}
  build_time: 2156
  hit_points: 90
  speed: 11
  sight: 350
  size: 32
  built_by: [corap]

corshad:
  name: Shadow
  side: Core
  kind: aircraft
  level: 1
  layer: air
  figures: {Energy income: 0.9}
  cost: {metal: 131, energy: 5691}
  build_time: 10750
  hit_points: 315
  speed: 8
  makes_passes: true
  sight: 350
  size: 48
  weapons: [corbomb]
  built_by: [corap]

corvalk:
  name: Valkyrie
  side: Core
  kind: aircraft
  level: 1
  layer: air
  figures: {Energy income: 0.7}
  cost: {metal: 115, energy: 2695}
  build_time: 5889
  hit_points: 160
  speed: 7
  sight: 245
  size: 48
  built_by: [corap]

corveng:
  name: Avenger
  side: Core
  kind: aircraft
  level: 1
  layer: air
  figures: {Energy income: 0.08}
  cost: {metal: 101, energy: 3181}
  build_time: 9196
  hit_points: 202
  speed: 11
  makes_passes: true
  sight: 350
  size: 32
  weapons: [corvtol_missile]
  built_by: [corap, corplat]

coraca:
  name: Adv. Construction Aircraft
  side: Core
  kind: aircraft
  level: 2
  layer: air
  figures: {Build power: 100, Metal income: 0.5, Energy income: 22}
  cost: {metal: 231, energy: 12824}
  build_time: 26001
  hit_points: 370
  speed: 7.5
  sight: 295
  size: 32
  built_by: [coraap]

corape:
  name: Rapier
  side: Core
  kind: aircraft
  level: 2
  layer: air
  figures: {Energy income: 0.6}
  cost: {metal: 294, energy: 5778}
  build_time: 13294
  hit_points: 940
  speed: 7.629394531
  sight: 350
  size: 48
  weapons: [vtol_rocket, vtol_rocket2]
  built_by: [coraap]

corawac:
  name: Vulture
  side: Core
  kind: aircraft
  level: 2
  layer: air
  figures: {Radar range: 1590, Energy income: 20}
  cost: {metal: 169, energy: 7824}
  build_time: 13264
  hit_points: 170
  speed: 9.3
  sight: 350
  size: 48
  built_by: [coraap]

corhurc:
  name: Hurricane
  side: Core
  kind: aircraft
  level: 2
  layer: air
  figures: {Energy income: 0.6}
  cost: {metal: 220, energy: 8050}
  build_time: 16269
  hit_points: 480
  speed: 9.1
  makes_passes: true
  sight: 350
  size: 48
  weapons: [coradvbomb, corair2airlaser]
  built_by: [coraap]

cortitan:
  name: Titan
  side: Core
  kind: aircraft
  level: 2
  layer: air
  figures: {Energy income: 0.5}
  cost: {metal: 364, energy: 6588}
  build_time: 13722
  hit_points: 375
  speed: 9.5
  makes_passes: true
  sight: 350
  size: 48
  weapons: [corair_torpedo]
  built_by: [coraap, corplat]

corvamp:
  name: Vamp
  side: Core
  kind: aircraft
  level: 2
  layer: air
  figures: {Energy income: 15}
  cost: {metal: 257, energy: 6973}
  build_time: 15924
  hit_points: 490
  speed: 12
  makes_passes: true
  sight: 350
  size: 32
  weapons: [corvtol_advmissile, corvtol_advmissile2]
  built_by: [coraap]

corcsa:
  name: Construction Seaplane
  side: Core
  kind: aircraft
  level: 3
  layer: air
  figures: {Build power: 50, Metal income: 0.3, Energy income: 11}
  cost: {metal: 125, energy: 5824}
  build_time: 11520
  hit_points: 180
  speed: 6.3
  sight: 270
  size: 48
  built_by: [corplat]

corhunt:
  name: Hunter
  side: Core
  kind: aircraft
  level: 3
  layer: air
  figures: {Sonar range: 1445, Energy income: 15}
  cost: {metal: 142, energy: 7421}
  build_time: 10512
  hit_points: 495
  speed: 9.7
  sight: 350
  size: 48
  built_by: [corplat]

corseap:
  name: Typhoon
  side: Core
  kind: aircraft
  level: 3
  layer: air
  figures: {Energy income: 0.7}
  cost: {metal: 545, energy: 9785}
  build_time: 23698
  hit_points: 210
  speed: 10.5
  makes_passes: true
  sight: 350
  size: 48
  weapons: [corseap_weapon1, corseap_weapon2, corseap_weapon3]
  built_by: [corplat]

corsfig:
  name: Voodoo
  side: Core
  kind: aircraft
  level: 3
  layer: air
  figures: {Energy income: 0.7}
  cost: {metal: 182, energy: 6524}
  build_time: 14857
  hit_points: 159
  speed: 11.1
  makes_passes: true
  sight: 350
  size: 48
  weapons: [corsfig_weapon, corsfig_weapon2]
  built_by: [corplat]
