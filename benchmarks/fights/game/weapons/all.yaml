ajuno_juno_pulse:
  name: AntiSignal
  damage: 1
  reload: 75
  range: 32000
  shot_speed: 16.66667
  climb_time: 8.1
  splash: 700
  splash_edge: 0.999
  targets: [land, air, surface]
  command: true
  stockpile: true
armaak_aakflak:
  name: FlakCannon
  damage: 200
  reload: 5.5
  range: 680
  shot_speed: 50
  splash: 64
  splash_edge: 0.85
  targets: [air]
armaak_armaakbot_missile1:
  name: Missiles
  damage: 150
  reload: 3
  range: 875
  shot_speed: 33.33333
  splash: 32
  targets: [air]
armaak_armaakbot_missile2:
  name: Missiles
  damage: 68
  reload: 1.6
  range: 770
  shot_speed: 30
  splash: 12
  targets: [air]
armah_armah_weapon:
  name: Missiles
  damage: 62
  reload: 2.2
  burst: 3
  burst_gap: 0.2
  range: 700
  shot_speed: 22.33333
  splash: 24
  targets: [air]
armamd_amd_rocket:
  name: Rocket
  damage: 1500
  reload: 90
  range: 72000
  shot_speed: 200
  climb_time: 22
  splash: 210
  targets: [land, air, surface]
  stockpile: true
  effect: intercept
armamph_armamph_missile:
  name: Missiles
  damage: 85
  reload: 2
  range: 600
  shot_speed: 28.33333
  splash: 24
  targets: [air]
armamph_armamph_weapon1:
  name: Laser
  damage: 70
  reload: 0.65
  beam_time: 0.1
  range: 275
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 15}
armanac_armanac_weapon:
  name: MediumPlasmaCannon
  damage: 98
  reload: 1.4
  range: 320
  shot_speed: 8.66667
  splash: 16
  targets: [land, air, surface]
  damage_against: {vtol: 29}
armbanth_armbantha_fire:
  name: ImpulsionBlaster
  damage: 365
  reload: 0.7
  range: 465
  shot_speed: 13.33333
  splash: 32
  targets: [land, air, surface]
armbanth_bantha_rocket:
  name: HeavyRockets
  damage: 360
  reload: 2.75
  range: 800
  shot_speed: 70
  climb_time: 6.1
  splash: 48
  targets: [land, air, surface]
armbanth_tehlazerofdewm:
  name: DEEEEEEWWWMMM
  damage: 4000
  reload: 5
  beam_time: 1.05
  range: 800
  falloff: 0.5
  splash: 7
  targets: [land, air, surface]
  damage_against: {commanders: 1200}
armbrawl_vtol_emg:
  name: E.M.G.
  damage: 16
  reload: 0.475
  burst: 3
  burst_gap: 0.1
  range: 380
  shot_speed: 15
  splash: 4
  only_targets: [surface]
  damage_against: {commanders: 8}
armbrtha_arm_berthacannon:
  name: BerthaCannon
  damage: 1625
  reload: 13.2
  range: 4650
  shot_speed: 36.66667
  splash: 58
  only_targets: [surface]
armbull_arm_bull:
  name: PlasmaCannon
  damage: 270
  reload: 1.12
  range: 460
  shot_speed: 10
  splash: 70
  only_targets: [surface]
armcir_arm_cir:
  name: ExplosiveRockets
  damage: 170
  reload: 1.6
  burst: 4
  burst_gap: 0.28
  range: 1050
  shot_speed: 50
  splash: 24
  targets: [air]
armclaw_dclaw:
  name: LightningGun
  damage: 210
  reload: 1.15
  range: 440
  only_targets: [surface]
  damage_against: {commanders: 390}
armcom_arm_disintegrator:
  name: Disintegrator
  damage: 99999
  reload: 1
  range: 250
  shot_speed: 10
  splash: 18
  targets: [land, surface, underwater]
  only_targets: [notsub]
  command: true
  scripted: true
armcom_armcomlaser:
  name: J7Laser
  damage: 75
  reload: 0.4
  beam_time: 0.1
  range: 300
  falloff: 0.5
  targets: [land, air, surface]
armcom_armcomsealaser:
  name: J7NSLaser
  damage: 125
  reload: 1
  beam_time: 0.3
  range: 260
  falloff: 0.5
  targets: [underwater]
