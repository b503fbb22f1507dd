ajuno:
  name: Arm Juno
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 637, energy: 17686}
  hit_points: 2120
  size: 64
  weapons: [ajuno_juno_pulse]
  categories: [nothover, notsub, surface]
amgeo:
  name: Moho Geothermal Powerplant
  side: Arm
  kind: building
  level: 3
  cost: {metal: 1621, energy: 26509}
  hit_points: 3240
  size: 128
  categories: [nothover, notsub, surface]
armaak:
  name: Archangel
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 515, energy: 5617}
  hit_points: 1020
  speed: 1.58
  size: 32
  weapons: [armaak_armaakbot_missile1, armaak_armaakbot_missile2, armaak_armaakbot_missile2, armaak_aakflak]
  categories: [nothover, notsub, surface]
armadvsol:
  name: Advanced Solar Collector
  side: Arm
  kind: building
  level: 2
  cost: {metal: 366, energy: 5040}
  hit_points: 1020
  closed_damage: 0.9
  size: 64
  categories: [nothover, notsub, surface]
armah:
  name: Swatter
  side: Arm
  kind: hovercraft
  level: 2
  cost: {metal: 231, energy: 4519}
  hit_points: 959
  speed: 3.34
  size: 48
  weapons: [armah_armah_weapon]
  categories: [notsub, surface]
armalab:
  name: Advanced Kbot Lab
  side: Arm
  kind: factory
  level: 2
  cost: {metal: 2911, energy: 14678}
  hit_points: 3808
  size: 96
  categories: [nothover, notsub, surface]
armamd:
  name: Protector
  side: Arm
  kind: building
  level: 3
  cost: {metal: 1493, energy: 38400}
  hit_points: 3300
  closed_damage: 0.5
  size: 64
  weapons: [armamd_amd_rocket]
  categories: [nothover, notsub, surface]
armamph:
  name: Pelican
  side: Arm
  kind: hovercraft
  level: 2
  cost: {metal: 261, energy: 2633}
  hit_points: 910
  speed: 3
  size: 48
  weapons: [armamph_armamph_weapon1, armamph_armamph_missile]
  categories: [notsub, surface]
armanac:
  name: Anaconda
  side: Arm
  kind: hovercraft
  level: 2
  cost: {metal: 287, energy: 2607}
  hit_points: 1377
  speed: 2.53
  size: 48
  weapons: [armanac_armanac_weapon]
  categories: [notsub, surface]
armarad:
  name: Advanced Radar Tower
  side: Arm
  kind: building
  level: 3
  cost: {metal: 560, energy: 19019}
  hit_points: 320
  size: 32
  categories: [nothover, notsub, surface]
armaser:
  name: Eraser
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 78, energy: 1414}
  hit_points: 305
  speed: 1.61
  size: 32
  categories: [nothover, notsub, surface]
armbanth:
  name: Bantha
  side: Arm
  kind: bot
  level: 3
  cost: {metal: 13537, energy: 285812}
  hit_points: 50000
  speed: 1.65
  size: 48
  weapons: [armbanth_armbantha_fire, armbanth_tehlazerofdewm, armbanth_bantha_rocket]
  categories: [nothover, notsub, surface]
armbrawl:
  name: Brawler
  side: Arm
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 314, energy: 6163}
  hit_points: 1600
  speed: 5.36
  size: 48
  weapons: [armbrawl_vtol_emg]
  armor: vtol
  categories: [nothover, notsub]
armbrtha:
  name: Big Bertha
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 4463, energy: 64725}
  hit_points: 4200
  size: 64
  weapons: [armbrtha_arm_berthacannon]
  categories: [nothover, notsub, surface]
armbull:
  name: Bulldog
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 900, energy: 13232}
  hit_points: 4200
  speed: 2.44
  size: 48
  weapons: [armbull_arm_bull]
  categories: [nothover, notsub, surface]
armcir:
  name: Chainsaw
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 749, energy: 8688}
  hit_points: 4000
  size: 64
  weapons: [armcir_arm_cir]
  categories: [nothover, notsub, surface]
armclaw:
  name: Dragon's Claw
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 336, energy: 1649}
  hit_points: 1200
  closed_damage: 0.275
  size: 32
  weapons: [armclaw_dclaw]
  categories: [nothover, notsub, surface]
armcom:
  name: Commander
  side: Arm
  kind: commander
  cost: {metal: 2667, energy: 26667}
  hit_points: 3000
  speed: 1.25
  size: 32
  weapons: [armcom_armcomlaser, armcom_armcomsealaser, armcom_arm_disintegrator]
  armor: commanders
  categories: [nothover, notsub, surface]
