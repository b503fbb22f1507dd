# yaml-language-server: $schema=../schemas/units.json

corap:
  name: Aircraft Plant
  side: Core
  kind: factory
  level: 1
  figures: {Build power: 100, Radar range: 510}
  cost: {metal: 830, energy: 1340}
  build_time: 7180
  hit_points: 1925
  sight: 210
  size: 112
  built_by: [coraca, corca, corch, corck, corcom, corcsa, corcv]

corlab:
  name: Kbot Lab
  side: Core
  kind: factory
  level: 1
  figures: {Build power: 100}
  cost: {metal: 680, energy: 1250}
  build_time: 7000
  hit_points: 2600
  sight: 221
  size: 96
  built_by: [corack, corca, corch, corck, corcom, corcsa, corcv]

corsy:
  name: Shipyard
  side: Core
  kind: factory
  level: 1
  layer: surface
  figures: {Build power: 100, Metal income: 0.5}
  cost: {metal: 600, energy: 750}
  build_time: 6000
  hit_points: 2490
  sight: 213
  size: 128
  built_by: [coracsub, corca, corch, corck, corcom, corcs, corcsa, corcv]

corvp:
  name: Vehicle Plant
  side: Core
  kind: factory
  level: 1
  figures: {Build power: 100}
  cost: {metal: 600, energy: 1100}
  build_time: 6700
  hit_points: 2550
  sight: 215
  size: 112
  built_by: [coracv, corca, corch, corck, corcom, corcsa, corcv]

coraap:
  name: Adv. Aircraft Plant
  side: Core
  kind: factory
  level: 2
  figures: {Build power: 200, Radar range: 1150}
  cost: {metal: 2191, energy: 4422}
  build_time: 17232
  hit_points: 2200
  sight: 235
  size: 112
  built_by: [corca]

coralab:
  name: Adv. Kbot Lab
  side: Core
  kind: factory
  level: 2
  figures: {Build power: 200}
  cost: {metal: 1972, energy: 3625}
  build_time: 14000
  hit_points: 3170
  sight: 222
  size: 112
  built_by: [corck]

corasy:
  name: Adv. Shipyard
  side: Core
  kind: factory
  level: 2
  layer: surface
  figures: {Build power: 200, Metal income: 1}
  cost: {metal: 2460, energy: 2325}
  build_time: 13080
  hit_points: 2760
  sight: 232
  size: 128
  built_by: [corcs]

coravp:
  name: Adv. Vehicle Plant
  side: Core
  kind: factory
  level: 2
  figures: {Build power: 200}
  cost: {metal: 1947, energy: 3520}
  build_time: 15410
  hit_points: 2580
  sight: 220
  size: 128
  built_by: [corcv]

corhp:
  name: Hovercraft Platform
  side: Core
  kind: factory
  level: 2
  figures: {Build power: 200}
  cost: {metal: 1793, energy: 5421}
  build_time: 19005
  hit_points: 3356
  sight: 240
  size: 128
  built_by: [corca, corch, corck, corcsa, corcv]

corgant:
  name: Krogoth Gantry
  side: Core
  kind: factory
  level: 3
  figures: {Build power: 200}
  cost: {metal: 6587, energy: 9574}
  build_time: 41937
  hit_points: 3050
  sight: 210
  size: 144
  built_by: [corack]

corplat:
  name: Seaplane Platform
  side: Core
  kind: factory
  level: 3
  layer: underwater
  figures: {Build power: 200, Metal income: 1}
  cost: {metal: 2305, energy: 5367}
  build_time: 20102
  hit_points: 2000
  sight: 130
  size: 112
  built_by: [coracsub]
