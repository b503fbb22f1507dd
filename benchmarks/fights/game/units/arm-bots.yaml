armck:
  name: Construction Kbot
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 109, energy: 1622}
  build_time: 3453
  hit_points: 540
  speed: 1.2
  sight: 305
  size: 32
  built_by: [armlab]
  categories: [nothover, notsub, surface]

armflea:
  name: Flea
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 15, energy: 343}
  build_time: 789
  hit_points: 50
  speed: 4.4
  sight: 550
  size: 16
  weapons: [armflea_flea_laser]
  built_by: [armlab]
  categories: [nothover, notsub, surface]

armham:
  name: Hammer
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 129, energy: 1313}
  build_time: 2210
  hit_points: 810
  speed: 1.54
  sight: 380
  size: 32
  weapons: [armham_arm_ham]
  built_by: [armlab]
  categories: [nothover, notsub, surface]

armjeth:
  name: Jethro
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 123, energy: 1170}
  build_time: 1831
  hit_points: 570
  speed: 1.8750
  sight: 377
  size: 32
  weapons: [armjeth_armkbot_missile]
  built_by: [armlab, asubpen, consul]
  categories: [nothover, notsub, surface]

armpw:
  name: Peewee
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 47, energy: 938}
  build_time: 1420
  hit_points: 300
  speed: 2.8
  sight: 429
  size: 32
  weapons: [armpw_emg]
  built_by: [armlab, consul]
  categories: [nothover, notsub, surface]

armrectr:
  name: Rector
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 109, energy: 1493}
  build_time: 2400
  hit_points: 200
  speed: 2.6
  sight: 430
  size: 32
  built_by: [armlab]
  categories: [nothover, notsub, surface]

armrock:
  name: Rocko
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 119, energy: 1056}
  build_time: 2015
  hit_points: 650
  speed: 1.74
  sight: 338
  size: 32
  weapons: [armrock_arm_kbot_rocket]
  built_by: [armlab]
  categories: [nothover, notsub, surface]

armwar:
  name: Warrior
  side: Arm
  kind: bot
  level: 1
  cost: {metal: 265, energy: 3140}
  build_time: 3828
  hit_points: 1300
  speed: 1.5
  sight: 350
  size: 32
  weapons: [armwar_armwar_laser]
  built_by: [armlab]
  categories: [nothover, notsub, surface]

armaak:
  name: Archangel
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 515, energy: 5617}
  build_time: 6958
  hit_points: 1020
  speed: 1.58
  sight: 400
  size: 32
  weapons: [armaak_armaakbot_missile1, armaak_armaakbot_missile2, armaak_armaakbot_missile2, armaak_aakflak]
  built_by: [armalab, asubpen]
  categories: [nothover, notsub, surface]

armack:
  name: Advanced Construction Kbot
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 370, energy: 6534}
  build_time: 9432
  hit_points: 840
  speed: 1.15
  sight: 323.7
  size: 32
  built_by: [armalab]
  categories: [nothover, notsub, surface]

armaser:
  name: Eraser
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 78, energy: 1414}
  build_time: 4937
  hit_points: 305
  speed: 1.61
  sight: 260
  size: 32
  built_by: [armalab, armfark]
  categories: [nothover, notsub, surface]

armdecom:
  name: Commander
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 769, energy: 12332}
  build_time: 24048
  hit_points: 3000
  speed: 1.25
  sight: 377
  size: 32
  weapons: [armdecom_armcomlaser, armdecom_decoy_disintegrator]
  built_by: [armalab, asubpen]
  armor: commanders
  categories: [nothover, notsub, surface]

armfark:
  name: Fark
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 214, energy: 2979}
  build_time: 4302
  hit_points: 300
  speed: 2.64
  sight: 377
  size: 32
  built_by: [armalab]
  categories: [nothover, notsub, surface]

armfast:
  name: Zipper
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 189, energy: 4674}
  build_time: 3960
  hit_points: 620
  speed: 3.71
  sight: 351
  size: 32
  weapons: [armfast_arm_fast]
  built_by: [armalab]
  categories: [nothover, notsub, surface]

armfboy:
  name: Fatboy
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 1513, energy: 11939}
  build_time: 22397
  hit_points: 7000
  speed: 1
  sight: 510
  size: 48
  weapons: [armfboy_arm_fatboy_notalaser]
  built_by: [armalab]
  categories: [nothover, notsub, surface]

