//! Changes that Marelle makes to cards at one click: a slip mended, and pictures found.

use crate::board::{Draft, Scalar};
use crate::words::{Card, GAP, Slip, pictures_for};

pub fn settle(draft: &mut Draft, slip: &Slip, is_mended: bool) {
    let Some(mut card) = draft.cards().get(slip.card).filter(|card| card.has(slip)).cloned() else { return };
    card.mend(slip);
    if !is_mended {
        draft.set_field("cards", slip.card, "spelling", Some(&Scalar::Boolean(false)));
    } else if card.gaps.is_empty() {
        draft.set_answers(slip.card, &card.answers);
        // The slip may have been what kept the card from having a picture like the others.
        if draft.cards().iter().any(|other| other.picture.is_some()) {
            illustrate(draft, |place| place == slip.card);
        }
    } else {
        draft.set_texts(slip.card, "gaps", &card.gaps);
    }
}

/// Beside a question, a picture would give the answer away.
fn is_a_bare_word(card: &Card) -> bool {
    let asks = card.prompt.as_ref().is_some_and(|prompt| prompt.contains(GAP) || prompt.trim_end().ends_with('?'));
    card.picture.is_none() && !card.answers.is_empty() && !asks
}

pub fn illustrate(draft: &mut Draft, is_wanted: impl Fn(usize) -> bool) {
    let bare = draft.cards().iter().enumerate().filter(|(place, card)| is_wanted(*place) && is_a_bare_word(card));
    let (places, words): (Vec<usize>, Vec<_>) =
        bare.map(|(place, card)| (place, (card.answers[0].as_str(), card.prompt.as_deref()))).unzip();
    let found = pictures_for(&words, draft.cards().iter().filter_map(|card| card.picture.as_ref()));
    for (place, picture) in places.into_iter().zip(found).filter(|(_, picture)| picture.is_some()) {
        draft.set_field("cards", place, "picture", picture.map(Scalar::Text).as_ref());
    }
}
