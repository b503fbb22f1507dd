format: 1
title: Forged Alliance Forever
credit: Stats are from FAForever/spooky-db. The units' sizes and the flight of missiles are estimates, and Overcharge, area shields, stuns and death blasts are left out. Supreme Commander is by Gas Powered Games.
forecast_note: The forecast has not been checked against fights in this game.
source: index.json
source_filter: units.jq

costs: [mass, energy]
# Players compare units by mass. Aircraft also take a lot of energy, so this price flatters them.
worth: {mass: 1, energy: 0}
level_names: {1: T1, 2: T2, 3: T3, 4: Experimental}
rules: {ticks_per_second: 10, instant_bursts: true, shots_pass_friends: true}
