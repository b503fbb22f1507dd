-- Reads a unit from a legacy .fbi file, into the shape that a Lua definition has.
local tdf = VFS.Include("gamedata/parse_tdf.lua")
local menus = (tdf.Parse("gamedata/sidedata.tdf") or {}).canbuild or {}
local MOUNT_TAGS = {
  onlytargetcategory = "onlytargetcategory",
  badtargetcategory = "badtargetcategory",
  weaponslaveto = "slaveto",
  weaponmaindir = "maindir",
  maxangledif = "maxangledif",
}

local function parse(path)
  local file, fault = tdf.Parse(path)
  local unit = file and file.unitinfo
  if type(unit) ~= "table" then return nil, fault or path .. " has no [UNITINFO]" end
  unit.unitname = path:lower():match("([^/]*)%.fbi$")
  unit.filename = path
  unit.weapons = {}
  unit.buildoptions = {}
  for slot = 1, 32 do
    if unit["weapon" .. slot] then
      unit.weapons[slot] = { name = unit["weapon" .. slot] }
      for old, new in pairs(MOUNT_TAGS) do unit.weapons[slot][new] = unit[old .. slot] end
    end
  end
  for _, product in pairs(menus[unit.unitname] or {}) do table.insert(unit.buildoptions, product:lower()) end
  return unit
end

return { Parse = parse }
