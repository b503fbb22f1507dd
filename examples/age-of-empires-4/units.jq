# Turns aoe4world/data into the Matchups format. README.md says what is left out.
#
# The source has one record for each civilisation's copy of a unit, building or technology, at each age.
# Distances are in tiles, and times in seconds.

# ---- What the source does not say in numbers ----

# As in game.yaml.
def ticks_per_second: 8;

# A unit that no more than this many civilisations share is listed under one of them.
def few_civilisations: 3;

# The main harm of a unit whose weapon's numbers leave it out. Such a unit gets no forecast.
def missing_harm:
  if .baseId | test("mangonel|manjaniq|nest-of-bees|grenadier|ozutsu|great-bombard") then "area damage"
  elif .baseId | test("cheirosiphon|dromon") then "Greek fire"
  elif .baseId | test("ribauldequin") then "a spread of shot"
  elif .baseId == "kanabo-samurai" then "a share of its target's health"
  else null
  end;

# These hit more than their target, or have a second attack, so their results get a note.
def does_more_than_listed:
  .baseId | test("landsknecht|springald|fire-lancer|cataphract|desert-raider|donso|earls-guard");

# A player may have only one or a few of these, so advice never names them.
def is_limited:
  any(.classes[]; IN("hero", "leader", "khan", "daimyo")) or (.baseId | test("bannerman|hippodrome|^king$"));

# Technologies whose listed effects have the numbers of their descriptions, but not the meaning.
def is_misstated:
  .baseId | IN("cantled-saddles", "chemistry", "incendiaries", "10000-bolts") or endswith("-improved");

# Each of these technologies needs the one before it.
def technology_lines: [
  ["bloomery", "decarbonization", "damascus-steel"],
  ["tatara", "hizukuri", "kobuse-gitae", "yaki-ire"],
  ["steeled-arrow", "balanced-projectiles", "platecutter-point"],
  ["fitted-leatherwork", "insulated-helm", "master-smiths"],
  ["iron-undermesh", "wedge-rivets", "angled-surfaces"],
  ["armored-hull", "shipwrights"]
];

# Some civilisations have the second of these in place of the first.
def alternatives: [
  ["bloomery", "tatara"],
  ["biology", "royal-bloodlines"],
  ["elite-army-tactics", "oda-tactics"]
];

# ---- Small tools ----

def rounded: . * 1000000 | round / 1000000;
def without_blanks: with_entries(select(.value | IN(null, false, "", [], {}) | not));
def commonest: group_by(.) | max_by(length) | first;
def is($class): any(.classes[]; . == $class);

def cost:
  .costs
  | {food, wood, gold, stone, olive_oil: .oliveoil, silver}
  | with_entries(select(.value > 0));

# ---- Classes ----

# A bonus or an effect names a combination of classes, such as ["light", "melee", "infantry"]. Most are
# one class of the game's, light_melee_infantry, cut into words. The others are classes to have all of.
def is_of($combination):
  is($combination | join("_")) or ($combination - .classes == []);

# Each combination is one tag, so that its bonus counts once, and only against a unit that is all of it.
# No tag may be named as a damage type is, or armor of that type would count as a defense against the bonus.
def tag:
  join("_") | if IN("melee", "ranged") then . + "_unit" else . end;

def tags($combinations):
  [$combinations[] as $combination | select(is_of($combination)) | $combination | tag] | unique;

def kind:
  if is("building") then "building"
  elif is("ship") then "ship"
  elif is("worker") then "worker"
  elif is("siege") then "siege"
  elif is("cavalry") then "cavalry"
  elif is("ranged") then "ranged"
  else "infantry"
  end;

# What players call its job. A building's is worked out.
def role:
  if is("incendiary_ship") then "demolition ship"
  elif is("archer_ship") then "archer ship"
  elif is("springald_ship") then "springald ship"
  elif is("ship") then (if is("naval_military") then "warship" else "ship" end)
  elif is("worker") then "worker"
  elif is("monk") then "monk"
  elif .baseId | test("elephant") then "elephant"
  elif is("ram") then "ram"
  elif kind == "siege" then "siege"
  elif is("cavalry") then
    if is("ranged") then "cavalry archer"
    elif .baseId | test("camel") then "camel"
    elif is("heavy") then "heavy cavalry"
    else "light cavalry"
    end
  elif is("spearman") or (.baseId | IN("donso", "limitanei")) then "spearman"
  elif is("ranged") and is("gunpowder") then "gunpowder infantry"
  elif is("crossbowman") then "crossbowman"
  elif .baseId | test("javelin") then "skirmisher"
  elif is("ranged") then "archer"
  elif is("heavy") then "heavy infantry"
  else "light infantry"
  end;

