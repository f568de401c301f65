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

#[test]
fn a_worksheet_has_each_card_once_under_its_instruction() {
    let desk = Desk::new();
    let names = ["Anatole", "Basile", "Camille", "Damien", "Elvire", "Fanny"];
    let card = |name: &&str| format!("[[cards]]\nprompt = '{name} ___ là.'\nanswer = 'est'\n");
    desk.write(
        "b.toml",
        format!("instruction = 'Conjuguez au présent.'\n{}", names.iter().map(card).collect::<String>()),
    );
    let Some([sheet, _]) = pages(&desk, "b.toml --worksheet").map(|pages| <[String; 2]>::try_from(pages).unwrap())
    else {
        return;
    };
    assert!(sheet.contains("1. Conjuguez au présent.") && !sheet.contains("est"), "{sheet}");
    assert_eq!(names.map(|name| sheet.matches(name).count()), [1; 6]);

    let card = |number: usize| format!("[[cards]]\nprompt = 'p{number}x'\nanswer = 'le mot{number}x'\n");
    desk.write("b.toml", (0..24).map(card).collect::<String>());
    for seed in 1..=3 {
        let all = pages(&desk, &format!("b.toml --worksheet --seed {seed} --set direction=both")).unwrap();
        let sheet = all[..all.len() / 2].concat();
        assert!((0..24).all(|number| sheet.matches(&format!("p{number}x")).count() <= 1), "{sheet}");
    }
}

#[test]
fn a_quiz_prints_with_its_instruction_and_its_own_choices() {
    let desk = Desk::new();
    desk.write("a.csv", "Choisis la bonne forme.\nQuestion;A;B;C;Réponse\nIls ___ là.;sommes;sont;êtes;B");
    assert_eq!(desk.line("import a.csv -o b.toml").status, 0);
    for (arguments, page) in [("b.toml", 2), ("b.toml --worksheet", 0)] {
        let Some(pages) = pages(&desk, arguments) else { return };
        let words = ["Choisis la bonne forme.", "sommes", "sont", "êtes"];
        assert!(words.iter().all(|words| pages[page].contains(words)), "{}", pages[page]);
    }
}

#[test]
fn a_worksheet_keeps_a_cards_choices_and_an_open_question_and_asks_one_prompt_once() {
    let desk = Desk::new();
    let cards = "{ prompt = 'Je vais ___ Portugal.', answer = 'au', choices = ['aux', 'chez'] }, \
        { prompt = 'Parlez de vous.' }, { prompt = 'big', answer = 'grand' }, { prompt = 'big', answer = 'gros' }";
    desk.write("b.toml", format!("cards = [{cards}]"));
    let Some(pages) = pages(&desk, "b.toml --worksheet") else { return };
    assert_eq!(["aux", "Parlez de vous.", "big"].map(|words| pages[0].matches(words).count()), [1; 3], "{pages:?}");
    assert!(pages[1].contains("grand") && pages[1].contains("gros"), "{pages:?}");
}

#[test]
fn the_key_follows_the_squares_and_each_back_lies_behind_its_card() {
    let desk = Desk::new();
    let card =
        |number| format!("[[cards]]\nprompt = 'front{number}'\nanswer = 'back{number}'\nsquare = {}\n", 9 - number);
    desk.write("b.toml", format!("[options]\npreset = 'simple'\n{}", (1..=5).map(card).collect::<String>()));
    let Some(sides) = pages(&desk, "b.toml --poster --backs") else { return };
    let printed: Vec<usize> = (0..sides.len()).filter(|side| !sides[*side].trim().is_empty()).collect();
    assert_eq!(printed, [0, 2, 4, 6, 8, 10, 11, 12]);
    assert!(sides[4].contains("Départ") && !sides[2].contains("Départ"));
    assert!((1..=5).rev().map(|number| sides[12].find(&format!("back{number}")).unwrap()).is_sorted());

    let boxes =
        Command::new("pdftotext").args(["-bbox", "-f", "11", "-l", "12"]).arg(desk.path("a.pdf")).arg("-").output();
    let boxes = String::from_utf8(boxes.unwrap().stdout).unwrap();
    let middle_of = |word: String| {
        let line = boxes.lines().find(|line| line.contains(&format!(">{word}<"))).unwrap();
        let edges: Vec<f32> = line.split('"').filter_map(|part| part.parse().ok()).collect();
        [(edges[0] + edges[2]) / 2.0, (edges[1] + edges[3]) / 2.0]
    };
    for number in 1..=5 {
        let ([x, y], [back_x, back_y]) = (middle_of(format!("front{number}")), middle_of(format!("back{number}")));
        assert!((x + back_x - 595.28).abs() < 2.0 && (y - back_y).abs() < 20.0, "{number}");
    }
}
