# yaml-language-server: $schema=../schemas/units.json

armatlas:
  name: Atlas
  side: Arm
  kind: aircraft
  level: 1
  layer: air
  figures: {Energy income: 0.6}
  cost: {metal: 107, energy: 2479}
  build_time: 5500
  hit_points: 150
  speed: 7
  sight: 245
  size: 48
  built_by: [armap]

armca:
  name: Construction Aircraft
  side: Arm
  kind: aircraft
  level: 1
  layer: air
  figures: {Build power: 50, Metal income: 0.2, Energy income: 11}
  cost: {metal: 105, energy: 4320}
  build_time: 8844
  hit_points: 280
  speed: 6.9
  sight: 280
  size: 32
  built_by: [armap]

armfig:
  name: Freedom Fighter
  side: Arm
  kind: aircraft
  level: 1
  layer: air
  figures: {Energy income: 0.7}
  cost: {metal: 99, energy: 3234}
  build_time: 9182
  hit_points: 196
  speed: 10
  makes_passes: true
  sight: 350
  size: 32
  weapons: [armvtol_missile]
  built_by: [armap, armplat]

armpeep:
  name: Peeper
  side: Arm
  kind: aircraft
  level: 1
  layer: air
  figures: {Radar range: 700, Energy income: 0.2}
  cost: {metal: 40, energy: 1475}
  build_time: 2585
  hit_points: 80
  speed: 12
  sight: 350
  size: 32
  built_by: [armap]

armthund:
  name: Thunder
  side: Arm
  kind: aircraft
  level: 1
  layer: air
  figures: {Energy income: 1.1}
  cost: {metal: 130, energy: 5496}
  build_time: 10155
  hit_points: 320
  speed: 9
  makes_passes: true
  sight: 350
  size: 48
  weapons: [armbomb]
  built_by: [armap]

armaca:
  name: Adv. Construction Aircraft
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  figures: {Build power: 100, Metal income: 0.5, Energy income: 24}
  cost: {metal: 220, energy: 12096}
  build_time: 24763
  hit_points: 360
  speed: 7.6
  sight: 295
  size: 32
  built_by: [armaap]

armawac:
  name: Eagle
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  figures: {Radar range: 1650, Energy income: 23}
  cost: {metal: 165, energy: 8062}
  build_time: 12819
  hit_points: 110
  speed: 9.2
  sight: 350
  size: 48
  built_by: [armaap]

armbrawl:
  name: Brawler
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  figures: {Energy income: 0.8}
  cost: {metal: 314, energy: 6249}
  build_time: 14385
  hit_points: 920
  speed: 6.6
  sight: 350
  size: 48
  weapons: [vtol_emg]
  built_by: [armaap]

armhawk:
  name: Hawk
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  figures: {Energy income: 20}
  cost: {metal: 254, energy: 6893}
  build_time: 15285
  hit_points: 510
  speed: 12
  makes_passes: true
  sight: 350
  size: 32
  weapons: [armvtol_advmissile, armvtol_advmissile2]
  built_by: [armaap]

armlance:
  name: Lancet
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  figures: {Energy income: 1.5}
  cost: {metal: 378, energy: 6438}
  build_time: 14096
  hit_points: 370
  speed: 9.7
  makes_passes: true
  sight: 350
  size: 48
  weapons: [armair_torpedo]
  built_by: [armaap, armplat]

armpnix:
  name: Phoenix
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  figures: {Energy income: 1.8}
  cost: {metal: 209, energy: 7624}
  build_time: 16064
  hit_points: 470
  speed: 9.5
  makes_passes: true
  sight: 350
  size: 48
  weapons: [armadvbomb, armair2airlaser]
  built_by: [armaap]

armcsa:
  name: Construction Seaplane
  side: Arm
  kind: aircraft
  level: 3
  layer: air
  figures: {Build power: 50, Metal income: 0.3, Energy income: 12}
  cost: {metal: 115, energy: 5368}
  build_time: 10870
  hit_points: 170
  speed: 6.5
  sight: 280
  size: 32
  built_by: [armplat]

armseap:
  name: Albatross
  side: Arm
  kind: aircraft
  level: 3
  layer: air
  figures: {Energy income: 0.7}
  cost: {metal: 557, energy: 9619}
  build_time: 22825
  hit_points: 216
  speed: 10.4
  makes_passes: true
  sight: 350
  size: 48
  weapons: [armseap_weapon1, armseap_weapon2, armseap_weapon3]
  built_by: [armplat]

armsehak:
  name: Seahawk
  side: Arm
  kind: aircraft
  level: 3
  layer: air
  figures: {Sonar range: 1405, Energy income: 12}
  cost: {metal: 139, energy: 7624}
  build_time: 10064
  hit_points: 470
  speed: 9.5
  sight: 350
  size: 48
  built_by: [armplat]

armsfig:
  name: Tornado
  side: Arm
  kind: aircraft
  level: 3
  layer: air
  figures: {Energy income: 0.7}
  cost: {metal: 187, energy: 6307}
  build_time: 14333
  hit_points: 150
  speed: 11.2
  makes_passes: true
  sight: 350
  size: 48
  weapons: [armsfig_weapon, armsfig_weapon2]
  built_by: [armplat]
