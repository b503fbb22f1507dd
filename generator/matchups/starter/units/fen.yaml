# yaml-language-server: $schema=../schemas/units.json

bogspear:
  name: Bogspear
  side: Fen
  kind: infantry
  level: 1
  armor: hide
  cost: {gold: 45, timber: 20}
  build_time: 14
  hit_points: 95
  speed: 0.17
  sight: 16
  weapons: [barbed_spear]
  built_by: [stilt_hall]

reedbow:
  name: Reedbow
  side: Fen
  kind: infantry
  level: 1
  armor: hide
  cost: {gold: 50, timber: 35}
  build_time: 16
  hit_points: 55
  speed: 0.15
  sight: 22
  weapons: [reed_volley]
  built_by: [stilt_hall]

heron_rider:
  name: Heron Rider
  side: Fen
  kind: flier
  level: 2
  layer: air                   # land (the default), air, surface or underwater
  armor: hide
  cost: {gold: 130, timber: 40}
  build_time: 32
  hit_points: 110
  speed: 0.35
  sight: 28
  weapons: [dart, dart]        # listed twice, it fires twice
  built_by: [stilt_hall]

moss_mender:
  name: Moss Mender
  side: Fen
  kind: infantry
  level: 2
  armor: hide
  cost: {gold: 80, timber: 10}
  build_time: 22
  hit_points: 60
  speed: 0.15
  sight: 18
  heals: {rate: 9, range: 10}  # hit points a second, to one friend at a time; see also auras and summons
  built_by: [stilt_hall]

stilt_hall:
  name: Stilt Hall
  side: Fen
  kind: building
  starting: true
  armor: wood
  cost: {gold: 180, timber: 320}
  hit_points: 1300
  sight: 24
