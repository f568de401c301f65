//! `marelle class`.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Failure, LANG, Output, PLATFORM, problems_json, say, warn};
use crate::board::import::{self, ClassList, NameRole};
use crate::i18n::phrase;
use crate::people::{MOST_PUPILS, PupilId};
use crate::problem::{Problem, has_errors, suggestion};
use crate::store::{Assignment, Class, HandIn, HandedIn, History, Word, candidates_for};

/// A class that is made here gets this many teams.
const USUAL_TEAMS: usize = 4;
const MOST_WORDS_SAID: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = LANG.tr("help-class-name"))]
    name: Option<String>,
    #[arg(long, value_name = "FILE", requires = "name", help = LANG.tr("help-class-roster"))]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "N=ROLE", requires = "roster", value_parser = role_pick, help = LANG.tr("help-class-role"))]
    role: Vec<(usize, NameRole)>,
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "name", help = LANG.tr("help-class-results"))]
    results: Vec<PathBuf>,
    #[arg(long, requires = "name", help = LANG.tr("help-class-markbook"))]
    markbook: bool,
    #[command(flatten)]
    pub output: Output,
}

fn role_pick(text: &str) -> Result<(usize, NameRole), String> {
    super::import::column_and_role(text, &NameRole::NAMED)
}

fn unknown(name: &str) -> Problem {
    let names: Vec<String> = Class::all(&PLATFORM).0.into_iter().map(|class| class.name).collect();
    PLATFORM.records.join("classes").problem(phrase!("cli-class-unknown", name) + suggestion(name, &names))
}

pub(super) fn called(name: &str) -> Result<Class, Problem> {
    Class::called(name, &PLATFORM)?.ok_or_else(|| unknown(name))
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (classes, mut problems) = Class::all(&PLATFORM);
    let Some(name) = &arguments.name else {
        list(&classes, &problems, arguments.output);
        return Ok(());
    };
    if name.trim().is_empty() {
        return Err(Failure::Usage(phrase!("cli-class-no-name")));
    }
    let class = match (&arguments.roster, Class::called(name, &PLATFORM)?) {
        (Some(file), known) => {
            let class = take_the_roster(name, known.clone(), file, &arguments.role)?;
            if !arguments.output.json {
                say_who_is_renamed(&known.unwrap_or_default(), &class);
            }
            class
        }
        (None, Some(class)) => class,
        (None, None) => return Err(unknown(name).into()),
    };
    // What is wrong with a file of the class's own stops nothing.
    problems.retain(|problem| Path::new(&problem.file).starts_with(class.folder(&PLATFORM).path()));
    let files: Vec<_> = arguments.results.iter().map(|file| PLATFORM.file(file)).collect();
    let handed_in = if files.is_empty() {
        HandedIn::default()
    } else {
        HandedIn::to(std::slice::from_ref(&class), &files, &PLATFORM)
    };
    let history = class.history(&PLATFORM);
    let of_the_record = problems.iter().chain(&history.problems).map(Problem::as_warning);
    let mut problems: Vec<Problem> = of_the_record.chain(history.damage.iter().map(|it| it.problem())).collect();
    problems.extend(handed_in.left_out.iter().cloned());
    let markbook = arguments.markbook.then(|| class.export_the_markbook(&history, *LANG, &PLATFORM)).transpose()?;
    if arguments.output.json {
        let mut report = as_json(&class, &history);
        let receipts = handed_in.receipts.iter();
        report["results"] =
            receipts.map(|it| json!({ "file": it.file, "pupil": it.pupil, "repeated": it.is_repeated })).collect();
        report["markbook"] = json!(markbook.map(|file| file.name()));
        report["problems"] = problems_json(&problems).into();
        say(report);
    } else {
        say_the_receipts(&class, &handed_in);
        say_the_report(&class, &history);
        markbook.inspect(|file| super::say_written(file.path(), arguments.output));
        warn(&problems);
    }
    if has_errors(&problems) { Err(Failure::Reported) } else { Ok(()) }
}

fn list(classes: &[Class], problems: &[Problem], output: Output) {
    if output.json {
        let one = |class: &Class| json!({ "id": class.id, "name": class.name, "pupils": class.present().count() });
        return say(
            json!({ "classes": classes.iter().map(one).collect::<Vec<_>>(), "problems": problems_json(problems) }),
        );
    }
    for class in classes {
        say(phrase!("cli-class-line", name = class.name, count = class.present().count()).get(*LANG));
    }
    if classes.is_empty() {
        say(LANG.tr("cli-class-none"));
    }
    warn(problems);
}

/// The list is read first, so that a bad one makes no class.
fn take_the_roster(
    name: &str,
    known: Option<Class>,
    file: &Path,
    roles: &[(usize, NameRole)],
) -> Result<Class, Problem> {
    let file = PLATFORM.file(file);
    let list = file.read(import::MOST_MB).and_then(|bytes| ClassList::read(&bytes));
    let mut list = list.map_err(|reason| file.problem(reason))?;
    for &(column, role) in roles {
        if column >= list.columns.len() {
            let all: Vec<String> =
                (1..).zip(&list.columns).map(|(number, it)| format!("{number} ({:.20})", it.title)).collect();
            return Err(file.problem(phrase!("list-empty-column", number = column + 1, all = all.join(", "))));
        }
        list.give_the_role(column, role);
    }
    let pupils = list.pupils();
    let take = |class: &mut Class| {
        let seats = if class.teams.is_empty() { USUAL_TEAMS } else { class.teams.len() };
        class.take_the_list(&class.compare_with(&pupils), false);
        class.seat_the_newcomers(seats, PLATFORM.clock.now().timestamp_micros() as u64);
    };
    let mut trial = known.unwrap_or_default();
    take(&mut trial);
    if pupils.is_empty() {
        return Err(file.problem(phrase!("class-list-empty")));
    } else if trial.present().count() > MOST_PUPILS {
        return Err(file.problem(phrase!("class-too-many", most_pupils = MOST_PUPILS)));
    }
    let mut class = Class::named(name, &PLATFORM)?;
    class.change(&PLATFORM, take)?;
    Ok(class)
}