armcroc:
  name: Triton
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 498, energy: 12279}
  hit_points: 3360
  speed: 2
  size: 48
  weapons: [armcroc_arm_triton]
  categories: [nothover, notsub, surface]
armcv:
  name: Construction Vehicle
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 137, energy: 1922}
  hit_points: 1240
  speed: 1.9250
  size: 48
  categories: [nothover, notsub, surface]
armdecom:
  name: Commander
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 769, energy: 12332}
  hit_points: 3000
  speed: 1.25
  size: 32
  weapons: [armdecom_armcomlaser, armdecom_decoy_disintegrator]
  armor: commanders
  categories: [nothover, notsub, surface]
armdl:
  name: Anemone
  side: Arm
  kind: defence
  level: 1
  cost: {metal: 288, energy: 2515}
  hit_points: 1015
  size: 32
  weapons: [armdl_coax_depthcharge]
  categories: [nothover, notsub, surface]
armestor:
  name: Energy Storage
  side: Arm
  kind: building
  level: 1
  cost: {metal: 170, energy: 1698}
  hit_points: 1700
  size: 48
  categories: [nothover, notsub, surface]
armfark:
  name: Fark
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 214, energy: 2979}
  hit_points: 300
  speed: 2.64
  size: 32
  categories: [nothover, notsub, surface]
armfast:
  name: Zipper
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 189, energy: 4674}
  hit_points: 620
  speed: 3.71
  size: 32
  weapons: [armfast_arm_fast]
  categories: [nothover, notsub, surface]
armfav:
  name: Jeffy
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 31, energy: 365}
  hit_points: 80
  speed: 6.4
  size: 32
  weapons: [armfav_arm_laser]
  categories: [nothover, notsub, surface]
armfboy:
  name: Fatboy
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 1513, energy: 11939}
  hit_points: 7000
  speed: 1
  size: 48
  weapons: [armfboy_arm_fatboy_notalaser]
  categories: [nothover, notsub, surface]
armfido:
  name: Fido
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 270, energy: 5615}
  hit_points: 1150
  speed: 2.3
  size: 32
  weapons: [armfido_gauss]
  categories: [nothover, notsub, surface]
armflak:
  name: Flakker
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 820, energy: 13011}
  hit_points: 1575
  size: 32
  weapons: [armflak_armflak_gun]
  categories: [nothover, notsub, surface]
armflash:
  name: Flash
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 113, energy: 956}
  hit_points: 598
  speed: 3.6
  size: 32
  weapons: [armflash_emgx]
  categories: [nothover, notsub, surface]
armflea:
  name: Flea
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 15, energy: 343}
  hit_points: 50
  speed: 4.4
  size: 16
  weapons: [armflea_flea_laser]
  categories: [nothover, notsub, surface]
armfus:
  name: Fusion Reactor
  side: Arm
  kind: building
  level: 3
  cost: {metal: 4271, energy: 21169}
  hit_points: 4000
  size: 80
  categories: [nothover, notsub, surface]
armgeo:
  name: Geothermal Powerplant
  side: Arm
  kind: building
  level: 2
  cost: {metal: 555, energy: 13406}
  hit_points: 1750
  size: 64
  categories: [nothover, notsub, surface]
armham:
  name: Hammer
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 129, energy: 1313}
  hit_points: 810
  speed: 1.54
  size: 32
  weapons: [armham_arm_ham]
  categories: [nothover, notsub, surface]
armhlt:
  name: Sentinel
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 442, energy: 4691}
  hit_points: 2325
  size: 32
  weapons: [armhlt_arm_laserh1]
  categories: [nothover, notsub, surface]
armjam:
  name: Jammer
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 103, energy: 1729}
  hit_points: 460
  speed: 1.2
  size: 48
  categories: [nothover, notsub, surface]
armjanus:
  name: Janus
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 241, energy: 2518}
  hit_points: 924
  speed: 1.9580
  size: 32
  weapons: [armjanus_janus_rocket, armjanus_janus_rocket]
  categories: [nothover, notsub, surface]
armjeth:
  name: Jethro
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 123, energy: 1170}
  hit_points: 570
  speed: 1.8750
  size: 32
  weapons: [armjeth_armkbot_missile]
  categories: [nothover, notsub, surface]
armkam:
  name: Banshee
  side: Arm
  kind: aircraft
  level: 1
  layer: air
  cost: {metal: 133, energy: 2374}
  hit_points: 435
  speed: 6.16
  size: 32
  weapons: [armkam_med_emg]
  armor: vtol
  categories: [nothover, notsub]
