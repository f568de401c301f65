//! What a teacher should know of a page's results before sending it.

use super::WebSettings;
use crate::board::Company;
use crate::content::{Lineup, LoadedGame};
use crate::i18n::{Phrase, phrase};

/// Returns None where a pupil's result is simply their answers in the game.
pub fn caution_for(game: &LoadedGame, settings: &WebSettings) -> Option<Phrase> {
    let lineup = Lineup::given(game, None, &settings.set, settings.lang).ok()?;
    let board = lineup.settings(game).board;
    let cards: Vec<_> = board.cards.iter().filter(|card| !card.removed).collect();
    let open = cards.iter().filter(|card| card.answers.is_empty()).count();
    let name = game.manifest.name.clone();
    if settings.goal.is_some() {
        // The homework is the page's own, whatever the game beside it.
        None
    } else if game.needs_devices() {
        Some(phrase!("web-needs-devices", game = name))
    } else if game.manifest.needs.is_none() && game.talks_to_devices() {
        Some(phrase!("web-uses-devices", game = name))
    } else if settings.players.is_some() {
        Some(phrase!("web-ungraded-teams"))
    } else if game.manifest.needs == Some(Company::Class) {
        Some(phrase!("web-needs-a-class", game = name))
    } else if !game.uses_cards() || open == cards.len() {
        Some(phrase!("web-ungraded-page"))
    } else if !game.is_graded() {
        Some(phrase!("web-ungraded-game", game = name))
    } else {
        (open > 0).then(|| phrase!("web-ungraded-tasks", open))
    }
}