armcroc_arm_triton:
  name: PlasmaCannon
  damage: 174
  reload: 1.5
  range: 480
  shot_speed: 9.66667
  splash: 48
  targets: [land, air, surface]
  damage_against: {vtol: 30}
armdecom_armcomlaser:
  name: J7Laser
  damage: 75
  reload: 0.4
  beam_time: 0.1
  range: 300
  falloff: 0.5
  targets: [land, air, surface]
armdecom_decoy_disintegrator:
  name: Disintegrator
  damage: 20
  reload: 1
  range: 250
  shot_speed: 10
  splash: 18
  targets: [land, surface, underwater]
  only_targets: [notsub]
  command: true
  scripted: true
armdl_coax_depthcharge:
  name: DepthCharge
  damage: 250
  reload: 1.8
  range: 580
  shot_speed: 6.66667
  splash: 4
  targets: [surface, underwater]
  only_targets: [nothover]
armfast_arm_fast:
  name: EMGBurst
  damage: 12
  reload: 0.5
  burst: 5
  burst_gap: 0.1
  range: 220
  shot_speed: 16.66667
  splash: 8
  targets: [land, air, surface]
  damage_against: {vtol: 1}
armfav_arm_laser:
  name: Laser
  damage: 35
  reload: 0.95
  beam_time: 0.18
  range: 180
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 2}
armfboy_arm_fatboy_notalaser:
  name: HeavyPlasma
  damage: 800
  reload: 6.75
  range: 700
  shot_speed: 10.24695
  splash: 120
  splash_edge: 0.7
  only_targets: [surface]
armfido_gauss:
  name: GaussCannon
  damage: 170
  reload: 1.79
  range: 650
  shot_speed: 18.33333
  targets: [land, air, surface]
  scripted: true
  damage_against: {vtol: 35}
armflak_armflak_gun:
  name: FlakCannon
  damage: 250
  reload: 0.55
  range: 775
  shot_speed: 81.66667
  splash: 96
  splash_edge: 0.85
  targets: [air]
armflash_emgx:
  name: flash
  damage: 11.5
  reload: 0.31
  burst: 3
  burst_gap: 0.1
  range: 180
  shot_speed: 16.66667
  splash: 4
  targets: [land, air, surface]
  damage_against: {vtol: 3}
armflea_flea_laser:
  name: Laser
  damage: 24
  reload: 0.6
  beam_time: 0.1
  range: 140
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 2}
armham_arm_ham:
  name: PlasmaCannon
  damage: 104
  reload: 1.75
  range: 380
  shot_speed: 9.53333
  splash: 18
  targets: [land, air, surface]
  damage_against: {vtol: 21}
armhlt_arm_laserh1:
  name: HighEnergyLaser
  damage: 387
  reload: 1.8
  beam_time: 0.15
  range: 620
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {commanders: 700, vtol: 35}
armjanus_janus_rocket:
  name: HeavyRocket
  damage: 330
  reload: 7.5
  range: 380
  shot_speed: 6.33333
  splash: 64
  only_targets: [surface]
armjeth_armkbot_missile:
  name: Missiles
  damage: 110
  reload: 2
  range: 760
  shot_speed: 28.33333
  splash: 24
  targets: [air]
armkam_med_emg:
  name: E.M.G.
  damage: 9
  reload: 0.7
  burst: 3
  burst_gap: 0.25
  range: 350
  shot_speed: 11.66667
  splash: 4
  only_targets: [surface]
  damage_against: {commanders: 5}
armlatnk_armamph_missile:
  name: Missiles
  damage: 85
  reload: 2
  range: 600
  shot_speed: 28.33333
  splash: 24
  targets: [air]
armlatnk_armlatnk_weapon:
  name: LightningGun
  damage: 227
  reload: 1.4
  range: 320
  only_targets: [surface]
armllt_arm_lightlaser:
  name: LightLaser
  damage: 75
  reload: 0.48
  beam_time: 0.12
  range: 430
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {commanders: 140, vtol: 5}
armmanni_atam:
  name: ATAM
  damage: 2500
  reload: 5.5
  beam_time: 0.3
  range: 950
  falloff: 0.5
  splash: 6
  only_targets: [surface]
  damage_against: {commanders: 1000}
