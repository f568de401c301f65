//! What the banner has to say.

use super::banner::Note;
use super::{App, Screen};
use crate::i18n::{Phrase, phrase};
use crate::problem::Problem;

impl App {
    /// What the banner shows.
    pub fn errors(&self) -> Vec<&Problem> {
        let in_play = if let Screen::Play(play) = &self.screen { play.fault() } else { None };
        let in_play = in_play.filter(|fault| self.failure.as_ref() != Some(fault));
        self.problems.iter().chain(&self.failure).chain(in_play).chain(self.preferences.theme_problems()).collect()
    }

    pub fn note(&mut self, text: Phrase) {
        self.add_note(Note { text, is_good_news: false }, self.notes_dismissed);
    }

    pub(super) fn good_news(&mut self, text: Phrase) {
        // The latest is all that matters.
        self.notes_dismissed += self.notes[self.notes_dismissed..].iter().take_while(|note| note.is_good_news).count();
        self.add_note(Note { text, is_good_news: true }, self.notes_dismissed);
    }

    /// For a trouble that comes back at every move.
    pub(super) fn note_once(&mut self, text: Phrase) {
        self.add_note(Note { text, is_good_news: false }, 0);
    }

    /// Unless it is already among the notes from that one on.
    pub(super) fn add_note(&mut self, note: Note, since: usize) {
        if !self.notes[since..].contains(&note) && self.notes.len() < self.notes_dismissed + 100 {
            self.notes.push(note);
            self.scene = None;
        }
    }

    pub(super) fn note_problem(&mut self, problem: &Problem) {
        self.note(problem.with_its_file());
    }
}

/// So that it can be typed again.
pub fn what_was_typed(text: &str) -> Phrase {
    phrase!("what-was-typed", text)
}
