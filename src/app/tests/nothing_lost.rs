//! No paste, drop, key or second window replaces or erases a teacher's data unasked, or for good.

use super::*;

fn pupils() -> String {
    let mut names = teams().concat();
    names.sort();
    names.join(" ")
}

fn with_a_class(home: &Home) -> App {
    let mut app = home.launch(Some("simple"), None);
    press_all(&mut app, &["class"]);
    fill(&mut app, "new-class", "6e B");
    fill(&mut app, "pupils", "Aa, Bb, Cc");
    app
}

#[test]
fn a_pasted_or_dropped_list_shows_who_comes_and_goes_before_it_replaces_the_class() {
    let home = Home::new();
    let mut app = with_a_class(&home);
    press_all(&mut app, &["done"]);
    app.handle(Event::Paste("une phrase copiée".into()));
    assert!(shows(&mut app, "Départs\u{a0}: 3") && shows(&mut app, "phrase copiée"));
    strike(&mut app, "enter");
    assert_eq!(pupils(), "Aa Bb Cc");

    for (answer, expected) in [("replace-pupils", "Aa Dd"), ("add-pupils", "Aa Bb Cc Dd")] {
        app.handle(Event::File(home.write("list.txt", "Aa\nDd")));
        assert!(pupils() == "Aa Bb Cc" && shows(&mut app, "Arrivées\u{a0}: 1"));
        press_all(&mut app, &[answer]);
        assert_eq!(pupils(), expected);
        strike(&mut app, "ctrl-z");
    }
    press_all(&mut app, &["pupils"]);
    app.handle(Event::Paste("Ee\nFf".into()));
    assert_eq!(pupils(), "Aa Bb Cc Ee Ff");
}

#[test]
fn every_change_to_the_teams_can_be_undone_even_in_a_game_with_fewer_seats() {
    let home = Home::new();
    press_all(&mut with_a_class(&home), &["done", "more", "host-home"]);
    let before = classes();
    assert_eq!(before[0].teams.len(), 3);
    home.add_a_game_for_two();
    home.write("boards/b.toml", format!("game = 'duel'\n{BOARD}"));
    let mut app = home.launch(Some("b"), None);
    fill(&mut app, "name-1", "Collé par erreur");
    press_all(&mut app, &["class", "remove-1-1", "move-1-1", "deal", "class-next", "done"]);
    assert_ne!(classes(), before);
    while app.press_named("undo-teams").is_ok() {}
    assert!(classes()[0].teams == before[0].teams && shows(&mut app, "6e B") && !shows(&mut app, "Collé"));
}

#[test]
fn two_windows_on_one_class_keep_each_others_changes() {
    let home = Home::new();
    let mut first = with_a_class(&home);
    press_all(&mut first, &["done", "start"]);
    let (mut second, mut third) = (home.launch(Some("simple"), None), home.launch(Some("simple"), None));
    press_all(&mut second, &["class"]);
    press_all(&mut third, &["class"]);
    fill(&mut second, "pupils", "Dd");
    fill(&mut third, "pupils", "Ee");
    assert!(pupils() == "Aa Bb Cc Dd Ee" && shows(&mut third, "autre fenêtre"));
    press_all(&mut first, &["host-pause", "host-setup", "host-confirm", "class", "deal"]);
    strike(&mut second, "ctrl-z");
    assert_eq!(pupils(), "Aa Bb Cc Dd Ee");

    let mut stale = classes().remove(0);
    fill(&mut second, "pupils", "Ff");
    stale.change(&platform(), |class| class.shuffle(2, 1)).unwrap();
    assert_eq!(pupils(), "Aa Bb Cc Dd Ee Ff");
}

#[test]
fn a_teams_name_outlasts_a_drop_and_a_second_window() {
    let home = Home::new();
    let (mut first, mut second) = (home.launch(Some("simple"), None), home.launch(Some("simple"), None));
    fill(&mut first, "name-1", "Les Lynx");
    first.handle(Event::File(home.write("boards/b.toml", BOARD)));
    press_all(&mut second, &["host-home"]);
    assert!(shows(&mut home.launch(Some("simple"), None), "Les Lynx"));
}

#[test]
fn pupils_with_no_class_and_a_match_with_no_save_are_not_left_unasked() {
    let home = Home::new();
    let (board, list) = (home.write("boards/b.toml", BOARD), home.write("list.txt", "dog = le chien"));
    let mut app = home.launch(Some("simple"), None);
    app.handle(Event::Paste("Aa\nBb".into()));
    press_all(&mut app, &["done"]);
    app.handle(Event::File(board));
    assert!(shows(&mut app, "Oublier ces élèves"));

    home.write("saves", "in the way");
    press_all(&mut app, &["host-resume", "start", "roll"]);
    wait_for(&mut app, "pas enregistrée");
    app.handle(Event::File(list));
    assert!(shows(&mut app, "Abandonner cette partie"));
    press_all(&mut app, &["host-confirm"]);
    assert!(shows(&mut app, "le chien") && !shows(&mut app, "Abandonner"));
}

