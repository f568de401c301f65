//! From screen to screen: the launcher, the offer to resume, the set-up and the match.

use std::path::Path;
use std::sync::Arc;

use super::setup::{Edit, Roll, seat_the_class};
use super::{Action, App, Launcher, Offer, Play, Request, Screen, Setup};
use crate::engine::Start;
use crate::i18n::{Phrase, phrase};
use crate::library::{
    Class, Kit, Lineup, Loaded, Location, PICTURE_EXTENSIONS, Reader, Saved, Slot, Target, Watcher, import_pawn, pack,
};
use crate::problem::Problem;
use crate::scene::{Attention, Canvas};
use crate::sound;

impl App {
    pub(super) fn show(&mut self, screen: Screen) {
        self.importer = None;
        self.attention = Attention::default();
        (self.screen, self.menu, self.failure, self.scene) = (screen, None, None, None);
    }

    /// A match that is left stays in its save.
    pub(super) fn leave(&mut self) {
        self.remember_the_teams();
        self.show(Screen::Waiting);
        self.requests.push(Request::Hush);
        (self.kit, self.kits, self.declined, self.to_resume, self.problems) = Default::default();
        // The command line spoke only of its own target.
        (self.launch.players, self.launch.set, self.target, self.teams) = Default::default();
    }

    pub fn go_home(&mut self) {
        let last_board = self.target.as_ref().map(|target| target.board.as_ref().map(|board| board.location.clone()));
        self.leave();
        self.show(Screen::Launcher(Box::new(Launcher::new(last_board, self.launch.is_live))));
    }

    pub(super) fn open(&mut self, target: Target) {
        self.leave();
        self.load(target);
    }

    /// For an action that leaves the screen. The teacher is asked first if anything on it is not saved.
    pub(super) fn act_unless_it_loses_work(&mut self, action: Action) {
        let would_lose_work = match &self.screen {
            Screen::Play(play) => play.is_unsaved(),
            Screen::Setup(setup) => setup.has_unsaved_pupils(),
            _ => false,
        };
        self.act(if would_lose_work { action.confirmed() } else { action });
    }

    pub(super) fn load(&mut self, target: Target) {
        self.target = Some(target.clone());
        if self.launch.is_live {
            self.watch(target, Reader::default())
        } else {
            self.take(Reader::default().load(&target))
        }
    }

    /// `reader` has just loaded the target, or is new.
    pub fn watch(&mut self, target: Target, reader: Reader) {
        self.target = Some(target.clone());
        self.kits = Some(Watcher::start(reader, move |reader| reader.load(&target), |loaded| loaded.kit.is_some()));
    }

    /// Takes in the files as they now are. If they are broken, play goes on with the old ones.
    pub fn take(&mut self, loaded: Loaded) {
        self.scene = None;
        if let Screen::Workshop(workshop) = &mut self.screen {
            return workshop.take(loaded);
        }
        self.problems = loaded.problems.into_iter().filter(Problem::is_error).collect();
        let Some(kit) = loaded.kit else { return };
        (self.kit, self.failure) = (Some(kit.clone()), None);
        let trial = Canvas::new(self.size, self.look(), Attention::default());
        match &mut self.screen {
            Screen::Play(play) => self.problems = play.reload(&kit, trial),
            Screen::Setup(setup) => setup.refit(&kit, self.preferences.lang()),
            Screen::Waiting | Screen::Offer(_) => self.arrive(&kit),
            Screen::Launcher(_) | Screen::Workshop(_) | Screen::Report(_) => {}
        }
        self.pass_on();
    }

    /// The first screen of a target.
    fn arrive(&mut self, kit: &Kit) {
        let asked_for = self.to_resume.take().and_then(|file| Saved::read(&file));
        let is_asked_for = asked_for.is_some();
        let offers = self.launch.is_live && self.launch.players.is_none();
        let Some(saved) = asked_for.or_else(|| offers.then(|| Slot::of(kit).unfinished())?) else {
            return self.begin(kit);
        };
        let offer = Offer::new(
            saved,
            kit,
            self.preferences.settings.speed,
            Canvas::new(self.size, self.look(), Attention::default()),
        );
        let is_plain = offer.is_plain();
        self.show(Screen::Offer(Box::new(offer)));
        if is_asked_for && is_plain {
            self.resume();
        }
    }

    fn begin(&mut self, kit: &Kit) {
        let lang = self.preferences.lang();
        if self.launch.is_live {
            self.launch.start.kept = Slot::of(kit).kept();
        }
        match Lineup::given(kit, self.launch.players.as_deref(), &self.launch.set, lang) {
            Ok(lineup) if self.launch.players.is_some() => self.start(lineup, self.launch.start.clone()),
            Ok(mut lineup) => {
                self.preferences.settings.recall(&mut lineup, kit, lang);
                self.teams.take().into_iter().for_each(|teams| lineup.resize(teams, kit, lang));
                let class = self
                    .preferences
                    .settings
                    .class
                    .as_ref()
                    .filter(|_| kit.uses_cards())
                    .and_then(|id| Class::find(id));
                let seated = lineup.players.len();
                class.iter().for_each(|class| seat_the_class(&mut lineup, class, kit, lang));
                self.preferences.settings.name_from(seated, &mut lineup);
                self.open_setup(lineup);
            }
            Err(message) => self.failure = Some(Problem::in_file(kit.folder.name(), message)),
        }
    }

