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
  damage_against: {mines: 1000}

armaak_aakflak:
  name: FlakCannon
  damage: 200
  reload: 5.5
  range: 680
  shot_speed: 50
  scatter: 0.0697
  splash: 64
  splash_edge: 0.85
  targets: [air]

armaak_armaakbot_missile1:
  name: Missiles
  damage: 150
  reload: 3
  range: 875
  shot_speed: 33.33333
  homing: true
  splash: 32
  targets: [air]

armaak_armaakbot_missile2:
  name: Missiles
  damage: 68
  reload: 1.6
  range: 770
  shot_speed: 30
  homing: true
  splash: 12
  targets: [air]

armaas_ga2:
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

armaas_mobileflak:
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

armah_armah_weapon:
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

armamb_armamb_gun:
  name: PopupCannon
  damage: 345
  reload: 1.8
  range: 1320
  shot_speed: 15
  scatter: 0.0279
  splash: 76
  splash_edge: 0.25
  only_targets: [surface]
  scripted: true

armamd_amd_rocket:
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

armamph_armamph_missile:
  name: Missiles
  damage: 85
  reload: 2
  range: 600
  shot_speed: 28.33333
  homing: true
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
  damage_against: {bombers: 15, fighters: 15, vtol: 15}

armanac_armanac_weapon:
  name: MediumPlasmaCannon
  damage: 98
  reload: 1.4
  range: 320
  shot_speed: 8.66667
  splash: 16
  targets: [land, air, surface]
  damage_against: {bombers: 29, fighters: 29, vtol: 29}

armanni_ata:
  name: ATA
  damage: 10800
  reload: 11
  beam_time: 1.5
  range: 1400
  falloff: 0.5
  splash: 8
  only_targets: [surface]
  damage_against: {commanders: 2400}

armatl_armatl_torpedo:
  name: LongRangeTorpedo
  damage: 750
  reload: 3.1
  range: 915
  shot_speed: 12.66667
  homing: true
  splash: 16
  targets: [surface, underwater]
  only_targets: [nothover]

armbanth_armbantha_fire:
  name: ImpulsionBlaster
  damage: 365
  reload: 0.7
  range: 465
  shot_speed: 13.33333
  scatter: 0.007
  splash: 32
  targets: [land, air, surface]

armbanth_bantha_rocket:
  name: HeavyRockets
  damage: 360
  reload: 2.75
  range: 800
  shot_speed: 70
  climb_time: 6.1
  homing: true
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

armbats_arm_bats:
  name: BattleshipCannon
  damage: 300
  reload: 0.4
  range: 1240
  shot_speed: 15.66667
  scatter: 0.0244
  splash: 48
  only_targets: [surface]

armbrawl_vtol_emg:
  name: E.M.G.
  damage: 16
  reload: 0.475
  burst: 3
  burst_gap: 0.1
  range: 380
  shot_speed: 15
  spray: 0.0713
  splash: 4
  only_targets: [surface]
  damage_against: {commanders: 8}

armbrtha_arm_berthacannon:
  name: BerthaCannon
  damage: 1625
  reload: 13.2
  range: 4650
  shot_speed: 36.66667
  scatter: 0.0209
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

armcarry_amd_rocket:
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

armcir_arm_cir:
  name: ExplosiveRockets
  damage: 170
  reload: 1.6
  burst: 4
  burst_gap: 0.28
  range: 1050
  shot_speed: 50
  homing: true
  splash: 24
  targets: [air]
  damage_against: {bombers: 265, fighters: 215}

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
  damage_against: {bombers: 180, fighters: 110}

armcom_armcomsealaser:
  name: J7NSLaser
  damage: 125
  reload: 1
  beam_time: 0.3
  range: 260
  falloff: 0.5
  targets: [underwater]
  damage_against: {subs: 75}

armcroc_arm_triton:
  name: PlasmaCannon
  damage: 174
  reload: 1.5
  range: 480
  shot_speed: 9.66667
  splash: 48
  targets: [land, air, surface]
  damage_against: {bombers: 30, fighters: 30, vtol: 30}

armcrus_adv_decklaser:
  name: L2DeckLaser
  damage: 110
  reload: 0.4
  beam_time: 0.15
  range: 450
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 15, fighters: 15, vtol: 15}

armcrus_advdepthcharge:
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

