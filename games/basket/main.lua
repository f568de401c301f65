-- Answers fall, and each team in turn steers a basket under the right one. An example of a real-time game.
local ease = require("marelle.ease")
local is_stale = require("is_stale")
local layout = require("marelle.layout")
local panel = require("marelle.panel")
local seats = require("marelle.seats")

-- Moves cannot see the screen, so x is on the stage of `input.pointer`, 1280 wide, left of the panel.
local FIELD = layout.stage()
local LEFT = FIELD.x
local WIDTH = FIELD.w
local BASKET_W = 200
local SPEED = 900 -- of the basket, in pixels a second
local NUMBERS = "un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize"
local MARKS = { right = "✅", wrong = "❌" } -- colour alone would be lost on some pupils
local HINT = { fr = "Guidez le panier avec les flèches ou le doigt.", en = "Steer with the arrows or a finger." }
local FINGER_HINT = { fr = "Guidez le panier avec le doigt.", en = "Steer with a finger." }

---@class State
---@field turn integer
---@field scores integer[]
---@field asked integer how many questions this team has finished
---@field x number the basket's centre
---@field goal? number where it is heading by itself
---@field question? { card?: integer, number?: integer, answers: string[], right: integer } nil between two teams
---@field falling? integer the timer of the fall
---@field caught? integer the lane that the basket was in
---@field showing? integer the timer that shows the right answer

local game = { moves = {} }

---@return State
function game.setup()
  return { turn = 1, scores = seats.all(0), asked = 0, x = LEFT + WIDTH / 2 }
end

