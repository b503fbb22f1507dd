chief: {name: Chief, side: North, kind: commander, cost: {ore: 900, power: 0}, hit_points: 800, speed: 2,
        starting: true, weapons: [rifle, smite]}
yard: {name: Yard, side: North, kind: factory, level: 1, cost: {ore: 300, power: 200}, hit_points: 1000,
       built_by: [chief]}
raider: {name: Raider, side: North, kind: vehicle, level: 1, cost: {ore: 50, power: 400}, hit_points: 120,
         speed: 6, sight: 300, build_time: 15, weapons: [rattle], built_by: [yard], aliases: [buggy]}
archer: {name: Archer, side: North, kind: infantry, level: 2, cost: {ore: 90, power: 100}, hit_points: 150,
         speed: 3, weapons: [rifle, seeker], built_by: [yard]}
mine: {name: Mine, side: North, kind: mine, level: 1, cost: {ore: 10, power: 10}, hit_points: 20,
       self_destructs: true, built_by: [chief]}
queen: {name: Queen, side: South, kind: commander, cost: {ore: 900, power: 50}, hit_points: 700, speed: 2,
        starting: true, weapons: [rifle, numb]}
gunner: {name: Gunner, side: South, kind: infantry, level: 1, cost: {ore: 60, power: 300}, hit_points: 170,
         speed: 3, weapons: [rifle], built_by: [queen]}
bunker: {name: Bunker, side: South, kind: defence, level: 1, cost: {ore: 200, power: 500}, hit_points: 600,
         armor: stone, closed_damage: 0.25, weapons: [mortar, rifle], built_by: [queen]}
kite: {name: Kite, side: South, kind: aircraft, level: 2, layer: air, cost: {ore: 120, power: 900},
       hit_points: 90, speed: 12, weapons: [bomb], built_by: [queen]}
relic: {name: Relic, side: South, kind: vehicle, cost: {ore: 5, power: 5}, hit_points: 400, speed: 1,
        weapons: [mortar]}
