-- The names that a definition file may use.

-- Puts every key of a table, and of the tables inside it, in lower case.
local function lowerkeys(top)
  local seen = { [top] = true }
  local waiting = { top }
  while #waiting > 0 do
    local current = table.remove(waiting)
    local mixed = {}
    for key, value in pairs(current) do
      if type(key) == "string" and key ~= key:lower() then mixed[#mixed + 1] = key end
      if type(value) == "table" and not seen[value] then
        seen[value] = true
        waiting[#waiting + 1] = value
      end
    end
    for _, key in ipairs(mixed) do
      if current[key:lower()] == nil then current[key:lower()] = current[key] end
      current[key] = nil
    end
  end
  return top
end

local function reftable(parent, child)
  return setmetatable(child or {}, { __index = parent })
end

local system = { lowerkeys = lowerkeys, reftable = reftable }
local shared = [[assert error getfenv getmetatable ipairs loadstring next pairs pcall print rawequal rawget rawset select
  setfenv setmetatable tonumber tostring type unpack xpcall coroutine math string table
  VFS Spring Game Engine Script Encoding LOG DEFS DontMessWithMyCase]]
for name in shared:gmatch("%S+") do system[name] = getfenv(0)[name] end
return system
