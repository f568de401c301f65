//! Sentence builders, texts and the teacher's voice, from a paste to the next lesson.

use std::sync::Arc;

use super::*;
use crate::platform::Microphone;
use crate::sound::Take;

const TABLE: &str = "Le soir, (In the evening)\tje (I)\técoute la radio (listen to the radio)\n\
    Le matin, (In the morning)\t\tlis (read)\n\t\tcours (run)";
const TEXT: &str =
    "Je me lève à sept heures. Ensuite, je prends le bus. M. Roux habite à 1,5 km. Le soir, nous lisons.";

fn board_text() -> String {
    let boards = files_below(&home().join("boards"));
    std::fs::read_to_string(boards.iter().find(|file| file.extension().unwrap() == "toml").unwrap()).unwrap()
}

fn pasted(home: &Home, text: &str) -> App {
    let mut app = home.launch(None, None);
    app.handle(Event::Paste(text.into()));
    app
}

fn open_the_board(app: &mut App) {
    press_all(app, &["accept"]);
    load_again(app);
}

fn load_again(app: &mut App) {
    let boards = files_below(&home().join("boards"));
    app.take(load(boards.iter().find(|file| file.extension().unwrap() == "toml").unwrap().to_str().unwrap()));
}

fn answers(game: &LoadedGame) -> Vec<String> {
    game.board.cards.iter().map(|card| card.answers[0].clone()).collect()
}

#[test]
fn a_pasted_builder_is_shown_both_ways_and_what_is_struck_out_is_on_no_card() {
    let home = Home::new();
    let mut app = pasted(&home, TABLE);
    assert!(shows(&mut app, "Le soir, j’écoute la radio.") && shows(&mut app, "6 phrases"));
    press_all(&mut app, &["as-list"]);
    assert!(!shows(&mut app, "6 phrases"));
    press_all(&mut app, &["as-builder", "Le soir,", "cours", "strike"]);
    assert!(shows(&mut app, "5 phrases"));
    open_the_board(&mut app);
    press_all(&mut app, &["builder", "lis"]);
    fill(&mut app, "chunk-text", " un livre");
    home.write("b.toml", board_text());
    let all = answers(&load(home_path("b.toml").as_str()).game.unwrap());
    assert!(all.contains(&"Le matin, je cours.".into()) && !all.contains(&"Le soir, je cours.".into()), "{all:?}");
    assert!(all.iter().any(|answer| answer.ends_with("un livre.")), "{all:?}");
}

fn home_path(name: &str) -> String {
    home().join(name).to_string_lossy().into_owned()
}

#[test]
fn a_missed_chunk_comes_back_in_its_sentence_and_first_in_a_table_that_has_changed() {
    let home = Home::new();
    let board = |more: &str| {
        let chunk = |text: &str| format!("{{ text = '{text}', meaning = '{}' }}", text.len());
        let [soir, matin, lis, cours] = ["Le soir,", "Le matin,", "je lis", "je cours"].map(chunk);
        let options = "[options]\npreset = 'simple'\nbrisk = true\nanswering = 'typed'";
        format!("{options}\n[[builders]]\ncolumns = [[{soir}, {matin}], [{more}{lis}, {cours}]]")
    };
    home.write("boards/b.toml", board(""));
    a_class("5e", &[&["Léa Martin"], &["Tom Roux"]], &platform());
    let mut app = home.launch(Some("b"), None);
    press_all(&mut app, &["start", "roll"]);
    let asked = app.live_match().unwrap().asked_card().unwrap().answers[0].clone();
    let (missed, other) = if asked.contains("soir") { ("Le soir,", "Le matin,") } else { ("Le matin,", "Le soir,") };
    app.feed(Input::Reply(crate::engine::Reply::Give(crate::words::Response::Typed(asked.replace(missed, other)))));
    press_all(&mut app, &["continue"]);
    drop(app);
    let words = history().words();
    assert_eq!((words.len(), &*words[0].label, &words[0].card.answers[0]), (1, missed, &asked));

    let revisit = classes()[0].board_to_revisit(&words, Lang::FR, &platform()).unwrap().unwrap();
    let again = load(&revisit.name()).game.unwrap().board.cards[0].clone();
    assert_eq!((&again.answers[0], again.item().unwrap().key()), (&asked, words[0].card.item.clone()));

    home.write("boards/b.toml", board("{ text = 'je dors', meaning = 'z' }, "));
    let game = load("b").game.unwrap();
    let mut start = crate::engine::Start::default();
    history().prepare(&mut start, &game.usual_settings(&Default::default()), false);
    assert_eq!(
        start.due.iter().map(|card| game.board.cards[*card].teaches.as_deref()).collect::<Vec<_>>(),
        [Some(missed)]
    );
}

