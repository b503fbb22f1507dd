# yaml-language-server: $schema=../schemas/units.json

corcs:
  name: Construction Ship
  side: Core
  kind: ship
  level: 1
  layer: surface
  figures: {Build power: 125, Metal income: 0.3, Energy income: 7}
  cost: {metal: 260, energy: 2375}
  build_time: 5537
  hit_points: 1150
  speed: 2.1
  sight: 220
  size: 64
  built_by: [corsy]

corpt:
  name: Searcher
  side: Core
  kind: ship
  level: 1
  layer: surface
  figures: {Energy income: 0.23}
  cost: {metal: 95, energy: 917}
  build_time: 1877
  hit_points: 570
  speed: 3.6
  sight: 280
  size: 64
  weapons: [corept_laser, corkbot_missile]
  built_by: [corsy]

corroy:
  name: Enforcer
  side: Core
  kind: ship
  level: 1
  layer: surface
  figures: {Sonar range: 305, Energy income: 1.9}
  cost: {metal: 887, energy: 4505}
  build_time: 13368
  hit_points: 3150
  speed: 2.93
  sight: 330
  size: 64
  weapons: [core_roy, coredepthcharge]
  built_by: [corsy]

corss:
  name: Sea Serpent
  side: Core
  kind: ship
  level: 1
  layer: surface
  figures: {Sonar range: 489}
  cost: {metal: 0, energy: 4385}
  build_time: 8291
  hit_points: 420
  speed: 5.8
  sight: 280
  size: 64
  weapons: [flamethrower]

cortship:
  name: Envoy
  side: Core
  kind: ship
  level: 1
  layer: surface
  figures: {Energy income: 0.3}
  cost: {metal: 887, energy: 4786}
  build_time: 13663
  hit_points: 2120
  speed: 1.8
  sight: 250
  size: 96
  built_by: [corsy]

corarch:
  name: Shredder
  side: Core
  kind: ship
  level: 2
  layer: surface
  figures: {Energy income: 8}
  cost: {metal: 1314, energy: 17921}
  build_time: 41791
  hit_points: 2450
  speed: 2.8
  sight: 350
  size: 48
  weapons: [corarch_weapon1, corarch_weapon2, corarch_weapon3]
  built_by: [corasy]

corbats:
  name: Warlord
  side: Core
  kind: ship
  level: 2
  layer: surface
  figures: {Energy income: 46}
  cost: {metal: 4181, energy: 19741}
  build_time: 40640
  hit_points: 6140
  speed: 2.15
  sight: 350
  size: 96
  weapons: [core_batslaser, cor_bats]
  built_by: [corasy]

corcarry:
  name: Hive
  side: Core
  kind: ship
  level: 2
  layer: surface
  figures: {Build power: 200, Radar range: 1780, Energy income: 380}
  cost: {metal: 1379, energy: 11715}
  build_time: 25271
  hit_points: 3500
  speed: 2.2
  sight: 350
  size: 96
  built_by: [corasy]

corcrus:
  name: Executioner
  side: Core
  kind: ship
  level: 2
  layer: surface
  figures: {Sonar range: 420, Energy income: 2.2}
  cost: {metal: 1724, energy: 8551}
  build_time: 17050
  hit_points: 4170
  speed: 2.4
  sight: 210
  size: 80
  weapons: [cor_crus, coredepthcharge]
  built_by: [corasy]

cormship:
  name: Missile Frigate
  side: Core
  kind: ship
  level: 2
  layer: surface
  figures: {Radar range: 1250, Energy income: 0.9}
  cost: {metal: 2283, energy: 7628}
  build_time: 22126
  hit_points: 1250
  speed: 0.9
  sight: 245
  size: 96
  weapons: [cormship_rocket, corship_missile]
  built_by: [corasy]

corsjam:
  name: Phantom
  side: Core
  kind: ship
  level: 2
  layer: surface
  figures: {Energy income: 20}
  cost: {metal: 135, energy: 2254}
  build_time: 7025
  hit_points: 570
  speed: 2.5
  sight: 310
  size: 64
  built_by: [corasy]