armfido:
  name: Fido
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 270, energy: 5615}
  build_time: 6232
  hit_points: 1150
  speed: 2.3
  sight: 400
  size: 32
  weapons: [armfido_gauss]
  built_by: [armalab, consul]
  categories: [nothover, notsub, surface]

armmark:
  name: Marky
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 101, energy: 1229}
  build_time: 3800
  hit_points: 320
  speed: 1.35
  sight: 900
  size: 32
  built_by: [armalab, armfark]
  categories: [nothover, notsub, surface]

armmav:
  name: Maverick
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 699, energy: 12992}
  build_time: 18384
  hit_points: 1300
  speed: 1.65
  sight: 550
  size: 32
  weapons: [armmav_armmav_weapon]
  built_by: [armalab, consul]
  categories: [nothover, notsub, surface]

armscab:
  name: Scarab
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 1173, energy: 29867}
  build_time: 40000
  hit_points: 780
  closed_damage: 0.5
  speed: 1.7
  sight: 450
  size: 48
  weapons: [armscab_armscab_weapon]
  built_by: [armalab]
  categories: [nothover, notsub, surface]

armsnipe:
  name: Sharpshooter
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 683, energy: 19636}
  build_time: 19137
  hit_points: 520
  speed: 1.18
  sight: 455
  size: 32
  weapons: [armsnipe_armsnipe_weapon]
  built_by: [armalab]
  categories: [nothover, notsub, surface]

armspid:
  name: Spider
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 177, energy: 3381}
  build_time: 5090
  hit_points: 850
  speed: 2.5
  sight: 550
  size: 32
  weapons: [armspid_spider]
  built_by: [armalab]
  categories: [nothover, notsub, surface]

armsptk:
  name: Recluse
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 400, energy: 4480}
  build_time: 8775
  hit_points: 1050
  speed: 1.72
  sight: 440
  size: 48
  weapons: [armsptk_adv_rocket]
  built_by: [armalab, consul]
  categories: [nothover, notsub, surface]

armspy:
  name: Infiltrator
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 137, energy: 8767}
  build_time: 17631
  hit_points: 270
  speed: 2.18
  sight: 550
  size: 32
  built_by: [armalab]
  categories: [nothover, notsub, surface]

armvader:
  name: Invader
  side: Arm
  kind: bot
  level: 2
  self_destructs: true
  cost: {metal: 65, energy: 5838}
  build_time: 7901
  hit_points: 400
  speed: 2.8
  sight: 273
  size: 32
  built_by: [armalab]
  armor: crawlingbombs
  categories: [nothover, notsub, surface]

armzeus:
  name: Zeus
  side: Arm
  kind: bot
  level: 2
  cost: {metal: 351, energy: 6046}
  build_time: 7252
  hit_points: 2650
  speed: 1.58
  sight: 331.5
  size: 32
  weapons: [armzeus_lightning]
  built_by: [armalab]
  categories: [nothover, notsub, surface]

armbanth:
  name: Bantha
  side: Arm
  kind: bot
  level: 3
  cost: {metal: 13537, energy: 285812}
  build_time: 276057
  hit_points: 50000
  speed: 1.65
  sight: 617
  size: 48
  weapons: [armbanth_armbantha_fire, armbanth_tehlazerofdewm, armbanth_bantha_rocket]
  built_by: [armshltx, armshltxuw]
  categories: [nothover, notsub, surface]

armraz:
  name: Razorback
  side: Arm
  kind: bot
  level: 3
  cost: {metal: 3815, energy: 67505}
  build_time: 88566
  hit_points: 12000
  speed: 2.3
  sight: 450
  size: 64
  weapons: [armraz_mech_rapidlaser]
  built_by: [armshltx]
  categories: [nothover, notsub, surface]

armshock:
  name: Vanguard
  side: Arm
  kind: bot
  level: 3
  cost: {metal: 3328, energy: 70066}
  build_time: 91096
  hit_points: 9000
  speed: 1.1
  sight: 625
  size: 64
  weapons: [armshock_shocker]
  built_by: [armshltx]
  categories: [nothover, notsub, surface]
