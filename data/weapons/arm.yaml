# yaml-language-server: $schema=../schemas/weapons.json

amd_rocket:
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

arm_artillery: {name: Plasma Cannon, damage: 130, reload: 2.75, range: 620, shot_speed: 10.33, scatter: 0.0959,
  splash: 24}

arm_bats: {name: BattleShip Cannon, damage: 260, reload: 2.2, range: 1250, shot_speed: 11.67, splash: 32}

arm_berthacannon:
  name: Bertha Cannon
  damage: 2000
  reload: 7
  range: 4096
  shot_speed: 26.67
  scatter: 0.024
  shot_cost: {energy: 1500}
  splash: 40

arm_bull: {name: Plasma Cannon, damage: 147, reload: 1.4, range: 320, shot_speed: 7, splash: 24}

arm_crus: {name: Cruiser Cannon, damage: 208, reload: 2.9, range: 1300, shot_speed: 11.67, splash: 32}

arm_disintegrator:
  name: Disintegrator
  damage: 30000
  reload: 1.2
  range: 240
  shot_speed: 6.67
  shot_cost: {energy: 400}
  splash: 24
  command: true

arm_fast: {name: Laser, damage: 40, reload: 0.8, range: 210, shot_speed: 13.33, splash: 4}

arm_ham: {name: Plasma Cannon, damage: 85, reload: 1.95, range: 320, shot_speed: 7, splash: 24}

arm_laser: {name: Laser, damage: 30, reload: 0.865, range: 180, shot_speed: 13.33, splash: 4}

arm_laserh1:
  name: High Energy Laser
  damage: 180
  reload: 0.965
  range: 430
  shot_speed: 26.67
  shot_cost: {energy: 75}
  splash: 4

arm_lightcannon: {name: Light Cannon, damage: 50, reload: 1.53, range: 240, shot_speed: 5.67, splash: 16}

arm_lightlaser:
  name: Light Laser
  damage: 60
  reload: 0.52
  range: 300
  shot_speed: 30
  shot_cost: {energy: 10}
  splash: 4

arm_mediumcannon: {name: Plasma Cannon, damage: 112, reload: 1.8, range: 320, shot_speed: 7, splash: 24}

arm_paralyzer: {name: Paralyzer, damage: 900, reload: 1.2, range: 220, shot_speed: 20, splash: 4, effect: stun}

arm_roy: {name: Heavy Cannon, damage: 165, reload: 2, range: 660, shot_speed: 10, splash: 24}

arm_torpedo:
  name: Unguided Torpedo
  damage: 350
  reload: 2.7
  range: 400
  shot_speed: 3.33
  homing: true
  splash: 8
  targets: [surface, underwater]
  damage_against: {armsubk: 115, corshark: 115}

arm_total_annihilator:
  name: Annihilator Weapon
  damage: 2500
  reload: 5
  range: 1200
  shot_speed: 33.33
  shot_cost: {energy: 2000}
  splash: 4

armaas_weapon1:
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

armaas_weapon2:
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

armaas_weapon3:
  name: Flak Cannon
  damage: 146
  reload: 0.7
  range: 750
  shot_speed: 31.67
  scatter: 0.0479
  splash: 62
  splash_edge: 0.9
  targets: [air]

armadvbomb: {name: Advanced Bombs, damage: 195, reload: 0.15, range: 1280, splash: 29, command: true,
  dropped: true, bombs_per_pass: 5}

armah_weapon:
  name: Missiles
  damage: 49
  reload: 2.1
  range: 650
  shot_speed: 23
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 105, armatlas: 105, armbrawl: 105, armca: 105, armfig: 105, armhawk: 105, armlance: 105,
    armpeep: 105, armpnix: 105, armthund: 105, coraca: 105, corape: 105, corca: 105, corfink: 105, corhurc: 105,
    corshad: 105, cortitan: 105, corvalk: 105, corvamp: 105, corveng: 105}

armair2airlaser:
  name: Laser
  damage: 6
  reload: 0.4
  range: 600
  shot_speed: 30
  splash: 4
  damage_against: {armaca: 32, armatlas: 32, armbrawl: 32, armca: 32, armfig: 32, armhawk: 32, armlance: 32,
    armpeep: 32, armpnix: 32, armthund: 32, coraca: 32, corape: 32, corca: 32, corfink: 32, corhurc: 32,
    corshad: 32, cortitan: 32, corvalk: 32, corvamp: 32, corveng: 32}

