//! A class's report: its lessons and words, its pupils, its homework, and what can be made of them.

mod dialogs;
mod homework;
mod pupil;
mod pupils;
mod view;
mod words;

use super::Route;
use crate::app::context::Context;
use crate::app::parts::pupil_form::NameEdit;
use crate::app::parts::pupil_page::PupilPage;
use crate::app::preferences::Preference;
use crate::app::printing::pupil_sheet;
use crate::app::screen::{Done, Effect, Effects, Lifecycle, Screen};
use crate::content::Target;
use crate::i18n::phrase;
use crate::people::{Id, PupilId};
use crate::platform::Request;
use crate::problem::Problem;
use crate::store::{Assignment, Class, History, Lesson, Presence, RESULT_EXTENSION, Word, backup, give_a_result};
use crate::ui::View;
use crate::words::Remark;
use homework::ResultRow;
use pupils::PupilCell;

#[derive(Clone)]
pub enum Message {
    Class(String),
    Tab(Tab),
    Page(usize),
    HideNames(bool),
    Pupil(Option<PupilId>),
    PrintThePupil,
    ChangeThePupil(PupilChange),
    Homework(Id),
    HomeworkPage(usize),
    AddAResult,
    /// The sender's result is this pupil's, in the class with this id, or else is thrown away.
    Give(Id, Option<(String, PupilId)>),
    Dialog(Option<Dialog>),
    Export(Export),
    Revisit,
    DeleteTheClass,
    Home,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Words,
    Pupils,
    Homework,
}

#[derive(Clone)]
pub enum PupilChange {
    Name(NameEdit),
    Presence(Presence),
    MoveTo(String),
    Erase,
}

#[derive(Clone, Copy)]
pub enum Export {
    Markbook,
    Words,
    Anki,
}

#[derive(Clone)]
pub enum Dialog {
    DeleteTheClass,
    Export,
    /// The pupil would be moved to the class at this place among the others.
    EditThePupil(usize),
    EraseThePupil,
    WhoseResult {
        sender: Id,
        class: String,
        page: usize,
    },
}

pub struct Report {
    classes: Vec<Class>,
    class: Class,
    history: History,
    figures: Figures,
    tab: Tab,
    page: usize,
    hides_names: bool,
    pupil: Option<PupilPage>,
    homework: Option<Id>,
    homework_page: usize,
    dialog: Option<Dialog>,
}

/// These are worked out once, and not at each frame.
#[derive(Default)]
struct Figures {
    lessons: Vec<Lesson>,
    words: Vec<Word>,
    mistakes: Vec<(Remark, usize)>,
    pupils: Vec<PupilCell>,
    /// The latest homework is first.
    assignments: Vec<Assignment>,
    /// These are the results of the homework that is shown.
    results: Vec<ResultRow>,
    /// Each of its hardest words comes with the number of pupils who missed it.
    hardest: Vec<(String, usize)>,
}

fn open_at(tab: Tab, class: Option<String>, context: &Context) -> Effects {
    let mut effects = Vec::new();
    let report = Report::read(class, context, &mut effects).map(|report| Report { tab, ..report });
    effects.push(report.map_or(Route::Home().go(), Effect::show));
    effects
}

pub fn open(class: Option<String>, context: &Context) -> Effects {
    open_at(Tab::Words, class, context)
}

pub fn open_the_homework(class: String, context: &Context) -> Effects {
    open_at(Tab::Homework, Some(class), context)
}

pub fn revisit(class: Option<String>, context: &Context) -> Effects {
    let mut effects = Vec::new();
    let Some(report) = Report::read(class, context, &mut effects) else { return vec![Route::Home().go()] };
    let board = report.class.board_to_revisit(&report.figures.words, context.teacher_lang(), &context.platform);
    effects.extend(match board {
        Ok(Some(board)) => {
            [Effect::Prefer(Preference::Class(report.class.id)), Route::Open(Target::of_board(board), None).go()]
        }
        Ok(None) => [Effect::GoodNews(phrase!("report-nothing-due")), Effect::show(report)],
        Err(problem) => [problem.into(), Effect::show(report)],
    });
    effects
}

impl Report {
    /// Returns None when there is no class. The files' problems are added to `effects`.
    fn read(wanted: Option<String>, context: &Context, effects: &mut Effects) -> Option<Report> {
        let (classes, problems) = Class::all(&context.platform);
        let wanted = wanted.or(context.preferences.settings.class.clone());
        effects.extend(problems.into_iter().map(Effect::from));
        let class = classes.iter().find(|class| Some(&class.id) == wanted.as_ref()).or(classes.first())?.clone();
        let history = class.history(&context.platform);
        effects.extend(history.problems.iter().cloned().map(Effect::from));
        let mut report = Report {
            classes,
            class,
            history,
            figures: Figures::default(),
            tab: Tab::Words,
            page: 0,
            hides_names: false,
            pupil: None,
            homework: None,
            homework_page: 0,
            dialog: None,
        };
        report.work_out();
        Some(report)
    }

    fn work_out(&mut self) {
        let history = &self.history;
        self.figures = Figures {
            lessons: history.lessons(),
            words: history.words_to_revisit(),
            mistakes: history.mistakes(),
            pupils: PupilCell::all(&self.class, history),
            assignments: history.assignments().into_iter().rev().collect(),
            ..Figures::default()
        };
        self.show_the_pupil(self.pupil.as_ref().map(|page| page.id));
        self.show_the_homework(self.homework);
    }

