-- What the tests share: boards made of a few texts, and a class that calls words.
local class = {}

---@param ... string
function class.board(...)
  local texts = {}
  for index, written in ipairs { ... } do
    texts[index] = { text = written }
  end
  return { title = "Essai", texts = texts }
end

---@param written string
---@param options? table
function class.start(written, options)
  return play { board = class.board(written), options = options }
end

---@param match Match
---@param ... string
function class.call(match, ...)
  for _, word in ipairs { ... } do
    match:type(word)
    match:key("enter")
  end
end

---Returns numbered sentences of 50 letters each, the space after them included.
---@param count integer
---@return string
function class.story(count)
  local sentences = {}
  for number = 1, count do
    sentences[number] = ("Le jour %03d, un éléphant traverse la grande cour."):format(number)
  end
  return table.concat(sentences, " ")
end

return class
