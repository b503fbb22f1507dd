# The units of the measured fights, as `matchups import` reads them.
format: 1
title: Balanced Annihilation
version: V15.8.2
credit: Figures and names come from the files of Balanced Annihilation, and are the work of its authors.
forecast_note: The forecast was checked against Balanced Annihilation, in the Spring engine.
costs: [metal, energy]
worth: {metal: 1, energy: 0.0167}
rules: {ticks_per_second: 30, float32_ticks: true, instant_bursts: true, fractional_damage: true, flanking_minimum: 0.9}
