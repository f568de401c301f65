//! Takes results into their classes. One that is not surely a pupil's waits there until the teacher says whose it is.

use std::collections::{HashMap, HashSet};

use super::code::{Code, Found, codes_in};
use super::naming::{Candidate, candidates_for, sure_one};
use super::result::{MOST_MB, PupilsResult, answers_in};
use crate::document::decode;
use crate::engine::Source;
use crate::i18n::{Phrase, phrase};
use crate::people::{Id, PupilId, words_of};
use crate::platform::{Location, Platform};
use crate::problem::Problem;
use crate::store::classes::Class;
use crate::store::ledger::files;
use crate::store::ledger::line::{Homework, Line, Owner, Sender, Who};
use crate::words::add_missing;

#[derive(Default)]
pub struct HandedIn {
    pub receipts: Vec<Receipt>,
    pub left_out: Vec<Problem>,
}

/// Says where one file went.
pub struct Receipt {
    pub file: String,
    pub class: String,
    pub class_name: String,
    /// There is no pupil while the result waits for the teacher.
    pub pupil: Option<PupilId>,
    /// The class had every one of its answers already.
    pub is_repeated: bool,
}

/// What one class has of homework. Its whole history would take too much memory, for several classes at once.
struct Inbox {
    class: Class,
    owners: HashMap<Id, Owner>,
    answers: HashSet<(Who, Id)>,
    homework: Vec<Homework>,
    time: i64,
}

impl Inbox {
    fn of(class: &Class, platform: &Platform) -> Inbox {
        let history = class.history(platform);
        let mut owners: HashMap<Id, Owner> = history.gone_senders.iter().copied().collect();
        owners.retain(|_, owner| *owner != Owner::Nobody);
        owners.extend(history.hand_ins.iter().map(|it| (it.sender.id, it.pupil.map_or(Owner::Unknown, Owner::Pupil))));
        let sent = history.hand_ins.iter().flat_map(|hand_in| &hand_in.rows);
        let credited = history.rows_of_the_class().map(|(_, row)| row).filter(|row| row.source == Source::Homework);
        let answers = sent.chain(credited).map(|row| (row.who, row.id)).collect();
        let homework = history.homework.values().cloned().collect();
        Inbox { class: class.clone(), owners, answers, homework, time: history.time_of_a_new_owner() }
    }

    fn take(
        &mut self,
        result: PupilsResult,
        file: &Location,
        pupil: Option<PupilId>,
        platform: &Platform,
    ) -> Result<Receipt, Problem> {
        let sender = Who::Sender(result.sender);
        let who = pupil.map_or(sender, Who::Pupil);
        let ids: Vec<Id> = answers_in(&result.lines).map(|answer| answer.id).collect();
        let has_all = |who: Who| ids.iter().all(|id| self.answers.contains(&(who, *id)));
        let is_repeated = has_all(who);
        let owner = pupil.map_or(Owner::Unknown, Owner::Pupil);
        let is_settled =
            self.owners.get(&result.sender).map_or(is_repeated, |known| *known == owner && has_all(sender));
        if !is_settled {
            let (id, at) = (result.sender, self.time);
            // These two lines come first, since a file is most often torn at its end.
            let mut lines = vec![
                Line::Owner { sender: id, is: owner, at },
                Line::HandIn(Sender { id, homework: result.homework, name: result.name, file: file.file_name(), at }),
            ];
            let is_new = |line: &Line| !matches!(line, Line::Answer(it) if self.answers.contains(&(sender, it.id)));
            lines.extend(result.lines.into_iter().filter(is_new));
            files::add(&self.class.folder(platform), "homework", &lines)?;
            self.time += 1;
            self.owners.insert(id, owner);
            self.answers.extend(ids.iter().flat_map(|id| [(sender, *id), (who, *id)]));
        }
        Ok(Receipt {
            file: file.file_name(),
            class: self.class.id.clone(),
            class_name: self.class.name.clone(),
            pupil,
            is_repeated,
        })
    }
}

