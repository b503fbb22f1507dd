armrecl:
  name: Grim Reaper
  side: Arm
  kind: submarine
  level: 1
  layer: underwater
  cost: {metal: 418, energy: 4423}
  build_time: 7407
  hit_points: 670
  speed: 2.57
  sight: 430
  size: 32
  built_by: [armsy, asubpen]
  categories: [nothover]

armsub:
  name: Lurker
  side: Arm
  kind: submarine
  level: 1
  layer: underwater
  fires_ahead_only: true
  cost: {metal: 694, energy: 3972}
  build_time: 10983
  hit_points: 835
  speed: 2.4
  sight: 400
  size: 32
  weapons: [armsub_arm_torpedo]
  built_by: [armmls, armsy, asubpen]
  armor: subs
  categories: [nothover]

armacsub:
  name: Advanced Construction Sub
  side: Arm
  kind: submarine
  level: 2
  layer: underwater
  cost: {metal: 848, energy: 11486}
  build_time: 23900
  hit_points: 360
  speed: 2.3
  sight: 156
  size: 48
  built_by: [armasy]
  categories: [nothover]

armsubk:
  name: Piranha
  side: Arm
  kind: submarine
  level: 2
  layer: underwater
  fires_ahead_only: true
  cost: {metal: 1118, energy: 10113}
  build_time: 17767
  hit_points: 895
  speed: 3.1
  sight: 390
  size: 48
  weapons: [armsubk_armsmart_torpedo]
  built_by: [armasy]
  armor: subs
  categories: [nothover]

tawf009:
  name: Serpent
  side: Arm
  kind: submarine
  level: 2
  layer: underwater
  fires_ahead_only: true
  cost: {metal: 1798, energy: 12482}
  build_time: 21087
  hit_points: 2190
  speed: 2.65
  sight: 468
  size: 48
  weapons: [tawf009_tawf009_weapon]
  built_by: [armasy]
  armor: subs
  categories: [nothover]
