//! A long board's text, with most of its cards folded away, so that an edit parses and writes out only its neighbours.

use std::sync::Arc;

use crate::words::Card;

pub const HEADER: &str = "[[cards]]\n";
const CARDS_A_FOLD: usize = 40;

/// Whole cards and nothing else, from a header to just before another.
pub struct Fold {
    pub text: String,
    pub cards: Vec<Arc<Card>>,
}

pub enum Part {
    Open(String),
    Folded(Arc<Fold>),
}

impl Part {
    pub fn text(&self) -> &str {
        match self {
            Part::Open(text) => text,
            Part::Folded(fold) => &fold.text,
        }
    }
}

/// Folds that follow one another. In the document they are one entry of `cards`, at `place`.
#[derive(Clone)]
pub struct Run {
    pub place: usize,
    pub folds: Vec<Arc<Fold>>,
}

impl Run {
    pub fn card_count(&self) -> usize {
        self.folds.iter().map(|fold| fold.cards.len()).sum()
    }
}

/// Where a card's entry is in the document. None for one that is folded away.
pub fn place_of(index: usize, runs: &[Run]) -> Option<usize> {
    let mut place = index;
    for run in runs {
        if place < run.place {
            break;
        }
        place = place.checked_sub(run.card_count() - 1).filter(|place| *place > run.place)?;
    }
    Some(place)
}

/// The first card of the entry at that place.
pub fn index_at(place: usize, runs: &[Run]) -> usize {
    place + runs.iter().filter(|run| run.place < place).map(|run| run.card_count() - 1).sum::<usize>()
}

fn header_after(text: &str, from: usize) -> Option<usize> {
    let is_a_whole_line = |at: &usize| *at == 0 || text[..*at].ends_with('\n');
    text[from..].match_indices(HEADER).map(|(at, _)| from + at).find(is_a_whole_line)
}

/// What is still as in one of the `known` folds is not read again. `read` gives None for what may not be folded.
pub fn cut(text: &str, known: &[&Arc<Fold>], read: fn(&str) -> Option<Vec<Arc<Card>>>) -> Vec<Part> {
    let fold = |text: &str| match read(text) {
        Some(cards) => Part::Folded(Arc::new(Fold { text: text.into(), cards })),
        None => Part::Open(text.into()),
    };
    let mut next_header = header_after(text, 0);
    let mut start = next_header.unwrap_or(0);
    let mut parts = vec![Part::Open(text[..start].into())];
    let mut cards_since_start = 0;
    let mut expected = 0;
    while let Some(header) = next_header {
        let starts_here = |number: &usize| {
            text[header..].strip_prefix(&known[*number].text).is_some_and(|after| after.starts_with(HEADER))
        };
        let found = (expected..known.len()).chain(0..expected).find(starts_here);
        if cards_since_start == CARDS_A_FOLD || (found.is_some() && cards_since_start > 0) {
            parts.push(fold(&text[start..header]));
            start = header;
            cards_since_start = 0;
        }
        if let Some(number) = found {
            parts.push(Part::Folded(known[number].clone()));
            start += known[number].text.len();
            expected = number + 1;
            next_header = Some(start);
        } else {
            cards_since_start += 1;
            next_header = header_after(text, header + 1);
        }
    }
    parts.push(Part::Open(text[start..].into()));
    parts
}

/// The text with one entry in place of each run of folds, whose only key is `mark`.
pub fn shorten(parts: &[Part], mark: &str) -> (String, Vec<Vec<Arc<Fold>>>) {
    let mut short = String::new();
    let mut runs = Vec::new();
    for group in parts.chunk_by(|first, second| matches!((first, second), (Part::Folded(_), Part::Folded(_)))) {
        if let [Part::Open(text)] = group {
            short += text;
            continue;
        }
        short += &format!("{HEADER}{mark} = 0\n");
        let fold_of = |part: &Part| if let Part::Folded(fold) = part { Some(fold.clone()) } else { None };
        runs.push(group.iter().filter_map(fold_of).collect());
    }
    (short, runs)
}

/// Undoes [`shorten`].
pub fn lengthen(short: &str, mark: &str, runs: &[Run]) -> Vec<Part> {
    let entry = format!("{HEADER}{mark} = 0\n");
    let mut runs = runs.iter();
    let mut parts = Vec::new();
    for open in short.splitn(runs.len() + 1, &entry) {
        parts.push(Part::Open(open.into()));
        parts.extend(runs.next().into_iter().flat_map(|run| run.folds.iter().cloned().map(Part::Folded)));
    }
    parts
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::{Draft, Scalar};

    fn long_board(ending: &str) -> String {
        let card = |number: usize| {
            let above = ["", "\n", "\n# A comment\n", "# Another\n\n"][number % 7 % 4];
            let below = match number {
                130 => "square = 5\n",
                333 => "[[squares]]\nat = 3\n",
                _ => "",
            };
            format!("{above}{HEADER}prompt = 'word {}' # été\nanswer = 'le mot'\n{below}", number % 500)
        };
        format!("title = 'Long'\n{}", (0..700).map(card).collect::<String>()).replace('\n', ending)
    }

    fn edit(draft: &mut Draft, kind: u8, index: usize) {
        let five = Scalar::Integer(5);
        match kind {
            0 => draft.set_field("cards", index, "note", Some(&Scalar::Text(HEADER.repeat(2)))),
            1 => draft.remove_entry("cards", index),
            2 => draft.swap_down("cards", index),
            3 => draft.swap_down("cards", index.saturating_sub(1)),
            4 => draft.add_card(&Card::of("new", "neuf")),
            5 => draft.set_option("length", Some(&five)),
            _ => {
                if let Some(there) = draft.find_entry("cards", "square", &five) {
                    draft.set_field("cards", there, "square", None);
                }
                draft.set_field("cards", index, "square", Some(&five));
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(24))]

        #[test]
        fn edits_give_the_same_file_folded_or_not(
            ending in prop::sample::select(&["\n", "\r\n"][..]),
            edits in prop::collection::vec((0..7_u8, 0..18_usize, 0..4_usize), 1..8),
        ) {
            let mut text = long_board(ending);
            let mut folded = Draft::parse_folded(&text, None).unwrap();
            for (kind, fold, offset) in edits {
                let index = (fold * CARDS_A_FOLD + offset).saturating_sub(2);
                let mut whole = Draft::parse(&text).unwrap();
                let mut opened = folded.opened_around(index).unwrap();
                prop_assert!(opened.folded_card_count() > 300);
                edit(&mut whole, kind, index);
                edit(&mut opened, kind, index);
                text = opened.text();
                prop_assert!(text == whole.text());
                folded = Draft::parse_folded(&text, Some(&folded)).unwrap();
                prop_assert!(folded.cards() == whole.cards());
            }
        }
    }

    #[test]
    fn what_only_looks_like_cards_is_not_folded() {
        let quoted = format!("instruction = \"\"\"\n{}\"\"\"\n{HEADER}prompt = 'a'\n", long_board("\n"));
        let draft = Draft::parse_folded(&quoted, None).unwrap();
        assert_eq!((draft.cards().len(), draft.folded_card_count(), draft.text()), (1, 0, quoted));
        assert!(Draft::parse_folded(&long_board("\n").replace("'word 450'", "'word"), None).is_none());
    }
}
