# yaml-language-server: $schema=schemas/game.json
format: 1
title: My game
source: units.csv  # fill it in, or name your own sheet
rules:
  least_damage: 1  # no armor brings a hit below this


