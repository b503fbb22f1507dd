-- Loads the units, and drops those with no model, as the engine does.
local fbi = VFS.Include("gamedata/parse_fbi.lua")

local function read_legacy(path)
  local unit, fault = fbi.Parse(path)
  return unit and { [unit.unitname] = unit }, fault
end

local add_menus = VFS.Include("gamedata/download_builds.lua").Execute
local units = VFS.Include("gamedata/matchups_load.lua")("unit", "UnitDefs", read_legacy, add_menus)
for id, unit in pairs(units) do
  local model = unit.objectname or unit.objectName
  local path = model and "objects3d/" .. model
  if not (path and (VFS.FileExists(path) or VFS.FileExists(path .. ".3do") or VFS.FileExists(path .. ".s3o"))) then
    units[id] = nil
    Spring.Log("", LOG.ERROR, id .. " has no model")
  end
end
return units
