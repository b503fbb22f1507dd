-- Loads every kind of definition, in the engine's order. A game may replace any of these files with its own.
DEFS = {}
for _, kind in ipairs({ "unit", "feature", "weapon", "armor", "move" }) do
  DEFS[kind .. "Defs"] = VFS.Include("gamedata/" .. kind .. "defs.lua")
end
if VFS.FileExists("gamedata/defs_post.lua") then VFS.Include("gamedata/defs_post.lua") end
return { unitdefs = DEFS.unitDefs, weapondefs = DEFS.weaponDefs, armordefs = DEFS.armorDefs, movedefs = DEFS.moveDefs }
