//! Making things: a board from a list, then paper or a pack; a new game; a card corrected during a match.

use std::path::{Path, PathBuf};

use super::importer::{Importer, Step};
use super::workshop::{Work, Workshop, set_text};
use super::{Action, App, PrintOptions, Request, Screen, menu, print};
use crate::board::Draft;
use crate::board::import::WordList;
use crate::lang::{Phrase, phrase};
use crate::library::{
    BoardOnDisk, Job, Kit, Lineup, Location, Reader, Target, free_path, home, new_game, pack, read_list, slug,
    write_file,
};
use crate::problem::Problem;
use crate::scene::{Button, ButtonStyle, Canvas, Control, Field, TextStyle};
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
                let title = importer
                    .title
                    .clone()
                    .unwrap_or(self.preferences.teacher_lang().pick("Mon plateau", "My board").into());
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
        let name = from.map_or(lang.pick("mon-jeu", "my-game").into(), |game| {
            format!("{}-{}", game.file_name(), lang.pick("copie", "copy"))
        });
        let folder = free_path(&home().join("games"), &name, "");
        self.menu = None;
        if let Err(problem) = new_game(&folder, from) {
            return self.note_problem(&problem);
        }
        self.open(Target::of_game(Location::Disk(folder.clone())));
        let path = folder.display();
        self.good_news(phrase!(
            "Votre jeu est dans {path}. Modifiez main.lua pendant la partie ; F12 ouvre l’inspecteur.",
            "Your game is in {path}. Edit main.lua while it plays; F12 opens the inspector."
        ));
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
                    self.good_news(phrase!("Le fichier est prêt : {file}", "The file is ready: {file}"));
                    self.requests.push(Request::Show(shown));
                }
                Ok(Done::Installed(target, note)) => {
                    note.into_iter().for_each(|note| self.note(note));
                    self.open_unless_it_loses_a_match(target);
                }
                Ok(Done::Spoken(clip)) => self.play_what_was_said(clip),
                Ok(Done::Advice(advice)) => self.note(advice),
                Err(problem) => self.note_problem(&problem),
            }
        }
    }

    /// Writes one text of the open question's card to the board's file.
    pub(super) fn correct(&mut self, key: &str, text: &str) -> Result<(), Problem> {
        let (Screen::Play(play), Some(kit)) = (&self.screen, &self.kit) else { return Ok(()) };
        let (Some(question), Some(file)) = (play.played.question(), &kit.board_file) else { return Ok(()) };
        let (card, mut disk) = (as_written(question.card(play.played.terms()), kit), BoardOnDisk::open(file.clone())?);
        if texts_of(card).contains(&(key, text.trim().to_owned())) {
            return Ok(());
        }
        let is_it = |other: &Card| {
            (&other.prompt, &other.picture, &other.answers) == (&card.prompt, &card.picture, &card.answers)
        };
        let found = Draft::parse(&disk.text).and_then(|draft| Some((draft.cards().iter().position(is_it)?, draft)));
        let (index, mut draft) = found.ok_or_else(|| {
            let message = phrase!(
                "Cette carte n’est pas écrite dans le plateau lui-même. Corrigez-la dans sa liste de mots.",
                "This card is not written in the board itself. Correct it in its word list."
            );
            Problem::in_file(file.name(), message)
        })?;
        set_text(&mut draft, index, key, text);
        disk.write(draft.text(), Some(kit))?;
        let (is_a_copy, name) = (disk.file != *file, disk.file.name());
        let (target, mut reader) =
            (Target { game: Some(kit.folder.clone()), ..Target::of_board(disk.file) }, Reader::default());
        self.take(reader.load(&target));
        self.watch(target, reader);
        if is_a_copy {
            self.note(phrase!(
                "La correction est dans votre propre copie du plateau : {name}",
                "The correction is in your own copy of the board: {name}"
            ));
        }
        Ok(())
    }
}

/// The board's own card, of which this may be the reverse.
pub fn as_written<'a>(card: &'a Card, kit: &'a Kit) -> &'a Card {
    let is_it = |other: Card| (other.prompt, other.answers) == (card.prompt.clone(), card.answers.clone());
    kit.board.cards.iter().find(|own| card.is_reversed && own.reversed().is_some_and(is_it)).unwrap_or(card)
}

fn texts_of(card: &Card) -> [(&'static str, String); 2] {
    [("prompt", card.prompt.clone().unwrap_or_default()), ("answer", card.answers.join(" / "))]
}

pub fn draw_correction(canvas: &mut Canvas<Action>, card: &Card) {
    let mut inside = menu::card(canvas, 940.0, 440.0, canvas.pick("Corriger cette carte", "Correct this card"));
    for ((key, text), label) in
        texts_of(card).into_iter().zip(canvas.pick(["Question", "Réponse"], ["Prompt", "Answer"]))
    {
        canvas.text(label, inside.cut_top(30.0, 2.0), TextStyle::sized(21.0).bold(), "muted");
        canvas.field(
            inside.cut_top(68.0, 12.0),
            Field { value: Some(&text), ..Field::default() },
            Control::new(format!("correct-{key}"), Action::Correct(key, String::new())),
        );
    }
    canvas.button(
        inside.cut_bottom(72.0, 0.0).cut_right(240.0, 0.0),
        Button::new(canvas.pick("Terminé", "Done"), ButtonStyle::Accent).icon("check"),
        menu::close(),
    );
}
