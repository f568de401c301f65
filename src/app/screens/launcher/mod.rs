//! The launcher: the match to resume, the boards, and the games that play the selected one.

mod boards;
mod classes;
mod dialogs;
mod games;
mod header;

use std::collections::HashSet;
use std::sync::Arc;

use super::importer::List;
use super::{Plan, Route, share};
use crate::app::context::Context;
use crate::app::parts::sharing::{ShareDialog, Sharing};
use crate::app::preferences::Preference;
use crate::app::screen::{Done, Effect, Effects, Lifecycle, Screen};
use crate::content::{BoardChange, BoardEntry, Catalogue, Target, Watcher, new_game};
use crate::i18n::phrase;
use crate::platform::{Job, Location, Request};
use crate::problem::Problem;
use crate::scene::{Pictures, Rect};
use crate::store::{Class, Course, Saved, Slot, backup};
use crate::ui::{View, font, gap, icon};
use crate::words::folded;
use classes::{ClassNews, news_of};

const SEARCH: &str = "search";
const A_MINUTE_MS: i64 = 60_000;

#[derive(Clone)]
pub enum Message {
    Select(Selection),
    /// The view follows the search as it is typed, so there is nothing left to do.
    Searched,
    BoardsPage(usize),
    GamesPage(usize),
    OthersPage(usize),
    ClassesPage(usize),
    /// None leaves the open folder.
    Folder(Option<String>),
    Open(Target),
    PlanALesson(Location),
    Edit(Location),
    ChangeBoard(BoardChange),
    Undo,
    Manage(Location),
    AskHowToShare(Location),
    Share(Target, Sharing),
    BackUp,
    Import(List),
    Resume,
    /// The last match is not to be offered again.
    Forget,
    Classes,
    /// Makes a copy of that game, or else a small one.
    NewGame(Option<Location>),
    Dialog(Option<Dialog>),
    Prefer(Preference),
    Request(Request),
}

#[derive(Clone, Default, PartialEq)]
pub enum Selection {
    #[default]
    FirstBoard,
    Board(Location),
    NoBoard,
}

#[derive(Clone)]
pub enum Dialog {
    Settings,
    Manage(Location),
    Share(Box<ShareDialog>),
    NewGame,
    Forget,
}

#[derive(Default)]
pub struct Launcher {
    catalogue: Catalogue,
    pictures: Arc<Pictures>,
    watcher: Option<Watcher<Catalogue>>,
    last_match: Option<Result<Saved, Problem>>,
    /// The chosen class has left this lesson unfinished.
    lesson: Option<Result<Course, Problem>>,
    classes: Vec<Class>,
    /// Even a class that cannot be read counts, since its report says why.
    has_classes: bool,
    classes_page: Option<usize>,
    news: Vec<ClassNews>,
    reading_the_news: Job<Vec<ClassNews>>,
    folder: Option<String>,
    selection: Selection,
    query: String,
    /// None shows the page of the selected board.
    boards_page: Option<usize>,
    games_page: usize,
    others_page: usize,
    dialog: Option<Dialog>,
    undo: Option<BoardChange>,
}

pub fn open(context: &Context) -> Effects {
    let selection = match &context.target {
        Some(Target { board: Some(board), .. }) => Selection::Board(board.location.clone()),
        Some(_) => Selection::NoBoard,
        None => Selection::FirstBoard,
    };
    vec![Effect::Watch(None), Effect::show(Launcher { selection, ..Launcher::default() })]
}

impl Lifecycle for Launcher {
    fn enter(&mut self, context: &Context) -> Effects {
        let (classes, problems) = Class::all(&context.platform);
        self.classes = classes;
        self.has_classes = !Class::ids(&context.platform).is_empty();
        let (classes, platform) = (self.classes.clone(), context.platform.clone());
        if !classes.is_empty() {
            self.reading_the_news =
                Job::start(&*context.platform.workers, move || news_of(&classes, &platform)).unwrap_or_default();
        }
        self.look_for_what_is_paused(context.preferences.settings.class.as_deref(), context);
        match Catalogue::watch(&context.platform) {
            Ok(watcher) => self.watcher = Some(watcher),
            Err(reason) => return vec![Effect::Note(reason)],
        }
        // Converting a class tells of its damage only once, and that was just now.
        problems.iter().map(|problem| Effect::NoteOnce(problem.with_its_file())).chain(self.poll(context)).collect()
    }

