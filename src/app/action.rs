//! What the controls on the host's screens do.

use std::path::PathBuf;

use super::importer::Step;
use super::inspector::Inspect;
use super::keyboard::Stroke;
use super::launcher::Browse;
use super::menu::Menu;
use super::preferences::Preference;
use super::setup::{Edit, Roll};
use super::workshop::Work;
use super::{App, PrintOptions, Request, Screen, report};
use crate::engine::{Data, Input, Move, Reply};
use crate::library::{BoardOnDisk, Location, Target};
use crate::words::Card;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Game(Move),
    Reply(Reply),
    Undo,
    Keyboard(Stroke),
    Menu(Option<Menu>),
    ShowRules,
    Prefer(Preference),
    DismissNote,
    Request(Request),
    Browse(Browse),
    Open(Target),
    /// The match on offer.
    Resume,
    /// It is not to be offered again.
    Forget,
    OpenSetup,
    Edit(Edit),
    Start,
    Restart,
    /// Asks first, if anything on the screen is not saved.
    Home,
    Leave,
    Import(Step),
    ImportFile(PathBuf),
    OpenWorkshop(Location),
    Work(Work),
    PlayTheDraft,
    Print(PrintOptions),
    Share,
    /// A key of the open question's card, and its new text.
    Correct(&'static str, String),
    UndoCorrection,
    Inspect(Inspect),
    Revisit,
    Say(Box<Card>),
    Report(report::Step),
    /// A copy of that game, or else a small one.
    NewGame(Option<Location>),
}

impl Action {
    pub(super) fn confirmed(self) -> Action {
        Action::Menu(Some(Menu::Confirm(Box::new(self))))
    }

    /// The action of a field, given the text that it holds.
    pub(super) fn with_text(self, text: String) -> Action {
        match self {
            Action::Game(played) => Action::Game(Move { arg: Data::Text(text), ..played }),
            Action::Reply(Reply::Submit(_)) => Action::Reply(Reply::Submit(text)),
            Action::Edit(Edit::Rename(seat, _)) => Action::Edit(Edit::Rename(seat, text)),
            Action::Edit(Edit::Type(option, _)) => Action::Edit(Edit::Type(option, text)),
            Action::Edit(Edit::Roll(Roll::NewClass(_))) => Action::Edit(Edit::Roll(Roll::NewClass(text))),
            Action::Edit(Edit::Roll(Roll::Add(_))) => Action::Edit(Edit::Roll(Roll::Add(text))),
            Action::Work(Work::Type(key, _)) => Action::Work(Work::Type(key, text)),
            Action::Import(Step::Title(_)) => Action::Import(Step::Title(text)),
            Action::Correct(key, _) => Action::Correct(key, text),
            Action::Inspect(Inspect::Dice(_)) => Action::Inspect(Inspect::Dice(text)),
            other => other,
        }
    }
}

impl App {
    pub(super) fn act(&mut self, action: Action) {
        self.scene = None;
        match (action, &mut self.screen) {
            (Action::Game(played), Screen::Play(play)) => self.failure = play.feed(Input::Move(played)),
            (Action::Reply(reply), Screen::Play(play)) => {
                self.attention.fields.clear();
                self.failure = play.feed(Input::Reply(reply));
            }
            (Action::Undo, Screen::Play(play)) => {
                self.requests.push(Request::Hush);
                self.failure = play.feed(Input::Undo);
            }
            (Action::Keyboard(stroke), _) => self.strike(stroke),
            (Action::Menu(menu), _) => self.show_menu(menu),
            (Action::ShowRules, _) => self.show_rules(),
            (Action::Prefer(preference), _) => self.prefer(&preference),
            (Action::DismissNote, _) => self.notes_dismissed += 1,
            (Action::Request(request), _) => self.requests.push(request),
            (Action::Browse(browse), Screen::Launcher(launcher)) => launcher.browse(browse),
            (Action::Open(target), _) => self.open(target),
            (Action::Resume, _) => self.resume(),
            (Action::Forget, Screen::Launcher(launcher)) => {
                launcher.forget_the_match();
                self.menu = None;
            }
            (Action::OpenSetup, _) => self.back_to_setup(),
            (Action::Edit(edit), Screen::Setup(setup)) => {
                self.kit.iter().for_each(|kit| setup.edit(&edit, kit, &self.preferences))
            }
            (Action::Edit(edit), Screen::Workshop(workshop)) => workshop.edit(edit),
            (Action::Work(work), Screen::Workshop(workshop)) => workshop.work(work),
            (Action::Import(step), _) => self.import_step(step),
            (Action::ImportFile(path), _) => self.import_file(&path),
            (Action::OpenWorkshop(file), _) => self.open_workshop(BoardOnDisk::open(file)),
            (Action::PlayTheDraft, _) => self.play_the_draft(),
            (Action::Print(options), _) => self.export(Some(options)),
            (Action::Share, _) => self.export(None),
            (Action::Correct(key, text), _) => self.correct(key, &text),
            (Action::UndoCorrection, _) => self.undo_the_correction(),
            (Action::Revisit, Screen::Play(play)) => self.failure = play.feed(Input::Revisit),
            (Action::Say(card), _) => self.say(&card),
            (Action::Report(step), _) => self.report_step(step),
            (Action::Inspect(inspect), _) => self.inspect(inspect),
            (Action::NewGame(from), _) => self.make_a_game(from.as_ref()),
            (Action::Start, _) => self.start_from_setup(),
            (Action::Restart, Screen::Play(play)) => {
                let (lineup, start) = (play.lineup.clone(), play.played.sequel());
                self.start(lineup, start);
            }
            (Action::Home, _) => self.act_unless_it_loses_work(Action::Leave),
            (Action::Leave, _) => self.go_home(),
            _ => {}
        }
        self.follow_the_workshop();
        self.pass_on();
    }

    fn show_menu(&mut self, menu: Option<Menu>) {
        self.requests.push(Request::Hush);
        self.menu = menu;
    }

    fn show_rules(&mut self) {
        let (terms, kit) = match (&self.screen, &self.kit) {
            (Screen::Play(play), Some(kit)) => (play.played.terms().clone(), kit),
            (Screen::Setup(setup), Some(kit)) => (setup.lineup.terms(kit), kit),
            _ => return,
        };
        match kit.script(&terms).and_then(|mut script| script.rules_page()) {
            Ok(rules) => self.show_menu(Some(Menu::Rules { title: kit.manifest.name.clone(), rules, page: 0 })),
            Err(problem) => self.failure = Some(problem),
        }
    }

    pub(super) fn prefer(&mut self, preference: &Preference) {
        if let Err(problem) = self.preferences.set(preference) {
            self.note_once(problem.with_its_file());
        }
        match preference {
            Preference::Speed(speed) => self.feed_hands(Input::Speed(*speed)),
            Preference::Sound(false) => self.requests.push(Request::Hush),
            _ => {}
        }
    }
}
