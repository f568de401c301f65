//! The workshop: a board's cards, options and squares, each change written at once to the board's own file.

mod dialogs;
mod frame;
mod outlook;
mod side;
mod table;

use std::path::Path;

use super::notes::what_was_typed;
use super::setup::Edit;
use super::{Action, PrintOptions};
use crate::board::{Draft, List, Scalar};
use crate::engine::Move;
use crate::i18n::{Phrase, phrase};
use crate::library::{BoardOnDisk, Kit, Loaded, Location};
use crate::problem::Problem;
use crate::scene::{Control, Scene};
use crate::words::{Card, renumber, search_pictures};
use outlook::Outlook;

const MOST_UNDONE: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    /// One past the last is a new card, which enters the file with its first word or picture.
    Select(usize),
    Scroll(usize),
    /// A key of the selected card, or `title` or `level`, and its text. An empty text removes the key.
    Type(&'static str, String),
    Remove,
    Shift {
        is_down: bool,
    },
    Pin(Option<i64>),
    Undo,
    Redo,
    Dialog(Option<Dialog>),
    Teams(usize),
    Minutes(u32),
    Fit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Options(usize),
    Pictures,
    /// An entry of one of the game's lists, by its key, and what the game calls it.
    Spot {
        list: String,
        key: i64,
        name: String,
    },
    Print(PrintOptions),
}

pub struct Workshop {
    disk: BoardOnDisk,
    /// None while the file is not TOML.
    draft: Option<Draft>,
    cards: Vec<Card>,
    undone: Vec<String>,
    done: Vec<String>,
    /// As far as the file could be read, whether or not it is sound.
    kit: Option<Kit>,
    problems: Vec<Problem>,
    preview: Option<Scene<Move>>,
    outlook: Outlook,
    selected: Option<usize>,
    /// The selected card, after another program has deleted it. It enters the file again if it is edited.
    deleted_elsewhere: Option<Card>,
    suggestions: Vec<&'static str>,
    first: usize,
    /// The table is to scroll until the selected card shows.
    follows_selection: bool,
    dialog: Option<Dialog>,
    /// Why the last change was not made.
    refusal: Option<Phrase>,
}

fn work(id: impl Into<String>, work: Work) -> Control<Action> {
    Control::new(id, Action::Work(work))
}

/// « a / b » is two answers, as the table shows them.
pub fn set_text(draft: &mut Draft, card: usize, key: &str, text: &str) {
    match key {
        "answer" => draft.set_answers(
            card,
            &text
                .split(" / ")
                .map(|answer| answer.trim().to_owned())
                .filter(|answer| !answer.is_empty())
                .collect::<Vec<_>>(),
        ),
        _ => draft.set_field("cards", card, key, as_scalar(text).as_ref()),
    }
}

fn as_scalar(text: &str) -> Option<Scalar> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(|text| Scalar::Text(text.to_owned()))
}

impl Workshop {
    pub fn new(disk: BoardOnDisk) -> Workshop {
        let (cards, undone, done, problems, outlook, suggestions) = Default::default();
        let mut workshop = Workshop {
            disk,
            draft: None,
            cards,
            undone,
            done,
            kit: None,
            problems,
            preview: None,
            outlook,
            selected: None,
            deleted_elsewhere: None,
            suggestions,
            first: 0,
            follows_selection: false,
            dialog: None,
            refusal: None,
        };
        workshop.read();
        workshop.selected = workshop.cards.is_empty().then_some(0);
        workshop
    }

    pub fn file(&self) -> &Location {
        &self.disk.file
    }

    /// None while the board has an error.
    pub fn sound_kit(&self) -> Option<&Kit> {
        self.kit.as_ref().filter(|_| !self.problems.iter().any(Problem::is_error))
    }

    pub fn is_unreadable(&self) -> bool {
        self.draft.is_none()
    }

    pub fn is_forecasting(&self) -> bool {
        self.sound_kit().is_some() && self.outlook.is_working()
    }

    pub fn teams(&self) -> usize {
        self.outlook.teams
    }

    fn read(&mut self) {
        self.draft = Draft::parse(&self.disk.text);
        self.cards = self.draft.as_ref().map(Draft::cards).unwrap_or_default();
        self.select(self.selected.filter(|&index| index <= self.cards.len()));
    }

    fn select(&mut self, index: Option<usize>) {
        self.selected = index;
        self.deleted_elsewhere.take_if(|_| index != Some(self.cards.len()));
        let words = self.card().into_iter().flat_map(|card| card.answers.iter().take(1).chain(&card.prompt));
        self.suggestions = search_pictures(&words.map(String::as_str).collect::<Vec<_>>(), 5);
    }

