//! A game is a guest: nothing that it does may hang the host, crash it, or take all the memory.

use std::time::Instant;

use crate::faulty_games::{IN_A_MOVE, IN_THE_VIEW};
use crate::support::{Desk, Ran};

/// `--nocapture` shows how long each took to be stopped.
fn run(desk: &Desk, label: &str, line: &str) -> Ran {
    let began = Instant::now();
    println!("{label:.110}");
    let ran = desk.capped(line);
    println!("  stopped in {:.2} s", began.elapsed().as_secs_f64());
    ran
}

/// Each must fail with a message that has one of these words.
#[track_caller]
fn stopped(game: &str, words: &[&str], snippets: &[&str]) {
    let desk = Desk::new();
    for snippet in snippets {
        desk.write("g/game.toml", "api = 1").write("g/main.lua", game.replace("SNIPPET", snippet));
        let ran = run(
            &desk,
            snippet,
            if game == IN_A_MOVE { "shot g -o a.png --press go --json" } else { "shot g -o a.png --json" },
        );
        let problems = if ran.status == 1 { ran.problems() } else { Vec::new() };
        let is_expected =
            |only: &String| only.starts_with("g/main.lua:") && words.iter().any(|word| only.contains(word));
        assert!(matches!(&problems[..], [only] if is_expected(only)), "{snippet}\n{problems:?} {:.500}", ran.stderr);
    }
}

#[test]
fn loops_wherever_they_hide() {
    let loops = [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "xpcall(function() while true do end end, function() while true do end end)",
        "xpcall(error, function() while true do end end)",
        "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
        "table.sort({ 1, 2 }, function() while true do end end)",
        "('x'):gsub('.', function() while true do end end)",
        "error(setmetatable({}, { __tostring = function() while true do end end }))",
        "coroutine.wrap(function() local c <close> = setmetatable({}, { __close = function() while true do end end }) while true do end end)()",
        "local m = {} local o = setmetatable({}, m) function m.__close() local a <close> = o local b <close> = o while true do end end pcall(m.__close)",
        "string.sub, string.match, string.format = function() while true do end end, nil, nil while true do end",
        "while true do dice.rolls(10000) end",
        "while true do print(('x'):rep(999)) end",
    ];
    stopped(IN_A_MOVE, &["ran for too long"], &loops);
    stopped(IN_THE_VIEW, &["ran for too long"], &loops[..1]);
    stopped("SNIPPET", &["ran for too long"], &loops[..1]);
}

#[test]
fn work_that_lua_does_without_running_an_instruction() {
    stopped(
        IN_A_MOVE,
        &["for too long", "cannot have more than"],
        &[
            "('a'):rep(40):match(('a*'):rep(30) .. 'b')",
            "('a'):rep(40):find(('a?'):rep(40) .. ('a'):rep(40))",
            "('a'):rep(5000):gsub('(.-)(.-)(.-)%3b', '')",
            "for _ in ('('):rep(900000):gmatch('%b()') do end",
            "('a'):rep(900000):find(('a'):rep(400000) .. 'b', 1, true)",
            "while true do pcall(string.find, ('a'):rep(4000), '.-.-b') end",
            "local a = ('\\0'):rep(1000000) local b = a .. 'x' while true do local _ = a < b end",
            "local t, a = {}, ('\\0'):rep(900000) for i = 1, 60 do t[a .. i] = 1 end while true do pairs(t) end",
            "while true do table.move({}, 1, 4000000, 2) end",
            "table.move({}, 1, math.maxinteger - 1, 2)",
            "table.insert(setmetatable({}, { __len = function() return math.maxinteger - 1 end }), 1, 1)",
            "local t = {} for i = 61, 0, -1 do t[1 << i] = 1 end while true do table.remove(t, 1) end",
            "table.concat(setmetatable({}, { __index = function() return '' end }), '', 1, math.maxinteger)",
            "local long = ('été '):rep(3000) while true do text.letters(long) text.sub(long, 2) end",
        ],
    );
    stopped(
        IN_THE_VIEW,
        &["for too long", "draws too much"],
        &["for i = 1, 1e9 do draw.measure(('mot '):rep(4000) .. i, { size = 2000, w = 9, h = 9 }) end"],
    );
}

