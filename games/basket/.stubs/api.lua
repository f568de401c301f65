---@meta
-- Marelle's Lua API, for lua-language-server. Written by `marelle api`.

---Anything shown to players.
---@alias Text string|number|Translations

---A theme's role, such as `accent`, or `#rrggbb`.
---@alias Color string

---Of text: a height in pixels, or its name.
---@alias Size number|"caption"|"body"|"large"|"title"|"huge"

---One lower-case character, or a key's name.
---@alias Key string|"space"|"enter"|"backspace"|"delete"|"left"|"right"|"up"|"down"|"home"|"end"|"any"

---An effect, or a file's path in the game's folder.
---@alias Sound string|"dice"|"step"|"flip"|"right"|"wrong"|"victory"

---A page of your own, or the host's.
---@alias Printed Page|"rules"|"cards"|"answers"

---One of the host's line icons.
---@alias Icon "arrow-right"|"arrow-left"|"arrow-up"|"arrow-down"|"previous"|"next"|"undo"|"again"|"pause"|"play"|"check"|"cross"|"plus"|"minus"|"warning"|"lock"|"eye"|"clock"|"full-screen"|"menu"|"home"|"sound"|"help"|"search"|"settings"|"folder"|"keyboard"|"backspace"|"shift"|"enter"|"star"|"redo"|"pencil"|"bin"|"printer"|"share"|"paste"|"swap"|"pin"|"picture"|"mute"

---What `main.lua` returns.
---@class Game
---Returns the state. `kept` is the last match's `state.kept`, even from another day, or an empty table. `is_restart` is true straight after that match.
---@field setup fun(kept: table, is_restart: boolean): table
---Each changes the state in place. A move that fails changes nothing.
---@field moves table<string, fun(state: any, arg: any)>
---Draws and offers controls. It changes nothing.
---@field view fun(state: any)
---Nil while playing.
---@field outcome? fun(state: any): Outcome?
---For real-time games: 60 steps a second.
---@field update? fun(state: any, dt: number)
---A move and its arg, or nil to wait. Without it, bots press controls at random.
---@field bot? fun(state: any): string?, any
---What is wrong with a board, beyond what the manifest can say.
---@field check? fun(board: Board): Finding[]?
---Shown with the offer to resume a saved match.
---@field standing? fun(state: any): Standing
---The rules of this match, for the host bar's « Règles » and for print.
---@field rules_page? fun(): Rule[]
---What to print, from a new match's state: pages of your own, and the host's rules, cards to cut out and answer key. Without it, those three.
---@field pages? fun(state: any): Printed[]

---Where a match stands.
---@class Standing
---The seat to play.
---@field turn? integer
---One for each seat.
---@field scores? number[]

---A page to print.
---@class Page
---Draws it as `view` would. `screen` has the paper's shape, 1280 on its long side.
---@field draw fun(state: any)
---Portrait rather than landscape.
---@field upright? boolean

---A line of the rules page.
---@class Rule
---@field text Text
---As for `draw.picture`.
---@field picture? string

---How a match ended.
---@class Outcome
---Seats. There may be none.
---@field winners? integer[]
---One for each seat.
---@field scores? number[]
---Shown on the end screen.
---@field message? Text
---Seconds after which a new match starts by itself.
---@field restart_after? number

---A problem with a board. The host finds its line.
---@class Finding
---The cause, then the remedy.
---@field message Text
---`cards` or one of the game's lists. Without it, `key` is an option.
---@field list? string
---The entry in that list.
---@field index? integer
---The key in that entry.
---@field key? string
---The board plays all the same.
---@field warning? boolean

---It also has each list that the manifest declares.
---@class Board
---The game's name when there is no board file.
---@field title string
---@field level? string
---@field icon? string
---@field instruction? string
---The game's own are fixed for a match.
---@field options table<string, any>
---@field cards Card[]
---For `require`, when the board has a Lua file of its own.
---@field script? string
---@field [string] any

