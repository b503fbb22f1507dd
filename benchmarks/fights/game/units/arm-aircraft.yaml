armatlas:
  name: Atlas
  side: Arm
  kind: aircraft
  level: 1
  layer: air
  cost: {metal: 68, energy: 1322}
  build_time: 3850
  hit_points: 240
  speed: 7.25
  sight: 260
  size: 48
  built_by: [armap]
  armor: vtol
  categories: [nothover, notsub]

armca:
  name: Construction Aircraft
  side: Arm
  kind: aircraft
  level: 1
  layer: air
  cost: {metal: 112, energy: 4608}
  build_time: 8844
  hit_points: 140
  speed: 6.94
  sight: 390
  size: 32
  built_by: [armap]
  armor: vtol
  categories: [nothover, notsub]

armfig:
  name: Freedom Fighter
  side: Arm
  kind: aircraft
  level: 1
  layer: air
  makes_passes: true
  cost: {metal: 73, energy: 2866}
  build_time: 3465
  hit_points: 150
  speed: 9.64
  sight: 200
  size: 32
  weapons: [armfig_armvtol_missile_a2a]
  built_by: [armap]
  armor: fighters
  categories: [nothover, notsub]

armkam:
  name: Banshee
  side: Arm
  kind: aircraft
  level: 1
  layer: air
  cost: {metal: 133, energy: 2374}
  build_time: 5046
  hit_points: 435
  speed: 6.16
  sight: 520
  size: 32
  weapons: [armkam_med_emg]
  built_by: [armap]
  armor: vtol
  categories: [nothover, notsub]

armpeep:
  name: Peeper
  side: Arm
  kind: aircraft
  level: 1
  layer: air
  cost: {metal: 52, energy: 1573}
  build_time: 2585
  hit_points: 80
  speed: 13.8
  sight: 865
  size: 32
  built_by: [armap]
  armor: vtol
  categories: [nothover, notsub]

armthund:
  name: Thunder
  side: Arm
  kind: aircraft
  level: 1
  layer: air
  makes_passes: true
  cost: {metal: 147, energy: 4129}
  build_time: 4778
  hit_points: 560
  speed: 8.15
  sight: 195
  size: 48
  weapons: [armthund_armbomb]
  built_by: [armap]
  armor: bombers
  categories: [nothover, notsub]

armaca:
  name: Advanced Construction Aircraft
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 282, energy: 11642}
  build_time: 17763
  hit_points: 180
  speed: 6.4
  sight: 383.5
  size: 32
  built_by: [armaap]
  armor: vtol
  categories: [nothover, notsub]

armawac:
  name: Eagle
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 176, energy: 8599}
  build_time: 12819
  hit_points: 800
  speed: 10.58
  sight: 1275
  size: 48
  built_by: [armaap]
  armor: vtol
  categories: [nothover, notsub]

armbrawl:
  name: Brawler
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 314, energy: 6163}
  build_time: 13294
  hit_points: 1600
  speed: 5.36
  sight: 550
  size: 48
  weapons: [armbrawl_vtol_emg]
  built_by: [armaap]
  armor: vtol
  categories: [nothover, notsub]

armcsa:
  name: Construction Seaplane
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 271, energy: 25677}
  build_time: 20098
  hit_points: 365
  speed: 8.97
  sight: 364
  size: 32
  built_by: [armplat]
  armor: vtol
  categories: [nothover, notsub]

armcybr:
  name: Liche
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  makes_passes: true
  cost: {metal: 2243, energy: 43062}
  build_time: 56203
  hit_points: 2050
  speed: 10.35
  sight: 455
  size: 48
  weapons: [armcybr_arm_pidr]
  built_by: [armaap]
  armor: bombers
  categories: [nothover, notsub]

armdfly:
  name: Dragonfly
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 318, energy: 6667}
  build_time: 16022
  hit_points: 1050
  speed: 8.05
  sight: 318
  size: 64
  weapons: [armdfly_armdfly_paralyzer]
  built_by: [armaap]
  armor: vtol
  categories: [nothover, notsub]

armhawk:
  name: Hawk
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  makes_passes: true
  cost: {metal: 122, energy: 4899}
  build_time: 7685
  hit_points: 335
  speed: 11.96
  sight: 200
  size: 32
  weapons: [armhawk_armvtol_advmissile, armhawk_armvtol_advmissile]
  built_by: [armaap]
  armor: fighters
  categories: [nothover, notsub]

armlance:
  name: Lancet
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  makes_passes: true
  cost: {metal: 326, energy: 7038}
  build_time: 15096
  hit_points: 1727
  speed: 10.92
  sight: 455
  size: 48
  weapons: [armlance_armair_torpedo]
  built_by: [armaap]
  armor: bombers
  categories: [nothover, notsub]

armpnix:
  name: Phoenix
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  makes_passes: true
  cost: {metal: 231, energy: 16082}
  build_time: 21402
  hit_points: 1020
  speed: 9.37
  sight: 260
  size: 48
  weapons: [armpnix_armadvbomb]
  built_by: [armaap]
  armor: bombers
  categories: [nothover, notsub]

armsaber:
  name: Sabre
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 214, energy: 6383}
  build_time: 9016
  hit_points: 911
  speed: 5.23
  sight: 595
  size: 48
  weapons: [armsaber_vtol_emg2]
  built_by: [armplat]
  armor: vtol
  categories: [nothover, notsub]

armsb:
  name: Tsunami
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  makes_passes: true
  cost: {metal: 313, energy: 30414}
  build_time: 27684
  hit_points: 1450
  speed: 8.91
  sight: 455
  size: 48
  weapons: [armsb_arm_seaadvbomb]
  built_by: [armplat]
  armor: bombers
  categories: [nothover, notsub]

armseap:
  name: Albatross
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 291, energy: 6527}
  build_time: 14825
  hit_points: 1240
  speed: 9.04
  sight: 455
  size: 48
  weapons: [armseap_armseap_weapon1]
  built_by: [armplat]
  armor: vtol
  categories: [nothover, notsub]

armsehak:
  name: Seahawk
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 127, energy: 7066}
  build_time: 9064
  hit_points: 520
  speed: 11.27
  sight: 1100
  size: 48
  built_by: [armplat]
  armor: vtol
  categories: [nothover, notsub]

armsfig:
  name: Tornado
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  makes_passes: true
  cost: {metal: 77, energy: 4559}
  build_time: 7279
  hit_points: 255
  speed: 10.36
  sight: 200
  size: 32
  weapons: [armsfig_armsfig_weapon]
  built_by: [armplat]
  armor: fighters
  categories: [nothover, notsub]

blade:
  name: Blade
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 1271, energy: 21669}
  build_time: 23964
  hit_points: 2700
  speed: 8
  sight: 624
  size: 32
  weapons: [blade_vtol_sabot]
  built_by: [armaap]
  armor: vtol
  categories: [nothover, notsub]

corgripn:
  name: Stiletto
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 173, energy: 17457}
  build_time: 21522
  hit_points: 1300
  speed: 12.08
  sight: 390
  size: 48
  weapons: [corgripn_corgripn_bomb]
  built_by: [armaap]
  armor: bombers
  categories: [nothover, notsub]