armlab:
  name: Kbot Lab
  side: Arm
  kind: factory
  level: 1
  cost: {metal: 645, energy: 1205}
  hit_points: 2690
  size: 96
  categories: [nothover, notsub, surface]
armlatnk:
  name: Panther
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 327, energy: 6400}
  hit_points: 950
  speed: 3.3260
  size: 32
  weapons: [armlatnk_armlatnk_weapon, armlatnk_armamph_missile]
  categories: [nothover, notsub, surface]
armllt:
  name: LLT
  side: Arm
  kind: defence
  level: 1
  cost: {metal: 86, energy: 679}
  hit_points: 560
  size: 32
  weapons: [armllt_arm_lightlaser]
  categories: [nothover, notsub, surface]
armmanni:
  name: Penetrator
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 1204, energy: 13309}
  hit_points: 2500
  speed: 1.5180
  size: 48
  weapons: [armmanni_atam]
  categories: [nothover, notsub, surface]
armmark:
  name: Marky
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 101, energy: 1229}
  hit_points: 320
  speed: 1.35
  size: 32
  categories: [nothover, notsub, surface]
armmart:
  name: Luger
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 271, energy: 4096}
  hit_points: 725
  speed: 1.81
  size: 48
  weapons: [armmart_arm_artillery]
  categories: [nothover, notsub, surface]
armmav:
  name: Maverick
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 699, energy: 12992}
  hit_points: 1300
  speed: 1.65
  size: 32
  weapons: [armmav_armmav_weapon]
  categories: [nothover, notsub, surface]
armmerl:
  name: Merl
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 919, energy: 6556}
  hit_points: 1100
  speed: 1.2
  size: 48
  weapons: [armmerl_armtruck_rocket]
  categories: [nothover, notsub, surface]
armmh:
  name: Wombat
  side: Arm
  kind: hovercraft
  level: 2
  cost: {metal: 174, energy: 3010}
  hit_points: 477
  speed: 2.42
  size: 48
  weapons: [armmh_armmh_weapon]
  categories: [notsub, surface]
armnanotc:
  name: Nano Turret
  side: Arm
  kind: building
  level: 2
  cost: {metal: 210, energy: 3222}
  hit_points: 500
  size: 48
  armor: nanos
  categories: [nothover, notsub, surface]
armpb:
  name: Pit Bull
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 681, energy: 13756}
  hit_points: 2531
  closed_damage: 0.5
  size: 48
  weapons: [armpb_armpb_weapon]
  categories: [nothover, notsub, surface]
armpincer:
  name: Pincer
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 199, energy: 2049}
  hit_points: 1205
  speed: 2.25
  size: 48
  weapons: [armpincer_arm_pincer_gauss]
  categories: [nothover, notsub, surface]
armpw:
  name: Peewee
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 47, energy: 938}
  hit_points: 300
  speed: 2.8
  size: 32
  weapons: [armpw_emg]
  categories: [nothover, notsub, surface]
armraz:
  name: Razorback
  side: Arm
  kind: bot
  level: 3
  cost: {metal: 3815, energy: 67505}
  hit_points: 12000
  speed: 2.3
  size: 64
  weapons: [armraz_mech_rapidlaser]
  categories: [nothover, notsub, surface]
armrl:
  name: Defender
  side: Arm
  kind: defence
  level: 1
  cost: {metal: 84, energy: 899}
  hit_points: 295
  size: 48
  weapons: [armrl_armrl_missile]
  categories: [nothover, notsub, surface]
armrock:
  name: Rocko
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 119, energy: 1056}
  hit_points: 650
  speed: 1.74
  size: 32
  weapons: [armrock_arm_kbot_rocket]
  categories: [nothover, notsub, surface]
armsam:
  name: Samson
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 149, energy: 2162}
  hit_points: 735
  speed: 1.6
  size: 48
  weapons: [armsam_armtruck_missile]
  categories: [nothover, notsub, surface]
armscab:
  name: Scarab
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 1173, energy: 29867}
  hit_points: 780
  closed_damage: 0.5
  speed: 1.7
  size: 48
  weapons: [armscab_armscab_weapon]
  categories: [nothover, notsub, surface]
armsd:
  name: Tracer
  side: Arm
  kind: building
  level: 3
  cost: {metal: 705, energy: 7188}
  hit_points: 2400
  size: 64
  categories: [nothover, notsub, surface]
armsh:
  name: Skimmer
  side: Arm
  kind: hovercraft
  level: 2
  cost: {metal: 93, energy: 1434}
  hit_points: 260
  speed: 4.49
  size: 48
  weapons: [armsh_armsh_weapon]
  categories: [notsub, surface]