fn say_who_is_renamed(before: &Class, after: &Class) {
    for old in &before.pupils {
        if let Some(new) = after.pupil(old.id).filter(|new| new.name != old.name) {
            say(format!("{} → {}", old.name.whole(), new.name.whole()));
        }
    }
}

fn missing_from(assignment: &Assignment, class: &Class) -> Vec<PupilId> {
    let owing = class.pupils.iter().filter(|pupil| pupil.owes_homework_of(assignment.date));
    owing.map(|pupil| pupil.id).filter(|id| !assignment.handed_in.contains(id)).collect()
}

fn waiting_in(history: &History) -> impl Iterator<Item = &HandIn> {
    history.hand_ins.iter().filter(|hand_in| hand_in.pupil.is_none())
}

fn candidates(hand_in: &HandIn, class: &Class) -> Vec<PupilId> {
    candidates_for(&hand_in.sender.name, std::slice::from_ref(class)).iter().map(|it| it.pupil).collect()
}

fn as_json(class: &Class, history: &History) -> Value {
    let shown = class.shown();
    let ids: Vec<PupilId> = shown.iter().map(|(pupil, _)| pupil.id).collect();
    let mut pupils = Vec::new();
    for ((pupil, name), due) in shown.iter().zip(history.due_for(&ids)) {
        let score = history.score_of(pupil.id);
        pupils.push(json!({
            "id": pupil.id, "given": pupil.name.given, "family": pupil.name.family, "called": name.called,
            "asked": score.asked, "right": score.right, "due": due, "left": !pupil.is_in_the_class(),
        }));
    }
    let words = history.words();
    let due: Vec<&str> = Word::due_among(&words).into_iter().map(|word| &*word.label).collect();
    let lessons = history.lessons().into_iter().map(|lesson| {
        json!({ "date": lesson.date.to_string(), "title": lesson.title, "asked": lesson.score.asked, "right": lesson.score.right })
    });
    let homework = history.assignments().into_iter().map(|it| {
        let hardest: Vec<String> = history.hardest_of(it.id).into_iter().map(|(word, _)| word).collect();
        json!({ "id": it.id, "title": it.title, "due": it.due.map(|day| day.to_string()), "hardest": hardest, "handed_in": it.handed_in, "missing": missing_from(&it, class) })
    });
    let unmatched = waiting_in(history)
        .map(|it| json!({ "file": it.sender.file, "name": it.sender.name, "candidates": candidates(it, class) }));
    let mistakes = history.mistakes().into_iter().map(|(kind, count)| json!({ "kind": kind.name(), "count": count }));
    json!({
        "name": class.name, "pupils": pupils, "due": due, "lessons": Value::from_iter(lessons),
        "homework": Value::from_iter(homework), "unmatched": Value::from_iter(unmatched),
        "mistakes": Value::from_iter(mistakes), "damaged_lines": history.damaged_lines(),
    })
}

fn say_the_receipts(class: &Class, handed_in: &HandedIn) {
    for receipt in &handed_in.receipts {
        say(format!("{} → {}", receipt.file, receipt.pupil.map_or("?".into(), |pupil| class.whole_name(pupil))));
    }
    if !handed_in.receipts.is_empty() {
        say(format!("{}\n", handed_in.summary().get(*LANG)));
    }
}

fn say_the_report(class: &Class, history: &History) {
    say(phrase!("cli-class-line", name = class.name, count = class.present().count()).get(*LANG));
    for (pupil, name) in class.shown() {
        let score = history.score_of(pupil.id);
        let remark = if pupil.is_in_the_class() { "" } else { LANG.tr("pupil-has-left") };
        say(format!("  {:<32} {:>5} / {:<5} {remark}", name.whole, score.right, score.asked).trim_end());
    }
    let lessons = history.lessons();
    let words = history.words();
    say(phrase!("report-totals", lessons = lessons.len(), words = words.len()).get(*LANG));
    for lesson in lessons {
        say(format!("  {}  {:>5} / {:<5} {}", lesson.date, lesson.score.right, lesson.score.asked, lesson.title));
    }
    let due: Vec<&str> = Word::due_among(&words).into_iter().map(|word| &*word.label).collect();
    say(phrase!("report-revisit", due = due.len()).get(*LANG));
    for word in due.iter().take(MOST_WORDS_SAID) {
        say(format!("  {word}"));
    }
    let names = |ids: Vec<PupilId>| ids.into_iter().map(|id| class.whole_name(id)).collect::<Vec<_>>().join(", ");
    for assignment in history.assignments() {
        say(phrase!("cli-class-homework", title = assignment.title, done = assignment.handed_in.len()).get(*LANG));
        let missing = missing_from(&assignment, class);
        if !missing.is_empty() {
            say(format!("  {}", phrase!("homework-missing", names = names(missing)).get(*LANG)));
        }
    }
    for hand_in in waiting_in(history) {
        let question = phrase!("result-whose", name = hand_in.sender.name);
        say(format!("{} ({}) {}", question.get(*LANG), hand_in.sender.file, names(candidates(hand_in, class))));
    }
    if waiting_in(history).next().is_some() {
        say(LANG.tr("cli-class-settle"));
    }
}
