//! A class's words outlive the match, the game and the board.

use super::*;

const MISS: [&str; 4] = ["roll", "go", "reveal", "wrong"];
/// The bundled boards are brisk.
const BRISK_MISS: [&str; 2] = ["roll", "wrong"];
const HIT: [&str; 4] = ["roll", "go", "reveal", "right"];

fn start_as_a_new_class(home: &Home, board: &str) -> App {
    let mut app = home.launch(Some(board), None);
    press_all(&mut app, &["class"]);
    fill(&mut app, "new-class", "6e B");
    press_all(&mut app, &["done", "start"]);
    app
}

fn asked(app: &App) -> String {
    played(app).question().unwrap().card(played(app).settings()).word().unwrap()
}

/// Each as `word right/wrong`, the hardest first.
pub fn tallies() -> Vec<String> {
    let history = history();
    assert_eq!(history.problems, []);
    let line = |it: &crate::store::Word| {
        format!("{} {}/{}", crate::words::Item::from_key(&it.card.item).word(), it.score.right, it.score.wrong())
    };
    history.words().iter().map(line).collect()
}

#[test]
fn missed_words_come_first_in_another_game_on_another_board() {
    let home = Home::new();
    let (mut app, mut missed) = (start_as_a_new_class(&home, &DEFAULTS.board), Vec::new());
    for _ in 0..3 {
        press_all(&mut app, &["roll"]);
        missed.push(asked(&app));
        press_all(&mut app, &["wrong"]);
    }
    let card = |word: &String| format!("[[cards]]\nprompt = '{word} ?'\nanswer = 'Le {word}'\n");
    let words: Vec<String> = (0..40).map(|number| format!("mot{number}")).chain(missed.clone()).collect();
    home.write("boards/other.toml", format!("game = 'yahtzee'\n{}", words.iter().map(card).collect::<String>()));
    drop(app);

    let (mut app, mut met) = (home.launch(Some("other"), None), Vec::new());
    assert!(shows(&mut app, "6e B"));
    press_all(&mut app, &["start", "roll"]);
    for then in [&[][..], &["chance", "score", "next", "roll"], &[]] {
        press_all(&mut app, &["roll"]);
        met.push(asked(&app));
        press_all(&mut app, &[&["reveal", "right"], then].concat());
    }
    _ = (met.sort(), missed.sort());
    assert_eq!(met, missed);
}

#[test]
fn an_undone_or_overruled_mark_is_corrected_in_the_record_even_after_resuming() {
    let home = Home::new();
    home.write("boards/b.toml", "[options]\nanswering = 'typed'\n[[cards]]\nprompt = 'dog'\nanswer = 'le chien'");
    let mut app = start_as_a_new_class(&home, "b");
    press_all(&mut app, &["roll", "go", "pass", "continue"]);
    drop(app);
    assert_eq!(tallies(), ["chien 0/1"]);
    for (presses, expected) in [(&["host-undo", "right"][..], &["chien 1/0"][..]), (&["host-undo", "host-undo"], &[])] {
        press_all(&mut home.launch(Some("b"), None), &[&["host-resume"], presses].concat());
        assert_eq!(tallies(), expected);
    }
}

#[test]
fn without_a_class_nothing_is_kept_and_the_launcher_is_as_bare() {
    let home = Home::new();
    press_all(&mut home.launch(Some(&DEFAULTS.board), None), &[&["start"][..], &BRISK_MISS].concat());
    assert!(!super::home().join("classes").exists() && !shows(&mut home.launch(None, None), "revoir"));
}

#[test]
fn pupils_are_dealt_evenly_speak_in_turn_and_go_with_their_class() {
    let home = Home::new();
    let mut app = home.launch(Some("simple"), None);
    press_all(&mut app, &["class"]);
    app.handle(Event::Paste("Prénom\nPupilA\nPupilB\nPupilC\nPupilD\nPupilE".into()));
    fill(&mut app, "new-class", "6e B");
    press_all(&mut app, &["done", "start"]);
    let teams = teams();
    assert_eq!(teams.iter().map(Vec::len).collect::<Vec<_>>(), [3, 2]);
    let mut called = Vec::new();
    for _ in 0..6 {
        press_all(&mut app, &HIT[..2]);
        called.extend(teams.concat().into_iter().filter(|pupil| shows(&mut app, pupil)));
        press_all(&mut app, &HIT[2..]);
    }
    // Who speaks first in a team depends on when the match began.
    let firsts = [0, 1].map(|seat| teams[seat].iter().position(|pupil| *pupil == called[seat]).unwrap());
    let speaker = |turn: usize, seat: usize| teams[seat][(firsts[seat] + turn) % teams[seat].len()].clone();
    assert_eq!(called, (0..3).flat_map(|turn| [speaker(turn, 0), speaker(turn, 1)]).collect::<Vec<_>>());
    press_all(&mut app, &["host-pause", "host-home", "classes", "delete", "keep"]);
    assert_eq!(classes().len(), 1);
    press_all(&mut app, &["delete", "confirm"]);
    drop(app);
    assert!(["PupilA", "PupilE"].iter().all(|name| files_with(name).is_empty()));
    let mut app = home.launch(Some("simple"), None);
    press_all(&mut app, &[&["host-resume"][..], &HIT].concat());
    drop(app);
    assert!(classes().is_empty());
}

