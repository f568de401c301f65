//! A match outlives its window, and no save is lost unasked.

use super::*;

const TURN: [&str; 4] = ["roll", "go", "reveal", "right"];

fn saves() -> Vec<PathBuf> {
    let slots = home().join("saves").read_dir().into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> =
        slots.flat_map(|slot| slot.path().read_dir().unwrap()).map(|file| file.unwrap().path()).collect();
    files.sort();
    files
}

/// Plays a turn, and leaves in the middle of the next one's question. Returns the board, and the state then.
fn interrupted(home: &Home) -> (String, Data) {
    let board = home.write("boards/b.toml", BOARD).display().to_string();
    let mut app = home.launch(Some(&board), Some("Rouges,Bleus"));
    press_all(&mut app, &[&TURN[..], &["roll", "host-undo"], &TURN[..3]].concat());
    (board, state(&app))
}

#[test]
fn enter_resumes_with_the_open_question_the_undo_history_and_the_same_dice() {
    let home = Home::new();
    let (board, left) = interrupted(&home);
    let mut app = home.launch(Some(&board), None);
    assert!(shows(&mut app, "Reprendre la partie") && shows(&mut app, "vous\u{a0}: Bleus"));
    strike(&mut app, "enter");
    assert!(state(&app) == left && shows(&mut app, "Juste"));
    press_all(&mut app, &["host-undo"; 4]);
    drop(app);

    let mut app = home.launch(None, None);
    strike(&mut app, "enter");
    wait_for(&mut app, "Juste");
    press_all(&mut app, &["host-undo"; 3]);
    assert!(app.press_named("host-undo").is_err());
    press_all(&mut app, &[&TURN[..], &TURN[..3]].concat());
    assert!(state(&app) == left && saves().len() == 1);
}

#[test]
fn each_board_keeps_its_own_match_and_a_fresh_start_overwrites_none() {
    let home = Home::new();
    let (board, left) = interrupted(&home);
    press_all(&mut home.launch(Some(&DEFAULTS.board), Some("3")), &["roll", "reveal", "right"]);
    drop(home.launch(Some(&board), Some("2")));
    let mut app = home.launch(Some(&board), None);
    press_all(&mut app, &["host-new", "host-home"]);
    let mut app = home.launch(Some(&board), None);
    press_all(&mut app, &["Reprendre"]);
    assert!(state(&app) == left && saves().len() == 2);
}

#[test]
fn a_match_that_is_given_up_is_not_offered_again_and_only_the_last_few_are_kept() {
    let home = Home::new();
    let (board, _) = interrupted(&home);
    let mut app = home.launch(Some(&board), None);
    press_all(&mut app, &["host-new", "start", "host-confirm"]);
    for _ in 0..12 {
        press_all(&mut app, &["roll", "host-pause", "host-again", "host-confirm"]);
    }
    drop(app);
    assert!(shows(&mut home.launch(Some(&board), None), "Commencer") && saves().len() == 10);
}

#[test]
fn a_save_cut_short_anywhere_resumes_or_says_why_not() {
    let home = Home::new();
    let (board, _) = interrupted(&home);
    let (file, mut resumed) = (saves().remove(0), 0);
    let whole = std::fs::read(&file).unwrap();
    for length in (0..whole.len()).step_by(97) {
        std::fs::write(&file, &whole[..length]).unwrap();
        let mut app = home.launch(Some(&board), None);
        if app.ui.find(|control| control.id == "host-resume").is_some() {
            assert_eq!(shows(&mut app, "pas été enregistré en entier"), whole[length - 1] != b'\n');
            resumed += 1;
        } else {
            assert!(shows(&mut app, "abîmée"), "{length}");
        }
        assert_eq!(std::fs::read(&file).unwrap(), whole[..length]);
    }
    assert!(resumed > 10);
}