armmart_arm_artillery:
  name: PlasmaCannon
  damage: 181
  reload: 2.25
  range: 935
  shot_speed: 11.84272
  splash: 60
  splash_edge: 0.5
  only_targets: [surface]
armmav_armmav_weapon:
  name: GaussCannon
  damage: 280
  reload: 0.945
  range: 365
  shot_speed: 16.66667
  targets: [land, air, surface]
  damage_against: {vtol: 70}
armmerl_armtruck_rocket:
  name: Rocket
  damage: 1900
  reload: 18
  range: 1300
  shot_speed: 12.66667
  climb_time: 5.2
  splash: 75
  splash_edge: 0.5
  only_targets: [surface]
  damage_against: {commanders: 625}
armmh_armmh_weapon:
  name: RocketArtillery
  damage: 300
  reload: 6
  range: 710
  shot_speed: 20
  climb_time: 5.9
  splash: 32
  only_targets: [surface]
armpb_armpb_weapon:
  name: GaussCannon
  damage: 675
  reload: 1.6250
  range: 730
  shot_speed: 26.66667
  splash: 12
  only_targets: [surface]
armpincer_arm_pincer_gauss:
  name: PincerCannon
  damage: 116
  reload: 1.5
  range: 305
  shot_speed: 15
  splash: 4
  targets: [land, air, surface]
  damage_against: {vtol: 25}
armpw_emg:
  name: peewee
  damage: 11
  reload: 0.31
  burst: 3
  burst_gap: 0.1
  range: 180
  shot_speed: 16.66667
  splash: 4
  targets: [land, air, surface]
  damage_against: {vtol: 3}
armraz_mech_rapidlaser:
  name: MechRapidLaser
  damage: 160
  reload: 0.15
  beam_time: 0.14
  range: 475
  falloff: 0.5
  splash: 16
  targets: [land, air, surface]
  damage_against: {vtol: 120}
armrl_armrl_missile:
  name: Missiles
  damage: 113
  reload: 1.7
  range: 765
  shot_speed: 25
  splash: 24
  targets: [air]
armrock_arm_kbot_rocket:
  name: Rockets
  damage: 157
  reload: 3.8
  range: 475
  shot_speed: 6.33333
  splash: 24
  targets: [land, air, surface]
armsam_armtruck_missile:
  name: Missiles
  damage: 32
  reload: 3.34
  burst: 2
  burst_gap: 0.25
  range: 600
  shot_speed: 18
  splash: 24
  targets: [land, air, surface]
  damage_against: {commanders: 22, vtol: 80}
armscab_armscab_weapon:
  name: Rocket
  damage: 500
  reload: 90
  range: 72000
  shot_speed: 200
  climb_time: 22
  splash: 210
  targets: [land, air, surface]
  stockpile: true
  effect: intercept
armsh_armsh_weapon:
  name: Laser
  damage: 48
  reload: 0.6
  beam_time: 0.1
  range: 230
  falloff: 0.5
  targets: [land, air, surface]
armsnipe_armsnipe_weapon:
  name: SniperWeapon
  damage: 2500
  reload: 10
  range: 900
  shot_speed: 100
  only_targets: [surface]
  damage_against: {commanders: 1025}
armspid_spider:
  name: Paralyzer
  damage: 1750
  reload: 1.75
  beam_time: 0.1
  range: 280
  falloff: 0.5
  only_targets: [surface]
  effect: stun
armsptk_adv_rocket:
  name: HeavyRocket
  damage: 120
  reload: 3
  burst: 4
  burst_gap: 0.3
  range: 550
  shot_speed: 13.16667
  splash: 36
  splash_edge: 0.5
  only_targets: [surface]
armst_armst_gauss:
  name: Gauss
  damage: 262.5
  reload: 3
  range: 220
  shot_speed: 15
  splash: 4
  targets: [land, air, surface]
  damage_against: {vtol: 24}
armstump_arm_lightcannon:
  name: LightCannon
  damage: 97
  reload: 1.19
  range: 350
  shot_speed: 7.5
  splash: 24
  targets: [land, air, surface]
  damage_against: {vtol: 18}
armwar_armwar_laser:
  name: MediumLaser
  damage: 55
  reload: 0.3
  beam_time: 0.12
  range: 330
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 9}
armyork_mobileflak:
  name: FlakCannon
  damage: 200
  reload: 0.75
  range: 775
  shot_speed: 51.66667
  splash: 70
  splash_edge: 0.85
  targets: [air]