---An entry of `board.cards`.
---@class Card
---@field prompt? string
---For `draw.picture`.
---@field picture? string
---The first of its answers. Nil for an open task.
---@field answer? string
---@field answers string[]
---Its own, in place of the board's.
---@field instruction? string
---@field note? string
---Where the teacher pinned it.
---@field square? integer
---@field tags string[]
---Deleted from the file during this match. It is never drawn.
---@field removed? boolean

---An entry of `players`.
---@class Player
---@field name string
---A letter or a digit, or two where it would be another player's.
---@field initial string
---@field color Color
---Readable on `color`.
---@field text_color Color
---For `draw.picture`.
---@field picture? string

---At least 1280 by 720, grown to the window's shape: 4:3 gives 1280 by 960.
---@class Screen
---@field w number
---@field h number
---The corner to leave free for the host bar.
---@field bar Box
---The workshop's preview and printed pages have no host bar and no controls.
---@field purpose "play"|"preview"|"print"

---A rectangle.
---@class Box
---@field x number
---@field y number
---@field w number
---@field h number

---A text in each language. Where one is missing, the other stands in.
---@class Translations
---@field fr? string
---@field en? string

---For `draw.rect`, `draw.circle` and `draw.polygon`.
---@class ShapeOptions
---Rounds the corners: all alike, or one by one.
---@field radius? number|number[]
---@field outline? Color
---Of the line; 3 by default.
---@field thickness? number
---From 0 to 1.
---@field opacity? number

---For `draw.line` and `draw.polyline`.
---@class LineOptions
---Of the line; 3 by default.
---@field thickness? number
---From 0 to 1.
---@field opacity? number

---For `draw.text` and `draw.measure`.
---@class TextOptions
---`body` by default.
---@field size? Size
---How far it may shrink; 16 by default.
---@field min_size? Size
---`ink` by default.
---@field color? Color
---@field bold? boolean
---@field align? "left"|"center"|"right"
---@field valign? "top"|"middle"|"bottom"
---The width of its box.
---@field w? number
---The height of its box.
---@field h? number
---`false` keeps it on one line.
---@field wrap? boolean
---From 0 to 1.
---@field opacity? number

---For `draw.picture`.
---@class PictureOptions
---In radians, clockwise, around its centre.
---@field rotation? number
---Mirrors it from left to right.
---@field flip? boolean
---Of a sprite sheet, whose frames all have one size.
---@field columns? integer
---Likewise; 1 by default.
---@field rows? integer
---The one to draw, from 1, row by row. Past the last it starts again.
---@field frame? integer
---`false` keeps pixel art sharp.
---@field smooth? boolean
---From 0 to 1.
---@field opacity? number

---For `draw.pawn`.
---@class PawnOptions
---From 0 to 1.
---@field opacity? number

---For `draw.die`.
---@class DieOptions
---A timer's progress: the die tumbles until it is nil. 0.8 seconds suits it.
---@field rolling? number
---From 0 to 1.
---@field opacity? number

---For `draw.push`.
---@class PushOptions
---The new origin, which it turns and scales around.
---@field x? number
---@field y? number
---In radians, clockwise.
---@field rotation? number
---@field scale? number
---@field scale_x? number
---@field scale_y? number
---From 0 to 1.
---@field opacity? number
---Measured from the new origin. It stays upright.
---@field clip? Box

---For `ui.button`.
---@class Button
---Unique in the view. Tests press it by this.
---@field id string
---@field x number
---@field y number
---@field w number
---@field h number
---@field text? Text
---@field icon? Icon
---`accent` for a main button, else `plain`.
---@field style? "plain"|"accent"|"right"|"wrong"|"quiet"
---Of the text.
---@field size? Size
---The move to play; the `id` by default.
---@field move? string
---Handed to the move.
---@field arg? any
---A key that presses it too.
---@field key? Key
---Only `false` disables it.
---@field enabled? boolean
---Pressed by Enter, Space and a presenter's clicker.
---@field main? boolean
---The move for the second tap of a double one, or `false` to ignore that tap.
---@field double? string|false

