return VFS.Include("gamedata/parse_tdf.lua")
