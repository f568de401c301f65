//! The workshop: a board's cards, options and squares, each change written at once to the board's own file.

mod details;
mod dialogs;
mod editing;
mod entries;
mod fields;
mod forecast;
mod header;
mod map;
mod mending;
mod picker;
mod prose;
mod recording;
mod saving;
mod side;
mod table;
mod undo;

use super::importer::{self, Importer, List};
use super::{Plan, Route, share};
use crate::app::context::Context;
use crate::app::parts::builder_editor::BuilderEditor;
use crate::app::parts::card_field::CardField;
use crate::app::parts::options_form::Change;
use crate::app::parts::print_dialog::{PrintDialog, Step};
use crate::app::parts::proofreading::Proofreader;
use crate::app::parts::sharing::{ShareDialog, Sharing};
use crate::app::printing::{PrintOptions, print_to_a_file};
use crate::app::screen::{Effect, Effects, Lifecycle, Loss, Screen, Status};
use crate::board::Scalar;
use crate::content::{BoardFile, EditedBoard, Lineup, LoadResult, LoadedGame, Target, is_a_picture};
use crate::engine::Move;
use crate::i18n::phrase;
use crate::platform::{Job, Location, Request};
use crate::problem::{Problem, has_errors};
use crate::scene::{Point, Scene};
use crate::sound;
use crate::ui::{InputMode, Signal, Tone, View, gap, height};
use editing::{Edit, Editing};
use entries::Spot;
use fields::OpenFields;
use forecast::Forecaster;
use map::MapEdit;
use picker::Picker;
use prose::ProseEdit;
use recording::{Recorder, Subject, Voice};

/// Paper has the cards where the preview has them.
const PRINTED_SEED: u64 = 1;

#[derive(Clone)]
pub enum Message {
    Edit(Edit),
    /// This change comes from the form of the options, or of a square.
    Set(Change),
    AddAnEntry(String),
    RemoveTheEntry,
    Attach(CardField, Location),
    Scroll(usize),
    Dialog(Option<Dialog>),
    Import(List),
    Importer(importer::Message),
    Teams(usize),
    Minutes(u32),
    Fit,
    Map(MapEdit),
    Prose(ProseEdit),
    Voice(Voice),
    Printing(Step),
    AskHowToShare,
    Share(Target, Sharing),
    Request(Request),
    Play {
        as_a_lesson: bool,
    },
    Home,
}

#[derive(Clone)]
pub enum Dialog {
    /// The options are open at this page.
    Options(usize),
    Pictures(Picker),
    BoardDetails,
    CardDetails,
    Fields(OpenFields),
    Spot(Spot),
    Map,
    Builder(BuilderEditor),
    /// This text is open at this page of its sentences.
    Text(usize, usize),
    Print(PrintDialog),
    Share(Box<ShareDialog>),
}

pub struct Workshop {
    board: Editing,
    problems: Vec<Problem>,
    preview: Option<Scene<Move>>,
    is_the_preview_stale: bool,
    /// The spot with this id is being dragged over the map, and has its centre here.
    carried: Option<(String, Point)>,
    forecaster: Forecaster,
    proofreader: Proofreader,
    first_row: usize,
    follows_selection: bool,
    dialog: Option<Dialog>,
    importer: Option<Importer>,
    recorder: Option<Recorder>,
    /// A file that cannot be written is tried again once a second.
    last_try_seconds: i64,
}

pub fn open(file: Location, context: &Context) -> Effects {
    let board = match EditedBoard::open(file.clone(), &context.platform) {
        Ok(board) => Editing::new(board, context.platform.workers.clone()),
        Err(problem) => return vec![problem.into()],
    };
    let workshop = Workshop {
        board,
        problems: Vec::new(),
        preview: None,
        is_the_preview_stale: false,
        carried: None,
        forecaster: Forecaster::new(),
        proofreader: Proofreader::default(),
        first_row: 0,
        follows_selection: false,
        dialog: None,
        importer: None,
        recorder: None,
        last_try_seconds: 0,
    };
    vec![Effect::show(workshop), Effect::Watch(Some(Target::of_board(file)))]
}

