# yaml-language-server: $schema=../schemas/units.json

armllt:
  name: L.L.T.
  side: Arm
  kind: defence
  level: 1
  cost: {metal: 262, energy: 2546}
  build_time: 4662
  hit_points: 750
  sight: 380
  size: 32
  weapons: [arm_lightlaser]
  built_by: [armca, armch, armck, armcom, armcs, armcsa, armcv]

armtl:
  name: Torpedo Launcher
  side: Arm
  kind: defence
  level: 1
  layer: surface
  figures: {Sonar range: 450, Energy income: 0.1}
  cost: {metal: 804, energy: 2658}
  build_time: 4120
  hit_points: 1450
  sight: 150
  size: 48
  weapons: [coax_torpedo]
  built_by: [armch, armcom, armcs, armcsa]

armfhlt:
  name: Stingray
  side: Arm
  kind: defence
  level: 2
  layer: surface
  cost: {metal: 524, energy: 5796}
  build_time: 10178
  hit_points: 1325
  sight: 380
  size: 64
  weapons: [armfhlt_laser]
  built_by: [armch, armcs, armcsa]

armfrt:
  name: Defender - NS
  side: Arm
  kind: defence
  level: 2
  layer: surface
  cost: {metal: 71, energy: 987}
  build_time: 2163
  hit_points: 252
  sight: 360
  size: 64
  weapons: [armrl_missile]
  built_by: [armch, armcs, armcsa]

armguard:
  name: Guardian
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 1946, energy: 7687}
  build_time: 13377
  hit_points: 2477
  sight: 350
  size: 48
  weapons: [armfixed_gun]
  built_by: [armca, armch, armck, armcsa, armcv]

armhlt:
  name: Sentinel
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 584, energy: 5398}
  build_time: 9575
  hit_points: 1230
  sight: 380
  size: 32
  weapons: [arm_laserh1]
  built_by: [armca, armch, armck, armcsa, armcv]

armrl:
  name: Defender
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 79, energy: 843}
  build_time: 1843
  hit_points: 295
  sight: 350
  size: 48
  weapons: [armrl_missile]
  built_by: [armca, armch, armck, armcsa, armcv]

armamb:
  name: Ambusher
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 2002, energy: 16821}
  build_time: 20172
  hit_points: 1658
  closed_damage: 0.28
  sight: 360
  size: 48
  weapons: [armamb_gun]
  built_by: [armaca, armack, armacv]

armamd:
  name: Protector
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 1437, energy: 88000}
  build_time: 95678
  hit_points: 780
  closed_damage: 0.5
  sight: 155
  size: 64
  weapons: [amd_rocket]
  built_by: [armaca, armack, armacv]

armanni:
  name: Annihilator
  side: Arm
  kind: defence
  level: 3
  figures: {Radar range: 1200}
  cost: {metal: 3985, energy: 25025}
  build_time: 75071
  hit_points: 1410
  closed_damage: 0.5
  sight: 380
  size: 64
  weapons: [arm_total_annihilator]
  built_by: [armaca, armack, armacv]

armatl:
  name: Advanced Torpedo Launcher
  side: Arm
  kind: defence
  level: 3
  layer: underwater
  figures: {Sonar range: 650, Energy income: 0.1}
  cost: {metal: 1762, energy: 4942}
  build_time: 6262
  hit_points: 520
  sight: 150
  size: 64
  weapons: [armatl_torpedo]
  built_by: [armacsub]

armbrtha:
  name: Big Bertha
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 4184, energy: 64680}
  build_time: 85185
  hit_points: 1800
  sight: 210
  size: 48
  weapons: [arm_berthacannon]
  built_by: [armaca, armack, armacv]

armemp:
  name: Stunner
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 1802, energy: 52134}
  build_time: 111453
  hit_points: 2300
  sight: 350
  size: 64
  weapons: [armemp_weapon]
  built_by: [armaca, armack, armacv]

armflak:
  name: Flakker
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 1069, energy: 17425}
  build_time: 38010
  hit_points: 1524
  sight: 350
  size: 32
  weapons: [armflak_gun]
  built_by: [armaca, armack, armacv]

armsilo:
  name: Retaliator
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 1010, energy: 52134}
  build_time: 178453
  hit_points: 2300
  sight: 350
  size: 80
  weapons: [nuclear_missile]
  built_by: [armaca, armack, armacv]

armvulc:
  name: Vulcan
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 45198, energy: 479111}
  build_time: 587421
  hit_points: 1400
  sight: 210
  size: 48
  weapons: [armvulc_weapon]
  built_by: [armaca, armack, armacv]