#[test]
fn the_words_to_revisit_make_a_board_with_their_pictures() {
    let home = Home::new();
    home.write("boards/b.toml", "[[cards]]\npicture = 'a.svg'\nanswer = 'la mare'");
    home.write("boards/a.svg", include_str!("../../../tests/formats/board-1/pond.svg"));
    let mut app = start_as_a_new_class(&home, "b");
    press_all(&mut app, &[&MISS[..], &["host-pause", "host-home", "classes", "revisit"]].concat());
    wait_for(&mut app, "1 carte");
    press_all(&mut app, &["start", "roll", "reveal"]);
    assert!(shows(&mut app, "la mare") && app.errors().is_empty() && game(&app).pictures.contains_key("1.svg"));
    press_all(&mut app, &["right", "host-pause", "host-home", "classes"]);
    assert!(shows(&mut app, "À revoir\u{a0}: 1"), "one right answer on the day of the miss has cleared it");
}

#[test]
fn teams_outlast_a_change_of_game_and_of_one_pupil() {
    let home = Home::new();
    let mut app = home.launch(Some("simple"), None);
    press_all(&mut app, &["more", "more", "class"]);
    fill(&mut app, "new-class", "6e B");
    fill(&mut app, "pupils", "Aa, Bb, Cc, Dd, Ee, Ff, Gg");
    let mut expected = teams();
    fill(&mut app, "pupils", "Hh");
    press_all(&mut app, &["move-1-1", "remove-3-2", "done", "start"]);
    let moved = expected[0].remove(0);
    _ = (expected[1].push(moved), expected[2].pop(), expected[3].push("Hh".into()));
    assert_eq!(teams(), expected);
    drop(app);
    home.add_a_game_for_two();
    for (game, seats) in [("duel", 2), ("yahtzee", 4)] {
        home.write("boards/b.toml", format!("game = '{game}'\n{BOARD}"));
        let mut app = home.launch(Some("b"), None);
        press_all(&mut app, &["start"]);
        let seated = app.live_match().unwrap().lineup.teams();
        assert!(seated.len() == seats && seated.concat() == classes()[0].teams.concat() && teams() == expected);
    }
}

#[test]
fn exports_keep_text_as_text() {
    let home = Home::new();
    home.write("boards/b.toml", "[[cards]]\nprompt = '#1; \"<b>\"'\nanswer = '=été'");
    let mut app = start_as_a_new_class(&home, "b");
    press_all(&mut app, &[&MISS[..], &["host-pause", "host-home", "classes", "export", "export-csv"]].concat());
    wait_for(&mut app, "6e-b.csv");
    press_all(&mut app, &["export", "export-anki"]);
    wait_for(&mut app, "6e-b-anki.txt");
    let read = |name: &str| std::fs::read_to_string(super::home().join("reports").join(name)).unwrap();
    let today = chrono::Local::now().date_naive();
    let heading = "\u{feff}Mot;Question;Justes;Erreurs;Dernière leçon;À revoir\r\n";
    assert_eq!(read("6e-b.csv"), format!("{heading}'=été;\"#1; \"\"<b>\"\"\";0;1;{today};oui\r\n"));
    assert_eq!(read("6e-b-anki.txt"), "#separator:tab\n#html:false\n\"#1; \"\"<b>\"\"\"\t\"=été\"\n");
}

#[test]
fn an_english_export_has_commas_and_no_formula_after_any_sign() {
    let home = Home::new();
    home.write("boards/b.toml", "[[cards]]\nprompt = 'a,=1+1'\nanswer = 'b;@c'");
    press_all(&mut start_as_a_new_class(&home, "b"), &MISS);
    let file = classes()[0].export_the_words(&history().words(), Lang::EN, &platform());
    let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
    assert!(text.starts_with("\u{feff}Word,Prompt,Right,Wrong,Last lesson,Due\r\nb;'@c,\"a,'=1+1\",0,1,"), "{text}");
}

#[test]
fn the_cards_can_be_seen_one_by_one_and_narrowed_to_a_tag() {
    let home = Home::new();
    home.write("boards/b.toml", format!("{BOARD}tags = ['félins']"));
    let mut app = home.launch(Some("b"), None);
    press_all(&mut app, &["discover"]);
    assert!(shows(&mut app, "le chien") && shows(&mut app, "1 / 2"));
    strike(&mut app, "pagedown");
    assert!(shows(&mut app, "le chat"));
    press_all(&mut app, &["next", "class", "tags-next", "done", "discover"]);
    assert!(shows(&mut app, "le chat") && shows(&mut app, "1 / 1"));
}

#[test]
fn a_cards_own_recording_is_played_by_ear_and_travels_in_its_pack() {
    let home = Home::new();
    let recording = include_bytes!("../../../tests/api-1/stage/pop.wav");
    let board = home.write("boards/b.toml", "[options]\nlisten = true\n[[cards]]\nprompt = 'x'\nanswer = 'y'");
    let mut app = home.launch(None, None);
    app.apply(Route::Workshop(platform().file(board)).go());
    press_all(&mut app, &["card-1"]);
    app.handle(Event::File(home.write("elsewhere/Voix.WAV", recording)));
    drop(app);
    let pack = super::home().join("b.marelle");
    let game = load("b").game.unwrap();
    let contents = crate::content::pack::contents(&game, &platform()).unwrap();
    std::fs::write(&pack, crate::content::pack::make(&game, &contents, &platform()).unwrap()).unwrap();
    std::fs::remove_dir_all(super::home().join("boards")).unwrap();
    let mut app = home.launch(pack.to_str(), Some("2"));
    press_all(&mut app, &["roll", "go"]);
    while app.ui.host().context.running_jobs > 0 {
        app.poll();
    }
    let recording = (platform().decode_sound)(recording).unwrap();
    assert!(
        app.ui
            .host()
            .requests
            .iter()
            .any(|request| matches!(request, Request::Sound(_, Some(clip)) if *clip == recording))
    );
}