armair_torpedo:
  name: Torpedo Launcher
  damage: 750
  reload: 8.5
  range: 400
  shot_speed: 3.33
  homing: true
  splash: 8
  targets: [surface, underwater]

armamb_gun: {name: Pop-up Cannon, damage: 310, reload: 3.1, range: 910, shot_speed: 11.67, splash: 50}

armamph_weapon1: {name: Energy Laser, damage: 60, reload: 1.6, range: 260, shot_speed: 16.67, splash: 4}

armamph_weapon2:
  name: Missiles
  damage: 46
  reload: 2
  range: 700
  shot_speed: 22
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 97, armatlas: 97, armbrawl: 97, armca: 97, armfig: 97, armhawk: 97, armlance: 97,
    armpeep: 97, armpnix: 97, armthund: 97, coraca: 97, corape: 97, corca: 97, corfink: 97, corhurc: 97,
    corshad: 97, cortitan: 97, corvalk: 97, corvamp: 97, corveng: 97}

armanac_weapon: {name: Light Guass, damage: 80, reload: 1.2, range: 300, shot_speed: 11.67, splash: 8}

armatl_torpedo:
  name: Unguided Torpedo
  damage: 1000
  reload: 4.5
  range: 650
  shot_speed: 3
  homing: true
  splash: 8
  targets: [surface, underwater]

armbomb: {name: Bombs, damage: 158, reload: 0.18, range: 1280, splash: 24, command: true, dropped: true,
  bombs_per_pass: 3}

armcomlaser: {name: J7 Laser, damage: 60, reload: 0.85, range: 200, shot_speed: 13.33, splash: 8}

armdepthcharge:
  name: Depth Charge
  damage: 70
  reload: 2.8
  range: 410
  shot_speed: 3.67
  homing: true
  splash: 8
  targets: [surface, underwater]

armemp_weapon:
  name: Atomic Blast Weapon
  damage: 1
  reload: 130
  range: 32000
  shot_speed: 11.67
  climb_time: 5
  shot_cost: {metal: 1000, energy: 18000}
  splash: 256
  splash_edge: 0.8
  command: true
  stockpile: true
  effect: stun
  damage_against: {coraap: 1800, coraca: 1800, corack: 1800, coracsub: 1800, coracv: 1800, corah: 1800,
    corak: 1800, coralab: 1800, coramph: 1800, corap: 1800, corape: 1800, corarad: 1800, corarch: 1800,
    corason: 1800, corasp: 1800, corasy: 1800, coratl: 1800, coravp: 1800, corawac: 1800, corbats: 1800,
    corbeac: 1800, corbuild: 1800, corbuzz: 1800, corca: 1800, corcan: 1800, corcarry: 1800, corch: 1800,
    corck: 1800, corckfus: 1800, corcom: 100, corcrash: 1800, corcrus: 1800, corcs: 1800, corcsa: 1800,
    corcv: 1800, cordecom: 1800, cordev1: 1800, cordoom: 1800, corestor: 1800, coreter: 1800, corfast: 1800,
    corfav: 1800, corfdrag: 1800, corfhlt: 1800, corfink: 1800, corflak: 1800, corfmkr: 1800, corfrt: 1800,
    corfus: 1800, corgant: 1800, corgate: 1800, corgator: 1800, corgeo: 1800, corgol: 1800, corhlt: 1800,
    corhp: 1800, corhrk: 1800, corhunt: 1800, corhurc: 1800, corint: 1800, corkrog: 1800, corlab: 1800,
    corlevlr: 1800, corllt: 1800, cormakr: 1800, cormart: 1800, cormex: 1800, cormh: 1800, cormine1: 1800,
    cormine2: 1800, cormine3: 1800, cormine4: 1800, cormine5: 1800, cormine6: 1800, cormist: 1800, cormlv: 1800,
    cormmkr: 1800, cormoho: 1800, cormort: 1800, cormship: 1800, cormstor: 1800, corplat: 1800, corpt: 1800,
    corpun: 1800, corpyro: 1800, corrad: 1800, corraid: 1800, correap: 1800, corrl: 1800, corroach: 1800,
    corroy: 1800, corscorp: 1800, corseal: 1800, corseap: 1800, corsent: 1800, corsfig: 1800, corsh: 1800,
    corshad: 1800, corshark: 1800, corsilo: 1800, corsjam: 1800, corsnap: 1800, corsolar: 1800, corsonar: 1800,
    corspec: 1800, corspy: 1800, corss: 1800, corssub: 1800, corstorm: 1800, corsub: 1800, corsumo: 1800,
    corsy: 1800, cortarg: 1800, corthovr: 1800, corthud: 1800, cortide: 1800, cortitan: 1800, cortl: 1800,
    cortoast: 1800, cortron: 1800, cortruck: 1800, cortship: 1800, coruwes: 1800, coruwfus: 1800, coruwmex: 1800,
    coruwms: 1800, corvalk: 1800, corvamp: 1800, corveng: 1800, corvipe: 1800, corvoyr: 1800, corvp: 1800,
    corvrad: 1800, corvroc: 1800, corwin: 1800}

