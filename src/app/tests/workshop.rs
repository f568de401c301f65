//! From a pasted list to a board that is edited, played, printed and shared.

use super::*;

fn open(home: &Home, text: &str) -> (App, PathBuf) {
    let file = home.write("boards/b.toml", text);
    let mut app = home.launch(None, None);
    press_all(&mut app, &["edit"]);
    wait_for(&mut app, "Environ");
    (app, file)
}

fn read(file: &PathBuf) -> String {
    std::fs::read_to_string(file).unwrap()
}

#[test]
fn a_paste_and_five_clicks_lead_to_the_first_throw() {
    let home = Home::new();
    let mut app = home.launch(None, None);
    app.handle(Event::Paste("La ferme\n\nle chien = dog\nla paille =\nla vache = cow".into()));
    assert!(shows(&mut app, "la vache") && shows(&mut app, "4  ·  la paille"));
    press_all(&mut app, &["accept"]);
    wait_for(&mut app, "Environ");
    press_all(&mut app, &["fit"]);
    wait_for(&mut app, "en 20 min au plus");
    press_all(&mut app, &["play"]);
    wait_for(&mut app, "Commencer");
    press_all(&mut app, &["start", "roll"]);
    let board = read(&super::home().join("boards/la-ferme/la-ferme.toml"));
    assert!(shows(&mut app, "Pixel") && board.contains("length = ") && board.contains("🐄"), "{board}");
}

#[test]
fn the_preview_says_when_its_direction_is_a_guess_and_what_is_on_no_card() {
    let home = Home::new();
    let mut app = home.launch(None, None);
    app.handle(Event::Paste("chaud\tfroid\t/fʁwa/\ngrand\tpetit\t/pəti/".into()));
    assert!(shows(&mut app, "Le sens est deviné") && shows(&mut app, "Colonne 3  ·  /fʁwa/, /pəti/"));
    press_all(&mut app, &["swap"]);
    assert!(!shows(&mut app, "Le sens est deviné"));
}

#[test]
fn each_change_is_saved_among_the_comments_and_undo_takes_all_back() {
    let home = Home::new();
    let before = format!("# Mine\n{BOARD}");
    let (mut app, file) = open(&home, &before);
    press_all(&mut app, &["add"]);
    fill(&mut app, "answer", "le vélo / la \"bici\"");
    wait_for(&mut app, "rien à montrer");
    press_all(&mut app, &["suggestion-1", "up", "spot-7", "pin", "spot-4", "effect-next", "effect-next"]);
    fill(&mut app, "to-value", "11");
    press_all(&mut app, &["done", "card-1", "remove"]);
    let game = load(file.to_str().unwrap()).game.unwrap();
    let [new, cat] = &game.board.cards[..] else { panic!("{}", read(&file)) };
    assert!(new.answers == ["le vélo", "la \"bici\""] && new.picture.as_deref() == Some("🚲") && new.square == Some(7));
    assert!(
        cat.answers == ["le chat"]
            && read(&file).starts_with("# Mine")
            && read(&file).contains("effect = \"jump\"\nto = 11")
    );
    while app.press_named("undo").is_ok() {}
    assert_eq!(read(&file), before);
}

#[test]
fn an_edit_made_elsewhere_is_followed_and_never_overwritten() {
    let home = Home::new();
    let (mut app, file) = open(&home, BOARD);
    press_all(&mut app, &["card-2"]);
    let theirs = BOARD.replace("'Mots'", "'Mots'\n[[cards]]\nprompt = 'first'");
    home.write("boards/b.toml", &theirs);
    fill(&mut app, "answer", "un chat");
    assert_eq!(read(&file), theirs.replace("'le chat'", "\"un chat\""));
    home.write("boards/b.toml", BOARD.replace("cat", "kitten"));
    fill(&mut app, "answer", "le matou");
    assert_eq!(read(&file), BOARD.replace("cat", "kitten").replace("'le chat'", "\"le matou\""));
}

/// A board of this length is written in the background.
fn long_board() -> String {
    (1..=1000).map(|number| format!("[[cards]]\nprompt = 'word {number}'\nanswer = 'le mot {number}'\n")).collect()
}

/// These threads hold back each job for a moment, so that the next edit comes before it has run.
struct SlowThreads;

impl crate::platform::Workers for SlowThreads {
    fn run(&self, work: Box<dyn FnOnce() + Send>) -> std::io::Result<()> {
        platform().workers.run(Box::new(|| {
            std::thread::sleep(Duration::from_millis(200));
            work();
        }))
    }
}

