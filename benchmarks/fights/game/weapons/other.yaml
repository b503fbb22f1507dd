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

meteor_weapon:
  name: Asteroid
  damage: 700
  reload: 5
  range: 29999
  shot_speed: 66.66667
  splash: 225
  splash_edge: 0.6
  targets: [land, air, surface]
  damage_against: {commanders: 10, vtol: 2500}
