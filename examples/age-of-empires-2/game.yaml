format: 1
title: Age of Empires II
credit: Figures and the units' tech trees are from SiegeEngineers/aoe2techtree (MIT licence). A civilisation's bonuses are left out, and each has every upgrade. A level is an age, and a unit that few civilisations have is listed under one. Age of Empires II is by Microsoft.
source: units.csv
rules: {ticks_per_second: 20, least_damage: 1, shots_pass_friends: true}

expect:
  - {units: {tags: spearman}, beat: {kind: cavalry}, except: [cataphract, elite-cataphract], why: Spears stop horses}
  - {units: [skirmisher, elite-skirmisher], beat: [archer], why: Skirmishers beat archers}
  - {units: [elite-skirmisher], beat: [crossbowman, longbowman, cavalry-archer], why: Skirmishers beat archers}
  - {units: [knight], beat: [elite-skirmisher, mangonel, scorpion], why: Knights ride down what shoots}
  - {units: [camel-rider], beat: [knight, light-cavalry], why: Camels frighten horses}
  - {units: [long-swordsman], beat: [pikeman, eagle-warrior], why: Swords beat spears and eagles}
  - {units: [crossbowman], beat: [pikeman], why: Archers beat slow infantry}
  - {units: [mangonel], beat: [crossbowman], why: A mangonel flattens a crowd of archers}
  - {units: [crossbowman], kill: [villager], hits: 5, upgrades: [fletching]}
