format: 1
title: Age of Empires II
credit: Figures and the units' tech trees are from SiegeEngineers/aoe2techtree (MIT licence). A civilisation's bonuses are left out, and each has every upgrade. A level is an age, and a unit that few civilisations have is listed under one. Age of Empires II is by Microsoft.
source: units.csv
rules: {ticks_per_second: 20, least_damage: 1, shots_pass_friends: true}
