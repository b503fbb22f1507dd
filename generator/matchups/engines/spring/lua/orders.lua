-- Gives the orders that a player would: to attack, to kite, and to stay out of a tower's range.

local orders = {}

local FIRE_AT_WILL = 2
local HOLD_POSITION = 0
local MANEUVER = 1
-- A unit kites an enemy that is nearer than this share of its own range.
local KITING_SHARE = 0.9
local KITING_STEP = 200
local ARENA_MARGIN = 100
-- A unit halts halfway between a tower's range and its own, but no farther than this outside the tower's.
local MOST_CLEARANCE = 150
-- No player could keep a unit within a band of range that is narrower than this.
local LEAST_RANGE_LEAD = 30

local function orderTo(unit, command, x, z)
  Spring.GiveOrderToUnit(unit, command, { x, math.max(0, Spring.GetGroundHeight(x, z)), z }, 0)
end

local function advanceOn(unit, x, z)
  Spring.GiveOrderToUnit(unit, CMD.MOVE_STATE, { MANEUVER }, 0)
  orderTo(unit, CMD.FIGHT, x, z)
end

local function advanceOnUnit(unit, enemy)
  local x, _, z = Spring.GetUnitPosition(enemy)
  advanceOn(unit, x, z)
end

local function canMove(fighter)
  return fighter.definition.speed > 0
end

local function nearestEnemy(fight, unit)
  local enemy = Spring.GetUnitNearestEnemy(unit, fight.arenaWidth)
  return enemy and fight.fighters[enemy] and enemy
end

-- The left army attacks one unit of the right, which holds its fire.
local function startKill(fight)
  local target
  for unit, fighter in pairs(fight.fighters) do
    if fighter.army == fight.right then
      target = unit
    end
  end
  for unit, fighter in pairs(fight.fighters) do
    if target and fighter.army == fight.left then
      Spring.GiveOrderToUnit(unit, CMD.ATTACK, { target }, 0)
    end
  end
end

function orders.start(fight)
  if fight.isKill then
    return startKill(fight)
  end
  for unit, fighter in pairs(fight.fighters) do
    Spring.GiveOrderToUnit(unit, CMD.FIRE_STATE, { FIRE_AT_WILL }, 0)
    if canMove(fighter) then
      local _, _, z = Spring.GetUnitPosition(unit)
      advanceOn(unit, fight.x + fighter.army.direction * fight.distance / 2, z)
    end
  end
end

function orders.sendIdleUnits(fight)
  for unit, fighter in pairs(fight.fighters) do
    local isIdle = canMove(fighter) and not fighter.stance and Spring.GetCommandQueue(unit, 0) == 0
    local enemy = isIdle and nearestEnemy(fight, unit)
    if enemy then
      advanceOnUnit(unit, enemy)
    end
  end
end

-- Sends the unit straight away from its enemy. Returns false if the arena has no room for that.
local function backAway(fight, unit, enemy, step)
  local x, _, z = Spring.GetUnitPosition(unit)
  local enemyX, _, enemyZ = Spring.GetUnitPosition(enemy)
  local gap = math.max(1, Spring.GetUnitSeparation(unit, enemy, true))
  local toX = x + (x - enemyX) / gap * step
  local toZ = z + (z - enemyZ) / gap * step
  if math.max(math.abs(toX - fight.x), math.abs(toZ - fight.z)) > fight.arenaWidth / 2 - ARENA_MARGIN then
    return false
  end
  orderTo(unit, CMD.MOVE, toX, toZ)
  return true
end

-- Halts the unit outside the tower's range, and brings it back if those behind have pushed it too near.
local function holdDistance(fight, unit, tower, gap, range, towerRange)
  local stance = fight.fighters[unit].stance
  local clearance = math.min(MOST_CLEARANCE, (range - towerRange) / 2)
  local line = towerRange + clearance
  if gap < line - clearance / 2 and backAway(fight, unit, tower, line - gap + clearance / 2) then
    return "backing"
  end
  if gap > (stance and range or line) then
    return nil
  end
  if stance ~= "holding" then
    Spring.GiveOrderToUnit(unit, CMD.MOVE_STATE, { HOLD_POSITION }, 0)
    Spring.GiveOrderToUnit(unit, CMD.STOP, {}, 0)
  end
  return "holding"
end

-- Steers a unit that outranges its nearest enemy. Returns its stance, or none if it is to fight as usual.
local function keepAway(fight, unit, enemy)
  local fighter = fight.fighters[unit]
  local opponent = fight.fighters[enemy]
  local range = fighter.squad.reach[opponent.squad.id]
  local enemyRange = opponent.squad.reach[fighter.squad.id]
  if enemyRange == 0 or range <= enemyRange then
    return nil
  end
  local gap = Spring.GetUnitSeparation(unit, enemy, true)
  if not canMove(opponent) and not fighter.definition.canFly then
    return range - enemyRange >= LEAST_RANGE_LEAD and holdDistance(fight, unit, enemy, gap, range, enemyRange)
  end
  if fighter.army.kites and gap < KITING_SHARE * range and backAway(fight, unit, enemy, KITING_STEP) then
    return "backing"
  end
end

-- A tower may pass for a neutral wall, at which no unit fires by itself. That would not fool a player.
function orders.unmaskTowers(fight)
  for unit, fighter in pairs(fight.fighters) do
    if Spring.GetUnitNeutral(unit) and not canMove(fighter) then
      Spring.SetUnitNeutral(unit, false)
    end
  end
end

function orders.steer(fight)
  for unit, fighter in pairs(fight.fighters) do
    local enemy = canMove(fighter) and nearestEnemy(fight, unit)
    local stance = enemy and keepAway(fight, unit, enemy)
    if enemy and fighter.stance and not stance then
      advanceOnUnit(unit, enemy)
    end
    fighter.stance = stance
  end
end

return orders
