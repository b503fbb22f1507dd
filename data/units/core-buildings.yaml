# yaml-language-server: $schema=../schemas/units.json

corgate:
  name: Galactic Gate
  side: Core
  kind: building
  cost: {metal: 197485, energy: 1982431}
  build_time: 3421694
  hit_points: 2469
  sight: 210
  size: 64

corbuild:
  name: Hydration Plant
  side: Core
  kind: building
  level: 1
  cost: {metal: 220, energy: 2550}
  build_time: 3925
  hit_points: 1806
  sight: 210
  size: 80

corestor:
  name: Energy Storage
  side: Core
  kind: building
  level: 1
  cost: {metal: 250, energy: 2490}
  build_time: 12750
  hit_points: 1070
  sight: 210
  size: 64
  built_by: [corca, corch, corck, corcom, corcsa, corcv]

corfmkr:
  name: Floating Metal Maker
  side: Core
  kind: building
  level: 1
  layer: surface
  figures: {Metal income: 1}
  cost: {metal: 0, energy: 1530}
  build_time: 2682
  hit_points: 120
  sight: 210
  size: 48
  built_by: [corch, corcom, corcs, corcsa]

cormakr:
  name: Metal Maker
  side: Core
  kind: building
  level: 1
  figures: {Metal income: 1}
  cost: {metal: 0, energy: 700}
  build_time: 2682
  hit_points: 150
  sight: 210
  size: 64
  built_by: [corca, corch, corck, corcom, corcsa, corcv]

cormex:
  name: Metal Extractor
  side: Core
  kind: building
  level: 1
  cost: {metal: 51, energy: 514}
  build_time: 1874
  hit_points: 175
  sight: 210
  size: 48
  built_by: [corca, corch, corck, corcom, corcsa, corcv]

cormstor:
  name: Metal Storage
  side: Core
  kind: building
  level: 1
  cost: {metal: 320, energy: 550}
  build_time: 2925
  hit_points: 1306
  sight: 210
  size: 80
  built_by: [corca, corch, corck, corcom, corcsa, corcv]

corrad:
  name: Radar Tower
  side: Core
  kind: building
  level: 1
  figures: {Radar range: 1440, Energy income: 6}
  cost: {metal: 50, energy: 800}
  build_time: 1137
  hit_points: 51
  sight: 350
  size: 32
  built_by: [corca, corch, corck, corcom, corcsa, corcv]

corsolar:
  name: Solar Collector
  side: Core
  kind: building
  level: 1
  figures: {Build power: 100, Energy income: 20}
  cost: {metal: 141, energy: 790}
  build_time: 2416
  hit_points: 320
  closed_damage: 0.33333
  sight: 210
  size: 80
  built_by: [corca, corch, corck, corcom, corcsa, corcv]

corsonar:
  name: Sonar Station
  side: Core
  kind: building
  level: 1
  layer: surface
  figures: {Sonar range: 1223, Energy income: 8}
  cost: {metal: 20, energy: 399}
  build_time: 900
  hit_points: 52
  sight: 175
  size: 32
  built_by: [corch, corcom, corcs, corcsa]

cortide:
  name: Tidal Generator
  side: Core
  kind: building
  level: 1
  layer: surface
  cost: {metal: 81, energy: 752}
  build_time: 2094
  hit_points: 253
  sight: 100
  size: 64
  built_by: [corch, corcom, corcs, corcsa]

coruwes:
  name: Underwater Energy Storage
  side: Core
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 280, energy: 2540}
  build_time: 14482
  hit_points: 1521
  sight: 130
  size: 64
  built_by: [corch, corcom, corcs, corcsa]

coruwmex:
  name: Underwater Metal Extractor
  side: Core
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 125, energy: 2219}
  build_time: 4587
  hit_points: 355
  sight: 130
  size: 48
  built_by: [corch, corcom, corcs, corcsa]

coruwms:
  name: Underwater Metal Storage
  side: Core
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 350, energy: 1523}
  build_time: 3874
  hit_points: 1750
  sight: 130
  size: 64
  built_by: [corch, corcom, corcs, corcsa]

corwin:
  name: Wind Generator
  side: Core
  kind: building
  level: 1
  cost: {metal: 55, energy: 523}
  build_time: 1687
  hit_points: 179
  sight: 210
  size: 64
  built_by: [corca, corch, corck, corcom, corcsa, corcv]

