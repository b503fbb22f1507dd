# yaml-language-server: $schema=../schemas/units.json

armcom:
  name: Commander
  side: Arm
  kind: commander
  starting: true
  cost: {metal: 29854, energy: 34125}
  build_time: 95897
  hit_points: 3000
  speed: 1.2
  sight: 290
  size: 32
  weapons: [armcomlaser, arm_disintegrator]

armdecom:
  name: Decoy Commander
  side: Arm
  kind: commander
  level: 2
  cost: {metal: 721, energy: 11561}
  build_time: 24048
  hit_points: 1420
  speed: 1.2
  sight: 290
  size: 32
  weapons: [armcomlaser]
  built_by: [armalab]
