"""A small game that states its counters."""

# A pike kills a rider in 4 hits, a knight in 6 and a sword in 10.
# A rider kills in 10, and a sword in 5.
GAME = """\
title: Counters
costs: [gold]
_body: &body {cost: {gold: 100}, hit_points: 100, speed: 1, level: 1}
units:
  pike: {<<: *body, name: Pike, tags: [spear], weapons: [pike]}
  rider: {<<: *body, name: Rider, tags: [horse], weapons: [club]}
  lancer: {<<: *body, name: Lancer, tags: [horse], weapons: [club]}
  knight: {<<: *body, name: Knight, tags: [horse], weapons: [club], level: 2, hit_points: 150}
  sword: {<<: *body, name: Sword, weapons: [sword]}
weapons:
  pike: {name: Pike, damage: 10, bonus: {horse: 15}, reload: 1, range: 10}
  club: {name: Club, damage: 10, reload: 1, range: 10}
  sword: {name: Sword, damage: 20, reload: 1, range: 10}
upgrades:
  edge: {name: Edge, effects: [{add: {damage: 5}}]}
expect:
  - {units: {tags: spear}, beat: {tags: horse}, why: Spears stop horses}
  - {units: [rider], match: [lancer]}
  - {units: [sword], kill: [pike], hits: 4, upgrades: [edge]}
"""
