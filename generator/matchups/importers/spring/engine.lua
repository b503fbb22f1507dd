-- What the engine shows to definition code. It runs once, before any of the game's Lua.
-- `host` holds the only Python objects. They stay in locals here, which nothing can reach without `debug`.
local host, options = ...

-- The game's code can replace any global, so keep our own copy of each one that the sandbox relies on.
local getinfo = debug.getinfo
local sethook = debug.sethook
local getmetatable = debug.getmetatable
local compile = loadstring
local getfenv = getfenv
local setfenv = setfenv
local pcall = pcall
local error = error
local type = type
local next = next
local select = select
local rawget = rawget
local tostring = tostring
local sub = string.sub
local byte = string.byte
local globals = _G
local own_source = getinfo(1, "S").source

for _, name in ipairs({ "io", "os", "debug", "package", "require", "module", "dofile", "loadfile", "load", "newproxy", "python" }) do
  globals[name] = nil
end
string.dump = nil

-- Compiled Lua is not checked, and can read and write any memory.
function loadstring(text, name)
  if type(text) ~= "string" or byte(text, 1) == 27 then return nil, "only Lua source can be loaded" end
  return compile(text, name)
end
local load_source = loadstring

local function nothing() end
local function joined(...)
  local parts = {}
  for place = 1, select("#", ...) do parts[place] = sub(tostring((select(place, ...))), 1, 500) end
  return table.concat(parts, " ")
end

-- Games tell of a failure that they carry on from, such as a bad tweak, only in passing.
local function echo(...)
  local text = joined(...)
  if text:find("[Ee]rror") or text:find("ERROR") or text:find("[Ff]ailed") then host.log(text) end
end

-- The environment of the file that is running, for a caller that a tail call has taken off the stack.
local running = globals

-- An included file shares the globals of the game's function that included it, as in the engine.
local function callers_environment()
  for level = 3, 20 do
    local frame = getinfo(level, "Sf")
    if not frame or frame.what == "tail" then break end
    if frame.what ~= "C" and frame.source ~= own_source then return getfenv(frame.func) end
  end
  return running
end

-- Ends an include: returns what the file returned, or tells the host of its error and raises that again.
local function finished(path, outer, ok, ...)
  running = outer
  if ok then return ... end
  local fault = ...
  host.failed(path, type(fault) == "string" and sub(fault, 1, 500) or "an error that is not text")
  error(fault, 0)
end

VFS = { MOD = "M", GAME = "M", MAP = "m", BASE = "b", MENU = "e", RAW = "r", ZIP = "Mmeb", ZIP_FIRST = "Mmebr", RAW_FIRST = "rMmeb" }
VFS.RAW_ONLY = VFS.RAW
VFS.ZIP_ONLY = VFS.ZIP

-- There is no map, menu or loose file, so only a mode with the game or the engine's base finds anything.
local function finds(mode) return type(mode) ~= "string" or mode:find("[Mb]") ~= nil end

function VFS.Include(path, environment, mode)
  path = tostring(path)
  local text = finds(mode) and host.read(path)
  if not text then error("the game has no file " .. path, 2) end
  local chunk, fault = load_source(text, "@" .. path)
  if not chunk then return finished(path, running, false, fault) end
  local outer = running
  running = type(environment) == "table" and environment or callers_environment()
  return finished(path, outer, pcall(setfenv(chunk, running)))
end

function VFS.LoadFile(path, mode) return finds(mode) and host.read(tostring(path)) or nil end
function VFS.FileExists(path, mode) return finds(mode) and host.exists(tostring(path)) end
local function lister(wants_folders)
  return function(folder, pattern, mode, deep)
    return finds(mode) and host.list(tostring(folder), tostring(pattern or "*"), deep == true, wants_folders) or {}
  end
end
VFS.DirList = lister(false)
VFS.SubDirs = lister(true)
function VFS.CalculateHash(text, kind) return host.hash(tostring(text), kind == 1) end
function VFS.ZlibCompress(text) return host.deflate(tostring(text)) end
function VFS.ZlibDecompress(text) return host.inflate(tostring(text)) end
-- Not the engine's: our base files read the legacy text format with it.
function VFS.ParseTDF(text) return host.parse_tdf(tostring(text)) end

