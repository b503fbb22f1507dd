armraven_exp_heavyrocket:
  name: RavenCatapultRockets
  damage: 450
  reload: 15
  burst: 20
  burst_gap: 0.12
  range: 1350
  shot_speed: 17
  splash: 48
  splash_edge: 0.5
  only_targets: [surface]

bladew_bladewing_lyzer:
  name: Paralyzer
  damage: 800
  reload: 1.2
  beam_time: 0.1
  range: 220
  falloff: 0.5
  only_targets: [surface]
  effect: stun
  on_hit: {stun: true, seconds: 7}
  damage_against: {armatlas: 20, armbanth: 1040, armcom: 20, armdecom: 20, armdfly: 20, armpincer: 100,
    armsl: 20, armspid: 100, armsptk: 100, armst: 160, aseadragon: 0, corblackhy: 0, corcom: 20, cordecom: 20,
    corgarp: 100, corkrog: 0, corsumo: 400, cortermite: 100, corvalk: 20, gorg: 0}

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
  damage_against: {mines: 1000}

commando_commando_blaster:
  name: CommandoBlaster
  damage: 100
  reload: 0.5
  range: 300
  shot_speed: 10.33333
  scatter: 0.0084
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

coraak_aakflak:
  name: FlakCannon
  damage: 200
  reload: 5.5
  range: 680
  shot_speed: 50
  scatter: 0.0697
  splash: 64
  splash_edge: 0.85
  targets: [air]

coraak_coraakbot_missile1:
  name: Missiles
  damage: 30
  reload: 1.3
  range: 790
  shot_speed: 28.33333
  homing: true
  splash: 12
  targets: [air]

coraak_coraakbot_missile2:
  name: Missiles
  damage: 30
  reload: 1.6
  range: 780
  shot_speed: 28.33333
  homing: true
  splash: 12
  targets: [air]

coraak_coraakbot_missile3:
  name: Missiles
  damage: 30
  reload: 1.9
  range: 770
  shot_speed: 28.33333
  homing: true
  splash: 12
  targets: [air]

coraak_coraakbot_missile4:
  name: Missiles
  damage: 75
  reload: 3.25
  range: 850
  shot_speed: 36.66667
  homing: true
  splash: 32
  targets: [air]

corah_coreah_weapon:
  name: Missiles
  damage: 62
  reload: 2.2
  burst: 3
  burst_gap: 0.2
  range: 700
  shot_speed: 22.33333
  homing: true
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
  damage_against: {bombers: 4, fighters: 4, vtol: 4}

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
  damage_against: {bombers: 38, fighters: 38, vtol: 38}

corape_vtol_rocket:
  name: RiotRocket
  damage: 122
  reload: 1.1
  range: 410
  shot_speed: 23.33333
  splash: 64
  only_targets: [surface]
  damage_against: {commanders: 61}

corarch_ga2:
  name: AA2Missile
  damage: 63
  reload: 0.8
  burst: 2
  burst_gap: 0.4
  range: 840
  shot_speed: 27.33333
  homing: true
  splash: 32
  targets: [air]

corarch_mobileflak:
  name: FlakCannon
  damage: 200
  reload: 0.75
  range: 775
  shot_speed: 51.66667
  scatter: 0.0697
  splash: 70
  splash_edge: 0.85
  targets: [air]
  damage_against: {fighters: 400}

coratl_coratl_torpedo:
  name: LongRangeTorpedo
  damage: 1400
  reload: 5.6
  range: 890
  shot_speed: 19.33333
  homing: true
  splash: 8
  targets: [surface, underwater]
  only_targets: [nothover]

corbats_cor_bats:
  name: BattleshipCannon
  damage: 450
  reload: 0.5
  range: 1320
  shot_speed: 14.07125
  scatter: 0.0279
  splash: 48
  only_targets: [surface]

corbats_core_batslaser:
  name: HighEnergyLaser
  damage: 300
  reload: 1.1
  beam_time: 0.2
  range: 950
  falloff: 0.5
  only_targets: [surface]

