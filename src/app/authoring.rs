//! Making things: a board from a list, then paper or a pack; a new game.

use std::path::{Path, PathBuf};

use super::importer::{Importer, Step};
use super::workshop::{Work, Workshop};
use super::{Action, App, PrintOptions, Request, Screen, print};
use crate::board::Draft;
use crate::board::import::WordList;
use crate::i18n::{Phrase, phrase};
use crate::library::{
    BoardOnDisk, Job, Kit, Lineup, Location, Reader, Target, free_path, home, new_game, pack, read_list, slug,
    write_file,
};
use crate::problem::Problem;
use crate::sound::Clip;
use crate::words::Card;

/// What a job in the background has done.
pub enum Done {
    /// A file, and what to show the teacher: itself or its folder.
    Written {
        file: PathBuf,
        shown: PathBuf,
    },
    Installed(Target, Option<Phrase>),
    Spoken(Clip),
    Advice(Phrase),
}

impl App {
    pub(super) fn import_text(&mut self, text: &str) {
        self.importer = Some(Box::new(Importer::of(WordList::of_text(text), None)));
    }

    pub(super) fn import_file(&mut self, path: &Path) {
        let file = Location::Disk(path.into());
        self.menu = None;
        self.importer = Some(Box::new(Importer::of(
            read_list(&file).map_err(|problem| problem.message.clone()),
            Some(file.stem()),
        )));
    }

    pub(super) fn import_step(&mut self, step: Step) {
        match (step, &mut self.importer) {
            (Step::Open, _) => self.importer = Some(Box::default()),
            (Step::Close, _) => self.importer = None,
            (Step::Accept, Some(importer)) => {
                let cards: Vec<Card> = importer.imported.cards.iter().map(|(_, card)| card.clone()).collect();
                let title =
                    importer.title.clone().unwrap_or(self.preferences.teacher_lang().tr("import-untitled").into());
                if let Screen::Workshop(workshop) = &mut self.screen {
                    workshop.add_cards(cards);
                    self.importer = None;
                } else {
                    self.open_workshop(BoardOnDisk::create(&title, Draft::new(&title, cards).text()));
                }
            }
            (step, Some(importer)) => importer.take(step),
            (_, None) => {}
        }
    }

    pub(super) fn open_workshop(&mut self, board: Result<BoardOnDisk, Problem>) {
        match board {
            Ok(board) => {
                self.leave();
                self.show(Screen::Workshop(Box::new(Workshop::new(board))));
            }
            Err(problem) => self.note_problem(&problem),
        }
    }

    /// Watches the workshop's file, which is another once a bundled board has been copied.
    pub(super) fn follow_the_workshop(&mut self) {
        let Screen::Workshop(workshop) = &self.screen else { return };
        let target = Target::of_board(workshop.file().clone());
        if self.target.as_ref() != Some(&target) {
            self.load(target);
        }
    }

    pub(super) fn play_the_draft(&mut self) {
        let Screen::Workshop(workshop) = &self.screen else { return };
        let (target, teams) = (Target::of_board(workshop.file().clone()), workshop.teams());
        self.open(target);
        self.teams = Some(teams);
    }

    /// A PDF with these options, or else a pack.
    pub(super) fn export(&mut self, options: Option<PrintOptions>) {
        let Screen::Workshop(workshop) = &mut self.screen else { return };
        workshop.work(Work::Dialog(None));
        let (target, lang) = (Target::of_board(workshop.file().clone()), self.preferences.lang());
        self.jobs.push(Job::start(move || {
            // From the file, which may be a change ahead of the screen.
            let loaded = Reader::default().load(&target);
            let kit: Kit = loaded.kit.ok_or_else(|| {
                loaded.problems.into_iter().find(Problem::is_error).unwrap_or(Problem::in_file("", ""))
            })?;
            let lineup =
                Lineup::given(&kit, None, &[], lang).map_err(|message| Problem::in_file(kit.folder.name(), message))?;
            let (folder, ending, bytes) = match options {
                Some(options) => (home().join("prints"), "pdf", print(&kit, &lineup, 1, lang, options)?),
                None => (home().join("shared"), pack::EXTENSION, pack::make(&kit)?),
            };
            let file = free_path(&folder, &slug(&kit.board.title), &format!(".{ending}"));
            write_file(&file, &bytes)
                .map(|()| Done::Written { shown: if options.is_some() { file.clone() } else { folder }, file })
        }));
    }

    /// Among the user's games. It opens, and so does its folder.
    pub(super) fn make_a_game(&mut self, from: Option<&Location>) {
        let lang = self.preferences.teacher_lang();
        let name = from.map_or(lang.tr("new-game-folder").into(), |game| {
            format!("{}-{}", game.file_name(), lang.tr("new-game-copy"))
        });
        let folder = free_path(&home().join("games"), &name, "");
        self.menu = None;
        if let Err(problem) = new_game(&folder, from) {
            return self.note_problem(&problem);
        }
        self.open(Target::of_game(Location::Disk(folder.clone())));
        let path = folder.display();
        self.good_news(phrase!("new-game-made", path));
        self.requests.push(Request::Show(folder));
    }

    pub(super) fn install(&mut self, pack: PathBuf) {
        self.jobs.push(Job::start(move || pack::install(&pack).map(|(target, note)| Done::Installed(target, note))));
    }

    pub(super) fn poll_jobs(&mut self) {
        let results: Vec<_> = self.jobs.iter_mut().filter_map(Job::finished).collect();
        self.jobs.retain(Job::is_running);
        for result in results {
            match result {
                Ok(Done::Written { file, shown }) => {
                    let file = file.display();
                    self.good_news(phrase!("file-ready", file));
                    self.requests.push(Request::Show(shown));
                }
                Ok(Done::Installed(target, note)) => {
                    note.into_iter().for_each(|note| self.note(note));
                    self.act_unless_it_loses_work(Action::Open(target));
                }
                Ok(Done::Spoken(clip)) => self.play_what_was_said(clip),
                Ok(Done::Advice(advice)) => self.note(advice),
                Err(problem) => self.note_problem(&problem),
            }
        }
    }
}