#[test]
fn a_save_damaged_in_the_middle_resumes_from_there_and_is_kept_as_it_was() {
    let home = Home::new();
    let (board, _) = interrupted(&home);
    let damaged = std::fs::read_to_string(&saves()[0]).unwrap().replace("judge", "j\0dge");
    std::fs::write(&saves()[0], &damaged).unwrap();
    let mut app = home.launch(Some(&board), None);
    assert!(shows(&mut app, "abîmée à la ligne"));
    press_all(&mut app, &["Reprendre", "wrong"]);
    let left = state(&app);
    drop(app);
    let mut app = home.launch(Some(&board), None);
    press_all(&mut app, &["Reprendre"]);
    assert!(state(&app) == left && std::fs::read_to_string(&saves()[0]).unwrap() == damaged);
}

#[test]
fn a_save_that_cannot_be_read_is_reported_and_left_untouched() {
    for (from, to, words) in [
        ("\"format\":4", "\"format\":99", "plus récente"),
        ("\"asked\":1", "\"asked\":7", "abîmée"),
        ("{", "", "abîmée"),
    ] {
        let home = Home::new();
        let (board, _) = interrupted(&home);
        let (file, spoilt) = (saves().remove(0), std::fs::read_to_string(&saves()[0]).unwrap().replace(from, to));
        std::fs::write(&file, &spoilt).unwrap();
        assert!(shows(&mut home.launch(None, None), words), "{to}");
        let mut app = home.launch(Some(&board), None);
        assert!(shows(&mut app, words));
        press_all(&mut app, &["host-new", "start", "roll"]);
        drop(app);
        assert!(
            std::fs::read_to_string(&file).unwrap() == spoilt && !shows(&mut home.launch(Some(&board), None), words)
        );
    }
}

#[test]
fn a_changed_board_is_said_to_be_so_and_its_corrections_apply() {
    let home = Home::new();
    let (board, left) = interrupted(&home);
    home.write("boards/b.toml", BOARD.replace("le ch", "un ch").replace("'Mots'", "'Mots'\n[[cards]]\nprompt = 'new'"));
    let mut app = home.launch(Some(&board), None);
    assert!(shows(&mut app, "Le plateau a changé"));
    press_all(&mut app, &["Reprendre"]);
    assert!(state(&app) == left && shows(&mut app, "un ch"));
}

#[test]
fn a_match_whose_board_has_gone_or_no_longer_fits_waits_for_it() {
    let home = Home::new();
    let (board, left) = interrupted(&home);
    std::fs::remove_file(&board).unwrap();
    assert!(shows(&mut home.launch(None, None), "b.toml est introuvable"));
    home.write("boards/b.toml", "[options]\nlength = 99\n[[squares]]\nat = 80\neffect = 'wait'");
    let mut app = home.launch(Some(&board), None);
    assert!(shows(&mut app, "ne peut pas reprendre") && shows(&mut app, "La case 80"));
    press_all(&mut app, &["host-new", "start"]);
    home.write("boards/b.toml", BOARD);
    let mut app = home.launch(Some(&board), None);
    press_all(&mut app, &["Reprendre"]);
    assert_eq!(state(&app), left);
}

#[test]
fn two_windows_never_write_to_one_file() {
    let home = Home::new();
    let (board, _) = interrupted(&home);
    let (mut first, mut second) = (home.launch(Some(&board), None), home.launch(Some(&board), None));
    press_all(&mut first, &["Reprendre", "right"]);
    assert!(shows(&mut home.launch(Some(&board), None), "Commencer"));
    press_all(&mut second, &["Reprendre", "wrong", "host-sound"]);
    press_all(&mut first, &["host-pause", "host-fast"]);
    let states = [state(&first), state(&second)];
    drop((first, second));
    let saved: Vec<Data> = saves().iter().map(|file| read_save(file).now.state).collect();
    assert!(saved == states && states[0] != states[1]);
    let settings = std::fs::read_to_string(super::home().join("settings.toml")).unwrap();
    assert!(settings.contains("sound = false") && settings.contains("speed = \"fast\""), "{settings}");
}