corbhmth_corbhmth_weapon:
  name: PlasmaBattery
  damage: 450
  reload: 0.5
  range: 1650
  shot_speed: 20.66667
  scatter: 0.0544
  splash: 96
  splash_edge: 0.7
  only_targets: [surface]
  damage_against: {commanders: 900}

corblackhy_hydra_gun:
  name: HighEnergyLaser
  damage: 380
  reload: 1
  beam_time: 0.25
  range: 1150
  falloff: 0.5
  only_targets: [surface]

corblackhy_hydra_prime:
  name: BattleshipCannon
  damage: 400
  reload: 0.5
  range: 2450
  shot_speed: 20
  scatter: 0.0279
  splash: 64
  only_targets: [surface]

corblackhy_hydramiss:
  name: RapidSamMissile
  damage: 125
  reload: 0.3
  range: 950
  shot_speed: 31.66667
  homing: true
  splash: 32
  splash_edge: 0.9
  targets: [air]

corbuzz_corbuzz_weapon:
  name: RapidfireLRPC
  damage: 1330
  reload: 0.5
  range: 6100
  shot_speed: 38.33333
  scatter: 0.0523
  splash: 128
  splash_edge: 0.8
  only_targets: [surface]

corcan_core_canlaser:
  name: HighEnergyLaser
  damage: 275
  reload: 0.8
  beam_time: 0.15
  range: 275
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 5, fighters: 5, vtol: 5}

corcarry_fmd_rocket:
  name: Rocket
  damage: 1500
  reload: 90
  range: 72000
  shot_speed: 200
  climb_time: 25
  homing: true
  splash: 210
  targets: [land, air, surface]
  stockpile: true
  effect: intercept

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
  damage_against: {bombers: 180, fighters: 110}

corcom_armcomsealaser:
  name: J7NSLaser
  damage: 125
  reload: 1
  beam_time: 0.3
  range: 260
  falloff: 0.5
  targets: [underwater]
  damage_against: {subs: 75}

corcrash_corekbot_missile:
  name: Missiles
  damage: 110
  reload: 2
  range: 760
  shot_speed: 28.33333
  homing: true
  splash: 24
  targets: [air]

corcrus_adv_decklaser:
  name: L2DeckLaser
  damage: 110
  reload: 0.4
  beam_time: 0.15
  range: 450
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 15, fighters: 15, vtol: 15}

corcrus_advdepthcharge:
  name: CruiserDepthCharge
  damage: 220
  reload: 3
  range: 500
  shot_speed: 6.66667
  homing: true
  splash: 16
  splash_edge: 0.8
  targets: [surface, underwater]
  only_targets: [nothover]

corcrus_cor_crus:
  name: HighEnergyLaser
  damage: 180
  reload: 0.9
  beam_time: 0.15
  range: 785
  falloff: 0.5
  splash: 4
  only_targets: [surface]

corcrw_krowlaser:
  name: HighEnergyLaser
  damage: 90
  reload: 0.65
  beam_time: 0.1
  range: 575
  falloff: 0.5
  splash: 4
  only_targets: [surface]

corcrw_krowlaser2:
  name: HighEnergyLaser
  damage: 250
  reload: 1.3
  beam_time: 0.25
  range: 525
  falloff: 0.5
  splash: 16
  only_targets: [surface]

corcut_vtol_rocket2:
  name: RiotCannon
  damage: 55
  reload: 1.3
  burst: 2
  burst_gap: 0.1
  range: 430
  shot_speed: 16.66667
  splash: 11
  only_targets: [surface]
  damage_against: {commanders: 30}

cordecom_armcomlaser:
  name: J7Laser
  damage: 75
  reload: 0.4
  beam_time: 0.1
  range: 300
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 180, fighters: 110}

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
  homing: true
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
  damage_against: {bombers: 65, fighters: 65, vtol: 65}

cordoom_doomsday_red_laser:
  name: LightLaser
  damage: 40
  reload: 0.28
  beam_time: 0.1
  range: 370
  falloff: 0.5
  targets: [land, air, surface]

