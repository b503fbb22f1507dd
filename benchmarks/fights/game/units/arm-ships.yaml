armcs:
  name: Construction Ship
  side: Arm
  kind: ship
  level: 1
  layer: surface
  cost: {metal: 272, energy: 2272}
  build_time: 7686
  hit_points: 1105
  speed: 2.2770
  sight: 291.2
  size: 48
  built_by: [armmls, armsy, consul]
  categories: [nothover, notsub, surface]

armpt:
  name: Skeeter
  side: Arm
  kind: ship
  level: 1
  layer: surface
  cost: {metal: 107, energy: 1051}
  build_time: 2062
  hit_points: 345
  speed: 5.29
  sight: 650
  size: 32
  weapons: [armpt_armpt_laser, armpt_armpt_missile]
  built_by: [armmls, armsy]
  categories: [nothover, notsub, surface]

armroy:
  name: Crusader
  side: Arm
  kind: ship
  level: 1
  layer: surface
  cost: {metal: 1053, energy: 6049}
  build_time: 13391
  hit_points: 3090
  speed: 2.8390
  sight: 490
  size: 48
  weapons: [armroy_arm_roy, armroy_depthcharge]
  built_by: [armmls, armsy, consul]
  categories: [nothover, notsub, surface]

armtship:
  name: Hulk
  side: Arm
  kind: ship
  level: 1
  layer: surface
  cost: {metal: 784, energy: 6655}
  build_time: 10176
  hit_points: 11010
  speed: 3.34
  sight: 550
  size: 64
  built_by: [armsy]
  categories: [nothover, notsub, surface]

decade:
  name: Decade
  side: Arm
  kind: ship
  level: 1
  layer: surface
  cost: {metal: 322, energy: 2630}
  build_time: 6525
  hit_points: 1900
  speed: 3.25
  sight: 429
  size: 48
  weapons: [decade_corvette_emg_front, decade_corvette_emg_rear]
  built_by: [armmls, armsy]
  categories: [nothover, notsub, surface]

armaas:
  name: Archer
  side: Arm
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 702, energy: 7529}
  build_time: 8628
  hit_points: 2360
  speed: 2.88
  sight: 475
  size: 48
  weapons: [armaas_ga2, armaas_mobileflak]
  built_by: [armasy]
  categories: [nothover, notsub, surface]

armbats:
  name: Millennium
  side: Arm
  kind: ship
  level: 2
  layer: surface
  fires_ahead_only: true
  cost: {metal: 5526, energy: 22113}
  build_time: 58730
  hit_points: 15810
  speed: 2.88
  sight: 455
  size: 96
  weapons: [armbats_arm_bats, armbats_arm_bats]
  built_by: [armasy]
  categories: [nothover, notsub, surface]

armcarry:
  name: Colossus
  side: Arm
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 1707, energy: 22187}
  build_time: 20800
  hit_points: 7640
  speed: 2.76
  sight: 1105
  size: 96
  weapons: [armcarry_amd_rocket]
  built_by: [armasy]
  categories: [nothover, notsub, surface]

armcrus:
  name: Conqueror
  side: Arm
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 1834, energy: 14515}
  build_time: 19789
  hit_points: 4506
  speed: 2.88
  sight: 572
  size: 64
  weapons: [armcrus_arm_crus, armcrus_adv_decklaser, armcrus_advdepthcharge]
  built_by: [armasy]
  categories: [nothover, notsub, surface]

armmls:
  name: Valiant
  side: Arm
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 227, energy: 3973}
  build_time: 5247
  hit_points: 1314
  speed: 2.4
  sight: 260
  size: 48
  built_by: [armasy, armcsa]
  categories: [nothover, notsub, surface]

armmship:
  name: Ranger
  side: Arm
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 2825, energy: 18060}
  build_time: 24817
  hit_points: 2200
  speed: 2.05
  sight: 318.5
  size: 64
  weapons: [armmship_armmship_rocket, armmship_armship_missile]
  built_by: [armasy]
  categories: [nothover, notsub, surface]

armsjam:
  name: Escort
  side: Arm
  kind: ship
  level: 2
  layer: surface
  cost: {metal: 140, energy: 2057}
  build_time: 6708
  hit_points: 510
  speed: 3.1
  sight: 390
  size: 48
  built_by: [armasy]
  categories: [nothover, notsub, surface]

aseadragon:
  name: Epoch
  side: Arm
  kind: ship
  level: 2
  layer: surface
  fires_ahead_only: true
  cost: {metal: 34263, energy: 254300}
  build_time: 299523
  hit_points: 57000
  speed: 2.3
  sight: 689
  size: 96
  weapons: [aseadragon_seadragprime, aseadragon_arm_batsaftx, aseadragon_seadragprime, aseadragon_arm_batsaftx,
    aseadragon_arm_batsaftx, aseadragon_seadragonflak, aseadragon_seadragonflak]
  built_by: [armasy]
  categories: [nothover, notsub, surface]