armsnipe:
  name: Sharpshooter
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 683, energy: 19636}
  hit_points: 520
  speed: 1.18
  size: 32
  weapons: [armsnipe_armsnipe_weapon]
  categories: [nothover, notsub, surface]
armsolar:
  name: Solar Collector
  side: Arm
  kind: building
  level: 1
  cost: {metal: 155, energy: 0}
  hit_points: 306
  closed_damage: 0.5
  size: 80
  categories: [nothover, notsub, surface]
armspid:
  name: Spider
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 177, energy: 3381}
  hit_points: 850
  speed: 2.5
  size: 32
  weapons: [armspid_spider]
  categories: [nothover, notsub, surface]
armsptk:
  name: Recluse
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 400, energy: 4480}
  hit_points: 1050
  speed: 1.72
  size: 48
  weapons: [armsptk_adv_rocket]
  categories: [nothover, notsub, surface]
armst:
  name: Gremlin
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 226, energy: 3712}
  hit_points: 950
  speed: 2.4970
  size: 32
  weapons: [armst_armst_gauss]
  categories: [nothover, notsub, surface]
armstump:
  name: Stumpy
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 214, energy: 2049}
  hit_points: 1606
  speed: 2.9
  size: 32
  weapons: [armstump_arm_lightcannon]
  categories: [nothover, notsub, surface]
armtarg:
  name: Targeting Facility
  side: Arm
  kind: building
  level: 3
  cost: {metal: 807, energy: 7255}
  hit_points: 1900
  size: 64
  categories: [nothover, notsub, surface]
armvader:
  name: Invader
  side: Arm
  kind: bot
  level: 2
  self_destructs: true
  cost: {metal: 65, energy: 5838}
  hit_points: 400
  speed: 2.8
  size: 32
  armor: crawlingbombs
  categories: [nothover, notsub, surface]
armveil:
  name: Veil
  side: Arm
  kind: building
  level: 3
  cost: {metal: 127, energy: 18668}
  hit_points: 750
  size: 32
  categories: [nothover, notsub, surface]
armwar:
  name: Warrior
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 265, energy: 3140}
  hit_points: 1300
  speed: 1.5
  size: 32
  weapons: [armwar_armwar_laser]
  categories: [nothover, notsub, surface]
armyork:
  name: Phalanx
  side: Arm
  kind: vehicle
  level: 2
  cost: {metal: 453, energy: 9077}
  hit_points: 2350
  speed: 2.4816
  size: 48
  weapons: [armyork_mobileflak]
  categories: [nothover, notsub, surface]
armzeus:
  name: Zeus
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 351, energy: 6046}
  hit_points: 2650
  speed: 1.58
  size: 32
  weapons: [armzeus_lightning]
  categories: [nothover, notsub, surface]
cjuno:
  name: Core Juno
  side: Core
  kind: defence
  level: 2
  cost: {metal: 658, energy: 16132}
  hit_points: 2250
  size: 64
  weapons: [cjuno_juno_pulse]
  categories: [nothover, notsub, surface]
commando:
  name: Commando
  side: Core
  kind: bot
  level: 2
  cost: {metal: 1201, energy: 15309}
  hit_points: 1400
  speed: 2.5
  size: 32
  weapons: [commando_commando_blaster, commando_commando_minelayer]
  categories: [nothover, notsub, surface]
corack:
  name: Advanced Construction Kbot
  side: Core
  kind: bot
  level: 2
  cost: {metal: 408, energy: 6948}
  hit_points: 900
  speed: 1.1
  size: 32
  categories: [nothover, notsub, surface]
coracv:
  name: Advanced Construction Vehicle
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 578, energy: 7054}
  hit_points: 1930
  speed: 1.76
  size: 48
  categories: [nothover, notsub, surface]
coradvsol:
  name: Advanced Solar Collector
  side: Core
  kind: building
  level: 2
  cost: {metal: 371, energy: 3950}
  hit_points: 1080
  closed_damage: 0.9
  size: 64
  categories: [nothover, notsub, surface]
corah:
  name: Slinger
  side: Core
  kind: hovercraft
  level: 2
  cost: {metal: 253, energy: 4745}
  hit_points: 1008
  speed: 3.34
  size: 48
  weapons: [corah_coreah_weapon]
  categories: [notsub, surface]
corak:
  name: A.K.
  side: Core
  kind: bot
  level: 1
  cost: {metal: 36, energy: 881}
  hit_points: 260
  speed: 2.8
  size: 32
  weapons: [corak_gator_laser]
  categories: [nothover, notsub, surface]
