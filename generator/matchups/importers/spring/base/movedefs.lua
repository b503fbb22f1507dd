-- Reads the movement classes from a legacy moveinfo.tdf.
local classes = {}
for _, class in pairs(VFS.Include("gamedata/parse_tdf.lua").Parse("gamedata/moveinfo.tdf") or {}) do
  table.insert(classes, class)
end
return classes
