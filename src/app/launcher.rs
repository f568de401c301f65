//! The launcher: the match to resume, the boards, and the games that play the selected one.

mod boards;
mod games;

use std::collections::HashSet;
use std::sync::Arc;

use super::menu::Menu;
use super::preferences::Preference;
use super::{Action, Request, offer, report};
use crate::i18n::Lang;
use crate::library::{BoardEntry, Catalogue, Class, Location, Reader, Saved, Slot, Watcher, pack};
use crate::problem::Problem;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Pictures, Point, Rect, TextStyle};
use crate::words::folded;

const SEARCH: &str = "search";

#[derive(Clone, Debug, PartialEq)]
pub enum Browse {
    /// None for the games without a board.
    Select(Option<Location>),
    Searched,
    BoardsPage(usize),
    GamesPage(usize),
    OthersPage(usize),
}

#[derive(Default)]
pub struct Launcher {
    catalogue: Catalogue,
    pictures: Arc<Pictures>,
    watcher: Option<Watcher<Catalogue>>,
    last_match: Option<Result<Saved, Problem>>,
    /// None until the teacher has chosen.
    selection: Option<Option<Location>>,
    /// The search as it was last drawn.
    query: String,
    /// None for the page of the selected board.
    boards_page: Option<usize>,
    games_page: usize,
    others_page: usize,
    has_classes: bool,
}

pub fn home_button(canvas: &mut Canvas<Action>, area: Rect) {
    let button = Button::new(canvas.tr("home"), ButtonStyle::Quiet).icon("home");
    canvas.button(area, button, Control::new("host-home", Action::Home));
}

impl Launcher {
    pub fn new(selection: Option<Option<Location>>, is_live: bool) -> Launcher {
        let mut launcher = Launcher { selection, ..Launcher::default() };
        if is_live {
            launcher.has_classes = Class::exists();
            (launcher.watcher, launcher.last_match) = (Some(Catalogue::watch()), Slot::any_unfinished());
        } else {
            launcher.take(Reader::default().catalogue(true));
        }
        launcher
    }

    fn take(&mut self, mut catalogue: Catalogue) {
        // A board that has just appeared is selected, and so shows whatever its page.
        let known: HashSet<&Location> = self.catalogue.boards.iter().map(|board| &board.file).collect();
        if let Some(new) = catalogue.boards.iter().find(|board| !known.is_empty() && !known.contains(&board.file)) {
            (self.selection, self.boards_page) = (Some(Some(new.file.clone())), None);
        }
        (self.pictures, self.catalogue) = (Arc::new(std::mem::take(&mut catalogue.pictures)), catalogue);
    }

    /// Returns whether the library has changed.
    pub fn poll(&mut self) -> bool {
        self.watcher.as_ref().and_then(Watcher::latest).map(|catalogue| self.take(catalogue)).is_some()
    }

    pub fn pictures(&self) -> Arc<Pictures> {
        self.pictures.clone()
    }

    pub fn saved(&self) -> Option<&Saved> {
        self.last_match.as_ref()?.as_ref().ok()
    }

    pub fn forget_the_match(&mut self) {
        if let Some(Ok(saved)) = self.last_match.take() {
            saved.give_up();
            self.last_match = Slot::any_unfinished();
        }
    }

    pub fn browse(&mut self, browse: Browse) {
        match browse {
            Browse::Select(board) => (self.selection, self.boards_page, self.games_page) = (Some(board), None, 0),
            Browse::Searched => {}
            Browse::BoardsPage(page) => self.boards_page = Some(page),
            Browse::GamesPage(page) => self.games_page = page,
            Browse::OthersPage(page) => self.others_page = page,
        }
    }

