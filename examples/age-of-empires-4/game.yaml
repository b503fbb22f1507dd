format: 1
title: Age of Empires IV
credit: >-
  Stats are from aoe4world/data. Charges, abilities, area damage and most civilisation bonuses are left out.
  A unit that civilisations share can take the upgrades of any of them. Age of Empires IV is by Microsoft.

# README.md says how to fill this folder.
source: data
source_filter: units.jq

costs: [food, wood, gold, stone, olive_oil, silver]
worth: {food: 1, wood: 1, gold: 1, stone: 1, olive_oil: 1, silver: 1}
level_names: {1: Dark Age, 2: Feudal Age, 3: Castle Age, 4: Imperial Age}

rules:
  ticks_per_second: 8
  # Not measured: borrowed from 0 A.D., whose fights are more like this game's than Spring's are.
  decisiveness: 2.3
  # Some reloads, and most upgraded ones, are no whole number of ticks.
  exact_times: true
  least_damage: 1
  defense_reduces_bonus: true
  shots_pass_friends: true

# The counters that the game teaches. The number in an id is the unit's age.
expect:
  - {units: [spearman-3], beat: [horseman-3, knight-3, war-elephant-3], why: Spearmen stop cavalry}
  - {units: [archer-2, longbowman-2], beat: [spearman-2], why: Archers beat light infantry}
  - {units: [horseman-3], beat: [archer-3, crossbowman-3, springald-3], why: Horsemen ride down what shoots}
  - {units: [man-at-arms-3], beat: [spearman-3], why: Armor beats spears}
  - {units: [camel-rider-3], beat: [knight-3, horseman-3], why: Camels beat horses}
