"""A small game with upgrades, whose fights are easy to work by hand."""

from support import write_files

FILES = {
    "game.yaml": "title: Levy\ncosts: [gold, wood]\nworth: {gold: 1, wood: 1}\n"
    "rules: {ticks_per_second: 10}\n",
    "units/all.yaml": """\
knight: {name: Knight, level: 2, tags: [cavalry], hit_points: 100, defense: 2, speed: 0.2,
  cost: {gold: 100}, weapons: [sword]}
archer: {name: Archer, side: North, level: 1, tags: [foot], hit_points: 30, speed: 0.1,
  cost: {gold: 20, wood: 20}, weapons: [bow]}
guard: {name: Guard, side: South, level: 1, tags: [foot], hit_points: 50, speed: 0.1,
  cost: {gold: 40}, weapons: [sword, bow]}
peasant: {name: Peasant, level: 1, hit_points: 25, speed: 0.1, cost: {wood: 50}, weapons: [fork]}
""",
    "weapons/all.yaml": """\
sword: {name: Sword, damage: 10, reload: 2, range: 1, damage_type: melee}
bow: {name: Bow, damage: 4, reload: 1.05, range: 6, damage_type: pierce}
fork: {name: Fork, damage: 3, reload: 2, range: 1, damage_type: melee}
""",
    "upgrades/all.yaml": """\
forging:
  name: Forging
  level: 1
  cost: {gold: 150}
  effects:
    - {units: {tags: [cavalry]}, add: {damage: 1}}
casting:
  name: Iron Casting
  level: 2
  requires: [forging]
  effects:
    - {units: [knight], multiply: {damage: 1.5, hit_points: 1.1, cost.gold: 0.9}}
fletching:
  name: Fletching
  level: 1
  effects:
    - {units: {tags: foot}, add: {damage.pierce: 1}}
drill:
  name: Drill
  level: 3
  sides: [North]
  effects:
    - {units: {tags: foot}, multiply: {reload: 0.95}}
barding:
  name: Barding
  level: 3
  effects:
    - {units: [knight], add: {defense.pierce: 1}}
hardy:
  name: Hardy Folk
  sides: [South]
  automatic: true
  effects:
    - {multiply: {hit_points: 1.2}}
""",
}


def write_upgraded_game(folder, files=None):
    return write_files(folder, FILES | (files or {}))