armcrus_arm_crus:
  name: CruiserCannon
  damage: 220
  reload: 1.2
  range: 740
  shot_speed: 18.33333
  splash: 32
  only_targets: [surface]

armcybr_arm_pidr:
  name: PlasmaImplosionDumpRocket
  damage: 5625
  reload: 9
  range: 250
  shot_speed: 13.33333
  splash: 128
  splash_edge: 0.5
  only_targets: [surface]
  damage_against: {commanders: 3350}

armdecom_armcomlaser:
  name: J7Laser
  damage: 75
  reload: 0.4
  beam_time: 0.1
  range: 300
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 180, fighters: 110}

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

armdfly_armdfly_paralyzer:
  name: Paralyzer
  damage: 22500
  reload: 8
  beam_time: 0.5
  range: 520
  falloff: 0.5
  splash: 16
  targets: [land, air, surface]
  effect: stun
  on_hit: {stun: true, seconds: 15}
  damage_against: {armatlas: 562.5, armbanth: 29250, armcom: 562.5, armdecom: 562.5, armdfly: 562.5, armpincer: 2812.5,
    armsl: 562.5, armspid: 2812.5, armsptk: 2812.5, armst: 4500, aseadragon: 0, corblackhy: 0, corcom: 562.5,
    cordecom: 562.5, corgarp: 2812.5, corkrog: 0, corsumo: 11250, cortermite: 2812.5, corvalk: 562.5,
    gorg: 0}

armdl_coax_depthcharge:
  name: DepthCharge
  damage: 250
  reload: 1.8
  range: 580
  shot_speed: 6.66667
  homing: true
  splash: 4
  targets: [surface, underwater]
  only_targets: [nothover]

armemp_armemp_weapon:
  name: EMPMissile
  damage: 50000
  reload: 65
  range: 4500
  shot_speed: 40
  climb_time: 8.3
  splash: 156
  splash_edge: 0.999
  targets: [land, air, surface]
  command: true
  stockpile: true
  effect: stun
  on_hit: {stun: true, seconds: 35}
  damage_against: {armatlas: 1250, armbanth: 65000, armcom: 1250, armdecom: 1250, armdfly: 1250, armpincer: 6250,
    armsl: 1250, armspid: 6250, armsptk: 6250, armst: 10000, aseadragon: 0, corblackhy: 0, corcom: 1250,
    cordecom: 1250, corgarp: 6250, corkrog: 0, corsumo: 25000, cortermite: 6250, corvalk: 1250, gorg: 0}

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
  damage_against: {bombers: 1, fighters: 1, vtol: 1}

armfav_arm_laser:
  name: Laser
  damage: 35
  reload: 0.95
  beam_time: 0.18
  range: 180
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 2, fighters: 2, vtol: 2}

armfboy_arm_fatboy_notalaser:
  name: HeavyPlasma
  damage: 800
  reload: 6.75
  range: 700
  shot_speed: 10.24695
  splash: 120
  splash_edge: 0.7
  only_targets: [surface]

armfflak_armflak_gun:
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

armfhlt_armfhlt_laser:
  name: HighEnergyLaser
  damage: 210
  reload: 0.9
  beam_time: 0.15
  range: 620
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 52, commanders: 300, fighters: 52, vtol: 52}

armfido_gauss:
  name: GaussCannon
  damage: 170
  reload: 1.79
  range: 650
  shot_speed: 18.33333
  targets: [land, air, surface]
  scripted: true
  damage_against: {bombers: 35, fighters: 35, vtol: 35}

armfig_armvtol_missile_a2a:
  name: GuidedMissiles
  damage: 23
  reload: 0.9
  range: 530
  shot_speed: 25.83333
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {bombers: 125, commanders: 5, fighters: 200, vtol: 125}

armflak_armflak_gun:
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

armflash_emgx:
  name: flash
  damage: 11.5
  reload: 0.31
  burst: 3
  burst_gap: 0.1
  range: 180
  shot_speed: 16.66667
  spray: 0.0822
  splash: 4
  targets: [land, air, surface]
  damage_against: {bombers: 3, fighters: 3, vtol: 3}

armflea_flea_laser:
  name: Laser
  damage: 24
  reload: 0.6
  beam_time: 0.1
  range: 140
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 2, fighters: 2, vtol: 2}

