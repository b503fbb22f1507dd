-- Adds the build buttons in a legacy download/ folder to their builders' menus.
local tdf = VFS.Include("gamedata/parse_tdf.lua")

local function execute(units)
  for _, path in ipairs(VFS.DirList("download/", "*.tdf", nil, true)) do
    for _, entry in pairs(tdf.Parse(path) or {}) do
      local builder = type(entry) == "table" and entry.unitname and units[(entry.unitmenu or ""):lower()]
      if builder then
        builder.buildoptions = builder.buildoptions or {}
        table.insert(builder.buildoptions, entry.unitname:lower())
      end
    end
  end
end

return { Execute = execute }
