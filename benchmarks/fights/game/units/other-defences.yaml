meteor:
  name: meteor
  kind: defence
  cost: {metal: 1, energy: 1}
  build_time: 1
  hit_points: 1
  sight: 450
  size: 32
  weapons: [meteor_weapon]
  categories: [nothover, notsub, surface]
