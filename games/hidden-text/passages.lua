-- Cuts the board's texts into passages that can be read from the back row. They are numbered through the whole board.
local passages = {}

---@class Passage
---@field source integer its text's place in `board.texts`
---@field part integer its place in that text
---@field parts integer how many passages that text has
---@field text string
---@field length integer the room that it takes, in letters
---@field meaning? string

---@class Excerpt
---@field text string a sentence or a part of one, with the space or the line break that follows it
---@field sentence integer

-- Lengths are in letters. A line that ends early, as in a dialogue, counts as a full one.
local LINE = 44
local USUAL_LENGTH = 6 * LINE
local GREATEST_LENGTH = 9 * LINE

---Returns the sentences, with any that is too long for the screen cut between two words.
---@param sentences string[]
---@return Excerpt[]
local function excerpts_of(sentences)
  local excerpts = {}
  for index, sentence in ipairs(sentences) do
    local rest = sentence
    -- `text.len` and `text.sub` refuse a very long text, which `utf8` does not.
    while utf8.len(rest) >= GREATEST_LENGTH do
      local head = rest:sub(1, utf8.offset(rest, USUAL_LENGTH + 1) - 1)
      head = head:match("^.+[,;:] ") or head:match("^.+ ") or head
      table.insert(excerpts, { text = head, sentence = index })
      rest = rest:sub(#head + 1)
    end
    if rest:sub(-1) ~= "\n" then
      rest = rest .. " "
    end
    table.insert(excerpts, { text = rest, sentence = index })
  end
  return excerpts
end

---@param length integer
---@param excerpt Excerpt
---@return integer
local function length_with(length, excerpt)
  length = length + text.len(excerpt.text)
  if excerpt.text:sub(-1) == "\n" then
    return math.ceil(length / LINE) * LINE
  end
  return length
end

---Returns the last excerpt that fits in a passage of this length. The first one always does.
---@param excerpts Excerpt[]
---@param first integer
---@param most integer
---@return integer
local function last_to_fit(excerpts, first, most)
  local length = length_with(0, excerpts[first])
  for index = first + 1, #excerpts do
    length = length_with(length, excerpts[index])
    if length > most then
      return index - 1
    end
  end
  return #excerpts
end

---@param meaning string
---@return string[]
local function sentences_of(meaning)
  local lines = meaning:gsub("([.!?]) ", "%1\n"):gsub('([.!?]") ', "%1\n"):gsub("([.!?]”) ", "%1\n")
  local sentences = {}
  for line in lines:gmatch("[^\n]+") do
    table.insert(sentences, line)
  end
  return sentences
end

---@param source integer
---@return Passage[]
local function cut(source)
  local entry = board.texts[source]
  local excerpts = excerpts_of(entry.sentences)
  local meanings = sentences_of(entry.meaning or "")
  local parts = {}
  local first = 1
  while first <= #excerpts do
    -- A text, or the end of one, stays in one piece if the screen can hold it.
    local last = last_to_fit(excerpts, first, GREATEST_LENGTH)
    if last < #excerpts then
      last = last_to_fit(excerpts, first, USUAL_LENGTH)
    end
    local joined = ""
    local length = 0
    for index = first, last do
      joined = joined .. excerpts[index].text
      length = length_with(length, excerpts[index])
    end
    local trimmed = joined:gsub("[ \n]$", "")
    local passage = { source = source, part = #parts + 1, text = trimmed, length = length }
    if first == 1 and last == #excerpts then
      passage.meaning = entry.meaning
    elseif #meanings == #entry.sentences then
      -- Only a meaning that follows the text sentence by sentence can be cut with it.
      passage.meaning = table.concat(meanings, " ", excerpts[first].sentence, excerpts[last].sentence)
    end
    table.insert(parts, passage)
    first = last + 1
  end
  for _, passage in ipairs(parts) do
    passage.parts = #parts
  end
  return parts
end

---Returns the board's first passages, or all that it has. The texts that come after them are not read.
---@param count integer
---@return Passage[]
function passages.up_to(count)
  local list = {}
  for source = 1, #board.texts do
    for _, passage in ipairs(cut(source)) do
      table.insert(list, passage)
      if #list == count then
        return list
      end
    end
  end
  return list
end

---@param passage Passage
---@return string
function passages.title(passage)
  local title = board.texts[passage.source].title or board.title
  if passage.parts > 1 then
    return ("%s (%d/%d)"):format(title, passage.part, passage.parts)
  end
  return title
end

return passages
