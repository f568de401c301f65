//! A week with two classes: planned lessons against a clock that is set by hand, and their homework.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::term::computer::HandClock;
use super::*;
use crate::content::web::Goal;
use crate::people::Id;
use crate::store::{Code, Course, HomeworkWords, Marks, Word};

/// Eight in the morning, on Tuesday 5 January 2027.
const TUESDAY: i64 = 1_799_136_000_000;
const LIST: &str = "la jupe = skirt\nle pantalon = trousers\nla robe = dress\nle pull = jumper\nla chemise = shirt
le manteau = coat\nle chapeau = hat\nla chaussure = shoe\nla chaussette = sock\nle gant = glove
la ceinture = belt\nla cravate = tie";

struct School {
    platform: Platform,
    clock: Arc<HandClock>,
}

impl School {
    /// The class « 5e » is the chosen one.
    fn new() -> School {
        let clock = Arc::new(HandClock(TUESDAY.into()));
        let platform = Platform { clock: clock.clone(), ..crate::testing::platform_in_memory() };
        a_class("4e", &[&["Zoé Blanc"], &["Tom Roux"]], &platform);
        a_class("5e", &[&["Léa Martin", "Ana Costa"], &["Noé Petit"]], &platform);
        School { platform, clock }
    }

    fn with_steps(steps: &str) -> School {
        let school = School::new();
        let board = format!("title = 'Habits'\nwords = 'habits.txt'\n[options]\nbrisk = true\n{steps}");
        school.platform.home.join("boards/habits.toml").put(board.as_bytes()).unwrap();
        school.platform.home.join("boards/habits.txt").put(LIST.as_bytes()).unwrap();
        school
    }

    fn launch(&self) -> App {
        let mut app = app_on(self.platform.clone(), None);
        app.go_home();
        wait_for(&mut app, "Les animaux");
        app
    }

    fn start(&self) -> App {
        let mut app = self.launch();
        press_all(&mut app, &["lesson"]);
        wait_for(&mut app, "Garder dans");
        press_all(&mut app, &["start"]);
        wait_for(&mut app, "Annuler");
        app
    }

    fn class(&self, name: &str) -> Class {
        Class::called(name, &self.platform).unwrap().unwrap()
    }

    fn course(&self) -> Option<Course> {
        Course::paused(Some("marelle-5e"), &self.platform).map(Result::unwrap)
    }

    fn minutes_since(&self, time: i64) -> f64 {
        (self.clock.0.load(Relaxed) - time) as f64 / 60_000.0
    }

    /// Every word is right but one. Each press takes ten seconds. Returns the games that were played.
    fn teach_until(&self, app: &mut App, missed: &str, end: &str) -> Vec<String> {
        let mut games: Vec<String> = Vec::new();
        for _ in 0..1000 {
            if shows(app, end) {
                return games;
            }
            games.extend(app.live_match().map(|live| live.game.folder.file_name()));
            games.dedup();
            if !(shows(app, missed) && app.press_named("wrong").is_ok()) && app.press_named("right").is_err() {
                strike(app, "enter");
            }
            self.clock.0.fetch_add(10_000, Relaxed);
            app.advance(10.0);
            app.poll();
            app.settle();
        }
        panic!("no `{end}` in {:?}", app.scene().texts().collect::<Vec<_>>());
    }

    /// Returns the homework's id, and its words.
    fn set_a_homework(&self, class: &str) -> (Id, Goal) {
        let game = Target::find("habits", &self.platform).unwrap().load(&self.platform).game.unwrap();
        let settings = Lineup::given(&game, None, &[], Lang::FR).unwrap().settings(&game);
        let words = HomeworkWords::of(&settings, None, self.platform.clock.today());
        let (id, goal) = (Id::of(&[&class]), words.goal(false, 2, None, Some(&self.class(class))));
        self.class(class).set_a_homework(id, &goal, &game, &self.platform).unwrap();
        (id, goal)
    }
}

fn steps(games: &[(&str, u32)]) -> String {
    games.iter().map(|(game, minutes)| format!("[[steps]]\ngame = '{game}'\nminutes = {minutes}\n")).collect()
}

/// The pupil has had every word right twice, and this one wrong once too.
fn line_of(pupil: &str, (id, goal): &(Id, Goal), missed: &str) -> String {
    let marks = goal.words.iter().map(|card| Marks { right: 2, wrong: (card.french().unwrap() == missed).into() });
    Code::line(pupil, *id, TUESDAY + pupil.len() as i64, TUESDAY / 86_400_000, &marks.collect::<Vec<_>>())
}

