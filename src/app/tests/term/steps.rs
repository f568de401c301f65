//! What happens in a term. The model learns who answers only from what the projector and the phones show.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use super::computer::{Computer, HandClock, WORDS};
use super::model::{Answer, Model, Pupil};
use crate::app::tests::devices::{Device, catch_up};
use crate::app::tests::*;
use crate::engine::{Move, Reply};
use crate::people::Id;
use crate::platform::Clock;
use crate::store::{Activity, HandedIn, backup, result_file};
use crate::words::Random;

type Step = fn(&mut Term);

pub const STEPS: [(&str, u32, Step); 14] = [
    ("ask aloud", 4, Term::ask_aloud),
    ("ask on devices", 6, Term::ask_on_devices),
    ("undo", 3, Term::undo),
    ("quit for some days", 3, Term::quit_for_some_days),
    ("end the match", 1, Term::end_the_match),
    ("reshuffle", 2, Term::reshuffle),
    ("rename", 1, Term::rename),
    ("add a pupil", 1, Term::add_a_pupil),
    ("remove a pupil", 1, Term::remove_a_pupil),
    ("erase a pupil", 1, Term::erase_a_pupil),
    ("hand in twice", 2, Term::hand_in_twice),
    ("fill the disk", 2, Term::fill_the_disk),
    ("tear a file", 1, Term::tear_a_file),
    ("use a second computer", 1, Term::use_a_second_computer),
];

pub struct Term {
    pub model: Model,
    pub school: Computer,
    clock: Arc<HandClock>,
    random: Random,
    app: Option<App>,
    /// Each question that the match has closed gave these of the model's answers.
    closed: Vec<Range<usize>>,
    names_given: usize,
}

fn ask(app: &mut App, word: usize, seat: usize) {
    app.feed(Input::Move(Move { name: "ask".into(), arg: Data::Integer((10 * (word + 1) + seat + 1) as i64) }));
}

fn closed_in(app: &App) -> usize {
    state(app).field("closed").to_string().parse().unwrap()
}

impl Term {
    pub fn begin(random: Random) -> Term {
        let clock = Arc::new(HandClock(1_790_000_000_000.into()));
        let school = Computer::new(clock.clone());
        a_class("5e", &[], &school.platform);
        let mut term =
            Term { model: Model::default(), school, clock, random, app: None, closed: Vec::new(), names_given: 0 };
        (0..6).for_each(|_| term.add_a_pupil());
        term
    }

