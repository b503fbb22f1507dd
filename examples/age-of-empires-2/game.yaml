format: 1
title: Age of Empires II
credit: Figures from SiegeEngineers/aoe2techtree (MIT licence), without upgrades, accuracy or splash. Age of Empires II is by Microsoft.
costs: [food, wood, gold]
rules: {ticks_per_second: 20, least_damage: 1}
