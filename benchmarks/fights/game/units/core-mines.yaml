cormine1:
  name: '11'
  side: Core
  kind: mine
  level: 2
  self_destructs: true
  cost: {metal: 5, energy: 267}
  build_time: 50
  hit_points: 10
  sight: 83.2
  size: 16
  built_by: [cordecom, cormlv]
  armor: mines
  categories: [mine, nothover, notsub, surface]

cormine3:
  name: '1100'
  side: Core
  kind: mine
  level: 2
  self_destructs: true
  cost: {metal: 21, energy: 1333}
  build_time: 125
  hit_points: 10
  sight: 83.2
  size: 16
  built_by: [cordecom, cormlv]
  armor: mines
  categories: [mine, nothover, notsub, surface]

corfmine3:
  name: 1100 NS
  side: Core
  kind: mine
  level: 3
  self_destructs: true
  cost: {metal: 27, energy: 1600}
  build_time: 150
  hit_points: 10
  sight: 71.5
  size: 16
  built_by: [cormls]
  armor: mines
  categories: [mine, notsub, surface]

cormine2:
  name: '110'
  side: Core
  kind: mine
  level: 3
  self_destructs: true
  cost: {metal: 16, energy: 1067}
  build_time: 100
  hit_points: 10
  sight: 83.2
  size: 16
  built_by: [cordecom, corfast]
  armor: mines
  categories: [mine, nothover, notsub, surface]

cormine4:
  name: '112'
  side: Core
  kind: mine
  level: 3
  self_destructs: true
  cost: {metal: 16, energy: 1067}
  build_time: 200
  hit_points: 10
  sight: 83.2
  size: 16
  built_by: [commando]
  armor: mines
  categories: [mine, nothover, notsub, surface]