    fn selected<'a>(&self, found: &[&'a BoardEntry]) -> Option<&'a BoardEntry> {
        let wanted = |board: &&&BoardEntry| self.selection.as_ref().and_then(Option::as_ref) == Some(&board.file);
        found.iter().find(wanted).or(found.first().filter(|_| self.selection != Some(None))).copied()
    }

    pub fn draw(&mut self, canvas: &mut Canvas<Action>) {
        let stage = canvas.stage();
        let mut area = stage.inset(((stage.w - 1600.0) / 2.0).max(32.0), 0.0);
        draw_header(canvas, area.cut_top(84.0, 0.0).inset(0.0, 16.0), self.has_classes);
        area.cut_bottom(24.0, 0.0);
        let can_resume =
            self.last_match.as_ref().is_some_and(|last| self.draw_last_match(canvas, area.cut_top(88.0, 18.0), last));

        let query = folded(canvas.attention.fields.get(SEARCH).map_or("", |editor| &editor.text));
        let matches = |board: &&BoardEntry| query.split_whitespace().all(|word| board.keywords.contains(word));
        let mut found: Vec<&BoardEntry> = self.catalogue.boards.iter().filter(matches).collect();
        found.sort_by_cached_key(|board| !folded(&board.title).contains(query.trim()));
        // Typing a title is enough to select it.
        if let Some(best) = found.first().filter(|_| query != self.query && !query.trim().is_empty()) {
            (self.selection, self.boards_page) = (Some(Some(best.file.clone())), None);
        }
        self.query = query;
        let selected = self.selected(&found);
        let side = area.cut_right(356.0, 30.0);
        self.draw_boards(canvas, area, &found, selected);
        self.draw_games(canvas, side, selected, !can_resume);
    }

    /// Returns whether it can be resumed.
    fn draw_last_match(&self, canvas: &mut Canvas<Action>, strip: Rect, last: &Result<Saved, Problem>) -> bool {
        let lang = canvas.look.lang;
        let obstacle = match last {
            Ok(saved) => saved.target().err(),
            Err(problem) => Some(problem.with_its_file()),
        };
        let (fill, ink, soft) =
            if obstacle.is_some() { ("warning-tint", "ink", "ink") } else { ("table", "on-table", "soft") };
        canvas.rect(strip, 20.0, fill);
        let mut inside = strip.inset(16.0, 12.0);
        let (badge, button) =
            (inside.cut_left(64.0, 16.0).center(), inside.cut_right(196.0, 16.0).inset(0.0, 4.0).moved(0.0, -2.0));
        let (title, details) = match (last, &obstacle) {
            (Ok(saved), None) => {
                let game = self.catalogue.games.iter().find(|game| game.id == saved.header.game.file_name());
                canvas.circle(badge, 32.0, "boost");
                canvas.picture(
                    game.and_then(|game| game.icon.as_deref()).unwrap_or("🎲"),
                    Rect::around(badge, 46.0, 46.0),
                );
                let width = (saved.terms.lineup.players.len() as f32 * 100.0).min(inside.w - 440.0);
                offer::draw_standing(canvas, inside.cut_right(width, 12.0).inset(0.0, 7.0), saved, ink);
                let resume = Button::new(lang.tr("resume"), ButtonStyle::Accent).icon("play").size(24.0);
                canvas.button(button, resume, Control::new("resume", Action::Resume).main());
                (lang.tr("launcher-resume"), offer::summary(saved, lang))
            }
            _ => {
                canvas.icon("warning", badge, 44.0, "warning");
                let words = if last.is_ok() { lang.tr("launcher-forget") } else { "OK" };
                canvas.button(
                    button,
                    Button::new(words, ButtonStyle::Quiet).size(20.0),
                    Control::new("forget", if last.is_ok() { Action::Forget.confirmed() } else { Action::Forget })
                        .single(),
                );
                let reason = obstacle.as_ref().map_or("", |obstacle| obstacle.get(lang));
                (lang.tr("launcher-cannot-resume"), reason.to_owned())
            }
        };
        inside = inside.inset(0.0, if obstacle.is_some() { -8.0 } else { 0.0 });
        canvas.text(title, inside.cut_top(36.0, 0.0), TextStyle::sized(28.0).bold().one_line(), ink);
        canvas.text(&details, inside, TextStyle::sized(20.0), soft);
        obstacle.is_none()
    }
}

fn draw_header(canvas: &mut Canvas<Action>, mut area: Rect, has_classes: bool) {
    let logo = area.cut_left(56.0, 12.0);
    for (digit, x, y, fill) in [("2", 0.0, 0.0, "setback"), ("3", 27.0, 0.0, "boost"), ("1", 13.5, 27.0, "goal")] {
        let square = Rect::around(Point { x: logo.x + x + 14.0, y: logo.y + y + 13.0 }, 26.0, 26.0);
        canvas.rect(square, 6.0, fill);
        canvas.frame(square, 6.0, "on-track", 2.5);
        canvas.text(digit, square, TextStyle::sized(19.0).bold().centered(), "on-track");
    }
    let settings = Button::new(canvas.tr("settings"), ButtonStyle::Quiet).icon("settings").size(20.0);
    let (settings_area, lang_area) = (area.cut_right(146.0, 12.0), area.cut_right(124.0, 12.0));
    let (other, name) = canvas.pick((Lang::EN, "English"), (Lang::FR, "Français"));
    canvas.button(
        lang_area,
        Button::new(name, ButtonStyle::Quiet).size(20.0),
        Control::new("language", Action::Prefer(Preference::Lang(other))).single(),
    );
    canvas.button(settings_area, settings, Control::new("settings", Action::Menu(Some(Menu::Main))));
    let choose = Request::ChooseFile { kind: "Marelle", extensions: &["toml", pack::EXTENSION] };
    let open = Button::new(canvas.tr("launcher-open"), ButtonStyle::Quiet).icon("folder").size(20.0);
    canvas.button(area.cut_right(210.0, 12.0), open, Control::new("open", Action::Request(choose)).single());
    if has_classes {
        let quiet = |words, icon| Button::new(words, ButtonStyle::Quiet).icon(icon).size(20.0);
        canvas.button(
            area.cut_right(146.0, 12.0),
            quiet("Classes", "star"),
            report::control("classes", report::Step::Open(None)),
        );
        let revisit = quiet(canvas.tr("launcher-revisit"), "again");
        canvas.button(area.cut_right(160.0, 12.0), revisit, report::control("revisit", report::Step::Revisit));
    }
    canvas.text("Marelle", area, TextStyle::sized(38.0).bold(), "ink");
}

/// A warning sign, and where the fault is.
fn draw_fault(canvas: &mut Canvas<Action>, mut area: Rect, problem: &Problem) {
    canvas.icon("warning", area.cut_left(22.0, 6.0).center(), 20.0, "wrong");
    canvas.text(problem.place().get(canvas.look.lang), area, TextStyle::sized(17.0).bold().one_line(), "wrong");
}