corenaa_armflak_gun:
  name: FlakCannon
  damage: 250
  reload: 0.55
  range: 775
  shot_speed: 81.66667
  scatter: 0.0697
  splash: 96
  splash_edge: 0.85
  targets: [air]
  damage_against: {fighters: 500}

corerad_cor_erad:
  name: ExplosiveRockets
  damage: 170
  reload: 1.6
  burst: 4
  burst_gap: 0.25
  range: 1045
  shot_speed: 50
  homing: true
  splash: 24
  targets: [air]
  damage_against: {bombers: 260, fighters: 220}

coresupp_corvette_lightlaser_front:
  name: LightLaser
  damage: 52
  reload: 0.7
  beam_time: 0.16
  range: 320
  falloff: 0.5
  least_share: 0.7
  targets: [land, air, surface]
  damage_against: {bombers: 5, commanders: 70, fighters: 5, vtol: 5}

coresupp_corvette_lightlaser_rear:
  name: LightLaser
  damage: 52
  reload: 0.73
  beam_time: 0.16
  range: 320
  falloff: 0.5
  least_share: 0.6
  targets: [land, air, surface]
  damage_against: {bombers: 5, commanders: 70, fighters: 5, vtol: 5}

corexp_hllt_bottom:
  name: LightLaser
  damage: 75
  reload: 0.48
  beam_time: 0.12
  range: 430
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 5, commanders: 140, fighters: 5, vtol: 5}

corfav_core_laser:
  name: Laser
  damage: 35
  reload: 1
  beam_time: 0.18
  range: 180
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 2, fighters: 2, vtol: 2}

corfhlt_corfhlt_laser:
  name: HighEnergyLaser
  damage: 231
  reload: 1
  beam_time: 0.225
  range: 620
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 52, commanders: 350, fighters: 52, vtol: 52}

corflak_armflak_gun:
  name: FlakCannon
  damage: 250
  reload: 0.55
  range: 775
  shot_speed: 81.66667
  scatter: 0.0697
  splash: 96
  splash_edge: 0.85
  targets: [air]
  damage_against: {fighters: 500}

corfmd_fmd_rocket:
  name: Rocket
  damage: 1500
  reload: 90
  range: 72000
  shot_speed: 200
  climb_time: 22
  homing: true
  splash: 210
  targets: [land, air, surface]
  stockpile: true
  effect: intercept

corfrt_armrl_missile:
  name: Missiles
  damage: 125
  reload: 1.2
  range: 765
  shot_speed: 25
  homing: true
  splash: 32
  splash_edge: 0.6
  targets: [air]

corgarp_arm_pincer_gauss:
  name: PincerCannon
  damage: 116
  reload: 1.5
  range: 305
  shot_speed: 15
  splash: 4
  targets: [land, air, surface]
  damage_against: {bombers: 25, fighters: 25, vtol: 25}

corgator_gator_laserx:
  name: Laser
  damage: 75
  reload: 0.77
  beam_time: 0.1
  range: 230
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 9, fighters: 9, vtol: 9}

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
  damage_against: {bombers: 35, commanders: 470, fighters: 35, vtol: 35}

corhrk_corhrk_rocket:
  name: HeavyRockets
  damage: 800
  reload: 8
  range: 1210
  shot_speed: 26.66667
  climb_time: 7
  splash: 39
  splash_edge: 0.46
  only_targets: [surface]

corhurc_coradvbomb: {name: AdvancedBombs, damage: 337, reload: 7, burst: 5, burst_gap: 0.2, range: 1280,
  splash: 90, splash_edge: 0.7, dropped: true}

corint_core_intimidator:
  name: IntimidatorCannon
  damage: 2000
  reload: 16
  range: 4950
  shot_speed: 38.33333
  scatter: 0.0234
  splash: 68
  only_targets: [surface]

corkarg_karg_head:
  name: HeadRockets
  damage: 120
  reload: 4
  range: 650
  shot_speed: 27.33333
  homing: true
  splash: 8
  targets: [air]
  damage_against: {bombers: 150, vtol: 150}