---For `ui.area`.
---@class Area
---Unique in the view. Tests press it by this.
---@field id string
---@field x number
---@field y number
---@field w number
---@field h number
---Not drawn. Tests may press it by this.
---@field text? Text
---The move to play; the `id` by default.
---@field move? string
---Handed to the move.
---@field arg? any
---A key that presses it too.
---@field key? Key
---Only `false` disables it.
---@field enabled? boolean
---Pressed by Enter, Space and a presenter's clicker.
---@field main? boolean
---The move for the second tap of a double one, or `false` to ignore that tap.
---@field double? string|false

---For `ui.field`.
---@class Field
---Unique in the view. Tests press it by this.
---@field id string
---@field x number
---@field y number
---@field w number
---@field h number
---What it holds when not being edited. Without one it keeps what was typed.
---@field value? string|number
---Shown while it is empty.
---@field placeholder? Text
---Of the text.
---@field size? Size
---The move to play; the `id` by default.
---@field move? string
---Only `false` disables it.
---@field enabled? boolean

---For `ui.drag`.
---@class Piece
---Unique in the view. Tests press it by this.
---@field id string
---@field x number
---@field y number
---@field w number
---@field h number
---Not drawn. Tests may press it by this.
---@field text? Text
---The move's `from`; the `id` by default.
---@field arg? any
---A key that presses it too.
---@field key? Key
---Only `false` disables it.
---@field enabled? boolean

---For `ui.drop`.
---@class Target
---Unique in the view. Tests press it by this.
---@field id string
---@field x number
---@field y number
---@field w number
---@field h number
---Not drawn. Tests may press it by this.
---@field text? Text
---The move to play; the `id` by default.
---@field move? string
---The move's `to`; the `id` by default.
---@field arg? any
---A key that presses it too.
---@field key? Key
---Only `false` disables it.
---@field enabled? boolean

---For `ui.spot`.
---@class Spot
---@field x number
---@field y number
---@field w number
---@field h number
---One of the manifest's lists.
---@field list string
---The value of that list's `key` here, which is also the `square` of a card pinned here.
---@field key integer
---Its name in the workshop.
---@field text? Text

---For `sound.play`.
---@class SoundOptions
---How many times it plays.
---@field times? integer
---The timer over which those are spread.
---@field during? integer

---For `quiz.ask`.
---@class AskOptions
---Shown at the top of the card.
---@field label? Text
---What a wrong answer leads to.
---@field if_wrong? Text

---What the move named in `quiz.ask` gets.
---@class Result
---@field correct boolean
---The card answered, which is another if the first was skipped.
---@field card? integer

---What `quiz.mark` gives.
---@class Mark
---@field correct boolean
---The accepted answer nearest to the typed one.
---@field expected string
---`accents`, `elision`, `gender`, `other-article`, `missing-article`, `spelling` or `different`.
---@field remark? string
---The remark, in words.
---@field message? Text

---For `play` and `check`, in tests.
---@class PlayOptions
---How many, or their names.
---@field players? integer|string[]
---Of animations.
---@field speed? "slow"|"normal"|"fast"|"none"
---@field theme? string
---What the next `dice.roll` and `dice.rolls` give.
---@field dice? integer[]
---A path from the game's folder, or the board itself as a table.
---@field board? string|table
---Another game: its id, or a path from this one's folder. `"."` plays this one with another game's board.
---@field game? string
---@field options? table<string, any>
---What `setup` gets from the last match.
---@field kept? table
---Likewise.
---@field is_restart? boolean
---1 by default.
---@field seed? integer
---`fr` by default.
---@field lang? "fr"|"en"
---`1280x720` by default.
---@field window? string

---What `check` finds, in tests.
---@class Problem
---@field severity "error"|"warning"
---@field file string
---@field line integer
---@field message string

---The board being played. Read-only.
---@type Board
board = nil

---One entry for each seat, from the set-up screen. Read-only.
---@type Player[]
players = nil

---The stage, in `view` only.
---@type Screen
screen = nil

---Chance, from the match's seed: undo, then the same press, gives the same roll. `math.random` draws from it too.
dice = {}

---Rolls one die, of six sides unless told. Use it in `setup`, a move, `update` or `bot`.
---```lua
---state.die = dice.roll()
---```
---@param sides? integer
---@return integer
function dice.roll(sides) end