    fn card(&self) -> Option<&Card> {
        self.cards.get(self.selected?).or(self.deleted_elsewhere.as_ref())
    }

    /// Takes in what another program has written. The selected card stays open, so that typing in it goes on.
    fn follow_the_file(&mut self) {
        if !self.disk.refresh() {
            return;
        }
        // Undoing now would overwrite their work.
        (self.done, self.undone) = Default::default();
        let held = self.card().cloned();
        let (old_cards, selected) = (std::mem::take(&mut self.cards), self.selected.take());
        self.read();
        let Some(selected) = selected else { return };
        let successor = renumber(&old_cards, &self.cards).into_iter().take(old_cards.len()).nth(selected);
        let place = successor.and_then(|successor| self.cards.iter().position(|card| *card == successor));
        self.deleted_elsewhere = held.clone().filter(|_| place.is_none());
        self.select(Some(place.unwrap_or(self.cards.len())));
        if held.is_some() && place.is_none() {
            self.refusal = Some(phrase!("workshop-deleted-elsewhere"));
        } else if self.card() != held.as_ref() {
            self.refusal = Some(phrase!("workshop-changed-elsewhere"));
        }
    }

    pub fn take(&mut self, loaded: Loaded) {
        self.follow_the_file();
        (self.kit, self.problems) = (loaded.kit.or(loaded.unsound).or(self.kit.take()), loaded.problems);
        if self.sound_kit().is_some() {
            (self.preview, self.outlook.is_stale) = (None, true);
        }
    }

    /// Returns whether anything has changed.
    pub fn poll(&mut self) -> bool {
        let kit = self.sound_kit().cloned();
        let has_news = self.outlook.poll(kit.as_ref());
        match self.outlook.fitted() {
            Some(Ok((option, length))) => {
                self.change(|draft, _| draft.set_option(&option, Some(&Scalar::Integer(length))))
            }
            Some(Err(reason)) => self.refusal = Some(reason),
            None => return has_news,
        }
        true
    }

    /// `edit` is given the selected card's place.
    fn change(&mut self, edit: impl FnOnce(&mut Draft, Option<usize>)) {
        self.follow_the_file();
        let Some(mut draft) = self.draft.clone() else { return };
        edit(&mut draft, self.selected);
        let before = self.disk.text.clone();
        if draft.text() != before && self.write(draft.text()) {
            self.done.push(before);
            self.done.drain(..self.done.len().saturating_sub(MOST_UNDONE));
            self.undone.clear();
        }
    }

    fn write(&mut self, text: String) -> bool {
        self.refusal = self.disk.write(text, self.kit.as_ref()).err().map(|problem| problem.with_its_file());
        self.read();
        self.refusal.is_none()
    }

    pub fn add_cards(&mut self, mut cards: Vec<Card>) {
        let known: std::collections::HashSet<_> =
            self.cards.iter().map(|card| (card.prompt.clone(), card.answers.clone())).collect();
        let (offered, first) = (cards.len(), self.cards.len());
        cards.retain(|card| !known.contains(&(card.prompt.clone(), card.answers.clone())) || card.prompt.is_none());
        self.change(|draft, _| cards.iter().for_each(|card| draft.add_card(card)));
        let repeats = offered - cards.len();
        self.first = first;
        self.refusal = self.refusal.take().or((repeats > 0).then(|| phrase!("workshop-repeats", repeats)));
    }

    /// `key` is `picture` or `audio`.
    pub fn take_file(&mut self, key: &'static str, file: &Path) {
        let no_card = || phrase!("workshop-select-first");
        match self
            .selected
            .ok_or_else(no_card)
            .and_then(|_| self.disk.take_file(file, self.kit.as_ref()).map_err(|problem| problem.with_its_file()))
        {
            Ok(name) => self.work(Work::Type(key, name)),
            Err(reason) => self.refusal = Some(reason),
        }
    }

