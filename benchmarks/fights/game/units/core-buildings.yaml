corfgate:
  name: Atoll
  side: Core
  kind: building
  layer: surface
  scripted: true
  cost: {metal: 4097, energy: 73949}
  build_time: 59060
  hit_points: 3700
  sight: 600
  size: 64
  categories: [notsub]

cordrag:
  name: Dragon's Teeth
  side: Core
  kind: building
  level: 1
  cost: {metal: 11, energy: 160}
  build_time: 255
  hit_points: 2500
  sight: 1
  size: 32
  built_by: [commando, corca, corch, corck, corcom, corcs, corcv, cormlv, cormuskrat]
  categories: [nothover, notsub, surface]

corestor:
  name: Energy Storage
  side: Core
  kind: building
  level: 1
  cost: {metal: 177, energy: 1770}
  build_time: 4257
  hit_points: 1800
  sight: 273
  size: 64
  built_by: [corca, corch, corck, corcom, corcv, cordecom, cormuskrat]
  categories: [nothover, notsub, surface]

coreyes:
  name: Dragon's Eye
  side: Core
  kind: building
  level: 1
  cost: {metal: 32, energy: 853}
  build_time: 750
  hit_points: 250
  sight: 540
  size: 16
  built_by: [commando, corca, corch, corck, corcom, corcs, corcv, corfast, cormls, cormlv, cormuskrat]
  categories: [nothover, notsub, surface]

corfdrag:
  name: Shark's Teeth
  side: Core
  kind: building
  level: 1
  layer: surface
  cost: {metal: 21, energy: 672}
  build_time: 1000
  hit_points: 15000
  sight: 1
  size: 32
  built_by: [corch, corcom, corcs, cormuskrat]
  categories: [nothover, notsub, surface]

corfmkr:
  name: Floating Energy Converter
  side: Core
  kind: building
  level: 1
  layer: surface
  cost: {metal: 1, energy: 2429}
  build_time: 2682
  hit_points: 120
  sight: 273
  size: 48
  built_by: [corch, corcom, corcs, cordecom, cormuskrat]
  categories: [nothover, notsub, surface]

corfrad:
  name: Floating Radar Tower
  side: Core
  kind: building
  level: 1
  layer: surface
  cost: {metal: 131, energy: 1124}
  build_time: 1783
  hit_points: 103
  sight: 740
  size: 48
  built_by: [corch, corcom, corcs, cormls, cormuskrat]
  categories: [nothover, notsub, surface]

cormakr:
  name: Energy Converter
  side: Core
  kind: building
  level: 1
  cost: {metal: 1, energy: 1233}
  build_time: 2682
  hit_points: 150
  sight: 273
  size: 64
  built_by: [corca, corch, corck, corcom, corcv, cordecom, cormuskrat]
  categories: [nothover, notsub, surface]

cormex:
  name: Metal Extractor
  side: Core
  kind: building
  level: 1
  cost: {metal: 54, energy: 548}
  build_time: 1874
  hit_points: 175
  sight: 273
  size: 48
  built_by: [corca, corch, corck, corcom, corcv, cordecom, corfast, cormuskrat]
  categories: [nothover, notsub, surface]

cormstor:
  name: Metal Storage
  side: Core
  kind: building
  level: 1
  cost: {metal: 341, energy: 587}
  build_time: 2925
  hit_points: 1915
  sight: 273
  size: 80
  built_by: [corca, corch, corck, corcom, corcv, cordecom, cormuskrat]
  categories: [nothover, notsub, surface]

corrad:
  name: Radar Tower
  side: Core
  kind: building
  level: 1
  cost: {metal: 58, energy: 640}
  build_time: 1137
  hit_points: 81
  sight: 680
  size: 32
  built_by: [corca, corch, corck, corcom, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

corsolar:
  name: Solar Collector
  side: Core
  kind: building
  level: 1
  cost: {metal: 150, energy: 0}
  build_time: 2766
  hit_points: 320
  closed_damage: 0.5
  sight: 273
  size: 80
  built_by: [corca, corch, corck, corcom, corcv, cordecom, corfast, cormuskrat]
  categories: [nothover, notsub, surface]

corsonar:
  name: Sonar Station
  side: Core
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 21, energy: 426}
  build_time: 900
  hit_points: 52
  sight: 485
  size: 32
  built_by: [corch, corcom, corcs, cormls, cormuskrat]
  categories: [nothover, notsub, surface]