---Rolls several dice. Use it in `setup`, a move, `update` or `bot`.
---```lua
---state.hand = dice.rolls(5)
---```
---@param count integer
---@param sides? integer
---@return integer[]
function dice.rolls(count, sides) end

---A whole number from `low` to `high`, both included. Use it in `setup`, a move, `update` or `bot`.
---```lua
---state.x = dice.int(100, 1180)
---```
---@param low integer
---@param high integer
---@return integer
function dice.int(low, high) end

---One of the list's items; nil when it is empty. Use it in `setup`, a move, `update` or `bot`.
---```lua
---state.fruit = dice.pick { "🍎", "🍐", "🍒" }
---```
---@param list any[]
---@return any
function dice.pick(list) end

---Shuffles the list in place, and returns it. Use it in `setup`, a move, `update` or `bot`.
---```lua
---state.order = dice.shuffle { 1, 2, 3, 4 }
---```
---@param list any[]
---@return any[]
function dice.shuffle(list) end

---Moves that happen later. Timers survive undo and reload, and stand still during a question or a pause. An animation is a timer whose progress the view reads.
timer = {}

---Plays the move once, after a while. Returns the timer's id. Use it in `setup`, a move or `update`.
---```lua
---state.deadline = timer.after(30, "pass")
---```
---@param seconds number
---@param move? string
---@param arg? any
---@return integer
function timer.after(seconds, move, arg) end

---Like `after`, for an animation: the teacher's speed setting makes it longer or shorter, or skips it. Use it in `setup`, a move or `update`.
---```lua
---state.rolling = timer.animate(0.8, "land")
---```
---@param seconds number
---@param move? string
---@param arg? any
---@return integer
function timer.animate(seconds, move, arg) end

---Plays the move again and again until it is cancelled. Returns the timer's id. Use it in `setup`, a move or `update`.
---```lua
---state.clock = timer.every(1, "tick")
---```
---@param seconds number
---@param move? string
---@param arg? any
---@return integer
function timer.every(seconds, move, arg) end

---Stops a timer. Nil, or one that is over, is fine. Use it in `setup`, a move or `update`.
---```lua
---timer.cancel(state.deadline)
---```
---@param id? integer
function timer.cancel(id) end

---From 0 to 1 while the timer is pending, otherwise nil. A view that reads it is drawn again next frame. Use it anywhere.
---```lua
---local share_left = 1 - (timer.progress(state.deadline) or 1)
---```
---@param id? integer
---@return number?
function timer.progress(id) end

---Seconds since the match began, questions included and pauses left out. A view that reads it is drawn again next frame. Use it anywhere.
---```lua
---local seconds = math.floor(timer.now())
---```
---@return number
function timer.now() end

---Draws on the stage, whose origin is the top left. Later calls go on top.
draw = {}

---The colour behind everything. Use it in `view`.
---```lua
---draw.background("table")
---```
---@param color Color
function draw.background(color) end

---A rectangle. With no colour it has only its outline. Use it in `view`.
---```lua
---draw.rect(40, 40, 300, 120, "surface", { radius = 16, outline = "ink" })
---```
---@param x number
---@param y number
---@param w number
---@param h number
---@param color? Color
---@param options? ShapeOptions
function draw.rect(x, y, w, h, color, options) end

---A disc around this centre. Use it in `view`.
---```lua
---draw.circle(640, 360, 50, players[1].color)
---```
---@param x number
---@param y number
---@param r number
---@param color? Color
---@param options? ShapeOptions
function draw.circle(x, y, r, color, options) end

---A closed shape through `{ x1, y1, x2, y2, … }`. Use it in `view`.
---```lua
---draw.polygon({ 600, 400, 640, 330, 680, 400 }, "accent")
---```
---@param points number[]
---@param color? Color
---@param options? ShapeOptions
function draw.polygon(points, color, options) end

---A straight line with round ends. Use it in `view`.
---```lua
---draw.line(100, 600, 900, 600, "ink", { thickness = 6 })
---```
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param color? Color
---@param options? LineOptions
function draw.line(x1, y1, x2, y2, color, options) end

