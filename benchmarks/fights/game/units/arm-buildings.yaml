armfgate:
  name: Aurora
  side: Arm
  kind: building
  layer: surface
  scripted: true
  cost: {metal: 3917, energy: 72048}
  build_time: 59060
  hit_points: 3500
  sight: 600
  size: 64
  categories: [notsub]

armdrag:
  name: Dragon's Teeth
  side: Arm
  kind: building
  level: 1
  cost: {metal: 11, energy: 160}
  build_time: 255
  hit_points: 2500
  sight: 1
  size: 32
  built_by: [armbeaver, armca, armch, armck, armcom, armcs, armcv, armmlv]
  categories: [nothover, notsub, surface]

armestor:
  name: Energy Storage
  side: Arm
  kind: building
  level: 1
  cost: {metal: 170, energy: 1698}
  build_time: 4119
  hit_points: 1700
  sight: 273
  size: 48
  built_by: [armbeaver, armca, armch, armck, armcom, armcv, armdecom]
  categories: [nothover, notsub, surface]

armeyes:
  name: Dragon's Eye
  side: Arm
  kind: building
  level: 1
  cost: {metal: 32, energy: 853}
  build_time: 750
  hit_points: 250
  sight: 560
  size: 16
  built_by: [armbeaver, armca, armch, armck, armcom, armcs, armcv, armfark, armmls, armmlv, consul]
  categories: [nothover, notsub, surface]

armfdrag:
  name: Shark's Teeth
  side: Arm
  kind: building
  level: 1
  layer: surface
  cost: {metal: 21, energy: 640}
  build_time: 930
  hit_points: 15000
  sight: 1
  size: 32
  built_by: [armbeaver, armch, armcom, armcs]
  categories: [nothover, notsub, surface]

armfmkr:
  name: Floating Energy Converter
  side: Arm
  kind: building
  level: 1
  layer: surface
  cost: {metal: 1, energy: 2381}
  build_time: 2958
  hit_points: 110
  sight: 273
  size: 48
  built_by: [armbeaver, armch, armcom, armcs, armdecom]
  categories: [nothover, notsub, surface]

armfrad:
  name: Floating Radar Tower
  side: Arm
  kind: building
  level: 1
  layer: surface
  cost: {metal: 135, energy: 1051}
  build_time: 1637
  hit_points: 99
  sight: 760
  size: 48
  built_by: [armbeaver, armch, armcom, armcs, armmls]
  categories: [nothover, notsub, surface]

armmakr:
  name: Energy Converter
  side: Arm
  kind: building
  level: 1
  cost: {metal: 1, energy: 1159}
  build_time: 2605
  hit_points: 150
  sight: 273
  size: 48
  built_by: [armbeaver, armca, armch, armck, armcom, armcv, armdecom, armfark]
  categories: [nothover, notsub, surface]

armmex:
  name: Metal Extractor
  side: Arm
  kind: building
  level: 1
  cost: {metal: 53, energy: 556}
  build_time: 1800
  hit_points: 170
  sight: 273
  size: 48
  built_by: [armbeaver, armca, armch, armck, armcom, armcv, armdecom, armfark, consul]
  categories: [nothover, notsub, surface]

armmstor:
  name: Metal Storage
  side: Arm
  kind: building
  level: 1
  cost: {metal: 325, energy: 571}
  build_time: 2925
  hit_points: 1949
  sight: 273
  size: 64
  built_by: [armbeaver, armca, armch, armck, armcom, armcv, armdecom]
  categories: [nothover, notsub, surface]

armrad:
  name: Radar Tower
  side: Arm
  kind: building
  level: 1
  cost: {metal: 58, energy: 640}
  build_time: 1137
  hit_points: 81
  sight: 680
  size: 32
  built_by: [armbeaver, armca, armch, armck, armcom, armcv]
  categories: [nothover, notsub, surface]

armsolar:
  name: Solar Collector
  side: Arm
  kind: building
  level: 1
  cost: {metal: 155, energy: 0}
  build_time: 2845
  hit_points: 306
  closed_damage: 0.5
  sight: 273
  size: 80
  built_by: [armbeaver, armca, armch, armck, armcom, armcv, armdecom, armfark, consul]
  categories: [nothover, notsub, surface]

armsonar:
  name: Sonar Station
  side: Arm
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 21, energy: 430}
  build_time: 912
  hit_points: 50
  sight: 515
  size: 32
  built_by: [armbeaver, armch, armcom, armcs, armmls]
  categories: [nothover, notsub, surface]

armtide:
  name: Tidal Generator
  side: Arm
  kind: building
  level: 1
  layer: surface
  cost: {metal: 87, energy: 307}
  build_time: 2188
  hit_points: 358
  sight: 130
  size: 48
  built_by: [armbeaver, armch, armcom, armcs, armdecom, armmls]
  categories: [nothover, notsub, surface]