coramph:
  name: Gimp
  side: Core
  kind: bot
  level: 2
  cost: {metal: 325, energy: 9531}
  hit_points: 2310
  speed: 1.85
  size: 32
  weapons: [coramph_coramph_weapon1, coramph_coramph_weapon2]
  categories: [nothover, notsub, surface]
corape:
  name: Rapier
  side: Core
  kind: aircraft
  level: 2
  layer: air
  cost: {metal: 368, energy: 6898}
  hit_points: 1400
  speed: 5.19
  size: 48
  weapons: [corape_vtol_rocket]
  armor: vtol
  categories: [nothover, notsub]
corarad:
  name: Advanced Radar Tower
  side: Core
  kind: building
  level: 3
  cost: {metal: 557, energy: 19115}
  hit_points: 330
  size: 32
  categories: [nothover, notsub, surface]
corcan:
  name: Can
  side: Core
  kind: bot
  level: 2
  cost: {metal: 557, energy: 9303}
  hit_points: 5330
  speed: 1.25
  size: 32
  weapons: [corcan_core_canlaser]
  categories: [nothover, notsub, surface]
corcom:
  name: Commander
  side: Core
  kind: commander
  cost: {metal: 2667, energy: 26667}
  hit_points: 3000
  speed: 1.25
  size: 32
  weapons: [corcom_armcomlaser, corcom_armcomsealaser, corcom_arm_disintegrator]
  armor: commanders
  categories: [nothover, notsub, surface]
corcrash:
  name: Crasher
  side: Core
  kind: bot
  level: 1
  cost: {metal: 124, energy: 1174}
  hit_points: 580
  speed: 1.7830
  size: 32
  weapons: [corcrash_corekbot_missile]
  categories: [nothover, notsub, surface]
corcv:
  name: Construction Vehicle
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 143, energy: 2111}
  hit_points: 1290
  speed: 1.8150
  size: 48
  categories: [nothover, notsub, surface]
cordecom:
  name: Commander
  side: Core
  kind: bot
  level: 2
  cost: {metal: 752, energy: 12891}
  hit_points: 3000
  speed: 1.25
  size: 32
  weapons: [cordecom_armcomlaser, cordecom_decoy_disintegrator]
  armor: commanders
  categories: [nothover, notsub, surface]
cordl:
  name: Jellyfish
  side: Core
  kind: defence
  level: 1
  cost: {metal: 299, energy: 2496}
  hit_points: 1075
  size: 32
  weapons: [cordl_coax_depthcharge]
  categories: [nothover, notsub, surface]
cordoom:
  name: Doomsday Machine
  side: Core
  kind: defence
  level: 3
  cost: {metal: 3039, energy: 36307}
  hit_points: 8250
  closed_damage: 0.17
  size: 64
  weapons: [cordoom_atadr, cordoom_doomsday_green_laser, cordoom_doomsday_red_laser]
  categories: [nothover, notsub, surface]
cordrag:
  name: Dragon's Teeth
  side: Core
  kind: building
  level: 1
  cost: {metal: 11, energy: 160}
  hit_points: 2500
  size: 32
  categories: [nothover, notsub, surface]
corerad:
  name: Eradicator
  side: Core
  kind: defence
  level: 2
  cost: {metal: 798, energy: 9305}
  hit_points: 4000
  size: 64
  weapons: [corerad_cor_erad]
  categories: [nothover, notsub, surface]
coreter:
  name: Deleter
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 107, energy: 1874}
  hit_points: 520
  speed: 1.4520
  size: 48
  categories: [nothover, notsub, surface]
corexp:
  name: Exploiter
  side: Core
  kind: defence
  level: 2
  cost: {metal: 235, energy: 1932}
  hit_points: 1300
  size: 48
  weapons: [corexp_hllt_bottom]
  categories: [nothover, notsub, surface]
corfav:
  name: Weasel
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 26, energy: 273}
  hit_points: 95
  speed: 4.89
  size: 32
  weapons: [corfav_core_laser]
  categories: [nothover, notsub, surface]
corflak:
  name: Cobra
  side: Core
  kind: defence
  level: 3
  cost: {metal: 845, energy: 14183}
  hit_points: 1655
  size: 32
  weapons: [corflak_armflak_gun]
  categories: [nothover, notsub, surface]
corfus:
  name: Fusion Reactor
  side: Core
  kind: building
  level: 3
  cost: {metal: 4483, energy: 26978}
  hit_points: 4500
  size: 80
  categories: [nothover, notsub, surface]