---An open line through `{ x1, y1, x2, y2, … }`. Use it in `view`.
---```lua
---draw.polyline({ 100, 600, 300, 450, 500, 520 }, "right")
---```
---@param points number[]
---@param color? Color
---@param options? LineOptions
function draw.polyline(points, color, options) end

---Text, aligned on the point or, given `w` and `h`, fitted in that box: it wraps, shrinks, then ends in an ellipsis. Use it in `view`.
---```lua
---draw.text({ fr = "À vous !", en = "Your turn!" }, 40, 40, { w = 400, h = 80, size = "huge" })
---```
---@param text Text
---@param x number
---@param y number
---@param options? TextOptions
function draw.text(text, x, y, options) end

---The width and height that `draw.text` would take. Use it in `view`.
---```lua
---local w, h = draw.measure("Bravo", { size = "title" })
---```
---@param text Text
---@param options? TextOptions
---@return number
---@return number
function draw.measure(text, options) end

---An emoji, a card's picture, or a PNG, JPEG, WebP or SVG file in the game's folder, fitted and centred in the box. Use it in `view`.
---```lua
---draw.picture("🐕", 40, 40, 120, 120, { rotation = 0.2 })
---draw.picture("walk.png", 200, 40, 120, 120, { columns = 4, frame = 1 + timer.now() * 8 })
---```
---@param source? string
---@param x number
---@param y number
---@param w number
---@param h number
---@param options? PictureOptions
function draw.picture(source, x, y, w, h, options) end

---A line icon around this centre. Use it in `view`.
---```lua
---draw.icon("check", 640, 360, 48, "right")
---```
---@param name Icon
---@param x number
---@param y number
---@param size number
---@param color? Color
function draw.icon(name, x, y, size, color) end

---A die with its top left corner here. With no value it is blank. Use it in `view`.
---```lua
---draw.die(580, 240, 120, state.die, { rolling = timer.progress(state.rolling) })
---```
---@param x number
---@param y number
---@param size number
---@param value? integer
---@param options? DieOptions
function draw.die(x, y, size, value, options) end

---A seat's pawn, `size` high around this centre, in its colour and with its initial or picture. Use it in `view`.
---```lua
---draw.pawn(200, 400, 90, state.turn)
---```
---@param x number
---@param y number
---@param size number
---@param seat integer
---@param options? PawnOptions
function draw.pawn(x, y, size, seat, options) end

---Moves, turns, scales, fades or clips all that is drawn, controls included, until `draw.pop()`. Use it in `view`.
---```lua
---draw.push { x = 640, y = 360, rotation = math.pi / 4 }
---draw.rect(-50, -50, 100, 100, "accent")
---draw.pop()
---```
---@param options? PushOptions
function draw.push(options) end

---Undoes the last `draw.push`. Use it in `view`.
---```lua
---draw.push { opacity = 0.5 }
---draw.circle(640, 360, 50, "ink")
---draw.pop()
---```
function draw.pop() end

---Controls. Each plays a move, named by its `move` or else its `id`, and works by mouse, touch and keyboard.
ui = {}

---Draws a button. Returns true under the pointer or the keyboard's focus. Use it in `view`.
---```lua
---ui.button { id = "roll", text = "Lancer", main = true, x = 540, y = 500, w = 200, h = 80 }
---```
---@param button Button
---@return boolean
function ui.button(button) end

---An invisible control over something that you draw yourself. Returns true under the pointer or the keyboard's focus. Use it in `view`.
---```lua
---local is_pointed_at = ui.area { id = "box-2", move = "open", arg = 2, x = 40, y = 40, w = 120, h = 120 }
---draw.rect(40, 40, 120, 120, is_pointed_at and "accent" or "surface")
---```
---@param area Area
---@return boolean
function ui.area(area) end

---A line of text to type in. Its move gets the text, on Enter or when the player leaves the field. Use it in `view`.
---```lua
---ui.field { id = "guess", placeholder = "un mot", x = 400, y = 300, w = 480, h = 64 }
---```
---@param field Field
function ui.field(field) end

