-- Loads the weapons that are defined outside units.
return VFS.Include("gamedata/matchups_load.lua")("weapon", "WeaponDefs", VFS.Include("gamedata/parse_tdf.lua").Parse)
