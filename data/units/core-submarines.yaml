# yaml-language-server: $schema=../schemas/units.json

corsub:
  name: Snake
  side: Core
  kind: submarine
  level: 1
  layer: underwater
  figures: {Sonar range: 400, Energy income: 0.4}
  cost: {metal: 1199, energy: 3902}
  build_time: 9729
  hit_points: 590
  speed: 2.05
  sight: 112
  size: 64
  weapons: [core_torpedo]
  built_by: [corsy]

coracsub:
  name: Advanced Construction Sub
  side: Core
  kind: submarine
  level: 2
  layer: underwater
  figures: {Build power: 225, Sonar range: 500, Metal income: 0.9, Energy income: 16.4}
  cost: {metal: 690, energy: 7911}
  build_time: 17228
  hit_points: 370
  speed: 2.05
  sight: 120
  size: 64
  built_by: [corasy]

corshark:
  name: Shark
  side: Core
  kind: submarine
  level: 2
  layer: underwater
  figures: {Sonar range: 450, Energy income: 0.5}
  cost: {metal: 1356, energy: 5245}
  build_time: 17529
  hit_points: 276
  speed: 2.5
  sight: 150
  size: 48
  weapons: [corsmart_torpedo]
  built_by: [corasy]

corssub:
  name: Leviathan
  side: Core
  kind: submarine
  level: 2
  layer: underwater
  figures: {Sonar range: 658, Energy income: 0.5}
  cost: {metal: 3850, energy: 19940}
  build_time: 38567
  hit_points: 3052
  speed: 1.9
  sight: 490
  size: 48
  weapons: [corssub_weapon]
  built_by: [corasy]