    /// Stays where the teacher is, after a change to the class.
    fn read_again(&mut self, context: &Context) {
        self.classes = Class::all(&context.platform).0;
        if let Some(class) = self.classes.iter().find(|class| class.id == self.class.id) {
            self.class = class.clone();
            self.history = class.history(&context.platform);
            self.work_out();
        }
    }

    fn show_the_pupil(&mut self, id: Option<PupilId>) {
        let pupil = id.and_then(|id| self.class.pupil(id));
        self.pupil = pupil.map(|pupil| PupilPage::of(pupil.id, &self.class, &self.history));
    }

    fn change_the_pupil(&mut self, change: PupilChange, context: &Context) -> Result<Effects, Problem> {
        let Some(PupilPage { id, name, .. }) = self.pupil.clone() else { return Ok(Vec::new()) };
        let platform = &context.platform;
        match change {
            PupilChange::Name(edit) => self
                .class
                .change(platform, |class| class.pupil_mut(id).into_iter().for_each(|pupil| edit.apply(pupil)))?,
            PupilChange::Presence(presence) => self.class.change(platform, |class| class.set_presence(id, presence))?,
            PupilChange::MoveTo(other) => {
                let Some(mut other) = Class::find(&other, platform) else { return Ok(Vec::new()) };
                self.class.move_pupil(id, &mut other, platform)?;
                self.dialog = None;
                self.pupil = None;
                return Ok(vec![Effect::GoodNews(phrase!("pupil-moved", name, class = other.name))]);
            }
            PupilChange::Erase => {
                self.dialog = None;
                backup::erase_everywhere(id, platform)?;
            }
        }
        Ok(Vec::new())
    }

    fn export(&self, export: Export, context: &Context) -> Effect {
        let class = self.class.clone();
        let words = self.figures.words.clone();
        let lang = context.teacher_lang();
        let platform = context.platform.clone();
        Effect::run(move || {
            let file = match export {
                Export::Markbook => class.export_the_markbook(&class.history(&platform), lang, &platform)?,
                Export::Words => class.export_the_words(&words, lang, &platform)?,
                Export::Anki => class.export_to_anki(&words, &platform)?,
            };
            Ok(Done::Written { shown: file.parent().unwrap_or(file.clone()), file })
        })
    }
}

impl Lifecycle for Report {}

impl Screen for Report {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Effects {
        match message {
            Message::Class(id) => {
                let mut effects = Vec::new();
                if let Some(other) = Report::read(Some(id), context, &mut effects) {
                    *self = Report { tab: self.tab, hides_names: self.hides_names, ..other };
                }
                return effects;
            }
            Message::Tab(tab) => {
                self.tab = tab;
                self.page = 0;
            }
            Message::Page(page) => self.page = page,
            Message::HideNames(is_on) => self.hides_names = is_on,
            Message::Pupil(id) => self.show_the_pupil(id),
            Message::PrintThePupil => {
                let (lang, platform) = (context.teacher_lang(), context.platform.clone());
                let print = |page: PupilPage| Effect::run(move || pupil_sheet::print(&page, lang, &platform));
                return Vec::from_iter(self.pupil.clone().map(print));
            }
            Message::ChangeThePupil(change) => {
                let effects = self.change_the_pupil(change, context).unwrap_or_else(|problem| vec![problem.into()]);
                self.read_again(context);
                return effects;
            }
            Message::Homework(id) => {
                self.page = 0;
                self.show_the_homework(Some(id));
            }
            Message::HomeworkPage(page) => self.homework_page = page,
            Message::AddAResult => {
                return vec![Request::ChooseFile { kind: "Marelle", extensions: &[RESULT_EXTENSION] }.into()];
            }
            Message::Give(sender, to) => {
                self.dialog = None;
                let class_of = |id: &str| self.classes.iter().find(|class| class.id == id).unwrap_or(&self.class);
                let to = to.map(|(class, pupil)| (class_of(&class), pupil));
                let effect = match (give_a_result(sender, &self.class, to, &context.platform), to) {
                    (Err(problem), _) => Some(problem.into()),
                    (Ok(()), Some((class, pupil))) if class.id != self.class.id => Some(Effect::GoodNews(phrase!(
                        "result-moved",
                        name = class.whole_name(pupil),
                        class = class.name
                    ))),
                    (Ok(()), _) => None,
                };
                self.read_again(context);
                return Vec::from_iter(effect);
            }
            Message::Dialog(dialog) => self.dialog = dialog,
            Message::Export(export) => {
                self.dialog = None;
                return vec![self.export(export, context)];
            }
            Message::Revisit => return vec![Route::Revisit(Some(self.class.id.clone())).go()],
            Message::DeleteTheClass => {
                let failure = self.class.delete(&context.platform).err();
                return failure.map(Effect::from).into_iter().chain([Route::Report(None).go()]).collect();
            }
            Message::Home => return vec![Route::Home().go()],
        }
        Vec::new()
    }

    fn view(&mut self, canvas: &mut View<Message>, _: &Context) {
        self.draw(canvas);
    }
}
