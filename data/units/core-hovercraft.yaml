# yaml-language-server: $schema=../schemas/units.json

corah:
  name: Slinger
  side: Core
  kind: hovercraft
  level: 2
  figures: {Energy income: 2.6}
  cost: {metal: 115, energy: 1542}
  build_time: 3747
  hit_points: 395
  speed: 2.9
  sight: 280
  size: 48
  weapons: [corah_weapon]
  built_by: [corhp]

corch:
  name: Construction Hovercraft
  side: Core
  kind: hovercraft
  level: 2
  figures: {Build power: 80, Metal income: 0.3, Energy income: 14}
  cost: {metal: 390, energy: 4455}
  build_time: 11028
  hit_points: 740
  speed: 2.1
  sight: 260
  size: 48
  built_by: [corhp]

cormh:
  name: Nixer
  side: Core
  kind: hovercraft
  level: 2
  figures: {Energy income: 2.6}
  cost: {metal: 318, energy: 3352}
  build_time: 19124
  hit_points: 460
  speed: 2.1
  sight: 280
  size: 48
  weapons: [cormh_weapon]
  built_by: [corhp]

corsh:
  name: Scrubber
  side: Core
  kind: hovercraft
  level: 2
  figures: {Energy income: 2.6}
  cost: {metal: 72, energy: 1252}
  build_time: 3547
  hit_points: 200
  speed: 3.5
  sight: 280
  size: 48
  weapons: [corsh_weapon]
  built_by: [corhp]

corsnap:
  name: Snapper
  side: Core
  kind: hovercraft
  level: 2
  figures: {Energy income: 2.1}
  cost: {metal: 280, energy: 3069}
  build_time: 8564
  hit_points: 850
  speed: 2.5
  sight: 270
  size: 48
  weapons: [corsnap_weapon]
  built_by: [corhp]

corthovr:
  name: Turtle
  side: Core
  kind: hovercraft
  level: 2
  figures: {Energy income: 2.3}
  cost: {metal: 650, energy: 7541}
  build_time: 19587
  hit_points: 1080
  speed: 1.9
  sight: 250
  size: 64
  built_by: [corhp]