#[test]
fn a_pasted_list_is_a_lesson_that_ends_at_the_bell_and_the_next_starts_from_its_misses() {
    let school = School::new();
    let mut app = school.launch();
    app.handle(Event::Paste(LIST.into()));
    press_all(&mut app, &["accept"]);
    wait_for(&mut app, "Séance");
    press_all(&mut app, &["lesson"]);
    wait_for(&mut app, "Découvrir les mots");
    assert!(!shows(&mut app, "Mots à revoir"));
    press_all(&mut app, &["start"]);
    let first = school.teach_until(&mut app, "skirt", "Fin de la séance");
    assert!(first.len() == 4 && first[0] == "discover", "{first:?}");
    assert!((48.0..=52.0).contains(&school.minutes_since(TUESDAY)), "{}", school.minutes_since(TUESDAY));
    assert!(shows(&mut app, "la\u{a0}jupe") && school.course().is_none());
    assert!(school.class("4e").history(&school.platform).words().is_empty());

    school.clock.pass_minutes(3 * 24 * 60);
    drop(app);
    let mut app = school.start();
    assert_eq!(game(&app).folder.file_name(), "revisit");
    assert!(shows(&mut app, "skirt"));
    let second = school.teach_until(&mut app, "skirt", "Fin de la séance");
    assert_ne!(first[1..], second[second.len() - 3..]);
}

#[test]
fn a_lesson_resumes_after_a_crash_and_on_another_day_and_stands_in_no_other_classs_way() {
    let school = School::with_steps(&steps(&[("revisit", 5), ("quiz-grid", 10), ("goose", 20)]));
    let mut app = school.start();
    press_all(&mut app, &["host-pause", "host-end"]);
    let points = school.course().unwrap().points_after(played(&app).outcome().unwrap());
    strike(&mut app, "enter");
    wait_for(&mut app, "Lancer");
    press_all(&mut app, &["roll", "right"]);
    let stood = state(&app);
    school.clock.pass_minutes(10);
    app.poll();
    drop(app);

    for (minutes_away, left) in [(3, "22 min"), (24 * 60, "22 min")] {
        school.clock.pass_minutes(minutes_away);
        let mut app = school.launch();
        press_all(&mut app, &["class-marelle-4e"]);
        assert!(!shows(&mut app, "Reprendre"));
        press_all(&mut app, &["class-marelle-5e"]);
        assert!(shows(&mut app, left));
        press_all(&mut app, &["resume"]);
        wait_for(&mut app, "Lancer");
        assert!(state(&app) == stood && shows(&mut app, left), "{:?}", app.scene().texts().collect::<Vec<_>>());
    }
    assert_eq!(school.course().unwrap().points, points);
    let kept = school.platform.records.join("saves/lessons/lesson-marelle-5e.json").bytes(9999).unwrap();
    assert!(!String::from_utf8_lossy(&kept).contains("Léa"));
}

#[test]
fn a_step_that_cannot_be_played_is_passed_over_with_a_word_and_the_rest_have_its_time() {
    let school = School::with_steps(&steps(&[("nonsense", 10), ("hidden-text", 10), ("goose", 10)]));
    let mut app = school.start();
    assert_eq!(game(&app).folder.file_name(), "goose");
    assert!(shows(&mut app, "nonsense") && shows(&mut app, "30 min"));
    press_all(&mut app, &["host-dismiss"]);
    assert!(shows(&mut app, "hidden-text"));
}

#[test]
fn a_step_that_runs_over_is_stopped_and_the_next_shrinks() {
    let school = School::with_steps(&steps(&[("memory", 20), ("goose", 10)]));
    let mut app = school.start();
    school.clock.pass_minutes(24);
    app.poll();
    assert!(played(&app).outcome().is_none());
    school.clock.pass_minutes(1);
    app.poll();
    press_all(&mut app, &["next-step"]);
    wait_for(&mut app, "Lancer");
    assert!(shows(&mut app, "5 min"));
}

#[test]
fn the_teacher_swaps_moves_and_drops_steps_and_keeps_them_in_the_board() {
    let school = School::with_steps(&steps(&[("discover", 5), ("memory", 10), ("goose", 15), ("hangman", 10)]));
    let mut app = school.launch();
    press_all(&mut app, &["lesson"]);
    wait_for(&mut app, "Découvrir les mots");
    press_all(&mut app, &["drop-2", "up-3", "swap-1", "shorter", "keep-the-plan"]);
    let game = Target::find("habits", &school.platform).unwrap().load(&school.platform).game.unwrap();
    let kept: Vec<_> = game.board.steps.iter().map(|(_, step)| step).collect();
    assert!(kept[0].game != "discover" && kept[1].game == "hangman" && kept[2].game == "goose");
    assert_eq!(kept.iter().map(|step| step.minutes).sum::<u32>(), 35);
}

