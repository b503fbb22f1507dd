# yaml-language-server: $schema=../schemas/units.json

# The id is part of the unit's address. If you change it, list the old one under `aliases`.
shieldbearer:
  name: Shieldbearer           # name, hit_points and cost are required
  side: Crag
  kind: infantry
  level: 1
  armor: plate                 # a class that weapons can name under damage_against
  cost: {gold: 70, timber: 10}
  build_time: 18
  hit_points: 140
  speed: 0.12                  # distance a tick, in the same measure as weapon ranges
  sight: 16
  weapons: [war_pick]          # ids from the weapons folder
  built_by: [cairn]

slinger:
  name: Slinger
  side: Crag
  kind: infantry
  level: 1
  armor: hide
  cost: {gold: 40, timber: 15}
  build_time: 12
  hit_points: 60
  speed: 0.16
  sight: 20
  weapons: [sling]
  built_by: [cairn]

boulder_cart:
  name: Boulder Cart
  side: Crag
  kind: siege
  level: 2
  armor: wood
  cost: {gold: 150, timber: 160}
  build_time: 40
  hit_points: 180
  speed: 0.07
  sight: 22
  weapons: [boulder]
  built_by: [cairn]

cairn:
  name: Cairn
  side: Crag
  kind: building
  starting: true               # a player begins with it; what it leads to counts as buildable
  armor: wood
  cost: {gold: 200, timber: 300}
  hit_points: 1500
  sight: 24