armfrt_armrl_missile:
  name: Missiles
  damage: 125
  reload: 1.2
  range: 765
  shot_speed: 25
  homing: true
  splash: 32
  splash_edge: 0.6
  targets: [air]

armguard_armfixed_gun:
  name: PlasmaCannon
  damage: 263
  reload: 2.9250
  range: 1220
  shot_speed: 15
  scatter: 0.0052
  splash: 64
  splash_edge: 0.25
  only_targets: [surface]
  scripted: true
  damage_against: {commanders: 526}

armham_arm_ham:
  name: PlasmaCannon
  damage: 104
  reload: 1.75
  range: 380
  shot_speed: 9.53333
  splash: 18
  targets: [land, air, surface]
  damage_against: {bombers: 21, fighters: 21, vtol: 21}

armhawk_armvtol_advmissile:
  name: GuidedMissiles
  damage: 12
  reload: 1.5
  range: 562
  shot_speed: 28.33333
  homing: true
  targets: [land, air, surface]
  damage_against: {bombers: 350, commanders: 5, fighters: 400, vtol: 300}

armhlt_arm_laserh1:
  name: HighEnergyLaser
  damage: 387
  reload: 1.8
  beam_time: 0.15
  range: 620
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 35, commanders: 700, fighters: 35, vtol: 35}

armjanus_janus_rocket:
  name: HeavyRocket
  damage: 330
  reload: 7.5
  range: 380
  shot_speed: 6.33333
  homing: true
  splash: 64
  only_targets: [surface]

armjeth_armkbot_missile:
  name: Missiles
  damage: 110
  reload: 2
  range: 760
  shot_speed: 28.33333
  homing: true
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
  spray: 0.0713
  splash: 4
  only_targets: [surface]
  damage_against: {commanders: 5}

armlance_armair_torpedo:
  name: TorpedoLauncher
  damage: 1500
  reload: 8
  range: 500
  shot_speed: 3.33333
  homing: true
  splash: 8
  targets: [surface, underwater]
  only_targets: [nothover]

armlatnk_armamph_missile:
  name: Missiles
  damage: 85
  reload: 2
  range: 600
  shot_speed: 28.33333
  homing: true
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
  damage_against: {bombers: 5, commanders: 140, fighters: 5, vtol: 5}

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
  scatter: 0.0523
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
  damage_against: {bombers: 70, fighters: 70, vtol: 70}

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

armmlv_minesweep:
  name: MineSweep
  damage: 1000
  reload: 3
  range: 200
  shot_speed: 121.66667
  splash: 256
  splash_edge: 0.25
  targets: [land]
  only_targets: [mine]

armmship_armmship_rocket:
  name: Rocket
  damage: 800
  reload: 6
  range: 1550
  shot_speed: 13.33333
  climb_time: 7.5
  splash: 60
  splash_edge: 0.5
  only_targets: [surface]
  damage_against: {commanders: 500}

armmship_armship_missile:
  name: Missiles
  damage: 138
  reload: 6
  range: 1550
  shot_speed: 15
  homing: true
  splash: 48
  targets: [air]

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
  damage_against: {bombers: 25, fighters: 25, vtol: 25}

armpnix_armadvbomb: {name: AdvancedBombs, damage: 250, reload: 7, burst: 5, burst_gap: 0.2, range: 1280,
  splash: 84, splash_edge: 0.7, dropped: true}

armpt_armpt_laser:
  name: Laser
  damage: 34.5
  reload: 0.45
  beam_time: 0.1
  range: 260
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 9, fighters: 9, vtol: 9}

armpt_armpt_missile:
  name: Missiles
  damage: 110
  reload: 2
  range: 760
  shot_speed: 28.33333
  homing: true
  splash: 24
  targets: [air]

armpw_emg:
  name: peewee
  damage: 11
  reload: 0.31
  burst: 3
  burst_gap: 0.1
  range: 180
  shot_speed: 16.66667
  spray: 0.0822
  splash: 4
  targets: [land, air, surface]
  damage_against: {bombers: 3, fighters: 3, vtol: 3}

armraz_mech_rapidlaser:
  name: MechRapidLaser
  damage: 160
  reload: 0.15
  beam_time: 0.14
  range: 475
  falloff: 0.5
  scatter: 0.0022
  splash: 16
  targets: [land, air, surface]
  damage_against: {bombers: 120, fighters: 120, vtol: 120}