#[test]
fn a_missed_form_is_the_one_asked_in_the_next_lesson() {
    let home = Home::new();
    home.write("boards/b.toml", "[options]\npreset = 'simple'\nbrisk = true\ntenses = 'présent, imparfait'\n[[cards]]\nverb = 'faire ses devoirs'");
    a_class("5e", &[&["Léa Martin"], &["Tom Roux"]], &platform());
    let first_asked = |seed| {
        let overrides = Overrides { lang: Some(Lang::FR), ..Overrides::default() };
        let mut app = App::new(platform(), &Abilities::DESKTOP, overrides, Plan::seeded(seed));
        app.take(load("b"));
        press_all(&mut app, &["start", "roll"]);
        let prompt = app.live_match().unwrap().asked_card().unwrap().prompt.clone();
        press_all(&mut app, &["reveal", "wrong", "host-pause", "host-end"]);
        prompt
    };
    let missed = first_asked(1);
    assert_eq!([first_asked(2), first_asked(3), first_asked(4)], [missed.clone(), missed.clone(), missed]);
}

#[test]
fn a_pasted_paragraph_is_one_text_whose_gaps_follow_its_stars() {
    let home = Home::new();
    let mut app = pasted(&home, TEXT);
    assert!(shows(&mut app, "M. Roux ___ à 1,5 km. (habiter)"));
    open_the_board(&mut app);
    press_all(&mut app, &["texts"]);
    fill(&mut app, "sentence-4", " *Fin* du jour.");
    load_again(&mut app);
    assert!(board_text().contains("km. ") && board_text().contains("*Fin* du jour."), "{}", board_text());
    press_all(&mut app, &["done"]);
    wait_for(&mut app, "___ du jour.");
    assert!(!shows(&mut app, "(habiter)"));
}

fn a_word_in_a_quiet_room() -> Arc<Take> {
    let take = Arc::<Take>::default();
    take.add(
        &(0..3 * 44_100)
            .map(|at| (at as f32 * 0.05).sin() * if at / 44_100 == 1 { 0.2 } else { 0.001 })
            .collect::<Vec<_>>(),
    );
    take
}

fn recording(home: &Home, listen: Option<fn() -> Arc<Take>>) -> App {
    home.write("boards/b.toml", format!("{BOARD}[[cards]]\nverb = 'aller'\n[[texts]]\ntext = '{TEXT}'"));
    let microphone = listen.map(|listen| Microphone { listen, ..platform().microphone.unwrap() });
    let mut app = app_on(Platform { microphone, ..platform() }, None);
    app.go_home();
    wait_for(&mut app, "Mots");
    press_all(&mut app, &["Mots", "edit"]);
    load_again(&mut app);
    press_all(&mut app, &["card-2", "record"]);
    app
}

#[test]
fn recording_them_all_gives_each_card_and_text_a_short_file_that_plays() {
    let home = Home::new();
    let mut app = recording(&home, Some(a_word_in_a_quiet_room));
    press_all(&mut app, &["record-all"]);
    for words in ["le chien", "le chat", "Je me lève"] {
        wait_for(&mut app, "Garder");
        assert!(shows(&mut app, words));
        press_all(&mut app, &["record"]);
    }
    press_all(&mut app, &["done"]);
    let game = load("b").game.unwrap();
    let names = game.board.cards.iter().take(3).map(|card| card.audio.as_deref());
    assert_eq!(names.collect::<Vec<_>>(), [Some("voix/le-chien.mp3"), Some("voix/le-chat.mp3"), None]);
    let file = &game.recordings[game.board.prose.texts[0].audio.as_ref().unwrap()];
    let seconds = crate::content::read_sound(file, &platform()).unwrap().len() as f32 / 44_100.0;
    assert!((1.3..1.6).contains(&seconds) && file.size().unwrap() < 10_000, "{seconds}");
}

#[test]
fn with_no_microphone_or_no_voice_the_dialog_says_so_and_keeps_nothing() {
    let silence: fn() -> Arc<Take> = Arc::default;
    for (listen, presses, words) in [(None, 1, "Aucun micro"), (Some(silence), 2, "rien entendu")] {
        let home = Home::new();
        let mut app = recording(&home, listen);
        press_all(&mut app, &["record"].repeat(presses));
        wait_for(&mut app, words);
        assert!(!board_text().contains("audio"));
    }
}