armzeus_lightning:
  name: LightningGun
  damage: 220
  reload: 1.7
  range: 280
  only_targets: [surface]
cjuno_juno_pulse:
  name: AntiSignal
  damage: 1
  reload: 75
  range: 32000
  shot_speed: 16.66667
  climb_time: 8.1
  splash: 700
  splash_edge: 0.999
  targets: [land, air, surface]
  command: true
  stockpile: true
commando_commando_blaster:
  name: CommandoBlaster
  damage: 100
  reload: 0.5
  range: 300
  shot_speed: 10.33333
  splash: 35
  only_targets: [surface]
commando_commando_minelayer:
  name: CommandoMineLayer
  damage: 5
  reload: 1.5
  range: 310
  shot_speed: 40
  splash: 20
  targets: [land, air, surface]
corah_coreah_weapon:
  name: Missiles
  damage: 62
  reload: 2.2
  burst: 3
  burst_gap: 0.2
  range: 700
  shot_speed: 22.33333
  splash: 24
  targets: [air]
corak_gator_laser:
  name: Laser
  damage: 37
  reload: 0.5
  beam_time: 0.1
  range: 240
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 4}
coramph_coramph_weapon1:
  name: Torpedo
  damage: 250
  reload: 6
  range: 400
  shot_speed: 3.33333
  splash: 8
  targets: [underwater]
coramph_coramph_weapon2:
  name: HighEnergyLaser
  damage: 150
  reload: 1.15
  beam_time: 0.15
  range: 300
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 38}
corape_vtol_rocket:
  name: RiotRocket
  damage: 122
  reload: 1.1
  range: 410
  shot_speed: 23.33333
  splash: 64
  only_targets: [surface]
  damage_against: {commanders: 61}
corcan_core_canlaser:
  name: HighEnergyLaser
  damage: 275
  reload: 0.8
  beam_time: 0.15
  range: 275
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 5}
corcom_arm_disintegrator:
  name: Disintegrator
  damage: 99999
  reload: 1
  range: 250
  shot_speed: 10
  splash: 18
  targets: [land, surface, underwater]
  only_targets: [notsub]
  command: true
  scripted: true
corcom_armcomlaser:
  name: J7Laser
  damage: 75
  reload: 0.4
  beam_time: 0.1
  range: 300
  falloff: 0.5
  targets: [land, air, surface]
corcom_armcomsealaser:
  name: J7NSLaser
  damage: 125
  reload: 1
  beam_time: 0.3
  range: 260
  falloff: 0.5
  targets: [underwater]
corcrash_corekbot_missile:
  name: Missiles
  damage: 110
  reload: 2
  range: 760
  shot_speed: 28.33333
  splash: 24
  targets: [air]
cordecom_armcomlaser:
  name: J7Laser
  damage: 75
  reload: 0.4
  beam_time: 0.1
  range: 300
  falloff: 0.5
  targets: [land, air, surface]
cordecom_decoy_disintegrator:
  name: Disintegrator
  damage: 20
  reload: 1
  range: 250
  shot_speed: 10
  splash: 18
  targets: [land, surface, underwater]
  only_targets: [notsub]
  command: true
  scripted: true
cordl_coax_depthcharge:
  name: DepthCharge
  damage: 250
  reload: 1.8
  range: 580
  shot_speed: 6.66667
  splash: 4
  targets: [surface, underwater]
  only_targets: [nothover]
cordoom_atadr:
  name: ATAD
  damage: 4500
  reload: 6
  beam_time: 0.3
  range: 950
  falloff: 0.5
  splash: 6
  only_targets: [surface]
  damage_against: {commanders: 999}
cordoom_doomsday_green_laser:
  name: HighEnergyLaser
  damage: 247
  reload: 0.55
  beam_time: 0.25
  range: 650
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 65}
cordoom_doomsday_red_laser:
  name: LightLaser
  damage: 40
  reload: 0.28
  beam_time: 0.1
  range: 370
  falloff: 0.5
  targets: [land, air, surface]
corerad_cor_erad:
  name: ExplosiveRockets
  damage: 170
  reload: 1.6
  burst: 4
  burst_gap: 0.25
  range: 1045
  shot_speed: 50
  splash: 24
  targets: [air]
