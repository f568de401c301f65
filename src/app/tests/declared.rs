//! All that a manifest declares has a form, and a board's script has its pictures.

use super::*;

const MANIFEST: &str = "api = 1\ncards = true\nboard_script = true
[options.mascot]\ntype = 'picture'\ndefault = '🐈'
[card_fields.taboo]\ntype = 'text'
[card_fields.clue]\ntype = 'picture'
[lists.places]\nkey = 'number'
fields.number = { type = 'integer', min = 1, required = true }
fields.name = { type = 'text', required = true }
fields.photo = { type = 'picture' }";
const GAME: &str = "return { setup = function() return {} end, moves = {}, view = function()
  draw.text('mascot ' .. board.options.mascot, 0, 0)
  if board.script then require(board.script)() end
end }";
const DOT: &str = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='4'/></svg>";

fn write_the_game(home: &Home, heading: &str) -> PathBuf {
    home.write("games/hunt/game.toml", MANIFEST);
    home.write("games/hunt/main.lua", GAME);
    home.write("boards/b.toml", format!("game = 'hunt'\n{heading}\n[[cards]]\nprompt = 'dog'\nanswer = 'le chien'"))
}

#[test]
fn the_workshop_edits_a_picture_option_a_cards_fields_and_a_list() {
    let home = Home::new();
    let file = write_the_game(&home, "");
    let mut app = app_on(platform(), None);
    app.apply(Route::Workshop(platform().file(&file)).go());
    wait_for(&mut app, "mascot");
    press_all(&mut app, &["options", "mascot-pick", "topic-1", "found-1", "list-places", "add-entry", "add-entry"]);
    fill(&mut app, "name-value", "la gare");
    press_all(&mut app, &["photo-pick"]);
    app.handle(Event::File(home.write("elsewhere/gare.svg", DOT)));
    press_all(&mut app, &["entry-previous", "remove-entry", "done", "done", "card-1", "card-details", "card-fields"]);
    fill(&mut app, "taboo-value", "aboyer");
    app.close();
    let board = Target::of_board(platform().file(&file)).load(&platform()).into_game().unwrap().board;
    assert!(board.options["mascot"].as_text().is_some_and(|picture| picture != "🐈"));
    let [place] = &board.lists["places"][..] else { panic!("{:?}", board.lists) };
    assert!(place["number"].to_string() == "2" && place["name"].to_string() == "la gare");
    assert!(place["photo"].to_string().ends_with("gare.svg"));
    assert!(std::fs::read_to_string(file).unwrap().contains("taboo = \"aboyer\""));
}

#[test]
fn the_set_up_screen_steps_through_pictures_and_a_script_draws_one_that_lies_beside_it() {
    let home = Home::new();
    write_the_game(&home, "script = 'own.lua'");
    home.write("boards/own.lua", "return function() draw.picture('art/dot.svg', 0, 0, 9, 9) end -- 'gone.png'");
    let picture = home.write("boards/art/dot.svg", DOT);
    let mut app = home.launch(Some("b"), None);
    press_all(&mut app, &["mascot-next", "start"]);
    assert!(shows(&mut app, "mascot art/dot.svg") && app.errors().is_empty());
    assert!(game(&app).named_files.iter().any(|file| file.path() == picture));
}