---Makes a question of that card or, with none, of a number to read.
---@param card? integer
---@return table question
local function question_on(card)
  if card then
    local answers, right = quiz.choices(card, 3)
    return { card = card, answers = answers, right = right }
  end
  local numbers = {}
  for name in NUMBERS:gmatch("%a+") do
    table.insert(numbers, { value = #numbers + 1, name = name })
  end
  dice.shuffle(numbers)
  local answers = { numbers[1].name, numbers[2].name, numbers[3].name }
  local right = dice.int(1, 3)
  return { number = numbers[right].value, answers = answers, right = right }
end

---@param state State
function game.moves.say(state)
  quiz.say(board.options.listen and state.question.card or nil)
end

---@param state State
---@param card? integer
local function let_fall(state, card)
  state.question = question_on(card)
  state.caught = nil
  state.goal = nil
  -- The fall is part of the rules, so it is `after`: the speed setting must not skip it.
  state.falling = timer.after(board.options.seconds or board.options.fall, "land")
  sound.play("flip")
  game.moves.say(state)
end

---@param state State
function game.moves.start(state)
  let_fall(state, quiz.draw(state.turn, "choices"))
end

---@param state State
---@param lane integer
function game.moves.steer(state, lane)
  state.goal = LEFT + (lane - 0.5) * WIDTH / #state.question.answers
end

---@param state State
function game.moves.land(state)
  local question = assert(state.question)
  state.caught = math.ceil((state.x - LEFT) / WIDTH * #question.answers)
  local is_right = state.caught == question.right
  if is_right then
    state.scores[state.turn] = state.scores[state.turn] + 1
  end
  quiz.record(question.card, state.turn, is_right)
  sound.play(is_right and "right" or "wrong")
  -- A correction takes longer to read.
  state.showing = timer.after(is_right and 1.5 or 3, "next")
end

---@param state State
function game.moves.next(state)
  state.asked = state.asked + 1
  if state.asked < board.options.questions then
    game.moves.start(state)
  elseif state.turn < #players then
    state.turn = state.turn + 1
    state.asked = 0
    state.question = nil
    state.caught = nil
  end
end

---A question holds its answers as texts, so one that the teacher has changed falls again, or gives way to the next.
---@param state State
function game.reloaded(state)
  local question = state.question
  if not question or not is_stale(question) then
    return
  end
  timer.cancel(state.falling)
  timer.cancel(state.showing)
  state.question = nil
  if state.caught then
    game.moves.next(state)
  elseif board.cards[question.card].removed or not quiz.choices(question.card) then
    game.moves.start(state)
  else
    let_fall(state, question.card)
  end
end

---@param value number
---@param least number
---@param most number
---@return number
local function clamp(value, least, most)
  return math.max(least, math.min(value, most))
end

---@param state State
---@param dt number
function game.update(state, dt)
  if not state.question or state.caught then
    return
  end
  local x, _, is_pressed = input.pointer()
  local reach = SPEED * dt
  if input.down("right") and not input.down("left") then
    state.goal = state.x + reach
  elseif input.down("left") and not input.down("right") then
    state.goal = state.x - reach
  elseif is_pressed and x < LEFT + WIDTH then -- A press on the host bar does not steer.
    state.goal = x
  end
  local goal = state.goal or state.x
  local step = clamp(goal - state.x, -reach, reach)
  state.x = clamp(state.x + step, LEFT + BASKET_W / 2, LEFT + WIDTH - BASKET_W / 2)
end

---@param state State
---@return Outcome?
function game.outcome(state)
  if state.asked == board.options.questions then
    local has_a_catch = math.max(table.unpack(state.scores)) > 0
    return { winners = has_a_catch and seats.leaders(state.scores) or {}, scores = state.scores }
  end
end

---On a phone the lanes are narrow, so each answer hangs at its own height, as wide as it needs.
---@param words string
---@param lane Box
---@param sky Box
---@return Box around the lane's middle
local function tag_for(words, lane, sky)
  if not screen.upright then
    return { x = 8 - lane.w / 2, y = -54, w = lane.w - 16, h = 108 }
  end
  local middle = lane.x + lane.w / 2
  local w = math.min(math.max(draw.measure(words, { size = 24, bold = true }) + 24, lane.w - 8), sky.w * 0.46)
  local x = clamp(middle - w / 2, sky.x, sky.x + sky.w - w)
  local _, text_h = draw.measure(words, { w = w - 20, size = 20, bold = true })
  local h = math.max(72, text_h + 10)
  return { x = x - middle, y = -h / 2, w = w, h = h }
end

---@param state State
---@param sky Box
---@param basket_x number
local function draw_answers(state, sky, basket_x)
  local question = assert(state.question)
  local fallen = timer.progress(state.falling) or 1
  for lane, box in ipairs(layout.grid(sky, #question.answers, 1, 10)) do
    -- A lane is a control too, so that a single tap, a clicker or a bot can steer.
    ui.area(layout.at(box, { id = "lane-" .. lane, move = "steer", arg = lane, enabled = not state.caught }))
    local has_basket = basket_x > box.x - 5 and basket_x <= box.x + box.w + 5
    layout.fill(box, "on-table", { opacity = has_basket and 0.2 or 0.06 })
    local mark
    if state.caught and lane == question.right then
      mark = "right"
    elseif lane == state.caught then
      mark = "wrong"
    end
    local y = box.y + ease.mix(56, box.h - (screen.upright and 200 or 140), ease.accelerate(fallen))
    if screen.upright and lane % 2 == 0 then
      y = y + 84
    end
    local hop = mark == "right" and 60 * ease.arc(timer.progress(state.showing)) or 0
    draw.push { x = box.x + box.w / 2, y = y - hop, rotation = 0.04 * math.sin(fallen * math.pi * 6) }
    local tag = tag_for(question.answers[lane], box, sky)
    local ink = mark and "on-" .. mark or "ink"
    layout.fill(tag, mark or "surface", { radius = 28, outline = "soft" })
    layout.write(layout.inset(tag, 10, 4), question.answers[lane], { size = 48, bold = true, color = ink })
    if mark then
      draw.picture(MARKS[mark], -28, tag.y - 62, 56, 56)
    end
    draw.pop()
  end
end

---@param state State
---@param box Box
local function draw_clue(state, box)
  local card = board.cards[state.question.card] or { prompt = state.question.number }
  local is_by_ear = board.options.listen and state.question.card and not state.caught
  if not is_by_ear then
    panel.card(box, card, { fr = "Attrapez le mot !", en = "Catch the word!" })
    return
  end
  -- A whole sentence is said, so only its gap tells which word is wanted.
  if card.prompt and card.prompt:find("___") then
    panel.card(layout.cut(box, "left", box.w * 0.5, 12), card)
  end
  panel.listen(box)
end

---@param state State
function game.view(state)
  draw.background("table")
  local area, side = layout.screen(56)
  local inside = panel.open(side, state.turn, panel.turn(state.turn))
  panel.scores(inside, state.scores, state.turn)
  local count = math.min(state.asked + 1, board.options.questions) .. " / " .. board.options.questions
  layout.write(inside, count, { size = 64, bold = true })
  -- On a wide screen, this shift lines the lanes up with the pointer.
  draw.push { x = math.max(screen.w - 1280, 0) / 2 }
  area.w = math.min(area.w, WIDTH)
  local scale = area.w / WIDTH
  local basket_x = area.x + (state.x - LEFT) * scale
  if state.question then
    draw_clue(state, layout.cut(area, "top", area.h * 0.3, 12))
    if board.options.seconds then
      panel.countdown(layout.cut(area, "top", 14, 12), state.falling)
    end
    draw_answers(state, area, basket_x)
  else
    local rows = layout.grid(layout.inset(area, screen.upright and 16 or 160, area.h * 0.2), 1, 3, 20)
    layout.write(rows[1], players[state.turn].name, { size = 80, bold = true, color = "on-table" })
    layout.write(rows[2], screen.upright and FINGER_HINT or HINT, { size = 40, color = "on-table" })
    ui.button(layout.at(rows[3], { id = "start", text = { fr = "Partez !", en = "Go!" }, main = true, size = 56 }))
  end
  local basket_h = screen.upright and 96 or 130
  draw.picture("🧺", basket_x - BASKET_W / 2, area.y + area.h - basket_h, BASKET_W, basket_h)
  draw.pop()
end

---@return Rule[]
function game.rules_page()
  local catch = { fr = "Chaque bonne réponse attrapée vaut 1 point.", en = "Each right answer caught is 1 point." }
  return { { picture = "🧺", text = catch }, { picture = "👆", text = HINT } }
end

---@param state State
---@return Standing
function game.standing(state)
  return { turn = state.turn, scores = state.scores }
end

---The bot picks a lane once for each question: the right one, unless it slips.
---@param state State
---@param accuracy number
---@return string?, integer?
function game.bot(state, accuracy)
  if not state.question then
    return "start"
  elseif not state.caught and not state.goal then
    local right = state.question.right
    local wrong = right % #state.question.answers + 1
    return "steer", math.random() < accuracy and right or wrong
  end
end

return game