    fn poll(&mut self, _: &Context) -> Effects {
        let has_news = self.reading_the_news.finished().map(|news| self.news = news).is_some();
        let Some(mut catalogue) = self.watcher.as_mut().and_then(Watcher::latest) else {
            return Vec::from_iter(has_news.then_some(Effect::Redraw));
        };
        // A board that has just appeared is selected, and so shows whatever its page.
        let known: HashSet<&Location> = self.catalogue.boards.iter().map(|board| &board.file).collect();
        if let Some(new) = catalogue.boards.iter().find(|board| !known.is_empty() && !known.contains(&board.file)) {
            self.select(Selection::Board(new.file.clone()));
        }
        self.pictures = Arc::new(std::mem::take(&mut catalogue.pictures));
        self.catalogue = catalogue;
        if let Selection::Board(file) = &self.selection
            && let Some(board) = self.catalogue.boards.iter().find(|board| board.file == *file)
        {
            self.folder.clone_from(&board.folder);
        }
        self.folder.take_if(|name| self.catalogue.boards.iter().all(|board| board.folder.as_ref() != Some(name)));
        vec![Effect::Redraw]
    }
}

impl Screen for Launcher {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Effects {
        match message {
            Message::Select(selection) => self.select(selection),
            Message::Searched => {}
            Message::BoardsPage(page) => self.boards_page = Some(page),
            Message::GamesPage(page) => self.games_page = page,
            Message::OthersPage(page) => self.others_page = page,
            Message::ClassesPage(page) => self.classes_page = Some(page),
            Message::Folder(folder) => {
                self.folder = folder;
                self.select(Selection::FirstBoard);
            }
            Message::PlanALesson(board) => {
                let plan = Plan { wants_a_lesson: true, ..Plan::seeded(context.seed) };
                return vec![Route::Open(Target::of_board(board), Some(plan)).go()];
            }
            Message::Open(target) => return vec![Route::Open(target, None).go()],
            Message::Edit(board) => return vec![Route::Workshop(board).go()],
            Message::ChangeBoard(change) => {
                if !matches!(change, BoardChange::Rename { .. } | BoardChange::Move { .. }) {
                    self.dialog = None;
                }
                match change.apply(&context.platform) {
                    Ok(undo) => self.undo = Some(undo),
                    Err(problem) => return vec![problem.into()],
                }
            }
            Message::BackUp => {
                self.dialog = None;
                let platform = context.platform.clone();
                return vec![Effect::run(move || {
                    let file = backup::make(None, &platform)?;
                    Ok(Done::Written { shown: file.parent().unwrap_or(file.clone()), file })
                })];
            }
            Message::Undo => {
                if let Some(Err(problem)) = self.undo.take().map(|undo| undo.apply(&context.platform)) {
                    return vec![problem.into()];
                }
            }
            Message::Manage(board) => {
                // Renaming may move it in the list, or out of the search.
                self.selection = Selection::Board(board.clone());
                self.dialog = Some(Dialog::Manage(board));
            }
            Message::AskHowToShare(board) => {
                self.dialog = Some(Dialog::Share(ShareDialog::of(Target::of_board(board), context)));
            }
            Message::Share(target, way) => {
                self.dialog = None;
                return vec![share(target, way, context)];
            }
            Message::Import(list) => return vec![Route::Import(list).go()],
            Message::Resume => return self.resume(context).into_iter().collect(),
            Message::Forget => {
                self.dialog = None;
                let class = context.preferences.settings.class.as_deref();
                match self.lesson.take() {
                    Some(Ok(course)) => Course::forget(course.lineup.class.as_deref(), &context.platform),
                    Some(Err(_)) => {}
                    None => {
                        if let Some(Ok(saved)) = self.last_match.take() {
                            Saved::give_up(&saved.file, &context.platform);
                            self.look_for_what_is_paused(class, context);
                        }
                    }
                }
            }
            Message::Classes => return vec![Route::Report(None).go()],
            Message::NewGame(model) => {
                self.dialog = None;
                return make_a_game(model.as_ref(), context);
            }
            Message::Dialog(dialog) => self.dialog = dialog,
            Message::Prefer(preference) => {
                if let Preference::Class(class) = &preference {
                    self.look_for_what_is_paused(Some(class), context);
                }
                return vec![Effect::Prefer(preference)];
            }
            Message::Request(request) => return vec![request.into()],
        }
        Vec::new()
    }