fn open_a_long_board(home: &Home) -> (App, PathBuf) {
    let file = home.write("boards/mine/b.toml", long_board());
    let mut app = app_on(Platform { workers: std::sync::Arc::new(SlowThreads), ..platform() }, None);
    app.apply(Route::Workshop(platform().file(&file)).go());
    press_all(&mut app, &["card-1"]);
    (app, file)
}

#[test]
fn quick_edits_and_an_undo_on_a_long_board_show_at_once_and_reach_the_file_in_order() {
    let home = Home::new();
    let (mut app, file) = open_a_long_board(&home);
    fill(&mut app, "answer", "le premier");
    assert!(shows(&mut app, "le premier"));
    strike(&mut app, "ctrl-z");
    press_all(&mut app, &["redo", "card-2"]);
    fill(&mut app, "answer", "le brouillon");
    fill(&mut app, "answer", "le second");
    press_all(&mut app, &["up", "card-3", "remove", "undo", "card-4", "remove"]);
    app.close();
    let draft = crate::board::Draft::parse(&read(&file)).unwrap();
    let answers: Vec<&str> = draft.cards().iter().map(|card| &*card.answers[0]).collect();
    assert_eq!((&answers[..4], answers.len()), (&["le second", "le premier", "le mot 3", "le mot 5"][..], 999));

    while app.press_named("undo").is_ok() {}
    app.close();
    assert!(read(&file) == long_board());
}

#[test]
fn a_long_board_that_cannot_be_written_waits_and_never_overwrites_another_programs_work() {
    let home = Home::new();
    let (mut app, file) = open_a_long_board(&home);
    std::fs::remove_dir_all(file.parent().unwrap()).unwrap();
    fill(&mut app, "answer", "le premier");
    wait_for(&mut app, "Pas encore enregistré");
    fill(&mut app, "prompt", "the first");
    home.write("boards/mine/b.toml", BOARD);
    wait_for(&mut app, "dans une copie");
    let copy = read(&super::home().join("boards/marelle-b/marelle-b.toml"));
    assert!(read(&file) == BOARD && copy.contains("le premier") && copy.contains("the first"));
}

#[test]
fn typing_that_would_make_a_board_too_large_is_refused_and_quoted() {
    let home = Home::new();
    let full = format!("{BOARD}#{}\n", "-".repeat((20 << 20) - BOARD.len() - 2));
    let file = home.write("boards/b.toml", &full);
    let mut app = app_on(platform(), None);
    app.apply(Route::Workshop(platform().file(&file)).go());
    press_all(&mut app, &["card-1"]);
    fill(&mut app, "answer", "le tout petit chien");
    assert!(shows(&mut app, "écrit\u{a0}: «\u{a0}le tout petit chien") && shows(&mut app, "le chien"));
    assert!(read(&file) == full && app.press_named("undo").is_err());
}

#[test]
fn a_bundled_board_is_copied_when_edited_or_corrected_in_a_match() {
    let home = Home::new();
    let mut app = home.launch(Some(&DEFAULTS.board), Some("2"));
    press_all(&mut app, &["roll"]);
    assert!(app.press_named("host-correct").is_err());
    press_all(&mut app, &["reveal", "host-correct"]);
    fill(&mut app, "correct-answer", "une bête");
    press_all(&mut app, &["host-resume"]);
    assert!(shows(&mut app, "une bête") && shows(&mut app, "Juste"));
    assert!(read(&super::home().join("boards/les-animaux/les-animaux.toml")).contains("une bête"));

    app.apply(Route::Workshop(Target::find("simple", &platform()).unwrap().board.unwrap().location).go());
    fill(&mut app, "title", "À moi");
    assert!(read(&super::home().join("boards/premiers-mots/premiers-mots.toml")).contains("À moi"));
}

#[test]
fn a_board_is_printed_and_shared_with_its_picture_and_a_pack_replaces_nothing() {
    let home = Home::new();
    let (mut app, file) = open(&home, BOARD);
    let photo = home.write("elsewhere/Mon Chien.png", "");
    image::RgbImage::new(20, 10).save(&photo).unwrap();
    press_all(&mut app, &["card-1"]);
    app.handle(Event::File(photo));
    assert!(read(&file).contains("mon-chien.png"));
    press_all(&mut app, &["print", "A3", "make-pdf"]);
    wait_for(&mut app, "marelle-mots.pdf");
    press_all(&mut app, &["host-dismiss", "share", "share-pack"]);
    wait_for(&mut app, "marelle-mots.marelle");
    press_all(&mut app, &["host-dismiss"]);

    let pack = super::home().join("shared/marelle-mots.marelle");
    app.handle(Event::File(pack.clone()));
    wait_for(&mut app, "Commencer");
    let installed = home.write("boards/b/b.toml", "title = 'Changed since'");
    app.handle(Event::File(pack));
    wait_for(&mut app, "b-2");
    assert!(read(&installed) == "title = 'Changed since'" && super::home().join("boards/b-2/mon-chien.png").is_file());
}

