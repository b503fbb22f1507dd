# yaml-language-server: $schema=../schemas/units.json

corcom:
  name: Commander
  side: Core
  kind: commander
  starting: true
  figures: {Build power: 300, Radar range: 400, Sonar range: 400, Cloak cost: 200, Metal income: 1, Energy income: 25}
  cost: {metal: 23512, energy: 35838}
  build_time: 97852
  hit_points: 3000
  speed: 1.07
  sight: 290
  size: 32
  weapons: [corcomlaser, core_disintegrator]

cordecom:
  name: Decoy Commander
  side: Core
  kind: commander
  level: 2
  figures: {Build power: 30}
  cost: {metal: 705, energy: 12085}
  build_time: 26941
  hit_points: 1580
  speed: 1.07
  sight: 290
  size: 32
  weapons: [corcomlaser]
  built_by: [coralab]