corexp_hllt_bottom:
  name: LightLaser
  damage: 75
  reload: 0.48
  beam_time: 0.12
  range: 430
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {commanders: 140, vtol: 5}
corfav_core_laser:
  name: Laser
  damage: 35
  reload: 1
  beam_time: 0.18
  range: 180
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 2}
corflak_armflak_gun:
  name: FlakCannon
  damage: 250
  reload: 0.55
  range: 775
  shot_speed: 81.66667
  splash: 96
  splash_edge: 0.85
  targets: [air]
corgarp_arm_pincer_gauss:
  name: PincerCannon
  damage: 116
  reload: 1.5
  range: 305
  shot_speed: 15
  splash: 4
  targets: [land, air, surface]
  damage_against: {vtol: 25}
corgator_gator_laserx:
  name: Laser
  damage: 75
  reload: 0.77
  beam_time: 0.1
  range: 230
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 9}
corgol_cor_gol:
  name: HeavyCannon
  damage: 900
  reload: 3
  range: 650
  shot_speed: 10.33333
  splash: 146
  only_targets: [surface]
corhlt_core_laserh1:
  name: HighEnergyLaser
  damage: 261
  reload: 1.2
  beam_time: 0.15
  range: 620
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {commanders: 470, vtol: 35}
corint_core_intimidator:
  name: IntimidatorCannon
  damage: 2000
  reload: 16
  range: 4950
  shot_speed: 38.33333
  splash: 68
  only_targets: [surface]
corkarg_karg_head:
  name: HeadRockets
  damage: 120
  reload: 4
  range: 650
  shot_speed: 27.33333
  splash: 8
  targets: [air]
  damage_against: {vtol: 150}
corkarg_karg_shoulder:
  name: ShoulderRockets
  damage: 120
  reload: 5
  range: 700
  shot_speed: 27.33333
  splash: 8
  targets: [air]
  damage_against: {vtol: 150}
corkarg_super_missile:
  name: KarganethMissiles
  damage: 120
  reload: 0.3
  range: 600
  shot_speed: 13.33333
  splash: 32
  targets: [land, air, surface]
  damage_against: {vtol: 150}
corkrog_corkrog_fire:
  name: GaussCannon
  damage: 165
  reload: 1.4
  projectiles: 10
  range: 590
  shot_speed: 30
  splash: 56
  splash_edge: 0.5
  only_targets: [surface]
corkrog_corkrog_laser:
  name: KrogHeatRay
  damage: 5500
  reload: 4
  beam_time: 0.6
  range: 900
  falloff: 0.5
  splash: 36
  targets: [land, air, surface]
  damage_against: {commanders: 1200}
corkrog_corkrog_rocket:
  name: HeavyRockets
  damage: 800
  reload: 6
  range: 950
  shot_speed: 100
  climb_time: 7.7
  splash: 100
  splash_edge: 0.7
  only_targets: [surface]
corkrog_krogkick:
  name: KrogCrush
  damage: 1
  reload: 0.2
  range: 55
  shot_speed: 55
  splash: 32.5
  splash_edge: 0.45
  targets: [land, air, surface]
  damage_against: {crawlingbombs: 3000, nanos: 3000}
corlevlr_corlevlr_weapon:
  name: RiotCannon
  damage: 190
  reload: 1.8
  range: 315
  shot_speed: 18.33333
  splash: 72
  splash_edge: 0.75
  targets: [land, air, surface]
  damage_against: {vtol: 27}
corllt_core_lightlaser:
  name: LightLaser
  damage: 75
  reload: 0.48
  beam_time: 0.12
  range: 435
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {commanders: 140, vtol: 5}
cormart_core_artillery:
  name: PlasmaCannon
  damage: 209
  reload: 3
  range: 905
  shot_speed: 11.65118
  splash: 64.5
  splash_edge: 0.5
  only_targets: [surface]
cormaw_flamethrower:
  name: FlameThrower
  damage: 25
  reload: 0.7
  burst: 12
  burst_gap: 0.01
  range: 410
  shot_speed: 10
  splash: 32
  only_targets: [surface]
  damage_against: {commanders: 20}