armfhlt_laser:
  name: High Energy Laser
  damage: 200
  reload: 1.1
  range: 480
  shot_speed: 26.67
  shot_cost: {energy: 75}
  splash: 4

armfixed_gun: {name: Plasma Cannon, damage: 360, reload: 3, range: 1250, shot_speed: 11.67, splash: 32}

armflak_gun:
  name: Flak Cannon
  damage: 130
  reload: 0.6
  range: 700
  shot_speed: 31.67
  scatter: 0.0479
  splash: 60
  splash_edge: 0.9
  targets: [air]

armkbot_missile:
  name: Missiles
  damage: 31
  reload: 2.4
  range: 604
  shot_speed: 21.67
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 83, armatlas: 83, armbrawl: 83, armca: 83, armfig: 83, armhawk: 83, armlance: 83,
    armpeep: 83, armpnix: 83, armthund: 83, coraca: 83, corape: 83, corca: 83, corfink: 83, corhurc: 83,
    corshad: 83, cortitan: 83, corvalk: 83, corvamp: 83, corveng: 83}

armlatnk_weapon: {name: Lightning Gun, damage: 120, reload: 1.55, range: 210, shot_speed: 13.33, splash: 4}

armmanni_weapon:
  name: Annihilator Weapon
  damage: 1300
  reload: 6
  range: 700
  shot_speed: 33.33
  scatter: 0.0048
  shot_cost: {energy: 1500}
  splash: 4

armmav_weapon: {name: Gauss Cannon, damage: 320, reload: 0.8, range: 340, shot_speed: 11.67, splash: 4}

armmh_weapon: {name: Rocket, damage: 300, reload: 9, range: 670, shot_speed: 13.33, climb_time: 5, splash: 40}

armmship_rocket: {name: Rocket, damage: 500, reload: 12, range: 1300, shot_speed: 13.33, climb_time: 5,
  splash: 48}

armpt_laser: {name: Laser, damage: 13, reload: 1, range: 180, shot_speed: 13.33, splash: 4}

armrl_missile:
  name: Missiles
  damage: 46
  reload: 2
  range: 700
  shot_speed: 22
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 97, armatlas: 97, armbrawl: 97, armca: 97, armfig: 97, armhawk: 97, armlance: 97,
    armpeep: 97, armpnix: 97, armthund: 97, coraca: 97, corape: 97, corca: 97, corfink: 97, corhurc: 97,
    corshad: 97, cortitan: 97, corvalk: 97, corvamp: 97, corveng: 97}

armscorp_weapon: {name: Paralyzer, damage: 400, reload: 1.2, range: 320, shot_speed: 20, splash: 4}

armseap_weapon1:
  name: Torpedo Launcher
  damage: 400
  reload: 6
  range: 300
  shot_speed: 3.33
  homing: true
  splash: 8
  targets: [surface, underwater]

armseap_weapon2:
  name: Torpedo Launcher
  damage: 400
  reload: 6
  range: 300
  shot_speed: 3.33
  homing: true
  splash: 8
  targets: [surface, underwater]

armseap_weapon3:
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

armsfig_weapon:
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

armsfig_weapon2:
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

