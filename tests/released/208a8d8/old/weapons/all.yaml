lance: {name: Lance, damage: 7, reload: 1.2, range: 15, damage_type: cut, bonus: {horse: 12}}
ray: {name: Ray, damage: 24, reload: 1.5, range: 180, beam_time: 0.3, falloff: 0.5, falloff_power: 2, least_share: 0.6}
pellets: {name: Pellets, damage: 4.5, reload: 0.9, range: 60, projectiles: 3, shot_speed: 30, damage_type: cut}
shell: {name: Shell, damage: 55, reload: 3.1, range: 420, shot_speed: 14, climb_time: 0.5, splash: 30,
        splash_edge: 0.2, damage_type: blast}
snare: {name: Snare, damage: 5, reload: 2, burst: 2, burst_gap: 0.2, range: 120, only_targets: [foot], scripted: true}
