# yaml-language-server: $schema=../schemas/weapons.json

coax_torpedo:
  name: Torpedo Launcher
  damage: 400
  reload: 2.6
  range: 400
  shot_speed: 3.33
  homing: true
  splash: 8
  targets: [surface, underwater]

flamethrower:
  name: Flame Thrower
  damage: 10
  reload: 1.2
  burst: 17
  burst_gap: 0.04
  range: 160
  shot_speed: 6.27
  spray: 0.0491
  splash: 16
  damage_against: {corpyro: 2}