LOG = { DEBUG = 20, INFO = 30, NOTICE = 35, DEPRECATED = 37, WARNING = 40, ERROR = 50, FATAL = 60 }
local COLOURS = { Color = "\255", ColorAndOutline = "\254", Reset = "\b" }
local function numbered(names, first, step)
  local values = {}
  for name in names:gmatch("%S+") do
    values[name] = first
    first = first + step
  end
  return values
end
-- The values of a map and of the game's rules are the engine's defaults.
Game = {
  gameSpeed = 30, squareSize = 8, footprintScale = 2, buildSquareSize = 16, buildGridResolution = 2, metalMapSquareSize = 16,
  maxUnits = 32000, maxTeams = 255, maxPlayers = 251, startPosType = 0, ghostedBuildings = true, mapDamage = true,
  gravity = 130, windMin = 5, windMax = 25, tidal = 0, waterDamage = 0, mapHardness = 100, extractorRadius = 500,
  constructionDecayTime = 200, constructionDecaySpeed = 0.03, multiReclaim = 0, reclaimMethod = 1, reclaimUnitMethod = 1,
  reclaimUnitEnergyCostFactor = 0, reclaimUnitEfficiency = 1, reclaimFeatureEnergyCostFactor = 0, repairEnergyCostFactor = 0,
  resurrectEnergyCostFactor = 0.5, captureEnergyCostFactor = 0, transportAir = 0, transportShip = 0, transportHover = 0,
  transportGround = 1, fireAtKilled = 0, fireAtCrashing = 0, requireSonarUnderWater = 1, paralyzeDeclineRate = 40,
  springCategories = {}, armorTypes = {}, textColorCodes = COLOURS,
  speedModClasses = { Tank = 0, KBot = 1, Hover = 2, Ship = 3, Boat = 3 },
  scriptNotifyTypes = numbered("HitNothing HitGround HitLimit", 0, 1),
  collisionFlags = { noEnemies = 1, noFriendlies = 2, noFeatures = 4, noNeutrals = 8, noFireBases = 16, noNonTargets = 32, noGround = 64, noCloaked = 128, noUnits = 11 },
  envDamageTypes = numbered([[Debris GroundCollision ObjectCollision Fire Water Killed Crushed AircraftCrashed
    SetNegativeHealth SelfD KilledByCheat Reclaimed OutOfBounds TransportKilled FactoryKilled FactoryCancel UnitScript
    Kamikaze ConstructionDecay TurnedIntoFeature KilledByLua]], -1, -1),
}
for name in ([[mapName mapDescription mapChecksum modChecksum gameName gameShortName gameVersion gameMutator gameDesc
  modName modShortName modVersion modMutator modDesc]]):gmatch("%S+") do Game[name] = "" end
Engine = {
  version = "2025.06", versionFull = "2025.06", versionMajor = "2025", versionMinor = "6", versionPatchSet = "0",
  commitsNumber = "0", buildFlags = "", wordSize = 0, gameSpeed = 30, textColorCodes = COLOURS,
  FeatureSupport = {
    NegativeGetUnitCurrentCommand = true, hasExitOnlyYardmaps = true, rmlUiApiVersion = 1, maxPiecesPerModel = 65535,
    transformsInGL4 = true, gunshipCruiseAltitudeMultiplier = 1.5, noHandicapForReclaim = true, groupAddDoesntSelect = true,
  },
}
Script = { IsEngineMinVersion = function() return true end }
Encoding = {}
function Encoding.DecodeBase64(text) return host.decode_base64(tostring(text)) end
function Encoding.EncodeBase64Url(text) return (host.encode_base64(tostring(text)):gsub("=", "")) end
function Encoding.EncodeBase64(text) return (host.encode_base64(tostring(text)):gsub("[-_]", { ["-"] = "+", _ = "/" })) end
function Encoding.IsValidBase64(text) return tostring(text):find("^[%w+/]*=?=?$") ~= nil end
function Encoding.IsValidBase64Url(text) return tostring(text):find("^[%w_-]*=?=?$") ~= nil end
Encoding.DecodeBase64Url = Encoding.DecodeBase64
DontMessWithMyCase = nothing
function table.new() return {} end
print = nothing

