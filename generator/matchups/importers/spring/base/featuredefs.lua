-- Loads the wrecks and scenery, which a game's other definition code may refer to.
return VFS.Include("gamedata/matchups_load.lua")("feature", "FeatureDefs", VFS.Include("gamedata/parse_tdf.lua").Parse)
