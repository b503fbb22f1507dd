# yaml-language-server: $schema=../schemas/weapons.json

cor_bats: {name: BattleShip Cannon, damage: 270, reload: 2.46, range: 1250, shot_speed: 11.67, splash: 32}

cor_crus: {name: Cruiser Cannon, damage: 220, reload: 3, range: 1300, shot_speed: 11.67, splash: 32}

cor_gol: {name: Heavy Cannon, damage: 196, reload: 1.5, range: 400, shot_speed: 8.33, splash: 32}

coradvbomb: {name: Advanced Bombs, damage: 187, reload: 0.16, range: 1280, splash: 32, command: true,
  dropped: true, bombs_per_pass: 8}

corah_weapon:
  name: Missiles
  damage: 46
  reload: 2
  range: 600
  shot_speed: 22
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 97, armatlas: 97, armbrawl: 97, armca: 97, armfig: 97, armhawk: 97, armlance: 97,
    armpeep: 97, armpnix: 97, armseap: 97, armsehak: 97, armthund: 97, coraca: 97, corape: 97, corca: 97,
    corfink: 97, corhunt: 97, corhurc: 97, corseap: 97, corshad: 97, cortitan: 97, corvalk: 97, corvamp: 97,
    corveng: 97}

corair2airlaser:
  name: Laser
  damage: 5
  reload: 0.39
  range: 600
  shot_speed: 30
  splash: 4
  damage_against: {armaca: 30, armatlas: 30, armbrawl: 30, armca: 30, armfig: 30, armhawk: 30, armlance: 30,
    armpeep: 30, armpnix: 30, armthund: 30, coraca: 30, corape: 30, corca: 30, corfink: 30, corhurc: 30,
    corshad: 30, cortitan: 30, corvalk: 30, corvamp: 30, corveng: 30}

corair_torpedo:
  name: Torpedo Launcher
  damage: 780
  reload: 9
  range: 400
  shot_speed: 3.33
  homing: true
  splash: 8
  targets: [surface, underwater]

coramph_weapon1: {name: Plasma Cannon, damage: 80, reload: 1.9, range: 230, shot_speed: 7, splash: 24}

coramph_weapon2:
  name: High Energy Laser
  damage: 90
  reload: 1.05
  range: 300
  shot_speed: 23.33
  shot_cost: {energy: 100}
  splash: 6

corarch_weapon1:
  name: Missiles
  damage: 57
  reload: 2
  range: 710
  shot_speed: 15
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 108, armatlas: 108, armbrawl: 108, armca: 108, armfig: 108, armhawk: 108, armlance: 108,
    armpeep: 108, armpnix: 108, armthund: 108, coraca: 108, corape: 108, corca: 108, corfink: 108, corhurc: 108,
    corshad: 108, cortitan: 108, corvalk: 108, corvamp: 108, corveng: 108}

corarch_weapon2:
  name: Missiles
  damage: 57
  reload: 2
  range: 710
  shot_speed: 15
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 108, armatlas: 108, armbrawl: 108, armca: 108, armfig: 108, armhawk: 108, armlance: 108,
    armpeep: 108, armpnix: 108, armthund: 108, coraca: 108, corape: 108, corca: 108, corfink: 108, corhurc: 108,
    corshad: 108, cortitan: 108, corvalk: 108, corvamp: 108, corveng: 108}

corarch_weapon3:
  name: Flak Cannon
  damage: 146
  reload: 0.7
  range: 750
  shot_speed: 31.67
  scatter: 0.0479
  splash: 62
  splash_edge: 0.9
  targets: [air]

coratl_torpedo:
  name: Unguided Torpedo
  damage: 1000
  reload: 4.4
  range: 600
  shot_speed: 2.83
  homing: true
  splash: 8
  targets: [surface, underwater]

corbomb: {name: Bombs, damage: 150, reload: 0.19, range: 1280, splash: 28, command: true, dropped: true,
  bombs_per_pass: 6}

corbuzz_weapon:
  name: Bertha Cannon
  damage: 1800
  reload: 0.5
  range: 3800
  shot_speed: 30
  scatter: 0.0383
  shot_cost: {energy: 2000}
  splash: 60

