//! The board being edited: its cards, the selected one, undo, and keeping up with its file.
//!
//! An edit changes the draft in place, and shows at once. A long board is then written in the background, from that same
//! draft. One write runs at a time: whatever changes the draft or needs the file calls [`Editing::finish_writing`] first.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use super::mending::{illustrate, settle};
use super::saving::{Saver, Written};
use super::undo::UndoStack;
use crate::app::parts::card_field::{CardField, as_scalar};
use crate::board::{BUILDERS, Draft, Prose, Scalar, TEXTS};
use crate::content::{EditedBoard, LoadedGame};
use crate::i18n::{Phrase, phrase};
use crate::platform::{Job, Location, Workers};
use crate::words::{Card, Slip, renumber, suggested_pictures};

const SUGGESTIONS: usize = 5;
/// A shorter board is written on the spot.
const LONG_BOARD_BYTES: usize = 20_000;

#[derive(Clone)]
pub enum Edit {
    /// One past the last card is a new one, which enters the file with its first word or picture.
    Select(usize),
    Deselect,
    /// Sets a key at the top of the board.
    Heading(&'static str, String),
    /// The cards of the `words` list become the board's own. The list's file is left as it is.
    AdoptTheList,
    /// This edit and the next four act on the selected card.
    Card(CardField, String),
    /// With None, the card follows the board's rule.
    CardRule(&'static str, Option<Scalar>),
    Remove,
    Move {
        is_down: bool,
    },
    Pin(Option<i64>),
    /// The slip is mended, or else its card says that it is meant.
    Settle(Slip, bool),
    /// Each word with no picture gets its own, if there is one.
    Illustrate,
    Undo,
    Redo,
}

pub struct Editing {
    pub saver: Saver,
    pub writing: Job<Written>,
    workers: Arc<dyn Workers>,
    /// There is no draft while the file is not TOML.
    pub draft: Option<Arc<Draft>>,
    /// The game is loaded as far as the file could be read, even with errors.
    pub game: Option<LoadedGame>,
    pub done: UndoStack,
    pub undone: UndoStack,
    pub selected: Option<usize>,
    /// The selected card stays here after another program has deleted it, and enters the file again if it is edited.
    deleted_elsewhere: Option<Card>,
    pub suggested_pictures: Vec<String>,
    /// The remark says why the last change was not made, or what another program has just done.
    pub remark: Option<Phrase>,
}

impl Editing {
    pub fn new(disk: EditedBoard, workers: Arc<dyn Workers>) -> Editing {
        let draft = Draft::parse(&disk.text).map(Arc::new);
        Editing {
            saver: Saver { disk, unwritable: None, rescue: None },
            writing: Job::default(),
            workers,
            selected: draft
                .as_ref()
                .is_none_or(|draft| ["cards", BUILDERS, TEXTS].iter().all(|list| draft.count(list) == 0))
                .then_some(0),
            draft,
            game: None,
            done: UndoStack::default(),
            undone: UndoStack::default(),
            deleted_elsewhere: None,
            suggested_pictures: Vec::new(),
            remark: None,
        }
    }

    pub fn file(&self) -> &Location {
        &self.saver.disk.file
    }

    pub fn cards(&self) -> &[Card] {
        self.draft.as_deref().map_or(&[], Draft::cards)
    }

    pub fn card(&self) -> Option<&Card> {
        self.cards().get(self.selected?).or(self.deleted_elsewhere.as_ref())
    }

    pub fn heading(&self, key: &str) -> String {
        self.draft.as_ref().and_then(|draft| draft.get(key)).unwrap_or_default()
    }

    pub fn pictures_in_use(&self) -> Vec<String> {
        self.cards().iter().filter_map(|card| card.picture.clone()).collect()
    }

    fn select(&mut self, index: Option<usize>) {
        self.selected = index.filter(|&index| index <= self.cards().len());
        if index != Some(self.cards().len()) {
            self.deleted_elsewhere = None;
        }
        let french = self.card().and_then(|card| card.answers.first().or(card.verb.as_ref()).or(card.prompt.as_ref()));
        let prompt = self.card().and_then(|card| card.prompt.as_deref());
        let mut suggested = french.map(|french| suggested_pictures(french, prompt)).unwrap_or_default();
        let is_anothers = |picture: &String| {
            let mut cards = self.cards().iter().enumerate();
            cards.any(|(place, card)| Some(place) != self.selected && card.picture.as_ref() == Some(picture))
        };
        suggested.truncate(SUGGESTIONS);
        suggested.retain(|picture| !is_anothers(picture));
        self.suggested_pictures = suggested;
    }

    /// Takes in what another program has written. The selected card stays open, so that typing in it goes on.
    pub fn follow_the_file(&mut self) {
        self.finish_writing();
        if !self.saver.disk.refresh() {
            return;
        }
        // Undoing now would overwrite their work.
        self.done.clear();
        self.undone.clear();
        let held = self.card().cloned();
        let old_draft = std::mem::replace(&mut self.draft, Draft::parse(&self.saver.disk.text).map(Arc::new));
        let old_cards = old_draft.as_deref().map_or(&[][..], Draft::cards);
        let Some(selected) = self.selected else { return };
        let successor = renumber(old_cards, self.cards()).into_iter().take(old_cards.len()).nth(selected);
        let place = successor.and_then(|successor| self.cards().iter().position(|card| *card == successor));
        self.deleted_elsewhere = if place.is_none() { held.clone() } else { None };
        self.select(Some(place.unwrap_or(self.cards().len())));
        if self.deleted_elsewhere.is_some() {
            self.remark = Some(phrase!("workshop-deleted-elsewhere"));
        } else if self.card() != held.as_ref() {
            self.remark = Some(phrase!("workshop-changed-elsewhere"));
        }
    }

    /// `edit` is given the selected card's index.
    pub fn change(&mut self, edit: impl FnOnce(&mut Draft, Option<usize>)) {
        self.follow_the_file();
        let Some(draft) = &mut self.draft else { return };
        // No write shares the draft now, so it is not copied.
        edit(Arc::make_mut(draft), self.selected);
        self.start_writing(self.draft.clone());
        self.select(self.selected);
    }

    fn change_the_card(&mut self, edit: impl FnOnce(&mut Draft, usize)) {
        self.change(|draft, selected| {
            if let Some(index) = selected {
                edit(draft, index);
            }
        });
    }

    fn start_writing(&mut self, edited: Option<Arc<Draft>>) {
        self.remark = None;
        if self.saver.disk.text.len() >= LONG_BOARD_BYTES && self.saver.disk.is_far_from_the_limit() {
            let (saver, edited, game) = (self.saver.clone(), edited.clone(), self.game.clone());
            if let Ok(job) = Job::start(&*self.workers, move || saver.write(edited, game.as_ref())) {
                self.writing = job;
                return;
            }
        }
        self.take_in(self.saver.clone().write(edited, self.game.as_ref()));
    }

    pub fn finish_writing(&mut self) {
        if let Some(written) = self.writing.wait(Duration::MAX) {
            self.take_in(written);
        }
    }

    /// Takes in a write that has ended, and returns whether it changes what is shown.
    pub fn poll_the_write(&mut self) -> bool {
        let Some(written) = self.writing.finished() else { return false };
        let changes_the_view = written.draft.is_some() || written.saver.unwritable != self.saver.unwritable;
        self.take_in(written);
        changes_the_view
    }

    fn take_in(&mut self, written: Written) {
        let before = std::mem::replace(&mut self.saver, written.saver).disk.text;
        if before != self.saver.disk.text {
            self.done.push(&before, &self.saver.disk.text);
            self.undone.clear();
        }
        if let Some(draft) = written.draft {
            self.draft = Some(Arc::new(draft));
            self.select(self.selected);
        }
        self.remark = written.refusal.or(self.remark.take());
    }

    /// Tries again to write a file that could not be written. Returns whether that has worked.
    pub fn try_to_save(&mut self) -> bool {
        if self.saver.unwritable.is_none() || self.writing.is_running() {
            return false;
        }
        self.saver.save(self.game.as_ref());
        self.saver.unwritable.is_none()
    }

    /// Saves changes that can wait no longer, in a copy if need be.
    pub fn save_anywhere(&mut self) {
        self.finish_writing();
        self.try_to_save();
        if self.saver.unwritable.is_some() {
            self.saver.save_in_a_copy(self.game.as_ref());
        }
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Select(index) => self.select(Some(index)),
            Edit::Deselect => self.select(None),
            Edit::Heading(key, text) if self.heading(key) == text => {}
            Edit::Heading(key, text) => self.change(|draft, _| draft.set(key, as_scalar(&text).as_ref())),
            Edit::Card(part, text) => self.type_in_the_card(part, &text),
            Edit::CardRule(key, value) => {
                self.change_the_card(|draft, index| draft.set_field("cards", index, key, value.as_ref()))
            }
            Edit::AdoptTheList => {
                let Some(game) = self.game.clone() else { return };
                self.change(|draft, _| draft.adopt(&game.board));
                self.finish_writing();
            }
            Edit::Remove => {
                self.change_the_card(|draft, index| draft.remove_entry("cards", index));
                self.select(None);
            }
            Edit::Move { is_down } => {
                let neighbour = |index: usize| if is_down { index + 1 } else { index.saturating_sub(1) };
                self.change_the_card(|draft, index| draft.swap_down("cards", index.min(neighbour(index))));
                if self.remark.is_none() {
                    self.select(self.selected.map(|index| neighbour(index).min(self.cards().len())));
                }
            }
            Edit::Pin(square) => self.change_the_card(|draft, index| {
                // The card that was there gives way.
                if let Some(there) = draft.cards().iter().position(|card| square.is_some() && card.square == square) {
                    draft.set_field("cards", there, "square", None);
                }
                draft.set_field("cards", index, "square", square.map(Scalar::Integer).as_ref());
            }),
            Edit::Settle(slip, is_mended) => self.change(|draft, _| settle(draft, &slip, is_mended)),
            Edit::Illustrate => self.change(|draft, _| illustrate(draft, |_| true)),
            Edit::Undo => self.undo_or_redo(true),
            Edit::Redo => self.undo_or_redo(false),
        }
    }

    fn type_in_the_card(&mut self, part: CardField, text: &str) {
        if self.card().map(|card| part.text_in(card)).unwrap_or_default() == text.trim() {
            return;
        }
        self.follow_the_file();
        let new_card = self.deleted_elsewhere.clone().unwrap_or_default();
        self.change_the_card(|draft, index| {
            if index == draft.cards().len() {
                draft.add_card(&new_card);
            }
            part.write(draft, index, text);
        });
        if self.draft.is_none() || self.remark.is_some() {
            self.remark = Some(self.remark.take().unwrap_or_default() + phrase!("what-was-typed", text));
        }
    }

    fn undo_or_redo(&mut self, is_undo: bool) {
        self.follow_the_file();
        let (from, to) = if is_undo { (&mut self.done, &mut self.undone) } else { (&mut self.undone, &mut self.done) };
        let Some(text) = from.top(&self.saver.disk.text) else { return };
        match self.saver.disk.change(text) {
            Ok(before) => {
                from.pop();
                to.push(&before, &self.saver.disk.text);
                self.start_writing(None);
            }
            Err(problem) => self.remark = Some(problem.with_its_file()),
        }
    }

    pub fn add_cards(&mut self, mut cards: Vec<Card>, prose: &Prose) {
        let known: HashSet<_> = self.cards().iter().map(Card::identity).collect();
        let repeats = cards.extract_if(.., |card| card.prompt.is_some() && known.contains(&card.identity())).count();
        self.change(|draft, _| {
            cards.iter().for_each(|card| draft.add_card(card));
            let known = Prose::in_a_draft(draft);
            let mut new = prose.clone();
            new.builders.retain(|band| !known.builders.contains(band));
            new.texts.retain(|text| known.texts.iter().all(|own| own.written != text.written));
            draft.add_prose(&new);
        });
        // A whole list may make the board too large, which is to be said at once.
        self.finish_writing();
        if self.remark.is_none() && repeats > 0 {
            self.remark = Some(phrase!("workshop-repeats", repeats));
        }
    }

    /// Gives a picture or a sound to that part of the selected card. With no part, it is the board's icon.
    pub fn attach(&mut self, part: Option<CardField>, file: &Location) {
        if part.is_some() && self.selected.is_none() {
            self.remark = Some(phrase!("workshop-select-first"));
            return;
        }
        match (self.saver.disk.take_file(file, self.game.as_ref()), part) {
            (Ok(name), Some(part)) => self.type_in_the_card(part, &name),
            (Ok(name), None) => self.edit(Edit::Heading("icon", name)),
            (Err(problem), _) => self.remark = Some(problem.with_its_file()),
        }
    }
}
