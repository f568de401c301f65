//! `settings.toml`: what the teacher chose in the menu, and the teams last used.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::board::{VERB_OPTIONS, Values};
use crate::content::{Lineup, LoadedGame, Reader};
use crate::engine::Speed;
use crate::i18n::{Lang, phrase};
use crate::platform::Platform;
use crate::problem::Problem;

const FILE: &str = "settings.toml";
/// In `pawns`, this key is shared by every game that has no pictures of its own.
const ANY_GAME: &str = "*";
const FORMAT: i64 = 1;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    format: i64,
    pub lang: Option<Lang>,
    pub theme: Option<String>,
    pub sound: bool,
    pub speed: Speed,
    /// This shows the on-screen keyboard.
    pub keyboard: bool,
    pub class: Option<String>,
    /// The last planned lesson was this long.
    pub lesson_minutes: Option<u32>,
    /// Every game shares these names, one for each seat. An empty one leaves the game's own.
    names: Vec<String>,
    /// The key is a game's id.
    pawns: BTreeMap<String, Vec<PawnLook>>,
    /// The key is a board's path.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    verbs: BTreeMap<String, VerbChoices>,
}

/// How a board's verbs were last asked. The forms that were missed come back only if they are asked so again.
#[derive(Clone, Serialize, Deserialize)]
struct VerbChoices {
    chosen: Vec<(String, String)>,
    /// The board had these options of its own then. Once they change, they have the last word.
    over: Vec<(String, String)>,
}

fn verb_options_in(options: &Values, game: &LoadedGame) -> Vec<(String, String)> {
    let names = VERB_OPTIONS.into_iter().filter(|name| game.board.is_the_hosts(name));
    names.filter_map(|name| Some((name.to_owned(), options.get(name)?.to_string()))).collect()
}

#[derive(Clone, Serialize, Deserialize)]
struct PawnLook {
    hue: usize,
    picture: Option<String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            format: FORMAT,
            lang: None,
            theme: None,
            sound: true,
            speed: Speed::Normal,
            keyboard: false,
            class: None,
            lesson_minutes: None,
            names: Vec::new(),
            pawns: BTreeMap::new(),
            verbs: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn read(platform: &Platform) -> Result<Settings, Problem> {
        let file = platform.records.join(FILE);
        if !file.is_file() {
            return Ok(Settings::default());
        }
        let document = Reader::new(platform).document(&file)?;
        // The advice for a board's syntax would not suit a file that nobody types, and that a power cut may tear.
        if document.is_clean() && !document.is_readable_version("format", FORMAT) {
            return Err(document.problems().remove(0));
        }
        toml::from_str(&document.source.text).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start);
            document.source.problem(at, phrase!("settings-unreadable", cause = error.message()))
        })
    }

    /// Changes the file as it now is, so that what another window has set stays. One that cannot be read is left alone.
    pub fn update(platform: &Platform, change: impl FnOnce(&mut Settings)) -> Result<(), Problem> {
        let mut settings = Settings::read(platform)?;
        change(&mut settings);
        let text = toml::to_string(&settings).map_err(std::io::Error::other);
        let file = platform.records.join(FILE);
        text.and_then(|text| file.try_put(text.as_bytes()))
            .map_err(|error| file.problem(phrase!("settings-not-saved", error)))
    }

    /// A name that is still as this window read it is left as another window may have set it.
    pub fn remember(&mut self, lineup: &Lineup, game: &LoadedGame, lang: Lang, as_read: &Settings) {
        let players = &lineup.players;
        if game.uses_cards() {
            self.class = lineup.class.clone();
        }
        self.names.resize(self.names.len().max(players.len()), String::new());
        for (seat, (player, usual)) in players.iter().zip(game.players(players.len(), lang)).enumerate() {
            let name = if player.name == usual.name { "" } else { &player.name };
            if name != as_read.names.get(seat).map_or("", String::as_str) {
                self.names[seat] = name.to_owned();
            }
        }
        let looks: Vec<_> =
            players.iter().map(|player| PawnLook { hue: player.hue, picture: player.picture.clone() }).collect();
        if game.manifest.seats.pictures.is_empty() {
            let shared = self.pawns.entry(ANY_GAME.into()).or_default();
            shared.splice(..looks.len().min(shared.len()), looks.clone());
        }
        self.pawns.insert(game.folder.file_name(), looks);
    }

    pub fn remember_the_verbs(&mut self, lineup: &Lineup, game: &LoadedGame, platform: &Platform) {
        let Some(board) = game.board_file.as_ref().map(|file| platform.portable(file).name()) else { return };
        let chosen = verb_options_in(&lineup.options, game);
        if chosen.is_empty() {
            self.verbs.remove(&board);
        } else {
            self.verbs.insert(board, VerbChoices { chosen, over: verb_options_in(&game.board.options, game) });
        }
    }

    /// An option that the lineup already has stays.
    pub fn recall_the_verbs(&self, lineup: &mut Lineup, game: &LoadedGame, platform: &Platform) {
        let last = game.board_file.as_ref().and_then(|file| self.verbs.get(&platform.portable(file).name()));
        let Some(last) = last.filter(|last| last.over == verb_options_in(&game.board.options, game)) else { return };
        for (name, value) in game.manifest.parse_options(&last.chosen).unwrap_or_default() {
            lineup.options.entry(name).or_insert(value);
        }
    }

    /// Seats the teams that last played this game.
    pub fn recall(&self, lineup: &mut Lineup, game: &LoadedGame, lang: Lang) {
        let own = self.pawns.get(&game.folder.file_name());
        let shared = if game.manifest.seats.pictures.is_empty() { self.pawns.get(ANY_GAME) } else { None };
        lineup.resize(own.map_or(lineup.players.len(), Vec::len), game, lang);
        for (seat, look) in shared.or(own).into_iter().flatten().enumerate().take(lineup.players.len()) {
            lineup.give_hue(seat, look.hue);
            lineup.players[seat].picture = look.picture.clone();
        }
        self.name_from(0, lineup);
    }

    pub fn name_from(&self, seat: usize, lineup: &mut Lineup) {
        for (player, name) in lineup.players.iter_mut().zip(&self.names).skip(seat) {
            if !name.is_empty() {
                player.name = name.clone();
            }
        }
    }
}
