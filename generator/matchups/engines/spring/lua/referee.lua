-- A gadget that plays the fights of the plan, several at a time, and prints how each ends.

function gadget:GetInfo()
  return { name = "Matchups referee", layer = 1000000, enabled = true }
end

if not gadgetHandler:IsSyncedCode() then
  return
end

local plan = VFS.Include("matchups/plan.lua")
local armies = VFS.Include("matchups/armies.lua")
local orders = VFS.Include("matchups/orders.lua")

-- Times are in frames, of which a second has 30.
local SET_UP_FRAME = 30
local REST = 150
local AFTERMATH = 60
local TIME_LIMIT = 5400
local STEERING_INTERVAL = 10
local IDLE_INTERVAL = 150

local PLENTY = 1000000
local ARENAS_ACROSS = plan.mapWidth / plan.arenaWidth

local fightIn = {}
local stagedCount = 0

local function report(...)
  Spring.Echo("MATCHUPS " .. table.concat({ ... }, " "))
end

-- Ends a fight. Its arena rests until the last shot has landed.
local function dismiss(fight, frame)
  for unit in pairs(fight.fighters) do
    armies.fightOf[unit] = nil
    armies.remove(unit)
  end
  fight.freeAt = frame + REST
end

local function muster(army, team, direction)
  army.team = team
  army.direction = direction
  army.alive = 0
  army.weight = 0
end

local function stageNextFight(arena, frame)
  stagedCount = stagedCount + 1
  local fight = plan.fights[stagedCount]
  local column = arena % ARENAS_ACROSS
  fight.place = stagedCount - 1
  fight.startsAt = frame + REST
  fight.arenaWidth = plan.arenaWidth
  fight.x = (column + 0.5) * plan.arenaWidth
  fight.z = (math.floor(arena / ARENAS_ACROSS) + 0.5) * plan.arenaWidth
  fight.fighters = {}
  -- Every other arena is mirrored, so that armies which stand back to back are friends.
  local direction = column % 2 == 0 and 1 or -1
  muster(fight.left, 0, direction)
  muster(fight.right, 1, -direction)
  local obstacle = armies.deploy(fight, fight.left, plan.spacing)
    or armies.deploy(fight, fight.right, plan.spacing)
  if obstacle then
    report("unplayed", fight.place, obstacle)
    dismiss(fight, frame)
  end
  return fight
end

local function hasFired(fight)
  for unit, fighter in pairs(fight.fighters) do
    for weapon = 1, #fighter.definition.weapons do
      if (Spring.GetUnitWeaponState(unit, weapon, "reloadState") or 0) > fight.startsAt then
        return true
      end
    end
  end
  return false
end

local function healthLeft(fight, army)
  local share = 0
  for unit, fighter in pairs(fight.fighters) do
    if fighter.army == army then
      local health, fullHealth = Spring.GetUnitHealth(unit)
      share = share + math.max(0, health) / fullHealth * armies.weightOf(fighter.definition) / army.weight
    end
  end
  return string.format("%.3f", share)
end

local function conclude(fight, frame)
  report(
    "ended", fight.place,
    "health", healthLeft(fight, fight.left), healthLeft(fight, fight.right),
    "survivors", fight.left.alive, fight.right.alive,
    "frames", fight.firstShot or "none", fight.lastDeath or "none"
  )
  dismiss(fight, frame)
end

local function advance(fight, frame)
  local age = frame - fight.startsAt
  if age == 0 then
    orders.start(fight)
  end
  if age <= 0 then
    return
  end
  -- Weapons fire after gadgets have had their turn, so a shot shows one frame late.
  if not fight.firstShot and hasFired(fight) then
    fight.firstShot = age - 1
  end
  orders.unmaskTowers(fight)
  if not fight.isKill and age % IDLE_INTERVAL == IDLE_INTERVAL - 1 then
    orders.sendIdleUnits(fight)
  end
  if not fight.isKill and age % STEERING_INTERVAL == 0 then
    orders.steer(fight)
  end
  if age >= TIME_LIMIT or (fight.lastDeath and age >= fight.lastDeath + AFTERMATH) then
    conclude(fight, frame)
  end
end

local function runArena(arena, frame)
  local fight = fightIn[arena]
  if not fight then
    fightIn[arena] = stagedCount < #plan.fights and stageNextFight(arena, frame)
  elseif not fight.freeAt then
    advance(fight, frame)
  elseif frame >= fight.freeAt then
    armies.sweep(fight)
    fightIn[arena] = nil
  end
end

local function setUp()
  math.randomseed(plan.seed)
  Spring.SetGlobalLos(0, true)
  Spring.SetGlobalLos(1, true)
  armies.parkStartingUnits(plan.startingUnits)
end

local function runFrame(frame)
  for team = 0, 1 do
    -- These are the storage of energy and of metal, and then what is in it.
    for _, resource in ipairs({ "es", "ms", "e", "m" }) do
      Spring.SetTeamResource(team, resource, PLENTY)
    end
  end
  if frame == SET_UP_FRAME then
    setUp()
  elseif frame > SET_UP_FRAME then
    for arena = 0, ARENAS_ACROSS * ARENAS_ACROSS - 1 do
      runArena(arena, frame)
    end
  end
end

function gadget:GameFrame(frame)
  local succeeded, fault = pcall(runFrame, frame)
  if not succeeded then
    report("failed", tostring(fault))
  end
end

-- A unit that strays from its arena neither harms another fight nor is harmed by it.
function gadget:UnitPreDamaged(unit, _, _, damage, _, _, _, attacker)
  local attackersFight = attacker and armies.fightOf[attacker]
  local fight = armies.fightOf[unit]
  if fight and attackersFight and fight ~= attackersFight then
    return 0, 0
  end
  return damage
end

function gadget:UnitDestroyed(unit)
  local fight = armies.fightOf[unit]
  if not fight then
    return
  end
  local army = fight.fighters[unit].army
  armies.fightOf[unit] = nil
  fight.fighters[unit] = nil
  army.alive = army.alive - 1
  if army.alive == 0 and not fight.lastDeath then
    fight.lastDeath = math.max(0, Spring.GetGameFrame() - fight.startsAt)
  end
end
