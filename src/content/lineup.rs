//! Who plays and with which options: what the set-up screen edits, and what Restart keeps.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::loaded_game::LoadedGame;
use crate::board::Values;
use crate::engine::MatchSettings;
use crate::i18n::{Lang, Phrase, phrase};
use crate::problem::Problem;
use crate::scene::Pawn;

#[derive(Clone, Serialize, Deserialize)]
pub struct Lineup {
    pub players: Vec<Pawn>,
    /// Only the options chosen over the board's are here.
    pub options: Values,
    /// The board sets these optional options, and the teacher has turned them off.
    pub cleared: BTreeSet<String>,
    /// The answers are kept for the class with this id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
}

impl Lineup {
    /// The command line or a test gives `players` as a count, or as names between commas.
    pub fn given(
        game: &LoadedGame,
        players: Option<&str>,
        set: &[(String, String)],
        lang: Lang,
    ) -> Result<Lineup, Phrase> {
        let mut names = Vec::new();
        let count = match players.map(str::trim) {
            None => game.manifest.seats.default,
            Some(number) if number.parse::<f64>().is_ok() => number.parse().unwrap_or(0),
            Some(list) => {
                names.extend(list.split(',').map(str::trim).filter(|name| !name.is_empty()));
                names.len()
            }
        };
        check_count(game, count)?;
        let mut players = game.players(count, lang);
        for (player, name) in players.iter_mut().zip(names) {
            player.name = name.to_owned();
        }
        Pawn::tell_apart(&mut players);
        let options = game.manifest.parse_options(set)?;
        Ok(Lineup { players, options, cleared: BTreeSet::new(), class: None })
    }

    pub fn settings(&self, game: &LoadedGame) -> MatchSettings {
        let mut options = game.manifest.resolve(&game.board.options, &self.options);
        options.retain(|name, _| !self.cleared.contains(name));
        let mut settings = game.settings_with(self.players.clone(), options);
        // A picture's file may have gone since it was chosen.
        for (player, usual) in settings.players.iter_mut().zip(game.players(self.players.len(), Lang::FR)) {
            if player.picture.as_ref().is_some_and(|picture| !game.can_draw(picture)) {
                player.picture = usual.picture;
            }
        }
        settings
    }

    pub fn obstacle(&self, game: &LoadedGame) -> Option<Phrase> {
        Some(self.problems(game).into_iter().find(Problem::is_error)?.message.clone())
    }

    pub fn problems(&self, game: &LoadedGame) -> Vec<Problem> {
        match check_count(game, self.players.len()) {
            Err(message) => vec![game.folder.problem(message)],
            Ok(()) => game.check(&self.settings(game)),
        }
    }

    /// A team that had that colour gets this one's old colour.
    pub fn give_hue(&mut self, seat: usize, hue: usize) {
        if let Some(other) = self.players.iter().position(|other| other.hue == hue) {
            self.players[other].hue = self.players[seat].hue;
        }
        self.players[seat].hue = hue;
    }

    /// Adds or drops players at the end. A new one gets a name and a colour that no other has.
    pub fn resize(&mut self, count: usize, game: &LoadedGame, lang: Lang) {
        let seats = &game.manifest.seats;
        let usual = game.players(crate::board::MOST_SEATS, lang);
        let count = count.clamp(seats.min, seats.max);
        self.players.truncate(count);
        while self.players.len() < count {
            let from_this_seat = || usual.iter().cycle().skip(self.players.len()).take(usual.len());
            let name = from_this_seat().find(|new| self.players.iter().all(|player| player.name != new.name));
            let hue = from_this_seat().find(|new| self.players.iter().all(|player| player.hue != new.hue));
            let Some((name, hue)) = name.zip(hue) else { break };
            self.players.push(Pawn { hue: hue.hue, ..name.clone() });
        }
    }
}

fn check_count(game: &LoadedGame, count: usize) -> Result<(), Phrase> {
    let min = game.manifest.seats.min;
    let max = game.manifest.seats.max;
    if (min..=max).contains(&count) {
        return Ok(());
    }
    Err(if min == max { phrase!("seats-exactly", min) } else { phrase!("seats-between", min, max) })
}
