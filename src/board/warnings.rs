//! What plays, but is probably not what the teacher meant.

use std::collections::HashMap;

use super::{Board, Finding, RETIRED_OPTION};
use crate::i18n::{Phrase, phrase};
use crate::problem::Problem;
use crate::words::{Card, Slip, guessed_forms, slips_in};

const MOST_WARNINGS: usize = 100;
const MOST_FORMS_SHOWN: usize = 6;

impl Board {
    /// A warning about a card from the word list points at the `words` line.
    pub fn warnings(&self) -> Vec<Problem> {
        let mut warnings = Vec::from_iter(self.retired_option());
        let mut first_places = HashMap::new();
        for (index, card) in self.written_cards().iter().enumerate() {
            let first = *first_places.entry((&card.prompt, &card.picture, &card.answers, card.square)).or_insert(index);
            if first != index && self.cards[first] == *card {
                let line = self.warn_of(first, "", Phrase::default()).line;
                warnings.push(self.warn_of(index, "", phrase!("board-card-twice", line)));
            }
            warnings.extend(doubts_about(card).map(|message| self.warn_of(index, "answer", message)));
            if warnings.len() >= MOST_WARNINGS {
                break;
            }
        }
        warnings
    }

    /// This loads the dictionary, so it is no part of loading a board.
    pub fn slips(&self) -> Vec<Slip> {
        if self.is_spelt_as_meant { Vec::new() } else { slips_in(self.written_cards()) }
    }

    pub fn spelling_warnings(&self) -> Vec<Problem> {
        let warning = |slip: Slip| {
            let key = if self.cards[slip.card].gaps.is_empty() { "answer" } else { "gaps" };
            self.warn_of(slip.card, key, slip.message + phrase!("spelling-if-meant"))
        };
        self.slips().into_iter().map(warning).collect()
    }

    fn retired_option(&self) -> Option<Problem> {
        let options = self.places.get("options")?.first()?;
        let (_, at) = options.keys.iter().find(|(key, _)| key.eq_ignore_ascii_case(RETIRED_OPTION))?;
        if self.is_borrowed || self.options.contains_key(RETIRED_OPTION) {
            return None;
        }
        Some(self.source.as_ref()?.problem(*at, phrase!("option-retired")).as_warning())
    }

    fn warn_of(&self, index: usize, key: &str, message: Phrase) -> Problem {
        if let (Some(source), Some((at, _))) = (&self.source, &self.words)
            && index >= self.own_cards()
        {
            return source.problem(*at, message).as_warning();
        }
        self.locate(Finding { list: Some("cards".into()), index, key: Some(key.into()), message, warning: true }, "")
    }
}

fn doubts_about(card: &Card) -> impl Iterator<Item = Phrase> {
    let written = if card.gaps.is_empty() { &card.answers } else { &card.gaps };
    written.iter().filter_map(|answer| {
        if answer.chars().all(|sign| sign.is_whitespace() || "?/()[],;.-_…".contains(sign)) {
            return Some(phrase!("board-wordless-answer", answer));
        }
        let forms = guessed_forms(answer)?;
        let shown = forms[..forms.len().min(MOST_FORMS_SHOWN)].join(" / ");
        Some(phrase!("board-guessed-slash", answer, shown))
    })
}
