//! A lesson from the roll call to the bell, and what the teacher knows afterwards.

use super::*;

const PUPILS: [&str; 4] = ["Aa Un", "Bb Deux", "Cc Trois", "Dd Quatre"];

fn brisk_board(home: &Home, options: &str) {
    let card = |number: usize| format!("[[cards]]\nprompt = 'p{number}.'\nanswer = 'mot{number}'\n");
    let cards: String = (1..=25).map(card).collect();
    home.write("boards/b.toml", format!("[options]\nbrisk = true\n{options}\n{cards}"));
}

fn with_a_class(home: &Home) -> App {
    brisk_board(home, "");
    let mut app = home.launch(Some("b"), None);
    press_all(&mut app, &["class"]);
    app.handle(Event::Paste(PUPILS.join("\n")));
    press_all(&mut app, &["add-pupils"]);
    fill(&mut app, "new-class", "6e B");
    app
}

fn asked(app: &App) -> String {
    played(app).question().unwrap().card(played(app).settings()).word().unwrap()
}

#[test]
fn an_absent_pupil_is_not_called_and_the_report_says_who_has_not_spoken() {
    let home = Home::new();
    let mut app = with_a_class(&home);
    let absent = teams()[0][0].clone();
    press_all(&mut app, &["attendance", "absent-1-1", "done", "start"]);
    let mut missed = Vec::new();
    for mark in ["wrong", "right", "right", "right"] {
        press_all(&mut app, &["roll"]);
        assert!(!shows(&mut app, &absent[..2]) && PUPILS.iter().all(|pupil| !shows(&mut app, pupil)));
        missed.extend((mark == "wrong").then(|| asked(&app)));
        press_all(&mut app, &[mark]);
    }
    press_all(&mut app, &["host-pause", "host-end"]);
    assert!(shows(&mut app, "Voici le classement") && shows(&mut app, &missed[0]));
    drop(app);

    assert_eq!(history().score_of(id_of(&classes()[0], &absent)).asked, 0);
    assert_eq!(PUPILS.map(hard_words).concat(), missed);
    let mut app = home.launch(None, None);
    press_all(&mut app, &["classes", "pupils"]);
    assert!(shows(&mut app, "1 sur 4") && shows(&mut app, &absent));
    press_all(&mut app, &["hide-names"]);
    assert!(PUPILS.iter().all(|pupil| !shows(&mut app, pupil)));

    let mut app = home.launch(Some("b"), None);
    press_all(&mut app, &["start", "roll"]);
    assert_eq!(asked(&app), missed[0]);
}

#[test]
fn the_bell_ends_any_game() {
    let home = Home::new();
    brisk_board(&home, "");
    for game in ["goose", "hangman", "memory", "basket", "race", "yahtzee"] {
        let mut app = home.launch(None, None);
        press_all(&mut app, &[&format!("play-{game}")]);
        wait_for(&mut app, "Commencer");
        press_all(&mut app, &["start", "host-pause", "host-end"]);
        assert!(shows(&mut app, "Voici le classement"), "{game}");
    }
}

#[test]
fn an_option_that_a_game_ignores_is_not_offered() {
    let home = Home::new();
    brisk_board(&home, "steal = true");
    for (game, offers_it) in [("goose", true), ("hangman", false)] {
        let mut app = home.launch(None, None);
        press_all(&mut app, &[&format!("play-{game}")]);
        wait_for(&mut app, "Commencer");
        assert_eq!(app.scene().controls.iter().any(|control| control.id.starts_with("steal")), offers_it, "{game}");
    }
}

#[test]
fn the_next_match_calls_those_who_have_not_spoken() {
    let home = Home::new();
    press_all(&mut with_a_class(&home), &["done", "start", "roll", "right", "roll", "right", "host-pause", "host-end"]);
    press_all(&mut home.launch(Some("b"), None), &["start", "roll", "right", "roll", "right"]);
    assert_eq!(pupils_tallies(&classes()[0]), PUPILS.map(|name| format!("{name} 1/0")));
}

#[test]
fn typing_names_the_first_class_with_no_click() {
    let home = Home::new();
    let mut app = home.launch(Some("simple"), None);
    press_all(&mut app, &["class"]);
    for letter in "5e B".chars() {
        app.handle(Event::Text(letter.into()));
    }
    strike(&mut app, "enter");
    assert_eq!(classes()[0].name, "5e B");
}
