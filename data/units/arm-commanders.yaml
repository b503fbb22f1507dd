# yaml-language-server: $schema=../schemas/units.json

armcom:
  name: Commander
  side: Arm
  kind: commander
  starting: true
  figures: {Build power: 300, Radar range: 400, Sonar range: 400, Cloak cost: 200, Metal income: 1, Energy income: 25}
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
  figures: {Build power: 30}
  cost: {metal: 721, energy: 11561}
  build_time: 24048
  hit_points: 1420
  speed: 1.2
  sight: 290
  size: 32
  weapons: [armcomlaser]
  built_by: [armalab]