corgarp:
  name: Garpike
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 220, energy: 2604}
  hit_points: 1279
  speed: 2.1
  size: 48
  weapons: [corgarp_arm_pincer_gauss]
  categories: [nothover, notsub, surface]
corgator:
  name: Instigator
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 126, energy: 1111}
  hit_points: 727
  speed: 3
  size: 32
  weapons: [corgator_gator_laserx]
  categories: [nothover, notsub, surface]
corgol:
  name: Goliath
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 1671, energy: 21218}
  hit_points: 7000
  speed: 1.45
  size: 64
  weapons: [corgol_cor_gol]
  categories: [nothover, notsub, surface]
corhlt:
  name: Gaat Gun
  side: Core
  kind: defence
  level: 2
  cost: {metal: 479, energy: 4739}
  hit_points: 2475
  size: 32
  weapons: [corhlt_core_laserh1]
  categories: [nothover, notsub, surface]
corint:
  name: Intimidator
  side: Core
  kind: defence
  level: 3
  cost: {metal: 4617, energy: 66688}
  hit_points: 4600
  size: 80
  weapons: [corint_core_intimidator]
  categories: [nothover, notsub, surface]
corkarg:
  name: Karganeth
  side: Core
  kind: bot
  level: 3
  cost: {metal: 1664, energy: 37082}
  hit_points: 9000
  speed: 1.5
  size: 64
  weapons: [corkarg_super_missile, corkarg_karg_shoulder, corkarg_karg_head]
  categories: [nothover, notsub, surface]
corkrog:
  name: Krogoth
  side: Core
  kind: bot
  level: 3
  cost: {metal: 28994, energy: 615508}
  hit_points: 100000
  speed: 1.12
  size: 80
  weapons: [corkrog_corkrog_fire, corkrog_corkrog_laser, corkrog_corkrog_rocket, corkrog_krogkick, corkrog_krogkick]
  categories: [nothover, notsub, surface]
corlab:
  name: Kbot Lab
  side: Core
  kind: factory
  level: 1
  cost: {metal: 619, energy: 1333}
  hit_points: 2600
  size: 96
  categories: [nothover, notsub, surface]
corlevlr:
  name: Leveler
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 224, energy: 2546}
  hit_points: 1338
  speed: 1.4265
  size: 32
  weapons: [corlevlr_corlevlr_weapon]
  categories: [nothover, notsub, surface]
corllt:
  name: LLT
  side: Core
  kind: defence
  level: 1
  cost: {metal: 90, energy: 695}
  hit_points: 585
  size: 32
  weapons: [corllt_core_lightlaser]
  categories: [nothover, notsub, surface]
cormart:
  name: Pillager
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 281, energy: 3205}
  hit_points: 680
  speed: 1.95
  size: 48
  weapons: [cormart_core_artillery]
  categories: [nothover, notsub, surface]
cormaw:
  name: Dragon's Maw
  side: Core
  kind: defence
  level: 2
  cost: {metal: 291, energy: 1506}
  hit_points: 1450
  closed_damage: 0.275
  size: 32
  weapons: [cormaw_flamethrower]
  categories: [nothover, notsub, surface]
cormexp:
  name: Moho Exploiter
  side: Core
  kind: defence
  level: 3
  cost: {metal: 2367, energy: 12929}
  hit_points: 2000
  closed_damage: 0.3
  size: 80
  weapons: [cormexp_corsumo_weapon, cormexp_cormexp_rocket]
  categories: [nothover, notsub, surface]
cormh:
  name: Nixer
  side: Core
  kind: hovercraft
  level: 2
  cost: {metal: 195, energy: 3314}
  hit_points: 495
  speed: 2.42
  size: 48
  weapons: [cormh_cormh_weapon]
  categories: [notsub, surface]
cormist:
  name: Slasher
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 156, energy: 2322}
  hit_points: 777
  speed: 1.5
  size: 48
  weapons: [cormist_cortruck_missile]
  categories: [nothover, notsub, surface]
cormoho:
  name: Moho Mine
  side: Core
  kind: building
  level: 3
  cost: {metal: 638, energy: 8189}
  hit_points: 3500
  size: 80
  categories: [nothover, notsub, surface]
cormort:
  name: Morty
  side: Core
  kind: bot
  level: 2
  cost: {metal: 407, energy: 2203}
  hit_points: 850
  speed: 1.72
  size: 32
  weapons: [cormort_core_mort]
  categories: [nothover, notsub, surface]
cormstor:
  name: Metal Storage
  side: Core
  kind: building
  level: 1
  cost: {metal: 341, energy: 587}
  hit_points: 1915
  size: 80
  categories: [nothover, notsub, surface]
