//! A board of the words that a class is due to see again.

use std::collections::BTreeMap;
use std::path::Path;

use super::places::revisit_folder;
use crate::board::{Draft, Manifest, Scalar};
use crate::content::{DEFAULTS, MOST_PICTURE_MB, Reader, Target};
use crate::i18n::{Lang, phrase};
use crate::platform::{Location, Platform};
use crate::problem::Problem;
use crate::store::classes::Class;
use crate::store::history::Word;
use crate::words::{Card, is_built_in};

/// This many words make about one lesson.
const MOST_TO_REVISIT: usize = 40;
/// With fewer due, other words of the class fill the board.
const FEWEST_TO_REVISIT: usize = 12;
const SQUARES_A_WORD: usize = 3;

impl Class {
    pub fn last_board_to_revisit(&self, platform: &Platform) -> Option<Location> {
        Some(revisit_folder(self, platform).join("revisit.toml")).filter(Location::is_file)
    }

    /// Replaces the class's last such board. Returns None when no word is due.
    pub fn board_to_revisit(
        &self,
        words: &[Word],
        lang: Lang,
        platform: &Platform,
    ) -> Result<Option<Location>, Problem> {
        let mut due = Word::due_among(words);
        if due.is_empty() {
            return Ok(None);
        }
        let missing = FEWEST_TO_REVISIT.saturating_sub(due.len());
        due.extend(words.iter().filter(|word| word.urgency.is_none()).take(missing));
        let mut files = BTreeMap::new();
        let card_of = |Word { card, .. }: &Word| {
            let picture = card.picture.as_ref().and_then(|picture| {
                if is_built_in(picture) {
                    return Some(picture.clone());
                }
                let file = platform.recorded_file(Path::new(picture));
                let name = format!("{}.{}", files.len() + 1, file.extension());
                files.insert(name.clone(), file.bytes(MOST_PICTURE_MB << 20).ok()?);
                Some(name)
            });
            (card.prompt.is_some() || picture.is_some() || card.is_a_verb).then_some(Card { picture, ..card.card() })
        };
        let cards: Vec<Card> = due.into_iter().filter_map(card_of).take(MOST_TO_REVISIT).collect();
        if cards.is_empty() {
            return Ok(None);
        }
        let today = platform.clock.today().format("%d/%m");
        let title = phrase!("export-board-title", class = self.name, today);
        let count = cards.len();
        let mut draft = Draft::new(title.get(lang), cards);
        for (option, value) in Reader::new(platform).options_for_a_new_board(count) {
            draft.set_option(&option, Some(&value));
        }
        if let Some((option, length)) = length_for(count, platform) {
            draft.set_option(&option, Some(&Scalar::Integer(length)));
        }
        let folder = revisit_folder(self, platform);
        _ = folder.remove();
        files.insert("revisit.toml".into(), draft.text().into());
        folder.put_folder(&files)?;
        Ok(Some(folder.join("revisit.toml")))
    }
}

/// Returns the default game's length option, and a value that suits so few words.
fn length_for(words: usize, platform: &Platform) -> Option<(String, i64)> {
    let game = Target::find_game(&DEFAULTS.game, platform).ok()?;
    let manifest = Manifest::read(&Reader::new(platform).document(&game.join("game.toml")).ok()?, &DEFAULTS.game);
    let option = manifest.length_option?;
    let length = ((words * SQUARES_A_WORD) as f64).min(option.default.as_ref()?.as_number()?).max(option.min?);
    Some((option.name, length as i64))
}
