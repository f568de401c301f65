-- With a board, each driver has a question of their own, and three answers to choose from.
local questions = { CHOICES = 3 }

---@class Question
---@field card integer
---@field answers string[]
---@field right integer
---@field chosen? integer a wrong one, or 0 for none in time, while the car is stalled

---@type integer[] the cards that have an answer
local usable = {}
for number, card in ipairs(board.cards) do
  usable[#usable + 1] = card.answer and not card.removed and number or nil
end

questions.in_play = #usable > 0
---There is one voice, so all the drivers then have the same card.
questions.by_ear = questions.in_play and board.options.listen

---For a card with no plausible wrong answer: any other card's that is not right too.
---@param card integer
---@return string[] answers
---@return integer right
local function any_answers(card)
  local answers = {}
  for _ = 1, 20 do
    local other = board.cards[dice.pick(usable)].answer --[[@as string]]
    if #answers < questions.CHOICES - 1 and other ~= answers[1] and not quiz.mark(card, other).correct then
      answers[#answers + 1] = other
    end
  end
  local right = dice.int(1, #answers + 1)
  table.insert(answers, right, board.cards[card].answer)
  return answers, right
end

---Nil once the board has lost all its answers.
---@param seat? integer
---@return integer?
function questions.card_for(seat)
  return questions.in_play and quiz.draw(seat, "answer") or nil
end

---@param card? integer
---@return Question?
function questions.on(card)
  if not card then
    return nil
  end
  local answers, right = quiz.choices(card, questions.CHOICES)
  if not answers then
    answers, right = any_answers(card)
  end
  return { card = card, answers = answers, right = right }
end

return questions
