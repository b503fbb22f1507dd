armcom:
  name: Commander
  side: Arm
  kind: commander
  starting: true
  cost: {metal: 2667, energy: 26667}
  build_time: 75000
  hit_points: 3000
  speed: 1.25
  sight: 450
  size: 32
  weapons: [armcom_armcomlaser, armcom_armcomsealaser, armcom_arm_disintegrator]
  armor: commanders
  categories: [nothover, notsub, surface]
