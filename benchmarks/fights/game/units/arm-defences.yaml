armvulc:
  name: Vulcan
  side: Arm
  kind: defence
  cost: {metal: 45187, energy: 537220}
  build_time: 1009441
  hit_points: 29000
  sight: 700
  size: 128
  weapons: [armvulc_armvulc_weapon]
  categories: [nothover, notsub, surface]

armdl:
  name: Anemone
  side: Arm
  kind: defence
  level: 1
  cost: {metal: 288, energy: 2515}
  build_time: 4180
  hit_points: 1015
  sight: 617
  size: 32
  weapons: [armdl_coax_depthcharge]
  built_by: [armbeaver, armca, armch, armck, armcom, armcs, armcv, consul]
  categories: [nothover, notsub, surface]

armfrt:
  name: Sentry
  side: Arm
  kind: defence
  level: 1
  layer: surface
  cost: {metal: 91, energy: 1053}
  build_time: 2163
  hit_points: 340
  sight: 468
  size: 64
  weapons: [armfrt_armrl_missile]
  built_by: [armbeaver, armch, armcom, armcs, armmls]
  categories: [nothover, notsub, surface]

armllt:
  name: LLT
  side: Arm
  kind: defence
  level: 1
  cost: {metal: 86, energy: 679}
  build_time: 2662
  hit_points: 560
  sight: 494
  size: 32
  weapons: [armllt_arm_lightlaser]
  built_by: [armbeaver, armca, armch, armck, armcom, armcv]
  categories: [nothover, notsub, surface]

armrl:
  name: Defender
  side: Arm
  kind: defence
  level: 1
  cost: {metal: 84, energy: 899}
  build_time: 1843
  hit_points: 295
  sight: 455
  size: 48
  weapons: [armrl_armrl_missile]
  built_by: [armbeaver, armca, armch, armck, armcom, armcv]
  categories: [nothover, notsub, surface]

armtl:
  name: Harpoon
  side: Arm
  kind: defence
  level: 1
  layer: surface
  cost: {metal: 322, energy: 2195}
  build_time: 8240
  hit_points: 1450
  sight: 455
  size: 48
  weapons: [armtl_coax_torpedo]
  built_by: [armbeaver, armch, armcom, armcs, armmls]
  categories: [nothover, notsub, surface]

ajuno:
  name: Arm Juno
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 637, energy: 17686}
  build_time: 21833
  hit_points: 2120
  sight: 494
  size: 64
  weapons: [ajuno_juno_pulse]
  built_by: [armbeaver, armca, armch, armck, armcv]
  categories: [nothover, notsub, surface]

armcir:
  name: Chainsaw
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 749, energy: 8688}
  build_time: 12004
  hit_points: 4000
  sight: 350
  size: 64
  weapons: [armcir_arm_cir]
  built_by: [armbeaver, armca, armch, armck, armcv]
  categories: [nothover, notsub, surface]

armclaw:
  name: Dragon's Claw
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 336, energy: 1649}
  build_time: 4638
  hit_points: 1200
  closed_damage: 0.275
  sight: 440
  size: 32
  weapons: [armclaw_dclaw]
  built_by: [armbeaver, armca, armch, armck, armcs, armcv]
  categories: [nothover, notsub, surface]

armfhlt:
  name: Stingray
  side: Arm
  kind: defence
  level: 2
  layer: surface
  cost: {metal: 559, energy: 6182}
  build_time: 9670
  hit_points: 3100
  sight: 624
  size: 64
  weapons: [armfhlt_armfhlt_laser]
  built_by: [armbeaver, armch, armcs, armmls]
  categories: [nothover, notsub, surface]

armguard:
  name: Guardian
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 1491, energy: 12466}
  build_time: 21377
  hit_points: 2760
  sight: 455
  size: 48
  weapons: [armguard_armfixed_gun]
  built_by: [armbeaver, armca, armch, armck, armcv]
  categories: [nothover, notsub, surface]

armhlt:
  name: Sentinel
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 442, energy: 4691}
  build_time: 12500
  hit_points: 2325
  sight: 494
  size: 32
  weapons: [armhlt_arm_laserh1]
  built_by: [armbeaver, armca, armch, armck, armcv]
  categories: [nothover, notsub, surface]

packo:
  name: Pack0
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 361, energy: 5714}
  build_time: 5810
  hit_points: 1200
  closed_damage: 0.2
  sight: 375
  size: 48
  weapons: [packo_packo_missile]
  built_by: [armbeaver, armca, armch, armck, armcv, consul]
  categories: [nothover, notsub, surface]

tawf001:
  name: Beamer
  side: Arm
  kind: defence
  level: 2
  cost: {metal: 188, energy: 1530}
  build_time: 5324
  hit_points: 1290
  sight: 475
  size: 32
  weapons: [tawf001_tawf001_weapon]
  built_by: [armbeaver, armca, armch, armck, armcv, consul]
  categories: [nothover, notsub, surface]

armamb:
  name: Ambusher
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 2373, energy: 17942}
  build_time: 27072
  hit_points: 3600
  closed_damage: 0.25
  sight: 442
  size: 48
  weapons: [armamb_armamb_gun]
  built_by: [armaca, armack, armacv, consul]
  categories: [nothover, notsub, surface]

armanni:
  name: Annihilator
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 3502, energy: 73407}
  build_time: 52071
  hit_points: 5500
  closed_damage: 0.25
  sight: 780
  size: 64
  weapons: [armanni_ata]
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armatl:
  name: Moray
  side: Arm
  kind: defence
  level: 3
  layer: surface
  cost: {metal: 981, energy: 8594}
  build_time: 9262
  hit_points: 1520
  sight: 585
  size: 64
  weapons: [armatl_armatl_torpedo]
  built_by: [armacsub]
  categories: [nothover, notsub, surface]

armbrtha:
  name: Big Bertha
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 4463, energy: 64725}
  build_time: 85185
  hit_points: 4200
  sight: 273
  size: 64
  weapons: [armbrtha_arm_berthacannon]
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armfflak:
  name: Flakker NS
  side: Arm
  kind: defence
  level: 3
  layer: surface
  cost: {metal: 861, energy: 23233}
  build_time: 21855
  hit_points: 1730
  sight: 550
  size: 48
  weapons: [armfflak_armflak_gun]
  built_by: [armacsub, armcsa]
  categories: [nothover, notsub, surface]

armflak:
  name: Flakker
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 820, energy: 13011}
  build_time: 19005
  hit_points: 1575
  sight: 525
  size: 32
  weapons: [armflak_armflak_gun]
  built_by: [armaca, armack, armacv, consul]
  categories: [nothover, notsub, surface]

armpb:
  name: Pit Bull
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 681, energy: 13756}
  build_time: 14961
  hit_points: 2531
  closed_damage: 0.5
  sight: 598
  size: 48
  weapons: [armpb_armpb_weapon]
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armsilo:
  name: Retaliator
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 8133, energy: 89886}
  build_time: 178453
  hit_points: 5300
  sight: 455
  size: 112
  weapons: [armsilo_nuclear_missile]
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

mercury:
  name: Mercury
  side: Arm
  kind: defence
  level: 3
  cost: {metal: 1623, energy: 32262}
  build_time: 30190
  hit_points: 1550
  sight: 350
  size: 64
  weapons: [mercury_arm_advsam]
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]
