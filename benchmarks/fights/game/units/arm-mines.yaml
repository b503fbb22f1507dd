armmine1:
  name: Micro
  side: Arm
  kind: mine
  level: 2
  self_destructs: true
  cost: {metal: 5, energy: 267}
  build_time: 50
  hit_points: 10
  sight: 83.2
  size: 16
  built_by: [armdecom, armmlv]
  armor: mines
  categories: [mine, nothover, notsub, surface]

armmine3:
  name: Mega
  side: Arm
  kind: mine
  level: 2
  self_destructs: true
  cost: {metal: 21, energy: 1333}
  build_time: 125
  hit_points: 10
  sight: 83.2
  size: 16
  built_by: [armdecom, armmlv]
  armor: mines
  categories: [mine, nothover, notsub, surface]

armfmine3:
  name: Mega NS
  side: Arm
  kind: mine
  level: 3
  self_destructs: true
  cost: {metal: 27, energy: 1600}
  build_time: 150
  hit_points: 10
  sight: 78
  size: 16
  built_by: [armmls]
  armor: mines
  categories: [mine, notsub, surface]

armmine2:
  name: Kilo
  side: Arm
  kind: mine
  level: 3
  self_destructs: true
  cost: {metal: 16, energy: 1067}
  build_time: 100
  hit_points: 10
  sight: 83.2
  size: 16
  built_by: [armdecom, consul]
  armor: mines
  categories: [mine, nothover, notsub, surface]
