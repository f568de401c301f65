//! The answer key.

use super::printer::Printer;
use crate::engine::{CardId, MatchSettings, Move};
use crate::i18n::{Phrase, phrase};
use crate::scene::{Align, Scene, TextStyle};
use crate::ui::{font, gap, height};
use crate::words::{Card, Conjugation};

pub const LINES_A_PAGE: usize = 32;
/// A short key does not get rows taller than this many would.
const FEWEST_ROWS: usize = 25;

pub struct KeyLine {
    /// The label says where the game has laid the card.
    label: Option<Phrase>,
    number: usize,
    card: Card,
}

/// Returns a card's lines of the answer key: one, or one for each tense of a verb.
pub fn key_to(card: &Card, settings: &MatchSettings) -> Vec<Card> {
    let line = |tense| {
        let form = |person| card.conjugated(Conjugation { tense, person });
        let forms: Vec<Card> = card.persons_in(tense).into_iter().filter_map(form).collect();
        let table: Vec<String> = forms.iter().filter_map(Card::french).collect();
        Card { prompt: forms.first().and_then(Card::verb_cue), answers: vec![table.join(", ")], ..card.clone() }
    };
    match card.verb {
        Some(_) => card.tenses_among(&settings.quiz.tenses).into_iter().map(line).collect(),
        None if card.answers.is_empty() => Vec::new(),
        None => vec![card.clone()],
    }
}

/// The cards that the game has labelled come first, in its order, and then the others.
pub fn key_lines(labelled: Vec<(Phrase, CardId)>, cards: &[(usize, &Card)], settings: &MatchSettings) -> Vec<KeyLine> {
    let others = cards.iter().map(|(number, _)| number - 1).filter(|id| labelled.iter().all(|(_, own)| own != id));
    let others: Vec<_> = others.map(|id| (None, id)).collect();
    let mut lines = Vec::new();
    for (label, id) in labelled.into_iter().map(|(label, id)| (Some(label), id)).chain(others) {
        let line = |card| KeyLine { label: label.clone(), number: id + 1, card };
        lines.extend(key_to(&settings.board.cards[id], settings).into_iter().map(line));
    }
    lines
}

impl Printer<'_> {
    pub fn key(&self, lines: &[KeyLine]) -> Scene<Move> {
        let lang = self.look.lang;
        let (mut canvas, area) = self.titled(lang.tr("print-answers"));
        let style = TextStyle { min_size: 9.0, ..font::BODY };
        let has_labels = lines.iter().any(|line| line.label.is_some());
        let rows = area.grid(1, lines.len().max(FEWEST_ROWS), 0.0);
        for (KeyLine { label, number, card }, mut row) in lines.iter().zip(rows) {
            canvas.rect(row.cut_bottom(1.0, 0.0), 0.0, "card-outline");
            if has_labels {
                let label = label.as_ref().map_or("", |label| label.get(lang));
                canvas.text(label, row.cut_left(112.0, gap::TIGHT), style.bold().one_line(), "ink");
            }
            let margin =
                if has_labels { row.cut_right(height::TALL, 0.0) } else { row.cut_left(height::TALL, gap::TIGHT) };
            let small = TextStyle { size: font::SMALL.size, ..style }.aligned(Align::End).one_line();
            canvas.text(phrase!("print-card-number", number).get(lang), margin, small, "muted");
            let share = if card.verb.is_some() { 0.7 } else { 0.45 };
            canvas.text(&card.answers.join(" / "), row.cut_right(row.w * share, gap::USUAL), style.bold(), "ink");
            if let Some(picture) = &card.picture {
                canvas.picture(picture, row.cut_left(height::MEDIUM, 0.0).inset(gap::HAIR, 2.0));
            }
            canvas.text(card.prompt.as_deref().unwrap_or_default(), row, style, "ink");
        }
        canvas.scene
    }
}