armrl_armrl_missile:
  name: Missiles
  damage: 113
  reload: 1.7
  range: 765
  shot_speed: 25
  homing: true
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

armroy_arm_roy:
  name: HeavyCannon
  damage: 175
  reload: 1.2
  range: 700
  shot_speed: 10.24695
  splash: 16
  only_targets: [surface]

armroy_depthcharge:
  name: DepthCharge
  damage: 190
  reload: 2.25
  range: 400
  shot_speed: 6.33333
  homing: true
  splash: 24
  splash_edge: 0.75
  targets: [surface, underwater]
  only_targets: [nothover]

armsaber_vtol_emg2:
  name: LightningBolt
  damage: 60
  reload: 0.8
  range: 475
  shot_speed: 13.33333
  scatter: 0.007
  splash: 10
  only_targets: [surface]
  damage_against: {commanders: 40}

armsam_armtruck_missile:
  name: Missiles
  damage: 32
  reload: 3.34
  burst: 2
  burst_gap: 0.25
  range: 600
  shot_speed: 18
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {bombers: 80, commanders: 22, fighters: 80, vtol: 80}

armsb_arm_seaadvbomb: {name: AdvancedBombs, damage: 290, reload: 7, burst: 5, burst_gap: 0.19, range: 1280,
  splash: 87, splash_edge: 0.7, dropped: true}

armscab_armscab_weapon:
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

armseap_armseap_weapon1:
  name: TorpedoLauncher
  damage: 155
  reload: 1.3
  range: 660
  shot_speed: 3.33333
  homing: true
  splash: 8
  splash_edge: 0.1
  targets: [surface, underwater]
  only_targets: [nothover]

armsfig_armsfig_weapon:
  name: GuidedMissiles
  damage: 12
  reload: 0.85
  range: 550
  shot_speed: 17.4
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {bombers: 210, commanders: 5, fighters: 210, vtol: 210}

armsh_armsh_weapon:
  name: Laser
  damage: 48
  reload: 0.6
  beam_time: 0.1
  range: 230
  falloff: 0.5
  targets: [land, air, surface]

armshock_shocker:
  name: ShockerHeavyCannon
  damage: 1200
  reload: 8
  range: 1325
  shot_speed: 16.66667
  splash: 96
  splash_edge: 0.5
  only_targets: [surface]

armsilo_nuclear_missile:
  name: NuclearMissile
  damage: 9500
  reload: 120
  range: 72000
  shot_speed: 53.33333
  climb_time: 16
  splash: 640
  splash_edge: 0.3
  targets: [land, air, surface]
  command: true
  stockpile: true
  damage_against: {commanders: 2500}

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
  on_hit: {stun: true, seconds: 9}
  damage_against: {armatlas: 43.75, armbanth: 2275, armcom: 43.75, armdecom: 43.75, armdfly: 43.75, armpincer: 218.75,
    armsl: 43.75, armspid: 218.75, armsptk: 218.75, armst: 350, aseadragon: 0, corblackhy: 0, corcom: 43.75,
    cordecom: 43.75, corgarp: 218.75, corkrog: 0, corsumo: 875, cortermite: 218.75, corvalk: 43.75, gorg: 0}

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
  damage_against: {bombers: 24, fighters: 24, vtol: 24}

armstump_arm_lightcannon:
  name: LightCannon
  damage: 97
  reload: 1.19
  range: 350
  shot_speed: 7.5
  splash: 24
  targets: [land, air, surface]
  damage_against: {bombers: 18, fighters: 18, vtol: 18}

armsub_arm_torpedo:
  name: Torpedo
  damage: 650
  reload: 2.5
  range: 500
  shot_speed: 5.33333
  splash: 32
  targets: [surface, underwater]
  only_targets: [nothover]
  damage_against: {subs: 150}

armsubk_armsmart_torpedo:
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

armthund_armbomb: {name: Bombs, damage: 140, reload: 9, burst: 5, burst_gap: 0.3, range: 1280, scatter: 0.0349,
  spray: 0.0209, splash: 72, splash_edge: 0.4, dropped: true}

armtl_coax_torpedo:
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