    pub fn step(&mut self) -> &'static str {
        self.clock.pass_minutes(1);
        let (name, _, step) = *STEPS.choose_weighted(&mut self.random, |(_, weight, _)| *weight).unwrap();
        step(self);
        name
    }

    fn new_name(&mut self) -> String {
        self.names_given += 1;
        format!("Pupil{}", self.names_given)
    }

    fn someone(&mut self) -> (usize, String) {
        let pupil = *self.model.present().choose(&mut self.random).unwrap();
        (pupil, self.model.pupils[pupil].name.clone().unwrap())
    }

    fn answer(&self, pupil: Option<usize>, word: usize, is_right: bool) -> Answer {
        Answer {
            pupil,
            word,
            is_right,
            has_the_wrong_gender: false,
            date: self.clock.today(),
            homework: None,
            is_undone: false,
        }
    }

    /// Resumes the match, or starts one. Its save may be behind, if the disk was full.
    fn lesson(&mut self) -> App {
        let app = self.app.take().unwrap_or_else(|| {
            let mut app = self.school.open("lesson");
            if app.press_named("host-resume").is_err() {
                let started = app.press_named("start");
                assert!(started.is_ok(), "{:?}", app.scene().texts().collect::<Vec<_>>());
            }
            app
        });
        self.closed.truncate(closed_in(&app));
        app
    }

    fn ask_aloud_in(&mut self, app: &mut App) -> Range<usize> {
        let (word, is_right) = (self.random.random_range(0..WORDS.len()), self.random.random());
        ask(app, word, self.random.random_range(0..2));
        let scene = app.scene();
        let called = scene.texts().find_map(|text| Some(text.strip_prefix("À vous\u{a0}: ")?.split_once(" (")?.0));
        let answer = self.answer(called.map(|name| self.model.named(name)), word, is_right);
        app.feed(Input::Reply(Reply::Reveal));
        app.feed(Input::Reply(Reply::Judge(is_right)));
        self.model.answers.push(answer);
        self.model.answers.len() - 1..self.model.answers.len()
    }

    fn ask_aloud(&mut self) {
        let mut app = self.lesson();
        app.apply(Effect::Room(RoomCommand::Close));
        app.poll();
        let answers = self.ask_aloud_in(&mut app);
        self.closed.push(answers);
        self.app = Some(app);
    }

    /// A pupil's phone has their place in the model for its token. It chooses their name only when it is asked to.
    fn phone_of(&self, pupil: usize, app: &App) -> Device {
        let phone = Device::knock(app, pupil, true);
        let name = self.model.pupils[pupil].name.as_deref().unwrap();
        for (seat, team) in phone.screen()["teams"].as_array().into_iter().flatten().enumerate() {
            for offered in team["pupils"].as_array().unwrap().iter().filter(|it| it["name"] == name) {
                phone.message(json!({ "join": { "seat": seat, "member": offered["member"] } }));
            }
        }
        assert_eq!(phone.screen()["me"]["name"], name, "{}", phone.screen());
        phone
    }

    fn ask_on_devices(&mut self) {
        let mut app = self.lesson();
        app.open_the_room(None).unwrap();
        catch_up(&mut app);
        let phones: Vec<(usize, Device)> =
            self.model.present().into_iter().map(|it| (it, self.phone_of(it, &app))).collect();
        catch_up(&mut app);
        let word = self.random.random_range(2..WORDS.len());
        ask(&mut app, word, 0);
        let mut teams: [Vec<Answer>; 2] = Default::default();
        for (pupil, phone) in &phones {
            let other_gender = if WORDS[word].starts_with("le") {
                WORDS[word].replacen("le", "la", 1)
            } else {
                WORDS[word].replacen("la", "le", 1)
            };
            let kind = self.random.random_range(0..4);
            let Some(text) = [WORDS[word], &other_gender, "zut"].get(kind).copied() else { continue };
            phone.types(text);
            let seat = usize::from(phone.screen()["me"]["team"] != *played(&app).settings().players[0].name);
            teams[seat].push(Answer { has_the_wrong_gender: kind == 1, ..self.answer(Some(*pupil), word, kind == 0) });
        }
        catch_up(&mut app);
        app.feed(Input::Reply(Reply::Reveal));
        if self.random.random_bool(0.4) {
            let seat = self.random.random_range(0..2);
            app.feed(Input::Reply(Reply::Tick(seat)));
            let was_right = 2 * teams[seat].iter().filter(|answer| answer.is_right).count() > teams[seat].len();
            teams[seat].iter_mut().for_each(|answer| answer.is_right = !was_right);
            if teams[seat].is_empty() {
                teams[seat].push(self.answer(None, word, true));
            }
        }
        app.feed(Input::Reply(Reply::Continue));
        let first = self.model.answers.len();
        self.model.answers.extend(teams.concat());
        self.closed.push(first..self.model.answers.len());
        self.app = Some(app);
    }

    fn undo(&mut self) {
        let mut app = self.lesson();
        if let Some(answers) = self.closed.pop() {
            while closed_in(&app) > self.closed.len() || played(&app).question().is_some() {
                app.feed(Input::Undo);
            }
            self.model.answers[answers].iter_mut().for_each(|answer| answer.is_undone = true);
        }
        self.app = Some(app);
    }

    fn quit_for_some_days(&mut self) {
        self.app = None;
        self.clock.pass_minutes(self.random.random_range(1..5) * 24 * 60);
    }

    fn end_the_match(&mut self) {
        press_all(&mut self.lesson(), &["host-pause", "host-end"]);
    }

    fn class_dialog(&mut self) -> App {
        self.app = None;
        let mut app = self.school.open("other");
        _ = app.press_named("host-new");
        press_all(&mut app, &["class"]);
        app
    }

    /// Returns the end of the ids of the pupil's controls.
    fn place_of(app: &mut App, name: &str) -> String {
        app.scene().controls.iter().find(|it| it.text == name).unwrap().id.replace("move", "")
    }

    fn reshuffle(&mut self) {
        press_all(&mut self.class_dialog(), &["deal"]);
    }

    fn rename(&mut self) {
        let (mut app, (pupil, old), new) = (self.class_dialog(), self.someone(), self.new_name());
        let place = Term::place_of(&mut app, &old);
        press_all(&mut app, &[&format!("rename{place}")]);
        fill(&mut app, "given", &new);
        self.model.pupils[pupil].name = Some(new);
    }

    fn add_a_pupil(&mut self) {
        let name = self.new_name();
        fill(&mut self.class_dialog(), "pupils", &name);
        self.model.pupils.push(Pupil { name: Some(name), has_left: false });
    }

    fn remove_a_pupil(&mut self) {
        self.add_a_pupil();
        let (mut app, (pupil, name)) = (self.class_dialog(), self.someone());
        let place = Term::place_of(&mut app, &name);
        press_all(&mut app, &[&format!("remove{place}")]);
        self.model.pupils[pupil].has_left = true;
    }

    fn erase_a_pupil(&mut self) {
        self.add_a_pupil();
        let (mut app, (pupil, name)) = (self.class_dialog(), self.someone());
        app.apply(Route::Report(None).go());
        press_all(&mut app, &["pupils"]);
        while app.press_named(&name).is_err() {
            press_all(&mut app, &["next-pupils"]);
        }
        press_all(&mut app, &["edit", "erase", "confirm"]);
        self.model.pupils[pupil].name = None;
    }

    /// The second file has the first one's answers, and one more.
    fn hand_in_twice(&mut self) {
        let (pupil, name) = self.someone();
        let homework = self.random.random_range(0..3);
        let at_home = Computer::new(self.clock.clone());
        let own = a_class("Marelle", &[], &at_home.platform);
        let mut app = at_home.open("lesson");
        press_all(&mut app, &["start"]);
        for _ in 0..2 {
            let given = self.ask_aloud_in(&mut app);
            self.model.answers[given.start].pupil = Some(pupil);
            self.model.answers[given.start].homework = Some(homework);
            self.clock.pass_minutes(1);
            let activity = Activity { id: Id::of(&[&homework]), title: homework.to_string(), ..Activity::default() };
            let file = Location::in_memory("result.json");
            file.put(result_file(&own.history(&at_home.platform), &name, activity, false).unwrap().as_bytes()).unwrap();
            let receipts = HandedIn::to_any_class(&[file.clone(), file], None, &self.school.platform).receipts;
            assert_eq!(receipts.iter().map(|it| it.is_repeated).collect::<Vec<_>>(), [false, true]);
        }
    }

    /// The teacher may leave the match before there is space again.
    fn fill_the_disk(&mut self) {
        self.school.is_full.store(true, Relaxed);
        if self.random.random() {
            self.ask_aloud()
        } else {
            self.ask_on_devices()
        }
        let mut app = self.app.take().unwrap();
        let leaves = self.random.random();
        if leaves {
            app.apply(Route::Report(None).go());
        }
        self.school.is_full.store(false, Relaxed);
        self.clock.pass_minutes(1);
        catch_up(&mut app);
        self.app = (!leaves).then_some(app);
    }

    /// A sync tool then brings the whole file back, as a copy.
    fn tear_a_file(&mut self) {
        self.app = None;
        let platform = &self.school.platform;
        let class = Class::all(platform).0.remove(0);
        let mut files = [class.folder(platform).children(), class.folder(platform).join("answers").children()].concat();
        files.retain(|file| file.extension().starts_with("json") && file.size() > Some(3));
        let file = files.choose(&mut self.random).unwrap();
        let whole = file.bytes(u64::MAX).unwrap();
        file.write(&whole[..whole.len() - 3]).unwrap();
        let asked: usize = class.history(platform).words().iter().map(|word| word.score.asked).sum();
        assert!(asked.abs_diff(self.model.counted().count()) <= 1);
        let copy = file
            .parent()
            .unwrap()
            .free_name(&format!("{} (conflicted copy)", file.stem()), &format!(".{}", file.extension()));
        copy.write(&whole).unwrap();
    }

    /// Both computers are used before the second one's folder comes back, twice.
    fn use_a_second_computer(&mut self) {
        self.app = None;
        let mut other = Computer::new(self.clock.clone());
        let file = Location::in_memory("backup.zip");
        backup::merge(&backup::make(Some(file.clone()), &self.school.platform).unwrap(), &other.platform).unwrap();
        self.ask_aloud();
        std::mem::swap(&mut self.school, &mut other);
        self.clock.pass_minutes(1);
        self.rename();
        self.add_a_pupil();
        let mut app = self.class_dialog();
        press_all(&mut app, &["done", "start"]);
        _ = app.press_named("host-confirm");
        self.ask_aloud_in(&mut app);
        drop(app);
        std::mem::swap(&mut self.school, &mut other);
        backup::make(Some(file.clone()), &other.platform).unwrap();
        backup::merge(&file, &self.school.platform).unwrap();
        assert_eq!(backup::merge(&file, &self.school.platform).unwrap().added, 0);
    }
}
