//! The import screen: it waits for a list, then shows its cards and its skipped lines before anything is written.
//! It covers the screen that it was opened from. The workshop has one of its own, to add cards to its board.

mod invitation;
mod preview;
mod roles;

use super::Route;
use crate::app::context::Context;
use crate::app::parts::builder_editor::{BuilderEditor, Step};
use crate::app::parts::proofreading::Proofreader;
use crate::app::screen::{Effect, Effects, Lifecycle, Screen, Status};
use crate::board::Prose;
use crate::board::import::{ColumnRole, Imported, Picks, WordList, is_a_list_of_verbs, is_a_text};
use crate::content::{EditedBoard, Reader, is_a_picture, pack, read_list};
use crate::i18n::Phrase;
use crate::platform::{Location, Request};
use crate::scene::Button;
use crate::sound;
use crate::ui::{View, control, font, gap, height};
use crate::words::{Card, Slip, slips_in, title_of_the_topic};

const ROWS_ABOVE_A_SLIP: usize = 5;

#[derive(Clone)]
pub enum List {
    NoneYet,
    Pasted(String),
    File(Location),
    Files(Vec<Location>),
}

impl List {
    pub fn in_file(file: &Location) -> Option<List> {
        (file.is_file() && !["toml", "lua", pack::EXTENSION].contains(&&*file.extension()))
            .then(|| List::File(file.clone()))
    }

    pub fn in_files(files: &[Location]) -> Option<List> {
        let is_a_list = |file: &Location| {
            let is_for_a_card = is_a_picture(file) || sound::EXTENSIONS.contains(&&*file.extension());
            List::in_file(file).is_some() && !is_for_a_card
        };
        files.iter().all(is_a_list).then(|| List::Files(files.to_vec()))
    }

    /// A single line is meant for a field, unless it is all verbs, or a paragraph.
    pub fn in_text(text: &str) -> Option<List> {
        (text.trim().contains(['\n', '\t']) || is_a_list_of_verbs(text) || is_a_text(text))
            .then(|| List::Pasted(text.into()))
    }
}

#[derive(Clone)]
pub enum Message {
    Read(List),
    Pick(Picks),
    /// Opens the roles for that column, or closes them.
    Column(Option<ColumnRole>),
    ColumnsPage(usize),
    /// The slip is mended, or else kept.
    Settle(Slip, bool),
    Builder(Step),
    Title(String),
    Scroll(usize),
    SkippedPage(usize),
    Request(Request),
    Close,
    /// With no list, this makes an empty board.
    Accept,
}

#[derive(Default)]
pub struct Importer {
    /// The cards are for the board in the workshop.
    adds: bool,
    list: Option<WordList>,
    picks: Picks,
    imported: Imported,
    title: Option<String>,
    /// This stands in for a title that neither the list nor the teacher gives.
    topic: Option<&'static str>,
    failure: Option<Phrase>,
    first_row: usize,
    skipped_page: usize,
    columns_page: usize,
    /// This column's role is being picked.
    column: Option<ColumnRole>,
    proofreader: Proofreader,
    builder: BuilderEditor,
    /// The builders and the texts give these cards.
    made: Vec<Card>,
}

pub fn open(list: List, _: &Context) -> Effects {
    vec![Effect::Cover(Box::new(Importer::new(list, None)))]
}

impl Importer {
    /// Cards that are for the board in the workshop come with the pictures that it has.
    pub fn new(list: List, pictures_in_use: Option<Vec<String>>) -> Importer {
        let mut empty = Importer { adds: pictures_in_use.is_some(), ..Importer::default() };
        empty.picks.pictures_in_use = pictures_in_use.unwrap_or_default();
        empty.proofreader.is_stale = true;
        let list_in = |file: &Location| read_list(file).map_err(|problem| problem.message.clone());
        let (read, name) = match list {
            List::NoneYet => return empty,
            List::Pasted(text) => (WordList::of_text(&text), None),
            List::File(file) => (list_in(&file), Some(file.stem())),
            List::Files(files) => {
                let lists = files.iter().map(|file| (file.file_name(), list_in(file)));
                (Ok(WordList::of_several(lists)), files.first().map(Location::stem))
            }
        };
        match read.and_then(|list| Ok((list.cards(&empty.picks)?, list))) {
            Ok((imported, list)) => {
                let cards = imported.bare_cards();
                let (made, topic) = (imported.prose.cards(&cards), title_of_the_topic(&cards));
                Importer { title: imported.title.clone().or(name), topic, imported, made, list: Some(list), ..empty }
            }
            Err(failure) => Importer { failure: Some(failure), ..empty },
        }
    }