armsh_weapon: {name: Laser, damage: 45, reload: 0.8, range: 210, shot_speed: 15, splash: 4}

armship_missile:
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

armsmart_torpedo:
  name: Guided Torpedo
  damage: 200
  reload: 2.3
  range: 375
  shot_speed: 3.33
  homing: true
  splash: 8
  targets: [surface, underwater]
  damage_against: {armsub: 580, corsub: 580}

armsnipe_weapon:
  name: Annihilator Weapon
  damage: 1230
  reload: 20
  range: 600
  shot_speed: 33.33
  shot_cost: {energy: 1500}
  splash: 4
  damage_against: {armcom: 615, corcan: 2810, corcom: 820, corkrog: 2460, corsumo: 5000}

armtruck_missile:
  name: Missiles
  damage: 40
  reload: 2.5
  range: 600
  shot_speed: 18
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 90, armatlas: 90, armbrawl: 90, armca: 90, armfig: 90, armhawk: 90, armlance: 90,
    armpeep: 90, armpnix: 90, armthund: 90, coraca: 90, corape: 90, corca: 90, corfink: 90, corhurc: 90,
    corshad: 90, cortitan: 90, corvalk: 90, corvamp: 90, corveng: 90}

armtruck_rocket: {name: Rocket, damage: 500, reload: 12, range: 800, shot_speed: 13.33, climb_time: 5,
  splash: 48}

armvtol_advmissile:
  name: Guided Missiles
  damage: 70
  reload: 3
  range: 659
  shot_speed: 18.63
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 150, armatlas: 150, armbrawl: 150, armca: 150, armfig: 150, armhawk: 150, armlance: 150,
    armpeep: 150, armpnix: 150, armseap: 150, armsehak: 150, armthund: 150, coraca: 150, corape: 150,
    corca: 150, corfink: 150, corhurc: 150, corseap: 150, corshad: 150, cortitan: 150, corvalk: 150, corvamp: 150,
    corveng: 150}

armvtol_advmissile2:
  name: Guided Missiles
  damage: 70
  reload: 3
  range: 659
  shot_speed: 18.47
  homing: true
  splash: 24
  targets: [land, air, surface]
  damage_against: {armaca: 150, armatlas: 150, armbrawl: 150, armca: 150, armfig: 150, armhawk: 150, armlance: 150,
    armpeep: 150, armpnix: 150, armthund: 150, coraca: 150, corape: 150, corca: 150, corfink: 150, corhurc: 150,
    corshad: 150, cortitan: 150, corvalk: 150, corvamp: 150, corveng: 150}

armvtol_missile:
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

armvulc_weapon:
  name: Bertha Cannon
  damage: 1000
  reload: 0.25
  range: 3080
  shot_speed: 26.67
  scatter: 0.0383
  shot_cost: {energy: 2000}
  splash: 50

armwar_emg: {name: E.M.G., damage: 12, reload: 0.4, burst: 2, burst_gap: 0.2, range: 180, shot_speed: 10,
  spray: 0.0491, splash: 4}

armwar_lcannon: {name: Light Cannon, damage: 60, reload: 2.13, range: 240, shot_speed: 5.67, splash: 16}

armyork_gun:
  name: Flak Cannon
  damage: 128
  reload: 0.55
  range: 680
  shot_speed: 30
  scatter: 0.0479
  splash: 52
  splash_edge: 0.9
  targets: [air]

emg: {name: E.M.G., damage: 8, reload: 0.4, burst: 3, burst_gap: 0.1, range: 180, shot_speed: 10, spray: 0.0491,
  splash: 4}

gauss: {name: Gauss Cannon, damage: 120, reload: 2.6, range: 480, shot_speed: 15, splash: 4}

kbot_rocket: {name: Rockets, damage: 105, reload: 4, range: 400, shot_speed: 8.33, splash: 24}

lightning: {name: Lightning Gun, damage: 180, reload: 1.45, range: 180, shot_speed: 13.33, splash: 4}

nuclear_missile:
  name: Nuclear Missile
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

vtol_emg: {name: E.M.G., damage: 11, reload: 0.6, burst: 4, burst_gap: 0.1, range: 370, shot_speed: 15,
  spray: 0.0491, splash: 4}
