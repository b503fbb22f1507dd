# A unit for each ability, for the tests of what is said about them.
title: Worded
costs: [gold]
rules: {ticks_per_second: 10, exact_times: true, fractional_damage: true, kiting: false}

_body: &body {cost: {gold: 100}, hit_points: 200, speed: 0.3, size: 1, tags: [living]}
_blade: &blade {damage: 10, reload: 1, range: 1, melee: true}
_bow: &bow {damage: 5, reload: 1, range: 6}

units:
  footman: {<<: *body, name: Footman, weapons: [sword]}
  pikeman: {<<: *body, name: Pikeman, weapons: [pike]}
  cleric: {<<: *body, name: Cleric, heals: {rate: 14, range: 6}}
  medic: {<<: *body, name: Medic, heals: {rate: 1, range: 2, units: {tags: [living]}}}
  banner: {<<: *body, name: Banner, weapons: [sword], auras: [{range: 60, multiply: {damage: 1.5}}]}
  witch:
    <<: *body
    name: Witch
    weapons: [sword, venom]
    auras:
      - {range: 5, affects: enemies, add: {defense: -2, speed: -0.1}, multiply: {reload: 1.25}}
      - {range: 8, units: [footman, knight], add: {damage: 1}, multiply: {range: 1.1}}
  viper: {<<: *body, name: Viper, weapons: [venom]}
  frost: {<<: *body, name: Frost Mage, weapons: [frost]}
  ogre: {<<: *body, name: Ogre, weapons: [club]}
  spider: {<<: *body, name: Spider, weapons: [web]}
  ghoul: {<<: *body, name: Ghoul, weapons: [claw]}
  knight: {<<: *body, name: Knight, tags: [living, cavalry], weapons: [lance]}
  necromancer: {<<: *body, name: Necromancer, summons: {unit: skeleton, count: 2, every: 10, most: 6}}
  skeleton: {<<: *body, name: Skeleton, hit_points: 100, tags: [], weapons: [sword]}

weapons:
  sword: {<<: *blade, name: Sword}
  pike: {<<: *blade, name: Pike, bonus: {cavalry: 30}}
  venom: {<<: *bow, name: Venom, damage: 0, on_hit: {seconds: 4, damage_per_second: 16}}
  frost: {<<: *bow, name: Frost, on_hit: {seconds: 4, multiply: {speed: 0.5, damage: 0.2}}}
  club: {<<: *blade, name: Club, reload: 1.2, on_hit: {seconds: 1, stun: true}}
  web: {<<: *bow, name: Web, damage: 150, effect: stun, on_hit: {seconds: 10, stun: true}}
  claw: {<<: *blade, name: Claw, lifesteal: 0.6}
  lance: {<<: *blade, name: Lance, first_hit_factor: 8}

upgrades:
  herbs: {name: Herbs, effects: [{units: [cleric], add: {heals.rate: 6}}]}
