# yaml-language-server: $schema=../schemas/upgrades.json

flint_tips:
  name: Flint Tips
  cost: {gold: 100, timber: 50}   # shown, and no part of a unit's price
  level: 1
  sides: [Fen]                    # without this line: every side
  effects:
    - units: {kind: infantry}     # or tags, level, side, built_by, or a list of ids
      add: {damage: 2}            # or multiply, or set
