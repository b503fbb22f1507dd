# yaml-language-server: $schema=../schemas/units.json

armmine1:
  name: Tiny
  side: Arm
  kind: mine
  level: 2
  self_destructs: true
  figures: {Cloak cost: 7}
  cost: {metal: 32, energy: 1017}
  build_time: 1322
  hit_points: 100
  sight: 55
  size: 16
  built_by: [armmlv]

armmine2:
  name: Area Mine
  side: Arm
  kind: mine
  level: 2
  self_destructs: true
  figures: {Cloak cost: 14}
  cost: {metal: 61, energy: 1909}
  build_time: 2481
  hit_points: 100
  sight: 70
  size: 16
  built_by: [armmlv]

armmine3:
  name: Focused Mine
  side: Arm
  kind: mine
  level: 2
  self_destructs: true
  figures: {Cloak cost: 19}
  cost: {metal: 86, energy: 2688}
  build_time: 3494
  hit_points: 100
  sight: 55
  size: 16
  built_by: [armmlv]

armmine4:
  name: HE Area Mine
  side: Arm
  kind: mine
  level: 2
  self_destructs: true
  figures: {Cloak cost: 31}
  cost: {metal: 137, energy: 4294}
  build_time: 5582
  hit_points: 100
  sight: 60
  size: 16
  built_by: [armmlv]

armmine5:
  name: Precision Mine
  side: Arm
  kind: mine
  level: 2
  self_destructs: true
  figures: {Cloak cost: 30}
  cost: {metal: 132, energy: 4135}
  build_time: 5375
  hit_points: 2000
  sight: 55
  size: 16
  built_by: [armmlv]

armmine6:
  name: Nuclear Mine
  side: Arm
  kind: mine
  level: 2
  self_destructs: true
  figures: {Cloak cost: 79}
  cost: {metal: 498, energy: 22272}
  build_time: 28953
  hit_points: 100
  sight: 100
  size: 16
  built_by: [armmlv]
