# yaml-language-server: $schema=../schemas/units.json

armap:
  name: Aircraft Plant
  side: Arm
  kind: factory
  level: 1
  figures: {Build power: 100, Radar range: 500}
  cost: {metal: 850, energy: 1370}
  build_time: 7240
  hit_points: 1850
  sight: 225
  size: 112
  built_by: [armaca, armca, armch, armck, armcom, armcsa, armcv]

armlab:
  name: Kbot Lab
  side: Arm
  kind: factory
  level: 1
  figures: {Build power: 100}
  cost: {metal: 705, energy: 1130}
  build_time: 6760
  hit_points: 2690
  sight: 223
  size: 96
  built_by: [armack, armca, armch, armck, armcom, armcsa, armcv]

armsy:
  name: Shipyard
  side: Arm
  kind: factory
  level: 1
  layer: surface
  figures: {Build power: 100, Metal income: 0.5}
  cost: {metal: 615, energy: 775}
  build_time: 6050
  hit_points: 2490
  sight: 212
  size: 128
  built_by: [armacsub, armca, armch, armck, armcom, armcs, armcsa, armcv]

armvp:
  name: Vehicle Plant
  side: Arm
  kind: factory
  level: 1
  figures: {Build power: 100}
  cost: {metal: 620, energy: 1000}
  build_time: 6500
  hit_points: 2580
  sight: 210
  size: 128
  built_by: [armacv, armca, armch, armck, armcom, armcsa, armcv]

armaap:
  name: Adv. Aircraft Plant
  side: Arm
  kind: factory
  level: 2
  figures: {Build power: 200, Radar range: 1200}
  cost: {metal: 2210, energy: 4521}
  build_time: 17376
  hit_points: 2100
  sight: 240
  size: 112
  built_by: [armca]

armalab:
  name: Adv. Kbot Lab
  side: Arm
  kind: factory
  level: 2
  figures: {Build power: 200}
  cost: {metal: 2007, energy: 3277}
  build_time: 13520
  hit_points: 3005
  sight: 220
  size: 96
  built_by: [armck]

armasy:
  name: Adv. Shipyard
  side: Arm
  kind: factory
  level: 2
  layer: surface
  figures: {Build power: 200, Metal income: 1}
  cost: {metal: 2524, energy: 2402}
  build_time: 13310
  hit_points: 2820
  sight: 230
  size: 128
  built_by: [armcs]

armavp:
  name: Adv. Vehicle Plant
  side: Arm
  kind: factory
  level: 2
  figures: {Build power: 200}
  cost: {metal: 1984, energy: 3200}
  build_time: 14950
  hit_points: 2435
  sight: 218
  size: 96
  built_by: [armcv]

armhp:
  name: Hovercraft Platform
  side: Arm
  kind: factory
  level: 2
  figures: {Build power: 200}
  cost: {metal: 2007, energy: 5277}
  build_time: 18520
  hit_points: 3005
  sight: 220
  size: 128
  built_by: [armca, armch, armck, armcsa, armcv]

armplat:
  name: Seaplane Platform
  side: Arm
  kind: factory
  level: 3
  layer: underwater
  figures: {Build power: 200, Metal income: 1}
  cost: {metal: 2223, energy: 5396}
  build_time: 19248
  hit_points: 1820
  sight: 130
  size: 112
  built_by: [armacsub]
