//! Whose each answer is, and what becomes of it, whatever happens to the class, the match or the files.

use serde_json::json;

use super::devices::{Device, a_class_in, catch_up, pupil};
use super::*;
use crate::words::Remark;

fn ledger_files() -> Vec<PathBuf> {
    files_below(&home().join("classes")).into_iter().filter(|it| it.parent().unwrap().ends_with("answers")).collect()
}

/// Each device types its text for « le chien », or nothing.
fn poll(app: &mut App, devices: &[Device], texts: &[&str], then: &[&str]) {
    press_all(app, &["ask"]);
    for (device, text) in devices.iter().zip(texts).filter(|(_, text)| !text.is_empty()) {
        device.types(text);
    }
    catch_up(app);
    press_all(app, &[&["reveal"], then].concat());
}

/// Plays one card at a time, by its number, for the first team.
fn asking(home: &Home, cards: &str) -> App {
    home.write("games/asker/game.toml", "api = 1\nplayers = 2");
    let game = "local game = { moves = {} } function game.setup() return {} end function game.moves.marked() end
        function game.moves.ask(_, card) quiz.ask(card, 1, 'marked') end
        function game.view() for card = 1, 4 do ui.button { id = 'ask-' .. card, move = 'ask', arg = card, x = 99 * card, y = 0, w = 90, h = 90 } end end
        return game";
    home.write("games/asker/main.lua", game);
    home.write("boards/b.toml", format!("game = 'asker'\n{cards}"));
    a_class("5e", &[&["Léa Martin"], &["Tom Roux"]], &platform());
    let mut app = home.launch(Some("b"), None);
    press_all(&mut app, &["start"]);
    app
}

fn words() -> Vec<String> {
    history().words().iter().map(|it| format!("{} {}/{}", it.label, it.score.right, it.score.wrong())).collect()
}

#[test]
fn after_a_reshuffle_a_removal_and_a_new_spelling_a_resumed_matchs_devices_are_still_their_pupils() {
    let home = Home::new();
    let (mut app, devices) = a_class_in(&home, "asker", "");
    poll(&mut app, &devices, &["le chien"], &["continue"]);
    drop(app);
    let mut setup = home.launch(Some("simple"), None);
    press_all(&mut setup, &["class", "remove-1-2", "rename-1-1"]);
    fill(&mut setup, "given", "Léah");
    press_all(&mut setup, &["done", "deal", "move-1-1", "move-1-1"]);
    fill(&mut setup, "pupils", "Max Noir");
    drop(setup);

    let mut app = home.launch(Some("b"), None);
    press_all(&mut app, &["host-resume"]);
    let devices: Vec<Device> = (0..5).map(|number| Device::knock(&app, number, false)).collect();
    let names: Vec<_> = devices.iter().map(|device| device.screen()["me"]["name"].clone()).collect();
    assert_eq!(json!(names), json!(["Léah", null, "Ana", "Tom", "Zoé"]));
    assert_eq!(devices[1].screen()["teams"][0]["pupils"][2]["name"], "Max");
    poll(&mut app, &devices, &["le chien", "", "la chien", "le chien"], &["continue"]);
    drop(app);
    assert_eq!(pupils_tallies(&classes()[0]), ["Léah Martin 2/0", "Ana Silva 0/1", "Tom Roux 1/0"]);
    assert!(files_with("Léah").iter().all(|file| file.starts_with(super::home().join("classes"))));
}

#[test]
fn two_pupils_of_one_name_have_two_records_and_a_phone_from_another_class_chooses_again() {
    let home = Home::new();
    a_class("5e", &[&["Léa Martin", "Léa Martin", "Ana"], &["Tom", "Zoé"]], &platform());
    let (mut app, devices) = a_class_in(&home, "asker", "");
    assert_eq!(devices[1].screen()["me"]["name"], "Léa (2)");
    poll(&mut app, &devices, &["le chien", "le chat"], &["continue", "host-pause", "host-setup", "host-confirm"]);
    assert_eq!(pupils_tallies(&classes()[0]), ["Léa Martin (1) 1/0", "Léa Martin (2) 0/1"]);
    press_all(&mut app, &["class"]);
    fill(&mut app, "new-class", "6e");
    fill(&mut app, "pupils", "Ana, Tom");
    assert_eq!(devices[2].screen()["stage"], "choose");
}

