rifle: {name: Rifle, damage: 20, reload: 1, range: 200}
rattle: {name: Rattle, damage: 6, reload: 0.8, burst: 3, burst_gap: 0.1, range: 120, damage_against: {stone: 2}}
seeker: {name: Seeker, damage: 35, reload: 2.5, range: 450, targets: [land, air], damage_against: {kite: 50}}
mortar: {name: Mortar, damage: 70, reload: 3, range: 500}
bomb: {name: Bomb, damage: 80, reload: 2, range: 50, dropped: true}
smite: {name: Smite, damage: 500, reload: 4, range: 100, command: true}
numb: {name: Numb, damage: 50, reload: 2, range: 150, effect: stun}
