//! The arguments shared by every command that starts a match or shows one.

use super::{Failure, LANG, PLATFORM, find_game};
use crate::app::{Overrides, Plan, parse_window};
use crate::content::{Lineup, LoadResult, LoadedGame, Target, ThemeSources};
use crate::i18n::Lang;

#[derive(clap::Args)]
pub struct MatchArguments {
    #[arg(long, value_name = "N|NAMES", help = LANG.tr("help-players"))]
    pub players: Option<String>,
    #[arg(long, value_name = "N", help = LANG.tr("help-seed"))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "ID", help = LANG.tr("help-game"))]
    game: Option<String>,
    #[arg(long, value_name = "OPTION=VALUE", value_parser = assignment, help = LANG.tr("help-set"))]
    set: Vec<(String, String)>,
}

#[derive(clap::Args)]
pub struct PupilArguments {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=400), help = LANG.tr("help-pupils"))]
    pupils: Option<u16>,
}

impl PupilArguments {
    pub fn count(&self) -> Option<usize> {
        self.pupils.map(usize::from)
    }
}

#[derive(clap::Args)]
pub struct LookArguments {
    #[arg(long, value_name = "WxH", value_parser = window, help = LANG.tr("help-window"))]
    pub window: Option<(u32, u32)>,
    #[command(flatten)]
    pub style: StyleArguments,
}

#[derive(clap::Args)]
pub struct StyleArguments {
    #[arg(long, value_name = "NAME", help = LANG.tr("help-theme"))]
    theme: Option<String>,
    #[arg(long, value_parser = Lang::codes(), ignore_case = true, help = LANG.tr("help-lang"))]
    lang: Option<String>,
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (option, value) = text.split_once('=').ok_or(LANG.tr("cli-bad-assignment"))?;
    Ok((option.to_owned(), value.to_owned()))
}

fn window(text: &str) -> Result<(u32, u32), String> {
    parse_window(text).map_err(|message| message.get(*LANG).to_owned())
}

impl MatchArguments {
    pub fn target(&self, name: &str) -> Result<Target, Failure> {
        let game = find_game(self.game.as_deref())?;
        let found = Target::find(name, &PLATFORM)?;
        Ok(Target { game: game.or(found.game), set: self.set.clone(), ..found })
    }

    pub fn lineup(&self, game: &LoadedGame) -> Result<Lineup, Failure> {
        Lineup::given(game, self.players.as_deref(), &self.set, *LANG).map_err(Failure::Usage)
    }

    pub fn load(&self, name: &str) -> Result<(LoadedGame, Lineup), Failure> {
        self.ready(&self.target(name)?.load(&PLATFORM))
    }

    pub fn ready(&self, loaded: &LoadResult) -> Result<(LoadedGame, Lineup), Failure> {
        let game = loaded.game.clone().ok_or_else(|| Failure::Files(loaded.problems.clone()))?;
        let lineup = self.lineup(&game)?;
        Ok((game, lineup))
    }

    pub fn optional_target(&self, name: Option<&String>) -> Result<Option<Target>, Failure> {
        let target = name.or(self.game.as_ref()).map(|name| self.target(name)).transpose()?;
        if target.is_none() && (self.players.is_some() || !self.set.is_empty()) {
            return Err(Failure::Usage(LANG.tr("cli-needs-a-target").into()));
        }
        Ok(target)
    }

    pub fn plan(&self, usual_seed: u64) -> Plan {
        Plan { players: self.players.clone(), set: self.set.clone(), ..Plan::seeded(self.seed.unwrap_or(usual_seed)) }
    }
}

impl StyleArguments {
    pub fn overrides(&self, target: Option<&Target>) -> Result<Overrides, Failure> {
        let place =
            target.and_then(|target| target.board.as_ref().map(|board| &board.location).or(target.game.as_ref()));
        let mut themes = ThemeSources::beside(place);
        let theme =
            self.theme.as_deref().map(|name| themes.find(name, &PLATFORM)).transpose().map_err(Failure::Usage)?;
        Ok(Overrides { lang: self.lang.as_deref().and_then(Lang::from_code), speed: None, theme, themes })
    }
}
