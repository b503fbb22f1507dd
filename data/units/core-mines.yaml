# yaml-language-server: $schema=../schemas/units.json

cormine1:
  name: M-104
  side: Core
  kind: mine
  level: 2
  self_destructs: true
  figures: {Cloak cost: 5}
  cost: {metal: 20, energy: 532}
  build_time: 665
  hit_points: 200
  sight: 55
  size: 16
  built_by: [cormlv]

cormine2:
  name: M-209
  side: Core
  kind: mine
  level: 2
  self_destructs: true
  figures: {Cloak cost: 11}
  cost: {metal: 48, energy: 1156}
  build_time: 1445
  hit_points: 200
  sight: 55
  size: 16
  built_by: [cormlv]

cormine3:
  name: M-303
  side: Core
  kind: mine
  level: 2
  self_destructs: true
  figures: {Cloak cost: 15}
  cost: {metal: 73, energy: 1704}
  build_time: 2130
  hit_points: 200
  sight: 55
  size: 16
  built_by: [cormlv]

cormine4:
  name: M-420
  side: Core
  kind: mine
  level: 2
  self_destructs: true
  figures: {Cloak cost: 21}
  cost: {metal: 104, energy: 2342}
  build_time: 2927
  hit_points: 200
  sight: 55
  size: 16
  built_by: [cormlv]

cormine5:
  name: M-515
  side: Core
  kind: mine
  level: 2
  self_destructs: true
  figures: {Cloak cost: 70}
  cost: {metal: 264, energy: 7607}
  build_time: 9508
  hit_points: 200
  sight: 70
  size: 16
  built_by: [cormlv]

cormine6:
  name: M-610
  side: Core
  kind: mine
  level: 2
  self_destructs: true
  figures: {Cloak cost: 123}
  cost: {metal: 595, energy: 26172}
  build_time: 32715
  hit_points: 200
  sight: 90
  size: 16
  built_by: [cormlv]
