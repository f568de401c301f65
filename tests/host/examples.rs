//! Every example in the docs is run.

use crate::support::{Desk, project};

/// Each fenced block of a page: its language, its text, and all that stands above it.
fn blocks(page: &str) -> Vec<(String, String, String)> {
    let text = std::fs::read_to_string(project(page)).unwrap().replace("\r\n", "\n");
    let parts: Vec<&str> = text.split("```").collect();
    let block = |index: usize| {
        let (language, code) = parts[index].split_once('\n').unwrap();
        (language.to_owned(), code.to_owned(), parts[..index].join("```"))
    };
    (1..parts.len()).step_by(2).map(block).filter(|(language, ..)| ["lua", "toml"].contains(&&**language)).collect()
}

#[track_caller]
fn succeeds(desk: &Desk, line: &str, what: &str) {
    let ran = desk.line(line);
    assert!(ran.status == 0 && !ran.stdout.contains("warning:"), "{what}\n{}{}", ran.stdout, ran.stderr);
}

/// As a reader would: each piece goes above `return game`, and the game must run after each.
fn follow(page: &str, desk: &Desk, mut manifest: String) {
    let mut main = String::new();
    for (language, code, _) in blocks(page) {
        if language == "toml" {
            manifest += &code;
        } else if code.starts_with("test(") {
            desk.write("pig/tests/rules.lua", &code);
            succeeds(desk, "test pig", &code);
        } else if page.ends_with("tutorial.md") || main.is_empty() {
            main += &code.replace("return game", "");
        }
        let piece = if language == "lua" && code.starts_with("function") { code.as_str() } else { "" };
        desk.write("pig/game.toml", &manifest).write("pig/main.lua", format!("{main}{piece}\nreturn game"));
        if !main.is_empty() {
            succeeds(desk, if main.contains("ui.") { "check pig --seed 2" } else { "shot pig -o a.png" }, &code);
            if code.contains("game.pages") {
                succeeds(desk, "print pig -o a.pdf", &code);
            }
        }
        desk.write("pig/main.lua", format!("{main}\nreturn game"));
    }
}

#[test]
fn the_tutorial_runs_at_every_step_and_ends_in_a_sound_game() {
    let desk = Desk::new();
    follow("docs/tutorial.md", &desk, String::new());
    for line in ["check pig", "check animaux --game pig", "test pig", "pack pig -o pig.marelle"] {
        succeeds(&desk, line, line);
    }
    assert_eq!(desk.line("simulate pig --games 50 --json").json()["unfinished"], 0);
}

#[test]
fn the_page_on_games_runs() {
    follow("docs/games.md", &Desk::new(), "api = 1\n".into());
}

#[test]
fn the_buzzer_of_the_page_on_phones_runs() {
    follow("docs/phones.md", &Desk::new(), String::new());
}

#[test]
fn the_boards_themes_and_scripts_of_the_other_pages_are_sound() {
    let (desk, mut count) = (Desk::new(), 0);
    let pages =
        std::fs::read_dir(project("docs")).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let pages = pages
        .filter(|page| page.ends_with(".md") && !["api.md", "games.md", "phones.md", "tutorial.md"].contains(&&**page));
    for page in pages.map(|page| format!("docs/{page}")).chain(["README.md".into()]) {
        let (scripts, files): (Vec<_>, _) = blocks(&page).into_iter().partition(|(language, ..)| language == "lua");
        assert!(scripts.len() <= 1, "{page}");
        scripts.iter().for_each(|(_, code, _)| _ = desk.write("effects.lua", code));
        for (_, code, _) in files {
            desk.write("b.toml", &code);
            succeeds(&desk, "check b.toml", &code);
            if code.contains("script =") {
                assert_eq!(desk.line("simulate b.toml --games 100 --json").json()["unfinished"], 0);
            }
            count += 1;
        }
    }
    assert!(count >= 5);
}

/// Runs example number `board.options.example`, in its move or in its view.
const HARNESS: &str = r#"
local game, example = { moves = {} }, board.options.example and require("example-" .. board.options.example) or {}
for name in ("land pass tick open guess place answered"):gmatch("%S+") do game.moves[name] = function() end end
function game.setup()
  local long = timer.after(100)
  return { turn = 1, scores = { 0, 0 }, x = 0, card = 1, deadline = long, animation = long, party = long }
end
function game.update() end
function game.moves.roll(state)
  sound.play("dice")
  state.ran = example.move and example.move(state)
end
function game.view(state)
  if example.view then return example.view(state) end
  ui.button { id = "roll", text = "Lancer", x = 0, y = 0, w = 99, h = 99 }
  ui.drag { id = "apple", x = 100, y = 0, w = 99, h = 99 }
  ui.drop { id = "crate", move = "place", x = 200, y = 0, w = 99, h = 99 }
  ui.field { id = "guess", x = 300, y = 0, w = 99, h = 99 }
end
return game"#;

#[test]
fn every_function_of_the_reference_has_an_example_that_calls_it_and_runs() {
    let (desk, examples) = (Desk::new(), blocks("docs/api.md"));
    let page = std::fs::read_to_string(project("docs/api.md")).unwrap();
    assert_eq!(examples.len(), page.lines().filter(|line| line.starts_with("- `")).count());
    let libraries = ["confetti", "copy", "ease", "keyboard", "layout", "letters", "panel", "seats"]
        .map(|name| format!("local {name} = require('marelle.{name}')\n"));
    let mut tests = String::new();
    for (number, (_, code, above)) in examples.iter().enumerate() {
        let (section, entry) = (above.rsplit("\n## ").next().unwrap(), above.rsplit("\n- `").next().unwrap());
        let name = entry.split('(').next().unwrap();
        assert!(code.contains(name), "{name} is not in its own example");
        let start = format!("local match = play {{ board = 'words.toml', options = {{ example = {number} }} }}");
        let place = if section.starts_with("marelle.") || entry.contains("Use it in `view`") { "view" } else { "move" };
        tests += &match name {
            "test" => code.clone(),
            _ if section.starts_with("Tests") || section.starts_with("Match") => {
                format!("test('{name}', function() local match = play()\n{code} end)\n")
            }
            _ => {
                let module =
                    format!("{}return {{ {place} = function(state)\n{code} return true end }}", libraries.concat());
                desk.write(&format!("g/example-{number}.lua"), module);
                let act = if place == "move" { "match:press('roll') match:expect { ran = true }" } else { "" };
                format!("test('{name}', function() {start} {act} end)\n")
            }
        };
    }
    desk.write("g/game.toml", "api = 1\n[options.example]\ntype = 'integer'\n[options.goal]\ntype = 'integer'")
        .write(
            "g/words.toml",
            "cards = [{ prompt = 'dog', answer = 'le chien' }, { prompt = 'cat', answer = 'le chat' }]",
        )
        .write("g/main.lua", HARNESS)
        .write("g/pop.wav", std::fs::read(project("tests/api-1/stage/pop.wav")).unwrap())
        .write("g/tests/all.lua", tests)
        .write_picture("g/walk.png", [9, 9, 9]);
    let ran = desk.line("test g --json");
    assert_eq!((ran.problems(), &ran.json()["passed"]), (vec![], &examples.len().into()));
}
