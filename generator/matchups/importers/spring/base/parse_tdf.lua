-- Reads a file in the legacy text format, and returns its table, or nil and the fault.
local function parse(path)
  local text = VFS.LoadFile(path)
  if not text then return nil, path .. " is missing" end
  local found, fault = VFS.ParseTDF(text)
  return found, fault and path .. ":" .. fault
end

return { Parse = parse, ParseText = VFS.ParseTDF }
