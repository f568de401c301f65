//! Whatever a game does wrong, it is told so with its file and line.

use crate::support::Desk;

/// Each snippet runs on line 3, in a move.
pub const IN_A_MOVE: &str = "local game = { moves = {}, setup = function() return { list = {} } end }
function game.moves.go(state)
  SNIPPET
end
function game.view() ui.button { id = 'go', x = 0, y = 0, w = 99, h = 99 } end
return game";

/// Each snippet runs on line 3, in the view.
pub const IN_THE_VIEW: &str =
    "local game = { moves = { go = function() end }, setup = function() return { list = {} } end }
function game.view(state)
  SNIPPET
end
return game";

#[track_caller]
pub fn expect(game: &str, line: usize, cases: &[(&str, &str)]) {
    let desk = Desk::new();
    for (snippet, words) in cases {
        desk.write("g/game.toml", "api = 1").write("g/main.lua", game.replace("SNIPPET", snippet));
        let ran = desk.line("check g --json");
        let problems = ran.problems();
        let is_expected =
            |only: &String| only.starts_with(&format!("g/main.lua:{line}: error: ")) && only.contains(words);
        assert!(ran.status == 1 && matches!(&problems[..], [only] if is_expected(only)), "{snippet}\n{problems:?}");
    }
}

#[test]
fn there_are_no_files_processes_or_bytecode() {
    let withheld = ["io.open('x')", "os.exit()", "load('x')", "dofile('x')", "debug.sethook()", "package.path = 1"];
    expect(IN_A_MOVE, 3, &withheld.map(|snippet| (snippet, "A game has no")));
    expect(
        IN_A_MOVE,
        3,
        &[
            ("string.dump(print)", "dump"),
            ("require('../other')", "is outside the game's folder"),
            ("require('sandbox')", "in the game's folder"),
        ],
    );
}

#[test]
fn a_slip_is_named_with_its_remedy() {
    expect(
        IN_A_MOVE,
        3,
        &[
            ("print(plyers)", "`plyers` is not defined. Did you mean `players`?"),
            ("score = 1", "`score` is not declared"),
            ("timer.after(1, 'og')", "There is no move `og` in `game.moves`. Did you mean `go`?"),
            ("dice.int(3, 1)", "`high` must be 3 or more"),
            ("board.options.x = 1", "`board` is read-only"),
            ("quiz.ask(nil, 1, 'go') quiz.ask(nil, 1, 'go')", "only one question"),
            ("quiz.ask(nil, 9, 'go')", "`seat` must be from 1 to 2"),
            ("coroutine.yield()", "use `timer.after`"),
            ("local x = = 1", "unexpected symbol"),
        ],
    );
    expect(
        IN_THE_VIEW,
        3,
        &[
            ("draw.rectangle()", "Did you mean `draw.rect`?"),
            ("draw.rect(0, 0, 9, 9, 'acent')", "Did you mean `accent`?"),
            ("draw.rect(0, 0, 0/0, 9)", "`w` must be a number"),
            ("draw.text('a', 0, 0, { colour = 'ink' })", "Did you mean `color`?"),
            ("draw.picture('a.png', 0, 0, 9, 9)", "has no emoji or file `a.png`"),
            ("ui.area { id = 'og', x = 0, y = 0, w = 9, h = 9 }", "There is no move `og`"),
            ("for _ = 1, 2 do ui.area { id = 'go', x = 0, y = 0, w = 9, h = 9 } end", "Two controls have the id `go`"),
            ("input.key('escape', 'go')", "one lower-case character"),
        ],
    );
}

#[test]
fn each_call_has_its_place() {
    expect(
        IN_A_MOVE,
        3,
        &[("draw.text('a', 0, 0)", "It belongs in `view`"), ("print(screen.w)", "It belongs in `view`")],
    );
    let in_view = ["dice.roll()", "math.random(6)", "timer.after(1)", "quiz.draw()"];
    expect(
        IN_THE_VIEW,
        3,
        &in_view.map(|snippet| (snippet, "cannot be used in `view`. It belongs in `setup`, a move")),
    );
    expect(IN_THE_VIEW, 3, &[("state.list[1] = 1", "Make this change in a move")]);
}

#[test]
fn the_state_must_be_a_tree_of_plain_data() {
    expect(
        IN_A_MOVE,
        2,
        &[
            ("state.list[1] = print", "`state.list[1]` is a function"),
            ("state.twin = state.list", "`state.list` and `state.twin` are the same table"),
            ("state.list.up = state", "`state` and `state.list.up` are the same table"),
            ("setmetatable(state.list, {})", "`state.list` has a metatable"),
            ("state.list[1.5] = 1", "has a number as a key"),
            ("state.who = players[1]", "`state.who` is a read-only table"),
            ("state.cut = ('é'):sub(1, 1)", "a letter cut in two"),
            ("for i = 1, 200000 do state.list[i] = i end", "more than 100000 values"),
            ("quiz.ask(nil, 1, 'go')", "asks again without end"),
        ],
    );
}

#[test]
fn a_game_must_have_its_parts_and_an_honest_bot() {
    expect(
        "\n\nSNIPPET",
        3,
        &[
            ("local game = {}", "must end with `return game`"),
            ("return { moves = {}, setup = print }", "has no `view`"),
        ],
    );
    expect(
        IN_THE_VIEW,
        3,
        &[("end function game.bot() return 'go'", "The bot chose `go`, which no enabled control offers")],
    );
}

#[test]
fn simulate_reports_a_match_that_fails_with_its_seed() {
    let desk = Desk::new();
    desk.write("g/game.toml", "api = 1")
        .write("g/main.lua", IN_A_MOVE.replace("SNIPPET", "assert(dice.roll() < 6, 'a six')"));
    let ran = desk.line("simulate g --seed 5 --json");
    assert_eq!((ran.status, ran.problems()), (1, vec!["g/main.lua:3: error: a six".into()]));
    assert_eq!(ran.json()["failed_seed"], "5");
}
