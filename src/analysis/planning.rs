//! Proposes a lesson: from what is due and what is new, through recognising and producing, to a round for everyone.

use std::sync::Arc;

use rayon::prelude::*;

use super::forecast::Forecast;
use crate::board::{GoodFor, Manifest, Scalar, Step, Values};
use crate::content::{Lineup, LoadedGame, Reader, Target};
use crate::i18n::Phrase;
use crate::platform::{Location, Platform};
use crate::scene::{Picture, built_in};
use crate::store::{Class, Word};

/// A length is chosen from the middle one of this many matches.
const GAMES: u64 = 15;
/// A game suits a step if it can be made to last this share of it.
const GOOD_FIT: std::ops::RangeInclusive<f64> = 0.55..=1.25;
/// A longer match than this, against the board's own, would have squares or cards too small for the back row.
const MOST_STRETCH: f64 = 1.5;
const GAMES_TRIED_A_STEP: usize = 3;
/// The games share their time so. A short lesson has only the first of them.
const SHARES: [(GoodFor, u32); 3] = [(GoodFor::Producing, 9), (GoodFor::Everyone, 5), (GoodFor::Recognising, 6)];
const MINUTES_A_GAME: u32 = 7;
const WORDS_REVISITED_A_MINUTE: usize = 2;
const WORDS_DISCOVERED_A_MINUTE: usize = 4;

pub struct Brief {
    pub game: LoadedGame,
    pub lineup: Lineup,
    pub minutes: u32,
    pub has_devices: bool,
}

/// A step can be given this game.
#[derive(Clone)]
pub struct OnOffer {
    pub id: String,
    pub name: Phrase,
    pub icon: Option<Arc<Picture>>,
    honours_answering: bool,
    honours_slates: bool,
}

#[derive(Clone, Default)]
pub struct Proposal {
    pub steps: Vec<Step>,
    pub games: Vec<OnOffer>,
}

impl OnOffer {
    fn of(game: &LoadedGame) -> OnOffer {
        let Manifest { name, icon, .. } = &*game.manifest;
        OnOffer {
            id: game.folder.file_name(),
            name: name.clone(),
            icon: icon.as_ref().and_then(|icon| game.pictures.get(icon).cloned().or_else(|| built_in(icon))),
            honours_answering: game.honours("answering") && game.board.is_the_hosts("answering"),
            honours_slates: game.honours("everyone") && game.board.is_the_hosts("everyone"),
        }
    }

    fn options_for(&self, purpose: GoodFor) -> Values {
        match purpose {
            GoodFor::Recognising if self.honours_answering => {
                [("answering".into(), Scalar::Text("choice".into()))].into()
            }
            GoodFor::Everyone if self.honours_slates => [("everyone".into(), Scalar::Boolean(true))].into(),
            _ => Values::new(),
        }
    }

    /// The step gets this game, and is still answered in its own way where the game allows.
    pub fn in_place_of(&self, step: &Step) -> Step {
        let is_kept =
            |name: &str| (name == "answering" && self.honours_answering) || (name == "everyone" && self.honours_slates);
        let options = step.options.clone().into_iter().filter(|(name, _)| is_kept(name)).collect();
        Step { game: self.id.clone(), minutes: step.minutes, options }
    }
}

/// Gives the lineup the length that suits these minutes best. Returns how long a match then takes.
pub fn size(game: &LoadedGame, lineup: &mut Lineup, minutes: f64, accuracy: f64) -> Option<f64> {
    let usual_length = |forecast: &Forecast| forecast.tally_of(GAMES).minutes_within(0.5);
    let mut forecast = Forecast { game, lineup: lineup.clone(), accuracy };
    let option = game.manifest.length_option.as_ref();
    let own = option.and_then(|option| match game.usual_settings(&Values::new()).options.get(&option.name)? {
        Scalar::Integer(length) => Some((*length as f64 * MOST_STRETCH) as i64),
        _ => None,
    });
    if let Ok((option, length)) = forecast.longest(minutes, own.unwrap_or(i64::MAX), usual_length) {
        forecast.lineup.options.insert(option, Scalar::Integer(length));
    }
    // Where nothing is short enough, the search has ended on the shortest, which the board may not allow.
    if forecast.lineup.obstacle(game).is_none() {
        lineup.clone_from(&forecast.lineup);
    }
    usual_length(&Forecast { lineup: lineup.clone(), ..forecast })
}

impl Brief {
    /// Returns the games that can play this list, with these teams, in this room.
    fn games(&self, board: &Location, platform: &Platform) -> Vec<LoadedGame> {
        let mut reader = Reader::new(platform);
        let mut folders = reader.games();
        folders.retain(|folder| {
            let manifest = reader.document(&folder.join("game.toml")).map(|file| Manifest::read(&file, ""));
            manifest.is_ok_and(|it| !it.good_for.is_empty() && it.shortage(&self.game.board).is_none())
        });
        let load = |folder: &Location| {
            Reader::in_a_hurry(platform).load(&Target::of_board(board.clone()).with_game(folder)).game
        };
        let mut games: Vec<LoadedGame> = folders.par_iter().filter_map(load).collect();
        games.retain(|game| {
            (self.has_devices || !game.needs_devices()) && self.lineup.for_a_step(&Step::new("", 1), game).is_ok()
        });
        // With devices in the room, a game that is made for them comes first.
        games.sort_by_key(|game| (!game.needs_devices(), game.manifest.rank, game.folder.file_name()));
        games
    }