corcomlaser: {name: XC Laser, damage: 70, reload: 1, range: 200, shot_speed: 13.33, splash: 8}

core_artillery: {name: Plasma Cannon, damage: 140, reload: 2.95, range: 620, shot_speed: 10.33, scatter: 0.0959,
  splash: 24}

core_batslaser:
  name: High Energy Laser
  damage: 180
  reload: 1.1
  range: 810
  shot_speed: 23.33
  shot_cost: {energy: 75}
  splash: 4

core_canlaser:
  name: High Energy Laser
  damage: 220
  reload: 0.95
  range: 200
  shot_speed: 23.33
  shot_cost: {energy: 75}
  splash: 4

core_disintegrator:
  name: Disintegrator
  damage: 30000
  reload: 1.2
  range: 240
  shot_speed: 6.67
  shot_cost: {energy: 400}
  splash: 24
  command: true

core_doomsday:
  name: Doomsday Weapon
  damage: 2500
  reload: 8
  range: 600
  shot_speed: 33.33
  shot_cost: {energy: 800}
  splash: 4

core_intimidator:
  name: Intimidator Cannon
  damage: 2400
  reload: 8
  range: 5120
  shot_speed: 33.33
  scatter: 0.0479
  shot_cost: {energy: 2000}
  splash: 50

core_laser: {name: Laser, damage: 30, reload: 0.865, range: 180, shot_speed: 13.33, splash: 4}

core_laserh1:
  name: High Energy Laser
  damage: 180
  reload: 0.965
  range: 400
  shot_speed: 23.33
  shot_cost: {energy: 75}
  splash: 4

core_lightcannon: {name: Light Cannon, damage: 50, reload: 1.53, range: 240, shot_speed: 5.67, splash: 16}

core_lightlaser:
  name: Light Laser
  damage: 60
  reload: 0.52
  range: 300
  shot_speed: 26.67
  shot_cost: {energy: 10}
  splash: 4

core_mediumcannon: {name: Plasma Cannon, damage: 127, reload: 1.9, range: 320, shot_speed: 7.33, splash: 24}

core_mort: {name: Plasma Cannon, damage: 55, reload: 1.45, range: 655, shot_speed: 9.67, splash: 18}

core_reap: {name: Plasma Cannon, damage: 143, reload: 1.3, range: 320, shot_speed: 7, splash: 24}

core_roy: {name: Heavy Cannon, damage: 180, reload: 2.4, range: 660, shot_speed: 10, splash: 24}

core_thud: {name: Plasma Cannon, damage: 80, reload: 1.9, range: 230, shot_speed: 7, splash: 24}

core_torpedo:
  name: Unguided Torpedo
  damage: 370
  reload: 2.71
  range: 400
  shot_speed: 3.33
  homing: true
  splash: 8
  targets: [surface, underwater]
  damage_against: {armsubk: 130, corshark: 130}

coredepthcharge:
  name: Depth Charge
  damage: 80
  reload: 2.6
  range: 400
  shot_speed: 3.33
  homing: true
  splash: 8
  targets: [surface, underwater]

corept_laser: {name: Laser, damage: 10, reload: 0.95, range: 180, shot_speed: 13.33, splash: 4}

corfast_weapon: {name: Laser, damage: 47, reload: 0.6, range: 180, shot_speed: 15, splash: 4}

corfhlt_laser:
  name: High Energy Laser
  damage: 195
  reload: 1
  range: 410
  shot_speed: 23.33
  shot_cost: {energy: 75}
  splash: 4

corfixed_gun: {name: Plasma Cannon, damage: 320, reload: 2.8, range: 1200, shot_speed: 11.67, splash: 42}

corflak_gun:
  name: Flak Cannon
  damage: 146
  reload: 0.7
  range: 750
  shot_speed: 31.67
  scatter: 0.0479
  splash: 62
  splash_edge: 0.9
  targets: [air]

