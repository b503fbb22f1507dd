armbeaver:
  name: Beaver
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 150, energy: 3123}
  build_time: 6708
  hit_points: 925
  speed: 1.49
  sight: 266
  size: 48
  built_by: [armvp, asubpen]
  categories: [nothover, notsub, surface]

armcv:
  name: Construction Vehicle
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 137, energy: 1922}
  build_time: 4066
  hit_points: 1240
  speed: 1.9250
  sight: 253
  size: 48
  built_by: [armvp, consul]
  categories: [nothover, notsub, surface]

armfav:
  name: Jeffy
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 31, energy: 365}
  build_time: 912
  hit_points: 80
  speed: 6.4
  sight: 585
  size: 32
  weapons: [armfav_arm_laser]
  built_by: [armvp]
  categories: [nothover, notsub, surface]

armflash:
  name: Flash
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 113, energy: 956}
  build_time: 1963
  hit_points: 598
  speed: 3.6
  sight: 299
  size: 32
  weapons: [armflash_emgx]
  built_by: [armvp]
  categories: [nothover, notsub, surface]

armjanus:
  name: Janus
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 241, energy: 2518}
  build_time: 3545
  hit_points: 924
  speed: 1.9580
  sight: 325
  size: 32
  weapons: [armjanus_janus_rocket, armjanus_janus_rocket]
  built_by: [armvp]
  categories: [nothover, notsub, surface]

armmlv:
  name: Podger
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 57, energy: 1100}
  build_time: 3519
  hit_points: 155
  speed: 2.5240
  sight: 201
  size: 32
  weapons: [armmlv_minesweep]
  built_by: [armvp]
  categories: [nothover, notsub, surface]

armpincer:
  name: Pincer
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 199, energy: 2049}
  build_time: 2613
  hit_points: 1205
  speed: 2.25
  sight: 240
  size: 48
  weapons: [armpincer_arm_pincer_gauss]
  built_by: [armvp, asubpen]
  categories: [nothover, notsub, surface]

armsam:
  name: Samson
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 149, energy: 2162}
  build_time: 3415
  hit_points: 735
  speed: 1.6
  sight: 620
  size: 48
  weapons: [armsam_armtruck_missile]
  built_by: [armvp]
  categories: [nothover, notsub, surface]

armstump:
  name: Stumpy
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 214, energy: 2049}
  build_time: 2904
  hit_points: 1606
  speed: 2.9
  sight: 325
  size: 32
  weapons: [armstump_arm_lightcannon]
  built_by: [armvp]
  categories: [nothover, notsub, surface]

tawf013:
  name: Shellshocker
  side: Arm
  kind: vehicle
  level: 1
  fires_ahead_only: true
  cost: {metal: 135, energy: 2150}
  build_time: 2998
  hit_points: 556
  speed: 2.1540
  sight: 364
  size: 48
  weapons: [tawf013_tawf113_weapon]
  built_by: [armvp]
  categories: [nothover, notsub, surface]

armacv:
  name: Advanced Construction Vehicle
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 552, energy: 6736}
  build_time: 12397
  hit_points: 1860
  speed: 1.87
  sight: 289.9
  size: 48
  built_by: [armavp]
  categories: [nothover, notsub, surface]

armbull:
  name: Bulldog
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 900, energy: 13232}
  build_time: 17228
  hit_points: 4200
  speed: 2.44
  sight: 494
  size: 48
  weapons: [armbull_arm_bull]
  built_by: [armavp]
  categories: [nothover, notsub, surface]

armcroc:
  name: Triton
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 498, energy: 12279}
  build_time: 13367
  hit_points: 3360
  speed: 2
  sight: 372
  size: 48
  weapons: [armcroc_arm_triton]
  built_by: [armavp, armshltxuw, asubpen]
  categories: [nothover, notsub, surface]

armjam:
  name: Jammer
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 103, energy: 1729}
  build_time: 5933
  hit_points: 460
  speed: 1.2
  sight: 300
  size: 48
  built_by: [armavp]
  categories: [nothover, notsub, surface]

armlatnk:
  name: Panther
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 327, energy: 6400}
  build_time: 6027
  hit_points: 950
  speed: 3.3260
  sight: 390
  size: 32
  weapons: [armlatnk_armlatnk_weapon, armlatnk_armamph_missile]
  built_by: [armavp]
  categories: [nothover, notsub, surface]

armmanni:
  name: Penetrator
  side: Arm
  kind: vehicle
  level: 2
  fires_ahead_only: true
  cost: {metal: 1204, energy: 13309}
  build_time: 25706
  hit_points: 2500
  speed: 1.5180
  sight: 650
  size: 48
  weapons: [armmanni_atam]
  built_by: [armavp]
  categories: [nothover, notsub, surface]

armmart:
  name: Luger
  side: Arm
  kind: vehicle
  level: 2
  fires_ahead_only: true
  cost: {metal: 271, energy: 4096}
  build_time: 5530
  hit_points: 725
  speed: 1.81
  sight: 286
  size: 48
  weapons: [armmart_arm_artillery]
  built_by: [armavp]
  categories: [nothover, notsub, surface]

armmerl:
  name: Merl
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 919, energy: 6556}
  build_time: 15592
  hit_points: 1100
  speed: 1.2
  sight: 247
  size: 48
  weapons: [armmerl_armtruck_rocket]
  built_by: [armavp]
  categories: [nothover, notsub, surface]

armseer:
  name: Seer
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 123, energy: 2070}
  build_time: 6186
  hit_points: 880
  speed: 2.0240
  sight: 900
  size: 48
  built_by: [armavp]
  categories: [nothover, notsub, surface]

armst:
  name: Gremlin
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 226, energy: 3712}
  build_time: 6704
  hit_points: 950
  speed: 2.4970
  sight: 494
  size: 32
  weapons: [armst_armst_gauss]
  built_by: [armavp]
  categories: [nothover, notsub, surface]

armyork:
  name: Phalanx
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 453, energy: 9077}
  build_time: 9964
  hit_points: 2350
  speed: 2.4816
  sight: 390
  size: 48
  weapons: [armyork_mobileflak]
  built_by: [armavp]
  categories: [nothover, notsub, surface]

consul:
  name: Consul
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 252, energy: 4297}
  build_time: 6793
  hit_points: 975
  speed: 2.7830
  sight: 500
  size: 48
  built_by: [armavp]
  categories: [nothover, notsub, surface]

marauder:
  name: Marauder
  side: Arm
  kind: vehicle
  level: 3
  cost: {metal: 971, energy: 20836}
  build_time: 26061
  hit_points: 4200
  speed: 3.15
  sight: 455
  size: 48
  weapons: [marauder_armmech_cannon, marauder_armamph_missile]
  built_by: [armshltx, armshltxuw]
  categories: [nothover, notsub, surface]
