-- Stands in for the engine's reader of sound files, which games include but we do not need.
return VFS.Include("gamedata/parse_tdf.lua")
