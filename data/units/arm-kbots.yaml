# yaml-language-server: $schema=../schemas/units.json

armck:
  name: Construction KBot
  side: Arm
  kind: kbot
  level: 1
  figures: {Build power: 80, Metal income: 0.25, Energy income: 8}
  cost: {metal: 120, energy: 2410}
  build_time: 5597
  hit_points: 700
  speed: 0.8
  sight: 235
  size: 32
  built_by: [armlab]

armham:
  name: Hammer
  side: Arm
  kind: kbot
  level: 1
  figures: {Energy income: 0.6}
  cost: {metal: 151, energy: 1187}
  build_time: 2340
  hit_points: 800
  speed: 1.1
  sight: 250
  size: 32
  weapons: [arm_ham]
  built_by: [armlab]

armjeth:
  name: Jethro
  side: Arm
  kind: kbot
  level: 1
  figures: {Energy income: 0.4}
  cost: {metal: 128, energy: 1219}
  build_time: 2631
  hit_points: 470
  speed: 1.4
  sight: 290
  size: 32
  weapons: [armkbot_missile]
  built_by: [armlab]

armpw:
  name: Peewee
  side: Arm
  kind: kbot
  level: 1
  figures: {Energy income: 0.3}
  cost: {metal: 53, energy: 697}
  build_time: 1452
  hit_points: 250
  speed: 1.8
  sight: 280
  size: 32
  weapons: [emg]
  built_by: [armlab]

armrock:
  name: Rocko
  side: Arm
  kind: kbot
  level: 1
  figures: {Energy income: 0.6}
  cost: {metal: 117, energy: 964}
  build_time: 1946
  hit_points: 610
  speed: 1.2
  sight: 260
  size: 32
  weapons: [kbot_rocket]
  built_by: [armlab]

armwar:
  name: Warrior
  side: Arm
  kind: kbot
  level: 1
  figures: {Energy income: 0.5}
  cost: {metal: 196, energy: 2236}
  build_time: 5709
  hit_points: 850
  speed: 1.25
  sight: 250
  size: 32
  weapons: [armwar_lcannon, armwar_emg]
  built_by: [armlab]

armack:
  name: Adv. Construction Kbot
  side: Arm
  kind: kbot
  level: 2
  figures: {Build power: 160, Metal income: 0.5, Energy income: 17}
  cost: {metal: 300, energy: 5784}
  build_time: 13432
  hit_points: 1040
  speed: 0.6
  sight: 249
  size: 32
  built_by: [armalab]

armamph:
  name: Pelican
  side: Arm
  kind: kbot
  level: 2
  figures: {Energy income: 0.4}
  cost: {metal: 255, energy: 2468}
  build_time: 5982
  hit_points: 800
  speed: 1.5
  sight: 290
  size: 48
  weapons: [armamph_weapon1, armamph_weapon2]
  built_by: [armalab]

armaser:
  name: Eraser
  side: Arm
  kind: kbot
  level: 2
  figures: {Energy income: 10}
  cost: {metal: 73, energy: 1326}
  build_time: 4937
  hit_points: 305
  speed: 1
  sight: 200
  size: 16
  built_by: [armalab]

armfast:
  name: Zipper
  side: Arm
  kind: kbot
  level: 2
  figures: {Energy income: 0.4}
  cost: {metal: 151, energy: 2221}
  build_time: 6768
  hit_points: 550
  speed: 2.53
  sight: 263
  size: 32
  weapons: [arm_fast]
  built_by: [armalab]

armfido:
  name: Fido
  side: Arm
  kind: kbot
  level: 2
  figures: {Energy income: 0.8}
  cost: {metal: 398, energy: 3556}
  build_time: 10827
  hit_points: 1000
  speed: 1.75
  sight: 245
  size: 32
  weapons: [gauss]
  built_by: [armalab]

armmark:
  name: Marky
  side: Arm
  kind: kbot
  level: 2
  figures: {Radar range: 1250, Energy income: 15}
  cost: {metal: 95, energy: 1152}
  build_time: 3800
  hit_points: 320
  speed: 0.94
  sight: 240
  size: 32
  built_by: [armalab]

armmav:
  name: Maverick
  side: Arm
  kind: kbot
  level: 2
  figures: {Energy income: 0.4}
  cost: {metal: 492, energy: 10914}
  build_time: 24850
  hit_points: 870
  speed: 1.4
  sight: 290
  size: 32
  weapons: [armmav_weapon]
  built_by: [armalab]

armsnipe:
  name: Shooter
  side: Arm
  kind: kbot
  level: 2
  figures: {Cloak cost: 780, Energy income: 0.9}
  cost: {metal: 935, energy: 14727}
  build_time: 28137
  hit_points: 320
  speed: 1.1
  sight: 290
  size: 32
  weapons: [armsnipe_weapon]
  built_by: [armalab]

armspy:
  name: Infiltrator
  side: Arm
  kind: kbot
  level: 2
  figures: {Cloak cost: 210, Energy income: 0.4}
  cost: {metal: 128, energy: 9219}
  build_time: 22631
  hit_points: 270
  speed: 1.9
  sight: 280
  size: 32
  built_by: [armalab]

armvader:
  name: Invader
  side: Arm
  kind: kbot
  level: 2
  self_destructs: true
  figures: {Energy income: 0.1}
  cost: {metal: 61, energy: 5473}
  build_time: 7901
  hit_points: 185
  speed: 0.42
  sight: 101
  size: 16
  built_by: [armalab]

armzeus:
  name: Zeus
  side: Arm
  kind: kbot
  level: 2
  figures: {Energy income: 1.1}
  cost: {metal: 267, energy: 2228}
  build_time: 5478
  hit_points: 875
  speed: 1
  sight: 255
  size: 32
  weapons: [lightning]
  built_by: [armalab]
