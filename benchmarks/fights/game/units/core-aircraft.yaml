bladew:
  name: Bladewing
  side: Core
  kind: aircraft
  level: 1
  layer: air
  cost: {metal: 58, energy: 1280}
  build_time: 2073
  hit_points: 75
  speed: 9.35
  sight: 364
  size: 32
  weapons: [bladew_bladewing_lyzer]
  built_by: [corap]
  armor: vtol
  categories: [nothover, notsub]

corca:
  name: Construction Aircraft
  side: Core
  kind: aircraft
  level: 1
  layer: air
  cost: {metal: 117, energy: 4885}
  build_time: 9286
  hit_points: 145
  speed: 6.7
  sight: 351
  size: 48
  built_by: [corap]
  armor: vtol
  categories: [nothover, notsub]

corfink:
  name: Fink
  side: Core
  kind: aircraft
  level: 1
  layer: air
  cost: {metal: 51, energy: 1460}
  build_time: 2156
  hit_points: 90
  speed: 12.65
  sight: 835
  size: 32
  built_by: [commando, corap]
  armor: vtol
  categories: [nothover, notsub]

corshad:
  name: Shadow
  side: Core
  kind: aircraft
  level: 1
  layer: air
  makes_passes: true
  cost: {metal: 148, energy: 4655}
  build_time: 5054
  hit_points: 615
  speed: 7.8
  sight: 169
  size: 48
  weapons: [corshad_corebomb]
  built_by: [corap]
  armor: bombers
  categories: [nothover, notsub]

corvalk:
  name: Valkyrie
  side: Core
  kind: aircraft
  level: 1
  layer: air
  cost: {metal: 74, energy: 1437}
  build_time: 4122
  hit_points: 250
  speed: 7
  sight: 260
  size: 48
  built_by: [commando, corap]
  armor: vtol
  categories: [nothover, notsub]

corveng:
  name: Avenger
  side: Core
  kind: aircraft
  level: 1
  layer: air
  makes_passes: true
  cost: {metal: 73, energy: 2812}
  build_time: 3333
  hit_points: 140
  speed: 9.92
  sight: 200
  size: 32
  weapons: [corveng_corvtol_missile_a2a]
  built_by: [corap]
  armor: fighters
  categories: [nothover, notsub]

armsl:
  name: Seahook
  side: Core
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 367, energy: 6497}
  build_time: 15289
  hit_points: 1800
  speed: 7
  sight: 260
  size: 64
  built_by: [coraap]
  armor: vtol
  categories: [nothover, notsub]

coraca:
  name: Advanced Construction Aircraft
  side: Core
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 295, energy: 11294}
  build_time: 18001
  hit_points: 185
  speed: 6.05
  sight: 383.5
  size: 32
  built_by: [coraap]
  armor: vtol
  categories: [nothover, notsub]

corape:
  name: Rapier
  side: Core
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 368, energy: 6898}
  build_time: 14500
  hit_points: 1400
  speed: 5.19
  sight: 550
  size: 48
  weapons: [corape_vtol_rocket]
  built_by: [coraap]
  armor: vtol
  categories: [nothover, notsub]

corawac:
  name: Vulture
  side: Core
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 180, energy: 8346}
  build_time: 13264
  hit_points: 890
  speed: 10.7
  sight: 1250
  size: 48
  built_by: [coraap]
  armor: vtol
  categories: [nothover, notsub]

corcrw:
  name: Krow
  side: Core
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 5075, energy: 72627}
  build_time: 84229
  hit_points: 15000
  speed: 3.83
  sight: 494
  size: 48
  weapons: [corcrw_krowlaser2, corcrw_krowlaser, corcrw_krowlaser]
  built_by: [coraap]
  armor: vtol
  categories: [nothover, notsub]

corcsa:
  name: Construction Seaplane
  side: Core
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 273, energy: 25650}
  build_time: 20904
  hit_points: 390
  speed: 8.51
  sight: 351
  size: 32
  built_by: [corplat]
  armor: vtol
  categories: [nothover, notsub]

corcut:
  name: Cutlass
  side: Core
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 229, energy: 5437}
  build_time: 9470
  hit_points: 1135
  speed: 5.08
  sight: 595
  size: 48
  weapons: [corcut_vtol_rocket2]
  built_by: [corplat]
  armor: vtol
  categories: [nothover, notsub]

corhunt:
  name: Hunter
  side: Core
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 130, energy: 6849}
  build_time: 9512
  hit_points: 660
  speed: 10.81
  sight: 1130
  size: 48
  built_by: [corplat]
  armor: vtol
  categories: [nothover, notsub]

corhurc:
  name: Hurricane
  side: Core
  kind: aircraft
  level: 2
  layer: air
  makes_passes: true
  cost: {metal: 317, energy: 26783}
  build_time: 35367
  hit_points: 1371
  speed: 9
  sight: 221
  size: 64
  weapons: [corhurc_coradvbomb]
  built_by: [coraap]
  armor: bombers
  categories: [nothover, notsub]

corsb:
  name: Dam Buster
  side: Core
  kind: aircraft
  level: 2
  layer: air
  makes_passes: true
  cost: {metal: 269, energy: 29798}
  build_time: 25022
  hit_points: 1260
  speed: 8
  sight: 455
  size: 48
  weapons: [corsb_core_seaadvbomb]
  built_by: [corplat]
  armor: bombers
  categories: [nothover, notsub]

corseap:
  name: Typhoon
  side: Core
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 245, energy: 6171}
  build_time: 10698
  hit_points: 960
  speed: 8.87
  sight: 455
  size: 48
  weapons: [corseap_armseap_weapon1]
  built_by: [corplat]
  armor: vtol
  categories: [nothover, notsub]

corsfig:
  name: Voodoo
  side: Core
  kind: aircraft
  level: 2
  layer: air
  makes_passes: true
  cost: {metal: 68, energy: 3795}
  build_time: 6915
  hit_points: 181
  speed: 10.52
  sight: 200
  size: 32
  weapons: [corsfig_corsfig_weapon]
  built_by: [corplat]
  armor: fighters
  categories: [nothover, notsub]

cortitan:
  name: Titan
  side: Core
  kind: aircraft
  level: 2
  layer: air
  makes_passes: true
  cost: {metal: 339, energy: 7241}
  build_time: 14722
  hit_points: 1760
  speed: 10.58
  sight: 455
  size: 48
  weapons: [cortitan_armair_torpedo]
  built_by: [coraap]
  armor: bombers
  categories: [nothover, notsub]

corvamp:
  name: Vamp
  side: Core
  kind: aircraft
  level: 2
  layer: air
  makes_passes: true
  cost: {metal: 105, energy: 3678}
  build_time: 6554
  hit_points: 260
  speed: 12.65
  sight: 200
  size: 32
  weapons: [corvamp_corvtol_advmissile, corvamp_corvtol_advmissile]
  built_by: [coraap]
  armor: fighters
  categories: [nothover, notsub]
