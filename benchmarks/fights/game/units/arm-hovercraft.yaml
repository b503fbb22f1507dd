armah:
  name: Swatter
  side: Arm
  kind: hovercraft
  level: 2
  cost: {metal: 231, energy: 4519}
  build_time: 3565
  hit_points: 959
  speed: 3.34
  sight: 509
  size: 48
  weapons: [armah_armah_weapon]
  built_by: [armfhp, armhp]
  categories: [notsub, surface]

armamph:
  name: Pelican
  side: Arm
  kind: hovercraft
  level: 2
  cost: {metal: 261, energy: 2633}
  build_time: 5182
  hit_points: 910
  speed: 3
  sight: 377
  size: 48
  weapons: [armamph_armamph_weapon1, armamph_armamph_missile]
  built_by: [armalab, armmls]
  categories: [notsub, surface]

armanac:
  name: Anaconda
  side: Arm
  kind: hovercraft
  level: 2
  cost: {metal: 287, energy: 2607}
  build_time: 3194
  hit_points: 1377
  speed: 2.53
  sight: 509
  size: 48
  weapons: [armanac_armanac_weapon]
  built_by: [armfhp, armhp]
  categories: [notsub, surface]

armch:
  name: Construction Hovercraft
  side: Arm
  kind: hovercraft
  level: 2
  cost: {metal: 145, energy: 2691}
  build_time: 4472
  hit_points: 1296
  speed: 2.53
  sight: 351
  size: 48
  built_by: [armfhp, armhp]
  categories: [notsub, surface]

armmh:
  name: Wombat
  side: Arm
  kind: hovercraft
  level: 2
  cost: {metal: 174, energy: 3010}
  build_time: 3298
  hit_points: 477
  speed: 2.42
  sight: 509
  size: 48
  weapons: [armmh_armmh_weapon]
  built_by: [armfhp, armhp]
  categories: [notsub, surface]

armsh:
  name: Skimmer
  side: Arm
  kind: hovercraft
  level: 2
  cost: {metal: 93, energy: 1434}
  build_time: 3896
  hit_points: 260
  speed: 4.49
  sight: 582
  size: 48
  weapons: [armsh_armsh_weapon]
  built_by: [armfhp, armhp]
  categories: [notsub, surface]

armthovr:
  name: Bear
  side: Arm
  kind: hovercraft
  level: 2
  cost: {metal: 709, energy: 8467}
  build_time: 20341
  hit_points: 5160
  speed: 2.07
  sight: 325
  size: 64
  built_by: [armfhp, armhp]
  categories: [notsub, surface]