#[test]
fn memory_in_lua_and_in_the_host() {
    stopped(
        IN_A_MOVE,
        &["memory"],
        &[
            "local s = 'x' while true do s = s .. s end",
            "while true do pcall(string.rep, 'xy', 1 << 40) end",
            "local s = ('x'):rep(900000) s:gsub('.', s)",
            "local s = ('x'):rep(900000) while true do table.insert(state.list, s .. #state.list) end",
            "local t = {} for i = 1, 40000 do t[i] = i end while true do timer.after(1, 'go', t) end",
        ],
    );
    stopped(
        IN_A_MOVE,
        &["memory", "too long"],
        &[
            "local t while true do t = { t, {}, {} } end",
            "local t = {} while true do pcall(function() t = { t, ('x'):rep(5000) } end) end",
            "local t = {} while true do t[#t + 1] = coroutine.create(print) end",
        ],
    );
    stopped(
        IN_A_MOVE,
        &["0 bytes", "cannot have `__gc`"],
        &["error(#(''):rep(math.maxinteger) .. ' bytes')", "setmetatable({}, { __gc = print })"],
    );
}

#[test]
fn depth() {
    stopped(
        IN_A_MOVE,
        &["stack overflow", "tables deep", "too long"],
        &[
            "local function f() return 1 + f() end f()",
            "local function f() ('x'):gsub('.', f) end f()",
            "local function f() coroutine.wrap(f)() end f()",
            "local t = setmetatable({}, {}) getmetatable(t).__index = function(t, k) return t[k] .. '' end print(t.x)",
            "for _ = 1, 200000 do state.list = { state.list } end",
            "local t = {} for _ = 1, 200000 do t = { t } end timer.after(1, 'go', t)",
        ],
    );
    stopped("SNIPPET", &["overflow", "limit"], &[&format!("return {}1{}", "(".repeat(50_000), ")".repeat(50_000))]);
}

#[test]
fn floods() {
    let slow = "for _ = 1, 1e7 do end";
    stopped(
        IN_A_MOVE,
        &["already 1000 timers", "more than 100 sounds", "between two frames"],
        &[
            "while true do timer.after(1) end",
            "while true do sound.tone(440, 10) end",
            &format!("for _ = 1, 900 do timer.after(0, 'slow') end end function game.moves.slow() {slow}"),
            &format!("timer.after(5) end function game.update() {slow} {slow} {slow} {slow}"),
        ],
    );
    stopped(
        IN_THE_VIEW,
        &["draws too much", "too long to paint", "points at most", "2000 controls"],
        &[
            "while true do draw.rect(0, 0, 9, 9, 'ink') end",
            "while true do draw.push() end",
            "for i = 1, 1e9 do input.key(utf8.char(0x4e00 + i), 'go') end",
            "for i = 1, 20000 do draw.circle(640, 360, 900, '#ff000011') end",
            "for i = 1, 20000 do draw.rect(0, 0, 1280, 720, '#ff000011') end",
            "for i = 1, 9000 do draw.picture('🐕', 0, 0, 2000 + i, 2000 - i / 9, { rotation = 0.1 }) end",
            "local p = {} for i = 1, 90000 do p[i] = i % 720 end draw.polygon(p, 'ink')",
        ],
    );
}

