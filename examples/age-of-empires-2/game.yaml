format: 1
title: Age of Empires II
credit: Figures from SiegeEngineers/aoe2techtree (MIT licence), without accuracy or a civilisation's bonuses. Tech trees are left out, so every civilisation has every common unit and upgrade. A level is an age, and a unit that few civilisations have is listed under one. Age of Empires II is by Microsoft.
source: units.csv
rules: {ticks_per_second: 20, least_damage: 1}
