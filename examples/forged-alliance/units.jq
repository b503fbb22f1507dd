# Turns app/data/index.json of FAForever/spooky-db into units, weapons and upgrades.
# The game calls a unit's definition a blueprint. README.md says what is left out, and why.


# ---- What the data does not say ----

# Shells and torpedoes that split in flight, by projectile. Each piece does the listed damage.
def pieces:
  {
    TIFFragmentationSensorShell01: 5,   # Lobo
    SIFThunthoArtilleryShell01: 5,      # Zthuee
    AIFFragmentationSensorShell01: 36,  # Salvation
    AANTorpedoCluster01: 2              # Solace
  }[(.ProjectileId // "" | split("/")[2]) // ""] // 1;

# Units whose listed damage is not what they are built for.
def special_harm:
  {
    DAL0310: "damage to shields",  # Absolver
    XNL0306: "stuns",              # Dominator
    XNS0303: "stuns",              # Mastodon
    XEB2402: "a satellite",        # Novax Center
    XNB2302: "a satellite"
  }[.Id];

# Weapons that a unit has only with an enhancement: the enhancement's key, by the weapon's name.
def enhancement_for($unit):
  {
    URL0001: {"Heavy Microwave Laser": "MicrowaveLaserGenerator"},
    URL0301: {"Nanite Missile System": "NaniteMissileSystem"}
  }[$unit.Id][.DisplayName // ""];

# Weapons that only stun or grab, and those that take the place of another.
def is_left_out_by_name:
  (.DisplayName // "")
  | test("Chrono Dampener|Tractor Claw|EMPGun|Sniper Mode|Amphibious Rocket Launcher");

# The enhancement that must come before this one, in the same slot.
def prerequisite:
  {
    T3Engineering: "AdvancedEngineering",
    ShieldHeavy: "Shield",
    ShieldGeneratorField: "Shield",
    FAF_CrysalisBeamAdvanced: "CrysalisBeam",
    DamageStabilizationAdvanced: "DamageStabilization",
    AdvancedRegenAura: "RegenAura",
    FAF_SelfRepairSystem: "StealthGenerator",
    CloakingGenerator: "FAF_SelfRepairSystem"
  }[.];

# The data has the Zephyr Amplifier's range, but not its damage.
def added_damage:
  .value.AdditionalDamage // {HeavyAntiMatterCannon: 100}[.key];

# Estimates of the room that a unit takes in a crowd, for levels 1 to 4. Without a size, the forecast
# has no misses and all blasts are alike.
def usual_sizes:
  {aircraft: [2, 3, 4, 10], ship: [3, 5, 9, 14], building: [2, 2, 4, 8]}[.] // [2, 3, 4, 8];

# Estimates too. The data gives only the speed at which a missile leaves its launcher, and does not say
# how long a missile or an artillery shell climbs.
def missile_speed: 12;
def seconds_of_climb: 4;


# ---- Helpers ----

def ticks_per_second: 10;
def to_ticks: . * ticks_per_second | round;
def to_seconds: . / ticks_per_second;
def per_tick: . * 1000 / ticks_per_second | round / 1000;

# Drops the keys that say nothing, so that their defaults hold.
def without_blanks: with_entries(select(.value | IN(null, false, 0, "", [], {}) | not));


# ---- What sort of unit a blueprint is ----

def is($category): any(.Categories[]; . == $category);
def unit_id: .Id | ascii_downcase;
def side: .General.FactionName;
def is_commander: is("COMMAND") or is("SUBCOMMANDER");
def has_ability($ability): any(.Display.Abilities[]?; . == $ability);

def level:
  if is("EXPERIMENTAL") then 4
  elif is("TECH3") then 3
  elif is("TECH2") then 2
  else 1
  end;

# The destroyer and the experimentals that can dive have their main guns on deck.
def layer:
  if is("MOBILE") and is("AIR") then "air"
  elif is("SUBMERSIBLE") and (is("DESTROYER") or is("EXPERIMENTAL") | not) then "underwater"
  elif is("NAVAL") or .General.Icon == "sea" then "surface"
  else "land"
  end;

def kind:
  if is("MOBILE") | not then "building"
  elif layer == "air" then "aircraft"
  elif layer != "land" then "ship"
  elif is("BOT") or is_commander then "bot"
  else "vehicle"
  end;

def is_bomber: is("BOMBER") and (is("GROUNDATTACK") | not);
def is_fighter: layer == "air" and (.StrategicIconName // "" | startswith("icon_fighter"));
def must_deploy: is("ARTILLERY") and is("MOBILE") and level >= 3;
def self_destructs: any(.Weapon[]?; .WeaponCategory == "Kamikaze");

# Satellites cannot be shot at, an egg is a unit being built, and a drone is part of its owner.
def is_listed: is("UNTARGETABLE") or is("CRABEGG") or (is("ENGINEER") and layer == "air") | not;


# ---- Who builds what ----

def domain: first(("LAND", "AIR", "NAVAL") as $domain | select(is($domain)) | $domain) // null;

# A blueprint names its builders by categories such as BUILTBYTIER2FACTORY. These are the ones that
# a builder answers to.
def builds_categories:
  if is("COMMAND") then ["BUILTBYCOMMANDER"]
  elif is("GATE") then ["BUILTBYQUANTUMGATE"]
  elif is("ENGINEER") and is("MOBILE") then ["BUILTBYTIER\(level)ENGINEER"]
  elif is("FACTORY") and is("STRUCTURE") and level < 4 then
    [
      "BUILTBYTIER\(level)FACTORY",
      "TRANSPORTBUILTBYTIER\(level)FACTORY",
      "BUILTBY\(domain)TIER\(level)FACTORY",
      "BUILTBYTIER\(level)\(domain)FACTORY"
    ]
  else []
  end;

# A support factory builds just what its headquarters does, so only the headquarters is named.
def builders:
  map(
    select(is("SUPPORTFACTORY") | not)
    | {
        id: unit_id,
        side: side,
        categories: builds_categories,
        factory_for: (if is("FACTORY") then domain else null end),
        is_field_engineer: is("FIELDENGINEER")
      }
    | select(.categories != [])
  );

# A factory keeps to its own domain, except that any factory builds engineers. The data does not list
# what a field engineer builds, so it is taken to build defenses.
def built_by($builders):
  . as $unit
  | side as $side
  | domain as $domain
  | is("ENGINEER") as $is_engineer
  | is("DEFENSE") as $is_defense
  | [
      $builders[]
      | select(.side == $side)
      | select(.factory_for == null or .factory_for == $domain or $is_engineer)
      | select($is_defense or (.is_field_engineer | not))
      | select(any(.categories[]; . as $category | $unit | is($category)))
      | .id
    ];


# ---- How a weapon fires ----

# A weapon has racks, and a rack has muzzles. One firing uses one rack, or all with RackFireTogether.
def racks: [.RackBones[]?] | length | [., 1] | max;
def racks_at_once: if .RackFireTogether then racks else 1 end;
def is_staggered: (.MuzzleSalvoDelay // 0) > 0;
def is_beam: .BeamLifetime != null;

# With a delay, a rack fires MuzzleSalvoSize shots in a row. Without one, it fires every muzzle at once.
def shots_in_a_row: if is_staggered then (.MuzzleSalvoSize // 1) * racks_at_once else 1 end;
def shots_at_once:
  if is_staggered then 1 else ([.RackBones[0].MuzzleBones | length, 1] | max) * racks_at_once end;

def ticks_between_firings: [1 / .RateOfFire | to_ticks, 1] | max;

# Racks that take turns all fire before RackSalvoReloadTime begins.
def racks_before_reload:
  if (.RackSalvoReloadTime // 0) > 0 and (.RackFireTogether | not) then racks else 1 end;

def ticks_of_cycle:
  ((.MuzzleSalvoDelay // 0) * (shots_in_a_row - 1)) as $salvo
  | ((.RackSalvoChargeTime // 0) + $salvo + (.RackSalvoReloadTime // 0) | to_ticks) as $busy
  | (racks_before_reload - 1) * ticks_between_firings + ([$busy, ticks_between_firings] | max);

def salvo:
  (racks_before_reload * shots_in_a_row) as $burst
  | (if is_staggered then [.MuzzleSalvoDelay | to_ticks, 1] | max else ticks_between_firings end) as $gap
  | {
      # Damage over time counts as part of the hit.
      damage: (.Damage * (.DoTPulses // 1) + (.InitialDamage // 0)),
      reload: (ticks_of_cycle | to_seconds),
      projectiles: (shots_at_once * pieces)
    }
    + if $burst > 1 then {burst: $burst, burst_gap: ($gap | to_seconds)} else {} end;

# A beam does its damage as it starts, and again after each tick and its BeamCollisionDelay.
# One with a lifetime of 0 never stops.
def beam:
  (1 + (.BeamCollisionDelay // 0) * ticks_per_second) as $ticks_per_pulse
  | (.BeamLifetime | to_ticks) as $lifetime
  | (.Damage * shots_at_once) as $pulse
  | if $lifetime == 0 then
      {damage: $pulse, reload: ($ticks_per_pulse | round | to_seconds)}
    else
      {
        damage: ($pulse * (1 + ($lifetime / $ticks_per_pulse | floor))),
        reload: (ticks_of_cycle | to_seconds),
        beam_time: ($lifetime + 1 | to_seconds)
      }
    end;

# Torpedoes and anti-air missiles gather speed and follow their target, so they count as arriving at once.
def flight($unit):
  if is_beam or ($unit | is_bomber) then {}
  elif .WeaponCategory | IN("Anti Air", "Anti Navy") then {homing: true}
  elif .WeaponCategory == "Missile" then {shot_speed: (missile_speed | per_tick), climb_time: seconds_of_climb}
  else
    {
      shot_speed: (.MuzzleVelocity // 0 | per_tick),
      climb_time: (if .WeaponCategory == "Artillery" then seconds_of_climb else 0 end),
      # The game spreads shots over a radius of a twelfth of the distance for each point of randomness.
      spray: ((.FiringRandomness // 0) / 12 * 1000 | round / 1000)
    }
  end;


# ---- Which weapons count, and against what ----

def is_torpedo: .WeaponCategory == "Anti Navy";
def needs_an_order: .ManualFire or .NukeWeapon or .DamageType == "Overcharge";

def targets($unit):
  if .WeaponCategory == "Anti Air" then ["air"]
  elif is_torpedo then ["surface", "underwater"]
  elif $unit | is("ANTINAVY") and is("GROUNDATTACK") then ["land", "surface", "underwater"]
  else ["land", "surface"]
  end;

# An amphibious unit is taken to be ashore, and a submarine to be submerged.
def works_from($layer):
  if $layer == "land" then is_torpedo | not
  elif $layer == "underwater" then is_torpedo or .WeaponCategory == "Missile"
  else true
  end;

def counts_for($unit):
  (.Damage // 0) > 0
  and (.WeaponCategory | IN(null, "Death", "Defense", "Teleport") | not)
  and (needs_an_order or is_left_out_by_name or ($unit | self_destructs) | not)
  and works_from($unit | layer);

# The unit's weapons that count, each with an id made from its place in the blueprint's list.
def armament:
  . as $unit
  | [
      .Weapon // []
      | to_entries[]
      | .value + {id: "\($unit | unit_id)-\(.key + 1)"}
      | select(counts_for($unit))
    ];

# The game's code adds a stun, a grab or Overcharge to what the unit's guns do.
def has_scripted_attack:
  is("COMMAND") or has_ability("EMP Weapon") or any(.Weapon[]?; .DisplayName // "" | test("Tractor Claw"));

def firing: if is_beam then beam else salvo end;

def weapon($unit):
  {name: (.DisplayName // .WeaponCategory), range: .MaxRadius, targets: targets($unit)}
  + firing
  + (
      flight($unit)
      + {
          least_range: .MinRadius,
          splash: .DamageRadius,
          splash_edge: (if .DamageRadius > 0 then 1 else 0 end),
          dropped: (($unit | is_bomber) and .WeaponCategory != "Anti Air"),
          scripted: ($unit | has_scripted_attack)
        }
      | without_blanks
    )
  # It does nothing until its enhancement gives it its damage.
  + if enhancement_for($unit) then {damage: 0} else {} end;


# ---- Units ----

# The data does not say how long a silo takes to build a missile, so its missiles cannot be counted.
def harms_by:
  if special_harm then special_harm
  elif is("NUKE") and (is("BATTLESHIP") or is("EXPERIMENTAL") and is("MOBILE") | not) then "nuclear missiles"
  elif is("STRUCTURE") and any(.Weapon[]?; .WeaponCategory == "Missile" and needs_an_order) then "tactical missiles"
  else null
  end;

def what_it_is:
  if is_commander or level == 4 then .Description else "T\(level) \(.Description)" end;

# What players call its job, by the first of these that the game's description of it fits. Any other's is worked out.
def roles: [
  ["Support Armored Command", "support commander"],
  ["Command Unit", "commander"],
  ["Engineer(?!ing Station)", "engineer"],
  ["Strategic Missile Launcher|Experimental Missile Launcher", "nuke launcher"],
  ["Tactical Missile Launcher", "missile launcher"],
  ["Point Defense", "point defense"],
  ["Scout|Spy Plane", "scout"],
  ["Transport", "transport"],
  ["Gunship", "gunship"],
  ["Torpedo Bomber", "torpedo bomber"],
  ["Anti-Air|AA ", "anti-air"],
  ["Mobile.*Artillery|Mobile Missile", "artillery"],
  ["Sniper", "sniper"],
  ["Light Assault", "raider"],
  ["Assault Bot|Gatling Bot|Spiderbot|Megabot", "assault bot"],
  ["[Tt]ank", "tank"],
  ["Frigate", "frigate"],
  ["Destroyer", "destroyer"],
  ["^Cruiser", "cruiser"],
  ["Battleship|Battlecruiser", "battleship"],
  ["Aircraft Carrier", "aircraft carrier"]
];

def role: (.Description // "") as $description | first((roles[] | select(.[0] as $words | $description | test($words))[1]), null);

# An area shield also covers friends. Here it covers only the unit that carries it.
def has_area_shield: (.Defense.Shield.ShieldMaxHealth // 0) > 0 and (is("PERSONALSHIELD") | not);

# Players call a factory by what it is, though the Seraphim's have names.
def name:
  if (.General.UnitName // "") == "" or (is("FACTORY") and level < 4) then what_it_is else .General.UnitName end;

def unit($builders):
  level as $level
  | {
      name: name,
      hit_points: .Defense.Health,
      cost: {mass: .Economy.BuildCostMass, energy: .Economy.BuildCostEnergy}
    }
    + (
      {
        description: what_it_is,
        side: side,
        kind: kind,
        role: role,
        level: $level,
        layer: layer,
        size: (kind | usual_sizes[$level - 1]),
        speed: (if is("MOBILE") then .Air.MaxAirspeed // .Physics.MaxSpeed // 0 | per_tick else 0 end),
        sight: .Intel.VisionRadius,
        build_time: .Economy.BuildTime,
        regeneration: .Defense.RegenRate,
        shield: .Defense.Shield.ShieldMaxHealth,
        # The data lists like weapons once, with their number.
        weapons: [armament[] | .id as $id | range(.WeaponNumber // 1) | $id],
        built_by: built_by($builders),
        starting: is("COMMAND"),
        unique: is("COMMAND"),
        # A fighter stays on its target's tail, so it is not held to one shot a pass.
        fires_ahead_only: (is_fighter or must_deploy),
        self_destructs: self_destructs,
        harms_by: harms_by,
        scripted: has_area_shield,
        figures: ({"Build power": .Economy.BuildRate} | without_blanks)
      }
      | without_blanks
    );


# ---- Upgrades: the enhancements of commanders and support commanders ----

def upgrade_id($unit): "\($unit | unit_id)-\(ascii_downcase)";

# An enhancement's key, and the keys of all that must come before it on this unit.
def chain($unit): recurse(prerequisite // empty | select($unit.Enhancements[.] != null));

# The tech 3 suite's bonus takes the place of the tech 2 suite's. All other bonuses add up.
def bonus($unit; $stat):
  (.value[$stat] // 0)
  - if .key == "T3Engineering" then $unit.Enhancements.AdvancedEngineering[$stat] // 0 else 0 end;

def body_effect($unit):
  {
    add: ({hit_points: bonus($unit; "NewHealth"), regeneration: bonus($unit; "NewRegenRate")} | without_blanks),
    set: ({shield: .value.ShieldMaxHealth} | without_blanks)
  };

def main_gun_effect($unit):
  {
    weapons: [($unit | armament)[0].id],
    add: ({damage: added_damage} | without_blanks),
    set: (
      .value
      | {
          splash: .NewDamageRadius,
          reload: (if .NewRateOfFire then 1 / .NewRateOfFire | to_ticks | to_seconds else null end)
        }
      | without_blanks
    )
  };

def range_effect($unit):
  {
    weapons: [$unit | armament[] | select(.WeaponCategory != "Anti Air") | .id],
    set: ({range: .value.NewMaxRadius} | without_blanks)
  };

def new_weapon_effects($unit):
  .key as $key
  | ($unit | armament[])
  | select(enhancement_for($unit) == $key)
  | {weapons: [.id], set: {damage: firing.damage}};

def effects($unit):
  [
    body_effect($unit), main_gun_effect($unit), range_effect($unit), new_weapon_effects($unit)
    | without_blanks
    | select(.add or .set)
    | .units = [$unit | unit_id]
  ];

# Only those that change a fight are kept, with any that must come before them.
def kept_enhancements:
  . as $unit
  | [.Enhancements // {} | to_entries[] | select(effects($unit) != []) | .key | chain($unit)]
  | unique
  | map({key: ., value: $unit.Enhancements[.]});

# A slot holds one enhancement, or one chain of them.
def shares_slot_with($other; $unit):
  .value.Slot == $other.value.Slot
  and ([.key | chain($unit)] | last) != ([$other.key | chain($unit)] | last);

def upgrades:
  . as $unit
  | (if is("COMMAND") then "ACU" else "SACU" end) as $owner
  | kept_enhancements as $all
  | $all[]
  | . as $this
  | {
      key: (.key | upgrade_id($unit)),
      value: (
        {
          name: "\($unit | side) \($owner): \(if (.value.Name // "") == "" then .key else .value.Name end)",
          cost: {mass: .value.BuildCostMass, energy: .value.BuildCostEnergy},
          sides: [$unit | side],
          requires: [.key | chain($unit) | upgrade_id($unit)][1:2],
          excludes: [$all[] | select(shares_slot_with($this; $unit)) | .key | upgrade_id($unit)],
          effects: effects($unit)
        }
        | without_blanks
      )
    };


# ---- The whole game ----

[.units[] | select(is_listed)]
| builders as $builders
| {
    units: (map({key: unit_id, value: unit($builders)}) | from_entries),
    weapons: (map(. as $unit | armament[] | {key: .id, value: weapon($unit)}) | from_entries),
    upgrades: (map(upgrades) | from_entries)
  }