cortide:
  name: Tidal Generator
  side: Core
  kind: building
  level: 1
  layer: surface
  cost: {metal: 86, energy: 311}
  build_time: 2094
  hit_points: 354
  sight: 130
  size: 48
  built_by: [corch, corcom, corcs, cordecom, cormls, cormuskrat]
  categories: [nothover, notsub, surface]

coruwes:
  name: Underwater Energy Storage
  side: Core
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 299, energy: 2709}
  build_time: 7241
  hit_points: 3042
  sight: 169
  size: 64
  built_by: [corch, corcom, corcs, cordecom, cormuskrat]
  categories: [nothover, notsub, surface]

coruwmex:
  name: Underwater Metal Extractor
  side: Core
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 60, energy: 554}
  build_time: 1887
  hit_points: 185
  sight: 169
  size: 48
  built_by: [corch, corcom, corcs, cordecom, cormls, cormuskrat]
  categories: [nothover, notsub, surface]

coruwms:
  name: Underwater Metal Storage
  side: Core
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 373, energy: 1625}
  build_time: 3874
  hit_points: 3500
  sight: 169
  size: 64
  built_by: [corch, corcom, corcs, cordecom, cormuskrat]
  categories: [nothover, notsub, surface]

corwin:
  name: Wind Generator
  side: Core
  kind: building
  level: 1
  cost: {metal: 45, energy: 174}
  build_time: 1687
  hit_points: 179
  sight: 273
  size: 48
  built_by: [corca, corch, corck, corcom, corcv, cordecom, cormuskrat]
  categories: [nothover, notsub, surface]

