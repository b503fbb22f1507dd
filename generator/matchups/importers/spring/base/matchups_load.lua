-- The steps that units, weapons and features share. `global` is the name under which a game's code sees them.
local system = VFS.Include("gamedata/system.lua")
VFS.Include("gamedata/VFSUtils.lua")

return function(kind, global, read_legacy, before_post)
  local definitions = {}
  local shared = {}
  local globals = getfenv(0)

  local function run_step(step)
    local path = "gamedata/" .. kind .. "defs_" .. step .. ".lua"
    if VFS.FileExists(path) then
      globals[global] = definitions
      globals.Shared = shared
      VFS.Include(path, globals)
      globals[global] = nil
      globals.Shared = nil
    end
  end

  local function add(path, found, fault)
    if type(found) ~= "table" then
      return Spring.Log("", LOG.ERROR, tostring(fault or path .. " returns no table"))
    end
    for id, definition in pairs(found) do
      if type(id) == "string" and type(definition) == "table" then definitions[id] = definition end
    end
  end

  run_step("pre")
  for _, path in ipairs(VFS.DirList(kind .. "s/", kind == "unit" and "*.fbi" or "*.tdf", nil, true)) do
    add(path, read_legacy(path))
  end
  for _, path in ipairs(VFS.DirList(kind .. "s/", "*.lua", nil, true)) do
    local environment = { Shared = shared, GetFilename = function() return path end }
    environment._G = environment
    local ok, found = pcall(VFS.Include, path, setmetatable(environment, { __index = system }))
    if ok then add(path, found) else add(path, nil, found) end
  end
  if before_post then before_post(definitions) end
  run_step("post")
  return definitions
end
