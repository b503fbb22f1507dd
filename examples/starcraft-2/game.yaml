# units.jq reads the stats from data.json. This file adds what that data lacks. README.md says where to get it.
format: 1
title: StarCraft II
credit: >-
  Stats and the tech tree are from BurnySc2/sc2-techtree (MIT licence), as of January 2021. What each level of
  weapons adds is from BurnySc2/python-sc2 (MIT licence). Splash, regeneration, other upgrades and the weapons of the
  Battlecruiser, Sentry and Void Ray are added from common knowledge of the game. Times are real seconds at the speed
  Faster. StarCraft II is by Blizzard Entertainment.
forecast_note: >-
  The forecast has not been checked in StarCraft II. It leaves out spells, cloaking, creep and healing by Medivacs,
  and the splash of lines and cones is an estimate.
source: data.json
source_filter: units.jq
level_names: {1: T1, 2: T2, 3: T3}
example: [marine, zergling, zealot]

units:
  # Weapons that the game's interface for bots does not report, and that the data therefore lacks.
  battlecruiser: {weapons: [battlecruiser-ground, battlecruiser-air]}
  sentry: {weapons: [sentry-any], turn_time: 0.25}
  void-ray: {weapons: [void-ray-any], turn_time: 0.25}

  # Their main harm is not in the data, so they get no forecast.
  baneling: {self_destructs: true}
  brood-lord: {harms_by: broodlings}
  bunker: {harms_by: the infantry inside}
  carrier: {harms_by: interceptors}
  cyclone: {harms_by: Lock On}
  disruptor: {harms_by: Purification Nova}
  high-templar: {harms_by: Psionic Storm}
  infestor: {harms_by: spells}
  oracle: {harms_by: Pulsar Beam}
  raven: {harms_by: spells}
  swarm-host: {harms_by: locusts}
  viper: {harms_by: spells}
  widow-mine: {harms_by: Sentinel Missiles}

  # It is tall enough for anti-air weapons to hit it.
  colossus: {categories: [air], plural: Colossi}
  # Its Barrier is left out.
  immortal: {scripted: true}
  mothership: {limit: 1, unique: true}
  mutalisk: {regeneration: 1.4}
  # It fires on the move.
  phoenix: {turn_time: 0}
  # It guards one circle and cannot give chase, so it is treated as a tower.
  sieged-liberator: {speed: 0}
  # Nobody builds a Viking to land it, so advice leaves that mode out. A list names only one mode of the others.
  landed-viking: {role: alternate mode}
  sieged-tank: {replaces: [siege-tank]}
  # The data has a Hatchery for its requirement.
  ravager: {description: Morphs from Roach. Needs Roach Warren.}
  # Players count the Thor as tier 3, though the Hellbat needs the same Armory.
  thor: {level: 3}
  high-impact-thor: {level: 3, replaces: [thor]}

weapons:
  battlecruiser-ground: {name: Ground attack, damage: 8, reload: 0.16, range: 6, targets: [land]}
  battlecruiser-air: {name: Air attack, damage: 5, reload: 0.16, range: 6, targets: [air]}
  sentry-any: {name: Attack, damage: 6, reload: 0.714, range: 5, targets: [land, air]}
  void-ray-any: {name: Attack, damage: 6, bonus: {armored: 4}, reload: 0.357, range: 6, targets: [land, air]}

  # Round blasts, with the game's outer radius. splash_edge gives about the same total as its rings of damage.
  archon-any: {splash: 1, splash_edge: 0.3}
  liberator-air: {splash: 1.5, splash_edge: 1}
  planetary-fortress-ground: {splash: 1.25, splash_edge: 0.7}
  # Its least range of 2 is left out: tanks cover each other, but the forecast would silence all of them at once.
  sieged-tank-ground: {splash: 1.25, splash_edge: 0.4}
  thor-air: {splash: 0.5, splash_edge: 1}

  # Lines and cones. Each radius is an estimate, of a circle that catches about as many units.
  colossus-ground: {splash: 1.1, splash_edge: 1}
  hellbat-ground: {splash: 0.9, splash_edge: 1}
  hellion-ground: {splash: 0.8, splash_edge: 1}
  lurker-ground: {splash: 1.2, splash_edge: 1}
  ultralisk-ground: {splash: 0.7, splash_edge: 1}

  # Its bounces are left out.
  mutalisk-any: {scripted: true}

