# Written for release 0.1.0. Never edit this folder: it stands for the data that modders already have.
format: 1
title: Sample
url: https://example.org/sample/
credit: An invented game
costs: [ore, power]
example: [raider, gunner]
rules:
  ticks_per_second: 10
  hurt_slowdown_percent: 20
  pierces_closed_from: 100
  veterancy: {levels: 2, damage_percent: 10, armor_percent: 5, reload_percent: 10}
tables:
  - {title: North attacking South, rows: {side: North}, columns: {side: South}}
  - {title: Duels, show: duel, rows: [raider, chief], columns: [gunner, bunker, kite]}
  - {title: For the ore, show: ore_ratio, rows: [raider, archer], columns: [gunner, bunker, kite]}