impl Screen for Workshop {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Effects {
        self.board.remark = None;
        // Looking around needs nothing of the file.
        if !matches!(message, Message::Scroll(_) | Message::Dialog(_) | Message::Edit(Edit::Select(_))) {
            self.board.finish_writing();
        }
        match message {
            Message::Edit(edit) => {
                if !matches!(self.dialog, Some(Dialog::BoardDetails | Dialog::CardDetails | Dialog::Map)) {
                    self.dialog = None;
                }
                self.follows_selection = matches!(edit, Edit::Select(_) | Edit::Move { .. });
                self.board.edit(edit);
            }
            Message::Set(change) => self.set(&change),
            Message::AddAnEntry(list) => self.add_an_entry(&list),
            Message::RemoveTheEntry => self.remove_the_entry(),
            Message::Attach(CardField::Picture, file) if self.takes_it_for_the_map() => self.lay_the_map(&file),
            Message::Prose(edit) => self.edit_the_prose(edit),
            Message::Voice(voice) => return self.record(voice, context),
            Message::Map(edit) => self.edit_the_map(edit),
            Message::Attach(part, file) => self.attach(part, &file),
            Message::Scroll(first) => self.first_row = first,
            Message::Dialog(dialog) => self.dialog = dialog,
            Message::Import(list) => self.importer = Some(Importer::new(list, Some(self.board.pictures_in_use()))),
            Message::Importer(importer::Message::Close) => self.importer = None,
            Message::Importer(importer::Message::Accept) => {
                self.first_row = self.board.cards().len();
                if let Some(importer) = self.importer.take() {
                    self.board.add_cards(importer.cards(), importer.prose());
                }
            }
            Message::Importer(message) => {
                return self.importer.as_mut().map(|importer| importer.update(message, context)).unwrap_or_default();
            }
            Message::Teams(teams) => self.forecaster.set_teams(teams),
            Message::Minutes(minutes) => self.forecaster.minutes = minutes,
            Message::Fit => {
                if let Some(game) = self.valid_game().cloned() {
                    self.board.remark = self.forecaster.fit(game, &context.platform).err();
                }
            }
            Message::Printing(Step::Show(dialog)) => self.dialog = dialog.map(Dialog::Print),
            Message::Printing(Step::Preview(options)) => {
                let preview = |game| {
                    let lineup = Lineup::given(game, None, &[], context.class_lang()).ok()?;
                    PrintDialog::of(game, &lineup, PRINTED_SEED, options, context)
                };
                self.dialog = self.valid_game().and_then(preview).map(Dialog::Print);
            }
            Message::Printing(Step::Print(options)) => {
                self.dialog = None;
                return vec![print(self.target_as_edited(), options, context)];
            }
            Message::AskHowToShare => {
                self.dialog = Some(Dialog::Share(ShareDialog::of(self.target_as_edited(), context)))
            }
            Message::Share(target, way) => {
                self.dialog = None;
                return vec![share(target, way, context)];
            }
            Message::Request(request) => return vec![request.into()],
            Message::Play { as_a_lesson } => {
                self.board.save_anywhere();
                let plan = Plan {
                    teams: Some(self.forecaster.teams),
                    wants_a_lesson: as_a_lesson,
                    ..Plan::seeded(context.seed)
                };
                return vec![Route::Open(self.target(), Some(plan)).leave()];
            }
            Message::Home => {
                self.board.save_anywhere();
                return vec![Route::Home().leave()];
            }
        }
        self.watch_the_file(context)
    }

    fn view(&mut self, canvas: &mut View<Message>, context: &Context) {
        if let Some(importer) = &mut self.importer {
            return canvas.hand_to(Message::Importer, |canvas| importer.view(canvas, context));
        }
        canvas.look.pictures = self.board.game.as_ref().map(|game| game.pictures.clone()).unwrap_or_default();
        let mut area = canvas.stage().inset(gap::WIDE, gap::USUAL);
        self.draw_header(canvas, area.cut_top(height::LOW, gap::USUAL));
        if let Some(reason) = &self.board.saver.unwritable {
            let words = reason.clone() + phrase!("workshop-changes-wait");
            canvas.notice(area.cut_top(height::TALL, gap::TIGHT), Tone::Wrong, &words.on_screen(canvas.look.lang));
        }
        let side = area.cut_right(508.0, gap::WIDE);
        self.draw_table(canvas, area);
        self.draw_side(canvas, side);
        self.draw_dialog(canvas);
        self.draw_the_recorder(canvas);
    }

    fn paste(&self, text: &str, field: Option<&str>) -> Option<Message> {
        match &self.importer {
            Some(importer) => importer.paste(text, field).map(Message::Importer),
            // « aller, partir » may be meant for the field being edited.
            None if field.is_some() && !text.trim().contains(['\n', '\t']) => None,
            None => List::in_text(text).map(Message::Import),
        }
    }

    fn file(&self, file: &Location) -> Option<Message> {
        if is_a_picture(file) && self.importer.is_none() {
            Some(Message::Attach(CardField::Picture, file.clone()))
        } else if sound::EXTENSIONS.contains(&&*file.extension()) {
            Some(Message::Attach(CardField::Audio, file.clone()))
        } else {
            List::in_file(file).map(Message::Import)
        }
    }

    fn files(&self, files: &[Location]) -> Option<Message> {
        List::in_files(files).map(Message::Import)
    }
}

impl Lifecycle for Workshop {
    /// The problems show on their cards, and not on the banner.
    fn files_loaded(&mut self, loaded: LoadResult, context: &Context) -> Effects {
        self.board.follow_the_file();
        if let Some(old) = loaded.game.or(loaded.unsound).and_then(|game| self.board.game.replace(game)) {
            // Freeing thousands of cards takes longer than a frame.
            _ = Job::start(&*context.platform.workers, move || drop(old));
        }
        self.problems = loaded.problems;
        self.proofreader.is_stale = true;
        if self.valid_game().is_some() {
            self.is_the_preview_stale = true;
            self.forecaster.is_stale = true;
        }
        vec![Effect::Redraw]
    }

