# Turns data/data.json of BurnySc2/sc2-techtree into the Matchups data format.
# What that file lacks of single units, such as splash and the effects of upgrades, is in game.yaml.

# ---- What the data lacks of many units at once ----

# Hit points a real second, for every Zerg unit and building.
def zerg_regeneration: 0.38;
# An estimate of the seconds that a kiting unit loses for each attack, as it must stop, turn and fire.
def stop_to_fire: 0.25;

# ---- Time ----

# The data counts in game seconds. Ladder games run at the speed Faster, where 1.4 of those pass in a real second.
def game_speed: 1.4;
# Reloads are not cut to ticks, so this is only the measure of speeds.
def ticks_per_second: 20;
def rounded($places): pow(10; $places) as $scale | (. * $scale | round) / $scale;
def real_seconds: . / game_speed | rounded(3);
def distance_a_tick: (. * game_speed | rounded(2)) / ticks_per_second | rounded(5);
# Build times are in steps of the game's loop, of which a game second has 16.
def build_seconds: . / 16 / game_speed | round;

# ---- Names ----

# Where players do not use the data's name. Any other name is split into words: DarkTemplar is Dark Templar.
def unit_names: {
  HellionTank: "Hellbat",
  LiberatorAG: "Sieged Liberator",
  LurkerDenMP: "Lurker Den",
  LurkerMPBurrowed: "Lurker",
  LurkerMP: "Lurker",
  NydusCanal: "Nydus Worm",
  SiegeTankSieged: "Sieged Tank",
  SwarmHostMP: "Swarm Host",
  TemplarArchive: "Templar Archives",
  ThorAP: "High Impact Thor",
  VikingAssault: "Landed Viking",
  VikingFighter: "Viking"
};

# What players call each unit's job, by its id. Any other's is worked out.
def roles: {
  "worker": ["scv", "probe", "drone"],
  "melee": ["zealot", "dark-templar", "zergling", "ultralisk"],
  "ranged": ["marine", "stalker", "roach", "hydralisk", "queen", "ravager", "landed-viking", "cyclone", "thor", "high-impact-thor"],
  "anti-armor": ["marauder", "immortal", "siege-tank", "void-ray"],
  "harasser": ["reaper", "hellion", "adept", "banshee", "oracle", "mutalisk"],
  "splash damage": ["hellbat", "widow-mine", "archon", "colossus", "disruptor", "baneling"],
  "siege": ["sieged-tank", "sieged-liberator", "lurker", "swarm-host", "brood-lord", "tempest"],
  "air-to-air": ["viking", "liberator", "phoenix", "corruptor"],
  "capital ship": ["battlecruiser", "carrier", "mothership"],
  "spellcaster": ["ghost", "raven", "sentry", "high-templar", "infestor", "viper"],
  "transport": ["medivac", "warp-prism"],
  "detector": ["observer", "overseer"],
  "static defense": ["bunker", "missile-turret", "planetary-fortress", "photon-cannon", "spine-crawler", "spore-crawler"]
};

# The upgrades that change a fight, besides the numbered levels of weapons, armor and shields.
def upgrade_names: {
  AdeptPiercingAttack: "Resonating Glaives",
  ChitinousPlating: "Chitinous Plating",
  EvolveGroovedSpines: "Grooved Spines",
  EvolveMuscularAugments: "Muscular Augments",
  ExtendedThermalLance: "Extended Thermal Lance",
  GlialReconstitution: "Glial Reconstitution",
  HighCapacityBarrels: "Infernal Pre-Igniter",
  HiSecAutoTracking: "Hi-Sec Auto Tracking",
  LurkerRange: "Seismic Spines",
  PhoenixRangeUpgrade: "Anion Pulse-Crystals",
  ShieldWall: "Combat Shield",
  TerranBuildingArmor: "Neosteel Armor",
  zerglingattackspeed: "Adrenal Glands",
  zerglingmovementspeed: "Metabolic Boost",
  Charge: "Charge",
  Stimpack: "Stimpack"
};

def in_words: gsub("(?<last>[a-z])(?<next>[A-Z0-9])"; "\(.last) \(.next)");
def as_id: ascii_downcase | [scan("[a-z0-9]+")] | join("-");
def unit_name: unit_names[.name] // (.name | in_words);
def unit_id: unit_name | as_id;
def role: unit_id as $id | first((roles | to_entries[] | select(any(.value[]; . == $id)).key), null);
def is_numbered: .name | test("Level[0-9]$");
def upgrade_name: upgrade_names[.name] // (.name | sub("Armors"; "Armor") | sub("Level"; "") | in_words | sub(" And "; " and "));
def upgrade_id: upgrade_name | as_id;

