return VFS.Include("gamedata/matchups_load.lua")("feature", "FeatureDefs", VFS.Include("gamedata/parse_tdf.lua").Parse)