---An invisible handle on something that can be carried to a `ui.drop`: by dragging, or by pressing one then the other. Returns true under the pointer or the keyboard's focus. Use it in `view`.
---```lua
---ui.drag { id = "apple", x = 40, y = 40, w = 120, h = 120 }
---```
---@param piece Piece
---@return boolean
function ui.drag(piece) end

---An invisible place that takes the piece being carried. Its move gets `{ from, to }`: the `arg` of each, or else its id. Returns true while the piece is over it. Use it in `view`.
---```lua
---local is_over = ui.drop { id = "crate", move = "place", x = 500, y = 300, w = 240, h = 200 }
---draw.rect(500, 300, 240, 200, is_over and "accent" or "surface")
---```
---@param target Target
---@return boolean
function ui.drop(target) end

---The piece being carried, as its `arg` or else its id, and where on the screen to draw its centre. Nil when there is none. Use it in `view`.
---```lua
---local piece, x, y = ui.dragged()
---if piece ~= "apple" then
---  x, y = 100, 100
---end
---draw.picture("🍎", x - 60, y - 60, 120, 120)
---```
---@return any
---@return number
---@return number
function ui.dragged() end

---A place that stands for an entry of a list. In the workshop's preview a click there edits that entry, or pins a card. In a match it does nothing. Use it in `view`.
---```lua
---ui.spot { list = "squares", key = 7, x = 40, y = 40, w = 100, h = 100 }
---```
---@param spot Spot
function ui.spot(spot) end

---The keyboard and the pointer. The host keeps Esc, Tab, Page Up, Page Down and the F keys.
input = {}

---Binds a key to a move. Presses come in order and never repeat. The move of `any` gets the key's name. Use it in `view`.
---```lua
---input.key("r", "roll")
---input.key("any", "guess")
---```
---@param name Key
---@param move string
---@param arg? any
function input.key(name, move, arg) end

---Whether a key is held. Only for a game that has an `update`. Use it in `setup`, a move or `update`.
---```lua
---if input.down("left") then
---  state.x = state.x - 8
---end
---```
---@param name Key
---@return boolean
function input.down(name) end

---Where the pointer is, on a stage of 1280 by 720 centred on the screen, and whether it is pressed. Only for a game that has an `update`. Use it in `setup`, a move or `update`.
---```lua
---local x, y, is_pressed = input.pointer()
---state.x = is_pressed and x or state.x
---```
---@return number
---@return number
---@return boolean
function input.pointer() end

---The board's cards. A card is its number in `board.cards`, and keeps it when the file is edited. With no cards `draw` gives nil and `ask` answers at once, so a game runs without a board.
quiz = {}

---The next card, for that seat if one is given. Every card comes once before any comes again. Use it in `setup`, a move or `update`.
---```lua
---state.card = quiz.draw()
---```
---@param seat? integer
---@return integer?
function quiz.draw(seat) end

---Several different cards; fewer if the board runs short. Use it in `setup`, a move or `update`.
---```lua
---state.cards = quiz.deal(6)
---```
---@param count integer
---@return integer[]
function quiz.deal(count) end

---Returns at once. When this move ends the host puts the card, marks it, and plays `move` with a `Result`. Until then the game gets no input, timers or updates. Use it in `setup`, a move or `update`.
---```lua
---quiz.ask(quiz.draw(state.turn), state.turn, "answered", { label = "Bonus" })
---```
---@param card? integer
---@param seat integer
---@param move string
---@param options? AskOptions
function quiz.ask(card, seat, move, options) end

---For a question screen of your own: up to `count` answers (4), shuffled, and the place of the right one. Nil when the card has no plausible wrong answer. Use it in `setup`, a move or `update`.
---```lua
---state.answers, state.right = quiz.choices(state.card, 3)
---```
---@param card integer
---@param count? integer
---@return string[]?
---@return integer?
function quiz.choices(card, count) end