#[test]
fn the_caret_stays_in_sight_in_a_text_too_long_for_its_field() {
    let home = Home::new();
    let (mut app, _) = open(&home, BOARD);
    press_all(&mut app, &["card-1", "prompt"]);
    app.handle(Event::Text(format!("{}fin", "un mot de plus, ".repeat(20))));
    let crate::scene::ControlKind::Field { stops, .. } = app.ui.find(|field| field.id == "prompt").unwrap().kind else {
        panic!()
    };
    assert!(stops[0].1 < 0.0 && (0.5..1.0).contains(&stops.last().unwrap().1) && shows(&mut app, "fin"));
}

#[test]
fn a_reversed_card_is_corrected_as_it_was_written() {
    let home = Home::new();
    let board = "[options]\ndirection = 'reverse'\n[[cards]]\nprompt = 'dog'\nanswer = 'le chein'\n";
    let (file, mut app) = (home.write("boards/b.toml", board), home.launch(Some("b"), Some("2")));
    press_all(&mut app, &["roll", "go", "reveal", "host-correct"]);
    fill(&mut app, "correct-answer", "le chien");
    press_all(&mut app, &["Terminé"]);
    assert_eq!(read(&file).replace('"', "'"), board.replace("chein", "chien"));
    assert!(shows(&mut app, "le chien") && !shows(&mut app, "le chein"));
}

#[test]
fn every_key_of_a_board_and_of_a_card_has_its_field() {
    let home = Home::new();
    let (mut app, file) = open(&home, BOARD);
    press_all(&mut app, &["board-details"]);
    fill(&mut app, "board-instruction", "Traduisez.");
    press_all(&mut app, &["icon", "topic-5", "found-1", "card-1", "card-details"]);
    fill(&mut app, "instruction", "Épelez.");
    fill(&mut app, "choices", "le loup / la louve");
    fill(&mut app, "tags", "ferme, maison");
    press_all(&mut app, &["card-answering-next", "card-answering-next", "card-accents-previous", "done"]);
    let board = load(file.to_str().unwrap()).game.unwrap().board;
    assert_eq!((board.instruction.as_deref(), board.icon.as_deref()), (Some("Traduisez."), Some("@fruits")));
    let card = &board.cards[0];
    assert!(card.choices == ["le loup", "la louve"] && card.tags == ["ferme", "maison"], "{}", read(&file));
    assert_eq!((card.instruction.as_deref(), card.strict_accents), (Some("Épelez."), Some(true)));
    assert!(card.answering == Some(crate::words::Answering::Typed));
}

#[test]
fn the_picker_takes_typing_at_once_and_says_when_it_finds_nothing() {
    let home = Home::new();
    let (mut app, file) = open(&home, "[[cards]]\nprompt = 'xyzzy'\nanswer = 'le plugh'");
    press_all(&mut app, &["card-1", "picture"]);
    assert!(shows(&mut app, "Aucune image pour «\u{a0}le plugh"));
    press_all(&mut app, &["topic-5"]);
    app.handle(Event::Text("girafe".into()));
    press_all(&mut app, &["found-1"]);
    assert!(read(&file).contains("🦒"));
    press_all(&mut app, &["picture"]);
    strike(&mut app, "escape");
    assert!(!shows(&mut app, "Choisir une image"));
}

#[test]
fn a_pasted_image_goes_to_the_selected_card_and_nowhere_else() {
    let home = Home::new();
    let image = home.write("elsewhere/image.svg", include_str!("../../../tests/formats/board-1/pond.svg"));
    let mut app = home.launch(None, None);
    app.handle(Event::PastedPicture(image.clone()));
    assert!(shows(&mut app, "Réglages") && !shows(&mut app, "image.svg"));
    let (mut app, file) = open(&home, BOARD);
    press_all(&mut app, &["card-2"]);
    app.handle(Event::PastedPicture(image));
    assert_eq!(load(file.to_str().unwrap()).game.unwrap().board.cards[1].picture.as_deref(), Some("image.svg"));
}

#[test]
fn the_words_of_a_list_become_cards_to_edit_and_its_file_stays() {
    let home = Home::new();
    let list = home.write("boards/mots.csv", "English,French\nthe cow,la vache\nthe pig,le cochon\n");
    let (mut app, file) = open(&home, "words = 'mots.csv'\n");
    let before = load(file.to_str().unwrap()).game.unwrap().board.cards.clone();
    press_all(&mut app, &["adopt-list"]);
    assert!(load(file.to_str().unwrap()).game.unwrap().board.cards == before && before.len() == 2);
    assert!(list.exists() && !read(&file).contains("mots.csv"));
}