corkarg_karg_shoulder:
  name: ShoulderRockets
  damage: 120
  reload: 5
  range: 700
  shot_speed: 27.33333
  homing: true
  splash: 8
  targets: [air]
  damage_against: {bombers: 150, vtol: 150}

corkarg_super_missile:
  name: KarganethMissiles
  damage: 120
  reload: 0.3
  range: 600
  shot_speed: 13.33333
  homing: true
  splash: 32
  targets: [land, air, surface]
  damage_against: {bombers: 150, vtol: 150}

corkrog_corkrog_fire:
  name: GaussCannon
  damage: 165
  reload: 1.4
  projectiles: 10
  range: 590
  shot_speed: 30
  spray: 0.1906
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
  homing: true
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
  damage_against: {crawlingbombs: 3000, mines: 3000, nanos: 3000}

corlevlr_corlevlr_weapon:
  name: RiotCannon
  damage: 190
  reload: 1.8
  range: 315
  shot_speed: 18.33333
  splash: 72
  splash_edge: 0.75
  targets: [land, air, surface]
  damage_against: {bombers: 27, fighters: 27, vtol: 27}

corllt_core_lightlaser:
  name: LightLaser
  damage: 75
  reload: 0.48
  beam_time: 0.12
  range: 435
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 5, commanders: 140, fighters: 5, vtol: 5}

cormabm_cormabm_weapon:
  name: Rocket
  damage: 500
  reload: 90
  range: 72000
  shot_speed: 200
  climb_time: 22
  homing: true
  splash: 210
  targets: [land, air, surface]
  stockpile: true
  effect: intercept

cormart_core_artillery:
  name: PlasmaCannon
  damage: 209
  reload: 3
  range: 905
  shot_speed: 11.65118
  scatter: 0.0558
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
  spray: 0.1252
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
  damage_against: {bombers: 65, commanders: 750, fighters: 65, vtol: 65}

cormexp_corsumo_weapon:
  name: HighEnergyLaser
  damage: 275
  reload: 0.55
  beam_time: 0.15
  range: 650
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 65, fighters: 65, vtol: 65}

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
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {bombers: 120, commanders: 32, fighters: 120, vtol: 120}

cormlv_minesweep:
  name: MineSweep
  damage: 1000
  reload: 3
  range: 200
  shot_speed: 121.66667
  splash: 256
  splash_edge: 0.25
  targets: [land]
  only_targets: [mine]

cormort_core_mort:
  name: PlasmaCannon
  damage: 105
  reload: 1.6
  range: 850
  shot_speed: 15
  splash: 18
  only_targets: [surface]

cormship_armship_missile:
  name: Missiles
  damage: 138
  reload: 2
  range: 710
  shot_speed: 15
  homing: true
  splash: 24
  targets: [air]

cormship_cormship_rocket:
  name: Rocket
  damage: 1100
  reload: 8
  range: 1550
  shot_speed: 13.33333
  climb_time: 7.5
  splash: 48
  only_targets: [surface]
  damage_against: {commanders: 500}

corparrow_core_parrow:
  name: PoisonArrowCannon
  damage: 370
  reload: 1.8
  range: 575
  shot_speed: 10
  splash: 80
  targets: [land, air, surface]
  damage_against: {bombers: 60, fighters: 60, vtol: 60}

corpt_corpt_laser:
  name: Laser
  damage: 46
  reload: 0.6
  beam_time: 0.15
  range: 260
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 10, fighters: 10, vtol: 10}

corpt_corpt_missile:
  name: Missiles
  damage: 110
  reload: 2
  range: 760
  shot_speed: 28.33333
  homing: true
  splash: 24
  targets: [air]

corpun_corfixed_gun:
  name: PlasmaCannon
  damage: 289
  reload: 3.1950
  range: 1245
  shot_speed: 15
  scatter: 0.0052
  splash: 70
  splash_edge: 0.25
  only_targets: [surface]
  scripted: true
  damage_against: {commanders: 578}