    fn poll(&mut self, context: &Context) -> Effects {
        let mut has_changed = self.board.poll_the_write();
        let now = context.platform.clock.now().timestamp();
        if now != self.last_try_seconds {
            self.last_try_seconds = now;
            has_changed |= self.board.try_to_save();
        }
        has_changed |= self.poll_the_forecast(context);
        has_changed |= self.poll_the_recorder(context);
        has_changed |= self.proofreader.poll(&*context.platform.workers, || {
            let board = self.board.game.as_ref().map(|game| game.board.clone());
            move || board.map(|board| board.slips()).unwrap_or_default()
        });
        let mut effects = self.watch_the_file(context);
        effects.extend(self.importer.iter_mut().flat_map(|importer| importer.poll(context)));
        if has_changed {
            effects.push(Effect::Redraw);
        }
        effects
    }

    fn leave(&mut self, context: &Context) -> Effects {
        self.record(Voice::Close, context);
        self.board.save_anywhere();
        self.board.saver.rescue.take().map(Effect::Note).into_iter().collect()
    }

    fn signal(&mut self, signal: Signal) -> Effects {
        match signal {
            // Another program can break the file, and so take a field away.
            Signal::LostTyping(text) if self.board.draft.is_none() => {
                return vec![Effect::Note(phrase!("workshop-broken-elsewhere") + phrase!("what-was-typed", text))];
            }
            Signal::Carry(id, at) => self.carried = Some((id, at)),
            Signal::LetGo if self.carried.is_some() => self.carried = None,
            _ => return Vec::new(),
        }
        vec![Effect::Redraw]
    }

    fn status(&self) -> Status<'_> {
        Status {
            is_busy: self.board.writing.is_running()
                || (self.valid_game().is_some() && self.forecaster.is_working())
                || self.recorder.as_ref().is_some_and(Recorder::is_saving)
                || self.proofreader.is_working()
                || self.importer.as_ref().is_some_and(|importer| importer.status().is_busy),
            input_mode: InputMode {
                held: self.carried.as_ref().map(|(id, _)| id.clone()),
                is_put_down_anywhere: true,
                ..InputMode::default()
            },
            unsaved: self.board.saver.unwritable.is_some().then_some(Loss::Changes),
            ..Status::default()
        }
    }
}

impl Workshop {
    /// Returns whether there is news.
    fn poll_the_forecast(&mut self, context: &Context) -> bool {
        let game = self.valid_game().cloned();
        match (self.forecaster.poll(game, &context.platform), self.forecaster.fitting.finished().flatten()) {
            (Err(reason), _) | (_, Some(Err(reason))) => self.board.remark = Some(reason),
            (_, Some(Ok((option, length)))) => {
                self.board.change(|draft, _| draft.set_option(&option, Some(&Scalar::Integer(length))))
            }
            (Ok(has_a_result), None) => return has_a_result,
        }
        true
    }

    /// A picture is for the map unless a card or the picker is open.
    fn takes_it_for_the_map(&self) -> bool {
        let has_no_other_use = match self.dialog {
            Some(Dialog::Map | Dialog::Options(_)) => true,
            Some(Dialog::Pictures(_)) => false,
            _ => self.board.selected.is_none(),
        };
        has_no_other_use && self.takes_a_map()
    }

    fn target(&self) -> Target {
        Target::of_board(self.board.file().clone())
    }

    /// This target has the changes that could not be written yet.
    fn target_as_edited(&self) -> Target {
        let disk = &self.board.saver.disk;
        let board = BoardFile { location: disk.file.clone(), text: disk.is_waiting().then(|| disk.text.clone()) };
        Target { board: Some(board), ..Target::default() }
    }

    /// The file is another once the board has been copied.
    fn watch_the_file(&mut self, context: &Context) -> Effects {
        let target = Some(self.target());
        let watch = (context.target != target).then_some(Effect::Watch(target));
        watch.into_iter().chain(self.board.saver.rescue.take().map(Effect::Note)).collect()
    }

    fn valid_game(&self) -> Option<&LoadedGame> {
        if has_errors(&self.problems) { None } else { self.board.game.as_ref() }
    }
}

/// From the file, which may be a change ahead of the screen.
fn print(target: Target, options: PrintOptions, context: &Context) -> Effect {
    let (platform, lang) = (context.platform.clone(), context.class_lang());
    Effect::run(move || {
        let game = target.load(&platform).into_game()?;
        let lineup = Lineup::given(&game, None, &[], lang).map_err(|message| game.folder.problem(message))?;
        print_to_a_file(&game, &lineup, PRINTED_SEED, lang, &options, &platform)
    })
}
