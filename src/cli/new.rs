//! `marelle new`.

use std::path::PathBuf;

use super::{Failure, LANG, Output, help, say, say_written, write_new};
use crate::lang::phrase;
use crate::library::{Target, new_game};

#[derive(clap::Subcommand)]
pub enum Kind {
    #[command(about = help("Un plateau commenté, prêt à jouer", "A commented board, ready to play"))]
    Board {
        path: PathBuf,
        #[command(flatten)]
        output: Output,
    },
    #[command(about = help("Un petit jeu commenté, avec ses tests et les réglages de l’éditeur", "A small commented game, with its tests and editor settings"))]
    Game {
        path: PathBuf,
        #[arg(long, value_name = "ID", help = help("Plutôt une copie de ce jeu", "A copy of this game instead"))]
        from: Option<String>,
        #[command(flatten)]
        output: Output,
    },
}

impl Kind {
    pub fn output(&self) -> Output {
        let (Kind::Board { output, .. } | Kind::Game { output, .. }) = self;
        *output
    }
}

pub fn run(kind: &Kind) -> Result<(), Failure> {
    let path = match kind {
        Kind::Board { path, .. } => {
            let path = if path.extension().is_none() { path.with_extension("toml") } else { path.clone() };
            // If this fails, so will the write, with its reason.
            _ = path.parent().map(std::fs::create_dir_all);
            write_new(&path, include_str!("../../assets/new-board.toml"), false)?;
            path
        }
        Kind::Game { path, from, .. } => {
            new_game(path, from.as_deref().map(Target::find_game).transpose().map_err(Failure::Usage)?.as_ref())?;
            path.clone()
        }
    };
    say_written(&path, kind.output());
    let path = path.display().to_string();
    let path = if path.contains(' ') { format!("\"{path}\"") } else { path };
    if !kind.output().json {
        say(phrase!("Pour y jouer : marelle {path}", "To play it: marelle {path}").get(*LANG));
    }
    if matches!(kind, Kind::Game { .. }) && !kind.output().json {
        say(phrase!(
            "Modifiez main.lua pendant la partie ; F12 ouvre l’inspecteur. Puis : marelle test {path}, marelle check {path}",
            "Edit main.lua while it plays; F12 opens the inspector. Then: marelle test {path}, marelle check {path}"
        )
        .get(*LANG));
    }
    Ok(())
}
