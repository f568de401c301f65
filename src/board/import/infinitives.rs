//! A list of nothing but verbs, in a row or a column: each is a card to conjugate.

use super::grammar::tense_named_by;
use super::{Row, Sheet};
use crate::board::cards::unknown_verb;
use crate::words::{Card, Tense, Verb, VerbPhrase, ends_like_an_infinitive};

fn pieces_of(row: &Row) -> Vec<&str> {
    let pieces = row.filled().flat_map(|cell| cell.split([',', ';', '\t', '|', '\n']));
    let is_decoration = |sign: char| sign.is_whitespace() || sign.is_ascii_digit() || "\"«».…-–•*".contains(sign);
    let bare = pieces.map(|piece| piece.trim_matches(is_decoration).trim_start_matches([')', ' ']));
    bare.filter(|piece| !piece.is_empty()).collect()
}

/// Returns None for any other list. Two verbs on each line are pairs, such as opposites.
pub fn read(rows: &[Row]) -> Option<Sheet> {
    let rows: Vec<(&Row, Vec<&str>)> =
        rows.iter().map(|row| (row, pieces_of(row))).filter(|(_, pieces)| !pieces.is_empty()).collect();
    let is_a_verb = |piece: &&str| Verb::is_an_infinitive(piece);
    let top = rows.iter().take(5).position(|(_, pieces)| pieces.iter().any(is_a_verb))?;
    let (titles, rows) = rows.split_at(top);
    if titles.iter().any(|(_, pieces)| pieces.len() > 1 && pieces.iter().any(|piece| tense_named_by(piece).is_some())) {
        return None;
    }
    let all = || rows.iter().flat_map(|(_, pieces)| pieces);
    let pairs = rows.iter().filter(|(_, pieces)| pieces.len() == 2).count();
    if all().copied().filter(is_a_verb).count() * 3 < all().count() * 2
        || (rows.len() > 1 && pairs * 2 >= rows.len() && rows.iter().all(|(_, pieces)| pieces.len() <= 2))
    {
        return None;
    }
    let mut sheet = Sheet::default();
    for (row, pieces) in titles {
        // A verb with a slip in it is no title.
        match pieces[..] {
            [only] if !only.contains(' ') && ends_like_an_infinitive(only) => {
                sheet.skipped.push(row.skip(Verb::complaint(only)));
            }
            _ => sheet.skip_heading(row),
        }
    }
    for (row, pieces) in rows {
        for piece in pieces {
            if let Some(verb) = VerbPhrase::find(piece) {
                let card = Card { verb: Some(verb.infinitive()), ..Card::default() };
                sheet.cards.push((row.line, card.in_tenses(&[Tense::Present])));
            } else {
                sheet.skipped.push(Row::new(row.line, [*piece]).skip(unknown_verb(piece, sheet.skipped.len())));
            }
        }
    }
    Some(sheet)
}