#[test]
fn a_thread_of_lines_goes_to_each_class_once_and_the_next_lesson_starts_from_what_was_missed_at_home() {
    let school = School::with_steps("");
    let (fifth, fourth) = (school.set_a_homework("5e"), school.set_a_homework("4e"));
    let lines = [
        line_of("Zoé Blanc", &fourth, "la robe"),
        line_of("Léa Martin", &fifth, "le gant"),
        line_of("noe petit", &fifth, "le gant"),
        line_of("Ana Costa", &fifth, "le pull").replacen("888", "898", 1),
        line_of("Tom Roux", &(Id::of(&[&"another"]), fourth.1.clone()), "la robe"),
    ];
    let thread = format!("Bonjour Madame\n{}\n\n> {}", lines.join("\n\nMerci !\n"), lines[0]);
    for summary in ["ajoutés\u{a0}: 3. Déjà connus\u{a0}: 0", "ajoutés\u{a0}: 0. Déjà connus\u{a0}: 3"] {
        let mut app = school.launch();
        app.handle(Event::Paste(thread.clone()));
        wait_for(&mut app, summary);
        assert!(
            shows(&mut app, "de côté\u{a0}: 2")
                && shows(&mut app, "le gant (2)")
                && shows(&mut app, "12 sur 12")
                && shows(&mut app, "2 sur 3")
        );
        for (name, cause) in [("Ana Costa", "une erreur"), ("Tom Roux", "aucune de vos classes")].into_iter().rev() {
            press_all(&mut app, &["host-dismiss"]);
            assert!(shows(&mut app, name) && shows(&mut app, cause), "{:?}", app.scene().texts().collect::<Vec<_>>());
        }
    }
    for (class, pupil, word) in [("5e", "Noé Petit", "le gant"), ("4e", "Zoé Blanc", "la robe")] {
        let history = school.class(class).history(&school.platform);
        let score = history.score_of(id_of(&school.class(class), pupil));
        assert_eq!((score.right, score.asked), (24, 25));
        assert_eq!(Word::due_among(&history.words_to_revisit())[0].label, word);
    }
    let mut app = school.start();
    assert!(game(&app).folder.file_name() == "revisit" && shows(&mut app, "glove"));
}

#[test]
fn a_kept_plan_revisits_every_missed_word_first_and_discovers_none_that_is_known() {
    let school = School::with_steps(&steps(&[("discover", 5), ("goose", 45)]));
    let homework = school.set_a_homework("5e");
    let lines = [("Léa Martin", "le gant"), ("Ana Costa", "le pull"), ("Noé Petit", "la robe")];
    let mut app = school.launch();
    app.handle(Event::Paste(lines.map(|(pupil, word)| line_of(pupil, &homework, word)).join("\n")));
    wait_for(&mut app, "ajoutés");
    school.clock.pass_minutes(7 * 24 * 60);
    let mut app = school.start();
    let mut asked = Vec::new();
    for _ in lines {
        asked.extend(played(&app).question().unwrap().card(played(&app).settings()).french());
        press_all(&mut app, &["right", "next"]);
    }
    asked.sort();
    assert_eq!(asked, ["la robe", "le gant", "le pull"]);
    assert!(school.course().unwrap().steps.iter().map(|step| &step.game).eq(["revisit", "goose"]));
}

#[test]
fn the_way_of_answering_changes_in_mid_match() {
    let school = School::with_steps("");
    let mut app = school.launch();
    press_all(&mut app, &["play-goose"]);
    wait_for(&mut app, "Commencer");
    press_all(&mut app, &["start", "roll", "right"]);
    let stood = state(&app);
    press_all(&mut app, &["host-pause", "host-answering", "answering-choice", "Terminé"]);
    assert_eq!(state(&app), stood);
    press_all(&mut app, &["roll", "choice-1"]);
}

#[test]
fn the_first_format_of_a_lesson_resumes_and_a_damaged_or_newer_one_is_named_and_left() {
    let school = School::with_steps("");
    let file = school.platform.records.join("saves/lessons/lesson-marelle-5e.json");
    let sample = include_str!("../../../tests/formats/lesson-1.json");
    for (text, cause) in [(&sample[..99], "abîmé"), (&sample.replace("\"format\":1", "\"format\":9"), "récente")] {
        file.put(text.as_bytes()).unwrap();
        let mut app = school.launch();
        assert!(shows(&mut app, "lesson-marelle-5e.json") && shows(&mut app, cause));
        press_all(&mut app, &["forget"]);
        assert!(file.is_file());
    }
    file.put(sample.as_bytes()).unwrap();
    let mut app = school.launch();
    assert!(shows(&mut app, "étape 3 sur 3"));
    press_all(&mut app, &["resume"]);
    wait_for(&mut app, "Lancer");
}