---Marks a typed answer as the host would, without recording it. Use it anywhere.
---```lua
---local is_right = quiz.mark(state.card, "le chien").correct
---```
---@param card integer
---@param text string
---@return Mark
function quiz.mark(card, text) end

---Counts an answer that you marked yourself, as `ask` does. Use it in `setup`, a move or `update`.
---```lua
---quiz.record(state.card, state.turn, true)
---```
---@param card integer
---@param seat integer
---@param correct boolean
function quiz.record(card, seat, correct) end

---Sounds play when their move commits. The host itself plays `right` and `wrong` on its question card, and `victory`.
sound = {}

---One of the host's effects, or a WAV, OGG, MP3 or FLAC file in the game's folder. A bad file is silent. Use it in `setup`, a move or `update`.
---```lua
---sound.play("right")
---sound.play("pop.wav")
---```
---@param name Sound
---@param options? SoundOptions
function sound.play(name, options) end

---A steady note, from 20 to 20,000 hertz and of 10 seconds at most. Use it in `setup`, a move or `update`.
---```lua
---sound.tone(440, 0.3)
---```
---@param hertz number
---@param seconds number
function sound.tone(hertz, seconds) end

---Text that is right for accents, which Lua's `string` is not, and translations.
text = {}

---`été` becomes `ÉTÉ`. Use it anywhere.
---```lua
---assert(text.upper("été") == "ÉTÉ")
---```
---@param text string
---@return string
function text.upper(text) end

---`ÉTÉ` becomes `été`. Use it anywhere.
---```lua
---assert(text.lower("ÉTÉ") == "été")
---```
---@param text string
---@return string
function text.lower(text) end

---The number of letters. Use it anywhere.
---```lua
---assert(text.len("été") == 3)
---```
---@param text string
---@return integer
function text.len(text) end

---Like `string.sub`, but counts letters. Use it anywhere.
---```lua
---assert(text.sub("été", 1, 2) == "ét")
---```
---@param text string
---@param first integer
---@param last? integer
---@return string
function text.sub(text, first, last) end

---Its letters one by one, spaces and punctuation included. Use it anywhere.
---```lua
---assert(text.letters("été")[3] == "é")
---```
---@param text string
---@return string[]
function text.letters(text) end

---For comparing: no capitals, accents or ligatures, and one kind of apostrophe. `L’Œil` becomes `l'oeil`. Use it anywhere.
---```lua
---assert(text.plain("Été") == "ete")
---```
---@param text string
---@return string
function text.plain(text) end

---Replaces each `{name}` with `values.name`. A template in two languages gives a text in two languages. Use it anywhere.
---```lua
---local words = text.format({ fr = "{n} cartes", en = "{n} cards" }, { n = 12 })
---```
---@param template Text
---@param values table
---@return Text
function text.format(template, values) end

---The text in the language on screen. `draw` and `ui` do this by themselves. Use it in `view`.
---```lua
---local heading = text.upper(text.tr { fr = "Gagné", en = "Won" })
---```
---@param text Text
---@return string
function text.tr(text) end

---Declares a test. It fails on any error, its own or the game's. Use it in a test.
---```lua
---test("the first seat starts", function()
---  play():expect { turn = 1 }
---end)
---```
---@param name string
---@param body function
function test(name, body) end

---Starts a match, with no set-up screen. Use it in a test.
---```lua
---local match = play { players = 3, dice = { 6, 1 }, options = { goal = 10 } }
---```
---@param options? PlayOptions
---@return Match
function play(options) end

---What is wrong with a board, as `marelle check` would say it. Use it in a test.
---```lua
---assert(#check { board = { cards = { { prompt = "dog", answer = "le chien" } } } } == 0)
---```
---@param options? PlayOptions
---@return Problem[]
function check(options) end

---What `play` returns. It sees the host's screens too: the question card's controls are `reveal`, `right`, `wrong`, `submit`, `choice-N`, `skip` and `continue`, and the end screen's is `restart`.
---@class Match
Match = {}

---Presses a control, by its id or its text. An error when no such control is enabled. Use it in a test.
---```lua
---match:press("roll")
---```
---@param self Match
---@param control string
function Match.press(self, control) end