corbeac:
  name: Alien Beacon
  side: Core
  kind: building
  level: 2
  cost: {metal: 5214, energy: 423100}
  build_time: 253958
  hit_points: 11000
  sight: 210
  size: 128

cordev1:
  name: Implosion Device
  side: Core
  kind: building
  level: 2
  cost: {metal: 8545, energy: 132500}
  build_time: 732958
  hit_points: 4110
  sight: 210
  size: 128

cordrag:
  name: Dragon's Teeth
  side: Core
  kind: building
  level: 2
  cost: {metal: 11, energy: 300}
  build_time: 565
  hit_points: 3600
  sight: 100
  size: 32
  built_by: [corca, corch, corck, corcsa, corcv]

corfdrag:
  name: Floating Dragon's Teeth
  side: Core
  kind: building
  level: 2
  layer: surface
  cost: {metal: 18, energy: 630}
  build_time: 1000
  hit_points: 3800
  sight: 100
  size: 32
  built_by: [corch, corcs, corcsa]

corgeo:
  name: Geothermal Powerplant
  side: Core
  kind: building
  level: 2
  figures: {Energy income: 250}
  cost: {metal: 505, energy: 9375}
  build_time: 12875
  hit_points: 930
  sight: 210
  size: 64
  built_by: [corca, corch, corck, corcsa, corcv]

corarad:
  name: Advanced Radar Tower
  side: Core
  kind: building
  level: 3
  figures: {Radar range: 2880, Energy income: 17}
  cost: {metal: 122, energy: 1920}
  build_time: 4960
  hit_points: 130
  sight: 350
  size: 32
  built_by: [coraca, corack, coracv]

corason:
  name: Advanced Sonar Station
  side: Core
  kind: building
  level: 3
  layer: surface
  figures: {Sonar range: 2250, Energy income: 18}
  cost: {metal: 152, energy: 2257}
  build_time: 6096
  hit_points: 240
  sight: 210
  size: 48
  built_by: [coracsub]

corasp:
  name: Air Repair Pad
  side: Core
  kind: building
  level: 3
  figures: {Build power: 200, Energy income: 11}
  cost: {metal: 430, energy: 8540}
  build_time: 21587
  hit_points: 690
  sight: 175
  size: 64
  built_by: [coraca, corack, coracv]

corckfus:
  name: Cloakable Fusion Reactor
  side: Core
  kind: building
  level: 3
  figures: {Cloak cost: 550, Energy income: 1050}
  cost: {metal: 5321, energy: 46225}
  build_time: 111874
  hit_points: 2450
  sight: 210
  size: 80
  built_by: [coraca, corack, coracv]

corfort:
  name: Fortification Wall
  side: Core
  kind: building
  level: 3
  cost: {metal: 23, energy: 612}
  build_time: 810
  hit_points: 1750
  sight: 100
  size: 32
  built_by: [coraca, corack, coracv]

corfus:
  name: Fusion Power Plant
  side: Core
  kind: building
  level: 3
  figures: {Energy income: 1050}
  cost: {metal: 5004, energy: 37865}
  build_time: 94281
  hit_points: 3000
  sight: 210
  size: 80
  built_by: [coraca, corack, coracv]

cormmkr:
  name: Moho Metal Maker
  side: Core
  kind: building
  level: 3
  figures: {Metal income: 12}
  cost: {metal: 51, energy: 10928}
  build_time: 41253
  hit_points: 500
  closed_damage: 0.7
  sight: 210
  size: 64
  built_by: [coraca, corack, coracv]

cormoho:
  name: Moho Mine
  side: Core
  kind: building
  level: 3
  cost: {metal: 1450, energy: 9121}
  build_time: 32500
  hit_points: 1465
  sight: 210
  size: 80
  built_by: [coraca, corack, coracv]

cortarg:
  name: Targeting Facility
  side: Core
  kind: building
  level: 3
  cost: {metal: 14982, energy: 141148}
  build_time: 161287
  hit_points: 1800
  closed_damage: 0.7
  sight: 210
  size: 80
  built_by: [coraca, corack, coracv]

coruwfus:
  name: Underwater Fusion Plant
  side: Core
  kind: building
  level: 3
  layer: underwater
  figures: {Energy income: 1200}
  cost: {metal: 7210, energy: 57349}
  build_time: 124838
  hit_points: 1425
  sight: 110
  size: 80
  built_by: [coracsub]