/// A teacher may rename a file after its pupil. A page names it « NAME - TITLE ».
fn find_the_pupil(result: &PupilsResult, file: &Location, classes: &[Class]) -> (Option<Candidate>, Vec<Candidate>) {
    let candidates = candidates_for(&result.name, classes);
    if !result.is_the_name_sure {
        return (None, candidates);
    } else if let Some(sure) = sure_one(&candidates) {
        return (Some(sure.clone()), candidates);
    }
    let stem = file.stem();
    let name = stem.split(" - ").next().unwrap_or_default();
    // Only a number tells namesakes apart, as the class shows it. A browser numbers its downloads after the title.
    let is_shown_so = |it: &&Candidate| {
        let class = classes.iter().find(|class| class.id == it.class);
        class.is_some_and(|class| name.ends_with(')') && words_of(&class.whole_name(it.pupil)) == words_of(name))
    };
    if let [only] = candidates.iter().filter(is_shown_so).collect::<Vec<_>>()[..] {
        return (Some(only.clone()), candidates);
    }
    let by_the_file = candidates_for(name, classes);
    let agrees = |it: &&Candidate| candidates.is_empty() || candidates.iter().any(|other| other.pupil == it.pupil);
    (sure_one(&by_the_file).filter(agrees).cloned(), candidates)
}

impl HandedIn {
    pub fn summary(&self) -> Phrase {
        let waiting = self.receipts.iter().filter(|receipt| receipt.pupil.is_none()).count();
        let repeated = self.receipts.iter().filter(|receipt| receipt.pupil.is_some() && receipt.is_repeated).count();
        let mut summary = phrase!("result-taken", taken = self.receipts.len() - waiting - repeated, repeated);
        if waiting > 0 {
            summary = summary + phrase!("result-waiting", waiting);
        }
        if !self.left_out.is_empty() {
            summary = summary + phrase!("result-left-out", count = self.left_out.len());
        }
        let mut classes = Vec::new();
        add_missing(&mut classes, self.receipts.iter().map(|receipt| &*receipt.class_name));
        summary + phrase!("result-classes", count = classes.len(), classes = classes.join(", "))
    }

    /// A result may go to any class. One that could be anybody's waits in the class that is in use.
    pub fn to_any_class(files: &[Location], in_use: Option<&str>, platform: &Platform) -> HandedIn {
        let (mut classes, problems) = Class::all(platform);
        classes.sort_by_key(|class| Some(&*class.id) != in_use);
        let mut handed_in = HandedIn::to(&classes, files, platform);
        handed_in.left_out.extend(problems);
        handed_in
    }

    /// A result that could be anybody's waits in the first of these classes.
    pub fn to(classes: &[Class], files: &[Location], platform: &Platform) -> HandedIn {
        let mut inboxes: Vec<Inbox> = classes.iter().map(|class| Inbox::of(class, platform)).collect();
        let mut handed_in = HandedIn::default();
        for file in files {
            for taken in take_all_in(file, classes, &mut inboxes, platform) {
                match taken {
                    Ok(receipt) => handed_in.receipts.push(receipt),
                    Err(problem) if handed_in.left_out.contains(&problem) => {}
                    Err(problem) => handed_in.left_out.push(problem),
                }
            }
        }
        handed_in
    }
}

/// The file is one result, or any text with codes in it.
fn take_all_in(
    file: &Location,
    classes: &[Class],
    inboxes: &mut [Inbox],
    platform: &Platform,
) -> Vec<Result<Receipt, Problem>> {
    let text = match file.read(MOST_MB) {
        Ok(bytes) => decode(&bytes),
        Err(why) => return vec![Err(file.problem(why))],
    };
    if text.contains("marelle_result") {
        let result = PupilsResult::of_a_file(&text, platform.clock.now().timestamp_millis());
        let result = result.map_err(|why| file.problem(why));
        return vec![result.and_then(|result| take_to_its_class(result, file, classes, inboxes, platform))];
    }
    let mut found = codes_in(&text);
    if found.is_empty() {
        return vec![Err(file.problem(phrase!("result-foreign")))];
    }
    // A thread quotes its earlier messages, and a quotation may be damaged where the message is not.
    found.sort_by_key(|found| !found.is_the_name_sure);
    let is_new = |(place, it): &(usize, &Found)| {
        it.code.is_err() || found[..*place].iter().all(|earlier| earlier.code.as_ref().ok() != it.code.as_ref().ok())
    };
    let take_one = |(_, found): (usize, &Found)| {
        let result = result_of(found, inboxes, platform);
        let result = result.map_err(|why| file.problem(phrase!("code-of", name = found.name) + why))?;
        take_to_its_class(result, file, classes, inboxes, platform)
    };
    found.iter().enumerate().filter(is_new).map(take_one).collect()
}

