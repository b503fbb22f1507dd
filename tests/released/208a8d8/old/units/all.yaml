lancer: {name: Lancer, side: East, kind: infantry, level: 1, cost: {ore: 60}, hit_points: 80.5, speed: 2, size: 12,
         tags: [small], categories: [foot], defense: {cut: 1, default: 0}, weapons: [lance]}
adept: {name: Adept, side: East, kind: infantry, level: 1, cost: {ore: 90, gas: 20}, hit_points: 70, shield: 50,
        shield_regeneration: 0.7, speed: 1.5, size: 12, tags: [small], categories: [foot], weapons: [ray]}
barge: {name: Barge, side: East, kind: ship, level: 2, layer: surface, cost: {ore: 300, gas: 50}, hit_points: 700,
        speed: 1, size: 48, flanking_minimum: 1, weapons: [shell]}
rider: {name: Rider, side: West, kind: cavalry, level: 1, cost: {ore: 110}, hit_points: 110, speed: 4, size: 20,
        tags: [horse], defense: 2, regeneration: 0.5, weapons: [pellets]}
catapult: {name: Catapult, side: West, kind: siege, level: 1, cost: {ore: 150, gas: 40}, hit_points: 120, speed: 1,
           size: 30, weapons: [shell]}
turtle: {name: Turtle, side: West, kind: tower, level: 1, cost: {ore: 200}, hit_points: 400, size: 32,
         closed_damage: 0.6, always_closed: true, scripted: true, weapons: [ray, snare]}
