-- Lifts weapons out of units, and gives each legacy weapon a type.
local function is_set(value)
  return value == true or value == "true" or (tonumber(value) or 0) ~= 0
end

local function legacy_type(id, weapon)
  if is_set(weapon.dropped) then return "AircraftBomb" end
  if is_set(weapon.vlaunch) then return "StarburstLauncher" end
  if is_set(weapon.beamlaser) then return "BeamLaser" end
  if is_set(weapon.isshield) then return "Shield" end
  if is_set(weapon.waterweapon) then return "TorpedoLauncher" end
  if id:lower():find("disintegrator") then return "DGun" end
  if not is_set(weapon.lineofsight) then return "Cannon" end
  local look = tonumber(weapon.rendertype)
  if look == 7 then return "LightningCannon" end
  if is_set(weapon.beamweapon) or tostring(weapon.model):lower():find("laser") then return "LaserCannon" end
  if is_set(weapon.smoketrail) then return "MissileLauncher" end
  if look == 4 and tonumber(weapon.color) == 2 then return "EmgCannon" end
  return look == 5 and "Flame" or "Cannon"
end

local lowerkeys = VFS.Include("gamedata/system.lua").lowerkeys
for id, unit in pairs(lowerkeys(DEFS.unitDefs)) do
  for key, weapon in pairs(type(unit.weapondefs) == "table" and unit.weapondefs or {}) do
    WeaponDefs[id .. "_" .. key] = weapon
  end
  for _, mount in pairs(type(unit.weapons) == "table" and unit.weapons or {}) do
    local own = type(mount) == "table" and type(mount.def) == "string" and id .. "_" .. mount.def:lower()
    if own and WeaponDefs[own] then mount.name = own end
  end
end

for id, weapon in pairs(lowerkeys(WeaponDefs)) do
  weapon.weapontype = weapon.weapontype or legacy_type(id, weapon)
  if is_set(weapon.stockpile) and not weapon.stockpiletime then
    weapon.stockpiletime = weapon.reloadtime
    weapon.reloadtime = 2
  end
end