#[test]
fn a_team_that_sent_nothing_has_no_mark_and_an_overruled_teams_pupils_follow() {
    let home = Home::new();
    let (mut app, devices) = a_class_in(&home, "asker", "");
    poll(&mut app, &devices, &["le chien", "le chien"], &["continue"]);
    assert_eq!(played(&app).world().answers.len(), 1);
    poll(&mut app, &devices, &["le toutou", "la chien", "le chien", "le chien"], &["tick-1", "tick-2", "continue"]);
    poll(&mut app, &devices, &["la chien"], &["tick-2", "continue"]);
    drop(app);
    assert_eq!(pupils_tallies(&classes()[0]), ["Léa Martin 2/1", "Noé Petit 2/0", "Ana Silva 1/0", "Tom Roux 0/1"]);
    assert_eq!((words(), history().mistakes()), (vec!["le chien 6/2".to_owned()], vec![(Remark::Gender, 1)]));
    assert_eq!(history().hard_words_of(id_of(&classes()[0], "Léa Martin"), 1)[0].written, ["la chien"]);
}

#[test]
fn a_mark_that_is_undone_and_then_given_again_counts_once() {
    let home = Home::new();
    let mut app = asking(&home, &format!("{BOARD}[options]\nanswering = 'typed'"));
    press_all(&mut app, &["ask-1", "pass", "right", "host-undo"]);
    drop(app);
    assert_eq!(pupil("Léa Martin"), (0, 1, vec!["le chien".into()]));
    for (presses, expected) in [("right", "le chien 1/0"), ("host-undo continue", "le chien 0/1")] {
        let presses: Vec<&str> = ["host-resume"].into_iter().chain(presses.split(' ')).collect();
        press_all(&mut home.launch(Some("b"), None), &presses);
        assert_eq!(words(), [expected]);
    }
}

#[test]
fn an_answer_that_was_showing_stays_its_pupils_whoever_is_absent_when_the_match_resumes() {
    let home = Home::new();
    let mut app = asking(&home, &format!("{BOARD}[options]\nanswering = 'typed'"));
    press_all(&mut app, &["ask-1", "pass"]);
    drop(app);
    let mut class = classes().remove(0);
    let lea = id_of(&class, "Léa Martin");
    class.change(&platform(), |class| class.absent.push(lea)).unwrap();
    press_all(&mut home.launch(Some("b"), None), &["host-resume", "continue"]);
    assert_eq!((pupils_tallies(&class), words()), (vec!["Léa Martin 0/1".into()], vec!["le chien 0/1".into()]));
}

#[test]
fn a_gender_and_a_tense_make_items_of_their_own_and_revision_keeps_the_tense() {
    let home = Home::new();
    let cards = "cards = [{ prompt = 'turn', answer = 'le tour' }, { prompt = 'tower', answer = 'la tour' },
        { prompt = 'to go', answer = 'aller' }, { verb = 'aller' }]\n[options]\ntenses = 'passé composé'\nbrisk = true";
    let mut app = asking(&home, cards);
    press_all(&mut app, &["ask-1", "wrong", "ask-2", "right", "ask-3", "right", "ask-4"]);
    let form = played(&app).question().unwrap().card(played(&app).settings()).french().unwrap();
    press_all(&mut app, &["wrong", "host-pause", "host-end"]);
    assert!(shows(&mut app, &format!("le tour  ·  {form}")), "{form}");
    press_all(&mut app, &["revisit", "right"]);
    assert_eq!(played(&app).question().unwrap().card(played(&app).settings()).french().unwrap(), form);
    drop(app);
    assert_eq!(words(), ["aller (passé composé) 0/1", "le tour 0/1", "aller 1/0", "la tour 1/0"]);
    let mut app = home.launch(None, None);
    press_all(&mut app, &["classes", "revisit"]);
    wait_for(&mut app, "4 cartes");
    press_all(&mut app, &["start"]);
    let cards = &played(&app).settings().board.cards;
    assert!(cards.iter().any(|card| card.verb_cue().as_deref() == Some("aller, passé composé")));
    assert_eq!(played(&app).began().due.len(), 2);
}

