-- Copies of tables.

---A copy to any depth, which may be changed even if the original is read-only. A bot can try its moves on one.
---```lua
---local trial = copy(state)
---trial.turn = 2
---```
---@generic T
---@param value T
---@return T
local function copy(value)
  if type(value) ~= "table" then
    return value
  end
  local twin = {}
  for key, part in pairs(value) do
    twin[key] = copy(part)
  end
  return twin
end

return copy
