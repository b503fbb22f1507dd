# yaml-language-server: $schema=../schemas/units.json

armcv:
  name: Construction Vehicle
  side: Arm
  kind: vehicle
  level: 1
  figures: {Build power: 100, Metal income: 0.25, Energy income: 9}
  cost: {metal: 185, energy: 2030}
  build_time: 4951
  hit_points: 870
  speed: 1.4
  sight: 195
  size: 48
  built_by: [armvp]

armfav:
  name: Jeffy
  side: Arm
  kind: vehicle
  level: 1
  figures: {Energy income: 0.2}
  cost: {metal: 37, energy: 564}
  build_time: 1465
  hit_points: 79
  speed: 3
  sight: 310
  size: 32
  weapons: [arm_laser]
  built_by: [armvp]

armflash:
  name: Flash
  side: Arm
  kind: vehicle
  level: 1
  figures: {Energy income: 0.5}
  cost: {metal: 106, energy: 870}
  build_time: 1676
  hit_points: 625
  speed: 2
  sight: 225
  size: 32
  weapons: [emg]
  built_by: [armvp]

armmlv:
  name: Podger
  side: Arm
  kind: vehicle
  level: 1
  figures: {Build power: 100, Energy income: 1}
  cost: {metal: 173, energy: 1031}
  build_time: 1519
  hit_points: 1200
  speed: 0.9
  sight: 155
  size: 48
  built_by: [armvp]

armsam:
  name: Samson
  side: Arm
  kind: vehicle
  level: 1
  figures: {Energy income: 0.5}
  cost: {metal: 119, energy: 1027}
  build_time: 1941
  hit_points: 650
  speed: 1.5
  sight: 235
  size: 48
  weapons: [armtruck_missile]
  built_by: [armvp]

armstump:
  name: Stumpy
  side: Arm
  kind: vehicle
  level: 1
  figures: {Energy income: 0.6}
  cost: {metal: 165, energy: 1246}
  build_time: 2404
  hit_points: 992
  speed: 1.7
  sight: 250
  size: 32
  weapons: [arm_lightcannon]
  built_by: [armvp]

armacv:
  name: Adv. Construction Vehicle
  side: Arm
  kind: vehicle
  level: 2
  figures: {Build power: 200, Metal income: 0.5, Energy income: 21}
  cost: {metal: 481, energy: 4263}
  build_time: 10397
  hit_points: 1205
  speed: 1.6
  sight: 223
  size: 48
  built_by: [armavp]

armbull:
  name: Bulldog
  side: Arm
  kind: vehicle
  level: 2
  figures: {Energy income: 0.8}
  cost: {metal: 467, energy: 2994}
  build_time: 8675
  hit_points: 2102
  speed: 1.1
  sight: 260
  size: 48
  weapons: [arm_bull]
  built_by: [armavp]

armcroc:
  name: Triton
  side: Arm
  kind: vehicle
  level: 2
  figures: {Energy income: 0.5}
  cost: {metal: 298, energy: 2300}
  build_time: 6112
  hit_points: 1230
  speed: 1.3
  sight: 240
  size: 48
  weapons: [arm_mediumcannon]
  built_by: [armavp]

armjam:
  name: Jammer
  side: Arm
  kind: vehicle
  level: 2
  figures: {Energy income: 16}
  cost: {metal: 97, energy: 1621}
  build_time: 5933
  hit_points: 460
  speed: 1
  sight: 240
  size: 32
  built_by: [armavp]

armlatnk:
  name: Panther
  side: Arm
  kind: vehicle
  level: 2
  figures: {Energy income: 1.5}
  cost: {metal: 354, energy: 3830}
  build_time: 9676
  hit_points: 1100
  speed: 1.3
  sight: 255
  size: 32
  weapons: [armlatnk_weapon, armkbot_missile]
  built_by: [armavp]

armmanni:
  name: Penetrator
  side: Arm
  kind: vehicle
  level: 2
  figures: {Energy income: 5.2}
  cost: {metal: 2604, energy: 17477}
  build_time: 35706
  hit_points: 650
  speed: 0.6
  sight: 260
  size: 48
  weapons: [armmanni_weapon]
  built_by: [armavp]

armmart:
  name: Luger
  side: Arm
  kind: vehicle
  level: 2
  figures: {Energy income: 0.4}
  cost: {metal: 264, energy: 2140}
  build_time: 4530
  hit_points: 525
  speed: 1
  sight: 220
  size: 48
  weapons: [arm_artillery]
  built_by: [armavp]

armmerl:
  name: Merl
  side: Arm
  kind: vehicle
  level: 2
  figures: {Energy income: 0.5}
  cost: {metal: 462, energy: 2746}
  build_time: 8592
  hit_points: 540
  speed: 1.2
  sight: 230
  size: 48
  weapons: [armtruck_rocket]
  built_by: [armavp]

armscorp:
  name: Scorpion
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 0, energy: 15660}
  build_time: 29611
  hit_points: 1000
  speed: 1.52
  sight: 210
  size: 48
  weapons: [armscorp_weapon]

armseer:
  name: Seer
  side: Arm
  kind: vehicle
  level: 2
  figures: {Radar range: 1120, Energy income: 8}
  cost: {metal: 85, energy: 941}
  build_time: 3186
  hit_points: 480
  speed: 1.1
  sight: 320
  size: 48
  built_by: [armavp]

armspid:
  name: Spider
  side: Arm
  kind: vehicle
  level: 2
  figures: {Energy income: 0.7}
  cost: {metal: 230, energy: 2200}
  build_time: 6075
  hit_points: 450
  speed: 1.525878906
  sight: 210
  size: 48
  weapons: [arm_paralyzer]
  built_by: [armavp]

armyork:
  name: Phalanx
  side: Arm
  kind: vehicle
  level: 2
  figures: {Energy income: 0.5}
  cost: {metal: 830, energy: 10500}
  build_time: 20380
  hit_points: 621
  speed: 1.21
  sight: 300
  size: 48
  weapons: [armyork_gun]
  built_by: [armavp]
