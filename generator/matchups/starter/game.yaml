# yaml-language-server: $schema=schemas/game.json

# An invented game to start from. Run `matchups serve` on this folder, change a number and save.
format: 1
title: Fen and Crag

# Set this when you publish, for link previews and the sitemap.
# url: https://example.org/fen-and-crag/

# The game's resources, the main one first. Each gets a value-for-money ratio.
costs: [gold, timber]
worth: {gold: 1, timber: 0.5}   # how they make one price

# What players call each level. A unit can also have a `role` and a `plural` of your choice.
level_names: {1: Tier 1, 2: Tier 2}

rules:
  ticks_per_second: 20       # reloads are cut to whole ticks
  hurt_slowdown_percent: 0   # above 0, hurt units reload more slowly

# With no `tables` here, the home page gets one for each pairing of kinds. To choose your own:
# tables:
#   - title: Crag infantry for the gold
#     show: gold_ratio       # or time, or duel
#     rows: {side: Crag, kind: infantry}
#     columns: [reedbow, bogspear]

# Balance as tests. `matchups check` fails if a change breaks one, and `matchups tune` finds a value that fits.
expect:
  - {units: [reedbow], beat: [shieldbearer], why: Bows outrun plate}
  - {units: [shieldbearer], kill: [reedbow], hits: 4}
