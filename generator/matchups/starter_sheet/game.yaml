# yaml-language-server: $schema=schemas/game.json
# An import of units.csv keeps this file.
format: 1
title: My game
costs: [gold]
rules:
  ticks_per_second: 30  # the sheet's speed is distance a tick, and its reload is seconds
  least_damage: 1       # no armor brings a hit below this
