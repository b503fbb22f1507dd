# yaml-language-server: $schema=../schemas/units.json

armah:
  name: Swatter
  side: Arm
  kind: hovercraft
  level: 2
  figures: {Energy income: 2.6}
  cost: {metal: 120, energy: 1444}
  build_time: 3747
  hit_points: 375
  speed: 2.9
  sight: 280
  size: 48
  weapons: [armah_weapon]
  built_by: [armhp]

armanac:
  name: Anaconda
  side: Arm
  kind: hovercraft
  level: 2
  figures: {Energy income: 2.6}
  cost: {metal: 272, energy: 2856}
  build_time: 8115
  hit_points: 880
  speed: 2.6
  sight: 280
  size: 48
  weapons: [armanac_weapon]
  built_by: [armhp]

armch:
  name: Construction Hovercraft
  side: Arm
  kind: hovercraft
  level: 2
  figures: {Build power: 80, Metal income: 0.3, Energy income: 16}
  cost: {metal: 396, energy: 4370}
  build_time: 10494
  hit_points: 723
  speed: 2.2
  sight: 270
  size: 48
  built_by: [armhp]

armmh:
  name: Wombat
  side: Arm
  kind: hovercraft
  level: 2
  figures: {Energy income: 2.6}
  cost: {metal: 325, energy: 3131}
  build_time: 17933
  hit_points: 450
  speed: 2.1
  sight: 280
  size: 48
  weapons: [armmh_weapon]
  built_by: [armhp]

armsh:
  name: Skimmer
  side: Arm
  kind: hovercraft
  level: 2
  figures: {Energy income: 2.6}
  cost: {metal: 76, energy: 1169}
  build_time: 3388
  hit_points: 200
  speed: 3.7
  sight: 280
  size: 48
  weapons: [armsh_weapon]
  built_by: [armhp]

armthovr:
  name: Bear
  side: Arm
  kind: hovercraft
  level: 2
  figures: {Energy income: 2.4}
  cost: {metal: 665, energy: 7938}
  build_time: 20341
  hit_points: 1150
  speed: 1.8
  sight: 250
  size: 64
  built_by: [armhp]