corfrt_missile:
  name: Missiles
  damage: 45
  reload: 2
  range: 700
  shot_speed: 22
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 95, armatlas: 95, armbrawl: 95, armca: 95, armfig: 95, armhawk: 95, armlance: 95,
    armpeep: 95, armpnix: 95, armthund: 95, coraca: 95, corape: 95, corca: 95, corfink: 95, corhurc: 95,
    corshad: 95, cortitan: 95, corvalk: 95, corvamp: 95, corveng: 95}

corhrk_rocket: {name: Heavy Rockets, damage: 240, reload: 8, range: 600, shot_speed: 11.67, climb_time: 5,
  splash: 30, splash_edge: 0.5}

corkbot_missile:
  name: Missiles
  damage: 32
  reload: 2.5
  range: 590
  shot_speed: 21.67
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 80, armatlas: 80, armbrawl: 80, armca: 80, armfig: 80, armhawk: 80, armlance: 80,
    armpeep: 80, armpnix: 80, armthund: 80, coraca: 80, corape: 80, corca: 80, corfink: 80, corhurc: 80,
    corshad: 80, cortitan: 80, corvalk: 80, corvamp: 80, corveng: 80}

corkbot_rocket: {name: Rockets, damage: 100, reload: 3.7, range: 400, shot_speed: 8.33, splash: 24}

corkrog_fire: {name: Gauss Cannon, damage: 480, reload: 1.6, range: 300, shot_speed: 15, splash: 4}

corkrog_head:
  name: Annihilator Weapon
  damage: 2500
  reload: 4
  range: 700
  shot_speed: 33.33
  shot_cost: {energy: 2000}
  splash: 4

corkrog_rocket:
  name: Heavy Rockets
  damage: 131
  reload: 1.4
  range: 900
  shot_speed: 18.33
  climb_time: 5
  homing: true
  splash: 40
  targets: [land, air, surface]
  damage_against: {armaca: 383, armatlas: 383, armbrawl: 383, armca: 383, armfig: 383, armhawk: 383, armlance: 383,
    armpeep: 383, armpnix: 383, armthund: 383, coraca: 383, corape: 383, corca: 383, corfink: 383, corhurc: 383,
    corshad: 383, cortitan: 383, corvalk: 383, corvamp: 383, corveng: 383}

corlevlr_weapon: {name: Light Cannon, damage: 180, reload: 1.83, range: 260, shot_speed: 9.33, splash: 42}

cormh_weapon: {name: Rocket, damage: 320, reload: 9, range: 650, shot_speed: 13.33, climb_time: 5, splash: 40}

cormship_rocket: {name: Rocket, damage: 500, reload: 9, range: 1300, shot_speed: 13.33, climb_time: 5,
  splash: 48}

corrl_missile:
  name: Missiles
  damage: 45
  reload: 2
  range: 700
  shot_speed: 21.67
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 95, armatlas: 95, armbrawl: 95, armca: 95, armfig: 95, armhawk: 95, armlance: 95,
    armpeep: 95, armpnix: 95, armthund: 95, coraca: 95, corape: 95, corca: 95, corfink: 95, corhurc: 95,
    corshad: 95, cortitan: 95, corvalk: 95, corvamp: 95, corveng: 95}

corscorp_weapon: {name: Paralyzer, damage: 400, reload: 1.2, range: 320, shot_speed: 20, splash: 4}

corseap_weapon1:
  name: Torpedo Launcher
  damage: 400
  reload: 6
  range: 300
  shot_speed: 3.33
  homing: true
  splash: 8
  targets: [surface, underwater]

corseap_weapon2:
  name: Torpedo Launcher
  damage: 400
  reload: 6
  range: 300
  shot_speed: 3.33
  homing: true
  splash: 8
  targets: [surface, underwater]

corseap_weapon3:
  name: Guided Missiles
  damage: 44
  reload: 3
  range: 510
  shot_speed: 16
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 130, armatlas: 130, armbrawl: 130, armca: 130, armfig: 130, armhawk: 130, armlance: 130,
    armpeep: 130, armpnix: 130, armthund: 130, coraca: 130, corape: 130, corca: 130, corfink: 130, corhurc: 130,
    corshad: 130, cortitan: 130, corvalk: 130, corvamp: 130, corveng: 130}

