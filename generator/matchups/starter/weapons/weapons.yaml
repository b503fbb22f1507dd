# yaml-language-server: $schema=../schemas/weapons.json

war_pick:
  name: War Pick               # name, damage, reload and range are required
  damage: 14
  reload: 1.25                 # seconds
  range: 1

barbed_spear:
  name: Barbed Spear
  damage: 11
  reload: 1
  range: 2
  damage_against: {plate: 8, boulder_cart: 22}   # by armor class or by unit id

reed_volley:
  name: Reed Volley
  damage: 6
  reload: 2
  burst: 3                     # three hits for each firing,
  burst_gap: 0.15              # this many seconds apart
  range: 18
  targets: [land, surface, air]   # without this line: land and surface
  damage_against: {plate: 3, wood: 2}

sling:
  name: Sling
  damage: 9
  reload: 1.5
  range: 14
  targets: [land, surface, air]

dart:
  name: Dart
  damage: 8
  reload: 1.4
  range: 8
  targets: [land, surface, air]

boulder:
  name: Boulder
  damage: 60
  reload: 5
  range: 26
  damage_against: {wood: 150}