cormuskrat:
  name: Muskrat
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 172, energy: 3430}
  hit_points: 995
  speed: 1.44
  size: 48
  categories: [nothover, notsub, surface]
corparrow:
  name: Poison Arrow
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 1054, energy: 28644}
  hit_points: 5700
  speed: 1.95
  size: 48
  weapons: [corparrow_core_parrow]
  categories: [nothover, notsub, surface]
corpun:
  name: Punisher
  side: Core
  kind: defence
  level: 2
  cost: {metal: 1566, energy: 13424}
  hit_points: 2940
  size: 64
  weapons: [corpun_corfixed_gun, corpun_corfixed_gun_high]
  categories: [nothover, notsub, surface]
corpyro:
  name: Pyro
  side: Core
  kind: bot
  level: 2
  cost: {metal: 202, energy: 2969}
  hit_points: 950
  speed: 2.75
  size: 32
  weapons: [corpyro_flamethrower]
  categories: [nothover, notsub, surface]
corraid:
  name: Raider
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 225, energy: 2367}
  hit_points: 1769
  speed: 2.7830
  size: 32
  weapons: [corraid_arm_lightcannon]
  categories: [nothover, notsub, surface]
correap:
  name: Reaper
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 628, energy: 10289}
  hit_points: 4900
  speed: 2.6160
  size: 48
  weapons: [correap_core_reap]
  categories: [nothover, notsub, surface]
corrl:
  name: Pulverizer
  side: Core
  kind: defence
  level: 1
  cost: {metal: 81, energy: 859}
  hit_points: 300
  size: 48
  weapons: [corrl_corrl_missile]
  categories: [nothover, notsub, surface]
corsd:
  name: Nemesis
  side: Core
  kind: building
  level: 3
  cost: {metal: 745, energy: 6787}
  hit_points: 2500
  size: 64
  categories: [nothover, notsub, surface]
corseal:
  name: Croc
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 480, energy: 9067}
  hit_points: 2340
  speed: 2.6450
  size: 48
  weapons: [corseal_core_croc]
  categories: [nothover, notsub, surface]
corsent:
  name: Copperhead
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 473, energy: 10119}
  hit_points: 2425
  speed: 2.4750
  size: 48
  weapons: [corsent_mobileflak]
  categories: [nothover, notsub, surface]
corsh:
  name: Scrubber
  side: Core
  kind: hovercraft
  level: 2
  cost: {metal: 76, energy: 1535}
  hit_points: 230
  speed: 4.26
  size: 48
  weapons: [corsh_armsh_weapon]
  categories: [notsub, surface]
corshroud:
  name: Shroud
  side: Core
  kind: building
  level: 3
  cost: {metal: 132, energy: 19524}
  hit_points: 800
  size: 32
  categories: [nothover, notsub, surface]
corsnap:
  name: Snapper
  side: Core
  kind: hovercraft
  level: 2
  cost: {metal: 316, energy: 3313}
  hit_points: 1462
  speed: 2.3
  size: 48
  weapons: [corsnap_armanac_weapon]
  categories: [notsub, surface]
corsolar:
  name: Solar Collector
  side: Core
  kind: building
  level: 1
  cost: {metal: 150, energy: 0}
  hit_points: 320
  closed_damage: 0.5
  size: 80
  categories: [nothover, notsub, surface]
corspec:
  name: Spectre
  side: Core
  kind: bot
  level: 2
  cost: {metal: 75, energy: 1550}
  hit_points: 310
  speed: 1.3
  size: 32
  categories: [nothover, notsub, surface]
corstorm:
  name: Storm
  side: Core
  kind: bot
  level: 1
  cost: {metal: 112, energy: 1129}
  hit_points: 670
  speed: 1.65
  size: 32
  weapons: [corstorm_core_kbot_rocket]
  categories: [nothover, notsub, surface]
corsumo:
  name: Sumo
  side: Core
  kind: bot
  level: 2
  cost: {metal: 2155, energy: 35799}
  hit_points: 14000
  speed: 0.75
  size: 48
  weapons: [corsumo_corsumo_weapon]
  categories: [nothover, notsub, surface]
cortermite:
  name: Termite
  side: Core
  kind: bot
  level: 2
  cost: {metal: 695, energy: 12100}
  hit_points: 2800
  speed: 1.61
  size: 48
  weapons: [cortermite_core_termite_laser]
  categories: [nothover, notsub, surface]
corthud:
  name: Thud
  side: Core
  kind: bot
  level: 1
  cost: {metal: 141, energy: 1132}
  hit_points: 900
  speed: 1.5
  size: 32
  weapons: [corthud_arm_ham]
  categories: [nothover, notsub, surface]
