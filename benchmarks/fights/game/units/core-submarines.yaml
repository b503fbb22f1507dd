correcl:
  name: Death Cavalry
  side: Core
  kind: submarine
  level: 1
  layer: underwater
  cost: {metal: 421, energy: 4204}
  build_time: 7596
  hit_points: 621
  speed: 2.61
  sight: 430
  size: 32
  built_by: [corsy, csubpen]
  categories: [nothover]

corsub:
  name: Snake
  side: Core
  kind: submarine
  level: 1
  layer: underwater
  fires_ahead_only: true
  cost: {metal: 724, energy: 4162}
  build_time: 10895
  hit_points: 835
  speed: 2.3
  sight: 400
  size: 32
  weapons: [corsub_arm_torpedo]
  built_by: [cormls, corsy, csubpen]
  armor: subs
  categories: [nothover]

coracsub:
  name: Advanced Construction Sub
  side: Core
  kind: submarine
  level: 2
  layer: underwater
  cost: {metal: 844, energy: 11638}
  build_time: 24205
  hit_points: 370
  speed: 2.07
  sight: 156
  size: 48
  built_by: [corasy]
  categories: [nothover]

corshark:
  name: Shark
  side: Core
  kind: submarine
  level: 2
  layer: underwater
  fires_ahead_only: true
  cost: {metal: 1020, energy: 9861}
  build_time: 15529
  hit_points: 835
  speed: 3.04
  sight: 390
  size: 48
  weapons: [corshark_armsmart_torpedo]
  built_by: [corasy]
  armor: subs
  categories: [nothover]

corssub:
  name: Leviathan
  side: Core
  kind: submarine
  level: 2
  layer: underwater
  fires_ahead_only: true
  cost: {metal: 1874, energy: 12736}
  build_time: 23007
  hit_points: 2320
  speed: 2.59
  sight: 520
  size: 48
  weapons: [corssub_corssub_weapon]
  built_by: [corasy]
  armor: subs
  categories: [nothover]