armuwes:
  name: Underwater Energy Storage
  side: Arm
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 303, energy: 2608}
  build_time: 7085
  hit_points: 2980
  sight: 182
  size: 64
  built_by: [armbeaver, armch, armcom, armcs, armdecom]
  categories: [nothover, notsub, surface]

armuwmex:
  name: Underwater Metal Extractor
  side: Arm
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 59, energy: 719}
  build_time: 1875
  hit_points: 180
  sight: 182
  size: 48
  built_by: [armbeaver, armch, armcom, armcs, armdecom, armmls]
  categories: [nothover, notsub, surface]

armuwms:
  name: Underwater Metal Storage
  side: Arm
  kind: building
  level: 1
  layer: underwater
  cost: {metal: 384, energy: 1339}
  build_time: 3741
  hit_points: 3250
  sight: 182
  size: 64
  built_by: [armbeaver, armch, armcom, armcs, armdecom]
  categories: [nothover, notsub, surface]

armwin:
  name: Wind Generator
  side: Arm
  kind: building
  level: 1
  cost: {metal: 37, energy: 173}
  build_time: 1603
  hit_points: 176
  sight: 273
  size: 48
  built_by: [armbeaver, armca, armch, armck, armcom, armcv, armdecom, armfark]
  categories: [nothover, notsub, surface]

armadvsol:
  name: Advanced Solar Collector
  side: Arm
  kind: building
  level: 2
  cost: {metal: 366, energy: 5040}
  build_time: 7945
  hit_points: 1020
  closed_damage: 0.9
  sight: 260
  size: 64
  built_by: [armbeaver, armca, armch, armck, armcv]
  categories: [nothover, notsub, surface]

armamex:
  name: Twilight
  side: Arm
  kind: building
  level: 2
  cost: {metal: 203, energy: 1776}
  build_time: 1800
  hit_points: 1450
  sight: 286
  size: 48
  built_by: [armbeaver, armca, armch, armck, armcv]
  categories: [nothover, notsub, surface]

armasp:
  name: Air Repair Pad
  side: Arm
  kind: building
  level: 2
  cost: {metal: 399, energy: 4350}
  build_time: 9090
  hit_points: 1500
  sight: 357.5
  size: 144
  built_by: [armaca, armack, armacv, armca]
  categories: [nothover, notsub, surface]

armgeo:
  name: Geothermal Powerplant
  side: Arm
  kind: building
  level: 2
  cost: {metal: 555, energy: 13406}
  build_time: 13078
  hit_points: 1750
  sight: 273
  size: 64
  built_by: [armbeaver, armca, armch, armck, armcv]
  categories: [nothover, notsub, surface]

armjamt:
  name: Sneaky Pete
  side: Arm
  kind: building
  level: 2
  cost: {metal: 241, energy: 8475}
  build_time: 9955
  hit_points: 712
  sight: 195
  size: 32
  built_by: [armbeaver, armca, armch, armck, armcv]
  categories: [nothover, notsub, surface]

armnanotc:
  name: Nano Turret
  side: Arm
  kind: building
  level: 2
  cost: {metal: 210, energy: 3222}
  build_time: 5312
  hit_points: 500
  sight: 380
  size: 48
  built_by: [armbeaver, armca, armch, armck, armcv, consul]
  armor: nanos
  categories: [nothover, notsub, surface]

aafus:
  name: Advanced Fusion Reactor
  side: Arm
  kind: building
  level: 3
  cost: {metal: 9716, energy: 68389}
  build_time: 312498
  hit_points: 7150
  closed_damage: 0.95
  sight: 273
  size: 112
  built_by: [armacv]
  categories: [nothover, notsub, surface]

amgeo:
  name: Moho Geothermal Powerplant
  side: Arm
  kind: building
  level: 3
  cost: {metal: 1621, energy: 26509}
  build_time: 33152
  hit_points: 3240
  sight: 273
  size: 128
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armamd:
  name: Protector
  side: Arm
  kind: building
  level: 3
  cost: {metal: 1493, energy: 38400}
  build_time: 60000
  hit_points: 3300
  closed_damage: 0.5
  sight: 201
  size: 64
  weapons: [armamd_amd_rocket]
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armarad:
  name: Advanced Radar Tower
  side: Arm
  kind: building
  level: 3
  cost: {metal: 560, energy: 19019}
  build_time: 11800
  hit_points: 320
  sight: 820
  size: 32
  built_by: [armaca, armack, armacv, consul]
  categories: [nothover, notsub, surface]

armason:
  name: Advanced Sonar Station
  side: Arm
  kind: building
  level: 3
  layer: underwater
  cost: {metal: 174, energy: 2634}
  build_time: 6152
  hit_points: 2120
  closed_damage: 0.46
  sight: 215
  size: 64
  built_by: [armacsub, armcsa]
  categories: [nothover, notsub, surface]

