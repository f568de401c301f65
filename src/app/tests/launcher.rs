//! The launcher, the user's own files, and what is remembered between lessons.

use super::*;

const GAME: &str = "return { moves = { go = function() sound.play('a.wav') end }, setup = function() return {} end,
  view = function() ui.button { id = 'go', text = 'Allez', x = 0, y = 0, w = 99, h = 99 } end }";

const ALL: &str =
    "goose memory quiz-grid crossword race word-search bingo yahtzee hangman basket secret-word own-words";

fn is_enabled(app: &mut App, id: &str) -> bool {
    app.ui.find(|control| control.id == id).is_some()
}

#[test]
fn a_board_appears_with_its_file_and_is_found_by_any_of_its_words() {
    let home = Home::new();
    let mut app = home.launch(None, None);
    home.write("boards/ferme/b.toml", BOARD.replace("le chat", "le bœuf égaré"));
    wait_for(&mut app, "2 cartes");
    app.handle(Event::Text("EGARE boeuf".into()));
    assert!(!shows(&mut app, "Les animaux") && shows(&mut app, "2 cartes"));
    press_all(&mut app, &["Memory"]);
    wait_for(&mut app, "Nombre de paires");
    assert!(shows(&mut app, "Mots") && !shows(&mut app, "Accents"));
}

#[test]
fn a_search_selects_the_board_with_that_title_over_one_with_that_word() {
    let home = Home::new();
    home.write("boards/b.toml", BOARD.replace("Mots", "Au zoo"));
    let mut app = home.launch(None, None);
    app.handle(Event::Text("zoo".into()));
    assert!(shows(&mut app, "Les animaux"));
    press_all(&mut app, &["play-goose"]);
    wait_for(&mut app, "Jeu de l’oie  ·  2 cartes");
}

#[test]
fn a_board_offers_only_the_games_that_can_play_it() {
    let home = Home::new();
    home.write("boards/bare.toml", "title = 'Sans cartes'");
    home.write("boards/talk.toml", "[[cards]]\nprompt = 'Parlez de vous.'");
    let mut app = home.launch(None, None);
    let mut offered = |board: &str| {
        press_all(&mut app, &[board]);
        app.scene()
            .enabled_controls()
            .filter_map(|control| control.id.strip_prefix("play-"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(offered("board-animaux"), ALL);
    assert_eq!(offered("board-talk"), "goose quiz-grid yahtzee");
    assert_eq!(offered("board-bare"), "goose");
    assert_eq!(offered("no-board"), ALL);
    assert!(is_enabled(&mut app, "open-simon") && is_enabled(&mut app, "open-chuck-a-luck"));
}

#[test]
fn a_broken_game_is_a_tile_with_its_error_and_opens_once_mended() {
    let home = Home::new();
    home.write("games/mine/game.toml", "api = 1");
    home.write("games/mine/main.lua", "\nwhile true do end");
    let mut app = home.launch(None, None);
    press_all(&mut app, &["no-board"]);
    wait_for(&mut app, "main.lua, ligne 2");
    assert!(is_enabled(&mut app, "play-goose"));
    press_all(&mut app, &["open-mine"]);
    wait_for(&mut app, "ran for too long");
    home.write("games/mine/a.wav", "not a sound");
    home.write("games/mine/main.lua", GAME);
    wait_for(&mut app, "Commencer");
    press_all(&mut app, &["start", "go", "go"]);
    assert!(shows(&mut app, "a.wav") && app.errors().is_empty());
    press_all(&mut app, &["host-dismiss", "go"]);
    assert!(!shows(&mut app, "a.wav"));
}

#[test]
fn a_dropped_file_opens_or_says_what_is_wrong_and_the_match_left_is_kept() {
    let home = Home::new();
    let mut app = home.launch(Some(&DEFAULTS.board), Some("2"));
    press_all(&mut app, &["roll"]);
    app.handle(Event::File(home.write("elsewhere/a.pdf", "%PDF\0")));
    wait_for(&mut app, "est un PDF");
    app.handle(Event::File(home.write("elsewhere/b.toml", BOARD)));
    wait_for(&mut app, "Mots");
    press_all(&mut app, &["host-home"]);
    assert!(is_enabled(&mut app, "resume"));
}

#[test]
fn names_and_a_players_own_picture_are_remembered() {
    let home = Home::new();
    let photo = home.write("elsewhere/photo.JPG", "");
    let mut app = home.launch(Some("race"), None);
    press_all(&mut app, &["name-2"]);
    app.handle(Event::Text("Zoé \"=1+1\"".into()));
    press_all(&mut app, &["pawn-2"]);
    app.handle(Event::File(photo.clone()));
    assert!(shows(&mut app, "abîmé"));
    image::RgbImage::new(2000, 1000).save(&photo).unwrap();
    app.handle(Event::File(photo.clone()));
    press_all(&mut app, &["done", "host-home"]);
    drop(app);
    std::fs::remove_file(photo).unwrap();

    let mut app = home.launch(Some("race"), None);
    press_all(&mut app, &["start"]);
    assert!(played(&app).settings().players[1].picture.as_ref().unwrap().starts_with("~/pawns/"));
    assert!(shows(&mut home.launch(Some("memory"), None), "Zoé \"=1+1\""));
}

#[test]
fn settings_that_cannot_be_read_are_reported_and_not_overwritten() {
    for (text, words) in
        [("format = 2", "plus récente"), ("speed = 'warp'", "illisible"), ("sound = tr", "supprimez le fichier")]
    {
        let home = Home::new();
        let file = home.write("settings.toml", text);
        let mut app = home.launch(None, None);
        assert!(shows(&mut app, words), "{text}");
        press_all(&mut app, &["language"]);
        assert!(shows(&mut app, "My boards") && std::fs::read_to_string(file).unwrap() == text);
    }
}