-- Two teams with no AI, each its own alliance, and then Gaia.
local GAIA = 2
Spring = {
  Echo = echo,
  Log = function(_, level, ...) if level == 50 or level == "error" then host.log(joined(...)) end end,
  TimeCheck = function(_, work, ...) return work(...) end,
  GetModOptions = function()
    local copy = {}
    for key, value in next, options do copy[key] = value end
    return copy
  end,
  GetModOption = function(key) return options[key] end,
  GetMapOptions = function() return {} end,
  GetMapOption = nothing,
  GetTeamList = function(alliance) return alliance and alliance >= 0 and { alliance } or { 0, 1, GAIA } end,
  GetAllyTeamList = function() return { 0, 1, GAIA } end,
  GetPlayerList = function(team) return team == GAIA and {} or team and team >= 0 and { team } or { 0, 1 } end,
  GetTeamInfo = function(team) return team, team == GAIA and -1 or team, false, false, "", team, 1, {} end,
  GetTeamLuaAI = function() return "" end,
  GetGaiaTeamID = function() return GAIA end,
  GetTeamAllyTeamID = function(team) return team end,
  GetAllyTeamInfo = function() return {} end,
  GetAIInfo = nothing,
  GetSideData = function() return {} end,
  AreTeamsAllied = function(one, other) return one == other end,
  ArePlayersAllied = function(one, other) return one == other end,
}

function math.clamp(value, least, most) return math.max(least, math.min(most, value)) end
function math.sgn(value) return value > 0 and 1 or value < 0 and -1 or 0 end
function math.mix(from, to, share) return from + (to - from) * share end
function math.round(value, decimals)
  local scale = 10 ^ (decimals or 0)
  return math.floor(value * scale + 0.5) / scale
end
function math.diag(...)
  local sum = 0
  for _, side in ipairs({ ... }) do sum = sum + side * side end
  return math.sqrt(sum)
end
math.hypot = math.diag
function math.smoothstep(from, to, value)
  local share = math.clamp((value - from) / (to - from), 0, 1)
  return share * share * (3 - 2 * share)
end
function math.normalize(...)
  local sides = { ... }
  local length = math.diag(...)
  for place, side in ipairs(sides) do sides[place] = length > 0 and side / length or 0 end
  return unpack(sides)
end
function math.erf(value) return host.erf(value + 0) end

-- The engine's bit operations cover the 24 bits that a 32-bit float holds.
local function bitwise(is_set)
  return function(result, ...)
    for _, operand in ipairs({ ... }) do
      local combined = 0
      for bit = 0, 23 do
        if is_set(math.floor(result / 2 ^ bit) % 2 + math.floor(operand / 2 ^ bit) % 2) then combined = combined + 2 ^ bit end
      end
      result = combined
    end
    return result
  end
end
math.bit_or = bitwise(function(ones) return ones > 0 end)
math.bit_and = bitwise(function(ones) return ones == 2 end)
math.bit_xor = bitwise(function(ones) return ones == 1 end)
function math.bit_bits(...)
  local result = 0
  for _, bit in ipairs({ ... }) do result = math.bit_or(result, 2 ^ bit) end
  return result
end
function math.bit_inv(value) return 2 ^ 24 - 1 - value end

-- A copy with only tables, text, numbers and flags. Inherited keys are written out, as the engine sees them.
local budget
local function plain(value, depth)
  budget = budget - 1 - (type(value) == "string" and math.min(#value, 1000) / 50 or 0)
  if budget < 0 then error("too many values", 0) end
  if type(value) == "string" then return sub(value, 1, 1000) end
  if type(value) == "number" or type(value) == "boolean" then return value end
  if type(value) ~= "table" or depth == 0 then return nil end
  local copy = {}
  local layers = 0
  while type(value) == "table" and layers < 10 do
    for key, item in next, value do
      key = plain(key, 0)
      if key ~= nil and copy[key] == nil then copy[key] = plain(item, depth - 1) end
    end
    value = rawget(getmetatable(value) or {}, "__index")
    layers = layers + 1
  end
  return copy
end

-- A hook that tells the host which line is running, and ends the run once a limit has been passed.
local function watch()
  local frame = getinfo(2, "Sl")
  if host.is_stopped(frame.source == own_source and "" or sub(frame.source, 2, 300), frame.currentline) then
    -- On every instruction from now on, so that no pcall can carry on.
    sethook(watch, "", 1)
    error("stopped", 0)
  end
end

local include = VFS.Include
return function(path, most_values)
  budget = most_values
  sethook(watch, "", 100000)
  local ok, result = pcall(function() return plain(include(path, globals), 7) end)
  if ok or type(result) == "string" then return ok, result end
  return false, "an error that is not text"
end
