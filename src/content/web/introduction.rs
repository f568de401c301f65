//! What a page knows before its engine has loaded: enough for its title, its colours and its first buttons.

use std::collections::BTreeMap;

use serde::Serialize;

use super::bundle::PageBundle;
use crate::content::LoadedGame;
use crate::i18n::{Lang, Phrase, phrase};
use crate::scene::Theme;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Introduction {
    pub title: Option<String>,
    pub game: Phrase,
    /// The id is this homework's alone.
    pub id: String,
    pub has_cards: bool,
    /// Some cards have an answer, so « Réviser » gives a result.
    pub has_answers: bool,
    /// The game itself gives a result too.
    pub is_graded: bool,
    pub is_played_alone: bool,
    pub is_played_in_teams: bool,
    pub has_players: bool,
    pub lang: Lang,
    pub words: BTreeMap<&'static str, Phrase>,
    pub colors: BTreeMap<String, String>,
}

impl Introduction {
    pub fn of(game: &LoadedGame, bundle: &PageBundle, theme: &Theme) -> Introduction {
        let is_played_in_teams = !game.needs_devices();
        Introduction {
            title: game.board.is_from_a_file().then(|| game.board.title.clone()),
            game: if bundle.settings.goal.is_some() { phrase!("homework-title") } else { game.manifest.name.clone() },
            id: bundle.homework_id().to_string(),
            has_cards: game.uses_cards(),
            has_answers: game.uses_cards() && game.board.cards.iter().any(|card| !card.answers.is_empty()),
            is_graded: game.is_graded(),
            is_played_alone: game.manifest.needs.is_none(),
            is_played_in_teams,
            has_players: bundle.settings.players.is_some() && is_played_in_teams,
            lang: bundle.settings.lang,
            words: crate::remote::player_words(),
            colors: theme.roles().into_iter().map(|role| (role.into(), theme.css(role))).collect(),
        }
    }

    /// Without `<`, no title can end the element that holds it.
    pub fn as_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default().replace('<', "\\u003c")
    }
}
