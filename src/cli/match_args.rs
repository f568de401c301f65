//! The arguments shared by every command that starts a match or shows one.

use std::time::{SystemTime, UNIX_EPOCH};

use super::{Failure, LANG, help};
use crate::app::{Launch, parse_window};
use crate::engine::Start;
use crate::lang::Lang;
use crate::library::{Kit, Lineup, Loaded, Target, ThemeSources};

pub fn target_help() -> &'static str {
    help(
        "Un fichier de plateau, un paquet, le dossier d’un jeu, ou un nom donné par « marelle list »",
        "A board file, a pack, a game's folder, or a name from `marelle list`",
    )
}

#[derive(clap::Args)]
pub struct MatchArguments {
    #[arg(long, value_name = "N|NAMES", help = help("Le nombre d’équipes, ou leurs noms séparés par des virgules", "The number of teams, or their names between commas"))]
    pub players: Option<String>,
    #[arg(long, value_name = "N", help = help("La même graine donne les mêmes dés", "The same seed gives the same dice"))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "ID", help = help("Joue les cartes du plateau dans un autre jeu", "Play the board's cards in another game"))]
    game: Option<String>,
    #[arg(long, value_name = "OPTION=VALUE", value_parser = assignment, help = help("Règle une option ; peut se répéter", "Set an option; may be repeated"))]
    set: Vec<(String, String)>,
}

#[derive(clap::Args)]
pub struct LookArguments {
    #[arg(long, value_name = "WxH", value_parser = window, help = help("La taille, en pixels (1280x720 par défaut)", "The size, in pixels (1280x720 by default)"))]
    pub window: Option<(u32, u32)>,
    #[arg(long, value_name = "NAME", help = help("Le nom d’un thème, ou son fichier", "A theme's name, or its file"))]
    theme: Option<String>,
    #[arg(long, value_parser = Lang::CODES, ignore_case = true, help = help("La langue des écrans", "The language of the screens"))]
    lang: Option<String>,
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (option, value) = text
        .split_once('=')
        .ok_or(help("Écrivez OPTION=VALEUR, sans espace.", "Write OPTION=VALUE, with no space."))?;
    Ok((option.to_owned(), value.to_owned()))
}

fn window(text: &str) -> Result<(u32, u32), String> {
    parse_window(text).map_err(|message| message.get(*LANG).to_owned())
}

impl MatchArguments {
    pub fn target(&self, name: &str) -> Result<Target, Failure> {
        let game = self.game.as_deref().map(Target::find_game).transpose().map_err(Failure::Usage)?;
        let found = Target::find(name)?;
        Ok(Target { game: game.or(found.game), set: self.set.clone(), ..found })
    }

    pub fn lineup(&self, kit: &Kit) -> Result<Lineup, Failure> {
        Lineup::given(kit, self.players.as_deref(), &self.set, *LANG).map_err(Failure::Usage)
    }

    /// The kit and its lineup, or every problem.
    pub fn ready(&self, loaded: &Loaded) -> Result<(Kit, Lineup), Failure> {
        let kit = loaded.kit.clone().ok_or_else(|| Failure::Files(loaded.problems.clone()))?;
        let lineup = self.lineup(&kit)?;
        Ok((kit, lineup))
    }

    /// With no name there is no target, unless `--game` gives one.
    pub fn optional_target(&self, name: Option<&String>) -> Result<Option<Target>, Failure> {
        let target = name.or(self.game.as_ref()).map(|name| self.target(name)).transpose()?;
        if target.is_none() && (self.players.is_some() || !self.set.is_empty()) {
            let message = help(
                "Avec --players ou --set, donnez aussi un plateau ou un jeu.",
                "With --players or --set, name a board or a game too.",
            );
            return Err(Failure::Usage(message.into()));
        }
        Ok(target)
    }

    pub fn launch(&self, look: &LookArguments, target: Option<&Target>) -> Result<Launch, Failure> {
        let from_the_clock =
            || SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_micros() as u64);
        let mut themes = ThemeSources::beside(
            target.and_then(|target| target.board.as_ref().map(|board| &board.location).or(target.game.as_ref())),
        );
        Ok(Launch {
            players: self.players.clone(),
            set: self.set.clone(),
            start: Start { seed: self.seed.unwrap_or_else(from_the_clock), ..Start::default() },
            lang: look.lang.as_deref().and_then(Lang::from_code),
            theme: look.theme.as_deref().map(|name| themes.find(name)).transpose().map_err(Failure::Usage)?,
            themes,
            is_live: false,
        })
    }
}
