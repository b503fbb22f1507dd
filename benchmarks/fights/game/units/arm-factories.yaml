armap:
  name: Aircraft Plant
  side: Arm
  kind: factory
  level: 1
  cost: {metal: 907, energy: 1461}
  build_time: 7240
  hit_points: 1850
  sight: 292
  size: 128
  built_by: [armaca, armbeaver, armca, armch, armck, armcom, armcsa, armcv]
  categories: [nothover, notsub, surface]

armlab:
  name: Kbot Lab
  side: Arm
  kind: factory
  level: 1
  cost: {metal: 645, energy: 1205}
  build_time: 6760
  hit_points: 2690
  sight: 289
  size: 96
  built_by: [armack, armbeaver, armca, armch, armck, armcom, armcv]
  categories: [nothover, notsub, surface]

armsy:
  name: Shipyard
  side: Arm
  kind: factory
  level: 1
  layer: surface
  cost: {metal: 453, energy: 827}
  build_time: 6050
  hit_points: 3700
  sight: 340
  size: 128
  built_by: [armacsub, armbeaver, armca, armch, armck, armcom, armcs, armcsa, armcv, armmls]
  categories: [nothover, notsub, surface]

armvp:
  name: Vehicle Plant
  side: Arm
  kind: factory
  level: 1
  cost: {metal: 793, energy: 1977}
  build_time: 7192
  hit_points: 2780
  sight: 273
  size: 128
  built_by: [armacv, armbeaver, armca, armch, armck, armcom, armcv, consul]
  categories: [nothover, notsub, surface]

armaap:
  name: Advanced Aircraft Plant
  side: Arm
  kind: factory
  level: 2
  cost: {metal: 3206, energy: 28785}
  build_time: 20851
  hit_points: 3360
  sight: 312
  size: 128
  built_by: [armaca, armca, armcsa]
  categories: [nothover, notsub, surface]

armalab:
  name: Advanced Kbot Lab
  side: Arm
  kind: factory
  level: 2
  cost: {metal: 2911, energy: 14678}
  build_time: 16224
  hit_points: 3808
  sight: 286
  size: 96
  built_by: [armack, armck]
  categories: [nothover, notsub, surface]

armasy:
  name: Advanced Shipyard
  side: Arm
  kind: factory
  level: 2
  layer: surface
  cost: {metal: 3187, energy: 9702}
  build_time: 15972
  hit_points: 5415
  sight: 299
  size: 192
  built_by: [armacsub, armcs, armcsa]
  categories: [nothover, notsub, surface]

armavp:
  name: Advanced Vehicle Plant
  side: Arm
  kind: factory
  level: 2
  cost: {metal: 2878, energy: 14336}
  build_time: 17940
  hit_points: 4296
  sight: 283.4
  size: 112
  built_by: [armacv, armcv]
  categories: [nothover, notsub, surface]

armfhp:
  name: Floating Hovercraft Platform
  side: Arm
  kind: factory
  level: 2
  layer: surface
  cost: {metal: 1100, energy: 5277}
  build_time: 17362
  hit_points: 3005
  sight: 286
  size: 128
  built_by: [armbeaver, armch, armcs, armmls]
  categories: [nothover, notsub, surface]

armhp:
  name: Hovercraft Platform
  side: Arm
  kind: factory
  level: 2
  cost: {metal: 1019, energy: 4221}
  build_time: 13890
  hit_points: 3005
  sight: 286
  size: 128
  built_by: [armbeaver, armca, armch, armck, armcv]
  categories: [nothover, notsub, surface]

armplat:
  name: Seaplane Platform
  side: Arm
  kind: factory
  level: 2
  layer: surface
  cost: {metal: 1684, energy: 18369}
  build_time: 16128
  hit_points: 1820
  sight: 169
  size: 112
  built_by: [armaca, armacsub, armcs, armcsa]
  categories: [nothover, notsub, surface]

asubpen:
  name: Amphibious Complex
  side: Arm
  kind: factory
  level: 2
  layer: underwater
  cost: {metal: 1193, energy: 5487}
  build_time: 11112
  hit_points: 2400
  sight: 234
  size: 128
  built_by: [armacsub, armbeaver, armch, armcs, armmls]
  categories: [nothover, notsub, surface]

armshltx:
  name: Experimental Gantry
  side: Arm
  kind: factory
  level: 3
  cost: {metal: 9200, energy: 58176}
  build_time: 61380
  hit_points: 14400
  sight: 273
  size: 144
  built_by: [armack]
  categories: [nothover, notsub, surface]

armshltxuw:
  name: Experimental Gantry
  side: Arm
  kind: factory
  level: 3
  layer: underwater
  cost: {metal: 9200, energy: 58176}
  build_time: 61380
  hit_points: 14400
  sight: 273
  size: 144
  built_by: [armacsub]
  categories: [nothover, notsub, surface]
