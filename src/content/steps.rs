//! What a step of a lesson plays: its files, its teams and its options.

use super::{Lineup, LoadedGame, Target};
use crate::board::{Company, Step};
use crate::i18n::{Phrase, phrase};
use crate::platform::{Location, Platform};
use crate::problem::Problem;

impl Target {
    pub fn of_a_step(step: &Step, board: Location, platform: &Platform) -> Result<Target, Phrase> {
        let folder = if step.is_the_hosts() {
            Location::bundled(&format!("steps/{}", step.game))
        } else {
            super::target::game_by_id(&step.game, platform)?
        };
        Ok(Target::of_board(board).with_game(&folder))
    }
}

impl Lineup {
    /// The teams stay, with those of the host's options that the game has. Returns why, if it cannot be played so.
    pub fn for_a_step(&self, step: &Step, game: &LoadedGame) -> Result<Lineup, Phrase> {
        if !game.uses_cards() {
            return Err(if game.takes_cards() { phrase!("plan-needs-words") } else { phrase!("step-takes-no-cards") });
        }
        let mut lineup = self.clone();
        lineup.options.retain(|name, _| name != "minutes" && game.board.is_the_hosts(name) && is_an_option(game, name));
        let given: Vec<_> = step.options.iter().map(|(name, value)| (name.clone(), value.to_string())).collect();
        lineup.options.extend(game.manifest.parse_options(&given)?);
        // The lesson has its own bell.
        if game.board.is_the_hosts("minutes") && !step.options.contains_key("minutes") {
            lineup.cleared.insert("minutes".into());
        }
        lineup.obstacle(game).map_or(Ok(lineup), Err)
    }
}

fn is_an_option(game: &LoadedGame, name: &str) -> bool {
    game.manifest.options.iter().any(|option| option.name == name)
}

impl LoadedGame {
    pub fn needs_devices(&self) -> bool {
        self.manifest.needs == Some(Company::Devices)
    }

    /// Names each of the board's steps that could not be played, with any number of teams.
    pub fn faults_of_its_steps(&self, platform: &Platform) -> Vec<Problem> {
        let fault_of = |step: &Step| {
            let Some(board) = self.board_file.clone() else { return Ok(()) };
            let loaded = Target::of_a_step(step, board, platform)?.load(platform);
            let game = loaded.into_game().map_err(|problem| problem.message.clone())?;
            Lineup::given(&game, None, &[], platform.lang)?.for_a_step(step, &game).map(drop)
        };
        let problem_of = |(at, step): &(usize, Step)| {
            let message = phrase!("step-unplayable", game = step.game) + fault_of(step).err()?;
            self.board.problem_of_a_step(*at, message)
        };
        self.board.steps.iter().filter_map(problem_of).collect()
    }
}