corpyro_flamethrower:
  name: FlameThrower
  damage: 12
  reload: 1.1
  burst: 22
  burst_gap: 0.01
  range: 230
  shot_speed: 8.83333
  spray: 0.0418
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
  damage_against: {bombers: 18, fighters: 18, vtol: 18}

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
  homing: true
  splash: 24
  targets: [air]

corroy_core_roy:
  name: HeavyCannon
  damage: 385
  reload: 2.5
  range: 710
  shot_speed: 10.66667
  splash: 32
  only_targets: [surface]

corroy_depthcharge:
  name: DepthCharge
  damage: 210
  reload: 2.5
  range: 400
  shot_speed: 6.66667
  homing: true
  splash: 24
  splash_edge: 0.75
  targets: [surface, underwater]
  only_targets: [nothover]

corsb_core_seaadvbomb: {name: CoreSeaAdvancedBombs, damage: 350, reload: 8, burst: 4, burst_gap: 0.15,
  range: 1280, splash: 50, splash_edge: 0.5, dropped: true}

corseal_core_croc:
  name: PlasmaCannon
  damage: 116
  reload: 0.9
  range: 440
  shot_speed: 8.66667
  splash: 32
  targets: [land, air, surface]
  damage_against: {bombers: 29, fighters: 29, vtol: 29}

corseap_armseap_weapon1:
  name: TorpedoLauncher
  damage: 175
  reload: 1.75
  range: 630
  shot_speed: 3.33333
  homing: true
  splash: 8
  splash_edge: 0.2
  targets: [surface, underwater]
  only_targets: [nothover]

corsent_mobileflak:
  name: FlakCannon
  damage: 200
  reload: 0.75
  range: 775
  shot_speed: 51.66667
  scatter: 0.0697
  splash: 70
  splash_edge: 0.85
  targets: [air]
  damage_against: {fighters: 400}

corsfig_corsfig_weapon:
  name: GuidedMissiles
  damage: 11
  reload: 0.85
  range: 520
  shot_speed: 17.4
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {bombers: 200, commanders: 5, fighters: 200, vtol: 200}

corsh_armsh_weapon:
  name: Laser
  damage: 48
  reload: 0.6
  beam_time: 0.1
  range: 230
  falloff: 0.5
  targets: [land, air, surface]

corshad_corebomb: {name: Bombs, damage: 150, reload: 9, burst: 5, burst_gap: 0.28, range: 1280, scatter: 0.0349,
  spray: 0.0209, splash: 84, splash_edge: 0.25, dropped: true}

corshark_armsmart_torpedo:
  name: AdvancedTorpedo
  damage: 250
  reload: 2
  range: 600
  shot_speed: 6.66667
  homing: true
  splash: 8
  targets: [surface, underwater]
  only_targets: [nothover]
  damage_against: {subs: 400}

corsilo_crblmssl:
  name: CoreNuclearMissile
  damage: 11500
  reload: 180
  range: 72000
  shot_speed: 53.33333
  climb_time: 16
  splash: 960
  splash_edge: 0.3
  targets: [land, air, surface]
  command: true
  stockpile: true
  damage_against: {commanders: 2500}

corsnap_armanac_weapon:
  name: MediumPlasmaCannon
  damage: 98
  reload: 1.4
  range: 320
  shot_speed: 8.66667
  splash: 16
  targets: [land, air, surface]
  damage_against: {bombers: 29, fighters: 29, vtol: 29}

corssub_corssub_weapon:
  name: advTorpedo
  damage: 500
  reload: 1.5
  range: 690
  shot_speed: 7.33333
  homing: true
  splash: 8
  targets: [surface, underwater]
  only_targets: [nothover]
  damage_against: {subs: 250}

corstorm_core_kbot_rocket:
  name: Rockets
  damage: 157
  reload: 3.8
  range: 475
  shot_speed: 6.33333
  splash: 24
  targets: [land, air, surface]

