corap:
  name: Aircraft Plant
  side: Core
  kind: factory
  level: 1
  cost: {metal: 885, energy: 1429}
  build_time: 7180
  hit_points: 1925
  sight: 273
  size: 128
  built_by: [coraca, corca, corch, corck, corcom, corcsa, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

corlab:
  name: Kbot Lab
  side: Core
  kind: factory
  level: 1
  cost: {metal: 619, energy: 1333}
  build_time: 7000
  hit_points: 2600
  sight: 287.3
  size: 96
  built_by: [corack, corca, corch, corck, corcom, corcv, corfast, cormuskrat]
  categories: [nothover, notsub, surface]

corsy:
  name: Shipyard
  side: Core
  kind: factory
  level: 1
  layer: surface
  cost: {metal: 443, energy: 800}
  build_time: 6000
  hit_points: 3850
  sight: 340
  size: 128
  built_by: [coracsub, corca, corch, corck, corcom, corcs, corcsa, corcv, cormls, cormuskrat]
  categories: [nothover, notsub, surface]

corvp:
  name: Vehicle Plant
  side: Core
  kind: factory
  level: 1
  cost: {metal: 771, energy: 1890}
  build_time: 7151
  hit_points: 2650
  sight: 279
  size: 112
  built_by: [coracv, corca, corch, corck, corcom, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

coraap:
  name: Advanced Aircraft Plant
  side: Core
  kind: factory
  level: 2
  cost: {metal: 3178, energy: 28342}
  build_time: 20678
  hit_points: 3520
  sight: 305.5
  size: 128
  built_by: [coraca, corca, corcsa]
  categories: [nothover, notsub, surface]

coralab:
  name: Advanced Kbot Lab
  side: Core
  kind: factory
  level: 2
  cost: {metal: 2860, energy: 16247}
  build_time: 16819
  hit_points: 4072
  sight: 288.6
  size: 112
  built_by: [corack, corck]
  categories: [nothover, notsub, surface]

corasy:
  name: Advanced Shipyard
  side: Core
  kind: factory
  level: 2
  layer: surface
  cost: {metal: 3125, energy: 10414}
  build_time: 15696
  hit_points: 5300
  sight: 301.6
  size: 192
  built_by: [coracsub, corcs, corcsa]
  categories: [nothover, notsub, surface]

coravp:
  name: Advanced Vehicle Plant
  side: Core
  kind: factory
  level: 2
  cost: {metal: 2823, energy: 15770}
  build_time: 18492
  hit_points: 4628
  sight: 286
  size: 144
  built_by: [coracv, corcv]
  categories: [nothover, notsub, surface]

corfhp:
  name: Floating Hovercraft Platform
  side: Core
  kind: factory
  level: 2
  layer: surface
  cost: {metal: 1173, energy: 5421}
  build_time: 17817
  hit_points: 3356
  sight: 312
  size: 128
  built_by: [corch, corcs, cormls, cormuskrat]
  categories: [nothover, notsub, surface]

corhp:
  name: Hovercraft Platform
  side: Core
  kind: factory
  level: 2
  cost: {metal: 1087, energy: 4336}
  build_time: 14253
  hit_points: 3356
  sight: 312
  size: 128
  built_by: [corca, corch, corck, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

corplat:
  name: Seaplane Platform
  side: Core
  kind: factory
  level: 2
  layer: surface
  cost: {metal: 1631, energy: 18486}
  build_time: 17102
  hit_points: 2000
  sight: 169
  size: 112
  built_by: [coraca, coracsub, corcs, corcsa]
  categories: [nothover, notsub, surface]

csubpen:
  name: Amphibious Complex
  side: Core
  kind: factory
  level: 2
  layer: underwater
  cost: {metal: 1271, energy: 5637}
  build_time: 11402
  hit_points: 2500
  sight: 240
  size: 128
  built_by: [coracsub, corch, corcs, cormls, cormuskrat]
  categories: [nothover, notsub, surface]

corgant:
  name: Experimental Gantry
  side: Core
  kind: factory
  level: 3
  cost: {metal: 9200, energy: 62426}
  build_time: 67321
  hit_points: 16000
  sight: 273
  size: 144
  built_by: [corack]
  categories: [nothover, notsub, surface]

corgantuw:
  name: Experimental Gantry
  side: Core
  kind: factory
  level: 3
  layer: underwater
  cost: {metal: 9200, energy: 62426}
  build_time: 67321
  hit_points: 16000
  sight: 273
  size: 144
  built_by: [coracsub]
  categories: [nothover, notsub, surface]