# The data has each upgrade's cost and requirements, but not what it does.
# The three levels of a line do the same, so the first holds the effects and the others repeat them.
upgrades:
  # Terran
  terran-infantry-weapons-1: &infantry-weapons
    effects:
      - {units: [marine, reaper], add: {damage: 1}}
      - {units: [marauder], add: {damage: 1, bonus.armored: 1}}
      - {units: [ghost], add: {damage: 1, bonus.light: 1}}
  terran-infantry-weapons-2: *infantry-weapons
  terran-infantry-weapons-3: *infantry-weapons

  terran-infantry-armor-1: &infantry-armor
    effects:
      - {units: [scv, marine, reaper, marauder, ghost], add: {defense: 1}}
  terran-infantry-armor-2: *infantry-armor
  terran-infantry-armor-3: *infantry-armor

  terran-vehicle-weapons-1: &vehicle-weapons
    effects:
      - {units: [hellion], add: {damage: 1, bonus.light: 1}}
      - {units: [hellbat, cyclone], add: {damage: 2}}
      - {units: [siege-tank], add: {damage: 2, bonus.armored: 1}}
      - {units: [sieged-tank], add: {damage: 4, bonus.armored: 1}}
      - {units: [thor, high-impact-thor], weapons: [thor-ground, high-impact-thor-ground], add: {damage: 3}}
      - {units: [thor], weapons: [thor-air], add: {damage: 1, bonus.light: 1}}
      - {units: [high-impact-thor], weapons: [high-impact-thor-air], add: {damage: 3, bonus.massive: 1}}
  terran-vehicle-weapons-2: *vehicle-weapons
  terran-vehicle-weapons-3: *vehicle-weapons

  terran-ship-weapons-1: &ship-weapons
    effects:
      - {units: [viking, banshee, liberator, battlecruiser], add: {damage: 1}}
      - {units: [landed-viking], add: {damage: 1, bonus.mechanical: 1}}
      - {units: [sieged-liberator], add: {damage: 5}}
  terran-ship-weapons-2: *ship-weapons
  terran-ship-weapons-3: *ship-weapons

  terran-vehicle-and-ship-armor-1: &plating
    effects:
      - {units: {built_by: [factory, starport]}, add: {defense: 1}}
  terran-vehicle-and-ship-armor-2: *plating
  terran-vehicle-and-ship-armor-3: *plating

  combat-shield:
    effects:
      - {units: [marine], add: {hit_points: 10}}
  # Used once, and taken to last the whole fight. Attacks come 1.5 times as fast.
  stimpack:
    effects:
      - {units: [marine], multiply: {reload: 0.6667, speed: 1.5}, add: {hit_points: -10}}
      - {units: [marauder], multiply: {reload: 0.6667, speed: 1.5}, add: {hit_points: -20}}
  infernal-pre-igniter:
    effects:
      - {units: [hellion], add: {bonus.light: 5}}
      - {units: [hellbat], add: {bonus.light: 12}}
  hi-sec-auto-tracking:
    effects:
      - {units: [missile-turret, planetary-fortress], add: {range: 1}}
  neosteel-armor:
    effects:
      - {units: {side: Terran, kind: building}, add: {defense: 2}}

  # Protoss
  protoss-ground-weapons-1: &ground-weapons
    effects:
      - {units: [zealot, sentry, high-templar], add: {damage: 1}}
      - {units: [stalker], add: {damage: 1, bonus.armored: 1}}
      - {units: [adept, colossus], add: {damage: 1, bonus.light: 1}}
      - {units: [dark-templar], add: {damage: 5}}
      - {units: [archon], add: {damage: 3, bonus.biological: 1}}
      - {units: [immortal], add: {damage: 2, bonus.armored: 3}}
  protoss-ground-weapons-2: *ground-weapons
  protoss-ground-weapons-3: *ground-weapons

  protoss-ground-armor-1: &ground-armor
    effects:
      - {units: {side: Protoss, kind: [worker, ground unit]}, add: {defense: 1}}
  protoss-ground-armor-2: *ground-armor
  protoss-ground-armor-3: *ground-armor

  protoss-air-weapons-1: &air-weapons
    effects:
      - {units: [phoenix, void-ray, mothership], add: {damage: 1}}
      - {units: [tempest], weapons: [tempest-ground], add: {damage: 4}}
      - {units: [tempest], weapons: [tempest-air], add: {damage: 3, bonus.massive: 2}}
  protoss-air-weapons-2: *air-weapons
  protoss-air-weapons-3: *air-weapons

  protoss-air-armor-1: &air-armor
    effects:
      - {units: {side: Protoss, kind: air unit}, add: {defense: 1}}
  protoss-air-armor-2: *air-armor
  protoss-air-armor-3: *air-armor

  protoss-shields-1: &shields
    effects:
      - {units: {side: Protoss}, add: {shield_defense: 1}}
  protoss-shields-2: *shields
  protoss-shields-3: *shields

  # Only the lasting gain in speed counts, and not the dash.
  charge:
    effects:
      - {units: [zealot], multiply: {speed: 1.5}}
  resonating-glaives:
    effects:
      - {units: [adept], multiply: {reload: 0.6897}}
  extended-thermal-lance:
    effects:
      - {units: [colossus], add: {range: 2}}
  anion-pulse-crystals:
    effects:
      - {units: [phoenix], add: {range: 2}}

  # Zerg
  zerg-melee-weapons-1: &melee-weapons
    effects:
      - {units: [zergling], add: {damage: 1}}
      - {units: [ultralisk], add: {damage: 3}}
  zerg-melee-weapons-2: *melee-weapons
  zerg-melee-weapons-3: *melee-weapons

  zerg-missile-weapons-1: &missile-weapons
    effects:
      - {units: [queen, hydralisk], add: {damage: 1}}
      - {units: [roach, ravager], add: {damage: 2}}
      - {units: [lurker], add: {damage: 2, bonus.armored: 1}}
  zerg-missile-weapons-2: *missile-weapons
  zerg-missile-weapons-3: *missile-weapons

  zerg-ground-armor-1: &ground-carapace
    effects:
      - {units: {side: Zerg, kind: [worker, ground unit]}, add: {defense: 1}}
  zerg-ground-armor-2: *ground-carapace
  zerg-ground-armor-3: *ground-carapace

  zerg-flyer-weapons-1: &flyer-weapons
    effects:
      - {units: [mutalisk], add: {damage: 1}}
      - {units: [corruptor], add: {damage: 1, bonus.massive: 1}}
      - {units: [brood-lord], add: {damage: 2}}
  zerg-flyer-weapons-2: *flyer-weapons
  zerg-flyer-weapons-3: *flyer-weapons

  zerg-flyer-armor-1: &flyer-carapace
    effects:
      - {units: {side: Zerg, kind: air unit}, add: {defense: 1}}
  zerg-flyer-armor-2: *flyer-carapace
  zerg-flyer-armor-3: *flyer-carapace

  metabolic-boost:
    effects:
      - {units: [zergling], multiply: {speed: 1.6}}
  adrenal-glands:
    effects:
      - {units: [zergling], multiply: {reload: 0.7143}}
  glial-reconstitution:
    effects:
      - {units: [roach], multiply: {speed: 1.3333}}
  grooved-spines:
    effects:
      - {units: [hydralisk], add: {range: 1}}
  muscular-augments:
    effects:
      - {units: [hydralisk], multiply: {speed: 1.25}}
  seismic-spines:
    effects:
      - {units: [lurker], add: {range: 2}}
  chitinous-plating:
    effects:
      - {units: [ultralisk], add: {defense: 2}}