/// In the workshop, with the second card's answer half typed.
fn typing(home: &Home) -> App {
    let mut app = home.launch(None, None);
    app.apply(Route::Workshop(platform().file(home.write("boards/b.toml", BOARD))).go());
    press_all(&mut app, &["card-2", "answer"]);
    app.handle(Event::Text("le matou".into()));
    app
}

fn cards() -> String {
    let cards = load("b").game.unwrap().board.cards.clone();
    cards
        .iter()
        .map(|card| format!("{}={}", card.prompt.as_ref().unwrap(), card.answers[0]))
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn typing_in_a_card_that_another_program_changes_is_kept() {
    for (theirs, notice, expected) in [
        (BOARD.replace("'cat'", "'kitten'"), "vient de changer", "dog=le chien, kitten=le matou"),
        (BOARD.replace("le chat", "le minou"), "vient de changer", "dog=le chien, cat=le matou"),
        (BOARD[..BOARD.rfind("[[").unwrap()].to_owned(), "a supprimé", "dog=le chien, cat=le matou"),
    ] {
        let home = Home::new();
        let mut app = typing(&home);
        let file = home.write("boards/b.toml", &theirs);
        wait_for(&mut app, notice);
        strike(&mut app, "enter");
        assert_eq!(cards(), expected);
        press_all(&mut app, &["undo"]);
        assert_eq!(std::fs::read_to_string(file).unwrap(), theirs);
    }
}

#[test]
fn typing_in_a_board_that_another_program_breaks_is_quoted() {
    let home = Home::new();
    let mut app = typing(&home);
    home.write("boards/b.toml", "[[cards");
    wait_for(&mut app, "écrit\u{a0}: «\u{a0}le matou");
}

#[test]
fn a_field_that_was_only_clicked_writes_nothing_back() {
    let home = Home::new();
    let mut app = typing(&home);
    press_all(&mut app, &["prompt"]);
    home.write("boards/b.toml", BOARD.replace("'cat'", "'kitten'"));
    wait_for(&mut app, "vient de changer");
    strike(&mut app, "enter");
    assert_eq!(cards(), "dog=le chien, kitten=le chat");
}

#[test]
fn a_correction_in_a_match_can_be_undone() {
    let home = Home::new();
    home.write("boards/b.toml", BOARD);
    let mut app = home.launch(Some("b"), Some("2"));
    press_all(&mut app, &["roll", "go", "reveal", "host-correct", "correct-answer"]);
    app.handle(Event::Paste("collé par erreur".into()));
    strike(&mut app, "enter");
    assert!(cards().contains("collé"));
    strike(&mut app, "ctrl-z");
    assert_eq!(cards(), "dog=le chien, cat=le chat");
}

#[test]
fn an_edit_to_a_long_board_adds_only_what_changed_to_the_save() {
    let home = Home::new();
    let cards: String =
        (0..2000).map(|number| format!("[[cards]]\nprompt = 'word {number}'\nanswer = 'le mot'\n")).collect();
    let edit = |app: &mut App, count: usize| {
        home.write("boards/b.toml", cards.replace("'word 7'", &format!("'edit {count}'")));
        app.take(load("b"));
    };
    home.write("boards/b.toml", &cards);
    let mut app = home.launch(Some("b"), Some("2"));
    press_all(&mut app, &["roll"]);
    let platform = platform();
    let slot = Slot::of(game(&app), &platform);
    drop(app);
    let size = || slot.newest().unwrap().size().unwrap();
    let (before, mut app) = (size(), home.launch(Some("b"), None));
    press_all(&mut app, &["host-resume"]);
    (1..=10).for_each(|count| edit(&mut app, count));
    let game = game(&app).clone();
    drop(app);
    assert!(size() - before < 5000, "{before} grew to {}", size());
    let saved = read_save(slot.newest().unwrap().path());
    assert!(saved.settings.cards[7].prompt.as_deref() == Some("edit 10") && replay(&saved, &game).difference.is_none());
}

#[test]
fn a_board_too_large_to_open_again_is_not_written() {
    let home = Home::new();
    let file = home.write("boards/b.toml", BOARD);
    let refusal = crate::content::write_board(&platform().file(&file), &"#".repeat(21 << 20)).unwrap_err();
    assert!(refusal.message.english().contains("over 20 MB") && std::fs::read_to_string(file).unwrap() == BOARD);
}

#[test]
fn settings_that_were_cut_off_are_left_alone_with_advice_that_suits_them() {
    let home = Home::new();
    for text in ["format = 1\nsound = tr", "format = 1\nlang = \"f"] {
        home.write("settings.toml", text);
        let problem = crate::store::Settings::read(&platform()).err().unwrap();
        assert!(problem.line == 2 && problem.message.english().ends_with("Mend this line, or delete the file."));
    }
}