    pub fn cards(&self) -> Vec<Card> {
        self.imported.bare_cards()
    }

    pub fn prose(&self) -> &Prose {
        &self.imported.prose
    }

    fn pick(&mut self, picks: Picks) {
        self.column = None;
        match self.list.as_ref().map(|list| list.cards_if_any(&picks)) {
            Some(Ok(imported)) => {
                let cards = imported.bare_cards();
                self.made = imported.prose.cards(&cards);
                self.topic = title_of_the_topic(&cards);
                self.imported = imported;
                self.picks = picks;
                self.builder = BuilderEditor::default();
                self.proofreader.is_stale = true;
                self.failure = None;
            }
            Some(Err(refusal)) => self.failure = Some(refusal),
            None => {}
        }
    }
}

impl Lifecycle for Importer {
    fn poll(&mut self, context: &Context) -> Effects {
        let has_news = self.proofreader.poll(&*context.platform.workers, || {
            let cards = self.imported.bare_cards();
            move || slips_in(&cards)
        });
        if let Some(slip) = self.proofreader.slips.first().filter(|_| has_news) {
            self.first_row = slip.card.saturating_sub(ROWS_ABOVE_A_SLIP);
        }
        Vec::from_iter(has_news.then_some(Effect::Redraw))
    }

    fn status(&self) -> Status<'_> {
        Status { is_busy: self.proofreader.is_working(), ..Status::default() }
    }
}

impl Screen for Importer {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Effects {
        match message {
            Message::Read(list) => *self = Importer::new(list, self.adds.then(|| self.picks.pictures_in_use.clone())),
            Message::Pick(picks) => self.pick(picks),
            Message::Settle(slip, is_mended) => {
                let mut picks = self.picks.clone();
                if is_mended {
                    picks.mended.push(slip)
                } else {
                    picks.meant.push(slip)
                }
                self.pick(picks);
            }
            Message::Builder(step) => {
                self.builder.take(step, &mut self.imported.prose.builders);
                self.made = self.imported.prose.cards(&self.cards());
            }
            Message::Title(title) => self.title = Some(title.trim().to_owned()).filter(|title| !title.is_empty()),
            Message::Column(column) => self.column = column,
            Message::ColumnsPage(page) => self.columns_page = page,
            Message::Scroll(first) => self.first_row = first,
            Message::SkippedPage(page) => self.skipped_page = page,
            Message::Request(request) => return vec![request.into()],
            Message::Close => return vec![Effect::Uncover],
            Message::Accept => {
                let stand_in = self.topic.unwrap_or(context.teacher_lang().tr("import-untitled"));
                let title = &self.title.clone().unwrap_or_else(|| EditedBoard::free_title(stand_in, &context.platform));
                let options = Reader::new(&context.platform).options_for_a_new_board(self.imported.card_count());
                let board = EditedBoard::create(title, self.imported.as_a_board(title, &options), &context.platform);
                return vec![board.map_or_else(Effect::from, |board| Route::Workshop(board.file).go())];
            }
        }
        Vec::new()
    }

    fn paste(&self, text: &str, field: Option<&str>) -> Option<Message> {
        let list = if field.is_some() { List::in_text(text)? } else { List::Pasted(text.into()) };
        Some(Message::Read(list))
    }

    fn file(&self, file: &Location) -> Option<Message> {
        List::in_file(file).map(Message::Read)
    }

    fn files(&self, files: &[Location]) -> Option<Message> {
        List::in_files(files).map(Message::Read)
    }

    fn view(&mut self, canvas: &mut View<Message>, _: &Context) {
        let mut area = canvas.stage().inset(gap::WIDE, gap::USUAL);
        let mut header = area.cut_top(height::LOW, gap::USUAL);
        let back = control("back", Message::Close).key("escape");
        canvas.button_left(&mut header, Button::quiet(canvas.tr("back")).icon("arrow-left"), back);
        let title = if self.adds { canvas.tr("import-add-title") } else { canvas.tr("new-board") };
        canvas.text(title, header.inset(gap::USUAL, -gap::HAIR), font::TITLE.bold(), "ink");
        if self.list.is_some() { self.draw_preview(canvas, area) } else { self.draw_invitation(canvas, area) }
    }
}
