//! PDF files, read back with poppler where it is installed.

use std::io::Write;
use std::process::Command;

use crate::support::Desk;

/// The text of each page. None, with a note, without `pdftotext`.
fn pages(desk: &Desk, arguments: &str) -> Option<Vec<String>> {
    let ran = desk.line(&format!("print {arguments} -o a.pdf"));
    assert!(ran.status == 0 && std::fs::read(desk.path("a.pdf")).unwrap().starts_with(b"%PDF"), "{}", ran.stderr);
    let Ok(output) = Command::new("pdftotext").arg("-raw").arg(desk.path("a.pdf")).arg("-").output() else {
        assert!(std::env::var_os("MARELLE_REQUIRE_WINDOW").is_none(), "pdftotext is required");
        _ = writeln!(std::io::stderr(), "SKIPPED: reading a PDF back needs pdftotext");
        return None;
    };
    Some(String::from_utf8(output.stdout).unwrap().split_terminator('\u{c}').map(str::to_owned).collect())
}

#[test]
fn a_board_prints_with_its_own_rules_cards_and_key_and_text_stays_text() {
    let desk = Desk::new();
    desk.write_picture("a.png", [200, 0, 200]);
    desk.write("b.toml", "title = 'L’été'\n[options]\nlength = 30\n[[cards]]\nprompt = '=1+1 <b> \\ (\"a\")'\nanswer = 'la sœur'\n[[cards]]\npicture = 'a.png'\nanswer = 'mauve'");
    let Some([board, rules, cards, key]) =
        pages(&desk, "b.toml --paper letter").map(|pages| <[String; 4]>::try_from(pages).unwrap())
    else {
        return;
    };
    assert!(board.contains("Départ") && !board.contains("Lancer") && !board.contains("sœur"), "{board}");
    assert!(rules.contains("L’été") && rules.contains("30") && key.contains("la sœur") && !cards.contains("sœur"));
    assert!(cards.contains("=1+1 <b> \\ (\"a\")") && key.contains("=1+1 <b> \\ (\"a\")"), "{cards}");
}

#[test]
fn every_game_prints_and_memory_has_its_pairs() {
    let desk = Desk::new();
    for game in ["goose", "yahtzee", "race", "simon", "chuck-a-luck", "memory"] {
        assert!(pages(&desk, &format!("{game} --ink-saving --paper A3")).is_none_or(|pages| !pages.is_empty()));
    }
    assert!(pages(&desk, "animaux --game memory").is_none_or(|pages| pages.len() == 8 && pages[0].contains("chien")));
}

#[test]
fn only_the_cards_in_play_are_printed() {
    let desk = Desk::new();
    let cards = "cards = [{ prompt = 'cow', answer = 'la vache', tags = ['ferme'] }, { prompt = 'shark', answer = 'le requin' }]";
    let Some(pages) = pages(desk.write("b.toml", format!("{cards}\n[options]\ntags = 'ferme'")), "b.toml") else {
        return;
    };
    assert!(pages.concat().contains("la vache") && !pages.concat().contains("shark"));
}