corsent_gun:
  name: Flak Cannon
  damage: 130
  reload: 0.95
  range: 720
  shot_speed: 30
  scatter: 0.0479
  splash: 55
  splash_edge: 0.9
  targets: [air]

corsfig_weapon:
  name: Guided Missiles
  damage: 50
  reload: 3
  range: 510
  shot_speed: 17.4
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 140, armatlas: 140, armbrawl: 140, armca: 140, armfig: 140, armhawk: 140, armlance: 140,
    armpeep: 140, armpnix: 140, armthund: 140, coraca: 140, corape: 140, corca: 140, corfink: 140, corhurc: 140,
    corshad: 140, cortitan: 140, corvalk: 140, corvamp: 140, corveng: 140}

corsfig_weapon2:
  name: Guided Missiles
  damage: 50
  reload: 3
  range: 510
  shot_speed: 17.4
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 140, armatlas: 140, armbrawl: 140, armca: 140, armfig: 140, armhawk: 140, armlance: 140,
    armpeep: 140, armpnix: 140, armthund: 140, coraca: 140, corape: 140, corca: 140, corfink: 140, corhurc: 140,
    corshad: 140, cortitan: 140, corvalk: 140, corvamp: 140, corveng: 140}

corsh_weapon: {name: Laser, damage: 40, reload: 0.8, range: 230, shot_speed: 13.33, splash: 4}

corship_missile:
  name: Missiles
  damage: 62
  reload: 2
  range: 700
  shot_speed: 15
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 111, armatlas: 111, armbrawl: 111, armca: 111, armfig: 111, armhawk: 111, armlance: 111,
    armpeep: 111, armpnix: 111, armthund: 111, coraca: 111, corape: 111, corca: 111, corfink: 111, corhurc: 111,
    corshad: 111, cortitan: 111, corvalk: 111, corvamp: 111, corveng: 111}

corsmart_torpedo:
  name: Guided Torpedo
  damage: 210
  reload: 2.28
  range: 375
  shot_speed: 3.33
  homing: true
  splash: 8
  targets: [surface, underwater]
  damage_against: {armsub: 600, corsub: 600}

corsnap_weapon: {name: Plasma Cannon, damage: 85, reload: 1.3, range: 290, shot_speed: 8.67, splash: 24}

corssub_weapon:
  name: Unguided Torpedo
  damage: 812
  reload: 5.8
  range: 500
  shot_speed: 3.33
  homing: true
  splash: 2
  targets: [surface, underwater]
  damage_against: {armatl: 150, armsubk: 80, armtl: 250, coratl: 150, corshark: 90, cortl: 250}

corsumo_weapon:
  name: High Energy Laser
  damage: 290
  reload: 1.05
  range: 300
  shot_speed: 23.33
  shot_cost: {energy: 100}
  splash: 6

cortoast_gun: {name: Pop-up Cannon, damage: 295, reload: 3.2, range: 885, shot_speed: 12.67, splash: 52}

cortron_weapon:
  name: Atomic Blast Weapon
  damage: 1
  reload: 180
  range: 32000
  shot_speed: 11.67
  climb_time: 5
  shot_cost: {metal: 1800, energy: 150000}
  splash: 181
  splash_edge: 0.25
  command: true
  stockpile: true
  damage_against: {armaas: 2000, armaca: 2000, armack: 2000, armacsub: 2000, armacv: 2000, armah: 2000,
    armamph: 2000, armanac: 2000, armaser: 2000, armatlas: 2000, armawac: 2000, armbats: 2000, armbrawl: 2000,
    armbull: 2000, armca: 2000, armcarry: 2000, armch: 2000, armck: 2000, armcom: 1500, armcroc: 2000,
    armcrus: 2000, armcs: 2000, armcsa: 2000, armcv: 2000, armdecom: 2000, armfast: 2000, armfav: 2000,
    armfido: 2000, armfig: 2000, armflash: 2000, armham: 2000, armhawk: 2000, armjam: 2000, armjeth: 2000,
    armlance: 2000, armlatnk: 2000, armmanni: 2000, armmark: 2000, armmart: 2000, armmav: 2000, armmerl: 2000,
    armmh: 2000, armmlv: 2000, armmship: 2000, armpeep: 2000, armpnix: 2000, armpt: 2000, armpw: 2000,
    armrock: 2000, armroy: 2000, armsam: 2000, armscram: 2000, armseap: 2000, armseer: 2000, armsehak: 2000,
    armsfig: 2000, armsh: 2000, armsjam: 2000, armsnipe: 2000, armspid: 2000, armspy: 2000, armss: 2000,
    armstump: 2000, armsub: 2000, armsubk: 2000, armthovr: 2000, armthund: 2000, armtship: 2000, armvader: 2000,
    armwar: 2000, armyork: 2000, armzeus: 2000, corscorp: 2000}

