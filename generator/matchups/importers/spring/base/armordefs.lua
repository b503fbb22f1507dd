-- Reads the armor classes from a legacy armor.txt.
local classes = {}
for class, members in pairs(VFS.Include("gamedata/parse_tdf.lua").Parse("armor.txt") or {}) do
  classes[class] = {}
  for unit in pairs(members) do table.insert(classes[class], unit) end
end
return classes