#[test]
fn a_slip_that_is_mended_in_mid_match_takes_its_answers_along() {
    let home = Home::new();
    let mut app = asking(&home, &BOARD.replace("le chien", "le chein"));
    press_all(&mut app, &["ask-1", "reveal", "wrong"]);
    home.write("boards/b.toml", format!("game = 'asker'\n{BOARD}"));
    app.take(load("b"));
    drop(app);
    assert_eq!(words(), ["le chien 0/1"]);
}

#[test]
fn a_stale_save_takes_nothing_away_and_its_new_answers_are_new() {
    let home = Home::new();
    press_all(&mut asking(&home, BOARD), &["ask-1", "reveal", "right"]);
    let save = files_below(&super::home().join("saves")).into_iter().find(|it| it.extension().is_some()).unwrap();
    let stale = std::fs::read(&save).unwrap();
    for _ in 0..2 {
        press_all(&mut home.launch(Some("b"), None), &["host-resume", "ask-2", "reveal", "wrong"]);
        std::fs::write(&save, &stale).unwrap();
    }
    assert_eq!(words(), ["le chat 0/2", "le chien 1/0"]);
}

#[test]
fn answers_given_while_the_stick_is_out_are_written_once_it_is_back_even_after_the_match() {
    let home = Home::new();
    let mut app = asking(&home, BOARD);
    press_all(&mut app, &["ask-1", "reveal", "right"]);
    app.live_match().unwrap().finish_the_lesson();
    let (classes, away) = (super::home().join("classes"), super::home().join("away"));
    std::fs::rename(&classes, &away).unwrap();
    press_all(&mut app, &["ask-2", "reveal", "wrong"]);
    wait_for(&mut app, "pas encore enregistrées");
    press_all(&mut app, &["host-pause", "host-end", "host-home"]);
    assert!(!classes.exists());
    std::fs::rename(&away, &classes).unwrap();
    app.close();
    assert_eq!(words(), ["le chat 0/1", "le chien 1/0"]);
}

#[test]
fn a_copy_of_every_file_doubles_nothing_and_three_lost_bytes_cost_one_answer_at_most() {
    let home = Home::new();
    press_all(&mut asking(&home, BOARD), &["ask-1", "reveal", "right"].repeat(3));
    let file = ledger_files().remove(0);
    let whole = std::fs::read(&file).unwrap();
    for at in 0..whole.len() - 2 {
        std::fs::write(&file, [&whole[..at], &whole[at + 3..]].concat()).unwrap();
        assert!((2..=3).contains(&history().lessons()[0].score.asked), "at {at}");
    }
    assert_eq!((history().damaged_lines(), history().lessons()[0].score.asked), (1, 2));
    let mut app = home.launch(None, None);
    press_all(&mut app, &["classes"]);
    assert!(shows(&mut app, "ignorées\u{a0}: 1"));
    std::fs::write(&file, whole).unwrap();
    for file in files_below(&super::home().join("classes")).iter().filter(|it| it.extension().is_some()) {
        let (stem, extension) = (file.file_stem().unwrap().display(), file.extension().unwrap().display());
        std::fs::copy(file, file.with_file_name(format!("{stem} (conflicted copy).{extension}"))).unwrap();
        let bytes = std::fs::read(file).unwrap();
        std::fs::write(file, &bytes[..bytes.len() - 3]).unwrap();
    }
    assert_eq!((pupils_tallies(&classes()[0]), teams().concat().len()), (vec!["Léa Martin 3/0".into()], 2));
}

#[test]
fn a_file_from_a_newer_marelle_is_named_and_left_untouched() {
    for name in ["class.json", "pupils-new.jsonl", "answers/new.jsonl", "2027-01.json"] {
        let home = Home::new();
        press_all(&mut asking(&home, BOARD), &["ask-1", "reveal", "right"]);
        let lea = id_of(&classes()[0], "Léa Martin");
        let file = home.write(&format!("classes/marelle-5e/{name}"), "{\"format\":9}\n");
        let mut app = home.launch(None, None);
        press_all(&mut app, &["classes"]);
        assert!(shows(&mut app, "plus récente"), "{name}");
        crate::store::backup::erase_everywhere(lea, &platform()).unwrap();
        _ = Class::named("5e", &platform());
        assert!(std::fs::read_to_string(file).unwrap() == "{\"format\":9}\n" && Class::ids(&platform()).len() == 1);
    }
}

