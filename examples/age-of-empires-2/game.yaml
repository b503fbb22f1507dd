format: 1
title: Age of Empires II
credit: Stats and the units' tech trees are from SiegeEngineers/aoe2techtree (MIT licence). A civilisation's bonuses are left out, and so are the blasts of elephants and rams. The Scout Cavalry has its stats of the Feudal Age. A unit that civilisations share can take every upgrade. A Castle is taken to have Murder Holes. A unit that few civilisations have is listed under one. Age of Empires II is by Microsoft.
# A Scorpion's bolt also does 0 melee damage, which a ram's melee armor of -3 turns into 3. The tag negative_armor
# states that as a bonus of 3, and the better rams have a defense against it.
source: units.csv
level_names: {1: Dark Age, 2: Feudal Age, 3: Castle Age, 4: Imperial Age}
# This game was not measured. Its decisiveness is borrowed from 0 A.D., whose fights are more like it than Spring's.
rules: {ticks_per_second: 20, least_damage: 1, shots_pass_friends: true, decisiveness: 2.3}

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
