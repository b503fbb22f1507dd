gorg:
  name: Juggernaut
  kind: bot
  fires_ahead_only: true
  cost: {metal: 19952, energy: 513243}
  build_time: 629630
  hit_points: 200000
  speed: 0.55
  sight: 720
  size: 80
  weapons: [gorg_juggernaut_fire, gorg_gorg_bottom, gorg_gorg_bottom, gorg_gorg_top]
  categories: [nothover, notsub, surface]