fn result_of(found: &Found, inboxes: &[Inbox], platform: &Platform) -> Result<PupilsResult, Phrase> {
    let code = found.code.as_ref().map_err(Phrase::clone)?;
    let is_its_own = |it: &&Homework| Code::of_a_homework(it.id) == code.homework && it.items.len() == code.marks.len();
    if let Some(homework) = inboxes.iter().flat_map(|inbox| &inbox.homework).filter(is_its_own).max_by_key(|it| it.at) {
        return Ok(PupilsResult::of_a_code(found, code, homework, platform.clock.now().timestamp_millis()));
    }
    let others = Class::all(platform).0.into_iter().filter(|class| inboxes.iter().all(|it| it.class.id != class.id));
    let mut owners = others.filter(|class| class.history(platform).homework.values().any(|it| is_its_own(&it)));
    Err(owners
        .next()
        .map_or(phrase!("code-of-another-homework"), |it| phrase!("code-of-another-class", class = it.name)))
}

/// The result of a homework that was set for a class goes to that class, unless the teacher has moved it since.
fn take_to_its_class(
    result: PupilsResult,
    file: &Location,
    classes: &[Class],
    inboxes: &mut [Inbox],
    platform: &Platform,
) -> Result<Receipt, Problem> {
    let is_known = inboxes.iter().any(|inbox| inbox.owners.contains_key(&result.sender));
    match inboxes.iter().position(|inbox| inbox.homework.iter().any(|it| it.id == result.homework)) {
        Some(at) if !is_known => take(result, file, &classes[at..=at], &mut inboxes[at..=at], platform),
        _ => take(result, file, classes, inboxes, platform),
    }
}

fn take(
    result: PupilsResult,
    file: &Location,
    classes: &[Class],
    inboxes: &mut [Inbox],
    platform: &Platform,
) -> Result<Receipt, Problem> {
    let place_of = |class: &str| classes.iter().position(|other| other.id == class).unwrap_or(0);
    let known = inboxes.iter().enumerate().find_map(|(at, inbox)| Some((at, *inbox.owners.get(&result.sender)?)));
    let (sure, candidates) = find_the_pupil(&result, file, classes);
    let (place, pupil) = match (known, sure) {
        (Some((place, Owner::Pupil(pupil))), _) if classes[place].erased.contains(&pupil) => {
            return Err(file.problem(phrase!("result-of-the-erased")));
        }
        // What the teacher has settled stays, unless that pupil has moved since.
        (Some((place, Owner::Pupil(pupil))), _) => {
            let is_there = |class: &Class| class.pupil(pupil).is_some_and(|it| it.is_in_the_class());
            (
                if is_there(&classes[place]) { place } else { classes.iter().position(is_there).unwrap_or(place) },
                Some(pupil),
            )
        }
        (_, Some(sure)) => (place_of(&sure.class), Some(sure.pupil)),
        (Some((place, _)), None) => (place, None),
        (None, None) => (candidates.first().map_or(0, |best| place_of(&best.class)), None),
    };
    let sender = result.sender;
    let inbox = inboxes.get_mut(place).ok_or_else(|| file.problem(phrase!("result-no-class")))?;
    let receipt = inbox.take(result, file, pupil, platform)?;
    if let Some((waited_in, Owner::Unknown)) = known.filter(|(waited_in, _)| *waited_in != place) {
        classes[waited_in].erase_senders(&[sender], platform)?;
        inboxes[waited_in].owners.remove(&sender);
    }
    Ok(receipt)
}

/// The teacher says whose a result is: a pupil's of any class, or with None nobody's, which erases it.
pub fn give_a_result(
    sender: Id,
    from: &Class,
    to: Option<(&Class, PupilId)>,
    platform: &Platform,
) -> Result<(), Problem> {
    let Some((class, pupil)) = to else { return from.erase_senders(&[sender], platform) };
    let history = from.history(platform);
    let Some(hand_in) = history.hand_ins.iter().find(|hand_in| hand_in.sender.id == sender) else { return Ok(()) };
    let owner = |at| Line::Owner { sender, is: Owner::Pupil(pupil), at };
    if class.id == from.id {
        // The line is there twice, so that a torn end does not undo the teacher's word.
        let line = owner(history.time_of_a_new_owner());
        return files::add(&from.folder(platform), "homework", &[line.clone(), line]);
    }
    let mut lines = vec![owner(class.history(platform).time_of_a_new_owner()), Line::HandIn(hand_in.sender.clone())];
    lines.extend(history.lines_for(&hand_in.rows));
    files::add(&class.folder(platform), "homework", &lines)?;
    from.erase_senders(&[sender], platform)
}