corsub_arm_torpedo:
  name: Torpedo
  damage: 650
  reload: 2.5
  range: 500
  shot_speed: 5.33333
  splash: 32
  targets: [surface, underwater]
  only_targets: [nothover]
  damage_against: {subs: 150}

corsumo_corsumo_weapon:
  name: HighEnergyLaser
  damage: 275
  reload: 0.55
  beam_time: 0.15
  range: 650
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 65, fighters: 65, vtol: 65}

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
  damage_against: {bombers: 21, fighters: 21, vtol: 21}

cortitan_armair_torpedo:
  name: TorpedoLauncher
  damage: 1500
  reload: 8
  range: 500
  shot_speed: 3.33333
  homing: true
  splash: 8
  targets: [surface, underwater]
  only_targets: [nothover]

cortl_coax_torpedo:
  name: Level1TorpedoLauncher
  damage: 280
  reload: 1.7
  range: 550
  shot_speed: 10.66667
  homing: true
  splash: 24
  splash_edge: 0.4
  targets: [surface, underwater]
  only_targets: [nothover]

cortoast_cortoast_gun:
  name: PopupCannon
  damage: 346
  reload: 2.1
  range: 1335
  shot_speed: 15
  scatter: 0.0314
  splash: 82
  splash_edge: 0.25
  only_targets: [surface]
  scripted: true

cortron_cortron_weapon:
  name: TacticalNuke
  damage: 2500
  reload: 75
  range: 2750
  shot_speed: 40
  climb_time: 7.3
  splash: 182
  splash_edge: 0.4
  targets: [land, air, surface]
  command: true
  stockpile: true
  damage_against: {commanders: 499}

corvamp_corvtol_advmissile:
  name: GuidedMissiles
  damage: 12
  reload: 1
  range: 550
  shot_speed: 28.33333
  homing: true
  targets: [land, air, surface]
  damage_against: {bombers: 300, commanders: 5, fighters: 400, vtol: 250}

corveng_corvtol_missile_a2a:
  name: GuidedMissiles
  damage: 23
  reload: 0.9
  range: 530
  shot_speed: 25
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {bombers: 125, commanders: 5, fighters: 200, vtol: 125}

corvipe_vipersabot:
  name: Sabot
  damage: 825
  reload: 2
  range: 730
  shot_speed: 33.33333
  homing: true
  splash: 12
  only_targets: [surface]

corvroc_cortruck_rocket:
  name: Rocket
  damage: 1700
  reload: 16
  range: 1300
  shot_speed: 13.83333
  climb_time: 5.3
  splash: 75
  splash_edge: 0.5
  only_targets: [surface]
  damage_against: {commanders: 810}

corwolv_corwolv_gun:
  name: LightArtillery
  damage: 150
  reload: 3.5
  range: 710
  shot_speed: 12.16667
  climb_time: 3.7
  scatter: 0.0192
  splash: 56.5
  only_targets: [surface]

hllt_hllt_bottom:
  name: LightLaser
  damage: 75
  reload: 0.48
  beam_time: 0.12
  range: 400
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 5, commanders: 140, fighters: 5, vtol: 5}

hllt_hllt_top:
  name: LightLaser
  damage: 75
  reload: 0.48
  beam_time: 0.12
  range: 475
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 5, commanders: 100, fighters: 5, vtol: 5}

madsam_madsam_missile:
  name: AA2Missile
  damage: 76
  reload: 0.85
  projectiles: 2
  range: 840
  shot_speed: 41.66667
  homing: true
  splash: 8
  targets: [air]

nsaclash_core_canlaser:
  name: HighEnergyLaser
  damage: 275
  reload: 0.8
  beam_time: 0.15
  range: 275
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 55, fighters: 55, vtol: 55}

screamer_core_advsam:
  name: ADVSAM
  damage: 750
  reload: 14
  range: 2400
  shot_speed: 60
  spray: 0.6421
  homing: true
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

tawf114_tawf_banisher:
  name: Banisher
  damage: 1000
  reload: 7.5
  range: 800
  shot_speed: 15
  homing: true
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
  scatter: 0.0592
  splash: 80
  only_targets: [surface]
