# yaml-language-server: $schema=../schemas/units.json

armgate:
  name: Galactic Gate
  side: Arm
  kind: building
  cost: {metal: 213965, energy: 1865294}
  build_time: 3742578
  hit_points: 2876
  sight: 210
  size: 64

armestor:
  name: Energy Storage
  side: Arm
  kind: building
  level: 1
  cost: {metal: 240, energy: 2430}
  build_time: 12710
  hit_points: 1000
  sight: 210
  size: 64
  built_by: [armca, armch, armck, armcom, armcsa, armcv]

armfmkr:
  name: Floating Metal Maker
  side: Arm
  kind: building
  level: 1
  layer: surface
  figures: {Metal income: 1}
  cost: {metal: 0, energy: 1480}
  build_time: 2958
  hit_points: 110
  sight: 210
  size: 48
  built_by: [armch, armcom, armcs, armcsa]

armmakr:
  name: Metal Maker
  side: Arm
  kind: building
  level: 1
  figures: {Metal income: 1}
  cost: {metal: 0, energy: 687}
  build_time: 2605
  hit_points: 144
  closed_damage: 0.5
  sight: 210
  size: 48
  built_by: [armca, armch, armck, armcom, armcsa, armcv]

armmex:
  name: Metal Extractor
  side: Arm
  kind: building
  level: 1
  cost: {metal: 50, energy: 521}
  build_time: 1800
  hit_points: 170
  sight: 210
  size: 48
  built_by: [armca, armch, armck, armcom, armcsa, armcv]

armmstor:
  name: Metal Storage
  side: Arm
  kind: building
  level: 1
  cost: {metal: 305, energy: 535}
  build_time: 2925
  hit_points: 1329
  sight: 210
  size: 64
  built_by: [armca, armch, armck, armcom, armcsa, armcv]

armrad:
  name: Radar Tower
  side: Arm
  kind: building
  level: 1
  figures: {Radar range: 1440, Energy income: 5}
  cost: {metal: 49, energy: 750}
  build_time: 1137
  hit_points: 51
  sight: 350
  size: 32
  built_by: [armca, armch, armck, armcom, armcsa, armcv]

armsolar:
  name: Solar Collector
  side: Arm
  kind: building
  level: 1
  figures: {Energy income: 20}
  cost: {metal: 145, energy: 760}
  build_time: 2495
  hit_points: 326
  closed_damage: 0.33333
  sight: 210
  size: 80
  built_by: [armca, armch, armck, armcom, armcsa, armcv]

armsonar:
  name: Sonar Station
  side: Arm
  kind: building
  level: 1
  layer: surface
  figures: {Sonar range: 1180, Energy income: 9}
  cost: {metal: 20, energy: 403}
  build_time: 912
  hit_points: 50
  sight: 175
  size: 32
  built_by: [armch, armcom, armcs, armcsa]

armtide:
  name: Tidal Generator
  side: Arm
  kind: building
  level: 1
  layer: surface
  cost: {metal: 82, energy: 768}
  build_time: 2188
  hit_points: 256
  sight: 100
  size: 48
  built_by: [armch, armcom, armcs, armcsa]

armuwes:
  name: Underwater Energy Storage
  side: Arm
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 284, energy: 2950}
  build_time: 15741
  hit_points: 1447
  sight: 140
  size: 64
  built_by: [armch, armcom, armcs, armcsa]

armuwmex:
  name: Underwater Metal Extractor
  side: Arm
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 130, energy: 2074}
  build_time: 4175
  hit_points: 330
  sight: 140
  size: 48
  built_by: [armch, armcom, armcs, armcsa]

armuwms:
  name: Underwater Metal Storage
  side: Arm
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 360, energy: 1255}
  build_time: 3741
  hit_points: 1625
  sight: 140
  size: 64
  built_by: [armch, armcom, armcs, armcsa]

armwin:
  name: Wind Generator
  side: Arm
  kind: building
  level: 1
  cost: {metal: 52, energy: 509}
  build_time: 1603
  hit_points: 176
  sight: 210
  size: 64
  built_by: [armca, armch, armck, armcom, armcsa, armcv]

armbeac:
  name: Alien Beacon
  side: Arm
  kind: building
  level: 2
  cost: {metal: 5214, energy: 423100}
  build_time: 253958
  hit_points: 11000
  sight: 210
  size: 128

