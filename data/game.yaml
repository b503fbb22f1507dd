# yaml-language-server: $schema=schemas/game.json

format: 1
title: Total Annihilation
credit: Total Annihilation is by Cavedog Entertainment. Stats and names come from the game's files.
forecast_note: The forecast was checked in Spring, a descendant of this game's engine, and not in Total Annihilation itself. How many bombs an aircraft drops in a pass is an estimate.
costs: [metal, energy]
worth: {metal: 1, energy: 0.0167}
level_names: {1: T1, 2: T2, 3: T3}
rules:
  ticks_per_second: 30
  hurt_slowdown_percent: 20
  veterancy: {levels: 5, damage_percent: 6, armor_percent: 4, reload_percent: 6}
  pierces_closed_from: 30000
  splash_curve: squared
example: [armpw, corak]

_arm: &arm [armpw, armrock, armham, armjeth, armfav, armflash, armstump, armsam]
_core: &core [corak, corstorm, corthud, corcrash, corfav, corgator, corraid, cormist]

tables:
  - title: "Early kbots and vehicles: who wins for the same price"
    show: forecast
    rows: *arm
    columns: *core
  - title: "Early kbots and vehicles: Arm attacking Core"
    rows: *arm
    columns: *core
  - title: "Early kbots and vehicles: Core attacking Arm"
    rows: *core
    columns: *arm
  - title: "Early kbots and vehicles: metal for metal"
    show: metal_ratio
    rows: *arm
    columns: *core