    pub fn work(&mut self, work: Work) {
        let (count, card) = (self.cards.len(), self.card().cloned().unwrap_or_default());
        self.refusal = None;
        match work {
            Work::Select(index) => {
                self.follows_selection = true;
                self.select(Some(index));
            }
            Work::Scroll(first) => self.first = first,
            Work::Type(key @ ("title" | "level"), text)
                if self.draft.as_ref().and_then(|draft| draft.get(key)).unwrap_or_default() != text =>
            {
                self.change(|draft, _| draft.set(key, as_scalar(&text).as_ref()))
            }
            Work::Type(key, text) if table::text_of(&card, key).is_some_and(|old| old != text.trim()) => {
                self.dialog = None;
                self.type_in_the_card(key, &text);
            }
            Work::Type("picture", _) => self.dialog = None,
            Work::Type(..) => {}
            Work::Remove => {
                self.change(|draft, selected| {
                    selected.into_iter().for_each(|index| draft.remove_entry("cards", index))
                });
                self.select(None);
            }
            Work::Shift { is_down } => {
                self.change(|draft, selected| {
                    selected
                        .and_then(|index| index.checked_sub(usize::from(!is_down)))
                        .into_iter()
                        .for_each(|upper| draft.swap_down("cards", upper))
                });
                if let Some(index) = self.selected.filter(|_| self.refusal.is_none()) {
                    self.work(Work::Select(if is_down { (index + 1).min(count - 1) } else { index.saturating_sub(1) }));
                }
            }
            Work::Pin(square) => {
                self.dialog = None;
                self.change(|draft, selected| {
                    // The card that was there gives way.
                    let there = square.and_then(|square| draft.find_entry("cards", "square", &Scalar::Integer(square)));
                    there.into_iter().for_each(|index| draft.set_field("cards", index, "square", None));
                    selected.into_iter().for_each(|index| {
                        draft.set_field("cards", index, "square", square.map(Scalar::Integer).as_ref())
                    });
                });
            }
            Work::Undo | Work::Redo => self.go_back(work == Work::Undo),
            Work::Dialog(dialog) => self.dialog = dialog,
            Work::Teams(teams) => (self.outlook.teams, self.outlook.is_stale) = (teams, true),
            Work::Minutes(minutes) => self.outlook.minutes = minutes,
            Work::Fit => self.sound_kit().cloned().into_iter().for_each(|kit| self.outlook.fit(kit)),
        }
    }

    fn type_in_the_card(&mut self, key: &str, text: &str) {
        self.follow_the_file();
        let (count, new_card) = (self.cards.len(), self.deleted_elsewhere.clone().unwrap_or_default());
        self.change(|draft, selected| {
            let Some(index) = selected else { return };
            if index == count {
                draft.add_card(&new_card);
            }
            set_text(draft, index, key, text);
        });
        if self.is_unreadable() || self.refusal.is_some() {
            self.refusal = Some(self.refusal.take().unwrap_or_default() + what_was_typed(text));
        }
    }

    fn go_back(&mut self, undoes: bool) {
        self.follow_the_file();
        let (now, wanted) = (self.disk.text.clone(), if undoes { self.done.last() } else { self.undone.last() });
        if wanted.cloned().is_some_and(|text| self.write(text)) {
            let (from, to) =
                if undoes { (&mut self.done, &mut self.undone) } else { (&mut self.undone, &mut self.done) };
            from.pop();
            to.push(now);
        }
    }

    /// The list and the key of the entry whose dialog is open.
    fn spot(&self) -> Option<(List, String, Scalar)> {
        let Some(Dialog::Spot { list, key, .. }) = &self.dialog else { return None };
        let kit = self.kit.as_ref()?;
        let mut list = kit.manifest.lists.iter().find(|known| known.name == *list)?.clone();
        // What a board's script adds is known only from the entries that use it.
        for field in list.fields.iter_mut().filter(|field| field.is_extensible) {
            let entries = kit.board.lists.get(&list.name).into_iter().flatten();
            *field = field.with_values(entries.filter_map(|entry| entry.get(&field.name)?.as_text()));
        }
        Some((list.clone(), list.key?, Scalar::Integer(*key)))
    }

    /// From the form of the options, or of an entry.
    pub fn edit(&mut self, edit: Edit) {
        let spot = self.spot();
        let settings =
            spot.as_ref().map(|(list, ..)| &list.fields).or(self.kit.as_ref().map(|kit| &kit.manifest.options));
        let (name, value) = match edit {
            Edit::Page(page) => return self.dialog = Some(Dialog::Options(page)),
            Edit::Set(name, value) => (name, value),
            Edit::Type(name, text) => match settings
                .into_iter()
                .flatten()
                .find(|setting| setting.name == name && !text.trim().is_empty())
                .map(|setting| setting.parse(&text))
                .transpose()
            {
                Ok(value) => (name, value),
                Err(refusal) => return self.refusal = Some(refusal),
            },
            _ => return,
        };
        self.change(|draft, _| match spot {
            Some((list, key, at)) => dialogs::set_in_entry(draft, &list, (&key, &at), &name, value),
            None => draft.set_option(&name, value.as_ref()),
        });
    }
}