armckfus:
  name: Cloakable Fusion Reactor
  side: Arm
  kind: building
  level: 3
  cost: {metal: 4660, energy: 26289}
  build_time: 84389
  hit_points: 4000
  sight: 273
  size: 80
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armdf:
  name: Decoy Fusion Reactor
  side: Arm
  kind: building
  level: 3
  cost: {metal: 365, energy: 107}
  build_time: 7500
  hit_points: 4650
  sight: 210
  size: 80
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armemp:
  name: Detonator
  side: Arm
  kind: building
  level: 3
  cost: {metal: 1601, energy: 28978}
  build_time: 79247
  hit_points: 3000
  sight: 455
  size: 64
  weapons: [armemp_armemp_weapon]
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armfatf:
  name: Floating Targeting Facility
  side: Arm
  kind: building
  level: 3
  layer: surface
  cost: {metal: 806, energy: 7257}
  build_time: 9886
  hit_points: 1451
  sight: 273
  size: 64
  built_by: [armacsub, armcsa]
  categories: [nothover, notsub, surface]

armfort:
  name: Fortification Wall
  side: Arm
  kind: building
  level: 3
  cost: {metal: 39, energy: 1063}
  build_time: 1065
  hit_points: 8000
  sight: 1
  size: 32
  built_by: [armaca, armack, armacv, consul]
  categories: [nothover, notsub, surface]

armfus:
  name: Fusion Reactor
  side: Arm
  kind: building
  level: 3
  cost: {metal: 4271, energy: 21169}
  build_time: 70014
  hit_points: 4000
  sight: 273
  size: 80
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armgate:
  name: Keeper
  side: Arm
  kind: building
  level: 3
  scripted: true
  cost: {metal: 3767, energy: 66337}
  build_time: 54139
  hit_points: 3000
  sight: 273
  size: 64
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armgmm:
  name: Prude
  side: Arm
  kind: building
  level: 3
  cost: {metal: 1129, energy: 25845}
  build_time: 41347
  hit_points: 12500
  sight: 273
  size: 80
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armmmkr:
  name: Moho Energy Converter
  side: Arm
  kind: building
  level: 3
  cost: {metal: 382, energy: 20640}
  build_time: 34980
  hit_points: 400
  sight: 273
  size: 64
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armmoho:
  name: Moho Mine
  side: Arm
  kind: building
  level: 3
  cost: {metal: 621, energy: 7695}
  build_time: 14938
  hit_points: 2500
  sight: 273
  size: 80
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armsd:
  name: Tracer
  side: Arm
  kind: building
  level: 3
  cost: {metal: 705, energy: 7188}
  build_time: 11877
  hit_points: 2400
  sight: 240
  size: 64
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armtarg:
  name: Targeting Facility
  side: Arm
  kind: building
  level: 3
  cost: {metal: 807, energy: 7255}
  build_time: 8707
  hit_points: 1900
  sight: 273
  size: 64
  built_by: [armaca, armack, armacv]
  categories: [nothover, notsub, surface]

armuwadves:
  name: Hardened Energy Storage
  side: Arm
  kind: building
  level: 3
  cost: {metal: 825, energy: 10767}
  build_time: 20302
  hit_points: 10500
  sight: 169
  size: 64
  built_by: [armaca, armack, armacsub, armacv, armcsa]
  categories: [nothover, notsub, surface]

armuwadvms:
  name: Hardened Metal Storage
  side: Arm
  kind: building
  level: 3
  cost: {metal: 752, energy: 11193}
  build_time: 20391
  hit_points: 9300
  sight: 195
  size: 64
  built_by: [armaca, armack, armacsub, armacv, armcsa]
  categories: [nothover, notsub, surface]

armuwfus:
  name: Underwater Fusion Plant
  side: Arm
  kind: building
  level: 3
  layer: underwater
  cost: {metal: 5235, energy: 33524}
  build_time: 99870
  hit_points: 5000
  sight: 143
  size: 80
  built_by: [armacsub]
  categories: [nothover, notsub, surface]

armuwmme:
  name: Underwater Moho Mine
  side: Arm
  kind: building
  level: 3
  layer: underwater
  cost: {metal: 641, energy: 9775}
  build_time: 35370
  hit_points: 2053
  sight: 182
  size: 80
  built_by: [armacsub]
  categories: [nothover, notsub, surface]

armuwmmm:
  name: Floating Moho Energy Converter
  side: Arm
  kind: building
  level: 3
  layer: surface
  cost: {metal: 397, energy: 23494}
  build_time: 38964
  hit_points: 400
  sight: 156
  size: 80
  built_by: [armacsub, armcsa]
  categories: [nothover, notsub, surface]

armveil:
  name: Veil
  side: Arm
  kind: building
  level: 3
  cost: {metal: 127, energy: 18668}
  build_time: 9080
  hit_points: 750
  sight: 155
  size: 32
  built_by: [armaca, armack, armacv, consul]
  categories: [nothover, notsub, surface]
