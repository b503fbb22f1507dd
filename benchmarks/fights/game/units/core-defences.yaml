corbuzz:
  name: Buzzsaw
  side: Core
  kind: defence
  cost: {metal: 43280, energy: 513498}
  build_time: 1020945
  hit_points: 30000
  sight: 700
  size: 128
  weapons: [corbuzz_corbuzz_weapon]
  categories: [nothover, notsub, surface]

cordl:
  name: Jellyfish
  side: Core
  kind: defence
  level: 1
  cost: {metal: 299, energy: 2496}
  build_time: 4280
  hit_points: 1075
  sight: 611
  size: 32
  weapons: [cordl_coax_depthcharge]
  built_by: [corca, corch, corck, corcom, corcs, corcv, corfast, cormuskrat]
  categories: [nothover, notsub, surface]

corfrt:
  name: Stinger
  side: Core
  kind: defence
  level: 1
  layer: surface
  cost: {metal: 92, energy: 1124}
  build_time: 2357
  hit_points: 355
  sight: 468
  size: 64
  weapons: [corfrt_armrl_missile]
  built_by: [corch, corcom, corcs, cormls, cormuskrat]
  categories: [nothover, notsub, surface]

corllt:
  name: LLT
  side: Core
  kind: defence
  level: 1
  cost: {metal: 90, energy: 695}
  build_time: 2724
  hit_points: 585
  sight: 494
  size: 32
  weapons: [corllt_core_lightlaser]
  built_by: [corca, corch, corck, corcom, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

corrl:
  name: Pulverizer
  side: Core
  kind: defence
  level: 1
  cost: {metal: 81, energy: 859}
  build_time: 1749
  hit_points: 300
  sight: 455
  size: 48
  weapons: [corrl_corrl_missile]
  built_by: [corca, corch, corck, corcom, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

cortl:
  name: Urchin
  side: Core
  kind: defence
  level: 1
  layer: surface
  cost: {metal: 337, energy: 2195}
  build_time: 8466
  hit_points: 1520
  sight: 455
  size: 48
  weapons: [cortl_coax_torpedo]
  built_by: [corch, corcom, corcs, cormls, cormuskrat]
  categories: [nothover, notsub, surface]

cjuno:
  name: Core Juno
  side: Core
  kind: defence
  level: 2
  cost: {metal: 658, energy: 16132}
  build_time: 27681
  hit_points: 2250
  sight: 494
  size: 64
  weapons: [cjuno_juno_pulse]
  built_by: [corca, corch, corck, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

corerad:
  name: Eradicator
  side: Core
  kind: defence
  level: 2
  cost: {metal: 798, energy: 9305}
  build_time: 12958
  hit_points: 4000
  sight: 350
  size: 64
  weapons: [corerad_cor_erad]
  built_by: [corca, corch, corck, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

corexp:
  name: Exploiter
  side: Core
  kind: defence
  level: 2
  cost: {metal: 235, energy: 1932}
  build_time: 2724
  hit_points: 1300
  sight: 455
  size: 48
  weapons: [corexp_hllt_bottom]
  built_by: [corca, corch, corck, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

corfhlt:
  name: Thunderbolt
  side: Core
  kind: defence
  level: 2
  layer: surface
  cost: {metal: 595, energy: 6199}
  build_time: 11386
  hit_points: 3100
  sight: 612
  size: 48
  weapons: [corfhlt_corfhlt_laser]
  built_by: [corch, corcs, cormls, cormuskrat]
  categories: [nothover, notsub, surface]

corhlt:
  name: Gaat Gun
  side: Core
  kind: defence
  level: 2
  cost: {metal: 479, energy: 4739}
  build_time: 12650
  hit_points: 2475
  sight: 455
  size: 32
  weapons: [corhlt_core_laserh1]
  built_by: [corca, corch, corck, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

cormaw:
  name: Dragon's Maw
  side: Core
  kind: defence
  level: 2
  cost: {metal: 291, energy: 1506}
  build_time: 4419
  hit_points: 1450
  closed_damage: 0.275
  sight: 422
  size: 32
  weapons: [cormaw_flamethrower]
  built_by: [commando, corca, corch, corck, corcs, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

corpun:
  name: Punisher
  side: Core
  kind: defence
  level: 2
  cost: {metal: 1566, energy: 13424}
  build_time: 19268
  hit_points: 2940
  sight: 455
  size: 64
  weapons: [corpun_corfixed_gun]
  built_by: [corca, corch, corck, corcv, cormuskrat]
  categories: [nothover, notsub, surface]

hllt:
  name: HLLT
  side: Core
  kind: defence
  level: 2
  cost: {metal: 197, energy: 1725}
  build_time: 5448
  hit_points: 1500
  sight: 475
  size: 32
  weapons: [hllt_hllt_top, hllt_hllt_bottom]
  built_by: [corca, corch, corck, corcv, corfast, cormuskrat]
  categories: [nothover, notsub, surface]

madsam:
  name: SAM
  side: Core
  kind: defence
  level: 2
  cost: {metal: 315, energy: 6133}
  build_time: 5237
  hit_points: 2500
  sight: 375
  size: 48
  weapons: [madsam_madsam_missile]
  built_by: [corca, corch, corck, corcv, corfast, cormuskrat]
  categories: [nothover, notsub, surface]

coratl:
  name: Lamprey
  side: Core
  kind: defence
  level: 3
  layer: surface
  cost: {metal: 1079, energy: 8638}
  build_time: 10875
  hit_points: 1562
  sight: 585
  size: 48
  weapons: [coratl_coratl_torpedo]
  built_by: [coracsub]
  categories: [nothover, notsub, surface]

corbhmth:
  name: Behemoth
  side: Core
  kind: defence
  level: 3
  cost: {metal: 3146, energy: 34590}
  build_time: 59640
  hit_points: 7500
  sight: 650
  size: 80
  weapons: [corbhmth_corbhmth_weapon]
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

cordoom:
  name: Doomsday Machine
  side: Core
  kind: defence
  level: 3
  cost: {metal: 3039, energy: 36307}
  build_time: 55276
  hit_points: 8250
  closed_damage: 0.17
  sight: 780
  size: 64
  weapons: [cordoom_atadr, cordoom_doomsday_green_laser, cordoom_doomsday_red_laser]
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

corenaa:
  name: Cobra - NS
  side: Core
  kind: defence
  level: 3
  layer: surface
  cost: {metal: 887, energy: 25327}
  build_time: 23129
  hit_points: 1820
  sight: 550
  size: 64
  weapons: [corenaa_armflak_gun]
  built_by: [coracsub, corcsa]
  categories: [nothover, notsub, surface]

corflak:
  name: Cobra
  side: Core
  kind: defence
  level: 3
  cost: {metal: 845, energy: 14183}
  build_time: 20112
  hit_points: 1655
  sight: 525
  size: 32
  weapons: [corflak_armflak_gun]
  built_by: [coraca, corack, coracv, corfast]
  categories: [nothover, notsub, surface]

corint:
  name: Intimidator
  side: Core
  kind: defence
  level: 3
  cost: {metal: 4617, energy: 66688}
  build_time: 93237
  hit_points: 4600
  sight: 273
  size: 80
  weapons: [corint_core_intimidator]
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

cormexp:
  name: Moho Exploiter
  side: Core
  kind: defence
  level: 3
  cost: {metal: 2367, energy: 12929}
  build_time: 32500
  hit_points: 2000
  closed_damage: 0.3
  sight: 676
  size: 80
  weapons: [cormexp_corsumo_weapon, cormexp_cormexp_rocket]
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

corsilo:
  name: Silencer
  side: Core
  kind: defence
  level: 3
  cost: {metal: 7666, energy: 82705}
  build_time: 181243
  hit_points: 5560
  sight: 455
  size: 112
  weapons: [corsilo_crblmssl]
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

cortoast:
  name: Toaster
  side: Core
  kind: defence
  level: 3
  cost: {metal: 2349, energy: 17189}
  build_time: 25717
  hit_points: 3840
  closed_damage: 0.25
  sight: 416
  size: 48
  weapons: [cortoast_cortoast_gun]
  built_by: [coraca, corack, coracv, corfast]
  categories: [nothover, notsub, surface]

cortron:
  name: Catalyst
  side: Core
  kind: defence
  level: 3
  cost: {metal: 1200, energy: 13938}
  build_time: 58927
  hit_points: 3050
  sight: 455
  size: 64
  weapons: [cortron_cortron_weapon]
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

corvipe:
  name: Viper
  side: Core
  kind: defence
  level: 3
  cost: {metal: 730, energy: 14016}
  build_time: 15035
  hit_points: 2719
  closed_damage: 0.5
  sight: 546
  size: 48
  weapons: [corvipe_vipersabot]
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]

screamer:
  name: Screamer
  side: Core
  kind: defence
  level: 3
  cost: {metal: 1632, energy: 32386}
  build_time: 30220
  hit_points: 1555
  sight: 350
  size: 64
  weapons: [screamer_core_advsam]
  built_by: [coraca, corack, coracv]
  categories: [nothover, notsub, surface]