---Whether that control is there and enabled. Use it in a test.
---```lua
---assert(match:enabled("roll"))
---```
---@param self Match
---@param control string
---@return boolean
function Match.enabled(self, control) end

---Moves the pointer over a control. Use it in a test.
---```lua
---match:hover("roll")
---```
---@param self Match
---@param control string
function Match.hover(self, control) end

---Clicks on a control with the pointer. Two in a row are a double tap, which two of `press` never are. Use it in a test.
---```lua
---match:tap("roll")
---```
---@param self Match
---@param control string
function Match.tap(self, control) end

---Presses a key and lets it go. The host's are `escape`, `tab`, `pageup` and `pagedown`. Use it in a test.
---```lua
---match:key("space")
---```
---@param self Match
---@param name string
function Match.key(self, name) end

---Presses a key and keeps it down. Use it in a test.
---```lua
---match:hold("left")
---```
---@param self Match
---@param name string
function Match.hold(self, name) end

---Lets a held key go. Use it in a test.
---```lua
---match:release("left")
---```
---@param self Match
---@param name string
function Match.release(self, name) end

---Moves the pointer on the screen. `pressed` is what `input.pointer` then says of its button, and presses no control. Use it in a test.
---```lua
---match:point(640, 360, true)
---```
---@param self Match
---@param x number
---@param y number
---@param pressed? boolean
function Match.point(self, x, y, pressed) end

---Carries a `ui.drag` to a `ui.drop`, each by its id or its text. An error when that place does not take it. Use it in a test.
---```lua
---match:drag("apple", "crate")
---```
---@param self Match
---@param piece string
---@param target string
function Match.drag(self, piece, target) end

---Sets what the next `dice.roll` and `dice.rolls` give. Use it in a test.
---```lua
---match:dice { 6, 6 }
---```
---@param self Match
---@param rolls integer[]
function Match.dice(self, rolls) end

---Types into the field being edited, or else the first on screen. Use it in a test.
---```lua
---match:type("le chien")
---match:key("enter")
---```
---@param self Match
---@param text string
function Match.type(self, text) end

---Lets game time pass, without waiting. Use it in a test.
---```lua
---match:wait(1.5)
---```
---@param self Match
---@param seconds number
function Match.wait(self, seconds) end

---Lets time pass until no one-shot timer is due within 5 seconds. Use it in a test.
---```lua
---match:settle()
---```
---@param self Match
function Match.settle(self) end

---Returns to before the last thing that a player did. Use it in a test.
---```lua
---match:undo()
---```
---@param self Match
function Match.undo(self) end

---Loads the files again as if they had changed. With a board, as if the board's file now held that. Use it in a test.
---```lua
---match:reload { title = "Corrigé" }
---```
---@param self Match
---@param board? string|table
function Match.reload(self, board) end

---A copy of the state. Use it in a test.
---```lua
---assert(match:state().turn == 1)
---```
---@param self Match
---@return any
function Match.state(self) end

---An error, which names the first difference, unless each of these fields of the state is just so. Use it in a test.
---```lua
---match:expect { turn = 1, scores = { 0, 0 } }
---```
---@param self Match
---@param fields table
function Match.expect(self, fields) end

---How the match ended, with its message in the test's language; nil while it goes on. Use it in a test.
---```lua
---assert(match:outcome() == nil)
---```
---@param self Match
---@return Outcome?
function Match.outcome(self) end

---Whether some text on screen contains this. All spaces are alike, and so are all apostrophes. Use it in a test.
---```lua
---assert(match:shows("Lancer"))
---```
---@param self Match
---@param text string
---@return boolean
function Match.shows(self, text) end

---What has played since the last call: names, and tones as `440 Hz`. Use it in a test.
---```lua
---match:press("roll")
---assert(match:sounds()[1] == "dice")
---```
---@param self Match
---@return string[]
function Match.sounds(self) end

---Saves the screen as a PNG file, at a path in or below the current folder. Use it in a test.
---```lua
---match:shot("start.png")
---```
---@param self Match
---@param file string
function Match.shot(self, file) end