armdev1:
  name: Implosion Device
  side: Arm
  kind: building
  level: 2
  cost: {metal: 8545, energy: 132500}
  build_time: 732958
  hit_points: 4110
  sight: 210
  size: 128

armdrag:
  name: Dragon's Teeth
  side: Arm
  kind: building
  level: 2
  cost: {metal: 10, energy: 250}
  build_time: 520
  hit_points: 3500
  sight: 100
  size: 32
  built_by: [armca, armch, armck, armcsa, armcv]

armfdrag:
  name: Floating Dragon's Teeth
  side: Arm
  kind: building
  level: 2
  layer: surface
  cost: {metal: 20, energy: 600}
  build_time: 930
  hit_points: 3500
  sight: 100
  size: 32
  built_by: [armch, armcs, armcsa]

armgeo:
  name: Geothermal Powerplant
  side: Arm
  kind: building
  level: 2
  figures: {Energy income: 250}
  cost: {metal: 520, energy: 9568}
  build_time: 13078
  hit_points: 880
  sight: 210
  size: 64
  built_by: [armca, armch, armck, armcsa, armcv]

armarad:
  name: Advanced Radar Tower
  side: Arm
  kind: building
  level: 3
  figures: {Radar range: 2880, Energy income: 18}
  cost: {metal: 125, energy: 1830}
  build_time: 4800
  hit_points: 120
  sight: 350
  size: 32
  built_by: [armaca, armack, armacv]

armason:
  name: Advanced Sonar Station
  side: Arm
  kind: building
  level: 3
  layer: surface
  figures: {Sonar range: 2250, Energy income: 22}
  cost: {metal: 163, energy: 2469}
  build_time: 6152
  hit_points: 320
  closed_damage: 0.46
  sight: 185
  size: 64
  built_by: [armacsub]

armasp:
  name: Air Repair Pad
  side: Arm
  kind: building
  level: 3
  figures: {Build power: 200, Energy income: 10}
  cost: {metal: 425, energy: 8510}
  build_time: 21953
  hit_points: 680
  sight: 175
  size: 64
  built_by: [armaca, armack, armacv]

armckfus:
  name: Cloakable Fusion Reactor
  side: Arm
  kind: building
  level: 3
  figures: {Cloak cost: 450, Energy income: 1000}
  cost: {metal: 5420, energy: 42058}
  build_time: 105487
  hit_points: 2200
  sight: 210
  size: 80
  built_by: [armaca, armack, armacv]

armfort:
  name: Fortification Wall
  side: Arm
  kind: building
  level: 3
  cost: {metal: 27, energy: 675}
  build_time: 965
  hit_points: 2000
  sight: 100
  size: 32
  built_by: [armaca, armack, armacv]

armfus:
  name: Fusion Reactor
  side: Arm
  kind: building
  level: 3
  figures: {Energy income: 1000}
  cost: {metal: 5130, energy: 36058}
  build_time: 93768
  hit_points: 3100
  sight: 210
  size: 80
  built_by: [armaca, armack, armacv]

armmmkr:
  name: Moho Metal Maker
  side: Arm
  kind: building
  level: 3
  figures: {Metal income: 16}
  cost: {metal: 58, energy: 9350}
  build_time: 34980
  hit_points: 400
  sight: 210
  size: 64
  built_by: [armaca, armack, armacv]

armmoho:
  name: Moho Mine
  side: Arm
  kind: building
  level: 3
  cost: {metal: 1508, energy: 8700}
  build_time: 35750
  hit_points: 1573
  sight: 210
  size: 80
  built_by: [armaca, armack, armacv]

armtarg:
  name: Targeting Facility
  side: Arm
  kind: building
  level: 3
  cost: {metal: 15130, energy: 136058}
  build_time: 154785
  hit_points: 1900
  closed_damage: 0.7
  sight: 210
  size: 80
  built_by: [armaca, armack, armacv]

armuwfus:
  name: Underwater Fusion Plant
  side: Arm
  kind: building
  level: 3
  layer: underwater
  figures: {Energy income: 1150}
  cost: {metal: 7085, energy: 54287}
  build_time: 131255
  hit_points: 1231
  sight: 110
  size: 80
  built_by: [armacsub]