    pub(super) fn resume(&mut self) {
        match (&mut self.screen, &self.kit) {
            (Screen::Launcher(launcher), _) => {
                let Some((Ok(target), file)) = launcher.saved().map(|saved| (saved.target(), saved.file.clone()))
                else {
                    return;
                };
                self.open(target);
                self.to_resume = Some(file);
            }
            (Screen::Offer(offer), Some(kit)) => {
                if let Some(play) = offer.accept(kit) {
                    self.show(Screen::Play(Box::new(play)));
                }
            }
            _ => {}
        }
    }

    pub(super) fn back_to_setup(&mut self) {
        match (&mut self.screen, self.kit.clone()) {
            (Screen::Offer(offer), Some(kit)) => {
                self.declined = offer.decline();
                self.begin(&kit);
            }
            (Screen::Play(play), _) => {
                self.launch.start = Start { is_restart: false, ..play.played.sequel() };
                play.give_up();
                let lineup = play.lineup.clone();
                self.open_setup(lineup);
            }
            _ => {}
        }
    }

    fn open_setup(&mut self, lineup: Lineup) {
        if let Some(kit) = &self.kit {
            self.show(Screen::Setup(Box::new(Setup::new(lineup, kit, self.preferences.lang(), self.launch.is_live))));
        }
    }

    /// Names prepared before the lesson are kept, even if no match starts.
    pub(super) fn remember_the_teams(&mut self) -> Option<Lineup> {
        let (Screen::Setup(setup), Some(kit)) = (&self.screen, &self.kit) else { return None };
        let lang = self.preferences.lang();
        // A failure here would also fail the match's save, which has its own note.
        let as_read = self.preferences.settings.clone();
        _ = self.preferences.update(|settings| settings.remember(&setup.lineup, kit, lang, &as_read));
        Some(setup.lineup.clone())
    }

    pub(super) fn start_from_setup(&mut self) {
        if let Some(lineup) = self.remember_the_teams() {
            self.start(lineup, self.launch.start.clone());
        }
    }

    pub(super) fn start(&mut self, lineup: Lineup, start: Start) {
        let Some(kit) = &self.kit.clone() else { return };
        if lineup.obstacle(kit).is_some() {
            return self.open_setup(lineup);
        }
        let start = self.for_the_class(start, &lineup, kit);
        self.launch.start.seed = start.seed.wrapping_add(1);
        match Play::start(kit, lineup, Start { speed: self.preferences.settings.speed, ..start }, self.launch.is_live) {
            Ok(play) => {
                self.notes_dismissed +=
                    self.notes[self.notes_dismissed..].iter().take_while(|note| note.is_good_news).count();
                self.declined.take().iter().for_each(|saved| saved.give_up());
                if let Screen::Play(old) = &mut self.screen {
                    old.give_up();
                    self.problems.retain(|_| !old.is_outdated());
                }
                self.show(Screen::Play(Box::new(play)));
            }
            Err(problem) => (self.menu, self.failure) = (None, Some(problem)),
        }
    }

    /// A file that was dropped on the window, or chosen in a dialog.
    pub(super) fn take_file(&mut self, path: &Path) {
        let extension = Location::Disk(path.into()).extension();
        self.leave_field(|_| false);
        self.scene = None;
        let outcome = match (&mut self.screen, PICTURE_EXTENSIONS.contains(&&*extension) && self.importer.is_none()) {
            (Screen::Setup(setup), true) if let Some(seat) = setup.picking => self.take_pawn(seat, path),
            (Screen::Setup(_), true) => Err(phrase!("setup-pick-a-pawn")),
            (Screen::Workshop(workshop), true) => return workshop.take_file("picture", path),
            (Screen::Workshop(workshop), _) if sound::EXTENSIONS.contains(&&*extension) => {
                return workshop.take_file("audio", path);
            }
            (Screen::Setup(setup), false)
                if setup.is_choosing_a_class() && ["txt", "csv", "tsv"].contains(&&*extension) =>
            {
                let list = Location::Disk(path.into()).read(1 << 20).map(|bytes| crate::document::decode(&bytes));
                list.map(|list| self.act(Action::Edit(Edit::Roll(Roll::List(list)))))
                    .map_err(|error| error.to_string().into())
            }
            (Screen::Setup(setup), _) if setup.is_choosing_a_class() => Err(phrase!("setup-paste-the-names")),
            _ if extension == pack::EXTENSION => return self.install(path.into()),
            _ if path.is_file() && !["toml", "lua"].contains(&&*extension) => {
                return self.act_unless_it_loses_work(Action::ImportFile(path.into()));
            }
            _ => Target::find(&path.to_string_lossy())
                .map(|target| self.act_unless_it_loses_work(Action::Open(target)))
                .map_err(|problem| problem.message.clone()),
        };
        if let Err(message) = outcome {
            self.note_problem(&Problem::in_file(path.display().to_string(), message));
        }
    }

    fn take_pawn(&mut self, seat: usize, path: &Path) -> Result<(), Phrase> {
        let (name, picture) = import_pawn(path)?;
        if let Some(kit) = &mut self.kit {
            Arc::make_mut(&mut kit.pictures).insert(name.clone(), Arc::new(picture));
        }
        self.act(Action::Edit(Edit::Picture(seat, Some(name))));
        Ok(())
    }
}