cortoast:
  name: Toaster
  side: Core
  kind: defence
  level: 3
  cost: {metal: 2349, energy: 17189}
  hit_points: 3840
  closed_damage: 0.25
  size: 48
  weapons: [cortoast_cortoast_gun, cortoast_cortoast_gun_high]
  categories: [nothover, notsub, surface]
corvipe:
  name: Viper
  side: Core
  kind: defence
  level: 3
  cost: {metal: 730, energy: 14016}
  hit_points: 2719
  closed_damage: 0.5
  size: 48
  weapons: [corvipe_vipersabot]
  categories: [nothover, notsub, surface]
corvoyr:
  name: Voyeur
  side: Core
  kind: bot
  level: 2
  cost: {metal: 99, energy: 1369}
  hit_points: 350
  speed: 1.5
  size: 32
  categories: [nothover, notsub, surface]
corvrad:
  name: Informer
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 92, energy: 1290}
  hit_points: 510
  speed: 1.25
  size: 48
  categories: [nothover, notsub, surface]
corwolv:
  name: Wolverine
  side: Core
  kind: vehicle
  level: 1
  cost: {metal: 153, energy: 2367}
  hit_points: 577
  speed: 2.0570
  size: 32
  weapons: [corwolv_corwolv_gun]
  categories: [nothover, notsub, surface]
gorg:
  name: Juggernaut
  kind: bot
  cost: {metal: 19952, energy: 513243}
  hit_points: 200000
  speed: 0.55
  size: 80
  weapons: [gorg_juggernaut_fire, gorg_gorg_bottom, gorg_gorg_bottom, gorg_gorg_top]
  categories: [nothover, notsub, surface]
hllt:
  name: HLLT
  side: Core
  kind: defence
  level: 2
  cost: {metal: 197, energy: 1725}
  hit_points: 1500
  size: 32
  weapons: [hllt_hllt_top, hllt_hllt_bottom]
  categories: [nothover, notsub, surface]
madsam:
  name: SAM
  side: Core
  kind: defence
  level: 2
  cost: {metal: 315, energy: 6133}
  hit_points: 2500
  size: 48
  weapons: [madsam_madsam_missile]
  categories: [nothover, notsub, surface]
marauder:
  name: Marauder
  side: Arm
  kind: vehicle
  level: 3
  cost: {metal: 971, energy: 20836}
  hit_points: 4200
  speed: 3.15
  size: 48
  weapons: [marauder_armmech_cannon, marauder_armamph_missile]
  categories: [nothover, notsub, surface]
mercury:
  name: Mercury
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 1623, energy: 32262}
  hit_points: 1550
  size: 64
  weapons: [mercury_arm_advsam]
  categories: [nothover, notsub, surface]
nsaclash:
  name: Halberd
  side: Core
  kind: hovercraft
  level: 2
  cost: {metal: 640, energy: 13025}
  hit_points: 3465
  speed: 1.48
  size: 48
  weapons: [nsaclash_core_canlaser]
  categories: [notsub, surface]
screamer:
  name: Screamer
  side: Core
  kind: defence
  level: 3
  cost: {metal: 1632, energy: 32386}
  hit_points: 1555
  size: 64
  weapons: [screamer_core_advsam]
  categories: [nothover, notsub, surface]
shiva:
  name: Shiva
  side: Core
  kind: bot
  level: 3
  cost: {metal: 1538, energy: 23332}
  hit_points: 8500
  speed: 1.8
  size: 64
  weapons: [shiva_shiva_gun, shiva_shiva_rocket]
  categories: [nothover, notsub, surface]
tawf001:
  name: Beamer
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 188, energy: 1530}
  hit_points: 1290
  size: 32
  weapons: [tawf001_tawf001_weapon]
  categories: [nothover, notsub, surface]
tawf013:
  name: Shellshocker
  side: Arm
  kind: vehicle
  level: 1
  cost: {metal: 135, energy: 2150}
  hit_points: 556
  speed: 2.1540
  size: 48
  weapons: [tawf013_tawf113_weapon]
  categories: [nothover, notsub, surface]
tawf114:
  name: Banisher
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 1002, energy: 22081}
  hit_points: 2250
  speed: 1.9050
  size: 64
  weapons: [tawf114_tawf_banisher]
  categories: [nothover, notsub, surface]
trem:
  name: Tremor
  side: Core
  kind: vehicle
  level: 2
  cost: {metal: 2081, energy: 48373}
  hit_points: 2700
  speed: 1.4520
  size: 64
  weapons: [trem_trem1]
  categories: [nothover, notsub, surface]