cormexp_cormexp_rocket:
  name: RocketBattery
  damage: 375
  reload: 0.2
  range: 650
  shot_speed: 25
  splash: 64
  targets: [land, air, surface]
  damage_against: {commanders: 750, vtol: 65}
cormexp_corsumo_weapon:
  name: HighEnergyLaser
  damage: 275
  reload: 0.55
  beam_time: 0.15
  range: 650
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 65}
cormh_cormh_weapon:
  name: Rocket
  damage: 550
  reload: 9
  range: 700
  shot_speed: 13.33333
  climb_time: 5
  splash: 40
  only_targets: [surface]
cormist_cortruck_missile:
  name: Missiles
  damage: 47
  reload: 2.5
  range: 600
  shot_speed: 18.16667
  splash: 24
  targets: [land, air, surface]
  damage_against: {commanders: 32, vtol: 120}
cormort_core_mort:
  name: PlasmaCannon
  damage: 105
  reload: 1.6
  range: 850
  shot_speed: 15
  splash: 18
  only_targets: [surface]
corparrow_core_parrow:
  name: PoisonArrowCannon
  damage: 370
  reload: 1.8
  range: 575
  shot_speed: 10
  splash: 80
  targets: [land, air, surface]
  damage_against: {vtol: 60}
corpun_corfixed_gun:
  name: PlasmaCannon
  damage: 289
  reload: 3.1950
  range: 1245
  shot_speed: 15
  splash: 70
  splash_edge: 0.25
  only_targets: [surface]
  damage_against: {commanders: 578}
corpun_corfixed_gun_high:
  name: PlasmaCannon
  damage: 556
  reload: 7
  range: 1245
  shot_speed: 14.66667
  splash: 104
  splash_edge: 0.5
  only_targets: [surface]
  damage_against: {commanders: 926}
corpyro_flamethrower:
  name: FlameThrower
  damage: 12
  reload: 1.1
  burst: 22
  burst_gap: 0.01
  range: 230
  shot_speed: 8.83333
  splash: 24
  targets: [land, air, surface]
corraid_arm_lightcannon:
  name: LightCannon
  damage: 97
  reload: 1.19
  range: 350
  shot_speed: 7.5
  splash: 24
  targets: [land, air, surface]
  damage_against: {vtol: 18}
correap_core_reap:
  name: PlasmaCannon
  damage: 109
  reload: 0.7
  range: 410
  shot_speed: 12.66667
  splash: 32
  only_targets: [surface]
corrl_corrl_missile:
  name: Missiles
  damage: 113
  reload: 1.7
  range: 765
  shot_speed: 25
  splash: 24
  targets: [air]
corseal_core_croc:
  name: PlasmaCannon
  damage: 116
  reload: 0.9
  range: 440
  shot_speed: 8.66667
  splash: 32
  targets: [land, air, surface]
  damage_against: {vtol: 29}
corsent_mobileflak:
  name: FlakCannon
  damage: 200
  reload: 0.75
  range: 775
  shot_speed: 51.66667
  splash: 70
  splash_edge: 0.85
  targets: [air]
corsh_armsh_weapon:
  name: Laser
  damage: 48
  reload: 0.6
  beam_time: 0.1
  range: 230
  falloff: 0.5
  targets: [land, air, surface]
corsnap_armanac_weapon:
  name: MediumPlasmaCannon
  damage: 98
  reload: 1.4
  range: 320
  shot_speed: 8.66667
  splash: 16
  targets: [land, air, surface]
  damage_against: {vtol: 29}
corstorm_core_kbot_rocket:
  name: Rockets
  damage: 157
  reload: 3.8
  range: 475
  shot_speed: 6.33333
  splash: 24
  targets: [land, air, surface]
corsumo_corsumo_weapon:
  name: HighEnergyLaser
  damage: 275
  reload: 0.55
  beam_time: 0.15
  range: 650
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 65}
cortermite_core_termite_laser:
  name: HeatRay
  damage: 265
  reload: 0.8
  beam_time: 0.55
  range: 340
  falloff: 0.5
  splash: 21
  only_targets: [surface]
corthud_arm_ham:
  name: PlasmaCannon
  damage: 104
  reload: 1.75
  range: 380
  shot_speed: 9.53333
  splash: 18
  targets: [land, air, surface]
  damage_against: {vtol: 21}
