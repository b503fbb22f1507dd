corah:
  name: Slinger
  side: Core
  kind: hovercraft
  level: 2
  cost: {metal: 253, energy: 4745}
  build_time: 3652
  hit_points: 1008
  speed: 3.34
  sight: 509
  size: 48
  weapons: [corah_coreah_weapon]
  built_by: [corfhp, corhp]
  categories: [notsub, surface]

corch:
  name: Construction Hovercraft
  side: Core
  kind: hovercraft
  level: 2
  cost: {metal: 164, energy: 2956}
  build_time: 4576
  hit_points: 1341
  speed: 2.3
  sight: 338
  size: 48
  built_by: [corfhp, corhp]
  categories: [notsub, surface]

cormh:
  name: Nixer
  side: Core
  kind: hovercraft
  level: 2
  cost: {metal: 195, energy: 3314}
  build_time: 3579
  hit_points: 495
  speed: 2.42
  sight: 509
  size: 48
  weapons: [cormh_cormh_weapon]
  built_by: [corfhp, corhp]
  categories: [notsub, surface]

corsh:
  name: Scrubber
  side: Core
  kind: hovercraft
  level: 2
  cost: {metal: 76, energy: 1535}
  build_time: 4079
  hit_points: 230
  speed: 4.26
  sight: 509
  size: 48
  weapons: [corsh_armsh_weapon]
  built_by: [corfhp, corhp]
  categories: [notsub, surface]

corsnap:
  name: Snapper
  side: Core
  kind: hovercraft
  level: 2
  cost: {metal: 316, energy: 3313}
  build_time: 3791
  hit_points: 1462
  speed: 2.3
  sight: 491
  size: 48
  weapons: [corsnap_armanac_weapon]
  built_by: [corfhp, corhp]
  categories: [notsub, surface]

corthovr:
  name: Turtle
  side: Core
  kind: hovercraft
  level: 2
  cost: {metal: 693, energy: 8044}
  build_time: 19587
  hit_points: 5020
  speed: 2.18
  sight: 325
  size: 64
  built_by: [corfhp, corhp]
  categories: [notsub, surface]

nsaclash:
  name: Halberd
  side: Core
  kind: hovercraft
  level: 2
  cost: {metal: 640, energy: 13025}
  build_time: 12907
  hit_points: 3465
  speed: 1.48
  sight: 349
  size: 48
  weapons: [nsaclash_core_canlaser]
  built_by: [corfhp, corhp]
  categories: [notsub, surface]
