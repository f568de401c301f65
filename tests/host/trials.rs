//! What `marelle check` finds by playing a game.

use crate::support::{Desk, assert_each_starts_with};

/// The move is on line 3, and the view on line 5.
fn findings(desk: &Desk, in_the_move: &str, in_the_view: &str, arguments: &str) -> Vec<String> {
    let main = format!(
        "local game, outside = {{ moves = {{}} }}, 0
        function game.setup() return {{ n = 0 }} end
        function game.moves.go(state) state.n = state.n + 1 {in_the_move} end
        function game.view(state) local function box(id, x, y, side) ui.area {{ id = id, move = 'go', x = x, y = y, w = side, h = side }} end
          {in_the_view}
        end
        return game"
    );
    desk.write("g/game.toml", "api = 1\nplayers = { max = 8 }").write("g/main.lua", main);
    desk.line(&format!("check g --json{arguments}")).problems()
}

const BUTTON: &str = "ui.button { id = 'go', x = 0, y = 0, w = 99, h = 99 }";

#[test]
fn a_dead_end_is_an_error_that_its_seed_repeats() {
    let (desk, view) = (Desk::new(), format!("if not state.stuck then {BUTTON} end"));
    let rarely = "state.stuck = #players == 8 and state.n > 3";
    let found = findings(&desk, rarely, &view, "");
    assert_each_starts_with(&found, &["g/main.lua:4: error: This match reaches a dead end"]);
    assert!(found[0].ends_with("{ n = 4, stuck = true } To see it again: --seed 3"), "{found:?}");
    assert_eq!(findings(&desk, rarely, &view, " --seed 3"), found);
    assert_eq!(findings(&desk, rarely, &view, " --seed 1"), [""; 0]);
}

#[test]
fn stray_controls_are_warnings_that_name_the_screen() {
    let desk = Desk::new();
    for (view, words) in [
        ("box('a', 0, 700, 99)", "The control `a` leaves a 16:9 screen."),
        ("box('a', screen.h * 1.3, 0, 99)", "The control `a` leaves a 4:3 screen."),
        ("box('a', 0, 0, 99) box('b', 50, 50, 99)", "The control `b` overlaps `a` on a 16:9 screen."),
        ("box('a', 0, 0, 99) box('b', 0, 0, 99)", "The control `b` overlaps `a`"),
        ("box('a', 1100, 600, 99)", "The control `a` lies under the host bar on a 16:9 screen."),
    ] {
        assert_each_starts_with(&findings(&desk, "", view, ""), &[&format!("g/main.lua:4: warning: {words}")]);
    }
    for fine in ["box('a', 0, 0, 99) box('b', 99, 0, 99)", "box('under', 0, 0, 500) box('b', 50, 50, 99)"] {
        assert_eq!(findings(&desk, "", fine, ""), [""; 0]);
    }
}

#[test]
fn a_text_in_one_language_of_two_is_a_warning() {
    let desk = Desk::new();
    let view = format!("{BUTTON} draw.text('7', 0, 0) draw.text({{ fr = 'Gagné' }}, 0, 0)");
    let expected = [
        "g/main.lua:3: warning: The text `Square` has no French translation.",
        "g/main.lua:5: warning: The text `Gagné` has no English translation.",
    ];
    let asks = "if state.n == 1 then quiz.ask(nil, 1, 'go', { label = { en = 'Square' } }) end";
    assert_each_starts_with(&findings(&desk, asks, &view, ""), &expected);
    findings(&desk, "", BUTTON, "");
    desk.write("g/game.toml", "api = 1\nname = { fr = 'Jeu' }");
    assert_each_starts_with(
        &desk.line("check g --json").problems(),
        &["g/game.toml:2: warning: This text has no English"],
    );
}

#[test]
fn a_variable_kept_outside_the_state_is_a_warning() {
    let desk = Desk::new();
    for (in_the_move, shown, what) in [
        ("outside = outside + 1", "outside", "the screen"),
        ("outside = outside + 1 state.m = outside", "1", "`state.m`"),
    ] {
        let found = findings(&desk, in_the_move, &format!("{BUTTON} draw.text({shown}, 0, 0)"), "");
        assert!(
            matches!(&found[..], [only] if only.contains(&format!("warning: Reloading changes {what}"))),
            "{found:?}"
        );
    }
}

#[test]
fn bots_drag_and_steer() {
    let desk = Desk::new();
    let view =
        "ui.drag { id = 'a', x = 0, y = 0, w = 99, h = 99 } ui.drop { id = 'go', x = 200, y = 0, w = 99, h = 99 }";
    assert_each_starts_with(&findings(&desk, "error('dropped')", view, ""), &["g/main.lua:3: error: dropped"]);
    let steers = "end function game.update() assert(not input.down('left'), 'steered')";
    assert_each_starts_with(&findings(&desk, steers, "", ""), &["g/main.lua:3: error: steered"]);
}