cortruck_missile:
  name: Missiles
  damage: 41
  reload: 2.5
  range: 600
  shot_speed: 18.17
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 92, armatlas: 92, armbrawl: 92, armca: 92, armfig: 92, armhawk: 92, armlance: 92,
    armpeep: 92, armpnix: 92, armthund: 92, coraca: 92, corape: 92, corca: 92, corfink: 92, corhurc: 92,
    corshad: 92, cortitan: 92, corvalk: 92, corvamp: 92, corveng: 92}

cortruck_rocket: {name: Rocket, damage: 500, reload: 13, range: 800, shot_speed: 12.5, climb_time: 5,
  splash: 48}

corvipe_laser:
  name: Laser
  damage: 140
  reload: 1
  range: 380
  shot_speed: 26.67
  shot_cost: {energy: 25}
  splash: 4

corvtol_advmissile:
  name: Guided Missiles
  damage: 68
  reload: 3
  range: 650
  shot_speed: 18.33
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 155, armatlas: 155, armbrawl: 155, armca: 155, armfig: 155, armhawk: 155, armlance: 155,
    armpeep: 155, armpnix: 155, armseap: 155, armsehak: 155, armthund: 155, coraca: 155, corape: 155,
    corca: 155, corfink: 155, corhurc: 155, corseap: 155, corshad: 155, cortitan: 155, corvalk: 155, corvamp: 155,
    corveng: 155}

corvtol_advmissile2:
  name: Guided Missiles
  damage: 68
  reload: 3
  range: 650
  shot_speed: 18.33
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 155, armatlas: 155, armbrawl: 155, armca: 155, armfig: 155, armhawk: 155, armlance: 155,
    armpeep: 155, armpnix: 155, armthund: 155, coraca: 155, corape: 155, corca: 155, corfink: 155, corhurc: 155,
    corshad: 155, cortitan: 155, corvalk: 155, corvamp: 155, corveng: 155}

corvtol_missile:
  name: Guided Missiles
  damage: 46
  reload: 3
  range: 502
  shot_speed: 15.67
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 136, armatlas: 136, armbrawl: 136, armca: 136, armfig: 136, armhawk: 136, armlance: 136,
    armpeep: 136, armpnix: 136, armthund: 136, coraca: 136, corape: 136, corca: 136, corfink: 136, corhurc: 136,
    corshad: 136, cortitan: 136, corvalk: 136, corvamp: 136, corveng: 136}

crblmssl:
  name: Rocket
  damage: 5500
  reload: 180
  range: 32000
  shot_speed: 11.67
  climb_time: 5
  shot_cost: {metal: 2000, energy: 180000}
  splash: 256
  splash_edge: 0.25
  command: true
  stockpile: true
  damage_against: {armcom: 2900, corcom: 2900}

fmd_rocket:
  name: Rocket
  damage: 500
  reload: 120
  range: 32000
  shot_speed: 26.67
  climb_time: 4
  homing: true
  shot_cost: {metal: 200, energy: 10000}
  splash: 48
  targets: [land, air, surface]
  stockpile: true
  effect: intercept

gator_laser: {name: Laser, damage: 44, reload: 1, range: 180, shot_speed: 13.33, splash: 4}

vtol_rocket: {name: Rockets, damage: 125, reload: 2, range: 450, shot_speed: 11.67, splash: 24}

vtol_rocket2: {name: Rockets, damage: 125, reload: 2, range: 450, shot_speed: 11.67, splash: 24}
