-- Runs the game's own rules, but takes away their means of ending the match.

local function doNothing() end

Spring.GameOver = doNothing
Spring.KillTeam = doNothing

VFS.Include("matchups/game_rules.lua")
