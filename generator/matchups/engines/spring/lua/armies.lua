-- Puts units on the map, and takes them off it.
--
-- A fighter is { squad, army, definition }. A fight keeps its living fighters by their unit ids.

local armies = {}

local HOLD_FIRE = 0
local HOLD_POSITION = 0
local FOOTPRINT_STEP = 8
local PARKING_PLACE = 16

local isParked = {}

-- The fight that each living fighter is in, by its unit id.
armies.fightOf = {}

-- The height of the ground, or of the water above it.
function armies.surfaceAt(x, z)
  return math.max(0, Spring.GetGroundHeight(x, z))
end

local function standStill(unit)
  Spring.GiveOrderToUnit(unit, CMD.FIRE_STATE, { HOLD_FIRE }, 0)
  Spring.GiveOrderToUnit(unit, CMD.MOVE_STATE, { HOLD_POSITION }, 0)
end

-- Many games destroy a team that loses its last commander. So each team gets the game's starting units, and
-- keeps them in a corner of the map, out of harm's way, with whatever else the game has spawned.
function armies.parkStartingUnits(names)
  for _, name in ipairs(names) do
    if UnitDefNames[name] then
      Spring.CreateUnit(name, PARKING_PLACE, 0, PARKING_PLACE, "south", 0)
      Spring.CreateUnit(name, PARKING_PLACE, 0, PARKING_PLACE, "south", 1)
    end
  end
  for _, unit in ipairs(Spring.GetAllUnits()) do
    isParked[unit] = true
    standStill(unit)
    Spring.SetUnitNeutral(unit, true)
    Spring.SetUnitBlocking(unit, false, false, false)
    Spring.SetUnitArmored(unit, true, 0)
    Spring.MoveCtrl.Enable(unit)
    Spring.MoveCtrl.SetPosition(unit, PARKING_PLACE, armies.surfaceAt(0, 0), PARKING_PLACE)
  end
end

-- What a unit counts for in its army's health.
function armies.weightOf(definition)
  return math.max(1, definition.metalCost)
end

local function enlist(fight, army, squad, x, z)
  local facing = army.direction > 0 and "east" or "west"
  local unit = Spring.CreateUnit(squad.name, x, armies.surfaceAt(x, z), z, facing, army.team)
  if not unit then
    return false
  end
  standStill(unit)
  local definition = UnitDefNames[squad.name]
  fight.fighters[unit] = { squad = squad, army = army, definition = definition }
  armies.fightOf[unit] = fight
  army.alive = army.alive + 1
  army.weight = army.weight + armies.weightOf(definition)
  return true
end

-- Draws the army up in rows, its first squad in front. Returns the reason if that cannot be done.
function armies.deploy(fight, army, spacing)
  local depth = fight.distance / 2
  for _, squad in ipairs(army.squads) do
    local definition = UnitDefNames[squad.name]
    if not definition then
      return "the engine did not load " .. squad.id .. ", whose model may be missing"
    end
    local step = math.max(definition.xsize, definition.zsize) * FOOTPRINT_STEP + spacing
    for place = 0, squad.count - 1 do
      local row = math.floor(place / fight.row)
      local abreast = math.min(fight.row, squad.count - row * fight.row)
      local x = fight.x - army.direction * (depth + row * step)
      local z = fight.z + (place % fight.row - (abreast - 1) / 2) * step
      if not enlist(fight, army, squad, x, z) then
        return "the game does not allow that many of " .. squad.id
      end
    end
    depth = depth + math.ceil(squad.count / fight.row) * step
  end
end

-- Takes a unit away with no blast and no wreck.
function armies.remove(unit)
  Spring.DestroyUnit(unit, false, true)
end

-- Clears an arena of wrecks, and of any unit that a fighter made.
function armies.sweep(fight)
  local half = fight.arenaWidth / 2
  local west, north, east, south = fight.x - half, fight.z - half, fight.x + half, fight.z + half
  for _, wreck in ipairs(Spring.GetFeaturesInRectangle(west, north, east, south)) do
    Spring.DestroyFeature(wreck)
  end
  for _, unit in ipairs(Spring.GetUnitsInRectangle(west, north, east, south)) do
    if not isParked[unit] and not armies.fightOf[unit] then
      armies.remove(unit)
    end
  end
end

return armies