# The names that take no English plural. Any other's is worked out.
def plural:
  if test("(Ashigaru|Limitanei|Onna-Bugeisha|Onna-Musha|Ozutsu|Pao|Riddari|Streltsy|Zhuge Nu)$") then .
  elif endswith("Condottiero") then rtrimstr("o") + "i"
  elif endswith("maðr") then rtrimstr("maðr") + "menn"
  else null
  end;

# ---- Weapons ----

def is_torch: .name == "Torch";

# The source lists a unit's usual weapon first, then its charge, and those that technologies swap in.
# Only an elephant uses two at once: its tusks, and its riders' weapon.
def usual_weapons:
  [.weapons[] | select(.damage > 0 and (is_torch | not) and (.attribName // "" | test("_charge") | not))] as $all
  | if .baseId == "tower-elephant" then [$all[0], $all[1] + {burst: {count: 2}}]  # It carries two archers.
    elif .baseId | test("(war|tower)-elephant") then $all[:2]
    else $all[:1]
    end;

def bonus:
  reduce (.modifiers[] | select(.value > 0) | {tag: (.target.class[] | tag), value}) as $bonus
    ({}; .[$bonus.tag] += $bonus.value);

def weapon($only_targets):
  (.type == "melee" and .range.max < 2) as $is_melee
  | {
      name: (if .name | test("translation not found") then "Weapon" else .name end),
      damage,
      damage_type: .type,
      bonus: bonus,
      projectiles: (.burst.count // 1 | floor),
      reload: (.speed | rounded),
      wind_up: (.durations.aim + .durations.windup | rounded),
      range: (.range.max | rounded),
      least_range: (.range.min | rounded),
      melee: $is_melee,
      targets: (if $is_melee then ["land"] else ["land", "surface"] end),
      only_targets: $only_targets
    }
  | without_blanks;

# A unit with a torch throws it at buildings and ships, and keeps its weapon for troops.
def weapons:
  first((.weapons[] | select(is_torch)), null) as $torch
  | does_more_than_listed as $scripted
  | if is("incendiary_ship") then []
    elif is("ram") then [usual_weapons[] | weapon(["building"])]
    elif $torch and usual_weapons[0].type == "melee" then
      [(usual_weapons[] | weapon(["troops"])), ($torch | weapon(["building", "ship"]))]
    else [usual_weapons[] | weapon([])]
    end
  | if $scripted then .[0].scripted = true else . end;

# How a unit that shoots can kite: most stand still until the shot leaves, and a siege engine that
# must set up cannot do it at all.
def kiting:
  usual_weapons[0] as $weapon
  | if is("ship") or $weapon.range.max < 2 or (.description | test("while moving")) then {}
    elif $weapon.durations.setup > 0 or (.description | test("Must be set up")) then {fires_ahead_only: true}
    else {turn_time: ($weapon.durations | .aim + .windup + .attack | rounded)}
    end;

# ---- Units and buildings ----

def body($combinations): {
  level: .age,
  kind: kind,
  layer: (if is("ship") then "surface" else "land" end),
  categories: [kind | if IN("building", "ship") then . else "troops" end],
  tags: tags($combinations),
  hit_points: .hitpoints,
  defense: ([.armor[]? | {key: .type, value}] | from_entries),
  damage_taken: ([.resistance[]? | {key: .type, value: (1 - .value / 100 | rounded)}] | from_entries),
  cost: cost
};

# Civilisations whose copies agree in all of these share one unit, whatever they call its weapon.
def unit_stats($combinations):
  body($combinations) + kiting + {
    speed: ((.movement.speed // 0) / ticks_per_second | rounded),
    weapons: weapons,
    harms_by: missing_harm,
    self_destructs: is("incendiary_ship"),
    unique: is_limited
  };

# Where its civilisation trains it. A landmark or a keep counts only if no plain building will do.
def factories($buildings):
  [$buildings["\(.civs[0]) \(.producedBy[])"] // empty] as $all
  | [$all[] | select(is("landmark") or .baseId == "keep" | not)] as $plain
  | [if $plain == [] then $all[] else $plain[] end | .baseId];

def is_wanted:
  .hitpoints > 0 and usual_weapons != [] and (is_limited or (cost != {} and .factories != []));

# The civilisations of some copies, with those of the base game first.
def civilisations($index):
  [.[].civs[]] | unique | map($index[.]) | sort_by(.expansion != ["base"]);

def ownership($index):
  (civilisations($index) | map(.name)) as $names
  | {
      side: (if ($names | length) <= few_civilisations then $names[0] else null end),
      fielded_by: $names
    };

def is_hired: all(.[]; is("mercenary_byz") or .costs.oliveoil > 0 or .costs.silver > 0);

# "Mongols" becomes "Mongol", to go before a unit's name.
def as_adjective: if . == "Rus" then . else rtrimstr("s") end;

# Joins the copies that are alike. The form that most civilisations have keeps the source's id and name,
# and any other, such as a Byzantine mercenary, is named after its civilisation.
def forms($index):
  group_by(.id)
  | map(
      group_by(.stats | del(.weapons[].name))
      | sort_by(is_hired, -length, civilisations($index)[0].expansion != ["base"])
      | to_entries[]
      | (.key == 0) as $is_usual
      | .value
      | civilisations($index)[0] as $owner
      | {
          id: (.[0].id + if $is_usual then "" else "-\($owner.slug)" end),
          name: ((if $is_usual then "" else "\($owner.name | as_adjective) " end) + (map(.name) | commonest)),
          line: .[0].baseId,
          age: .[0].age,
          civs: [.[].civs[]],
          copies: .
        }
    );

# For each of its civilisations, the form that it is upgraded from.
def earlier_forms($forms):
  . as $form
  | [$forms[] | select(.line == $form.line and .age < $form.age)] as $earlier
  | [.civs[] as $civ | [$earlier[] | select(any(.civs[]; . == $civ))] | max_by(.age) | .id // empty]
  | unique;

def unit($forms; $index):
  .copies[0].stats + (.copies | ownership($index)) + {
    name,
    plural: (.name | plural),
    role: (.copies | map(role) | commonest),
    description: (.copies | map(.description | split("\n")[0]) | commonest),
    build_time: (.copies | map(.costs.time) | commonest),
    sight: .copies[0].sight.line,
    built_by: ([.copies[].factories[]] | unique),
    replaces: earlier_forms($forms)
  }
  | without_blanks + {cost};

# Takes every civilisation's copy of one building, and gives it the commonest stats.
def building($combinations; $index; $builders):
  (map(body($combinations)) | commonest) + ownership($index) + {
    name: (map(.name) | commonest),
    starting: (.[0].baseId == "town-center"),
    built_by: $builders,
    harms_by: (if any(.[]; .weapons != []) then "arrows" else null end)
  }
  | without_blanks + {cost};

# ---- Technologies ----

def stat_changed:
  {
    meleeAttack: "damage.melee", rangedAttack: "damage.ranged", siegeAttack: "damage.siege",
    meleeArmor: "defense.melee", rangedArmor: "defense.ranged", rangedResistance: "damage_taken.ranged",
    hitpoints: "hit_points", moveSpeed: "speed", attackSpeed: "reload", maxRange: "range", burst: "projectiles"
  }[.property];

# The source's effects are written by hand, and many are placeholders. Its descriptions are the game's own,
# so an effect is believed only if it is always on, says whom it changes, and has a number from the description.
def is_confirmed_by($description):
  [$description | scan("[0-9]+(?:\\.[0-9]+)?") | tonumber] as $numbers
  | [$description | scan("([0-9]+)%")[0] | tonumber] as $percents
  | .value as $value
  | (if .property == "attackSpeed" and $value > 0 then 1 / $value else $value end) as $factor
  | (.type == "passive" or (.type == "bonus" and .target != null))
    and ([.select.id[]?, .select.class[]?] != [])
    and if .effect == "multiply" then .target == null and any($percents[]; (1 + . / 100 - $factor | fabs) < 0.01)
        else any($numbers[]; . == $value) and ($description | test("\\+|additional [0-9]+ Rocket"))
        end;

def combat_effects: [.effects[]? | select(stat_changed)];

def is_usable:
  .description as $description
  | (is_misstated | not) and combat_effects != [] and all(combat_effects[]; is_confirmed_by($description));

# The source's list of those who shoot arrows and bolts lacks the newer units, and takes in mounted gunners.
def is_selected_by($select):
  .baseId as $id
  | (["archer", "crossbowman"] - ($select.id // []) == []) as $is_for_arrows
  | (any($select.id[]?; . == $id) or any($select.class[]? as $combination | is_of($combination); .)) as $is_listed
  | if $is_for_arrows then ($is_listed or is("archer") or is("crossbowman")) and (is("gunpowder") | not)
    else $is_listed
    end;

def change:
  if .target then {add: ([{key: "bonus.\(.target.class[] | tag)", value}] | from_entries)}
  elif .property == "rangedResistance" then {add: {(stat_changed): (-.value / 100)}}
  elif .effect == "multiply" then {multiply: {(stat_changed): .value}}
  else {add: {(stat_changed): .value}}
  end;

# Takes every civilisation's copy of one technology. It changes only units that one of them can have.
def upgrade($forms; $index):
  [.[].civs[]] as $civs
  | [$forms[] | select(.civs - $civs != .civs)] as $theirs
  | {
      name: (map(.name) | commonest),
      level: (map(.age) | commonest),
      cost: (map(cost) | commonest),
      sides: (civilisations($index) | map(.name) | if length == ($index | length) then [] else . end),
      effects: [
        (map(combat_effects) | commonest)[]
        | .select as $select
        | change + {units: [$theirs[] | select(.copies[0] | is_selected_by($select)) | .id]}
        | select(.units != [])
      ]
    }
  | without_blanks;

# The technology that follows, or comes before, this one in each of the lists.
def neighbours($id; $lists; $step):
  [$lists[] | (index($id) // empty) as $place | select($place + $step >= 0) | .[$place + $step] // empty];

def with_prerequisites:
  . as $upgrades
  | with_entries(
      .value.requires = [neighbours(.key; technology_lines; -1)[] | select(in($upgrades))]
      | .value.excludes = [neighbours(.key; alternatives; 1)[] | select(in($upgrades))]
      | .value |= without_blanks
    );

# ---- The game ----

# Drops the bonuses against what is left out, such as walls and deer.
def with_known_bonuses:
  ([.[].tags[]?] | unique) as $tags
  | (.[].weapons[]?.bonus | objects) |= with_entries(select(.key | IN($tags[])));

def file($path): .[$path] // error("data/\($path) is missing. README.md says where to get it.");

file("civilizations/civs-index.json") as $index
| file("buildings/all.json").data as $buildings
| INDEX($buildings[]; "\(.civs[0]) \(.baseId)") as $buildings_by_owner
| [file("units/all.json").data[] | .factories = factories($buildings_by_owner) | select(is_wanted)] as $copies
| [file("technologies/all.json").data[] | select(is_usable)] as $technologies
| ([($copies[].weapons[].modifiers[], ($technologies[] | combat_effects[])) | .target.class[]?] | unique) as $combinations
| ($copies | map(.stats = unit_stats($combinations)) | forms($index)) as $forms
| ([$copies[].factories[]] | unique) as $factories
| [$forms[] | select(.line | endswith("villager")) | .id] as $builders
| {
    units: (
      ($forms | map({key: .id, value: unit($forms; $index)}) | from_entries)
      + ($buildings
         | group_by(.baseId)
         | map(select(.[0].baseId | IN($factories[])))
         | map({key: .[0].baseId, value: building($combinations; $index; $builders)})
         | from_entries)
      | with_known_bonuses
    ),
    upgrades: (
      $technologies
      | group_by(.baseId)
      | map({key: .[0].baseId, value: upgrade($forms; $index)} | select(.value.effects))
      | from_entries
      | with_prerequisites
    )
  }
