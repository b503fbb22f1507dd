# An invented game with three factions and many abilities. It is out of balance on purpose, to try 'tune' on.
title: Crown and Grave
source: roster.csv
rules:
  least_damage: 1
  damage_factors:
    Pierce: {Light: 1.5, Heavy: 0.6, Mounted: 0.8}
    Normal: {Medium: 1.25}
    Spear: {Mounted: 2.5}
    Magic: {Heavy: 1.75}
    Siege: {Light: 0.75}
columns:
  Role: kind
  heals.range: {value: 5}
  aura.range: {value: 8}
  summons.most: {value: 4}
  Supply: cost.supply
  Armor type: tags
  Heal/s: heals.rate
  Slow: on_hit.slow
  Stun (s): on_hit.stun_seconds
  DoT dps: on_hit.damage_per_second
  DoT duration: on_hit.seconds
  Charge bonus: first_hit_bonus
  "Flying": {key: layer, words: {yes: air, no: land}}
  "Hits air": {key: targets, words: {yes: "land air", no: land}}
  "Move speed": "speed_per_second"
expect:
  - {units: [pikeman], beat: [knight, vampire-rider, boar-rider], why: Pikes stop horses}
  - {units: [knight, vampire-rider, boar-rider], beat: [archer, bone-archer, huntress], why: Horses ride down archers}
  - {units: [archer, bone-archer, huntress], beat: [gryphon, frost-wyrm], why: Arrows down fliers}
  - {units: [archer, bone-archer, huntress], beat: [pikeman], why: Arrows beat pikes}
  - {units: [footman], beat: [pikeman, ghoul, wolf], why: Footmen hold the line}
  - {units: [wolf], beat: [archer, bone-archer, cleric, necromancer], why: Wolves dive the back line}
  - {units: [plague-bearer], beat: [footman, treant], why: Plague melts armour}
  - {units: [treant], beat: [knight, vampire-rider], why: Treant walls cavalry}
  - {units: [ghoul], match: [wolf], why: Swarms are even}
  - {units: [knight], match: [vampire-rider, boar-rider], why: Cavalry is even}
  - {sides: [Crown, Grave, Wild], why: The factions are even}
