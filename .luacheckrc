std = "lua54"
-- stylua wraps the code; what stays long is a sentence.
max_line_length = false
read_globals = { "board", "dice", "draw", "input", "players", "quiz", "screen", "sound", "text", "timer", "ui" }
files["**/tests/**"] = { read_globals = { "check", "expect", "play", "test" } }
files["benches/peers/love"] = { globals = { "love" } }