    fn sized_step(&self, game: &LoadedGame, purpose: GoodFor, minutes: u32, accuracy: f64) -> Option<(Step, f64)> {
        let offer = OnOffer::of(game);
        let mut step = Step { options: offer.options_for(purpose), ..Step::new(&offer.id, minutes) };
        let mut lineup = self.lineup.for_a_step(&step, game).ok()?;
        let length = size(game, &mut lineup, minutes.into(), accuracy)?;
        let option = game.manifest.length_option.as_ref();
        step.options.extend(option.and_then(|option| lineup.options.remove_entry(&option.name)));
        Some((step, length / f64::from(minutes)))
    }

    pub fn proposal(&self, platform: &Platform) -> Proposal {
        let Some(board) = &self.game.board_file else { return Proposal::default() };
        let class = self.lineup.class.as_ref().and_then(|id| Class::find(id, platform));
        let (history, games) =
            rayon::join(|| class.map(|class| class.history(platform)), || self.games(board, platform));
        let settings = self.lineup.settings(&self.game);
        let due = history.as_ref().map_or(0, |history| Word::due_among(&history.words_to_revisit()).len());
        let in_play = settings.board.cards.iter().filter(|card| !card.removed && card.item().is_some()).count();
        let new = history.as_ref().map_or(in_play, |history| history.new_among(&settings).len());
        let accuracy = history.as_ref().and_then(|it| it.recent_accuracy()).unwrap_or(Forecast::USUAL_ACCURACY);
        let last_games = history.as_ref().map(|history| history.last_games()).unwrap_or_default();

        let openings =
            [(Step::REVISIT, due, WORDS_REVISITED_A_MINUTE), (Step::DISCOVER, new, WORDS_DISCOVERED_A_MINUTE)];
        let opening = |(name, words, pace): (&str, usize, usize)| {
            (words > 0).then(|| Step::new(name, (words.div_ceil(pace) as u32).max(2).min((self.minutes / 6).max(1))))
        };
        let mut steps: Vec<Step> = openings.into_iter().filter_map(opening).collect();
        let for_games = self.minutes.saturating_sub(steps.iter().map(|step| step.minutes).sum());
        let purposes = &SHARES[..(for_games / MINUTES_A_GAME).clamp(1, 3) as usize];
        let whole: u32 = purposes.iter().map(|(_, share)| share).sum();
        let mut chosen: Vec<(GoodFor, Step)> = Vec::new();
        // Fewest games suit the last round, so it has the first pick.
        for purpose in [GoodFor::Everyone, GoodFor::Producing, GoodFor::Recognising] {
            let Some((_, share)) = purposes.iter().find(|(own, _)| *own == purpose) else { continue };
            let minutes = (for_games * share / whole).max(1);
            let mut suited: Vec<&LoadedGame> =
                games.iter().filter(|it| it.manifest.good_for.contains(&purpose)).collect();
            let is_taken = |id: &str| chosen.iter().any(|(_, step)| step.game == id);
            suited.sort_by_key(|game| {
                (is_taken(&game.folder.file_name()), last_games.contains(&*game.folder.file_name()))
            });
            let mut tried = Vec::new();
            for game in suited.into_iter().take(GAMES_TRIED_A_STEP) {
                tried.extend(self.sized_step(game, purpose, minutes, accuracy));
                if tried.last().is_some_and(|(_, fit)| GOOD_FIT.contains(fit)) {
                    break;
                }
            }
            let best = tried.into_iter().min_by(|a, b| a.1.ln().abs().total_cmp(&b.1.ln().abs()));
            chosen.extend(best.map(|(step, _)| (purpose, step)));
        }
        chosen.sort_by_key(|(purpose, _)| *purpose as u8);
        if chosen.is_empty() {
            steps.push(Step::new(&self.game.folder.file_name(), for_games.max(1)));
        }
        let mut played: Vec<Step> = chosen.into_iter().map(|(_, step)| step).collect();
        Step::fit_in(&mut played, for_games);
        steps.extend(played);
        let own = [Step::REVISIT, Step::DISCOVER].into_iter().filter_map(|name| {
            Reader::in_a_hurry(platform)
                .load(&Target::of_a_step(&Step::new(name, 1), board.clone(), platform).ok()?)
                .game
        });
        Proposal { steps, games: games.iter().map(OnOffer::of).chain(own.map(|game| OnOffer::of(&game))).collect() }
    }
}