/// Calls every function of the API with each odd value in each place, and in each field of its table.
const ODD_CALLS: &str = r#"
local ODD = { 0 / 0, 1 / 0, -1 / 0, 1e308, -1e6, 1e6, 1e-300, 0, -1, math.maxinteger, math.mininteger, '', '\xff', ('é'):rep(9000), {}, print, true }
local USUAL = { CALLS }
local function try_all(wanted)
  local name = USUAL[board.options.call][1]
  for _, odd in ipairs(USUAL[board.options.call][2] == wanted and ODD or {}) do
    local usual = table.move(USUAL[board.options.call], 3, 12, 1, {})
    for place, value in ipairs(usual) do
      usual[place] = odd
      pcall(name, table.unpack(usual))
      usual[place] = value
      for field, part in pairs(type(value) == 'table' and value or {}) do
        value[field] = odd
        if value.id and field ~= 'id' then value.id = tostring({}) .. tostring(odd):sub(1, 9):gsub('%W', '') .. field end
        if pcall(name, table.unpack(usual)) and name == draw.push then draw.die(0, 0, 99, 3) draw.text('a🐕', 0, 0) draw.pop() end
        value[field] = part
      end
    end
  end
end
return { setup = function() return {} end, moves = { go = function() try_all('move') end, idle = function() end }, update = function() end,
  view = function() ui.area { id = 'go', x = 0, y = 0, w = 9, h = 9 } try_all('view') end }"#;

#[test]
fn odd_numbers_and_texts_in_every_call() {
    let (shape, control) = (
        "'ink', { radius = 9, outline = 'ink', thickness = 2, opacity = 1 }",
        "id = 'a', x = 1, y = 1, w = 99, h = 99",
    );
    let text = "{ size = 20, min_size = 9, w = 99, h = 99, opacity = 1 }";
    let in_view = [
        "draw.background, 'ink'".to_owned(),
        format!("draw.rect, 1, 1, 99, 99, {shape}"),
        "draw.rect, 1, 1, 99, 99, 'ink'".into(),
        format!("draw.circle, 1, 1, 99, {shape}"),
        format!("draw.polygon, {{ 1, 1, 99, 1, 9, 99 }}, {shape}"),
        "draw.line, 1, 1, 99, 99, 'ink', { thickness = 2 }".into(),
        "draw.polyline, { 1, 1, 99, 1 }, 'ink', { thickness = 2 }".into(),
        format!("draw.text, 'a', 1, 1, {text}"),
        format!("draw.measure, 'a', {text}"),
        "draw.picture, 'a.png', 1, 1, 99, 99, { rotation = 1, columns = 256, rows = 3, frame = 2, opacity = 1 }".into(),
        "draw.icon, 'star', 1, 1, 99, 'ink'".into(),
        "draw.die, 1, 1, 99, 3, { rolling = 0.5 }".into(),
        "draw.pawn, 1, 1, 99, 1".into(),
        "draw.push, { x = 1, y = 1, rotation = 1, scale = 1, scale_x = 1, scale_y = 1, opacity = 1, clip = { x = 0, y = 0, w = 9, h = 9 } }".into(),
        format!("ui.button, {{ {control}, text = 'a', size = 20, arg = 1, key = 'a' }}"),
        format!("ui.field, {{ {control}, value = 'a', size = 20 }}"),
        format!("ui.drag, {{ {control} }}"),
        "input.key, 'a', 'go', 1".into(),
    ];
    let in_a_move = "dice.roll, 6; dice.rolls, 2, 6; dice.int, 1, 6; dice.pick, { 1 }; dice.shuffle, { 1, 2 }; math.random, 1, 6; \
        timer.after, 9, 'idle', 1; timer.animate, 9, 'idle'; timer.every, 9, 'idle'; timer.cancel, 1; timer.progress, 1; quiz.draw, 1, 'answer'; quiz.review, 1, 'answer'; \
        quiz.deal, 2, 'choices'; quiz.ask, 1, 1, 'idle', { label = 'a' }; quiz.choices, 1, 3; quiz.mark, 1, 'a'; quiz.record, 1, 1, true; \
        sound.play, 'step', { times = 2, during = 1 }; sound.tone, 440, 1; text.upper, 'a'; text.len, 'a'; text.sub, 'abc', 1, 2; \
        text.letters, 'a'; text.plain, 'a'; text.format, '{a}', { a = 1 }; input.down, 'a'";
    let calls =
        in_view.iter().map(|call| (call.as_str(), "view")).chain(in_a_move.split("; ").map(|call| (call, "move")));
    let calls: Vec<String> =
        calls.map(|(call, place)| format!("{{ {} }}", call.replacen(", ", &format!(", '{place}', "), 1))).collect();
    let desk = Desk::new();
    desk.write("g/game.toml", "api = 1\n[options.call]\ntype = 'integer'\ndefault = 1")
        .write("g/main.lua", ODD_CALLS.replace("CALLS", &calls.join(",\n")))
        .write_picture("g/a.png", [1, 2, 3]);
    for (number, call) in (1..).zip(&calls) {
        let ran = run(&desk, call, &format!("shot animaux --game g --set call={number} --press go -o a.png"));
        let is_stopped = ran.status == 1 && ["too much", "too long"].iter().any(|words| ran.stderr.contains(words));
        assert!(ran.status == 0 || is_stopped, "{call}\n{:.900}", ran.stderr);
    }
}

