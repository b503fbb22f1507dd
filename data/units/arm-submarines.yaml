# yaml-language-server: $schema=../schemas/units.json

armsub:
  name: Lurker
  side: Arm
  kind: submarine
  level: 1
  layer: underwater
  figures: {Sonar range: 405, Energy income: 0.4}
  cost: {metal: 1151, energy: 3724}
  build_time: 9894
  hit_points: 610
  speed: 2.1
  sight: 112
  size: 48
  weapons: [arm_torpedo]
  built_by: [armsy]

armacsub:
  name: Advanced Construction Sub
  side: Arm
  kind: submarine
  level: 2
  layer: underwater
  figures: {Build power: 225, Sonar range: 400, Metal income: 0.9, Energy income: 17}
  cost: {metal: 695, energy: 7568}
  build_time: 16565
  hit_points: 360
  speed: 2.15
  sight: 120
  size: 64
  built_by: [armasy]

armscram:
  name: Fibber
  side: Arm
  kind: submarine
  level: 2
  layer: underwater
  figures: {Energy income: 0.5}
  cost: {metal: 295, energy: 2897}
  build_time: 11048
  hit_points: 450
  speed: 2.4
  sight: 150
  size: 48
  built_by: [armasy]

armsubk:
  name: Piranha
  side: Arm
  kind: submarine
  level: 2
  layer: underwater
  figures: {Sonar range: 489, Energy income: 0.5}
  cost: {metal: 1448, energy: 5481}
  build_time: 17767
  hit_points: 290
  speed: 2.4
  sight: 150
  size: 48
  weapons: [armsmart_torpedo]
  built_by: [armasy]