cortoast_cortoast_gun:
  name: PopupCannon
  damage: 346
  reload: 2.1
  range: 1335
  shot_speed: 15
  splash: 82
  splash_edge: 0.25
  only_targets: [surface]
cortoast_cortoast_gun_high:
  name: PopupCannon
  damage: 807
  reload: 7
  range: 1335
  shot_speed: 14.66667
  splash: 120
  splash_edge: 0.5
  only_targets: [surface]
  damage_against: {commanders: 1402}
corvipe_vipersabot:
  name: Sabot
  damage: 825
  reload: 2
  range: 730
  shot_speed: 33.33333
  splash: 12
  only_targets: [surface]
corwolv_corwolv_gun:
  name: LightArtillery
  damage: 150
  reload: 3.5
  range: 710
  shot_speed: 12.16667
  climb_time: 3.7
  splash: 56.5
  only_targets: [surface]
gorg_gorg_bottom:
  name: LightLaser
  damage: 75
  reload: 0.3
  beam_time: 0.08
  range: 435
  falloff: 0.5
  only_targets: [surface]
gorg_gorg_top:
  name: LightLaser
  damage: 150
  reload: 0.48
  beam_time: 0.15
  range: 550
  falloff: 0.5
  targets: [land, air, surface]
gorg_juggernaut_fire:
  name: GaussCannon
  damage: 300
  reload: 1
  range: 590
  shot_speed: 17.66667
  splash: 24
  only_targets: [surface]
  scripted: true
hllt_hllt_bottom:
  name: LightLaser
  damage: 75
  reload: 0.48
  beam_time: 0.12
  range: 400
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {commanders: 140, vtol: 5}
hllt_hllt_top:
  name: LightLaser
  damage: 75
  reload: 0.48
  beam_time: 0.12
  range: 475
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {commanders: 100, vtol: 5}
madsam_madsam_missile:
  name: AA2Missile
  damage: 76
  reload: 0.85
  projectiles: 2
  range: 840
  shot_speed: 41.66667
  splash: 8
  targets: [air]
marauder_armamph_missile:
  name: Missiles
  damage: 85
  reload: 2
  range: 600
  shot_speed: 28.33333
  splash: 24
  targets: [air]
marauder_armmech_cannon:
  name: MechPlasmaCannon
  damage: 215
  reload: 0.7
  range: 350
  shot_speed: 20
  splash: 6
  only_targets: [surface]
mercury_arm_advsam:
  name: ADVSAM
  damage: 750
  reload: 14
  range: 2400
  shot_speed: 60
  splash: 212.5
  splash_edge: 0.6
  targets: [air]
  stockpile: true
nsaclash_core_canlaser:
  name: HighEnergyLaser
  damage: 275
  reload: 0.8
  beam_time: 0.15
  range: 275
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {vtol: 55}
screamer_core_advsam:
  name: ADVSAM
  damage: 750
  reload: 14
  range: 2400
  shot_speed: 60
  splash: 212.5
  splash_edge: 0.6
  targets: [air]
  stockpile: true
shiva_shiva_gun:
  name: HeavyCannon
  damage: 1000
  reload: 3
  range: 650
  shot_speed: 10.33333
  splash: 88
  only_targets: [surface]
shiva_shiva_rocket:
  name: HeavyRockets
  damage: 750
  reload: 7
  range: 800
  shot_speed: 26.66667
  climb_time: 6
  splash: 30
  splash_edge: 0.5
  only_targets: [surface]
tawf001_tawf001_weapon:
  name: BeamLaser
  damage: 133
  reload: 0.033333335
  beam_time: 0.5
  range: 475
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {commanders: 266, vtol: 2}
tawf013_tawf113_weapon:
  name: LightArtillery
  damage: 130
  reload: 3
  range: 710
  shot_speed: 12.33333
  climb_time: 3.8
  splash: 52.5
  only_targets: [surface]
tawf114_tawf_banisher:
  name: Banisher
  damage: 1000
  reload: 7.5
  range: 800
  shot_speed: 15
  splash: 64
  splash_edge: 0.4
  targets: [land, air, surface]
trem_trem1:
  name: RapidArtillery
  damage: 295
  reload: 0.4
  range: 1275
  shot_speed: 13.82932
  climb_time: 3.3
  splash: 80
  only_targets: [surface]