coradvsol:
  name: Advanced Solar Collector
  side: Core
  kind: building
  level: 2
  cost: {metal: 371, energy: 3950}
  build_time: 8143
  hit_points: 1080
  closed_damage: 0.9
  sight: 260
  size: 64
  built_by: [corca, corch, corck, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

corasp:
  name: Air Repair Pad
  side: Core
  kind: building
  level: 2
  cost: {metal: 403, energy: 4311}
  build_time: 9315
  hit_points: 1600
  sight: 357.5
  size: 144
  built_by: [coraca, corack, coracv, corca]
  categories: [nothover, notsub, surface]

corgeo:
  name: Geothermal Powerplant
  side: Core
  kind: building
  level: 2
  cost: {metal: 539, energy: 13200}
  build_time: 12875
  hit_points: 1850
  sight: 273
  size: 64
  built_by: [corca, corch, corck, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

corjamt:
  name: Castro
  side: Core
  kind: building
  level: 2
  cost: {metal: 116, energy: 5110}
  build_time: 4577
  hit_points: 960
  sight: 104
  size: 32
  built_by: [commando, corca, corch, corck, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

cornanotc:
  name: Nano Turret
  side: Core
  kind: building
  level: 2
  cost: {metal: 210, energy: 3222}
  build_time: 5312
  hit_points: 500
  sight: 380
  size: 48
  built_by: [corca, corch, corck, corcv, corfast, cormuskrat]
  armor: nanos
  categories: [nothover, notsub, surface]

cafus:
  name: Advanced Fusion Reactor
  side: Core
  kind: building
  level: 3
  cost: {metal: 9714, energy: 47712}
  build_time: 329243
  hit_points: 8500
  closed_damage: 0.95
  sight: 273
  size: 96
  built_by: [coracv]
  categories: [nothover, notsub, surface]

cmgeo:
  name: Moho Geothermal Powerplant
  side: Core
  kind: building
  level: 3
  cost: {metal: 1515, energy: 26206}
  build_time: 32078
  hit_points: 3720
  sight: 273
  size: 112
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

corarad:
  name: Advanced Radar Tower
  side: Core
  kind: building
  level: 3
  cost: {metal: 557, energy: 19115}
  build_time: 11960
  hit_points: 330
  sight: 780
  size: 32
  built_by: [coraca, corack, coracv, corfast]
  categories: [nothover, notsub, surface]

corason:
  name: Advanced Sonar Station
  side: Core
  kind: building
  level: 3
  layer: underwater
  cost: {metal: 162, energy: 2407}
  build_time: 6096
  hit_points: 2140
  sight: 210
  size: 48
  built_by: [coracsub, corcsa]
  categories: [nothover, notsub, surface]

corfatf:
  name: Floating Targeting Facility
  side: Core
  kind: building
  level: 3
  layer: surface
  cost: {metal: 799, energy: 7552}
  build_time: 10302
  hit_points: 1375
  sight: 273
  size: 64
  built_by: [coracsub, corcsa]
  categories: [nothover, notsub, surface]

corfmd:
  name: Fortitude
  side: Core
  kind: building
  level: 3
  cost: {metal: 1493, energy: 40320}
  build_time: 60000
  hit_points: 3280
  closed_damage: 0.5
  sight: 195
  size: 64
  weapons: [corfmd_fmd_rocket]
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

corfort:
  name: Fortification Wall
  side: Core
  kind: building
  level: 3
  cost: {metal: 38, energy: 1098}
  build_time: 1010
  hit_points: 8000
  sight: 1
  size: 32
  built_by: [coraca, corack, coracv, corfast]
  categories: [nothover, notsub, surface]

corfus:
  name: Fusion Reactor
  side: Core
  kind: building
  level: 3
  cost: {metal: 4483, energy: 26978}
  build_time: 75424
  hit_points: 4500
  sight: 273
  size: 80
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

corgate:
  name: Overseer
  side: Core
  kind: building
  level: 3
  scripted: true
  cost: {metal: 3985, energy: 68089}
  build_time: 57166
  hit_points: 3200
  sight: 273
  size: 64
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

cormmkr:
  name: Moho Energy Converter
  side: Core
  kind: building
  level: 3
  cost: {metal: 374, energy: 20190}
  build_time: 31253
  hit_points: 500
  sight: 273
  size: 64
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

cormoho:
  name: Moho Mine
  side: Core
  kind: building
  level: 3
  cost: {metal: 638, energy: 8189}
  build_time: 14125
  hit_points: 3500
  sight: 273
  size: 80
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

corsd:
  name: Nemesis
  side: Core
  kind: building
  level: 3
  cost: {metal: 745, energy: 6787}
  build_time: 11955
  hit_points: 2500
  sight: 225
  size: 64
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

corshroud:
  name: Shroud
  side: Core
  kind: building
  level: 3
  cost: {metal: 132, energy: 19524}
  build_time: 9392
  hit_points: 800
  sight: 155
  size: 32
  built_by: [coraca, corack, coracv, corfast]
  categories: [nothover, notsub, surface]

cortarg:
  name: Targeting Facility
  side: Core
  kind: building
  level: 3
  cost: {metal: 799, energy: 7529}
  build_time: 10898
  hit_points: 1800
  sight: 273
  size: 80
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

coruwadves:
  name: Hardened Energy Storage
  side: Core
  kind: building
  level: 3
  cost: {metal: 843, energy: 10701}
  build_time: 20416
  hit_points: 11400
  sight: 192
  size: 80
  built_by: [coraca, corack, coracsub, coracv, corcsa]
  categories: [nothover, notsub, surface]

coruwadvms:
  name: Hardened Metal Storage
  side: Core
  kind: building
  level: 3
  cost: {metal: 757, energy: 11093}
  build_time: 20524
  hit_points: 10050
  sight: 182
  size: 64
  built_by: [coraca, corack, coracsub, coracv, corcsa]
  categories: [nothover, notsub, surface]

coruwfus:
  name: Underwater Fusion Plant
  side: Core
  kind: building
  level: 3
  layer: underwater
  cost: {metal: 5379, energy: 33723}
  build_time: 105004
  hit_points: 5350
  sight: 143
  size: 80
  built_by: [coracsub]
  categories: [nothover, notsub, surface]

coruwmme:
  name: Underwater Moho Mine
  side: Core
  kind: building
  level: 3
  layer: underwater
  cost: {metal: 811, energy: 10748}
  build_time: 34783
  hit_points: 2072
  closed_damage: 0.35
  sight: 169
  size: 80
  built_by: [coracsub]
  categories: [nothover, notsub, surface]

coruwmmm:
  name: Floating Moho Energy Converter
  side: Core
  kind: building
  level: 3
  layer: surface
  cost: {metal: 401, energy: 23636}
  build_time: 38623
  hit_points: 400
  sight: 143
  size: 80
  built_by: [coracsub, corcsa]
  categories: [nothover, notsub, surface]