armvulc_armvulc_weapon:
  name: RapidfireLRPC
  damage: 1050
  reload: 0.4
  range: 5750
  shot_speed: 36.66667
  scatter: 0.0488
  splash: 112
  splash_edge: 0.75
  only_targets: [surface]

armwar_armwar_laser:
  name: MediumLaser
  damage: 55
  reload: 0.3
  beam_time: 0.12
  range: 330
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 9, fighters: 9, vtol: 9}

armyork_mobileflak:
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

armzeus_lightning:
  name: LightningGun
  damage: 220
  reload: 1.7
  range: 280
  only_targets: [surface]

aseadragon_arm_batsaftx:
  name: BattleShipCannon
  damage: 300
  reload: 1.2
  range: 1300
  shot_speed: 15.66667
  scatter: 0.0244
  splash: 48
  only_targets: [surface]

aseadragon_seadragonflak:
  name: FlakCannon
  damage: 250
  reload: 0.55
  range: 775
  shot_speed: 51.66667
  scatter: 0.0697
  splash: 64
  splash_edge: 0.85
  targets: [air]

aseadragon_seadragprime:
  name: BattleshipCannon
  damage: 250
  reload: 0.53
  range: 2450
  shot_speed: 20
  scatter: 0.0244
  splash: 32
  only_targets: [surface]

blade_vtol_sabot:
  name: Sabotrocket
  damage: 190
  reload: 2.2750
  burst: 2
  burst_gap: 0.2
  range: 420
  shot_speed: 33.33333
  splash: 16
  only_targets: [surface]
  damage_against: {commanders: 95}

corgripn_corgripn_bomb:
  name: EMPbomb
  damage: 4000
  reload: 7
  burst: 5
  burst_gap: 0.19
  range: 1280
  splash: 100
  splash_edge: 0.1
  command: true
  dropped: true
  effect: stun
  on_hit: {stun: true, seconds: 15}
  damage_against: {armatlas: 100, armbanth: 5200, armcom: 100, armdecom: 100, armdfly: 100, armpincer: 500,
    armsl: 100, armspid: 500, armsptk: 500, armst: 800, aseadragon: 0, corblackhy: 0, corcom: 100, cordecom: 100,
    corgarp: 500, corkrog: 0, corsumo: 2000, cortermite: 500, corvalk: 100, gorg: 0}

decade_corvette_emg_front:
  name: flash
  damage: 9
  reload: 0.37
  burst: 3
  burst_gap: 0.12
  range: 310
  shot_speed: 16.66667
  spray: 0.087
  splash: 4
  targets: [land, air, surface]
  damage_against: {bombers: 3, fighters: 3, vtol: 3}

decade_corvette_emg_rear:
  name: flash
  damage: 9
  reload: 0.4
  burst: 3
  burst_gap: 0.13
  range: 310
  shot_speed: 16.66667
  spray: 0.087
  splash: 4
  targets: [land, air, surface]
  damage_against: {bombers: 3, fighters: 3, vtol: 3}

marauder_armamph_missile:
  name: Missiles
  damage: 85
  reload: 2
  range: 600
  shot_speed: 28.33333
  homing: true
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
  spray: 0.6421
  homing: true
  splash: 212.5
  splash_edge: 0.6
  targets: [air]
  stockpile: true

packo_packo_missile:
  name: AA2Missile
  damage: 75
  reload: 0.85
  projectiles: 2
  range: 840
  shot_speed: 40
  homing: true
  splash: 8
  targets: [air]

tawf001_tawf001_weapon:
  name: BeamLaser
  damage: 133
  reload: 0.033333335
  beam_time: 0.5
  range: 475
  falloff: 0.5
  targets: [land, air, surface]
  damage_against: {bombers: 2, commanders: 266, fighters: 2, vtol: 2}

tawf009_tawf009_weapon:
  name: AdvTorpedo
  damage: 500
  reload: 1.5
  range: 690
  shot_speed: 7.33333
  homing: true
  splash: 8
  targets: [surface, underwater]
  only_targets: [nothover]
  damage_against: {subs: 250}

tawf013_tawf113_weapon:
  name: LightArtillery
  damage: 130
  reload: 3
  range: 710
  shot_speed: 12.33333
  climb_time: 3.8
  scatter: 0.0174
  splash: 52.5
  only_targets: [surface]