    fn paste(&self, text: &str, _: Option<&str>) -> Option<Message> {
        List::in_text(text).map(Message::Import)
    }

    fn view(&mut self, canvas: &mut View<Message>, context: &Context) {
        canvas.look.pictures = self.pictures.clone();
        let mut area = canvas.stage().inset(gap::MARGIN, gap::WIDE).at_most(1600.0, f32::MAX);
        self.draw_header(canvas, &mut area);
        let side = area.cut_right(356.0, gap::MARGIN);
        self.draw_classes(canvas, &mut area, context);
        let can_resume = self.draw_last_match(canvas, &mut area, context);

        let query = folded(canvas.attention.fields.get(SEARCH).map_or("", |editor| editor.text.trim()));
        // Typing a title is enough to select it.
        if self.query != query {
            self.query = query;
            if !self.query.is_empty()
                && let Some(best) = self.found().first()
            {
                self.select(Selection::Board(best.file.clone()));
            }
        }
        let found = self.found();
        let selected = match &self.selection {
            Selection::Board(file) => found.iter().find(|board| board.file == *file).or(found.first()),
            Selection::FirstBoard => found.first(),
            Selection::NoBoard => None,
        };

        self.draw_boards(canvas, area, &found, selected.copied());
        self.draw_games(canvas, side, selected.copied(), !can_resume);
        self.draw_dialog(canvas, context);
    }
}

impl Launcher {
    fn select(&mut self, selection: Selection) {
        self.selection = selection;
        self.boards_page = None;
        self.games_page = 0;
    }

    fn found(&self) -> Vec<&BoardEntry> {
        let matches = |board: &&BoardEntry| self.query.split_whitespace().all(|word| board.keywords.contains(word));
        let mut found: Vec<&BoardEntry> = self.catalogue.boards.iter().filter(matches).collect();
        // A search looks in every folder.
        found.retain(|board| !self.query.is_empty() || board.folder == self.folder);
        found.sort_by_cached_key(|board| !folded(&board.title).contains(&self.query));
        found
    }

    fn look_for_what_is_paused(&mut self, class: Option<&str>, context: &Context) {
        let platform = &context.platform;
        self.last_match = Slot::all(platform).unfinished_for(class);
        self.lesson = Course::paused(class, platform).or_else(|| Course::paused(None, platform));
        // A match that was begun after the lesson was left is the more likely to be wanted.
        if let (Some(Ok(course)), Some(Ok(saved))) = (&self.lesson, &self.last_match)
            && saved.header.start.began > course.noted() + A_MINUTE_MS
        {
            self.lesson = None;
        }
    }

    fn resume(&self, context: &Context) -> Option<Effect> {
        if let Some(Ok(course)) = &self.lesson {
            let now = context.platform.clock.now().timestamp_millis();
            return Some(Route::Lesson(course.clone().resumed(now).into()).go());
        }
        let saved = self.last_match.as_ref()?.as_ref().ok()?;
        let plan = Plan { to_resume: Some(saved.file.clone()), ..Plan::seeded(context.seed) };
        Some(Route::Open(saved.target(&context.platform).ok()?, Some(plan)).go())
    }
}

fn make_a_game(model: Option<&Location>, context: &Context) -> Effects {
    let lang = context.teacher_lang();
    let name = model
        .map_or(lang.tr("new-game-folder").into(), |game| format!("{}-{}", game.file_name(), lang.tr("new-game-copy")));
    let folder = context.platform.home.join("games").free_name(&name, "");
    if let Err(problem) = new_game(&folder, model, &context.platform) {
        return vec![problem.into()];
    }
    let news = Effect::GoodNews(phrase!("new-game-made", path = folder.name()));
    vec![Route::Open(Target::of_game(folder.clone()), None).go(), news, Request::Show(folder).into()]
}

fn draw_fault(canvas: &mut View<Message>, mut area: Rect, place: &str) {
    canvas.icon_left(&mut area, "warning", icon::SMALL, "wrong");
    canvas.text(place, area, font::for_a_name(font::SMALL.bold()), "wrong");
}