#[test]
fn pictures_that_refer_to_other_files_or_take_hours() {
    let desk = Desk::new();
    let svg = |inside: &str| format!("<svg xmlns='http://www.w3.org/2000/svg' width='99' height='99'>{inside}</svg>");
    desk.write("g/game.toml", "api = 1")
        .write("g/main.lua", IN_THE_VIEW.replace("SNIPPET", "draw.picture('a.svg', 0, 0, 700, 700)"));
    desk.write_picture("secret.png", [255, 0, 170]);
    for secret in ["../secret.png".to_owned(), desk.path("secret.png").display().to_string()] {
        desk.write("g/a.svg", svg(&format!("<image href='{secret}' width='99' height='99'/>")));
        assert_eq!(crate::support::count_of([255, 0, 170], &desk.shot("g")), 0);
    }
    let doubling =
        |level: usize| format!("<g id='g{}'>{}</g>", level + 1, format!("<use href='#g{level}'/>").repeat(2));
    for heavy in [
        "<filter id='f'><feTurbulence baseFrequency='0.1' numOctaves='9999999'/></filter><rect width='99' height='99' filter='url(#f)'/>".to_owned(),
        format!("<circle id='g0' r='99' opacity='0.1'/>{}", (0..40).map(doubling).collect::<String>()),
        "<g>".repeat(90_000) + &"</g>".repeat(90_000),
    ] {
        let ran = run(desk.write("g/a.svg", svg(&heavy)), &heavy, "check g --json");
        assert!(ran.status == 1 && ran.problems()[0].starts_with("g/a.svg:1: error:"), "{heavy:.80} {}", ran.stderr);
    }
}

#[cfg(unix)]
#[test]
fn links_that_leave_the_folder() {
    let desk = Desk::new();
    desk.write("secret/key.lua", "error('read')")
        .write("g/game.toml", "api = 1")
        .write_picture("secret/a.png", [1, 2, 3]);
    for (link, to) in
        [("g/key.lua", "secret/key.lua"), ("g/out", "secret"), ("g/a.png", "secret/a.png"), ("g/self", "g")]
    {
        std::os::unix::fs::symlink(desk.path(to), desk.path(link)).unwrap();
    }
    for snippet in ["require('key')", "require('out.key')", "draw.picture('a.png', 0, 0, 9, 9)"] {
        let ran = run(desk.write("g/main.lua", IN_THE_VIEW.replace("SNIPPET", snippet)), snippet, "check g");
        assert!(ran.status == 1 && !ran.stdout.contains("error: read"), "{}", ran.stdout);
        std::fs::remove_file(desk.path("g/self")).ok();
    }
}