#[test]
fn where_nothing_can_be_written_play_goes_on_and_leaving_asks_first() {
    let home = Home::new();
    home.write("saves", "a file in the folder's place");
    let mut app = home.launch(Some(&DEFAULTS.board), Some("2"));
    press_all(&mut app, &["roll"]);
    wait_for(&mut app, "pas enregistrée");
    press_all(&mut app, &["host-dismiss", "host-pause", "host-home"]);
    assert!(shows(&mut app, "Abandonner"));
    std::fs::remove_file(super::home().join("saves")).unwrap();
    press_all(&mut app, &["host-resume", "reveal"]);
    let left = state(&app);
    drop(app);
    assert!(read_save(&saves()[0]).now.state == left);
}

#[test]
fn a_real_time_game_saves_twice_a_second_and_what_it_keeps_outlives_the_window() {
    let home = Home::new();
    let game = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/games/controls");
    let mut app = home.launch(Some(game), Some("1"));
    (0..300).for_each(|_| app.advance(1.0 / 60.0));
    drop(app);
    assert_eq!(std::fs::read_to_string(&saves()[0]).unwrap().matches("\"cause\":\"time\"").count(), 10);
    assert_eq!(state(&home.launch(Some(game), Some("1"))).field("kept").field("matches"), Data::Integer(2));
}

/// These files were written by Marelle, and must never be edited to suit a change.
#[test]
fn the_first_formats_still_open() {
    let home = Home::new();
    home.write("settings.toml", include_str!("../../../tests/formats/settings-1.toml"));
    home.write("saves/sample/1.jsonl", include_str!("../../../tests/formats/save-1.jsonl"));
    let mut app = home.launch(None, None);
    assert!(
        app.press_named("host-dismiss").is_err()
            && app.ui.host().context.preferences.settings.theme.as_deref() == Some("dark")
    );
    strike(&mut app, "enter");
    wait_for(&mut app, "Lancer");
    // The offer stays up if the bundled game has changed since.
    _ = app.press_named("host-resume");
    press_all(&mut app, &["right", "host-undo", "host-undo"]);
    assert!(shows(&mut app, "vous\u{a0}: Les Bleus") && shows(&mut app, "Voir la réponse"));
}

#[test]
#[cfg(unix)]
fn a_folder_that_vanishes_mid_match_gets_the_whole_save_again() {
    let home = Home::new();
    let mut app = home.launch(Some("simple"), Some("2"));
    press_all(&mut app, &["roll", "go", "reveal"]);
    empty_the_home();
    press_all(&mut app, &["right"]);
    let reached = state(&app);
    drop(app);
    let saved = read_save(&saves()[0]);
    assert!(saved.now.state == reached && saved.earlier.len() == 4 && saved.loss.is_none());
}

#[test]
fn a_save_names_the_users_own_board_from_their_folder() {
    let home = Home::new();
    home.write("boards/b.toml", BOARD);
    press_all(&mut home.launch(Some("b"), Some("2")), &["roll"]);
    assert!(std::fs::read_to_string(&saves()[0]).unwrap().contains(r#""board":{"disk":"boards/b.toml"}"#));
    assert!(read_save(&saves()[0]).target(&platform()).is_ok());
}

#[test]
fn reloads_before_the_first_move_leave_only_the_last_in_the_save() {
    let home = Home::new();
    home.write("boards/b.toml", BOARD);
    let mut app = home.launch(Some("b"), Some("2"));
    for number in 0..5 {
        home.write("boards/b.toml", BOARD.replace("dog", &format!("dog{number}")));
        app.take(load("b"));
    }
    press_all(&mut app, &TURN);
    let (game, reached) = (game(&app).clone(), state(&app));
    drop(app);
    let (text, saved) = (std::fs::read_to_string(&saves()[0]).unwrap(), read_save(&saves()[0]));
    assert!(text.contains("dog4") && !text.contains("dog3"));
    assert!(saved.now.state == reached && replay(&saved, &game).difference.is_none());
}