#[test]
fn a_pupil_who_moves_takes_her_answers_along_and_changes_neither_classs_figures() {
    let home = Home::new();
    press_all(&mut asking(&home, BOARD), &["ask-1", "reveal", "wrong"]);
    a_class("6e", &[&["Zoé"]], &platform());
    let mut app = home.launch(None, None);
    press_all(&mut app, &["classes", "class-next", "pupils", "Léa Martin", "edit", "move"]);
    assert!(shows(&mut app, "A quitté la classe"));
    let [old, new] = &classes()[..] else { panic!() };
    assert_eq!((old.present().count(), words()), (1, vec!["le chien 0/1".into()]));
    assert!(pupils_tallies(new) == ["Léa Martin 0/1"] && new.history(&platform()).lessons().is_empty());
    press_all(&mut app, &["class-next", "Léa Martin", "edit", "move"]);
    assert_eq!((pupils_tallies(&classes()[0]), words().len()), (vec!["Léa Martin 0/1".into()], 1));
}

#[test]
fn an_erased_pupil_is_in_no_file_that_marelle_made_and_no_old_copy_brings_her_back() {
    let home = Home::new();
    let mut app = asking(&home, &format!("{BOARD}[options]\nanswering = 'typed'"));
    press_all(&mut app, &["ask-1", "pass", "continue", "host-pause", "host-home"]);
    app.handle(Event::File(home.write("../Léa Martin.json", super::homework::result_of("Léa Martin", 1))));
    wait_for(&mut app, "signé");
    press_all(&mut app, &["export", "export-markbook"]);
    wait_for(&mut app, "markbook.csv");
    press_all(&mut app, &["pupils", "Léa Martin", "print"]);
    wait_for(&mut app, ".pdf");
    let backup = crate::store::backup::make(None, &platform()).unwrap();
    home.write("classes/marelle-5e/2026-01.damaged", "{\"pupil\":\"Léa Martin\"");
    let old: Vec<_> =
        files_below(&super::home().join("classes")).into_iter().map(|it| (std::fs::read(&it).unwrap(), it)).collect();
    press_all(&mut app, &["edit"]);
    fill(&mut app, "family", "Dumas");
    press_all(&mut app, &["erase", "confirm"]);
    let is_gone = || ["Martin", "Dumas", "Léa"].iter().all(|name| files_with(name).is_empty());
    assert!(is_gone() && files_with("Roux").len() == 2, "{:?}", files_with("Martin"));
    assert_eq!((words(), teams().concat()), (vec!["le chien 0/1".into()], vec!["Tom Roux".into()]));

    for (bytes, file) in old.iter().filter(|(_, file)| file.extension().is_some_and(|it| it == "jsonl")) {
        std::fs::write(file, bytes).unwrap();
    }
    assert!(words() == ["le chien 0/1"] && classes()[0].pupils.len() == 1 && is_gone());
    let elsewhere = crate::testing::platform_in_memory();
    crate::store::backup::merge(&backup, &elsewhere).unwrap();
    assert_eq!(Class::all(&elsewhere).0[0].pupils.len(), 1);
}

#[test]
fn the_markbook_has_a_row_a_pupil_and_a_name_stays_text() {
    let home = Home::new();
    let mut app = asking(&home, BOARD);
    press_all(&mut app, &["ask-1", "reveal", "wrong", "ask-1", "reveal", "right", "ask-2", "reveal", "right"]);
    press_all(&mut app, &["host-pause", "host-home"]);
    classes()[0].change(&platform(), |class| _ = class.add(Name::new("@Zoé", "=1+1"))).unwrap();
    app.handle(Event::File(home.write("r.json", super::homework::result_of("Tom Roux", 3))));
    wait_for(&mut app, "signé");
    let file = classes()[0].export_the_markbook(&history(), Lang::FR, &platform()).unwrap();
    let today = platform().clock.today();
    let expected = format!(
        "\u{feff}Nom;Prénom;Devoir 2026-09-21 Mots (%);Leçon {today} Mots (%);Questions;Justes;A quitté la classe\r\n\
         '=1+1;'@Zoé;;;0;0;\r\nMartin;Léa;;67;3;2;\r\nRoux;Tom;75;;4;3;\r\n"
    );
    assert_eq!(std::fs::read_to_string(file.path()).unwrap(), expected);
}
