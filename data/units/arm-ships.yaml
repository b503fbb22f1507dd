# yaml-language-server: $schema=../schemas/units.json

armcs:
  name: Construction Ship
  side: Arm
  kind: ship
  level: 1
  layer: surface
  figures: {Build power: 125, Metal income: 0.3, Energy income: 7}
  cost: {metal: 255, energy: 2130}
  build_time: 5121
  hit_points: 1105
  speed: 2.1
  sight: 224
  size: 64
  built_by: [armsy]

armpt:
  name: Skeeter
  side: Arm
  kind: ship
  level: 1
  layer: surface
  figures: {Energy income: 0.2}
  cost: {metal: 100, energy: 985}
  build_time: 2062
  hit_points: 560
  speed: 3.8
  sight: 280
  size: 64
  weapons: [armpt_laser, armkbot_missile]
  built_by: [armsy]

armroy:
  name: Crusader
  side: Arm
  kind: ship
  level: 1
  layer: surface
  figures: {Sonar range: 305, Energy income: 2}
  cost: {metal: 898, energy: 4537}
  build_time: 13391
  hit_points: 2870
  speed: 2.9
  sight: 330
  size: 64
  weapons: [arm_roy, armdepthcharge]
  built_by: [armsy]

armss:
  name: Sea Serpent
  side: Arm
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

armtship:
  name: Hulk
  side: Arm
  kind: ship
  level: 1
  layer: surface
  figures: {Energy income: 0.3}
  cost: {metal: 919, energy: 4639}
  build_time: 14538
  hit_points: 2000
  speed: 1.9
  sight: 250
  size: 96
  built_by: [armsy]

armaas:
  name: Archer
  side: Arm
  kind: ship
  level: 2
  layer: surface
  figures: {Energy income: 7}
  cost: {metal: 1358, energy: 17058}
  build_time: 38628
  hit_points: 2360
  speed: 3
  sight: 350
  size: 48
  weapons: [armaas_weapon1, armaas_weapon2, armaas_weapon3]
  built_by: [armasy]

armbats:
  name: Millenium
  side: Arm
  kind: ship
  level: 2
  layer: surface
  figures: {Energy income: 50}
  cost: {metal: 4404, energy: 20731}
  build_time: 42730
  hit_points: 5720
  speed: 2
  sight: 350
  size: 96
  weapons: [arm_bats, arm_bats]
  built_by: [armasy]

armcarry:
  name: Colossus
  side: Arm
  kind: ship
  level: 2
  layer: surface
  figures: {Build power: 200, Radar range: 1800, Energy income: 370}
  cost: {metal: 1372, energy: 11257}
  build_time: 25394
  hit_points: 3390
  speed: 2.3
  sight: 350
  size: 96
  built_by: [armasy]

armcrus:
  name: Conqueror
  side: Arm
  kind: ship
  level: 2
  layer: surface
  figures: {Sonar range: 425, Energy income: 2.5}
  cost: {metal: 1719, energy: 8608}
  build_time: 17789
  hit_points: 4050
  speed: 2.5
  sight: 210
  size: 80
  weapons: [arm_crus, armdepthcharge]
  built_by: [armasy]

armmship:
  name: Ranger
  side: Arm
  kind: ship
  level: 2
  layer: surface
  figures: {Energy income: 0.8}
  cost: {metal: 2348, energy: 7804}
  build_time: 22317
  hit_points: 1200
  speed: 1
  sight: 245
  size: 96
  weapons: [armmship_rocket, armship_missile]
  built_by: [armasy]

armsjam:
  name: Escort
  side: Arm
  kind: ship
  level: 2
  layer: surface
  figures: {Energy income: 18}
  cost: {metal: 131, energy: 1928}
  build_time: 6708
  hit_points: 510
  speed: 2.7
  sight: 300
  size: 64
  built_by: [armasy]