# ---- The tech tree ----

# The buildings that open a tier. A unit's tier is that of the highest one that it cannot be had without.
def tier_buildings: {
  Factory: 2, GhostAcademy: 2, FusionCore: 3,
  RoboticsFacility: 2, Stargate: 2, TwilightCouncil: 2,
  DarkShrine: 3, FleetBeacon: 3, RoboticsBay: 3, TemplarArchive: 3,
  Lair: 2, Hive: 3
};

# A town hall that is no upgrade of another is what a player starts with.
def is_starting: .is_townhall and .normal_mode == null;

# One record for each way to make a unit or research an upgrade. The data spreads these over units and abilities.
def production:
  INDEX(.Ability[]; .id) as $abilities
  | first(.Unit[] | select(is_starting and .race == "Zerg") | .id) as $hatchery
  | [
    .Unit[] as $maker
    | $maker.abilities[]
    | (.requirements // []) as $requirements
    | $abilities[.ability | tostring].target | objects | to_entries[]
    | {
      # Nothing in the data makes a Larva, so its Hatchery stands for it.
      maker: (if $maker.name == "Larva" then $hatchery else $maker.id end),
      is_morph: ($maker.name != "Larva" and (.key | startswith("Morph"))),
      unit: .value.produces,
      upgrade: .value.upgrade,
      buildings: [$requirements[].building | values],
      upgrades: [$requirements[].upgrade | values]
    }
  ];

# The tier at which one of those ways opens.
def tier($tree): [$tree[.maker, .buildings[] | tostring].tier] | max;

# By unit id, its tier and the ways to make it. It grows from the starting units, one step of the tree at a time, so
# it never reaches campaign units, cocoons and the like, and a unit keeps the ways by which it is first reached.
def tech_tree($units; $production):
  def is_open($tree): all(.maker, .buildings[]; $tree[tostring]);
  def grow:
    . as $tree
    | [$production[] | select($units[.unit | tostring] and ($tree[.unit | tostring] | not) and is_open($tree))]
    | group_by(.unit)
    | map(
      (.[0].unit | tostring) as $id
      | {key: $id, value: {ways: ., tier: ([(map(tier($tree)) | min), tier_buildings[$units[$id].name]] | max)}}
    )
    | if length == 0 then $tree else $tree + from_entries | grow end;
  $units | map_values(select(is_starting) | {ways: [], tier: 1}) | grow;

# ---- Which units are listed ----

def has_weapons: .weapons | length > 0;

# A mode, such as burrowed or lifted off, is listed only if it has weapons of its own. The data also files a building's
# upgrades, such as the Lair, as modes: those cost more. Add-ons, and what a spell makes, are left out.
def is_listed($units):
  $units[.normal_mode | tostring] as $normal
  | if .is_addon or .minerals + .gas == 0 then false
    elif .name | IN("AutoTurret", "OverlordTransport", "LurkerMP") then false
    elif $normal then (has_weapons and .weapons != $normal.weapons) or (.minerals > $normal.minerals and (.is_flying | not))
    else true
    end;

# ---- Weapons ----

# Most units have one weapon. One that has two has one for the ground and one for the air.
def weapon_id($unit): "\($unit | unit_id)-\(.target_type | ascii_downcase)";

# Anti-air weapons can also hit the Colossus, which game.yaml puts in the category "air". A unit that has a
# weapon for the ground uses that one, as it fires only one at a time.
def aim($unit):
  if .target_type == "Ground" then {targets: ["land"]}
  elif .target_type == "Any" then {targets: ["land", "air"]}
  elif $unit.weapons | length > 1 then {targets: ["air"]}
  else {targets: ["land", "air"], only_targets: ["air"]}
  end;

def weapon($unit): aim($unit) + {
  name: {Ground: "Ground attack", Air: "Air attack", Any: "Attack"}[.target_type],
  damage: .damage_per_hit,
  # Armor comes off each of an attack's hits.
  projectiles: .attacks,
  bonus: (.bonuses | map({key: (.against | ascii_downcase), value: .damage}) | from_entries),
  reload: (.cooldown | real_seconds),
  range: (.range | rounded(1)),
  melee: (.range <= 1)
};

# ---- Units ----

def kind:
  if .is_structure then "building"
  elif .is_worker then "worker"
  elif .is_flying then "air unit"
  else "ground unit"
  end;

# A morph or a mode comes from the factory of the unit that turns into it: a Baneling from the Hatchery. Its cost in
# the data includes that unit's.
def builders($units; $tree):
  $tree[.id | tostring].ways[]
  | $units[.maker | tostring] as $maker
  | if .is_morph and ($maker.is_structure | not) then $maker | builders($units; $tree) else $maker end;

# The other way to make a town hall, which the tree does not need: its worker builds it.
def town_hall_builders($units):
  .race as $race | select(is_starting) | $units[] | select(.is_worker and .race == $race and .normal_mode == null);

# Such as "Morphs from Zergling. Needs Baneling Nest."
def description($units; $tree):
  def names: map($units[tostring] | unit_name) | unique;
  (if .normal_mode and (.is_structure | not) then $units[.normal_mode | tostring] else . end) as $unit
  | $tree[$unit.id | tostring].ways as $ways
  | [
    ($ways | map(select(.is_morph).maker) | names | select(length > 0) | "Morphs from \(join(" or "))."),
    ($ways | map(.buildings[]) | names | select(length > 0) | "Needs \(join(" and ")).")
  ]
  | join(" ");

def unit($units; $tree):
  . as $unit
  # A sieged or burrowed unit gets to the fight in its normal mode, and is trained in it.
  | (if .is_structure then . else $units[.normal_mode | tostring] // . end) as $normal
  | ($normal.speed // 0) as $normal_speed
  | (.speed // 0) as $speed
  | {
    name: unit_name,
    description: description($units; $tree),
    side: .race,
    kind: kind,
    role: role,
    level: $tree[.id | tostring].tier,
    starting: is_starting,
    built_by: ([builders($units; $tree), town_hall_builders($units) | select(is_listed($units)) | unit_id] | unique),
    # A negative supply is what the unit provides.
    cost: {minerals, gas, supply: ([.supply, 0] | max)},
    figures: (if .supply < 0 then {"Supply provided": (-.supply)} else {} end),
    build_time: (if $normal.time > 0 then $normal.time | build_seconds else null end),
    hit_points: .max_health,
    shield: (.max_shield // 0),
    defense: .armor,
    tags: (.attributes | map(ascii_downcase)),
    layer: (if .is_flying then "air" else "land" end),
    categories: (if .is_flying then ["air"] else [] end),
    speed: (if $speed > 0 then $speed else $normal_speed end | distance_a_tick),
    fires_ahead_only: ($speed == 0 and $normal_speed > 0),
    turn_time: (if has_weapons and $speed > 0 then stop_to_fire else 0 end),
    size: (2 * .radius),
    sight,
    regeneration: (if .race == "Zerg" then zerg_regeneration else 0 end),
    weapons: [.weapons[] | weapon_id($unit)]
  }
  | with_entries(select(.value | IN(null, "", [], {}) | not));

# ---- Upgrades ----

# $ways are the ways to research it. Level 2 of weapons or armor counts as at least tier 2, and so on.
def upgrade($ways; $units; $upgrades; $tree): {
  name: upgrade_name,
  cost: (.cost | {minerals, gas}),
  sides: [$units[$ways[0].maker | tostring].race],
  level: ([($ways | map(tier($tree)) | min), (select(is_numbered) | .name[-1:] | tonumber)] | max),
  requires: [$ways[0].upgrades[] | $upgrades[tostring] | upgrade_id]
};

# ---- The game ----

INDEX(.Unit[]; .id) as $units
| INDEX(.Upgrade[]; .id) as $upgrades
| production as $production
| tech_tree($units; $production) as $tree
| [.Unit[] | select($tree[.id | tostring] and is_listed($units))] as $listed
| {
  costs: ["minerals", "gas", "supply"],
  # Minerals and gas count alike, as in the game's own army value.
  worth: {minerals: 1, gas: 1, supply: 0},
  rules: {
    ticks_per_second: ticks_per_second,
    exact_times: true,
    least_damage: 0.5,
    shields_take_bonus: true,
    defense_reduces_bonus: true,
    # Not measured: borrowed from 0 A.D., whose fights are more like this game's than Spring's are.
    decisiveness: 2.3,
    shots_pass_friends: true
  },
  units: ($listed | map({key: unit_id, value: unit($units; $tree)}) | from_entries),
  weapons: ([$listed[] | . as $unit | .weapons[] | {key: weapon_id($unit), value: weapon($unit)}] | from_entries),
  upgrades: (
    [
      .Upgrade[]
      | select(is_numbered or upgrade_names[.name])
      | .id as $id
      | [$production[] | select(.upgrade == $id and $tree[.maker | tostring])] as $ways
      | select($ways | length > 0)
      | {key: upgrade_id, value: upgrade($ways; $units; $upgrades; $tree)}
    ]
    | from_entries
  )
}
